//! The migration from format 1 to format 2. It works on the JSON alone, so no later change to the
//! code can alter it.
//!
//! Format 1 kept a character's memories as English sentences. Each becomes a fact that holds its
//! sentence, unparsed. Whatever is not as format 1 had it is left for the reader to refuse.

use serde_json::{Map, Value, json};

/// Format 1 did not count how long each player had played, so all are taken for regulars.
const REGULAR_S: u32 = 120;
/// The fields of format 1's `mind` that are the character's.
const CHARACTER_FIELDS: [&str; 4] = ["persona", "worry", "watching", "walked_up"];

pub(super) fn migrate(save: &mut Value) {
    let Some(Value::Object(world)) = save.get_mut("world") else { return };
    if let Some(mut crowd) = world.remove("crowd")
        && let Some(Value::Object(people)) = crowd.get_mut("people").map(Value::take)
    {
        world.insert("people".into(), people.into_values().collect());
    }
    for person in items(world.get_mut("people")) {
        migrate_person(person);
    }
    for away in items(world.get_mut("away")) {
        if let Some(person) = away.get_mut("person") {
            migrate_person(person);
        }
        for pair in items(away.get_mut("standing")) {
            migrate_opinion(pair.get_mut(1));
        }
    }
}

/// Those of a list or a map; none of anything else.
fn items(value: Option<&mut Value>) -> Vec<&mut Value> {
    match value {
        Some(Value::Array(items)) => items.iter_mut().collect(),
        Some(Value::Object(fields)) => fields.values_mut().collect(),
        _ => vec![],
    }
}

fn to_fact(sentence: &mut Value) {
    *sentence = json!({ "world": { "sentence": sentence.take() } });
}

pub(super) fn migrate_person(person: &mut Value) {
    if let Some(killer) = person.pointer_mut("/life/Dead/killer") {
        *killer = match killer.as_str() {
            Some("your own doing") => json!("oneself"),
            Some("someone") => json!("gone"),
            _ => json!({ "named": killer.take() }),
        };
    }
    for opinion in items(person.get_mut("opinions")) {
        migrate_opinion(Some(opinion));
    }
    let Value::Object(person) = person else { return };
    person.entry("played_s").or_insert(REGULAR_S.into());
    let character = match person.remove("mind") {
        Some(Value::Object(mind)) => character(mind),
        other => other.unwrap_or_default(),
    };
    person.insert("character".into(), character);
}

fn migrate_opinion(opinion: Option<&mut Value>) {
    if let Some(sentence) = opinion.and_then(|opinion| opinion.pointer_mut("/grievance/0")) {
        to_fact(sentence);
    }
}

fn character(mut mind: Map<String, Value>) -> Value {
    let mut character = Map::new();
    for field in CHARACTER_FIELDS {
        character.insert(field.into(), mind.remove(field).unwrap_or_default());
    }
    // What others were busy with was a sentence too. The character sees it afresh at its next look.
    for watched in items(character.get_mut("watching")) {
        if let Some(activity) = watched.get_mut(1) {
            *activity = Value::Null;
        }
    }
    for list in ["memory", "long_memory"] {
        for note in items(mind.get_mut(list)) {
            migrate_note(note);
        }
    }
    if let Some(inbox) = mind.get_mut("inbox") {
        migrate_inbox(inbox);
    }
    if let Some(inbox) = mind.get_mut("question").and_then(|question| question.get_mut("inbox")) {
        migrate_inbox(inbox);
    }
    character.insert("mind".into(), mind.into());
    character.into()
}

fn migrate_inbox(inbox: &mut Value) {
    for perceived in items(inbox.get_mut("perceived")) {
        if let Some(note) = perceived.get_mut("note") {
            migrate_note(note);
        }
    }
    for note in items(inbox.get_mut("noticed")) {
        migrate_note(note);
    }
    for outcome in items(inbox.get_mut("outcomes")) {
        to_fact(outcome);
    }
}

fn migrate_note(note: &mut Value) {
    if let Value::Object(note) = note
        && let Some(mut sentence) = note.remove("text")
    {
        to_fact(&mut sentence);
        note.insert("fact".into(), sentence);
    }
}
