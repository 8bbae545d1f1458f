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
}

impl Text {
    fn prefix(self) -> &'static str {
        match self {
            Self::Blurb => "blurb-",
            Self::Opening => "opening-",
            Self::Question => "question-",
            Self::Place => "place-",
            Self::Role => "role-",
            Self::Thing => "thing-",
            Self::Things => "things-",
            Self::About => "about-",
            Self::Writing => "writing-",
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
}

pub fn told(kind: Text, text: &str) -> String {
    ORIGINALS.with(|originals| originals.key_of(kind, text).map_or(text.into(), |key| t!(key)))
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
}
