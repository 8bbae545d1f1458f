//! The spellings that a definition's own words may have. The workshop shares this, and it is no
//! part of the library.

pub use crate::text::is_fit_name;
use crate::text::{clip, name_words};

/// More than any field or choice has.
const WORD_CHARS: usize = 60;
const OTHER_SPELLINGS: [(&str, &str); 8] = [
    ("color", "colour"),
    ("gray", "grey"),
    ("armor", "armour"),
    ("blonde", "blond"),
    ("paneled", "panelled"),
    ("fall", "autumn"),
    ("glasses", "spectacles"),
    ("tophat", "top_hat"),
];

/// A field or a choice as the manual writes it: `hairColor` and "Hair colour" are `hair_colour`.
pub fn spelt(written: &str) -> String {
    let mut parted = String::new();
    for letter in clip(written, WORD_CHARS).chars() {
        if letter.is_uppercase() && parted.ends_with(char::is_lowercase) {
            parted.push('_');
        }
        parted.push(letter);
    }
    let parted = parted.to_lowercase();
    let usual = |word| OTHER_SPELLINGS.iter().find(|it| it.0 == word).map_or(word, |it| it.1);
    let words = parted.split([' ', '-', '_']).filter(|word| !word.is_empty());
    words.map(usual).collect::<Vec<_>>().join("_")
}

/// Whether a name in a definition means this person, place or thing.
pub fn is_same_name(one: &str, other: &str) -> bool {
    name_words(one) == name_words(other)
}
