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

/// Names one deed, and so ties it to the questions that it led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DeedId(pub(crate) u32);

/// One line of the trail.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Record {
    /// When.
    pub tick: Tick,
    /// Whom it is about.
    pub who: PersonId,
    /// What.
    #[serde(flatten)]
    pub entry: Entry,
}

/// What a [`Record`] says.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Entry {
    /// They did something that others could witness.
    #[non_exhaustive]
    Deed { id: DeedId, kind: String, target: Option<PersonId>, attack: bool, harm: u32 },
    /// A deed calls for their decision, in these words.
    #[non_exhaustive]
    Perceived { deed: DeedId, text: String },
    /// A model was asked, about these events. With no payer, it was the house's.
    #[non_exhaustive]
    Asked {
        id: DecisionId,
        payer: Option<PersonId>,
        deeds: Vec<DeedId>,
        perceived: Vec<String>,
        noticed: Vec<String>,
        recalled: Vec<String>,
    },
    /// Their opinion of someone moved: by their own decision, or else over a deed, told in `over`.
    #[non_exhaustive]
    Opinion { of: PersonId, change: i32, decision: Option<DecisionId>, over: String },
    /// `target` is the person whom the decision's own `target` names.
    #[non_exhaustive]
    Decided { id: DecisionId, decision: Decision, target: Option<PersonId> },
    /// The payer's call gave no text.
    #[non_exhaustive]
    Failed { id: DecisionId },
    /// The answer was overdue, or no longer wanted.
    #[non_exhaustive]
    Abandoned { id: DecisionId, timed_out: bool },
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
    Protect,
    /// One of the game's own actions.
    Game(String),
}
