//! Buildings: a shell for outside, and low walls and a floor for when it lifts.

use three_d::*;
use unscripted_core::parts::{Part, Style};
use unscripted_core::{Building, Heading, Map, Tile};
use unscripted_web::chance::hash;
use unscripted_web::words::name_of;

use crate::mesh::{Ink, Kind, Mesh, Pen, ink, up, with};
use crate::model::model;
use crate::terrain::Terrain;

const WALL_HEIGHT: f32 = 2.5;
/// The footprint that the towers' models are drawn for.
const TOWER_TILES: f32 = 7.0;

/// Its walls, and its roof and cloth.
pub fn inks(style: Style) -> [Ink; 2] {
    let inks = match style {
        Style::Beacon => [0x5d4e56, 0xc6432f],
        Style::Cascade => [0xe4dfd2, 0x3b82cf],
        Style::Bastion => [0xc4a478, 0xb88a3c],
        Style::Windmill => [0xf0e6cf, 0x62c4a4],
        Style::Hall => [0xd6d0c4, 0x6a5aa8],
        Style::Chapel | Style::Forge => [0xa6a39e, 0x53638a],
        Style::House | Style::Inn | Style::Barn => [0xefdfbb, 0xb5543a],
        _ => [0xefdfbb, 0xd0a84e],
    };
    inks.map(ink)
}

/// The middle of its floor, and its width and depth.
pub fn footprint(terrain: &Terrain, building: &Building) -> (Vec3, Vec3) {
    let [min, max] = [building.min, building.max].map(|tile| vec2(tile.x as f32, tile.y as f32));
    (
        terrain.ground(((min + max) / 2.0).into()),
        vec3(max.x - min.x + 1.0, 1.0, max.y - min.y + 1.0),
    )
}

/// The frame of reference of a tower's model.
pub fn tower_frame(terrain: &Terrain, building: &Building) -> Mat4 {
    let (middle, size) = footprint(terrain, building);
    Mat4::from_translation(middle)
        * Mat4::from_nonuniform_scale(size.x / TOWER_TILES, 1.0, size.z / TOWER_TILES)
}

/// The way that a tile of a building's outline faces. Any other tile faces south.
pub fn outward_yaw(map: &Map, tile: Tile) -> f32 {
    let building = map.building_at(tile);
    let outward = [Heading::South, Heading::North, Heading::East, Heading::West]
        .into_iter()
        .find(|&side| building.is_some() && map.building_at(tile.step(side)) != building);
    let (dx, dz) = outward.unwrap_or(Heading::South).offset();
    (dx as f32).atan2(dz as f32)
}

pub fn build(mesh: &mut Mesh, map: &Map, terrain: &Terrain, index: usize) {
    let building = &map.buildings()[index];
    let [walling, cloth] = inks(building.style);
    let tower = model(&name_of(building.style), &[]);
    let tiles = (building.min.y..=building.max.y)
        .flat_map(|y| (building.min.x..=building.max.x).map(move |x| Tile::new(x, y)));
    for tile in tiles.filter(|&tile| map.building_at(tile) == Some(index)) {
        let at = terrain.centre(tile);
        let part = map.part(tile);
        let yaw = outward_yaw(map, tile);
        let grain = 0.92 + hash(tile.x, tile.y, 7) * 0.12;
        let (size, colour) = match part {
            Some(Part::Wall | Part::Window) => (vec3(1.0, 1.0, 1.0), walling),
            _ => (
                vec3(0.98, 0.33, 0.98),
                ink(if (tile.x + tile.y) % 2 == 0 { 0xb08858 } else { 0xa07a4e }),
            ),
        };
        mesh.pen(Kind::Cutaway(index)).at(at - up(0.3)).block(size, colour * grain);

        let mut shell = mesh.pen(Kind::Shell(index));
        let mut shell = shell.posed(at, yaw, 1.0);
        if part == Some(Part::Door) {
            shell.paste(&model("door", &[("cloth", cloth)]), |ink| ink);
        }
        if tower.points.is_empty() && part.is_some_and(Part::is_walling) {
            wall(&mut shell, part, walling * grain, building.style);
        }
    }
    let mut shell = mesh.pen(Kind::Shell(index));
    if tower.points.is_empty() {
        let (middle, size) = footprint(terrain, building);
        roof(&mut shell.at(middle + up(WALL_HEIGHT)), size, cloth, building.style);
    } else {
        shell.within(tower_frame(terrain, building)).paste(&tower, |ink| ink);
    }
}

/// One tile of it, facing south.
fn wall(pen: &mut Pen, part: Option<Part>, colour: Ink, style: Style) {
    pen.at(up(-0.6)).block(vec3(1.0, WALL_HEIGHT + 0.6, 1.0), colour);
    pen.at(up(-0.6)).block(vec3(1.08, 0.95, 1.08), colour * 0.72);
    match part {
        Some(Part::Window) => {
            pen.at(vec3(0.0, 0.7, 0.5)).block(vec3(0.7, 1.3, 0.06), ink(0x4d4048));
            for x in [-0.15, 0.15] {
                pen.at(vec3(x, 0.78, 0.5)).block(vec3(0.24, 1.14, 0.1), with(ink(0xffd878), -1.0));
            }
        }
        Some(Part::Wall) if matches!(style, Style::Hall | Style::Chapel) => {
            pen.at(vec3(0.0, 0.0, 0.5)).lathe(
                6,
                &[[0.26, 0.0], [0.17, 0.5], [0.15, 2.1], [0.26, 2.35]],
                0.0,
                colour * 1.08,
            );
        }
        _ => {}
    }
}

/// Hipped, in courses that overlap.
fn roof(pen: &mut Pen, size: Vec3, colour: Ink, style: Style) {
    const COURSES: i32 = 5;
    let run = size.x.min(size.z) / 2.0 + 0.45;
    let rim = |inset: f32, lift: f32| {
        let corner = |(x, z): (f32, f32)| {
            vec3(
                x * (size.x / 2.0 + 0.45 - inset),
                inset * 0.72 + lift - 0.15,
                z * (size.z / 2.0 + 0.45 - inset),
            )
        };
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner)
    };
    for course in 0..COURSES {
        let [low, high] = [course, course + 1].map(|n| n as f32 * run / COURSES as f32);
        let under = rim(low, 0.0);
        let eave = rim(low, 0.13);
        let top = rim(high, 0.0);
        let shade = colour * (0.92 + course as f32 * 0.04);
        for (side, next) in (0..4).map(|side| (side, (side + 1) % 4)) {
            pen.blend([under[side], under[next], eave[next], eave[side]], shade * 0.7, shade * 0.7);
            pen.blend([eave[side], eave[next], top[next], top[side]], shade, shade);
        }
    }
    if matches!(style, Style::Hall | Style::Chapel) {
        pen.at(up(run * 0.72 - 0.3)).paste(&model("cupola", &[]), |ink| ink);
    }
}
