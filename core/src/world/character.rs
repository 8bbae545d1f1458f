//! What a character has, and a player has not.

use unscripted_mind::inner::{Attention, DeedId, Gravity, Percept};

use crate::facts::{Activity, Fact, WorldFact};
use crate::numbers::WALK_UP_AGAIN_TICKS;
use crate::{Decision, PersonId, Tick};

pub(crate) type Mind = unscripted_mind::inner::Mind<WorldFact>;
pub(crate) type Opinion = unscripted_mind::inner::Opinion<WorldFact>;

#[derive(Debug)]
pub(crate) struct Character {
    pub mind: Mind,
    /// Its position in the definition's cast.
    pub persona: usize,
    pub worry: Option<String>,
    /// Who was in sight at the last look, and busy with what.
    pub watching: Vec<(PersonId, Option<Activity>)>,
    /// Who has lately walked up or spoken to it, and when.
    pub walked_up: Vec<(PersonId, Tick)>,
    /// It is not saved, since no reply outlives a save.
    pub begun: Option<Box<Begun>>,
}

/// The reply to the open question, which is being acted on while it is written.
#[derive(Debug)]
pub(crate) struct Begun {
    /// Its action has been tried. Its line is the words so far.
    pub decision: Decision,
    /// Whether the action could begin.
    pub has_acted: bool,
    /// Players have been shown the first words.
    pub is_shown: bool,
    /// The line is whole, and with the mind.
    pub is_said: bool,
}

impl Character {
    pub fn has_yet_to_answer(&self, line: DeedId) -> bool {
        let is_answering = self.mind.question().is_some_and(|question| question.is_about(line));
        let has_answered = is_answering && self.begun.as_ref().is_some_and(|begun| begun.is_said);
        self.mind.is_deciding_about(line) && !has_answered
    }

    /// Whether the first words of a line have been written, and the rest are to come.
    pub fn is_in_mid_line(&self) -> bool {
        self.begun.as_ref().is_some_and(|it| !it.is_said && !it.decision.say.is_empty())
    }

    /// Notes that someone has come up to it, and gives whether that is news.
    pub fn is_newly_met(&mut self, other: PersonId, now: Tick) -> bool {
        self.walked_up.retain(|&(_, at)| now - at < WALK_UP_AGAIN_TICKS);
        let is_new = self.walked_up.iter().all(|&(earlier, _)| earlier != other);
        if is_new {
            self.walked_up.push((other, now));
        }
        is_new
    }

    /// Tells it a fact that is part of no deed, and calls for a decision.
    pub fn press(&mut self, fact: WorldFact, gravity: Gravity, about: Option<PersonId>, now: Tick) {
        let mut percept = Percept::new(Fact::World(fact), Attention::Pressing(gravity));
        percept.about = about;
        self.mind.perceive(percept, now);
    }
}
