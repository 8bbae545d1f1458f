//! A building from outside: walls, doors, windows, roof and chimneys.

use unscripted_core::parts::{Part, Season, Style};
use unscripted_core::{Heading, Map, Tile};
use unscripted_web::materials::{faces_east, season_at, wall_round};

use super::{Ink, LEAF, SNOW, STONE, Sheet, TILE, WOOD, hash, masonry, mix, noise, tone};
use super::{flat, props, roof, train, walls};

/// Room round a building's bounds, in its sheets, for eaves and spires.
pub const MARGIN: [i32; 2] = [8, 32];
pub(crate) const WALL_HEIGHT: i32 = 28;
const EAVES: i32 = 3;
/// The roof is drawn squashed, so that it hides little of the ground behind.
const BACK_RISE: i32 = 7;
/// No sheet may outgrow a texture.
const SIDE_LIMIT_TILES: i32 = 120;
/// A pane, and the gleam on it.
pub(crate) const GLASS: [Ink; 2] = [Sheet::GLASS | 0x5b84a3, Sheet::GLASS | 0xa9cfdb];
const SHUTTERS: [Ink; 4] = [0x3f7a6b, 0x9c3f34, 0x4a6aa0, 0x5f8040];

/// One building's tiles, and where they fall on its sheets.
pub struct Plan<'a> {
    pub map: &'a Map,
    pub index: usize,
    pub style: Style,
    pub is_snowy: bool,
    min: Tile,
    size: [i32; 2],
}

impl<'a> Plan<'a> {
    pub fn new(map: &'a Map, index: usize) -> Self {
        let building = &map.buildings()[index];
        let size = [building.max.x - building.min.x, building.max.y - building.min.y];
        Self {
            map,
            index,
            style: building.style,
            is_snowy: season_at(map, building.min) == Some(Season::Winter),
            min: building.min,
            size: size.map(|n| (n + 1).min(SIDE_LIMIT_TILES)),
        }
    }

    pub fn blank(&self) -> Sheet {
        Sheet::new(self.size[0] * TILE + 2 * MARGIN[0], self.size[1] * TILE + MARGIN[1] + 4)
    }

    pub fn has(&self, tile: Tile) -> bool {
        self.map.building_at(tile) == Some(self.index)
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Tile, Part)> {
        let all = (0..self.size[0] * self.size[1])
            .map(|n| Tile::new(self.min.x + n % self.size[0], self.min.y + n / self.size[0]));
        all.filter(|&tile| self.has(tile)).filter_map(|tile| Some((tile, self.map.part(tile)?)))
    }

    /// A tile's top left on the sheet.
    pub fn corner(&self, tile: Tile) -> [i32; 2] {
        [(tile.x - self.min.x) * TILE + MARGIN[0], (tile.y - self.min.y) * TILE + MARGIN[1]]
    }

    /// How many more of the building's tiles lie in one direction.
    pub fn run(&self, tile: Tile, heading: Heading) -> i32 {
        std::iter::successors(Some(tile), |tile| Some(tile.step(heading)))
            .skip(1)
            .take_while(|&t| self.has(t))
            .count() as i32
    }

    pub fn is_stone(&self) -> bool {
        let is_timber =
            matches!(self.style, Style::Cottage | Style::House | Style::Inn | Style::Barn);
        !is_timber && !self.style.has_one_roof()
    }

    pub fn is_on_outline(&self, tile: Tile) -> bool {
        tile.around(1).any(|near| !self.has(near))
    }

    /// What the wall on or near a tile is made of.
    pub fn wall_at(&self, tile: Tile) -> Part {
        wall_round(self.map, tile)
    }

    /// A wall's own surface at a pixel of the sheet.
    pub fn walling(&self, wall: Part, x: i32, y: i32) -> Ink {
        if let Some(ink) = walls::surface(wall, x - MARGIN[0], y) {
            return ink;
        }
        match self.style {
            Style::Flat => mix(0xe2ddd2, 0xcfc9bd, (noise(x, y, 9, 4) * 2.0).floor() * 0.4),
            Style::Forge | Style::Beacon | Style::Bastion => tone(&STONE, masonry(x, y, [7, 4])),
            _ if self.is_stone() => tone(&STONE, masonry(x, y, [10, 5]) + 0.8),
            Style::Barn => tone(
                &[0x4f2420, 0x7a3228, 0x9a4231, 0xad5239, 0xc46a48],
                if x % 5 == 0 { 0.8 } else { 1.8 + hash(x / 5, y / 14, 4) * 1.3 },
            ),
            _ => mix(0xf3e3bf, 0xd9bf92, (noise(x, y, 6, 4) * 2.0).floor() * 0.35),
        }
    }
}

/// Where a hearth's chimney smokes, in pixels from the hearth's tile.
pub const CHIMNEY_TOP: [i32; 2] = [8, -14];

pub fn outside(plan: &Plan) -> Sheet {
    match plan.style {
        Style::Flat => flat::outside(plan),
        Style::Carriage => train::carriage(plan),
        Style::Locomotive => {
            train::locomotive(plan, faces_east(plan.map, &plan.map.buildings()[plan.index]))
        }
        _ => with_a_pitched_roof(plan),
    }
}

fn with_a_pitched_roof(plan: &Plan) -> Sheet {
    let mut sheet = plan.blank();
    let front: Vec<_> =
        plan.tiles().filter(|(tile, _)| !plan.has(tile.step(Heading::South))).collect();
    for &(tile, part) in &front {
        wall(&mut sheet, plan, tile, part);
    }
    for (tile, _) in plan.tiles() {
        roof_over(&mut sheet, plan, tile);
    }
    for (tile, part) in plan.tiles() {
        let [x, y] = plan.corner(tile);
        match part {
            Part::Hearth => chimney(&mut sheet, [x + CHIMNEY_TOP[0] - 5, y + CHIMNEY_TOP[1]]),
            Part::Door if front.contains(&(tile, part)) => {
                entrance(&mut sheet, plan, plan.wall_at(tile), [x + TILE / 2, y + TILE])
            }
            // A door in another wall shows as a porch.
            Part::Door => sheet.fill([x - 4, y - 12, 24, 18], |u, v| {
                Some(tone(&WOOD, 3.0 - f32::from(u % 4 == 0 || v == 17) * 2.0))
            }),
            _ => {}
        }
    }
    if plan.style == Style::Chapel {
        let ridge = MARGIN[1] + (((plan.size[1] * TILE - WALL_HEIGHT) as f32) * roof::RIDGE) as i32;
        sheet.shade([sheet.width / 2, ridge - 8, 15, 14], 0.3);
        sheet.paste(sheet.width / 2 - 11, ridge - 24, &props::drawn("belfry"));
    }
    sheet.outlined()
}

fn wall(sheet: &mut Sheet, plan: &Plan, tile: Tile, part: Part) {
    let [left, y] = plan.corner(tile);
    let top = y + TILE - WALL_HEIGHT;
    let material = plan.wall_at(tile);
    let framed = material == Part::Wall && !plan.is_stone() && plan.style != Style::Barn;
    let last = !plan.has(tile.step(Heading::East));
    let braced = part == Part::Wall && plan.style != Style::Cottage;
    sheet.fill([left, top, TILE, WALL_HEIGHT], |u, v| {
        let brace = braced
            && (0..2)
                .contains(&(if tile.x % 2 == 0 { u } else { TILE - u } - (v - 5) * 14 / 17 - 1));
        let timber = u < 2 || (last && u >= TILE - 2) || v < 5 || v == WALL_HEIGHT - 6 || brace;
        Some(match v {
            _ if v >= WALL_HEIGHT - 5 => tone(&STONE, masonry(left + u, v + 1, [6, 3]) - 0.2),
            _ if framed && timber => WOOD[1 + usize::from(u == 0)],
            _ => plan.walling(material, left + u, top + v),
        })
    });
    if part == Part::Window {
        window(sheet, plan, [left, top + 8]);
    }
    sheet.shade([left, top, TILE, 6], 0.3);
}

pub fn window(sheet: &mut Sheet, plan: &Plan, [left, top]: [i32; 2]) {
    if plan.style.has_one_roof() {
        return flat::window(sheet, [left, top]);
    }
    let shutter = SHUTTERS[plan.index % SHUTTERS.len()];
    let ink = |letter| match letter {
        'g' => Some(Sheet::GLASS | 0x5b84a3),
        'G' => Some(Sheet::GLASS | 0xa9cfdb),
        'w' => Some(WOOD[0]),
        'b' => Some(WOOD[2]),
        's' => Some(shutter),
        'S' => Some(mix(shutter, 0, 0.3)),
        'j' => Some(STONE[4]),
        'l' => Some(LEAF[2]),
        'r' => Some(0xe8556a),
        _ => None,
    };
    let rows = if plan.style == Style::Chapel {
        "......jjjj...... .....jwwwwj..... ....jwGGggwj.... ....jwGgggwj.... ....jwgwwgwj.... ....jwwGGwwj.... \
         ....jwgwwgwj.... ....jwGgggwj.... ....jwggGgwj.... ....jwgGggwj.... ....jwwwwwwj.... ...jjjjjjjjjj..."
    } else {
        ".sswwwwwwwwwwss. .sSwGGgwwGggwSs. .sswGggwwgggwss. .sSwgggwwgggwSs. .sswwwwwwwwwwss. .sSwGggwwggGwSs. \
         .sswgggwwgGgwss. .SSwlrlwwrllwSS. ...lllrlllrll... ...bbbbbbbbbb... ...wwwwwwwwww..."
    };
    sheet.stamp(left, top, rows, ink);
}

fn roof_over(sheet: &mut Sheet, plan: &Plan, tile: Tile) {
    let [x, y] = plan.corner(tile);
    let [west, east, north, south] =
        [Heading::West, Heading::East, Heading::North, Heading::South].map(|h| plan.run(tile, h));
    let eaves = [
        x - west * TILE - EAVES,
        x + (east + 1) * TILE + EAVES - 1,
        y - north * TILE - BACK_RISE,
        y + (south + 1) * TILE - WALL_HEIGHT + 2,
    ];
    let left = if west == 0 { eaves[0] } else { x };
    let top = if north == 0 { eaves[2] } else { y };
    let right = if east == 0 { eaves[1] + 1 } else { x + TILE };
    let rounding = if plan.style == Style::Cottage { 4 } else { 1 };
    sheet.fill([left, top, right - left, y + TILE - top], |u, v| {
        let to = [left + u - eaves[0], eaves[1] - left - u, top + v - eaves[2], eaves[3] - top - v];
        let inside = to[3] >= 0 && to[0].min(to[1]) + to[2].min(to[3]) >= rounding;
        let ink = inside.then(|| roof::hipped(plan.style, to, plan.index as u32))?;
        let is_under_snow = plan.is_snowy && to[3] > 2 + (noise(left + u, 0, 5, 42) * 6.0) as i32;
        Some(if is_under_snow { mix(ink, SNOW[4], 0.82) } else { ink })
    });
}

fn chimney(sheet: &mut Sheet, [left, top]: [i32; 2]) {
    sheet.shade([left + 3, top + 8, 12, 14], 0.3);
    sheet.fill([left, top + 4, 10, 15], |x, y| {
        Some(tone(&STONE, masonry(x, y, [5, 3]) - f32::from(x > 6)))
    });
    sheet.rect([left - 1, top, 12, 5], STONE[3]);
    sheet.rect([left - 1, top + 5, 12, 1], STONE[0]);
    sheet.rect([left + 1, top + 1, 8, 2], 0x231a1c);
}

/// The door with what is over and beside it, from the middle of its threshold.
fn entrance(sheet: &mut Sheet, plan: &Plan, wall: Part, [middle, ground]: [i32; 2]) {
    let half: i32 =
        if matches!(plan.style, Style::Inn | Style::Chapel | Style::Barn) { 23 } else { 15 };
    let eave = ground - WALL_HEIGHT + 5;
    let ramp = roof::ramp(plan.style);
    let peak = half * 4 / 5;
    let depth = 14;
    for x in -half..half {
        let aside = (x * 2 + 1).abs() / 2;
        let verge = eave - peak + aside * 4 / 5;
        let slope = verge - depth * (half - aside) / half - 3;
        sheet.shade([middle + x + 3, slope + 1, 1, 3], if x >= 0 { 0.3 } else { 0.0 });
        sheet.fill([middle + x, slope, 1, eave + 1 - slope], |_, down| {
            let y = slope + down;
            Some(match y - verge {
                _ if down == 0 => ramp[0],
                ..-1 if aside == 0 => ramp[4],
                ..-1 => roof::covering(
                    plan.style,
                    y,
                    (half - aside) * 3 / 2,
                    if x < 0 { 3.1 } else { 1.1 },
                    0,
                ),
                -1 => WOOD[3],
                0 => WOOD[1],
                1..=2 => super::shaded(plan.walling(wall, middle + x, y), 0.35),
                _ => plan.walling(wall, middle + x, y),
            })
        });
    }
    if half > 20 {
        sheet.blob([middle - 4, eave - 10, 8, 8], |u, v| {
            if u.hypot(v) > 0.7 {
                WOOD[0]
            } else {
                Sheet::GLASS | if u + v < 0.0 { 0xa9cfdb } else { 0x5b84a3 }
            }
        });
    }
    let frame = if plan.is_stone() { STONE[4] } else { WOOD[0] };
    sheet.fill([middle - 8, ground - 22, 16, 22], |x, y| {
        let inset = x.min(15 - x).min((x.min(15 - x) + y - 3).min(y));
        let plank = tone(&WOOD, if x % 3 == 1 { 1.0 } else { 2.2 + hash(x / 3, 0, 9) });
        (inset >= 0).then_some(match (x, y) {
            _ if inset < 2 => frame,
            (11, 13) => 0xf2d77e,
            (..9, 7 | 17) => STONE[0],
            _ => plank,
        })
    });
    sheet.fill([middle - 9, ground - 1, 18, 3], |_, y| Some(STONE[4 - y as usize]));
    match plan.style {
        Style::Inn => sheet.paste(middle - 25, ground - 23, &props::drawn("inn sign")),
        Style::Forge => sheet.paste(middle + 10, ground - 23, &props::drawn("forge sign")),
        _ => {}
    }
}

/// Laid over a door while someone is in it.
pub fn open_door() -> Sheet {
    let mut sheet = Sheet::new(12, 20);
    sheet.fill([0, 0, 12, 19], |x, y| {
        (x.min(11 - x) + y > 0)
            .then(|| if x < 2 { WOOD[2] } else { mix(0x1e1418, 0x6b4226, y as f32 / 24.0) })
    });
    sheet
}
