//! Whom a character has seen, where and when.

use std::cmp::Reverse;

use crate::fact::Named;
use crate::ids::PersonId;
use crate::numbers::{Tick, seconds};

const STAYS_LIMIT: usize = 64;
/// Someone who is seen at the same place again within this time counts as having stayed there.
const GAP_TICKS: Tick = seconds(15);

/// A stretch of time in which someone was seen at one place.
#[derive(Clone, Debug)]
pub(crate) struct Stay {
    pub who: Named,
    pub place: String,
    pub from: Tick,
    pub until: Tick,
}

/// Oldest first.
#[derive(Debug, Default)]
pub(crate) struct Whereabouts(pub Vec<Stay>);

impl Whereabouts {
    pub fn note(&mut self, who: PersonId, name: &str, place: &str, now: Tick) {
        let latest = self.0.iter_mut().rfind(|stay| stay.who.0 == who);
        if let Some(stay) = latest.filter(|it| it.place == place && now <= it.until + GAP_TICKS) {
            stay.until = now;
            return;
        }
        self.0.push(Stay {
            who: Named(who, name.into()),
            place: place.into(),
            from: now,
            until: now,
        });
        if self.0.len() > STAYS_LIMIT {
            self.forget_one();
        }
    }

    /// The oldest of whoever was seen most, so that a companion does not crowd out a passer-by.
    fn forget_one(&mut self) {
        let mut ids: Vec<PersonId> = self.0.iter().map(|stay| stay.who.0).collect();
        ids.sort_unstable();
        let times = |id| ids.partition_point(|&it| it <= id) - ids.partition_point(|&it| it < id);
        let oldest = (0..self.0.len()).min_by_key(|&at| Reverse(times(self.0[at].who.0)));
        self.0.remove(oldest.unwrap_or(0));
    }

    /// The latest first.
    pub fn of(&self, who: PersonId) -> impl Iterator<Item = &Stay> {
        self.0.iter().rev().filter(move |stay| stay.who.0 == who)
    }
}
