//! What has happened in a world: saving it, reading it back, and explaining it.

mod alone;
mod chronicle;
mod dossier;
mod journal;
mod notebook;
pub mod pins;
mod relations;
mod saving;
mod shelf;
mod visits;
pub mod why;
mod worlds;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use unscripted_core::{Clock, PersonId, Tick};

pub(crate) use chronicle::Line;
pub(crate) use relations::Relations;
pub(crate) use saving::Saving;
pub(crate) use shelf::Shelved;

/// What the page keeps in a save beside the world, or by itself for a shared world.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Story {
    /// Empty in a save from a relay or the probe.
    player: String,
    me: Option<PersonId>,
    /// Its definition is the player's own, and not the page's.
    is_own: bool,
    chronicle: VecDeque<Line>,
    pins: Vec<Line>,
    /// The pins as the notebook was opened with them.
    #[serde(skip)]
    pins_shown: Vec<Line>,
    /// By name, which in one world is one person.
    pub muted: Vec<String>,
    pub journal: journal::Journal,
    /// A relay's guest list, kept for when the world goes back to one.
    #[serde(skip_serializing_if = "Value::is_null")]
    guests: Value,
    /// The notes that were imported into the relay with this world have been fetched.
    has_imported: bool,
}

impl Story {
    fn read(json: &str) -> serde_json::Result<Self> {
        // By way of a value, so that the page carries one reader of stories and not two.
        serde_json::from_str::<Value>(json).and_then(Self::deserialize)
    }

    fn write(&self) -> String {
        serde_json::to_string(self).expect("a story has only string keys")
    }

    fn follow_on_from(&mut self, mut earlier: Self) {
        earlier.chronicle.append(&mut self.chronicle);
        earlier.chronicle.drain(..earlier.chronicle.len().saturating_sub(chronicle::LINES_LIMIT));
        earlier.pins.truncate(pins::PINS_LIMIT);
        earlier.pins.append(&mut self.pins);
        (self.chronicle, self.pins) = (earlier.chronicle, earlier.pins);
    }

    /// The names in the chronicle, the latest first, with repeats.
    pub fn people(&self) -> impl Iterator<Item = &String> {
        self.chronicle.iter().rev().flat_map(|line| &line.people)
    }
}

pub(crate) fn when(tick: Tick) -> String {
    let clock = Clock::at(tick);
    t!("clock", day = clock.day(), time = clock.to_string())
}
