//! Finding the objects in a reply, among fences, prose, lists, wrappers and thinking aloud.

use serde_json::Value;

use super::decision::Unusable;
use super::drafts::{self, Candidate, Object};
use super::marks::{Mark, from_closing_mark, mark_at, past_thinking};
use super::repair;

type Wanted<'a> = &'a dyn Fn(&Object) -> bool;

/// Each try may read to the end of the reply, so their number is bounded.
const OBJECT_TRIES: usize = 24;
/// Keys under which a model may put some of a decision's fields, beside others.
const WRAPPERS: [&str; 10] = [
    "decision",
    "parameters",
    "params",
    "arguments",
    "args",
    "response",
    "answer",
    "result",
    "output",
    "details",
];

/// The `wanted` object that is the model's answer, and not part of its thinking, a draft or an example.
pub(super) fn answer(text: &str, wanted: Wanted) -> Result<Object, Unusable> {
    if text.trim().is_empty() {
        return Err(Unusable::Blank);
    }
    // The whole answer may be one JSON string with the object inside it.
    if let Ok(Value::String(inner)) = serde_json::from_str(text) {
        return answer(&inner, wanted);
    }
    let mut candidates = vec![];
    let mut cause = Unusable::NoObject;
    let mut prose = String::new();
    let mut rest = text;
    let mut tries = 0;
    while let Some(c) = rest.chars().next() {
        if let Some((mark, length)) = mark_at(rest) {
            rest = &rest[length..];
            match mark {
                Mark::OpensThinking(stem) => rest = past_thinking(rest, stem),
                // Its opening was part of the prompt's template: all so far was thinking.
                Mark::ClosesThinking(_) => candidates.clear(),
                Mark::Token => continue,
            }
            prose.clear();
            cause = Unusable::OnlyThinking;
        } else if let Some(after) = past_fenced_thinking(rest) {
            rest = after;
            cause = Unusable::OnlyThinking;
        } else if c == '{' && tries < OBJECT_TRIES && repair::opens_object(rest) {
            tries += 1;
            let Some((value, length)) = parse(rest) else {
                // Nothing inside a broken object counts, unless it turns out to have been a draft.
                cause = Unusable::CutOff;
                rest = from_closing_mark(rest).unwrap_or_default();
                continue;
            };
            rest = &rest[length..];
            cause = if value.is_some() { Unusable::NoFields } else { Unusable::Malformed };
            let before = std::mem::take(&mut prose);
            if let Some(object) = value.and_then(|value| unwrap(value, wanted)) {
                candidates.push(Candidate { object, before, after: rest });
            }
        } else {
            prose.push(c);
            rest = &rest[c.len_utf8()..];
        }
    }
    let is_cut_off = cause == Unusable::CutOff;
    if !candidates.is_empty() && !is_cut_off {
        cause = Unusable::OnlyThinking;
    }
    drafts::final_answer(candidates, is_cut_off).ok_or(cause)
}

fn past_fenced_thinking(text: &str) -> Option<&str> {
    let inside = text.strip_prefix("```")?;
    let is_thinking = ["think", "thought", "reasoning"].iter().any(|it| inside.starts_with(it));
    is_thinking.then(|| inside.split_once("```").map_or("", |(_, after)| after))
}

/// The object at the start of `text`, if readable, and its length. None if it never closes.
fn parse(text: &str) -> Option<(Option<Value>, usize)> {
    let mut strict = serde_json::Deserializer::from_str(text).into_iter::<Value>();
    if let Some(Ok(value)) = strict.next() {
        return Some((Some(value), strict.byte_offset()));
    }
    let (repaired, length) = repair::to_json5(text)?;
    Some((json5::from_str(&repaired).ok(), length))
}

/// Looks through wrappers such as `{"decision": {…}}` and a tool call's `arguments`.
fn unwrap(value: Value, wanted: Wanted) -> Option<Object> {
    match value {
        Value::Object(object) if wanted(&object) => Some(flattened(object)),
        Value::Object(object) => {
            let mut members = object.into_iter().filter(|(key, _)| !drafts::holds_a_draft(key));
            members.find_map(|(_, inner)| unwrap(inner, wanted))
        }
        Value::Array(items) => items.into_iter().find_map(|inner| unwrap(inner, wanted)),
        Value::String(text) if repair::opens_object(&text) => unwrap(parse(&text)?.0?, wanted),
        _ => None,
    }
}

/// With the fields of any wrapper inside it brought out beside its own.
fn flattened(mut object: Object) -> Object {
    let is_wrapper = |key: &str| {
        let key = key.to_lowercase();
        WRAPPERS.contains(&key.trim_start_matches("final").trim_start_matches('_'))
    };
    let wrappers = object.iter().filter(|(key, _)| is_wrapper(key));
    let inner: Vec<Object> = wrappers.filter_map(|(_, value)| value.as_object().cloned()).collect();
    for (key, value) in inner.into_iter().flat_map(flattened) {
        let own = object.entry(key).or_insert(Value::Null);
        if own.is_null() || own == "" {
            *own = value;
        }
    }
    object
}
