//! A world's own texts, in the player's language where that can be done.
//!
//! The files in `www/messages/worlds` name each text of the bundled worlds by what it is:
//! `blurb-oakhollow`, `place-well`, `role-smith`. The English file holds the texts that were
//! translated. One that is not there is an author's own, and is shown as they wrote it.

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;

use crate::words::{self, Carried};

thread_local! {
    static ORIGINALS: Originals = Originals::read(&words::source(Carried::Originals));
}

/// What a text is.
#[derive(Clone, Copy)]
pub enum Text {
    Blurb,
    Opening,
    Question,
    /// A person's, in the script of the player's language.
    Name,
    Place,
    Role,
    /// A thing's name.
    Thing,
    /// Its plural.
    Things,
    /// Its description.
    About,
    /// What is written on it.
    Writing,
    /// A way in which a crime could be done. It and all below are phrases that stand alone.
    Way,
    Sign,
    /// What someone did in the night.
    Doing,
    Motive,
    Sentence,
    Noise,
    /// How the culprit looked with the loot.
    Laden,
    /// Why one person begins by liking or disliking another.
    Tie,
}

impl Text {
    fn prefix(self) -> &'static str {
        match self {
            Self::Blurb => "blurb-",
            Self::Opening => "opening-",
            Self::Question => "question-",
            Self::Name => "name-",
            Self::Place => "place-",
            Self::Role => "role-",
            Self::Thing => "thing-",
            Self::Things => "things-",
            Self::About => "about-",
            Self::Writing => "writing-",
            Self::Way => "way-",
            Self::Sign => "sign-",
            Self::Doing => "doing-",
            Self::Motive => "motive-",
            Self::Sentence => "sentence-",
            Self::Noise => "noise-",
            Self::Laden => "laden-",
            Self::Tie => "tie-",
        }
    }
}

/// Each key, with its English text.
struct Originals(Vec<(String, String)>);

impl Originals {
    fn read(source: &str) -> Self {
        let english = words::bundle("en", source);
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(read, _)| read);
        let mut originals = vec![];
        for entry in resource.entries() {
            if let Entry::Message(message) = entry
                && let Some(pattern) = &message.value
            {
                let text = english.format_pattern(pattern, None, &mut vec![]);
                originals.push((message.id.name.to_owned(), text.into_owned()));
            }
        }
        Self(originals)
    }

    fn key_of(&self, kind: Text, text: &str) -> Option<&str> {
        let mut of_kind = self.0.iter().filter(|(key, _)| key.starts_with(kind.prefix()));
        of_kind.find(|(_, original)| original == text).map(|(key, _)| key.as_str())
    }

    fn text_of(&self, key: &str) -> Option<&String> {
        self.0.iter().find(|(own, _)| own == key).map(|(_, original)| original)
    }

    /// The keys of the name and the plural of each thing that comes in heaps.
    fn goods(&self) -> impl Iterator<Item = [String; 2]> {
        let kinds = self.0.iter().filter_map(|(key, _)| key.strip_prefix(Text::Things.prefix()));
        kinds.map(|kind| [Text::Thing, Text::Things].map(|it| [it.prefix(), kind].concat()))
    }
}

pub fn told(kind: Text, text: &str) -> String {
    ORIGINALS.with(|originals| originals.key_of(kind, text).map_or(text.into(), |key| t!(key)))
}

/// A person's name, as the player reads it.
pub fn called(name: &str) -> String {
    told(Text::Name, name)
}

/// A text with each person's name in it as the player reads that.
pub fn with_names(text: &str) -> String {
    let is_apart = |sign: char| !sign.is_alphabetic();
    let word_and_gap = |piece: &str| {
        let word = piece.trim_end_matches(is_apart);
        called(word) + &piece[word.len()..]
    };
    text.split_inclusive(is_apart).map(word_and_gap).collect()
}

/// Without its article, or the "1" that stands for one.
fn bare(name: &str) -> &str {
    match name.split_once(' ') {
        Some(("a" | "an" | "the" | "one" | "1" | "some", rest)) => rest,
        _ => name,
    }
}

/// The name or the plural of a thing that a character has named its own way: "1 coin", "loaf".
pub fn told_loosely(name: &str, is_plural: bool) -> String {
    ORIGINALS.with(|originals| {
        let fits = |key: &String| originals.text_of(key).is_some_and(|it| bare(it) == bare(name));
        match originals.goods().find(|keys| keys.iter().any(fits)) {
            Some(keys) => t!(keys[usize::from(is_plural)]),
            None => told(Text::Thing, name),
        }
    })
}

/// The English name and plural of the one kind whose translation has these words.
///
/// Only what comes in heaps is looked at, so that a guess tells of no letter or key.
pub fn goods_called(words: &str) -> Option<(String, String)> {
    let words = words.to_lowercase();
    ORIGINALS.with(|originals| {
        let fits = |key: &String| t!(key).to_lowercase().contains(&words);
        let mut fitting = originals.goods().filter(|keys| keys.iter().any(fits));
        let (Some([one, many]), None) = (fitting.next(), fitting.next()) else { return None };
        Some((originals.text_of(&one)?.clone(), originals.text_of(&many)?.clone()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_unchanged_text_of_the_right_kind_has_a_key() {
        let originals = Originals::read(&words::source(Carried::Originals));
        let key_of = |kind, text| originals.key_of(kind, text);
        assert_eq!(key_of(Text::Question, "Who robbed the granary?"), Some("question-oakhollow"));
        assert_eq!(key_of(Text::Question, "Who robbed the granary?!"), None);
        assert_eq!(key_of(Text::Place, "the well"), Some("place-well"));
        assert_eq!(key_of(Text::Place, "The Well"), None);
        assert_eq!(key_of(Text::Role, "the well"), None);
        assert_eq!(told(Text::Role, "ferryman"), "ferryman");
    }

    #[test]
    fn goods_are_known_by_loose_names_and_other_things_are_not_given_away() {
        assert_eq!(told_loosely("1 coin", false), "a coin");
        assert_eq!(told_loosely("loaf", true), "loaves");
        assert_eq!(told_loosely("a pie", false), "a pie");
        assert_eq!(goods_called("Ale"), Some(("a mug of ale".into(), "mugs of ale".into())));
        assert_eq!(goods_called("of"), None);
        assert_eq!(goods_called("duke"), None);
    }
}
