//! The JSON schemas of a decision. They are flat, with every field required, string enums and no
//! empty option, since that is what the strict providers share.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use crate::situation::{Choices, Poll, Vocabulary};
use crate::text::NONE;

/// The schemas that differ between the two forms of a decision.
pub(crate) struct Parts {
    to: Value,
    step: Value,
    opinion_change: Value,
}

impl Parts {
    /// They lead a small model through each part of a step.
    pub fn narrow(listeners: &[String], judged: &[String]) -> Self {
        let judged = if judged.is_empty() { one_of([NONE]) } else { one_of(judged) };
        let step = ["at", "place", "doing", "meet"].map(|field| (field.to_owned(), text()));
        let change = [("name".to_owned(), judged), ("change".to_owned(), whole_number())];
        Self {
            to: one_or_none_of(listeners),
            step: strict(step.into_iter().collect()),
            opinion_change: strict(change.into_iter().collect()),
        }
    }

    /// They leave names free, since people come and go, and cost few tokens.
    pub fn steady() -> Self {
        Self { to: text(), step: text(), opinion_change: text() }
    }
}

/// Offers only what is possible now. It is for servers that make a grammar of it, where it costs no tokens.
pub(super) fn now(choices: &Choices, free_fields: &[String], has_promises: bool) -> Value {
    let target = one_or_none_of(&choices.targets);
    let act = act(one_of(&choices.actions), &choices.fields, free_fields, target);
    let unasked: &[&str] = if has_promises { &[] } else { &["settled"] };
    decision(act, Parts::narrow(&choices.listeners, &choices.judged), unasked)
}

/// Offers every action, and is paid for with every call. What turns out to be impossible is
/// refused, and the character is told why.
pub(super) fn steady(vocabulary: &Vocabulary) -> Value {
    let actions = one_of(vocabulary.verbs.iter().map(|verb| &verb.name));
    decision(
        act(actions, &vocabulary.fields, &vocabulary.free_fields, text()),
        Parts::steady(),
        &[],
    )
}

pub(crate) fn night() -> Value {
    let mut fields = Map::new();
    fields.insert("lasting".into(), list(text()));
    fields.insert("settled".into(), list(whole_number()));
    strict(fields)
}

pub(super) fn poll(poll: &Poll) -> Value {
    let mut fields = Map::new();
    fields.insert("thought".into(), text());
    fields.insert(poll.field.clone(), one_of(&poll.options));
    strict(fields)
}

fn act(
    action: Value,
    own_fields: &BTreeMap<String, Vec<String>>,
    free_fields: &[String],
    target: Value,
) -> Map<String, Value> {
    let mut fields = Map::new();
    fields.insert("action".into(), action);
    for (field, options) in own_fields {
        fields.insert(field.clone(), one_or_none_of(options));
    }
    fields.extend(free_fields.iter().map(|field| (field.clone(), text())));
    fields.insert("target".into(), target);
    fields
}

/// The order lets the body start, and then the words come out, while the rest is being written.
pub(crate) fn decision(act: Map<String, Value>, parts: Parts, unasked: &[&str]) -> Value {
    let mut fields = Map::new();
    fields.insert("thought".into(), text());
    fields.extend(act);
    fields.insert("to".into(), parts.to);
    fields.insert("voice".into(), one_of(["normal", "whisper", "shout"]));
    fields.insert("say".into(), text());
    fields.insert("doing".into(), text());
    fields.insert("remember".into(), text());
    fields.insert("promise".into(), text());
    fields.insert("settled".into(), list(whole_number()));
    fields.insert("day".into(), list(parts.step));
    fields.insert("opinion_changes".into(), list(parts.opinion_change));
    fields.retain(|name, _| !unasked.contains(&name.as_str()));
    strict(fields)
}

pub(crate) fn text() -> Value {
    json!({ "type": "string" })
}

fn whole_number() -> Value {
    json!({ "type": "integer" })
}

fn list(items: Value) -> Value {
    json!({ "type": "array", "items": items })
}

pub(crate) fn one_of(options: impl IntoIterator<Item = impl AsRef<str>>) -> Value {
    let options: Vec<Value> = options.into_iter().map(|option| option.as_ref().into()).collect();
    json!({ "type": "string", "enum": options })
}

pub(crate) fn one_or_none_of(options: &[String]) -> Value {
    one_of([NONE].into_iter().chain(options.iter().map(String::as_str)))
}

pub(crate) fn strict(fields: Map<String, Value>) -> Value {
    let required: Vec<&String> = fields.keys().collect();
    let mut object =
        json!({ "type": "object", "required": required, "additionalProperties": false });
    object["properties"] = fields.into();
    object
}
