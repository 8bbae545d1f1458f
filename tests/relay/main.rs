//! The relay's program, tested over real sockets on loopback.

#![cfg(unix)]

mod keeping;
mod limits;
mod minds;
mod players;
mod rig;
mod running;
