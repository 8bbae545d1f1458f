//! Whether a task can be done. It goes only by what its doer can know, so a refusal gives nothing away.

use crate::definition::{Build, Kind, KindId, Meal};
use crate::numbers::{
    BULKY_LIMIT, HEAP_LIMIT, PRICE_CHARS, ROOM_LIMIT, SATCHEL_LIMIT, THING_COUNT_LIMIT,
};
use crate::protocol::{Handling, Holder, Lock, Price, Refusal};
use crate::text::tidy;
use crate::world::{Site, Task, Thing, World};
use crate::{PersonId, Tile};

pub(super) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// It is checked when it is chosen, and again on the spot.
pub(crate) fn check(world: &World, who: PersonId, task: Task) -> Result<(), Refusal> {
    let Some(kind) = task.kind.map(|kind| world.kind(kind)) else {
        return check_site(world, who, task);
    };
    let is_in_hand = task.site == Site::At(Holder::Person(who));
    require(task.count > 0, Refusal::TooFew)?;
    match task.handling {
        Handling::Take => {
            require(!is_in_hand, Refusal::NoUse)?;
            check_taking(world, who, kind, task.site)
        }
        Handling::Eat | Handling::Drink => {
            let meal = if task.handling == Handling::Eat { Meal::Food } else { Meal::Drink };
            require(kind.meal == Some(meal), Refusal::NoUse)?;
            check_source(world, who, task.site)
        }
        Handling::Read => {
            require(kind.has_writing, Refusal::NoUse)?;
            check_source(world, who, task.site)
        }
        Handling::Destroy => {
            require(kind.is_frail, Refusal::Sturdy)?;
            check_source(world, who, task.site)
        }
        _ => {
            let carried = carried(world, who, kind.id, task.count)?;
            check_placing(world, who, carried, task)
        }
    }
}

/// The heap that someone carries, if it has so many.
pub(super) fn carried(
    world: &World,
    who: PersonId,
    kind: KindId,
    count: u32,
) -> Result<&Thing, Refusal> {
    let thing = world.store.carried(who, kind).ok_or(Refusal::NotCarried)?;
    require(thing.count >= count, Refusal::TooFew)?;
    Ok(thing)
}

fn check_taking(world: &World, who: PersonId, kind: &Kind, site: Site) -> Result<(), Refusal> {
    require(!kind.is_fixed(), Refusal::Fixed)?;
    check_source(world, who, site)?;
    require(room_on(world, who, kind) > 0, Refusal::SatchelFull)
}

/// Whether what is at a site can be got at.
fn check_source(world: &World, who: PersonId, site: Site) -> Result<(), Refusal> {
    match site {
        Site::At(Holder::Person(other)) if other != who => {
            require(world.person(other).ok_or(Refusal::NotInSight)?.is_helpless(), Refusal::Held)
        }
        Site::At(Holder::Thing(_)) => check_container(world, who, site),
        _ => Ok(()),
    }
}

/// For what is done with a thing that is carried.
fn check_placing(world: &World, who: PersonId, thing: &Thing, task: Task) -> Result<(), Refusal> {
    let other = task.person().filter(|&other| other != who).and_then(|other| world.person(other));
    match (task.handling, task.site) {
        (Handling::Pocket, _) if thing.kind.build == Build::Bulky => Err(Refusal::TooBig),
        (Handling::Pocket, _) => require(!thing.is_hidden, Refusal::NoUse),
        (Handling::Hold, _) => Ok(()),
        (Handling::Give | Handling::Show, _) => require(other.is_some(), Refusal::NotInSight),
        (Handling::Put | Handling::Hide, Site::Place(_)) => Ok(()),
        (Handling::Put | Handling::Hide, Site::At(Holder::Tile(tile))) => {
            require(can_bear(world, tile), Refusal::NoRoom)
        }
        (Handling::Put | Handling::Hide, Site::At(Holder::Thing(_))) => {
            check_container(world, who, task.site)
        }
        _ => Err(Refusal::NoUse),
    }
}

/// For a search, a lock or a knock.
fn check_site(world: &World, who: PersonId, task: Task) -> Result<(), Refusal> {
    match (task.handling, task.site) {
        (Handling::Search, Site::At(Holder::Thing(_))) => check_container(world, who, task.site),
        (Handling::Search, Site::At(Holder::Tile(tile))) => {
            require(world.is_on_map(tile), Refusal::NoWay)
        }
        (Handling::Search, _) => require(task.person() != Some(who), Refusal::NoUse),
        (Handling::Knock, site) => {
            require(fixture(world, who, site)?.kind.build == Build::Door, Refusal::NoUse)
        }
        (Handling::Lock | Handling::Unlock | Handling::Force, _) => check_lock(world, who, task),
        _ => Err(Refusal::NotThere),
    }
}

pub(super) fn fixture(world: &World, who: PersonId, site: Site) -> Result<&Thing, Refusal> {
    let Site::At(Holder::Thing(id)) = site else { return Err(Refusal::NoUse) };
    world.fixture_known_to(who, id).ok_or(Refusal::NotThere)
}

fn check_container(world: &World, who: PersonId, site: Site) -> Result<(), Refusal> {
    let container = fixture(world, who, site)?;
    require(container.kind.build == Build::Container, Refusal::NoUse)?;
    let is_seen_locked =
        world.perceives(who, container) && world.is_locked_to(who, &container.kind);
    require(!is_seen_locked, Refusal::Locked)
}

fn check_lock(world: &World, who: PersonId, task: Task) -> Result<(), Refusal> {
    let fixture = fixture(world, who, task.site)?;
    let lock = world.store.lock(fixture.kind.id).ok_or(Refusal::NoUse)?;
    let needs_key = task.handling != Handling::Force;
    require(!needs_key || world.has_key_to(who, &fixture.kind), Refusal::NoKey)?;
    match (task.handling, lock) {
        _ if !world.perceives(who, fixture) => Ok(()),
        (_, Lock::Broken) => Err(Refusal::LockBroken),
        (Handling::Lock, Lock::Locked) => Err(Refusal::Locked),
        (Handling::Unlock | Handling::Force, Lock::Unlocked) => Err(Refusal::NotLocked),
        _ => Ok(()),
    }
}

/// Gives the price as it is to be told.
pub(crate) fn check_price(price: Price) -> Result<Price, Refusal> {
    let fit = |words: &str| {
        let words = tidy(words);
        require((1..=PRICE_CHARS).contains(&words.chars().count()), Refusal::BadPrice)?;
        Ok(words)
    };
    match price {
        Price::Words(words) => Ok(Price::Words(fit(&words)?)),
        Price::Things { name, count } => {
            require((1..=THING_COUNT_LIMIT).contains(&count), Refusal::BadPrice)?;
            Ok(Price::Things { name: fit(&name)?, count })
        }
    }
}

/// How many more of a kind someone can carry.
pub(super) fn room_on(world: &World, who: PersonId, kind: &Kind) -> u32 {
    let carried = world.store.carried_by(who);
    if carried.len() >= SATCHEL_LIMIT && world.store.carried(who, kind.id).is_none() {
        0
    } else if kind.build == Build::Bulky {
        let bulky = carried.iter().filter(|thing| thing.kind.build == Build::Bulky);
        BULKY_LIMIT.saturating_sub(bulky.map(|thing| thing.count).sum())
    } else {
        THING_COUNT_LIMIT
    }
}

/// On a tile or in a container.
pub(super) fn has_room(world: &World, holder: Holder, kind: KindId, is_hidden: bool) -> bool {
    world.store.held_by(holder).len() < ROOM_LIMIT
        || world.store.heap_for(kind, holder, is_hidden).is_some()
}

/// Whether the world can hold one more heap.
pub(super) fn has_room_for_a_heap(world: &World) -> bool {
    world.things().count() < HEAP_LIMIT
}

/// Whether so many can be moved out of a heap.
pub(super) fn check_split(world: &World, heap: &Thing, count: u32) -> Result<(), Refusal> {
    require(count == heap.count || has_room_for_a_heap(world), Refusal::NoRoom)
}

fn can_bear(world: &World, tile: Tile) -> bool {
    world.map().part(tile).is_some_and(|part| part.bears_things())
}

/// The tile itself, or for someone in a doorway, the ground beside it.
pub(crate) fn tile_to_put_on(world: &World, feet: Tile) -> Tile {
    let ground = feet.around(1).filter(|&it| can_bear(world, it) && !world.map().stops_feet(it));
    ground.min_by_key(|tile| tile.distance(feet)).unwrap_or(feet)
}

/// The heap that a task is to take or use, if its doer perceives one at its site.
pub(crate) fn find(world: &World, who: PersonId, task: Task) -> Option<&Thing> {
    let is_it = |thing: &&Thing| Some(thing.kind.id) == task.kind && world.perceives(who, thing);
    match task.site {
        Site::At(holder) => {
            let there = world.store.held_by(holder).iter().filter(is_it);
            there.min_by_key(|thing| (Some(thing.id) != task.heap, thing.is_hidden))
        }
        Site::Place(place) => {
            let place = &world.map().places()[place];
            let is_there = |thing: &&Thing| match thing.holder {
                Holder::Tile(tile) => world.map().is_at(tile, place),
                _ => false,
            };
            world.things_seen_by(who).into_iter().filter(is_there).find(is_it)
        }
        Site::Sought(..) => None,
    }
}
