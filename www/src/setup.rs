//! The form that chooses a mind. It stands in the joining screen, and later in its own dialog.

use unscripted_core::endpoint::{DEFAULT_MODELS, Endpoint, OPENROUTER_URL, SetupError};
use web_sys::Event;

use crate::app::App;
use crate::dom::{self, dialog, element, field};
use crate::log;
use crate::words::name_of;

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
        _ = dialog("mind").show_modal();
        _ = field(if field("route-server").checked() { "server-url" } else { "openrouter-key" })
            .focus();
    }

    /// Reads the form into the lender and the settings, or writes what is wrong with it.
    pub fn take_setup(&mut self, error_id: &str) -> bool {
        let outcome = self.read_setup();
        let complaint = outcome.as_ref().err().map(|why| t!(format!("setup-{}", name_of(why))));
        dom::write(&element(error_id), &complaint.unwrap_or_default());
        let own_server = field("route-server").checked();
        let culprit = match outcome {
            Ok(()) => return true,
            Err(SetupError::BadUrl | SetupError::SecretInUrl) => "server-url",
            Err(SetupError::NoKey | SetupError::BadKey) => {
                if own_server {
                    "server-key"
                } else {
                    "openrouter-key"
                }
            }
            Err(_) => {
                if own_server {
                    "server-model"
                } else {
                    "openrouter-models"
                }
            }
        };
        dom::point_at(culprit);
        false
    }

    fn read_setup(&mut self) -> Result<(), SetupError> {
        let own_server = field("route-server").checked();
        let [url, key, models] = match own_server {
            true => ["server-url", "server-key", "server-model"].map(|id| field(id).value()),
            false => [
                OPENROUTER_URL.into(),
                field("openrouter-key").value(),
                field("openrouter-models").value(),
            ],
        };
        let list: Vec<&str> = models.split(',').map(str::trim).collect();
        let slow = own_server && field("server-slow").checked();
        let endpoint = Endpoint::new(&url, &key, &list)?.slow(slow);

        let settings = &mut self.settings;
        settings.own_server = own_server;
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
