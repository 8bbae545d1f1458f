//! What to do when calls fail: go on, rest or stop.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::{Failure, FailureKind};

/// After a failure that only the operator can put right, such as an empty account.
const HOPELESS_REST_S: f64 = 600.0;
const PROBE_FAILURES_LIMIT: u32 = 5;
/// One prompt may be refused, or one reply spent on thinking, by chance. So many in a row are not.
const SAME_FAILURES_LIMIT: u32 = 3;

/// Who is lending, which decides what a failure leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Policy {
    /// Someone is there to put things right, so it stops and waits for them. It does not trust whoever
    /// asks, and limits how often they may and how much they may send.
    Tab,
    /// It stops as a tab's does, but trusts whoever asks: a game that keeps a ceiling of its own.
    Game,
    /// Nobody is there, so it rests for ten minutes and tries again.
    Relay,
    /// A run that should end sooner than wait: it declines every question once it cannot go on.
    /// Its world waits for each reply, so any may take three minutes.
    Probe,
    /// The same for a single test, which has only the time that a call has in play.
    Test,
}

impl Policy {
    pub(super) fn ends(self) -> bool {
        matches!(self, Self::Probe | Self::Test)
    }
}

/// Why calls have stopped until [`resume`](super::Lender::resume).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Stop {
    /// Calling again could only fail again.
    Hopeless(Failure),
    /// A call was lost before it named its price. It may have been billed, and so might each one more.
    PriceUnseen(Failure),
    /// So many calls in a row have failed. This is the last.
    KeptFailing(u32, Failure),
}

pub(super) struct Health {
    policy: Policy,
    dice: Pcg32,
    failures_in_a_row: u32,
    /// The last cause, and how many times in a row it has been the same.
    repeats: Option<(FailureKind, u32)>,
    /// Whether any call has succeeded since the lender was last resumed.
    pub has_answered: bool,
    /// Calls that were under way together fail together, and count as one failure.
    pub round: u32,
    pub rest_until_s: f64,
    pub stop: Option<Stop>,
}

impl Health {
    pub fn new(policy: Policy, seed: u64) -> Self {
        Self {
            policy,
            dice: Pcg32::seed_from_u64(seed),
            failures_in_a_row: 0,
            repeats: None,
            has_answered: false,
            round: 0,
            rest_until_s: f64::MIN,
            stop: None,
        }
    }

    pub fn resume(&mut self) {
        self.failures_in_a_row = 0;
        self.repeats = None;
        self.has_answered = false;
        self.round += 1;
        self.rest_until_s = f64::MIN;
        self.stop = None;
    }

    pub fn succeed(&mut self) {
        self.failures_in_a_row = 0;
        self.repeats = None;
        self.has_answered = true;
    }

    pub fn fail(&mut self, failure: &Failure, price_unseen: bool, now_s: f64) {
        self.round += 1;
        self.failures_in_a_row += 1;
        let earlier = self.repeats.filter(|&(cause, _)| cause == failure.cause);
        self.repeats = Some((failure.cause, earlier.map_or(1, |(_, times)| times + 1)));
        let rest_s = match (self.reason_to_stop(failure, price_unseen), self.policy) {
            (None, _) => failure.rest_s(self.failures_in_a_row, self.dice.random()),
            (Some(_), Policy::Relay) => HOPELESS_REST_S,
            (stop, _) => {
                self.stop = stop;
                0.0
            }
        };
        self.rest_until_s = self.rest_until_s.max(now_s + rest_s);
    }

    /// A failure that is not counted may still ask for a longer rest.
    pub fn heed(&mut self, failure: &Failure, now_s: f64) {
        if failure.retry_after_s.is_some() {
            self.rest_until_s = self.rest_until_s.max(now_s + failure.rest_s(1, 0.0));
        }
    }

    fn reason_to_stop(&self, failure: &Failure, price_unseen: bool) -> Option<Stop> {
        let is_habit = self.repeats.is_some_and(|(_, times)| times >= SAME_FAILURES_LIMIT);
        let is_hopeless = match failure.cause {
            FailureKind::Reasoning => is_habit,
            FailureKind::BadRequest => is_habit || !self.has_answered,
            FailureKind::Unreachable => self.policy.ends() && !self.has_answered,
            cause => cause.needs_the_player(),
        };
        if is_hopeless {
            Some(Stop::Hopeless(failure.clone()))
        } else if price_unseen {
            Some(Stop::PriceUnseen(failure.clone()))
        } else if self.policy.ends() && self.failures_in_a_row >= PROBE_FAILURES_LIMIT {
            Some(Stop::KeptFailing(self.failures_in_a_row, failure.clone()))
        } else {
            None
        }
    }
}
