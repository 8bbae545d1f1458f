//! Telling a stage direction from emphasis. `*sighs* Fine.` loses a word, but "I *never* did"
//! must not, since that would turn it round.

use super::Names;
use crate::text::{name_words, words};

/// Each opening mark with its closing one. Bold comes before italic, which it starts with.
const BRACKETS: [(&str, &str); 8] = [
    ("***", "***"),
    ("**", "**"),
    ("*", "*"),
    ("_", "_"),
    ("＊", "＊"),
    ("(", ")"),
    ("[", "]"),
    ("（", "）"),
];
const SENTENCE_ENDS: [char; 8] = ['.', '!', '?', '…', '"', '。', '！', '？'];
const CLAUSE_ENDS: [char; 7] = [',', ';', ':', '—', '–', '、', '，'];
/// How words for gestures begin, in the languages of the page.
const GESTURES: [&str; 26] = [
    "sigh",
    "nod",
    "laugh",
    "chuckl",
    "smil",
    "grin",
    "frown",
    "shrug",
    "cough",
    "paus",
    "whisper",
    "gasp",
    "scoff",
    "snort",
    "wink",
    "yawn",
    "suspir",
    "sonrí",
    "asient",
    "susurr",
    "зітха",
    "посміха",
    "усміха",
    "смієть",
    "кива",
    "шепоч",
];
/// Words that are stressed, and never describe an act by themselves.
const STRESSED: [&str; 36] = [
    "no",
    "not",
    "never",
    "nobody",
    "nothing",
    "yes",
    "i",
    "me",
    "my",
    "you",
    "your",
    "he",
    "she",
    "we",
    "they",
    "it",
    "that",
    "this",
    "only",
    "all",
    "every",
    "was",
    "is",
    "did",
    "do",
    "don't",
    "didn't",
    "please",
    "stop",
    "nunca",
    "nadie",
    "sí",
    "не",
    "ні",
    "ніколи",
    "так",
];
/// They end in s, and are no verbs of doing.
const NOT_ACTS: [&str; 14] = [
    "this",
    "always",
    "yours",
    "ours",
    "hers",
    "theirs",
    "perhaps",
    "unless",
    "does",
    "thanks",
    "sometimes",
    "besides",
    "knows",
    "says",
];

/// Some words between marks, and where they stand.
struct Aside<'a> {
    open: &'a str,
    before: &'a str,
    inside: &'a str,
    after: &'a str,
}

/// Directions are cut, and emphasis keeps its words without its marks.
pub(super) fn without_directions(say: &str, names: &Names) -> String {
    let mut kept = String::new();
    let mut rest = say;
    while let Some(c) = rest.chars().next() {
        let starts_word = !kept.ends_with(|c: char| c.is_ascii_alphanumeric());
        let bracket = BRACKETS.iter().find(|(open, _)| starts_word && rest.starts_with(open));
        let Some(&(open, close)) = bracket else {
            kept.push(c);
            rest = &rest[c.len_utf8()..];
            continue;
        };
        rest = &rest[open.len()..];
        // A direction that is never closed runs to the end.
        let (inside, after) = rest.split_once(close).unwrap_or((rest, ""));
        let is_closed = inside.len() < rest.len();
        let aside = Aside { open, before: kept.trim_end(), inside, after: after.trim_start() };
        if aside.is_direction(names) && (is_closed || !kept.is_empty() || aside.acts(names)) {
            rest = after;
        } else if open == close && !inside.is_empty() && !inside.starts_with(' ') {
            kept.push_str(&without_directions(inside, names));
            rest = after;
        } else {
            kept.push_str(open);
        }
    }
    kept
}

fn is_gesture(word: &str) -> bool {
    let ends_well = |ending: &str| {
        !ending.is_ascii()
            || ["", "s", "e", "es", "ing", "ding", "ning", "ging", "a"].contains(&ending)
    };
    GESTURES.iter().any(|stem| word.strip_prefix(stem).is_some_and(ends_well))
}

fn is_act(word: &str) -> bool {
    let is_third_person = word.len() > 3 && word.ends_with('s') && !word.ends_with("'s");
    is_gesture(word) || (is_third_person && !word.ends_with("ss") && !NOT_ACTS.contains(&word))
}

impl Aside<'_> {
    /// "wipes the counter", "Sighs", "she turns away" and "Marta nods" do.
    fn acts(&self, names: &Names) -> bool {
        let is_subject = |word: &String| {
            ["she", "he"].contains(&word.as_str())
                || names.exactly(std::slice::from_ref(word)).is_some()
        };
        let is_lower_case = self.inside.starts_with(char::is_lowercase);
        match &words(self.inside)[..] {
            [subject, verb, ..] if is_subject(subject) => is_act(verb),
            [verb, ..] => is_gesture(verb) || (is_lower_case && is_act(verb)),
            [] => false,
        }
    }

    fn is_stress(&self, names: &Names) -> bool {
        let is_stressed = |word: &String| {
            STRESSED.contains(&word.as_str()) || names.exactly(std::slice::from_ref(word)).is_some()
        };
        let words = name_words(self.inside);
        self.open.starts_with("**")
            || self.inside.ends_with(['!', '?', '！', '？'])
            || words.iter().all(is_stressed)
            || words.iter().any(|word| ["not", "never", "didn't", "don't"].contains(&word.as_str()))
    }

    fn is_direction(&self, names: &Names) -> bool {
        let is_emphasis_mark = self.open.starts_with(['*', '_', '＊']);
        let acts = self.acts(names);
        let follows_sentence = self.before.is_empty() || self.before.ends_with(SENTENCE_ENDS);
        let follows_clause = self.before.ends_with(CLAUSE_ENDS);
        let sentence_goes_on =
            self.after.starts_with(|c: char| c.is_lowercase() || ".,!?;:".contains(c));
        let ends_sentence = self.after.starts_with(['.', '!', '?']);
        if is_emphasis_mark && !acts && self.is_stress(names) {
            false
        } else if follows_sentence {
            acts || !sentence_goes_on
        } else if follows_clause {
            // Speech has no brackets straight after a comma.
            !is_emphasis_mark || (acts && !ends_sentence)
        } else {
            let stands_apart = self.after.is_empty() || self.inside.contains(' ');
            self.open == "（" || (acts && (!is_emphasis_mark || (stands_apart && !ends_sentence)))
        }
    }
}
