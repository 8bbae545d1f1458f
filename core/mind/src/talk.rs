//! A character's lines, from their decisions until they are spoken.

use std::collections::VecDeque;

use crate::fact::{Loudness, Unsaid};
use crate::ids::{DecisionId, PersonId};
use crate::log::keep_last;
use crate::numbers::{Tick, seconds};
use crate::percept::Gravity;
use crate::tempo::Tempo;
use crate::text::{is_question, much_the_same_as, terms};

/// How many of its own lines a character may not repeat.
const OWN_LINES: usize = 15;
/// How many lines just heard a character may not echo.
const HEARD_LINES: usize = 4;
/// Saying back a few words, such as a greeting, is no echo.
const ECHO_TERMS: usize = 5;
/// "Yes" or "I do not", to someone who has just spoken, is no repeat.
const SHORT_ANSWER_TERMS: usize = 3;
/// A line that has waited this long, for its turn or its listener, waits no longer.
const PATIENCE_TICKS: Tick = seconds(12);
/// With this many lines on their way, a character is asked nothing more.
pub(crate) const COMING_LINES: usize = 3;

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

/// Where a line's listener is, as the game sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Near enough, or as near as they will get.
    Near,
    /// Too far off, and the speaker is walking up to them.
    Far,
    /// About to be out of reach, so the line cannot wait.
    Leaving,
}

/// What has become of the line that a mind has on its way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// It is still being typed, or it waits for its turn or its listener.
    Waiting,
    /// There is no line.
    Nothing,
    /// Speak it now.
    Speak {
        /// What to say.
        line: Line,
        /// The decision that chose it.
        decision: DecisionId,
        /// For the percepts of those who hear it: see [`Percept::turn`](crate::inner::Percept::turn).
        turn: u32,
    },
}

/// What a line is an answer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Prompting {
    Nothing,
    /// Something else that was said or done to the character.
    Remark,
    /// Another character's question.
    Question,
    /// A player's words.
    Hail,
}

/// A line that is being typed, or waiting for its turn.
#[derive(Clone, Debug)]
pub(crate) struct Coming {
    pub line: Line,
    pub decision: DecisionId,
    pub typed_at: Tick,
    /// It is shouted, or answers a player or a fight, and waits for nobody.
    pub is_urgent: bool,
    /// The gravest that the character knew of when it chose these words.
    pub knew: Option<Gravity>,
}

#[derive(Debug, Default)]
pub(crate) struct Talk {
    /// The next first.
    pub coming: VecDeque<Coming>,
    /// Each with whom it was for.
    pub said: VecDeque<(String, Option<PersonId>)>,
    pub heard: VecDeque<String>,
    /// Until then, someone else has the floor.
    pub listening_until: Tick,
    /// Whom it has spoken to, and how often, since they last spoke.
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

    /// Why a line is not to be said, if it is not. What is asked for may be said any number of
    /// times, and what one listener has heard is still news to another.
    pub fn objection(&self, line: &Line, prompting: Prompting) -> Option<Unsaid> {
        let words = &line.words;
        let own_terms = terms(words);
        let is_asked_for = match prompting {
            Prompting::Hail => true,
            // Or two characters could trade the same two questions for ever.
            Prompting::Question if !is_question(words) => true,
            Prompting::Question | Prompting::Remark => own_terms.len() <= SHORT_ANSWER_TERMS,
            Prompting::Nothing => false,
        };
        let is_the_same = much_the_same_as(words);
        let coming = self.coming.iter().map(|it| (&it.line.words, it.line.to));
        let mut earlier = self.said.iter().map(|(words, to)| (words, *to)).chain(coming);
        let is_news_to =
            |to: Option<PersonId>| to.zip(line.to).is_some_and(|(then, now)| then != now);
        let is_echoed = |heard: &String| {
            if is_asked_for { terms(heard) == own_terms } else { is_the_same(heard) }
        };
        if !is_asked_for && earlier.any(|(words, to)| !is_news_to(to) && is_the_same(words)) {
            Some(Unsaid::Repeat(words.clone()))
        } else if own_terms.len() >= ECHO_TERMS && self.heard.iter().any(is_echoed) {
            Some(Unsaid::Echo(words.clone()))
        } else {
            None
        }
    }

    /// An urgent line goes before any that are not.
    pub fn queue(&mut self, coming: Coming) {
        let position = self.coming.partition_point(|it| it.is_urgent || !coming.is_urgent);
        self.coming.insert(position, coming);
    }

    /// The next line, once its time has come. It counts as said from then.
    pub fn take_ready(&mut self, reach: Reach, tempo: &Tempo, now: Tick) -> Option<Coming> {
        let next = self.coming.front()?;
        let is_ready = match reach {
            _ if now >= next.typed_at + PATIENCE_TICKS => true,
            Reach::Near => next.typed_at <= now && (next.is_urgent || self.listening_until <= now),
            Reach::Far => false,
            Reach::Leaving => true,
        };
        if !is_ready {
            return None;
        }
        let coming = self.coming.pop_front()?;
        let Line { words, to, .. } = &coming.line;
        keep_last(&mut self.said, (words.clone(), *to), OWN_LINES);
        self.listening_until = now + tempo.reading.of(words);
        self.unanswered = to.map(|to| match self.unanswered {
            Some((earlier, times)) if earlier == to => (to, times + 1),
            _ => (to, 1),
        });
        Some(coming)
    }
}
