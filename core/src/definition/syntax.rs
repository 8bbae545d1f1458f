//! What to do about a file that is not TOML. The parser names its own rule, and seldom the slip.

const LONG_QUOTES: [&str; 2] = ["'''", "\"\"\""];
const OTHER_DASHES: [char; 5] = ['−', '–', '—', '‐', '－'];
const OTHER_QUOTES: [char; 9] = ['“', '”', '„', '‘', '’', '«', '»', '「', '`'];

const QUOTES: &str = "put text in straight quotes, \"like this\"";
const STRAIGHT_QUOTES: &str = "put text in straight quotes, \"like this\", and not curly ones";
const INNER_QUOTES: &str =
    "the \" inside this text ends it; use other quotes there, as in \"You say 'aye' a lot.\"";
const APOSTROPHE: &str = "the apostrophe ends this text; put the text in \"double quotes\"";
const BRACKETS: &str = "a list or a tile goes in square brackets, as in at = [11, 3]";

/// Part of the parser's message, and the slip that most often leads to it.
const CURES: [(&str, &str); 10] = [
    ("unquoted key", "put a name with an accent or a space in straight quotes: \"Zoë\" = 30"),
    ("missing assignment", "put a name with a space in straight quotes: \"Old Tom\" = 30"),
    ("must be quoted", QUOTES),
    ("escape", "a \\ in text is written twice, or the text goes in 'single quotes'"),
    ("missing comma", "a comma, or the closing ] or }, is missing before this"),
    ("unclosed", "close it on this line or below"),
    (
        "duplicate key",
        "a field is given twice; each person needs a [[characters]] line of their own",
    ),
    ("key with no value", "text of several lines goes between \"\"\" and \"\"\""),
    ("basic string", "close the quotes; text of several lines goes between \"\"\" and \"\"\""),
    ("literal string", "close the quotes; text with an apostrophe goes in \"double quotes\""),
];

/// Where the slip is that stopped the parser at an offset, and its cure.
pub(super) fn slip(source: &str, stopped_at: usize, message: &str) -> (usize, String) {
    if let Some((opens_at, quotes)) = never_closed(source).filter(|&(at, _)| at <= stopped_at) {
        let cure =
            format!("the {quotes} that opens here is never closed; end the text with another");
        return (opens_at, cure);
    }
    let before = source.get(..stopped_at).unwrap_or_default();
    let line = source[before.rfind('\n').map_or(0, |end| end + 1)..].lines().next();
    let by_message = || CURES.iter().find(|(symptom, _)| message.contains(symptom)).map(|it| it.1);
    // The middle of a long text is no line of TOML.
    let by_line = line.filter(|_| never_closed(before).is_none()).and_then(cure_for);
    let guess = || by_message().map_or(message.into(), |cure| format!("{cure} (TOML: {message})"));
    (stopped_at, by_line.map_or_else(guess, String::from))
}

/// The first long text that runs on to the end of the file, or to where another opens.
fn never_closed(source: &str) -> Option<(usize, &'static str)> {
    let mut open = None;
    let mut at = 0;
    for line in source.split_inclusive('\n') {
        match open {
            Some((_, quotes)) if opens(line) == Some(quotes) => return open,
            Some((_, quotes)) if line.contains(quotes) => open = None,
            Some(_) => {}
            None => {
                let stays_open = |quotes: &&str| line.matches(quotes).count() == 1;
                open = opens(line).filter(stays_open).map(|quotes| (at, quotes));
            }
        }
        at += line.len();
    }
    open
}

/// The quotes with which a line such as `map = '''` opens a long text.
fn opens(line: &str) -> Option<&'static str> {
    let (key, value) = line.split_once('=')?;
    let is_a_key = key.trim().starts_with(char::is_alphabetic);
    LONG_QUOTES.into_iter().find(|quotes| is_a_key && value.trim_start().starts_with(quotes))
}

/// The first thing that is out of place in a line, if it is a common slip.
fn cure_for(line: &str) -> Option<&'static str> {
    let mut rest = line;
    let mut depth = 0;
    let mut is_after_a_key = false;
    while let Some(sign) = rest.chars().next() {
        rest = &rest[sign.len_utf8()..];
        match sign {
            '#' => return None,
            '"' | '\'' => match after_text(rest, sign) {
                Some(after) if is_more_text(after) && sign == '"' => return Some(INNER_QUOTES),
                Some(after) if is_more_text(after) => return Some(APOSTROPHE),
                Some(after) => rest = after,
                None => return rest.contains(OTHER_QUOTES).then_some(STRAIGHT_QUOTES),
            },
            '=' => match cure_for_value(rest.trim_start()) {
                None => is_after_a_key = true,
                cure => return cure,
            },
            '[' | '{' => depth += 1,
            ']' | '}' => depth -= 1,
            ',' if depth == 0 && is_after_a_key && !rest.trim().is_empty() => {
                return Some(BRACKETS);
            }
            ':' if !rest.starts_with(char::is_numeric) || !is_after_a_key => {
                return Some("a field takes =, and not a colon, as in about = \"You fish.\"");
            }
            '/' if rest.starts_with('/') => return Some("a comment begins with #"),
            ';' => return Some("take the ; out, and put each field on a line of its own"),
            '＝' | '，' | '［' | '］' | '｛' | '｝' | '＂' | '：' => {
                return Some(
                    "this line has a full-width sign; type = , [ ] { } and \" as plain ones",
                );
            }
            _ if OTHER_QUOTES.contains(&sign) => return Some(STRAIGHT_QUOTES),
            _ if OTHER_DASHES.contains(&sign) => {
                return Some("this minus is a typographic one; type a plain hyphen, as in -20");
            }
            _ if !sign.is_ascii() && (sign.is_whitespace() || sign == '\u{200b}') => {
                return Some(
                    "this line has an unusual space, which comes with pasting; type it anew",
                );
            }
            _ => {}
        }
    }
    None
}

/// For what follows an `=`.
fn cure_for_value(value: &str) -> Option<&'static str> {
    let word = value.split(|sign: char| !sign.is_alphabetic()).next().unwrap_or_default();
    match word.to_lowercase().as_str() {
        "" => value.starts_with('(').then_some(BRACKETS),
        _ if ["true", "false"].contains(&word) => None,
        "true" | "false" | "yes" | "no" => Some("write true or false, in small letters"),
        _ => Some(QUOTES),
    }
}

/// What follows the quote that closes a text.
fn after_text(text: &str, quote: char) -> Option<&str> {
    let is_escaped = |at: usize| quote == '"' && text[..at].ends_with('\\');
    let (at, _) = text.match_indices(quote).find(|&(at, _)| !is_escaped(at))?;
    Some(&text[at + 1..])
}

/// Whether words go on where a text has ended, and are not the next field, short of its comma.
fn is_more_text(after: &str) -> bool {
    let after = after.trim_start();
    let past_words = after.trim_start_matches(|it: char| it.is_alphanumeric() || "_ ".contains(it));
    after.starts_with(char::is_alphanumeric) && !past_words.starts_with('=')
}
