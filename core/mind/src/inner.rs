//! What a [`Cast`](crate::Cast) is made of. The engine's own host drives these parts itself, and
//! changes with them. [`Mind`] gives the order of the calls.

pub use crate::calling::called;
pub use crate::cast::read_data;
pub use crate::clock::Clock;
pub use crate::day::Step;
pub use crate::fact::{Fact, Full, Loudness, Named, Party, Speech, Tie, Ties, Unsaid, Worded};
pub use crate::feelings::{Feelings, Opinion};
pub use crate::gate::{Due, Occasion, Question, Withdrawal};
pub use crate::ids::{DecisionId, DeedId, PersonId};
pub use crate::mind::{Asked, Asking, InMind, Mind, Sequel};
pub use crate::numbers::Tick;
pub use crate::percept::{Attention, Gravity, Percept, Salience, Topic, Weight};
pub use crate::prompt::ask_for_language;
pub use crate::reply::{
    Decision, Extent, Hour, Names, SoFar, Unusable, WrittenStep, read_reply, read_so_far,
};
pub use crate::saved::{SavedMind, SavedOpinion};
pub use crate::situation::{
    Choices, Persona, Poll, Setting, Sighting, Situation, Verb, Vocabulary,
};
pub use crate::talk::{Delivery, Line, Reach};
pub use crate::tempo::Tempo;
pub use unscripted_endpoint::Prompt;
