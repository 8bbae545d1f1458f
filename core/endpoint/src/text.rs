//! Text from outside, made fit for one line of a page or a log.

/// One line with single spaces, and nothing that could hide or reorder text.
pub fn tidy(text: &str) -> String {
    let hidden = |c: &char| {
        matches!(c, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
            || ('\u{e0000}'..='\u{e007f}').contains(c)
    };
    let shown: String = text.chars().filter(|c| !hidden(c)).collect();
    let pieces = shown.split(|c: char| c.is_whitespace() || c.is_control());
    pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ")
}

/// At most `limit` characters, with an ellipsis where it was cut.
pub fn clip(text: &str, limit: usize) -> String {
    if text.chars().count() <= limit {
        return text.to_owned();
    }
    let kept: String = text.chars().take(limit - 1).collect();
    format!("{}…", kept.trim_end())
}
