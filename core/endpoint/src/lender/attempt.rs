//! A question, and one request that is under way for it.

use super::ledger::{Load, Spending};
use super::purse::Hold;
use super::step::Report;
use crate::{Dialect, Endpoint, FailureKind, Outcome, Prompt, ReplyReader};

pub(super) struct Question<Id> {
    pub id: Id,
    pub prompt: Prompt,
    pub for_others: bool,
    /// Once it has been refused, how it is to be asked next.
    pub dialect: Option<Dialect>,
    pub attempts: u32,
    /// When its first attempt was sent.
    pub started_s: Option<f64>,
    pub spending: Spending,
}

pub(super) struct Attempt<Id> {
    pub question: Question<Id>,
    /// False once the question is abandoned, and the attempt goes on only to learn its price.
    pub is_wanted: bool,
    /// The endpoint, with the dialect that this request was written in.
    pub endpoint: Endpoint,
    pub worst: Load,
    pub hold: Hold,
    /// `Health::round` when it was sent, which tells whether its failure is already counted.
    pub round: u32,
    pub sent_s: f64,
    pub heard_s: f64,
    pub first_token_s: Option<f64>,
    pub response: Option<Response>,
}

pub(super) struct Response {
    reader: ReplyReader,
    retry_after_s: Option<u32>,
}

/// Why an attempt is over.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    /// The reply is whole, or the connection has dropped.
    Closed,
    NotSent,
    TimedOut,
    /// Nobody wants the answer, which is no fault of the server's.
    Dropped,
}

impl<Id> Attempt<Id> {
    /// Gives the ending, if the report is one.
    pub fn take(&mut self, report: Report, now_s: f64) -> Option<Ending> {
        self.heard_s = now_s;
        match report {
            Report::Head { status, content_type, retry_after } => {
                let reader = self.endpoint.reader(status, &content_type);
                let retry_after_s = retry_after.and_then(|seconds| seconds.trim().parse().ok());
                self.response = Some(Response { reader, retry_after_s });
                None
            }
            Report::Bytes(bytes) => {
                let reader = &mut self.response.as_mut()?.reader;
                let wants_more = reader.feed(&bytes);
                if reader.has_begun() {
                    self.first_token_s.get_or_insert(now_s);
                }
                (!wants_more).then_some(Ending::Closed)
            }
            Report::End => Some(Ending::Closed),
            Report::NotSent => Some(Ending::NotSent),
        }
    }

    /// Without a schema, what comes first may be a draft, or in any order.
    pub fn writing(&self) -> Option<&str> {
        let text = self.response.as_ref()?.reader.text();
        (self.is_wanted && self.endpoint.dialect().has_schema() && !text.is_empty()).then_some(text)
    }

    pub fn outcome(&mut self, ending: Ending) -> Outcome {
        match (ending, self.response.take()) {
            (Ending::NotSent, _) => FailureKind::Unreachable.into(),
            (Ending::TimedOut | Ending::Dropped, _) => FailureKind::Timeout.into(),
            // The server may have taken the request before the connection dropped.
            (Ending::Closed, None) => Outcome { billable: true, ..FailureKind::Unreachable.into() },
            (Ending::Closed, Some(Response { reader, retry_after_s })) => {
                let mut outcome = reader.finish();
                if let Err(failure) = &mut outcome.text {
                    failure.retry_after_s = failure.retry_after_s.or(retry_after_s);
                }
                outcome
            }
        }
    }
}
