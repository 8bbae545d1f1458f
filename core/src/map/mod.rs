//! What never moves: tiles, the buildings they form, and named places.

mod roofs;

use pathfinding::prelude::bfs_reach;
use serde::{Deserialize, Serialize};

use crate::look::is_usual;
use crate::parts::{Climate, Part, Style};
use crate::tile::line_is_clear;
use crate::{Distance, Heading, Tile};

/// Outdoors, someone this near a place is at it.
const AT_PLACE: Distance = Distance::tiles(4);
/// For a map on the wire. It is far more than a definition may have.
const SENT_PLACES_LIMIT: usize = 512;
const SIDES: [Heading; 4] = [Heading::North, Heading::East, Heading::South, Heading::West];

/// A named spot or building.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Place {
    /// As it stands in a sentence: "the well".
    pub name: String,
    /// Other names people would call it by.
    #[serde(default)]
    pub also: Vec<String>,
    /// Where someone who goes there heads for. Inside a building, it names the building.
    pub at: Tile,
    /// How its building looks, if it is in one.
    #[serde(default)]
    pub style: Style,
}

/// A place's position in its map's list.
pub(crate) type PlaceId = usize;

/// A floor and the walls round it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Building {
    /// The north-west corner of its bounds, walls included.
    pub min: Tile,
    /// The south-east corner of its bounds, walls included.
    pub max: Tile,
    /// How it looks.
    pub style: Style,
    pub(crate) place: Option<PlaceId>,
}

impl Building {
    fn take_in(&mut self, tile: Tile) {
        self.min = Tile::new(self.min.x.min(tile.x), self.min.y.min(tile.y));
        self.max = Tile::new(self.max.x.max(tile.x), self.max.y.max(tile.y));
    }
}

/// A world's ground plan. It holds no secret, so every player is sent it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Drawn", into = "Drawn")]
pub struct Map {
    width: i32,
    height: i32,
    parts: Vec<Part>,
    places: Vec<Place>,
    buildings: Vec<Building>,
    building_of_tile: Vec<Option<u32>>,
    pub(crate) climate: Climate,
}

impl Map {
    /// The longest side, in tiles.
    pub(crate) const SIDE_LIMIT: usize = 512;

    /// `parts` is row by row, and a whole number of rows.
    pub(crate) fn new(width: usize, parts: Vec<Part>, places: Vec<Place>) -> Self {
        let building_of_tile = vec![None; parts.len()];
        let mut map = Self {
            width: width as i32,
            height: (parts.len() / width) as i32,
            parts,
            places,
            buildings: vec![],
            building_of_tile,
            climate: Climate::default(),
        };
        for tile in map.tiles() {
            if map.part(tile).is_some_and(Part::is_floor) && map.building_at(tile).is_none() {
                map.trace_building(tile);
            }
        }
        map
    }

    fn trace_building(&mut self, floor: Tile) {
        let furnishes = |part: Part| {
            part.is_floor()
                || matches!(part, Part::Rug | Part::Bed)
                || (part.stops_feet() && !part.stops_sight() && part != Part::Space)
        };
        let inside = bfs_reach(floor, |&tile| {
            SIDES
                .map(|side| tile.step(side))
                .into_iter()
                .filter(|&t| self.part(t).is_some_and(furnishes))
        });
        let mut tiles: Vec<Tile> = inside.collect();
        let beside = tiles.iter().flat_map(|tile| tile.around(1));
        let walls: Vec<Tile> =
            beside.filter(|&t| self.part(t).is_some_and(Part::is_walling)).collect();
        tiles.extend(walls);

        let place = self.places.iter().position(|place| tiles.contains(&place.at));
        let style = place.map(|place| self.places[place].style).unwrap_or_default();
        let mut building = Building { min: floor, max: floor, style, place };
        for &tile in &tiles {
            building.take_in(tile);
            if let Some(index) = self.index(tile) {
                self.building_of_tile[index] = Some(self.buildings.len() as u32);
            }
        }
        self.buildings.push(building);
    }

    /// With only the parts and styles of the first release.
    pub(crate) fn as_first_released(&self) -> Self {
        let mut places = self.places.clone();
        for place in places.iter_mut().filter(|place| place.style.has_one_roof()) {
            place.style = Style::House;
        }
        let parts = self.parts.iter().map(|part| part.as_first_released()).collect();
        Self::new(self.width as usize, parts, places)
    }

    /// Its season and weather.
    pub fn climate(&self) -> Climate {
        self.climate
    }

    /// Columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let width = self.width;
        (0..self.parts.len() as i32).map(move |n| Tile::new(n % width, n / width))
    }

    fn index(&self, tile: Tile) -> Option<usize> {
        let within = (0..self.width).contains(&tile.x) && (0..self.height()).contains(&tile.y);
        within.then(|| (tile.y * self.width + tile.x) as usize)
    }

    /// What is on a tile; nothing beyond the edge.
    pub fn part(&self, tile: Tile) -> Option<Part> {
        self.index(tile).map(|index| self.parts[index])
    }

    /// The named places.
    pub fn places(&self) -> &[Place] {
        &self.places
    }

    /// The buildings.
    pub fn buildings(&self) -> &[Building] {
        &self.buildings
    }

    /// The position in [`Self::buildings`] of the one a tile belongs to, walls and door included.
    pub fn building_at(&self, tile: Tile) -> Option<usize> {
        self.building_of_tile[self.index(tile)?].map(|building| building as usize)
    }

    /// The place someone on this tile is at: the building they are in, or a spot close by.
    pub fn place_at(&self, tile: Tile) -> Option<&Place> {
        if let Some(building) = self.building_at(tile) {
            return self.buildings[building].place.map(|place| &self.places[place]);
        }
        let outdoors = self.places.iter().filter(|place| self.building_at(place.at).is_none());
        outdoors
            .filter(|place| place.at.distance(tile) <= AT_PLACE)
            .min_by_key(|p| p.at.distance(tile))
    }

    /// The name of the place that a tile is in, or else of the nearest, of those on the same side
    /// of a wall if it can.
    pub(crate) fn place_near(&self, tile: Tile) -> &str {
        let building = self.building_at(tile);
        let rank =
            |place: &&Place| (self.building_at(place.at) != building, place.at.distance(tile));
        let nearest = || self.places.iter().min_by_key(rank);
        self.place_at(tile).or_else(nearest).map_or("", |place| &place.name)
    }

    /// Whether a tile is in a place's building, or close by it out of doors. Unlike
    /// [`Self::place_at`], it lets one tile be both at the bar and in the tavern.
    pub(crate) fn is_at(&self, tile: Tile, place: &Place) -> bool {
        let building = self.building_at(tile);
        building == self.building_at(place.at)
            && (building.is_some() || tile.distance(place.at) <= AT_PLACE)
    }

    /// Whether the map itself leaves a straight line between two of its tiles clear.
    pub fn line_is_clear(&self, from: Tile, to: Tile) -> bool {
        let on_map = self.index(from).is_some() && self.index(to).is_some();
        on_map && line_is_clear(from, to, |tile| self.stops_sight(tile))
    }

    pub(crate) fn stops_feet(&self, tile: Tile) -> bool {
        self.part(tile).is_none_or(Part::stops_feet)
    }

    pub(crate) fn stops_sight(&self, tile: Tile) -> bool {
        self.part(tile).is_none_or(Part::stops_sight)
    }
}

/// A map on the wire: rows of each part's own sign.
#[derive(Serialize, Deserialize)]
struct Drawn {
    rows: Vec<String>,
    places: Vec<Place>,
    #[serde(default, skip_serializing_if = "is_usual")]
    climate: Climate,
}

impl From<Map> for Drawn {
    fn from(map: Map) -> Self {
        let rows = map.parts.chunks(map.width as usize);
        let rows = rows.map(|row| row.iter().map(|part| part.sign()).collect()).collect();
        Self { rows, places: map.places, climate: map.climate }
    }
}

impl TryFrom<Drawn> for Map {
    type Error = &'static str;

    fn try_from(Drawn { rows, places, climate }: Drawn) -> Result<Self, Self::Error> {
        let width = rows.first().map_or(0, String::len);
        let fits = (1..=Self::SIDE_LIMIT).contains(&width) && rows.len() <= Self::SIDE_LIMIT;
        if !fits || rows.iter().any(|row| row.len() != width) {
            return Err("the map is empty, ragged or too large");
        }
        // Each building looks through them all.
        if places.len() > SENT_PLACES_LIMIT {
            return Err("the map has too many places");
        }
        let part = |sign| Part::ALL.iter().copied().find(|part| part.sign() == sign);
        let parts = rows.concat().chars().map(part).collect::<Option<_>>();
        let parts = parts.ok_or("the map has an unknown sign")?;
        Ok(Self { climate, ..Self::new(width, parts, places) })
    }
}
