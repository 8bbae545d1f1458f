//! The relay's program, tested over real sockets on loopback.

#![cfg(unix)]

mod crowding;
mod keeping;
mod limits;
mod minds;
mod players;
mod released;
mod returning;
mod rig;
mod running;
mod trade;
mod trial;
mod writing;
