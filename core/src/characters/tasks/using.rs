//! Which use a decision makes of a thing.

use super::finding::Source;
use super::{Choice, Tried, handle};
use crate::characters::target::{Target, fixture};
use crate::definition::{Build, Kind, Meal};
use crate::facts::Obstacle;
use crate::map::PlaceId;
use crate::protocol::{Handling, Holder, Lock, Refusal};
use crate::world::{Site, Task, Thing};
use crate::{Action, Tile};

const NO_USE: Obstacle = Obstacle::Refused(Refusal::NoUse);

impl<'a> Choice<'a> {
    pub fn force(self) -> Tried {
        let Target::Thing(id, _) = self.target else { return Err(NO_USE) };
        handle(Task::on(Handling::Force, Site::At(Holder::Thing(id))))
    }

    /// Which use it is, if the reply says.
    fn manner(&self) -> Option<Handling> {
        use Handling::*;
        let stems = [
            ("eat", Eat),
            ("drink", Drink),
            ("read", Read),
            ("open", Unlock),
            ("knock", Knock),
            ("forc", Force),
        ];
        match self.decision.action {
            Action::Lock => Some(Lock),
            Action::Unlock => Some(Unlock),
            _ => stems.into_iter().find(|(stem, _)| self.is_worded(&[stem])).map(|(_, it)| it),
        }
    }

    pub fn make_use(self) -> Tried {
        let carried = self.carried(self.thing).map(|(thing, _)| thing);
        let named = fixture(self.world, self.who, self.thing).and_then(|it| self.fixture_at(it));
        match (carried, self.fixture_at(self.target), named) {
            (Ok(thing), ..) if self.is_a_key(thing) => self.use_fixture(self.lock_for(thing)?),
            (Ok(thing), Some(_), _) if !self.has_own_use(&thing.kind) => Err(Obstacle::NotItsKey),
            (Ok(thing), ..) => self.use_loose(Source::of(thing)),
            (Err(Obstacle::NamedNoThing | Obstacle::Unclear(_)), Some(fixture), _)
            | (Err(_), _, Some(fixture)) => self.use_fixture(fixture),
            (Err(why @ (Obstacle::NamedNoThing | Obstacle::Unclear(_))), ..) => {
                self.use_fixture(self.door_of_place().ok_or(why)?)
            }
            (Err(not_carried), ..) => self.use_loose(self.source().map_err(|_| not_carried)?),
        }
    }

    pub fn destroy(self) -> Tried {
        let source = match (self.carried(self.thing), self.fixture_at(self.target)) {
            (Ok((thing, count)), _) => {
                return handle(Source::of(thing).task(Handling::Destroy, count));
            }
            (Err(Obstacle::NamedNoThing), Some(fixture)) => Source::of(fixture),
            _ => self.source()?,
        };
        handle(source.task(Handling::Destroy, source.count))
    }

    fn is_a_key(&self, thing: &Thing) -> bool {
        let mut kinds = self.world.definition.catalogue.all();
        kinds.any(|kind| kind.key == Some(thing.kind.id)) && self.manner() != Some(Handling::Read)
    }

    fn fixture_at(&self, target: Target) -> Option<&'a Thing> {
        let Target::Thing(id, _) = target else { return None };
        self.world.store.get(id)
    }

    fn has_own_use(&self, kind: &Kind) -> bool {
        kind.meal.is_some() || kind.has_writing
    }

    fn is_at_place(&self, fixture: &Thing, place: PlaceId) -> bool {
        let map = self.world.map();
        let is_there =
            |tile: Tile| tile.around(1).any(|near| map.is_at(near, &map.places()[place]));
        self.world.tile_of_holder(fixture.holder).is_some_and(is_there)
    }

    /// The nearest of the locks that a key fits, of those at the target.
    fn lock_for(&self, key: &Thing) -> Result<&'a Thing, Obstacle> {
        let Self { world, who, .. } = *self;
        let is_meant = |it: &&Thing| match self.target {
            Target::Thing(id, _) => it.id == id,
            Target::Place(place) => self.is_at_place(it, place),
            _ => true,
        };
        let fits = |it: &&Thing| it.kind.key == Some(key.kind.id) && it.is_known_to(who);
        let distance = |it: &&Thing| {
            world.tile_of_holder(it.holder).map(|at| at.distance(world.at(who).tile()))
        };
        world.things().filter(fits).filter(is_meant).min_by_key(distance).ok_or(Obstacle::NotItsKey)
    }

    /// For "knock" or "unlock" at a place.
    fn door_of_place(&self) -> Option<&'a Thing> {
        let Target::Place(place) = self.target else { return None };
        self.world.things().find(|it| it.kind.build == Build::Door && self.is_at_place(it, place))
    }

    fn use_fixture(&self, fixture: &Thing) -> Tried {
        let Self { world, who, .. } = *self;
        let kind = &fixture.kind;
        let lock = world.store.lock(kind.id).filter(|_| world.has_key_to(who, kind));
        let names_its_key =
            self.carried(self.thing).is_ok_and(|(it, _)| Some(it.kind.id) == kind.key);
        let opens =
            self.decision.action == Action::Use && kind.build == Build::Container && !names_its_key;
        let handling = match (self.manner(), lock) {
            // To open a chest is to look in it.
            (None | Some(Handling::Unlock), _) if opens => Handling::Search,
            (Some(manner), _) => manner,
            // There is no telling which way it means to turn a lock that it cannot see.
            (None, Some(_)) if !world.perceives(who, fixture) => return Err(Obstacle::WhichWay),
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
        let is_on_another = matches!(self.target, Target::Person(_)) && self.manner().is_none();
        let handling = match (self.world.kind(source.kind).meal, self.manner()) {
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
