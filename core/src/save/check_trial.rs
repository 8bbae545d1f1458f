//! Whether a world's night and its trial are as they could be.

use unscripted_mind::numbers::COUNT_LIMIT;

use super::check::{Checked, require};
use crate::PersonId;
use crate::protocol::Stage;
use crate::world::World;

pub(super) fn check_trial(world: &World) -> Checked {
    let trial = &world.trial;
    require(
        world.night.is_none() || world.definition.crime.is_some(),
        "there is a night, and no crime",
    )?;
    let Some((crime, night)) = world.crime() else { return Ok(()) };
    require(night.fits(crime, world.map().places().len()), "the night names what there is not")?;

    let is_a_character = |who: PersonId| world.mind(who).is_some();
    let voters = trial.ballots.iter().map(|ballot| ballot.voter);
    require(
        trial.awaited.iter().map(|turn| turn.who).chain(voters).all(is_a_character),
        "the trial waits for, or has a vote from, someone who is no character",
    )?;
    require(
        trial.until.max(trial.began) < COUNT_LIMIT
            && trial.awaited.iter().all(|turn| turn.tries < COUNT_LIMIT)
            && trial.counted <= trial.ballots.len(),
        "the trial has a time or a count out of range",
    )?;
    require(
        trial.verdict.is_some() == (trial.stage == Stage::Closed),
        "the trial is closed with no verdict, or has one too soon",
    )?;
    let kinds = world.definition.catalogue.kinds.len();
    require(trial.finds.iter().all(|find| find.kind < kinds), "a thing was found that there is not")
}
