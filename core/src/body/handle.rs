//! Walking up to where a task is done, and doing it.

use super::walk::{Next, Walk, come_within, walk_to};
use crate::facts::{Destination, Obstacle, Outcome};
use crate::handling::{self, Doer, Progress};
use crate::map::PlaceId;
use crate::numbers::{HANDING_REACH, LOST_AT};
use crate::protocol::{Handling, Holder, Refusal};
use crate::trace::DeedId;
use crate::world::{Goal, Plan, Site, Stage, Task, World};
use crate::{Distance, PersonId};

/// Where a task is to be done, or else what the body does first.
type Spot = Result<Holder, Next>;

fn failed(verb: &str, why: Refusal) -> Next {
    Next::Over(Outcome::CouldNot { action: verb.into(), why: Obstacle::Refused(why) })
}

pub(super) fn handle(
    world: &mut World,
    who: PersonId,
    plan: &mut Plan,
    mut task: Task,
    stage: Stage,
) -> Next {
    if let Some(site) = site_in_sight(world, who, task) {
        task.site = site;
        plan.goal = Goal::Handle(task, stage);
    }
    let spot = match (task.site, stage) {
        (Site::At(holder), Stage::Busy { .. }) => stay_beside(world, who, task, holder),
        (Site::At(holder), _) => come_up_to(world, who, plan, holder, handling::reach(task)),
        (Site::Place(place) | Site::Sought(_, place), _) => go_to(world, who, plan, task, place),
    };
    let spot = match spot {
        Ok(spot) => spot,
        Err(next) => return next,
    };
    let doer = Doer { who, cause: plan.cause };
    match handling::work_at(world, doer, (task, stage), spot, plan.price.clone()) {
        Ok(Progress::Done) => Next::Over(Outcome::Done),
        Ok(Progress::GoesOn(stage)) => {
            plan.goal = Goal::Handle(task, stage);
            Next::Stand
        }
        Err(why) => failed(task.handling.verb(), why),
    }
}

/// Just where the thing or the person that is being looked for is, once they are seen.
fn site_in_sight(world: &World, who: PersonId, task: Task) -> Option<Site> {
    match task.site {
        Site::Sought(other, _) => {
            world.sees(who, world.tile_of(other)?).then_some(Site::At(Holder::Person(other)))
        }
        Site::Place(_) if task.fetches() => {
            Some(Site::At(handling::find(world, who, task)?.holder))
        }
        Site::Place(_) | Site::At(_) => None,
    }
}

/// Work that has begun is not carried elsewhere.
fn stay_beside(world: &World, who: PersonId, task: Task, holder: Holder) -> Spot {
    match world.tile_of_holder(holder) {
        Some(tile) if world.is_within(who, tile, handling::reach(task)) => Ok(holder),
        _ => Err(failed(task.handling.verb(), Refusal::MovedAway)),
    }
}

fn come_up_to(
    world: &mut World,
    who: PersonId,
    plan: &mut Plan,
    holder: Holder,
    reach: Distance,
) -> Spot {
    let tile = world.tile_of_holder(holder).ok_or(Next::Over(Outcome::LostForGood))?;
    if let Holder::Person(other) = holder
        && world.at(who).tile().distance(tile) >= LOST_AT
    {
        return Err(Next::Over(Outcome::Lost(world.at(other).named())));
    }
    if world.is_within(who, tile, reach) {
        return Ok(holder);
    }
    Err(come_within(world, who, plan, tile, reach).or(Next::Stand, Destination::Thing))
}

fn go_to(world: &mut World, who: PersonId, plan: &mut Plan, task: Task, place: PlaceId) -> Spot {
    let place = &world.map().places()[place];
    let walk = walk_to(world, who, plan, place.at);
    if !matches!(walk, Walk::There) {
        return Err(walk.or(Next::Stand, Destination::Place(place.name.clone())));
    }
    match (task.site, task.handling) {
        (Site::Sought(..), _) => Err(failed(task.handling.verb(), Refusal::NotInSight)),
        _ if task.fetches() => Err(failed(task.handling.verb(), Refusal::NotThere)),
        (_, Handling::Search) => Ok(Holder::Tile(place.at)),
        _ => Ok(Holder::Tile(handling::tile_to_put_on(world, world.at(who).tile()))),
    }
}

pub(super) fn accept(
    world: &mut World,
    who: PersonId,
    plan: &mut Plan,
    offer: DeedId,
    from: PersonId,
) -> Next {
    if let Err(why) = handling::answerable(world, who, offer) {
        return failed("accept", why);
    }
    if let Err(next) = come_up_to(world, who, plan, Holder::Person(from), HANDING_REACH) {
        return next;
    }
    match handling::accept(world, Doer { who, cause: plan.cause }, offer) {
        Ok(()) => Next::Over(Outcome::Done),
        Err(why) => failed("accept", why),
    }
}
