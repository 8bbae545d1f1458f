//! `look` and `parts`.

use std::fmt::Debug;
use std::hash::Hash;

use unscripted_core::look::{Beard, Colour, Hair, HairColour, Hat, Look, Outfit, Skin, Tool};
use unscripted_core::parts::{Part, Style};

use super::{Auto, Serde};

implement!(Skin, Hair, HairColour, Beard, Hat: Copy + Debug + Default + Eq + Hash + Serde);
implement!(Outfit, Colour, Tool, Look: Copy + Debug + Default + Eq + Hash + Serde);
implement!(Part: Copy + Debug + Ord + Hash + Serde);
implement!(Style: Copy + Debug + Default + Eq + Serde);

typed! {
    (Skin::ALL, Hair::ALL, HairColour::ALL) => (&[Skin], &[Hair], &[HairColour]);
    (Beard::ALL, Hat::ALL, Outfit::ALL) => (&[Beard], &[Hat], &[Outfit]);
    (Colour::ALL, Tool::ALL, Part::ALL) => (&[Colour], &[Tool], &[Part]);
    Part::sign => fn(Part) -> char;
    [Part::stops_feet, Part::stops_sight, Part::is_walling] => [fn(Part) -> bool; 3];
}

fields!(Look { skin: Skin, hair: Hair, hair_colour: HairColour, beard: Beard });
fields!(Look { hat: Hat, outfit: Outfit, colour: Colour, tool: Tool });

#[test]
fn variants_keep_their_names() {
    named!(Skin: Tan Pale Ruddy Brown Dark);
    named!(Hair: Short Long Braid Bun Curly Bald);
    named!(HairColour: Brown Black Blond Red Grey White);
    named!(Beard: None Short Long);
    named!(Hat: None Hood Cap Straw Kerchief Helmet Pointed);
    named!(Outfit: Tunic Dress Robe Apron Armour);
    named!(Colour: Green Teal Blue Purple Rose Red Orange Yellow Brown White Grey Black);
    named!(Tool: None Staff Spear Hammer Hoe Basket Keys Bow);
    named!(Style: Cottage House Inn Chapel Forge Barn Hall Beacon Cascade Bastion Windmill);
    named!(Part: Grass Flowers Path Cobbles Sand Wheat Cabbages Floor Rug Bed Door Wall Window);
    named!(Part: Rampart Gate Water Tree Pine Bush Rock Fence Well Lamp Stall Cart Hay Grave Logs);
    named!(Part: Barrel Crate Sacks Table Counter Bench Shelf Hearth Anvil Altar Pool Obelisk);
    named!(Part: Pillar Crystal Dome);
}

#[test]
fn parts_keep_the_signs_that_maps_are_drawn_with() {
    let signs: String = Part::ALL.iter().map(|part| part.sign()).collect();
    assert!(signs.starts_with(".*,:;wv_rb+#oXG~TP&^-W!SCH?lBxst=nEhaAmOIcD"), "{signs}");
}
