//! What is actually spoken of a reply's `say`.

use super::directions::without_directions;
use super::labels::own_turn;
use super::marks::unmarked;
use super::names::Names;
use crate::numbers::LINE_CHARS;
use crate::text::{NONE, clip, tidy};

/// Several times what is kept of a line. Nothing past it is looked at.
const WRITTEN_CHARS: usize = 5 * LINE_CHARS;
const QUOTES: [(char, char); 3] = [('"', '"'), ('“', '”'), ('「', '」')];

/// The speaker's own words and nothing else; empty if no word is left.
pub(super) fn spoken(say: &str, names: &Names) -> String {
    let say = clip(&unmarked(say), WRITTEN_CHARS);
    let turn = tidy(own_turn(unquoted(say.trim()), names));
    let line = tidy(&without_directions(&turn, names));
    let line = unquoted(&line).trim();
    let silent = [NONE, "null", "N/A"].contains(&line) || !line.chars().any(char::is_alphanumeric);
    if silent { String::new() } else { line.to_owned() }
}

fn unquoted(line: &str) -> &str {
    let inside = QUOTES.iter().find_map(|&(open, close)| {
        let inside = line.strip_prefix(open)?.strip_suffix(close)?;
        (!inside.contains([open, close])).then_some(inside)
    });
    inside.unwrap_or(line)
}
