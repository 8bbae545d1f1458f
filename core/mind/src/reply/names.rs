//! Which person or place a model means.

use std::cmp::Reverse;

use crate::calling::named;
use crate::text::name_words;

/// One slip of the pen is forgiven only in a name this long; in a shorter one it makes another.
const SLIP_CHARS: usize = 5;

/// The names that a reply can use.
#[derive(Clone, Debug, Default)]
pub struct Names<'a> {
    /// Whose reply it is, if that is known.
    pub speaker: Option<&'a str>,
    /// Each with their role.
    pub people: Vec<(&'a str, &'a str)>,
    /// Each with the other names that it goes by.
    pub places: Vec<(&'a str, &'a [String])>,
}

/// The words of one way to call something, and its proper name.
type Calling<'a> = (Vec<String>, &'a str);

impl<'a> Names<'a> {
    fn people(&self) -> Vec<Calling<'a>> {
        self.people.iter().map(|&(name, _)| (name_words(name), name)).collect()
    }

    fn places(&self) -> Vec<Calling<'a>> {
        let mut callings = vec![];
        for &(name, also) in &self.places {
            callings.push((name_words(name), name));
            callings.extend(also.iter().map(|other| (name_words(other), name)));
        }
        callings
    }

    /// "The smith", if there is only one.
    fn by_role(&self, written: &[String]) -> Option<&'a str> {
        only(
            self.people
                .iter()
                .filter(|(_, role)| !role.is_empty() && name_words(role) == written)
                .map(|(name, _)| *name),
        )
    }

    /// The person with just this name or role.
    pub(super) fn exactly(&self, written: &[String]) -> Option<&'a str> {
        let named = self.people.iter().find(|(name, _)| name_words(name) == written);
        named.map(|&(name, _)| name).or_else(|| self.by_role(written))
    }

    /// The first whom a text names.
    fn named_in(&self, written: &str) -> Option<&'a str> {
        let names: Vec<&str> = self.people.iter().map(|&(name, _)| name).collect();
        named(written, &names).first().map(|&position| names[position])
    }

    pub(super) fn person(&self, written: &str) -> Option<&'a str> {
        let words = name_words(written);
        self.exactly(&words)
            .or_else(|| self.named_in(written))
            .or_else(|| misspelt(&words, &self.people()))
    }

    pub(super) fn place(&self, written: &str) -> Option<&'a str> {
        let words = name_words(written);
        let places = self.places();
        within(&words, &places).or_else(|| misspelt(&words, &places))
    }

    /// In "Godric by the well", `places_first` says which of the two is meant.
    pub(super) fn target(&self, written: &str, places_first: bool) -> Option<&'a str> {
        let words = name_words(written);
        let person = self.named_in(written);
        let place = within(&words, &self.places());
        let (all, found) = if places_first {
            ([self.places(), self.people()].concat(), place.or(person))
        } else {
            ([self.people(), self.places()].concat(), person.or(place))
        };
        let exact = all.iter().find(|(name, _)| *name == words).map(|(_, name)| *name);
        exact.or(found).or_else(|| self.by_role(&words)).or_else(|| misspelt(&words, &all))
    }
}

fn only<'a>(mut names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let first = names.next()?;
    names.all(|other| other == first).then_some(first)
}

/// The longest name that stands in what was written, and of those the earliest.
fn within<'a>(written: &[String], callings: &[Calling<'a>]) -> Option<&'a str> {
    let found =
        callings.iter().filter(|(words, _)| !words.is_empty()).filter_map(|(words, name)| {
            let at = written.windows(words.len()).position(|window| window == words)?;
            Some((Reverse(words.len()), at, *name))
        });
    found.min().map(|(.., name)| name)
}

fn misspelt<'a>(written: &[String], callings: &[Calling<'a>]) -> Option<&'a str> {
    let written = written.concat();
    let close = callings.iter().filter(|(words, _)| {
        let name = words.concat();
        name.chars().count() >= SLIP_CHARS && strsim::osa_distance(&name, &written) <= 1
    });
    only(close.map(|(_, name)| *name))
}
