//! Speakers' labels, as in a script: "Marta: What will it be?"

use super::Names;
use crate::text::name_words;

/// What a model calls itself, when it takes the game for a chat.
const OWN_LABELS: [&str; 4] = ["me", "assistant", "model", "ai"];
const OTHER_LABELS: [&str; 5] = ["narrator", "user", "player", "system", "human"];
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
        // "Listen: …" is no label, unless the text has shown itself to be a script.
        let is_script = start > 0 && starts_line;
        if let Some((next, length)) = label_at(&say[at..], names, is_script) {
            turns.push((speaker, &say[start..at]));
            speaker = next;
            start = at + length;
        }
    }
    turns.push((speaker, &say[start..]));
    turns.retain(|(_, words)| words.chars().any(char::is_alphanumeric));
    turns
}

/// Whose label starts a text, and its length with any bold marks round it.
fn label_at<'n>(text: &str, names: &Names<'n>, is_script: bool) -> Option<(Speaker<'n>, usize)> {
    let mut head = text.char_indices().take(LABEL_CHARS).take_while(|&(_, c)| c != '\n');
    let (colon_at, colon) = head.find(|&(_, c)| c == ':' || c == '：')?;
    let after = &text[colon_at + colon.len_utf8()..];
    let length = text.len() - after.strip_prefix("**").unwrap_or(after).len();

    // "Marta (whispering)" and "Marta to Pip" are Marta's.
    let label = text[..colon_at].split(['(', '（']).next()?.split(" to ").next()?;
    let words = name_words(label);
    let speaker = match (names.exactly(&words), &words[..]) {
        _ if label.contains(['.', '!', '?']) && names.exactly(&words).is_none() => return None,
        (Some(name), _) => Speaker::Named(name),
        (None, [word]) if OWN_LABELS.contains(&word.as_str()) => Speaker::Own,
        (None, [word]) if is_script || OTHER_LABELS.contains(&word.as_str()) => Speaker::Stranger,
        _ => return None,
    };
    Some((speaker, length))
}
