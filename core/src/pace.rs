//! The paces at which a world can be played.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use unscripted_mind::inner::Tempo;

use crate::Tick;
use crate::numbers::seconds;

/// One of the paces that a player can choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pace {
    /// Characters take about as long to think and type as people do.
    #[default]
    Human,
    /// Characters answer a player, or a blow, as fast as the model can.
    Lively,
}

/// A pace is a table of numbers, never a branch. Its tempo is for each mind by itself, and the
/// rest is for taking turns among minds.
pub(crate) struct Pacing {
    pub tempo: Tempo,
    /// Witnesses of a fight are asked this far apart,
    pub witness_turn_ticks: Tick,
    /// and wait up to this long for whoever is deciding about it before them.
    pub witness_patience_ticks: Tick,
    pub shows_thinking: bool,
    /// Whether an answer's words are shown while the model writes them.
    pub shows_writing: bool,
    /// A player is told why no question has gone out for their line after this long.
    pub answer_patience_ticks: Tick,
    pub first_idle_ticks: RangeInclusive<Tick>,
    pub arrival_idle_ticks: RangeInclusive<Tick>,
    pub idle_ticks: RangeInclusive<Tick>,
    /// Far from every player, the least time between two questions, and before an idle one.
    /// The second holds anywhere for a character that has a day.
    pub far_gap_ticks: Tick,
    pub far_idle_ticks: Tick,
    /// Whether characters' dealings with each other are asked about newest first.
    pub freshest_first: bool,
    /// After a call, a model that takes one at a time is kept free for players this many times as long.
    pub rest_factor: u32,
    /// How many fifteenths of a minute's calls may go to what concerns no player.
    pub ambient_share: u32,
    /// The same, after ten minutes with many calls, so that the hour's cost stays as it was.
    pub thrifty_share: u32,
}

const HUMAN: Pacing = Pacing {
    tempo: Tempo::HUMAN,
    witness_turn_ticks: 15,
    witness_patience_ticks: 0,
    shows_thinking: false,
    shows_writing: false,
    answer_patience_ticks: seconds(12),
    first_idle_ticks: seconds(5)..=seconds(45),
    arrival_idle_ticks: seconds(30)..=seconds(60),
    idle_ticks: seconds(60)..=seconds(120),
    far_gap_ticks: 0,
    far_idle_ticks: 0,
    freshest_first: false,
    rest_factor: 0,
    ambient_share: 12,
    thrifty_share: 12,
};

const LIVELY: Pacing = Pacing {
    tempo: Tempo::LIVELY,
    witness_turn_ticks: 5,
    witness_patience_ticks: seconds(12),
    shows_thinking: true,
    shows_writing: true,
    answer_patience_ticks: seconds(3),
    far_gap_ticks: seconds(30),
    far_idle_ticks: seconds(240),
    freshest_first: true,
    rest_factor: 3,
    ambient_share: 6,
    thrifty_share: 4,
    ..HUMAN
};

impl Pace {
    pub(crate) fn pacing(self) -> &'static Pacing {
        match self {
            Self::Human => &HUMAN,
            Self::Lively => &LIVELY,
        }
    }

    /// A character deliberates on ordinary events after this long without a new one.
    pub fn settle_ticks(self) -> Tick {
        self.pacing().tempo.settle_ticks()
    }

    /// The least time from one question to the next, for ordinary events.
    pub fn gap_ticks(self) -> Tick {
        self.pacing().tempo.gap_ticks()
    }
}
