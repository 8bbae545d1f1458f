//! The ground, painted pixel by pixel so that no tile's edge shows.

use unscripted_core::parts::{Part, Season};
use unscripted_core::{Map, Tile};
use unscripted_web::materials::{nearest_on, season_at};

use super::{Ink, LEAF, Ramp, SNOW, Sheet, TILE, hash, mix, noise, shaded, tone, ways};

/// The side of one painted square of ground, in tiles.
pub const CHUNK_TILES: i32 = 16;
/// How far a shadow or a fallen leaf lies from its tile.
const REACH_TILES: i32 = 3;

const GRASS: Ramp = [0x4f7a39, 0x5f8b3d, 0x6f9943, 0x82a64a, 0x9db556];
const DIRT: Ramp = [0x8a6642, 0xa57d4f, 0xb88f5c, 0xc49d68, 0xd6b47f];
const SOIL: Ramp = [0x4f3526, 0x64432c, 0x785335, 0x8a633e, 0x9b7549];
const SAND: Ramp = [0x9c8a5c, 0xb9a46e, 0xd0ba80, 0xdcc88f, 0xe9d9a4];
const COBBLE: Ramp = [0x80705f, 0x9c8d7c, 0xab9d8a, 0xb8ab96, 0xc9bda6];
const TARMAC: Ramp = [0x3a3942, 0x46454e, 0x504f58, 0x5b5962, 0x6d6b72];
const BALLAST: Ramp = [0x5c5a66, 0x74727c, 0x8b8890, 0xa5a3aa, 0xc9cdd8];
const SPACE: Ramp = [0x07070f, 0x0b0b1a, 0x111128, 0x1a1636, 0x251c48];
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
    Snow,
    Tarmac,
    Ballast,
    Space,
}

fn own_cover(part: Part) -> Option<Cover> {
    Some(match part {
        Part::Grass | Part::Flowers | Part::Fence | Part::Grave => Cover::Grass,
        Part::Wheat | Part::Cabbages => Cover::Soil,
        Part::Path | Part::Door | Part::Gate => Cover::Dirt,
        Part::Cobbles => Cover::Cobbles,
        Part::Sand => Cover::Sand,
        Part::Snow | Part::Drift => Cover::Snow,
        Part::Road => Cover::Tarmac,
        Part::Rails => Cover::Ballast,
        Part::Space => Cover::Space,
        Part::Water | Part::Pool | Part::Dome => Cover::Water,
        _ => return None,
    })
}

/// A thing stands on whatever most of its neighbours are. Past the edge, the edge goes on.
fn cover(map: &Map, tile: Tile) -> Cover {
    use Cover::*;
    let tile = nearest_on(map, tile);
    let of = |tile| map.part(tile).and_then(own_cover);
    let count = |&cover: &Cover| tile.around(1).filter(|&near| of(near) == Some(cover)).count();
    let commonest =
        || [Space, Ballast, Tarmac, Snow, Sand, Cobbles, Dirt, Grass].into_iter().max_by_key(count);
    // Only bare earth is worn to a path before a door, or grows grass round a fence.
    let is_adaptable = matches!(map.part(tile), Some(Part::Door | Part::Gate | Part::Fence));
    let made = || commonest().filter(|&it| is_adaptable && it >= Snow);
    match made().or(of(tile)).or_else(commonest).unwrap_or(Grass) {
        Grass if map.climate().season == Some(Season::Winter) => Snow,
        cover => cover,
    }
}

/// What stands on a tile. Past the edge of a grassy or snowy map, that is forest.
pub fn standing(map: &Map, tile: Tile) -> Option<Part> {
    map.part(tile).or_else(|| {
        let wooded = (tile.x + tile.y * 3).rem_euclid(2) == 0 && hash(tile.x, tile.y, 40) < 0.5;
        let all = |kind| tile.around(1).all(|near| cover(map, near) == kind);
        let would_hide_a_road =
            || (1..=4).any(|up| cover(map, Tile::new(tile.x, tile.y - up)) == Cover::Tarmac);
        match wooded && !would_hide_a_road() {
            true if all(Cover::Grass) && noise(tile.x, tile.y, 5, 41) >= 0.42 => Some(Part::Tree),
            true if all(Cover::Grass) || all(Cover::Snow) => Some(Part::Pine),
            _ => None,
        }
    })
}

struct Patch {
    corner: Tile,
    covers: Vec<Cover>,
    /// Which of the rarer covers are in it, the uppermost first. No pixel looks for the rest.
    rarer: Vec<Cover>,
    is_winter: bool,
}

impl Patch {
    const SPAN: i32 = CHUNK_TILES + 4;

    fn new(map: &Map, first: Tile) -> Self {
        let corner = Tile::new(first.x - 2, first.y - 2);
        let tiles = (0..Self::SPAN * Self::SPAN)
            .map(|n| Tile::new(corner.x + n % Self::SPAN, corner.y + n / Self::SPAN));
        let covers: Vec<Cover> = tiles.map(|tile| cover(map, tile)).collect();
        let all = [Cover::Space, Cover::Tarmac, Cover::Ballast, Cover::Snow];
        let rarer = all.into_iter().filter(|kind| covers.contains(kind)).collect();
        Self { corner, covers, rarer, is_winter: map.climate().season == Some(Season::Winter) }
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
        if let Some(&cover) = self.rarer.iter().find(|&&it| self.depth(x, y, &[it]) > 0.0) {
            return match cover {
                Cover::Space if grain > 0.4975 => {
                    Sheet::FIRE | mix(0x8090c0, 0xffffff, hash(x, y, 18))
                }
                Cover::Space => tone(&SPACE, noise(x, y, 90, 19) * 3.6 - 0.6 + grain * 0.7),
                Cover::Tarmac => tone(&TARMAC, 1.4 + noise(x, y, 30, 20) + grain * 0.8),
                Cover::Ballast => tone(&BALLAST, 2.0 + f32::from(self.is_winter) + grain * 2.6),
                _ => tone(&SNOW, 1.7 + noise(x, y * 3, 48, 21) * 2.0 + grain * 0.3),
            };
        }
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
            let earth = tone(&DIRT, if under_grass { 0.0 } else { level });
            return if self.is_winter { mix(earth, SNOW[1], 0.7) } else { earth };
        }
        if self.depth(x, y, &[Cover::Soil]) > -0.12 {
            return tone(
                &SOIL,
                [1.0, 2.6, 3.0, 2.3, 2.0, 1.8, 1.2, 0.4][y.rem_euclid(8) as usize] + grain,
            );
        }
        // What is left at the rim of snow, or of what is paved over, is not green.
        if let Some(cover) = self.rarer.last()
            && self.depth(x, y, &[Cover::Grass]) < -0.3
        {
            return match cover {
                Cover::Snow => SNOW[1],
                Cover::Space => SPACE[0],
                _ => TARMAC[4],
            };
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
    paint_square(map, Tile::new(chunk[0] * CHUNK_TILES, chunk[1] * CHUNK_TILES), CHUNK_TILES)
}

/// From its north-west tile. It is no larger than a chunk.
pub fn paint_square(map: &Map, first: Tile, tiles: i32) -> Sheet {
    let side = tiles * TILE;
    let patch = Patch::new(map, first);
    let mut sheet = Sheet::new(side, side);
    sheet.fill([0, 0, side, side], |x, y| Some(patch.ink(first.x * TILE + x, first.y * TILE + y)));

    let mut shadow = Sheet::new(side, side);
    let middle = Tile::new(first.x + tiles / 2, first.y + tiles / 2);
    for tile in middle.around(tiles / 2 + REACH_TILES) {
        let x = (tile.x - first.x) * TILE;
        let y = (tile.y - first.y) * TILE;
        let part = standing(map, tile);
        let is_autumn = season_at(map, tile).is_none_or(|it| it == Season::Autumn);
        let shedding = part.filter(|&it| it != Part::Tree || is_autumn);
        if !patch.is_winter || cover(map, tile) == Cover::Snow {
            litter(&mut sheet, [x, y], tile, cover(map, tile), shedding);
        }
        if let Some(way @ (Part::Road | Part::Rails)) = map.part(nearest_on(map, tile)) {
            ways::lay(&mut sheet, [x, y], map, tile, way);
        }
        match part {
            Some(Part::Tree) => shadow.blob([x - 8, y + 2, 42, 20], |_, _| 0),
            Some(Part::Pine | Part::Well | Part::Stall | Part::Cart) => {
                shadow.blob([x - 4, y + 6, 30, 14], |_, _| 0)
            }
            Some(part) if part.stops_sight() => {
                shadow.fill([x, y, TILE + 9, TILE + 5], |u, v| {
                    (u - v <= TILE && v - u <= TILE).then_some(0)
                });
            }
            Some(Part::Fence | Part::Lamp) => shadow.blob([x + 4, y + 11, 12, 5], |_, _| 0),
            Some(Part::Water | Part::Pool | Part::Dome | Part::Space | Part::Drift) => {}
            Some(part) if part.stops_feet() => shadow.blob([x + 1, y + 10, 18, 8], |_, _| 0),
            _ => {}
        }
    }
    let lit = sheet.clone();
    sheet.fill([0, 0, side, side], |x, y| {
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
        (Cover::Snow, _) if luck(21) < 0.3 => scatter(1, 8, ".bbb. aaaaa", &|_| [SNOW[1], SNOW[4]]),
        (Cover::Water, _) if luck(21) < 0.1 => {
            scatter(1, 3, ".bbb. bbb.. abbbb .aaa.", &|_| [LEAF[1], LEAF[3]])
        }
        _ => {}
    }
}
