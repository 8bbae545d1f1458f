//! Where the world meets the minds: asking a character, and carrying out what it decides.

mod acting;
mod answer;
mod asking;
mod ballot;
mod belongings;
mod day;
mod dossier;
mod proceedings;
mod reading;
mod situation;
mod speech;
mod stream;
mod target;
mod tasks;

pub(crate) use answer::answer;
pub(crate) use asking::{ask, due, prompt_for, waits_for_another};
pub(crate) use day::keep_day;
pub use dossier::Dossier;
pub use reading::read_reply;
pub(crate) use speech::deliver_line;
pub(crate) use stream::{answer_so_far, give_up};
