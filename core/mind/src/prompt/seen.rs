//! Where a character saw people, for when someone may be asking.

use unscripted_endpoint::order::{sort_by, sort_by_key};

use super::lines::{Room, when};
use crate::calling::named;
use crate::clock::Calendar;
use crate::fact::{Named, Worded};
use crate::mind::Mind;
use crate::numbers::Tick;
use crate::percept::Gravity;
use crate::situation::Situation;
use crate::text::{joined, mentions};
use crate::whereabouts::{Stay, Whereabouts};

const TOKENS: u32 = 200;
/// Parts of the words for "see" and "where", in the languages of the page.
const SEEING: [&str; 14] = [
    " see", " saw", " where", " notice", "бач", " де ", " vist", " vio", " ves", "dónde", "見",
    "どこ", "会っ", "誰",
];
const STAYS_OF_THE_NAMED: usize = 6;
/// What a line costs depends on the names in it, so a few more are written than can fit.
const PEOPLE: usize = 12;

fn stay_in_words(stay: &Stay, calendar: Calendar, now: Tick) -> String {
    let start = format!("{} {}", stay.place, when(calendar, stay.from, now));
    let until = calendar.at(stay.until);
    if until == calendar.at(stay.from) { start } else { format!("{start} to {until}") }
}

/// Only when someone has spoken to the character, and may want to know.
pub(super) fn if_asked<W: Worded>(situation: &Situation, known: &Mind<W>) -> Vec<String> {
    let to_me = known.inbox.speeches().filter(|(_, it)| *it == Gravity::Addressed);
    let heard = joined(to_me.map(|(speech, _)| speech.words.clone()), " ");
    if heard.is_empty() {
        return vec![];
    }
    let is_here = |Named(id, _): &Named| situation.in_sight.iter().any(|other| other.id == *id);
    lines(&known.whereabouts, &heard, is_here, known.tempo.calendar, situation.now)
}

/// A line for each person: first those whom `heard` names, then those seen at a place that it
/// names, and then, if it speaks of seeing, whoever else was seen last and is not `here` now.
fn lines(
    whereabouts: &Whereabouts,
    heard: &str,
    here: impl Fn(&Named) -> bool,
    calendar: Calendar,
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
    sort_by(&mut places, Ord::cmp);
    places.dedup();
    places.retain(|place| mentions(heard, place));

    let lower = format!(" {}", heard.to_lowercase());
    let is_about_seeing = SEEING.iter().any(|part| lower.contains(part));
    let mut ranked = vec![];
    for (position, &who) in people.iter().enumerate() {
        let stays = || whereabouts.of(who.0);
        let at_places: Vec<_> = stays().filter(|it| places.contains(&it.place.as_str())).collect();
        if asked_about.contains(&position) {
            ranked.push((0, who, stays().take(STAYS_OF_THE_NAMED).collect()));
        } else if !at_places.is_empty() {
            ranked.push((1, who, at_places.into_iter().take(2).collect()));
        } else if is_about_seeing && !here(who) {
            ranked.push((2, who, stays().take(1).collect::<Vec<_>>()));
        }
    }
    sort_by_key(&mut ranked, |&(rank, ..)| rank);
    let lines = ranked.into_iter().take(PEOPLE).map(|(_, Named(_, name), stays)| {
        let stays: Vec<String> =
            stays.iter().rev().map(|it| stay_in_words(it, calendar, now)).collect();
        format!("{name}: {}", stays.join("; "))
    });
    Room { tokens: TOKENS }.take(lines)
}
