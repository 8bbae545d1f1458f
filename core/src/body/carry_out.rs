//! One tick of a plan: the next step, or the deed that the walk was for.

use super::attack::{attack, help_up};
use super::handle::{accept, handle};
use super::outcome::{come_to_rest, end_plan, tell_outcome};
use super::protect::protect;
use super::speaker::{Speaking, speak_first};
use super::walk::{Next, Walk, close_in, follow_route, somewhere_near, walk_to};
use crate::facts::{Destination, Outcome};
use crate::handling::{self, Doer};
use crate::hooks::Rules;
use crate::numbers::*;
use crate::trace::Act;
use crate::ways::{begin_stride, route_ahead};
use crate::world::{Goal, Life, Plan, World};
use crate::{PersonId, senses};

pub(crate) fn move_body(world: &mut World, who: PersonId, rules: &mut dyn Rules) {
    let person = world.at_mut(who);
    if !person.is_awake() {
        return;
    }
    let is_fleeing = matches!(person.goal(), Some(Goal::Flee { .. }));
    let mut ground = if is_fleeing { RUN_PER_TICK.0 } else { WALK_PER_TICK.0 };
    if let Some(stride) = &mut person.stride {
        if stride.left > ground {
            stride.left -= ground;
            return;
        }
        ground -= stride.left;
        person.stride = None;
    }
    match speak_first(world, who) {
        Some(Speaking::Stand) => return world.at_mut(who).on_the_move = false,
        Some(Speaking::Step(tile, cause)) => {
            if let Some(plan) = &mut world.at_mut(who).plan {
                plan.restart();
            }
            world.record_act(who, cause, Act::Step(tile));
            return begin_stride(world, who, tile, ground);
        }
        None => {}
    }
    // The plan is taken out while it runs, so that a death it causes cannot be undone by it.
    let Some(mut plan) = world.at_mut(who).plan.take() else { return halt(world, who, None) };
    let next = next_move(world, who, &mut plan, rules);
    if let Next::Step(tile) = next {
        world.record_act(who, plan.cause, Act::Step(tile));
        begin_stride(world, who, tile, ground);
    } else if plan.errand.is_some() {
        // Whoever happens to stand there has not been walked up to.
        world.at_mut(who).on_the_move = false;
    } else {
        halt(world, who, Some(plan.goal));
    }
    match next {
        _ if !world.at(who).is_alive() || world.at(who).is_down() => {}
        Next::Step(_) | Next::Stand => world.at_mut(who).plan = Some(plan),
        Next::Over(Outcome::Arrived(place)) if plan.errand.is_some() => {
            begin_errand(world, who, &plan, Outcome::Began(place));
        }
        Next::Over(outcome) => end_plan(world, who, outcome),
    }
}

/// A step of a day has come to its place. That calls for no decision, now or soon.
fn begin_errand(world: &mut World, who: PersonId, plan: &Plan, outcome: Outcome) {
    world.at_mut(who).doing = plan.errand.clone().unwrap_or_default();
    tell_outcome(world, who, outcome);
}

/// Stopping beside someone is walking up to them, unless it is to fight, flee, sleep or handle a thing.
fn halt(world: &mut World, who: PersonId, goal: Option<Goal>) {
    if !std::mem::take(&mut world.at_mut(who).on_the_move) {
        return;
    }
    match goal {
        Some(
            Goal::Attack { .. }
            | Goal::Protect { .. }
            | Goal::HelpUp(_)
            | Goal::Flee { .. }
            | Goal::WalkAway { .. }
            | Goal::Sleep
            | Goal::Handle(..)
            | Goal::Accept { .. },
        ) => {}
        Some(Goal::Approach(to) | Goal::Follow(to)) => senses::walk_up(world, who, Some(to)),
        _ => senses::walk_up(world, who, None),
    }
}

fn next_move(world: &mut World, who: PersonId, plan: &mut Plan, rules: &mut dyn Rules) -> Next {
    match plan.goal {
        Goal::Steer(heading) => {
            world.at_mut(who).facing = heading;
            let here = world.at(who).tile();
            match follow_route(world, who, plan, here, |_| Some(route_ahead(world, who, heading))) {
                Walk::Step(tile) => Next::Step(tile),
                Walk::There | Walk::NoWay => Next::Stand,
                Walk::Locked(door) => Next::Over(Outcome::Locked(door)),
            }
        }
        // A character walks to a tile only for the door or the chest that is on it.
        Goal::WalkTo(spot) => match walk_to(world, who, plan, spot) {
            Walk::There => Next::Over(Outcome::Arrived(world.name_of_fixture_at(spot).into())),
            walk => walk.or(Next::Stand, Destination::Spot),
        },
        Goal::Wander(Some(spot)) => walk_to(world, who, plan, spot)
            .ending(Outcome::Strolled, Outcome::NoWay(Destination::Spot)),
        Goal::Wander(None) => {
            let Some(spot) = somewhere_near(world, who) else {
                return Next::Over(Outcome::NoWay(Destination::Anywhere));
            };
            plan.goal = Goal::Wander(Some(spot));
            next_move(world, who, plan, rules)
        }
        Goal::Go(place) => {
            let place = &world.map().places()[place];
            match walk_to(world, who, plan, place.at) {
                Walk::Step(tile) => Next::Step(tile),
                Walk::There => Next::Over(Outcome::Arrived(place.name.clone())),
                Walk::NoWay => Next::Over(Outcome::NoWay(Destination::Place(place.name.clone()))),
                Walk::Locked(door) => Next::Over(Outcome::Locked(door)),
            }
        }
        Goal::WalkAway { from } => {
            follow_route(world, who, plan, from, |walker| walker.route_away(from, WALK_AWAY_TO))
                .ending(Outcome::WalkedAway, Outcome::NoWay(Destination::Away))
        }
        Goal::Flee { threat, from } => {
            let from = threat.and_then(|threat| world.tile_of(threat)).unwrap_or(from);
            plan.goal = Goal::Flee { threat, from };
            follow_route(world, who, plan, from, |walker| walker.route_away(from, FLEE_TO))
                .ending(Outcome::GotAway, Outcome::Cornered)
        }
        Goal::Approach(other) => close_in(world, who, plan, other, BLOW_REACH)
            .unwrap_or_else(|| Next::Over(Outcome::Reached(world.at(other).named()))),
        Goal::Follow(leader) => {
            close_in(world, who, plan, leader, FOLLOW_WITHIN).unwrap_or(Next::Stand)
        }
        Goal::Work { there: true } => {
            handling::work(world, Doer { who, cause: plan.cause });
            Next::Stand
        }
        Goal::Work { there: false } => go_to_work(world, who, plan),
        Goal::Sleep => go_to_bed(world, who, plan),
        Goal::Protect { charge, .. } => protect(world, who, plan, charge),
        Goal::Attack { target, force } => attack(world, who, plan, (target, force), rules),
        Goal::HelpUp(fallen) => help_up(world, who, plan, fallen),
        Goal::Handle(task, stage) => handle(world, who, plan, task, stage),
        Goal::Accept { offer, from } => accept(world, who, plan, offer, from),
    }
}

fn go_to_work(world: &mut World, who: PersonId, plan: &mut Plan) -> Next {
    let worker = world.at(who);
    let place = &world.map().places()[worker.work.unwrap_or(worker.home)];
    let at = place.at;
    match walk_to(world, who, plan, at) {
        Walk::Step(tile) => Next::Step(tile),
        Walk::NoWay => Next::Over(Outcome::NoWay(Destination::Place(place.name.clone()))),
        Walk::Locked(door) => Next::Over(Outcome::Locked(door)),
        Walk::There => {
            let outcome = Outcome::SetToWork(place.name.clone());
            plan.goal = Goal::Work { there: true };
            world.at_mut(who).face(at);
            world.record_act(who, plan.cause, Act::Work);
            if plan.errand.is_some() {
                begin_errand(world, who, plan, outcome);
            } else {
                come_to_rest(world, who, outcome);
            }
            Next::Stand
        }
    }
}

fn go_to_bed(world: &mut World, who: PersonId, plan: &mut Plan) -> Next {
    let sleeper = world.at(who);
    let bed = sleeper.bed.unwrap_or(world.map().places()[sleeper.home].at);
    match walk_to(world, who, plan, bed) {
        Walk::Step(tile) => Next::Step(tile),
        Walk::NoWay => Next::Over(Outcome::NoWay(Destination::Bed)),
        Walk::Locked(door) => Next::Over(Outcome::Locked(door)),
        // A sleeper could not act on the answer.
        Walk::There if world.open_question(who).is_some() => Next::Stand,
        Walk::There => {
            world.at_mut(who).life = Life::Asleep;
            world.record_act(who, plan.cause, Act::Sleep);
            Next::Stand
        }
    }
}
