//! The named parts that maps are made of. Every renderer draws all of them.

use serde::{Deserialize, Serialize};

/// How a part meets feet, eyes and ears.
#[derive(Clone, Copy, PartialEq)]
enum Bulk {
    /// Walked over.
    Flat,
    /// Stops feet.
    Low,
    /// Stops feet and sight, and muffles sound.
    Tall,
    /// Stops sight and muffles sound, but lets people through.
    Shut,
}

macro_rules! parts {
    ($($part:ident $sign:literal $bulk:ident,)*) => {
        /// What is on a tile.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum Part { $($part,)* }

        impl Part {
            /// Every part.
            pub const ALL: &[Self] = &[$(Self::$part,)*];

            /// The character that stands for it in a map, unless a legend says otherwise.
            pub fn sign(self) -> char {
                match self { $(Self::$part => $sign,)* }
            }

            fn bulk(self) -> Bulk {
                match self { $(Self::$part => Bulk::$bulk,)* }
            }
        }
    };
}

parts! {
    Grass '.' Flat,
    Flowers '*' Flat,
    Path ',' Flat,
    Cobbles ':' Flat,
    Sand ';' Flat,
    Wheat 'w' Flat,
    Cabbages 'v' Flat,
    Floor '_' Flat,
    Rug 'r' Flat,
    Bed 'b' Flat,
    Door '+' Shut,
    Wall '#' Tall,
    Window 'o' Tall,
    Rampart 'X' Tall,
    Gate 'G' Tall,
    Water '~' Low,
    Tree 'T' Low,
    Pine 'P' Low,
    Bush '&' Low,
    Rock '^' Low,
    Fence '-' Low,
    Well 'W' Low,
    Lamp '!' Low,
    Stall 'S' Low,
    Cart 'C' Low,
    Hay 'H' Low,
    Grave '?' Low,
    Logs 'l' Low,
    Barrel 'B' Low,
    Crate 'x' Low,
    Sacks 's' Low,
    Table 't' Low,
    Counter '=' Low,
    Bench 'n' Low,
    Shelf 'E' Low,
    Hearth 'h' Low,
    Anvil 'a' Low,
    Altar 'A' Low,
    Pool 'm' Low,
    Obelisk 'O' Low,
    Pillar 'I' Low,
    Crystal 'c' Low,
    Dome 'D' Low,
}

impl Part {
    /// Whether nobody can stand on it.
    pub fn stops_feet(self) -> bool {
        matches!(self.bulk(), Bulk::Low | Bulk::Tall)
    }

    /// Whether it stops sight and muffles sound.
    pub fn stops_sight(self) -> bool {
        matches!(self.bulk(), Bulk::Tall | Bulk::Shut)
    }

    /// Whether a thing can lie on it.
    pub(crate) fn bears_things(self) -> bool {
        !self.stops_sight() && !matches!(self, Self::Water | Self::Pool | Self::Dome)
    }

    /// Whether it is part of a building's outline.
    pub fn is_walling(self) -> bool {
        matches!(self, Self::Wall | Self::Window | Self::Door)
    }
}

/// How a building looks. It changes no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Style {
    #[default]
    Cottage,
    House,
    Inn,
    Chapel,
    Forge,
    Barn,
    Hall,
    Beacon,
    Cascade,
    Bastion,
    Windmill,
}
