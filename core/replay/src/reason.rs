//! The decision behind an act, as "Why?" shows it.

use serde::{Deserialize, Serialize};
use unscripted_core::protocol::DecisionId;
use unscripted_core::{Action, Decision, Force, PersonId, Tick};

/// One decision, from the question to what was chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Reason {
    pub id: DecisionId,
    pub who: PersonId,
    /// When they were asked.
    pub tick: Tick,
    pub perceived: Vec<String>,
    pub noticed: Vec<String>,
    pub recalled: Vec<String>,
    pub thought: String,
    /// As [`chosen`] words it.
    pub action: String,
    pub say: String,
    pub model: String,
    /// Empty, as the reply is, unless the replay's maker included them.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub prompt: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reply: String,
}

/// A decision's action, with the game's own fields, the thing, the target and the force.
pub fn chosen(decision: &Decision) -> String {
    let mut parts = vec![decision.action.name()];
    parts.extend(decision.fields.values().map(String::as_str));
    parts.extend([&*decision.thing, &decision.target]);
    if decision.action == Action::Attack || decision.how_far != Force::default() {
        parts.push(decision.how_far.name());
    }
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}
