//! The form that chooses a mind. It stands in the joining screen, and later in its own dialog.

use serde::{Deserialize, Serialize};
use unscripted_endpoint::{Catalogue, Endpoint, OPENROUTER_URL, SetupError, Tariff};
use web_sys::Event;

use super::limits::Limits;
use super::openrouter::{self, SignIn};
use super::server::OwnServer;
use super::tab::TabMind;
use super::trial::Trial;
use super::trouble::Cure;
use crate::app::App;
use crate::dom::{self, dialog, element, field, tell};
use crate::log;
use crate::words::name_of;

/// The field at fault, and what is wrong with it.
pub(super) type Fault = (&'static str, String);

/// Where a mind runs.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Route {
    #[default]
    OpenRouter,
    Server,
    Tab,
}

impl Route {
    const ALL: [Self; 3] = [Self::OpenRouter, Self::Server, Self::Tab];

    fn button(self) -> web_sys::HtmlInputElement {
        field(&format!("route-{}", name_of(self)))
    }

    pub(super) fn chosen() -> Self {
        Self::ALL.into_iter().find(|route| route.button().checked()).unwrap_or_default()
    }

    fn url(self) -> Option<String> {
        if self == Self::Server { super::server::typed_url() } else { Some(OPENROUTER_URL.into()) }
    }

    /// The fields of its address, its key and its models.
    fn fields(self) -> [&'static str; 3] {
        match self {
            Self::OpenRouter => ["openrouter-key", "openrouter-key", "openrouter-models"],
            _ => ["server-url", "server-key", "server-model"],
        }
    }
}

#[derive(Default)]
pub(crate) struct Setup {
    /// OpenRouter's.
    pub(super) catalogue: Catalogue,
    pub(super) sign_in: Option<SignIn>,
    pub(super) server: OwnServer,
    pub(super) tab: TabMind,
    pub(super) trial: Trial,
    /// Counts checks of the form, so that only the latest goes on, and only if nothing has changed.
    pub(super) turn: u32,
}

/// On plain HTTP, anyone on the way could have changed the code that holds the key.
pub(super) fn page_is_trusted() -> bool {
    dom::window().is_secure_context()
}

pub(super) fn fault(why: SetupError) -> Fault {
    let [url, key, models] = Route::chosen().fields();
    let culprit = match why {
        SetupError::BadUrl | SetupError::SecretInUrl => url,
        SetupError::NoKey | SetupError::BadKey => key,
        _ => models,
    };
    (culprit, t!(format!("setup-{}", name_of(why))))
}

impl App {
    pub fn open_setup(&mut self) {
        self.settings.route.button().set_checked(true);
        Limits::stored(&self.settings).show();
        dom::show("plain-http", !page_is_trusted());
        self.open_lending();
        self.open_openrouter();
        self.open_server();
        self.open_tab_mind();
        self.change_route();

        dom::when("routes", "change", Self::change_route);
        for route in Route::ALL {
            dom::when(&format!("{}-fields", name_of(route)), "input", Self::forget_results);
        }
        dom::when("remember", "change", |app| {
            if let Some(url) = Route::chosen().url().filter(|_| !field("remember").checked()) {
                app.settings.store_key(&url, None);
            }
        });
        dom::when("test-mind", "click", Self::test_mind);
        dom::when("open-mind", "click", Self::open_mind_dialog);
        dom::when("change-mind", "click", Self::open_mind_dialog);
        dom::when("retry", "click", Self::try_again);
        dom::when("dismiss", "click", |_| dom::show("trouble", false));
        dom::on(&element("mind-form"), "submit", |app, event: &Event| {
            event.prevent_default();
            app.take_setup("mind-error", |app| {
                dialog("mind").close();
                app.clear_notice();
            });
        });
    }

    /// What was found of one mind says nothing of another.
    pub(super) fn forget_results(&mut self) {
        self.cancel_trial();
        for id in ["trial", "join-error", "mind-error"] {
            dom::write(&element(id), "");
        }
    }

    fn change_route(&mut self) {
        let route = Route::chosen();
        for each in Route::ALL {
            dom::show(&format!("{}-fields", name_of(each)), each == route);
        }
        dom::show("cap-row", route != Route::Tab);
        dom::show("remember-row", route != Route::Tab && page_is_trusted());
        dom::write(
            &element("privacy"),
            &t!(if route == Route::Tab { "setup-privacy-tab" } else { "setup-privacy" }),
        );
        self.forget_results();
        field("remember")
            .set_checked(route.url().is_some_and(|url| self.settings.keys.contains_key(&url)));
        if route == Route::Tab {
            self.change_tab_model();
        }
    }

    /// If calls have stopped, it says why and starts at the field that cures that.
    fn open_mind_dialog(&mut self) {
        let trouble = self.lending.notice.stoppage.as_ref().map(|stoppage| &stoppage.trouble);
        let why = trouble.filter(|_| self.lending.endpoint().is_some());
        _ = element("mind-slot").append_child(&element("setup"));
        dom::write(&element("mind-error"), "");
        dom::write(&element("mind-stopped"), why.map_or("", |trouble| &trouble.text));
        dom::write(&element("account"), &self.account());
        _ = dialog("mind").show_modal();
        let [_, key, _] = Route::chosen().fields();
        let cure = match trouble.map(|trouble| trouble.cure) {
            Some(Cure::RaiseCap) => "cap",
            Some(Cure::NewKey) => key,
            Some(Cure::GivePrice) if Route::chosen() == Route::Server => "price-in",
            Some(Cure::GivePrice) => "openrouter-models",
            _ => {
                _ = Route::chosen().button().focus();
                return;
            }
        };
        field(cure).select();
        dom::point_at(cure);
    }

    /// The mind that the form names, and what it is said to cost.
    pub(super) fn typed_mind(&self) -> Result<(Endpoint, Tariff), Fault> {
        match Route::chosen() {
            Route::Tab => Ok((self.setup.tab.endpoint()?, Tariff::FREE)),
            Route::Server => self.typed_own_mind(),
            Route::OpenRouter => {
                let [_, key, models] = Route::OpenRouter.fields().map(|id| field(id).value());
                let models = openrouter::named(&models, &self.setup.catalogue);
                let endpoint = Endpoint::new(OPENROUTER_URL, &key, &models).map_err(fault)?;
                let tariff = Tariff::of(&endpoint, &self.setup.catalogue, None);
                Ok((endpoint, tariff))
            }
        }
    }

    /// Goes on once the form names a mind that may well work, or else writes what is wrong with it.
    pub(super) fn check_mind(
        &mut self,
        error_id: &'static str,
        then: impl FnOnce(&mut App, Result<(), Fault>) -> Result<(), Fault> + 'static,
    ) {
        let turn = self.setup.turn;
        let finish = move |app: &mut App, checked: Result<(), Fault>| {
            if app.setup.turn != turn {
                return;
            }
            dom::write(&element(error_id), "");
            if let Err((culprit, complaint)) = then(app, checked) {
                // It is said once, beside the button that was pressed.
                if element("server-status").text_content().as_ref() == Some(&complaint) {
                    dom::write(&element("server-status"), "");
                }
                tell(error_id, Err(complaint));
                dom::point_at(culprit);
            }
        };
        match Route::chosen() {
            Route::OpenRouter => self.check_key(finish),
            Route::Server => self.check_server(finish),
            Route::Tab => {
                self.load_if_at_hand();
                finish(self, Ok(()));
            }
        }
    }

    /// Reads the form into the lender and the settings, and goes on if nothing is wrong with it.
    pub fn take_setup(&mut self, error_id: &'static str, then: fn(&mut App)) {
        self.cancel_trial();
        self.check_mind(error_id, move |app, checked| {
            checked?;
            app.read_setup()?;
            then(app);
            Ok(())
        });
    }

    fn read_setup(&mut self) -> Result<(), Fault> {
        let route = Route::chosen();
        let (endpoint, tariff) = self.typed_mind()?;
        let limits = Limits::typed(&self.settings)?;
        if self.plays_shared() && !field("agree").checked() {
            return Err(("agree", t!("setup-must-agree")));
        }
        let [_, key, models] = route.fields().map(|id| field(id).value());
        self.settings.route = route;
        limits.store(&mut self.settings);
        match route {
            Route::OpenRouter => self.settings.openrouter_models = models,
            Route::Server => self.remember_own_mind(&endpoint),
            Route::Tab => self.settings.tab_url = field("tab-url").value(),
        }
        let remember = route != Route::Tab
            && field("remember").checked()
            && page_is_trusted()
            && !key.trim().is_empty();
        if !self.settings.store_key(endpoint.url(), remember.then_some(key)) && remember {
            log::narrate(&t!("log-not-remembered"));
        }
        // Someone who joins at once has had no time to read it in the form.
        let retirements = self.retirements();
        if route == Route::OpenRouter && !retirements.is_empty() {
            log::narrate(&retirements);
        }
        let stored = self.settings.dialects.get(&endpoint.name()).copied();
        let dialect = stored.unwrap_or(endpoint.dialect());
        self.choose_mind(endpoint.speaking(dialect), tariff, limits);
        Ok(())
    }
}
