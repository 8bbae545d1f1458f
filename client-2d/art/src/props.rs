//! The parts that stand on a tile. Each sheet's bottom centre goes at its tile's.

use unscripted_core::parts::{Part, Season};
use unscripted_core::{Heading, Map, Tile};
use unscripted_web::materials::{is_modern, season_at};
use unscripted_web::words::name_of;

use super::sheet::drawing;
use super::{Ink, LEAF, STONE, STRAW, Sheet, TILE, WOOD, hash, masonry, noise, plants, tone};
use super::{STEEL, ground, walls};

/// How far a wall's top is drawn above its tile.
const WALL_RISE: i32 = 18;

/// What decides a prop's look besides its part.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Variety {
    pub seed: u32,
    pub joins: Joins,
    /// Whether it shows the second of its two frames of animation.
    pub beat: bool,
    /// For what grows.
    pub season: Option<Season>,
    pub is_modern: bool,
}

impl Variety {
    /// In its first frame.
    pub fn of(map: &Map, tile: Tile, Standing { part, down, .. }: Standing) -> Self {
        let joins = |heading| {
            let is_joined = matches!(part, Part::Fence | Part::Gate) || part.stops_sight();
            is_joined && map.part(tile.step(heading)) == Some(part)
        };
        let grows = matches!(part, Part::Tree | Part::Pine | Part::Bush);
        let varies = grows || matches!(part, Part::Wheat | Part::Rampart | Part::Drift);
        Self {
            seed: if varies { (hash(tile.x, tile.y, down as u32) * 4.0) as u32 } else { 0 },
            joins: Joins {
                north: joins(Heading::North),
                east: joins(Heading::East),
                south: joins(Heading::South),
                west: joins(Heading::West),
            },
            beat: false,
            is_modern: matches!(part, Part::Table | Part::Bed) && is_modern(map, tile),
            season: if grows { season_at(map, tile) } else { None },
        }
    }
}

/// A prop on its tile. Both numbers are pixels below the tile's top edge.
#[derive(Clone, Copy)]
pub struct Standing {
    pub part: Part,
    /// Where its foot is drawn.
    pub down: i32,
    /// It hides what is north of this.
    pub depth: i32,
}

/// What stands on a tile, apart from a building's own walls.
pub fn standing_on(map: &Map, tile: Tile) -> impl Iterator<Item = Standing> + use<> {
    let part = ground::standing(map, tile).unwrap_or(Part::Grass);
    let places: &[[i32; 2]] = match part {
        _ if part.is_walling() && map.building_at(tile).is_some() => &[],
        Part::Wheat => &[[8, 8], [16, 16]],
        Part::Bed | Part::Cabbages => &[[16, -4]],
        Part::Water | Part::Pool | Part::Dome | Part::Space => &[],
        _ if part.stops_feet() || part == Part::Door => &[[16, 12]],
        _ => &[],
    };
    places.iter().map(move |&[down, depth]| Standing { part, down, depth })
}

/// The sides on which a fence, gate or wall joins another of its kind.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Joins {
    pub north: bool,
    pub east: bool,
    pub south: bool,
    pub west: bool,
}

fn ink(letter: char) -> Option<Ink> {
    let step = |first: char| letter as usize - first as usize;
    Some(match letter {
        'a'..='e' => WOOD[step('a')],
        'f'..='j' => STONE[step('f')],
        'k'..='n' => LEAF[step('k') + 1],
        'o'..='q' => STRAW[step('o') + 1],
        'r'..='z' => [
            0x8f2f2a, 0xc4483a, 0x6b93bd, 0x41628f, 0xd3c4a2, 0xf5ecd8, 0x231a1c, 0xe0803a,
            0x6b4a8c,
        ][step('r')],
        '0'..='4' => STEEL[step('0')],
        'E' => Sheet::FIRE | 0x6fe0b0,
        'R' => Sheet::FIRE | 0xff5a4a,
        'V' => Sheet::FIRE | 0xc9a8ff,
        'F' => Sheet::FIRE | 0xff8a2b,
        'Y' => Sheet::FIRE | 0xffe27a,
        'G' => 0xffe48a,
        'W' => 0xfffdf5,
        'C' => 0xbfe0ea,
        'Z' => 0x9a72c4,
        'L' => Sheet::GLASS | 0xd8d6b0,
        _ => return None,
    })
}

/// One of the drawings in `props.txt`, outlined.
pub fn drawn(name: &str) -> Sheet {
    inked(drawing(include_str!("props.txt"), name))
}

/// Rows of letters in the props' inks, outlined.
pub fn inked(rows: &str) -> Sheet {
    let width = rows.split_whitespace().map(str::len).max().unwrap_or(0) as i32;
    let mut sheet = Sheet::new(width + 2, rows.split_whitespace().count() as i32 + 2);
    sheet.stamp(1, 1, rows, ink);
    sheet.outlined()
}

pub fn paint(part: Part, variety: Variety) -> Sheet {
    let is_snowy = variety.season == Some(Season::Winter);
    match part {
        Part::Tree => plants::oak(variety.seed, variety.season),
        Part::Pine => plants::pine(variety.seed, is_snowy),
        Part::Bush => plants::bush(variety.seed, is_snowy),
        Part::Drift => plants::drift(variety.seed),
        Part::BrickWall | Part::PanelledWall | Part::MetalWall => free_wall(part, variety.joins),
        Part::Wheat => plants::wheat(variety.seed, variety.beat.into()),
        Part::Fence => fence(variety.joins),
        Part::Gate | Part::Door => gate(variety.joins),
        Part::Rampart | Part::Wall | Part::Window => rampart(variety),
        // Darker than the sacks that can be carried off.
        Part::Sacks => {
            let mut sheet = drawn("sacks");
            sheet.shade([0, 0, sheet.width, sheet.height], 0.4);
            sheet
        }
        Part::Hearth => {
            let mut sheet = drawn("hearth");
            sheet.stamp(
                5,
                12,
                drawing(include_str!("props.txt"), &format!("flame {}", u8::from(variety.beat))),
                ink,
            );
            sheet
        }
        _ if variety.is_modern => drawn(&format!("modern {}", name_of(part))),
        _ => drawn(&name_of(part)),
    }
}

fn fence(Joins { north, east, west, .. }: Joins) -> Sheet {
    let mut sheet = Sheet::new(TILE, 30);
    let from = if west { 0 } else { 8 };
    let to = if east { TILE } else { 8 };
    for y in [18, 23] {
        sheet.fill([from, y, to - from, 2], |_, y| Some(WOOD[3 - y as usize]));
    }
    if north {
        sheet.rect([7, 4, 2, 14], WOOD[2]);
    }
    sheet.stamp(6, 15, ".ed. eddc ddcb dccb dccb dcbb dccb dccb dccb cccb ccbb cbbb", ink);
    sheet.outlined()
}

fn rampart(Variety { seed, joins, .. }: Variety) -> Sheet {
    let Joins { north, east, south, west } = joins;
    let mut sheet = Sheet::new(TILE, TILE + WALL_RISE + 4);
    let shift = seed as i32 * TILE;
    sheet.fill([0, 4, TILE, TILE], |x, y| {
        let rim = (x < 3 && !west) || (x > 12 && !east) || (y < 2 && !north) || (y > 12 && !south);
        let edge = (x == 0 && !west) || (x == 15 && !east);
        Some(tone(
            &STONE,
            if edge {
                0.0
            } else if rim {
                3.4 - f32::from(y % 8 == 7) * 2.0
            } else {
                masonry(x + shift, y, [8, 8]).max(1.6) - 0.3
            },
        ))
    });
    if !south {
        sheet.fill([0, 4 + TILE, TILE, WALL_RISE], |x, y| {
            let ivy =
                noise(x + shift, y, 6, 30) + y as f32 * 0.022 + hash(x, y, seed) * 0.15 > 1.08;
            Some(if ivy {
                LEAF[1 + usize::from(hash(x, y, 31) > 0.5)]
            } else {
                tone(&STONE, masonry(x + shift, y, [8, 4]) - 0.7)
            })
        });
    }
    let battlement = ".ffffffff. fjjjjjjjif fjiiiiiihf fhhhhhhggf fhhghhhggf fhhhhhgggf";
    if !north {
        sheet.stamp(3, 0, battlement, ink);
    }
    if !south {
        sheet.stamp(3, 13, battlement, ink);
    }
    sheet
}

fn free_wall(part: Part, Joins { south, .. }: Joins) -> Sheet {
    let mut sheet = Sheet::new(TILE, TILE + WALL_RISE);
    let core = walls::core(part).unwrap_or(STONE);
    sheet.fill([0, 0, TILE, TILE], |x, y| Some(core[if x == 0 || y == 15 { 2 } else { 1 }]));
    if !south {
        sheet.fill([0, TILE, TILE, WALL_RISE], |x, y| walls::surface(part, x, y));
    }
    sheet
}

fn gate(Joins { east, west, .. }: Joins) -> Sheet {
    let mut sheet = Sheet::new(TILE, TILE + WALL_RISE);
    sheet.fill([0, 2, TILE, TILE + WALL_RISE - 2], |x, y| {
        let level = if x % 4 == 0 { 0.0 } else { 1.4 + hash(x / 4, y / 9, 32) - f32::from(y > 28) };
        let band = matches!(y, 5 | 6 | 24 | 25);
        (y > 1 || x % 4 == 2)
            .then(|| if band { STONE[usize::from(x % 4 == 2) * 2] } else { tone(&WOOD, level) })
    });
    let from = if west { 0 } else { 2 };
    let to = if east { TILE } else { TILE - 2 };
    sheet.fill([from, 15, to - from, 5], |_, y| Some(WOOD[[4, 3, 3, 2, 0][y as usize]]));
    sheet.rect([7, 14, 2, 7], STONE[0]);
    sheet
}
