//! What the page has to tell the player, over the world or on the joining screen.

use unscripted_core::Tick;
use unscripted_core::numbers::{DEATH_TICKS, PLIGHT_TICKS, TICKS_PER_SECOND};
use unscripted_core::protocol::{Death, Pose};

use super::cast::Cast;
use super::mystery::Opening;
use super::scene::{Figure, Scene};

const TOAST_S: f64 = 3.5;

#[derive(Clone, Default, PartialEq)]
pub struct Notices {
    pub joining: Joining,
    /// The card that a mystery opens with, until the player touches anything.
    pub opening: Option<Opening>,
    pub outage: Option<Outage>,
    /// No player is active, so the host has stopped the world.
    pub is_world_stopped: bool,
    /// The browser holds a request back, and asks the player whether it may leave.
    pub is_prompt_open: bool,
    pub fate: Fate,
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

/// The player's own death.
#[derive(Clone, Default, PartialEq)]
pub struct Fate {
    /// As the latest view has it. A relay of the first release says nothing of it.
    pub death: Option<Death>,
    died_at: Option<Tick>,
    /// "Wat kills Pip."
    pub cause: String,
    /// While they lie dead.
    pub seconds_left: Option<u32>,
}

impl Notices {
    pub fn toast(&mut self, text: String, now_s: f64) {
        self.toast = text;
        self.toast_until_s = now_s + TOAST_S;
    }

    pub fn follow_view(&mut self, scene: &Scene, cast: &Cast, now_s: f64) {
        self.fate.follow_view(scene, cast);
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

impl Fate {
    fn follow_view(&mut self, scene: &Scene, cast: &Cast) {
        if scene.my_figure().is_none_or(|me| me.pose != Pose::Dead) {
            self.died_at = None;
            self.seconds_left = None;
            return;
        }
        let died_at = *self.died_at.get_or_insert(scene.tick);
        let death = self.death.as_ref();
        let wakes_at = death.map_or(died_at.saturating_add(DEATH_TICKS), |death| death.wakes_at);
        self.seconds_left = Some(wakes_at.saturating_sub(scene.tick).div_ceil(TICKS_PER_SECOND));
        if let Some(killer) = death.and_then(|death| death.killer.as_ref()) {
            let me = cast.name(scene.me);
            self.cause = t!("event-death", whom = "other", actor = killer, target = me);
        }
    }
}
