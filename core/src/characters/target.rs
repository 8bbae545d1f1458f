//! Whom or what a decision's `target` means, of all that its character knows.

use super::situation::{known_to, named};
use crate::PersonId;
use crate::Tile;
use crate::facts::Obstacle;
use crate::intent::Actor;
use crate::map::PlaceId;
use crate::naming::{Fit, Naming};
use crate::protocol::{Holder, ThingId};
use crate::world::{Thing, World};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    Nothing,
    Oneself,
    Person(PersonId),
    Place(PlaceId),
    /// A door, container or other fixed thing, and where it stands.
    Thing(ThingId, Tile),
    /// Named, but not here or not known.
    Absent,
}

pub(super) fn target(world: &World, actor: Actor, name: &str) -> Target {
    let mut present = world.visible_to(actor.who);
    present.extend(actor.has_in_mind);
    if name.is_empty() {
        Target::Nothing
    } else if name == world.at(actor.who).name {
        Target::Oneself
    } else if let Some(other) = named(world, name, &present) {
        Target::Person(other)
    } else if let Some(place) = world.map().places().iter().position(|place| place.name == name) {
        Target::Place(place)
    } else if world.people().any(|person| person.name == name) {
        // Osric is not his strongbox.
        Target::Absent
    } else {
        fixture(world, actor.who, name).unwrap_or(Target::Absent)
    }
}

/// By its name wherever it is, or loosely, as "the door", if just one that is in sight fits.
pub(super) fn fixture(world: &World, who: PersonId, words: &str) -> Option<Target> {
    let naming = Naming::new(words);
    let is_known = |thing: &&Thing| thing.kind.is_fixed() && thing.is_known_to(who);
    let is_meant = |thing: &&Thing| match naming.fit(&thing.kind) {
        Some(Fit::Name) => true,
        Some(_) => world.perceives(who, thing),
        None => false,
    };
    let fitting: Vec<&Thing> = world.things().filter(is_known).filter(is_meant).collect();
    let [kind] = naming.best(fitting.iter().map(|thing| &*thing.kind))[..] else { return None };
    let thing = fitting.iter().find(|thing| thing.kind.id == kind.id)?;
    let Holder::Tile(tile) = thing.holder else { return None };
    Some(Target::Thing(thing.id, tile))
}

/// Someone too far off to walk up to is looked for where they were last seen.
pub(super) fn last_seen(
    world: &World,
    who: PersonId,
    name: &str,
) -> Result<(PersonId, PlaceId), Obstacle> {
    let other = named(world, name, &known_to(world, who)).ok_or(Obstacle::NotHere(name.into()))?;
    let seen_at = world.mind(who).and_then(|mind| mind.last_seen(other));
    let mut places = world.map().places().iter();
    let place = places.position(|it| Some(it.name.as_str()) == seen_at && !world.sees(who, it.at));
    place.map(|place| (other, place)).ok_or(Obstacle::NotToBeFound(name.into()))
}
