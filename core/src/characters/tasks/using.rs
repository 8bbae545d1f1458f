//! Which use a decision makes of a thing.

use super::finding::Source;
use super::{Choice, Tried, handle};
use crate::characters::target::{Target, fixture};
use crate::definition::{Build, Kind, Meal};
use crate::facts::Obstacle;
use crate::protocol::{Handling, Holder, Lock, Refusal};
use crate::world::{Site, Task, Thing};

const NO_USE: Obstacle = Obstacle::Refused(Refusal::NoUse);

impl<'a> Choice<'a> {
    pub fn force(self) -> Tried {
        let Target::Thing(id, _) = self.target else { return Err(NO_USE) };
        handle(Task::on(Handling::Force, Site::At(Holder::Thing(id))))
    }

    pub fn make_use(self) -> Tried {
        let carried = self.carried(self.thing).map(|(thing, _)| thing);
        let named = fixture(self.world, self.who, self.thing).and_then(|it| self.fixture_at(it));
        let aimed_at = self.fixture_at(self.target);
        match (carried, aimed_at, named) {
            (Ok(key), Some(fixture), _) if fixture.kind.key == Some(key.kind.id) => {
                self.use_fixture(fixture)
            }
            (Ok(thing), Some(fixture), _)
                if fixture.kind.key.is_some() && !self.has_own_use(&thing.kind) =>
            {
                Err(Obstacle::NotItsKey)
            }
            (Ok(thing), ..) => match self.lock_for(thing) {
                Some(fixture) => self.use_fixture(fixture),
                None => self.use_loose(Source::of(thing)),
            },
            (Err(unclear @ Obstacle::Unclear(_)), None, None) => Err(unclear),
            (Err(Obstacle::NamedNoThing), None, _) => self.use_fixture(self.door_of_place()?),
            (Err(Obstacle::NamedNoThing | Obstacle::Unclear(_)), Some(fixture), _)
            | (Err(_), _, Some(fixture)) => self.use_fixture(fixture),
            (Err(not_carried), ..) => self.use_loose(self.source().map_err(|_| not_carried)?),
        }
    }

    fn fixture_at(&self, target: Target) -> Option<&'a Thing> {
        let Target::Thing(id, _) = target else { return None };
        self.world.store.get(id)
    }

    fn has_own_use(&self, kind: &Kind) -> bool {
        kind.meal.is_some() || !kind.text.is_empty()
    }

    /// Of the locks that a key fits, the nearest to the place that is named, or else to the character.
    fn lock_for(&self, key: &Thing) -> Option<&'a Thing> {
        let Self { world, who, .. } = *self;
        let from = match self.target {
            Target::Place(place) => world.map().places()[place].at,
            _ => world.at(who).tile(),
        };
        let fits = |it: &&Thing| it.kind.key == Some(key.kind.id) && it.is_known_to(who);
        let distance = |it: &&Thing| world.tile_of_holder(it.holder).map(|at| at.distance(from));
        world.things().filter(fits).min_by_key(distance)
    }

    /// For "knock" at a place.
    fn door_of_place(&self) -> Result<&'a Thing, Obstacle> {
        let Target::Place(place) = self.target else { return Err(Obstacle::NamedNoThing) };
        let map = self.world.map();
        let is_its_door = |thing: &&Thing| match thing.holder {
            Holder::Tile(tile) if thing.kind.build == Build::Door => {
                tile.around(1).any(|near| map.is_at(near, &map.places()[place]))
            }
            _ => false,
        };
        self.world.things().find(is_its_door).ok_or(Obstacle::NamedNoThing)
    }

    fn use_fixture(&self, fixture: &Thing) -> Tried {
        let kind = &fixture.kind;
        let lock = self.world.store.lock(kind.id).filter(|_| self.world.has_key_to(self.who, kind));
        let names_its_key =
            self.carried(self.thing).is_ok_and(|(it, _)| Some(it.kind.id) == kind.key);
        let is_container = kind.build == Build::Container;
        let handling = match (self.decision.manner, lock) {
            // To open a chest is to look in it.
            (None | Some(Handling::Unlock), _) if is_container && !names_its_key => {
                Handling::Search
            }
            (Some(manner), _) => manner,
            (None, Some(Lock::Locked)) => Handling::Unlock,
            (None, Some(_)) => Handling::Lock,
            (None, None) if kind.build == Build::Door => Handling::Knock,
            (None, None) => Handling::Read,
        };
        match handling {
            Handling::Read | Handling::Eat | Handling::Drink => {
                handle(Source::of(fixture).task(handling, 1))
            }
            _ => handle(Task::on(handling, Site::At(Holder::Thing(fixture.id)))),
        }
    }

    fn use_loose(&self, source: Source) -> Tried {
        let is_on_another =
            matches!(self.target, Target::Person(_)) && self.decision.manner.is_none();
        let handling = match (self.world.kind(source.kind).meal, self.decision.manner) {
            (_, Some(Handling::Read)) | (None, None) => Handling::Read,
            // It may have meant to feed them.
            (Some(_), _) if is_on_another => return Err(Obstacle::UsedOnAnother),
            (Some(Meal::Food), None | Some(Handling::Eat | Handling::Drink)) => Handling::Eat,
            (Some(Meal::Drink), None | Some(Handling::Eat | Handling::Drink)) => Handling::Drink,
            _ => return Err(NO_USE),
        };
        handle(source.task(handling, 1))
    }
}
