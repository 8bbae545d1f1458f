//! The part of a prompt that stays the same: the instructions, the setting and the persona.

use crate::situation::{Persona, Setting, Situation};
use crate::text::{joined, tidy};

const INSTRUCTIONS: &str = include_str!("instructions.txt");

pub(super) fn write(situation: &Situation) -> String {
    let vocabulary = &situation.vocabulary;
    let instructions = INSTRUCTIONS.trim().replace('\r', "");
    let fields =
        vocabulary.listed_fields.iter().map(|(name, meaning)| format!("\n{name}: {meaning}"));
    let haunts = vocabulary.haunts.iter().map(|haunt| format!("{haunt}, "));
    let parts = [
        instructions
            .replace("{actions}", &actions(&vocabulary.listed))
            .replace("{fields}", &fields.collect::<String>())
            .replace("{haunts}", &haunts.collect::<String>()),
        vocabulary.notes.clone(),
        setting(&situation.setting),
        persona(&situation.persona),
    ];
    joined(parts, "\n\n")
}

/// As "stay (stop), work or sleep".
fn actions(verbs: &[(String, String)]) -> String {
    let explained = |(name, meaning): &(String, String)| {
        if meaning.is_empty() { name.clone() } else { format!("{name} ({meaning})") }
    };
    let mut listed: Vec<String> = verbs.iter().map(explained).collect();
    let last = listed.pop().unwrap_or_default();
    joined([listed.join(", "), last], " or ")
}

pub(crate) fn labelled(label: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{label}: {text}") }
}

fn setting(setting: &Setting) -> String {
    let roster = setting.roster.iter().map(|(name, role)| format!("{name} ({role})"));
    let parts = [
        labelled(&setting.title, &setting.lore),
        labelled("Places", &setting.places.join(", ")),
        labelled("People", &joined(roster, ", ")),
    ];
    joined(parts, "\n")
}

pub(crate) fn persona(persona: &Persona) -> String {
    let haunts = if persona.home == persona.workplace {
        labelled("Your home and workplace", &persona.home)
    } else {
        joined(
            [labelled("Your home", &persona.home), labelled("Your workplace", &persona.workplace)],
            "\n",
        )
    };
    let parts = [
        format!("You are {}, {}. {}", persona.name, persona.role, persona.about),
        labelled("Your way of speaking", &persona.voice),
        labelled("You want", &persona.wants),
        labelled("Known only to you", &joined(persona.secrets.iter().cloned(), " ")),
        labelled("On your mind", &tidy(&persona.worry)),
        haunts,
        persona.past.clone(),
    ];
    joined(parts, "\n")
}
