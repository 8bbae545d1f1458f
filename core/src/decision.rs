//! A decision, and the verbs that it can choose from.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use unscripted_mind::Verb;

use crate::Voice;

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
    /// One that a game's rules add.
    Game(String),
}

impl Action {
    /// Those of every game, in the order in which a schema offers them.
    pub(crate) const IN_SCHEMA: &[Self] = &[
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
    ];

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
            Self::Game(name) => name,
        }
    }

    pub(crate) fn named(name: String) -> Self {
        Self::IN_SCHEMA
            .iter()
            .find(|action| action.name() == name)
            .cloned()
            .unwrap_or(Self::Game(name))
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
    /// By name, each within the limit of one decision.
    pub opinion_changes: BTreeMap<String, i32>,
    /// The fields that a game's rules add.
    #[serde(flatten)]
    pub fields: BTreeMap<String, String>,
}
