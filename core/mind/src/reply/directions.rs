//! Telling a stage direction from emphasis. `*sighs* Fine.` loses a word, but "I *never* did"
//! must not, since that would turn it round.

use super::names::Names;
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
/// After a verb, these show that it is one: "wipes the counter", but not "thieves and liars".
const AFTER_ACTS: &[&str] = &[
    "the", "a", "an", "his", "her", "their", "him", "up", "down", "at", "to", "away", "over",
    "around", "back", "in", "on", "off", "out", "forward", "closer",
];
/// After a word that ends in s, these show that it is a noun: "*coins* are what I want".
const AFTER_NOUNS: &[&str] = &["are", "were", "is", "was", "have", "will", "do", "don't", "can"];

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
        let starts_word = !kept.ends_with(|c: char| c.is_ascii_alphanumeric() || c == ':');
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
        let follows = |word: &String| AFTER_ACTS.contains(&word.as_str()) || word.ends_with("ly");
        let is_noun =
            words(self.after).first().is_some_and(|it| AFTER_NOUNS.contains(&it.as_str()));
        match &words(self.inside)[..] {
            [subject, verb, ..] if is_subject(subject) => is_act(verb),
            [verb, ..] if is_gesture(verb) => !is_noun,
            [verb] => self.inside.starts_with(char::is_lowercase) && is_act(verb) && !is_noun,
            [verb, next, ..] => is_act(verb) && follows(next) && !is_noun,
            [] => false,
        }
    }

    fn is_stress(&self, names: &Names) -> bool {
        let is_stressed = |word: &String| {
            STRESSED.contains(&word.as_str()) || names.exactly(std::slice::from_ref(word)).is_some()
        };
        let words = name_words(self.inside);
        let denies =
            words.iter().any(|word| ["not", "never", "didn't", "don't"].contains(&&**word));
        // "I wipe the counter." is how a role-player writes a direction.
        let is_sentence = self.inside.ends_with('.') && !self.inside.starts_with("I ");
        self.open.starts_with("**")
            || self.inside.ends_with(['!', '?', '！', '？'])
            || words.iter().all(is_stressed)
            || (self.inside.starts_with(char::is_uppercase) && (denies || is_sentence))
    }

    /// In Japanese no space or capital shows it, but a short word runs straight on into a particle.
    fn sentence_goes_on(&self) -> bool {
        let is_particle = |c: char| "はがをにのもとでだじ".contains(c);
        self.after.starts_with(|c: char| c.is_lowercase() || ".,!?;:".contains(c))
            || (self.open == "*"
                && self.inside.chars().count() <= 2
                && self.after.starts_with(is_particle))
    }

    fn is_direction(&self, names: &Names) -> bool {
        let is_emphasis_mark = self.open.starts_with(['*', '_', '＊']);
        let acts = self.acts(names);
        let follows_sentence = self.before.is_empty() || self.before.ends_with(SENTENCE_ENDS);
        let follows_clause = self.before.ends_with(CLAUSE_ENDS);
        let ends_sentence = self.after.starts_with(['.', '!', '?']);
        let inside = words(self.inside);
        if is_emphasis_mark && !acts && self.is_stress(names) {
            false
        } else if follows_sentence {
            acts || !self.sentence_goes_on()
        } else if follows_clause && !is_emphasis_mark {
            // "(as you know)" is speech, but little else is straight after a comma.
            !inside.iter().any(|word| ["i", "you", "we"].contains(&word.as_str()))
        } else if follows_clause {
            acts && !ends_sentence
        } else {
            // In "He *laughs* at us", the sentence needs its verb.
            let last = words(self.before).pop().unwrap_or_default();
            let is_needed = ["he", "she", "who", "i", "you", "we", "they", "the", "a"]
                .contains(&&*last)
                || names.exactly(&[last]).is_some();
            let is_gesture =
                inside.first().is_some_and(|word| is_gesture(word) && word.ends_with('s'));
            let stands_apart = (self.after.is_empty() || inside.len() > 1) && !ends_sentence;
            self.open == "（"
                || (acts && (!is_emphasis_mark || (!is_needed && (is_gesture || stands_apart))))
        }
    }
}
