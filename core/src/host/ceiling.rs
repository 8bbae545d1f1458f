//! The ceiling on a payer's calls, with a reserve for what concerns a player.

use std::collections::VecDeque;

use crate::Tick;
use crate::numbers::seconds;
use crate::pace::Pacing;

const MINUTE: Tick = seconds(60);
const THRIFT_TICKS: Tick = 10 * MINUTE;
/// This many fifteenths of the ceiling, in ten minutes, are many calls.
const THRIFT_FROM: u32 = 64;

/// How much right a question has to a minute's calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
    /// Idle questions, and characters' dealings with each other.
    Ambient,
    /// Planning a day in the morning, its appointments, and thinking it over at night.
    Routine,
    /// Anything else about a player, and violence.
    Concern,
    /// A player's words or first blow.
    Urgent,
}

#[derive(Default)]
pub(super) struct Tally {
    /// When each call of the last ten minutes was asked for.
    asked: VecDeque<Tick>,
    /// A slow model is kept free for players until then.
    pub resting_until: Tick,
}

impl Tally {
    /// How long a question must wait for room under a ceiling, if it must.
    pub fn wait(&self, claim: Claim, ceiling: u32, pacing: &Pacing, now: Tick) -> Option<Tick> {
        let fifteenths = match claim {
            Claim::Ambient if self.has_spent_much(ceiling, now) => pacing.thrifty_share,
            Claim::Ambient => pacing.ambient_share,
            Claim::Routine => pacing.ambient_share.max(10),
            Claim::Concern => 12,
            Claim::Urgent => 15,
        };
        let share = (ceiling * fifteenths).div_ceil(15) as usize;
        let room_at = self
            .asked
            .iter()
            .rev()
            .nth(share.saturating_sub(1))
            .map_or(0, |asked| asked + MINUTE + 1);
        let rested_at = if claim <= Claim::Routine { self.resting_until } else { 0 };
        room_at.max(rested_at).checked_sub(now).filter(|&wait| wait > 0)
    }

    fn has_spent_much(&self, ceiling: u32, now: Tick) -> bool {
        let many = (ceiling * THRIFT_FROM).div_ceil(15) as usize;
        self.asked.iter().rev().nth(many).is_some_and(|asked| now - asked <= THRIFT_TICKS)
    }

    /// Makes every call seem a tick more recent.
    pub fn put_off(&mut self) {
        for asked in &mut self.asked {
            *asked += 1;
        }
    }

    pub fn count(&mut self, now: Tick) {
        self.asked.retain(|&asked| now - asked <= THRIFT_TICKS);
        self.asked.push_back(now);
    }
}
