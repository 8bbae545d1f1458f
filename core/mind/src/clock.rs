//! Game time.

use std::fmt;

use crate::numbers::{MORNING_MINUTE, START_MINUTE, TICKS_PER_SECOND, Tick};

pub(crate) const MINUTES_PER_DAY: u32 = 24 * 60;

/// The time of day in the world, which runs a minute a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    minutes: u32,
}

/// How a game's clock follows its ticks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Calendar {
    /// The minute of day 1 at tick 0.
    pub start_minute: u32,
    pub minute_ticks: Tick,
}

impl Calendar {
    /// The engine's own, which runs a minute a second.
    pub const USUAL: Self = Self { start_minute: START_MINUTE, minute_ticks: TICKS_PER_SECOND };

    pub fn at(self, tick: Tick) -> Clock {
        Clock { minutes: self.start_minute + tick / self.minute_ticks }
    }

    /// The tick of a minute of some day. It is below zero before the world began.
    pub fn signed_tick(self, day: u32, minute: u32) -> i64 {
        let minutes = (i64::from(day) - 1) * i64::from(MINUTES_PER_DAY) + i64::from(minute);
        (minutes - i64::from(self.start_minute)) * i64::from(self.minute_ticks)
    }

    /// When it was last this minute of the day; none if it has not been yet.
    pub fn last_struck(self, minute: u32, now: Tick) -> Option<Tick> {
        let clock = self.at(now);
        let day = clock.day() - u32::from(clock.minute_of_day() < minute);
        self.signed_tick(day, minute).try_into().ok()
    }
}

impl Clock {
    /// The time at a tick.
    pub fn at(tick: Tick) -> Self {
        Calendar::USUAL.at(tick)
    }

    /// The day, counted from 1.
    pub fn day(self) -> u32 {
        self.minutes / MINUTES_PER_DAY + 1
    }

    /// Minutes since midnight.
    pub fn minute_of_day(self) -> u32 {
        self.minutes % MINUTES_PER_DAY
    }

    /// The day, with the small hours counted to the one before.
    pub(crate) fn waking_day(self) -> u32 {
        self.day() - u32::from(self.minute_of_day() < MORNING_MINUTE)
    }

    pub(crate) fn part_of_day(self) -> &'static str {
        match self.minute_of_day() / 60 {
            5 => "dawn",
            6..=11 => "morning",
            12..=17 => "afternoon",
            18..=20 => "evening",
            _ => "night",
        }
    }
}

/// As `08:00`.
impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.minute_of_day() / 60, self.minute_of_day() % 60)
    }
}
