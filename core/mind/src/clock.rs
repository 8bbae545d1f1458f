//! Game time.

use std::fmt;

use crate::numbers::{START_MINUTE, TICKS_PER_SECOND, Tick};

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
