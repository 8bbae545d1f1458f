//! Speakers' labels, as in a script: "Marta: What will it be?"

use super::names::Names;
use crate::text::name_words;

/// What a model calls itself or its line, when it takes the game for a chat or a form.
const OWN_LABELS: &[&str] = &["me", "assistant", "model", "ai", "say", "says", "speech"];
const OTHER_LABELS: &[&str] =
    &["narrator", "user", "player", "system", "human", "thought", "thinking", "reasoning"];
/// People do begin a sentence with these and a colon.
const OPENERS: &[&str] = &["listen", "look", "remember", "mind", "now", "well", "first", "truth"];
const LABEL_CHARS: usize = 60;
const SENTENCE_ENDS: [char; 12] = ['.', '!', '?', '…', '"', '”', '*', ')', '。', '！', '？', '」'];

#[derive(Clone, Copy, PartialEq)]
enum Speaker<'a> {
    /// Whoever is being asked.
    Own,
    Named(&'a str),
    Stranger,
}

/// The speaker's own first turn, without its label. If it is not known who is being asked, it is
/// taken to be whoever is labelled first.
pub(super) fn own_turn<'t>(say: &'t str, names: &Names) -> &'t str {
    let turns = turns(say, names);
    let first = turns.first().map(|&(speaker, _)| speaker);
    let asked = names.speaker.map(Speaker::Named).or(first.filter(|it| *it != Speaker::Stranger));
    let own = turns.iter().find(|&&(speaker, _)| speaker == Speaker::Own || Some(speaker) == asked);
    own.map_or("", |&(_, words)| words)
}

/// Words before any label are the speaker's own.
fn turns<'t, 'n>(say: &'t str, names: &Names<'n>) -> Vec<(Speaker<'n>, &'t str)> {
    let mut turns = vec![];
    let mut speaker = Speaker::Own;
    let mut start = 0;
    for (at, c) in say.char_indices() {
        let before = say[..at].trim_end_matches([' ', '\t']);
        let starts_line = before.is_empty() || before.ends_with('\n');
        if at < start || c.is_whitespace() || !(starts_line || before.ends_with(SENTENCE_ENDS)) {
            continue;
        }
        let Some((label, length)) = label_at(&say[at..]) else { continue };
        // "Godric: he is the thief" is about Godric, and "Ale: two coins" is nobody's turn.
        let starts_anew = !say[at + length..].trim_start().starts_with(char::is_lowercase);
        let next = match speaker_of(label, names) {
            Some(known) => Some(known).filter(|_| starts_line || starts_anew),
            None => {
                let is_name =
                    matches!(&name_words(label)[..], [it] if !OPENERS.contains(&it.as_str()));
                (is_name && starts_anew && before.ends_with('\n')).then_some(Speaker::Stranger)
            }
        };
        if let Some(next) = next {
            turns.push((speaker, &say[start..at]));
            speaker = next;
            start = at + length;
        }
    }
    turns.push((speaker, &say[start..]));
    turns.retain(|(_, words)| words.chars().any(char::is_alphanumeric));
    turns
}

/// The name before a colon that starts a text, and the length of both with any bold marks.
fn label_at(text: &str) -> Option<(&str, usize)> {
    let mut head = text.char_indices().take(LABEL_CHARS).take_while(|&(_, c)| c != '\n');
    let (colon_at, colon) = head.find(|&(_, c)| c == ':' || c == '：')?;
    let after = &text[colon_at + colon.len_utf8()..];
    let length = text.len() - after.strip_prefix("**").unwrap_or(after).len();

    // "Marta (whispering)", "Marta to Pip" and "Marta says" are all Marta's.
    let label = text[..colon_at].split(['(', '（']).next()?.split(" to ").next()?;
    let label = label.strip_suffix(" says").unwrap_or(label);
    (!label.contains(['.', '!', '?'])).then_some((label, length))
}

fn speaker_of<'n>(label: &str, names: &Names<'n>) -> Option<Speaker<'n>> {
    let words = name_words(label);
    match (names.exactly(&words), &words[..]) {
        (Some(name), _) => Some(Speaker::Named(name)),
        (None, [word]) if OWN_LABELS.contains(&word.as_str()) => Some(Speaker::Own),
        (None, [word]) if OTHER_LABELS.contains(&word.as_str()) => Some(Speaker::Stranger),
        _ => None,
    }
}
