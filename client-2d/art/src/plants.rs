//! Trees, bushes and wheat.

use unscripted_core::parts::Season;

use super::{LEAF, Ramp, SNOW, STRAW, Sheet, WOOD, hash, noise, tone};

const AMBER: Ramp = [0x6b3325, 0x9c4a26, 0xc96e2b, 0xe69a3a, 0xf5c65a];
const GOLD: Ramp = [0x5c4a25, 0x8a6d29, 0xb8962f, 0xdbbb45, 0xf1dc74];
const BLOSSOM: Ramp = [0x7a4a62, 0xb06f8c, 0xdb96ad, 0xf0bccb, 0xfde3e6];
const NEEDLES: Ramp = [0x1b3530, 0x244a3a, 0x316345, 0x478050, 0x6aa05e];

/// One rounded mass of leaves, with a ragged edge.
fn clump(sheet: &mut Sheet, [cx, cy]: [i32; 2], radius: i32, ramp: &Ramp, light: f32, seed: u32) {
    let reach = radius + 2;
    sheet.fill([cx - reach, cy - reach, reach * 2, reach * 2], |x, y| {
        let [u, v] = [x, y].map(|n| (n - reach) as f32 / radius as f32);
        let leafy = noise(x + cx, (y + cy) * 3 / 2, 3, seed) - 0.5;
        let level = light - u * 0.55 - v * 1.15 + leafy * 1.5;
        (u.hypot(v * 1.1) + leafy * 0.3 < 1.0).then(|| tone(ramp, level))
    });
}

pub fn oak(seed: u32, season: Option<Season>) -> Sheet {
    let mut sheet = Sheet::new(50, 58);
    let ramp = match season {
        Some(Season::Spring) if seed % 2 == 1 => BLOSSOM,
        Some(Season::Spring | Season::Summer) => LEAF,
        Some(Season::Winter) => SNOW,
        _ => [LEAF, AMBER, LEAF, GOLD][seed as usize % 4],
    };
    sheet.fill([17, 32, 16, 24], |x, y| {
        let half = 3 + (y - 18).max(0) / 2 + (4 - y).max(0);
        ((x - 8 + i32::from(x >= 8)).abs() <= half).then(|| {
            tone(&WOOD, 2.9 - x as f32 * 0.2 - f32::from(y < 12) + (hash(x, y / 3, seed) - 0.5))
        })
    });
    let clumps = [
        (25, 30, 11, 1.0),
        (13, 29, 9, 1.6),
        (37, 29, 9, 1.1),
        (34, 18, 10, 1.9),
        (15, 18, 10, 2.5),
        (25, 13, 10, 2.8),
        (23, 25, 8, 2.4),
    ];
    for (n, (x, y, radius, light)) in (0..).zip(clumps) {
        let [dx, dy] = [0, 1].map(|axis| (hash(n, axis, seed) * 3.0) as i32 - 1);
        clump(&mut sheet, [x + dx, y + dy], radius, &ramp, light, seed);
    }
    sheet.outlined()
}

pub fn pine(seed: u32, is_snowy: bool) -> Sheet {
    let mut sheet = Sheet::new(34, 54);
    sheet.fill([15, 42, 4, 10], |x, _| Some(WOOD[usize::from(x < 2)]));
    for (top, half) in [(27, 15), (18, 12), (9, 9), (1 + seed as i32 % 2, 6)] {
        let height = half / 2 + 11;
        sheet.fill([17 - half, top, half * 2, height], |x, y| {
            let across = (x - half) as f32 + 0.5;
            let ragged = hash(x / 2, top, seed) * 3.0;
            let hem = height as f32 - ragged - across.abs() * 0.2;
            let level = 1.2 + y as f32 * 0.11 - across * 0.12 + (hash(x, y / 2, seed) - 0.5) * 0.9;
            let inside = across.abs() <= (y + 1) as f32 * half as f32 / (height - 4) as f32
                && (y as f32) < hem;
            let ramp = if is_snowy && (y as f32) < hem - 3.0 - ragged { SNOW } else { NEEDLES };
            let level = level + f32::from(ramp == SNOW);
            inside.then(|| tone(&ramp, if y as f32 > hem - 1.5 { 0.4 } else { level }))
        });
    }
    sheet.outlined()
}

pub fn bush(seed: u32, is_snowy: bool) -> Sheet {
    let mut sheet = Sheet::new(24, 20);
    for (x, y, light) in [(16, 12, 1.7), (8, 12, 2.1), (12, 8, 2.7)] {
        clump(&mut sheet, [x, y], 6, if is_snowy && y < 10 { &SNOW } else { &LEAF }, light, seed);
    }
    for n in 0..(seed as i32 % 2) * 6 {
        sheet.dot(
            6 + (hash(n, 0, seed) * 12.0) as i32,
            7 + (hash(n, 1, seed) * 8.0) as i32,
            0xe0503f,
        );
    }
    sheet.outlined()
}

/// It is wider than its tile, so that a row of them is one bank.
pub fn drift(seed: u32) -> Sheet {
    let mut sheet = Sheet::new(40, 28);
    let crest = 12.0 + seed as f32 * 4.0;
    sheet.fill([0, 0, 40, 28], |x, y| {
        let across = (x as f32 - 19.5) / 20.0;
        let height = (1.0 - across * across).powi(2) * (crest + noise(x, 0, 7, seed) * 4.0);
        let up = (24 - y) as f32;
        let level =
            1.2 + up / height.max(1.0) * 2.6 - across * 1.2 + noise(x, y * 2, 6, seed) * 0.6;
        (up < height && up > across * across * 5.0 - 4.0).then(|| tone(&SNOW, level))
    });
    sheet
}

/// Half a tile of it, so that people can stand among the rows. `lean` is the wind.
pub fn wheat(seed: u32, lean: i32) -> Sheet {
    let mut sheet = Sheet::new(20, 16);
    for stalk in 0..8 {
        let x = 2 + stalk * 2;
        let height = 9 + (hash(stalk, 0, seed) * 5.0) as i32;
        for up in 0..height {
            let ear = up >= height - 4;
            let bent = x + lean * i32::from(up > height / 2);
            let level =
                if ear { 3.2 + f32::from(up % 2 == 0) * 0.6 } else { 0.4 + up as f32 * 0.25 };
            sheet.dot(bent, 15 - stalk % 2 - up, tone(&STRAW, level));
            if up < height - 1 && (ear || up % 3 != 0) {
                sheet.dot(bent + 1, 15 - stalk % 2 - up, tone(&STRAW, level - 1.3));
            }
        }
    }
    sheet
}
