//! The form that chooses a mind. It stands in the joining screen, and later in its own dialog.

use unscripted_core::endpoint::{DEFAULT_MODELS, Endpoint, OPENROUTER_URL, SetupError};
use unscripted_core::numbers::{CALLS_PER_MINUTE, CALLS_PER_MINUTE_LIMIT};
use web_sys::Event;

use crate::app::App;
use crate::dom::{self, dialog, element, field};
use crate::lender::dollars;
use crate::log;
use crate::purse::{CAP_USD, FOR_OTHERS_USD};
use crate::words::name_of;

const MOST_USD: f64 = 1000.0;

/// The field at fault, and what is wrong with it.
type Fault = (&'static str, String);

#[derive(Default)]
pub(crate) struct Setup {
    /// The server that the key in the other-server field was given for, once it has been used.
    key_belongs_to: Option<String>,
}

fn typed_server() -> Option<String> {
    Endpoint::new(&field("server-url").value(), "", &["any"])
        .ok()
        .map(|endpoint| endpoint.url().to_owned())
}

/// On plain HTTP, anyone on the way could have changed the code that holds the key.
fn page_is_trusted() -> bool {
    dom::window().is_secure_context()
}

/// An amount as people type it, with a dollar sign or a decimal comma.
fn typed_usd(id: &'static str) -> Result<f64, Fault> {
    let typed = field(id).value();
    let plain = typed.trim().trim_matches('$').trim().replace(',', ".");
    // "1,000" could be one dollar or a thousand.
    let thousands = typed
        .split_once(',')
        .is_some_and(|(whole, rest)| rest.trim().len() == 3 && !whole.ends_with('0'));
    let usd = plain.parse().ok().filter(|usd| (0.0..=MOST_USD).contains(usd) && !thousands);
    usd.ok_or_else(|| (id, t!("setup-bad-amount", most = MOST_USD)))
}

impl App {
    pub fn open_setup(&mut self) {
        let settings = &self.settings;
        field(if settings.own_server { "route-server" } else { "route-openrouter" })
            .set_checked(true);
        let chosen = Some(settings.openrouter_models.clone()).filter(|models| !models.is_empty());
        field("openrouter-models").set_value(&chosen.unwrap_or(DEFAULT_MODELS.join(", ")));
        field("openrouter-key")
            .set_value(settings.keys.get(OPENROUTER_URL).map_or("", String::as_str));
        field("server-url").set_value(&settings.server_url);
        field("server-model").set_value(&settings.server_model);
        field("server-slow").set_checked(!settings.server_is_fast);
        field("cap").set_value(&dollars(settings.cap_usd.unwrap_or(CAP_USD)));
        field("others").set_value(&dollars(settings.for_others_usd.unwrap_or(FOR_OTHERS_USD)));
        field("ceiling").set_value(&settings.ceiling.unwrap_or(CALLS_PER_MINUTE).to_string());
        dom::show("remember-row", page_is_trusted());
        dom::show("plain-http", !page_is_trusted());
        self.change_server();
        self.change_route();

        dom::when("route-openrouter", "change", Self::change_route);
        dom::when("route-server", "change", Self::change_route);
        dom::when("server-url", "input", Self::change_server);
        dom::when("server-key", "input", |app| app.setup.key_belongs_to = typed_server());
        dom::when("open-mind", "click", Self::open_mind_dialog);
        dom::when("change-mind", "click", Self::open_mind_dialog);
        dom::when("raise-cap", "click", |app| {
            app.open_mind_dialog();
            field("cap").select();
            dom::point_at("cap");
        });
        dom::when("retry", "click", Self::lend);
        dom::when("dismiss", "click", |_| dom::show("trouble", false));
        dom::on(&element("mind-form"), "submit", |app, event: &Event| {
            event.prevent_default();
            if app.take_setup("mind-error") {
                dialog("mind").close();
                app.withdraw();
                app.lend();
            }
        });
    }

    fn change_route(&mut self) {
        let own_server = field("route-server").checked();
        dom::show("server-fields", own_server);
        dom::show("openrouter-fields", !own_server);
        let url = if own_server { typed_server() } else { Some(OPENROUTER_URL.into()) };
        field("remember").set_checked(url.is_some_and(|url| self.settings.keys.contains_key(&url)));
    }

    /// A key never follows the address to another server.
    fn change_server(&mut self) {
        let server = typed_server();
        let stored = server.as_ref().and_then(|url| self.settings.keys.get(url));
        if stored.is_some()
            || (self.setup.key_belongs_to.is_some() && self.setup.key_belongs_to != server)
        {
            field("server-key").set_value(stored.map_or("", String::as_str));
            field("remember").set_checked(stored.is_some());
            self.setup.key_belongs_to = stored.and(server);
        }
    }

    fn open_mind_dialog(&mut self) {
        _ = element("mind-slot").append_child(&element("setup"));
        dom::write(&element("mind-error"), "");
        dom::show("others-spent", true);
        _ = dialog("mind").show_modal();
        _ = field(if field("route-server").checked() { "server-url" } else { "openrouter-key" })
            .focus();
    }

    /// Reads the form into the lender and the settings, or writes what is wrong with it.
    pub fn take_setup(&mut self, error_id: &str) -> bool {
        let fault = self.read_setup().err();
        dom::write(&element(error_id), fault.as_ref().map_or("", |(_, complaint)| complaint));
        fault.inspect(|(culprit, _)| dom::point_at(culprit)).is_none()
    }

    fn read_setup(&mut self) -> Result<(), Fault> {
        let own_server = field("route-server").checked();
        let ids = if own_server {
            ["server-url", "server-key", "server-model"]
        } else {
            ["server-url", "openrouter-key", "openrouter-models"]
        };
        let [url, key, models] = ids.map(|id| field(id).value());
        let url = if own_server { url } else { OPENROUTER_URL.into() };
        let list: Vec<&str> = models.split(',').map(str::trim).collect();
        let slow = own_server && field("server-slow").checked();
        let fault = |why| {
            let culprit = match why {
                SetupError::BadUrl | SetupError::SecretInUrl => ids[0],
                SetupError::NoKey | SetupError::BadKey => ids[1],
                _ => ids[2],
            };
            (culprit, t!(format!("setup-{}", name_of(why))))
        };
        let endpoint = Endpoint::new(&url, &key, &list).map_err(fault)?.slow(slow);
        let cap_usd = typed_usd("cap")?;
        let ceiling = field("ceiling")
            .value()
            .trim()
            .parse()
            .ok()
            .filter(|calls| (1..=CALLS_PER_MINUTE_LIMIT).contains(calls));
        let ceiling = ceiling
            .ok_or_else(|| ("ceiling", t!("setup-bad-ceiling", most = CALLS_PER_MINUTE_LIMIT)))?;
        let others_usd = if self.plays_shared() { Some(typed_usd("others")?) } else { None };
        if self.plays_shared() && !field("agree").checked() {
            return Err(("agree", t!("setup-must-agree")));
        }
        self.lender.purse.open_for(&endpoint, cap_usd, others_usd.unwrap_or(0.0));

        let settings = &mut self.settings;
        settings.own_server = own_server;
        (self.lender.ceiling, settings.ceiling) =
            (ceiling, Some(ceiling).filter(|&calls| calls != CALLS_PER_MINUTE));
        settings.cap_usd = Some(cap_usd).filter(|&usd| usd != CAP_USD);
        settings.for_others_usd =
            others_usd.or(settings.for_others_usd).filter(|&usd| usd != FOR_OTHERS_USD);
        if own_server {
            self.setup.key_belongs_to = Some(endpoint.url().into());
            (settings.server_url, settings.server_model) = (endpoint.url().into(), models);
            settings.server_is_fast = !slow;
        } else {
            settings.openrouter_models =
                if list == DEFAULT_MODELS { String::new() } else { models };
        }
        let remember = field("remember").checked() && page_is_trusted() && !key.trim().is_empty();
        match remember {
            true => settings.keys.insert(endpoint.url().into(), key),
            false => settings.keys.remove(endpoint.url()),
        };
        if !settings.store() && remember {
            log::narrate(&t!("log-not-remembered"));
        }
        self.lender.endpoint = Some(endpoint);
        Ok(())
    }
}
