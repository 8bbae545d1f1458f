//! The elements, the spells and their numbers. Prompts and help are made from these.

use serde::{Deserialize, Serialize};
use unscripted_core::hooks::Deed;
use unscripted_core::{Distance, PersonId, Tick, Voice};

/// A mage's full mana.
pub const FULL_MANA: u32 = 100;
/// The mana that returns each second.
pub const MANA_PER_SECOND: u32 = 2;

/// What a mage's `element` trait names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Element {
    Water,
    Fire,
    Wind,
    Stone,
}

impl Element {
    /// Each beats the next, and the last the first.
    pub const WHEEL: [Self; 4] = [Self::Water, Self::Fire, Self::Wind, Self::Stone];

    /// As it is written in a trait.
    pub fn name(self) -> &'static str {
        ["water", "fire", "wind", "stone"][self as usize]
    }

    /// From someone's traits.
    pub fn of(traits: &std::collections::BTreeMap<String, String>) -> Option<Self> {
        let written = traits.get("element")?;
        Self::WHEEL.into_iter().find(|element| written.eq_ignore_ascii_case(element.name()))
    }

    /// The one that its bolts harm most.
    pub fn beats(self) -> Self {
        Self::WHEEL[(self as usize + 1) % 4]
    }
}

/// One of the six.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Spell {
    Bolt,
    Ward,
    Kindle,
    Mend,
    Wall,
    Gust,
}

/// One spell's numbers.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Art {
    /// As it is written in a reply.
    pub name: &'static str,
    /// Whose it is; none for everyone's.
    pub element: Option<Element>,
    /// What a cast takes.
    pub mana: u32,
    /// How far off it can be aimed.
    pub range: Distance,
    /// The time before it can be cast again.
    pub cooldown_ticks: Tick,
    /// Harm done, absorbed, done each second or healed; or tiles walled or thrown.
    pub power: u32,
    /// How long it lasts, if it does.
    pub lasts_ticks: Tick,
}

impl Spell {
    /// Every spell.
    pub const ALL: &[Self] =
        &[Self::Bolt, Self::Ward, Self::Kindle, Self::Mend, Self::Wall, Self::Gust];

    /// Its numbers.
    pub fn art(self) -> Art {
        let (name, element, mana, tiles, cooldown_ticks, power, lasts_ticks) = match self {
            Self::Bolt => ("bolt", None, 12, 8, 25, 12, 0),
            Self::Ward => ("ward", None, 20, 0, 100, 30, 200),
            Self::Kindle => ("kindle", Some(Element::Fire), 25, 6, 60, 4, 80),
            Self::Mend => ("mend", Some(Element::Water), 20, 5, 40, 25, 0),
            Self::Wall => ("wall", Some(Element::Stone), 25, 6, 60, 3, 200),
            Self::Gust => ("gust", Some(Element::Wind), 15, 5, 40, 4, 0),
        };
        Art {
            name,
            element,
            mana,
            range: Distance::tiles(tiles),
            cooldown_ticks,
            power,
            lasts_ticks,
        }
    }

    /// Whether a mage of this element knows it.
    pub fn is_known_to(self, element: Option<Element>) -> bool {
        self.art().element.is_none_or(|own| Some(own) == element)
    }

    /// As "12 mana, 8 paces".
    pub(crate) fn cost_in_words(self) -> String {
        format!("{} mana, {} paces", self.art().mana, self.art().range.as_tiles())
    }

    /// For the spell of one element, which only its own mages are told of in full.
    pub(crate) fn in_words(self) -> String {
        let effect = match self {
            Self::Kindle => "; burning ground",
            Self::Mend => "; heals",
            Self::Gust => "; throws back",
            Self::Bolt | Self::Ward | Self::Wall => "",
        };
        format!("{} ({}{effect})", self.art().name, self.cost_in_words())
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|spell| spell.art().name == name)
    }
}

/// The one telling of a spell, to all who see or hear it.
pub(crate) fn deed(kind: &str, caster: PersonId, text: &str) -> Deed {
    Deed::new(kind, caster, text).noise(Voice::Normal, "You heard a spell, somewhere out of sight.")
}

pub(crate) fn bolt_harm(from: Option<Element>, on: Option<Element>) -> u32 {
    let power = Spell::Bolt.art().power;
    match from.zip(on) {
        Some((from, on)) if from.beats() == on => power * 3 / 2,
        Some((from, on)) if on.beats() == from => power / 2,
        _ => power,
    }
}
