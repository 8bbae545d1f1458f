//! What is probably a slip in a definition, though the world can be played. None of it may be
//! refused, since the first release accepted it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use toml::Spanned;
use toml::de::DeValue;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unscripted_endpoint::order::sort_by_key;

use super::check::OWN_NAME;
use super::fields::{Check, Written, field_of};
use super::file::File;
use super::{Definition, Problem};
use crate::parts::Part;
use crate::spelling::spelt;
use crate::text::{clip, name_words, tidy};
use crate::{Heading, Map, Tile};

/// The texts that mean nothing while they are empty, by the fields that lead to them. `*` is any.
const NEVER_EMPTY: [&str; 6] = [
    "characters.about",
    "mystery.question",
    "mystery.guilt",
    "mystery.suspects.*",
    "mystery.clues.text",
    "ties.*",
];
/// The tables whose keys are the author's own names.
const NAMED_BY_THE_AUTHOR: [&str; 4] = ["opinions", "suspects", "carry", "traits"];
const PERSONA: [&str; 4] = ["about", "voice", "wants", "secret"];
const OTHER_PLACEHOLDERS: [&str; 4] = ["<bot>", "<char>", "<user>", "<start>"];

impl Definition {
    /// What its author should look at, in the order of the file.
    pub fn warnings(&self) -> Vec<Problem> {
        let mut check = Check { source: self.source(), problems: vec![] };
        if let Some(whole) = check.table()
            && let Some(file) = check.file(&whole)
        {
            check.look_through(&whole, &mut vec![]);
            check.lookalikes(&file);
            check.gaps(&file, &self.map);
            check.beds(&file, self);
            for never in self.never_drawn() {
                check.report(field_of(&whole, "crime").map_or(0..0, Spanned::span), never);
            }
        }
        sort_by_key(&mut check.problems, |problem| problem.line);
        check.problems
    }
}

/// A name as it would be typed with no care for accents, case or punctuation.
fn loosely(name: &str) -> String {
    // In other scripts a mark makes another letter.
    let mut bare = String::new();
    for letter in name_words(&name.nfkc().collect::<String>()).concat().nfd() {
        let is_an_accent = is_combining_mark(letter) && bare.ends_with(|it: char| it.is_ascii());
        if !is_an_accent && (letter.is_alphanumeric() || is_combining_mark(letter)) {
            bare.push(letter);
        }
    }
    bare
}

fn leads_to(path: &[String], pattern: &str) -> bool {
    let steps = pattern.split('.');
    steps.clone().count() == path.len()
        && steps.zip(path).all(|(step, it)| step == "*" || step == it)
}

/// The first mark in a text that a chat program would have filled in.
fn placeholder(text: &str) -> Option<String> {
    let braced = text.split_once("{{").and_then(|(_, rest)| rest.split_once("}}"));
    let braced = braced.map(|(inside, _)| format!("{{{{{}}}}}", clip(&tidy(inside), 30)));
    let lower = text.to_lowercase();
    braced
        .or_else(|| OTHER_PLACEHOLDERS.iter().find(|it| lower.contains(**it)).map(|&it| it.into()))
}

impl Check<'_> {
    /// `path` has the fields that lead to a value.
    fn look_through(&mut self, value: Written, path: &mut Vec<String>) {
        match value.get_ref() {
            DeValue::String(text) => self.look_at_text(text, value.span(), path),
            DeValue::Array(items) => {
                for item in items.iter() {
                    self.look_through(item, path);
                }
            }
            DeValue::Table(table) => {
                if path.last().is_some_and(|it| NAMED_BY_THE_AUTHOR.contains(&it.as_str())) {
                    self.given_twice(table.keys().map(|key| (key.get_ref().as_ref(), key.span())));
                }
                for (key, inner) in table {
                    path.push(spelt(key.get_ref()));
                    self.look_through(inner, path);
                    path.pop();
                }
            }
            _ => {}
        }
    }

    fn look_at_text(&mut self, text: &str, span: Range<usize>, path: &[String]) {
        let field = path.last().map_or("", String::as_str);
        if let Some(pattern) = NEVER_EMPTY.iter().find(|pattern| leads_to(path, pattern))
            && !text.contains(char::is_alphanumeric)
        {
            let what = if pattern.ends_with('*') { "this".into() } else { format!("`{field}`") };
            self.report(span.clone(), format!("{what} is empty; write a few words"));
        }
        let is_persona = leads_to(path, "characters.*") && PERSONA.contains(&field);
        let sent = if is_persona { text.replace(OWN_NAME, "") } else { text.into() };
        if let Some(mark) = placeholder(&sent).filter(|_| field != "map") {
            self.report(span, format!("nothing fills in {mark}; write what it stands for"));
        }
    }

    fn lookalikes(&mut self, file: &File) {
        let places = file.places.get_ref().iter().flat_map(|written| {
            let place = written.get_ref();
            [&place.name].into_iter().chain(&place.also).map(|it| (it.as_str(), written.span()))
        });
        let people = file.characters.get_ref().iter().map(|it| &it.name);
        let things = file.things.get_ref().iter().map(|it| &it.name);
        let named = people.chain(things).map(|name| (name.get_ref().as_str(), name.span()));
        self.given_twice(places.chain(named));
        let roles = file.newcomers.roles.iter();
        self.given_twice(roles.map(|role| (role.get_ref().as_str(), role.span())));
    }

    fn given_twice<'n>(&mut self, names: impl Iterator<Item = (&'n str, Range<usize>)>) {
        let mut names: Vec<_> = names.collect();
        sort_by_key(&mut names, |(_, span)| span.start);
        let mut seen = BTreeMap::new();
        for (name, span) in names {
            // One place may well list two spellings of its name.
            if let Some((other, at)) = seen.insert(loosely(name), (name, span.start))
                && at != span.start
            {
                let how = match name != other && name.nfc().eq(other.nfc()) {
                    true => ", though one has its accent as a separate sign",
                    false => "",
                };
                let twice = format!("\"{name}\" and \"{other}\" are one name to any reader{how}");
                self.report(span, format!("{twice}; change one, or take it out"));
            }
        }
    }

    fn gaps(&mut self, file: &File, map: &Map) {
        let rows = self.rows(&file.map);
        let mut told = BTreeSet::new();
        let is_outside = |&tile: &Tile| {
            map.building_at(tile).is_none() && map.part(tile).is_some_and(|it| !it.stops_sight())
        };
        for tile in map.tiles().filter(|&tile| !map.stops_sight(tile)) {
            let Some(building) = map.building_at(tile) else { continue };
            let sides = [Heading::North, Heading::East, Heading::South, Heading::West];
            if let Some(gap) = sides.map(|side| tile.step(side)).into_iter().find(is_outside)
                && self.problems.len() < super::PROBLEMS_LIMIT
                && told.insert(building)
            {
                let name = map.place_at(tile).map_or("a building", |place| &place.name);
                let message = format!(
                    "{name} has a gap in its wall, at or beside [{}, {}]; close it with a wall or a door",
                    gap.x, gap.y
                );
                self.problems.push(Problem { line: rows[gap.y as usize].0, message });
            }
        }
    }

    /// Whoever lives out of doors has chosen the ground.
    fn beds(&mut self, file: &File, Definition { map, personas, .. }: &Definition) {
        let mut free = BTreeMap::<usize, usize>::new();
        let beds = map.tiles().filter(|&tile| map.part(tile) == Some(Part::Bed));
        for building in beds.filter_map(|bed| map.building_at(bed)) {
            *free.entry(building).or_default() += 1;
        }
        for (persona, written) in personas.iter().zip(file.characters.get_ref()) {
            let home = &map.places()[persona.home];
            let Some(building) = map.building_at(home.at) else { continue };
            match free.get_mut(&building) {
                Some(left @ 1..) => *left -= 1,
                // Nobody was meant to sleep in an office.
                None if written.home.is_none() => {}
                _ => self.report(
                    written.home.as_ref().unwrap_or(&written.name).span(),
                    format!(
                        "{} has no bed for {}, who would sleep on the floor; add one, or give them another `home`",
                        home.name, persona.name
                    ),
                ),
            }
        }
    }
}
