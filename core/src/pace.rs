//! The tempo of thought and speech.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::Tick;
use crate::mind::Salience;
use crate::numbers::{TICKS_PER_SECOND, line_ms, seconds};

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

/// How long one kind of event waits for a decision.
#[derive(Clone, Copy)]
pub(crate) struct Gate {
    /// It opens after this long without a new event,
    pub settle: Tick,
    /// or once this one has waited this long,
    pub starve: Tick,
    /// but no sooner than this after the last question.
    pub gap: Tick,
}

/// A time for each character of a line, within bounds.
pub(crate) struct PerChar {
    ms: u32,
    ticks: RangeInclusive<Tick>,
}

/// A pace is a table of numbers, never a branch.
pub(crate) struct Tempo {
    /// By salience.
    gates: [Gate; 5],
    /// Witnesses of a fight are asked this far apart,
    pub witness_turn_ticks: Tick,
    /// and wait up to this long for whoever is deciding about it before them.
    pub witness_patience_ticks: Tick,
    /// The least salience that takes the place of a lesser question or line under way.
    pub supersedes_from: Option<Salience>,
    pub shows_thinking: bool,
    pub typing: PerChar,
    /// How long those who hear a line leave its speaker the floor.
    pub reading: PerChar,
    /// Talk between characters calls for this many answers in a row, and then is only noticed.
    pub talk_turns: u32,
    /// The same for how plans turn out.
    pub outcome_turns: u32,
    pub first_idle_ticks: RangeInclusive<Tick>,
    pub arrival_idle_ticks: RangeInclusive<Tick>,
    pub idle_ticks: RangeInclusive<Tick>,
    /// Far from every player, the least time between two questions, and before an idle one.
    pub far_gap_ticks: Tick,
    pub far_idle_ticks: Tick,
    /// After a call, a mind that takes one at a time is kept free for players this many times as long.
    pub rest_factor: u32,
    /// How far into a minute's calls what concerns no player may reach, in fifteenths.
    pub ambient_share: u32,
}

const SETTLED: Gate = Gate { settle: seconds(3), starve: seconds(9), gap: seconds(7) };
const AT_ONCE: Gate = Gate { settle: 0, starve: 0, gap: 0 };
const NO_TIME: PerChar = PerChar { ms: 0, ticks: 0..=0 };

const HUMAN: Tempo = Tempo {
    gates: [SETTLED; 5],
    witness_turn_ticks: 15,
    witness_patience_ticks: 0,
    supersedes_from: None,
    shows_thinking: false,
    typing: PerChar { ms: 90, ticks: 15..=seconds(9) },
    reading: NO_TIME,
    talk_turns: u32::MAX,
    outcome_turns: 0,
    first_idle_ticks: seconds(5)..=seconds(45),
    arrival_idle_ticks: seconds(30)..=seconds(60),
    idle_ticks: seconds(60)..=seconds(120),
    far_gap_ticks: 0,
    far_idle_ticks: 0,
    rest_factor: 0,
    ambient_share: 12,
};

const LIVELY: Tempo = Tempo {
    gates: [
        SETTLED,
        AT_ONCE,
        Gate { settle: 5, starve: 5, gap: seconds(1) },
        Gate { gap: seconds(4), ..AT_ONCE },
        AT_ONCE,
    ],
    witness_turn_ticks: 5,
    witness_patience_ticks: seconds(12),
    supersedes_from: Some(Salience::Hailed),
    shows_thinking: true,
    typing: NO_TIME,
    reading: PerChar { ms: 50, ticks: 15..=seconds(8) },
    talk_turns: 3,
    outcome_turns: 2,
    far_gap_ticks: seconds(30),
    far_idle_ticks: seconds(240),
    rest_factor: 3,
    ambient_share: 6,
    ..HUMAN
};

impl Pace {
    pub(crate) fn tempo(self) -> &'static Tempo {
        match self {
            Self::Human => &HUMAN,
            Self::Lively => &LIVELY,
        }
    }

    /// A character deliberates on ordinary events after this long without a new one.
    pub fn settle_ticks(self) -> Tick {
        self.tempo().gate(Salience::Ordinary).settle
    }

    /// The least time from one question to the next, for ordinary events.
    pub fn gap_ticks(self) -> Tick {
        self.tempo().gate(Salience::Ordinary).gap
    }
}

impl Tempo {
    pub fn gate(&self, salience: Salience) -> Gate {
        self.gates[salience as usize]
    }

    pub fn supersedes(&self, salience: Salience) -> bool {
        self.supersedes_from.is_some_and(|least| salience >= least)
    }
}

impl PerChar {
    pub fn of(&self, line: &str) -> Tick {
        let ticks = line_ms(line, self.ms).div_ceil(1000 / TICKS_PER_SECOND);
        ticks.clamp(*self.ticks.start(), *self.ticks.end())
    }
}
