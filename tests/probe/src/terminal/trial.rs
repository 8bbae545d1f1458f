//! A trial and its epilogue, as sentences.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use unscripted_core::protocol::{
    Account, Accusation, Epilogue, HourSpent, Inquiry, Observation, ObservationKind, Stage, Vote,
};

use super::known::Known;
use super::notebook;
use super::scene::section;
use super::screen::listed;
use super::sleuthing::CHARGE_FORM;

/// What is new in an inquiry, if it is more than the notebook keeps.
pub fn news(now: &Inquiry, known: &Known) -> Option<String> {
    let before = known.inquiry.as_ref()?;
    let court = &now.court;
    if now.stage == before.stage {
        let floor = now.floor.as_ref().filter(|_| now.floor != before.floor);
        return floor.map(|speaker| format!("All turn to {speaker}.")).or(finds(now, before));
    }
    let go = if now.is_at_court { String::new() } else { format!(" Go to {court} to take part.") };
    Some(match now.stage {
        Stage::Summons => format!("The bell calls everyone to {court}, for the trial.{go}"),
        Stage::Hearing => format!(
            "The hearing begins.{go} Make your case, talk as you like, and then `call vote`.\n\
             Write `{CHARGE_FORM}`, or `charge` alone for help."
        ),
        Stage::Vote => "The hearing is over. Each makes up their mind.".into(),
        Stage::Count => "The votes are counted.".into(),
        _ => return None,
    })
}

/// A search tells only the names of its finds, and a clue is in how they look.
fn finds(now: &Inquiry, before: &Inquiry) -> Option<String> {
    let was_found = |id| before.evidence.iter().any(|it| it.id == id && it.exhibit.site.is_some());
    let new = now.evidence.iter().filter(|it| !was_found(it.id)).map(|it| &it.exhibit);
    let telling = new.filter(|it| it.site.is_some() && it.text.is_empty() && !it.about.is_empty());
    let lines: Vec<String> = telling.map(notebook::exhibit).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// What follows "X charges".
pub fn charge(charge: &Accusation) -> String {
    let Accusation { accused, way, hiding_place, words, exhibits, quotes, .. } = charge;
    let mut text = format!("{accused}.");
    for (label, part) in [("How", way), ("Where the loot was hidden", hiding_place)] {
        if !part.is_empty() {
            text += &format!(" {label}: {part}.");
        }
    }
    if !words.is_empty() {
        text += &format!("\n\"{words}\"");
    }
    for exhibit in exhibits {
        text += &format!("\nLaid out: {}", notebook::exhibit(exhibit));
    }
    for quote in quotes {
        text += &format!("\n{} said: \"{}\"", quote.speaker, quote.words);
    }
    text
}

pub fn choice(guilty: Option<&str>) -> String {
    format!("{} guilty", guilty.unwrap_or("nobody"))
}

pub fn lines_spoken(known: &Known) -> String {
    match known.notebook.spoken {
        1 => "You spoke 1 line.".into(),
        count => format!("You spoke {count} lines."),
    }
}

pub fn epilogue(epilogue: &Epilogue, known: &Known) -> String {
    let Epilogue { case, culprit, motive, way, hiding_place, votes, accounts, .. } = epilogue;
    let vote = |Vote { by, guilty, why, .. }: &Vote| {
        format!("{by} found {}: \"{why}\"", choice(guilty.as_deref()))
    };
    let nights: String = accounts.iter().map(|it| night(it, epilogue, known) + "\n").collect();
    format!(
        "THE VERDICT\n{}{}\n\nTHE TRUTH\nIt was {culprit}, {motive}. It was done {way}, and the loot \
         was hidden at {hiding_place}.{}\n{nights}{}\n\nThis was case {case}: `--case {case}` gives \
         the same night. {}",
        verdict(epilogue, known),
        tally(votes),
        marks(epilogue, known).unwrap_or_default(),
        match votes.is_empty() {
            true => "\nNobody voted.".into(),
            false => section("THE VOTES", votes.iter().map(vote)),
        },
        lines_spoken(known),
    )
}

fn verdict(Epilogue { convicted, sentence, culprit, .. }: &Epilogue, known: &Known) -> String {
    let Some(convicted) = convicted else { return "Nobody is found guilty.".into() };
    let who =
        if convicted == known.own_name() { "You are".into() } else { format!("{convicted} is") };
    let justice = if convicted == culprit { "rightly" } else { "wrongly" };
    format!("{who} found guilty, and {justice}. {sentence}").trim().into()
}

/// The most first.
fn tally(votes: &[Vote]) -> String {
    let mut counts = BTreeMap::new();
    for vote in votes {
        *counts.entry(vote.guilty.as_deref().unwrap_or("nobody")).or_insert(0) += 1;
    }
    let mut counts: Vec<(&str, u32)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let tie = match counts[..] {
        [] => return String::new(),
        [(_, first), (_, second), ..] if first == second => " A tie convicts nobody.",
        _ => "",
    };
    let shares = counts.iter().map(|(name, count)| format!("{count} for {name}"));
    format!("\nThe votes were {}.{tie}", listed(shares, "and"))
}

/// How the player's last charge stands beside the truth.
fn marks(epilogue: &Epilogue, known: &Known) -> Option<String> {
    let charge = epilogue.charges.iter().find(|it| it.by == known.own_name())?;
    let parts = [
        ("who", &charge.accused, &epilogue.culprit),
        ("how", &charge.way, &epilogue.way),
        ("where", &charge.hiding_place, &epilogue.hiding_place),
    ];
    let marks = parts.map(|(part, said, truth)| match said {
        _ if said.is_empty() => format!("did not say {part}"),
        _ if said == truth => format!("was right about {part}"),
        _ => format!("was wrong about {part}"),
    });
    Some(format!(" Your charge {}.", listed(marks, "and")))
}

/// One person's hours, and under them what they told the player.
fn night(Account { name, hours, .. }: &Account, epilogue: &Epilogue, known: &Known) -> String {
    let clock = known.inquiry.iter().flat_map(|inquiry| &inquiry.hours);
    let spent: Vec<_> = clock.zip(hours.iter().map(|it| hour(it, epilogue))).collect();
    let stays = spent.chunk_by(|one, next| one.1 == next.1).map(|stay| {
        let hours: Vec<String> = stay.iter().map(|(hour, _)| format!("{hour:02}:00")).collect();
        format!("{}  {}", hours.join(", "), stay[0].1)
    });
    let told = known.notebook.said_by(name).filter(|line| line.overheard_to.is_none());
    let told = told.map(|line| format!("Told you: \"{}\"", line.quote.words));
    section(name, stays.chain(told))
}

fn hour(spent: &HourSpent, epilogue: &Epilogue) -> String {
    let doing = match spent.doing.as_str() {
        "" if spent.walk.len() > 1 => "going home to bed",
        "" => "in bed",
        doing => doing,
    };
    let note = match spent {
        HourSpent { is_crime: true, .. } => " (the crime)",
        HourSpent { is_secret: true, .. } => " (a secret)",
        _ => "",
    };
    let noticed = spent.noticed.iter().map(|it| format!("; {}", observation(it, epilogue)));
    let near = if spent.is_near { "near " } else { "" };
    format!("{near}{}, {doing}{note}{}", spent.place, noticed.collect::<String>())
}

fn observation(Observation { kind, what, .. }: &Observation, epilogue: &Epilogue) -> String {
    let sign = if what.is_empty() { String::new() } else { format!(" who {what}") };
    match kind {
        ObservationKind::Out => format!("saw that {what} was not at home"),
        ObservationKind::Passed => format!("saw {what} go by"),
        ObservationKind::Figure => format!("saw a dim figure{sign}"),
        ObservationKind::Prowler => format!("saw a masked figure{sign}"),
        ObservationKind::Laden => format!("saw a masked figure{sign}, {}", epilogue.laden),
        ObservationKind::Noise => format!("heard {what}"),
        _ => format!("saw {what}"),
    }
}
