//! The painter's tools.

use line_drawing::Bresenham;
use pathfinding::prelude::bfs_reach;
use serde::Deserialize;
use unscripted_core::parts::Part;
use unscripted_core::{Heading, Tile};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::grid::Grid;

/// South first, since a door looks best there.
const SIDES: [Heading; 4] = [Heading::South, Heading::North, Heading::East, Heading::West];

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "tool", rename_all = "snake_case")]
pub enum Stroke {
    /// What a brush or a line has passed over.
    Tiles {
        part: Part,
        tiles: Vec<Tile>,
    },
    Rectangle {
        part: Part,
        from: Tile,
        to: Tile,
    },
    Fill {
        part: Part,
        from: Tile,
    },
    Room {
        wall: Part,
        floor: Part,
        from: Tile,
        to: Tile,
    },
}

/// Each tile's column and row in turn.
#[wasm_bindgen]
pub fn line(x: i32, y: i32, to_x: i32, to_y: i32) -> Vec<i32> {
    Bresenham::new((x, y), (to_x, to_y)).flat_map(|(x, y)| [x, y]).collect()
}

struct Area {
    min: Tile,
    max: Tile,
}

impl Area {
    fn between(from: Tile, to: Tile) -> Self {
        let min = Tile::new(from.x.min(to.x), from.y.min(to.y));
        Self { min, max: Tile::new(from.x.max(to.x), from.y.max(to.y)) }
    }

    fn tiles(&self) -> impl Iterator<Item = Tile> {
        (self.min.y..=self.max.y)
            .flat_map(|y| (self.min.x..=self.max.x).map(move |x| Tile::new(x, y)))
    }

    fn surrounds(&self, Tile { x, y, .. }: Tile) -> bool {
        self.min.x < x && x < self.max.x && self.min.y < y && y < self.max.y
    }
}

impl Stroke {
    pub fn paint(self, grid: &mut Grid) {
        match self {
            Self::Tiles { part, tiles } => grid.paint(tiles, part),
            Self::Rectangle { part, from, to } => grid.paint(Area::between(from, to).tiles(), part),
            Self::Fill { part, from } => {
                let Some(old) = grid.part(from) else { return };
                let alike = |&tile: &Tile| {
                    SIDES
                        .map(|side| tile.step(side))
                        .into_iter()
                        .filter(|&it| grid.part(it) == Some(old))
                };
                grid.paint(bfs_reach(from, alike).collect::<Vec<_>>(), part);
            }
            Self::Room { wall, floor, from, to } => {
                room(grid, &Area::between(from, to), wall, floor)
            }
        }
    }
}

/// A wall that it shares with another room keeps its doors and windows.
fn room(grid: &mut Grid, area: &Area, wall: Part, floor: Part) {
    let (inside, outline): (Vec<_>, Vec<_>) = area.tiles().partition(|&tile| area.surrounds(tile));
    let is_an_opening = |tile: &Tile| matches!(grid.part(*tile), Some(Part::Door | Part::Window));
    let (openings, walls): (Vec<_>, Vec<_>) = outline.into_iter().partition(is_an_opening);
    grid.paint(inside, floor);
    grid.paint(walls.iter().copied(), wall);
    if openings.iter().all(|&tile| grid.part(tile) != Some(Part::Door)) {
        grid.paint(doorway(grid, area, &walls), Part::Door);
    }
}

/// Into the next room if there is one, and else to the open, near the middle of a wall.
fn doorway(grid: &Grid, area: &Area, walls: &[Tile]) -> Option<Tile> {
    let middle = Tile::new((area.min.x + area.max.x) / 2, (area.min.y + area.max.y) / 2);
    let mut choices = vec![];
    for &tile in walls {
        for (rank, side) in SIDES.into_iter().enumerate() {
            let (dx, dy) = side.offset();
            let beyond =
                grid.part(tile.step(side)).filter(|it| !it.stops_feet() && !it.stops_sight());
            if let Some(beyond) =
                beyond.filter(|_| area.surrounds(Tile::new(tile.x - dx, tile.y - dy)))
            {
                choices.push((!beyond.is_floor(), rank, tile.distance(middle), tile));
            }
        }
    }
    choices.into_iter().min().map(|(.., tile)| tile)
}
