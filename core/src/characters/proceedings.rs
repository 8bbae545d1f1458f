//! What a character's prompt says of a trial: as much of it as the character was there for.

use crate::PersonId;
use crate::facts::verdict_in_words;
use crate::protocol::{Accusation, Exhibit, Stage};
use crate::text::{joined, listed, quote, rough_tokens};
use crate::world::{Person, Remark, World};

/// With these, a prompt still fits a home server's 4,096 tokens. The latest charge is told whole
/// in any case.
const EVIDENCE_TOKENS: u32 = 600;
const CHARGES_TOLD: usize = 6;
const REMARK_TOKENS: u32 = 600;

/// What anyone can see of one of the cast. It is told only at the trial, where it is looked for.
pub(super) fn signs(world: &World, person: &Person) -> Option<String> {
    let (crime, _) = world.crime().filter(|_| world.trial.is_sitting())?;
    let signs = listed(crime.signs_of(person.character.as_ref()?.persona));
    (!signs.is_empty()).then_some(signs)
}

fn charge_in_words(world: &World, charge: &Accusation) -> String {
    let Accusation { by, accused, way, hiding_place, words, .. } = charge;
    let unless_empty = |lead: &str, words: &str| {
        if words.is_empty() { String::new() } else { format!("{lead} {words}.") }
    };
    let signs = world.people().find(|it| it.name == *accused).and_then(|it| signs(world, it));
    let parts = [
        format!("{by} charges {accused} with the crime."),
        unless_empty("How, by that charge:", way),
        unless_empty("Where it was hidden, by that charge:", hiding_place),
        if words.is_empty() { String::new() } else { format!("{by} argues: {}", quote(words)) },
        unless_empty(&format!("All can see that {accused}"), &signs.unwrap_or_default()),
    ];
    joined(parts, " ")
}

fn exhibit_in_words(by: &str, Exhibit { lot, about, text, site, .. }: &Exhibit) -> String {
    let whence = match site {
        Some(site) => format!("which {by} found ({site})"),
        None => format!("which {by} brought"),
    };
    let text = if text.is_empty() { String::new() } else { format!("It reads: {}", quote(text)) };
    joined([format!("Evidence: {lot}, {whence}."), about.clone(), text], " ")
}

fn evidence_in_words(charge: &Accusation) -> Vec<String> {
    let things = charge.exhibits.iter().map(|exhibit| exhibit_in_words(&charge.by, exhibit));
    let quotes = charge.quotes.iter();
    let quotes = quotes.map(|it| format!("Evidence: {} did say {}", it.speaker, quote(&it.words)));
    things.chain(quotes).collect()
}

fn remark_in_words(Remark { speaker, to, quoting, words }: &Remark) -> String {
    let to = to.as_ref().map_or(String::new(), |to| format!(" to {to}"));
    let whose =
        quoting.as_ref().map_or(String::new(), |it| format!(", repeating {it}'s very words"));
    format!("{speaker}{to}{whose}: {}", quote(words))
}

fn charges(world: &World, who: PersonId) -> Vec<String> {
    let mut lines = vec![];
    let mut spent = 0;
    for charge in world.trial.charges_heard_by(Some(who)).into_iter().rev().take(CHARGES_TOLD) {
        let mut told = vec![charge_in_words(world, charge)];
        let evidence = evidence_in_words(charge);
        spent += evidence.iter().map(|line| rough_tokens(line)).sum::<u32>();
        if lines.is_empty() || spent <= EVIDENCE_TOKENS {
            told.extend(evidence);
        }
        told.append(&mut lines);
        lines = told;
    }
    lines
}

/// The latest, oldest first. However much has been said since, the accused's first words stay.
fn remarks(world: &World, who: PersonId) -> Vec<String> {
    let heard = world.trial.remarks.iter().filter(|remark| remark.by.contains(&who));
    let heard: Vec<&Remark> = heard.map(|it| &it.what).collect();
    let charges = world.trial.charges_heard_by(Some(who));
    let accused = charges.last().map(|charge| &charge.accused);
    let defence = heard.iter().position(|remark| Some(&remark.speaker) == accused);
    let mut spent = 0;
    let mut lines = vec![];
    for (position, remark) in heard.iter().enumerate().rev() {
        let line = remark_in_words(remark);
        spent += rough_tokens(&line);
        if spent <= REMARK_TOKENS || Some(position) == defence {
            lines.push(line);
        }
    }
    lines.reverse();
    lines
}

/// Empty before the bell.
pub(super) fn proceedings(world: &World, person: &Person) -> Vec<String> {
    let Some((crime, _)) = world.crime() else { return vec![] };
    let trial = &world.trial;
    let court = &world.map().places()[crime.court].name;
    match (trial.stage, &trial.verdict) {
        (Stage::Inquiry | Stage::Summons, _) => vec![],
        (Stage::Closed, Some(verdict)) if verdict.by.contains(&person.id) => {
            let sentence = verdict.what.as_ref().map(|_| crime.sentence.clone());
            vec![joined(
                [verdict_in_words(verdict.what.as_deref())].into_iter().chain(sentence),
                " ",
            )]
        }
        (Stage::Closed, _) => vec![],
        _ => {
            let mut opening = format!("It is being held at {court}.");
            if world.is_at_court(person.tile()) {
                opening += " All here hear whatever is not whispered, and will vote. ";
                opening += &crime.sentence;
            }
            [vec![opening], charges(world, person.id), remarks(world, person.id)].concat()
        }
    }
}
