//! OpenRouter's models: a list to search, with what an hour of play costs on each.

use unscripted_endpoint::{Catalogue, Endpoint, Listed, OPENROUTER_URL};
use web_sys::Event;

use super::call::look_up;
use super::openrouter::{named, server};
use super::setup::fault;
use crate::app::{App, after};
use crate::dom::{self, add, dialog, element, field, tell};

const SHOWN: usize = 100;
const RETIREMENT_NOTICE_MS: f64 = 30.0 * 24.0 * 60.0 * 60.0 * 1000.0;

fn price(model: &Listed) -> String {
    match model.price.map(|price| price.usd_per_hour()) {
        None => t!("model-unpriced"),
        Some(0.0) => t!("model-free"),
        Some(usd) => t!("model-price", usd = format!("{:.2}", usd.max(0.01))),
    }
}

fn warnings(model: &Listed) -> String {
    let reasons = model.must_reason.then(|| t!("model-must-reason"));
    let rationed = model.id.ends_with(":free").then(|| t!("model-rationed"));
    [reasons, rationed].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

impl App {
    pub(super) fn open_catalogue(&mut self) {
        dom::when_settled("openrouter-models", |app| app.with_catalogue(|_| ()));
        dom::when("openrouter-models", "input", |_| {
            dom::write(&element("models-status"), "");
            dom::write(&element("models-warning"), "");
        });
        dom::when("browse", "click", |app| {
            dom::write(&element("models-count"), &t!("models-loading"));
            _ = dialog("catalogue").show_modal();
            app.with_catalogue(Self::list_models);
        });
        dom::when("models-search", "input", Self::list_models);
        dom::on(&element("models"), "click", |app, event: &Event| {
            let Some(id) = dom::data(event, "model") else { return };
            field("openrouter-models").set_value(&id);
            dialog("catalogue").close();
            app.forget_results();
            app.with_catalogue(|_| ());
        });
    }

    /// It is fetched when first needed, so that opening the page tells OpenRouter nothing.
    pub(super) fn with_catalogue(&mut self, then: impl FnOnce(&mut App) + 'static) {
        let is_known = !self.setup.catalogue.models().is_empty();
        let fetch = async move {
            if is_known { None } else { look_up(&server(), server().get("models")).await.ok() }
        };
        after(fetch, |app, answer| {
            answer.iter().for_each(|answer| app.setup.catalogue = Catalogue::read(answer));
            tell("models-status", app.about_models());
            dom::write(&element("models-warning"), &app.retirements());
            then(app);
        });
    }

    /// What the chosen model costs, or which of those named is not to be had.
    pub(super) fn about_models(&self) -> Result<String, String> {
        let (typed, catalogue) = (field("openrouter-models").value(), &self.setup.catalogue);
        let ids = named(&typed, catalogue);
        if ids.is_empty() {
            return Err(t!("models-no-defaults"));
        }
        let chosen = Endpoint::new(OPENROUTER_URL, "any", &ids).map_err(|why| fault(why).1)?;
        if let Some(unknown) = catalogue.lacks(chosen.models()) {
            return Err(t!("model-unknown", id = unknown));
        }
        Ok(match catalogue.find(ids[0]) {
            Some(model) => format!("{}: {}. {}", ids[0], price(model), warnings(model)),
            None => ids.join(", "),
        })
    }

    /// Warns of each chosen model, a default or a fallback too, that is about to go.
    pub(super) fn retirements(&self) -> String {
        let typed = field("openrouter-models").value();
        let soon = js_sys::Date::new(&(js_sys::Date::now() + RETIREMENT_NOTICE_MS).into());
        let soon = String::from(soon.to_iso_string());
        let key = if typed.trim().is_empty() { "models-default-retires" } else { "models-retires" };
        let catalogue = &self.setup.catalogue;
        let chosen = named(&typed, catalogue).into_iter().filter_map(|id| catalogue.find(id));
        let warnings = chosen.filter(|model| model.retires_by(&soon)).map(|model| {
            t!(key, id = &model.id, date = model.retires.as_deref().unwrap_or_default())
        });
        warnings.collect::<Vec<_>>().join(" ")
    }

    fn list_models(&mut self) {
        let (catalogue, search) =
            (&self.setup.catalogue, field("models-search").value().to_lowercase());
        let fits = |model: &&Listed| {
            search.split_whitespace().all(|word| model.id.to_lowercase().contains(word))
        };
        let (mut models, defaults): (Vec<_>, _) =
            (catalogue.models().iter().filter(fits).collect(), catalogue.defaults());
        let rank = |model: &Listed| {
            let place = defaults.iter().position(|id| *id == model.id).unwrap_or(defaults.len());
            let cost = model.price.map_or(u32::MAX, |price| (price.usd_per_hour() * 1e4) as u32);
            (place, cost == 0, cost)
        };
        models.sort_by_key(|model| rank(model));
        let count = match catalogue.models() {
            [] => t!("models-unreachable"),
            _ => t!("models-count", count = models.len(), shown = SHOWN.min(models.len())),
        };
        dom::write(&element("models-count"), &count);
        let list = dom::cleared("models");
        for model in models.into_iter().take(SHOWN) {
            let row = add(&list, "button", "", "");
            dom::set(&row, "data-model", &model.id);
            add(&row, "b", "", &model.id);
            add(&row, "span", "", &price(model));
            add(&row, "small", "warning", &warnings(model));
            if let Some(date) = &model.retires {
                add(&row, "small", "warning", &t!("model-retires", date = date));
            }
        }
    }
}
