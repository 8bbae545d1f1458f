//! OpenRouter's models: a list to search, with what an hour of play costs on each.

use unscripted_endpoint::Catalogue;
use web_sys::{Event, HtmlElement, HtmlInputElement};

use crate::browser::{self, fetch::look_up};
use crate::dom::{self, add, by_id, element};
use crate::handle::Handle;
use crate::panels::widgets::Modal;
use crate::state::State;
use crate::state::model::Fault;
use crate::state::model::openrouter::{price, server, warnings};
use crate::state::screen::Panel;

const SHOWN: usize = 100;

/// Fetches the catalogue if it is not known yet, and holds the named models against it.
pub async fn check_models<Part: 'static>(handle: Handle<Part>) -> Result<(), Fault> {
    let is_known = handle.with(|_, state| !state.setup.openrouter.catalogue.models().is_empty());
    let mut fetched = None;
    if !is_known.await {
        fetched = look_up(&handle, &server(), server().get("models")).await.ok();
    }
    let checked = handle.with(move |_, state| {
        if let Some(answer) = &fetched {
            state.setup.openrouter.catalogue = Catalogue::read(answer);
        }
        state.setup.openrouter.check_models(&browser::soon())
    });
    checked.await
}

pub struct CataloguePanel {
    handle: Handle<Self>,
    modal: Modal,
    search: HtmlInputElement,
    words: String,
    count: HtmlElement,
    list: HtmlElement,
}

impl CataloguePanel {
    pub fn new(handle: &Handle<Self>) -> Self {
        let panel = Self {
            handle: handle.clone(),
            modal: Modal::new(handle, "catalogue", Panel::Catalogue),
            search: by_id("models-search"),
            words: String::new(),
            count: element("models-count"),
            list: element("models"),
        };
        handle.when(&panel.search, "input", |panel, state| {
            panel.words = panel.search.value();
            panel.draw(state);
        });
        handle.on(&panel.list, "click", |panel, state, click: &Event| {
            if let Some(id) = dom::data(click, "model") {
                state.setup.openrouter.models = id;
                state.forget_results();
                panel.modal.close(state);
                panel.handle.start(check_models(panel.handle.clone()));
            }
        });
        panel
    }

    pub fn open(&self, state: &mut State) {
        dom::write(&self.count, &t!("models-loading"));
        self.modal.open(state);
        self.handle.after(check_models(self.handle.clone()), |panel, state, _| panel.draw(state));
    }

    fn draw(&self, state: &State) {
        let openrouter = &state.setup.openrouter;
        let models = openrouter.search(&self.words);
        let count = match openrouter.catalogue.models() {
            [] => t!("models-unreachable"),
            _ => t!("models-count", count = models.len(), shown = SHOWN.min(models.len())),
        };
        dom::write(&self.count, &count);
        dom::clear(&self.list);
        for model in models.into_iter().take(SHOWN) {
            let row = add(&self.list, "button", "", "");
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
