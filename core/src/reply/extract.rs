//! Finding the answer among fences, prose, lists, wrappers and thinking aloud.

use serde_json::{Map, Value};

use super::{Unusable, repair};

pub(super) type Object = Map<String, Value>;
type Wanted<'a> = &'a dyn Fn(&Object) -> bool;

/// How models mark thinking aloud. What stands inside is a draft, never the answer.
const THINKING: [(&str, &str); 7] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("<reasoning>", "</reasoning>"),
    ("[think]", "[/think]"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|channel|>analysis", "<|channel|>final"),
];
/// Each try may read to the end of the reply, so their number is bounded.
const OBJECT_TRIES: usize = 24;

/// The first `wanted` object that is not part of the model's thinking.
pub(super) fn first_object(text: &str, wanted: Wanted) -> Result<Object, Unusable> {
    if text.trim().is_empty() {
        return Err(Unusable::Blank);
    }
    // The whole answer may be one JSON string with the object inside it.
    if let Ok(Value::String(inner)) = serde_json::from_str(text) {
        return first_object(&inner, wanted);
    }
    let lower = text.to_ascii_lowercase();
    let after = |from: usize, tag: &str| lower[from..].find(tag).map(|at| from + at + tag.len());
    let (mut found, mut cause) = (None, Unusable::NoObject);
    let (mut at, mut tries) = (0, 0);
    while let Some(c) = text[at..].chars().next() {
        let rest = &lower[at..];
        if let Some((_, close)) = THINKING.iter().find(|(open, _)| rest.starts_with(open)) {
            cause = Unusable::OnlyThinking;
            at = after(at, close).unwrap_or(text.len());
        } else if let Some((_, close)) = THINKING.iter().find(|(_, close)| rest.starts_with(close))
        {
            // Its opening was part of the prompt's template: all so far was thinking.
            (found, cause) = (None, Unusable::OnlyThinking);
            at += close.len();
        } else if c == '{' && tries < OBJECT_TRIES && repair::opens_object(&text[at..]) {
            tries += 1;
            match parse(&text[at..]) {
                Some((value, length)) => {
                    cause = if value.is_some() { Unusable::NoFields } else { Unusable::Malformed };
                    found = found.or_else(|| unwrap(value?, wanted));
                    at += length;
                }
                // Nothing inside a broken object counts, unless it turns out to have been a draft.
                None => {
                    cause = Unusable::CutOff;
                    let ends = THINKING.iter().filter_map(|(_, close)| rest.find(close));
                    at = ends.min().map_or(text.len(), |end| at + end);
                }
            }
        } else {
            at += c.len_utf8();
        }
    }
    found.ok_or(cause)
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
        Value::Object(object) if wanted(&object) => Some(object),
        Value::Object(object) => object.into_values().find_map(|inner| unwrap(inner, wanted)),
        Value::Array(items) => items.into_iter().find_map(|inner| unwrap(inner, wanted)),
        Value::String(text) if repair::opens_object(&text) => unwrap(parse(&text)?.0?, wanted),
        _ => None,
    }
}
