//! How fast a mind thinks and speaks.

use crate::clock::Calendar;
use crate::numbers::{TICKS_PER_SECOND, Tick, line_ms, seconds};
use crate::percept::Salience;

/// How long one kind of percept waits for a decision.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wait {
    /// The gate opens after this long without a new percept,
    pub settle: Tick,
    /// or once this one has waited this long,
    pub starve: Tick,
    /// but no sooner than this after the last question.
    pub gap: Tick,
}

/// The time that a line takes: so much for each letter, within bounds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LineTime {
    letter_ms: u32,
    least: Tick,
    most: Tick,
}

/// How fast a mind thinks and speaks. It is a table of numbers, never a branch.
#[derive(Clone, Copy, Debug)]
pub struct Tempo {
    /// One for each salience, from the lowest.
    waits: [Wait; 5],
    /// The lowest salience that takes the place of a lesser question or line under way.
    supersedes_from: Option<Salience>,
    pub(crate) typing: LineTime,
    /// How long those who hear a line leave its speaker the floor.
    pub(crate) reading: LineTime,
    /// Talk between characters calls for this many answers in a row, and then is only noticed.
    pub(crate) talk_turns: u32,
    /// The same for how plans turn out.
    pub(crate) outcome_turns: u32,
    /// An ordinary percept that has waited this long for a call is only noticed: its moment has passed.
    pub(crate) stale_ticks: Option<Tick>,
    pub(crate) calendar: Calendar,
    /// A game with no places has no days to plan.
    pub(crate) plans_days: bool,
}

const SETTLED: Wait = Wait { settle: seconds(3), starve: seconds(9), gap: seconds(7) };
const AT_ONCE: Wait = Wait { settle: 0, starve: 0, gap: 0 };
const NO_TIME: LineTime = LineTime { letter_ms: 0, least: 0, most: 0 };

impl Tempo {
    /// The character takes about as long to think and type as a person does.
    pub const HUMAN: Self = Self {
        waits: [SETTLED; 5],
        supersedes_from: None,
        typing: LineTime { letter_ms: 90, least: 15, most: seconds(9) },
        reading: NO_TIME,
        talk_turns: u32::MAX,
        outcome_turns: 0,
        stale_ticks: None,
        calendar: Calendar::USUAL,
        plans_days: true,
    };

    /// The character answers a player, or a blow, as fast as its model can.
    pub const LIVELY: Self = Self {
        waits: [
            SETTLED,
            AT_ONCE,
            Wait { settle: 5, starve: 5, gap: seconds(1) },
            Wait { gap: seconds(4), ..AT_ONCE },
            AT_ONCE,
        ],
        supersedes_from: Some(Salience::Hailed),
        typing: NO_TIME,
        reading: LineTime { letter_ms: 50, least: 15, most: seconds(8) },
        talk_turns: 3,
        outcome_turns: 2,
        stale_ticks: Some(seconds(60)),
        ..Self::HUMAN
    };

    /// Ordinary percepts are put to the model after this long without a new one.
    pub fn settle_ticks(&self) -> Tick {
        self.wait(Salience::Ordinary).settle
    }

    /// The least time from one question to the next, for ordinary percepts.
    pub fn gap_ticks(&self) -> Tick {
        self.wait(Salience::Ordinary).gap
    }

    /// Whether a percept this salient takes the place of a lesser question or line under way.
    pub fn supersedes(&self, salience: Salience) -> bool {
        self.supersedes_from.is_some_and(|lowest| salience >= lowest)
    }

    pub(crate) fn wait(&self, salience: Salience) -> Wait {
        self.waits[salience as usize]
    }
}

impl LineTime {
    pub fn of(self, line: &str) -> Tick {
        let ticks = line_ms(line, self.letter_ms).div_ceil(1000 / TICKS_PER_SECOND);
        ticks.clamp(self.least, self.most)
    }
}
