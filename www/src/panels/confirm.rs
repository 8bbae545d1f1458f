//! The question that comes before something that cannot be undone.

use super::widgets::Modal;
use crate::dom::{element, write};
use crate::handle::Handle;
use crate::state::State;
use crate::state::screen::Panel;

pub struct ConfirmPanel {
    modal: Modal,
}

impl ConfirmPanel {
    pub fn new(handle: &Handle<Self>) -> Self {
        handle.when(&element("confirm-yes"), "click", |panel, state| {
            state.go_ahead();
            panel.modal.close(state);
        });
        Self { modal: Modal::new(handle, "confirm", Panel::Confirm) }
    }

    pub fn open(&self, state: &mut State) {
        let Some(confirmation) = &state.confirmation else { return };
        write(&element("confirm-question"), &confirmation.question);
        write(&element("confirm-yes"), &confirmation.yes);
        write(&element("confirm-no"), &confirmation.no);
        self.modal.open(state);
    }
}
