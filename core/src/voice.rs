//! How far words carry, and what is left of them.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;
use unscripted_mind::inner::Loudness;

use crate::Distance;
use crate::dice::Dice;
use crate::numbers::{NORMAL_RANGE, SHOUT_RANGE, WHISPER_RANGE};

/// The share of words lost at the very edge of a voice's range.
const EDGE_LOSS_PERCENT: u32 = 85;

/// How loudly something is said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Voice {
    Whisper,
    #[default]
    Normal,
    Shout,
}

/// How much of a line reaches a listener.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clarity {
    /// Every word.
    Clear,
    /// Some words drop out.
    Partial,
    /// Nothing.
    Unheard,
}

impl Voice {
    /// How far it carries in the open.
    pub fn range(self) -> Distance {
        match self {
            Self::Whisper => WHISPER_RANGE,
            Self::Normal => NORMAL_RANGE,
            Self::Shout => SHOUT_RANGE,
        }
    }

    /// How well it is heard from a distance in the open.
    pub fn clarity(self, distance: Distance) -> Clarity {
        match distance {
            far if far > self.range() => Clarity::Unheard,
            near if near <= self.clear_range() => Clarity::Clear,
            _ => Clarity::Partial,
        }
    }

    /// How far every word of it carries.
    pub(crate) fn clear_range(self) -> Distance {
        Distance(self.range().0 / 2)
    }

    /// How far a parting word follows the one whom it is for.
    pub(crate) fn parting_range(self) -> Distance {
        Distance(self.range().0 * 2)
    }

    pub(crate) fn of(loudness: Loudness) -> Self {
        match loudness {
            Loudness::Whisper => Self::Whisper,
            Loudness::Normal => Self::Normal,
            Loudness::Shout => Self::Shout,
        }
    }

    pub(crate) fn loudness(self) -> Loudness {
        match self {
            Self::Whisper => Loudness::Whisper,
            Self::Normal => Loudness::Normal,
            Self::Shout => Loudness::Shout,
        }
    }

    /// What is left of a line at a distance; nothing when no word is.
    pub(crate) fn carry(self, line: &str, distance: Distance, dice: &mut Dice) -> Option<Heard> {
        match self.clarity(distance) {
            Clarity::Unheard => return None,
            Clarity::Clear => return Some(Heard { text: line.to_owned(), intelligible: true }),
            Clarity::Partial => {}
        }
        let half = self.clear_range().0;
        let loss = EDGE_LOSS_PERCENT * (distance.0 - half) / half;
        let mut text = String::new();
        let mut kept = 0;
        let mut lost = 0;
        let mut in_gap = false;
        for piece in line.split_word_bounds() {
            if !piece.chars().any(char::is_alphanumeric) {
                text.push_str(if in_gap { "" } else { piece });
            } else if dice.roll(1..=100) <= loss {
                text.push_str(if in_gap { "" } else { "… " });
                lost += 1;
                in_gap = true;
            } else {
                text.push_str(piece);
                kept += 1;
                in_gap = false;
            }
        }
        (kept > 0).then(|| Heard { text: text.trim().to_owned(), intelligible: kept >= lost })
    }
}

/// A wall makes a voice seem two and a half times as far, and three tiles more.
pub(crate) fn through_wall(distance: Distance) -> Distance {
    Distance(distance.0 * 5 / 2 + 300)
}

pub(crate) struct Heard {
    pub text: String,
    /// At least half of the words came through.
    pub intelligible: bool,
}
