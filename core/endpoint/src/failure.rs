//! Naming what went wrong with a call.

use std::fmt;

use serde::Serialize;

use crate::complaint::Field;

const LONGEST_REST_S: u32 = 60;
const LONGEST_ASKED_REST_S: u32 = 600;

/// Why a call gave no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FailureKind {
    /// No response began.
    #[error("the server could not be reached")]
    Unreachable,
    /// The reply did not end in time, or the server fell silent.
    #[error("the model took too long")]
    Timeout,
    /// The server does not take the key.
    #[error("the key was refused")]
    BadKey,
    /// The account or the key has no money left.
    #[error("the account or the key is out of credit")]
    NoCredit,
    /// A free model takes no more calls today.
    #[error("the day's free calls are used up")]
    DailyLimit,
    /// The server does not know the model.
    #[error("the server has no such model")]
    NoModel,
    /// OpenRouter has the model, but not within the account's settings.
    #[error("no provider of that model fits the account's privacy or price settings")]
    NoProvider,
    /// The prompt does not fit the model's context.
    #[error("the prompt is longer than the model's context")]
    TooLong,
    /// The server objects to the form of the request.
    #[error("the server refused the request")]
    BadRequest,
    /// A filter stopped the prompt or the reply.
    #[error("the provider refused the content")]
    Moderated,
    /// The server does not serve this account or region.
    #[error("the server refused this account or region")]
    Forbidden,
    /// The server asks for fewer calls.
    #[error("too many calls at once")]
    RateLimited,
    /// There will be credit again once other calls have ended.
    #[error("calls under way have reserved the whole balance")]
    Reserved,
    /// The server is too busy for now.
    #[error("the server is overloaded")]
    Overloaded,
    /// The server reports a fault of its own.
    #[error("the server failed")]
    ServerError,
    /// The response ended before the reply did.
    #[error("the reply broke off")]
    BrokenOff,
    /// The reply has no text.
    #[error("the model wrote nothing")]
    Empty,
    /// The model thought until it had no room to answer.
    #[error("the model spent all its tokens on reasoning")]
    Reasoning,
    /// The address leads to something else, such as a web page.
    #[error("the answer is not a chat completion")]
    NotAModel,
}

impl FailureKind {
    /// Whether a call that ends so, before the model has written anything, is not billed.
    pub(crate) fn is_free(self) -> bool {
        use FailureKind::*;
        !matches!(self, Timeout | Moderated | BrokenOff | Empty | Reasoning | NotAModel)
    }

    /// Whether calling again can only fail again, until the player changes something.
    pub fn needs_the_player(self) -> bool {
        use FailureKind::*;
        matches!(
            self,
            BadKey
                | NoCredit
                | DailyLimit
                | NoModel
                | NoProvider
                | TooLong
                | BadRequest
                | Forbidden
                | Reasoning
                | NotAModel
        )
    }
}

/// A failed call.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Failure {
    /// What kind.
    pub cause: FailureKind,
    /// The server's own words: one short line, with the key blanked out. Never for a prompt.
    pub detail: String,
    /// How long the server asked to be left alone.
    pub retry_after_s: Option<u32>,
    /// The field of the request that the server objects to, if it names one.
    pub(crate) field: Option<Field>,
}

impl From<FailureKind> for Failure {
    fn from(cause: FailureKind) -> Self {
        Self { cause, detail: String::new(), retry_after_s: None, field: None }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.detail.is_empty() {
            self.cause.fmt(f)
        } else {
            write!(f, "{}: {}", self.cause, self.detail)
        }
    }
}

impl std::error::Error for Failure {}

impl Failure {
    /// How long to leave the server alone, when this is the last of so many failures in a row.
    /// `chance`, from 0 to 1, keeps many callers from coming back together.
    pub fn rest_s(&self, in_a_row: u32, chance: f64) -> f64 {
        let lone = in_a_row <= 1
            && !matches!(
                self.cause,
                FailureKind::RateLimited | FailureKind::Reserved | FailureKind::Overloaded
            );
        let backoff_s = if lone { 0 } else { 2_u32.saturating_pow(in_a_row).min(LONGEST_REST_S) };
        let asked_s = self.retry_after_s.unwrap_or(0).min(LONGEST_ASKED_REST_S);
        (f64::from(backoff_s) * (0.5 + chance / 2.0)).max(asked_s.into())
    }
}
