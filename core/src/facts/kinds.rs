//! The kinds of fact. Memories are saved as they are, so every name here is part of the save
//! format: add cases freely, but rename or remove one only with a migration.

use serde::{Deserialize, Serialize};
use unscripted_mind::inner::{Named, Party};

use crate::Plight;
use crate::protocol::{Hunger, Particulars, Refusal};

/// One thing that a character knows. Speech is the mind's own kind of fact, and the rest is ours.
pub(crate) type Fact = unscripted_mind::inner::Fact<WorldFact>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum WorldFact {
    /// A deed that was seen or felt. It has no target if it was done to nobody.
    Deed {
        kind: DeedKind,
        actor: Party,
        target: Option<Party>,
    },
    /// The same, for one with things. An offer that lapsed and a thing that was missed are no deeds,
    /// but are told in the same way.
    Handled {
        kind: ThingDeed,
        actor: Party,
        target: Option<Party>,
        particulars: Box<Particulars>,
    },
    /// A line that repeated the very words of the person with the name `whose`.
    Quoted {
        by: Party,
        to: Option<Party>,
        whose: String,
        words: String,
    },
    Trial(TrialCall),
    /// With the name of whoever was found guilty.
    Verdict {
        convicted: Option<String>,
    },
    /// A deed that was only heard.
    Noise(Noise),
    /// Talk that was seen, and not heard.
    UnheardTalk {
        speaker: Party,
        to: Option<Party>,
    },
    /// A shout of which no word came through.
    FarShout,
    CameIntoView(Named),
    LeftView(Named, Exit),
    TurnedTo(Named, Activity),
    WalkedUp(Named),
    /// They shield someone whom the character is attacking.
    InTheWay(Named),
    Woke(Waking),
    /// By itself, after lying beaten.
    GotUp,
    Grew(Hunger),
    Appointment {
        with: Named,
        place: String,
        ended: Meeting,
    },
    WasKilled(Killer),
    CameBackToLife(Killer),
    Outcome(Outcome),
    /// From a save of format 1, which kept only sentences. It is shown as it is.
    Sentence(String),
}

/// What was done. A new kind needs a name here, a sentence in `words.rs`, and a message in the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DeedKind {
    Speech,
    Blow,
    /// The actor killed the target.
    Killing,
    /// The actor died by their own doing.
    Death,
    Revival,
    /// The actor beat the target down.
    Felling,
    /// The actor went down by their own doing.
    Collapse,
    Yield,
    HelpUp,
    Protect,
    Accusation {
        question: String,
    },
    /// At a trial, against the person of this name, who need not be there.
    Charge {
        accused: String,
    },
    Vote {
        guilty: Option<String>,
    },
    WithThings(ThingDeed),
    /// A game's own, which brings its own wording.
    Game {
        name: String,
        wording: String,
    },
}

impl DeedKind {
    /// As events and the trail give it. The page's message for it is `event-` and this.
    pub fn name(&self) -> &str {
        match self {
            Self::Speech => "speech",
            Self::Blow => "blow",
            Self::Killing | Self::Death => "death",
            Self::Revival => "revival",
            Self::Felling | Self::Collapse => "down",
            Self::Yield => "yield",
            Self::HelpUp => "help-up",
            Self::Protect => "protect",
            Self::Accusation { .. } => "accusation",
            Self::Charge { .. } => "charge",
            Self::Vote { .. } => "vote",
            Self::WithThings(kind) => kind.name(),
            Self::Game { name, .. } => name,
        }
    }
}

/// What was done with things. `docs/things.md` says what each tells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ThingDeed {
    Take,
    Put,
    Hide,
    Pocket,
    Hold,
    Give,
    Show,
    /// A search begins.
    Search,
    /// A search ends, with or without anything.
    Found,
    Eat,
    Drink,
    Read,
    Lock,
    Unlock,
    Knock,
    /// Forcing begins.
    Force,
    /// The lock gives.
    Break,
    Make,
    Offer,
    AskSearch,
    /// The actor accepts a trade or a bribe.
    Trade,
    AllowSearch,
    Refuse,
    Lapse,
    Missing,
    Destroy,
}

impl ThingDeed {
    pub fn name(self) -> &'static str {
        match self {
            Self::Take => "take",
            Self::Put => "put",
            Self::Hide => "hide",
            Self::Pocket => "pocket",
            Self::Hold => "hold",
            Self::Give => "give",
            Self::Show => "show",
            Self::Search => "search",
            Self::Found => "found",
            Self::Eat => "eat",
            Self::Drink => "drink",
            Self::Read => "read",
            Self::Lock => "lock",
            Self::Unlock => "unlock",
            Self::Knock => "knock",
            Self::Force => "force",
            Self::Break => "break",
            Self::Make => "make",
            Self::Offer => "offer",
            Self::AskSearch => "ask-search",
            Self::Trade => "trade",
            Self::AllowSearch => "allow-search",
            Self::Refuse => "refuse",
            Self::Lapse => "lapse",
            Self::Missing => "missing",
            Self::Destroy => "destroy",
        }
    }
}

/// What a trial asks of a character.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TrialCall {
    Summons {
        court: String,
        question: String,
    },
    /// It stands accused.
    Answer,
    Speak,
    Vote,
}

/// What a deed sounds like, to someone who does not see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Noise {
    Accusation,
    Knocking,
    Forcing,
    /// In a game's own wording.
    Game(String),
}

/// How someone went out of sight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Exit {
    /// Into the place of this name.
    Into(String),
    Indoors,
    Outdoors,
    Unseen,
}

/// What someone is seen to be busy with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Activity {
    Attacking(Party),
    Shielding(Party),
    Dead,
    Down,
    Yielding,
    Asleep,
    /// In their own words.
    Doing(String),
    Working,
    Searching,
    ForcingALock,
    Fleeing,
}

/// How an appointment ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Meeting {
    Met,
    TheyStayedAway,
    IStayedAway,
}

/// What woke a sleeper.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Waking {
    Morning,
    Voice,
    Noise,
    Jolt,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Killer {
    Oneself,
    /// They had left the world by then.
    Gone,
    Named(String),
}

/// How an intent turned out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Outcome {
    /// At the place of this name.
    Arrived(String),
    Reached(Named),
    /// At the place of this name.
    SetToWork(String),
    Strolled,
    WalkedAway,
    GotAway,
    StruckOnce,
    /// A blow landed on someone whom it was not meant for.
    Strayed {
        onto: Named,
    },
    /// The other is out of the fight.
    Won(Named, Plight),
    HelpedUp(Named),
    NotDown(Named),
    /// At the place of this name, for a step of the day.
    Began(String),
    /// A step of the day was left out.
    NotPlanned(Obstacle),
    /// Its deed says all that there is to say.
    Done,
    /// The door of this name is in the way.
    Locked(String),
    Cornered,
    NoWay(Destination),
    /// The other has got too far off.
    Lost(Named),
    /// The other has left the world.
    LostForGood,
    FoundDead(Named),
    AttackStopped(Refusal),
    /// It never began, or it failed on the spot.
    CouldNot {
        action: String,
        why: Obstacle,
    },
}

/// What no way was found to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Destination {
    /// The place of this name.
    Place(String),
    Person(Named),
    /// Where a task is to be done.
    Thing,
    Bed,
    /// The spot that a stroll was bound for.
    Spot,
    /// Any spot for a stroll.
    Anywhere,
    Away,
}

/// Why a decision's action could not begin.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Obstacle {
    NoWorkplace,
    NamedNowhere,
    NamedNobody,
    NamedNoHour,
    NamedNoThing,
    /// It carries nothing that these words fit.
    NotCarrying(String),
    /// It knows of nothing within its reach that these words fit.
    NoSuchThing(String),
    /// The same, of the person, place or container that it named.
    NotSeenThere(String),
    /// It asked for no one kind of thing, or for no number of them.
    NamedNoPrice,
    /// It would turn a key in a lock that it cannot see.
    WhichWay,
    /// The words fit each of these names.
    Unclear(Vec<String>),
    /// It tried on a lock what is not its key.
    NotItsKey,
    /// It tried to use food or drink on someone else.
    UsedOnAnother,
    /// Nothing here has this name.
    NotHere(String),
    /// The person of this name is out of sight, and was not seen anywhere that is.
    NotToBeFound(String),
    Refused(Refusal),
}
