//! What spells do after they are cast: bolts fly, flames burn, and everything wears off.

use serde::{Deserialize, Serialize};
use unscripted_core::hooks::{Deed, Nature};
use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::Holder;
use unscripted_core::trace::Cause;
use unscripted_core::{Distance, PersonId, Thing, Tick, Tile, World};

use crate::spells::{bolt_harm, deed};
use crate::{Element, MANA_PER_SECOND, Magic, Spell, Work, element, living};

/// A bolt covers a tile a tick, and bends after its target: only a wall or a ward saves them.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Bolt {
    pub caster: PersonId,
    pub target: PersonId,
    pub element: Option<Element>,
    pub cast_at: Tick,
    /// What the cast started from. A save of format 1 does not say.
    #[serde(default)]
    cause: Cause,
    from: Tile,
    pub at: Tile,
}

impl Bolt {
    pub fn new(world: &World, caster: PersonId, from: Tile, target: PersonId) -> Self {
        let element = element(world, caster);
        Self { caster, target, element, cast_at: world.now(), cause: world.cause(), from, at: from }
    }

    /// Whether a wall stops it before its next tile. Its steps only approximate the line of sight,
    /// so they count only once that line is cut.
    fn is_stopped(&self, world: &World, next: Tile, goal: Tile) -> bool {
        let is_in_wall = self.at != self.from && world.stops_sight(self.at);
        let meets_wall = next != goal && world.stops_sight(next);
        (is_in_wall || meets_wall || !world.line_is_clear(self.at, next))
            && !world.line_is_clear(self.from, goal)
    }

    /// How it ended. In `text`, `{bolt}` stands for its name.
    fn deed(&self, kind: &str, text: &str) -> Deed {
        let name = format!("{} bolt", self.element.map_or("plain", Element::name));
        deed(kind, self.caster, &text.replace("{bolt}", &name)).caused_by(self.cause)
    }
}

/// What is carried, buried or shut in a chest is safe.
fn scorch(world: &mut World, flames: &Work) {
    // Flames stand only on the ground, and lick the furniture beside them.
    let reach = |tile: Tile| Distance::tiles(if world.is_open(tile) { 0 } else { 1 });
    let is_reached = |tile: Tile| flames.tiles.iter().any(|it| it.distance(tile) <= reach(tile));
    let is_alight = |thing: &&Thing| {
        let lies_in_them = matches!(thing.holder(), Holder::Tile(tile) if is_reached(tile));
        lies_in_them && thing.burns() && !thing.is_hidden()
    };
    for thing in world.things().filter(is_alight).map(Thing::id).collect::<Vec<_>>() {
        let deed =
            Deed::new("scorch", flames.caster, "Flames lit by {actor} burned {thing} to ash.");
        world.destroy(thing, deed.caused_by(flames.cause));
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
                let lost = bolt.deed("bolt_lost", "{actor} threw a bolt that hit nobody.");
                world.witness(&lost.at(bolt.at));
                continue;
            };
            let next = bolt.at.heading_to(goal).map_or(goal, |heading| bolt.at.step(heading));
            if bolt.is_stopped(world, next, goal) {
                let text = "{actor} threw a {bolt} at {target}, but hit a wall.";
                world.harm(
                    bolt.deed("bolt_stopped", text).on(bolt.target, Nature::Attack).at(bolt.at),
                );
            } else if next == goal {
                self.land(world, &bolt);
            } else {
                self.bolts.push(Bolt { at: next, ..bolt });
            }
        }
    }

    fn land(&mut self, world: &mut World, bolt: &Bolt) {
        let target = world.takes_the_blow(bolt.caster, bolt.from, bolt.target);
        let harm = self.absorb(target, bolt_harm(bolt.element, element(world, target)));
        let deed = if harm == 0 {
            bolt.deed("bolt_warded", "{actor} threw a {bolt} at {target}, but a ward held.")
        } else {
            bolt.deed("bolt", "{actor} hit {target} with a {bolt}.")
        };
        world.harm(deed.on(target, Nature::Attack).amount(harm));
    }

    pub(crate) fn burn(&mut self, world: &mut World) {
        let now = world.now();
        let due = |work: &&Work| (work.until - now).is_multiple_of(TICKS_PER_SECOND);
        let mut caught = vec![];
        for work in self.works.iter().filter(|work| work.spell == Spell::Kindle).filter(due) {
            scorch(world, work);
            let people = work.tiles.iter().flat_map(|&tile| world.near(tile, Distance::tiles(0)));
            caught.extend(people.map(|who| (work.caster, work.cause, who)));
        }
        for (caster, cause, who) in caught {
            let burn = Deed::new("burn", caster, "Flames burned {target}.").on(who, Nature::Aimed);
            if let harm @ 1.. = self.absorb(who, Spell::Kindle.art().power) {
                world.harm(burn.amount(harm).only_felt().caused_by(cause));
            }
        }
    }

    pub(crate) fn wear_off(&mut self, world: &mut World) {
        let now = world.now();
        let over = self.works.extract_if(.., |work| work.until <= now);
        let walls = over.filter(|work| work.spell == Spell::Wall).flat_map(|work| work.tiles);
        for tile in walls {
            world.lower_barrier(tile);
        }
        // The dead wake whole, and those who left need nothing kept.
        self.mages.retain(|&who, _| living(world, who).is_some());
        for mage in self.mages.values_mut() {
            mage.ward.take_if(|&mut (left, until)| left == 0 || until <= now);
            let regained = now.is_multiple_of(TICKS_PER_SECOND / MANA_PER_SECOND);
            mage.mana_spent = mage.mana_spent.saturating_sub(regained.into());
        }
    }
}
