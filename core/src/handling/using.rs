//! Showing, pocketing, eating, drinking, reading and destroying.

use super::checking::require;
use super::moving::{in_hand, lift, reach_for, witnesses_at};
use super::telling::{Doer, Telling};
use crate::facts::ThingDeed;
use crate::numbers::{FULL_HEALTH, MEAL_HEALTH};
use crate::protocol::{Handling, Holder, Refusal};
use crate::world::{Task, World};

/// Openly, or out of sight.
pub(super) fn carry(world: &mut World, doer: Doer, task: Task) -> Result<(), Refusal> {
    let heap = in_hand(world, doer.who, task)?;
    let is_hidden = task.handling == Handling::Pocket;
    if let Some(thing) = world.store.get_mut(heap.id) {
        thing.is_hidden = is_hidden;
    }
    let telling = if is_hidden {
        Telling::of(ThingDeed::Pocket, doer)
    } else {
        Telling::of(ThingDeed::Hold, doer).describing(&heap)
    };
    telling.with(&heap, heap.count).tell(world);
    Ok(())
}

pub(super) fn show(world: &mut World, doer: Doer, task: Task) -> Result<(), Refusal> {
    let viewer = task.person().ok_or(Refusal::NotInSight)?;
    let heap = in_hand(world, doer.who, task)?;
    require(world.at(viewer).is_awake(), Refusal::NotAwake)?;
    Telling::of(ThingDeed::Show, doer)
        .with(&heap, task.count)
        .in_full(world, &heap)
        .to(viewer)
        .tell(world);
    Ok(())
}

/// One, from the satchel or from where it lies.
pub(super) fn consume(
    world: &mut World,
    doer: Doer,
    task: Task,
    from: Holder,
) -> Result<(), Refusal> {
    let who = doer.who;
    let heap = reach_for(world, doer, task, from)?;
    lift(world, &heap, 1, &witnesses_at(world, who, from));
    let kind = if task.handling == Handling::Eat {
        let hungry_at = world.now() + world.definition.catalogue.meal_ticks.unwrap_or(0);
        let eater = world.at_mut(who);
        eater.hungry_at = hungry_at;
        eater.health = FULL_HEALTH.min(eater.health + MEAL_HEALTH);
        ThingDeed::Eat
    } else {
        ThingDeed::Drink
    };
    Telling::of(kind, doer).with(&heap, 1).at(world, from).tell(world);
    Ok(())
}

pub(super) fn read(world: &mut World, doer: Doer, task: Task, at: Holder) -> Result<(), Refusal> {
    let heap = reach_for(world, doer, task, at)?;
    world.note_find(doer.who, &heap, true);
    let telling = Telling::of(ThingDeed::Read, doer).with(&heap, 1).in_full(world, &heap);
    match at {
        // Whoever it is read over does not get to read it too.
        Holder::Person(_) => telling.tell(world),
        _ => telling.at(world, at).tell(world),
    }
    Ok(())
}

/// As many as were meant, from the satchel or from where they lie.
pub(super) fn destroy(
    world: &mut World,
    doer: Doer,
    task: Task,
    at: Holder,
) -> Result<(), Refusal> {
    let heap = reach_for(world, doer, task, at)?;
    let count = task.count.min(heap.count);
    lift(world, &heap, count, &witnesses_at(world, doer.who, at));
    Telling::of(ThingDeed::Destroy, doer).with(&heap, count).at(world, at).tell(world);
    Ok(())
}
