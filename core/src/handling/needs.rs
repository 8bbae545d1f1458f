//! Hunger, and what work makes.

use unscripted_mind::inner::Gravity;

use super::checking::{has_room_for_a_heap, room_on};
use super::stock::create;
use super::telling::{Doer, Telling};
use crate::PersonId;
use crate::definition::{Kind, KindId, Recipe};
use crate::facts::{ThingDeed, WorldFact};
use crate::numbers::{MADE_BATCHES, THING_COUNT_LIMIT, TICKS_PER_SECOND};
use crate::protocol::Hunger;
use crate::world::World;

/// Tells a character when it grows hungry, and again when it is famished. What it does about that is its own affair.
pub(crate) fn feel_hunger(world: &mut World, who: PersonId) {
    let now = world.now();
    let Some(meal_ticks) = world.definition.catalogue.meal_ticks else { return };
    let person = world.at_mut(who);
    let hunger = match now.checked_sub(person.hungry_at) {
        Some(0) => Hunger::Hungry,
        Some(ticks) if ticks == meal_ticks => Hunger::Famished,
        _ => return,
    };
    if person.is_awake()
        && let Some(character) = &mut person.character
    {
        character.press(WorldFact::Grew(hunger), Gravity::Passing, None, now);
    }
}

/// What someone's work can make.
pub(crate) fn recipes_of(world: &World, who: PersonId) -> impl Iterator<Item = (&Kind, &Recipe)> {
    let workplace = world.at(who).work;
    let made = world.definition.catalogue.all().filter_map(|it| Some((it, it.recipe.as_ref()?)));
    made.filter(move |(_, recipe)| Some(recipe.at) == workplace)
}

/// One tick of work, which its doer chose.
pub(crate) fn work(world: &mut World, doer: Doer) {
    let who = doer.who;
    if !world.now().is_multiple_of(TICKS_PER_SECOND) || recipes_of(world, who).next().is_none() {
        return;
    }
    let minutes = world.at(who).worked_minutes.wrapping_add(1);
    world.at_mut(who).worked_minutes = minutes;
    let due = recipes_of(world, who).filter(|(_, recipe)| minutes.is_multiple_of(recipe.minutes));
    for kind in due.map(|(kind, _)| kind.id).collect::<Vec<_>>() {
        make(world, doer, kind);
    }
}

fn can_make(world: &World, who: PersonId, kind: &Kind, recipe: &Recipe) -> bool {
    let carried = |kind: KindId| world.store.carried(who, kind).map_or(0, |thing| thing.count);
    [recipe.from, recipe.tool].into_iter().flatten().all(|needed| carried(needed) > 0)
        && carried(kind.id) < MADE_BATCHES * recipe.count
        && room_on(world, who, kind) >= recipe.count
        && world.store.total(kind.id) + recipe.count <= THING_COUNT_LIMIT
        && has_room_for_a_heap(world)
}

fn make(world: &mut World, doer: Doer, kind: KindId) {
    let who = doer.who;
    let definition = world.definition.clone();
    let kind = &definition.catalogue.kinds[kind];
    let Some(recipe) = kind.recipe.as_ref().filter(|it| can_make(world, who, kind, it)) else {
        return;
    };
    let mut telling = Telling::of(ThingDeed::Make, doer);
    if let Some(material) = recipe.from.and_then(|from| world.store.carried(who, from)) {
        telling.handled.particulars.paid = Some(world.store.remove(material.id, 1).lot());
    }
    create(world, who, kind.id, recipe.count);
    telling.handled.particulars.things = vec![kind.lot(recipe.count)];
    telling.tell(world);
}
