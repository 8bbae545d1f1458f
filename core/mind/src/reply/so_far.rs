//! Reading a reply that is still being written.
//!
//! Only plain JSON is read this way. In anything else, what comes first may be a draft.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::decision::{Decision, REPLY_BYTES};
use super::drafts::Object;
use super::fields;
use super::names::Names;
use crate::situation::Vocabulary;

/// The longest escape in a JSON string: a pair of `\u` codes.
const ESCAPE_BYTES: usize = 12;
/// What follows one of these may be a stage direction or a control token, until it is closed.
const ASIDES: [(char, char); 6] =
    [('*', '*'), ('_', '_'), ('(', ')'), ('[', ']'), ('<', '>'), ('（', '）')];

/// How much of a reply's line has been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// None of it, or it is not yet known whom it is for and how loud it is.
    Nothing,
    /// Its first words.
    Part,
    /// All of it. It may be empty.
    Whole,
}

/// The start of a reply, in which the action and all that it needs are whole.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SoFar {
    /// Its fields that are still to come are empty.
    pub decision: Decision,
    /// How much of its `say` there is.
    pub line: Extent,
}

/// None until the action is whole.
pub fn read_so_far(text: &str, names: &Names, vocabulary: &Vocabulary) -> Option<SoFar> {
    let (object, line) = object_so_far(text)?;
    let has = |field: &str| has_text(&object, field);
    let is_past_action = ["to", "voice", "say"].into_iter().any(has);
    let has_own_fields =
        vocabulary.fields.keys().chain(&vocabulary.free_fields).all(|field| has(field));
    if !(has("action") && has("target") && (has_own_fields || is_past_action)) {
        return None;
    }
    let mut decision = fields::decision(&object, names, vocabulary);
    if line == Extent::Nothing {
        decision.say.clear();
    }
    Some(SoFar { decision, line })
}

/// None until the line has begun. Only the line may be taken from what it gives.
pub(crate) fn read_line_so_far(text: &str, names: &Names) -> Option<Decision> {
    let (object, line) = object_so_far(text)?;
    (line != Extent::Nothing).then(|| fields::decision(&object, names, &Vocabulary::default()))
}

fn has_text(object: &Object, field: &str) -> bool {
    object.get(field).is_some_and(Value::is_string)
}

/// The members that are whole, and the first words of a line that is not.
fn object_so_far(text: &str) -> Option<(Object, Extent)> {
    let members = text.trim_start().strip_prefix('{').filter(|_| text.len() <= REPLY_BYTES)?;
    let (mut object, open) = whole_members(members);
    let line = match open {
        _ if !has_text(&object, "to") || !has_text(&object, "voice") => Extent::Nothing,
        _ if has_text(&object, "say") => Extent::Whole,
        Some((key, start)) if key == "say" => {
            object.insert(key, first_words(start).into());
            Extent::Part
        }
        _ => Extent::Nothing,
    };
    Some((object, line))
}

/// The JSON value at the start of a text, and what follows it.
fn value<T: DeserializeOwned>(text: &str) -> Option<(T, &str)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let value = values.next()?.ok()?;
    Some((value, text[values.byte_offset()..].trim_start()))
}

/// Also gives the key and the text of the member that is still open. A member is whole only once
/// something follows it, since a model may have left a quotation mark unescaped.
fn whole_members(mut rest: &str) -> (Object, Option<(String, &str)>) {
    let mut object = Object::new();
    while let Some((key, after)) = value::<String>(rest)
        && let Some(start) = after.strip_prefix(':')
    {
        let Some((member, after)) = value::<Value>(start) else {
            return (object, Some((key, start)));
        };
        let next = after.strip_prefix(',').map(str::trim_start);
        let is_followed = next.is_some_and(|next| next.starts_with('"')) || after.starts_with('}');
        if !is_followed {
            return (object, Some((key, start)));
        }
        object.insert(key, member);
        rest = next.unwrap_or_default();
    }
    (object, None)
}

/// The whole words at the start of a JSON string that may not have ended.
fn first_words(start: &str) -> String {
    let closed = |cut: usize| {
        let kept = start.get(..start.len().checked_sub(cut)?)?;
        value::<String>(&format!("{kept}\"")).map(|(text, _)| text)
    };
    let mut text = (0..=ESCAPE_BYTES).find_map(closed).unwrap_or_default();
    for (open, close) in ASIDES {
        let is_open = if open == close {
            text.matches(open).count() % 2 == 1
        } else {
            text.rfind(open) > text.rfind(close)
        };
        if let Some(at) = text.rfind(open).filter(|_| is_open) {
            text.truncate(at);
        }
    }
    // In scripts with spaces, the last word may be only half there.
    text.trim_end_matches(|c: char| c < '\u{2e80}' && (c.is_alphanumeric() || "'’-".contains(c)))
        .into()
}
