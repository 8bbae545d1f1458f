//! The host: a world behind the [`protocol`](crate::protocol), as a state machine with no IO.

mod asking;
mod ceiling;
mod input;
mod running;
mod saving;
mod state;
mod views;

pub use state::{Host, Seat, Settings};
