//! Text from players and models: made safe for a prompt, and compared loosely.

use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

use unscripted_endpoint::order::Gather;
pub use unscripted_endpoint::text::{clip, tidy};

/// What a model writes, and the schema offers, for an empty choice.
pub(crate) const NONE: &str = "none";
/// These could make a name in a prompt pass for something else.
pub(crate) const NAME_MARKS: &str = "\"“”<>[]{}|\\:;!?。";
const TITLES: &str = "adm br capt cdr cmdr col cpl cpt det dr dra ens esq fr gen gov hon hr ing insp \
                      jr lic lt maj mlle mme mr mrs ms mx pres prof pte pvt rev sen sgt sig sr sra \
                      srta st sta ste supt др проф св";

/// Someone's words for a prompt. They cannot close the quotation, start a line, or write a chat
/// template's control token, so they cannot pose as anything but speech.
pub fn quote(words: &str) -> String {
    let harmless = |c: char| match c {
        '"' | '“' | '”' | '„' | '‟' | '＂' | '″' | '〝' | '〞' | '«' | '»' => '\'',
        '<' => '‹',
        '>' => '›',
        '[' => '(',
        ']' => ')',
        '\\' => '/',
        other => other,
    };
    format!("\"{}\"", tidy(words).chars().map(harmless).collect::<String>())
}

/// Any text, as a name that can stand unquoted in a prompt: one line, no marks and no sentences.
pub(crate) fn as_a_name(text: &str) -> String {
    let unmarked: String =
        text.chars().map(|c| if NAME_MARKS.contains(c) { ' ' } else { c }).collect();
    let line = tidy(&unmarked);
    let mut before_stops = line.rsplit(". ").skip(1);
    let has_sentences =
        before_stops.any(|part| !is_abbreviated(part.rsplit([' ', '.']).next().unwrap_or(part)));
    if has_sentences { tidy(&line.replace('.', " ")) } else { line }
}

/// The words in lower case. In scripts without spaces, each ideograph counts as one.
pub(crate) fn words(text: &str) -> Vec<String> {
    text.unicode_words().map(|word| word.to_lowercase().replace('’', "'")).collect()
}

/// The words again, but where no space parts them, each neighbouring pair: single signs would make
/// any two lines of such a script look alike.
pub(crate) fn terms(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('’', "'");
    let words: Vec<(usize, &str)> = text.unicode_word_indices().collect();
    let runs = words.chunk_by(|(at, word), (next, _)| at + word.len() == *next);
    let pairs = runs.flat_map(|run| run.windows(run.len().min(2)));
    pairs.map(|pair| pair.iter().map(|(_, word)| *word).collect()).collect()
}

/// Tells whether another line's set of terms has a Jaccard index of 0.6 or more with this one's.
pub(crate) fn much_the_same_as(line: &str) -> impl Fn(&String) -> bool + use<> {
    let own: BTreeSet<String> = terms(line).into_iter().gather();
    move |other| {
        let other: BTreeSet<String> = terms(other).into_iter().gather();
        let shared = own.intersection(&other).count();
        shared * 5 >= (own.len() + other.len() - shared) * 3
    }
}

/// Whether a line has a question mark, in any script.
pub(crate) fn is_question(line: &str) -> bool {
    line.contains(['?', '？', '؟'])
}

/// Whether a place's name stands in a text, as whole words.
pub(crate) fn mentions(text: &str, name: &str) -> bool {
    let name = name_words(name);
    words(text).windows(name.len().max(1)).any(|window| window == name)
}

/// About what a line of a prompt costs. Letters run four to a token; digits, marks and other scripts fewer.
pub fn rough_tokens(line: &str) -> u32 {
    let quarters = |c: char| match c {
        'a'..='z' | 'A'..='Z' | ' ' => 1,
        _ if c.is_ascii() => 3,
        _ => 2 * (c.len_utf8() as u32 - 1),
    };
    line.chars().map(quarters).sum::<u32>() / 4 + 2
}

/// The words of a name, without an article before them.
pub fn name_words(name: &str) -> Vec<String> {
    let mut words = words(&name.replace('_', " "));
    if words.len() > 1 && matches!(words[0].as_str(), "the" | "a" | "an") {
        words.remove(0);
    }
    words
}

/// Whether a word is an initial or a title, so that a full stop after it ends no sentence.
pub fn is_abbreviated(word: &str) -> bool {
    let is_an_initial = word.chars().count() == 1 && word.starts_with(char::is_uppercase);
    is_an_initial || TITLES.split(' ').any(|title| title == word.to_lowercase())
}

/// Whether this is a way of saying that a field is empty or means nobody in particular.
pub fn means_nobody(name: &str) -> bool {
    matches!(
        name_words(name).concat().as_str(),
        "" | NONE | "nobody" | "noone" | "nothing" | "null" | "na" | "everyone" | "everybody"
    )
}

/// The same text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// Without case, spaces or punctuation: "Walk Away" and `walk_away` are the same.
pub fn squashed(word: &str) -> String {
    word.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The parts that are not empty, with something between each and the next.
pub fn joined(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}
