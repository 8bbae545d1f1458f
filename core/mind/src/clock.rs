//! Game time.

use std::fmt;

use crate::numbers::{MORNING_MINUTE, START_MINUTE, TICKS_PER_SECOND, Tick};

const MINUTES_PER_DAY: u32 = 24 * 60;

/// The time of day in the world, which runs a minute a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    minutes: u32,
}

impl Clock {
    /// The time at a tick.
    pub fn at(tick: Tick) -> Self {
        Self { minutes: START_MINUTE + tick / TICKS_PER_SECOND }
    }

    /// The day, counted from 1.
    pub fn day(self) -> u32 {
        self.minutes / MINUTES_PER_DAY + 1
    }

    /// Minutes since midnight.
    pub fn minute_of_day(self) -> u32 {
        self.minutes % MINUTES_PER_DAY
    }

    /// The tick of a minute of some day. It is below zero before the world began.
    pub(crate) fn signed_tick(day: u32, minute: u32) -> i64 {
        let minutes = (i64::from(day) - 1) * i64::from(MINUTES_PER_DAY) + i64::from(minute);
        (minutes - i64::from(START_MINUTE)) * i64::from(TICKS_PER_SECOND)
    }

    /// When it was last this minute of the day; none if it has not been yet.
    pub(crate) fn last_struck(minute: u32, now: Tick) -> Option<Tick> {
        let clock = Self::at(now);
        let day = clock.day() - u32::from(clock.minute_of_day() < minute);
        Self::signed_tick(day, minute).try_into().ok()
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
