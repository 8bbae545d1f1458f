//! A fact as it reaches one character, with how much it matters to them.

use serde::{Deserialize, Serialize};

use crate::fact::{Fact, Tie};
use crate::ids::{DeedId, PersonId};
use crate::numbers::Tick;

/// How much a percept matters to the character. A prompt tells the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Gravity {
    /// Someone walked up, or a plan came to an end.
    Passing,
    /// Something was meant for everyone to hear.
    Shout,
    /// Something was said or done to the character.
    Addressed,
    /// Others are fighting.
    Fight,
    /// The character was hurt.
    Harmed,
}

/// How soon a percept calls for a decision. It tells who is a player, so no prompt may show it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Salience {
    /// It can wait until things settle.
    #[default]
    Ordinary,
    /// A player spoke or turned to the character.
    Hailed,
    /// Someone else's fight began, or ended in a killing.
    Witnessed,
    /// The character took a further blow.
    StruckAgain,
    /// The character took a first blow.
    Struck,
}

impl Salience {
    /// Whether someone is waiting to see what the character does.
    pub fn is_urgent(self) -> bool {
        matches!(self, Self::Hailed | Self::Struck)
    }
}

/// How much a fact is worth keeping in long memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Weight {
    /// Said or done to the character.
    Told = 0,
    /// Violence that it saw.
    Seen = 6,
    /// Its own note.
    Noted = 10,
    /// Violence that it suffered.
    Suffered = 12,
}

/// What a glimpse keeps track of. A later glimpse on the same topic takes its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    /// Someone's coming, going and activity.
    Body(PersonId),
    /// Someone's talk, seen and not heard.
    UnheardTalk(PersonId),
}

/// What a mind is to do with a percept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    /// It calls for a decision, and goes in the log.
    Pressing(Gravity),
    /// It is told with the next question, whenever that comes, and goes in the log.
    Noticed,
    /// It is told with the next question, and then forgotten.
    Glimpsed(Option<Topic>),
    /// The character did it, so it only goes in the log.
    Own,
}

/// What reached one character.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Percept<W> {
    /// As much as the character could tell.
    pub fact: Fact<W>,
    /// What the mind is to do with it.
    pub attention: Attention,
    /// Who did it, if the character could tell.
    pub about: Option<PersonId>,
    /// The deed that it is part of, if any.
    pub deed: Option<DeedId>,
    /// With a weight, it is also kept in long memory.
    pub weight: Option<Weight>,
    /// How soon a pressing percept calls for its decision.
    pub salience: Salience,
    /// The character's ties to those in it, as they stood just before.
    pub ties: Vec<(PersonId, Tie)>,
    /// How many decisions in a row led to it, with nothing from a player in between.
    pub turn: u32,
    /// For a fight, how long to let other witnesses go first.
    pub patience_ticks: Tick,
}

impl<W> Percept<W> {
    /// An ordinary percept, about nobody and part of no deed.
    pub fn new(fact: Fact<W>, attention: Attention) -> Self {
        Self {
            fact,
            attention,
            about: None,
            deed: None,
            weight: None,
            salience: Salience::Ordinary,
            ties: vec![],
            turn: 0,
            patience_ticks: 0,
        }
    }

    /// The same, about someone.
    pub fn about(self, who: PersonId) -> Self {
        Self { about: Some(who), ..self }
    }
}
