//! Which things a person perceives, and which locks stop them.

use unscripted_endpoint::order::sort_by_key;

use super::state::World;
use super::thing::{Thing, Title};
use crate::definition::{Build, Kind, KindId};
use crate::numbers::{BLOW_REACH, SIGHT};
use crate::parts::Part;
use crate::protocol::{Holder, Hunger, Lock, Owner, ThingId};
use crate::{Distance, PersonId, Tile};

impl World {
    /// Every thing, with those that absent players carry. It is the whole truth, which nobody in the world has.
    pub fn things(&self) -> impl Iterator<Item = &Thing> {
        self.store.all()
    }

    pub(crate) fn has_things(&self) -> bool {
        !self.definition.catalogue.is_empty()
    }

    pub(crate) fn kind(&self, id: KindId) -> &Kind {
        &self.definition.catalogue.kinds[id]
    }

    /// None for a player who is away.
    pub(crate) fn tile_of_holder(&self, holder: Holder) -> Option<Tile> {
        match holder {
            Holder::Tile(tile) => Some(tile),
            Holder::Thing(container) => self.tile_of_holder(self.store.get(container)?.holder),
            Holder::Person(who) => self.tile_of(who),
        }
    }

    /// That of the container, or of the place that a tile is at; empty for a person.
    pub(crate) fn name_of_spot(&self, holder: Holder) -> &str {
        match holder {
            Holder::Tile(tile) => self.map().place_near(tile),
            Holder::Thing(container) => self.store.get(container).map_or("", Thing::name),
            Holder::Person(_) => "",
        }
    }

    pub(crate) fn name_of_fixture_at(&self, tile: Tile) -> &str {
        let fixture = self.store.held_by(Holder::Tile(tile)).iter().find(|it| it.kind.is_fixed());
        fixture.map_or("", Thing::name)
    }

    pub(crate) fn is_within(&self, who: PersonId, tile: Tile, reach: Distance) -> bool {
        let here = self.at(who).tile();
        here.distance(tile) <= reach && self.line_is_clear(here, tile)
    }

    /// What someone has searched, if they can still see into it.
    pub(crate) fn looked_into_by(&self, who: PersonId) -> Option<Holder> {
        let person = self.at(who);
        let holder = person.looking_into?;
        let is_shut = match holder {
            Holder::Thing(container) => self.is_locked_to(who, &self.store.get(container)?.kind),
            _ => false,
        };
        let is_beside = self.is_within(who, self.tile_of_holder(holder)?, BLOW_REACH);
        (person.is_awake() && is_beside && !is_shut).then_some(holder)
    }

    pub(crate) fn perceives(&self, who: PersonId, thing: &Thing) -> bool {
        let is_looked_into = || self.looked_into_by(who) == Some(thing.holder);
        match thing.holder {
            // From along its wall, only the ground before a door is in a clear line.
            Holder::Tile(tile) if thing.kind.build == Build::Door => {
                let is_before_it = |it: &Tile| {
                    it.distance(tile) <= Distance::tiles(1) && !self.map().stops_sight(*it)
                };
                self.sees(who, tile)
                    || tile.around(1).filter(is_before_it).any(|it| self.sees(who, it))
            }
            Holder::Tile(tile) => thing.is_known_to(who) && self.sees(who, tile),
            Holder::Thing(_) => is_looked_into(),
            Holder::Person(carrier) if carrier == who => true,
            Holder::Person(_) if thing.is_hidden => is_looked_into(),
            Holder::Person(carrier) => self.tile_of(carrier).is_some_and(|at| self.sees(who, at)),
        }
    }

    /// All that someone perceives and does not carry: what they are looking into, and then the nearest.
    pub(crate) fn things_seen_by(&self, who: PersonId) -> Vec<&Thing> {
        let here = self.at(who).tile();
        let opened = self.looked_into_by(who);
        let lying = self.store.around(here, SIGHT.whole_tiles());
        let carriers = self.visible_to(who).into_iter().map(Holder::Person);
        let carried = carriers.filter(|&holder| Some(holder) != opened).flat_map(|holder| {
            let tile = self.tile_of_holder(holder).unwrap_or(here);
            self.store.held_by(holder).iter().map(move |thing| (tile, thing))
        });
        let mut seen: Vec<_> =
            lying.chain(carried).filter(|(_, thing)| self.perceives(who, thing)).collect();
        sort_by_key(&mut seen, |(tile, thing)| (tile.distance(here), thing.id));
        let inside = opened.into_iter().flat_map(|holder| self.store.held_by(holder));
        inside.chain(seen.into_iter().map(|(_, thing)| thing)).collect()
    }

    /// A container, door or other fixed thing that someone knows of, in sight or not.
    pub(crate) fn fixture_known_to(&self, who: PersonId, id: ThingId) -> Option<&Thing> {
        self.store.get(id).filter(|thing| thing.kind.is_fixed() && thing.is_known_to(who))
    }

    /// Whose someone takes a thing to be.
    pub(crate) fn owner_for(&self, who: PersonId, title: &Title) -> Option<Owner> {
        let owner = title.owner_for(who)?;
        if owner == who {
            return Some(Owner::You);
        }
        let owner = self.person(owner).or_else(|| self.absent().find(|it| it.id == owner))?;
        Some(Owner::Other(owner.name.clone()))
    }

    pub(crate) fn has_key_to(&self, who: PersonId, kind: &Kind) -> bool {
        kind.key.is_some_and(|key| self.store.carried(who, key).is_some())
    }

    pub(crate) fn is_locked_to(&self, who: PersonId, kind: &Kind) -> bool {
        self.store.lock(kind.id) == Some(Lock::Locked) && !self.has_key_to(who, kind)
    }

    /// The locked door on a tile, if it stops someone who comes from another.
    pub(crate) fn door_barring(&self, who: PersonId, from: Tile, tile: Tile) -> Option<&Kind> {
        if self.map().part(tile) != Some(Part::Door) {
            return None;
        }
        let doors = &self.definition.catalogue.doors;
        let door = self.kind(doors.at(tile)?);
        (self.is_locked_to(who, door) && !doors.is_inside(from, tile)).then_some(door)
    }

    pub(crate) fn hunger(&self, who: PersonId) -> Option<Hunger> {
        let meal_ticks = self.definition.catalogue.meal_ticks?;
        let hungry_for = self.now().checked_sub(self.at(who).hungry_at)?;
        Some(if hungry_for < meal_ticks { Hunger::Hungry } else { Hunger::Famished })
    }

    /// Drawn by chance, so that it tells nothing of other things.
    pub(crate) fn new_thing_id(&mut self) -> ThingId {
        loop {
            let id = ThingId(self.dice.roll(1..=u32::MAX));
            if self.store.get(id).is_none() {
                return id;
            }
        }
    }
}
