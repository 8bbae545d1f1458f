//! What a player's client and a [`Host`](crate::Host) say to each other.
//!
//! A client starts with [`ClientMessage::Join`]. Nothing that the host sends about a person says
//! whether they are a player or a character.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::look::Look;
use crate::{Heading, Map, PersonId, Tick, Tile, Unusable, Voice};

/// The version that a greeting must carry.
pub const VERSION: u32 = 1;

/// Names one question to a model, and so the decision that answers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DecisionId(pub(crate) u32);

/// From a client to the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ClientMessage {
    /// The greeting.
    Join(Join),
    /// Keep walking this way; none to stop.
    Steer { heading: Option<Heading> },
    /// Walk to a tile, or as near as can be.
    WalkTo { tile: Tile },
    /// Walk up to someone.
    Approach { who: PersonId },
    /// Keep near someone.
    Follow { who: PersonId },
    /// Close in on someone and attack once.
    Strike { who: PersonId },
    /// Speak.
    Say { text: String, to: Option<PersonId>, voice: Voice },
    /// Whether the player is writing a line.
    Typing { on: bool },
    /// One of the game's own actions.
    Perform { action: String, fields: BTreeMap<String, String>, aim: Option<Aim> },
    /// Whether the player is looking. One who is not is inactive at once.
    Present { here: bool },
    /// Asks for [`HostMessage::Relations`].
    Relations,
    /// Offers this player's model for characters' decisions, or withdraws it.
    Lend { mind: Option<Capacity> },
    /// The model's text for an [`HostMessage::Ask`]; none if the call failed.
    Reply { id: DecisionId, text: Option<String> },
}

/// From the host to one client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum HostMessage {
    /// The answer to a good greeting.
    #[non_exhaustive]
    Welcome { version: u32, you: PersonId, map: Map },
    /// Sent once for each person, before anything else names them.
    Meet(Acquaintance),
    /// What the player sees now.
    View(View),
    /// Something that the player saw, heard or did.
    Event(Event),
    /// What the people whom the player has met think of each other.
    #[non_exhaustive]
    Relations { rows: Vec<RelationsRow> },
    /// No player is active, so the world stands still until one acts.
    Stopped,
    /// A message was not carried out.
    #[non_exhaustive]
    Refused { why: Refusal },
    /// Put this to your model and send [`ClientMessage::Reply`].
    #[non_exhaustive]
    Ask { id: DecisionId, prompt: Prompt },
    /// The reply is no longer wanted: abort the call.
    #[non_exhaustive]
    Abandon { id: DecisionId, timed_out: bool },
    /// Whether the reply held a decision, and if not, why.
    #[non_exhaustive]
    Verdict { id: DecisionId, unusable: Option<Unusable> },
}

/// Who a player wants to be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Join {
    /// The client's [`VERSION`].
    pub version: u32,
    /// What others will call them.
    pub name: String,
    /// How they look.
    #[serde(default)]
    pub look: Look,
    /// One of the definition's roles; none for the first.
    #[serde(default)]
    pub role: Option<String>,
    /// Choices that the game's own rules ask for.
    #[serde(default)]
    pub traits: BTreeMap<String, String>,
}

impl Join {
    /// A greeting with a name and every default.
    pub fn new(name: impl Into<String>) -> Self {
        let (look, traits) = Default::default();
        Self { version: VERSION, name: name.into(), look, role: None, traits }
    }
}

/// What a game's own action is pointed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Aim {
    Person(PersonId),
    Tile(Tile),
}

/// What a lent model can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Capacity {
    /// Calls at one time; the host sends at most 32.
    pub at_once: u32,
    /// How long a call may take; the host waits at most 180 s.
    pub timeout_s: u32,
}

impl Capacity {
    /// A hosted model.
    pub const HOSTED: Self = Self { at_once: 16, timeout_s: 12 };
    /// A model on a home computer, which works through one prompt at a time.
    pub const SLOW: Self = Self { at_once: 1, timeout_s: 90 };
}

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
}

/// What does not change about a person.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Acquaintance {
    pub id: PersonId,
    pub name: String,
    pub role: String,
    pub look: Look,
    pub traits: BTreeMap<String, String>,
}

/// What one player sees at one tick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// The time; see [`Clock`](crate::Clock).
    pub tick: Tick,
    /// Everyone in sight, the player included, by id.
    pub people: Vec<Seen>,
    /// Where the player is walking to.
    pub goal: Option<Tile>,
    /// Whatever the game's own rules show.
    pub game: Value,
}

/// One person in a view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Seen {
    pub id: PersonId,
    /// The tile that the rules count them on.
    pub tile: Tile,
    /// Where they are in mid-step, in hundredths of a tile.
    pub at: [i32; 2],
    pub facing: Heading,
    pub pose: Pose,
    pub health: u32,
    /// A line is on its way.
    pub typing: bool,
    /// What they are seen to be busy with.
    pub doing: String,
}

/// What a body is seen to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Pose {
    Standing,
    Walking,
    Running,
    Working,
    Asleep,
    Dead,
}

/// A deed as one player witnessed it. It has no sentence, so a client can word it in any language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// When.
    pub tick: Tick,
    /// `speech`, `blow`, `death`, `revival`, or a kind of the game's own.
    pub kind: String,
    /// Who did it; none if the player could not tell.
    pub actor: Option<PersonId>,
    /// To whom, if the player could tell.
    pub target: Option<PersonId>,
    /// Where; none if it was only heard.
    pub at: Option<Tile>,
    /// For speech, how loudly.
    pub voice: Option<Voice>,
    /// For speech, the words that came through; none if it was seen but not heard.
    pub words: Option<String>,
    /// Health taken or given.
    pub amount: u32,
}

/// One person's opinions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RelationsRow {
    /// Whose.
    pub who: PersonId,
    /// Of each other person in the table.
    pub opinions: Vec<(PersonId, i32)>,
}

/// Why a client's message was not carried out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "cause", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("this world speaks protocol version {speaks}")]
    Version { speaks: u32 },
    #[error("join first")]
    NotJoined,
    #[error("already joined")]
    AlreadyJoined,
    #[error("the world is full")]
    WorldFull,
    #[error("that is not a usable name")]
    BadName,
    #[error("someone or somewhere already has that name")]
    NameTaken,
    #[error("this world has no such role")]
    UnknownRole,
    #[error("the line is empty")]
    EmptyLine,
    #[error("the line is too long")]
    LongLine,
    #[error("that came too soon after the last")]
    TooFast,
    #[error("the dead can do nothing")]
    Dead,
    #[error("that person is not in sight")]
    NotInSight,
    #[error("that person is dead")]
    TargetDead,
    #[error("there is no way there")]
    NoWay,
    #[error("this game has no such action")]
    UnknownAction,
    /// The game's own rules forbid it: `key` names the reason, `told` words it for a character.
    #[error("{told}")]
    Game { key: String, told: String },
}
