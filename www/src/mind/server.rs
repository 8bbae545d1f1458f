//! The player's own server: presets, its list of models, and the fields that belong to it.

use unscripted_endpoint::{Catalogue, Endpoint, Failure, FailureKind, Maker, Tariff};
use web_sys::Url;

use super::call::look_up;
use super::price::typed_tariff;
use super::setup::{Fault, fault};
use super::unreachable::explain;
use crate::app::{App, after};
use crate::dom::{self, field, menu, tell};
use crate::words::name_of;

/// Each one's name in the menu and in messages, and its usual ports.
const HOME_PRESETS: [(&str, &[&str]); 3] =
    [("ollama", &["11434"]), ("lmstudio", &["1234"]), ("llama", &["8080", "9931"])];
const NAMES_SHOWN: usize = 4;

#[derive(Default)]
pub(super) struct OwnServer {
    /// The address that the rest of the fields were last set for.
    shown_url: Option<String>,
    /// What the key, the model and the price were given for. Each is cleared when that changes.
    key_is_for: Option<String>,
    model_is_for: Option<String>,
    pub price_is_for: Option<String>,
    /// The server as it answered, with its list.
    listed: Option<(Endpoint, Catalogue)>,
    empty: Catalogue,
}

impl OwnServer {
    fn listing(&self, server: &Endpoint) -> Option<&(Endpoint, Catalogue)> {
        self.listed.as_ref().filter(|(listed, _)| listed.url() == server.url())
    }

    pub fn catalogue(&self, server: &Endpoint) -> &Catalogue {
        self.listing(server).map_or(&self.empty, |(_, catalogue)| catalogue)
    }
}

/// Without its key.
pub(super) fn typed_server() -> Option<Endpoint> {
    Endpoint::server(&field("server-url").value(), "").ok()
}

pub(super) fn typed_url() -> Option<String> {
    typed_server().map(|server| server.url().into())
}

fn preset_url(name: &str) -> Option<String> {
    let home = HOME_PRESETS.iter().find(|(preset, _)| *preset == name);
    let maker = Maker::ALL.iter().find(|maker| name_of(maker) == name);
    let at_home = home.map(|(_, ports)| format!("http://localhost:{}/v1", ports[0]));
    at_home.or(maker.map(|maker| maker.url().into()))
}

/// None leaves the menu as it is: a home server may be on any port.
fn preset_of(server: &Endpoint) -> Option<String> {
    let port = Url::new(server.url()).ok()?.port();
    let home = HOME_PRESETS.iter().find(|(_, ports)| ports.contains(&port.as_str()));
    let was_maker = Maker::ALL.iter().any(|maker| name_of(maker) == menu("preset").value());
    match (server.maker().filter(|&maker| maker != Maker::OpenRouter), home) {
        (Some(maker), _) => Some(name_of(maker)),
        (None, Some((name, _))) => Some((*name).into()),
        (None, None) => (was_maker || !server.is_local()).then(|| "other".into()),
    }
}

/// Also gives the server at the address where its list was found.
async fn list(server: Endpoint) -> Result<(Endpoint, Catalogue), Failure> {
    let mut failure = match look_up(&server, server.get("models")).await {
        Ok(answer) => return Ok((server, Catalogue::read(&answer))),
        Err(failure) => failure,
    };
    let may_be_elsewhere = matches!(
        failure.cause,
        FailureKind::Unreachable | FailureKind::NotAModel | FailureKind::NoModel
    );
    if let Some(other) = server.at_other_address().filter(|_| may_be_elsewhere) {
        match look_up(&other, other.get("models")).await {
            Ok(answer) => return Ok((other, Catalogue::read(&answer))),
            Err(refusal) if refusal.cause == FailureKind::BadKey => failure = refusal,
            Err(_) => {}
        }
    }
    // No model was asked, so none was slow.
    Err(if failure.cause == FailureKind::Timeout {
        FailureKind::Unreachable.into()
    } else {
        failure
    })
}

impl App {
    pub(super) fn open_server(&mut self) {
        field("server-url").set_value(&self.settings.server_url);
        self.change_server();
        self.open_price();
        dom::when("server-url", "input", Self::change_server);
        dom::when("server-key", "input", |app| app.setup.server.key_is_for = typed_url());
        dom::when("server-model", "input", |app| {
            app.setup.server.model_is_for = typed_url();
            app.change_model();
        });
        // Not on a change of key, which may be meant for an address that is yet to be typed.
        dom::when_settled("server-url", Self::greet_server);
        dom::when("list-models", "click", |app| app.connect(|_, _| ()));
        dom::when("preset", "change", |app| {
            if let Some(url) = preset_url(&menu("preset").value()) {
                field("server-url").set_value(&url);
                app.change_server();
                app.greet_server();
            }
        });
    }

    /// Nothing that was given for one server, or said of it, follows the address to another.
    fn change_server(&mut self) {
        let server = typed_server();
        let url = server.as_ref().map(|server| server.url().to_owned());
        let is_local = server.as_ref().is_some_and(Endpoint::is_local);
        let is_maker = server.as_ref().is_some_and(|server| server.maker().is_some());
        dom::show("slow-row", server.is_some() && !is_maker);
        self.show_price_fields();
        if std::mem::replace(&mut self.setup.server.shown_url, url.clone()) == url {
            return;
        }
        if let Some(preset) = server.as_ref().and_then(preset_of) {
            menu("preset").set_value(&preset);
        }
        tell("server-status", Ok(String::new()));
        dom::cleared("server-models");
        let own = &mut self.setup.server;
        own.listed = None;

        let stored_key = url.as_ref().and_then(|url| self.settings.keys.get(url));
        if stored_key.is_some() || own.key_is_for.take_if(|it| url.as_ref() != Some(it)).is_some() {
            field("server-key").set_value(stored_key.map_or("", String::as_str));
            field("remember").set_checked(stored_key.is_some());
            own.key_is_for = stored_key.and(url.clone());
        }
        let is_last_used = url.as_ref() == Some(&self.settings.server_url);
        if is_last_used || own.model_is_for.take_if(|it| url.as_ref() != Some(it)).is_some() {
            let model = if is_last_used { self.settings.server_model.as_str() } else { "" };
            field("server-model").set_value(model);
            own.model_is_for = url.filter(|_| is_last_used);
        }
        let is_slow = if is_last_used { !self.settings.server_is_fast } else { is_local };
        field("server-slow").set_checked(is_slow && !is_maker);
        field("server-free").set_checked(is_local);
        self.change_model();
    }

    /// Lists the models of a server that has just been named, unless that takes a key.
    fn greet_server(&mut self) {
        let Some(server) = typed_server() else { return };
        if server.maker().is_some() && field("server-key").value().trim().is_empty() {
            tell("server-status", Ok(t!("server-needs-key")));
        } else if self.setup.server.listing(&server).is_none() {
            self.connect(|_, _| ());
        }
    }

    /// Asks for the server's list, says how that went, and goes on unless the address has changed.
    fn connect(&mut self, then: impl FnOnce(&mut App, Result<(), Fault>) + 'static) {
        let typed = Endpoint::server(&field("server-url").value(), &field("server-key").value());
        let server = match typed.map_err(fault) {
            Ok(server) => server,
            Err(fault) => {
                tell("server-status", Err(fault.1.clone()));
                return then(self, Err(fault));
            }
        };
        let url = server.url().to_owned();
        // From its first use on, a key typed before any address is this server's too.
        self.setup.server.key_is_for = Some(url.clone());
        tell("server-status", Ok(t!("models-loading")));
        let listing = async move {
            match list(server.clone()).await {
                Ok(listed) => Ok(listed),
                Err(failure) if failure.cause == FailureKind::BadKey => {
                    Err(("server-key", explain(failure, server).await))
                }
                Err(failure) => Err(("server-url", explain(failure, server).await)),
            }
        };
        after(listing, move |app, listed| {
            if typed_url() == Some(url) {
                let news = listed.and_then(|listed| app.offer_models(listed));
                tell("server-status", news.clone().map_err(|(_, why)| why));
                then(app, news.map(drop));
            }
        });
    }

    /// Connects first if need be, for the model's name and its price. A server with no list can
    /// still be played on, once its model is named.
    pub(super) fn check_server(
        &mut self,
        then: impl FnOnce(&mut App, Result<(), Fault>) + 'static,
    ) {
        let has_model = || !field("server-model").value().trim().is_empty();
        let is_listed = typed_server().is_some_and(|it| self.setup.server.listing(&it).is_some());
        if is_listed && has_model() {
            then(self, Ok(()));
        } else {
            self.connect(move |app, listed| then(app, if has_model() { Ok(()) } else { listed }));
        }
    }

    fn offer_models(
        &mut self,
        (server, catalogue): (Endpoint, Catalogue),
    ) -> Result<String, Fault> {
        let options = dom::cleared("server-models");
        for model in catalogue.models() {
            dom::add_option(&options, &model.id, "");
        }
        let likeliest =
            if server.is_local() { catalogue.models().first() } else { catalogue.smallest() };
        let no_models = || ("server-model", t!("server-no-models", kind = menu("preset").value()));
        let likeliest = likeliest.ok_or_else(no_models)?;
        if field("server-model").value().trim().is_empty() {
            field("server-model").set_value(&likeliest.id);
        }
        let names: Vec<&str> =
            catalogue.models().iter().take(NAMES_SHOWN).map(|model| model.id.as_str()).collect();
        let count = catalogue.models().len();
        let news = t!("server-models", count = count, names = crate::words::listed(&names));
        self.setup.server.model_is_for = Some(server.url().into());
        self.setup.server.listed = Some((server, catalogue));
        self.change_model();
        Ok(news)
    }

    /// The mind that these fields name, at the address where its list was found.
    pub(super) fn typed_own_mind(&self) -> Result<(Endpoint, Tariff), Fault> {
        let [url, key, model] =
            ["server-url", "server-key", "server-model"].map(|id| field(id).value());
        let mut endpoint = Endpoint::new(&url, &key, &[&model]).map_err(fault)?;
        if endpoint.maker().is_some() && key.trim().is_empty() {
            return Err(("server-key", t!("server-needs-key")));
        }
        if let Some((listed, _)) = self.setup.server.listing(&endpoint) {
            endpoint = endpoint.speaking(listed.dialect());
        }
        let catalogue = self.setup.server.catalogue(&endpoint);
        let tariff = Tariff::of(&endpoint, catalogue, Some(typed_tariff()?));
        Ok((endpoint.slow(field("server-slow").checked()), tariff))
    }

    pub(super) fn remember_own_mind(&mut self, endpoint: &Endpoint) {
        self.setup.server.key_is_for = Some(endpoint.url().into());
        self.settings.server_url = endpoint.url().into();
        self.settings.server_model = field("server-model").value();
        self.settings.server_is_fast = !field("server-slow").checked();
        self.settings.keep_tariff(endpoint.name(), typed_tariff().unwrap_or_default());
    }
}
