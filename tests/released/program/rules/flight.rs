//! What spells do after they are cast: bolts fly, flames burn, and everything wears off.

use serde::{Deserialize, Serialize};
use unscripted_core::hooks::{Deed, Nature};
use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::{Distance, PersonId, Tick, Tile, World};

use crate::cast::deed;
use crate::spells::bolt_harm;
use crate::{Element, MANA_PER_SECOND, Magic, Spell, Work, element, living};

/// A bolt covers a tile a tick, and bends after its target: only a wall or a ward saves them.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Bolt {
    pub caster: PersonId,
    pub target: PersonId,
    pub element: Option<Element>,
    pub cast_at: Tick,
    from: Tile,
    pub at: Tile,
}

impl Bolt {
    pub fn new(world: &World, caster: PersonId, from: Tile, target: PersonId) -> Self {
        let (element, cast_at) = (element(world, caster), world.now());
        Self { caster, target, element, cast_at, from, at: from }
    }
}

impl Magic {
    /// Gives the harm that gets through.
    fn absorb(&mut self, who: PersonId, harm: u32) -> u32 {
        let Some((left, _)) = self.mages.get_mut(&who).and_then(|mage| mage.ward.as_mut()) else {
            return harm;
        };
        let absorbed = harm.min(*left);
        *left -= absorbed;
        harm - absorbed
    }

    /// A bolt is told only where it ends, so that it is one event and not two.
    pub(crate) fn fly_bolts(&mut self, world: &mut World) {
        for bolt in std::mem::take(&mut self.bolts) {
            let Some(goal) = living(world, bolt.target) else {
                let lost = deed("bolt_lost", bolt.caster, "{actor} threw a bolt that hit nobody.");
                world.witness(&lost.at(bolt.at));
                continue;
            };
            let next = bolt.at.heading_to(goal).map_or(goal, |heading| bolt.at.step(heading));
            // Its steps only approximate the line of sight, so they count only once that is cut.
            let solid = next != goal && world.stops_sight(next);
            let stopped = (solid || !world.line_is_clear(bolt.at, next))
                && !world.line_is_clear(bolt.from, goal);
            if next != goal && !stopped {
                self.bolts.push(Bolt { at: next, ..bolt });
                continue;
            }
            let target = world.takes_the_blow(bolt.caster, bolt.from, bolt.target);
            let (target, goal) = if stopped {
                (bolt.target, bolt.at)
            } else {
                (target, living(world, target).unwrap_or(goal))
            };
            let harm = bolt_harm(bolt.element, element(world, target));
            let harm = if stopped { 0 } else { self.absorb(target, harm) };
            let (kind, text) = match harm {
                _ if stopped => ("bolt_stopped", "threw a {bolt} at {target}, but hit a wall."),
                0 => ("bolt_warded", "threw a {bolt} at {target}, but a ward held."),
                _ => ("bolt", "hit {target} with a {bolt}."),
            };
            let name = format!("{} bolt", bolt.element.map_or("plain", Element::name));
            let told =
                deed(kind, bolt.caster, &format!("{{actor}} {}", text.replace("{bolt}", &name)));
            world.harm(told.on(target, Nature::Attack).at(goal).amount(harm));
        }
    }

    pub(crate) fn burn(&mut self, world: &mut World) {
        let due = |work: &&Work| (work.until - world.now()).is_multiple_of(TICKS_PER_SECOND);
        let mut caught = vec![];
        for work in self.works.iter().filter(|work| work.spell == Spell::Kindle).filter(due) {
            let people = work.tiles.iter().flat_map(|&tile| world.near(tile, Distance::tiles(0)));
            caught.extend(people.map(|who| (work.caster, who)));
        }
        for (caster, who) in caught {
            let burn = Deed::new("burn", caster, "Flames burned {target}.").on(who, Nature::Aimed);
            if let harm @ 1.. = self.absorb(who, Spell::Kindle.art().power) {
                world.harm(burn.amount(harm).only_felt());
            }
        }
    }

    pub(crate) fn wear_off(&mut self, world: &mut World) {
        let now = world.now();
        let over = self.works.extract_if(.., |work| work.until <= now);
        let walls = over.filter(|work| work.spell == Spell::Wall).flat_map(|work| work.tiles);
        walls.for_each(|tile| world.lower_barrier(tile));
        // The dead wake whole, and those who left need nothing kept.
        self.mages.retain(|&who, _| living(world, who).is_some());
        for mage in self.mages.values_mut() {
            mage.ward.take_if(|&mut (left, until)| left == 0 || until <= now);
            let regained = now.is_multiple_of(TICKS_PER_SECOND / MANA_PER_SECOND);
            mage.mana_spent = mage.mana_spent.saturating_sub(regained.into());
        }
    }
}
