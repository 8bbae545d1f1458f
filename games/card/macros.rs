//! The marks in a card's text that a chat program fills in.

/// A card is written for one reader, and a world may have many players.
const USER: &str = "the newcomer";

/// With every mark filled in, or else left out.
pub(super) fn resolve(text: &str, name: &str) -> String {
    let text = innermost_first(text, "{{", "}}", |inside| Some(braced(inside, name)));
    innermost_first(&text, "<", ">", |inside| match inside.to_lowercase().as_str() {
        "bot" | "char" => Some(name.into()),
        "user" => Some(USER.into()),
        "start" => Some(String::new()),
        _ => None,
    })
}

/// A persona is the same at every call, so what is left to chance gets its first choice.
fn braced(inside: &str, name: &str) -> String {
    let (mark, rest) = inside.split_once(':').unwrap_or((inside, ""));
    let rest = rest.trim_start_matches(':');
    match mark.trim().to_lowercase().as_str() {
        "char" => name.into(),
        "user" => USER.into(),
        "random" | "pick" => {
            let mut ends = rest.match_indices([',', ':']).map(|(at, _)| at);
            let end = ends.find(|&at| !rest[..at].ends_with('\\')).unwrap_or(rest.len());
            rest[..end].replace("\\,", ",").trim().into()
        }
        "roll" => "1".into(),
        "reverse" => rest.chars().rev().collect(),
        _ => String::new(),
    }
}

/// Replaces each mark between `open` and `close` for which `fill` has a text.
fn innermost_first(
    text: &str,
    open: &str,
    close: &str,
    fill: impl Fn(&str) -> Option<String>,
) -> String {
    /// A longer stretch is no mark, and looking further back would make a large file slow.
    const MARK_BYTES: usize = 2000;
    let mut filled = String::new();
    for piece in text.split_inclusive(close) {
        filled += piece;
        let from = filled.floor_char_boundary(filled.len().saturating_sub(MARK_BYTES));
        if let Some(before) = filled[from..].strip_suffix(close)
            && let Some((kept, inside)) = before.rsplit_once(open)
            && let Some(text) = fill(inside)
        {
            filled.truncate(from + kept.len());
            filled += &text;
        }
    }
    filled
}
