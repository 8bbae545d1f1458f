//! Asking the player before something that cannot be undone.

use futures_channel::oneshot;
use unscripted_core::protocol::ClientMessage;

use super::screen::Panel;
use super::{Effect, State};

pub struct Confirmation {
    pub question: String,
    /// The labels of its two buttons.
    pub yes: String,
    pub no: String,
    sequel: Sequel,
}

/// What follows a yes.
enum Sequel {
    Send(ClientMessage),
    Tell(oneshot::Sender<()>),
}

impl State {
    /// Sends a message, if the player agrees.
    pub fn ask_first(&mut self, question: String, yes: String, message: ClientMessage) {
        let sequel = Sequel::Send(message);
        self.confirmation = Some(Confirmation { question, yes, no: t!("confirm-no"), sequel });
        self.open(Panel::Confirm);
    }

    /// Gives whether the player agrees. Closing the question is a no.
    pub fn agrees(
        &mut self,
        question: String,
        yes: String,
        no: String,
    ) -> impl Future<Output = bool> + use<> {
        let (sender, answer) = oneshot::channel();
        self.confirmation = Some(Confirmation { question, yes, no, sequel: Sequel::Tell(sender) });
        self.open(Panel::Confirm);
        async { answer.await.is_ok() }
    }

    pub fn go_ahead(&mut self) {
        match self.confirmation.take().map(|it| it.sequel) {
            Some(Sequel::Send(message)) => {
                self.ask(Effect::CloseNotebook);
                self.send(message);
            }
            Some(Sequel::Tell(asker)) => _ = asker.send(()),
            None => {}
        }
    }
}
