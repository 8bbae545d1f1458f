//! Reading each field of a reply's object. A field of the wrong type costs only that field.

use std::collections::BTreeMap;

use serde_json::Value;
use unscripted_endpoint::order::Gather;

use super::decision::{Decision, WrittenStep};
use super::drafts::Object;
use super::hour::Hour;
use super::line;
use super::marks::unmarked;
use super::names::Names;
use crate::fact::Loudness;
use crate::numbers::{
    DAY_STEPS, LASTING_SENTENCES, LINE_CHARS, OPEN_PROMISES, OPINION_CHANGE_LIMIT,
};
use crate::situation::{Verb, Vocabulary};
use crate::text::{NONE, clip, means_nobody, squashed, tidy};

const FIELDS: [&str; 13] = [
    "thought",
    "action",
    "target",
    "say",
    "to",
    "voice",
    "doing",
    "remember",
    "promise",
    "settled",
    "day",
    "lasting",
    "opinionchanges",
];
/// What a model with no schema may call its line.
const SAY_FIELDS: [&str; 7] = ["say", "says", "dialogue", "dialog", "speech", "line", "utterance"];
const THOUGHT_CHARS: usize = 600;
const NAME_CHARS: usize = 80;
const DOING_CHARS: usize = 60;
const NOTE_CHARS: usize = 160;

fn field<'a>(object: &'a Object, name: &str) -> Option<&'a Value> {
    let name = squashed(name);
    object.iter().find(|(key, _)| squashed(key) == name).map(|(_, value)| value)
}

fn any_field<'a>(object: &'a Object, names: &[&str]) -> Option<&'a Value> {
    names.iter().find_map(|name| field(object, name))
}

/// Whether a name is one that a decision's own field is read under.
pub(crate) fn is_a_field(name: &str) -> bool {
    FIELDS.iter().chain(&SAY_FIELDS).any(|field| *field == squashed(name))
}

/// An action's argument, wherever the model put it. The reply's own `to` is the line's listener.
pub(crate) fn argument<'a>(object: &'a Object, name: &str) -> Option<&'a Value> {
    let within = |outer: &str| field(field(object, outer)?.as_object()?, name);
    let beside = || field(object, name).filter(|_| squashed(name) != "to");
    ["args", "arguments", "action"].into_iter().find_map(within).or_else(beside)
}

pub(super) fn is_decision(object: &Object, vocabulary: &Vocabulary) -> bool {
    let echoes_schema = |value: &Value| value.get("type").is_some_and(|kind| kind == "string");
    let mut names = FIELDS.into_iter().chain(vocabulary.fields.keys().map(String::as_str));
    names.any(|name| field(object, name).is_some()) && !object.values().any(echoes_schema)
}

/// The text in a value: itself, a list's strings a line each, or an object's obvious member.
fn raw_text(value: Option<&Value>) -> String {
    match value {
        Some(Value::String(text)) => text.clone(),
        Some(Value::Array(items)) => {
            items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n")
        }
        Some(Value::Object(object)) => {
            raw_text(any_field(object, &["name", "type", "text", "action", "value"]))
        }
        _ => String::new(),
    }
}

fn text(value: Option<&Value>) -> String {
    tidy(&raw_text(value))
}

fn say(object: &Object, names: &Names) -> String {
    let action = field(object, "action").and_then(Value::as_object);
    let written = any_field(object, &SAY_FIELDS).or_else(|| any_field(action?, &SAY_FIELDS));
    clip(&line::spoken(&raw_text(written), names), LINE_CHARS)
}

fn unless_empty(text: String, limit: usize) -> String {
    if means_nobody(&text) { String::new() } else { clip(&text, limit) }
}

/// The option that a word means, give or take its form, an ending or one slip of the pen.
fn spelt<'a>(written: &str, options: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let whole = squashed(written);
    let (verb, rest) = written.split_once([' ', '_', '-']).unwrap_or((written, ""));
    let verb = squashed(verb);
    let rest = squashed(rest);
    let stems = ["s", "es", "ing", "ed"].into_iter().filter_map(|ending| verb.strip_suffix(ending));
    let stems: Vec<String> =
        stems.flat_map(|stem| [format!("{stem}{rest}"), format!("{stem}e{rest}")]).collect();
    // A slip counts only in a long word, and never by putting one letter for another: "attach"
    // is not "attack". A digit is no slip either.
    let has_a_digit = |word: &str| word.bytes().any(|byte| byte.is_ascii_digit());
    let slip = |option: &str| {
        if has_a_digit(option) || has_a_digit(&whole) {
            return false;
        }
        let edits = strsim::osa_distance(option, &whole);
        let plain_edits = strsim::levenshtein(option, &whole);
        option.len() >= 6 && edits == 1 && (option.len() != whole.len() || plain_edits == 2)
    };
    let find = |fits: &dyn Fn(&str) -> bool| options.clone().find(|option| fits(&squashed(option)));
    find(&|option| option == whole)
        .or_else(|| find(&|o| stems.iter().any(|stem| stem == o)))
        .or_else(|| find(&slip))
}

fn verb<'a>(written: &str, vocabulary: &'a Vocabulary) -> Option<&'a Verb> {
    let verbs = || vocabulary.verbs.iter();
    let names = verbs().map(|verb| &verb.name).chain(verbs().flat_map(|verb| &verb.also));
    let name = spelt(written, names.map(String::as_str))?;
    let by_another_name = || verbs().find(|verb| verb.also.iter().any(|other| other == name));
    verbs().find(|verb| verb.name == name).or_else(by_another_name)
}

/// "follow Wat" is a verb and its target, if the rest is a name.
fn verb_with_target<'v, 'n>(
    written: &'n str,
    names: &Names<'n>,
    vocabulary: &'v Vocabulary,
) -> Option<(&'v Verb, &'n str)> {
    let (first_word, rest) = written.split_once([' ', ':'])?;
    let verb = verb(first_word, vocabulary)?;
    let target =
        if verb.takes_any_words { rest } else { names.target(rest, verb.prefers_places)? };
    Some((verb, target))
}

fn loudness(written: &str) -> Loudness {
    match spelt(written, ["whisper", "quiet", "shout", "loud", "yell"].into_iter()) {
        Some("whisper" | "quiet") => Loudness::Whisper,
        Some(_) => Loudness::Shout,
        None => Loudness::Normal,
    }
}

/// Others see this too, so it must hold no thinking.
fn doing(written: &str) -> String {
    let mut doing = tidy(&unmarked(written));
    if let Some((label, _)) = doing.split_once(':')
        && label.to_lowercase().contains("think")
    {
        doing.truncate(label.len());
    }
    unless_empty(doing.trim_matches(['*', '.']).to_owned(), DOING_CHARS)
}

pub(crate) fn number(value: &Value) -> Option<f64> {
    let parsed = || value.as_str()?.replace(['−', '–'], "-").replace(' ', "").parse().ok();
    value.as_f64().or_else(parsed).filter(|number: &f64| number.is_finite())
}

/// As "Marta +5", "Marta: -5" or "Marta (5)".
fn written_change(written: &str) -> Option<(String, f64)> {
    let written = written.trim_end_matches([')', '.', ' ']);
    let is_of_a_number = |c: char| c.is_ascii_digit() || "+-−– ".contains(c);
    let name = written.trim_end_matches(is_of_a_number);
    let change = number(&written[name.len()..].into())?;
    Some((name.trim_end_matches([':', '(', '|', ',', ' ']).into(), change))
}

/// From a list of such texts or of `{name, change}`, one of either, a map, a list of maps or a list
/// of pairs.
fn changes(value: &Value, found: &mut Vec<(String, f64)>) {
    match value {
        Value::Array(items) => match &items[..] {
            [Value::String(name), change] if number(change).is_some() => {
                found.extend(number(change).map(|n| (name.clone(), n)))
            }
            _ => items.iter().for_each(|item| changes(item, found)),
        },
        Value::String(written) => found.extend(written_change(written)),
        Value::Object(object) => match any_field(object, &["name", "person", "who", "target"]) {
            Some(name) => {
                let change =
                    any_field(object, &["change", "delta", "value", "amount"]).and_then(number);
                found.extend(change.map(|change| (text(Some(name)), change)));
            }
            None => {
                found.extend(object.iter().filter_map(|(name, n)| Some((name.clone(), number(n)?))))
            }
        },
        _ => {}
    }
}

fn opinion_changes(value: Option<&Value>, names: &Names) -> BTreeMap<String, i32> {
    let mut found = vec![];
    if let Some(value) = value {
        changes(value, &mut found);
    }
    let limit = f64::from(OPINION_CHANGE_LIMIT);
    let mut sums = BTreeMap::<String, f64>::new();
    for (name, change) in found {
        if let Some(name) = names.person(&name) {
            *sums.entry(name.to_owned()).or_default() += change.clamp(-limit, limit);
        }
    }
    // Clamped again, or naming someone twice would move them twice as far.
    sums.into_iter().map(|(name, sum)| (name, sum.clamp(-limit, limit).round() as i32)).gather()
}

/// A list's items, or a lone value as a list of one.
fn items(value: Option<&Value>) -> &[Value] {
    match value {
        Some(Value::Array(items)) => items,
        Some(one) => std::slice::from_ref(one),
        None => &[],
    }
}

fn settled(value: Option<&Value>) -> Vec<u32> {
    let numbers = items(value).iter().filter_map(|item| {
        number(item).or_else(|| item.as_str()?.trim_matches(['(', ')', '#']).parse().ok())
    });
    numbers.take(OPEN_PROMISES).map(|number| number as u32).collect()
}

/// As "18:00 | the well | waiting | Pip", of which the last two may be missing.
fn written_step(written: &str) -> Option<Object> {
    let fields = ["at", "place", "doing", "meet"].map(String::from);
    let parts = written.split(['|', '｜']).map(|part| part.trim().into());
    Some(fields.into_iter().zip(parts).collect::<Object>()).filter(|step| step.len() > 1)
}

fn step(value: &Value, names: &Names) -> Option<WrittenStep> {
    let written = value.as_str().and_then(written_step);
    let step = value.as_object().or(written.as_ref())?;
    let get = |fields: &[&str]| unless_empty(text(any_field(step, fields)), NAME_CHARS);
    let at = any_field(step, &["at", "time", "hour"])?;
    let place = get(&["place", "where", "location"]);
    let meet = get(&["meet", "with"]);
    Some(WrittenStep {
        at: Hour::read(&at.as_str().map_or_else(|| at.to_string(), String::from)),
        place: names.place(&place).unwrap_or(&place).to_owned(),
        doing: doing(&text(any_field(step, &["doing", "activity", "do"]))),
        meet: names.person(&meet).unwrap_or(&meet).to_owned(),
    })
}

fn lasting(value: Option<&Value>) -> Vec<String> {
    let sentences = items(value).iter().map(|item| unless_empty(text(Some(item)), NOTE_CHARS));
    sentences.filter(|sentence| !sentence.is_empty()).take(LASTING_SENTENCES).collect()
}

pub(super) fn decision(object: &Object, names: &Names, vocabulary: &Vocabulary) -> Decision {
    // `"action": {"type": "go", "target": …}` and `"say": {"text": …, "to": …}` keep their parts.
    let nested = |outer: &str, name: &str| field(field(object, outer)?.as_object()?, name);
    let get =
        |name: &str| text(field(object, name).or(nested("action", name)).or(nested("say", name)));

    let written_action = get("action").to_lowercase();
    let mut written_target = unless_empty(get("target"), NAME_CHARS);
    let mut chosen = verb(&written_action, vocabulary);
    if chosen.is_none()
        && let Some((verb, target)) = verb_with_target(&written_action, names, vocabulary)
    {
        chosen = Some(verb);
        if written_target.is_empty() {
            written_target = clip(target.trim(), NAME_CHARS);
        }
    }
    let target = names.target(&written_target, chosen.is_some_and(|verb| verb.prefers_places));
    let to = unless_empty(get("to"), NAME_CHARS);
    let own_field = |(name, options): (&String, &Vec<String>)| {
        let written = unless_empty(get(name), NAME_CHARS);
        if written.is_empty() && !get(name).is_empty() {
            // It is still a choice if there is an option for it, such as a vote for nobody.
            let nobody = options.iter().find(|option| means_nobody(option) && *option != NONE);
            return nobody.map(|nobody| (name.clone(), nobody.clone()));
        }
        let known = spelt(&written, options.iter().map(String::as_str));
        (!written.is_empty()).then(|| (name.clone(), known.unwrap_or(&written).to_owned()))
    };
    let free_field = |name: &String| {
        let written = unless_empty(get(name), NOTE_CHARS);
        (!written.is_empty()).then(|| (name.clone(), written))
    };
    let free_fields = vocabulary.free_fields.iter().filter_map(free_field);
    let steps = items(field(object, "day")).iter().filter_map(|value| step(value, names));
    Decision {
        thought: clip(&get("thought"), THOUGHT_CHARS),
        action: chosen.map(|verb| verb.name.clone()),
        written_action,
        target: target.unwrap_or(&written_target).to_owned(),
        written_target,
        say: say(object, names),
        to: names.person(&to).unwrap_or(&to).to_owned(),
        loudness: loudness(&get("voice")),
        doing: doing(&get("doing")),
        remember: unless_empty(get("remember"), NOTE_CHARS),
        promise: unless_empty(get("promise"), NOTE_CHARS),
        settled: settled(field(object, "settled")),
        // Each step can be taken out, and another put in its place.
        day: steps.take(2 * DAY_STEPS).collect(),
        lasting: lasting(field(object, "lasting")),
        opinion_changes: opinion_changes(field(object, "opinion_changes"), names),
        fields: vocabulary.fields.iter().filter_map(own_field).chain(free_fields).gather(),
    }
}
