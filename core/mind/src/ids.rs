//! The ids that tie people, deeds and decisions together. Whoever drives the minds gives them out.

use serde::{Deserialize, Serialize};

/// Names a person within one world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub u32);

/// Names one question to a model, and so the decision that answers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DecisionId(pub u32);

/// Names one deed, and so ties it to its cause and to the questions that it led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DeedId(pub u32);
