//! The fields for a model inside the tab: choosing, downloading and starting it.

use wasm_bindgen::prelude::*;
use web_sys::{File, HtmlElement, HtmlInputElement, HtmlSelectElement};

use crate::browser::tab_model;
use crate::dom::{self, add_option, by_id, element, show, write};
use crate::handle::Handle;
use crate::panels::widgets::draw_status;
use crate::state::State;
use crate::state::model::tab::{MODELS, OWN_FILE, OWN_URL, Source, TabModel};
use crate::state::model::{Progress, Rehearsal};

pub struct TabFields {
    handle: Handle<Self>,
    choice: HtmlSelectElement,
    pub file: HtmlInputElement,
    pub url: HtmlInputElement,
    pub load: HtmlElement,
    remove: HtmlElement,
    speed: HtmlElement,
    progress: HtmlElement,
    status: HtmlElement,
    /// The state knows it only by name and number.
    chosen_file: Option<File>,
}

/// The model is offered to the host only once it is ready.
fn tell_lender(state: &mut State) {
    state.lending.set_tab_progress(state.setup.tab.progress().clone());
}

fn failed(error: JsValue) -> Progress {
    let error: js_sys::Error = error.unchecked_into();
    let key = format!("tab-failed-{}", String::from(error.name()));
    Progress::Failed(t!(key, said = String::from(error.message())))
}

impl TabFields {
    pub fn new(handle: &Handle<Self>) -> Self {
        let fields = Self {
            handle: handle.clone(),
            choice: by_id("tab-model"),
            file: by_id("tab-file"),
            url: by_id("tab-url"),
            load: element("tab-load"),
            remove: element("tab-remove"),
            speed: element("tab-speed"),
            progress: element("tab-progress"),
            status: element("tab-status"),
            chosen_file: None,
        };
        for model in &MODELS {
            let text = t!("tab-model", name = model.name, size = model.size_mb);
            add_option(&fields.choice, model.name, &text);
        }
        for own in [OWN_FILE, OWN_URL] {
            add_option(&fields.choice, own, &t!(format!("tab-own-{own}")));
        }
        handle.when(&fields.choice, "input", |fields, state| {
            state.setup.tab.choice = fields.choice.value();
            fields.follow_choice(state);
        });
        handle.when(&fields.url, "input", |fields, state| {
            state.setup.tab.url = fields.url.value();
            fields.follow_choice(state);
        });
        handle.when(&fields.file, "change", |fields, state| {
            fields.chosen_file = fields.file.files().and_then(|files| files.get(0));
            state.setup.tab.choose_file(fields.chosen_file.as_ref().map(File::name));
            fields.follow_choice(state);
        });
        handle.when(&fields.load, "click", |fields, state| fields.load(state));
        handle.when(&fields.remove, "click", |fields, state| {
            let Some(url) = state.setup.tab.chosen_url() else { return };
            state.setup.tab.give_up_chosen();
            tell_lender(state);
            let removing = tab_model::remove(url);
            fields.handle.after(removing, |fields, state, _| fields.follow_choice(state));
        });
        fields
    }

    pub fn draw(&self, tab: &TabModel) {
        dom::choose(&self.choice, &tab.choice);
        show(&self.file, tab.choice == OWN_FILE);
        show(&self.url, tab.choice == OWN_URL);
        dom::fill(&self.url, &tab.url);
        write(&self.load, &tab.load_label());
        show(&self.load, !tab.has_begun());
        let is_busy = matches!(tab.chosen_progress(), Progress::Busy { .. });
        write(&self.remove, &t!(if is_busy { "tab-cancel" } else { "tab-remove" }));
        show(&self.remove, tab.can_remove());
        show(&self.progress, is_busy);
        if let Progress::Busy { percent, .. } = tab.chosen_progress() {
            dom::set(&self.progress, "value", &percent.to_string());
        }
        draw_status(&self.status, &tab.status());
    }

    /// Finds out how the chosen model would run, and whether the browser has it already.
    pub fn follow_choice(&self, state: &mut State) {
        self.handle.after(tab_model::has_gpu(), |fields, _, has_gpu| {
            write(&fields.speed, &t!(if has_gpu.is_truthy() { "tab-gpu" } else { "tab-cpu" }));
        });
        let Some(url) = state.setup.tab.follow_choice() else { return };
        self.handle.after(tab_model::is_kept(url.clone()), |_, state, is_kept| {
            if state.setup.tab.chosen_url() == Some(url) {
                state.setup.tab.is_at_hand = is_kept.is_ok_and(|is_kept| is_kept.is_truthy());
            }
        });
    }

    pub fn load_if_at_hand(&self, state: &mut State) {
        if state.setup.tab.can_load_unasked() {
            self.load(state);
        }
    }

    fn load(&self, state: &mut State) {
        let Some((chosen, turn)) = state.setup.tab.start_loading() else { return };
        state.replace_tab_model(&chosen.name);
        tell_lender(state);
        let source = match chosen.source {
            Source::Url(url) => JsValue::from(url),
            Source::File(_) => JsValue::from(self.chosen_file.clone()),
        };
        let handle = self.handle.clone();
        let report = Closure::<dyn Fn(String, u32)>::new(move |step, percent| {
            handle.run(move |_, state| {
                state.setup.tab.reach(turn, Progress::Busy { step, percent });
                tell_lender(state);
            });
        });
        // The model reads the rules while it warms up, so that its first answer comes sooner.
        let rehearsal = Rehearsal::new(state.game, state.definition.clone());
        let rules = rehearsal.map(|rehearsal| rehearsal.prompt.system).unwrap_or_default();
        let loading = tab_model::load(source, rules, report.into_js_value());
        self.handle.after(loading, move |fields, state, loaded| {
            state.setup.tab.reach(turn, loaded.map_or_else(failed, |()| Progress::Ready));
            tell_lender(state);
            fields.follow_choice(state);
        });
    }
}
