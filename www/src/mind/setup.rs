//! The form that chooses a mind. It stands in the joining screen, and later in its own dialog.

use serde::{Deserialize, Serialize};
use unscripted_core::endpoint::{Catalogue, Endpoint, OPENROUTER_URL, Price, SetupError};
use unscripted_core::numbers::{CALLS_PER_MINUTE, CALLS_PER_MINUTE_LIMIT};
use web_sys::Event;

use super::meter::dollars;
use super::openrouter::{self, SignIn};
use super::purse::{CAP_USD, FOR_OTHERS_USD};
use super::tab::TabMind;
use crate::app::App;
use crate::dom::{self, dialog, element, field, tell};
use crate::log;
use crate::words::name_of;

const MOST_USD: f64 = 1000.0;
const DIALECTS_LIMIT: usize = 32;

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
    /// The server that the key in the other-server field was given for, once it has been used.
    pub(super) key_belongs_to: Option<String>,
    /// OpenRouter's.
    pub(super) catalogue: Catalogue,
    /// The other server's, with its address.
    pub(super) listed: (String, Catalogue),
    pub(super) sign_in: Option<SignIn>,
    pub(super) tab: TabMind,
    /// The form is waiting for OpenRouter, and cannot be sent twice.
    checking: bool,
}

/// On plain HTTP, anyone on the way could have changed the code that holds the key.
pub(super) fn page_is_trusted() -> bool {
    dom::window().is_secure_context()
}

/// An amount as people type it, with a dollar sign or a decimal comma.
pub(super) fn typed_usd(id: &'static str) -> Result<f64, Fault> {
    let typed = field(id).value();
    let plain = typed.trim().trim_matches('$').trim().replace(',', ".");
    // "1,000" could be one dollar or a thousand.
    let thousands = typed
        .split_once(',')
        .is_some_and(|(whole, rest)| rest.trim().len() == 3 && !whole.ends_with('0'));
    let usd = plain.parse().ok().filter(|usd| (0.0..=MOST_USD).contains(usd) && !thousands);
    usd.ok_or_else(|| (id, t!("setup-bad-amount", most = MOST_USD)))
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

fn dialect_key(endpoint: &Endpoint) -> String {
    format!("{} {}", endpoint.url(), endpoint.models().join(","))
}

impl App {
    pub fn open_setup(&mut self) {
        let settings = &self.settings;
        settings.route.button().set_checked(true);
        field("cap").set_value(&dollars(settings.cap_usd.unwrap_or(CAP_USD)));
        field("others").set_value(&dollars(settings.for_others_usd.unwrap_or(FOR_OTHERS_USD)));
        field("ceiling").set_value(&settings.ceiling.unwrap_or(CALLS_PER_MINUTE).to_string());
        dom::show("plain-http", !page_is_trusted());
        self.open_openrouter();
        self.open_server();
        self.open_tab_mind();
        self.change_route();

        dom::when("routes", "change", Self::change_route);
        dom::when("remember", "change", |app| {
            if let Some(url) = Route::chosen().url().filter(|_| !field("remember").checked()) {
                app.settings.store_key(&url, None);
            }
        });
        dom::when("test-mind", "click", Self::test_mind);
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
            app.take_setup("mind-error", |app| {
                dialog("mind").close();
                app.withdraw();
                app.lend();
            });
        });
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
        dom::write(&element("trial"), "");
        field("remember")
            .set_checked(route.url().is_some_and(|url| self.settings.keys.contains_key(&url)));
        if route == Route::Tab {
            self.change_tab_model();
        }
    }

    fn open_mind_dialog(&mut self) {
        _ = element("mind-slot").append_child(&element("setup"));
        dom::write(&element("mind-error"), "");
        dom::show("others-spent", true);
        _ = dialog("mind").show_modal();
        _ = Route::chosen().button().focus();
    }

    /// The mind that the form names, and its list price.
    pub(super) fn typed_mind(&self) -> Result<(Endpoint, Option<Price>), Fault> {
        let (route, Setup { catalogue, listed, tab, .. }) = (Route::chosen(), &self.setup);
        let [url, key, models] = route.fields().map(|id| field(id).value());
        let (endpoint, catalogue) = match route {
            Route::Tab => return Ok((tab.endpoint()?, None)),
            Route::OpenRouter => (
                Endpoint::new(OPENROUTER_URL, &key, &openrouter::named(&models, catalogue)),
                catalogue,
            ),
            Route::Server => (
                Endpoint::new(&url, &key, &[&models])
                    .map(|mind| mind.slow(field("server-slow").checked())),
                &listed.1,
            ),
        };
        let endpoint = endpoint.map_err(fault)?;
        let is_its_own = route == Route::OpenRouter || listed.0 == endpoint.url();
        let price = catalogue.price(endpoint.models()).filter(|_| is_its_own);
        Ok((endpoint, price))
    }

    /// Goes on once the form names a mind that may well work, or else writes what is wrong with it.
    pub(super) fn check_mind(
        &mut self,
        error_id: &'static str,
        then: impl FnOnce(&mut App) -> Result<(), Fault> + 'static,
    ) {
        if std::mem::replace(&mut self.setup.checking, true) {
            return;
        }
        let finish = move |app: &mut App, checked: Result<(), Fault>| {
            app.setup.checking = false;
            dom::write(&element(error_id), "");
            if let Err((culprit, complaint)) = checked.and_then(|()| then(app)) {
                tell(error_id, Err(complaint));
                dom::point_at(culprit);
            }
        };
        match Route::chosen() {
            Route::OpenRouter => self.check_key(finish),
            Route::Server => self.with_prices(|app| finish(app, Ok(()))),
            Route::Tab => {
                self.load_if_at_hand();
                finish(self, Ok(()));
            }
        }
    }

    /// Reads the form into the lender and the settings, and goes on if nothing is wrong with it.
    pub fn take_setup(&mut self, error_id: &'static str, then: fn(&mut App)) {
        self.check_mind(error_id, move |app| app.read_setup().map(|()| then(app)));
    }

    fn read_setup(&mut self) -> Result<(), Fault> {
        let (route, (endpoint, price), cap_usd) =
            (Route::chosen(), self.typed_mind()?, typed_usd("cap")?);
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
        self.lender.purse.open_for(&endpoint, price, cap_usd, others_usd.unwrap_or(0.0));

        let ([_, key, models], settings) =
            (route.fields().map(|id| field(id).value()), &mut self.settings);
        settings.route = route;
        (self.lender.ceiling, settings.ceiling) =
            (ceiling, Some(ceiling).filter(|&calls| calls != CALLS_PER_MINUTE));
        settings.cap_usd = Some(cap_usd).filter(|&usd| usd != CAP_USD);
        settings.for_others_usd =
            others_usd.or(settings.for_others_usd).filter(|&usd| usd != FOR_OTHERS_USD);
        match route {
            Route::OpenRouter => settings.openrouter_models = models,
            Route::Server => {
                self.setup.key_belongs_to = Some(endpoint.url().into());
                (settings.server_url, settings.server_model) = (endpoint.url().into(), models);
                settings.server_is_fast = !field("server-slow").checked();
            }
            Route::Tab => settings.tab_url = field("tab-url").value(),
        }
        let remember = route != Route::Tab
            && field("remember").checked()
            && page_is_trusted()
            && !key.trim().is_empty();
        if !settings.store_key(endpoint.url(), remember.then_some(key)) && remember {
            log::narrate(&t!("log-not-remembered"));
        }
        let dialect = settings.dialects.get(&dialect_key(&endpoint)).copied().unwrap_or_default();
        self.lender.endpoint = Some(endpoint.speaking(dialect));
        Ok(())
    }

    /// Remembers how a mind was asked when it answered, for this visit and the next.
    pub(super) fn keep_dialect(&mut self, answered: &Endpoint) {
        let (key, dialect, kept) =
            (dialect_key(answered), answered.dialect(), &mut self.settings.dialects);
        if kept.get(&key).copied().unwrap_or_default() == dialect {
            return;
        }
        if kept.len() >= DIALECTS_LIMIT {
            kept.pop_first();
        }
        let speak =
            |lent: Endpoint| if dialect_key(&lent) == key { lent.speaking(dialect) } else { lent };
        self.lender.endpoint = self.lender.endpoint.take().map(speak);
        kept.insert(key, dialect);
        self.settings.store();
    }
}
