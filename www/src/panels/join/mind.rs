//! The joining screen's second step: one button to sign in, or else the mind that has been chosen.

use web_sys::{HtmlElement, HtmlInputElement};

use crate::dom::{by_id, element, show, write};
use crate::handle::Handle;
use crate::panels::widgets::{Drawn, draw_status};
use crate::state::model::Glance;
use crate::state::screen::Panel;
use crate::state::{Effect, State};

pub struct MindStep {
    root: HtmlElement,
    stay: HtmlInputElement,
    drawn: Drawn<Option<Glance>>,
}

impl MindStep {
    pub fn new(handle: &Handle<Self>) -> Self {
        let step =
            Self { root: element("mind-step"), stay: by_id("stay"), drawn: Drawn::default() };
        handle.when(&element("join-sign-in"), "click", |_, state| state.ask(Effect::SignIn));
        handle.when(&element("find-server"), "click", |_, state| state.ask(Effect::FindServer));
        for id in ["other-minds", "change-minds"] {
            handle.when(&element(id), "click", |_, state| state.open(Panel::Model));
        }
        handle
            .when(&step.stay, "input", |step, state| state.set_remembers_key(step.stay.checked()));
        step
    }

    pub fn draw(&mut self, state: &State) {
        let glance = state.glance_at_setup();
        if !self.drawn.update(&glance) {
            return;
        }
        show(&self.root, glance.is_some());
        let Some(Glance { chosen, remembers_key, status }) = glance else { return };
        show(&element("no-mind-yet"), chosen.is_none());
        // OpenRouter returns only to HTTPS or loopback.
        show(&element("join-sign-in"), state.screen.is_trusted);
        show(&element("mind-chosen"), chosen.is_some());
        if let Some((model, cost)) = chosen {
            write(&element("chosen-model"), &model);
            write(&element("chosen-cost"), &cost);
        }
        show(&element("stay-row"), remembers_key.is_some());
        self.stay.set_checked(remembers_key == Some(true));
        draw_status(&element("mind-status"), &status);
    }
}
