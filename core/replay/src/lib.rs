//! Replays: what a host told of a stretch of play, kept so that it can be shown again.
//!
//! A [`Recorder`] is given a host's messages, and cuts a [`Replay`] from them. Playing one back is
//! only applying each [`Frame`] to a [`Moment`], so no rule runs and no model is called.
//!
//! This crate is part of the site and the probe, and changes with them. Its file stays readable.

mod file;
mod moment;
mod reason;
mod recorder;

pub use file::{About, BYTES_LIMIT, FORMAT, Fault, Replay};
pub use moment::{Deed, Frame, Moment, STEPS_LIMIT, Step};
pub use reason::{Reason, chosen};
pub use recorder::Recorder;
