//! A character's line, from its decision until it is spoken, or is not.

use std::collections::VecDeque;

use crate::fact::{Loudness, Unsaid};
use crate::ids::{DecisionId, PersonId};
use crate::log::keep_last;
use crate::numbers::{Tick, seconds};
use crate::percept::Gravity;
use crate::tempo::Tempo;
use crate::text::{much_the_same_as, terms};

/// How many of its own lines a character may not repeat.
const OWN_LINES: usize = 15;
/// How many lines just heard a character may not echo.
const HEARD_LINES: usize = 4;
/// Saying back a few words, such as a greeting, is no echo.
const ECHO_TERMS: usize = 5;
/// "Yes" or "I do not", to someone who has just spoken, is no repeat.
const SHORT_ANSWER_TERMS: usize = 3;
/// A line that has waited this long for its turn has missed its moment.
const STALE_TICKS: Tick = seconds(12);

/// Something to be said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// What is said.
    pub words: String,
    /// To whom; none for everyone.
    pub to: Option<PersonId>,
    /// How loudly.
    pub loudness: Loudness,
}

/// What has become of the line that a mind has on its way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// It is still being typed, or someone else has the floor.
    Waiting,
    /// There is no line, or its moment has passed.
    Nothing,
    /// Speak it now.
    Speak {
        /// What to say.
        line: Line,
        /// The decision that chose it.
        decision: DecisionId,
        /// For the percepts of those who hear it: see [`Percept::turn`](crate::Percept::turn).
        turn: u32,
    },
}

/// A line that is being typed, or waiting for its turn.
#[derive(Clone, Debug)]
pub(crate) struct Coming {
    pub line: Line,
    pub decision: DecisionId,
    pub typed_at: Tick,
    /// It answers a player or a blow, and waits for nobody.
    pub is_urgent: bool,
    /// The gravest that the character knew of when it chose these words.
    pub knew: Option<Gravity>,
}

impl Coming {
    pub fn is_stale(&self, now: Tick) -> bool {
        now >= self.typed_at + STALE_TICKS
    }
}

#[derive(Debug, Default)]
pub(crate) struct Talk {
    pub coming: Option<Coming>,
    pub said: VecDeque<String>,
    pub heard: VecDeque<String>,
    /// Until then, someone else has the floor.
    pub listening_until: Tick,
    /// Whom it has spoken to, and how often, since they last spoke to it.
    pub unanswered: Option<(PersonId, u32)>,
}

impl Talk {
    pub fn hear(&mut self, words: &str, tempo: &Tempo, now: Tick) {
        self.listening_until = self.listening_until.max(now + tempo.reading.of(words));
        keep_last(&mut self.heard, words.to_owned(), HEARD_LINES);
    }

    pub fn answered_by(&mut self, other: PersonId) {
        self.unanswered.take_if(|(to, _)| *to == other);
    }

    /// Why these words are not to be said, if they are not.
    pub fn objection(&self, words: &str, is_answer: bool) -> Option<Unsaid> {
        let length = terms(words).len();
        let is_the_same = &much_the_same_as(words);
        if is_answer && length <= SHORT_ANSWER_TERMS {
            None
        } else if self.said.iter().any(is_the_same) {
            Some(Unsaid::Repeat(words.into()))
        } else if length >= ECHO_TERMS && self.heard.iter().any(is_the_same) {
            Some(Unsaid::Echo(words.into()))
        } else {
            None
        }
    }

    /// The line that is coming, once it is typed and has the floor. It counts as said from then.
    pub fn take_ready(&mut self, tempo: &Tempo, now: Tick) -> Option<Coming> {
        let has_floor = self.listening_until <= now;
        let coming = self.coming.take_if(|it| it.typed_at <= now && (it.is_urgent || has_floor))?;
        let Line { words, to, .. } = &coming.line;
        keep_last(&mut self.said, words.clone(), OWN_LINES);
        self.listening_until = now + tempo.reading.of(words);
        self.unanswered = to.map(|to| match self.unanswered {
            Some((earlier, times)) if earlier == to => (to, times + 1),
            _ => (to, 1),
        });
        Some(coming)
    }
}
