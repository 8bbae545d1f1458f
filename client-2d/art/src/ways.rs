//! Roads and rails, which are laid over the ground a tile at a time.

use unscripted_core::parts::{Part, Season};
use unscripted_core::{Map, Tile};
use unscripted_web::materials::{Band, season_at};

use super::{Ink, SNOW, STEEL, Sheet, TILE, WOOD, noise};

const ROAD_PAINT: Ink = 0xe8dfb8;

/// `corner` is the tile's top left on the sheet.
pub fn lay(sheet: &mut Sheet, [left, top]: [i32; 2], map: &Map, tile: Tile, part: Part) {
    let band = Band::at(map, tile, part);
    let is_winter = season_at(map, tile) == Some(Season::Winter);
    sheet.fill([left, top, TILE, TILE], |x, y| {
        let [x_on_map, y_on_map] = [tile.x * TILE + x, tile.y * TILE + y];
        let (along, within) = if band.runs_east { (x_on_map, y) } else { (y_on_map, x) };
        let across = band.across * TILE + within;
        let width = band.width * TILE;
        if part == Part::Road {
            let is_line = (across * 2 + 1 - width).abs() < 2 && along.rem_euclid(TILE) < 9;
            return (is_line && (2..=6).contains(&band.width)).then_some(ROAD_PAINT);
        }
        let is_dusted = is_winter && noise(x_on_map, y_on_map * 2, 11, 33) > 0.62;
        track(along, across, width, is_dusted)
    });
}

fn track(along: i32, across: i32, width: i32, is_dusted: bool) -> Option<Ink> {
    // A broad track has stouter timbers.
    let (spacing, rail, inset) = if width > TILE * 2 { (16, 4, 5) } else { (8, 2, 3) };
    let on_rail = [inset, width - inset - rail].map(|first| across - first);
    let on_sleeper = along.rem_euclid(spacing);
    if let Some(&down) = on_rail.iter().find(|down| (0..=rail).contains(down)) {
        return Some(STEEL[if down == 0 { 4 } else { 2 * usize::from(down < rail - 1) }]);
    }
    let is_sleeper = on_sleeper < spacing * 3 / 8 && (1..width - 1).contains(&across);
    is_sleeper.then(|| if is_dusted { SNOW[2] } else { WOOD[usize::from(on_sleeper < 2)] })
}
