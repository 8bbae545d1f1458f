//! Naming what went wrong with a call.

use std::fmt;

use serde::Serialize;
use serde_json::Value;

use crate::text::{clip, tidy};

const DETAIL_CHARS: usize = 240;
const LONGEST_REST_S: u32 = 60;
const LONGEST_ASKED_REST_S: u32 = 600;

/// Why a call gave no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Cause {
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

impl Cause {
    /// Whether the call ended in a way that is not billed.
    pub(super) fn was_free(self) -> bool {
        use Cause::*;
        !matches!(self, Timeout | Moderated | BrokenOff | Empty | Reasoning | NotAModel)
    }

    /// Whether calling again can only fail again, until the player changes something.
    pub fn needs_the_player(self) -> bool {
        use Cause::*;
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
    pub cause: Cause,
    /// The server's own words: one short line, with the key blanked out. Never for a prompt.
    pub detail: String,
    /// How long the server asked to be left alone.
    pub retry_after_s: Option<u32>,
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self { cause, detail: String::new(), retry_after_s: None }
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

fn whole_number(value: &Value) -> Option<u32> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok()).map(|number| number.ceil() as u32)
}

fn holds_any(said: &str, words: &[&str]) -> bool {
    let said = said.to_lowercase();
    words.iter().any(|word| said.contains(word))
}

impl Failure {
    /// How long to leave the server alone, when this is the last of so many failures in a row.
    /// `chance`, from 0 to 1, keeps many callers from coming back together.
    pub fn rest_s(&self, in_a_row: u32, chance: f64) -> f64 {
        let lone = in_a_row <= 1
            && !matches!(self.cause, Cause::RateLimited | Cause::Reserved | Cause::Overloaded);
        let backoff_s = if lone { 0 } else { 2_u32.saturating_pow(in_a_row).min(LONGEST_REST_S) };
        let asked_s = self.retry_after_s.unwrap_or(0).min(LONGEST_ASKED_REST_S);
        (f64::from(backoff_s) * (0.5 + chance / 2.0)).max(asked_s.into())
    }

    /// Whether the server's words hold any of these, which are in lower case.
    pub(super) fn names(&self, words: &[&str]) -> bool {
        holds_any(&self.detail, words)
    }

    /// From an `error` member, which may be an object, a bare string or missing. Inside a 200,
    /// the status that counts is the error's own code.
    pub(super) fn named(status: u16, error: &Value, key: Option<&str>) -> Self {
        let metadata = &error["metadata"];
        let status =
            if status == 200 { whole_number(&error["code"]).unwrap_or(502) } else { status.into() };
        let message = error.as_str().or(error["message"].as_str()).unwrap_or("");
        let said = format!("{message} {}", metadata["raw"].as_str().unwrap_or(""));
        let says = |words: &[&str]| holds_any(&said, words);
        let cause = match (status, metadata["limit_source"].as_str()) {
            (400, _) if says(&["not a valid model", "no models loaded"]) => Cause::NoModel,
            (400 | 413, _)
                if says(&["context length", "context size", "context window", "too long"]) =>
            {
                Cause::TooLong
            }
            (400, _) if says(&["content policy", "content management", "moderation"]) => {
                Cause::Moderated
            }
            (404, _) if says(&["data policy", "max price", "requested parameters"]) => {
                Cause::NoProvider
            }
            (401, _) => Cause::BadKey,
            (402, Some("openrouter_in_flight_budget")) => Cause::Reserved,
            (402, _) => Cause::NoCredit,
            (403, _) if !metadata["reasons"].is_null() => Cause::Moderated,
            (403, _) => Cause::Forbidden,
            (404, _) if !error.is_null() => Cause::NoModel,
            (408 | 504 | 524, _) => Cause::Timeout,
            (429, Some("openrouter_free_tier_daily")) => Cause::DailyLimit,
            (429, _) if error["code"] == "insufficient_quota" => Cause::NoCredit,
            (429, _) => Cause::RateLimited,
            (503 | 529, _) => Cause::Overloaded,
            (500.., _) => Cause::ServerError,
            _ if error.is_null() => Cause::NotAModel,
            _ => Cause::BadRequest,
        };
        let waits = [
            &metadata["retry_after_seconds"],
            &metadata["headers"]["Retry-After"],
            &error["availability"]["retry_after"],
        ];
        let said = key.map_or(said.clone(), |key| said.replace(key, "[key]"));
        Self {
            cause,
            detail: clip(&tidy(&said), DETAIL_CHARS),
            retry_after_s: waits.into_iter().find_map(whole_number),
        }
    }
}
