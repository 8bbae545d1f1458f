//! Telling a model's answer from the drafts and examples that it writes beside it.

use serde_json::Value;

use super::extract::Object;
use crate::text::words;

/// In the words that lead up to an object, these say that it is not meant.
const HEDGES: [&str; 14] = [
    "could",
    "might",
    "maybe",
    "perhaps",
    "example",
    "e.g",
    "draft",
    "option",
    "alternative",
    "alternatively",
    "otherwise",
    "consider",
    "considered",
    "template",
];
/// Straight after an object, these take it back.
const RETRACTIONS: [&str; 7] = ["but", "no", "wait", "however", "hmm", "actually", "nah"];
/// Before an object, these say that it replaces those so far.
const CONCLUSIONS: [&str; 9] =
    ["final", "finally", "answer", "decision", "instead", "actually", "corrected", "revised", "so"];
const DRAFT_KEYS: [&str; 9] = [
    "draft",
    "example",
    "option",
    "alternative",
    "rejected",
    "previous",
    "think",
    "reasoning",
    "format",
];

/// An object with a decision's fields.
pub(super) struct Candidate<'a> {
    pub object: Object,
    /// The prose since the last object.
    pub before: String,
    /// All that follows it.
    pub after: &'a str,
}

impl Candidate<'_> {
    /// The words of its own sentence or, if it stands on a line of its own, of the one before.
    fn lead(&self) -> Vec<String> {
        let prose = self.before.replace("```json", "").replace("e.g.", "example");
        let prose = prose.trim_end_matches(|c: char| c.is_whitespace() || c == '`');
        words(prose.rsplit(['.', '!', '?', '\n', '}']).next().unwrap_or_default())
    }

    fn is_led_by(&self, cues: &[&str]) -> bool {
        self.lead().iter().any(|word| cues.contains(&word.as_str()))
    }

    fn next_word(&self) -> Option<String> {
        words(self.after.split('{').next().unwrap_or_default()).into_iter().next()
    }

    fn is_retracted(&self) -> bool {
        self.next_word().is_some_and(|word| RETRACTIONS.contains(&word.as_str()))
    }

    /// It shows the form, with "..." or "<action>" where the values go.
    fn is_blank_form(&self) -> bool {
        let is_gap = |value: &Value| {
            value.as_str().is_some_and(|text| {
                ["...", "…", "string"].contains(&text)
                    || text.starts_with('<') && text.ends_with('>')
            })
        };
        match self.object.get("action") {
            Some(action) => is_gap(action) || action.as_str().is_some_and(|it| it.contains('|')),
            None => self.object.len() > 1 && self.object.values().all(is_gap),
        }
    }

    /// A small model leads even its real answer with "Marta might say:", so one that stands alone
    /// is a draft only if the model goes on about it.
    fn is_draft(&self, has_rival: bool) -> bool {
        let line = self.after.lines().next().unwrap_or_default();
        let is_mid_sentence = line.chars().any(char::is_alphabetic);
        let is_hedged = self.is_led_by(&HEDGES) && !self.is_led_by(&["final"]);
        self.is_retracted() || (is_hedged && (has_rival || is_mid_sentence))
    }
}

pub(super) fn holds_a_draft(key: &str) -> bool {
    let key = key.to_lowercase();
    DRAFT_KEYS.iter().any(|word| key.contains(word))
}

/// None if all are drafts, or if it cannot be told which is meant. `is_cut_off` says that one
/// more object began after these and never ended.
pub(super) fn final_answer(mut candidates: Vec<Candidate>, is_cut_off: bool) -> Option<Object> {
    candidates.retain(|candidate| !candidate.is_blank_form());
    let has_rival = candidates.len() > 1 || is_cut_off;
    candidates.retain(|candidate| !candidate.is_draft(has_rival));
    let is_conclusion = |candidate: &Candidate| candidate.is_led_by(&CONCLUSIONS);
    if let Some(last) = candidates.iter().rposition(is_conclusion) {
        return Some(candidates.swap_remove(last).object);
    }
    // A model that has answered may run on into another turn. One that began with prose may
    // have been thinking aloud, and then which of two objects it means is a guess.
    let (first, others) = candidates.split_first()?;
    let has_words = |prose: &str| words(prose).iter().any(|word| word != "json");
    let differs = |other: &Candidate| has_words(&other.before) && other.object != first.object;
    let is_clear = !has_words(&first.before) || !others.iter().any(differs);
    is_clear.then(|| candidates.swap_remove(0).object)
}
