//! The player's screen: what it is like, whether they are looking, and which panels are open.

use std::collections::BTreeSet;

/// The host need not hear of every key to know that someone is playing.
const STIR_S: f64 = 2.0;

/// A dialog that covers the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Panel {
    Catalogue,
    Charge,
    Chronicle,
    Confirm,
    Dressing,
    Ending,
    Epilogue,
    Friends,
    Help,
    Model,
    Nearby,
    Night,
    Notebook,
    Relations,
    Replay,
    Waiting,
    Whither,
    Why,
    Worlds,
}

#[derive(Default)]
pub struct Screen {
    pub is_hidden: bool,
    pub is_touched: bool,
    /// As the prompts are.
    pub is_in_english: bool,
    /// The player has asked their system for less motion.
    pub wants_calm: bool,
    /// On plain HTTP, anyone on the way could have changed the code that holds the key.
    pub is_trusted: bool,
    open: BTreeSet<Panel>,
    stirred_s: f64,
}

impl Screen {
    pub fn opened(&mut self, panel: Panel) {
        self.open.insert(panel);
    }

    pub fn closed(&mut self, panel: Panel) {
        self.open.remove(&panel);
    }

    pub fn is_open(&self, panel: Panel) -> bool {
        self.open.contains(&panel)
    }

    pub fn has_panel_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Gives whether it is time to tell the host again that the player is here.
    pub fn stir(&mut self, now_s: f64) -> bool {
        let is_due = now_s - self.stirred_s > STIR_S;
        if is_due {
            self.stirred_s = now_s;
        }
        is_due
    }
}
