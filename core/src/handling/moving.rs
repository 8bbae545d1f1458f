//! Taking, putting and giving.

use super::checking::{carried, check_split, find, has_room, require, room_on};
use super::keeping::{note_put, note_removal};
use super::telling::{Doer, Telling, witnesses};
use crate::PersonId;
use crate::definition::Build;
use crate::facts::ThingDeed;
use crate::protocol::{Handling, Holder, Refusal};
use crate::world::{Task, Thing, Title, World};

/// The heap that a task names, of those that its doer carries.
pub(super) fn in_hand(world: &World, who: PersonId, task: Task) -> Result<Thing, Refusal> {
    carried(world, who, task.kind.ok_or(Refusal::NotCarried)?, task.count).cloned()
}

/// The heap that a task names, of those within reach. A container is opened for it, and to open
/// one in vain is still to be seen looking in.
pub(super) fn reach_for(
    world: &mut World,
    doer: Doer,
    task: Task,
    spot: Holder,
) -> Result<Thing, Refusal> {
    let opens = matches!(spot, Holder::Thing(_)) && world.looked_into_by(doer.who) != Some(spot);
    if opens {
        world.at_mut(doer.who).looking_into = Some(spot);
    }
    let heap = find(world, doer.who, task).cloned();
    if opens && heap.is_none() {
        Telling::of(ThingDeed::Search, doer).at(world, spot).tell(world);
    }
    heap.ok_or(Refusal::NotThere)
}

/// Takes so many out of a heap, and gives them as a thing that is nowhere yet.
pub(super) fn lift(world: &mut World, heap: &Thing, count: u32, seen_by: &[PersonId]) -> Thing {
    note_removal(world, heap, count, seen_by);
    let mut part = world.store.remove(heap.id, count);
    if count < heap.count {
        part.id = world.new_thing_id();
    }
    part.found_by.clear();
    part
}

/// Puts a lifted thing in someone's hands: out of sight, if it can be.
pub(super) fn hand_to(
    world: &mut World,
    mut thing: Thing,
    giver: Option<PersonId>,
    receiver: PersonId,
    seen_by: &[PersonId],
) {
    thing.holder = Holder::Person(receiver);
    thing.is_hidden = thing.kind.build == Build::Small;
    if thing.kind.is_heap {
        thing.title = Title::of(Some(receiver));
    } else {
        thing.title.pass(giver, receiver, seen_by);
    }
    world.store.add(thing);
}

/// As many as were asked for, or as there are, or as can be carried.
pub(super) fn take(world: &mut World, doer: Doer, task: Task, from: Holder) -> Result<(), Refusal> {
    let who = doer.who;
    let heap = reach_for(world, doer, task, from)?;
    let count = task.count.min(heap.count).min(room_on(world, who, &heap.kind));
    check_split(world, &heap, count)?;
    let seen_by = witnesses_at(world, who, from);
    let taken = lift(world, &heap, count, &seen_by);
    hand_to(world, taken, None, who, &seen_by);
    let telling = Telling::of(ThingDeed::Take, doer).with(&heap, count).describing(&heap);
    telling.at(world, from).tell(world);
    Ok(())
}

pub(super) fn witnesses_at(world: &World, who: PersonId, holder: Holder) -> Vec<PersonId> {
    let tile = match holder {
        Holder::Person(_) => None,
        _ => world.tile_of_holder(holder),
    };
    witnesses(world, who, tile.unwrap_or(world.at(who).tile()))
}

pub(super) fn put(world: &mut World, doer: Doer, task: Task, to: Holder) -> Result<(), Refusal> {
    let who = doer.who;
    let heap = in_hand(world, who, task)?;
    let hiding_tile = match to {
        Holder::Tile(tile) if task.handling == Handling::Hide => Some(tile),
        _ => None,
    };
    require(has_room(world, to, heap.kind.id, hiding_tile.is_some()), Refusal::NoRoom)?;
    check_split(world, &heap, task.count)?;
    let seen_by = witnesses_at(world, who, to);
    let mut thing = lift(world, &heap, task.count, &seen_by);
    thing.holder = to;
    thing.is_hidden = hiding_tile.is_some();
    if thing.is_hidden {
        thing.found_by.extend(&seen_by);
    }
    if thing.kind.is_heap {
        thing.title = Title::default();
        thing.title.pass(None, who, &seen_by);
    }
    note_put(world, who, &thing);
    world.store.add(thing);
    let telling = match hiding_tile {
        Some(tile) => Telling::of(ThingDeed::Hide, doer).in_place(world, tile),
        None => Telling::of(ThingDeed::Put, doer),
    };
    telling.with(&heap, task.count).at(world, to).tell(world);
    Ok(())
}

/// A sleeper does not wake for it, so a thing can be planted.
pub(super) fn give(world: &mut World, doer: Doer, task: Task) -> Result<(), Refusal> {
    let who = doer.who;
    let receiver = task.person().ok_or(Refusal::NotInSight)?;
    let heap = in_hand(world, who, task)?;
    require(room_on(world, receiver, &heap.kind) >= task.count, Refusal::TheirSatchelFull)?;
    check_split(world, &heap, task.count)?;
    let seen_by = witnesses(world, who, world.at(who).tile());
    let gift = lift(world, &heap, task.count, &seen_by);
    hand_to(world, gift, Some(who), receiver, &seen_by);
    let telling = Telling::of(ThingDeed::Give, doer).with(&heap, task.count).describing(&heap);
    telling.to(receiver).tell(world);
    Ok(())
}
