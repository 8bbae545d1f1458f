//! Carriages and locomotives, from outside.

use unscripted_core::Heading;
use unscripted_core::parts::Part;

use super::building::{GLASS, MARGIN, Plan};
use super::{Ink, Ramp, SNOW, STEEL, STRAW, Sheet, TILE, hash, noise, tone};

const LIVERY: Ramp = [0x141c3a, 0x1c2a55, 0x263a70, 0x34508e, 0x4d6fae];
const IRON: Ramp = [0x15141b, 0x23222c, 0x34333f, 0x4b4a59, 0x727184];
const BOILER: Ramp = [0x10261f, 0x183a2c, 0x22523a, 0x31704b, 0x5a9a68];
const RED: Ramp = [0x4d1a1a, 0x7a2422, 0xa8322a, 0xc9483a, 0xe0725a];
const BRASS: Ink = STRAW[3];
/// From the ground to the foot of the body.
const CHASSIS: i32 = 13;

/// The building's bounds on its sheet.
struct Frame {
    left: i32,
    width: i32,
    ground: i32,
    /// Of all that is drawn, chimney aside.
    height: i32,
}

impl Frame {
    fn of(sheet: &Sheet) -> Self {
        let ground = sheet.height - 4;
        let width = sheet.width - 2 * MARGIN[0];
        Self { left: MARGIN[0], width, ground, height: ground - MARGIN[1] + 7 }
    }

    fn lay_rail(&self, sheet: &mut Sheet) {
        sheet.fill([self.left, self.ground - 2, self.width, 3], |_, y| {
            Some(STEEL[4 - 2 * y as usize])
        });
    }
}

/// The shade of something round that lies on its side, from 0 at its top to 1 at its foot.
fn rounded(share: f32) -> f32 {
    3.9 - (share - 0.28).abs() * 4.6
}

fn wheel(sheet: &mut Sheet, middle: i32, ground: i32, size: i32, spokes: &Ramp) {
    sheet.blob([middle - size / 2, ground - 1 - size, size, size], |u, v| {
        let is_spoke = (v.atan2(u) * 10.0).sin() > 0.0;
        match u.hypot(v) {
            0.84.. => STEEL[2 + usize::from(u + v < 0.0)],
            0.68.. => spokes[2],
            ..0.2 => STEEL[3],
            _ if is_spoke => spokes[3],
            _ => IRON[0],
        }
    });
}

pub fn carriage(plan: &Plan) -> Sheet {
    let mut sheet = plan.blank();
    let frame @ Frame { left, width, ground, height } = Frame::of(&sheet);
    let side = (height * 11 / 20).clamp(32, 56);
    frame.lay_rail(&mut sheet);
    sheet.rect([left + 3, ground - CHASSIS, width - 6, 7], IRON[0]);
    sheet.rect([left - 7, ground - CHASSIS - 1, width + 14, 3], IRON[2]);
    for from_end in [14, 30].into_iter().filter(|it| it * 2 < width) {
        wheel(&mut sheet, left + from_end, ground, 13, &IRON);
        wheel(&mut sheet, left + width - from_end, ground, 13, &IRON);
    }
    let body = side - CHASSIS;
    sheet.fill([left, ground - side, width, body], |x, y| {
        let is_lined =
            (y == 3 || y == body - 4 || y == body * 5 / 8) && (3..width - 3).contains(&x);
        let level = 2.4 - y as f32 / body as f32 - f32::from(y < 2 || x % 32 == 0);
        Some(if is_lined { BRASS } else { tone(&LIVERY, level) })
    });
    barrel_roof(&mut sheet, plan, [left - 2, ground - height, width + 4, height - side + 1]);
    for (tile, part) in plan.tiles().filter(|(tile, _)| !plan.has(tile.step(Heading::South))) {
        let [x, _] = plan.corner(tile);
        match part {
            Part::Window => pane(&mut sheet, [x + 1, ground - side + 6, 14, body * 5 / 8 - 8]),
            Part::Door => door(&mut sheet, x, ground, side - 3, &LIVERY),
            _ => {}
        }
    }
    sheet.outlined()
}

fn barrel_roof(sheet: &mut Sheet, plan: &Plan, area @ [left, top, width, depth]: [i32; 4]) {
    sheet.fill(area, |x, y| {
        let (along, share) = match width >= depth {
            true => (x, y as f32 / depth as f32),
            false => (y, x as f32 / width as f32),
        };
        let corner = x.min(width - 1 - x) * 2 + y;
        let hem = 0.8 + noise(along, 0, 9, plan.index as u32) * 0.2;
        (corner > 5).then(|| match plan.is_snowy && share < hem {
            true => tone(&SNOW, rounded(share) + 0.3 + (noise(x, y * 2, 14, 38) - 0.5)),
            false => tone(&STEEL, rounded(share) - 0.4 - f32::from(along % 16 == 2) * 0.8),
        })
    });
    for x in (left + 20..left + width - 20).step_by(32) {
        let y = top + depth / 4;
        sheet.shade([x + 2, y + 3, 8, 4], 0.2);
        sheet.rect([x + 1, y, 5, 5], IRON[2]);
        sheet.rect([x, y - 2, 7, 3], IRON[4]);
    }
}

fn pane(sheet: &mut Sheet, area @ [_, _, width, height]: [i32; 4]) {
    sheet.fill(area, |x, y| {
        let inset = x.min(width - 1 - x);
        Some(match inset.min(y).min(height - 1 - y) {
            0 => STRAW[1],
            _ if inset + y / 3 < 4 => RED[2],
            _ => GLASS[usize::from(matches!(x + y, 8..=11))],
        })
    });
}

/// With the steps up to it.
fn door(sheet: &mut Sheet, left: i32, ground: i32, height: i32, paint: &Ramp) {
    sheet.fill([left, ground - height, TILE, height], |x, y| {
        Some(match (x.min(15 - x), height - y) {
            (_, up @ ..CHASSIS) => [STEEL[0], STEEL[1], STEEL[1], STEEL[4]][up as usize % 4],
            (0, _) => BRASS,
            (_, 22 | 23) if x == 12 => BRASS,
            _ => paint[if y == 0 { 0 } else { 3 }],
        })
    });
    pane(sheet, [left + 3, ground - height + 3, 10, (height - CHASSIS) * 2 / 5]);
}

/// It is drawn from the side, with its cab at the back.
pub fn locomotive(plan: &Plan, faces_east: bool) -> Sheet {
    let mut sheet = plan.blank();
    let frame @ Frame { left, width, ground, height } = Frame::of(&sheet);
    let cab = width * 3 / 10;
    let nose = left + width - 14;
    let plate = ground - height * 3 / 10;
    let girth = height / 2;
    let back = plate - girth;
    frame.lay_rail(&mut sheet);
    sheet.rect([left - 7, plate, width, ground - plate - 8], IRON[1]);

    let upright = |sheet: &mut Sheet, area @ [_, _, width, _]: [i32; 4], ramp: &Ramp| {
        sheet.fill(area, |x, _| Some(tone(ramp, rounded(x as f32 / width as f32))));
    };
    upright(&mut sheet, [nose - 30, back - 26, 16, 32], &IRON);
    upright(&mut sheet, [nose - 33, back - 32, 22, 7], &IRON);
    upright(&mut sheet, [nose - 33, back - 26, 22, 2], &STRAW);
    for dome in [cab + width / 12, cab + width / 4] {
        sheet.blob([left + dome, back - 13, 20, 30], |u, _| tone(&STRAW, rounded(u / 2.0 + 0.5)));
    }
    sheet.blob([nose - 9, back, 18, girth], |_, v| tone(&IRON, rounded(v / 2.0 + 0.5)));
    let length = nose - left - cab;
    sheet.fill([left + cab, back, length, girth], |x, y| {
        let share = y as f32 / girth as f32;
        let is_smokebox = x > length - 40;
        let ramp = match x % 30 {
            _ if plan.is_snowy && !is_smokebox && share < noise(x, 0, 8, 39) * 0.16 + 0.04 => &SNOW,
            _ if is_smokebox => &IRON,
            _ if y == girth * 3 / 5 => &STEEL,
            20 | 21 => &STRAW,
            _ => &BOILER,
        };
        Some(tone(ramp, rounded(share) + (hash(x, y, 40) - 0.5) * 0.25))
    });
    sheet.blob([nose + 1, back + 4, 11, 12], |u, v| {
        if u.hypot(v) > 0.65 { BRASS } else { Sheet::FIRE | 0xffe9a0 }
    });

    let eave = ground - height * 4 / 5;
    sheet.fill([left, eave, cab, plate - eave], |x, y| {
        let inset = x.min(cab - 1 - x).min(plate - eave - 1 - y);
        Some(if inset == 3 && y > 3 { BRASS } else { BOILER[if y < 3 { 0 } else { 2 }] })
    });
    pane(&mut sheet, [left + cab - 26, eave + 7, 19, 17]);
    barrel_roof(&mut sheet, plan, [left - 4, ground - height, cab + 10, height / 5 + 1]);

    sheet.fill([left - 2, plate - 1, width - 4, 4], |_, y| Some(RED[3 - y as usize]));
    let size = ground - plate + 5;
    let drivers: Vec<i32> = (left + cab + size / 3..nose - 52).step_by(size as usize + 2).collect();
    for &middle in &drivers {
        wheel(&mut sheet, middle, ground, size, &RED);
    }
    for middle in [left + 12, nose - 28, nose - 10] {
        wheel(&mut sheet, middle, ground, 15, &RED);
    }
    if let Some(&first) = drivers.first() {
        let rod = ground - size / 3;
        sheet.fill([first, rod - 1, nose - 36 - first, 3], |_, y| Some(STEEL[4 - y as usize]));
        sheet.fill([nose - 42, rod - 11, 24, 14], |_, y| {
            Some(tone(&IRON, rounded(y as f32 / 14.0)))
        });
    }
    // The plough.
    sheet.fill([nose - 2, plate, 23, ground - plate - 2], |x, y| {
        (x < 8 + y * 16 / (ground - plate)).then(|| RED[if x % 4 == 0 { 1 } else { 3 }])
    });
    if !faces_east {
        let east = sheet.clone();
        sheet = plan.blank();
        sheet.fill([0, 0, east.width, east.height], |x, y| east.get(east.width - 1 - x, y));
    }
    for (tile, part) in plan.tiles() {
        if part == Part::Door && !plan.has(tile.step(Heading::South)) {
            door(&mut sheet, plan.corner(tile)[0], ground, ground - eave - 6, &BOILER);
        }
    }
    sheet.outlined()
}
