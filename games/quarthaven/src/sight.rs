//! What a player is shown of the magic round them, and a character told.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unscripted_core::{PersonId, Tick, Tile, World};

use crate::{Element, Magic, Spell, Work, element, living};

/// A view's `game`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sight {
    /// The player's own.
    pub mana: u32,
    /// The player's spells, each with the ticks until it is ready.
    pub spells: BTreeMap<Spell, Tick>,
    /// Who in sight is behind a ward.
    pub warded: Vec<PersonId>,
    /// Those in flight.
    pub bolts: Vec<SeenBolt>,
    /// Burning tiles.
    pub flames: Vec<Tile>,
    /// Walled tiles.
    pub walls: Vec<Tile>,
}

/// A bolt in flight.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct SeenBolt {
    /// None if they are out of sight.
    pub caster: Option<PersonId>,
    pub target: Option<PersonId>,
    pub element: Option<Element>,
    pub cast_at: Tick,
    pub at: Tile,
}

impl Magic {
    fn is_warded(&self, who: PersonId) -> bool {
        self.mages.get(&who).is_some_and(|mage| mage.ward.is_some())
    }

    fn works_seen(&self, world: &World, onlooker: PersonId) -> impl Iterator<Item = &Work> {
        let seen = move |&tile: &Tile| world.sees(onlooker, tile);
        self.works.iter().filter(move |work| work.tiles.iter().any(seen))
    }

    pub(crate) fn sight(&self, world: &World, me: PersonId) -> Sight {
        let known = Spell::ALL.iter().filter(|spell| spell.is_known_to(element(world, me)));
        Sight {
            mana: self.mana(me),
            spells: known.map(|&spell| (spell, self.wait(world, me, spell))).collect(),
            ..self.sight_of(world, &|tile| world.sees(me, tile))
        }
    }

    /// The magic on some tiles, with nobody's own mana or spells.
    pub(crate) fn sight_of(&self, world: &World, sees: &dyn Fn(Tile) -> bool) -> Sight {
        let seen = |who: &PersonId| living(world, *who).is_some_and(sees);
        let works = || self.works.iter().filter(|work| work.tiles.iter().copied().any(sees));
        let tiles = |spell| {
            works().filter(|work| work.spell == spell).flat_map(|work| work.tiles.clone()).collect()
        };
        let warded = self.mages.keys().copied().filter(|&who| self.is_warded(who));
        let bolts = self.bolts.iter().filter(|bolt| sees(bolt.at)).map(|bolt| SeenBolt {
            caster: Some(bolt.caster).filter(seen),
            target: Some(bolt.target).filter(seen),
            element: bolt.element,
            cast_at: bolt.cast_at,
            at: bolt.at,
        });
        Sight {
            warded: warded.filter(seen).collect(),
            bolts: bolts.collect(),
            flames: tiles(Spell::Kindle),
            walls: tiles(Spell::Wall),
            ..Sight::default()
        }
    }

    pub(crate) fn in_words(&self, world: &World, who: PersonId, onlooker: PersonId) -> Vec<String> {
        let mut flames = self.works.iter().filter(|work| work.spell == Spell::Kindle);
        let burning = living(world, who).is_some_and(|at| flames.any(|w| w.tiles.contains(&at)));
        // A hosted model's schema offers every spell, so only this tells it what must wait.
        let waits = |spell: &&Spell| who == onlooker && self.wait(world, who, **spell) > 0;
        let waiting: Vec<_> =
            Spell::ALL.iter().filter(waits).map(|spell| spell.art().name).collect();
        let calling = |element: Element| {
            let own = Spell::ALL.iter().find(|spell| spell.art().element == Some(element));
            let knows =
                own.filter(|_| who == onlooker).map(|it| format!(" who knows {}", it.in_words()));
            format!("a {} mage{}", element.name(), knows.unwrap_or_default())
        };
        let facts = [
            element(world, who).map(calling),
            (who == onlooker).then(|| format!("with {} mana", self.mana(who))),
            (!waiting.is_empty())
                .then(|| format!("not ready to cast {} again", waiting.join(" or "))),
            self.is_warded(who).then(|| "behind a ward".into()),
            burning.then(|| "standing in flames".into()),
        ];
        facts.into_iter().flatten().collect()
    }

    pub(crate) fn works_in_words(&self, world: &World, onlooker: PersonId) -> Vec<String> {
        let Some(here) = living(world, onlooker) else { return vec![] };
        let told = self.works_seen(world, onlooker).filter_map(|work| {
            let paces = work.tiles.iter().map(|tile| tile.distance(here)).min()?.as_tiles();
            let what = if work.spell == Spell::Wall { "A conjured wall" } else { "Burning ground" };
            Some(format!("{what}, {paces:.0} paces off."))
        });
        told.collect()
    }
}
