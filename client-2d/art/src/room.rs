//! A building with its roof off: floor, rugs and cut-down walls.

use unscripted_core::parts::{Part, Style};
use unscripted_core::{Heading, Tile};
use unscripted_web::materials::floor_under;

use super::building::{MARGIN, Plan, window};
use super::{Ink, Ramp, STEEL, STONE, STRAW, Sheet, TILE, WOOD, hash, masonry, mix, tone, walls};

const BOARDS: Ramp = [0x6b452c, 0x8f6038, 0xa87545, 0xb5824e, 0xc4935b];
const RUGS: [Ink; 3] = [0x9c3636, 0x3a6484, 0x55743f];
/// The thickness of a wall's cut top.
const CAP: i32 = 7;

fn flooring(plan: &Plan, floor: Part, x: i32, y: i32) -> Ink {
    if let Some(ink) = walls::flooring(floor, x - MARGIN[0], y) {
        return ink;
    }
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
        let floor = floor_under(plan.map, tile);
        sheet.fill([left, top, TILE, TILE], |x, y| Some(flooring(plan, floor, left + x, top + y)));
        if part == Part::Rug {
            rug(&mut sheet, plan, tile);
        }
        if part == Part::Door && plan.style.has_one_roof() {
            sill(&mut sheet, plan, tile);
        }
    }
    let walls = || plan.tiles().filter(|&(_, part)| part.is_walling() && part != Part::Door);
    // A wall with floor before it shows its face; so do the corners that continue such a wall.
    let faces_room = |tile: Tile| {
        let below = tile.step(Heading::South);
        is_floor(below) || (plan.has(below) && !plan.has(tile.step(Heading::North)))
    };
    for (tile, part) in walls().filter(|&(tile, _)| faces_room(tile)) {
        let [left, top] = plan.corner(tile);
        let wall = plan.wall_at(tile);
        let is_framed = wall == Part::Wall && !plan.is_stone() && !plan.style.has_one_roof();
        sheet.fill([left, top - 7, TILE, TILE + 7], |x, y| {
            let timber = is_framed && (y > TILE + 2 || (x < 2 && tile.x % 2 == 0));
            Some(if y < 5 {
                cap(plan, wall, y, 5)
            } else if timber {
                WOOD[1]
            } else {
                plan.walling(wall, left + x, top + y)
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
        let wall = plan.wall_at(tile);
        let outer = |heading| !plan.has(tile.step(heading));
        let rise = if faces_room(tile) { 7 } else { 0 };
        let glazed = |along: i32, across: i32| {
            part == Part::Window && (2..14).contains(&along) && (2..5).contains(&across)
        };
        let ink = |along, across| {
            Some(if glazed(along, across) { 0xa9cfdb } else { cap(plan, wall, across, CAP) })
        };
        for (side, x) in [(Heading::West, left), (Heading::East, left + TILE - CAP)] {
            if outer(side) {
                sheet.fill([x, top - rise, CAP, TILE + rise], |across, along| ink(along, across));
            }
        }
        if outer(Heading::South) {
            sheet.fill([left, top + 3, TILE, CAP], ink);
            sheet.fill([left, top + 3 + CAP, TILE, TILE - 3 - CAP], |x, y| {
                let footing = tone(&STONE, masonry(left + x, y, [6, 3]) - 0.6);
                Some(if plan.style.has_one_roof() { STEEL[usize::from(y < 3)] } else { footing })
            });
        } else if !outer(Heading::West) && !outer(Heading::East) && rise == 0 {
            sheet.fill([left, top, TILE, TILE], |x, _| Some(cap(plan, wall, x, TILE)));
        }
    }
    sheet.outlined()
}

fn cap(plan: &Plan, wall: Part, across: i32, thickness: i32) -> Ink {
    let usual = if plan.is_stone() || plan.style == Style::Flat { STONE } else { WOOD };
    let ramp = walls::core(wall).unwrap_or(usual);
    ramp[if across == 0 { 2 } else { usize::from(across < thickness - 1) }]
}

/// Where one floor runs through many rooms, this shows that a gap is a door.
fn sill(sheet: &mut Sheet, plan: &Plan, door: Tile) {
    let [left, top] = plan.corner(door);
    let runs_east = plan.map.part(door.step(Heading::East)).is_some_and(Part::is_walling);
    sheet.fill([left, top, TILE, TILE], |x, y| {
        let (along, across) = if runs_east { (x, y) } else { (y, x) };
        let ink =
            if matches!(along, 0 | 15) || matches!(across, 5 | 10) { STEEL[0] } else { STRAW[3] };
        (5..=10).contains(&across).then_some(ink)
    });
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
