//! Passing replies on to the host while they are written, no faster than it takes them.

use unscripted_core::protocol::{ClientMessage, DecisionId};

/// A relay allows 30 messages a second, and the player's own must have most of them.
const RELAY_GAP_S: f64 = 0.125;

/// How a host takes replies that are not whole yet.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Uptake {
    #[default]
    Never,
    AtOnce,
    /// As a relay does.
    Rationed,
}

#[derive(Default)]
pub struct Writing {
    pub uptake: Uptake,
    /// How many bytes of each reply the host has. The one that has waited longest is first.
    sent: Vec<(DecisionId, usize)>,
    next_s: f64,
}

impl Writing {
    /// Takes all that is being written, and gives the next message that is due. Replies take turns.
    pub fn poll(&mut self, texts: &[(DecisionId, &str)], now_s: f64) -> Option<ClientMessage> {
        self.sent.retain(|(id, _)| texts.iter().any(|(open, _)| open == id));
        match self.uptake {
            Uptake::Never => return None,
            Uptake::Rationed if now_s < self.next_s => return None,
            Uptake::Rationed | Uptake::AtOnce => {}
        }
        let news = texts.iter().filter(|(id, text)| !self.sent.contains(&(*id, text.len())));
        let turn = |id| self.sent.iter().position(|&(sent, _)| sent == id);
        let &(id, text) = news.min_by_key(|&&(id, _)| turn(id))?;
        self.sent.retain(|&(sent, _)| sent != id);
        self.sent.push((id, text.len()));
        self.next_s = now_s + RELAY_GAP_S;
        Some(ClientMessage::Writing { id, text: text.into() })
    }
}
