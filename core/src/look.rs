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
pub(crate) use choice;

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
    Hat: None, Hood, Cap, Straw, Kerchief, Helmet, Pointed, Fedora, Bowler, TopHat, Cloche, PeakedCap,
    Beanie, SpaceHelmet
);
choice!(
    /// The cut of the clothes.
    Outfit: Tunic, Dress, Robe, Apron, Armour, Suit, Coat, Uniform, Overalls
);
choice!(
    /// What is worn over the eyes.
    Spectacles: None, Round, Shades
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
    Letter, Cloak, Candle, Knife, Hammer, Hoe, Spear, Staff, Bow, Basket, Chest, Case, Door, Mark,
    Card, Gadget, Watch, Pistol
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
    // The first release refuses a field that it does not know.
    #[serde(skip_serializing_if = "is_usual")]
    pub spectacles: Spectacles,
}

pub(crate) fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Shape {
    /// The tool of a look whose art it borrows when it is held. It is shared with the renderers, and
    /// is no part of the stable surface.
    #[doc(hidden)]
    pub fn as_tool(self) -> Option<Tool> {
        Some(match self {
            Self::Staff => Tool::Staff,
            Self::Spear => Tool::Spear,
            Self::Hammer => Tool::Hammer,
            Self::Hoe => Tool::Hoe,
            Self::Basket => Tool::Basket,
            Self::Key => Tool::Keys,
            Self::Bow => Tool::Bow,
            _ => return None,
        })
    }
}

impl Look {
    /// The look of the first release that is most like it.
    pub(crate) fn as_first_released(self) -> Self {
        let hat = match self.hat {
            Hat::Fedora | Hat::Bowler | Hat::TopHat | Hat::PeakedCap => Hat::Cap,
            Hat::Cloche | Hat::Beanie => Hat::Kerchief,
            Hat::SpaceHelmet => Hat::Helmet,
            released => released,
        };
        let outfit = match self.outfit {
            Outfit::Suit | Outfit::Uniform | Outfit::Overalls => Outfit::Tunic,
            Outfit::Coat => Outfit::Robe,
            released => released,
        };
        Self { hat, outfit, spectacles: Spectacles::None, ..self }
    }
}
