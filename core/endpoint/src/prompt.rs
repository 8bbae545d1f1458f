//! A question for a model, and how many of them the model can take.

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// One question to a model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Prompt {
    /// What rarely changes: the rules, the lore, then the persona.
    pub system: String,
    /// The moment.
    pub user: String,
    /// A strict JSON schema of the decisions possible now.
    pub schema: Value,
    /// A wider schema that is the same for every question. A hosted server is sent this one,
    /// since it takes seconds to compile each schema that is new to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub steady_schema: Option<Value>,
}

impl Prompt {
    /// With one schema for every server.
    pub fn new(system: String, user: String, schema: Value) -> Self {
        Self { system, user, schema, steady_schema: None }
    }
}

/// What a lent model can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Capacity {
    /// Calls at one time; the host sends at most 32.
    pub at_once: u32,
    /// How long a call may take; the host waits at most 180 s.
    pub timeout_s: u32,
    /// Whether it also takes calls for other players.
    pub for_others: bool,
    /// The ceiling, from 1 to 60. The house's counts for each active player.
    #[serde(default = "usual_ceiling")]
    pub calls_per_minute: u32,
}

const fn usual_ceiling() -> u32 {
    15
}

impl Capacity {
    /// A hosted model.
    pub const HOSTED: Self =
        Self { at_once: 16, timeout_s: 12, for_others: true, calls_per_minute: usual_ceiling() };
    /// A model on a home computer, which works through one prompt at a time.
    pub const SLOW: Self = Self { at_once: 1, timeout_s: 180, ..Self::HOSTED };
    /// The highest ceiling that can be set.
    pub const MOST_CALLS_PER_MINUTE: u32 = 60;
}
