//! A world whose characters act only on a language model's decisions.
//!
//! This crate reads no clock, file, socket or system randomness, and knows no particular game.
//! Parse a [`Definition`], give it to a [`Host`], and move the host's [`protocol`] messages.
//! [`endpoint`] turns a prompt into HTTP bytes and back. [`hooks`] adds a game's own mechanics.

mod clock;
mod definition;
mod dice;
mod host;
mod map;
mod mind;
mod pace;
mod regions;
mod reply;
mod text;
mod tile;
mod voice;
mod world;

pub mod endpoint;
pub mod hooks;
pub mod look;
pub mod numbers;
pub mod parts;
pub mod protocol;
pub mod trace;

pub use clock::{Clock, Tick};
pub use definition::{Definition, DefinitionError, Problem, Rulebook};
pub use host::{Host, Save, SaveError, Seat, Settings};
pub use map::{Building, Map, Place};
pub use mind::Dossier;
pub use pace::Pace;
pub use reply::{Action, Decision, Unusable, read_reply};
pub use tile::{Distance, Heading, Tile};
pub use voice::{Clarity, Voice};
pub use world::{Foresight, Person, PersonId, World};

/// The manual's example of hooks must compile.
#[cfg(doctest)]
#[doc = include_str!("../../docs/worlds.md")]
struct Manual;
