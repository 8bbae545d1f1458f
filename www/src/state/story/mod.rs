//! What has happened in a world, as the player saw it. It is stored, so its fields' names stay.

mod chronicle;
pub mod gists;
mod handled;
mod jottings;
mod journal;
mod pins;
pub mod testified;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use unscripted_core::PersonId;
use unscripted_core::protocol::Notes;

pub use chronicle::{Chronicle, LINES_LIMIT, Line, Search};
pub use jottings::{Jottings, Slot, TICKED};
pub use journal::{DECISIONS_LIMIT, Deciding, Extent, Journal, Shift};
pub use pins::Pins;

/// Several times a full chronicle.
const NOTES_BYTES: usize = 16 << 20;

/// What the page keeps in a save beside the world, or by itself for a shared world.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Story {
    /// Empty in a save from a relay or the probe.
    pub player: String,
    me: Option<PersonId>,
    /// Its definition is the player's own, and not the page's.
    pub is_own: bool,
    pub chronicle: Chronicle,
    pub pins: Pins,
    #[serde(skip_serializing_if = "Jottings::is_empty")]
    pub jottings: Jottings,
    /// By name, which in one world is one person.
    muted: Vec<String>,
    pub journal: Journal,
    /// A relay's guest list, kept for when the world goes back to one.
    #[serde(skip_serializing_if = "Value::is_null")]
    guests: Value,
    /// The notes that were imported into the relay with this world have been fetched.
    has_imported: bool,
    /// What has come of them so far.
    #[serde(skip)]
    importing: Option<String>,
}

/// How far the fetching of an imported world's notes has come.
#[derive(Debug, PartialEq)]
pub enum Import {
    Unasked,
    /// The next part begins at this byte.
    GoesOn {
        from: u32,
    },
    Unreadable,
    Done,
}

impl Story {
    pub fn read(json: &str) -> serde_json::Result<Self> {
        // By way of a value, so that the page carries one reader of stories and not two.
        serde_json::from_str::<Value>(json).and_then(|json| Self::deserialize(&json))
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("a story has only string keys")
    }

    /// Notes who the player is in a shared world. Gives whether that is who they were last time,
    /// or they have not been here.
    pub fn recognise(&mut self, me: PersonId) -> bool {
        self.me.replace(me).is_none_or(|earlier| earlier == me)
    }

    pub fn muted(&self) -> &[String] {
        &self.muted
    }

    pub fn mutes(&self, name: &str) -> bool {
        self.muted.iter().any(|muted| muted == name)
    }

    pub fn toggle_mute(&mut self, name: String) {
        if self.mutes(&name) {
            self.muted.retain(|muted| *muted != name);
        } else {
            self.muted.push(name);
        }
    }

    /// A world that was imported into a relay brings its maker's chronicle and pins, once. Gives
    /// whether they are to be asked for.
    pub fn begin_import(&mut self) -> bool {
        let is_due = !self.has_imported && self.importing.is_none();
        if is_due {
            self.importing = Some(String::new());
        }
        is_due
    }

    pub fn interrupt_import(&mut self) {
        self.importing = None;
    }

    pub fn take_notes(&mut self, notes: &Notes) -> Import {
        let Some(mut text) = self.importing.take() else { return Import::Unasked };
        text.push_str(&notes.part);
        if !notes.is_last && text.len() < NOTES_BYTES && !notes.part.is_empty() {
            let from = text.len() as u32;
            self.importing = Some(text);
            return Import::GoesOn { from };
        }
        self.has_imported = true;
        let Ok(earlier) = Self::read(&text) else { return Import::Unreadable };
        self.chronicle.follow_on_from(earlier.chronicle);
        self.pins.follow_on_from(earlier.pins);
        self.jottings.follow_on_from(earlier.jottings);
        Import::Done
    }
}
