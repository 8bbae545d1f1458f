//! OpenRouter's models: a list to search, with what an hour of play costs on each.

use unscripted_core::endpoint::{Catalogue, Listed};
use web_sys::Event;

use super::call::look_up;
use super::openrouter::{named, server};
use crate::app::{App, after};
use crate::dom::{self, add, dialog, element, field, tell};

const SHOWN: usize = 100;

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
    let retires = model.retires.as_ref().map(|date| t!("model-retires", date = date));
    [reasons, rationed, retires].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

impl App {
    pub(super) fn open_catalogue(&mut self) {
        dom::when_settled("openrouter-models", |app| app.with_catalogue(|_| ()));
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
            then(app);
        });
    }

    /// What the chosen model costs, or which of those named is not to be had.
    pub(super) fn about_models(&self) -> Result<String, String> {
        let (typed, catalogue) = (field("openrouter-models").value(), &self.setup.catalogue);
        let ids = named(&typed, catalogue);
        let Some(first) = ids.first() else { return Err(t!("models-no-defaults")) };
        if catalogue.models().is_empty() {
            return Ok(ids.join(", "));
        }
        // A preset is the account's own, and in no public list.
        if let Some(&unknown) =
            ids.iter().find(|id| catalogue.find(id).is_none() && !id.contains('@'))
        {
            return Err(t!("model-unknown", id = unknown));
        }
        Ok(catalogue.find(first).map_or(String::new(), |model| {
            format!("{first}: {}. {}", price(model), warnings(model))
        }))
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
        tiny_sort::stable::sort_by_key(&mut models, |model| rank(model));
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
        }
    }
}
