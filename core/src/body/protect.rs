//! Standing between someone and their attacker.

use unscripted_mind::inner::Gravity;

use super::walk::{Next, Walk, close_in, walk_to};
use crate::facts::{DeedKind, WorldFact};
use crate::numbers::{BLOW_REACH, LOST_AT};
use crate::trace::{Act, Cause};
use crate::ways::can_step;
use crate::world::{Deed, Goal, Nature, Plan, World};
use crate::{PersonId, Tile, senses};

pub(super) fn protect(world: &mut World, who: PersonId, plan: &mut Plan, charge: PersonId) -> Next {
    let to_post = post(world, who, charge).map(|post| walk_to(world, who, plan, post));
    match to_post {
        Some(Walk::Step(tile)) => return Next::Step(tile),
        Some(Walk::There) => {}
        Some(Walk::NoWay | Walk::Locked(_)) | None => {
            if let Some(next) = close_in(world, who, plan, charge, BLOW_REACH) {
                return next;
            }
        }
    }
    if let Some(attacker) = world.at(who).attacker_of(charge, world.now()) {
        world.turn_to(who, attacker);
    }
    let in_place = Goal::Protect { charge, there: true };
    if plan.goal != in_place {
        plan.goal = in_place;
        step_in(world, who, charge, plan.cause);
    }
    Next::Stand
}

/// The free tile beside someone that is nearest their attacker, if the protector knows of one.
fn post(world: &World, who: PersonId, charge: PersonId) -> Option<Tile> {
    let living_tile = |id| world.person(id).filter(|it| it.is_alive()).map(|it| it.tile());
    let here = world.at(who).tile();
    let at = living_tile(charge).filter(|&at| here.distance(at) < LOST_AT)?;
    let threat = living_tile(world.at(who).attacker_of(charge, world.now())?)?;
    let is_free =
        |&tile: &Tile| tile != at && can_step(world, at, tile) && !world.is_taken(tile, who);
    at.around(1).filter(is_free).min_by_key(|tile| (tile.distance(threat), tile.distance(here)))
}

fn step_in(world: &mut World, who: PersonId, charge: PersonId, cause: Cause) {
    world.record_act(who, cause, Act::Protect);
    senses::witness(
        world,
        &Deed::of(DeedKind::Protect, who).on(charge, Nature::Aid).caused_by(cause),
    );

    let now = world.now();
    let protector = world.at(who);
    let fact = WorldFact::InTheWay(protector.named());
    if let Some(attacker) = protector.attacker_of(charge, now)
        && world.sees(attacker, protector.tile())
        && let Some(character) = world.character_mut(attacker)
    {
        character.press(fact, Gravity::Addressed, Some(who), now);
    }
}
