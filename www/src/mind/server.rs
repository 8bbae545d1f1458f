//! The player's own server: presets, its models, and the cure when the browser cannot reach it.

use gloo_net::http::Request;
use js_sys::{JSON, Promise, Reflect};
use unscripted_core::endpoint::{Catalogue, Cause, Endpoint, Failure};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, ReferrerPolicy, RequestCredentials, RequestMode, Url};

use super::call::{LOOKUP_MS, look_up};
use super::lender::in_full;
use super::setup::fault;
use crate::app::{App, after};
use crate::dom::{self, field, menu, tell, window};
use crate::venue::{is_loopback, page_url};

/// Each one's name in the menu and in messages, and its usual ports.
const PRESETS: [(&str, &[&str]); 3] =
    [("ollama", &["11434"]), ("lmstudio", &["1234"]), ("llama", &["8080", "9931"])];

pub(super) fn typed_url() -> Option<String> {
    Endpoint::server(&field("server-url").value(), "").ok().map(|server| server.url().into())
}

async fn is_denied(permission: &str) -> Option<bool> {
    let name = JSON::parse(&format!(r#"{{"name":"{permission}"}}"#)).ok()?;
    let asked: Promise =
        window().navigator().permissions().ok()?.query(name.unchecked_ref()).ok()?.unchecked_into();
    Some(Reflect::get(&JsFuture::from(asked).await.ok()?, &"state".into()).ok()? == "denied")
}

/// A page is not told why a request failed. But one that asks to read nothing gets through to a
/// server that is running, whatever its CORS settings.
pub(super) async fn diagnose(server: Endpoint) -> String {
    let knock = Request::get(&server.get("models").url)
        .mode(RequestMode::NoCors)
        .credentials(RequestCredentials::Omit)
        .referrer_policy(ReferrerPolicy::NoReferrer)
        .abort_signal(Some(&AbortSignal::timeout_with_u32(LOOKUP_MS)));
    let is_loopback = is_loopback(server.url());
    let is_mixed = page_url().protocol() == "https:" && server.url().starts_with("http:");
    let is_safari = Reflect::get(&window().navigator(), &"vendor".into())
        .is_ok_and(|vendor| vendor == "Apple Computer, Inc.");
    let permission = if is_loopback { "loopback-network" } else { "local-network" };
    let cure = if knock.send().await.is_ok() {
        "cure-cors"
    } else if is_mixed && server.is_local() && is_denied(permission).await == Some(true) {
        "cure-permission"
    } else if is_mixed && (is_safari || !is_loopback) {
        "cure-mixed"
    } else {
        "cure-down"
    };
    t!(cure, kind = menu("preset").value(), server = server.url(), origin = window().origin())
}

/// What went wrong with any mind, and the cure.
pub(super) async fn explain(failure: Failure, server: Endpoint) -> String {
    match failure.cause {
        Cause::Unreachable if !server.is_openrouter() => diagnose(server).await,
        _ => in_full(&failure, &server),
    }
}

impl App {
    pub(super) fn open_server(&mut self) {
        field("server-url").set_value(&self.settings.server_url);
        field("server-model").set_value(&self.settings.server_model);
        field("server-slow").set_checked(!self.settings.server_is_fast);
        self.change_server();
        dom::when("server-url", "input", Self::change_server);
        dom::when("server-key", "input", |app| app.setup.key_belongs_to = typed_url());
        // Not on a change of key, which may be meant for an address that is yet to be typed.
        dom::when_settled("server-url", Self::list_server);
        dom::when("list-models", "click", Self::list_server);
        dom::when("preset", "change", |app| {
            let Some((_, ports)) = PRESETS.iter().find(|(name, _)| *name == menu("preset").value())
            else {
                return;
            };
            field("server-url").set_value(&format!("http://localhost:{}/v1", ports[0]));
            field("server-model").set_value("");
            app.change_server();
            app.list_server();
        });
    }

    /// A key never follows the address to another server.
    fn change_server(&mut self) {
        let server = typed_url();
        let port = server
            .as_ref()
            .and_then(|url| Url::new(url).ok())
            .map(|url| url.port())
            .unwrap_or_default();
        if let Some((name, _)) = PRESETS.iter().find(|(_, ports)| ports.contains(&port.as_str())) {
            menu("preset").set_value(name);
        }
        let stored = server.as_ref().and_then(|url| self.settings.keys.get(url));
        if stored.is_some()
            || (self.setup.key_belongs_to.is_some() && self.setup.key_belongs_to != server)
        {
            field("server-key").set_value(stored.map_or("", String::as_str));
            field("remember").set_checked(stored.is_some());
            self.setup.key_belongs_to = stored.and(server);
        }
    }

    fn list_server(&mut self) {
        let server =
            match Endpoint::server(&field("server-url").value(), &field("server-key").value()) {
                Ok(server) => server,
                Err(why) => return tell("server-status", Err(fault(why).1)),
            };
        let url = server.url().to_owned();
        // From its first use on, a key typed before any address is this server's too.
        self.setup.key_belongs_to = Some(url.clone());
        tell("server-status", Ok(t!("models-loading")));
        let listing = async move {
            match look_up(&server, server.get("models")).await {
                Ok(answer) => Ok(Catalogue::read(&answer)),
                Err(failure) => Err(explain(failure, server).await),
            }
        };
        after(listing, |app, listed| {
            if typed_url().as_ref() == Some(&url) {
                tell("server-status", listed.and_then(|listed| app.offer_models(url, listed)));
            }
        });
    }

    /// A distant server may charge, and the cap needs its list prices if it has any.
    pub(super) fn with_prices(&mut self, then: impl FnOnce(&mut App) + 'static) {
        let server =
            Endpoint::server(&field("server-url").value(), &field("server-key").value()).ok();
        let Some(server) =
            server.filter(|server| !server.is_local() && server.url() != self.setup.listed.0)
        else {
            return then(self);
        };
        after(
            async move { (look_up(&server, server.get("models")).await, server) },
            |app, (answer, server)| {
                answer.iter().for_each(|answer| {
                    app.setup.listed = (server.url().into(), Catalogue::read(answer))
                });
                then(app);
            },
        );
    }

    fn offer_models(&mut self, url: String, listed: Catalogue) -> Result<String, String> {
        let options = dom::cleared("server-models");
        listed.models().iter().for_each(|model| dom::add_option(&options, &model.id, ""));
        let first = listed
            .models()
            .first()
            .ok_or_else(|| t!("server-no-models", kind = menu("preset").value()))?;
        if field("server-model").value().trim().is_empty() {
            field("server-model").set_value(&first.id);
        }
        let names: Vec<&str> =
            listed.models().iter().take(4).map(|model| model.id.as_str()).collect();
        let news = t!(
            "server-models",
            count = listed.models().len(),
            names = crate::words::listed(&names)
        );
        self.setup.listed = (url, listed);
        Ok(news)
    }
}
