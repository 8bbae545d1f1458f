//! Reading TOML's values one by one, so that every fault is found and not only the first. Deriving
//! this would stop at the first, and add 30 KB to the download.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::DeValue;

use super::Problem;
use crate::Tile;
use crate::spelling::spelt;
use crate::text::{clip, tidy};

pub(super) const TOP_FIELDS: [&str; 16] = [
    "format",
    "title",
    "blurb",
    "lore",
    "map",
    "legend",
    "newcomers",
    "ties",
    "places",
    "characters",
    "plays_like",
    "mystery",
    "crime",
    "things",
    "hunger",
    "setting",
];

pub(super) type Written<'a> = &'a Spanned<DeValue<'a>>;

/// A file's text, and what has been found wrong with it.
pub(super) struct Check<'a> {
    pub source: &'a str,
    pub problems: Vec<Problem>,
}

/// A table's values, under the names that they were meant to have.
pub(super) struct Fields<'a> {
    span: Range<usize>,
    values: Vec<(&'static str, Written<'a>)>,
}

pub(super) fn nearest<'a>(written: &str, among: impl IntoIterator<Item = &'a str>) -> &'a str {
    let written = clip(&written.to_lowercase(), 60);
    among
        .into_iter()
        .min_by_key(|name| strsim::levenshtein(&name.to_lowercase(), &written))
        .unwrap_or("")
}

/// The end of a message about a misspelt name.
pub(super) fn with_suggestion(written: &str, nearest: &str) -> String {
    // A letter followed by a combining accent looks the same as the accented letter.
    let loose = [written, nearest].concat().contains(|c| matches!(c, '\u{300}'..='\u{36f}'));
    let cure = if loose { "; one has its accent as a separate sign, so copy the name" } else { "" };
    format!("\"{written}\"; the nearest is \"{nearest}\"{cure}")
}

/// One field of a table, in any spelling.
pub(super) fn field_of<'a>(table: Written<'a>, name: &str) -> Option<Written<'a>> {
    let mut fields = table.get_ref().as_table()?.iter();
    fields.find(|(key, _)| spelt(key.get_ref()) == name).map(|(_, value)| value)
}

impl<'a> Fields<'a> {
    pub fn get(&self, name: &str) -> Option<Written<'a>> {
        self.values.iter().find(|(field, _)| *field == name).map(|&(_, value)| value)
    }
}

impl Check<'_> {
    pub fn line_of(&self, offset: usize) -> usize {
        1 + self.source.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    pub fn report(&mut self, span: Range<usize>, message: String) {
        if self.problems.len() < super::PROBLEMS_LIMIT {
            self.problems.push(Problem { line: self.line_of(span.start), message });
        }
    }

    fn expect<T>(&mut self, value: Written, read: Option<T>, kind: &str) -> Option<T> {
        if read.is_none() {
            self.report(
                value.span(),
                format!("this must be {kind}, not a TOML {}", value.get_ref().type_str()),
            );
        }
        read
    }

    /// A table whose keys are the author's own.
    pub fn entries<'a>(
        &mut self,
        value: Option<Written<'a>>,
    ) -> Vec<(Spanned<String>, Written<'a>)> {
        let table = value.and_then(|value| {
            self.expect(value, value.get_ref().as_table(), "a table, as in { name = value }")
        });
        table
            .into_iter()
            .flatten()
            .map(|(key, value)| (Spanned::new(key.span(), key.get_ref().to_string()), value))
            .collect()
    }

    /// A misspelt field is reported, and then read as the one that was meant.
    pub fn fields<'a>(&mut self, value: Option<Written<'a>>, known: &[&'static str]) -> Fields<'a> {
        let mut values = vec![];
        let mut given = vec![];
        for (key, value) in self.entries(value) {
            let word = spelt(key.get_ref());
            let meant = nearest(&word, known.iter().copied());
            if meant == word {
                if given.contains(&meant) {
                    let twice = format!("`{meant}` is given twice, in two spellings; take one out");
                    self.report(key.span(), twice);
                }
                given.push(meant);
                values.insert(0, (meant, value));
            } else if TOP_FIELDS.contains(&word.as_str()) {
                self.report(
                    key.span(),
                    format!("move `{}` above the first [heading]", key.get_ref()),
                );
            } else if strsim::levenshtein(meant, &word) <= meant.len().min(5) * 2 / 5 {
                self.report(
                    key.span(),
                    format!("unknown field `{}`; did you mean `{meant}`?", key.get_ref()),
                );
                values.push((meant, value));
            } else {
                self.report(
                    key.span(),
                    format!(
                        "unknown field `{}`; the fields here are {}",
                        clip(key.get_ref(), 60),
                        known.join(", ")
                    ),
                );
            }
        }
        Fields { span: value.map_or(0..0, Spanned::span), values }
    }

    pub fn required<'a>(&mut self, fields: &Fields<'a>, name: &str) -> Option<Written<'a>> {
        if fields.get(name).is_none() {
            self.report(fields.span.clone(), format!("`{name}` is missing"));
        }
        fields.get(name)
    }

    pub fn list<'a>(&mut self, value: Option<Written<'a>>) -> Vec<Written<'a>> {
        let list = value.and_then(|value| {
            let kind = match value.get_ref().is_table() {
                true => "a list, whose headings have two brackets, as in [[characters]]",
                false => "a list, as in [\"one\", \"two\"]",
            };
            self.expect(value, value.get_ref().as_array(), kind)
        });
        list.into_iter().flatten().collect()
    }

    pub fn spanned(&mut self, value: Option<Written>) -> Option<Spanned<String>> {
        let value = value?;
        Some(Spanned::new(
            value.span(),
            self.expect(value, value.get_ref().as_str(), "text in quotes")?.into(),
        ))
    }

    pub fn text(&mut self, value: Option<Written>) -> String {
        self.spanned(value).map(Spanned::into_inner).unwrap_or_default()
    }

    /// On one line, and no longer than a limit.
    pub fn short_text(&mut self, value: Option<Written>, limit: usize) -> String {
        let text = tidy(&self.text(value));
        if let Some(value) = value.filter(|_| text.chars().count() > limit) {
            self.report(
                value.span(),
                format!("this is longer than {limit} characters; shorten it"),
            );
        }
        text
    }

    pub fn texts(&mut self, value: Option<Written>) -> Vec<Spanned<String>> {
        self.list(value).into_iter().filter_map(|item| self.spanned(Some(item))).collect()
    }

    /// A number too large for an `i32` is read as `i32::MAX`, which every range check then refuses.
    pub fn number(&mut self, value: Written) -> Option<i32> {
        let written = self.expect(value, value.get_ref().as_integer(), "a whole number")?;
        Some(i32::from_str_radix(written.as_str(), written.radix()).unwrap_or(i32::MAX))
    }

    /// From 1 to a limit.
    pub fn count(&mut self, value: Option<Written>, limit: u32) -> Option<u32> {
        let value = value?;
        let count = u32::try_from(self.number(value)?).ok().filter(|it| (1..=limit).contains(it));
        if count.is_none() {
            self.report(value.span(), format!("this must be from 1 to {limit}"));
        }
        count
    }

    pub fn flag(&mut self, value: Option<Written>) -> Option<bool> {
        let value = value?;
        self.expect(value, value.get_ref().as_bool(), "true or false, with no quotes")
    }

    pub fn tile(&mut self, at: Written) -> Option<Tile> {
        let listed = Some(at).filter(|at| at.get_ref().is_array());
        let numbers: Vec<i32> =
            self.list(listed).into_iter().filter_map(|number| self.number(number)).collect();
        if let [x, y] = numbers[..] {
            return Some(Tile::new(x.clamp(-9999, 9999), y.clamp(-9999, 9999)));
        }
        self.report(at.span(), "`at` is two numbers: [column, row]".into());
        None
    }

    /// One of an enum's variants, by name.
    pub fn choice<T: DeserializeOwned>(&mut self, value: Option<Written>) -> Option<T> {
        let name = self.spanned(value)?;
        let read = T::deserialize(&serde_json::Value::from(spelt(name.get_ref())));
        if let Err(why) = &read {
            self.report(name.span(), why.to_string().replace("variant", "choice"));
        }
        read.ok()
    }
}
