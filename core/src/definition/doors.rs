//! Which side of each lockable door is its inside. A locked door opens from there without a key,
//! so nobody can be shut in.

use std::collections::{BTreeMap, VecDeque};

use pathfinding::prelude::bfs_reach;

use super::catalogue::KindId;
use crate::{Heading, Map, Tile};

const SIDES: [Heading; 4] = [Heading::North, Heading::East, Heading::South, Heading::West];
const UNREACHED: u8 = u8::MAX;

/// The doors that have a lock.
#[derive(Debug, Default)]
pub(crate) struct Doors {
    by_tile: BTreeMap<Tile, KindId>,
    width: i32,
    /// Row by row, the fewest such doors that lie on the way in from the open air. A door
    /// counts itself.
    depths: Vec<u8>,
}

/// Newcomers may arrive indoors.
fn open_air_nearest(map: &Map, arrival: Tile) -> Tile {
    let steps = |&tile: &Tile| {
        SIDES.map(|side| tile.step(side)).into_iter().filter(|&it| !map.stops_feet(it))
    };
    bfs_reach(arrival, steps).find(|&tile| map.building_at(tile).is_none()).unwrap_or(arrival)
}

impl Doors {
    pub fn new(map: &Map, arrival: Tile, by_tile: BTreeMap<Tile, KindId>) -> Self {
        if by_tile.is_empty() {
            return Self::default();
        }
        let depths = vec![UNREACHED; (map.width() * map.height()) as usize];
        let mut doors = Self { by_tile, width: map.width(), depths };
        let mut edge = VecDeque::from([(open_air_nearest(map, arrival), 0)]);
        while let Some((tile, depth)) = edge.pop_front() {
            if map.stops_feet(tile) || doors.depth(tile) != UNREACHED {
                continue;
            }
            doors.depths[(tile.y * doors.width + tile.x) as usize] = depth;
            for next in SIDES.map(|side| tile.step(side)) {
                match doors.at(next) {
                    Some(_) => edge.push_back((next, depth + 1)),
                    None => edge.push_front((next, depth)),
                }
            }
        }
        doors
    }

    pub fn at(&self, tile: Tile) -> Option<KindId> {
        self.by_tile.get(&tile).copied()
    }

    /// For a tile of the map.
    fn depth(&self, tile: Tile) -> u8 {
        self.depths[(tile.y * self.width + tile.x) as usize]
    }

    /// Whether someone on a tile of the map is on the inside of one of these doors.
    pub fn is_inside(&self, tile: Tile, door: Tile) -> bool {
        self.depth(tile) >= self.depth(door)
    }

    /// Whether a tile of the map can be touched without passing any of these doors.
    pub fn can_reach_from_outside(&self, map: &Map, tile: Tile) -> bool {
        let is_outside = |near: Tile| !map.stops_feet(near) && self.depth(near) == 0;
        self.by_tile.is_empty() || tile.around(1).any(is_outside)
    }
}
