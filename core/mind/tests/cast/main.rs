//! A cast in a game that is not ours, on a pretend clock. The test is the game, and plays the server.

mod actions;
mod calls;
mod days;
mod saving;
mod stage;
mod telling;
mod turns;
