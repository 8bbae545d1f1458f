//! One of the `things` as the file has it, with where each part was written.

use std::ops::Range;

use toml::Spanned;

use super::catalogue::{Build, Meal};
use super::fields::{Check, Fields, Written};
use crate::Tile;
use crate::look::Shape;
use crate::numbers::{THING_COUNT_LIMIT, THING_NAME_CHARS};
use crate::spelling::spelt;

const ABOUT_CHARS: usize = 120;
/// It goes whole into a prompt.
const TEXT_CHARS: usize = 400;
const MINUTES_LIMIT: u32 = 24 * 60;
const USUAL_MINUTES: u32 = 60;
const HEAP_FIELDS: [&str; 7] = ["at", "in", "with", "count", "owner", "hidden", "openly"];
const KIND_FIELDS: [&str; 17] = [
    "name", "plural", "also", "about", "look", "text", "food", "drink", "burns", "bulky", "fixed",
    "holds", "key", "locked", "made", "heaps", "frail",
];

pub(super) struct Thing {
    pub span: Range<usize>,
    pub name: Spanned<String>,
    pub plural: Option<Spanned<String>>,
    pub also: Vec<Spanned<String>>,
    pub about: String,
    pub look: Shape,
    pub text: String,
    pub build: Build,
    pub meal: Option<Meal>,
    pub burns: bool,
    pub is_frail: bool,
    pub key: Option<Spanned<String>>,
    /// With a key it is, unless the file says otherwise.
    pub is_locked: bool,
    pub made: Option<Made>,
    pub heaps: Vec<Heap>,
    /// The file says where it begins, though that may have been faulty.
    pub is_placed: bool,
}

pub(super) struct Made {
    pub at: Spanned<String>,
    pub minutes: u32,
    pub count: u32,
    pub from: Option<Spanned<String>>,
    pub tool: Option<Spanned<String>>,
}

/// Where one thing or one heap begins.
pub(super) struct Heap {
    pub span: Range<usize>,
    pub start: WrittenStart,
    pub count: u32,
    pub owner: Option<Spanned<String>>,
    pub is_hidden: bool,
    pub is_carried_openly: bool,
}

pub(super) enum WrittenStart {
    At(Tile),
    In(Spanned<String>),
    With(Spanned<String>),
}

impl Check<'_> {
    pub(super) fn thing(&mut self, written: Written) -> Option<Thing> {
        let fields = self.fields(Some(written), &[&KIND_FIELDS[..], &HEAP_FIELDS].concat());
        let name = self.required(&fields, "name");
        let build = self.build(&fields, written.span());
        let usual_look = if build == Build::Container { Shape::Chest } else { Shape::Bundle };
        let key = self.spanned(fields.get("key"));
        let is_locked = self.flag(fields.get("locked")).unwrap_or(key.is_some());
        let meal = match (self.is_set(&fields, "food"), self.is_set(&fields, "drink")) {
            (true, _) => Some(Meal::Food),
            (false, true) => Some(Meal::Drink),
            (false, false) => None,
        };
        let mut heaps = vec![];
        let has_own_heap = HEAP_FIELDS.iter().any(|field| fields.get(field).is_some());
        if has_own_heap {
            heaps.extend(self.heap(&fields, written.span()));
        }
        let listed = self.list(fields.get("heaps"));
        let is_placed = has_own_heap || !listed.is_empty();
        for heap in listed {
            let fields = self.fields(Some(heap), &HEAP_FIELDS);
            heaps.extend(self.heap(&fields, heap.span()));
        }
        let also = self.list(fields.get("also")).into_iter();
        Some(Thing {
            span: written.span(),
            plural: self.thing_name(fields.get("plural")),
            also: also.filter_map(|name| self.thing_name(Some(name))).collect(),
            about: self.short_text(fields.get("about"), ABOUT_CHARS),
            look: self.choice(fields.get("look")).unwrap_or(usual_look),
            text: self.short_text(fields.get("text"), TEXT_CHARS),
            burns: self.is_set(&fields, "burns"),
            is_frail: self.is_set(&fields, "frail"),
            made: fields.get("made").and_then(|made| self.made(made)),
            name: self.thing_name(name)?,
            build,
            meal,
            key,
            is_locked,
            heaps,
            is_placed,
        })
    }

    pub(super) fn is_set(&mut self, fields: &Fields, name: &str) -> bool {
        self.flag(fields.get(name)).unwrap_or(false)
    }

    fn thing_name(&mut self, written: Option<Written>) -> Option<Spanned<String>> {
        let span = self.spanned(written)?.span();
        Some(Spanned::new(span, self.short_text(written, THING_NAME_CHARS)))
    }

    fn build(&mut self, fields: &Fields, span: Range<usize>) -> Build {
        let look = fields.get("look").and_then(|look| look.get_ref().as_str());
        let [holds, fixed, bulky] = ["holds", "fixed", "bulky"].map(|it| self.is_set(fields, it));
        if look.is_some_and(|look| spelt(look) == "door") {
            if holds {
                self.report(span, "a door holds nothing; take `holds` out".into());
            }
            Build::Door
        } else if holds {
            Build::Container
        } else if fixed {
            Build::Fixed
        } else if bulky {
            Build::Bulky
        } else {
            Build::Small
        }
    }

    fn heap(&mut self, fields: &Fields, span: Range<usize>) -> Option<Heap> {
        let count = self.count(fields.get("count"), THING_COUNT_LIMIT).unwrap_or(1);
        let owner = self.spanned(fields.get("owner"));
        let is_hidden = self.is_set(fields, "hidden");
        let is_carried_openly = self.is_set(fields, "openly");
        let start = match ["at", "in", "with"].map(|name| fields.get(name)) {
            [Some(at), None, None] => WrittenStart::At(self.tile(at)?),
            [None, inside @ Some(_), None] => WrittenStart::In(self.spanned(inside)?),
            [None, None, with @ Some(_)] => WrittenStart::With(self.spanned(with)?),
            _ => {
                let cure = "`at` a tile, `in` a container or `with` a character";
                self.report(span, format!("say where this begins, with just one of {cure}"));
                return None;
            }
        };
        Some(Heap { span, start, count, owner, is_hidden, is_carried_openly })
    }

    fn made(&mut self, written: Written) -> Option<Made> {
        let fields = self.fields(Some(written), &["at", "minutes", "count", "from", "tool"]);
        let at = self.required(&fields, "at");
        Some(Made {
            minutes: self.count(fields.get("minutes"), MINUTES_LIMIT).unwrap_or(USUAL_MINUTES),
            count: self.count(fields.get("count"), THING_COUNT_LIMIT).unwrap_or(1),
            from: self.spanned(fields.get("from")),
            tool: self.spanned(fields.get("tool")),
            at: self.spanned(at)?,
        })
    }
}
