//! The audit trail that ties each act to the decision behind it.
//!
//! It holds private thoughts, so it is for whoever runs the host and is in no player's view.

use serde::{Deserialize, Serialize};

use crate::protocol::DecisionId;
use crate::{Decision, PersonId, Tick, Tile, Unusable};

/// What an act started from. No plan or line exists without one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cause(pub(crate) Option<DecisionId>);

impl Cause {
    pub(crate) const PLAYER: Self = Self(None);

    /// The model's decision; none for a player's input.
    pub fn decision(self) -> Option<DecisionId> {
        self.0
    }
}

/// One line of the trail.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Record {
    /// When.
    pub tick: Tick,
    /// Whom it is about.
    pub who: PersonId,
    /// What.
    pub entry: Entry,
}

/// What a [`Record`] says.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Entry {
    /// A model was asked, about these events. With no payer, it was the house's.
    #[non_exhaustive]
    Asked { id: DecisionId, payer: Option<PersonId>, perceived: Vec<String>, noticed: Vec<String> },
    #[non_exhaustive]
    Decided { id: DecisionId, decision: Decision },
    #[non_exhaustive]
    Unusable { id: DecisionId, why: Unusable },
    /// The decision's line repeated an earlier one and was not spoken.
    #[non_exhaustive]
    Repeat { id: DecisionId },
    #[non_exhaustive]
    Act { cause: Cause, act: Act },
}

/// Something a body did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Act {
    Step(Tile),
    Line(String),
    Attack(PersonId),
    Sleep,
    Work,
    /// One of the game's own actions.
    Game(String),
}
