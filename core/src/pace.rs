//! The tempo of thought and speech.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::Tick;
use crate::numbers::{TICKS_PER_SECOND, seconds};

/// When characters are asked and how long their lines take: a table of numbers, never a branch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pace {
    /// A character deliberates after this long without a new event.
    pub settle_ticks: Tick,
    /// The least time between two questions to one character.
    pub gap_ticks: Tick,
    /// The longest that a stream of new events can keep the oldest waiting.
    pub(crate) starve_ticks: Tick,
    /// Witnesses of a fight are asked this far apart, so that each sees what the last one did.
    pub(crate) witness_turn_ticks: Tick,
    pub(crate) typing_ms_per_char: u32,
    pub(crate) typing_ticks: RangeInclusive<Tick>,
    pub(crate) first_idle_ticks: RangeInclusive<Tick>,
    pub(crate) arrival_idle_ticks: RangeInclusive<Tick>,
    pub(crate) idle_ticks: RangeInclusive<Tick>,
}

impl Pace {
    /// Characters take about as long to think and type as people do.
    pub const HUMAN: Self = Self {
        settle_ticks: seconds(3),
        gap_ticks: seconds(7),
        starve_ticks: seconds(9),
        witness_turn_ticks: 15,
        typing_ms_per_char: 90,
        typing_ticks: 15..=seconds(9),
        first_idle_ticks: seconds(5)..=seconds(45),
        arrival_idle_ticks: seconds(30)..=seconds(60),
        idle_ticks: seconds(60)..=seconds(120),
    };

    pub(crate) fn time_to_type(&self, line: &str) -> Tick {
        let ms = line.chars().count() as u32 * self.typing_ms_per_char;
        let ticks = ms.div_ceil(1000 / TICKS_PER_SECOND);
        ticks.clamp(*self.typing_ticks.start(), *self.typing_ticks.end())
    }
}
