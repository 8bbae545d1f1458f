//! The ground, painted pixel by pixel so that no tile's edge shows.

use unscripted_core::parts::Part;
use unscripted_core::{Map, Tile};

use super::{Ink, LEAF, Ramp, Sheet, TILE, hash, mix, noise, shaded, tone};

/// The side of one painted square of ground, in tiles.
pub const CHUNK_TILES: i32 = 16;
const SIDE: i32 = CHUNK_TILES * TILE;
/// How far a shadow or a fallen leaf lies from its tile.
const REACH_TILES: i32 = 3;

const GRASS: Ramp = [0x4f7a39, 0x5f8b3d, 0x6f9943, 0x82a64a, 0x9db556];
const DIRT: Ramp = [0x8a6642, 0xa57d4f, 0xb88f5c, 0xc49d68, 0xd6b47f];
const SOIL: Ramp = [0x4f3526, 0x64432c, 0x785335, 0x8a633e, 0x9b7549];
const SAND: Ramp = [0x9c8a5c, 0xb9a46e, 0xd0ba80, 0xdcc88f, 0xe9d9a4];
const COBBLE: Ramp = [0x80705f, 0x9c8d7c, 0xab9d8a, 0xb8ab96, 0xc9bda6];
const WATER: Ramp = [0x2c5a7c, 0x346e8f, 0x4188a3, 0x62a9b3, 0xc4e6dc];
const PETALS: [Ink; 5] = [0xf6efdc, 0xf3cf55, 0xe2708a, 0xa58be0, 0xe8623f];
const FALLEN_LEAVES: [Ink; 3] = [0xd9822f, 0xe8b043, 0xb5522d];

/// From the bottom layer up.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Cover {
    Grass,
    Soil,
    Dirt,
    Cobbles,
    Sand,
    Water,
}

fn own_cover(part: Part) -> Option<Cover> {
    Some(match part {
        Part::Grass | Part::Flowers | Part::Fence | Part::Grave => Cover::Grass,
        Part::Wheat | Part::Cabbages => Cover::Soil,
        Part::Path | Part::Door | Part::Gate => Cover::Dirt,
        Part::Cobbles => Cover::Cobbles,
        Part::Sand => Cover::Sand,
        Part::Water | Part::Pool | Part::Dome => Cover::Water,
        _ => return None,
    })
}

fn nearest_on_map(map: &Map, tile: Tile) -> Tile {
    Tile::new(tile.x.clamp(0, map.width() - 1), tile.y.clamp(0, map.height() - 1))
}

/// A thing stands on whatever most of its neighbours are. Past the edge, the edge goes on.
fn cover(map: &Map, tile: Tile) -> Cover {
    let tile = nearest_on_map(map, tile);
    let of = |tile| map.part(tile).and_then(own_cover);
    of(tile).unwrap_or_else(|| {
        let dry = [Cover::Sand, Cover::Cobbles, Cover::Dirt, Cover::Grass];
        let commonest = dry
            .into_iter()
            .max_by_key(|&cover| tile.around(1).filter(|&t| of(t) == Some(cover)).count());
        commonest.unwrap_or(Cover::Grass)
    })
}

/// What stands on a tile. Past the edge of a grassy map, that is forest.
pub fn standing(map: &Map, tile: Tile) -> Option<Part> {
    map.part(tile).or_else(|| {
        let wooded = (tile.x + tile.y * 3).rem_euclid(2) == 0 && hash(tile.x, tile.y, 40) < 0.5;
        let clear = tile.around(1).any(|near| cover(map, near) != Cover::Grass);
        let tree = if noise(tile.x, tile.y, 5, 41) < 0.42 { Part::Pine } else { Part::Tree };
        (wooded && !clear).then_some(tree)
    })
}

struct Patch {
    corner: Tile,
    covers: Vec<Cover>,
}

impl Patch {
    const SPAN: i32 = CHUNK_TILES + 4;

    fn new(map: &Map, first: Tile) -> Self {
        let corner = Tile::new(first.x - 2, first.y - 2);
        let tiles = (0..Self::SPAN * Self::SPAN)
            .map(|n| Tile::new(corner.x + n % Self::SPAN, corner.y + n / Self::SPAN));
        Self { corner, covers: tiles.map(|tile| cover(map, tile)).collect() }
    }

    /// How far inside some covers a pixel is: above 0 is inside. Blending tiles rounds corners.
    fn depth(&self, x: i32, y: i32, covers: &[Cover]) -> f32 {
        let across = x - TILE / 2 - self.corner.x * TILE;
        let down = y - TILE / 2 - self.corner.y * TILE;
        let [u, v] = [across, down].map(|n| (n % TILE) as f32 / TILE as f32);
        let is = |dx, dy| {
            f32::from(covers.contains(
                &self.covers[((down / TILE + dy) * Self::SPAN + across / TILE + dx) as usize],
            ))
        };
        let share = (is(0, 0) * (1.0 - u) + is(1, 0) * u) * (1.0 - v)
            + (is(0, 1) * (1.0 - u) + is(1, 1) * u) * v;
        if share == 0.0 {
            -0.5
        } else {
            share - 0.5 + (noise(x, y, 7, 1) - 0.5) * 0.26 + (hash(x / 2, y, 2) - 0.5) * 0.1
        }
    }

    fn ink(&self, x: i32, y: i32) -> Ink {
        let grain = hash(x, y, 5) - 0.5;
        let water = self.depth(x, y, &[Cover::Water]);
        if water > 0.0 {
            let bank = self.depth(x, y - 3, &[Cover::Water]) <= 0.0;
            let level = if water < 0.06 {
                4.0
            } else {
                3.3 - water * 4.0 + (noise(x, y * 3, 18, 6) - 0.5) * 1.2
            };
            return if bank { shaded(WATER[1], 0.15) } else { tone(&WATER, level) };
        }
        if let Some(stone) = self.cobble(x, y) {
            return stone;
        }
        let sand = self.depth(x, y, &[Cover::Sand, Cover::Water]);
        if sand > -0.08 {
            return tone(
                &SAND,
                if water > -0.15 { 0.6 } else { 1.8 + noise(x, y, 9, 7) + grain * 0.8 },
            );
        }
        let trodden = [Cover::Dirt, Cover::Cobbles];
        let dirt = self.depth(x, y, &trodden);
        if dirt > 0.0 {
            let under_grass =
                self.depth(x, y - 1, &trodden) <= 0.0 && self.depth(x, y, &[Cover::Soil]) < -0.2;
            let level = 1.2 + dirt * 1.6 + noise(x, y * 2, 14, 8) * 1.1 + grain * 0.5;
            return tone(&DIRT, if under_grass { 0.0 } else { level });
        }
        if self.depth(x, y, &[Cover::Soil]) > -0.12 {
            return tone(
                &SOIL,
                [1.0, 2.6, 3.0, 2.3, 2.0, 1.8, 1.2, 0.4][y.rem_euclid(8) as usize] + grain,
            );
        }
        let patches = noise(x, y * 3 / 2, 56, 9) * 1.7 + noise(x, y * 2, 13, 10) * 0.9;
        tone(&GRASS, 0.75 + patches + (hash(x, y.div_euclid(2), 11) - 0.5) * 0.35)
    }

    /// Stones are whole or absent, so that paving ends raggedly.
    fn cobble(&self, x: i32, y: i32) -> Option<Ink> {
        const STONE: [i32; 2] = [7, 5];
        if self.depth(x, y, &[Cover::Cobbles]) < -0.35 {
            return None;
        }
        let row = y.div_euclid(STONE[1]);
        let shift = (hash(0, row, 12) * 7.0) as i32;
        let column = (x + shift).div_euclid(STONE[0]);
        let u = (x + shift).rem_euclid(STONE[0]);
        let v = y.rem_euclid(STONE[1]);
        let luck = hash(column, row, 13);
        if self.depth(x - u + 3, y - v + 2, &[Cover::Cobbles]) < luck * 0.3 - 0.12 {
            return None;
        }
        let joint =
            u == 0 || v == 4 || (matches!(u, 1 | 6) && v == 3 && luck < 0.7) || (u == 1 && v == 0);
        let mossy = noise(x, y, 22, 14) + hash(x, y, 15) * 0.25 > 0.86;
        Some(match (joint, v) {
            (true, _) if mossy => GRASS[1],
            (true, _) => mix(COBBLE[0], COBBLE[1], 0.3),
            _ => tone(
                &COBBLE,
                0.9 + hash(column, row, 16) * 1.5 + noise(x, y, 40, 17) + f32::from(v == 0) * 0.7,
            ),
        })
    }
}

pub fn paint(map: &Map, chunk: [i32; 2]) -> Sheet {
    let first = Tile::new(chunk[0] * CHUNK_TILES, chunk[1] * CHUNK_TILES);
    let patch = Patch::new(map, first);
    let mut sheet = Sheet::new(SIDE, SIDE);
    sheet.fill([0, 0, SIDE, SIDE], |x, y| Some(patch.ink(first.x * TILE + x, first.y * TILE + y)));

    let mut shadow = Sheet::new(SIDE, SIDE);
    let middle = Tile::new(first.x + CHUNK_TILES / 2, first.y + CHUNK_TILES / 2);
    for tile in middle.around(CHUNK_TILES / 2 + REACH_TILES) {
        let x = (tile.x - first.x) * TILE;
        let y = (tile.y - first.y) * TILE;
        let part = standing(map, tile);
        litter(&mut sheet, [x, y], tile, cover(map, tile), part);
        match part {
            Some(Part::Tree) => shadow.blob([x - 8, y + 2, 42, 20], |_, _| 0),
            Some(Part::Pine | Part::Well | Part::Stall | Part::Cart) => {
                shadow.blob([x - 4, y + 6, 30, 14], |_, _| 0)
            }
            Some(Part::Wall | Part::Window | Part::Door | Part::Rampart | Part::Gate) => {
                shadow.fill([x, y, TILE + 9, TILE + 5], |u, v| {
                    (u - v <= TILE && v - u <= TILE).then_some(0)
                });
            }
            Some(Part::Fence | Part::Lamp) => shadow.blob([x + 4, y + 11, 12, 5], |_, _| 0),
            Some(part) if part.stops_feet() && own_cover(part) != Some(Cover::Water) => {
                shadow.blob([x + 1, y + 10, 18, 8], |_, _| 0)
            }
            _ => {}
        }
    }
    let lit = sheet.clone();
    sheet.fill([0, 0, SIDE, SIDE], |x, y| {
        shadow.get(x, y).and(lit.get(x, y)).map(|ink| shaded(ink, 0.3))
    });
    sheet
}

/// Tufts, flowers, pebbles, lily pads and leaves.
fn litter(sheet: &mut Sheet, [left, top]: [i32; 2], tile: Tile, cover: Cover, part: Option<Part>) {
    let luck = |salt: u32| hash(tile.x, tile.y, salt);
    let spot = |n: u32, span: i32| {
        [(left, 100), (top, 200)]
            .map(|(edge, salt)| edge + (TILE - span) / 2 + (luck(salt + n) * span as f32) as i32)
    };
    let mut scatter = |count: u32, span: i32, rows: &str, inks: &dyn Fn(u32) -> [Ink; 2]| {
        for n in 0..count {
            let [x, y] = spot(n + span as u32, span);
            let inks = inks(n);
            sheet.stamp(x - 1, y - 1, rows, |letter| "ab".find(letter).map(|index| inks[index]));
        }
    };
    let petal = |n: u32| [PETALS[((luck(20) * 5.0) as usize + n as usize % 2) % 5], LEAF[1]];
    match (cover, part) {
        (_, Some(Part::Flowers)) => scatter(5, 14, ".a. aaa .a. .b.", &petal),
        (_, Some(Part::Tree)) => scatter(12, 46, "aa .a", &|n| [FALLEN_LEAVES[n as usize % 3]; 2]),
        (Cover::Grass, _) if luck(21) < 0.05 => scatter(2, 8, "a b", &petal),
        (Cover::Grass, _) if luck(21) < 0.4 => {
            scatter(1, 9, "..b.. b.a.b a.a.a .aaa.", &|_| [GRASS[0], GRASS[4]])
        }
        (Cover::Grass, _) if luck(21) < 0.8 => {
            scatter(2, 10, "a.a .a.", &|n| [GRASS[n as usize * 4]; 2])
        }
        (Cover::Dirt, _) if luck(21) < 0.5 => scatter(1, 7, "bb aa", &|_| [DIRT[0], DIRT[4]]),
        (Cover::Water, _) if luck(21) < 0.1 => {
            scatter(1, 3, ".bbb. bbb.. abbbb .aaa.", &|_| [LEAF[1], LEAF[3]])
        }
        _ => {}
    }
}
