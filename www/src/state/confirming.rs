//! Asking the player before something that cannot be undone.

use unscripted_core::protocol::ClientMessage;

use super::screen::Panel;
use super::{Effect, State};

pub struct Confirmation {
    pub question: String,
    /// Of the button that goes ahead.
    pub label: String,
    message: ClientMessage,
}

impl State {
    pub fn ask_first(&mut self, question: String, label: String, message: ClientMessage) {
        self.confirmation = Some(Confirmation { question, label, message });
        self.open(Panel::Confirm);
    }

    pub fn go_ahead(&mut self) {
        if let Some(Confirmation { message, .. }) = self.confirmation.take() {
            self.ask(Effect::CloseNotebook);
            self.send(message);
        }
    }
}
