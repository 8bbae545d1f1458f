//! People coming into a world: its cast at the start, and players at any time.

mod cast;
mod players;

pub(crate) use cast::{furnish, new_world};
pub(crate) use players::{admit, bring_together, check_greeting, dismiss, hand_over, player_with};
