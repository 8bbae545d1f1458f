//! Text from players, authors and models.

use unicode_segmentation::UnicodeSegmentation;
pub(crate) use unscripted_mind::text::{
    capitalised, clip, is_abbreviated, joined, means_nobody, name_words, quote, rough_tokens,
    squashed, tidy,
};

use crate::numbers::NAME_CHARS;

/// Whether a name can stand unquoted in a prompt's narration without being mistaken for it.
pub fn is_fit_name(name: &str) -> bool {
    let fit = |letter: &str| {
        let mut chars = letter.chars();
        chars.next().is_some_and(|c| c.is_alphanumeric() || " -'’・.".contains(c))
    };
    let reserved = ["you", "me", "someone", "home", "system", "narrator", "assistant", "user"];
    name.chars().count() <= NAME_CHARS
        && name.chars().next().is_some_and(char::is_alphabetic)
        && name.graphemes(true).all(fit)
        && ends_no_sentence(name)
        && !means_nobody(name)
        && !reserved.contains(&name_words(name).concat().as_str())
}

/// Each full stop in it follows an initial or a title.
fn ends_no_sentence(name: &str) -> bool {
    let mut pieces = name.split('.').rev().skip(1);
    pieces.all(|before| before.rsplit([' ', '-']).next().is_some_and(is_abbreviated))
}

/// The same for a thing's name, which may be longer and may begin with a figure.
pub(crate) fn is_fit_for_a_thing(name: &str) -> bool {
    let fit =
        |letter: &str| letter.starts_with(|c: char| c.is_alphanumeric() || " -'’・.".contains(c));
    name.graphemes(true).all(fit) && !means_nobody(name)
}

/// As "Ann, Bob and Cyd".
pub(crate) fn listed<'a>(items: impl IntoIterator<Item = &'a str>) -> String {
    let mut items: Vec<&str> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    joined([items.join(", "), last.into()], " and ")
}
