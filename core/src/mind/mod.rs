//! A character's side of a decision: what it has taken in, and when it is asked.

mod choices;
mod decide;
mod gate;
mod prompt;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::numbers::*;
use crate::protocol::DecisionId;
use crate::text::{much_the_same, words};
use crate::trace::{Cause, DeedId};
use crate::{PersonId, Tick, Voice};

pub(crate) use gate::Due;

/// How many lines just heard a character may not echo.
const HEARD_LINES: usize = 4;
/// Saying back a few words, such as a greeting, is no echo.
const ECHO_WORDS: usize = 5;
const MERGED_DEEDS: usize = 16;

/// How much an event matters. When there are too many, the least give way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Gravity {
    Passing,
    Shout,
    Fight,
    Addressed,
    Harmed,
}

/// A sentence about something that happened, once or several times over.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Note {
    text: String,
    first: Tick,
    last: Tick,
    times: u32,
}

impl Note {
    fn new(text: String, now: Tick) -> Self {
        Self { text, first: now, last: now, times: 1 }
    }

    fn merge(&mut self, other: &Self) {
        (self.first, self.last) = (self.first.min(other.first), self.last.max(other.last));
        self.times += other.times;
    }
}

/// An event that calls for a decision.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Perception {
    note: Note,
    gravity: Gravity,
    about: Option<PersonId>,
    /// The first few, if it happened more than once.
    deeds: Vec<DeedId>,
    /// How often it was put to a model with nothing usable in return.
    tries: u32,
}

impl Perception {
    pub fn new(text: String, gravity: Gravity, now: Tick) -> Self {
        Self { note: Note::new(text, now), gravity, about: None, deeds: vec![], tries: 0 }
    }

    pub fn of(self, deed: DeedId) -> Self {
        Self { deeds: vec![deed], ..self }
    }

    pub fn about(self, about: Option<PersonId>) -> Self {
        Self { about, ..self }
    }
}

/// What waits for the next decision.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Inbox {
    perceived: Vec<Perception>,
    noticed: Vec<Note>,
    /// How the last plan or line turned out. Kept apart so that passers-by cannot crowd it out.
    outcomes: Vec<String>,
}

/// The one question that a character has out.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Question {
    id: DecisionId,
    inbox: Inbox,
    /// Whom the character could name when asked.
    present: Vec<PersonId>,
}

/// A line being typed.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Line {
    text: String,
    to: Option<PersonId>,
    voice: Voice,
    due: Tick,
    cause: Cause,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Mind {
    persona: usize,
    worry: Option<String>,
    inbox: Inbox,
    memory: VecDeque<Note>,
    said: VecDeque<String>,
    heard: VecDeque<String>,
    question: Option<Question>,
    line: Option<Line>,
    last_asked: Option<Tick>,
    /// Extra patience, while other witnesses of a fight go first.
    turn_ticks: Tick,
    pub idle_at: Tick,
    /// Who was in sight at the last look, and busy with what.
    pub watching: Vec<(PersonId, Option<String>)>,
    pub walked_up: Vec<(PersonId, Tick)>,
}

fn keep_last<T>(items: &mut VecDeque<T>, item: T, limit: usize) {
    items.push_back(item);
    if items.len() > limit {
        items.pop_front();
    }
}

impl Inbox {
    fn perceive(&mut self, new: Perception) {
        match self.perceived.iter_mut().find(|old| old.note.text == new.note.text) {
            Some(old) => {
                old.note.merge(&new.note);
                old.deeds.extend(new.deeds);
                old.deeds.truncate(MERGED_DEEDS);
            }
            None => self.perceived.push(new),
        }
        if self.perceived.len() > PERCEIVED_LIMIT {
            let least = (0..self.perceived.len()).min_by_key(|&at| self.perceived[at].gravity);
            let demoted = self.perceived.remove(least.unwrap_or(0));
            self.notice(demoted.note);
        }
    }

    fn notice(&mut self, mut new: Note) {
        if let Some(at) = self.noticed.iter().position(|old| old.text == new.text) {
            new.merge(&self.noticed.remove(at));
        }
        self.noticed.push(new);
        if self.noticed.len() > NOTICED_LIMIT {
            self.noticed.remove(0);
        }
    }

    fn learn_outcome(&mut self, outcome: String) {
        const LIMIT: usize = 3;
        self.outcomes.push(outcome);
        if self.outcomes.len() > LIMIT {
            self.outcomes.remove(0);
        }
    }
}

impl Mind {
    pub fn new(persona: usize, worry: Option<String>, idle_at: Tick) -> Self {
        Self {
            persona,
            worry,
            inbox: Inbox::default(),
            memory: VecDeque::new(),
            said: VecDeque::new(),
            heard: VecDeque::new(),
            question: None,
            line: None,
            last_asked: None,
            turn_ticks: 0,
            idle_at,
            watching: vec![],
            walked_up: vec![],
        }
    }

    pub fn perceive(&mut self, perception: Perception) {
        if perception.gravity > Gravity::Fight {
            self.turn_ticks = 0;
        }
        self.remember(&perception.note.text, perception.note.last);
        self.inbox.perceive(perception);
    }

    pub fn is_pending(&self, text: &str) -> bool {
        self.inbox.perceived.iter().any(|event| event.note.text == text)
    }

    pub fn notice(&mut self, text: String, now: Tick) {
        self.inbox.notice(Note::new(text, now));
    }

    /// Blows traded back and forth are two lines of memory, not twenty.
    pub fn remember(&mut self, text: &str, now: Tick) {
        let new = Note::new(text.to_owned(), now);
        let mut latest = self.memory.iter_mut().rev().take(3);
        match latest.find(|old| old.text == text && now - old.last < FIGHT_LULL_TICKS) {
            Some(old) => old.merge(&new),
            None => keep_last(&mut self.memory, new, MEMORY_LINES),
        }
    }

    pub fn learn_outcome(&mut self, outcome: String, now: Tick) {
        self.remember(&outcome, now);
        self.inbox.learn_outcome(outcome);
    }

    pub fn hear(&mut self, line: String) {
        keep_last(&mut self.heard, line, HEARD_LINES);
    }

    /// Only the first sight of a fight sets a witness's turn; further blows do not push it back.
    pub fn wait_turn(&mut self, ticks: Tick) {
        if self.inbox.perceived.iter().all(|seen| seen.gravity < Gravity::Fight) {
            self.turn_ticks = ticks;
        }
    }

    /// At death. A reply still on its way will find its question gone.
    pub fn fall_silent(&mut self) {
        (self.inbox, self.question, self.line, self.turn_ticks) = Default::default();
    }

    pub fn question(&self) -> Option<DecisionId> {
        self.question.as_ref().map(|question| question.id)
    }

    fn would_repeat(&self, line: &str) -> bool {
        let echoes =
            words(line).len() >= ECHO_WORDS && self.heard.iter().any(|h| much_the_same(h, line));
        echoes || self.said.iter().any(|said| much_the_same(said, line))
    }
}
