//! The marks in a model's text that are not its words: those round its thinking, and a chat
//! template's tokens. They are known by their shape, since each maker has its own.

const MARK_BYTES: usize = 64;
const THINKING_WORDS: [&str; 11] = [
    "think",
    "thinking",
    "thought",
    "thoughts",
    "reason",
    "reasoning",
    "reflection",
    "analysis",
    "scratchpad",
    "monologue",
    "draft",
];
/// Tokens that have no bars to tell them by.
const PLAIN_TOKENS: [&str; 9] =
    ["s", "eos", "bos", "pad", "inst", "start_of_turn", "end_of_turn", "answer", "response"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    OpensThinking,
    ClosesThinking,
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
    // An HTML-like tag may have attributes. Any other space makes it prose.
    let name = if inside.contains('=') { inside.split(' ').next()? } else { inside.trim() };
    if name.contains([' ', '"', '<']) {
        return None;
    }
    let name = name.to_lowercase();
    let words: Vec<&str> = name.split(|c: char| !c.is_alphabetic()).collect();
    let mark = if words.contains(&"channel") {
        return Some(channel_mark(&name, &text[length..], length));
    } else if !words.iter().any(|word| THINKING_WORDS.contains(word)) {
        let is_token =
            name.contains(['|', '｜']) || PLAIN_TOKENS.contains(&name.trim_start_matches('/'));
        is_token.then_some(Mark::Token)?
    } else if name.contains('/') || words.contains(&"end") {
        Mark::ClosesThinking
    } else if close == ']' && name != "think" && !text.contains("[/") {
        // "[thinking]" with nothing to close it is a stage direction.
        return None;
    } else {
        Mark::OpensThinking
    };
    Some((mark, length))
}

/// `<|channel|>` is followed by the channel's name, and `<channel|>` closes one.
fn channel_mark(name: &str, after: &str, length: usize) -> (Mark, usize) {
    let is_final = after.trim_start().starts_with("final");
    if is_final {
        (Mark::ClosesThinking, length + after.len() - after.trim_start().len() + "final".len())
    } else if name.starts_with('|') {
        (Mark::OpensThinking, length)
    } else {
        (Mark::ClosesThinking, length)
    }
}

/// Where the first thinking in a text is closed: the start and the end of the closing mark.
pub(super) fn thinking_ends(text: &str) -> Option<(usize, usize)> {
    text.char_indices().find_map(|(at, _)| match mark_at(&text[at..])? {
        (Mark::ClosesThinking, length) => Some((at, at + length)),
        _ => None,
    })
}

/// A field's text without any thinking or tokens.
pub(super) fn unmarked(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        match mark_at(rest) {
            Some((Mark::OpensThinking, _)) => {
                rest = thinking_ends(rest).map_or("", |(_, end)| &rest[end..]);
                kept.push(' ');
            }
            // Its opening was part of the prompt's template: all so far was thinking.
            Some((Mark::ClosesThinking, length)) if !is_mentioned(&kept) => {
                rest = &rest[length..];
                kept.clear();
            }
            // A token after words ends the turn, and what follows is someone else's.
            Some((Mark::Token, _)) if kept.chars().any(char::is_alphanumeric) => {
                match thinking_ends(rest) {
                    Some((start, _)) => rest = &rest[start..],
                    None => break,
                }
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
