//! A building with a flat roof, from outside.

use unscripted_core::parts::Part;
use unscripted_core::{Heading, Tile};

use super::building::{GLASS, Plan, WALL_HEIGHT};
use super::{Ramp, SNOW, STEEL, STONE, Sheet, TILE, hash, noise, props, tone};

const FELT: Ramp = [0x45434d, 0x57555e, 0x66636b, 0x757177, 0x8a8588];
/// The roof is drawn squashed, so that it hides little of the ground behind.
const BACK_RISE: i32 = 7;
const PARAPET: i32 = 3;

pub fn outside(plan: &Plan) -> Sheet {
    let mut sheet = plan.blank();
    for (tile, _) in plan.tiles() {
        roof_over(&mut sheet, plan, tile);
    }
    for (tile, part) in plan.tiles() {
        let [left, top] = plan.corner(tile);
        let is_well_within = tile.around(2).all(|near| plan.has(near));
        if !plan.has(tile.step(Heading::South)) {
            wall(&mut sheet, plan, tile, part);
        } else if part == Part::Door && plan.is_on_outline(tile) {
            // A door in another wall shows as a canopy.
            sheet.fill([left - 4, top - 12, 24, 16], |u, v| {
                Some(STEEL[if u % 4 == 0 || v == 15 { 1 } else { 3 }])
            });
        } else if is_well_within && hash(tile.x, tile.y, 34) < 0.14 {
            let name = if hash(tile.x, tile.y, 35) < 0.5 { "vent" } else { "skylight" };
            sheet.paste(left, top - 10, &props::drawn(name));
        }
    }
    sheet.outlined()
}

fn roof_over(sheet: &mut Sheet, plan: &Plan, tile: Tile) {
    let [left, y] = plan.corner(tile);
    let [west, east, north, south] =
        [Heading::West, Heading::East, Heading::North, Heading::South].map(|it| plan.run(tile, it));
    let top = if north == 0 { y - BACK_RISE } else { y };
    let is_metal = plan.wall_at(tile) == Part::MetalWall;
    sheet.fill([left, top, TILE, y + TILE - top], |u, v| {
        let [x, down] = [left + u, top + v];
        let to_north = down - (y - north * TILE - BACK_RISE);
        let to_south = y + (south + 1) * TILE - WALL_HEIGHT - 1 - down;
        let to_west = west * TILE + u;
        let to_edge = to_north.min(to_south).min(to_west).min(east * TILE + TILE - 1 - u);
        let is_shaded = to_north.min(to_west) < PARAPET + 2;
        let level = 2.0 + noise(x, down * 2, 20, 36) - f32::from(is_shaded) * 1.6;
        Some(match to_edge {
            ..0 => return None,
            0..PARAPET if is_metal => STEEL[4 - to_edge as usize / 2],
            0..PARAPET => STONE[4 - to_edge as usize / 2],
            _ if plan.is_snowy => tone(&SNOW, level + 0.6),
            _ if is_metal => STEEL[if x % 32 == 8 || down % 24 == 0 || is_shaded { 2 } else { 3 }],
            _ => tone(&FELT, level + (hash(x, down, 37) - 0.5) * 0.7),
        })
    });
}

fn wall(sheet: &mut Sheet, plan: &Plan, tile: Tile, part: Part) {
    let [left, y] = plan.corner(tile);
    let top = y + TILE - WALL_HEIGHT;
    let material = plan.wall_at(tile);
    sheet.fill([left, top, TILE, WALL_HEIGHT], |u, v| {
        Some(if v >= WALL_HEIGHT - 3 {
            STONE[1]
        } else {
            plan.walling(material, left + u, top + v)
        })
    });
    sheet.shade([left, top, TILE, 2], 0.3);
    match part {
        Part::Window => window(sheet, [left, top + 7]),
        Part::Door => sheet.fill([left, top + 6, TILE, 22], |x, y| {
            Some(match (x.min(15 - x), y) {
                (..2, _) | (_, ..2) => STEEL[0],
                (4..7, 4..11) => GLASS[usize::from(x + y < 13)],
                (7, _) => STEEL[1],
                _ => 0x3f6f8a,
            })
        }),
        _ => {}
    }
}

pub fn window(sheet: &mut Sheet, [left, top]: [i32; 2]) {
    sheet.fill([left + 1, top, 14, 12], |x, y| {
        Some(match (x.min(13 - x), y) {
            (_, 11) => STONE[4],
            (0, _) | (_, 0 | 10) => STEEL[0],
            _ => GLASS[usize::from(matches!(x + y, 3..=6 | 9))],
        })
    });
}
