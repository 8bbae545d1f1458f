//! Looking into a character: why it did something, and what it holds.

use std::collections::BTreeMap;

use serde::Serialize;
use unscripted_endpoint::lender::Answer;
use unscripted_endpoint::order::Gather;

use super::Cast;
use super::error::Result;
use crate::clock::Clock;
use crate::fact::{Fact, Worded};
use crate::ids::DecisionId;
use crate::prompt::lines::when;

const WHYS_LIMIT: usize = 200;

/// A time in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Time {
    /// Counted from 1.
    pub day: u32,
    /// From 0 to 23.
    pub hour: u32,
    /// From 0 to 59.
    pub minute: u32,
}

impl Time {
    pub(super) fn of(clock: Clock) -> Self {
        let minutes = clock.minute_of_day();
        Self { day: clock.day(), hour: minutes / 60, minute: minutes % 60 }
    }
}

/// What led to a decision. It can give away the character's secrets.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Why {
    /// The character.
    pub who: String,
    /// When it was asked.
    pub time: Time,
    /// What called for the decision.
    pub perceived: Vec<String>,
    /// What it had only noticed.
    pub noticed: Vec<String>,
    /// What came back from long memory.
    pub recalled: Vec<String>,
    /// All that the model read.
    pub prompt: String,
    /// All that it wrote. This and the rest are empty until the reply is whole.
    pub reply: String,
    /// The character's private reason.
    pub thought: String,
    /// How long the call took.
    pub seconds: f64,
    /// What it counted against the cap, in US dollars.
    pub usd: f64,
}

impl Why {
    pub(super) fn new(who: &str, time: Time) -> Self {
        Self {
            who: who.into(),
            time,
            perceived: vec![],
            noticed: vec![],
            recalled: vec![],
            prompt: String::new(),
            reply: String::new(),
            thought: String::new(),
            seconds: 0.0,
            usd: 0.0,
        }
    }

    pub(super) fn take_answer(&mut self, answer: &Answer, thought: &str) {
        self.reply = answer.outcome.text.clone().unwrap_or_default();
        self.thought = thought.into();
        self.seconds = answer.seconds;
        self.usd = answer.spending.counted_usd();
    }
}

/// What a character holds. Each list is in order of time, and in the words of its prompts.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Dossier {
    /// By name, from -100 to 100. Anyone else is at 0.
    pub opinions: BTreeMap<String, i32>,
    /// The last 60 things that happened.
    pub recent: Vec<String>,
    /// Its long memory, of up to 64 things.
    pub memories: Vec<String>,
    /// Up to 12 promises and debts that it has not settled.
    pub promises: Vec<String>,
    /// Up to 8 steps that are still to come.
    pub day: Vec<String>,
}

impl Cast {
    /// What led to one of the last 200 decisions since the cast was made or loaded.
    pub fn why(&self, decision: u32) -> Option<&Why> {
        self.whys.get(&DecisionId(decision))
    }

    /// What a character feels, remembers, owes and plans.
    pub fn dossier(&self, who: &str) -> Result<Dossier> {
        let head = &self.members[&self.character(who)?].head;
        let dated = |at, words| format!("{} {words}", when(self.tempo.calendar, at, self.now));
        let told = |(at, fact): (_, &Fact<String>)| dated(at, fact.in_words(&[]));
        let opinions = head.feelings.iter();
        Ok(Dossier {
            opinions: opinions.map(|(&of, it)| (self.people.name(of).into(), it.value())).gather(),
            recent: head.mind.log().map(told).collect(),
            memories: head.mind.recollections().map(told).collect(),
            promises: head.mind.promises().map(told).collect(),
            day: head.mind.day().map(|(at, step)| dated(at, step)).collect(),
        })
    }

    pub(super) fn keep_why(&mut self, id: DecisionId, why: Why) {
        self.whys.insert(id, why);
        if self.whys.len() > WHYS_LIMIT
            && let Some(&oldest) = self.whys.first()
        {
            self.whys.remove(&oldest);
        }
    }
}
