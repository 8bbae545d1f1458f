//! What can be seen and heard from each spot by night. Sight and sound follow their ordinary
//! rules, and out of doors the dark hides a face.

use std::collections::VecDeque;

use super::crime::{Crime, SpotId};
use super::past::Toward;
use crate::numbers::{SHOUT_RANGE, SIGHT};
use crate::parts::Part;
use crate::voice::through_wall;
use crate::{Distance, Heading, Map, Tile};

/// In the dark, a face is known from this near,
const FACE_RANGE: Distance = Distance::tiles(3);
/// or when it is this near to a lamp.
const LAMP_TILES: i32 = 2;
/// Someone who is last seen this near to where they are bound is seen to go there.
const ARRIVAL_RANGE: Distance = Distance::tiles(4);
const UNREACHED: u32 = u32::MAX;

/// How much is made out of someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum View {
    Nothing,
    Figure,
    Face,
}

/// How a walk looks from one spot.
#[derive(Clone, Copy)]
pub(super) struct Passage {
    pub view: View,
    pub toward: Toward,
}

/// Many nights are drawn before one is fair, so each answer is worked out once and kept.
pub(crate) struct Streets<'a> {
    pub(super) crime: &'a Crime,
    map: &'a Map,
    /// By the spot that is looked from, and then the one that is looked at.
    views: Vec<View>,
    /// For each spot, the paces to it from every tile. Empty until someone walks there.
    paces: Vec<Vec<u32>>,
    /// By where a walk begins and ends, how it looks from each spot. Empty until someone takes it.
    passages: Vec<Vec<Passage>>,
}

fn view(map: &Map, from: Tile, of: Tile) -> View {
    let distance = from.distance(of);
    let is_lit = || {
        map.building_at(of).is_some()
            || of
                .around(LAMP_TILES)
                .any(|tile| matches!(map.part(tile), Some(Part::Lamp | Part::FloorLamp)))
    };
    if distance > SIGHT || !map.line_is_clear(from, of) {
        View::Nothing
    } else if distance <= FACE_RANGE || is_lit() {
        View::Face
    } else {
        View::Figure
    }
}

/// The tiles that are one step away. Corners are not cut.
fn steps(map: &Map, from: Tile) -> impl Iterator<Item = Tile> {
    Heading::ALL.into_iter().map(move |heading| from.step(heading)).filter(move |to| {
        let touched = [*to, Tile::new(from.x, to.y), Tile::new(to.x, from.y)];
        !touched.into_iter().any(|tile| map.stops_feet(tile))
    })
}

fn index(map: &Map, tile: Tile) -> usize {
    (tile.y * map.width() + tile.x) as usize
}

fn paces_to(map: &Map, end: Tile) -> Vec<u32> {
    let mut paces = vec![UNREACHED; (map.width() * map.height()) as usize];
    paces[index(map, end)] = 0;
    let mut edge = VecDeque::from([end]);
    while let Some(tile) = edge.pop_front() {
        for next in steps(map, tile) {
            if paces[index(map, next)] == UNREACHED {
                paces[index(map, next)] = paces[index(map, tile)] + 1;
                edge.push_back(next);
            }
        }
    }
    paces
}

impl<'a> Streets<'a> {
    pub fn new(crime: &'a Crime, map: &'a Map) -> Self {
        let spots = &crime.spots;
        let views = spots.iter().flat_map(|from| spots.iter().map(|of| view(map, from.at, of.at)));
        Self {
            crime,
            map,
            views: views.collect(),
            paces: vec![vec![]; spots.len()],
            passages: vec![vec![]; spots.len() * spots.len()],
        }
    }

    fn tile(&self, spot: SpotId) -> Tile {
        self.crime.spots[spot].at
    }

    fn pair(&self, first: SpotId, second: SpotId) -> usize {
        first * self.crime.spots.len() + second
    }

    pub(super) fn view(&self, from: SpotId, of: SpotId) -> View {
        self.views[self.pair(from, of)]
    }

    pub(super) fn is_indoors(&self, spot: SpotId) -> bool {
        self.map.building_at(self.tile(spot)).is_some()
    }

    /// Whether a noise as loud as a shout carries from one spot to another.
    pub(super) fn carries(&self, from: SpotId, to: SpotId) -> bool {
        let (from, to) = (self.tile(from), self.tile(to));
        let distance = from.distance(to);
        let is_clear = || self.map.line_is_clear(from, to);
        through_wall(distance) <= SHOUT_RANGE || (distance <= SHOUT_RANGE && is_clear())
    }

    /// Every tile of a shortest walk, both ends included.
    pub fn route(&mut self, from: SpotId, to: SpotId) -> Vec<Tile> {
        let (map, end) = (self.map, self.tile(to));
        let mut here = self.tile(from);
        let paces = &mut self.paces[to];
        if paces.is_empty() {
            *paces = paces_to(map, end);
        }
        let mut route = vec![here];
        let is_nearer = |next: Tile, here: Tile| paces[index(map, next)] < paces[index(map, here)];
        while let Some(next) =
            steps(map, here).filter(|&next| is_nearer(next, here)).min_by_key(|it| it.distance(end))
        {
            route.push(next);
            here = next;
        }
        route
    }

    pub(super) fn passage(&mut self, from: SpotId, to: SpotId, watched_from: SpotId) -> Passage {
        let pair = self.pair(from, to);
        if self.passages[pair].is_empty() {
            let route = self.route(from, to);
            let watchers = 0..self.crime.spots.len();
            self.passages[pair] = watchers.map(|spot| self.watch(&route, to, spot)).collect();
        }
        self.passages[pair][watched_from]
    }

    fn watch(&self, route: &[Tile], to: SpotId, watched_from: SpotId) -> Passage {
        let end = self.crime.spots[to];
        let mut passage = Passage { view: View::Nothing, toward: Toward::Place(end.place) };
        for &tile in route {
            let view = view(self.map, self.tile(watched_from), tile);
            if view == View::Nothing {
                continue;
            }
            passage.view = passage.view.max(view);
            passage.toward = match tile.heading_to(end.at) {
                Some(heading) if tile.distance(end.at) > ARRIVAL_RANGE => Toward::Heading(heading),
                _ => Toward::Place(end.place),
            };
        }
        passage
    }
}
