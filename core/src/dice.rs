//! The world's only source of chance.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// Draws only `u32`s, because `usize` is narrower in wasm and would draw differently there.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.0.random_range(range)
    }

    /// Removes and returns one of the items.
    pub fn draw<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        let last = items.len().checked_sub(1)?;
        Some(items.swap_remove(self.roll(0..=last as u32) as usize))
    }
}
