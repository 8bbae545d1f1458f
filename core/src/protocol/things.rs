//! Things, as one player perceives and handles them.

use std::fmt;

use serde::{Deserialize, Serialize};
use unscripted_mind::inner::DeedId;

use crate::look::Shape;
use crate::{PersonId, Tick, Tile};

/// Names one thing, or one heap, within a world. It is drawn by chance, so it tells of no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ThingId(pub(crate) u32);

/// Where a thing is, or is to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Holder {
    /// On the ground, or on whatever stands there.
    Tile(Tile),
    /// Inside this container.
    Thing(ThingId),
    /// Carried by this person.
    Person(PersonId),
}

/// All that one player perceives of things. It is sent whole, whenever any of it changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Things {
    /// What they carry, and then what they see, nearest first.
    pub seen: Vec<SeenThing>,
    /// The container or the person that they have searched, for as long as they stay beside it.
    pub looking_into: Option<Holder>,
    /// Those that they have made, and those that wait for their answer.
    pub offers: Vec<Offer>,
    /// None while they are fed, or if the world has no hunger.
    pub hunger: Option<Hunger>,
}

/// One thing, or one heap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeenThing {
    /// A heap that is split keeps it, and the part that is taken gets another.
    pub id: ThingId,
    /// What it is, and how many.
    #[serde(flatten)]
    pub lot: Lot,
    /// A few words of description.
    pub about: String,
    /// How it is drawn.
    pub look: Shape,
    /// Where it is.
    pub holder: Holder,
    /// It lies hidden, or is carried out of sight, and this player knows of it.
    pub is_hidden: bool,
    /// Whose this player takes it to be.
    pub owner: Option<Owner>,
    /// For a door or a container that has one.
    pub lock: Option<Lock>,
    /// It is a locked door that this player cannot walk through from where they are.
    pub bars_the_way: bool,
    /// Just what they can do with it now, the likeliest first.
    pub can: Vec<Handling>,
}

/// So many of one kind of thing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lot {
    /// As one stands in a sentence: "a coin", "the granary key".
    pub name: String,
    /// As several do, after their number: "coins".
    pub plural: String,
    /// At least 1.
    pub count: u32,
}

/// As "a coin" or "3 coins".
impl fmt::Display for Lot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count {
            1 => f.write_str(&self.name),
            count => write!(f, "{count} {}", self.plural),
        }
    }
}

/// Whose a thing is, to someone who sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Owner {
    /// Their own.
    You,
    /// That of the person with this name.
    Other(String),
}

/// How a lock stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Lock {
    /// Anyone can pass, or look in.
    Unlocked,
    /// Only whoever carries its key can.
    Locked,
    /// It has been forced, which shows, and it locks no more.
    Broken,
}

/// How long someone has gone without food.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Hunger {
    /// For the definition's hours.
    Hungry,
    /// For twice as long.
    Famished,
}

/// What can be done with a thing. Each is a case of one of the six verbs, but for forcing, which is
/// an attack, and destroying.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Handling {
    /// Take it, from wherever it is.
    Take,
    /// Put it on the target tile, or in the target container. With no target, it goes at one's feet.
    Put,
    /// The same on a tile, so that only a search finds it.
    Hide,
    /// Put it out of sight, and still carry it.
    Pocket,
    /// Give it to the target person. With a price, that is an offer.
    Give,
    /// Let the target person look at it, and read it.
    Show,
    /// Show it to all, and go on carrying it openly.
    Hold,
    /// Search this container. With no thing, search the target person, or round the target tile.
    Search,
    /// Use food.
    Eat,
    /// Use drink.
    Drink,
    /// Use what has writing on it.
    Read,
    /// Use its key on this door or container.
    Lock,
    /// The same, the other way.
    Unlock,
    /// Use this door without a key.
    Knock,
    /// Break its lock.
    Force,
    /// Put an end to what is frail.
    Destroy,
}

impl Handling {
    /// The verb that it is a case of.
    pub(crate) fn verb(self) -> &'static str {
        match self {
            Self::Take => "take",
            Self::Put | Self::Hide | Self::Pocket => "put",
            Self::Give => "give",
            Self::Show | Self::Hold => "show",
            Self::Search => "search",
            Self::Eat | Self::Drink | Self::Read | Self::Lock | Self::Unlock | Self::Knock => "use",
            Self::Force => "attack",
            Self::Destroy => "destroy",
        }
    }
}

/// What a player tries with a thing. They walk up to it first, if they must.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Handle {
    /// What.
    pub handling: Handling,
    /// One that they perceive.
    #[serde(default)]
    pub thing: Option<ThingId>,
    /// How many of a heap; none for all of it.
    #[serde(default)]
    pub count: Option<u32>,
    /// Where or to whom, for those that say so.
    #[serde(default)]
    pub target: Option<Holder>,
    /// What is asked in return for a gift.
    #[serde(default)]
    pub price: Option<Price>,
}

impl Handle {
    /// With no count, target or price.
    pub fn new(handling: Handling, thing: ThingId) -> Self {
        Self { handling, thing: Some(thing), count: None, target: None, price: None }
    }

    /// A search of a person, or round a tile.
    pub fn search(target: Holder) -> Self {
        let handling = Handling::Search;
        Self { handling, thing: None, count: None, target: Some(target), price: None }
    }
}

/// What an offer asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Price {
    /// Things. The name may be loose. It is read only if the offer is accepted, against what the
    /// other then carries, so that an offer finds out nothing.
    Things {
        /// As it was written.
        name: String,
        /// At least 1.
        count: u32,
    },
    /// Nothing but words, such as "your silence": a bribe.
    Words(String),
}

/// Something put to one person, who may accept or refuse.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Offer {
    /// The deed that made it.
    pub id: DeedId,
    /// Who made it.
    pub from: PersonId,
    /// Who must answer.
    pub to: PersonId,
    /// What is put to them.
    pub terms: Terms,
    /// When it lapses.
    pub until: Tick,
}

/// What an offer is of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Terms {
    /// A trade or a bribe.
    Exchange { gives: Lot, price: Price },
    /// Its maker asks to search the other.
    Search,
}

/// What a witness made out of a deed with things. Whatever is empty was no part of it, or was not made out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Particulars {
    /// What was handled, found or missed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub things: Vec<Lot>,
    /// Whose they took it to be, unless that is the actor. Where there is no thing, whose the site is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<Owner>,
    /// The name of the container, door or place.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub site: String,
    /// What an offer asked for. Only its two sides hear that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub price: Option<Price>,
    /// What was handed over in return, or used up in making.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paid: Option<Lot>,
    /// The thing's description, for whoever looked closely.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub about: String,
    /// What is written on it, for whoever read it or was shown it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
}
