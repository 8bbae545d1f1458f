//! The shape of the land, found from a flat map: it climbs from the shore, rolls, and lies level
//! under buildings and paving.

use std::collections::VecDeque;

use three_d::*;
use unscripted_core::parts::{Part, Season};
use unscripted_core::{Heading, Map, Tile};
use unscripted_web::chance::{hash, noise};
use unscripted_web::materials::{nearest_on, season_at};

use crate::mesh::{Ink, Kind, Mesh, ink};
use crate::surroundings::Beyond;

/// How far round the map the land has a shape, in tiles.
pub const MARGIN: i32 = 6;
const SEA_FLOOR: f32 = -1.7;
pub const PLATEAU: f32 = 1.7;
const SIDES: [Heading; 4] = [Heading::North, Heading::East, Heading::South, Heading::West];

pub struct Terrain {
    pub beyond: Beyond,
    columns: i32,
    rows: i32,
    heights: Vec<f32>,
}

fn is_sea(map: &Map, beyond: Beyond, tile: Tile) -> bool {
    let wet = |tile| match map.part(tile) {
        Some(part) => matches!(part, Part::Water | Part::Dome),
        None => beyond == Beyond::Sea,
    };
    wet(tile)
        || (map.part(tile) == Some(Part::Rock)
            && SIDES.iter().filter(|&&side| wet(tile.step(side))).count() > 2)
}

impl Terrain {
    pub fn new(map: &Map) -> Self {
        let columns = map.width() + 2 * MARGIN;
        let rows = map.height() + 2 * MARGIN;
        let beyond = Beyond::of(map);
        let is_sea = |map, tile| is_sea(map, beyond, tile);
        let mut land =
            Self { beyond, columns, rows, heights: vec![0.0; (columns * rows) as usize] };
        let tiles: Vec<Tile> = land.tiles().collect();
        let from_shore = land.steps_from(|tile| {
            SIDES.iter().any(|&side| is_sea(map, tile.step(side)) != is_sea(map, tile))
        });
        let paved = |tile| {
            map.building_at(tile).is_some()
                || matches!(
                    map.part(tile),
                    Some(Part::Cobbles | Part::Pool | Part::Road | Part::Rails | Part::Space)
                )
                || (beyond != Beyond::Sea && map.part(tile).is_none())
        };
        let from_paving = land.steps_from(paved);
        for (index, &tile) in tiles.iter().enumerate() {
            let steps = from_shore[index] as f32;
            let rolling = (noise(tile.x, tile.y, 6, 1) - 0.35)
                * 1.7
                * ((from_paving[index] as f32 - 1.0) / 4.0).clamp(0.0, 1.0);
            land.heights[index] = match map.part(tile) {
                _ if is_sea(map, tile) => (-0.25 - steps * 0.3).max(SEA_FLOOR),
                _ if from_paving[index] <= 1 && steps > 1.0 => PLATEAU,
                Some(Part::Sand) if beyond == Beyond::Sea => 0.2 + steps * 0.14,
                _ => (0.35 + steps * 0.38).min(PLATEAU + rolling),
            };
        }
        for _ in 0..2 {
            let soften = |&tile: &Tile| {
                (tile.around(1).map(|near| land.of(near)).sum::<f32>() / 9.0 + land.of(tile)) / 2.0
            };
            let level = |tile: &Tile| if paved(*tile) { PLATEAU } else { soften(tile) };
            land.heights = tiles.iter().map(level).collect();
        }
        land
    }

    fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        let columns = self.columns;
        (0..columns * self.rows).map(move |n| Tile::new(n % columns - MARGIN, n / columns - MARGIN))
    }

    fn index(&self, tile: Tile) -> usize {
        ((tile.y + MARGIN).clamp(0, self.rows - 1) * self.columns
            + (tile.x + MARGIN).clamp(0, self.columns - 1)) as usize
    }

    /// For each tile, the steps to the nearest that fits.
    fn steps_from(&self, fits: impl Fn(Tile) -> bool) -> Vec<u16> {
        let mut steps = vec![u16::MAX; self.heights.len()];
        let mut front: VecDeque<_> =
            self.tiles().filter(|&tile| fits(tile)).map(|tile| (tile, 0)).collect();
        while let Some((tile, count)) = front.pop_front() {
            if count < steps[self.index(tile)] {
                steps[self.index(tile)] = count;
                front.extend(SIDES.map(|side| (tile.step(side), count + 1)));
            }
        }
        steps
    }

    fn of(&self, tile: Tile) -> f32 {
        self.heights[self.index(tile)]
    }

    /// The point of the ground at a world point.
    pub fn ground(&self, [x, z]: [f32; 2]) -> Vec3 {
        let of = |dx, dz| self.of(Tile::new(x.floor() as i32 + dx, z.floor() as i32 + dz));
        let along = |dz| of(0, dz) + (of(1, dz) - of(0, dz)) * (x - x.floor());
        vec3(x, along(0) + (along(1) - along(0)) * (z - z.floor()), z)
    }

    pub fn centre(&self, tile: Tile) -> Vec3 {
        vec3(tile.x as f32, self.of(tile), tile.y as f32)
    }

    /// Two uneven triangles to a cell of a grid. The cells' corners are at `spacing` times whole numbers.
    fn facets(&self, spacing: f32, mut each: impl FnMut([Vec3; 3])) {
        let span = |tiles: i32| {
            (-MARGIN as f32 / spacing) as i32..((tiles - MARGIN) as f32 / spacing) as i32
        };
        let corner = |x: i32, z: i32| {
            self.ground(
                [(x, 2), (z, 3)]
                    .map(|(n, salt)| (n as f32 + (hash(x, z, salt) - 0.5) * 0.55) * spacing),
            )
        };
        for (x, z) in span(self.rows).flat_map(|z| span(self.columns).map(move |x| (x, z))) {
            let mut quad = [corner(x, z), corner(x + 1, z), corner(x + 1, z + 1), corner(x, z + 1)];
            quad.rotate_left(usize::from(hash(x, z, 4) < 0.5));
            each([quad[0], quad[1], quad[2]]);
            each([quad[0], quad[2], quad[3]]);
        }
    }

    pub fn land_mesh(&self, map: &Map) -> Mesh {
        let mut mesh = Mesh::default();
        let mut pen = mesh.pen(Kind::Whole);
        self.facets(0.6, |corners| {
            let is_void = |corner: &Vec3| {
                let tile = Tile::new(corner.x.round() as i32, corner.z.round() as i32);
                map.part(tile).map_or(self.beyond == Beyond::Space, |part| part == Part::Space)
            };
            if corners.iter().any(|it| it.y > SEA_FLOOR + 0.35) && !corners.iter().any(is_void) {
                pen.triangle(corners, colour(map, corners));
            }
        });
        mesh
    }

    /// Each corner's ink holds the depth and the swell there. The rim is stretched out to the horizon.
    pub fn sea_mesh(&self) -> Mesh {
        let mut mesh = Mesh::default();
        let mut pen = mesh.pen(Kind::Whole);
        let middle = vec3((self.columns / 2 - MARGIN) as f32, 0.0, (self.rows / 2 - MARGIN) as f32);
        let reach = self.columns.min(self.rows) as f32 / 2.0 - 4.5;
        self.facets(1.3, |corners| {
            if corners.iter().all(|corner| corner.y >= 0.2) {
                return;
            }
            for corner in corners {
                let out = vec3(corner.x, 0.0, corner.z) - middle;
                let beyond = (out.x.abs() - self.columns as f32 / 2.0)
                    .max(out.z.abs() - self.rows as f32 / 2.0)
                    + 4.5;
                let stretch = 1.0 + beyond.max(0.0).powi(4) * 2.5 / reach;
                pen.corner(
                    middle + out * stretch,
                    vec4(-corner.y, (-beyond / 6.0).clamp(0.0, 1.0), 0.0, 0.0),
                );
            }
        });
        mesh
    }
}

fn colour(map: &Map, [a, b, c]: [Vec3; 3]) -> Ink {
    let middle = (a + b + c) / 3.0;
    let flatness = (b - a).cross(c - a).normalize().y.abs();
    let tile = Tile::new(middle.x.round() as i32, middle.z.round() as i32);
    let x = (middle.x * 8.0) as i32;
    let z = (middle.z * 8.0) as i32;
    let beside =
        |part| SIDES.iter().filter(|&&side| map.part(tile.step(side)) == Some(part)).count() > 1;
    let snow = || ink(0xdbe5f2).lerp(ink(0xeef3fa), noise(x, z, 44, 5));
    let is_wintry = || {
        let is_snow =
            map.part(nearest_on(map, tile)).is_none_or(|it| it == Part::Snow || it.stops_feet());
        map.climate().season == Some(Season::Winter)
            || (is_snow && season_at(map, tile) == Some(Season::Winter))
    };
    let base = match map.part(tile) {
        _ if middle.y < 0.12 => ink(0xc9b782),
        _ if is_wintry() => snow().lerp(ink(0xb4b9c9), trodden(map, middle)),
        _ if middle.y < 0.52 => ink(0xecd9a0),
        Some(Part::Cobbles | Part::Pool) => ink(0x7d8078),

        Some(Part::Wheat | Part::Cabbages) => ink(0x7d5a3c),
        Some(Part::Sand) => ink(0xe4d096),
        Some(part) if part.stops_feet() && beside(Part::Road) => ink(0x504f58),
        Some(part) if part.stops_feet() && beside(Part::Cobbles) => ink(0x7d8078),
        _ if flatness < 0.8 => ink(0x9b948a),
        _ => ink(0x5aa348)
            .lerp(ink(0x9cc455), noise(x, z, 44, 5))
            .lerp(ink(0xd2b27c), trodden(map, middle)),
    };
    base * (0.97 + hash(x, z, 6) * 0.06)
}

/// From 0 to 1, blended between tiles so that a path has a verge.
fn trodden(map: &Map, point: Vec3) -> f32 {
    let tile = Tile::new(point.x.round() as i32, point.z.round() as i32);
    let worn = tile
        .around(1)
        .filter(|&near| matches!(map.part(near), Some(Part::Path | Part::Door | Part::Cobbles)));
    let share = worn.map(|near| {
        (1.0 - (near.x as f32 - point.x).abs()).max(0.0)
            * (1.0 - (near.y as f32 - point.z).abs()).max(0.0)
    });
    (share.sum::<f32>() * 2.2 - 0.45).clamp(0.0, 1.0)
}
