//! Turns a definition's file into a [`Definition`], or into the list of what is wrong with it.

use std::collections::{BTreeMap, BTreeSet};

use toml::Spanned;
use unscripted_endpoint::order::sort_by_key;

use super::character::Character;
use super::fields::{Check, Written, field_of, nearest, with_suggestion};
use super::file::{File, UNPLACED};
use super::stocking::Ground;
use super::{Definition, Furnisher, Persona, Problem, Source};
use crate::map::PlaceId;
use crate::numbers::{NAME_CHARS, OPINION_LIMIT};
use crate::parts::Part;
use crate::regions::Regions;
use crate::text::{is_fit_name, name_words, rough_tokens, tidy};
use crate::{Map, Place, Tile};

/// Places are limited because every prompt lists them all.
const PLACE_LIMIT: usize = 64;
const CHARACTER_LIMIT: usize = 2000;
/// The most of a prompt that may come from the file. The instructions, the present situation and the
/// reply fill the rest of a home server's 4,096 tokens.
const STANDING_TOKENS: u32 = 2200;
const DEFAULT_PLACE: &str = "the middle";
const PERSONA_CHARS: usize = 4000;
/// In a persona it stands for the character's name, as it does on a character card.
pub(super) const OWN_NAME: &str = "{{char}}";
const DEFAULT_ROLE: &str = "local";
const DEFAULT_NEWCOMER_ROLE: &str = "traveller";
/// About the most that a character's part of a night comes to.
const ACCOUNT_TOKENS: u32 = 300;

/// Whether a crime must be shown to have a fair night.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Proof {
    Needed,
    Waived,
}

pub(super) fn read(
    source: &str,
    furnishers: &[Furnisher],
    proof: Proof,
) -> Result<Definition, Vec<Problem>> {
    let mut check = Check { source, problems: vec![] };
    let definition = check.table().and_then(|whole| {
        let file = check.file(&whole)?;
        let crime = field_of(&whole, "crime");
        check.rules(&file, furnishers);
        let mut definition = check.definition(file, crime)?;
        if let Some(crime) = crime.filter(|_| proof == Proof::Needed && check.problems.is_empty())
            && let Err(why) = definition.prove_fair()
        {
            check.report(crime.span(), why);
        }
        Some(definition)
    });
    sort_by_key(&mut check.problems, |problem| problem.line);
    definition.filter(|_| check.problems.is_empty()).ok_or(check.problems)
}

/// The open ground nearest to a map's centre, out of doors if there is any.
fn middle(map: &Map) -> Option<Tile> {
    let centre = Tile::new(map.width() / 2, map.height() / 2);
    map.tiles()
        .filter(|&tile| !map.stops_feet(tile) && !map.stops_sight(tile))
        .min_by_key(|&tile| (map.building_at(tile).is_some(), tile.distance(centre)))
}

/// The ground nearest to a tile, if there is any beside it.
pub(super) fn stand_at(map: &Map, at: Tile) -> Option<Tile> {
    at.around(1).filter(|&tile| !map.stops_feet(tile)).min_by_key(|tile| tile.distance(at))
}

impl Check<'_> {
    fn rules(&mut self, file: &File, furnishers: &[Furnisher]) {
        let is_named = |rules: &&Furnisher| {
            file.plays_like
                .as_ref()
                .is_none_or(|like| like.get_ref().eq_ignore_ascii_case(rules.name))
        };
        match (furnishers.iter().find(is_named), &file.plays_like) {
            (Some(rules), _) => {
                for (index, character) in file.characters.get_ref().iter().enumerate() {
                    if let Err(why) = (rules.furnish)(index, &mut character.traits.clone()) {
                        self.report(character.span.clone(), why);
                    }
                }
            }
            (None, Some(like)) if !furnishers.is_empty() => {
                let names: Vec<&str> = furnishers.iter().map(|rules| rules.name).collect();
                self.report(like.span(), format!("`plays_like` is one of {}", names.join(", ")));
            }
            _ => {}
        }
    }

    fn definition(&mut self, mut file: File, crime: Option<Written>) -> Option<Definition> {
        let grid = self.grid(&file.map, &file.legend);
        if file.places.get_ref().is_empty() {
            let middle = grid
                .as_ref()
                .and_then(|(width, parts)| middle(&Map::new(*width, parts.clone(), vec![])));
            let place = Place {
                name: DEFAULT_PLACE.into(),
                also: vec![],
                at: middle.unwrap_or(Tile::new(0, 0)),
                style: Default::default(),
            };
            file.places.get_mut().push(Spanned::new(file.map.span(), place));
        }
        let places: Vec<Place> =
            file.places.get_ref().iter().map(|p| p.get_ref().clone()).collect();
        if places.len() > PLACE_LIMIT {
            self.report(file.places.span(), format!("a world has at most {PLACE_LIMIT} places"));
            return None;
        }
        if file.characters.get_ref().len() > CHARACTER_LIMIT {
            let message = format!("a world has at most {CHARACTER_LIMIT} characters");
            self.report(file.characters.span(), message);
            return None;
        }
        self.distinct_names(&file);

        let newcomers = &file.newcomers;
        let arrival = newcomers.arrive.as_ref().map_or(0, |name| self.place(name, &places));
        let lodging = newcomers.home.as_ref().map_or(arrival, |name| self.place(name, &places));
        let mut roles: Vec<String> = newcomers.roles.iter().map(|role| self.name(role)).collect();
        if roles.is_empty() {
            roles.push(DEFAULT_NEWCOMER_ROLE.into());
        }
        let cast = file.characters.get_ref();
        let personas: Vec<_> =
            cast.iter().map(|c| self.persona(c, cast, &places, arrival)).collect();
        self.prompt_lengths(&file, &places, crime.map_or(0, |_| ACCOUNT_TOKENS));
        let (width, parts) = grid?;
        let mut map = Map::new(width, parts, places);
        map.climate = file.setting.climate;
        let regions = Regions::new(&map);
        self.reachable(&map, &regions, arrival, file.places.get_ref());
        let (catalogue, crime) = match stand_at(&map, map.places()[arrival].at) {
            Some(arrival) => {
                let ground = Ground { map: &map, regions: &regions, arrival };
                let crime = crime.and_then(|it| self.crime(it, &file, &personas, ground));
                (self.catalogue(&file, ground, crime.as_ref()), crime)
            }
            None => Default::default(),
        };
        Some(Definition {
            catalogue,
            crime,
            proved_night: None,
            source: Source(self.source.into()),
            title: file.title,
            blurb: file.blurb,
            opening: file.newcomers.opening,
            lore: file.lore,
            setting: file.setting,
            mystery: file.mystery,
            plays_like: file.plays_like.map(|like| like.into_inner().to_ascii_lowercase()),
            ties: file.ties,
            map,
            regions,
            roles,
            arrival,
            lodging,
            personas,
        })
    }

    /// Each row of the map, with its line in the file.
    pub(super) fn rows<'m>(&self, map: &'m Spanned<String>) -> Vec<(usize, &'m str)> {
        let opens_on_own_line =
            self.source[map.span()].lines().next().is_some_and(|l| l.len() <= 3);
        let first_line = self.line_of(map.span().start) + usize::from(opens_on_own_line);
        let rows = (first_line..).zip(map.get_ref().lines().map(str::trim));
        rows.filter(|(_, row)| !row.is_empty()).collect()
    }

    fn grid(
        &mut self,
        map: &Spanned<String>,
        legend: &[(char, Part)],
    ) -> Option<(usize, Vec<Part>)> {
        let rows = self.rows(map);
        // The width is the commonest length among the first few rows, so that a faulty first row
        // does not put the blame on the rest.
        let lengths: Vec<usize> = rows.iter().take(9).map(|(_, row)| row.chars().count()).collect();
        let commonest = lengths
            .iter()
            .rev()
            .max_by_key(|&one| lengths.iter().filter(|&other| one == other).count());
        let width = commonest.copied().unwrap_or(0);
        if width == 0 || width.max(rows.len()) > Map::SIDE_LIMIT {
            self.report(map.span(), format!("a map is 1 to {} tiles a side", Map::SIDE_LIMIT));
            return None;
        }
        let mut parts = vec![];
        let problems_before = self.problems.len();
        for (line, row) in rows {
            let mut report = |message| self.problems.push(Problem { line, message });
            let length = row.chars().count();
            if length != width {
                report(format!(
                    "this row of the map has {length} tiles, but others have {width}; make them all one length"
                ));
            }
            let part = |sign: char| {
                let usual = || Part::ALL.iter().find(|part| part.sign() == sign);
                legend
                    .iter()
                    .find(|(own, _)| *own == sign)
                    .map(|(_, part)| part)
                    .or_else(usual)
                    .copied()
                    .ok_or(sign)
            };
            match row.chars().map(part).collect::<Result<Vec<_>, _>>() {
                Ok(row) => parts.extend(row),
                Err(sign) => report(format!(
                    "`{}`, in column {}, stands for no part; use a sign such as `.` for grass, or add it to [legend]",
                    sign.escape_default(),
                    row.chars().take_while(|&other| other != sign).count()
                )),
            }
        }
        (self.problems.len() == problems_before).then_some((width, parts))
    }

    fn reachable(
        &mut self,
        map: &Map,
        regions: &Regions,
        arrival: PlaceId,
        places: &[Spanned<Place>],
    ) {
        let start = stand_at(map, map.places()[arrival].at);
        for written in places {
            let Place { name, at, style, .. } = written.get_ref();
            let fault = match (map.part(*at), stand_at(map, *at)) {
                _ if *at == UNPLACED => continue,
                (None, _) => "is off the map; columns and rows count from 0",
                (Some(part), _) if part.stops_sight() => {
                    "is in a wall, door or gate; move it onto the floor or the ground"
                }
                (_, None) => "has no ground beside it to stand on; clear a tile next to it",
                (_, Some(tile)) if start.is_some_and(|start| !regions.connects(start, tile)) => {
                    "cannot be walked to from where newcomers arrive; give it a door (+) or a way through"
                }
                _ if *style != Default::default() && map.building_at(*at).is_none() => {
                    "has a style, but is in no building; move it onto the floor (the column comes first)"
                }
                _ => continue,
            };
            self.report(written.span(), format!("{name}, at [{}, {}], {fault}", at.x, at.y));
        }
    }

    /// A reply names its target by a word, so no word may mean two things.
    fn distinct_names(&mut self, file: &File) {
        let places = file.places.get_ref().iter().flat_map(|written| {
            let place = written.get_ref();
            place.also.iter().chain([&place.name]).map(|name| (name, written.span()))
        });
        let people = file.characters.get_ref().iter().map(|c| (c.name.get_ref(), c.name.span()));
        let mut seen = BTreeSet::new();
        for (name, span) in places.chain(people) {
            if name_words(name).is_empty() {
                self.report(span, "a name needs at least one word".into());
            } else if !seen.insert(name_words(name)) {
                self.report(span, format!("the name \"{name}\" is used twice; change one"));
            }
        }
    }

    fn name(&mut self, written: &Spanned<String>) -> String {
        let name = tidy(written.get_ref());
        if !is_fit_name(&name) {
            let rule = "letters, digits, spaces, hyphens or apostrophes, with a full stop only after \
                        an initial or a title such as Dr., and no word like \"you\"";
            self.report(written.span(), format!("\"{name}\" must be 1 to {NAME_CHARS} {rule}"));
        }
        name
    }

    /// Gives the first place for a wrong name, so that checking can go on.
    pub(super) fn place(&mut self, name: &Spanned<String>, places: &[Place]) -> PlaceId {
        let wanted = name_words(name.get_ref());
        let is_it = |p: &Place| p.also.iter().chain([&p.name]).any(|n| name_words(n) == wanted);
        places.iter().position(is_it).unwrap_or_else(|| {
            let names = places.iter().map(|place| place.name.as_str());
            let nearest = nearest(name.get_ref(), names);
            let message = match nearest {
                DEFAULT_PLACE => {
                    format!("there is no place \"{}\"; add it to `places`", name.get_ref())
                }
                _ => format!("there is no place {}", with_suggestion(name.get_ref(), nearest)),
            };
            self.report(name.span(), message);
            0
        })
    }

    /// A character's position in the cast, by name.
    pub(super) fn member(&mut self, name: &Spanned<String>, cast: &[Character]) -> Option<usize> {
        let names = cast.iter().map(|other| other.name.get_ref().as_str());
        let wanted = name_words(name.get_ref());
        let found = names
            .clone()
            .position(|other| other == name.get_ref())
            .or_else(|| names.clone().position(|other| name_words(other) == wanted));
        if found.is_none() && self.problems.len() < super::PROBLEMS_LIMIT {
            let nearest = nearest(name.get_ref(), names);
            self.report(
                name.span(),
                format!(
                    "no other character is called {}",
                    with_suggestion(name.get_ref(), nearest)
                ),
            );
        }
        found
    }

    fn opinions(&mut self, character: &Character, cast: &[Character]) -> BTreeMap<usize, i32> {
        let mut opinions = BTreeMap::new();
        for &(ref name, value) in &character.opinions {
            match self.member(name, cast) {
                Some(other) if cast[other].span == character.span => {
                    self.report(name.span(), "opinions are of others; take this one out".into())
                }
                Some(other) if (-OPINION_LIMIT..=OPINION_LIMIT).contains(&value) => {
                    opinions.insert(other, value);
                }
                Some(_) => self.report(
                    name.span(),
                    format!("an opinion is from -{OPINION_LIMIT} to {OPINION_LIMIT}"),
                ),
                None => {}
            }
        }
        opinions
    }

    /// Checks the length of the part of each character's prompt that comes from the file.
    fn prompt_lengths(&mut self, file: &File, places: &[Place], account_tokens: u32) {
        let shared = rough_tokens(&file.lore)
            + account_tokens
            + places.iter().map(|place| 2 * rough_tokens(&place.name)).sum::<u32>();
        let dealt = file.mystery.iter().flat_map(|mystery| {
            mystery
                .suspects
                .iter()
                .map(|(_, text)| text)
                .chain(mystery.clues.iter().map(|clue| &clue.text))
        });
        let dealt = dealt.map(|text| rough_tokens(text)).max().unwrap_or(0);
        for character in file.characters.get_ref() {
            let tokens =
                shared + dealt + character.texts.iter().map(|text| rough_tokens(text)).sum::<u32>();
            if tokens > STANDING_TOKENS {
                let name = character.name.get_ref();
                let over = tokens - STANDING_TOKENS;
                self.report(character.span.clone(), format!("{name}'s prompt would be about {over} tokens too long; shorten the lore or this persona"));
            }
        }
    }

    fn persona(
        &mut self,
        character: &Character,
        cast: &[Character],
        places: &[Place],
        arrival: PlaceId,
    ) -> Persona {
        let texts = character.texts.each_ref();
        if texts.iter().map(|text| text.chars().count()).sum::<usize>() > PERSONA_CHARS {
            let message = format!("this persona is longer than {PERSONA_CHARS} characters");
            self.report(character.span.clone(), message);
        }
        let name = self.name(&character.name);
        let [about, voice, wants, secret] = texts.map(|text| tidy(text).replace(OWN_NAME, &name));
        let home = character.home.as_ref().map_or(arrival, |name| self.place(name, places));
        let work = character.work.as_ref().map(|name| self.place(name, places));
        let start = character.start.as_ref().map(|name| self.place(name, places));
        Persona {
            name,
            role: character.role.as_ref().map_or(DEFAULT_ROLE.into(), |role| self.name(role)),
            look: character.look,
            traits: character.traits.clone(),
            opinions: self.opinions(character, cast),
            start: start.or(work).unwrap_or(home),
            home,
            work,
            about,
            voice,
            wants,
            secret,
        }
    }
}
