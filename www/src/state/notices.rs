//! What the page has to tell the player, over the world or on the joining screen.

use unscripted_core::Tick;
use unscripted_core::numbers::{PLIGHT_TICKS, TICKS_PER_SECOND};

use super::death::Fate;
use super::mystery::Opening;
use super::scene::{Figure, Scene};

const TOAST_S: f64 = 3.5;

#[derive(Clone, Default, PartialEq)]
pub struct Notices {
    pub joining: Joining,
    /// The card that a mystery opens with, until the player begins.
    pub opening: Option<Opening>,
    pub outage: Option<Outage>,
    /// No player is active, so the host has stopped the world.
    pub is_world_stopped: bool,
    /// The browser holds a request back, and asks the player whether it may leave.
    pub is_prompt_open: bool,
    pub fate: Option<Fate>,
    /// While the player is down, the most seconds that it can still last.
    pub down_s: Option<u32>,
    fell_at: Option<Tick>,
    pub toast: String,
    toast_until_s: f64,
}

#[derive(Clone, Default, PartialEq)]
pub struct Joining {
    pub error: String,
    /// While a relay is being reached.
    pub progress: Option<String>,
    /// Why the stored settings are not in use.
    pub settings_news: String,
}

/// The connection to the relay is down, for this reason.
#[derive(Clone, Debug, PartialEq)]
pub enum Outage {
    Retrying(String),
    ForGood(String),
}

impl Notices {
    pub fn toast(&mut self, text: String, now_s: f64) {
        self.toast = text;
        self.toast_until_s = now_s + TOAST_S;
    }

    pub fn follow_view(&mut self, scene: &Scene, now_s: f64) {
        let is_down = scene.my_figure().is_some_and(Figure::is_down);
        self.fell_at = self.fell_at.or(Some(scene.tick)).filter(|_| is_down);
        self.down_s = self.fell_at.map(|fell_at| {
            let lain = scene.tick.saturating_sub(fell_at);
            PLIGHT_TICKS.saturating_sub(lain).div_ceil(TICKS_PER_SECOND)
        });
        if now_s > self.toast_until_s {
            self.toast.clear();
        }
    }
}
