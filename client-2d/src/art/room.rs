//! A building with its roof off: floor, rugs and cut-down walls.

use unscripted_core::parts::{Part, Style};
use unscripted_core::{Heading, Tile};

use super::building::{Plan, window};
use super::{Ink, Ramp, STONE, Sheet, TILE, WOOD, hash, masonry, mix, tone};

const BOARDS: Ramp = [0x6b452c, 0x8f6038, 0xa87545, 0xb5824e, 0xc4935b];
const RUGS: [Ink; 3] = [0x9c3636, 0x3a6484, 0x55743f];
/// The thickness of a wall's cut top.
const CAP: i32 = 7;

fn flooring(plan: &Plan, x: i32, y: i32) -> Ink {
    if plan.is_stone() {
        let flag = masonry(x, y, [16, 11]).max(1.4) + f32::from(plan.style == Style::Chapel) * 0.4;
        return mix(tone(&STONE, flag), 0xa8957c, 0.45);
    }
    let along = x + (hash(0, y / 5, 50) * 40.0) as i32;
    let seam = y % 5 == 4 || along % 40 == 0;
    tone(
        &BOARDS,
        if seam {
            1.0
        } else {
            1.8 + hash(along / 40, y / 5, 51) * 1.6 + (hash(along / 6, y, 52) - 0.5) * 0.5
        },
    )
}

pub fn inside(plan: &Plan) -> Sheet {
    let mut sheet = plan.blank();
    let is_floor =
        |tile: Tile| plan.has(tile) && !plan.map.part(tile).is_some_and(Part::is_walling);
    for (tile, part) in plan.tiles() {
        let [left, top] = plan.corner(tile);
        sheet.fill([left, top, TILE, TILE], |x, y| Some(flooring(plan, left + x, top + y)));
        if part == Part::Rug {
            rug(&mut sheet, plan, tile);
        }
    }
    let walls = || plan.tiles().filter(|(_, part)| matches!(part, Part::Wall | Part::Window));
    // A wall with floor before it shows its face; so do the corners that continue such a wall.
    let faces_room = |tile: Tile| {
        let below = tile.step(Heading::South);
        is_floor(below) || (plan.has(below) && !plan.has(tile.step(Heading::North)))
    };
    for (tile, part) in walls().filter(|&(tile, _)| faces_room(tile)) {
        let [left, top] = plan.corner(tile);
        sheet.fill([left, top - 7, TILE, TILE + 7], |x, y| {
            let timber = !plan.is_stone() && (y > TILE + 2 || (x < 2 && tile.x % 2 == 0));
            Some(if y < 5 {
                cap(plan, y, 5)
            } else if timber {
                WOOD[1]
            } else {
                plan.walling(left + x, top + y)
            })
        });
        if part == Part::Window {
            window(&mut sheet, plan, [left, top + 1]);
        }
        sheet.shade([left, top - 2, TILE, 2], 0.3);
        sheet.shade([left, top + TILE, TILE, 3], 0.25);
    }
    for (tile, part) in walls() {
        let [left, top] = plan.corner(tile);
        let outer = |heading| !plan.has(tile.step(heading));
        let rise = if faces_room(tile) { 7 } else { 0 };
        let glazed = |along: i32, across: i32| {
            part == Part::Window && (2..14).contains(&along) && (2..5).contains(&across)
        };
        let ink = |along, across| {
            Some(if glazed(along, across) { 0xa9cfdb } else { cap(plan, across, CAP) })
        };
        for (side, x) in [(Heading::West, left), (Heading::East, left + TILE - CAP)] {
            if outer(side) {
                sheet.fill([x, top - rise, CAP, TILE + rise], |across, along| ink(along, across));
            }
        }
        if outer(Heading::South) {
            sheet.fill([left, top + 3, TILE, CAP], ink);
            sheet.fill([left, top + 3 + CAP, TILE, TILE - 3 - CAP], |x, y| {
                Some(tone(&STONE, masonry(left + x, y, [6, 3]) - 0.6))
            });
        } else if !outer(Heading::West) && !outer(Heading::East) && rise == 0 {
            sheet.fill([left, top, TILE, TILE], |x, _| Some(cap(plan, x, TILE)));
        }
    }
    sheet.outlined()
}

fn cap(plan: &Plan, across: i32, thickness: i32) -> Ink {
    let ramp = if plan.is_stone() { STONE } else { WOOD };
    ramp[if across == 0 { 2 } else { usize::from(across < thickness - 1) }]
}

fn rug(sheet: &mut Sheet, plan: &Plan, tile: Tile) {
    let [left, top] = plan.corner(tile);
    let colour = RUGS[if plan.is_stone() { 0 } else { plan.index % RUGS.len() }];
    let edge = |heading, pixels| {
        if plan.map.part(tile.step(heading)) == Some(Part::Rug) { TILE } else { pixels }
    };
    sheet.fill([left, top, TILE, TILE], |x, y| {
        let edges = [
            (Heading::West, x),
            (Heading::East, 15 - x),
            (Heading::North, y),
            (Heading::South, 15 - y),
        ];
        let diamond = (x * 2 - 15).abs() + (y * 2 - 15).abs();
        Some(match edges.map(|(heading, pixels)| edge(heading, pixels)).into_iter().min() {
            Some(0) => mix(colour, 0, 0.35),
            Some(2) => 0xe0b957,
            _ if matches!(diamond, 2 | 8) => mix(colour, 0xf2d77e, 0.45),
            _ => colour,
        })
    });
}
