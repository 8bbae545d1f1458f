//! Quarthaven's magic: one action, `cast`, one field, `spell`, and one paragraph of the prompt.

mod cast;
mod flight;
mod sight;
mod spells;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use unscripted_core::hooks::{Order, Rules, Vocabulary};
use unscripted_core::protocol::{Aim, Refusal};
use unscripted_core::trace::Cause;
use unscripted_core::{Action, Decision, Distance, PersonId, Tick, Tile, World};

pub use sight::{SeenBolt, Sight};
pub use spells::{Art, Element, FULL_MANA, MANA_PER_SECOND, Spell};

/// The magic of one world.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Magic {
    /// Only those who have cast.
    mages: BTreeMap<PersonId, Mage>,
    bolts: Vec<flight::Bolt>,
    /// Flames and walls.
    works: Vec<Work>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
struct Mage {
    mana_spent: u32,
    ready_at: BTreeMap<Spell, Tick>,
    /// The harm that it can still absorb, and when it fades.
    ward: Option<(u32, Tick)>,
}

/// A spell that stands on the ground for a while.
#[derive(Debug, Serialize, Deserialize)]
struct Work {
    spell: Spell,
    caster: PersonId,
    /// What the cast started from. A save of format 1 does not say.
    #[serde(default)]
    cause: Cause,
    tiles: Vec<Tile>,
    until: Tick,
}

fn element(world: &World, who: PersonId) -> Option<Element> {
    Element::of(world.person(who)?.traits())
}

/// Where someone is, if they are alive.
fn living(world: &World, who: PersonId) -> Option<Tile> {
    world.person(who).filter(|person| person.is_alive()).map(|person| person.tile())
}

fn vocabulary(spells: impl Iterator<Item = Spell>) -> Vocabulary {
    let names: Vec<String> = spells.map(|spell| spell.art().name.into()).collect();
    let mut vocabulary = Vocabulary::default();
    if !names.is_empty() {
        vocabulary.actions.push("cast".into());
    }
    vocabulary.fields.insert("spell".into(), names);
    vocabulary
}

impl Rules for Magic {
    fn state(&self) -> Value {
        json!(self)
    }

    fn restore(&mut self, world: &World, state: Value) -> Result<(), String> {
        *self =
            Self::deserialize(&state).map_err(|why| format!("the magic is unreadable: {why}"))?;
        let on_map = |tile: &Tile| world.map().part(*tile).is_some();
        let can_be = self.mages.values().all(|mage| mage.mana_spent <= FULL_MANA)
            && self
                .works
                .iter()
                .all(|work| work.until > world.now() && work.tiles.iter().all(on_map))
            && self.bolts.iter().all(|bolt| on_map(&bolt.at));
        can_be.then_some(()).ok_or_else(|| "a spell, or someone's mana, is out of range".into())
    }

    fn vocabulary(&self) -> Vocabulary {
        vocabulary(Spell::ALL.iter().copied())
    }

    fn offer(&self, world: &World, who: PersonId) -> Vocabulary {
        vocabulary(
            Spell::ALL.iter().copied().filter(|&spell| self.can_cast(world, who, spell).is_ok()),
        )
    }

    fn instructions(&self) -> String {
        format!(
            "All here are mages. The action cast casts the field spell (otherwise \"none\") at the target. All know \
             bolt ({}), which attack throws, and ward ({} mana; absorbs harm). Fire knows kindle, water mend, stone wall and \
             wind gust. Water beats fire, fire wind, wind stone, stone water.",
            Spell::Bolt.cost_in_words(),
            Spell::Ward.art().mana
        )
    }

    fn interpret(&self, action: &str, decision: &mut Decision) {
        let mut words =
            action.split(|c: char| !c.is_alphabetic()).filter(|word| !["", "cast"].contains(word));
        if let Some(spell) = words.next().and_then(Spell::named) {
            decision.fields.insert("spell".into(), spell.art().name.into());
        }
        let names_spell =
            decision.fields.get("spell").is_some_and(|name| Spell::named(name).is_some());
        if names_spell && matches!(decision.action, Action::Continue | Action::Stay) {
            decision.action = Action::Game("cast".into());
        }
    }

    fn furnish(
        &self,
        position_in_cast: usize,
        traits: &mut BTreeMap<String, String>,
    ) -> Result<(), String> {
        let element = Element::of(traits).unwrap_or(Element::WHEEL[position_in_cast % 4]).name();
        match traits.insert("element".into(), element.into()) {
            Some(written) if !written.eq_ignore_ascii_case(element) => {
                Err(format!("{written:?} is no element; choose fire, water, stone or wind"))
            }
            _ => Ok(()),
        }
    }

    fn admit(&self, traits: &BTreeMap<String, String>) -> Result<(), Refusal> {
        let chosen = Element::of(traits).filter(|_| traits.len() == 1);
        chosen.map(drop).ok_or_else(|| cast::refusal("no_element", "choose an element"))
    }

    fn perform(&mut self, world: &mut World, order: &Order) -> Result<(), Refusal> {
        let spell = order.fields.get("spell").and_then(|name| Spell::named(name));
        self.cast(
            world,
            order.who,
            spell.ok_or_else(|| cast::refusal("no_spell", "you named no known spell"))?,
            order.aim,
        )
    }

    fn attack_reach(&self) -> (Distance, Tick) {
        (Spell::Bolt.art().range, Spell::Bolt.art().cooldown_ticks)
    }

    fn attack_is_ready(&self, world: &World, who: PersonId) -> bool {
        self.wait(world, who, Spell::Bolt) == 0
    }

    fn attack(
        &mut self,
        world: &mut World,
        who: PersonId,
        target: PersonId,
    ) -> Result<(), Refusal> {
        self.cast(world, who, Spell::Bolt, Some(Aim::Person(target)))
    }

    fn tick(&mut self, world: &mut World) {
        self.fly_bolts(world);
        self.burn(world);
        self.wear_off(world);
    }

    fn describe(&self, world: &World, who: PersonId, onlooker: PersonId) -> Vec<String> {
        self.in_words(world, who, onlooker)
    }

    fn surroundings(&self, world: &World, onlooker: PersonId) -> Vec<String> {
        self.works_in_words(world, onlooker)
    }

    fn view(&self, world: &World, onlooker: PersonId) -> Value {
        json!(self.sight(world, onlooker))
    }

    fn overview(&self, world: &World) -> Value {
        json!(self.sight_of(world, &|_| true))
    }
}
