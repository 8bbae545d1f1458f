//! Whether each promise stays in its keeper's prompts until it is settled.

use std::collections::BTreeMap;

use crate::log::{Decision, Deed};

const HEADING: &str = "Open promises and debts:";
/// A game's minute is a second.
const DAY_MS: f64 = 24.0 * 60.0 * 1000.0;

pub struct Promise {
    letters: String,
    made_ms: u64,
    /// As prompts list it.
    number: Option<u32>,
    is_settled: bool,
    /// Lines said by its keeper, or to it, since.
    lines: u32,
    /// Whether a prompt came while it was open.
    pub is_checked: bool,
    /// Whether such a prompt lacked it.
    pub is_lost: bool,
    /// Its age at the last prompt that had it, with none missed before.
    pub lasted_days: f64,
    pub lasted_lines: u32,
}

/// By who keeps them.
#[derive(Default)]
pub struct Promises(BTreeMap<u32, Vec<Promise>>);

/// A prompt changes a quoted text's brackets and quotation marks.
fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Each line such as `- (3) 08:10 "I owe Pip a loaf."`, as its number and its letters.
fn listed(prompt: &str) -> Vec<(u32, String)> {
    let section = prompt.lines().skip_while(|line| *line != HEADING).skip(1);
    let read = |line: &str| {
        let (number, rest) = line.strip_prefix("- (")?.split_once(')')?;
        Some((number.parse().ok()?, letters(rest.split_once('"')?.1)))
    };
    section.take_while(|line| !line.is_empty()).filter_map(read).collect()
}

impl Promises {
    pub fn all(&self) -> impl Iterator<Item = &Promise> {
        self.0.values().flatten()
    }

    fn open(&mut self, who: u32) -> impl Iterator<Item = &mut Promise> {
        self.0.get_mut(&who).into_iter().flatten().filter(|it| !it.is_settled && !it.is_lost)
    }

    pub fn note_decision(&mut self, ms: u64, who: u32, decision: &Decision) {
        for promise in self.open(who) {
            promise.is_settled = promise.number.is_some_and(|it| decision.settled.contains(&it));
        }
        let letters = letters(&decision.promise);
        if !letters.is_empty() && self.open(who).all(|promise| promise.letters != letters) {
            self.0.entry(who).or_default().push(Promise {
                letters,
                made_ms: ms,
                number: None,
                is_settled: false,
                lines: 0,
                is_checked: false,
                is_lost: false,
                lasted_days: 0.0,
                lasted_lines: 0,
            });
        }
    }

    pub fn note_deed(&mut self, who: u32, deed: &Deed) {
        if deed.kind == "speech" {
            for party in [who].into_iter().chain(deed.target) {
                self.open(party).for_each(|promise| promise.lines += 1);
            }
        }
    }

    pub fn note_prompt(&mut self, ms: u64, who: u32, prompt: &str) {
        let listed = listed(prompt);
        for promise in self.open(who) {
            promise.is_checked = true;
            match listed.iter().find(|(_, letters)| *letters == promise.letters) {
                Some(&(number, _)) => {
                    promise.number = Some(number);
                    promise.lasted_days = ms.saturating_sub(promise.made_ms) as f64 / DAY_MS;
                    promise.lasted_lines = promise.lines;
                }
                None => promise.is_lost = true,
            }
        }
    }
}
