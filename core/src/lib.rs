//! A world whose characters act only on a language model's decisions.
//!
//! This crate reads no clock, file, socket or system randomness, and knows no particular game.
//! Parse a [`Definition`], give it to a [`Host`], and move the host's [`protocol`] messages.
//! [`endpoint`] turns a prompt into HTTP bytes and back. [`hooks`] adds a game's own mechanics.

// Each group imports only from itself and the groups above it, and never in a circle.

// What a world is made of, and what is said about it.
mod decision;
mod definition;
mod dice;
pub mod endpoint;
mod facts;
mod force;
pub mod look;
mod map;
mod naming;
mod night;
pub mod numbers;
mod pace;
pub mod parts;
pub mod protocol;
mod regions;
#[doc(hidden)]
pub mod spelling;
mod text;
mod tile;
pub mod trace;
mod voice;

// Its state.
mod world;

// What a deed does.
mod handling;
mod harm;
pub mod hooks;
mod opinions;
mod senses;
mod trial;

// How anyone comes to do one.
mod body;
mod characters;
mod intent;
mod people;
mod ways;

// What runs a world.
mod foresight;
mod host;
mod rulebook;
mod save;

pub use characters::{Dossier, read_reply};
pub use decision::{Action, Decision};
pub use definition::{Definition, DefinitionError, Problem, Solution};
pub use force::{Force, Plight};
pub use foresight::Foresight;
pub use host::{Host, Seat, Settings};
pub use map::{Building, Map, Place};
pub use pace::Pace;
pub use rulebook::Rulebook;
pub use save::{Save, SaveError};
pub use tile::{Distance, Heading, Tile};
pub use unscripted_mind::inner::{Clock, Hour, PersonId, Tick, Unusable, WrittenStep};
pub use voice::{Clarity, Voice};
pub use world::{Person, Thing, World};

/// The manual's example of hooks must compile.
#[cfg(doctest)]
#[doc = include_str!("../../docs/worlds.md")]
struct Manual;
