//! Where a character saw people, for when someone may be asking.

use super::lines::{Room, when};
use crate::calling::named;
use crate::clock::Clock;
use crate::fact::Named;
use crate::numbers::Tick;
use crate::text::{is_question, mentions};
use crate::whereabouts::{Stay, Whereabouts};

/// When a line names someone or somewhere,
const ASKED_TOKENS: u32 = 200;
/// and when it is any other question.
const UNASKED_TOKENS: u32 = 90;
const STAYS_OF_THE_NAMED: usize = 6;
/// What a line costs depends on the names in it, so a few more are written than can fit.
const PEOPLE: usize = 12;

fn stay_in_words(stay: &Stay, now: Tick) -> String {
    let start = format!("{} {}", stay.place, when(stay.from, now));
    let until = Clock::at(stay.until);
    if until == Clock::at(stay.from) { start } else { format!("{start} to {until}") }
}

/// A line for each person: first those whom `heard` names, then those seen at a place that it
/// names, and then, if it is a question, whoever else was seen last and is not `here` now.
pub(super) fn lines(
    whereabouts: &Whereabouts,
    heard: &str,
    here: impl Fn(&Named) -> bool,
    now: Tick,
) -> Vec<String> {
    let mut people: Vec<&Named> = vec![];
    for stay in whereabouts.0.iter().rev() {
        if !people.contains(&&stay.who) {
            people.push(&stay.who);
        }
    }
    let names: Vec<&str> = people.iter().map(|Named(_, name)| name.as_str()).collect();
    let asked_about = named(heard, &names);
    let mut places: Vec<&str> = whereabouts.0.iter().map(|stay| stay.place.as_str()).collect();
    places.sort_unstable();
    places.dedup();
    places.retain(|place| mentions(heard, place));

    let mut ranked = vec![];
    for (position, &who) in people.iter().enumerate() {
        let stays = || whereabouts.of(who.0);
        let at_places: Vec<_> = stays().filter(|it| places.contains(&it.place.as_str())).collect();
        if asked_about.contains(&position) {
            ranked.push((0, who, stays().take(STAYS_OF_THE_NAMED).collect()));
        } else if !at_places.is_empty() {
            ranked.push((1, who, at_places.into_iter().take(2).collect()));
        } else if is_question(heard) && !here(who) {
            ranked.push((2, who, stays().take(1).collect::<Vec<_>>()));
        }
    }
    ranked.sort_by_key(|&(rank, ..)| rank);
    let is_asked = ranked.first().is_some_and(|&(rank, ..)| rank < 2);
    let lines = ranked.into_iter().take(PEOPLE).map(|(_, Named(_, name), stays)| {
        let stays: Vec<String> = stays.iter().rev().map(|it| stay_in_words(it, now)).collect();
        format!("{name}: {}", stays.join("; "))
    });
    Room { tokens: if is_asked { ASKED_TOKENS } else { UNASKED_TOKENS } }.take(lines)
}
