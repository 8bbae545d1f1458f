//! The form that chooses a model, as the player has filled it in.

use unscripted_endpoint::{Endpoint, OPENROUTER_URL, Tariff};

use super::openrouter::OpenRouter;
use super::server::OwnServer;
use super::tab::TabModel;
use super::{Cure, Fault, Field, Limits, Route, Status, Test, TypedLimits};
use crate::state::settings::Settings;

pub struct Setup {
    pub route: Route,
    pub openrouter: OpenRouter,
    pub server: OwnServer,
    pub tab: TabModel,
    pub limits: TypedLimits,
    pub remembers_key: bool,
    /// How the search for a server on this computer stands.
    pub search: Status,
    pub test: Test,
    pub test_status: Status,
    /// What was wrong when the form was last sent from its own panel.
    pub error: String,
    /// Counts checks of the form, so that only the latest goes on, and only if nothing has changed.
    pub turn: u32,
    /// No key is kept for a page that came over plain HTTP.
    is_trusted: bool,
}

impl Setup {
    pub fn new(settings: &Settings, is_trusted: bool) -> Self {
        let mut setup = Self {
            route: settings.route,
            openrouter: OpenRouter::new(settings),
            server: OwnServer::new(settings),
            tab: TabModel::new(settings),
            limits: TypedLimits::of(Limits::stored(settings)),
            remembers_key: false,
            search: Status::Blank,
            test: Test::Idle,
            test_status: Status::Blank,
            error: String::new(),
            turn: 0,
            is_trusted,
        };
        setup.choose_route(settings.route, settings);
        setup
    }

    pub fn choose_route(&mut self, route: Route, settings: &Settings) {
        self.route = route;
        self.remembers_key = self.url().is_some_and(|url| settings.keys.contains_key(&url));
    }

    pub fn type_server_url(&mut self, text: String, settings: &Settings) {
        let key_was_for = self.server.key_is_for().cloned();
        self.server.type_url(text, settings);
        // The key that the tick was about has been replaced by a stored one, or by none.
        if self.server.key_is_for() != key_was_for.as_ref() {
            self.remembers_key = self.server.key_is_for().is_some();
        }
    }

    /// The address that a remembered key is stored under.
    pub fn url(&self) -> Option<String> {
        match self.route {
            Route::Server => self.server.base_url(),
            Route::OpenRouter | Route::Tab => Some(OPENROUTER_URL.into()),
        }
    }

    pub fn can_remember_key(&self) -> bool {
        self.route != Route::Tab && self.is_trusted
    }

    pub fn key_to_keep(&self) -> Option<String> {
        let key =
            if self.route == Route::Server { self.server.key() } else { &self.openrouter.key };
        let is_wanted = self.remembers_key && self.can_remember_key() && !key.trim().is_empty();
        is_wanted.then(|| key.to_owned())
    }

    /// The model that the form names, and what it is said to cost.
    pub fn named_model(&self) -> Result<(Endpoint, Tariff), Fault> {
        match self.route {
            Route::OpenRouter => self.openrouter.named_model(),
            Route::Server => self.server.named_model(),
            Route::Tab => Ok((self.tab.endpoint()?, Tariff::FREE)),
        }
    }

    pub fn named_limits(&self, settings: &Settings, is_shared: bool) -> Result<Limits, Fault> {
        let mut hidden = vec![];
        if self.route == Route::Tab {
            hidden.push(Field::Cap);
        }
        if !is_shared {
            hidden.push(Field::ForOthers);
        }
        if self.route != Route::Server || !self.server.is_unpriced() {
            hidden.push(Field::UnpricedCalls);
        }
        self.limits.read(Limits::stored(settings), &hidden)
    }

    /// Puts the chosen route in the settings, all but its key.
    pub fn remember(&mut self, endpoint: &Endpoint, settings: &mut Settings) {
        settings.route = self.route;
        match self.route {
            Route::OpenRouter => settings.openrouter_models = self.openrouter.models.clone(),
            Route::Server => self.server.remember(endpoint, settings),
            Route::Tab => settings.tab_url = self.tab.url.clone(),
        }
    }

    /// Where the player can apply a cure.
    pub fn field_for(&self, cure: Cure) -> Option<Field> {
        match (cure, self.route) {
            (Cure::RaiseCap, _) => Some(Field::Cap),
            (Cure::NewKey, Route::OpenRouter) => Some(Field::OpenRouterKey),
            (Cure::NewKey, _) => Some(Field::ServerKey),
            (Cure::GivePrice, Route::Server) => Some(Field::PriceIn),
            (Cure::GivePrice, _) => Some(Field::OpenRouterModels),
            _ => None,
        }
    }
}
