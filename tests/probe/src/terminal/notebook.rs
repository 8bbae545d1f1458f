//! What the player has gathered about a crime. It never says which line is true.

use std::collections::BTreeSet;

use unscripted_core::protocol::{Event, Exhibit, Inquiry, Quote, Stage, Testimony};
use unscripted_core::{Clock, Tick};

use super::known::Known;
use super::names::Reading;
use super::scene::section;
use super::screen::{capital, listed};

/// Lines after these get no number.
const LINES_LIMIT: usize = 10_000;

/// Something that someone else was heard to say.
#[derive(Clone)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub quote: Quote,
    /// None if it was for the player, or for anyone who heard it.
    pub overheard_to: Option<String>,
    tick: Tick,
}

#[derive(Clone, Default)]
pub struct Notebook {
    lines: Vec<Line>,
    pinned: BTreeSet<usize>,
    /// The player's own lines, quotations and charges.
    pub spoken: u32,
}

impl Notebook {
    /// What an event would add. A quotation is not the speaker's own word, so it adds nothing.
    pub fn line_of(event: &Event, known: &Known) -> Option<Line> {
        let number = known.notebook.lines.len() + 1;
        let speaker = event.actor.filter(|&who| who != known.me)?;
        let is_quoting = matches!(event.testimony.as_deref(), Some(Testimony::Quoting(_)));
        let is_kept = known.inquiry.is_some() && !is_quoting && number <= LINES_LIMIT;
        let words = event.words.as_ref().filter(|_| is_kept)?;
        let other = event.target.filter(|&who| who != known.me);
        Some(Line {
            number,
            quote: Quote::new(known.name(speaker), words),
            overheard_to: other.map(|who| known.name(who).into()),
            tick: event.tick,
        })
    }

    pub fn keep(&mut self, line: Line) {
        self.lines.push(line);
    }

    /// For "12" and "#12".
    pub fn line(&self, typed: &str) -> Reading<&Line> {
        let number = number(typed).ok_or("Give a line by its number, such as #3.")?;
        let line = number.checked_sub(1).and_then(|position| self.lines.get(position));
        line.ok_or_else(|| format!("You have heard no line #{number}."))
    }

    pub fn said_by<'a>(&'a self, speaker: &'a str) -> impl Iterator<Item = &'a Line> {
        self.lines.iter().filter(move |line| line.quote.speaker == speaker)
    }

    /// Gives what to tell the player.
    pub fn pin(&mut self, numbers: &[usize], is_pinned: bool) -> String {
        self.pinned.retain(|number| !numbers.contains(number));
        self.pinned.extend(numbers.iter().filter(|_| is_pinned));
        let numbers = listed(numbers.iter().map(|number| format!("#{number}")), "and");
        format!("You {} {numbers}.", if is_pinned { "pin" } else { "unpin" })
    }
}

pub fn number(typed: &str) -> Option<usize> {
    typed.trim().trim_start_matches('#').parse().ok()
}

impl Line {
    pub fn in_full(&self) -> String {
        let Self { number, quote: Quote { speaker, words, .. }, .. } = self;
        let to = self.overheard_to.as_ref().map_or(String::new(), |it| format!(" to {it}"));
        format!("#{number} {speaker}{to}, {}: \"{words}\"", when(self.tick))
    }
}

/// As "day 3, 18:00".
fn when(tick: Tick) -> String {
    let clock = Clock::at(tick);
    format!("day {}, {clock}", clock.day())
}

/// What was done, as far as everyone knows it.
fn crime(inquiry: &Inquiry, known: &Known) -> String {
    let Inquiry { loot, scene, hours, ways, .. } = inquiry;
    let question = known.case.as_ref().map_or("", |case| &case.question);
    let hours = listed(hours.iter().map(|hour| format!("{hour:02}:00")), "and");
    format!(
        "{question} Gone: {loot}. The scene is {scene}, and the hours of that night were {hours}. \
         It was done {}.",
        listed(ways, "or")
    )
}

fn trial(Inquiry { court, stage, until, .. }: &Inquiry) -> String {
    match stage {
        Stage::Inquiry => format!("The trial is at {court} on {}.", when(*until)),
        Stage::Closed => "The trial is over.".into(),
        _ => format!("The trial is being held at {court}."),
    }
}

/// What the goal is, and how to go about it.
pub fn briefing(inquiry: &Inquiry, known: &Known) -> String {
    let lead = known.case.as_ref().map(|case| {
        format!(" {} noticed something, and began the day at {}.", case.lead, case.lead_at)
    });
    format!(
        "{}\n\nFind out who did it, how, and where the loot is hidden. Ask people where they were \
         that night, and what they saw: some will lie. Search {}, and wherever else the trail \
         leads. A search covers one room, or a few paces out of doors. Compare what was seen and \
         left behind with each person's signs, in your `notebook`.{}\
         \n\n{} You can `call trial` sooner. You make the case there, and each of the others \
         votes for someone, or for nobody. The most votes decide, and a tie convicts nobody. They \
         can fall on you: you slept through that night, and nobody can vouch for it.",
        crime(inquiry, known),
        inquiry.scene,
        lead.unwrap_or_default(),
        trial(inquiry),
    )
}

pub fn signs(name: &str, known: &Known) -> Option<String> {
    let resident = known.inquiry.as_ref()?.residents.iter().find(|it| it.name == name)?;
    Some(match &resident.signs {
        None => format!("{name}: not yet met"),
        Some(signs) if signs.is_empty() => format!("{name} has no sign to be known by"),
        Some(signs) => format!("{name} {}", listed(signs, "and")),
    })
}

pub fn exhibit(Exhibit { lot, about, text, site, is_carried, .. }: &Exhibit) -> String {
    let found = site.as_ref().map(|site| format!("found: {site}"));
    let facts: Vec<String> =
        found.into_iter().chain(is_carried.then(|| "carried".into())).collect();
    let text = if text.is_empty() { String::new() } else { format!(" It reads: \"{text}\"") };
    format!("{} ({}). {about}{text}", capital(&lot.to_string()), facts.join("; ")).trim().into()
}

pub fn whole(inquiry: &Inquiry, known: &Known) -> String {
    let Notebook { lines, pinned, .. } = &known.notebook;
    let people = inquiry.residents.iter().filter_map(|it| {
        let heard = match known.notebook.said_by(&it.name).count() {
            0 => String::new(),
            count => format!(" (lines heard: {count})"),
        };
        Some(signs(&it.name, known)? + &heard)
    });
    let found = inquiry.evidence.iter().filter(|it| it.exhibit.site.is_some());
    let pinned = lines.iter().filter(|line| pinned.contains(&line.number));
    format!("{} {}", crime(inquiry, known), trial(inquiry))
        + &section("People and their signs", people)
        + &section("Things found", found.map(|it| exhibit(&it.exhibit)))
        + &section("Pinned lines", pinned.map(Line::in_full))
        + "\n`notebook NAME` shows all that someone has said."
}

pub fn page_of(name: &str, known: &Known) -> String {
    let lines = section("Said in your hearing", known.notebook.said_by(name).map(Line::in_full));
    let lines = if lines.is_empty() { " You have heard nothing from them.".into() } else { lines };
    format!("{}.{lines}", signs(name, known).unwrap_or(name.into()))
}
