//! Where the world meets the minds: asking a character, and carrying out what it decides.

mod answer;
mod asking;
mod dossier;
mod reading;
mod situation;
mod speech;

pub(crate) use answer::answer;
pub(crate) use asking::{ask, due, prompt_for, waits_for_another};
pub use dossier::Dossier;
pub use reading::read_reply;
pub(crate) use speech::deliver_line;
