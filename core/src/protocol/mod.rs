//! What a player's client and a [`Host`](crate::Host) say to each other.
//!
//! A client starts with [`ClientMessage::Join`]. Nothing that the host sends about a person says
//! whether they are a player or a character, unless it is that the model is holding up their answer.

mod case;
mod refusal;
mod shared;
mod silence;
mod things;
mod trial;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use unscripted_endpoint::order::sort_by_key;
use unscripted_mind::inner::DeedId;

use crate::look::Look;
use crate::{Heading, Map, Pace, PersonId, Plight, Tick, Tile, Unusable, Voice};

pub use case::{Case, Ending};
pub use refusal::Refusal;
pub use shared::{Closed, Farewell, Guest, Guests, Minds, Notes, Shared, Standing};
pub use silence::Silence;
pub use things::{
    Handle, Handling, Holder, Hunger, Lock, Lot, Offer, Owner, Particulars, Price, SeenThing,
    Terms, ThingId, Things,
};
pub use trial::{
    Account, Accusation, Charge, Epilogue, Evidence, Exhibit, HourSpent, Inquiry, Observation,
    ObservationKind, Quote, Resident, Stage, Testimony, Vote,
};
pub use unscripted_endpoint::{Capacity, Prompt};
pub use unscripted_mind::inner::DecisionId;

/// The version that a greeting must carry.
pub const VERSION: u32 = 1;
/// What a welcome says of its host. A relay of revision 0 closes the connection on
/// [`ClientMessage::Writing`], [`ClientMessage::Yield`] and [`ClientMessage::HelpUp`].
pub const REVISION: u32 = 1;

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
    /// Close in on someone and attack once. It kills only someone who is already down.
    Strike { who: PersonId },
    /// Stand between someone and their attacker.
    Protect { who: PersonId },
    /// Name someone in sight as the answer to the world's mystery, aloud. A player does so once.
    /// In a world with a crime, it is only for a client that knows no trials.
    Accuse { who: PersonId },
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
    /// From a private world's maker: asks for [`HostMessage::Guests`].
    Guests,
    /// From a private world's maker: puts a player out, here or away, until they are readmitted.
    Remove { name: String },
    /// From a private world's maker: voids the invitation, and asks for a new one.
    NewInvite,
    /// From a private world's maker: ends the world, and removes it from the relay for good.
    DeleteWorld,
    /// From a private world's maker: lets a player who was removed come back.
    Readmit { name: String },
    /// From a private world's maker: asks for [`HostMessage::Notes`], from this byte on.
    Notes { from: u32 },
    /// Give in, so that whoever attacks only until then stops.
    Yield,
    /// Walk up to someone who is down, and help them up.
    HelpUp { who: PersonId },
    /// All that the model has written so far for an [`HostMessage::Ask`], which may be acted on at
    /// once. It is optional, and a [`Self::Reply`] must still follow.
    Writing { id: DecisionId, text: String },
    /// Do something with a thing, or search. It is for a host that has sent [`HostMessage::Things`].
    Handle(Handle),
    /// Accept or refuse an [`Offer`].
    Answer { offer: DeedId, accepts: bool },
    /// Repeat a line to someone, who knows that it was really said. This and all below it are for a
    /// host that has sent [`HostMessage::Inquiry`].
    Cite { quote: Quote, to: PersonId, voice: Voice },
    /// Stand still and let time pass, for a day at most. Whatever else the player does ends it.
    Wait { until: Tick },
    /// Walk to one's lodging, and let time pass until the morning.
    Sleep,
    /// Ask for the trial to be held now.
    CallTrial,
    /// At the hearing, make a case.
    Charge(Charge),
    /// At the hearing, have no more to say.
    CallVote,
}

/// From the host to one client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum HostMessage {
    /// The answer to a good greeting.
    #[non_exhaustive]
    Welcome {
        version: u32,
        you: PersonId,
        map: Map,
        pace: Pace,
        #[serde(default)]
        revision: u32,
    },
    /// Sent once for each person, before anything else names them.
    Meet(Acquaintance),
    /// What the player sees now.
    View(View),
    /// Something that the player saw, heard or did.
    Event(Event),
    /// What the people whom the player has met think of each other.
    #[non_exhaustive]
    Relations { rows: Vec<RelationsRow> },
    /// The world's mystery, if it has one: after the welcome, and after the player's accusation.
    Case(Case),
    /// No player is active, so the world stands still until one acts.
    Stopped,
    /// A message was not carried out.
    #[non_exhaustive]
    Refused { why: Refusal },
    /// Put this to your model and send [`ClientMessage::Reply`]. It is `for_others` if it is
    /// about another player, or nearer to one.
    #[non_exhaustive]
    Ask { id: DecisionId, prompt: Prompt, for_others: bool },
    /// The ceiling on calls holds back an answer to the player, for this long.
    #[non_exhaustive]
    AtCeiling { seconds: u32 },
    /// The reply is no longer wanted: abort the call.
    #[non_exhaustive]
    Abandon { id: DecisionId, timed_out: bool },
    /// Whether the reply held a decision, and if not, why.
    #[non_exhaustive]
    Verdict { id: DecisionId, unusable: Option<Unusable> },
    /// From a relay, after the welcome and whenever it changes.
    Shared(Shared),
    /// From a relay, to a private world's maker: its other players.
    Guests(Guests),
    /// From a relay, last on a connection.
    Closed(Closed),
    /// From a relay, to the maker of a world that was imported from a tab.
    Notes(Notes),
    /// The first words of a line that is still being written. A speech [`Event`] takes their place.
    #[non_exhaustive]
    Saying { who: PersonId, voice: Voice, words: String },
    /// Why someone whom the player spoke to has not answered.
    #[non_exhaustive]
    Unanswered { who: PersonId, why: Silence },
    /// In a world that has things, to a client that knows of them: after the first view, and
    /// whenever it changes.
    Things(Things),
    /// In a world that has a crime, to a client that knows of trials: after the first view, and
    /// whenever it changes.
    Inquiry(Box<Inquiry>),
    /// Once on each connection, after the first inquiry that is closed.
    Epilogue(Box<Epilogue>),
}

impl HostMessage {
    /// For whoever refuses on a host's behalf.
    pub fn refused(why: Refusal) -> Self {
        Self::Refused { why }
    }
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
    /// A lasting secret. Whoever first joins under a name with it keeps that name and its
    /// standing, and comes back as that person. A relay requires one of 16 to 128 bytes.
    #[serde(default)]
    pub token: Option<String>,
    /// For a relay's private world, its invitation; none to make the world, or to return to it.
    #[serde(default)]
    pub invite: Option<String>,
    /// The pace of the private world that this greeting makes, if it makes one.
    #[serde(default)]
    pub pace: Pace,
    /// What characters near this player should speak, by its English name: one word, such as
    /// `Ukrainian`. With none, they follow the language that they are spoken to in.
    #[serde(default)]
    pub language: Option<String>,
    /// The private world came from a link or a list, so the greeting must not make a new one.
    #[serde(default)]
    pub must_exist: bool,
    /// If this is the maker, send [`HostMessage::Guests`] now and whenever it changes.
    #[serde(default)]
    pub watches_guests: bool,
    /// The client knows of things. One that does not is told nothing of them.
    #[serde(default)]
    pub knows_things: bool,
    /// The same for a crime's trial. One that does not can [accuse](ClientMessage::Accuse) instead.
    #[serde(default)]
    pub knows_trials: bool,
    /// The same for the parts of maps and looks that the first release lacked. One that does not is
    /// sent the nearest that it had.
    #[serde(default)]
    pub knows_later_parts: bool,
    /// The [case](crate::Settings::case) of the private world that this greeting makes, if it makes one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub case: Option<u32>,
}

impl Join {
    /// A greeting with a name and every default.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            version: VERSION,
            name: name.into(),
            look: Look::default(),
            role: None,
            traits: BTreeMap::new(),
            token: None,
            invite: None,
            pace: Pace::Human,
            language: None,
            must_exist: false,
            watches_guests: false,
            knows_things: false,
            knows_trials: false,
            knows_later_parts: false,
            case: None,
        }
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
    /// Those left out of `people` because they are as in the last view: see [`Self::restore`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unchanged: Vec<PersonId>,
    /// Where the player is walking to.
    pub goal: Option<Tile>,
    /// Whatever the game's own rules show.
    pub game: Value,
    /// Only while the player lies dead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub death: Option<Death>,
}

/// What a dead player knows of their death.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Death {
    /// When they wake. None in a world whose dead do not.
    pub wakes_at: Option<Tick>,
    /// None if it was their own doing, or that of someone who had left.
    pub killer: Option<String>,
}

impl View {
    /// Leaves out whoever is as they were in the last view sent, to save bytes.
    pub fn abridged(&self, last: &Self) -> Self {
        let (same, people): (Vec<_>, _) =
            self.people.iter().cloned().partition(|seen| last.people.contains(seen));
        let unchanged = same.into_iter().map(|seen| seen.id).collect();
        Self {
            tick: self.tick,
            people,
            unchanged,
            goal: self.goal,
            game: self.game.clone(),
            death: self.death.clone(),
        }
    }

    /// Puts them back, from the last view received.
    pub fn restore(&mut self, last: &Self) {
        let unchanged = std::mem::take(&mut self.unchanged);
        self.people.extend(last.people.iter().filter(|seen| unchanged.contains(&seen.id)).cloned());
        sort_by_key(&mut self.people, |seen| seen.id);
    }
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
    /// They are thinking, or a line is on its way.
    pub typing: bool,
    /// What they are seen to be busy with.
    pub doing: String,
    /// Someone who is down has the pose of a sleeper, for clients that know no better.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plight: Option<Plight>,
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
    /// The deed that it is part of; none from a host of the first release.
    #[serde(default)]
    pub deed: Option<DeedId>,
    /// `speech`, `blow`, `down`, `yield`, `help-up`, `death`, `revival`, `charge`, `vote`, one that has
    /// `particulars`, or a kind of the game's own.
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
    /// For a deed with things. `docs/things.md` lists their kinds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub particulars: Option<Box<Particulars>>,
    /// For a charge or a vote, and for speech that quotes someone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub testimony: Option<Box<Testimony>>,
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
