//! The host: a world behind the [`protocol`](crate::protocol), as a state machine with no IO.

mod asking;
mod awaiting;
mod case;
mod ceiling;
mod input;
mod overview;
mod passing;
mod replies;
mod running;
mod saving;
mod state;
mod things;
mod views;

pub use state::{Host, Seat, Settings};
