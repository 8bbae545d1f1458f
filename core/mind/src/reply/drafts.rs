//! Telling a model's answer from the drafts and examples that it writes beside it.

use serde_json::{Map, Value};

use crate::text::words;

pub(crate) type Object = Map<String, Value>;

/// In the words that lead up to an object, these name it as one that is not meant.
const DRAFT_LABELS: &[&str] = &["example", "draft", "template", "option", "alternative"];
/// These only put it in doubt.
const HEDGES: &[&str] = &[
    "could",
    "might",
    "would",
    "if",
    "maybe",
    "perhaps",
    "alternatively",
    "otherwise",
    "consider",
];
/// In the words straight after an object, these take it back.
const RETRACTIONS: &[&str] =
    &["but", "no", "wait", "however", "hmm", "actually", "nah", "correction", "second"];
/// Before an object, these say that it replaces those so far.
const CORRECTIONS: &[&str] = &["final", "actually", "correction", "corrected", "revised"];
/// These say that it is the answer, after thinking aloud.
const CONCLUSIONS: &[&str] = &["finally", "answer", "decision", "instead", "so"];
const DRAFT_KEYS: &[&str] =
    &["draft", "example", "option", "alternative", "rejected", "previous", "think", "reasoning"];
const CHOSEN_KEYS: &[&str] = &["final", "chosen", "selected", "best"];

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

    /// Up to the next object.
    fn words_after(&self) -> Vec<String> {
        words(self.after.split('{').next().unwrap_or_default())
    }

    fn is_retracted(&self) -> bool {
        self.words_after().iter().take(2).any(|word| RETRACTIONS.contains(&word.as_str()))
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

    /// A small model leads even its real answer with "Marta might say:", and follows it with
    /// "No other action is needed", so one with no rival is a draft only on better evidence.
    fn is_draft(&self, has_rival: bool) -> bool {
        let is_labelled = self.is_led_by(DRAFT_LABELS) && !self.is_led_by(CORRECTIONS);
        let is_hedged = self.is_led_by(HEDGES) && !self.is_led_by(CORRECTIONS);
        if has_rival {
            return is_labelled || is_hedged || self.is_retracted();
        }
        let next = self.after.trim_start_matches([' ', ',']);
        let is_mid_sentence = next.starts_with(char::is_lowercase);
        (is_labelled && !self.words_after().is_empty())
            || (is_hedged && (is_mid_sentence || self.is_retracted()))
            || (is_mid_sentence && self.is_retracted())
    }
}

pub(super) fn holds_a_draft(key: &str) -> bool {
    let key = key.to_lowercase();
    let holds = |words: &[&str]| words.iter().any(|word| key.contains(word));
    holds(DRAFT_KEYS) && !holds(CHOSEN_KEYS)
}

/// None if all are drafts, or if it cannot be told which is meant. `is_cut_off` says that one
/// more object began after these and never ended.
pub(super) fn final_answer(mut candidates: Vec<Candidate>, is_cut_off: bool) -> Option<Object> {
    candidates.retain(|candidate| !candidate.is_blank_form());
    let has_rival = candidates.len() > 1 || is_cut_off;
    candidates.retain(|candidate| !candidate.is_draft(has_rival));
    let last_led_by = |cues| candidates.iter().rposition(|candidate| candidate.is_led_by(cues));
    let (first, others) = candidates.split_first()?;
    let has_words = |prose: &str| words(prose).iter().any(|word| word != "json");
    let differs = |other: &Candidate| has_words(&other.before) && other.object != first.object;
    // A model that has answered may run on into another turn. One that began with prose may
    // have been thinking aloud, and then only its own words can say which object it means.
    let is_first_meant = !has_words(&first.before) || !others.iter().any(differs);
    let meant = match last_led_by(CORRECTIONS) {
        Some(corrected) => corrected,
        None if is_first_meant => 0,
        None => last_led_by(CONCLUSIONS)?,
    };
    Some(candidates.swap_remove(meant).object)
}
