//! What one person thinks of others. It changes what a prompt says, and nothing else.

use std::collections::BTreeMap;

use crate::fact::{Fact, Tie};
use crate::ids::PersonId;
use crate::numbers::{FRIEND_OPINION, LIKED_OPINION, OPINION_LIMIT, Tick};

/// What one person thinks of another.
#[derive(Clone, Debug)]
pub struct Opinion<W> {
    pub(crate) value: i32,
    pub(crate) baseline: i32,
    pub(crate) reason: Option<String>,
    /// It outlasts the log, so that nobody greets an attacker as if nothing had happened.
    pub(crate) grievance: Option<(Fact<W>, Tick)>,
}

impl<W> Opinion<W> {
    /// One that starts at a value, and fades back to it. `reason` says why, in a sentence.
    pub fn new(baseline: i32, reason: Option<String>) -> Self {
        Self { value: baseline, baseline, reason, grievance: None }
    }

    /// From minus [`OPINION_LIMIT`] to [`OPINION_LIMIT`].
    pub fn value(&self) -> i32 {
        self.value
    }

    /// What it fades back to.
    pub fn baseline(&self) -> i32 {
        self.baseline
    }

    /// Why it began as it did.
    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }

    /// The last violence seen of them.
    pub fn grievance(&self) -> Option<&Fact<W>> {
        self.grievance.as_ref().map(|(fact, _)| fact)
    }

    /// None unless it is strong.
    pub fn tie(&self) -> Option<Tie> {
        match self.value {
            FRIEND_OPINION.. => Some(Tie::Friend),
            value if value <= -FRIEND_OPINION => Some(Tie::Enemy),
            _ => None,
        }
    }

    /// Moves it as far as its limits allow, and gives how far that was.
    pub fn shift(&mut self, change: i32) -> i32 {
        let before = self.value;
        self.value = before.saturating_add(change).clamp(-OPINION_LIMIT, OPINION_LIMIT);
        self.value - before
    }

    /// Moves it one point back toward its baseline.
    pub fn fade(&mut self) {
        self.value += (self.baseline - self.value).signum();
    }

    /// Makes a fact the grievance, in place of any earlier one.
    pub fn hold_against(&mut self, fact: Fact<W>, now: Tick) {
        self.grievance = Some((fact, now));
    }

    /// Whether one that was read from a save could have come about.
    pub fn is_possible(&self, now: Tick) -> bool {
        let range = -OPINION_LIMIT..=OPINION_LIMIT;
        range.contains(&self.value)
            && range.contains(&self.baseline)
            && self.grievance.as_ref().is_none_or(|&(_, at)| at <= now)
    }

    /// None for no feeling worth a word.
    pub(crate) fn word(&self) -> Option<&'static str> {
        match self.value {
            FRIEND_OPINION.. => Some("a friend"),
            LIKED_OPINION.. => Some("liked"),
            value if value > -LIKED_OPINION => None,
            value if value > -FRIEND_OPINION => Some("disliked"),
            _ => Some("hated"),
        }
    }
}

/// One person's opinions, by whom they are of. Players have them too, so they are no part of a mind.
pub type Feelings<W> = BTreeMap<PersonId, Opinion<W>>;
