//! The body: it carries out the last plan, and nothing else.

mod attack;
mod carry_out;
mod handle;
mod outcome;
mod protect;
mod speaker;
mod walk;

pub(crate) use attack::stop_strays;
pub(crate) use carry_out::move_body;
pub(crate) use outcome::{end_plan, tell_outcome};
pub(crate) use speaker::reach;
