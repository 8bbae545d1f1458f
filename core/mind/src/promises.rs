//! Promises and debts, made or received. Each is in every prompt until the character settles it.

use crate::fact::{Fact, Worded};
use crate::numbers::{OPEN_PROMISES, Tick};

#[derive(Clone, Debug)]
pub(crate) struct Promise<W> {
    /// By which a decision settles it. No number is used twice, so a late reply settles no other.
    pub number: u32,
    pub fact: Fact<W>,
    pub at: Tick,
}

#[derive(Debug)]
pub(crate) struct Promises<W> {
    /// Oldest first.
    pub open: Vec<Promise<W>>,
    pub made: u32,
}

impl<W: Worded> Promises<W> {
    /// Gives false if there is no room for it. No older one gives way.
    pub fn open(&mut self, fact: Fact<W>, now: Tick) -> bool {
        if self.open.iter().any(|promise| promise.fact == fact) {
            return true;
        }
        let has_room = self.open.len() < OPEN_PROMISES;
        if has_room {
            self.made += 1;
            self.open.push(Promise { number: self.made, fact, at: now });
        }
        has_room
    }

    pub fn settle(&mut self, number: u32) {
        self.open.retain(|promise| promise.number != number);
    }
}
