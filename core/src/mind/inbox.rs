//! What waits for a character's next decision.

use serde::{Deserialize, Serialize};

use crate::numbers::{NOTICED_LIMIT, PERCEIVED_LIMIT};
use crate::trace::DeedId;
use crate::{PersonId, Tick};

const MERGED_DEEDS: usize = 16;
const OUTCOMES_LIMIT: usize = 3;

/// How much an event matters to the character. The gravest is told first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Gravity {
    Passing,
    Shout,
    Addressed,
    Fight,
    Harmed,
}

/// How soon an event calls for a decision. It knows who is a player, so no prompt may show it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Salience {
    #[default]
    Ordinary,
    /// A player spoke or turned to the character.
    Hailed,
    /// The start of someone else's fight, or a killing.
    Witnessed,
    StruckAgain,
    Struck,
}

impl Salience {
    /// Whether someone is waiting to see what the character does.
    pub fn is_urgent(self) -> bool {
        matches!(self, Self::Hailed | Self::Struck)
    }
}

/// What a note keeps track of. Later news of the same takes its place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Watched {
    /// Someone's coming, going and activity.
    Body(PersonId),
    UnheardTalk(PersonId),
}

/// A sentence about something that happened, once or several times over.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Note {
    pub(super) text: String,
    pub(super) first: Tick,
    pub(super) last: Tick,
    pub(super) times: u32,
    pub(super) watched: Option<Watched>,
}

impl Note {
    pub(super) fn new(text: String, now: Tick) -> Self {
        Self { text, first: now, last: now, times: 1, watched: None }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        (self.first, self.last) = (self.first.min(other.first), self.last.max(other.last));
        self.times += other.times;
    }
}

/// An event that calls for a decision.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Perception {
    pub(super) note: Note,
    /// The same sentence with the character's ties in it, if it has any to those named.
    pub with_ties: Option<String>,
    pub gravity: Gravity,
    pub salience: Salience,
    pub about: Option<PersonId>,
    /// How many decisions in a row led to it, with nothing from a player in between.
    pub turn: u32,
    /// The first few, if it happened more than once.
    pub deeds: Vec<DeedId>,
    /// How often it was put to a model with nothing usable in return.
    pub(super) tries: u32,
}

impl Perception {
    pub fn new(text: String, gravity: Gravity, now: Tick) -> Self {
        let (with_ties, salience, about, turn, deeds, tries) = Default::default();
        Self { note: Note::new(text, now), with_ties, gravity, salience, about, turn, deeds, tries }
    }

    pub fn about(self, about: Option<PersonId>) -> Self {
        Self { about, ..self }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Inbox {
    pub perceived: Vec<Perception>,
    pub noticed: Vec<Note>,
    /// How the last plan or line turned out. Kept apart so that passers-by cannot crowd it out.
    pub outcomes: Vec<String>,
}

impl Inbox {
    pub fn perceive(&mut self, new: Perception) {
        match self.perceived.iter_mut().find(|old| old.note.text == new.note.text) {
            Some(old) => {
                old.note.merge(&new.note);
                old.salience = old.salience.max(new.salience);
                old.deeds.extend(new.deeds);
                old.deeds.truncate(MERGED_DEEDS);
            }
            None => self.perceived.push(new),
        }
        if self.perceived.len() > PERCEIVED_LIMIT {
            let worth = |event: &Perception| (event.salience.is_urgent(), event.gravity);
            let least = (0..self.perceived.len()).min_by_key(|&at| worth(&self.perceived[at]));
            let demoted = self.perceived.remove(least.unwrap_or(0));
            self.notice(demoted.note);
        }
    }

    pub fn notice(&mut self, mut new: Note) {
        self.noticed.retain(|old| {
            new.watched.is_none() || old.watched != new.watched || old.text == new.text
        });
        if let Some(at) = self.noticed.iter().position(|old| old.text == new.text) {
            new.merge(&self.noticed.remove(at));
        }
        self.noticed.push(new);
        if self.noticed.len() > NOTICED_LIMIT {
            self.noticed.remove(0);
        }
    }

    pub fn learn_outcome(&mut self, outcome: String) {
        self.outcomes.retain(|old| *old != outcome);
        self.outcomes.push(outcome);
        if self.outcomes.len() > OUTCOMES_LIMIT {
            self.outcomes.remove(0);
        }
    }

    pub fn salience(&self) -> Salience {
        self.perceived.iter().map(|event| event.salience).max().unwrap_or_default()
    }

    /// None if nothing has happened.
    pub fn gravity(&self) -> Option<Gravity> {
        self.perceived.iter().map(|event| event.gravity).max()
    }

    pub fn is_urgent(&self) -> bool {
        self.perceived.iter().any(|event| event.salience.is_urgent())
    }

    /// Whom its events are about, the most pressing first.
    pub fn about(&self) -> Vec<PersonId> {
        let mut events: Vec<_> = self.perceived.iter().collect();
        events.sort_by_key(|event| (event.salience.is_urgent(), event.gravity, event.note.last));
        events.iter().rev().filter_map(|event| event.about).collect()
    }
}
