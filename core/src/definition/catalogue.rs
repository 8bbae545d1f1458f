//! A definition's things: their kinds, and where each begins.

use std::sync::Arc;

use super::doors::Doors;
use crate::look::Shape;
use crate::map::PlaceId;
use crate::protocol::Lot;
use crate::{Tick, Tile};

/// A kind's position in its catalogue.
pub(crate) type KindId = usize;

/// Empty in a world that has no things.
#[derive(Debug, Default)]
pub(crate) struct Catalogue {
    pub kinds: Vec<Arc<Kind>>,
    pub stock: Vec<Stock>,
    /// What each newcomer arrives with.
    pub purse: Vec<(KindId, u32)>,
    /// How long a meal lasts; none if nobody gets hungry.
    pub meal_ticks: Option<Tick>,
    pub doors: Doors,
}

#[derive(Debug)]
pub(crate) struct Kind {
    pub id: KindId,
    pub name: String,
    pub plural: String,
    pub also: Vec<String>,
    pub about: String,
    pub look: Shape,
    /// What is written on it, if anything.
    pub text: String,
    /// A roll has, though its text is the night's.
    pub has_writing: bool,
    pub build: Build,
    pub meal: Option<Meal>,
    pub burns: bool,
    /// It can be destroyed by hand.
    pub is_frail: bool,
    /// There can be several, and nobody can tell one from another.
    pub is_heap: bool,
    /// The key to its lock.
    pub key: Option<KindId>,
    pub starts_locked: bool,
    pub recipe: Option<Recipe>,
}

/// How a thing can be moved, if at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Build {
    Small,
    /// It is carried openly or not at all.
    Bulky,
    Fixed,
    Container,
    Door,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meal {
    Food,
    Drink,
}

/// How work makes a kind.
#[derive(Debug)]
pub(crate) struct Recipe {
    pub at: PlaceId,
    pub minutes: u32,
    pub count: u32,
    /// One is used up.
    pub from: Option<KindId>,
    pub tool: Option<KindId>,
}

/// A thing or a heap, as a world begins.
#[derive(Debug)]
pub(crate) struct Stock {
    pub kind: KindId,
    pub count: u32,
    pub start: Start,
    /// By position in the cast.
    pub owner: Option<usize>,
    pub is_hidden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Start {
    Tile(Tile),
    Inside(KindId),
    /// By position in the cast.
    With(usize),
}

impl Catalogue {
    pub fn is_empty(&self) -> bool {
        self.kinds.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = &Kind> + Clone {
        self.kinds.iter().map(|kind| &**kind)
    }
}

impl Kind {
    pub fn is_fixed(&self) -> bool {
        !matches!(self.build, Build::Small | Build::Bulky)
    }

    pub fn lot(&self, count: u32) -> Lot {
        Lot { name: self.name.clone(), plural: self.plural.clone(), count }
    }

    /// All that it is called.
    pub fn names(&self) -> impl Iterator<Item = &String> + Clone {
        [&self.name, &self.plural].into_iter().chain(&self.also)
    }
}
