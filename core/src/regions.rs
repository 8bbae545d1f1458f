//! The map cut into small regions, so that a walk of any length is planned in little time, and
//! it is known at once whether two tiles are connected.
//!
//! The map is cut into squares. A region is the ground in one square that can be walked without
//! leaving it. A game's barriers are left out, since they come and go.

use pathfinding::prelude::astar;

use crate::{Heading, Map, Tile};

const SQUARE_TILES: i32 = 16;
const SIDES: [Heading; 4] = [Heading::North, Heading::East, Heading::South, Heading::West];
const SOLID: u32 = u32::MAX;

/// A region's position in its map's list.
pub(crate) type RegionId = u32;

#[derive(Debug)]
struct Region {
    /// The mean of its tiles.
    middle: Tile,
    neighbours: Vec<RegionId>,
    /// The first of all the regions that it is connected with.
    land: RegionId,
}

#[derive(Debug)]
pub(crate) struct Regions {
    width: i32,
    height: i32,
    /// Row by row.
    of_tile: Vec<RegionId>,
    regions: Vec<Region>,
}

fn square(tile: Tile) -> (i32, i32) {
    (tile.x / SQUARE_TILES, tile.y / SQUARE_TILES)
}

impl Regions {
    pub fn new(map: &Map) -> Self {
        let of_tile = vec![SOLID; (map.width() * map.height()) as usize];
        let mut all = Self { width: map.width(), height: map.height(), of_tile, regions: vec![] };
        for tile in map.tiles() {
            if !map.stops_feet(tile) && all.at(tile).is_none() {
                all.flood(map, tile);
            }
        }
        // No corner is cut, so a diagonal step joins nothing that straight ones do not.
        for tile in map.tiles() {
            all.join(tile, tile.step(Heading::East));
            all.join(tile, tile.step(Heading::South));
        }
        for id in 0..all.regions.len() as RegionId {
            all.claim_land(id);
        }
        all
    }

    fn flood(&mut self, map: &Map, first: Tile) {
        let id = self.regions.len() as RegionId;
        let mut sum = Tile::new(0, 0);
        let mut count = 0;
        let mut edge = vec![first];
        while let Some(tile) = edge.pop() {
            if square(tile) == square(first) && !map.stops_feet(tile) && self.at(tile).is_none() {
                self.of_tile[(tile.y * self.width + tile.x) as usize] = id;
                sum = Tile::new(sum.x + tile.x, sum.y + tile.y);
                count += 1;
                edge.extend(SIDES.map(|side| tile.step(side)));
            }
        }
        let middle = Tile::new(sum.x / count, sum.y / count);
        self.regions.push(Region { middle, neighbours: vec![], land: SOLID });
    }

    fn join(&mut self, one: Tile, other: Tile) {
        if let (Some(one), Some(other)) = (self.at(one), self.at(other))
            && one != other
            && !self.neighbours(one).contains(&other)
        {
            self.regions[one as usize].neighbours.push(other);
            self.regions[other as usize].neighbours.push(one);
        }
    }

    fn claim_land(&mut self, first: RegionId) {
        let mut edge = vec![first];
        while let Some(id) = edge.pop() {
            let region = &mut self.regions[id as usize];
            if region.land == SOLID {
                region.land = first;
                edge.extend(&region.neighbours);
            }
        }
    }

    /// None for a tile that is solid or off the map.
    pub fn at(&self, tile: Tile) -> Option<RegionId> {
        let is_on_map = (0..self.width).contains(&tile.x) && (0..self.height).contains(&tile.y);
        let id = is_on_map.then(|| self.of_tile[(tile.y * self.width + tile.x) as usize]);
        id.filter(|&id| id != SOLID)
    }

    pub fn middle(&self, id: RegionId) -> Tile {
        self.regions[id as usize].middle
    }

    pub fn neighbours(&self, id: RegionId) -> &[RegionId] {
        &self.regions[id as usize].neighbours
    }

    pub fn connects(&self, one: Tile, other: Tile) -> bool {
        let land = |tile| self.at(tile).map(|id| self.regions[id as usize].land);
        land(one).is_some() && land(one) == land(other)
    }

    /// The regions to cross from one tile to another, both of theirs included.
    pub fn way(&self, from: Tile, to: Tile) -> Option<Vec<RegionId>> {
        let start = self.at(from)?;
        let end = self.at(to).filter(|_| self.connects(from, to))?;
        // Two regions side by side may have the same middle, and a step must cost something.
        let apart = |one, other| self.middle(one).distance(self.middle(other)).0;
        let steps = |&id: &RegionId| {
            self.neighbours(id).iter().map(move |&next| (next, apart(id, next) + 1))
        };
        astar(&start, steps, |&id| apart(id, end), |&id| id == end).map(|(way, _)| way)
    }
}
