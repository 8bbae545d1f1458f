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
        self.take_at_least(0, lines)
    }

    /// The same, but so many are taken whether they fit or not.
    pub fn take_at_least<T: AsRef<str>>(
        &mut self,
        least: usize,
        lines: impl IntoIterator<Item = T>,
    ) -> Vec<T> {
        let mut taken = vec![];
        for line in lines {
            let tokens = rough_tokens(line.as_ref());
            if tokens > self.tokens && taken.len() >= least {
                break;
            }
            self.tokens = self.tokens.saturating_sub(tokens);
            taken.push(line);
        }
        taken
    }
}

pub(crate) fn section(heading: &str, lines: &[impl AsRef<str>]) -> String {
    let lines: String = lines.iter().map(|line| format!("\n- {}", line.as_ref())).collect();
    if lines.is_empty() { lines } else { format!("{heading}:{lines}") }
}

pub(super) fn counted<W: Worded>(note: &Note<W>, ties: &Ties) -> String {
    let words = note.fact.in_words(ties);
    if note.times > 1 { format!("{words} ({} times)", note.times) } else { words }
}

/// With its day, unless that is today.
pub(crate) fn when(calendar: Calendar, tick: Tick, now: Tick) -> String {
    let then = calendar.at(tick);
    if then.day() == calendar.at(now).day() {
        then.to_string()
    } else {
        format!("day {}, {then}", then.day())
    }
}
