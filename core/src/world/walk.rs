//! Finding a way across the map, and taking one step of it.

use pathfinding::prelude::astar;
use serde::{Deserialize, Serialize};

use super::{PersonId, World};
use crate::parts::Part;
use crate::{Distance, Heading, Tile};

const STRAIGHT: u32 = 100;
const DIAGONAL: u32 = 142;
/// People are walked round. Where there is no way round, one squeezes past, so that nobody can
/// be shut in by someone who stands in a doorway.
const SQUEEZE_COST: u32 = 1200;
const TRAMPLE_COST: u32 = 150;
/// How far from a place someone may stand when nearer tiles are taken.
const CROWDING_TILES: i32 = 3;
/// A search that has tried this many tiles gives up.
const SEARCH_TILES: u32 = 40_000;

/// A step under way, in hundredths of a tile.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Stride {
    pub from: Tile,
    pub length: u32,
    pub left: u32,
}

/// Tiles still to be walked, the next one last.
pub(crate) type Route = Vec<Tile>;

impl World {
    /// Whether someone alive, other than `who`, is on a tile.
    pub(crate) fn is_taken(&self, tile: Tile, who: PersonId) -> bool {
        self.state.crowd.on(tile).any(|other| other.id != who && other.is_alive())
    }

    /// Whether the ground allows a step between neighbouring tiles. Corners are not cut.
    pub(super) fn can_step(&self, from: Tile, to: Tile) -> bool {
        let corners = [Tile::new(from.x, to.y), Tile::new(to.x, from.y)];
        self.is_open(to) && corners.into_iter().all(|tile| tile == from || self.is_open(tile))
    }

    /// The free tile nearest to a spot, on the same side of any wall and on the walker's side.
    pub(super) fn free_spot(&self, spot: Tile, who: PersonId, from: Tile) -> Option<Tile> {
        let fit = |&tile: &Tile| {
            let in_the_way = matches!(self.map().part(tile), Some(Part::Door | Part::Bed));
            (tile == spot || !in_the_way)
                && self.is_open(tile)
                && !self.is_taken(tile, who)
                && self.line_is_clear(spot, tile)
        };
        // North comes last, since there the thing itself would hide them from the camera.
        let rank = |tile: &Tile| (tile.distance(spot), tile.y < spot.y, tile.distance(from));
        spot.around(CROWDING_TILES).filter(fit).min_by_key(rank)
    }

    /// The cheapest route to a tile that is `there`. `shortfall` never overestimates what is left,
    /// and `toll` adds to a tile's cost or forbids it.
    fn search(
        &self,
        who: PersonId,
        there: impl Fn(Tile) -> bool,
        shortfall: impl Fn(Tile) -> u32,
        toll: impl Fn(Tile) -> Option<u32>,
    ) -> Option<Route> {
        let mut tried = 0;
        let steps = |&from: &Tile| {
            tried += 1;
            let headings = if tried <= SEARCH_TILES { &Heading::ALL[..] } else { &[] };
            let open = headings.iter().map(|&h| from.step(h)).filter(|&to| self.can_step(from, to));
            let priced = open.filter_map(|to| {
                let squeeze = if self.is_taken(to, who) { SQUEEZE_COST } else { 0 };
                let trample = match self.map().part(to) {
                    Some(Part::Bed | Part::Cabbages | Part::Wheat) => TRAMPLE_COST,
                    _ => 0,
                };
                Some((to, step_length(from, to) + squeeze + trample + toll(to)?))
            });
            priced.collect::<Vec<_>>()
        };
        let done = |&tile: &Tile| there(tile) && !self.is_taken(tile, who);
        let (path, _) = astar(&self.at(who).tile, steps, |&tile| shortfall(tile), done)?;
        Some(path.into_iter().skip(1).rev().collect())
    }

    /// To a spot, or beside it if it is solid or taken. Empty when already there.
    pub(super) fn route_to(&self, who: PersonId, spot: Tile) -> Option<Route> {
        let end = self.free_spot(spot, who, self.at(who).tile)?;
        self.search(who, |tile| tile == end, |tile| tile.distance(end).0, |_| Some(0))
    }

    /// To anywhere within a distance of a tile and in sight of it.
    pub(super) fn route_near(&self, who: PersonId, goal: Tile, within: Distance) -> Option<Route> {
        let there = |tile: Tile| tile.distance(goal) <= within && self.line_is_clear(tile, goal);
        self.search(who, there, |tile| tile.distance(goal).0.saturating_sub(within.0), |_| Some(0))
    }

    /// To anywhere a distance from a tile, giving it a wide berth and never crossing it.
    pub(super) fn route_away(&self, who: PersonId, from: Tile, beyond: Distance) -> Option<Route> {
        let shortfall = |tile: Tile| beyond.0.saturating_sub(tile.distance(from).0);
        let berth =
            |tile: Tile| (tile != from).then(|| 300_u32.saturating_sub(tile.distance(from).0));
        self.search(who, |tile| shortfall(tile) == 0, shortfall, berth)
    }

    /// The route that pushing one way gives: ahead, past someone, or sliding along a wall.
    pub(super) fn route_ahead(&self, who: PersonId, heading: Heading) -> Route {
        let here = self.at(who).tile;
        let free = |from: Tile, to: Tile| self.can_step(from, to) && !self.is_taken(to, who);
        let ahead = here.step(heading);
        if free(here, ahead) {
            return vec![ahead];
        }
        let sides = [1, -1].map(|eighths| here.step(heading.turned(eighths)));
        let diagonal = step_length(here, ahead) == DIAGONAL;
        let in_the_way = self.can_step(here, ahead);
        if let Some(side) =
            sides.into_iter().find(|&side| (diagonal || in_the_way) && free(here, side))
        {
            return vec![side];
        }
        if in_the_way && free(ahead, ahead.step(heading)) {
            return vec![ahead.step(heading), ahead];
        }
        // A door one tile to the side is what was meant, and so is the way round a post or a tree.
        let low = self.map().part(ahead).is_some_and(|part| !part.stops_sight());
        let leads_on = |&side: &Tile| {
            let through = side.step(heading);
            let open = self.map().part(through) == Some(Part::Door) || (low && free(side, through));
            !diagonal && free(here, side) && open
        };
        let sides = [2, -2].map(|eighths| here.step(heading.turned(eighths)));
        sides.into_iter().filter(leads_on).take(1).collect()
    }

    pub(super) fn begin_stride(&mut self, who: PersonId, to: Tile) {
        let from = self.at(who).tile;
        let length = step_length(from, to) * if self.is_taken(to, who) { 2 } else { 1 };
        let person = self.at_mut(who);
        person.face(to);
        (person.stride, person.on_the_move) = (Some(Stride { from, length, left: length }), true);
        self.state.crowd.put(who, to);
    }

    /// Throws someone up to `tiles` tiles, stopping short of walls and people. Gives how many.
    /// It is done to them, so it is no act of theirs, and their plan goes on from where they land.
    pub fn shove(&mut self, who: PersonId, heading: Heading, tiles: u32) -> u32 {
        let Some(mut at) = self.person(who).filter(|p| p.is_awake()).map(|p| p.tile) else {
            return 0;
        };
        let mut thrown = 0;
        while thrown < tiles
            && self.can_step(at, at.step(heading))
            && !self.is_taken(at.step(heading), who)
        {
            (at, thrown) = (at.step(heading), thrown + 1);
        }
        self.state.crowd.put(who, at);
        let person = self.at_mut(who);
        person.stride = None;
        if let Some(plan) = &mut person.plan {
            plan.restart();
        }
        thrown
    }
}

fn step_length(from: Tile, to: Tile) -> u32 {
    if from.x != to.x && from.y != to.y { DIAGONAL } else { STRAIGHT }
}
