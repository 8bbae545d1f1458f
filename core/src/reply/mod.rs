//! Reading a model's text as a decision: generous about form, never guessing at an act.

mod directions;
mod drafts;
mod extract;
mod fields;
mod labels;
mod line;
mod marks;
mod names;
mod repair;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};

use crate::hooks::Rules;
use crate::{Definition, Voice};

pub(crate) use names::Names;

/// Far more than the output cap allows a model to write.
const REPLY_BYTES: usize = 32 << 10;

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
    pub(crate) const CORE: [Self; 12] = [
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

/// Why a reply holds no decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Unusable {
    #[error("the reply is blank")]
    Blank,
    #[error("the reply is longer than {} KiB", REPLY_BYTES >> 10)]
    TooLong,
    #[error("the model only thought, and never answered")]
    OnlyThinking,
    #[error("the reply holds no JSON object")]
    NoObject,
    #[error("the reply is cut off before its object ends")]
    CutOff,
    #[error("the reply's object is not readable JSON")]
    Malformed,
    #[error("the reply's object has none of a decision's fields")]
    NoFields,
}

/// Reads a reply outside any world, resolving names against a definition's whole cast and map.
pub fn read_reply(
    text: &str,
    definition: &Definition,
    rules: &dyn Rules,
) -> Result<Decision, Unusable> {
    let people = definition.personas.iter().map(|p| (p.name.as_str(), p.role.as_str())).collect();
    read(text, &Names { speaker: None, people, places: definition.map().places() }, rules)
}

pub(crate) fn read(text: &str, names: &Names, rules: &dyn Rules) -> Result<Decision, Unusable> {
    if text.len() > REPLY_BYTES {
        return Err(Unusable::TooLong);
    }
    let vocabulary = rules.vocabulary();
    let object = extract::answer(text, &|object| fields::is_decision(object, &vocabulary))?;
    let (written, mut decision) = fields::decision(&object, names, &vocabulary);
    rules.interpret(&written, &mut decision);
    Ok(decision)
}
