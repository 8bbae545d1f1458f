//! What a character can know of this world, as data, and the English that a prompt makes of it.

mod gist;
mod kinds;
mod thing_words;
mod words;

pub(crate) use kinds::{
    Activity, DeedKind, Destination, Exit, Fact, Killer, Meeting, Noise, Obstacle, Outcome,
    ThingDeed, TrialCall, Waking, WorldFact,
};
pub(crate) use thing_words::{price_in_words, whose};
pub(crate) use words::verdict_in_words;
