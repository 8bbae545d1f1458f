//! Today's `unscripted-quarthaven`.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::hash::Hash;

use unscripted_core::hooks::Rules;
use unscripted_core::{Distance, PersonId, Tick, Tile};
use unscripted_quarthaven::{
    Art, Element, FULL_MANA, MANA_PER_SECOND, Magic, SeenBolt, Sight, Spell,
};

use super::{Auto, Serde};

implement!(Magic: Debug + Default + Serde + Rules);
implement!(Sight: Clone + Debug + Default + Serde);
implement!(SeenBolt: Copy + Debug + Serde);
implement!(Element: Copy + Debug + Eq + Hash + Serde);
implement!(Spell: Copy + Debug + Ord + Serde);
implement!(Art: Copy + Debug);

typed! {
    [FULL_MANA, MANA_PER_SECOND] => [u32; 2];
    Element::WHEEL => [Element; 4];
    Element::name => fn(Element) -> &'static str;
    Element::of => fn(&BTreeMap<String, String>) -> Option<Element>;
    Element::beats => fn(Element) -> Element;
    Spell::ALL => &[Spell];
    Spell::art => fn(Spell) -> Art;
    Spell::is_known_to => fn(Spell, Option<Element>) -> bool;
}

fields!(Art { name: &'static str, element: Option<Element>, mana: u32, range: Distance });
fields!(Art { cooldown_ticks: Tick, power: u32, lasts_ticks: Tick });
fields!(Sight { mana: u32, spells: BTreeMap<Spell, Tick>, warded: Vec<PersonId> });
fields!(Sight { bolts: Vec<SeenBolt>, flames: Vec<Tile>, walls: Vec<Tile> });
fields!(SeenBolt { caster: Option<PersonId>, target: Option<PersonId> });
fields!(SeenBolt { element: Option<Element>, cast_at: Tick, at: Tile });

#[test]
fn variants_keep_their_names_and_order() {
    named!(Element: Water Fire Wind Stone);
    in_order!(Element: Water Fire Wind Stone);
    named!(Spell: Bolt Ward Kindle Mend Wall Gust);
    let spells = [Spell::Bolt, Spell::Ward, Spell::Kindle, Spell::Mend, Spell::Wall, Spell::Gust];
    assert!(spells.is_sorted());
}
