//! Doing a task on the spot.

use super::checking::check;
use super::telling::Doer;
use super::{locks, moving, offers, searching, using};
use crate::numbers::{BLOW_REACH, HANDING_REACH};
use crate::protocol::{Handling, Holder, Price, Refusal};
use crate::world::{Site, Stage, Task, World};
use crate::{Distance, PersonId};

/// How a task stands.
pub(crate) enum Progress {
    Done,
    GoesOn(Stage),
}

/// How near its doer must be.
pub(crate) fn reach(task: Task) -> Distance {
    match task.handling {
        Handling::Give | Handling::Show => HANDING_REACH,
        _ => BLOW_REACH,
    }
}

/// Whether it takes neither a walk nor time, and so can go with any plan.
pub(crate) fn is_done_at_once(world: &World, who: PersonId, task: Task) -> bool {
    let Site::At(holder) = task.site else { return false };
    let is_in_reach = |tile| world.is_within(who, tile, reach(task));
    !matches!(task.handling, Handling::Search | Handling::Force)
        && world.tile_of_holder(holder).is_some_and(is_in_reach)
}

/// One tick of a task, for someone who is within reach of where it is done. If it is refused,
/// nothing has changed.
pub(crate) fn work_at(
    world: &mut World,
    doer: Doer,
    (task, stage): (Task, Stage),
    spot: Holder,
    price: Option<Price>,
) -> Result<Progress, Refusal> {
    let on_the_spot = Task { site: Site::At(spot), ..task };
    check(world, doer.who, on_the_spot)?;
    match (task.handling, price) {
        (Handling::Search, _) => return searching::search(world, doer, spot, stage),
        (Handling::Force, _) => return locks::force(world, doer, spot, stage),
        (Handling::Lock | Handling::Unlock, _) => locks::turn_key(world, doer, on_the_spot)?,
        (Handling::Knock, _) => locks::knock(world, doer, spot),
        (Handling::Take, _) => moving::take(world, doer, on_the_spot, spot)?,
        (Handling::Put | Handling::Hide, _) => moving::put(world, doer, on_the_spot, spot)?,
        (Handling::Give, Some(price)) => offers::offer(world, doer, on_the_spot, price)?,
        (Handling::Give, None) => moving::give(world, doer, on_the_spot)?,
        (Handling::Pocket | Handling::Hold, _) => using::carry(world, doer, on_the_spot)?,
        (Handling::Show, _) => using::show(world, doer, on_the_spot)?,
        (Handling::Eat | Handling::Drink, _) => using::consume(world, doer, on_the_spot, spot)?,
        (Handling::Destroy, _) => using::destroy(world, doer, on_the_spot, spot)?,
        (Handling::Read, _) => using::read(world, doer, on_the_spot, spot)?,
    }
    Ok(Progress::Done)
}
