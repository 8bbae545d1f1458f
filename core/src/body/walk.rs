//! Following a plan's route, a step at a time.

use crate::facts::{Destination, Outcome};
use crate::numbers::{LOST_AT, WANDER_WITHIN};
use crate::ways::{Walker, can_step, door_in_the_way};
use crate::world::{Plan, Route, World};
use crate::{Distance, PersonId, Tile};

const WANDER_TRIES: u32 = 12;
/// A stroll that would take a longer way round than this is not one.
const WANDER_STEPS: usize = 16;

/// What a body does next.
pub(super) enum Next {
    Step(Tile),
    Stand,
    /// The plan is over.
    Over(Outcome),
}

/// How a walk stands.
pub(super) enum Walk {
    Step(Tile),
    There,
    NoWay,
    /// The walker stands at the locked door of this name.
    Locked(String),
}

impl Walk {
    /// For a plan that is nothing but this walk.
    pub fn ending(self, there: Outcome, no_way: Outcome) -> Next {
        match self {
            Self::Step(tile) => Next::Step(tile),
            Self::There => Next::Over(there),
            Self::NoWay => Next::Over(no_way),
            Self::Locked(door) => Next::Over(Outcome::Locked(door)),
        }
    }

    /// For a plan that has more to it, once it is `there`.
    pub fn or(self, there: Next, destination: Destination) -> Next {
        match self {
            Self::There => there,
            _ => self.ending(Outcome::Done, Outcome::NoWay(destination)),
        }
    }
}

/// The next step of the plan's route, which is found anew when it no longer serves.
pub(super) fn follow_route(
    world: &World,
    who: PersonId,
    plan: &mut Plan,
    routed_for: Tile,
    find: impl FnOnce(Walker) -> Option<Route>,
) -> Walk {
    let here = world.at(who).tile();
    let locked_door = |next: Tile| door_in_the_way(world, who, here, next);
    let serves = |&next: &Tile| {
        can_step(world, here, next) && !world.is_taken(next, who) && locked_door(next).is_none()
    };
    if plan.routed_for != Some(routed_for) || !plan.route.last().is_some_and(serves) {
        let Some(route) = find(Walker { world, who }) else { return Walk::NoWay };
        plan.route = route;
        plan.routed_for = Some(routed_for);
    }
    let Some(next) = plan.route.pop() else { return Walk::There };
    match locked_door(next) {
        Some(door) => {
            plan.route.clear();
            Walk::Locked(door.name.clone())
        }
        None => Walk::Step(next),
    }
}

/// To anywhere within reach of a tile and in sight of it.
pub(super) fn come_within(
    world: &World,
    who: PersonId,
    plan: &mut Plan,
    tile: Tile,
    reach: Distance,
) -> Walk {
    follow_route(world, who, plan, tile, |walker| walker.route_near(tile, reach))
}

pub(super) fn walk_to(world: &World, who: PersonId, plan: &mut Plan, spot: Tile) -> Walk {
    follow_route(world, who, plan, spot, |walker| walker.route_to(spot))
}

/// The next move toward someone; none once they are within reach and in sight.
pub(super) fn close_in(
    world: &mut World,
    who: PersonId,
    plan: &mut Plan,
    other: PersonId,
    reach: Distance,
) -> Option<Next> {
    let here = world.at(who).tile();
    let Some(other) = world.person(other) else { return Some(Next::Over(Outcome::LostForGood)) };
    let there = other.tile();
    if !other.is_alive() {
        return Some(Next::Over(Outcome::FoundDead(other.named())));
    }
    if here.distance(there) >= LOST_AT {
        return Some(Next::Over(Outcome::Lost(other.named())));
    }
    if here.distance(there) <= reach
        && world.line_is_clear(here, there)
        && !world.is_taken(here, who)
    {
        plan.route.clear();
        world.at_mut(who).face(there);
        return None;
    }
    Some(match come_within(world, who, plan, there, reach) {
        Walk::Step(tile) => Next::Step(tile),
        walk => walk.or(Next::Stand, Destination::Person(other.named())),
    })
}

/// Draws a spot for a stroll.
pub(super) fn somewhere_near(world: &mut World, who: PersonId) -> Option<Tile> {
    let here = world.at(who).tile();
    let fits = |&tile: &Tile| {
        (Distance::tiles(2)..=WANDER_WITHIN).contains(&tile.distance(here))
            && world.is_open(tile)
            && !world.map().stops_sight(tile)
            && !world.is_taken(tile, who)
    };
    let mut spots: Vec<Tile> = here.around(WANDER_WITHIN.whole_tiles()).filter(fits).collect();
    for _ in 0..WANDER_TRIES {
        let spot = world.dice.draw(&mut spots)?;
        let route = Walker { world, who }.route_to(spot);
        let is_open = |&tile: &Tile| world.door_barring(who, here, tile).is_none();
        let is_a_stroll = |route: Route| {
            route.len() <= WANDER_STEPS && route.first() == Some(&spot) && route.iter().all(is_open)
        };
        if route.is_some_and(is_a_stroll) {
            return Some(spot);
        }
    }
    None
}
