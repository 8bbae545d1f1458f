//! A character's side of a decision: what it has taken in, and when it is asked.

mod check;
mod choices;
mod decide;
mod dossier;
mod gate;
mod inbox;
mod moment;
mod prompt;
mod recall;
mod speech;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::numbers::{FIGHT_LULL_TICKS, MEMORY_LINES, WALK_UP_AGAIN_TICKS};
use crate::protocol::DecisionId;
use crate::{PersonId, Tick};

pub use dossier::Dossier;
pub(crate) use gate::Due;
pub(crate) use inbox::{Gravity, Perception, Salience, Watched};
use inbox::{Inbox, Note};
pub(crate) use prompt::ask_for_language;
use recall::LongMemory;
pub(crate) use recall::{Recollection, Weight};
use speech::Talk;

/// The one question that a character has out.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Question {
    id: DecisionId,
    inbox: Inbox,
    /// Whom the character could name when asked.
    present: Vec<PersonId>,
    /// It took another's place, so nothing takes its own: some decision must get through.
    supersedes: bool,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Mind {
    /// Its position in the definition's cast.
    pub persona: usize,
    worry: Option<String>,
    inbox: Inbox,
    memory: VecDeque<Note>,
    pub long_memory: LongMemory,
    pub talk: Talk,
    question: Option<Question>,
    last_asked: Option<Tick>,
    /// Whom the last decision was about.
    concern: Option<PersonId>,
    /// The last decision's place in a run of them, with nothing from a player in between.
    turn: u32,
    /// Extra patience, while other witnesses of a fight go first.
    turn_ticks: Tick,
    pub idle_at: Tick,
    /// Who was in sight at the last look, and busy with what.
    pub watching: Vec<(PersonId, Option<String>)>,
    /// Who has lately walked up or spoken to the character.
    walked_up: Vec<(PersonId, Tick)>,
}

fn keep_last<T>(items: &mut VecDeque<T>, item: T, limit: usize) {
    items.push_back(item);
    if items.len() > limit {
        items.pop_front();
    }
}

impl Mind {
    pub fn new(persona: usize, worry: Option<String>, idle_at: Tick) -> Self {
        Self { persona, worry, idle_at, ..Self::default() }
    }

    pub fn perceive(&mut self, perception: Perception) {
        if matches!(perception.gravity, Gravity::Addressed | Gravity::Harmed) {
            self.turn_ticks = 0;
        }
        self.remember(&perception.note.text, perception.note.last);
        self.inbox.perceive(perception);
    }

    pub fn is_pending(&self, text: &str) -> bool {
        self.inbox.perceived.iter().any(|event| event.note.text == text)
    }

    pub fn notice(&mut self, text: String, watched: Option<Watched>, now: Tick) {
        self.inbox.notice(Note { watched, ..Note::new(text, now) });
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

    /// How a decision turned out. It calls for another, unless there have been `turns` in a row.
    pub fn learn_outcome(&mut self, outcome: String, turns: u32, now: Tick) {
        if self.turn.max(1) <= turns {
            let event = Perception::new(outcome, Gravity::Passing, now).about(self.concern);
            self.perceive(Perception { turn: self.turn, ..event });
        } else {
            self.remember(&outcome, now);
            self.inbox.learn_outcome(outcome);
        }
    }

    /// Notes that someone has come up to the character, and gives whether that is news.
    pub fn is_newly_met(&mut self, other: PersonId, now: Tick) -> bool {
        self.walked_up.retain(|&(_, at)| now - at < WALK_UP_AGAIN_TICKS);
        let is_new = self.walked_up.iter().all(|&(earlier, _)| earlier != other);
        self.walked_up.extend(is_new.then_some((other, now)));
        is_new
    }

    /// Only the first sight of a fight sets a witness's turn; further blows do not push it back.
    pub fn wait_turn(&mut self, ticks: Tick) {
        if self.inbox.gravity() < Some(Gravity::Addressed) {
            self.turn_ticks = ticks;
        }
    }

    /// At death. A reply still on its way will find its question gone.
    pub fn fall_silent(&mut self) {
        (self.inbox, self.question, self.talk.line, self.turn_ticks) = Default::default();
    }

    pub fn has_line(&self) -> bool {
        self.talk.line.is_some()
    }

    pub fn question(&self) -> Option<DecisionId> {
        self.question.as_ref().map(|question| question.id)
    }
}
