//! The site's build shares this file.

/// The key under which a message file may translate one of a world's own texts. It is made from
/// the whole text, so that a changed text is left as its author wrote it.
pub fn key(text: &str) -> String {
    let text = text.to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    ["told"].into_iter().chain(words).collect::<Vec<_>>().join("-")
}
