//! What is actually spoken of a reply's `say`.

use crate::text::{NONE, tidy};

const BRACKETS: [(char, char); 5] = [('*', '*'), ('_', '_'), ('(', ')'), ('[', ']'), ('（', '）')];
const QUOTES: [(char, char); 3] = [('"', '"'), ('“', '”'), ('「', '」')];

/// Without stage directions, emphasis marks or quotes round the whole; empty if no word is left.
pub(super) fn spoken(say: &str) -> String {
    let say = say.replace("**", "*");
    let (mut kept, mut rest) = (String::new(), say.as_str());
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        let starts_word = !kept.ends_with(|c: char| c.is_ascii_alphanumeric());
        let close =
            BRACKETS.iter().find(|(open, _)| *open == c && starts_word).map(|(_, close)| *close);
        match close.and_then(|close| rest.split_once(close)) {
            Some((inside, after)) if is_direction(&kept, inside, after) => rest = after,
            Some((inside, after)) if close == Some(c) && !inside.starts_with(' ') => {
                kept.push_str(inside);
                rest = after;
            }
            _ => kept.push(c),
        }
    }
    let line = tidy(&kept);
    let unquoted = QUOTES.iter().find_map(|&(open, close)| {
        line.strip_prefix(open)?
            .strip_suffix(close)
            .filter(|inside| !inside.contains([open, close]))
    });
    let line = unquoted.unwrap_or(&line).trim();
    let silent = [NONE, "null", "N/A"].contains(&line) || !line.chars().any(char::is_alphanumeric);
    if silent { String::new() } else { line.to_owned() }
}

/// `*sighs* Fine.` is a direction, but "I *never* did" is emphasis, and cutting it would lie.
fn is_direction(before: &str, inside: &str, after: &str) -> bool {
    let (before, after) = (before.trim_end(), after.trim_start());
    let sentence_ended =
        before.is_empty() || before.ends_with(['.', '!', '?', '…', '"', '。', '！', '？']);
    let sentence_goes_on = after.starts_with(|c: char| c.is_lowercase() || ".,!?;:".contains(c));
    let verb = inside.split(' ').next().unwrap_or("");
    let acts = verb.len() > 3
        && verb.starts_with(char::is_lowercase)
        && verb.ends_with('s')
        && !["this", "always", "yours", "ours", "hers", "theirs", "perhaps", "unless"]
            .contains(&verb);
    let stands_apart = before.ends_with(',') || after.is_empty() || inside.contains(' ');
    (sentence_ended && (acts || !sentence_goes_on))
        || (acts && stands_apart && !after.starts_with(['.', '!', '?']))
}
