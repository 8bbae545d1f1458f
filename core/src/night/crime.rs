//! A crime as its definition has it: all that might have happened. People are given by their
//! position in the cast, and things by theirs in the catalogue.

use std::ops::{BitAnd, BitOr, BitOrAssign};

use crate::Tile;
use crate::map::PlaceId;

/// A position in [`Crime::spots`].
pub(crate) type SpotId = usize;

#[derive(Debug)]
pub(crate) struct Crime {
    pub question: String,
    /// What people call it: "the night of the theft".
    pub night: String,
    pub guilt: String,
    /// What awaits whoever is found guilty.
    pub sentence: String,
    /// Each as an hour of the clock.
    pub hours: Vec<u32>,
    pub spots: Vec<Spot>,
    /// One for each of the cast.
    pub homes: Vec<SpotId>,
    pub scene: SpotId,
    pub court: PlaceId,
    pub loot: usize,
    pub loot_count: u32,
    /// How someone looks who carries the loot.
    pub laden: String,
    pub suspects: Vec<Suspect>,
    pub ways: Vec<Way>,
    pub caches: Vec<Cache>,
    pub signs: Vec<Sign>,
    pub errands: Vec<Errand>,
    /// It is for a small cast, and less is asked of it.
    pub is_short: bool,
}

/// Where someone stands at a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spot {
    pub place: PlaceId,
    pub at: Tile,
}

#[derive(Debug)]
pub(crate) struct Suspect {
    pub who: usize,
    pub motive: String,
}

/// One way of doing it. It takes an hour to get ready, and an hour at the scene.
#[derive(Debug)]
pub(crate) struct Way {
    pub name: String,
    pub from: SpotId,
    pub fetching: String,
    pub doing: String,
    /// Empty if it is silent.
    pub noise: String,
    /// They exist only if it was done this way.
    pub things: Vec<usize>,
}

/// Somewhere to hide the loot.
#[derive(Debug)]
pub(crate) struct Cache {
    pub spot: SpotId,
    /// Where the loot lies, which may be on what nobody can stand on.
    pub at: Tile,
    pub doing: String,
    /// They exist only if it was hidden here.
    pub things: Vec<usize>,
}

/// Something that anyone can see about some of the cast.
#[derive(Debug)]
pub(crate) struct Sign {
    /// The end of "someone who …".
    pub name: String,
    pub people: People,
    /// What it may leave at the scene. Without one, it is what a glimpse in the dark shows.
    pub trace: Option<usize>,
}

/// A reason to be out of bed.
#[derive(Debug)]
pub(crate) struct Errand {
    pub spot: SpotId,
    pub doing: String,
    pub people: People,
    /// All of them go, or none.
    pub is_together: bool,
    pub is_secret: bool,
    /// The thing on which all who came are written down.
    pub roll: Option<usize>,
}

/// Some of the cast.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct People(u32);

impl People {
    pub fn only(who: usize) -> Self {
        Self(1 << who)
    }

    pub fn has(self, who: usize) -> bool {
        self.0 & (1 << who) != 0
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// In the order of the cast.
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let first = (left != 0).then(|| left.trailing_zeros())?;
            left &= !(1 << first);
            Some(first as usize)
        })
    }
}

impl BitOr for People {
    type Output = Self;

    fn bitor(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }
}

impl BitOrAssign for People {
    fn bitor_assign(&mut self, others: Self) {
        self.0 |= others.0;
    }
}

impl BitAnd for People {
    type Output = Self;

    fn bitand(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }
}

impl FromIterator<usize> for People {
    fn from_iter<I: IntoIterator<Item = usize>>(people: I) -> Self {
        Self(people.into_iter().fold(0, |all, who| all | 1 << who))
    }
}

impl Crime {
    pub fn cast(&self) -> People {
        People((1 << self.homes.len()) - 1)
    }

    pub fn signs_of(&self, who: usize) -> impl Iterator<Item = &str> {
        self.signs.iter().filter(move |sign| sign.people.has(who)).map(|sign| sign.name.as_str())
    }

    /// Whether a kind of thing exists in some nights and not in others.
    pub fn may_leave(&self, kind: usize) -> bool {
        self.ways.iter().any(|way| way.things.contains(&kind))
            || self.caches.iter().any(|cache| cache.things.contains(&kind))
            || self.signs.iter().any(|sign| sign.trace == Some(kind))
    }
}
