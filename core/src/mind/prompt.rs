//! The words put to a model. They hold nothing that the character could not know.
//!
//! What all characters share comes first, then the persona, then the moment, so that a server's
//! prefix cache can serve most of every call.

use std::cmp::Reverse;

use super::choices::Choices;
use super::{Mind, Note};
use crate::hooks::Rules;
use crate::numbers::{FULL_HEALTH, MEMORY_LINES_IN_PROMPT, seconds};
use crate::protocol::{Pose, Prompt};
use crate::text::{quote, tidy};
use crate::world::{PlanAim, opinion_word};
use crate::{Clock, Person, PersonId, Tick, Tile, World};

const INSTRUCTIONS: &str = include_str!("instructions.txt");
/// In a larger cast, people do not all know each other's names.
pub(super) const ROSTER_LIMIT: usize = 24;
const OPINIONS_LIMIT: usize = 8;
const OWN_LINES_IN_PROMPT: usize = 4;
/// An event older than this is told with its time.
const FRESH_TICKS: Tick = seconds(20);

fn section(heading: &str, lines: impl IntoIterator<Item = String>) -> String {
    let lines: String = lines.into_iter().map(|line| format!("\n- {line}")).collect();
    if lines.is_empty() { lines } else { format!("{heading}:{lines}") }
}

fn labelled(label: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{label}: {text}") }
}

fn joined<const N: usize>(parts: [String; N], between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

fn condition(person: &Person) -> Option<&'static str> {
    match person.health * 100 / FULL_HEALTH {
        0 | 100 => None,
        1..=30 => Some("close to death"),
        31..=65 => Some("badly hurt"),
        _ => Some("hurt"),
    }
}

impl World {
    pub(super) fn prompt(&self, who: PersonId, choices: &Choices, rules: &dyn Rules) -> Prompt {
        let person = self.at(who);
        let mind = person.mind.as_deref().expect("only characters are asked");
        let system = [
            INSTRUCTIONS.trim().replace('\r', ""),
            rules.instructions(),
            self.common_knowledge(),
            self.persona(person, mind),
        ];
        let user = [
            section("Your feelings about others", self.opinions(person, choices)),
            section("You remember", self.memories(mind)),
            section("Your latest lines, not to be said again", own_lines(mind)),
            self.situation(person, rules),
            self.company(person, choices, rules),
            section("You noticed", mind.inbox.noticed.iter().map(|note| self.dated(note))),
            self.happenings(mind),
            format!(
                "What do you do now, {}? Actions: {}.",
                person.name,
                choices.action_names().join(", ")
            ),
        ];
        Prompt {
            system: joined(system, "\n\n"),
            user: joined(user, "\n\n"),
            schema: self.schema(who, choices),
        }
    }

    fn common_knowledge(&self) -> String {
        let definition = &self.definition;
        let places: Vec<&str> =
            self.map().places().iter().map(|place| place.name.as_str()).collect();
        let roster = definition.personas.iter().map(|p| format!("{} ({})", p.name, p.role));
        let roster: Vec<String> =
            roster.filter(|_| definition.personas.len() <= ROSTER_LIMIT).collect();
        let parts = [
            labelled(definition.title(), &definition.lore),
            labelled("Places", &places.join(", ")),
            labelled("Who lives here", &roster.join(", ")),
        ];
        joined(parts, "\n")
    }

    fn persona(&self, person: &Person, mind: &Mind) -> String {
        let persona = &self.definition.personas[mind.persona];
        let place = |place: usize| self.map().places()[place].name.as_str();
        let parts = [
            format!("You are {}, {}. {}", person.name, person.role, persona.about),
            labelled("Your way of speaking", &persona.voice),
            labelled("You want", &persona.wants),
            labelled("Known only to you", &persona.secret),
            labelled("On your mind", &tidy(mind.worry.as_deref().unwrap_or(""))),
            labelled("Your home", place(person.home)),
            labelled("Your workplace", person.work.map_or("", place)),
        ];
        joined(parts, "\n")
    }

    /// Feeling, reason and grievance, as the tail of a line about someone.
    fn feeling(&self, person: &Person, other: PersonId) -> String {
        let (value, held) = (self.opinion(person.id, other), person.opinions.get(&other));
        let reason = held.and_then(|opinion| opinion.reason.as_deref());
        let grievance = held.and_then(|opinion| opinion.grievance.as_ref());
        let parts = [
            format!("{} ({value:+}).", opinion_word(value)),
            reason.map_or(String::new(), tidy),
            grievance.map_or(String::new(), |(deed, at)| {
                format!("Remember, {}: {deed}", self.when(*at))
            }),
        ];
        joined(parts, " ")
    }

    /// The strongest about those out of sight; the rest stand beside the people themselves.
    fn opinions(&self, person: &Person, choices: &Choices) -> Vec<String> {
        let absent = person.opinions.iter().filter(|(other, _)| !choices.in_sight.contains(other));
        let mut strong: Vec<_> =
            absent.filter(|(_, o)| o.value.abs() >= 15 || o.grievance.is_some()).collect();
        strong.sort_by_key(|(_, opinion)| Reverse(opinion.value.abs()));
        let line =
            |other: PersonId| format!("{}: {}", self.at(other).name, self.feeling(person, other));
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

    fn dated(&self, note: &Note) -> String {
        let stale = self.now() - note.last > FRESH_TICKS;
        let when = if stale { self.when(note.last) } else { String::new() };
        joined([when, counted(note)], " ")
    }

    /// What is told as news below is left out here.
    fn memories(&self, mind: &Mind) -> Vec<String> {
        let inbox = &mind.inbox;
        let news = || inbox.perceived.iter().map(|event| &event.note).chain(&inbox.noticed);
        let is_news = |old: &Note| news().any(|new| new.text == old.text && new.first <= old.first);
        let older = mind.memory.iter().filter(|old| !is_news(old));
        let mut lines: Vec<_> = older.rev().take(MEMORY_LINES_IN_PROMPT).collect();
        lines.reverse();
        lines
            .into_iter()
            .map(|note| format!("{} {}", self.when(note.first), counted(note)))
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

    fn plan_in_words(&self, person: &Person) -> String {
        let name = |id: PersonId| self.person(id).map_or("someone", Person::name);
        match person.plan.as_ref().map(|plan| &plan.aim) {
            None => "none, you are standing still".into(),
            Some(PlanAim::Go(place)) => format!("walking to {}", self.map().places()[*place].name),
            Some(PlanAim::Approach(other)) => format!("walking up to {}", name(*other)),
            Some(PlanAim::Follow(other)) => format!("following {}", name(*other)),
            Some(PlanAim::Attack { target, .. }) => format!("attacking {}", name(*target)),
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

    fn situation(&self, person: &Person, rules: &dyn Rules) -> String {
        let clock = self.clock();
        let mut state = vec![self.whereabouts(person.tile())];
        state.extend(condition(person).map(|word| format!("{word} (health {})", person.health)));
        state.extend(rules.describe(self, person.id, person.id));
        state.extend(
            (!person.doing.is_empty()).then(|| format!("busy with {}", quote(&person.doing))),
        );
        format!(
            "It is {clock}, {} of day {}. You are {}.\nYour present plan: {}.",
            clock.part_of_day(),
            clock.day(),
            state.join(", "),
            self.plan_in_words(person),
        )
    }

    fn company(&self, person: &Person, choices: &Choices, rules: &dyn Rules) -> String {
        let lines = choices.in_sight.iter().map(|&id| {
            let other = self.at(id);
            let paces = person.tile().distance(other.tile()).whole_tiles();
            let mut seen = vec![match person.tile().heading_to(other.tile()) {
                Some(heading) if paces > 1 => format!("{paces} paces {}", heading.name()),
                _ => "beside you".into(),
            }];
            seen.extend((other.pose() == Pose::Walking).then(|| "walking".to_owned()));
            seen.extend(self.activity(id));
            seen.extend(condition(other).map(String::from));
            seen.extend(rules.describe(self, id, person.id));
            let feeling = self.feeling(person, id);
            format!("{} ({}): {}. To you: {feeling}", other.name, other.role, seen.join(", "))
        });
        let alone = choices.in_sight.is_empty().then(|| "Nobody.".to_owned());
        section("In sight", lines.chain(alone).chain(rules.surroundings(self, person.id)))
    }

    fn happenings(&self, mind: &Mind) -> String {
        let events = mind.inbox.perceived.iter().map(|event| self.dated(&event.note));
        let idle = mind.inbox.perceived.is_empty().then(|| "Time passes.".to_owned());
        section("Just now", mind.inbox.outcomes.iter().cloned().chain(events).chain(idle))
    }
}

fn counted(note: &Note) -> String {
    if note.times > 1 { format!("{} ({} times)", note.text, note.times) } else { note.text.clone() }
}

/// Those that the memory section no longer shows.
fn own_lines(mind: &Mind) -> Vec<String> {
    let shown = || mind.memory.iter().rev().take(MEMORY_LINES_IN_PROMPT);
    let latest = mind.said.iter().skip(mind.said.len().saturating_sub(OWN_LINES_IN_PROMPT));
    latest
        .map(|line| quote(line))
        .filter(|line| !shown().any(|note| note.text.ends_with(line)))
        .collect()
}
