//! What a player is told of a world's mystery.

use serde::{Deserialize, Serialize};

/// The question, and where to begin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Case {
    /// As the definition puts it.
    pub question: String,
    /// The name of someone who holds a clue.
    pub lead: String,
    /// Where they began.
    pub lead_at: String,
    /// Only for a player who has made their accusation.
    pub ending: Option<Ending>,
}

/// The truth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ending {
    /// Whom the player named.
    pub accused: String,
    /// Who did it.
    pub culprit: String,
    /// What the culprit knew, in the words of their prompt.
    pub secret: String,
    /// Each clue's holder, and what they knew.
    pub clues: Vec<(String, String)>,
}
