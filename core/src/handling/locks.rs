//! Keys, knocking and force.

use super::checking::fixture;
use super::task::Progress;
use super::telling::{Doer, Telling};
use crate::Voice;
use crate::facts::{Noise, ThingDeed};
use crate::numbers::FORCE_TICKS;
use crate::protocol::{Handling, Holder, Lock, Refusal};
use crate::world::{Site, Stage, Task, World};

pub(super) fn turn_key(world: &mut World, doer: Doer, task: Task) -> Result<(), Refusal> {
    let (lock, kind) = match task.handling {
        Handling::Lock => (Lock::Locked, ThingDeed::Lock),
        _ => (Lock::Unlocked, ThingDeed::Unlock),
    };
    let fixture = fixture(world, doer.who, task.site)?;
    let telling = Telling::of(kind, doer).at(world, Holder::Thing(fixture.id));
    world.store.set_lock(fixture.kind.id, lock);
    telling.tell(world);
    Ok(())
}

pub(super) fn knock(world: &mut World, doer: Doer, door: Holder) {
    let mut telling = Telling::of(ThingDeed::Knock, doer).at(world, door);
    telling.deed.loudness = Some(Voice::Normal);
    telling.deed.noise = Some(Noise::Knocking);
    telling.tell(world);
}

/// The noise comes first, so that there is time to be caught at it.
pub(super) fn force(
    world: &mut World,
    doer: Doer,
    spot: Holder,
    stage: Stage,
) -> Result<Progress, Refusal> {
    match stage {
        Stage::Busy { until } if world.now() < until => Ok(Progress::GoesOn(stage)),
        Stage::Busy { .. } => {
            let kind = fixture(world, doer.who, Site::At(spot))?.kind.id;
            world.store.set_lock(kind, Lock::Broken);
            Telling::of(ThingDeed::Break, doer).at(world, spot).tell(world);
            Ok(Progress::Done)
        }
        Stage::Walking | Stage::Asking => {
            let mut telling = Telling::of(ThingDeed::Force, doer).at(world, spot);
            telling.deed.loudness = Some(Voice::Shout);
            telling.deed.noise = Some(Noise::Forcing);
            telling.tell(world);
            Ok(Progress::GoesOn(Stage::Busy { until: world.now() + FORCE_TICKS }))
        }
    }
}
