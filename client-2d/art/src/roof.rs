//! Roofs: hipped, with courses that follow each eave.

use unscripted_core::parts::Style;
use unscripted_web::order::sort_by;

use super::{Ink, LEAF, Ramp, STRAW, hash, mix, noise, tone};

const CLAY: Ramp = [0x5e2a26, 0x8a3b2d, 0xb05036, 0xc96b42, 0xe08f58];
const SEA_SLATE: Ramp = [0x203a40, 0x2c5456, 0x3b706a, 0x528c7c, 0x7bab90];
const BLUE_SLATE: Ramp = [0x2d3350, 0x3f4a6e, 0x53638a, 0x6d7fa3, 0x93a3bd];
const SOOT_SLATE: Ramp = [0x2b2630, 0x403a45, 0x564e58, 0x6f666c, 0x8f8585];
const SHINGLE: Ramp = [0x45291f, 0x663d2a, 0x855433, 0xa26e41, 0xc08f58];

/// The share of a roof's depth, from its back, at which the ridge runs.
pub const RIDGE: f32 = 0.34;

pub fn ramp(style: Style) -> Ramp {
    match style {
        Style::House | Style::Beacon => CLAY,
        Style::Inn | Style::Windmill => SEA_SLATE,
        Style::Chapel | Style::Hall | Style::Cascade => BLUE_SLATE,
        Style::Forge | Style::Bastion => SOOT_SLATE,
        Style::Barn => SHINGLE,
        _ => STRAW,
    }
}

/// The covering at a point `along` an eave and `up` from it, in a given light.
pub fn covering(style: Style, along: i32, up: i32, light: f32, seed: u32) -> Ink {
    let weather = noise(along, up * 2, 26, seed) - 0.5;
    if style == Style::Cottage {
        let ragged = up + (hash(along, 0, seed) * 2.5) as i32;
        let course = ragged / 10;
        let rise = ragged % 10;
        let streak = hash(along, course * 2 + rise / 6, seed) - 0.5;
        let lap = [0.7, 0.5, 0.3, 0.1, 0.0, 0.0, -0.1, -0.3, -0.7, -1.2][rise as usize];
        return tone(&STRAW, light + lap + streak * 0.8 + weather * 0.6);
    }
    let course = up / 5;
    let rise = up % 5;
    let tile = (along + course * 3).div_euclid(6);
    let across = (along + course * 3).rem_euclid(6);
    let lap = match (across, rise) {
        (_, 4) => -1.1,
        (0, _) => -0.8,
        (1 | 5, 0) if style == Style::House => -0.8,
        (_, 0) => 0.6,
        _ => 0.0,
    };
    let ink =
        tone(&ramp(style), light + lap + (hash(tile, course, seed) - 0.5) * 0.7 + weather * 0.6);
    let mossy = noise(tile, course, 3, seed + 1) + hash(tile, course, seed + 2) * 0.3 > 1.02;
    if mossy { mix(ink, LEAF[3], 0.35) } else { ink }
}

/// A pixel of a roof, from its distances to the west, east, north and south eaves.
pub fn hipped(style: Style, [west, east, north, south]: [i32; 4], seed: u32) -> Ink {
    let depth = (north + south).max(1) as f32;
    let hip = ((west + east) as f32 * 0.24).clamp(1.0, 30.0);
    let mut slopes = [
        (south as f32 / (depth * (1.0 - RIDGE)), west, south, 2.1),
        (north as f32 / (depth * RIDGE), west, north * 3 / 2, 1.4),
        (west as f32 / hip, north, west * 3 / 2, 3.0),
        (east as f32 / hip, north, east * 3 / 2, 0.9),
    ];
    sort_by(&mut slopes, |a, b| a.0.total_cmp(&b.0));
    let [(height, along, up, light), (next, ..), ..] = slopes;
    match next - height {
        _ if south < 2 => ramp(style)[south as usize],
        gap if gap < 0.055 => tone(
            &ramp(style),
            3.6 - f32::from((west + north) % 5 == 0) * 1.2 - f32::from(east < west && height < 0.9),
        ),
        gap if gap < 0.095 => tone(&ramp(style), light - 1.2),
        _ => covering(style, along, up, light + height * 0.5, seed),
    }
}
