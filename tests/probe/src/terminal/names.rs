//! Whom or what some loose words mean, out of all that the player knows of.

use std::collections::BTreeSet;

use unscripted_core::protocol::{Handling, SeenThing};
use unscripted_core::{PersonId, Place};

use super::known::Known;
use super::screen::listed;

/// What was typed, or why it cannot be done.
pub type Reading<T> = Result<T, String>;

const FILLERS: [&str; 9] = ["a", "an", "the", "some", "of", "my", "his", "her", "their"];
const NUMBERS: [&str; 12] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
];
/// A shorter beginning is taken for no word.
const BEGINNING_CHARS: usize = 3;

#[derive(Clone, Copy)]
pub enum Named<'a> {
    Person(PersonId),
    Thing(&'a SeenThing),
    Place(&'a Place),
}

/// How well some words fit, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Name,
    Part,
    /// They name its role, or its look.
    Sort,
    Beginning,
    Description,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Amount {
    Unsaid,
    Exactly(u32),
    All,
}

pub fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric());
    let telling = words.filter(|word| !["", "s"].contains(word) && !FILLERS.contains(word));
    telling.map(String::from).collect()
}

/// The first word, and the rest.
pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// What stands before and after the first of some words, if one of them is there.
pub fn split<'a>(text: &'a str, joints: &[&str]) -> (&'a str, Option<&'a str>) {
    let mut rest = text.trim_end();
    while !rest.is_empty() {
        let (word, after) = first_word(rest);
        if joints.iter().any(|joint| word.eq_ignore_ascii_case(joint)) {
            return (text[..text.trim_end().len() - rest.len()].trim(), Some(after));
        }
        rest = after;
    }
    (text.trim(), None)
}

/// As "2" of "2 coins", with the rest.
pub fn amount(text: &str) -> (Amount, &str) {
    let (word, rest) = first_word(text);
    let word = word.to_lowercase();
    let spelt = NUMBERS.iter().zip(1..).find(|(it, _)| **it == word).map(|(_, count)| count);
    let is_figures = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    match spelt.or(is_figures.then(|| word.parse().unwrap_or(u32::MAX))) {
        _ if rest.is_empty() => (Amount::Unsaid, text),
        Some(count) => (Amount::Exactly(count), rest),
        None if word == "all" || word == "both" => (Amount::All, rest),
        None => (Amount::Unsaid, text),
    }
}

/// The one of some names that the words are all of, or else a part of, or else the beginnings of.
pub fn one_of<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Reading<&'a str> {
    let wanted = words(typed);
    let fit = |name: &str| {
        let named = words(name);
        let fits = [
            (named == wanted, Fit::Name),
            (wanted.iter().all(|word| named.contains(word)), Fit::Part),
            (wanted.iter().all(|word| begins_any(word, &named)), Fit::Beginning),
        ];
        fits.into_iter().find_map(|(holds, fit)| (holds && !wanted.is_empty()).then_some(fit))
    };
    let names: BTreeSet<&str> = names.into_iter().collect();
    let best = names.iter().filter_map(|name| fit(name)).min();
    let fitting = names.iter().filter(|name| best.is_some() && fit(name) == best);
    match fitting.collect::<Vec<_>>()[..] {
        [name] => Ok(name),
        [] if names.len() > 1 => {
            Err(format!("\"{}\" is none of these: {}.", typed.trim(), listed(&names, "or")))
        }
        [] => Err(format!("You know of nothing like \"{}\".", typed.trim())),
        ref several => Err(format!("Which do you mean: {}?", listed(several, "or"))),
    }
}

fn begins_any(word: &str, among: &[String]) -> bool {
    word.chars().count() >= BEGINNING_CHARS && among.iter().any(|it| it.starts_with(word))
}

impl Named<'_> {
    pub fn name(self, known: &Known) -> String {
        match self {
            Self::Person(who) => known.name(who).into(),
            Self::Thing(thing) => thing.lot.name.clone(),
            Self::Place(place) => place.name.clone(),
        }
    }

    pub fn fit(self, typed: &str, known: &Known) -> Option<Fit> {
        let (names, sort, about) = match self {
            Self::Person(who) if who == known.me => (vec!["me", "myself"], String::new(), ""),
            Self::Person(who) => (vec![known.name(who)], known.met.get(&who)?.role.clone(), ""),
            Self::Thing(SeenThing { lot, look, about, .. }) => {
                (vec![&*lot.name, &lot.plural], format!("{look:?}"), about.as_str())
            }
            Self::Place(Place { name, also, .. }) => {
                ([name].into_iter().chain(also).map(String::as_str).collect(), String::new(), "")
            }
        };
        let typed = Some(words(typed)).filter(|typed| !typed.is_empty())?;
        let names: Vec<Vec<String>> = names.into_iter().map(words).collect();
        let named = names.concat();
        let is_among = |more: &str| {
            let more = words(more);
            typed.iter().all(|word| named.contains(word) || more.contains(word))
        };
        let fits = [
            (names.contains(&typed), Fit::Name),
            (is_among(""), Fit::Part),
            (is_among(&sort), Fit::Sort),
            (typed.iter().all(|word| begins_any(word, &named)), Fit::Beginning),
            (is_among(about), Fit::Description),
        ];
        fits.into_iter().find_map(|(holds, fit)| holds.then_some(fit))
    }
}

impl Known {
    /// All whom the player has met, in sight or not.
    pub fn people(&self) -> impl Iterator<Item = Named<'_>> {
        self.met.keys().filter(|&&who| who != self.me).map(|&who| Named::Person(who))
    }

    pub fn places(&self) -> impl Iterator<Item = Named<'_>> {
        self.map.places().iter().map(Named::Place)
    }

    pub fn things_around(&self) -> impl Iterator<Item = Named<'_>> {
        self.things.seen.iter().filter(|thing| !self.carries(thing)).map(Named::Thing)
    }

    /// The one that fits best. Of several things, it is the one that allows the handling, and of
    /// several of one name, the first. None if nothing fits.
    pub fn choose<'a>(
        &self,
        typed: &str,
        among: impl Iterator<Item = Named<'a>>,
        handling: Option<Handling>,
    ) -> Reading<Option<Named<'a>>> {
        let rank = |named: Named| {
            let cannot = matches!((named, handling), (Named::Thing(thing), Some(handling))
                if !thing.can.contains(&handling));
            Some((named.fit(typed, self)?, cannot))
        };
        let fitting: Vec<_> = among.filter_map(|named| Some((rank(named)?, named))).collect();
        let best = fitting.iter().map(|(rank, _)| *rank).min();
        let best = fitting.iter().filter(|(rank, _)| Some(*rank) == best).map(|(_, named)| *named);
        let mut names: Vec<String> = best.clone().map(|named| named.name(self)).collect();
        names.sort();
        names.dedup();
        match names.len() {
            0 | 1 => Ok(best.into_iter().next()),
            _ => Err(format!("Which do you mean: {}?", listed(names, "or"))),
        }
    }

    pub fn person(&self, typed: &str) -> Reading<PersonId> {
        match self.choose(typed, self.people(), None)? {
            Some(Named::Person(who)) => Ok(who),
            _ if typed.is_empty() => Err("Name someone.".into()),
            _ => Err(format!("You have met nobody called \"{typed}\".")),
        }
    }

    pub fn person_in_sight(&self, typed: &str) -> Reading<PersonId> {
        self.in_sight(self.person(typed)?)
    }

    pub fn in_sight(&self, who: PersonId) -> Reading<PersonId> {
        self.seen(who).map(|_| who).ok_or_else(|| format!("{} is not in sight.", self.name(who)))
    }

    /// For "Marta two coins": whoever the most first words name, and the rest.
    pub fn leading_person<'t>(&self, text: &'t str) -> Reading<(PersonId, &'t str)> {
        let text = text.trim();
        let ends = text.match_indices(char::is_whitespace).map(|(at, _)| at).chain([text.len()]);
        let mut found = None;
        for end in ends {
            let name = &text[..end];
            let is_longer = found.is_none_or(|last: usize| words(name) != words(&text[..last]));
            if is_longer && self.people().any(|person| person.fit(name, self).is_some()) {
                found = Some(end);
            }
            if name.ends_with([':', ',']) {
                break;
            }
        }
        let end = found.unwrap_or(first_word(text).0.len());
        Ok((self.person(text[..end].trim_end_matches([':', ',']))?, text[end..].trim()))
    }
}
