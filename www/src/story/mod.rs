//! What has happened in a world: saving it, reading it back, and explaining it.

mod chronicle;
mod dossier;
mod journal;
pub mod notebook;
mod relations;
mod saving;
mod shelf;
pub mod why;
mod worlds;

use serde::{Deserialize, Serialize};
use unscripted_core::{Clock, Tick};

pub(crate) use chronicle::Line;
pub(crate) use relations::Relations;
pub(crate) use saving::Saving;

/// What the page keeps in a save beside the world.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Story {
    /// Empty in a save from a relay or the probe.
    player: String,
    chronicle: std::collections::VecDeque<Line>,
    pins: Vec<Line>,
    pub journal: journal::Journal,
}

pub(crate) fn when(tick: Tick) -> String {
    let clock = Clock::at(tick);
    t!("clock", day = clock.day(), time = clock.to_string())
}
