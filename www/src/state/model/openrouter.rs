//! The form's part for OpenRouter: a key, and models from its catalogue.

use serde_json::Value;
use unscripted_endpoint::order::sort_by_key;
use unscripted_endpoint::{
    Catalogue, Endpoint, Failure, FailureKind, Listed, OPENROUTER_URL, Tariff,
};

use super::{Fault, Field, Route, Status, in_full};
use crate::state::settings::Settings;

/// Without a key.
pub fn server() -> Endpoint {
    Endpoint::server(OPENROUTER_URL, "").expect("a good address")
}

#[derive(Default)]
pub struct OpenRouter {
    pub key: String,
    pub models: String,
    /// It is fetched when first needed, so that opening the page tells OpenRouter nothing.
    pub catalogue: Catalogue,
    pub key_status: Status,
    pub models_status: Status,
    pub models_warning: String,
}

impl OpenRouter {
    pub fn new(settings: &Settings) -> Self {
        Self {
            key: settings.keys.get(OPENROUTER_URL).cloned().unwrap_or_default(),
            models: settings.openrouter_models.clone(),
            ..Self::default()
        }
    }

    pub fn type_key(&mut self, key: String) {
        self.key = key;
        self.key_status = Status::Blank;
    }

    pub fn type_models(&mut self, models: String) {
        self.models = models;
        self.models_status = Status::Blank;
        self.models_warning.clear();
    }

    /// Those typed, or else the defaults.
    fn ids(&self) -> Vec<&str> {
        let typed = self.models.split([',', ' ']).map(|id| id.trim().trim_matches(['"', '\'']));
        let ids: Vec<&str> = typed.filter(|id| !id.is_empty()).collect();
        if ids.is_empty() { self.catalogue.defaults() } else { ids }
    }

    fn endpoint(key: &str, ids: &[&str]) -> Result<Endpoint, Fault> {
        Endpoint::new(OPENROUTER_URL, key, ids).map_err(|why| Fault::of(why, Route::OpenRouter))
    }

    pub fn named_model(&self) -> Result<(Endpoint, Tariff), Fault> {
        let endpoint = Self::endpoint(&self.key, &self.ids())?;
        let tariff = Tariff::of(&endpoint, &self.catalogue, None);
        Ok((endpoint, tariff))
    }

    /// Gives the server to ask about the key.
    pub fn start_key_check(&mut self) -> Result<Endpoint, Fault> {
        let keyed = Self::endpoint(&self.key, &["any"])?;
        self.key_status = Status::Note(t!("key-checking"));
        Ok(keyed)
    }

    /// Takes what `/key` says of the key. If it says nothing, the first call will tell.
    pub fn finish_key_check(&mut self, answer: Result<Value, Failure>) -> Result<(), Fault> {
        self.key_status = Status::Blank;
        let refused = |text| Err(Fault::new(Field::OpenRouterKey, text));
        let note = match answer {
            Ok(about) => match about["data"]["limit_remaining"].as_f64() {
                Some(..=0.0) => return refused(t!("key-used-up")),
                Some(usd) => t!("key-limited", usd = format!("{usd:.2}")),
                None if about["data"]["is_free_tier"] == true => t!("key-free-tier"),
                None => t!("key-good"),
            },
            Err(failure)
                if matches!(failure.cause, FailureKind::BadKey | FailureKind::Forbidden) =>
            {
                return refused(in_full(&failure, &server()));
            }
            Err(_) => t!("key-unchecked"),
        };
        self.key_status = Status::Note(note);
        Ok(())
    }

    /// Holds the named models against the catalogue. For `soon`, see [`Self::retirements`].
    pub fn check_models(&mut self, soon: &str) -> Result<(), Fault> {
        let about = self.about_models();
        self.models_status = about.clone().into();
        self.models_warning = self.retirements(soon);
        about.map(drop).map_err(|why| Fault::new(Field::OpenRouterModels, why))
    }

    /// What the chosen model costs, or which of those named is not to be had.
    fn about_models(&self) -> Result<String, String> {
        let ids = self.ids();
        let first = ids.first().ok_or_else(|| t!("models-no-defaults"))?;
        let chosen = Self::endpoint("any", &ids).map_err(|fault| fault.text)?;
        if let Some(unknown) = self.catalogue.lacks(chosen.models()) {
            return Err(t!("model-unknown", id = unknown));
        }
        Ok(match self.catalogue.find(first) {
            Some(model) => format!("{first}: {}. {}", price(model), warnings(model)),
            None => ids.join(", "),
        })
    }

    /// Warns of each chosen model, a default or a fallback too, that goes by this ISO date.
    pub fn retirements(&self, soon: &str) -> String {
        let is_default = self.models.trim().is_empty();
        let key = if is_default { "models-default-retires" } else { "models-retires" };
        let chosen = self.ids().into_iter().filter_map(|id| self.catalogue.find(id));
        let warnings = chosen.filter(|model| model.retires_by(soon)).map(|model| {
            t!(key, id = &model.id, date = model.retires.as_deref().unwrap_or_default())
        });
        warnings.collect::<Vec<_>>().join(" ")
    }

    /// The defaults come first, then the cheapest. Free models are rationed, so they come last.
    pub fn search(&self, words: &str) -> Vec<&Listed> {
        let words = words.to_lowercase();
        let fits = |model: &&Listed| {
            words.split_whitespace().all(|word| model.id.to_lowercase().contains(word))
        };
        let defaults = self.catalogue.defaults();
        let mut models: Vec<_> = self.catalogue.models().iter().filter(fits).collect();
        sort_by_key(&mut models, |model| {
            let place = defaults.iter().position(|id| *id == model.id).unwrap_or(defaults.len());
            let cost = model.price.map_or(u32::MAX, |price| (price.usd_per_hour() * 1e4) as u32);
            (place, cost == 0, cost)
        });
        models
    }
}

/// What an hour of play costs.
pub fn price(model: &Listed) -> String {
    match model.price.map(|price| price.usd_per_hour()) {
        None => t!("model-unpriced"),
        Some(0.0) => t!("model-free"),
        Some(usd) => t!("model-price", usd = format!("{:.2}", usd.max(0.01))),
    }
}

pub fn warnings(model: &Listed) -> String {
    let reasons = model.must_reason.then(|| t!("model-must-reason"));
    let rationed = model.id.ends_with(":free").then(|| t!("model-rationed"));
    [reasons, rationed].into_iter().flatten().collect::<Vec<_>>().join(" ")
}
