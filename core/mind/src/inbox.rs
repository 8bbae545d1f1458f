//! What waits for a character's next decision.

use unscripted_endpoint::order::sort_by_key;

use crate::fact::{Fact, Speech, Tie, Worded};
use crate::ids::{DeedId, PersonId};
use crate::log::Note;
use crate::numbers::Tick;
use crate::percept::{Gravity, Salience, Topic};

const PRESSING_LIMIT: usize = 6;
/// So that the blows of a brawl do not crowd out what is said and done to the character.
const FIGHTS_KEPT: usize = 3;
const NOTICED_LIMIT: usize = 14;
const OUTCOMES_LIMIT: usize = 3;
const MERGED_DEEDS: usize = 16;

/// A percept that calls for a decision.
#[derive(Clone, Debug)]
pub(crate) struct Pressing<W> {
    pub note: Note<W>,
    pub ties: Vec<(PersonId, Tie)>,
    pub gravity: Gravity,
    pub salience: Salience,
    pub about: Option<PersonId>,
    pub turn: u32,
    /// The first few, if it happened more than once.
    pub deeds: Vec<DeedId>,
    /// How often it was put to a model with nothing usable in return.
    pub tries: u32,
}

/// A percept that can wait for the next decision.
#[derive(Clone, Debug)]
pub(crate) struct Noticed<W> {
    pub note: Note<W>,
    pub topic: Option<Topic>,
}

#[derive(Clone, Debug)]
pub(crate) struct Inbox<W> {
    pub pressing: Vec<Pressing<W>>,
    pub noticed: Vec<Noticed<W>>,
    /// How the last plan or line turned out. Kept apart so that passers-by cannot crowd it out.
    pub outcomes: Vec<Fact<W>>,
}

impl<W> Default for Inbox<W> {
    fn default() -> Self {
        Self { pressing: vec![], noticed: vec![], outcomes: vec![] }
    }
}

impl<W: Worded> Inbox<W> {
    /// When too many are pressing, the least of them is only noticed.
    pub fn press(&mut self, new: Pressing<W>) {
        match self.pressing.iter_mut().find(|old| old.note.fact == new.note.fact) {
            Some(old) => {
                old.note.merge(&new.note);
                old.salience = old.salience.max(new.salience);
                old.deeds.extend(new.deeds);
                old.deeds.truncate(MERGED_DEEDS);
            }
            None => self.pressing.push(new),
        }
        if self.pressing.len() > PRESSING_LIMIT {
            let worth = |it: &Pressing<W>| (it.salience.is_urgent(), it.gravity);
            let all = 0..self.pressing.len();
            let fights = all.clone().filter(|&at| self.pressing[at].gravity == Gravity::Fight);
            let least = if fights.clone().count() > FIGHTS_KEPT {
                fights.min_by_key(|&at| (self.pressing[at].salience, self.pressing[at].note.last))
            } else {
                all.min_by_key(|&at| worth(&self.pressing[at]))
            };
            let demoted = self.pressing.remove(least.unwrap_or(0));
            self.notice(demoted.note, None);
        }
    }

    pub fn notice(&mut self, mut note: Note<W>, topic: Option<Topic>) {
        if topic.is_some() {
            self.noticed.retain(|old| old.topic != topic || old.note.fact == note.fact);
        }
        if let Some(at) = self.noticed.iter().position(|old| old.note.fact == note.fact) {
            note.merge(&self.noticed.remove(at).note);
        }
        self.noticed.push(Noticed { note, topic });
        if self.noticed.len() > NOTICED_LIMIT {
            let oldest = self.noticed.iter().position(|it| !it.note.fact.is_to_me());
            self.noticed.remove(oldest.unwrap_or(0));
        }
    }

    /// Ordinary percepts from before a time no longer call for a decision, unless they are of harm.
    /// Comings and goings from then are no longer news.
    pub fn let_pass(&mut self, before: Tick) {
        self.noticed.retain(|it| it.topic.is_none() || it.note.last >= before);
        let is_stale = |it: &mut Pressing<W>| {
            it.note.last < before
                && it.salience == Salience::Ordinary
                && it.gravity < Gravity::Harmed
        };
        for stale in self.pressing.extract_if(.., is_stale).collect::<Vec<_>>() {
            self.notice(stale.note, None);
        }
    }

    pub fn learn_outcome(&mut self, outcome: Fact<W>) {
        self.outcomes.retain(|old| *old != outcome);
        self.outcomes.push(outcome);
        if self.outcomes.len() > OUTCOMES_LIMIT {
            self.outcomes.remove(0);
        }
    }

    /// Adds what came in after all that this one holds.
    pub fn append(&mut self, newer: Self) {
        for pressing in newer.pressing {
            self.press(pressing);
        }
        for noticed in newer.noticed {
            self.notice(noticed.note, noticed.topic);
        }
        for outcome in newer.outcomes {
            self.learn_outcome(outcome);
        }
    }

    pub fn salience(&self) -> Salience {
        self.pressing.iter().map(|it| it.salience).max().unwrap_or_default()
    }

    /// None if nothing is pressing.
    pub fn gravity(&self) -> Option<Gravity> {
        self.pressing.iter().map(|it| it.gravity).max()
    }

    pub fn is_urgent(&self) -> bool {
        self.pressing.iter().any(|it| it.salience.is_urgent())
    }

    pub fn is_pressing(&self, fact: &Fact<W>) -> bool {
        self.pressing.iter().any(|it| it.note.fact == *fact)
    }

    /// Whether a deed waits for a decision.
    pub fn holds(&self, deed: DeedId) -> bool {
        self.pressing.iter().any(|it| it.deeds.contains(&deed))
    }

    /// The lines that wait for a decision.
    pub fn speeches(&self) -> impl Iterator<Item = (&Speech, Gravity)> {
        self.pressing.iter().filter_map(|it| match &it.note.fact {
            Fact::Speech(speech) => Some((speech, it.gravity)),
            _ => None,
        })
    }

    /// Those that are pressing, and then those that were noticed.
    pub fn notes(&self) -> impl Iterator<Item = &Note<W>> {
        let pressing = self.pressing.iter().map(|it| &it.note);
        pressing.chain(self.noticed.iter().map(|it| &it.note))
    }

    /// Whether a fact from some time is among what the character is about to be told.
    pub fn is_news(&self, fact: &Fact<W>, at: Tick) -> bool {
        self.notes().any(|new| new.fact == *fact && new.first <= at) || self.outcomes.contains(fact)
    }

    /// Whom the pressing percepts are about, the most pressing first.
    pub fn about(&self) -> Vec<PersonId> {
        let mut pressing: Vec<_> = self.pressing.iter().collect();
        sort_by_key(&mut pressing, |it| (it.salience.is_urgent(), it.gravity, it.note.last));
        pressing.iter().rev().filter_map(|it| it.about).collect()
    }
}
