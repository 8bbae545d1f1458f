//! The part of a prompt that changes: what a character feels, recalls, sees and has just perceived.

use std::cmp::Reverse;

use unscripted_endpoint::order::sort_by_key;

use super::lasting;
use super::lines::{Room, counted, section, when};
use crate::fact::{Fact, Ties, Worded};
use crate::feelings::Feelings;
use crate::ids::PersonId;
use crate::log::Note;
use crate::mind::Mind;
use crate::numbers::{Tick, seconds};
use crate::recall::Cue;
use crate::situation::{Poll, Situation};
use crate::text::{joined, quote, tidy};

/// The most that percepts and people may take, in tokens.
const PRESENT_TOKENS: u32 = 720;
/// The past has what the present leaves of these: the larger when someone waits for the answer.
const USUAL_TOKENS: u32 = 290;
const URGENT_TOKENS: u32 = 480;
/// However crowded the present is, the past has this much.
const PAST_TOKENS: u32 = 170;
/// The thread of a conversation, which comes before anything older.
const THREAD_LINES: usize = 3;
const LOG_LINES: usize = 12;
const RECALLED_LINES: usize = 4;
const OPINION_LINES: usize = 4;
/// A percept older than this is told with its time.
const FRESH_TICKS: Tick = seconds(20);

/// A line of the prompt that tells a fact.
struct Told<'a, W> {
    line: String,
    fact: &'a Fact<W>,
    at: Tick,
}

impl<W> AsRef<str> for Told<'_, W> {
    fn as_ref(&self) -> &str {
        &self.line
    }
}

/// A line of what is in sight, with the grievance that it tells, if any.
struct Seen<'a, W> {
    line: String,
    grievance: Option<&'a Fact<W>>,
}

impl<W> AsRef<str> for Seen<'_, W> {
    fn as_ref(&self) -> &str {
        &self.line
    }
}

/// Also gives what was recalled from long memory. Each part takes room in the order of its worth.
pub(crate) fn write<W: Worded>(
    situation: &Situation,
    known: &Mind<W>,
    feelings: &Feelings<W>,
    whereabouts: &[String],
) -> (String, Vec<(String, Fact<W>)>) {
    let moment = Moment { situation, known, feelings };
    let calendar = known.tempo.calendar;

    let mut room = Room { tokens: PRESENT_TOKENS * 2 / 3 };
    let sure = if situation.is_told_whole { usize::MAX } else { 0 };
    let pressing = room.take_at_least(sure.max(1), moment.pressing());
    room.tokens += PRESENT_TOKENS / 3;
    let in_sight = room.take_at_least(sure, moment.in_sight());

    let whole = if known.inbox.is_urgent() { URGENT_TOKENS } else { USUAL_TOKENS };
    let present = PRESENT_TOKENS - room.tokens;
    let mut room = Room { tokens: whole.saturating_sub(present).max(PAST_TOKENS) };
    let mut log = moment.log();
    let mut past = room.take(log.by_ref().take(THREAD_LINES).collect::<Vec<_>>());
    let (unanswered, others): (Vec<_>, _) = moment.noticed().partition(|told| told.fact.is_to_me());
    let mut noticed = room.take_at_least(sure, unanswered);
    let recalled = room.take(moment.recalled(&in_sight));
    let feelings = room.take(moment.feelings_for_the_absent());
    noticed.extend(room.take_at_least(sure, others));
    sort_by_key(&mut noticed, |told| told.at);
    let is_recalled = |told: &Told<W>| {
        recalled.iter().any(|it| it.fact == told.fact && calendar.at(it.at) == calendar.at(told.at))
    };
    past.extend(room.take(log.filter(|told| !is_recalled(told))));

    let recalled_lines =
        recalled.iter().map(|told| (told.line.clone(), told.fact.clone())).collect();
    past.extend(recalled);
    past.reverse();
    sort_by_key(&mut past, |told| told.at);
    let parts = [
        section("Your feelings about others", &feelings),
        lasting::diary(&known.diary, calendar),
        section("You remember", &past),
        section("Where you saw people", whereabouts),
        lasting::promises(&known.promises, calendar, situation.now),
        moment.own_state(),
        lasting::day(&known.day, calendar, situation.now),
        section("In sight", &in_sight),
        section("You noticed", &noticed),
        section("The trial", &situation.proceedings),
        section("Just now", &pressing),
        moment.question(),
    ];
    (joined(parts, "\n\n"), recalled_lines)
}

struct Moment<'a, W> {
    situation: &'a Situation,
    known: &'a Mind<W>,
    feelings: &'a Feelings<W>,
}

impl<'a, W: Worded> Moment<'a, W> {
    fn when(&self, tick: Tick) -> String {
        when(self.known.tempo.calendar, tick, self.situation.now)
    }

    fn dated_if_stale(&self, note: &Note<W>, ties: &Ties) -> String {
        if self.situation.now.saturating_sub(note.last) > FRESH_TICKS {
            format!("{} {}", self.when(note.last), counted(note, ties))
        } else {
            counted(note, ties)
        }
    }

    /// The gravest first, and then how the last action turned out.
    fn pressing(&self) -> Vec<String> {
        let inbox = &self.known.inbox;
        let mut pressing: Vec<_> = inbox.pressing.iter().collect();
        sort_by_key(&mut pressing, |it| Reverse(it.gravity));
        let mut lines: Vec<String> =
            pressing.iter().map(|it| self.dated_if_stale(&it.note, &it.ties)).collect();
        lines.extend(inbox.outcomes.iter().map(|outcome| {
            match self.known.log.0.iter().rfind(|note| note.fact == *outcome) {
                Some(note) if self.situation.now > note.last + FRESH_TICKS => {
                    format!("{} {}", self.when(note.last), outcome.in_words(&[]))
                }
                _ => outcome.in_words(&[]),
            }
        }));
        if pressing.is_empty() {
            lines.push("Time passes.".into());
        }
        lines
    }

    /// Newest first, but words overheard and deeds go before comings and goings.
    fn noticed(&self) -> impl Iterator<Item = Told<'a, W>> {
        let mut noticed: Vec<_> = self.known.inbox.noticed.iter().rev().collect();
        noticed.retain(|it| !self.is_in_proceedings(&it.note.fact));
        sort_by_key(&mut noticed, |it| it.topic.is_some());
        noticed.into_iter().map(|it| Told {
            line: self.dated_if_stale(&it.note, &[]),
            fact: &it.note.fact,
            at: it.note.last,
        })
    }

    /// Things first, then those whom the percepts are about, and then the nearest.
    fn in_sight(&self) -> Vec<Seen<'a, W>> {
        let thing = |line: &str| Seen { line: line.into(), grievance: None };
        let mut lines: Vec<_> = self.situation.surroundings.iter().map(|it| thing(it)).collect();
        let concerned = self.known.inbox.about();
        let mut people: Vec<_> = self.situation.in_sight.iter().collect();
        sort_by_key(&mut people, |other| !concerned.contains(&other.id));
        for other in &people {
            let seen = joined([other.label.clone(), other.details.join(", ")], ": ");
            lines.push(Seen {
                line: joined([seen, self.feeling(other.id)], "; "),
                grievance: self.grievance(other.id).map(|(fact, _)| fact),
            });
        }
        if people.is_empty() {
            lines.push(thing("Nobody."));
        }
        lines
    }

    /// None while it is still told as news.
    fn grievance(&self, other: PersonId) -> Option<&'a (Fact<W>, Tick)> {
        let grievance = self.feelings.get(&other)?.grievance.as_ref();
        grievance.filter(|(fact, _)| !self.known.inbox.is_pressing(fact))
    }

    /// The feeling, its reason and any grievance, as the tail of a line about someone.
    fn feeling(&self, other: PersonId) -> String {
        let Some(opinion) = self.feelings.get(&other) else { return String::new() };
        let feeling = opinion.word().map(|word| format!("{word} ({:+}).", opinion.value));
        let grievance = self
            .grievance(other)
            .map(|(fact, at)| format!("Remember, {} {}", self.when(*at), fact.in_words(&[])));
        joined([feeling, opinion.reason().map(tidy), grievance].into_iter().flatten(), " ")
    }

    fn is_in_sight(&self, who: PersonId) -> bool {
        self.situation.in_sight.iter().any(|other| other.id == who)
    }

    /// The strongest. Feelings for those in sight stand beside the people themselves.
    fn feelings_for_the_absent(&self) -> Vec<String> {
        let mut strong: Vec<_> = self.feelings.iter().collect();
        strong.retain(|&(&other, opinion)| opinion.word().is_some() && !self.is_in_sight(other));
        sort_by_key(&mut strong, |(_, opinion)| Reverse(opinion.value.abs()));
        let lines = strong.into_iter().filter_map(|(other, _)| {
            let name = self.situation.acquaintances.get(other)?;
            Some(format!("{name}: {}", self.feeling(*other)))
        });
        lines.take(OPINION_LINES).collect()
    }

    fn is_in_proceedings(&self, fact: &Fact<W>) -> bool {
        let Fact::Speech(speech) = fact else { return false };
        self.situation.proceedings.iter().any(|line| line.ends_with(&quote(&speech.words)))
    }

    /// The log, newest first, without what is told as news or among the proceedings.
    fn earlier_notes(&self) -> impl Iterator<Item = &'a Note<W>> {
        let notes = self.known.log.0.iter().rev();
        notes.filter(|note| {
            !self.known.inbox.is_news(&note.fact, note.first) && !self.is_in_proceedings(&note.fact)
        })
    }

    fn log(&self) -> impl Iterator<Item = Told<'a, W>> {
        self.earlier_notes().take(LOG_LINES).map(|note| Told {
            line: format!("{} {}", self.when(note.first), counted(note, &[])),
            fact: &note.fact,
            at: note.first,
        })
    }

    /// From long memory, leaving out what the news, the thread or a grievance tells already.
    fn recalled(&self, seen: &[Seen<W>]) -> Vec<Told<'a, W>> {
        let inbox = &self.known.inbox;
        let in_sight: Vec<_> = self.situation.in_sight.iter().map(|other| other.id).collect();
        let subjects: Vec<_> = inbox.pressing.iter().map(|it| it.note.fact.subject()).collect();
        let cue = Cue {
            now: self.situation.now,
            about: &inbox.about(),
            in_sight: &in_sight,
            subjects: &subjects,
        };
        let untold = self.known.long_memory.recall(&cue).into_iter().filter(|kept| {
            !inbox.is_news(&kept.fact, kept.at)
                && !self.is_in_proceedings(&kept.fact)
                && self.earlier_notes().take(THREAD_LINES).all(|note| note.fact != kept.fact)
                && seen.iter().all(|seen| seen.grievance != Some(&kept.fact))
                && self.known.diary.sentences.iter().all(|(at, _)| *at != kept.at)
        });
        let told = untold.take(RECALLED_LINES).map(|kept| Told {
            line: format!("{} {}", self.when(kept.at), kept.fact.in_words(&[])),
            fact: &kept.fact,
            at: kept.at,
        });
        told.collect()
    }

    fn question(&self) -> String {
        let name = &self.situation.persona.name;
        match &self.situation.poll {
            Some(Poll { field, meaning, .. }) => format!(
                "This once, {name}, answer with only these fields:\n\
                 thought: your true reasons, in a private sentence or two.\n\
                 {field}: {meaning}"
            ),
            None => format!("What do you do now, {name}?"),
        }
    }

    fn own_state(&self) -> String {
        let Situation { now, condition, plan, acquaintances, .. } = self.situation;
        let clock = self.known.tempo.calendar.at(*now);
        let mut state = format!("It is {clock}, {} of day {}.", clock.part_of_day(), clock.day());
        if !condition.is_empty() {
            state += &format!(" You are {}.", condition.join(", "));
        }
        if !plan.is_empty() {
            state += &format!("\nYour present plan: {plan}.");
        }
        for sentence in &self.situation.belongings {
            state += &format!("\n{sentence}");
        }
        if let Some((other, times @ 2..)) = self.known.talk.unanswered
            && let Some(name) = acquaintances.get(&other)
        {
            state += &format!("\nYou have spoken to {name} {times} times with no answer.");
        }
        for coming in &self.known.talk.coming {
            state += &format!(
                "\nIn a moment you will say {}, whatever you add.",
                quote(&coming.line.words)
            );
        }
        if self.known.is_asked_for_a_day() && self.situation.poll.is_none() {
            state += "\nYour day has no more steps. Add three to five, up to bedtime.";
        }
        state
    }
}
