//! How deeds, and people's comings and goings, reach each person.

mod glimpse;
mod percept;
mod watch;
mod witness;

pub(crate) use watch::{activity, look_around, open_eyes, walk_up};
pub(crate) use witness::witness;
