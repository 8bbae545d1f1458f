//! What the parts of a prompt share: lists under a heading, a budget of tokens, and times.

use crate::clock::Calendar;
use crate::fact::{Ties, Worded};
use crate::log::Note;
use crate::numbers::Tick;
use crate::text::rough_tokens;

/// What is left of a prompt's budget.
pub(super) struct Room {
    pub tokens: u32,
}

impl Room {
    /// As many lines as fit, from the first.
    pub fn take<T: AsRef<str>>(&mut self, lines: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut taken = vec![];
        for line in lines {
            let Some(left) = self.tokens.checked_sub(rough_tokens(line.as_ref())) else { break };
            self.tokens = left;
            taken.push(line);
        }
        taken
    }
}

pub(super) fn section(heading: &str, lines: &[impl AsRef<str>]) -> String {
    let lines: String = lines.iter().map(|line| format!("\n- {}", line.as_ref())).collect();
    if lines.is_empty() { lines } else { format!("{heading}:{lines}") }
}

pub(super) fn counted<W: Worded>(note: &Note<W>, ties: &Ties) -> String {
    let words = note.fact.in_words(ties);
    if note.times > 1 { format!("{words} ({} times)", note.times) } else { words }
}

/// With its day, unless that is today.
pub(super) fn when(calendar: Calendar, tick: Tick, now: Tick) -> String {
    let then = calendar.at(tick);
    if then.day() == calendar.at(now).day() {
        then.to_string()
    } else {
        format!("day {}, {then}", then.day())
    }
}
