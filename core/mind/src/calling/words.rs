//! A line cut into words, so that a name is found however it is typed.

use crate::accents::{composed, decomposed, is_combining_mark};
use crate::text::is_abbreviated;

/// How a script parts its words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Script {
    /// By spaces.
    Spaced,
    /// By the change to another script.
    Katakana,
    /// Not at all, so each sign counts as a word here.
    Hiragana,
    /// The same, for Chinese characters and the scripts of South-East Asia.
    Unspaced,
}

#[derive(Clone, Debug)]
pub(super) struct Word {
    /// In lower case, with no apostrophe and no Latin or Greek accent.
    pub text: String,
    pub script: Script,
    /// It begins with a small letter, or is all capitals, so its case does not mark it as a name.
    pub is_unmarked: bool,
    /// A capital here may be only the sentence's.
    pub starts_sentence: bool,
    /// No space or mark stands before it.
    pub is_joined: bool,
    /// How many marks of punctuation came before it.
    pub clause: usize,
}

fn script(sign: char) -> Script {
    match sign {
        '\u{3041}'..='\u{309f}' => Script::Hiragana,
        '\u{30a1}'..='\u{30ff}' | '\u{ff66}'..='\u{ff9f}' => Script::Katakana,
        '\u{e00}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3400}'..='\u{9fff}' | '々' => {
            Script::Unspaced
        }
        _ => Script::Spaced,
    }
}

/// In Cyrillic and kana, a mark makes another letter, and so it stays.
fn folded(word: &str) -> String {
    let has_accents = word.chars().next().is_some_and(|first| first < '\u{400}');
    let mut signs = decomposed(&word.to_lowercase());
    signs.retain(|sign| !(has_accents && is_combining_mark(sign)));
    composed(&signs)
}

pub(super) fn words(line: &str) -> Vec<Word> {
    let mut words: Vec<Word> = vec![];
    let mut clause = 0;
    let mut is_joined = false;
    let mut starts_sentence = true;
    for sign in line.chars().filter(|sign| !"'’‘ʼ`´".contains(*sign)) {
        if !sign.is_alphanumeric() && !is_combining_mark(sign) {
            let is_in_a_name = |last: &Word| last.text != "I" && is_abbreviated(&last.text);
            let is_no_stop = sign == '.' && is_joined && words.last().is_some_and(is_in_a_name);
            is_joined = false;
            if is_no_stop {
                continue;
            }
            starts_sentence |= ".!?…:\"“«".contains(sign);
            clause += usize::from(!sign.is_whitespace() && !"-_・".contains(sign));
            continue;
        }
        let script = script(sign);
        let runs_on = |last: &&mut Word| {
            let has_runs = matches!(script, Script::Spaced | Script::Katakana);
            is_joined && (is_combining_mark(sign) || (has_runs && last.script == script))
        };
        match words.last_mut().filter(runs_on) {
            Some(last) => last.text.push(sign),
            None => words.push(Word {
                text: sign.into(),
                script,
                is_unmarked: false,
                starts_sentence,
                is_joined,
                clause,
            }),
        }
        is_joined = true;
        starts_sentence = false;
    }
    for word in &mut words {
        word.is_unmarked =
            word.text.starts_with(char::is_lowercase) || word.text.chars().all(char::is_uppercase);
        word.text = folded(&word.text);
    }
    words
}
