//! When each player first gets words of a character's line.

use std::collections::{BTreeMap, BTreeSet};

use unscripted_core::PersonId;
use unscripted_core::protocol::{DecisionId, HostMessage};
use unscripted_core::trace::{DeedId, Entry, Record};

/// A player's messages name no decision, so this follows the trail to find it.
#[derive(Default)]
pub struct Hearing {
    /// Whose reply the host was given last.
    being_written: Option<DecisionId>,
    speeches: BTreeMap<DeedId, DecisionId>,
    heard: BTreeSet<(DecisionId, PersonId)>,
}

impl Hearing {
    pub fn note_writing(&mut self, id: DecisionId) {
        self.being_written = Some(id);
    }

    pub fn note_record(&mut self, record: &Record) {
        if let Entry::Deed { id, cause, kind, .. } = &record.entry
            && kind == "speech"
        {
            self.speeches.extend(cause.decision().map(|decision| (*id, decision)));
        }
    }

    /// The decision whose words a message brings, if the player has had none of them before.
    pub fn first_words(&mut self, player: PersonId, message: &HostMessage) -> Option<DecisionId> {
        let id = match message {
            HostMessage::Saying { words, .. } if !words.trim().is_empty() => self.being_written?,
            HostMessage::Event(event) if event.words.is_some() => {
                *self.speeches.get(&event.deed?)?
            }
            _ => return None,
        };
        self.heard.insert((id, player)).then_some(id)
    }
}
