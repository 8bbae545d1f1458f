//! The parts that stand on a tile. Each sheet's bottom centre goes at its tile's.

use unscripted_core::parts::Part;
use unscripted_web::words::name_of;

use super::sheet::drawing;
use super::{Ink, LEAF, STONE, STRAW, Sheet, TILE, WOOD, hash, masonry, noise, plants, tone};

/// How far a wall's top is drawn above its tile.
const WALL_RISE: i32 = 18;

/// What decides a prop's look besides its part.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Variety {
    pub seed: u32,
    pub joins: Joins,
    /// Whether it shows the second of its two frames of animation.
    pub beat: bool,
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
    match part {
        Part::Tree => plants::oak(variety.seed),
        Part::Pine => plants::pine(variety.seed),
        Part::Bush => plants::bush(variety.seed),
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
