//! The marks in a model's text that are not its words: those round its thinking, and a chat
//! template's tokens. They are known by their shape, since each maker has its own.

const MARK_BYTES: usize = 64;
/// How the words in a thinking mark begin. A mark is closed only by one with the same.
const THINKING_STEMS: [&str; 12] = [
    "think", "thought", "reason", "reflect", "analys", "scratch", "monolog", "draft", "inner",
    "internal", "private", "plan",
];
const CHANNEL: &str = "channel";
/// Tokens that have no bars to tell them by.
const PLAIN_TOKENS: [&str; 9] =
    ["s", "eos", "bos", "pad", "inst", "start_of_turn", "end_of_turn", "answer", "response"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    OpensThinking(&'static str),
    ClosesThinking(&'static str),
    Token,
}

/// The mark that starts a text, and its length.
pub(super) fn mark_at(text: &str) -> Option<(Mark, usize)> {
    let close = match text.chars().next()? {
        '<' => '>',
        '[' => ']',
        '◁' => '▷',
        _ => return None,
    };
    let head = &text[..text.floor_char_boundary(MARK_BYTES)];
    let length = head.find(close)? + close.len_utf8();
    let mut inside = text[..length].chars();
    inside.next();
    inside.next_back();
    let inside = inside.as_str();
    // An HTML-like tag may have attributes, or a name of two words. Any other space makes it prose.
    let name = if inside.contains('=') { inside.split(' ').next()? } else { inside.trim() };
    if name.contains(['"', '<']) || name.matches(' ').count() > usize::from(close == '>') {
        return None;
    }
    let name = name.to_lowercase();
    let words: Vec<&str> = name.split(|c: char| !c.is_alphabetic()).collect();
    if words.contains(&CHANNEL) {
        return Some(channel_mark(&name, &text[length..], length));
    }
    let stem = THINKING_STEMS.into_iter().find(|stem| words.iter().any(|it| it.starts_with(stem)));
    let Some(stem) = stem else {
        let is_token =
            name.contains(['|', '｜']) || PLAIN_TOKENS.contains(&name.trim_start_matches('/'));
        return is_token.then_some((Mark::Token, length));
    };
    if name.contains('/') || words.contains(&"end") {
        Some((Mark::ClosesThinking(stem), length))
    } else if close == ']' && name != "think" && !text.contains("[/") {
        // "[thinking]" with nothing to close it is a stage direction.
        None
    } else {
        Some((Mark::OpensThinking(stem), length))
    }
}

/// `<|channel|>` is followed by the channel's name, and `<channel|>` closes one.
fn channel_mark(name: &str, after: &str, length: usize) -> (Mark, usize) {
    match ["final", "commentary"].into_iter().find(|channel| after.starts_with(channel)) {
        Some(channel) => (Mark::ClosesThinking(CHANNEL), length + channel.len()),
        None if name.starts_with('|') => (Mark::OpensThinking(CHANNEL), length),
        None => (Mark::ClosesThinking(CHANNEL), length),
    }
}

/// The text from the first mark that closes any thinking, if there is one.
pub(super) fn from_closing_mark(text: &str) -> Option<&str> {
    let mut tails = text.char_indices().map(|(at, _)| &text[at..]);
    tails.find(|tail| matches!(mark_at(tail), Some((Mark::ClosesThinking(_), _))))
}

/// What follows the mark that closes some thinking; nothing if it is never closed.
pub(super) fn past_thinking<'a>(text: &'a str, stem: &str) -> &'a str {
    let past = text.char_indices().find_map(|(at, _)| match mark_at(&text[at..])? {
        (Mark::ClosesThinking(closed), length) if closed == stem => Some(&text[at + length..]),
        _ => None,
    });
    past.unwrap_or_default()
}

/// A field's text without any thinking or tokens.
pub(super) fn unmarked(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        match mark_at(rest) {
            Some((Mark::OpensThinking(stem), _)) => {
                rest = past_thinking(rest, stem);
                kept.push(' ');
            }
            // Its opening was part of the prompt's template: all so far was thinking.
            Some((Mark::ClosesThinking(_), length)) if !is_mentioned(&kept) => {
                rest = &rest[length..];
                kept.clear();
            }
            // A token after words ends the turn, and what follows is someone else's.
            Some((Mark::Token, _)) if kept.chars().any(char::is_alphanumeric) => {
                let Some(closing) = from_closing_mark(rest) else { break };
                rest = closing;
                kept.clear();
            }
            Some((Mark::Token, length)) => rest = past_role(&rest[length..]),
            _ => {
                kept.push(c);
                rest = &rest[c.len_utf8()..];
            }
        }
    }
    kept
}

/// As in "the </think> tag".
fn is_mentioned(before: &str) -> bool {
    [" the ", " a "].iter().any(|article| before.ends_with(article))
}

/// A token that starts a turn is followed by whose turn it is.
fn past_role(text: &str) -> &str {
    let after = ["assistant", "model"].iter().find_map(|role| text.strip_prefix(role));
    after.filter(|after| after.starts_with(['\n', '<'])).unwrap_or(text)
}
