//! Short memory: the latest things that happened, in order.

use std::collections::VecDeque;

use crate::fact::{Fact, Worded};
use crate::numbers::{Tick, seconds};

const LOG_LINES: usize = 60;
/// A fact that comes again within so many lines and ticks is counted, not written anew. So blows
/// traded back and forth are two lines, not twenty.
const RUN_LINES: usize = 3;
const RUN_TICKS: Tick = seconds(60);

/// A fact that came about once, or several times over.
#[derive(Clone, Debug)]
pub(crate) struct Note<W> {
    pub fact: Fact<W>,
    pub first: Tick,
    pub last: Tick,
    pub times: u32,
}

impl<W: Worded> Note<W> {
    pub fn new(fact: Fact<W>, now: Tick) -> Self {
        Self { fact, first: now, last: now, times: 1 }
    }

    pub fn merge(&mut self, other: &Self) {
        self.first = self.first.min(other.first);
        self.last = self.last.max(other.last);
        self.times += other.times;
    }
}

/// Oldest first.
#[derive(Debug)]
pub(crate) struct Log<W>(pub VecDeque<Note<W>>);

impl<W: Worded> Log<W> {
    pub fn write(&mut self, fact: Fact<W>, now: Tick) {
        let new = Note::new(fact, now);
        let mut latest = self.0.iter_mut().rev().take(RUN_LINES);
        match latest.find(|old| old.fact == new.fact && now.saturating_sub(old.last) < RUN_TICKS) {
            Some(old) => old.merge(&new),
            None => keep_last(&mut self.0, new, LOG_LINES),
        }
    }
}

pub(crate) fn keep_last<T>(items: &mut VecDeque<T>, item: T, limit: usize) {
    items.push_back(item);
    if items.len() > limit {
        items.pop_front();
    }
}
