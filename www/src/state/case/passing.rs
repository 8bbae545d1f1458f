//! Letting time pass: waiting, and sleeping.

use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::{ClientMessage, Stage};
use unscripted_core::{Clock, Tick};

use crate::state::State;
use crate::state::screen::Panel;
use crate::words::when;

/// A minute of the world's takes a second.
const MINUTE_TICKS: Tick = TICKS_PER_SECOND;
const DAY_MINUTES: u32 = 24 * 60;
const TIMES_OF_DAY: [(&str, u32); 3] =
    [("wait-noon", 12), ("wait-evening", 18), ("wait-night", 22)];

/// A wait that the player can choose.
pub struct Wait {
    pub label: String,
    pub until: Tick,
}

impl State {
    pub fn open_waiting(&mut self) {
        match self.crime.stage() {
            Some(Stage::Inquiry | Stage::Closed) => self.open(Panel::Waiting),
            Some(_) => self.toast(t!("wait-sitting")),
            None => {}
        }
    }

    /// None goes past the trial's bell, which would end it.
    pub fn waits(&self) -> Vec<Wait> {
        let now = self.scene.tick;
        let inquiry = self.crime.inquiry.as_ref();
        let bell = inquiry.filter(|it| it.stage == Stage::Inquiry).map(|it| it.until);
        let minute = Clock::at(now).minute_of_day();
        let after = |minutes| (now - now % MINUTE_TICKS).saturating_add(minutes * MINUTE_TICKS);
        let mut waits = vec![Wait { label: t!("wait-hour"), until: after(60) }];
        for (key, hour) in TIMES_OF_DAY {
            let minutes = (hour * 60 + DAY_MINUTES - minute - 1) % DAY_MINUTES + 1;
            waits.push(Wait { label: t!(key), until: after(minutes) });
        }
        waits.retain(|wait| bell.is_none_or(|bell| wait.until < bell));
        waits.extend(bell.map(|until| Wait { label: t!("wait-trial"), until }));
        waits
    }

    pub fn wait_until(&mut self, until: Tick) {
        self.crime.wait_ends = until;
        self.send(ClientMessage::Wait { until });
    }

    pub fn go_to_bed(&mut self) {
        self.narrate(t!("log-to-bed"));
        self.send(ClientMessage::Sleep);
    }

    /// A wait of no length, which wakes a sleeper too.
    pub fn stop_waiting(&mut self) {
        self.wait_until(0);
    }

    /// The host has ended a wait that was to last until `ended`. It grants a day at a time, so a
    /// longer wait is asked for again, unless something cut this one short.
    pub(super) fn follow_wait(&mut self, ended: Tick) {
        if (ended..self.crime.wait_ends).contains(&self.scene.tick) {
            self.wait_until(self.crime.wait_ends);
        }
    }

    /// "Waiting until Day 1, 18:00", while the player lets time pass.
    pub(super) fn passing_in_words(&self) -> Option<String> {
        match self.crime.inquiry.as_ref()?.waits_until {
            Some(until) => Some(t!("passing-wait", when = when(until.max(self.crime.wait_ends)))),
            None => self.scene.my_figure()?.is_asleep().then(|| t!("passing-sleep")),
        }
    }
}
