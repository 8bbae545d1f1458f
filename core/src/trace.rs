//! The audit trail that ties each act to the decision behind it.
//!
//! It holds private thoughts, so it is for whoever runs the host and is in no player's view.

use serde::{Deserialize, Serialize};

use unscripted_mind::inner::DecisionId;
pub use unscripted_mind::inner::{DeedId, InMind};

use crate::protocol::{Event, Lot};
use crate::{Decision, PersonId, Tick, Tile, Unusable};

/// What an act or a deed started from. No plan or line exists without one.
///
/// As JSON it is a decision's id, `null` for a player's input, or `"none"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cause(Origin);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Origin {
    #[default]
    None,
    #[serde(untagged)]
    Player(()),
    #[serde(untagged)]
    Decision(DecisionId),
}

impl Cause {
    /// Nobody chose it, as with waking from death, or a game's rules did not say. It is the default.
    pub const NONE: Self = Self(Origin::None);
    /// A player's input.
    pub const PLAYER: Self = Self(Origin::Player(()));

    pub(crate) fn decided(id: DecisionId) -> Self {
        Self(Origin::Decision(id))
    }

    /// The model's decision, if it was one.
    pub fn decision(self) -> Option<DecisionId> {
        match self.0 {
            Origin::Decision(id) => Some(id),
            Origin::None | Origin::Player(()) => None,
        }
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
    #[serde(flatten)]
    pub entry: Entry,
}

/// Something that a character knows or does, to be worded in any language. Each `kind` and `action`
/// has a message in the page.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Gist {
    /// With no tick, tile or amount.
    Deed(Event),
    /// With nobody, it is the character's own plan.
    #[non_exhaustive]
    Doing { who: Option<PersonId>, action: &'static str, target: Option<PersonId>, place: String },
    /// `what` is the name of a person, a place or a thing, or else somebody's own words.
    #[non_exhaustive]
    Note { kind: &'static str, about: Option<PersonId>, what: String },
}

/// What a [`Record`] says.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Entry {
    /// They did something that others could witness. Every event of it carries this id.
    #[non_exhaustive]
    Deed {
        id: DeedId,
        cause: Cause,
        kind: String,
        target: Option<PersonId>,
        at: Tile,
        attack: bool,
        harm: u32,
        /// What was handled, made or destroyed.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        things: Vec<Lot>,
        /// What was handed over in return, or used up in making.
        #[serde(skip_serializing_if = "Option::is_none")]
        paid: Option<Lot>,
    },
    /// A newcomer arrived with these.
    #[non_exhaustive]
    Brought { things: Vec<Lot> },
    /// A player who is gone for good took these along.
    #[non_exhaustive]
    CarriedOff { things: Vec<Lot> },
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
        /// The same three lists, to be worded in another language.
        #[serde(skip)]
        gists: InMind<Gist>,
    },
    /// Their opinion of someone moved: by their own decision, or else over a deed, told in `over`.
    #[non_exhaustive]
    Opinion {
        of: PersonId,
        change: i32,
        decision: Option<DecisionId>,
        over: String,
        /// Of the deed.
        #[serde(skip)]
        gist: Option<Box<Gist>>,
    },
    /// `target` is the person whom the decision's own `target` names.
    #[non_exhaustive]
    Decided { id: DecisionId, decision: Decision, target: Option<PersonId> },
    /// As much of a decision as was acted on while its reply was still being written. It comes
    /// again when it has a line. If no `Decided` follows, the reply broke off, and this much stands.
    #[non_exhaustive]
    Begun { id: DecisionId, decision: Decision, target: Option<PersonId> },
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
    /// A step of the day was begun, for this place.
    SetOff(String),
    /// Anything else, by its verb: one of the game's own actions, `accuse`, `yield`, `help_up`, or
    /// one of those for things, where `attack` is the forcing of a lock.
    Game(String),
}
