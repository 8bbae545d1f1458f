//! The slips that models make and JSON5 does not forgive: curly or unescaped quotes, raw line
//! breaks, bare words, Python's constants and forgotten commas.

use serde_json::Value;

/// A decision nests two deep; the parser recurses, so depth is bounded before it runs.
const DEPTH_LIMIT: usize = 16;
const KEY_CHARS: usize = 40;

fn closers(open: char) -> Option<&'static str> {
    match open {
        '"' => Some("\""),
        '\'' => Some("'"),
        '`' => Some("`"),
        '“' | '”' | '„' => Some("”“\""),
        '‘' | '’' => Some("’‘"),
        _ => None,
    }
}

/// Past white space and comments.
fn skip_blank(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        text = match (text.strip_prefix("//").or(text.strip_prefix('#')), text.strip_prefix("/*")) {
            (Some(rest), _) => rest.split_once('\n').map_or("", |(_, after)| after),
            (_, Some(rest)) => rest.split_once("*/").map_or("", |(_, after)| after),
            _ => return text,
        };
    }
}

/// Whether a key and its colon come next.
fn at_key(text: &str) -> bool {
    let is_quote = |c| closers(c).is_some();
    let text = skip_blank(text);
    let quoted = text.strip_prefix(is_quote);
    let name = quoted.unwrap_or(text);
    let in_key =
        |c: char| c.is_alphanumeric() || c == '_' || (quoted.is_some() && " -".contains(c));
    let length: usize =
        name.chars().take(KEY_CHARS).take_while(|&c| in_key(c)).map(char::len_utf8).sum();
    let rest = if quoted.is_some() {
        name[length..].strip_prefix(is_quote)
    } else {
        Some(&name[length..])
    };
    length > 0 && rest.is_some_and(|rest| rest.trim_start().starts_with(':'))
}

/// Whether a brace starts an object rather than standing in prose.
pub(super) fn opens_object(text: &str) -> bool {
    let inside = text.strip_prefix('{').map(skip_blank);
    inside.is_some_and(|inside| inside.starts_with(['"', '}']) || at_key(inside))
}

/// Whether a quote with this after it ends its string, rather than being part of the text.
fn ends_string(after: &str, is_key: bool, in_list: bool) -> bool {
    let next = skip_blank(after);
    match next.chars().next() {
        None | Some('}' | ']') => true,
        Some(':') => is_key,
        Some(',') => {
            let then = skip_blank(&next[1..]);
            in_list || then.starts_with('}') || at_key(then)
        }
        Some(c) => {
            next.len() < after.len()
                && at_key(next)
                && (closers(c).is_some() || after.starts_with(['\r', '\n']))
        }
    }
}

/// The content of the string that starts `text`, and what follows it.
fn string(text: &str, is_key: bool, in_list: bool) -> Option<(String, &str)> {
    let mut chars = text.chars();
    let closing = closers(chars.next()?)?;
    let mut escaped = String::from('"');
    loop {
        match chars.next()? {
            '\\' => match chars.next()? {
                c @ ('"' | '\\' | '/' | 'b' | 'f' | 'n' | 'r' | 't' | 'u') => {
                    escaped.extend(['\\', c])
                }
                c if c.is_control() => escaped.push(' '),
                c => escaped.push(c),
            },
            c if closing.contains(c) && ends_string(chars.as_str(), is_key, in_list) => break,
            '"' => escaped.push_str("\\\""),
            '\n' => escaped.push_str("\\n"),
            c if c.is_control() => escaped.push(' '),
            c => escaped.push(c),
        }
    }
    Some((escaped + "\"", chars.as_str()))
}

fn bare_word(word: &str, is_key: bool) -> String {
    let finite = word.parse::<f64>().ok().filter(|number| number.is_finite());
    match (word.to_ascii_lowercase().as_str(), finite) {
        ("null" | "none" | "undefined" | "nan", _) if !is_key => "null".into(),
        (truth @ ("true" | "false"), _) if !is_key => truth.into(),
        (_, Some(number)) if !is_key => Value::from(number).to_string(),
        _ => Value::from(word).to_string(),
    }
}

/// The object that starts `text` as JSON5, and its length there. None if it never closes.
pub(super) fn to_json5(text: &str) -> Option<(String, usize)> {
    let mut repaired = String::new();
    let mut open = vec![];
    let mut rest = text;
    let mut too_deep = false;
    loop {
        rest = skip_blank(rest);
        let c = rest.chars().next()?;
        if !",:}]".contains(c) && !repaired.is_empty() && !repaired.ends_with([',', ':', '{', '['])
        {
            repaired.push(',');
        }
        let in_list = open.last() == Some(&'[');
        let is_key = !in_list && !repaired.ends_with(':');
        if "{[,:}]".contains(c) {
            match c {
                '{' | '[' => open.push(c),
                '}' | ']' => _ = open.pop(),
                _ => {}
            }
            too_deep |= open.len() > DEPTH_LIMIT;
            repaired.push(c);
            rest = &rest[1..];
            if open.is_empty() {
                return Some((
                    if too_deep { String::new() } else { repaired },
                    text.len() - rest.len(),
                ));
            }
        } else if closers(c).is_some() {
            let (content, after) = string(rest, is_key, in_list)?;
            repaired.push_str(&content);
            rest = after;
        } else {
            let end = rest.find(|c| ",}]\n".contains(c) || (is_key && c == ':'))?;
            let word = rest[..end].split(" //").next().unwrap_or("");
            repaired.push_str(&bare_word(word.trim(), is_key));
            rest = &rest[end..];
        }
    }
}
