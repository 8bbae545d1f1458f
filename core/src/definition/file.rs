//! The shape of `game.toml`, as written. `docs/worlds.md` describes each field.

use std::collections::BTreeMap;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::character::Character;
use super::fields::{Check, TOP_FIELDS, Written, field_of};
use super::mystery::Mystery;
use super::setting::Setting;
use super::syntax;
use super::thing::Thing;
use crate::look::Look;
use crate::numbers::THING_COUNT_LIMIT;
use crate::parts::Part;
use crate::{Place, Tile};

const FORMAT: i32 = 1;
pub(super) const FILE_BYTES: usize = 2 << 20;
const TITLE_CHARS: usize = 60;
const LORE_CHARS: usize = 6000;
/// For what players read.
const PASSAGE_CHARS: usize = 1000;
/// For a tie, a worry or a trait.
const SENTENCE_CHARS: usize = 200;
const MEAL_HOURS_LIMIT: u32 = 1000;
/// Stands in for a faulty `at`, so that the place's name is still known to the other checks.
pub(super) const UNPLACED: Tile = Tile::new(-10_000, 0);

pub(super) struct File {
    pub title: String,
    pub blurb: String,
    pub lore: String,
    pub setting: Setting,
    pub plays_like: Option<Spanned<String>>,
    pub mystery: Option<Mystery>,
    pub map: Spanned<String>,
    pub legend: Vec<(char, Part)>,
    pub newcomers: Newcomers,
    pub ties: Ties,
    pub places: Spanned<Vec<Spanned<Place>>>,
    pub characters: Spanned<Vec<Character>>,
    pub things: Spanned<Vec<Thing>>,
    pub hunger_hours: Option<Spanned<u32>>,
}

pub(super) struct Newcomers {
    pub arrive: Option<Spanned<String>>,
    pub home: Option<Spanned<String>>,
    pub roles: Vec<Spanned<String>>,
    pub opening: String,
    pub carry: Vec<(Spanned<String>, u32)>,
}

/// What each new world's friendships, rivalries and worries are drawn from.
#[derive(Debug, Default)]
pub(crate) struct Ties {
    pub friends: Vec<String>,
    pub rivals: Vec<String>,
    pub worries: Vec<String>,
}

impl<'a> Check<'a> {
    /// The whole file, as one value.
    pub fn table(&mut self) -> Option<Spanned<DeValue<'a>>> {
        if self.source.len() > FILE_BYTES {
            self.report(0..0, format!("the file is larger than {} MiB", FILE_BYTES >> 20));
            return None;
        }
        let table = match DeTable::parse(self.source) {
            Ok(table) => table,
            Err(why) => {
                let at = why.span().map_or(0, |span| span.start);
                let (at, message) = syntax::slip(self.source, at, why.message());
                self.report(at..at, message);
                return None;
            }
        };
        Some(Spanned::new(0..0, DeValue::Table(table.into_inner())))
    }

    /// All but the crime, which is read against the rest.
    pub fn file(&mut self, whole: Written) -> Option<File> {
        // Read first and alone, so that a newer file is named as such rather than as misspelt.
        if let Some(written) = field_of(whole, "format")
            && let Some(format) = self.number(written)
            && format != FORMAT
        {
            self.report(
                written.span(),
                format!("this release reads format {FORMAT}, not {format}"),
            );
            return None;
        }
        let top = self.fields(Some(whole), &TOP_FIELDS);
        let [title, map, characters] =
            ["title", "map", "characters"].map(|name| self.required(&top, name));
        let places = top.get("places");
        let newcomers =
            self.fields(top.get("newcomers"), &["arrive", "home", "roles", "opening", "carry"]);
        let things = top.get("things");
        let written_things =
            self.list(things).into_iter().filter_map(|it| self.thing(it)).collect();
        let ties = self.fields(top.get("ties"), &["friends", "rivals", "worries"]);
        let [friends, rivals, worries] =
            ["friends", "rivals", "worries"].map(|name| self.plain_texts(ties.get(name)));
        let listed =
            self.list(places).into_iter().filter_map(|place| self.written_place(place)).collect();
        let cast: Vec<_> = self
            .list(characters)
            .into_iter()
            .filter_map(|character| self.character(character))
            .collect();
        if let Some(blank) = title
            .filter(|title| title.get_ref().as_str().is_some_and(|text| text.trim().is_empty()))
        {
            self.report(blank.span(), "`title` is empty; give the world a name".into());
        }
        Some(File {
            title: self.short_text(title, TITLE_CHARS),
            blurb: self.short_text(top.get("blurb"), PASSAGE_CHARS),
            lore: self.short_text(top.get("lore"), LORE_CHARS),
            setting: self.setting(top.get("setting")),
            plays_like: self.spanned(top.get("plays_like")),
            mystery: top.get("mystery").map(|mystery| self.mystery(mystery, &cast)),
            legend: self
                .entries(top.get("legend"))
                .into_iter()
                .filter_map(|(sign, part)| self.sign(&sign, part))
                .collect(),
            newcomers: Newcomers {
                arrive: self.spanned(newcomers.get("arrive")),
                home: self.spanned(newcomers.get("home")),
                roles: self.texts(newcomers.get("roles")),
                opening: self.short_text(newcomers.get("opening"), PASSAGE_CHARS),
                carry: self
                    .entries(newcomers.get("carry"))
                    .into_iter()
                    .filter_map(|(name, it)| Some((name, self.count(Some(it), THING_COUNT_LIMIT)?)))
                    .collect(),
            },
            things: Spanned::new(things.map_or(0..0, Spanned::span), written_things),
            hunger_hours: top.get("hunger").and_then(|hunger| self.hunger(hunger)),
            ties: Ties { friends, rivals, worries },
            map: self.spanned(map)?,
            places: Spanned::new(places.map_or(0..0, Spanned::span), listed),
            characters: Spanned::new(characters?.span(), cast),
        })
    }

    fn hunger(&mut self, written: Written) -> Option<Spanned<u32>> {
        let fields = self.fields(Some(written), &["hours"]);
        let hours = self.required(&fields, "hours");
        Some(Spanned::new(written.span(), self.count(hours, MEAL_HOURS_LIMIT)?))
    }

    fn plain_texts(&mut self, value: Option<Written>) -> Vec<String> {
        self.list(value)
            .into_iter()
            .map(|text| self.short_text(Some(text), SENTENCE_CHARS))
            .collect()
    }

    fn sign(&mut self, sign: &Spanned<String>, part: Written) -> Option<(char, Part)> {
        let letter = sign.get_ref().parse().ok();
        if letter.is_none() {
            self.report(sign.span(), "a sign is one character".into());
        }
        letter.zip(self.choice(Some(part)))
    }

    fn written_place(&mut self, written: Written) -> Option<Spanned<Place>> {
        let fields = self.fields(Some(written), &["name", "also", "at", "style"]);
        let [name, at] = ["name", "at"].map(|name| self.required(&fields, name));
        let also = self.plain_texts(fields.get("also"));
        let style = self.choice(fields.get("style")).unwrap_or_default();
        let at = at.and_then(|at| self.tile(at)).unwrap_or(UNPLACED);
        Some(Spanned::new(
            written.span(),
            Place { name: self.short_text(Some(name?), TITLE_CHARS), also, at, style },
        ))
    }

    fn look(&mut self, written: Option<Written>) -> Look {
        let parts = self.fields(
            written,
            &[
                "skin",
                "hair",
                "hair_colour",
                "beard",
                "hat",
                "outfit",
                "colour",
                "tool",
                "spectacles",
            ],
        );
        Look {
            skin: self.choice(parts.get("skin")).unwrap_or_default(),
            hair: self.choice(parts.get("hair")).unwrap_or_default(),
            hair_colour: self.choice(parts.get("hair_colour")).unwrap_or_default(),
            beard: self.choice(parts.get("beard")).unwrap_or_default(),
            hat: self.choice(parts.get("hat")).unwrap_or_default(),
            outfit: self.choice(parts.get("outfit")).unwrap_or_default(),
            colour: self.choice(parts.get("colour")).unwrap_or_default(),
            tool: self.choice(parts.get("tool")).unwrap_or_default(),
            spectacles: self.choice(parts.get("spectacles")).unwrap_or_default(),
        }
    }

    fn character(&mut self, written: Written) -> Option<Character> {
        let known = [
            "name", "role", "home", "work", "start", "look", "traits", "opinions", "about",
            "voice", "wants", "secret",
        ];
        let fields = self.fields(Some(written), &known);
        let name = self.required(&fields, "name");
        self.required(&fields, "about");
        let mut traits = BTreeMap::new();
        for (name, value) in self.entries(fields.get("traits")) {
            traits.insert(name.into_inner(), self.short_text(Some(value), SENTENCE_CHARS));
        }
        Some(Character {
            span: written.span(),
            role: self.spanned(fields.get("role")),
            home: self.spanned(fields.get("home")),
            work: self.spanned(fields.get("work")),
            start: self.spanned(fields.get("start")),
            look: self.look(fields.get("look")),
            traits,
            opinions: self
                .entries(fields.get("opinions"))
                .into_iter()
                .filter_map(|(name, value)| Some((name, self.number(value)?)))
                .collect(),
            texts: ["about", "voice", "wants", "secret"].map(|name| self.text(fields.get(name))),
            name: self.spanned(name)?,
        })
    }
}
