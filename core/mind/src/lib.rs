#![doc = include_str!("../README.md")]

mod accents;
mod calling;
mod cast;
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

// These are shared with the engine's other crates, and are no part of the stable surface.
#[doc(hidden)]
pub mod inner;
#[doc(hidden)]
pub mod numbers;
#[doc(hidden)]
pub mod text;

pub use cast::{
    Action, Arg, CallId, Cap, Cast, Character, Dossier, Error, Event, Game, GameClock, Intent,
    Line, Model, Outcome, Percept, Price, Sighting, Situation, State, Status, Step, Time, Trouble,
    TroubleKind, Urgency, Why,
};
pub use fact::Loudness;
pub use unscripted_endpoint::Request;
pub use unscripted_endpoint::lender::Report;
