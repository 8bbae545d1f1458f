//! The lines that the player has pinned in the notebook.

use serde::{Deserialize, Serialize};

use super::{Chronicle, Line};

const PINS_LIMIT: usize = 100;

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pins {
    lines: Vec<Line>,
    /// The pins as the notebook was opened with them. An unpinned line keeps its row until the
    /// notebook is next opened, so that nothing moves under the pointer.
    #[serde(skip)]
    laid_out: Vec<Line>,
}

impl Pins {
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// Gives whether it was pinned.
    pub fn unpin(&mut self, key: &str) -> bool {
        let place = self.lines.iter().position(|line| line.key() == key);
        place.map(|place| self.lines.remove(place)).is_some()
    }

    pub fn has(&self, key: &str) -> bool {
        self.lines.iter().any(|line| line.key() == key)
    }

    /// Gives what the player is told.
    pub fn pin(&mut self, key: &str, chronicle: &Chronicle) -> String {
        if !self.has(key) {
            if self.lines.len() >= PINS_LIMIT {
                return t!("pins-full", most = PINS_LIMIT);
            }
            self.lines.extend(chronicle.find(key).cloned());
        }
        t!("pinned")
    }

    /// The notebook is being opened. Gives its rows.
    pub fn lay_out(&mut self) -> &[Line] {
        self.laid_out = self.lines.clone();
        &self.laid_out
    }

    /// A line that is pinned again goes back to its place.
    pub fn unpin_or_undo(&mut self, key: &str) {
        let stays = |line: &&Line| {
            let is_pinned = self.has(&line.key());
            if line.key() == key { !is_pinned } else { is_pinned }
        };
        self.lines = self.laid_out.iter().filter(stays).cloned().collect();
    }

    pub fn follow_on_from(&mut self, mut earlier: Self) {
        earlier.lines.truncate(PINS_LIMIT);
        earlier.lines.append(&mut self.lines);
        self.lines = earlier.lines;
    }
}
