//! Which kind of thing some loose words mean, and how many: "the key", "some bread", "two coins".

use crate::definition::Kind;
use crate::text::name_words;

/// Words that say nothing of which thing is meant.
const FILLERS: [&str; 16] = [
    "a", "an", "the", "some", "of", "my", "your", "his", "her", "their", "our", "that", "this",
    "those", "these", "x",
];
const NUMBERS: [&str; 12] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
];
/// One slip of the pen is forgiven only in a name this long.
const SLIP_CHARS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Amount {
    Unsaid,
    Exactly(u32),
    All,
}

/// How well some words fit a kind, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    /// They are its name or its plural.
    Name,
    /// Each is in one of its names.
    Part,
    /// They are one of its names, with a slip.
    Slip,
    /// Its name stands among other words.
    Among,
}

/// Some words that are meant to name a thing.
pub(crate) struct Naming {
    pub amount: Amount,
    /// Without the amount.
    words: Vec<String>,
    /// With it, since a name may have a number in it.
    whole: Vec<String>,
}

fn singular(word: &str) -> String {
    let word = word.strip_suffix("'s").unwrap_or(word);
    word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word).into()
}

fn telling_words(text: &str) -> Vec<String> {
    let words = name_words(text).into_iter().filter(|word| !FILLERS.contains(&word.as_str()));
    words.map(|word| singular(&word)).collect()
}

/// The amount that one word gives, if it gives any.
fn amount(word: &str) -> Option<Amount> {
    let figures = word.trim_matches('x');
    if matches!(word, "all" | "both" | "every") {
        Some(Amount::All)
    } else if !figures.is_empty() && figures.bytes().all(|byte| byte.is_ascii_digit()) {
        Some(Amount::Exactly(figures.parse().unwrap_or(u32::MAX)))
    } else {
        NUMBERS.iter().zip(1..).find(|(it, _)| **it == word).map(|(_, it)| Amount::Exactly(it))
    }
}

/// "Two fresh loaves" is "fresh loaves".
pub(crate) fn without_amount(written: &str) -> String {
    let mut words: Vec<&str> = written.split_whitespace().collect();
    if let Some(at) = words.iter().position(|word| amount(&word.to_lowercase()).is_some()) {
        words.remove(at);
    }
    words.join(" ")
}

impl Naming {
    pub fn new(written: &str) -> Self {
        let whole = telling_words(written);
        let mut words = whole.clone();
        let said = words.iter().enumerate().find_map(|(at, word)| Some((at, amount(word)?)));
        if let Some((at, _)) = said {
            words.remove(at);
        }
        Self { amount: said.map_or(Amount::Unsaid, |(_, amount)| amount), words, whole }
    }

    pub fn is_empty(&self) -> bool {
        self.whole.is_empty()
    }

    /// How many of a kind are meant, out of so many. Unless it is said, that is one.
    pub fn count(&self, kind: &Kind, there: u32) -> u32 {
        let is_in_the_name = kind.names().any(|name| telling_words(name) == self.whole);
        match self.amount {
            Amount::Exactly(count) if !is_in_the_name => count,
            Amount::All => there,
            _ => 1,
        }
    }

    pub fn fit(&self, kind: &Kind) -> Option<Fit> {
        let names: Vec<Vec<String>> = kind.names().map(|name| telling_words(name)).collect();
        let is_it = |name: &Vec<String>| *name == self.words || *name == self.whole;
        let is_known = |word: &String| names.iter().any(|name| name.contains(word));
        let is_slip = |name: &Vec<String>| {
            let name = name.concat();
            name.chars().count() >= SLIP_CHARS
                && strsim::osa_distance(&name, &self.words.concat()) <= 1
        };
        let is_among = |name: &Vec<String>| {
            !name.is_empty() && self.whole.windows(name.len()).any(|window| window == name)
        };
        if self.is_empty() {
            None
        } else if names[..2].iter().any(is_it) {
            Some(Fit::Name)
        } else if !self.words.is_empty() && self.words.iter().all(is_known) {
            Some(Fit::Part)
        } else if names.iter().any(is_slip) {
            Some(Fit::Slip)
        } else {
            // Its other names will not do, or "the chapel key" would be any key.
            names[..2].iter().any(is_among).then_some(Fit::Among)
        }
    }

    /// Those that it fits best, each once. It names a kind only if that is just one.
    pub fn best<'a>(&self, kinds: impl IntoIterator<Item = &'a Kind>) -> Vec<&'a Kind> {
        let mut fits: Vec<(Fit, &Kind)> =
            kinds.into_iter().filter_map(|kind| Some((self.fit(kind)?, kind))).collect();
        fits.sort_by_key(|(fit, kind)| (*fit, kind.id));
        fits.dedup_by_key(|(_, kind)| kind.id);
        let best = fits.first().map(|(fit, _)| *fit);
        fits.into_iter().filter(|(fit, _)| Some(*fit) == best).map(|(_, kind)| kind).collect()
    }
}
