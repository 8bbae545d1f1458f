//! Talking to a model's server, without IO: building a request, reading its stream, and naming
//! what went wrong. Callers only move the bytes.
//!
//! These live in `unscripted-endpoint`, whose `Lender` drives them under a cap.

mod budget;

pub use budget::{Budget, Hold};
/// The released name of the endpoint's `FailureKind`.
pub use unscripted_endpoint::FailureKind as Cause;
pub use unscripted_endpoint::{
    Catalogue, Dialect, Endpoint, Failure, Listed, OPENROUTER_URL, Outcome, Price, ReplyReader,
    Request, SetupError, Usage,
};
