//! What a reply comes to: a decision, or the reason that there is none.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::hour::Hour;
use crate::fact::Loudness;

/// Far more than the output cap allows a model to write.
pub(super) const REPLY_BYTES: usize = 32 << 10;

/// One reply, read. A name is given as the world has it, or left as written if it is unknown.
/// A field that was missing or of no use is empty.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// Private.
    pub thought: String,
    /// The name of one of the vocabulary's verbs; none if the reply named no such verb.
    pub action: Option<String>,
    /// The action as the model wrote it, in lower case.
    pub written_action: String,
    /// A person or a place.
    pub target: String,
    /// The target as the model wrote it.
    pub written_target: String,
    /// The line.
    pub say: String,
    /// Its addressee.
    pub to: String,
    /// Its loudness.
    pub loudness: Loudness,
    /// What others see the character busy with.
    pub doing: String,
    /// A note for long memory.
    pub remember: String,
    /// A promise or a debt to keep open.
    pub promise: String,
    /// The numbers of promises to close.
    pub settled: Vec<u32>,
    /// Steps to add to its day, or to take out.
    pub day: Vec<WrittenStep>,
    /// At night, what it wants to remember of the day.
    pub lasting: Vec<String>,
    /// By name, each within the limit of one decision.
    pub opinion_changes: BTreeMap<String, i32>,
    /// The game's own fields.
    pub fields: BTreeMap<String, String>,
}

/// A step of a day, as a reply has it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WrittenStep {
    /// None if it could not be read.
    pub at: Option<Hour>,
    /// Empty to take out the step at that hour.
    pub place: String,
    /// What to do there.
    pub doing: String,
    /// Whom to wait for there.
    pub meet: String,
}

/// Why a reply holds no decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unusable {
    /// It has no text.
    #[error("the reply is blank")]
    Blank,
    /// It is far longer than any real one.
    #[error("the reply is longer than {} KiB", REPLY_BYTES >> 10)]
    TooLong,
    /// It is all thinking, or drafts.
    #[error("the model only thought, and never answered")]
    OnlyThinking,
    /// It is all prose.
    #[error("the reply holds no JSON object")]
    NoObject,
    /// Its object never closes.
    #[error("the reply is cut off before its object ends")]
    CutOff,
    /// Its object is past repair.
    #[error("the reply's object is not readable JSON")]
    Malformed,
    /// Its object is of something else.
    #[error("the reply's object has none of a decision's fields")]
    NoFields,
}
