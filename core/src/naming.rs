//! Which kind of thing some loose words mean, and how many: "the key", "some bread", "two coins".

use unscripted_endpoint::order::sort_by_key;

use crate::definition::Kind;
use crate::text::name_words;

/// Words that say nothing of which thing is meant.
const FILLERS: [&str; 16] = [
    "a", "an", "the", "some", "of", "my", "your", "his", "her", "their", "our", "that", "this",
    "those", "these", "x",
];
const NUMBERS: [(&str, u32); 22] = [
    ("one", 1),
    ("two", 2),
    ("three", 3),
    ("four", 4),
    ("five", 5),
    ("six", 6),
    ("seven", 7),
    ("eight", 8),
    ("nine", 9),
    ("ten", 10),
    ("eleven", 11),
    ("twelve", 12),
    ("fifteen", 15),
    ("twenty", 20),
    ("thirty", 30),
    ("forty", 40),
    ("fifty", 50),
    ("sixty", 60),
    ("hundred", 100),
    ("couple", 2),
    ("pair", 2),
    ("dozen", 12),
];
/// What follows one of these only says more of what came before.
const LINKS: [&str; 9] = ["from", "at", "in", "on", "with", "about", "to", "for", "and"];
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
    /// They are its name or its plural, with a slip.
    Slip,
    /// Its name stands among other words.
    Among,
}

/// Some words that are meant to name a thing.
pub(crate) struct Naming {
    pub amount: Amount,
    /// It says "my".
    pub is_own: bool,
    /// Without the amount.
    words: Vec<String>,
    /// With it, since a name may have a number in it.
    whole: Vec<String>,
    /// With the fillers too.
    written: Vec<String>,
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
        NUMBERS.iter().find(|(it, _)| *it == word).map(|&(_, count)| Amount::Exactly(count))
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
    pub fn new(text: &str) -> Self {
        let written: Vec<String> =
            text.split_whitespace().flat_map(name_words).map(|word| singular(&word)).collect();
        let whole = telling_words(text);
        let words = whole.iter().filter(|word| amount(word).is_none()).cloned().collect();
        // In "some of my 9 coins", the number is not how many are meant.
        let said = written.iter().take_while(|word| *word != "of").find_map(|word| amount(word));
        let trailing = written.last().and_then(|word| amount(word));
        let is_own = written.iter().any(|word| word == "my");
        Self { amount: said.or(trailing).unwrap_or(Amount::Unsaid), is_own, words, whole, written }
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
            let (name, written) = (name.concat(), self.words.concat());
            // A pear is not the spear.
            name.chars().count() >= SLIP_CHARS
                && name.chars().next() == written.chars().next()
                && strsim::osa_distance(&name, &written) <= 1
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
        } else if names[..2].iter().any(is_slip) {
            Some(Fit::Slip)
        } else {
            // Part of a name will not do, or "the chapel key" would be any key.
            names.iter().any(is_among).then_some(Fit::Among)
        }
    }

    /// Whether, as a price, it asks for a kind and does not merely speak of it. "A fresh loaf"
    /// does, and neither "news of the ledger" nor "my debt" asks for the book of debts.
    fn asks_for(&self, kind: &Kind) -> bool {
        let known: Vec<String> = kind.names().flat_map(|name| telling_words(name)).collect();
        let head = |name: &String| telling_words(name.split(" of ").next()?).pop();
        let has_a_head = kind.names().filter_map(head).any(|head| self.words.contains(&head));
        let is_an_adjective = |word: &String| {
            self.written.windows(2).any(|pair| pair[0] == *word && known.contains(&pair[1]))
        };
        let unknown: Vec<&String> =
            self.words.iter().filter(|word| !known.contains(word)).collect();
        !kind.is_fixed()
            && has_a_head
            && unknown.len() <= 1
            && unknown.into_iter().all(is_an_adjective)
    }

    /// Whether words that fit a kind mean the thing itself. "A loaf from my basket" is a loaf, and
    /// "a look at the ledger" is not the ledger.
    pub fn means(&self, kind: &Kind) -> bool {
        let lead =
            self.written.split(|word| LINKS.contains(&word.as_str())).next().unwrap_or_default();
        let lead = Self::new(&lead.join(" "));
        let is_foreign = |word: &String| {
            lead.words.contains(word)
                && !kind.names().any(|name| telling_words(name).contains(word))
        };
        let is_about_it = lead.written.windows(2).any(|it| is_foreign(&it[0]) && it[1] == "of");
        self.fit(kind) != Some(Fit::Among) || (lead.fit(kind).is_some() && !is_about_it)
    }

    /// The kinds that would do as this price: those that it names, if it names any exactly.
    pub fn asked_for<'a>(&self, kinds: impl Iterator<Item = &'a Kind>) -> Vec<&'a Kind> {
        let asked: Vec<&Kind> = kinds.filter(|kind| self.asks_for(kind)).collect();
        let best = self.best(asked.iter().copied());
        // An adjective may be all that tells "the chapel key" from the others.
        if best.is_empty() && asked.len() == 1 { asked } else { best }
    }

    /// Those that it fits best, each once. It names a kind only if that is just one.
    pub fn best<'a>(&self, kinds: impl IntoIterator<Item = &'a Kind>) -> Vec<&'a Kind> {
        let mut fits: Vec<(Fit, &Kind)> =
            kinds.into_iter().filter_map(|kind| Some((self.fit(kind)?, kind))).collect();
        sort_by_key(&mut fits, |(fit, kind)| (*fit, kind.id));
        fits.dedup_by_key(|(_, kind)| kind.id);
        let best = fits.first().map(|(fit, _)| *fit);
        fits.into_iter().filter(|(fit, _)| Some(*fit) == best).map(|(_, kind)| kind).collect()
    }
}
