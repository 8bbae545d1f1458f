//! The part of a prompt that changes: what a character feels, recalls, sees and has just perceived.

use std::cmp::Reverse;

use super::choices::Choices;
use super::prompt::{ROSTER_LIMIT, joined};
use super::recall::Cue;
use super::{Mind, Note};
use crate::hooks::Rules;
use crate::numbers::{FULL_HEALTH, MEMORY_LINES_IN_PROMPT, RECALLED, seconds};
use crate::protocol::Pose;
use crate::text::{quote, rough_tokens, tidy};
use crate::world::{PlanAim, opinion_word};
use crate::{Clock, Person, PersonId, Tick, Tile, World};

/// The most that events and people may take, in tokens.
const PRESENT_TOKENS: u32 = 720;
/// The past has what they leave of these: the larger when someone waits for the answer.
const USUAL_TOKENS: u32 = 290;
const URGENT_TOKENS: u32 = 480;
/// However crowded the present is, the past has this much.
const PAST_TOKENS: u32 = 170;
/// The thread of a conversation, which comes before anything older.
const THREAD_LINES: usize = 3;
const OPINIONS_LIMIT: usize = 4;
/// An event older than this is told with its time.
const FRESH_TICKS: Tick = seconds(20);

/// What is left of a prompt's budget of tokens.
struct Room(u32);

impl Room {
    /// As many as fit, from the first.
    fn take<T>(&mut self, items: impl IntoIterator<Item = T>, text: impl Fn(&T) -> &str) -> Vec<T> {
        let fits = |item: &T| {
            self.0.checked_sub(rough_tokens(text(item))).map(|left| self.0 = left).is_some()
        };
        items.into_iter().take_while(fits).collect()
    }

    fn lines(&mut self, lines: impl IntoIterator<Item = String>) -> Vec<String> {
        self.take(lines, |line| line)
    }
}

fn section(heading: &str, lines: impl IntoIterator<Item = String>) -> String {
    let lines: String = lines.into_iter().map(|line| format!("\n- {line}")).collect();
    if lines.is_empty() { lines } else { format!("{heading}:{lines}") }
}

fn condition(person: &Person) -> Option<&'static str> {
    match person.health * 100 / FULL_HEALTH {
        0 | 100 => None,
        1..=30 => Some("close to death"),
        31..=65 => Some("badly hurt"),
        _ => Some("hurt"),
    }
}

fn counted(text: &str, note: &Note) -> String {
    if note.times > 1 { format!("{text} ({} times)", note.times) } else { text.to_owned() }
}

impl World {
    /// Also gives what was recalled from long memory.
    pub(super) fn moment(
        &self,
        person: &Person,
        mind: &Mind,
        choices: &Choices,
        rules: &dyn Rules,
    ) -> (String, Vec<String>) {
        let mut room = Room(PRESENT_TOKENS * 2 / 3);
        let happenings = room.lines(self.happenings(mind));
        room.0 += PRESENT_TOKENS / 3;
        let company = room.lines(self.company(person, mind, choices, rules));

        let whole = if mind.inbox.is_urgent() { URGENT_TOKENS } else { USUAL_TOKENS };
        let mut room = Room((room.0 + whole).saturating_sub(PRESENT_TOKENS).max(PAST_TOKENS));
        let log = self.log(mind);
        let (thread, older) = log.split_at(THREAD_LINES.min(log.len()));
        let mut past = room.take(thread.iter().cloned(), |(_, line)| line);
        let recalled = room.take(self.recalled(mind, choices, &company), |(_, line)| line);
        let feelings = room.lines(self.opinions(person, mind, choices));
        // Words overheard, and deeds, go before comings and goings.
        let mut noticed: Vec<_> = mind
            .inbox
            .noticed
            .iter()
            .rev()
            .map(|note| (note, self.dated(&note.text, note)))
            .collect();
        noticed.sort_by_key(|(note, _)| note.watched.is_some());
        let mut noticed = room.take(noticed, |(_, line)| line);
        noticed.sort_by_key(|(note, _)| note.last);
        let is_new = |(_, line): &&(Tick, String)| {
            recalled.iter().all(|(_, other)| !line.starts_with(other))
        };
        past.extend(room.take(older.iter().filter(is_new).cloned(), |(_, line)| line));
        past.extend(recalled.iter().cloned());
        past.reverse();
        past.sort_by_key(|&(at, _)| at);

        let parts = [
            section("Your feelings about others", feelings),
            section("You remember", past.into_iter().map(|(_, line)| line)),
            self.situation(person, mind, rules),
            section("In sight", company),
            section("You noticed", noticed.into_iter().map(|(_, line)| line)),
            section("Just now", happenings),
            format!("What do you do now, {}?", person.name),
        ];
        (joined(parts, "\n\n"), recalled.into_iter().map(|(_, line)| line).collect())
    }

    /// Feeling, reason and grievance, as the tail of a line about someone.
    fn feeling(&self, person: &Person, mind: &Mind, other: PersonId) -> String {
        let (value, held) = (self.opinion(person.id, other), person.opinions.get(&other));
        let reason = held.and_then(|opinion| opinion.reason.as_deref());
        let grievance = held
            .and_then(|opinion| opinion.grievance.as_ref())
            .filter(|(deed, _)| !mind.is_pending(deed));
        let parts = [
            opinion_word(value).map_or(String::new(), |word| format!("{word} ({value:+}).")),
            reason.map_or(String::new(), tidy),
            grievance
                .map_or(String::new(), |(deed, at)| format!("Remember, {} {deed}", self.when(*at))),
        ];
        joined(parts, " ")
    }

    /// The strongest about those out of sight; the rest stand beside the people themselves.
    fn opinions(&self, person: &Person, mind: &Mind, choices: &Choices) -> Vec<String> {
        let absent = person.opinions.iter().filter(|(other, _)| !choices.in_sight.contains(other));
        let mut strong: Vec<_> =
            absent.filter(|(_, opinion)| opinion_word(opinion.value).is_some()).collect();
        strong.sort_by_key(|(_, opinion)| Reverse(opinion.value.abs()));
        let line = |other: PersonId| {
            format!("{}: {}", self.at(other).name, self.feeling(person, mind, other))
        };
        strong.into_iter().take(OPINIONS_LIMIT).map(|(&other, _)| line(other)).collect()
    }

    fn when(&self, tick: Tick) -> String {
        let then = Clock::at(tick);
        if then.day() == self.clock().day() {
            then.to_string()
        } else {
            format!("day {}, {then}", then.day())
        }
    }

    fn dated(&self, text: &str, note: &Note) -> String {
        let stale = self.now() - note.last > FRESH_TICKS;
        joined([if stale { self.when(note.last) } else { String::new() }, counted(text, note)], " ")
    }

    /// The latest lines, newest first. What is told as news is left out.
    fn log(&self, mind: &Mind) -> Vec<(Tick, String)> {
        let older = mind.memory.iter().rev().filter(|old| !mind.is_news(&old.text, old.first));
        let line = |note: &Note| {
            (note.first, format!("{} {}", self.when(note.first), counted(&note.text, note)))
        };
        older.take(MEMORY_LINES_IN_PROMPT).map(line).collect()
    }

    /// From long memory, leaving out what the thread, the news or a grievance tells already.
    fn recalled(&self, mind: &Mind, choices: &Choices, company: &[String]) -> Vec<(Tick, String)> {
        let heard = mind.inbox.perceived.iter().map(|event| event.note.text.as_str());

        let cue = Cue {
            now: self.now(),
            about: &mind.inbox.about(),
            in_sight: &choices.in_sight,
            events: &heard.collect::<Vec<_>>(),
        };
        let thread = || {
            mind.memory
                .iter()
                .rev()
                .filter(|old| !mind.is_news(&old.text, old.first))
                .take(THREAD_LINES)
        };
        let untold = mind.long_memory.recall(&cue).into_iter().filter(|kept| {
            !mind.is_news(&kept.text, kept.at)
                && thread().all(|note| note.text != kept.text)
                && company.iter().all(|line| !line.ends_with(&kept.text))
        });
        untold
            .take(RECALLED)
            .map(|kept| (kept.at, format!("{} {}", self.when(kept.at), kept.text)))
            .collect()
    }

    fn whereabouts(&self, tile: Tile) -> String {
        let indoors = self.map().building_at(tile).is_some();
        let nearest = self.map().places().iter().min_by_key(|place| place.at.distance(tile));
        match (self.map().place_at(tile), nearest) {
            (Some(place), _) => format!("{} {}", if indoors { "inside" } else { "at" }, place.name),
            (None, Some(place)) if !indoors => format!("outdoors, not far from {}", place.name),
            _ => "indoors".into(),
        }
    }

    pub(super) fn plan_in_words(&self, person: &Person) -> String {
        let name = |id: PersonId| self.person(id).map_or("someone", Person::name);
        match person.plan.as_ref().map(|plan| &plan.aim) {
            None => "none, you are standing still".into(),
            Some(PlanAim::Go(place)) => format!("walking to {}", self.map().places()[*place].name),
            Some(PlanAim::Approach(other)) => format!("walking up to {}", name(*other)),
            Some(PlanAim::Follow(other)) => format!("following {}", name(*other)),
            Some(PlanAim::Attack { target, .. }) => format!("attacking {}", name(*target)),
            Some(PlanAim::Protect { charge, .. }) => format!("shielding {}", name(*charge)),
            Some(PlanAim::Flee { threat: Some(other), .. }) => {
                format!("fleeing from {}", name(*other))
            }
            Some(PlanAim::Flee { .. }) => "fleeing".into(),
            Some(PlanAim::WalkAway { .. }) => "walking away".into(),
            Some(PlanAim::Work { there: true }) => "working".into(),
            Some(PlanAim::Work { .. }) => "walking to work".into(),
            Some(PlanAim::Sleep) => "going to bed".into(),
            Some(_) => "strolling".into(),
        }
    }

    fn situation(&self, person: &Person, mind: &Mind, rules: &dyn Rules) -> String {
        let clock = self.clock();
        let mut state = vec![self.whereabouts(person.tile())];
        state.extend(condition(person).map(|word| format!("{word} (health {})", person.health)));
        state.extend(rules.describe(self, person.id, person.id));
        state.extend(
            (!person.doing.is_empty()).then(|| format!("busy with {}", quote(&person.doing))),
        );
        let ignored =
            mind.talk.unanswered.filter(|&(_, times)| times > 1).and_then(|(other, times)| {
                Some(format!(
                    "\nYou have spoken to {} {times} times with no answer.",
                    self.person(other)?.name
                ))
            });
        format!(
            "It is {clock}, {} of day {}. You are {}.\nYour present plan: {}.{}",
            clock.part_of_day(),
            clock.day(),
            state.join(", "),
            self.plan_in_words(person),
            ignored.unwrap_or_default(),
        )
    }

    /// Those whom the events are about come first, and then the nearest.
    fn company(
        &self,
        person: &Person,
        mind: &Mind,
        choices: &Choices,
        rules: &dyn Rules,
    ) -> Vec<String> {
        let (about, mut in_sight) = (mind.inbox.about(), choices.in_sight.clone());
        in_sight.sort_by_key(|id| !about.contains(id));
        let lines = in_sight.into_iter().map(|id| {
            let other = self.at(id);
            let paces = person.tile().distance(other.tile()).whole_tiles();
            let mut seen = vec![match person.tile().heading_to(other.tile()) {
                Some(heading) if paces > 1 => format!("{paces} paces {}", heading.name()),
                _ => "beside you".into(),
            }];
            seen.extend((other.pose() == Pose::Walking).then(|| "walking".to_owned()));
            seen.extend(self.activity(id, person.id));
            seen.extend(condition(other).map(String::from));
            seen.extend(rules.describe(self, id, person.id));
            let on_roster = other.is_resident() && self.definition.personas.len() <= ROSTER_LIMIT;
            let role = if on_roster { String::new() } else { format!(" ({})", other.role) };
            joined(
                [
                    format!("{}{role}: {}", other.name, seen.join(", ")),
                    self.feeling(person, mind, id),
                ],
                "; ",
            )
        });
        let alone = choices.in_sight.is_empty().then(|| "Nobody.".to_owned());
        rules.surroundings(self, person.id).into_iter().chain(lines).chain(alone).collect()
    }

    /// The gravest first.
    fn happenings(&self, mind: &Mind) -> Vec<String> {
        let mut events: Vec<_> = mind.inbox.perceived.iter().collect();
        events.sort_by_key(|event| Reverse(event.gravity));
        let idle = events.is_empty().then(|| "Time passes.".to_owned());
        let events = events.iter().map(|event| {
            self.dated(event.with_ties.as_ref().unwrap_or(&event.note.text), &event.note)
        });
        events.chain(mind.inbox.outcomes.iter().cloned()).chain(idle).collect()
    }
}

impl Mind {
    /// Whether something that happened at a time is among what the character is about to be told.
    fn is_news(&self, text: &str, at: Tick) -> bool {
        let mut news =
            self.inbox.perceived.iter().map(|event| &event.note).chain(&self.inbox.noticed);
        news.any(|new| new.text == text && new.first <= at)
    }
}
