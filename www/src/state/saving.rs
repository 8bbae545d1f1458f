//! When the world is saved, and what the player is told when it cannot be.

use unscripted_core::{Save, SaveError, Tick};

use super::shelf::{About, ShelfFault};
use crate::words::name_of;

/// After something that the player did, or when the world stands still.
const SOON_S: f64 = 1.5;
const SELDOM_S: f64 = 10.0;

/// A save on its way to the shelf.
pub struct ToKeep {
    pub id: String,
    /// For a world that is new there.
    pub name: Option<String>,
    pub about: About,
    pub save: String,
}

#[derive(Default)]
pub struct Saving {
    /// The id of the world being played here, while this tab may save it.
    world: Option<String>,
    is_shelved: bool,
    /// On the page's clock, since the world's own stops behind a panel.
    due_s: Option<f64>,
    saved_tick: Tick,
    /// Why the last save failed.
    failure: Option<String>,
    /// A warning that has been dismissed is not shown again until a save has worked.
    is_dismissed: bool,
}

impl Saving {
    pub fn begin_new(&mut self, id: String) {
        self.world = Some(id);
        self.is_shelved = false;
        self.due_s = Some(0.0);
    }

    pub fn begin_shelved(&mut self, id: String) {
        self.begin_new(id);
        self.is_shelved = true;
    }

    /// The world is no longer this tab's to save.
    pub fn end(&mut self) {
        self.world = None;
    }

    pub fn world(&self) -> Option<&str> {
        self.world.as_deref()
    }

    pub fn needs_a_name(&self) -> bool {
        !self.is_shelved
    }

    pub fn soon(&mut self, now_s: f64) {
        self.by(now_s + SOON_S);
    }

    fn by(&mut self, latest_s: f64) {
        self.due_s = Some(self.due_s.map_or(latest_s, |due_s| due_s.min(latest_s)));
    }

    pub fn note_tick(&mut self, tick: Tick, now_s: f64, is_paused: bool) {
        if tick != self.saved_tick {
            self.by(now_s + if is_paused { SOON_S } else { SELDOM_S });
        }
    }

    pub fn is_due(&self, now_s: f64) -> bool {
        self.world.is_some() && self.due_s.is_some_and(|due_s| now_s >= due_s)
    }

    /// A save is being made. Gives the world's id, if there is one to save.
    pub fn start(&mut self, tick: Tick) -> Option<String> {
        let id = self.world.clone()?;
        self.due_s = None;
        self.saved_tick = tick;
        Some(id)
    }

    /// The save could not be opened again, so it must not replace the last good one.
    pub fn note_unreadable(&mut self, why: &SaveError) {
        self.failure = Some(t!("unsaved-unreadable", why = in_words(why)));
    }

    pub fn note_kept(&mut self) {
        self.is_shelved = true;
        self.forget_failure();
    }

    pub fn note_refused(&mut self, fault: ShelfFault, now_s: f64, is_shared: bool) {
        if fault == ShelfFault::Ousted {
            self.end();
        } else {
            self.by(now_s + SELDOM_S);
        }
        match fault {
            // The player has forgotten it in another tab.
            ShelfFault::Ousted if is_shared => self.forget_failure(),
            _ if is_shared => self.failure = Some(t!("unsaved-shared")),
            _ => self.failure = Some(t!(format!("unsaved-{}", name_of(fault)))),
        }
    }

    /// Whether leaving would lose anything.
    pub fn is_failing(&self) -> bool {
        self.failure.is_some()
    }

    pub fn forget_failure(&mut self) {
        self.failure = None;
        self.is_dismissed = false;
    }

    pub fn warning(&self) -> Option<&str> {
        self.failure.as_deref().filter(|_| !self.is_dismissed)
    }

    pub fn dismiss_warning(&mut self) {
        self.is_dismissed = true;
    }
}

pub fn in_words(why: &SaveError) -> String {
    let detail = match why {
        SaveError::OtherGame(text) | SaveError::Corrupt(text) | SaveError::Impossible(text) => {
            text.as_str()
        }
        _ => "",
    };
    t!(format!("save-{}", name_of(why)), detail = detail, most = Save::BYTES >> 20)
}
