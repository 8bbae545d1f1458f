//! Reading an error in whatever envelope and words a server chose for it.

use serde_json::Value;

use crate::text::{clip, tidy};
use crate::{Failure, FailureKind};

const DETAIL_CHARS: usize = 240;

const BAD_KEY: &[&str] = &["api key", "api_key", "api-key", "apikey", "authoriz", "authentic"];
const NO_CREDIT: &[&str] =
    &["credit", "balance", "billing", "insufficient_quota", "insufficient funds", "usage limits"];
/// A 429 often speaks of billing when it only asks for patience.
const SURELY_NO_CREDIT: &[&str] = &["insufficient_quota", "insufficient balance", "limit: 0"];
const TOO_FAST: &[&str] = &["rate limit", "rate_limit", "rate-limit", "too many requests"];
const PASSING: &[&str] = &["overloaded", "temporarily", "timed out", "try again", "retry"];
const NO_MODEL: &[&str] = &[
    "not a valid model",
    "no models loaded",
    "invalid model",
    "unknown model",
    "model_not_found",
    "model not found",
    "model not exist",
    "decommissioned",
];
const TOO_LONG: &[&str] = &["context length", "context size", "context window", "too long"];
const MODERATED: &[&str] = &[
    "content policy",
    "content management",
    "moderation",
    "content exists risk",
    "safety",
    "flagged",
];
const NO_PROVIDER: &[&str] = &["data policy", "max price", "max_price", "requested parameters"];
/// Groq answers 400 when the model wrote something, and it did not fit the schema.
const BAD_WRITING: &[&str] = &["json_validate_failed", "failed to generate json"];
/// These show that a server refuses the value of `max_tokens` and not the field. That mostly means
/// that its context is too small.
const BAD_VALUE: &[&str] = &["at least", "at most", "must be", "too large", "exceed", "range"];
const NO_ROUTE: &[&str] = &["not found", "url", "route", "path", "unexpected endpoint"];

/// A field that a request can do without, or write another way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Length,
    Temperature,
    Usage,
    Reasoning,
    Format,
    /// Not a field, but the `/v1` of the address.
    Address,
}

type FieldWords = &'static [(Field, &'static [&'static str])];

const FIELD_NAMES: FieldWords = &[
    (Field::Length, &["max_tokens", "max_completion_tokens"]),
    (Field::Temperature, &["temperature"]),
    (Field::Usage, &["stream_options", "include_usage"]),
    (Field::Reasoning, &["reasoning_effort", "reasoning.effort"]),
    (Field::Format, &["response_format", "json_schema", "json_object"]),
];
/// These count only if no field is named: "reasoning models take no temperature" is about the temperature.
const FIELD_HINTS: FieldWords = &[
    (Field::Reasoning, &["reasoning", "thinking", "think value", "effort"]),
    (Field::Format, &["schema", "response format", "grammar", "json mode", "structured"]),
];

/// What a server said, gathered from its envelope.
#[derive(Default)]
struct Complaint {
    /// Its message, which is shown to a person.
    words: String,
    /// Its `code`, `type` and the like.
    codes: String,
    /// Its `param`, or each `loc`.
    places: String,
}

impl Complaint {
    /// Only these members are read: a validation error also echoes the request, prompt and all.
    fn gather(&mut self, error: &Value) {
        match error {
            // A gateway passes on its provider's envelope as a string.
            Value::String(text) => match serde_json::from_str(text) {
                Ok(inner @ (Value::Object(_) | Value::Array(_))) => self.gather(&inner),
                _ => self.words += &format!("{text} "),
            },
            Value::Array(errors) => {
                for error in errors {
                    self.gather(error);
                }
            }
            Value::Object(_) => {
                if let Some(path) = error["loc"].as_array() {
                    let path = path.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(".");
                    self.words += &format!("{path}: ");
                    self.places += &format!("{path} ");
                }
                self.places += error["param"].as_str().unwrap_or_default();
                for code in ["code", "type", "status"].map(|name| error[name].as_str()) {
                    self.codes += &format!("{} ", code.unwrap_or_default());
                }
                for member in ["error", "message", "msg", "detail"] {
                    self.gather(&error[member]);
                }
                self.gather(&error["metadata"]["raw"]);
            }
            _ => {}
        }
    }

    fn field(&self) -> Option<Field> {
        [&self.places, &self.words].into_iter().find_map(|text| {
            first_field_in(text, FIELD_NAMES).or_else(|| first_field_in(text, FIELD_HINTS))
        })
    }
}

/// In "temperature cannot be set with reasoning_effort", it is the temperature that is refused.
fn first_field_in(text: &str, fields: FieldWords) -> Option<Field> {
    let text = text.to_lowercase();
    let mentions = fields.iter().filter_map(|&(field, words)| {
        let at = words.iter().filter_map(|word| text.find(word)).min()?;
        Some((at, field))
    });
    mentions.min_by_key(|&(at, _)| at).map(|(_, field)| field)
}

fn whole_number(value: &Value) -> Option<u32> {
    let parsed = || value.as_str()?.trim_end_matches('s').parse().ok();
    value.as_f64().or_else(parsed).map(|number| number.ceil() as u32)
}

/// The object that holds an error's code and metadata: `{error}`, `[{error}]`, or the body itself.
fn innermost(body: &Value) -> &Value {
    let envelope = body.get(0).unwrap_or(body);
    envelope.get("error").filter(|error| !error.is_null()).unwrap_or(envelope)
}

/// Whether a body that came with a good status is an error all the same.
pub(crate) fn is_error(body: &Value) -> bool {
    !body.get(0).unwrap_or(body)["error"].is_null() || body["object"] == "error"
}

/// A body that is no JSON is kept as text, unless it is a web page.
pub(crate) fn parse_body(body: &str) -> Value {
    serde_json::from_str(body).unwrap_or_else(|_| match body.trim() {
        text if text.is_empty() || text.starts_with('<') => Value::Null,
        text => text.into(),
    })
}

fn cause(status: u32, error: &Value, complaint: &Complaint) -> FailureKind {
    let said = format!("{} {}", complaint.words, complaint.codes).to_lowercase();
    let says = |words: &[&str]| words.iter().any(|word| said.contains(word));
    let metadata = &error["metadata"];
    let is_of_a_model = said.contains("model") || said.contains("no endpoints");
    match (status, metadata["limit_source"].as_str()) {
        (401, _) => FailureKind::BadKey,
        (402, Some("openrouter_in_flight_budget")) => FailureKind::Reserved,
        (402, _) => FailureKind::NoCredit,
        (403, _) if !metadata["reasons"].is_null() => FailureKind::Moderated,
        (408 | 504 | 524, _) => FailureKind::Timeout,
        (429, Some("openrouter_free_tier_daily")) => FailureKind::DailyLimit,
        (429, _) if says(SURELY_NO_CREDIT) => FailureKind::NoCredit,
        (429, _) => FailureKind::RateLimited,
        (413, _) => FailureKind::TooLong,
        (503 | 529, _) => FailureKind::Overloaded,
        (404, _) if says(NO_PROVIDER) => FailureKind::NoProvider,
        (404, _) if is_of_a_model && !says(&["/models"]) => FailureKind::NoModel,
        (404, _) if error.is_object() && !says(NO_ROUTE) => FailureKind::NoModel,
        (404 | 405, _) => FailureKind::NotAModel,
        (500.., _) if says(&["unexpected endpoint"]) => FailureKind::NotAModel,
        (500.., _) => FailureKind::ServerError,
        // For the rest, servers agree on no status, so the words decide.
        _ if says(TOO_FAST) => FailureKind::RateLimited,
        _ if says(NO_CREDIT) => FailureKind::NoCredit,
        _ if says(BAD_KEY) => FailureKind::BadKey,
        (403, _) => FailureKind::Forbidden,
        _ if says(NO_MODEL) => FailureKind::NoModel,
        _ if says(BAD_WRITING) => FailureKind::BrokenOff,
        _ if says(TOO_LONG) => FailureKind::TooLong,
        _ if complaint.field() == Some(Field::Length) && says(BAD_VALUE) => FailureKind::TooLong,
        _ if says(MODERATED) => FailureKind::Moderated,
        _ if says(PASSING) => FailureKind::Overloaded,
        _ if error.is_null() => FailureKind::NotAModel,
        _ => FailureKind::BadRequest,
    }
}

fn asked_wait_s(error: &Value) -> Option<u32> {
    let details = error["details"].as_array().into_iter().flatten();
    let waits = [
        &error["metadata"]["retry_after_seconds"],
        &error["metadata"]["headers"]["Retry-After"],
        &error["availability"]["retry_after"],
    ];
    waits.into_iter().chain(details.map(|detail| &detail["retryDelay"])).find_map(whole_number)
}

/// Names the failure in a body. Inside a 200, the status that counts is the error's own code.
pub(crate) fn failure(status: u16, body: &Value, key: Option<&str>) -> Failure {
    let error = innermost(body);
    let status = match status {
        200 => whole_number(&error["code"]).unwrap_or(502),
        _ => status.into(),
    };
    let mut complaint = Complaint::default();
    complaint.gather(error);
    let cause = cause(status, error, &complaint);
    let words = key.map_or(complaint.words.clone(), |key| complaint.words.replace(key, "[key]"));
    Failure {
        cause,
        detail: clip(&tidy(&words), DETAIL_CHARS),
        retry_after_s: asked_wait_s(error),
        field: if cause == FailureKind::NotAModel {
            Some(Field::Address)
        } else {
            complaint.field()
        },
    }
}
