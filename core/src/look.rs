//! The named parts that people's and things' looks are made of. Every renderer draws all of them.

use serde::{Deserialize, Serialize};

macro_rules! choice {
    ($(#[$doc:meta])* $name:ident: $first:ident $(, $rest:ident)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum $name { #[default] $first, $($rest,)* }

        impl $name {
            /// Every choice, the default first.
            pub const ALL: &[Self] = &[Self::$first, $(Self::$rest,)*];
        }
    };
}

choice!(
    /// The colour of the skin.
    Skin: Tan, Pale, Ruddy, Brown, Dark
);
choice!(
    /// The cut of the hair.
    Hair: Short, Long, Braid, Bun, Curly, Bald
);
choice!(
    /// The colour of hair and beard.
    HairColour: Brown, Black, Blond, Red, Grey, White
);
choice!(
    /// What grows on the chin.
    Beard: None, Short, Long
);
choice!(
    /// What is worn on the head.
    Hat: None, Hood, Cap, Straw, Kerchief, Helmet, Pointed
);
choice!(
    /// The cut of the clothes.
    Outfit: Tunic, Dress, Robe, Apron, Armour
);
choice!(
    /// The main colour of clothes and hat.
    Colour: Green, Teal, Blue, Purple, Rose, Red, Orange, Yellow, Brown, White, Grey, Black
);
choice!(
    /// What is carried. It changes no rule.
    Tool: None, Staff, Spear, Hammer, Hoe, Basket, Keys, Bow
);

choice!(
    /// How a thing looks. It changes no rule, but that only a door stands in a doorway.
    Shape: Bundle, Key, Coins, Ring, Crystal, Bottle, Mug, Bread, Fish, Cabbage, Herbs, Sack, Book,
    Letter, Cloak, Candle, Knife, Hammer, Hoe, Spear, Staff, Bow, Basket, Chest, Case, Door, Mark
);

/// How someone looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Look {
    pub skin: Skin,
    pub hair: Hair,
    pub hair_colour: HairColour,
    pub beard: Beard,
    pub hat: Hat,
    pub outfit: Outfit,
    pub colour: Colour,
    pub tool: Tool,
}
