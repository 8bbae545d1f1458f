//! The body: it carries out the last plan, and nothing else.

mod carry_out;
mod outcome;
mod protect;
mod walk;

pub(crate) use carry_out::move_body;
pub(crate) use outcome::{end_plan, tell_outcome};
