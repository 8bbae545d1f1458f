//! How deeds, and people's comings and goings, reach each person.

mod calling;
mod court;
mod glimpse;
mod percept;
mod things;
mod watch;
mod witness;

pub(crate) use calling::called;
pub(crate) use watch::{activity, is_turn_to_look, look_around, open_eyes, walk_up};
pub(crate) use witness::witness;
