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
#[allow(missing_docs)]
pub enum FailureKind {
    #[error("the server could not be reached")]
    Unreachable,
    #[error("the model took too long")]
    Timeout,
    #[error("the key was refused")]
    BadKey,
    #[error("the account or the key is out of credit")]
    NoCredit,
    #[error("the day's free calls are used up")]
    DailyLimit,
    #[error("the server has no such model")]
    NoModel,
    #[error("no provider of that model fits the account's privacy or price settings")]
    NoProvider,
    #[error("the prompt is longer than the model's context")]
    TooLong,
    #[error("the server refused the request")]
    BadRequest,
    #[error("the provider refused the content")]
    Moderated,
    #[error("the server refused this account or region")]
    Forbidden,
    #[error("too many calls at once")]
    RateLimited,
    #[error("calls under way have reserved the whole balance")]
    Reserved,
    #[error("the server is overloaded")]
    Overloaded,
    #[error("the server failed")]
    ServerError,
    #[error("the reply broke off")]
    BrokenOff,
    #[error("the model wrote nothing")]
    Empty,
    #[error("the model spent all its tokens on reasoning")]
    Reasoning,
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
