//! The choice of how long to let time pass.

use web_sys::Event;

use super::widgets::Modal;
use crate::dom::{self, add, element};
use crate::handle::Handle;
use crate::state::screen::Panel;
use crate::state::{Effect, State};
use crate::words::when;

pub struct WaitingPanel {
    modal: Modal,
}

impl WaitingPanel {
    pub fn new(handle: &Handle<Self>) -> Self {
        handle.when(&element("open-waiting"), "click", |_, state| state.open_waiting());
        handle.on(&element("waiting"), "click", |panel, state, click: &Event| {
            if let Some(until) = dom::data(click, "until") {
                panel.modal.close(state);
                state.ask(Effect::BlurLine);
                match until.parse() {
                    Ok(until) => state.wait_until(until),
                    Err(_) => state.go_to_bed(),
                }
            }
        });
        Self { modal: Modal::new(handle, "waiting", Panel::Waiting) }
    }

    pub fn open(&self, state: &mut State) {
        let list = element("waits");
        dom::clear(&list);
        for wait in state.waits() {
            let button = add(&list, "button", "", "");
            dom::set(&button, "data-until", &wait.until.to_string());
            add(&button, "b", "", &wait.label);
            add(&button, "span", "", &when(wait.until));
        }
        self.modal.open(state);
        dom::focus_within(&list, "button");
    }
}
