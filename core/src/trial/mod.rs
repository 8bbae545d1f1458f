//! A crime's trial. It says when each character is asked, and counts what they decide. Whether
//! anyone comes, what they say and how they vote are their own decisions.

mod charging;
mod stages;
mod voting;

pub(crate) use charging::{charge, evidence};
pub(crate) use stages::{Attendance, advance, call_for, note_decision, note_unusable};
pub(crate) use voting::{candidates, cast_ballot};
