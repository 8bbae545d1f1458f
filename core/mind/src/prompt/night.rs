//! The question at night, in which a character puts its day into a few lasting sentences.

use std::cmp::Reverse;

use unscripted_endpoint::order::sort_by_key;

use super::lasting;
use super::lines::{Room, counted, section, when};
use crate::fact::Worded;
use crate::mind::Mind;
use crate::numbers::{LASTING_SENTENCES, Tick};
use crate::situation::Situation;
use crate::text::joined;

const DAY_TOKENS: u32 = 700;

/// A line of the prompt, and when what it tells began.
struct Dated(Tick, String);

impl AsRef<str> for Dated {
    fn as_ref(&self) -> &str {
        &self.1
    }
}

/// What long memory kept has room first, the weightiest first, and then the latest of the log.
fn today<W: Worded>(mind: &Mind<W>, now: Tick) -> Vec<Dated> {
    let calendar = mind.tempo.calendar;
    let since = mind.diary.written_at;
    let mut kept: Vec<_> = mind.long_memory.0.iter().filter(|it| it.at >= since).collect();
    kept.retain(|it| mind.diary.sentences.iter().all(|(at, _)| *at != it.at));
    sort_by_key(&mut kept, |it| Reverse((it.weight, it.at)));
    let logged = mind.log.0.iter().rev().filter(|note| note.last >= since);
    let logged = logged.filter(|note| kept.iter().all(|it| it.fact != note.fact));

    let dated = |at: Tick, words: String| Dated(at, format!("{} {words}", when(calendar, at, now)));
    let mut room = Room { tokens: DAY_TOKENS * 2 / 3 };
    let mut lines = room.take(kept.iter().map(|it| dated(it.at, it.fact.in_words(&[]))));
    room.tokens += DAY_TOKENS / 3;
    lines.extend(room.take(logged.map(|note| dated(note.first, counted(note, &[])))));
    sort_by_key(&mut lines, |&Dated(at, _)| at);
    lines
}

pub(crate) fn write<W: Worded>(situation: &Situation, mind: &Mind<W>) -> String {
    let now = situation.now;
    let calendar = mind.tempo.calendar;
    let clock = calendar.at(now);
    let parts = [
        lasting::diary(&mind.diary, calendar),
        lasting::promises(&mind.promises, calendar, now),
        section("Your day was", &today(mind, now)),
        format!("It is {clock}, night of day {}.", clock.day()),
        section("Just now", &["You think back over the day. You do and say nothing."]),
        format!(
            "This once, {}, answer with only these fields:\n\
             lasting: up to {LASTING_SENTENCES} short sentences that you want to remember of today, \
             with names, and who told you what you did not see.\n\
             settled: as usual.",
            situation.persona.name
        ),
    ];
    joined(parts, "\n\n")
}
