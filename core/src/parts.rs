//! The named parts that maps are made of. Every renderer draws all of them.

use serde::{Deserialize, Serialize};

use crate::look::choice;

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
    Snow 'z' Flat,
    Road 'R' Flat,
    Rails 'L' Flat,
    MetalFloor 'e' Flat,
    TiledFloor '/' Flat,
    BrickWall 'K' Tall,
    PanelledWall '$' Tall,
    MetalWall 'M' Tall,
    Drift 'U' Low,
    Space '@' Low,
    Desk 'd' Low,
    Seat 'q' Low,
    FloorLamp 'i' Low,
    Machine 'Z' Low,
    Plant 'p' Low,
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
        !self.stops_sight() && !matches!(self, Self::Water | Self::Pool | Self::Dome | Self::Space)
    }

    /// Whether it is part of a building's outline.
    pub fn is_walling(self) -> bool {
        matches!(self.as_first_released(), Self::Wall | Self::Window | Self::Door)
    }

    /// Whether it is a floor, of any kind. Where there is one, there is a building.
    pub fn is_floor(self) -> bool {
        self.as_first_released() == Self::Floor
    }

    /// The part of the first release that is most like it, and follows the same rules.
    pub(crate) fn as_first_released(self) -> Self {
        match self {
            Self::Snow => Self::Sand,
            Self::Road | Self::Rails => Self::Cobbles,
            Self::MetalFloor | Self::TiledFloor => Self::Floor,
            Self::BrickWall | Self::PanelledWall | Self::MetalWall => Self::Wall,
            Self::Drift => Self::Rock,
            Self::Space => Self::Water,
            Self::Desk => Self::Table,
            Self::Seat => Self::Bench,
            Self::FloorLamp => Self::Lamp,
            Self::Machine => Self::Crate,
            Self::Plant => Self::Bush,
            released => released,
        }
    }
}

choice!(
    /// How a building looks. It changes no rule.
    Style: Cottage, House, Inn, Chapel, Forge, Barn, Hall, Beacon, Cascade, Bastion, Windmill, Flat,
    Carriage, Locomotive
);

impl Style {
    /// Whether rooms that share a wall with such a building come under its roof.
    pub fn has_one_roof(self) -> bool {
        matches!(self, Self::Flat | Self::Carriage | Self::Locomotive)
    }
}

choice!(
    /// The time of year. Characters are told of it, and it changes no rule.
    Season: Spring, Summer, Autumn, Winter
);
choice!(
    /// What the sky does. Characters are told of it, and it changes no rule.
    Weather: Clear, Rain, Snow, Fog
);

/// A world's season and weather, which never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Climate {
    /// With none, each renderer shows its own.
    pub season: Option<Season>,
    /// Clear, unless the world says otherwise.
    pub weather: Weather,
}
