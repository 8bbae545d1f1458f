//! No edit loses a comment, not even one that stood beside what it removes.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// Where each token of a kind begins and ends.
fn spans(text: &str, kind: TokenKind) -> impl Iterator<Item = (usize, usize)> {
    let tokens = Source::new(text).lex().filter(move |token| token.kind() == kind);
    tokens.map(|token| (token.span().start(), token.span().end()))
}

pub fn comments(text: &str) -> Vec<&str> {
    spans(text, TokenKind::Comment).map(|(start, end)| text[start..end].trim_end()).collect()
}

/// Puts those that went missing on lines of their own, where the change begins.
pub fn keep(before: &str, mut after: String) -> String {
    let mut kept = comments(&after);
    let mut lost = String::new();
    for comment in comments(before) {
        match kept.iter().position(|it| *it == comment) {
            Some(position) => drop(kept.remove(position)),
            None => lost += &format!("{comment}\n"),
        }
    }
    let unchanged = before.bytes().zip(after.bytes()).take_while(|(was, is)| was == is).count();
    let line_starts = spans(&after, TokenKind::Newline).map(|(_, end)| end);
    let at = line_starts.take_while(|&start| start <= unchanged).last().unwrap_or(0);
    after.insert_str(at, &lost);
    after
}
