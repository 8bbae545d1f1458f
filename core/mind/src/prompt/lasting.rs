//! What is in every prompt however crowded the moment is: the diary, open promises and the day.

use super::lines::{section, when};
use crate::clock::Calendar;
use crate::day::{Day, Step};
use crate::diary::Diary;
use crate::fact::{Named, Worded};
use crate::numbers::Tick;
use crate::promises::{Promise, Promises};
use crate::text::{joined, quote};

pub(super) fn diary(diary: &Diary, calendar: Calendar) -> String {
    let line = |(at, sentence): &(Tick, String)| {
        format!("Day {}: {}", calendar.at(*at).waking_day(), quote(sentence))
    };
    section("What you made of earlier days", &diary.sentences.iter().map(line).collect::<Vec<_>>())
}

pub(super) fn promises<W: Worded>(promises: &Promises<W>, calendar: Calendar, now: Tick) -> String {
    let line = |Promise { number, fact, at }: &Promise<W>| {
        format!("({number}) {} {}", when(calendar, *at, now), fact.in_words(&[]))
    };
    section("Open promises and debts", &promises.open.iter().map(line).collect::<Vec<_>>())
}

pub(crate) fn step(step: &Step) -> String {
    let meet = step.meet.iter().map(|Named(_, name)| format!("to meet {name}"));
    let doing = (!step.doing.is_empty()).then(|| quote(&step.doing));
    joined([step.place.clone()].into_iter().chain(meet).chain(doing), ", ")
}

pub(super) fn day(day: &Day, calendar: Calendar, now: Tick) -> String {
    let line = |it: &Step, note: &str| format!("{} {}{note}", when(calendar, it.at, now), step(it));
    let overdue = |it: &Step| if it.at < now { " (overdue: you go once you are free)" } else { "" };
    let begun = day.appointment().map(|(it, _)| line(it, ""));
    let coming = day.coming.iter().map(|it| line(it, overdue(it)));
    let lines: Vec<String> = begun.into_iter().chain(coming).collect();
    section("Still to come in your day", &lines)
}
