//! A decision, and the verbs that it can choose from.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use unscripted_mind::inner::{Verb, WrittenStep};

use crate::{Force, Voice};

/// What a character's body is told to do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Action {
    #[default]
    Continue,
    Stay,
    Follow,
    Go,
    WalkAway,
    Attack,
    Flee,
    GoHome,
    Sleep,
    Work,
    Wander,
    Protect,
    Yield,
    HelpUp,
    Take,
    Put,
    /// To put a thing where only a search finds it.
    Hide,
    Give,
    Show,
    Search,
    Use,
    /// A use of a key that says which way it is turned.
    Lock,
    Unlock,
    /// To put an end to a frail thing.
    Destroy,
    /// An offer, or a request to be searched.
    Accept,
    Refuse,
    /// One that a game's rules add.
    Game(String),
}

impl Action {
    /// Those of every game, in the order in which a schema offers them.
    const IN_SCHEMA: &[Self] = &[
        Self::Continue,
        Self::Stay,
        Self::Follow,
        Self::Go,
        Self::WalkAway,
        Self::Attack,
        Self::Protect,
        Self::Flee,
        Self::GoHome,
        Self::Sleep,
        Self::Work,
        Self::Wander,
        Self::Yield,
        Self::HelpUp,
    ];

    /// Those of a world that has things.
    const WITH_THINGS: &[Self] = &[
        Self::Take,
        Self::Put,
        Self::Hide,
        Self::Give,
        Self::Show,
        Self::Search,
        Self::Use,
        Self::Lock,
        Self::Unlock,
        Self::Destroy,
        Self::Accept,
        Self::Refuse,
    ];

    /// As a prompt lists them, each with its meaning if its name needs one. An offer itself tells
    /// how it is answered.
    pub(crate) const IN_PROMPT: &[(Self, &str)] = &[
        (Self::Continue, "keep your plan"),
        (Self::Stay, "stop"),
        (Self::Go, "to a place or person"),
        (Self::GoHome, ""),
        (Self::Wander, ""),
        (Self::Follow, ""),
        (Self::WalkAway, ""),
        (Self::Flee, ""),
        (Self::Attack, ""),
        (Self::Protect, "shield the target with your body"),
        (Self::Yield, "give in"),
        (Self::HelpUp, ""),
        (Self::Take, "or fetch"),
        (Self::Put, ""),
        (Self::Hide, ""),
        (Self::Give, ""),
        (Self::Show, ""),
        (Self::Search, ""),
        (Self::Use, "eat, read, knock"),
        (Self::Lock, ""),
        (Self::Unlock, ""),
        (Self::Destroy, ""),
        (Self::Work, ""),
        (Self::Sleep, ""),
    ];

    /// As it is written in a reply.
    pub fn name(&self) -> &str {
        match self {
            Self::Continue => "continue",
            Self::Stay => "stay",
            Self::Follow => "follow",
            Self::Go => "go",
            Self::WalkAway => "walk_away",
            Self::Attack => "attack",
            Self::Flee => "flee",
            Self::GoHome => "go_home",
            Self::Sleep => "sleep",
            Self::Work => "work",
            Self::Wander => "wander",
            Self::Protect => "protect",
            Self::Yield => "yield",
            Self::HelpUp => "help_up",
            Self::Take => "take",
            Self::Put => "put",
            Self::Hide => "hide",
            Self::Give => "give",
            Self::Show => "show",
            Self::Search => "search",
            Self::Use => "use",
            Self::Lock => "lock",
            Self::Unlock => "unlock",
            Self::Destroy => "destroy",
            Self::Accept => "accept",
            Self::Refuse => "refuse",
            Self::Game(name) => name,
        }
    }

    pub(crate) fn is_with_things(&self) -> bool {
        Self::WITH_THINGS.contains(self)
    }

    /// It came after the first release, so a game may have a verb of its own by its name.
    fn gives_way(&self) -> bool {
        matches!(self, Self::Yield | Self::HelpUp) || self.is_with_things()
    }

    /// The core's own in a game that adds some, in the order in which a schema offers them.
    pub(crate) fn beside(added: &[String], has_things: bool) -> impl Iterator<Item = Self> {
        let with_things = if has_things { Self::WITH_THINGS } else { &[] };
        let is_taken = |it: &Self| it.gives_way() && added.iter().any(|name| name == it.name());
        Self::IN_SCHEMA.iter().chain(with_things).filter(move |it| !is_taken(it)).cloned()
    }

    pub(crate) fn named(name: String, added: &[String]) -> Self {
        let own = Self::beside(added, true).find(|action| action.name() == name);
        own.unwrap_or(Self::Game(name))
    }

    /// How a reply may name it.
    pub(crate) fn verb(&self) -> Verb {
        let also: &[&str] = match self {
            Self::Go => &["go_to"],
            Self::Work => &["go_to_work"],
            Self::Sleep => &["go_to_sleep"],
            Self::Yield => &["surrender"],
            Self::Take => &["fetch", "pick_up", "steal", "buy"],
            Self::Put => &["drop", "put_down"],
            Self::Give => &["offer", "sell", "pay", "bribe", "trade"],
            Self::Use => &["eat", "drink", "read", "open", "knock", "force"],
            Self::Destroy => &["tear_up", "wipe"],
            Self::Refuse => &["decline"],
            _ => &[],
        };
        let mut verb = Verb::new(self.name());
        verb.also = also.iter().map(|&name| name.into()).collect();
        verb.prefers_places = matches!(self, Self::Go | Self::Put | Self::Hide);
        verb.takes_any_words = self.is_with_things();
        verb
    }
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// One reply, read. A name is given as the world has it, or left as written if it is unknown.
/// A field that was missing or of no use is empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Decision {
    /// Private.
    pub thought: String,
    /// What the body does.
    pub action: Action,
    /// For an attack, or any of a game's own actions that does harm.
    pub how_far: Force,
    /// What is handled, as it was written: "the key", or for an offer "2 coins for a loaf".
    #[serde(skip_serializing_if = "String::is_empty")]
    pub thing: String,
    /// For an action with things, the reply's own word for it. "Buy" says more than `take`.
    #[serde(skip)]
    pub(crate) word: String,
    /// A person, a place, or a door or container.
    pub target: String,
    /// The line.
    pub say: String,
    /// Its addressee.
    pub to: String,
    /// Its loudness.
    pub voice: Voice,
    /// What others see the character busy with.
    pub doing: String,
    /// A note for long memory.
    pub remember: String,
    /// A promise or a debt to keep open.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub promise: String,
    /// The numbers of promises to close.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub settled: Vec<u32>,
    /// Steps to add to the character's day, or to take out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub day: Vec<WrittenStep>,
    /// At night, what it wants to remember of the day.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lasting: Vec<String>,
    /// By name, each within the limit of one decision.
    pub opinion_changes: BTreeMap<String, i32>,
    /// The fields that a game's rules add.
    #[serde(flatten)]
    pub fields: BTreeMap<String, String>,
}
