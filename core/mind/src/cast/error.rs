//! Refusing what a game passes in, with the field that is at fault.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::text::tidy;

/// Why an argument was refused. The call that gives it has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {problem}")]
#[non_exhaustive]
pub struct Error {
    /// The path to what is wrong, by its names in JSON: `character.idleSeconds`.
    pub field: String,
    /// What is wrong with it.
    pub problem: String,
}

pub(super) type Result<T> = std::result::Result<T, Error>;

pub(super) fn refuse<T>(field: &str, problem: impl Into<String>) -> Result<T> {
    Err(Error { field: field.into(), problem: problem.into() })
}

/// The text as one line, which may be empty.
pub(super) fn text(field: &str, text: &str, limit: usize) -> Result<String> {
    if text.chars().nth(limit).is_some() {
        return refuse(field, format!("is longer than {limit} characters"));
    }
    Ok(tidy(text))
}

pub(super) fn some_text(field: &str, written: &str, limit: usize) -> Result<String> {
    match text(field, written, limit)? {
        line if line.is_empty() => refuse(field, "is empty"),
        line => Ok(line),
    }
}

/// A word that comes back to the game, and so cannot be tidied.
pub(super) fn label(field: &str, label: &str, limit: usize) -> Result<()> {
    if some_text(field, label, limit)? != label {
        return refuse(field, "has a line break, a hidden character or a stray space");
    }
    Ok(())
}

pub(super) fn at_most(field: &str, count: usize, limit: usize) -> Result<()> {
    if count > limit {
        return refuse(field, format!("has {count}, and the most is {limit}"));
    }
    Ok(())
}

pub(super) fn within<T: PartialOrd + Display>(
    field: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<()> {
    if !range.contains(&value) {
        return refuse(field, format!("must be from {} to {}", range.start(), range.end()));
    }
    Ok(())
}
