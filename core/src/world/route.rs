//! Finding a way across the map. No search is long: a far goal is reached a leg at a time.

use pathfinding::prelude::astar;

use super::walk::{DIAGONAL, STRAIGHT, step_length};
use super::{PersonId, World};
use crate::parts::Part;
use crate::regions::RegionId;
use crate::{Distance, Heading, Tile};

/// People are walked round. Where there is no way round, one squeezes past, so that nobody can
/// be shut in by someone who stands in a doorway.
const SQUEEZE_COST: u32 = 1200;
const TRAMPLE_COST: u32 = 150;
/// How far from a place someone may stand when nearer tiles are taken.
const CROWDING_TILES: i32 = 3;
/// Enough for the best route across a village. Past it, the map's regions show the way.
const SEARCH_TILES: usize = 1200;
/// How many regions a leg may cross, with the one that it starts in.
const LEG_REGIONS: usize = 5;

/// Tiles still to be walked, the next one last. It may end short of its goal, at the end of a leg.
pub(crate) type Route = Vec<Tile>;

/// What a search is for.
struct Goal<'a> {
    is_there: &'a dyn Fn(Tile) -> bool,
    /// Never more than the cost of what is left.
    shortfall: &'a dyn Fn(Tile) -> u32,
}

/// The length of a walk over open ground.
fn open_length(from: Tile, to: Tile) -> u32 {
    let (wide, tall) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    DIAGONAL * wide.min(tall) + STRAIGHT * wide.abs_diff(tall)
}

impl World {
    /// The free tile nearest to a spot that can be walked to from `from`, on the same side of any
    /// wall and on the walker's side.
    pub(super) fn free_spot(&self, spot: Tile, who: PersonId, from: Tile) -> Option<Tile> {
        let fit = |&tile: &Tile| {
            let in_the_way = matches!(self.map().part(tile), Some(Part::Door | Part::Bed));
            (tile == spot || !in_the_way)
                && self.is_open(tile)
                && self.definition.regions.connects(from, tile)
                && !self.is_taken(tile, who)
                && self.line_is_clear(spot, tile)
        };
        // North comes last, since there the thing itself would hide them from the camera.
        let rank = |tile: &Tile| (tile.distance(spot), tile.y < spot.y, tile.distance(from));
        let beside = || {
            let open =
                spot.around(1).filter(|&tile| self.is_open(tile) && !self.is_taken(tile, who));
            let reached = open.filter(|&tile| self.definition.regions.connects(from, tile));
            reached.min_by_key(rank).filter(|_| self.map().places().iter().any(|it| it.at == spot))
        };
        // A place may have nothing beside it but a door or a bed.
        spot.around(CROWDING_TILES).filter(fit).min_by_key(rank).or_else(beside)
    }

    /// The cheapest route to a goal that is found among so many tiles. `toll` adds to a tile's
    /// cost or forbids it.
    fn search(
        &self,
        who: PersonId,
        goal: &Goal,
        toll: &dyn Fn(Tile) -> Option<u32>,
        mut tiles_left: usize,
    ) -> Option<Route> {
        let cost = |from: Tile, to: Tile| {
            let toll = toll(to)?;
            let squeeze = if self.is_taken(to, who) { SQUEEZE_COST } else { 0 };
            let trample = match self.map().part(to) {
                Some(Part::Bed | Part::Cabbages | Part::Wheat) => TRAMPLE_COST,
                _ => 0,
            };
            Some((to, step_length(from, to) + squeeze + trample + toll))
        };
        let steps = |&from: &Tile| {
            let headings = if tiles_left > 0 { &Heading::ALL[..] } else { &[] };
            tiles_left = tiles_left.saturating_sub(1);
            let around = headings.iter().map(move |&heading| from.step(heading));
            around.filter(move |&to| self.can_step(from, to)).filter_map(move |to| cost(from, to))
        };
        let is_done = |&tile: &Tile| (goal.is_there)(tile) && !self.is_taken(tile, who);
        let (path, _) = astar(&self.at(who).tile, steps, |&tile| (goal.shortfall)(tile), is_done)?;
        Some(path.into_iter().skip(1).rev().collect())
    }

    /// To a goal at or near a tile: all the way if that is soon found, and otherwise one leg of it.
    fn route(&self, who: PersonId, goal: &Goal, near: Tile) -> Option<Route> {
        if let Some(route) = self.search(who, goal, &|_| Some(0), SEARCH_TILES) {
            return Some(route);
        }
        let regions = &self.definition.regions;
        let way = regions.way(self.at(who).tile, near)?;
        let leg = &way[..way.len().min(LEG_REGIONS)];
        // It ends in either of the last two, since one may be a single tile with someone on it.
        let last = &leg[leg.len().saturating_sub(2)..];
        let is_in_last = |tile| regions.at(tile).is_some_and(|id| last.contains(&id));
        let toward_last = |tile| open_length(tile, regions.middle(last[0]));
        let leg_end = Goal { is_there: &is_in_last, shortfall: &toward_last };
        let goal = if leg.len() == way.len() { goal } else { &leg_end };
        let within = |allowed: &[RegionId]| {
            let toll = |tile| regions.at(tile).is_some_and(|id| allowed.contains(&id)).then_some(0);
            self.search(who, goal, &toll, usize::MAX)
        };
        within(leg).or_else(|| {
            // A barrier or a person is in the way, and the regions know of neither.
            let beside = leg.iter().flat_map(|&id| regions.neighbours(id));
            within(&beside.chain(leg).copied().collect::<Vec<_>>())
        })
    }

    /// To a spot, or beside it if it is solid or taken. Empty when already there.
    pub(super) fn route_to(&self, who: PersonId, spot: Tile) -> Option<Route> {
        let end = self.free_spot(spot, who, self.at(who).tile)?;
        let goal =
            Goal { is_there: &|tile| tile == end, shortfall: &|tile| open_length(tile, end) };
        self.route(who, &goal, end)
    }

    /// To anywhere within a distance of a tile and in sight of it.
    pub(super) fn route_near(&self, who: PersonId, spot: Tile, within: Distance) -> Option<Route> {
        let is_there = |tile: Tile| tile.distance(spot) <= within && self.line_is_clear(tile, spot);
        let shortfall = |tile: Tile| tile.distance(spot).0.saturating_sub(within.0);
        self.route(who, &Goal { is_there: &is_there, shortfall: &shortfall }, spot)
    }

    /// To anywhere a distance from a tile, giving it a wide berth and never crossing it.
    pub(super) fn route_away(&self, who: PersonId, from: Tile, beyond: Distance) -> Option<Route> {
        let shortfall = |tile: Tile| beyond.0.saturating_sub(tile.distance(from).0);
        let berth =
            |tile: Tile| (tile != from).then(|| 300_u32.saturating_sub(tile.distance(from).0));
        let goal = Goal { is_there: &|tile| shortfall(tile) == 0, shortfall: &shortfall };
        // Only the tiles nearer than that are ever tried.
        self.search(who, &goal, &berth, usize::MAX)
    }
}

impl super::Plan {
    /// Where a walk to a spot will end, as far as is known yet.
    pub(crate) fn end_of_walk(&self, spot: Tile) -> Option<Tile> {
        let end = self.goal()?;
        let is_a_leg = end.x.abs_diff(spot.x).max(end.y.abs_diff(spot.y)) > CROWDING_TILES as u32;
        Some(if is_a_leg { spot } else { end })
    }
}
