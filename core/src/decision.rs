//! A decision, and the verbs that it can choose from.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use unscripted_mind::{Verb, WrittenStep};

use crate::{Force, Voice};

/// What a character's body is told to do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Action {
    #[default]
    Continue,
    Stay,
    Follow,
    Go,
    WalkAway,
    Attack,
    Flee,
    GoHome,
    Sleep,
    Work,
    Wander,
    Protect,
    Yield,
    HelpUp,
    /// One that a game's rules add.
    Game(String),
}

impl Action {
    /// Those of every game, in the order in which a schema offers them.
    const IN_SCHEMA: &[Self] = &[
        Self::Continue,
        Self::Stay,
        Self::Follow,
        Self::Go,
        Self::WalkAway,
        Self::Attack,
        Self::Protect,
        Self::Flee,
        Self::GoHome,
        Self::Sleep,
        Self::Work,
        Self::Wander,
        Self::Yield,
        Self::HelpUp,
    ];

    /// These came after the first release, so a game may have verbs of its own by their names.
    const GIVING_WAY: &[Self] = &[Self::Yield, Self::HelpUp];

    /// The same as a prompt lists them, each with its meaning if its name needs one.
    pub(crate) const IN_PROMPT: [(Self, &str); Self::IN_SCHEMA.len()] = [
        (Self::Continue, "keep your plan"),
        (Self::Stay, "stop"),
        (Self::Go, "to a place or person"),
        (Self::GoHome, ""),
        (Self::Wander, ""),
        (Self::Follow, ""),
        (Self::WalkAway, ""),
        (Self::Flee, ""),
        (Self::Attack, ""),
        (Self::Protect, "shield the target with your body"),
        (Self::Yield, "give in"),
        (Self::HelpUp, ""),
        (Self::Work, ""),
        (Self::Sleep, ""),
    ];

    /// As it is written in a reply.
    pub fn name(&self) -> &str {
        match self {
            Self::Continue => "continue",
            Self::Stay => "stay",
            Self::Follow => "follow",
            Self::Go => "go",
            Self::WalkAway => "walk_away",
            Self::Attack => "attack",
            Self::Flee => "flee",
            Self::GoHome => "go_home",
            Self::Sleep => "sleep",
            Self::Work => "work",
            Self::Wander => "wander",
            Self::Protect => "protect",
            Self::Yield => "yield",
            Self::HelpUp => "help_up",
            Self::Game(name) => name,
        }
    }

    /// The core's own in a game that adds some, in the order in which a schema offers them.
    pub(crate) fn beside(added: &[String]) -> impl Iterator<Item = Self> {
        let is_taken =
            |it: &Self| Self::GIVING_WAY.contains(it) && added.iter().any(|name| name == it.name());
        Self::IN_SCHEMA.iter().filter(move |action| !is_taken(action)).cloned()
    }

    pub(crate) fn named(name: String, added: &[String]) -> Self {
        let own = Self::beside(added).find(|action| action.name() == name);
        own.unwrap_or(Self::Game(name))
    }

    /// How a reply may name it.
    pub(crate) fn verb(&self) -> Verb {
        let mut verb = Verb::new(self.name());
        match self {
            Self::Go => {
                verb.also = vec!["go_to".into()];
                verb.prefers_places = true;
            }
            Self::Work => verb.also = vec!["go_to_work".into()],
            Self::Sleep => verb.also = vec!["go_to_sleep".into()],
            Self::Yield => verb.also = vec!["surrender".into()],
            _ => {}
        }
        verb
    }
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// One reply, read. A name is given as the world has it, or left as written if it is unknown.
/// A field that was missing or of no use is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Decision {
    /// Private.
    pub thought: String,
    /// What the body does.
    pub action: Action,
    /// For an attack, or any of a game's own actions that does harm.
    pub how_far: Force,
    /// A person or a place.
    pub target: String,
    /// The line.
    pub say: String,
    /// Its addressee.
    pub to: String,
    /// Its loudness.
    pub voice: Voice,
    /// What others see the character busy with.
    pub doing: String,
    /// A note for long memory.
    pub remember: String,
    /// A promise or a debt to keep open.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub promise: String,
    /// The numbers of promises to close.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub settled: Vec<u32>,
    /// Steps to add to the character's day, or to take out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub day: Vec<WrittenStep>,
    /// At night, what it wants to remember of the day.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lasting: Vec<String>,
    /// By name, each within the limit of one decision.
    pub opinion_changes: BTreeMap<String, i32>,
    /// The fields that a game's rules add.
    #[serde(flatten)]
    pub fields: BTreeMap<String, String>,
}
