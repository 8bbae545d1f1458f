//! A whole world as one JSON file. `docs/saves.md` describes the format.

mod check;
mod check_things;
mod check_trial;
mod file;
mod format;
mod from_format_1;
mod person;
mod things;

pub(crate) use check::check;
pub use file::{Save, SaveError};
pub(crate) use file::{open, write};
pub(crate) use format::SavedWorld;
