//! What the player has written down about a crime: their table, their marks and their draft charge.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unscripted_core::numbers::LINE_CHARS;
use unscripted_core::protocol::ThingId;

use super::Line;

/// More than the largest cast has cells.
const JOTTINGS_LIMIT: usize = 2000;
/// The text of a box that is ticked.
pub const TICKED: &str = "yes";

/// Where something can be written.
#[derive(Clone, Copy)]
pub enum Slot<'a> {
    /// Where this person was at this hour.
    Whereabouts(&'a str, u32),
    /// `suspected` or `cleared`.
    Mark(&'a str),
    /// Ticked if the player takes the culprit to have it.
    Sign(&'a str),
    Accused,
    Way,
    HidingPlace,
    Argument,
    /// Ticked if it is to be laid before the court.
    Thing(ThingId),
    Quote(&'a Line),
    /// Ticked once the epilogue has opened by itself.
    Epilogue,
    /// Ticked once the first lead has been followed.
    Lead,
}

impl Slot<'_> {
    /// It is stored, so it stays as it is.
    pub fn key(self) -> String {
        match self {
            Self::Whereabouts(name, hour) => format!("at {hour} {name}"),
            Self::Mark(name) => format!("mark {name}"),
            Self::Sign(sign) => format!("sign {sign}"),
            Self::Accused => "accused".into(),
            Self::Way => "way".into(),
            Self::HidingPlace => "hiding place".into(),
            Self::Argument => "argument".into(),
            Self::Thing(id) => format!("thing {}", serde_json::json!(id)),
            Self::Quote(line) => format!("quote {}", line.key()),
            Self::Epilogue => "epilogue".into(),
            Self::Lead => "lead".into(),
        }
    }
}

/// One map of texts, since each stored type of its own would cost the download a reader.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Jottings(BTreeMap<String, String>);

impl Jottings {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Empty if nothing is written there.
    pub fn get(&self, slot: Slot) -> &str {
        self.0.get(&slot.key()).map_or("", String::as_str)
    }

    pub fn has(&self, slot: Slot) -> bool {
        !self.get(slot).is_empty()
    }

    /// `key` is a [`Slot`]'s.
    pub fn write(&mut self, key: String, text: &str) {
        if self.0.len() < JOTTINGS_LIMIT || self.0.contains_key(&key) {
            self.0.insert(key, text.chars().take(LINE_CHARS).collect());
        }
    }

    pub fn follow_on_from(&mut self, earlier: Self) {
        for (key, text) in earlier.0 {
            if !self.0.contains_key(&key) {
                self.write(key, &text);
            }
        }
    }
}
