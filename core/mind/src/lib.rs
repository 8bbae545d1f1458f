//! One character's head: what it has noticed and remembers, when its model should be asked, what
//! to ask, and how to read the reply. [`Mind`] gives the order of the calls.
//!
//! This crate reads no clock, file or socket, and knows no map and no game. It never chooses an
//! act: it only reports what a model chose.

mod calling;
mod clock;
mod day;
mod diary;
mod fact;
mod feelings;
mod gate;
mod ids;
mod inbox;
mod log;
mod mind;
mod percept;
mod promises;
mod prompt;
mod recall;
mod reply;
mod saved;
mod situation;
mod talk;
mod tempo;
mod whereabouts;

pub mod numbers;
/// Shared with the engine's other crates, and no part of the stable surface.
#[doc(hidden)]
pub mod text;

pub use calling::called;
pub use clock::Clock;
pub use day::Step;
pub use fact::{Fact, Full, Loudness, Named, Party, Speech, Tie, Ties, Unsaid, Worded};
pub use feelings::{Feelings, Opinion};
pub use gate::{Due, Occasion, Question, Withdrawal};
pub use ids::{DecisionId, DeedId, PersonId};
pub use mind::{Asked, Asking, InMind, Mind, Sequel};
pub use numbers::Tick;
pub use percept::{Attention, Gravity, Percept, Salience, Topic, Weight};
pub use prompt::ask_for_language;
pub use reply::{
    Decision, Extent, Hour, Names, SoFar, Unusable, WrittenStep, read_reply, read_so_far,
};
pub use saved::{SavedMind, SavedOpinion};
pub use situation::{Choices, Persona, Poll, Setting, Sighting, Situation, Verb, Vocabulary};
pub use talk::{Delivery, Line, Reach};
pub use tempo::Tempo;
pub use unscripted_endpoint::Prompt;
