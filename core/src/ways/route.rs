//! Finding a way across the map. No search is long: a far goal is reached a leg at a time.

use pathfinding::prelude::astar;

use super::spot::free_spot;
use super::step::{DIAGONAL, STRAIGHT, can_step, door_in_the_way, step_length};
use crate::parts::Part;
use crate::regions::RegionId;
use crate::world::{Route, World};
use crate::{Distance, Heading, PersonId, Tile};

/// People are walked round. Where there is no way round, one squeezes past, so that nobody can
/// be shut in by someone who stands in a doorway.
const SQUEEZE_COST: u32 = 1200;
const TRAMPLE_COST: u32 = 150;
/// A locked door is walked round. Where there is no way round, one walks up to it and finds it locked.
const LOCKED_COST: u32 = 6000;
/// Enough for the best route across a village. Past it, the map's regions show the way.
const SEARCH_TILES: usize = 1200;
/// How many regions a leg may cross, with the one that it starts in.
const LEG_REGIONS: usize = 5;

/// Someone who is looking for a way.
#[derive(Clone, Copy)]
pub(crate) struct Walker<'a> {
    pub world: &'a World,
    pub who: PersonId,
}

/// What is searched for.
struct Sought<'a> {
    is_there: &'a dyn Fn(Tile) -> bool,
    /// Never more than the cost of what is left.
    shortfall: &'a dyn Fn(Tile) -> u32,
}

/// The length of a walk over open ground.
fn open_length(from: Tile, to: Tile) -> u32 {
    let wide = from.x.abs_diff(to.x);
    let tall = from.y.abs_diff(to.y);
    DIAGONAL * wide.min(tall) + STRAIGHT * wide.abs_diff(tall)
}

impl Walker<'_> {
    fn here(self) -> Tile {
        self.world.at(self.who).tile()
    }

    /// The cheapest route to a goal that is found among so many tiles. `toll` adds to a tile's
    /// cost or forbids it.
    fn search(
        self,
        sought: &Sought,
        toll: &dyn Fn(Tile) -> Option<u32>,
        mut tiles_left: usize,
    ) -> Option<Route> {
        let cost = |from: Tile, to: Tile| {
            let toll = toll(to)?;
            let squeeze = if self.world.is_taken(to, self.who) { SQUEEZE_COST } else { 0 };
            let trample = match self.world.map().part(to) {
                Some(Part::Bed | Part::Cabbages | Part::Wheat) => TRAMPLE_COST,
                _ => 0,
            };
            let locked = door_in_the_way(self.world, self.who, from, to).map_or(0, |_| LOCKED_COST);
            Some((to, step_length(from, to) + squeeze + trample + locked + toll))
        };
        let steps = |&from: &Tile| {
            let headings = if tiles_left > 0 { &Heading::ALL[..] } else { &[] };
            tiles_left = tiles_left.saturating_sub(1);
            let around = headings.iter().map(move |&heading| from.step(heading));
            around
                .filter(move |&to| can_step(self.world, from, to))
                .filter_map(move |to| cost(from, to))
        };
        let is_done =
            |&tile: &Tile| (sought.is_there)(tile) && !self.world.is_taken(tile, self.who);
        let (path, _) = astar(&self.here(), steps, |&tile| (sought.shortfall)(tile), is_done)?;
        Some(path.into_iter().skip(1).rev().collect())
    }

    /// To a goal at or near a tile: all the way if that is soon found, and otherwise one leg of it.
    fn route(self, sought: &Sought, near: Tile) -> Option<Route> {
        if let Some(route) = self.search(sought, &|_| Some(0), SEARCH_TILES) {
            return Some(route);
        }
        let regions = &self.world.definition.regions;
        let way = regions.way(self.here(), near)?;
        let leg = &way[..way.len().min(LEG_REGIONS)];
        // It ends in either of the last two, since one may be a single tile with someone on it.
        let last = &leg[leg.len().saturating_sub(2)..];
        let is_in_last = |tile| regions.at(tile).is_some_and(|id| last.contains(&id));
        let toward_last = |tile| open_length(tile, regions.middle(last[0]));
        let leg_end = Sought { is_there: &is_in_last, shortfall: &toward_last };
        let sought = if leg.len() == way.len() { sought } else { &leg_end };
        let within = |allowed: &[RegionId]| {
            let toll = |tile| regions.at(tile).is_some_and(|id| allowed.contains(&id)).then_some(0);
            self.search(sought, &toll, usize::MAX)
        };
        within(leg).or_else(|| {
            // A barrier or a person is in the way, and the regions know of neither.
            let beside = leg.iter().flat_map(|&id| regions.neighbours(id));
            within(&beside.chain(leg).copied().collect::<Vec<_>>())
        })
    }

    /// To a spot, or beside it if it is solid or taken. Empty when already there.
    pub fn route_to(self, spot: Tile) -> Option<Route> {
        let end = free_spot(self.world, spot, self.who, self.here())?;
        let sought =
            Sought { is_there: &|tile| tile == end, shortfall: &|tile| open_length(tile, end) };
        self.route(&sought, end)
    }

    /// To anywhere within a distance of a tile and in sight of it.
    pub fn route_near(self, spot: Tile, within: Distance) -> Option<Route> {
        let is_there =
            |tile: Tile| tile.distance(spot) <= within && self.world.line_is_clear(tile, spot);
        let shortfall = |tile: Tile| tile.distance(spot).0.saturating_sub(within.0);
        self.route(&Sought { is_there: &is_there, shortfall: &shortfall }, spot)
    }

    /// To anywhere a distance from a tile, giving it a wide berth and never crossing it.
    pub fn route_away(self, from: Tile, beyond: Distance) -> Option<Route> {
        let shortfall = |tile: Tile| beyond.0.saturating_sub(tile.distance(from).0);
        let berth =
            |tile: Tile| (tile != from).then(|| 300_u32.saturating_sub(tile.distance(from).0));
        let sought = Sought { is_there: &|tile| shortfall(tile) == 0, shortfall: &shortfall };
        // Only the tiles nearer than that are ever tried.
        self.search(&sought, &berth, usize::MAX)
    }
}
