//! Turns the things of a file into a [`Catalogue`], or into the list of what is wrong with them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;

use unscripted_endpoint::order::Gather;

use super::catalogue::{Build, Catalogue, Kind, KindId, Meal, Recipe, Start, Stock};
use super::doors::Doors;
use super::fields::{Check, nearest, with_suggestion};
use super::file::File;
use super::thing::{Heap, Thing, WrittenStart};
use crate::night::Crime;
use crate::numbers::{BULKY_LIMIT, ROOM_LIMIT, SATCHEL_LIMIT, THING_COUNT_LIMIT, seconds};
use crate::parts::Part;
use crate::regions::Regions;
use crate::text::{is_fit_for_a_thing, name_words};
use crate::{Map, Tile};

const KIND_LIMIT: usize = 256;
const STOCK_LIMIT: usize = 3000;
/// Every reply is read against their names.
const FIXED_LIMIT: usize = 64;

/// The map that things are set out on.
#[derive(Clone, Copy)]
pub(super) struct Ground<'a> {
    pub map: &'a Map,
    pub regions: &'a Regions,
    /// Where newcomers stand.
    pub arrival: Tile,
}

/// "A coin" is "coin" after a number, unless the file has a better word.
fn without_article(name: &str) -> &str {
    let is_article = |word: &str| ["a", "an", "the"].contains(&word.to_lowercase().as_str());
    name.split_once(' ').filter(|(first, _)| is_article(first)).map_or(name, |(_, rest)| rest)
}

impl Check<'_> {
    pub(super) fn catalogue(
        &mut self,
        file: &File,
        ground: Ground,
        crime: Option<&Crime>,
    ) -> Catalogue {
        let things = file.things.get_ref();
        let heaps: usize = things.iter().map(|thing| thing.heaps.len()).sum();
        let fixed = things.iter().filter(|it| !matches!(it.build, Build::Small | Build::Bulky));
        if things.len() > KIND_LIMIT || heaps > STOCK_LIMIT || fixed.count() > FIXED_LIMIT {
            let limits = format!(
                "{KIND_LIMIT} kinds of thing, {FIXED_LIMIT} of them fixed, in {STOCK_LIMIT} heaps"
            );
            self.report(file.things.span(), format!("a world has at most {limits}"));
            return Catalogue::default();
        }
        let problems_before = self.problems.len();
        self.distinct_things(file);
        let mut catalogue = Catalogue::default();
        for (name, count) in &file.newcomers.carry {
            catalogue.purse.extend(self.kind_named(name, things).map(|kind| (kind, *count)));
        }
        let mut spans = vec![];
        for (id, thing) in things.iter().enumerate() {
            let is_brought = catalogue.purse.iter().any(|&(kind, _)| kind == id);
            let kind = self.kind(id, file, is_brought, ground.map, crime);
            for heap in &thing.heaps {
                if let Some(stock) = self.stock(&kind, heap, file, ground) {
                    catalogue.stock.push(stock);
                    spans.push(heap.span.clone());
                }
            }
            catalogue.kinds.push(Arc::new(kind));
        }
        self.room_for_all(&catalogue, &spans, file);
        if let Some(hours) = &file.hunger_hours {
            catalogue.meal_ticks = Some(seconds(60 * hours.get_ref()));
            if catalogue.all().all(|kind| kind.meal != Some(Meal::Food)) {
                let cure = "give a thing `food = true`, or leave hunger out";
                self.report(hours.span(), format!("there is nothing to eat; {cure}"));
            }
        }
        // A thing that could not be placed would be blamed a second time.
        if self.problems.len() == problems_before {
            catalogue.doors = doors(&catalogue, ground, |kind| kind.key.is_some());
            self.keys_within_reach(&catalogue, things, ground);
        }
        catalogue
    }

    /// Loose things may share their other names, as every key is "the key".
    fn distinct_things(&mut self, file: &File) {
        let places = file.places.get_ref().iter().map(Spanned::get_ref);
        let places = places.flat_map(|place| place.also.iter().chain([&place.name]));
        let people = file.characters.get_ref().iter().map(|it| it.name.get_ref());
        let others: BTreeSet<_> = places.chain(people).map(|name| name_words(name)).gather();
        let mut seen = BTreeSet::new();
        for thing in file.things.get_ref() {
            let is_fixed = !matches!(thing.build, Build::Small | Build::Bulky);
            for name in [&thing.name].into_iter().chain(&thing.plural).chain(&thing.also) {
                let is_first = name.span() == thing.name.span();
                let written = name.get_ref();
                let words = name_words(written);
                if !is_fit_for_a_thing(written) {
                    let rule = "letters, digits, spaces, hyphens, apostrophes or full stops";
                    self.report(name.span(), format!("\"{written}\" must be a name, of {rule}"));
                } else if (others.contains(&words) && (is_first || is_fixed))
                    || (is_first && !seen.insert(words))
                {
                    let cure = "change one, or list a thing's several `heaps` under it";
                    self.report(
                        name.span(),
                        format!("the name \"{written}\" is used twice; {cure}"),
                    );
                }
            }
        }
    }

    pub(super) fn kind_named(
        &mut self,
        name: &Spanned<String>,
        things: &[Thing],
    ) -> Option<KindId> {
        let wanted = name_words(name.get_ref());
        let is_it = |name: &Spanned<String>| name_words(name.get_ref()) == wanted;
        let by_another = |it: &(KindId, &Thing)| it.1.plural.iter().chain(&it.1.also).any(is_it);
        let others: Vec<_> = things.iter().enumerate().filter(by_another).collect();
        let only_other = if let [(id, _)] = others[..] { Some(id) } else { None };
        let found = things.iter().position(|thing| is_it(&thing.name)).or(only_other);
        if found.is_none() {
            let written = name.get_ref();
            let message = match nearest(written, things.iter().map(|it| it.name.get_ref().as_str()))
            {
                _ if others.len() > 1 => {
                    format!("several things are \"{written}\"; give one's `name`")
                }
                "" => format!("there is no thing \"{written}\"; add it to `things`"),
                nearest => format!("there is no thing {}", with_suggestion(written, nearest)),
            };
            self.report(name.span(), message);
        }
        found
    }

    fn kind(
        &mut self,
        id: KindId,
        file: &File,
        is_brought: bool,
        map: &Map,
        crime: Option<&Crime>,
    ) -> Kind {
        let things = file.things.get_ref();
        let thing = &things[id];
        let name = thing.name.get_ref();
        let stolen = crime.filter(|crime| crime.loot == id).map(|crime| crime.loot_count);
        let total: u32 = thing.heaps.iter().map(|heap| heap.count).chain(stolen).sum();
        let is_a_roll = crime.is_some_and(|it| it.errands.iter().any(|it| it.roll == Some(id)));
        let recipe = thing.made.as_ref().map(|made| Recipe {
            at: self.place(&made.at, map.places()),
            minutes: made.minutes,
            count: made.count,
            from: made.from.as_ref().and_then(|name| self.kind_named(name, things)),
            tool: made.tool.as_ref().and_then(|name| self.kind_named(name, things)),
        });
        let plural = thing.plural.as_ref().map_or(without_article(name), |it| it.get_ref());
        let kind = Kind {
            id,
            name: name.clone(),
            plural: plural.into(),
            also: thing.also.iter().map(|other| other.get_ref().clone()).collect(),
            about: thing.about.clone(),
            look: thing.look,
            text: thing.text.clone(),
            build: thing.build,
            meal: thing.meal,
            burns: thing.burns,
            is_frail: thing.is_frail,
            has_writing: is_a_roll || !thing.text.is_empty(),
            is_heap: total > 1 || is_brought || recipe.is_some(),
            key: thing.key.as_ref().and_then(|key| self.kind_named(key, things)),
            starts_locked: thing.is_locked,
            recipe,
        };
        let can_have_a_lock = matches!(kind.build, Build::Door | Build::Container);
        let is_loose = |key: KindId| matches!(things[key].build, Build::Small | Build::Bulky);
        let fault = if thing.is_locked && thing.key.is_none() {
            "is locked, and has no key; name one with `key`".into()
        } else if thing.key.is_some() && !can_have_a_lock {
            "has a key, and is no door or container; give it `look = \"door\"` or `holds = true`"
                .into()
        } else if kind.key.is_some_and(|key| !is_loose(key)) {
            "has a key that cannot be carried".into()
        } else if kind.is_fixed() && (kind.is_heap || kind.meal.is_some() || kind.burns) {
            "cannot be moved, so there is just one, and it is never made, eaten or burned".into()
        } else if kind.is_frail && can_have_a_lock {
            "is a door or a container, and cannot be frail".into()
        } else if is_a_roll && !thing.text.is_empty() {
            "is a roll, on which the night's names are written; put its `text` in `about`".into()
        } else if kind.key.zip(crime).is_some_and(|(key, crime)| crime.may_leave(key)) {
            "has a key that exists only in some nights; give it another".into()
        } else if total > THING_COUNT_LIMIT {
            format!("comes to more than {THING_COUNT_LIMIT} in all")
        } else if total == 0 && !kind.is_heap && !thing.is_placed {
            "is nowhere; put it `at` a tile, `in` a container or `with` a character".into()
        } else {
            String::new()
        };
        if !fault.is_empty() {
            self.report(thing.span.clone(), format!("{name} {fault}"));
        }
        kind
    }

    fn stock(&mut self, kind: &Kind, heap: &Heap, file: &File, ground: Ground) -> Option<Stock> {
        let things = file.things.get_ref();
        let cast = file.characters.get_ref();
        let owner = heap.owner.as_ref().and_then(|owner| self.member(owner, cast));
        let start = match &heap.start {
            WrittenStart::At(tile) => Start::Tile(*tile),
            WrittenStart::In(container) => Start::Inside(self.kind_named(container, things)?),
            WrittenStart::With(carrier) => Start::With(self.member(carrier, cast)?),
        };
        let fault = match start {
            Start::Tile(tile) => fault_of_tile(kind, heap, tile, ground),
            _ if kind.is_fixed() => Some("cannot be moved, so it must be `at` a tile"),
            Start::Inside(container) if things[container].build != Build::Container => {
                Some("is in something that holds nothing; give that `holds = true`")
            }
            Start::With(_) if heap.is_hidden && kind.build == Build::Bulky => {
                Some("is too bulky to be carried hidden")
            }
            Start::Inside(_) | Start::With(_) => None,
        };
        if let Some(fault) = fault {
            let at = if let Start::Tile(Tile { x, y }) = start {
                format!(", at [{x}, {y}],")
            } else {
                String::new()
            };
            self.report(heap.span.clone(), format!("{}{at} {fault}", kind.name));
            return None;
        }
        let (owner, is_hidden) = match start {
            Start::Tile(_) => (owner, heap.is_hidden),
            Start::Inside(_) => (owner, false),
            Start::With(carrier) => {
                let owner = owner.filter(|_| !kind.is_heap).or(Some(carrier));
                (owner, !heap.is_carried_openly && kind.build == Build::Small)
            }
        };
        Some(Stock { kind: kind.id, count: heap.count, start, owner, is_hidden })
    }

    /// `spans` has where each of the stock was written.
    fn room_for_all(&mut self, catalogue: &Catalogue, spans: &[Range<usize>], file: &File) {
        let mut held = BTreeMap::<Start, Vec<(KindId, u32)>>::new();
        for (stock, span) in catalogue.stock.iter().zip(spans) {
            let name = &catalogue.kinds[stock.kind].name;
            let there = held.entry(stock.start).or_default();
            let is_twice = there.iter().any(|&(kind, _)| kind == stock.kind);
            there.push((stock.kind, stock.count));
            let fault = match stock.start {
                _ if is_twice => Some("is there twice; make one heap of the two".into()),
                Start::With(_) => overload(catalogue, there),
                _ => (there.len() > ROOM_LIMIT)
                    .then(|| format!("has no room: one spot holds {ROOM_LIMIT} things")),
            };
            if let Some(fault) = fault {
                self.report(span.clone(), format!("{name} {fault}"));
            }
        }
        if let Some(fault) = overload(catalogue, &catalogue.purse)
            && let Some((name, _)) = file.newcomers.carry.last()
        {
            self.report(name.span(), format!("what newcomers carry {fault}"));
        }
    }

    /// Opens, in thought, each lock whose key can be had, until no more can be.
    fn keys_within_reach(&mut self, catalogue: &Catalogue, things: &[Thing], ground: Ground) {
        let mut locked: Vec<&Kind> = catalogue.all().filter(|kind| kind.starts_locked).collect();
        loop {
            let is_locked = |id: KindId| locked.iter().any(|kind| kind.id == id);
            let shut = doors(catalogue, ground, |kind| is_locked(kind.id));
            let starts = |id: KindId| {
                catalogue.stock.iter().filter(move |it| it.kind == id).map(|it| it.start)
            };
            let is_in_reach = |start: Start| match start {
                Start::Tile(tile) => shut.can_reach_from_outside(ground.map, tile),
                Start::Inside(_) => false,
                Start::With(_) => true,
            };
            let can_be_had = |key: KindId| {
                catalogue.kinds[key].recipe.is_some()
                    || catalogue.purse.iter().any(|&(kind, _)| kind == key)
                    || starts(key).any(|start| match start {
                        Start::Inside(it) => !is_locked(it) && starts(it).any(is_in_reach),
                        _ => is_in_reach(start),
                    })
            };
            let still: Vec<&Kind> =
                locked.iter().copied().filter(|kind| !kind.key.is_some_and(can_be_had)).collect();
            if still.len() == locked.len() {
                break;
            }
            locked = still;
        }
        for kind in locked {
            let span = things[kind.id].key.as_ref().map_or(0..0, Spanned::span);
            let cure = "move the key, or give it to a character";
            let name = &kind.name;
            self.report(
                span,
                format!("the key to {name} is locked away where no key leads; {cure}"),
            );
        }
    }
}

/// What is wrong with carrying all of these.
fn overload(catalogue: &Catalogue, carried: &[(KindId, u32)]) -> Option<String> {
    let bulky = carried.iter().filter(|&&(kind, _)| catalogue.kinds[kind].build == Build::Bulky);
    if carried.len() > SATCHEL_LIMIT {
        Some(format!("is too much: anyone carries at most {SATCHEL_LIMIT} kinds of thing"))
    } else if bulky.map(|(_, count)| count).sum::<u32>() > BULKY_LIMIT {
        Some(format!("is too much: anyone carries at most {BULKY_LIMIT} bulky things"))
    } else {
        None
    }
}

fn fault_of_tile(kind: &Kind, heap: &Heap, tile: Tile, ground: Ground) -> Option<&'static str> {
    let is_in_reach = || tile.around(1).any(|near| ground.regions.connects(ground.arrival, near));
    Some(match (ground.map.part(tile), kind.build) {
        (None, _) => "is off the map; columns and rows count from 0",
        (Some(Part::Door), Build::Door) if heap.is_hidden => "is a door, and cannot be hidden",
        (Some(Part::Door), Build::Door) => return None,
        (_, Build::Door) => "is not on a door (+) of the map (the column comes first)",
        (Some(part), _) if part.stops_sight() => {
            "is in a wall, door or gate; move it onto the floor, the ground or some furniture"
        }
        (Some(part), _) if !part.bears_things() => "is in the water; move it onto dry ground",
        _ if !is_in_reach() => {
            "cannot be reached from where newcomers arrive; clear a tile next to it"
        }
        _ => return None,
    })
}

/// Those of the doors that count.
fn doors(catalogue: &Catalogue, ground: Ground, counts: impl Fn(&Kind) -> bool) -> Doors {
    let by_tile = catalogue.stock.iter().filter_map(|stock| {
        let kind = &catalogue.kinds[stock.kind];
        match stock.start {
            Start::Tile(tile) if kind.build == Build::Door && counts(kind) => Some((tile, kind.id)),
            _ => None,
        }
    });
    Doors::new(ground.map, ground.arrival, by_tile.gather())
}
