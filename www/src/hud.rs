//! Health, the clock, where the player is, and passing notices.

use unscripted_core::numbers::{DEATH_TICKS, FULL_HEALTH, TICKS_PER_SECOND};
use unscripted_core::protocol::{Death, Pose};
use unscripted_core::{Clock, Tile};

use crate::app::App;
use crate::dom::{self, element, write};

const TOAST_S: f64 = 3.5;

#[derive(Default)]
pub(crate) struct Hud {
    toast_until_s: f64,
    pub death: Option<Death>,
    /// For a relay of the first release, whose views say nothing of a death.
    died_at: Option<u32>,
    /// When and where the player was last told that they are.
    told: Option<(Clock, Tile)>,
}

impl App {
    pub fn wire_hud() {
        dom::when("open-help", "click", Self::open_help);
        // The soft keyboard shortens the log, which would hide its newest line.
        dom::on(&dom::window(), "resize", |_, _: &web_sys::Event| {
            dom::scroll_to_end(&element("log"))
        });
    }

    pub fn toast(&mut self, text: &str) {
        write(&element("toast"), text);
        self.hud.toast_until_s = dom::now_s() + TOAST_S;
    }

    pub fn refresh_hud(&mut self) {
        let Some(me) = self.scene.figure(self.scene.me) else { return };
        let (tick, clock) = (self.scene.tick, Clock::at(self.scene.tick));
        if self.hud.told.replace((clock, me.tile)) != Some((clock, me.tile)) {
            write(&element("my-name"), &self.name(self.scene.me));
            write(&element("clock"), &crate::story::when(tick));
            let place =
                self.map.place_at(me.tile).map_or(self.definition.title(), |place| &place.name);
            write(&element("place"), &crate::words::told(place));
        }
        dom::gauge(&element("health"), me.health, FULL_HEALTH);

        self.hud.died_at = (me.pose == Pose::Dead).then(|| self.hud.died_at.unwrap_or(tick));
        dom::show("dead", self.hud.died_at.is_some());
        if let Some(died_at) = self.hud.died_at {
            let death = self.hud.death.as_ref();
            let wakes_at = death.map_or(died_at + DEATH_TICKS, |death| death.wakes_at);
            let left = wakes_at.saturating_sub(tick).div_ceil(TICKS_PER_SECOND);
            if let Some(killer) = death.and_then(|death| death.killer.as_ref()) {
                let me = self.name(self.scene.me);
                let cause = t!("event-death", whom = "other", actor = killer, target = me);
                write(&element("dead-cause"), &cause);
            }
            write(&element("dead-text"), &t!("dead", seconds = left));
        }
        if dom::now_s() > self.hud.toast_until_s {
            write(&element("toast"), "");
        }
    }
}
