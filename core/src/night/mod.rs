//! The night of a crime: a past that is drawn from a number, and proved fair before it is used.
//!
//! It only adds to what people know and to what lies about. Whether anyone tells, lies or hides
//! the evidence is the model's decision.

mod crime;
mod drawing;
mod judging;
mod noticing;
mod past;
mod solving;
mod streets;
mod words;

pub(crate) use crime::{Cache, Crime, Errand, People, Sign, Spot, SpotId, Suspect, Way};
pub(crate) use drawing::{Drawn, Plot, draw, draw_with};
pub(crate) use judging::Unfair;
pub(crate) use past::{Night, Noticed};
pub(crate) use solving::{Clues, OwnWord};
pub(crate) use streets::Streets;
pub(crate) use words::Narrator;
