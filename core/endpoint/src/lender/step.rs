//! What a lender and its caller say to each other.

use super::{Shortfall, Spending, Stop};
use crate::{Dialect, Failure, Outcome, Request};

/// Names one HTTP request. A question may take several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AttemptId(pub(super) u64);

/// What the caller must do next. `Id` is its own name for a question.
#[non_exhaustive]
pub enum Step<Id> {
    /// Store the [`ledger`](super::Lender::ledger), then send this and report what comes back.
    Send(AttemptId, Request),
    /// Drop that request. Nothing more of it is read.
    Abort(AttemptId),
    /// A question has had its call, which may have failed.
    Answer(Id, Answer),
    /// A question will get no call.
    Decline(Id, Declined),
    /// A call failed, whether or not its answer was still wanted.
    Failed(Failure),
    /// The server has answered in a new dialect, which is worth storing.
    Learnt(Dialect),
}

/// What came back for a request.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Report {
    /// The response has begun.
    Head {
        /// Its HTTP status.
        status: u16,
        /// Its `Content-Type`.
        content_type: String,
        /// Its `Retry-After`, if it has one that can be read.
        retry_after: Option<String>,
    },
    /// The next piece of its body.
    Bytes(Vec<u8>),
    /// The body has ended, or the connection has dropped.
    End,
    /// The request certainly did not leave, so it cannot be billed. If in doubt, report the end.
    NotSent,
}

/// How a question's call ended.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// How its last attempt ended.
    pub outcome: Outcome,
    /// What all its attempts cost together.
    pub spending: Spending,
    /// The time since its first attempt was sent.
    pub seconds: f64,
    /// The time from its first attempt until the model began to write.
    pub first_token_s: Option<f64>,
}

/// Why a question gets no call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Declined {
    /// Its prompt is far longer than any real one.
    TooLarge,
    /// Too many are waiting, or one with the same id is.
    Busy,
    /// It is for another player, and what was set aside for them is spent.
    ForOthers,
    /// The lender has no endpoint, or has ended: its [`State`] says why.
    NotLending,
}

/// Whether a lender starts calls and, if not, why.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum State {
    /// It has no endpoint.
    Idle,
    /// It starts calls.
    Lending,
    /// It leaves a failing server alone for a while.
    Resting,
    /// It has started as many calls as it may in a minute.
    Throttled,
    /// It waits for someone to put something right.
    Stopped(Stop),
    /// The next call does not fit under a cap.
    Capped(Shortfall),
}

/// What is known of the price of a lender's calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Billing {
    /// Nobody has said, so only calls are capped.
    Unknown,
    /// They are said to cost nothing, and none has named a cost.
    Free,
    /// By the tariff, or by the costs that replies have named.
    Priced,
}
