//! Whom a line with no addressee is for.

use crate::PersonId;
use crate::numbers::SHOUT_RANGE;
use crate::world::{Person, World};

/// Those whom it calls by name. The names of the absent count too, so that "Young Tom" is not
/// taken for Tom just because Young Tom is out.
pub(crate) fn called(world: &World, speaker: PersonId, words: &str) -> Vec<PersonId> {
    let Some(here) = world.tile_of(speaker) else { return vec![] };
    let people: Vec<PersonId> = if world.has_roster() {
        world.people().map(Person::id).collect()
    } else {
        world.near(here, SHOUT_RANGE)
    };
    let names: Vec<&str> = people.iter().map(|&who| world.at(who).name()).collect();
    let called = unscripted_mind::inner::called(words, &names).into_iter().map(|at| people[at]);
    called.filter(|&who| who != speaker).collect()
}
