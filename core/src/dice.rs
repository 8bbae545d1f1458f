//! The world's only source of chance.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Draws only `u32`s, because `usize` is narrower in wasm and would draw differently there.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Dice(Pcg32);

/// Saved as text, since many JSON tools round a number of 64 bits.
impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        let state = json!(dice.0);
        format!("{} {}", state["state"], state["increment"])
    }
}

impl TryFrom<String> for Dice {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let (state, increment) = text.split_once(' ').unwrap_or_default();
        // With an even increment, the generator could give one number for ever.
        let numbers =
            state.parse::<u64>().ok().zip(increment.parse::<u64>().ok().filter(|odd| odd % 2 == 1));
        let dice = numbers.and_then(|(state, increment)| {
            Pcg32::deserialize(&json!({ "state": state, "increment": increment })).ok()
        });
        dice.map(Self).ok_or("the dice are in no state that they could be in")
    }
}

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
