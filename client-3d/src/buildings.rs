//! Buildings: a shell for outside, and low walls and a floor for when it lifts.

use three_d::*;
use unscripted_core::parts::{Part, Season, Style};
use unscripted_core::{Building, Heading, Map, Tile};
use unscripted_web::chance::hash;
use unscripted_web::materials::{faces_east, floor_under, season_at, wall_round};
use unscripted_web::words::name_of;

use crate::mesh::{Ink, Kind, Mesh, Pen, ink, up, with};
use crate::model::model;
use crate::terrain::Terrain;
use crate::train::{self, CHASSIS};

const WALL_HEIGHT: f32 = 2.5;
const CARRIAGE_HEIGHT: f32 = 2.9;
const SNOW: u32 = 0xeef3fa;
/// The footprint that the towers' models are drawn for.
const TOWER_TILES: f32 = 7.0;

/// Its walls, and its roof and cloth.
pub fn inks(style: Style) -> [Ink; 2] {
    let inks = match style {
        Style::Beacon => [0x5d4e56, 0xc6432f],
        Style::Cascade => [0xe4dfd2, 0x3b82cf],
        Style::Bastion => [0xc4a478, 0xb88a3c],
        Style::Windmill => [0xf0e6cf, 0x62c4a4],
        Style::Flat => [0xe2ddd2, 0x3f6f8a],
        Style::Carriage => [0x263a70, 0x9c3636],
        Style::Locomotive => [0x24583e, 0x317048],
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

/// None for a plain wall, which is as its building's style has it.
fn material(wall: Part) -> Option<Ink> {
    match wall {
        Part::BrickWall => Some(ink(0xa8503a)),
        Part::PanelledWall => Some(ink(0x723829)),
        Part::MetalWall => Some(ink(0xaab5c4)),
        _ => None,
    }
}

fn flooring(map: &Map, tile: Tile) -> Ink {
    let shades = match floor_under(map, tile) {
        Part::MetalFloor => [0x77849a, 0x6e7a8f],
        Part::TiledFloor => [0xe4dfd0, 0xb0bdb6],
        _ => [0xb08858, 0xa07a4e],
    };
    ink(shades[(tile.x + tile.y) as usize % 2])
}

pub fn build(mesh: &mut Mesh, map: &Map, terrain: &Terrain, index: usize) {
    let building = &map.buildings()[index];
    let style = building.style;
    let [walling, cloth] = inks(style);
    let is_snowy = season_at(map, building.min) == Some(Season::Winter);
    let tower = if style.has_one_roof() { Mesh::default() } else { model(&name_of(style), &[]) };
    let door = model(if style.has_one_roof() { "plain door" } else { "door" }, &[("cloth", cloth)]);
    let tiles = (building.min.y..=building.max.y)
        .flat_map(|y| (building.min.x..=building.max.x).map(move |x| Tile::new(x, y)));
    for tile in tiles.filter(|&tile| map.building_at(tile) == Some(index)) {
        let at = terrain.centre(tile);
        let part = map.part(tile);
        let is_walling = part.is_some_and(Part::is_walling);
        let grain = 0.92 + hash(tile.x, tile.y, 7) * 0.12;
        let walling = || material(wall_round(map, tile)).unwrap_or(walling) * grain;
        let (size, colour) = match is_walling && part != Some(Part::Door) {
            true => (vec3(1.0, 1.0, 1.0), walling()),
            false => (vec3(1.0, 0.33, 1.0), flooring(map, tile) * grain),
        };
        let mut cutaway = mesh.pen(Kind::Cutaway(index));
        cutaway.at(at - up(0.3)).block(size, colour);
        match part {
            Some(Part::Window) => {
                cutaway.at(at + up(0.7)).block(vec3(0.7, 0.04, 0.7), ink(0xa9d8e6))
            }
            Some(Part::Door) => cutaway.at(at).block(vec3(0.8, 0.05, 0.8), cloth),
            _ => {}
        }

        let mut shell = mesh.pen(Kind::Shell(index));
        let mut shell = shell.posed(at, outward_yaw(map, tile), 1.0);
        let is_on_outline = tile.around(1).any(|near| map.building_at(near) != Some(index));
        if part == Some(Part::Door) && (is_on_outline || !style.has_one_roof()) {
            shell.paste(&door, |ink| ink);
        }
        match style {
            Style::Locomotive => {}
            Style::Carriage if is_on_outline => carriage_side(&mut shell, part),
            Style::Carriage => {}
            Style::Flat => {
                if is_on_outline {
                    wall(&mut shell, part, walling(), style);
                }
                flat_roof(&mut shell, tile, is_on_outline, is_snowy);
            }
            _ if is_walling && tower.points.is_empty() => wall(&mut shell, part, walling(), style),
            _ => {}
        }
    }
    let mut shell = mesh.pen(Kind::Shell(index));
    let (middle, size) = footprint(terrain, building);
    match style {
        Style::Flat => {}
        Style::Carriage => train::carriage(&mut shell.at(middle), size, CARRIAGE_HEIGHT, is_snowy),
        Style::Locomotive => {
            train::locomotive(&mut shell.at(middle), size, faces_east(map, building), is_snowy);
        }
        _ if tower.points.is_empty() => {
            let covering = if is_snowy { ink(SNOW) } else { cloth };
            roof(&mut shell.at(middle + up(WALL_HEIGHT)), size, covering, style);
        }
        _ => shell.within(tower_frame(terrain, building)).paste(&tower, |ink| ink),
    }
}

fn flat_roof(pen: &mut Pen, tile: Tile, is_on_outline: bool, is_snowy: bool) {
    let (height, colour) = match (is_on_outline, is_snowy) {
        (true, _) => (0.35, 0xc9ccd2),
        (false, true) => (0.15, SNOW),
        (false, false) => (0.1, 0x757a86),
    };
    let mut pen = pen.at(up(WALL_HEIGHT));
    pen.block(vec3(1.0, height, 1.0), ink(colour) * (0.97 + hash(tile.x, tile.y, 8) * 0.05));
    if !is_on_outline && hash(tile.x, tile.y, 34) < 0.05 {
        pen.paste(&model("vent", &[]), |ink| ink);
    }
}

/// One tile of it, facing south.
fn carriage_side(pen: &mut Pen, part: Option<Part>) {
    let brass = ink(0xeebd4e);
    pen.at(up(CHASSIS)).block(vec3(1.0, CARRIAGE_HEIGHT - CHASSIS, 1.0), inks(Style::Carriage)[0]);
    for height in [CHASSIS + 0.15, 1.4, CARRIAGE_HEIGHT - 0.25] {
        pen.at(up(height)).block(vec3(1.02, 0.05, 1.02), brass);
    }
    if part == Some(Part::Window) {
        pen.at(vec3(0.0, 1.58, 0.5)).block(vec3(0.9, 0.95, 0.05), brass);
        pen.at(vec3(0.0, 1.64, 0.5)).block(vec3(0.78, 0.83, 0.09), with(ink(0xffe2a0), -1.0));
    }
}

/// One tile of it, facing south.
fn wall(pen: &mut Pen, part: Option<Part>, colour: Ink, style: Style) {
    pen.at(up(-0.6)).block(vec3(1.0, WALL_HEIGHT + 0.6, 1.0), colour);
    pen.at(up(-0.6)).block(vec3(1.08, 0.95, 1.08), colour * 0.72);
    match part {
        Some(Part::Window) if style == Style::Flat => {
            pen.at(vec3(0.0, 0.9, 0.5)).block(vec3(0.94, 1.1, 0.06), ink(0x333b4a));
            pen.at(vec3(0.0, 0.96, 0.5)).block(vec3(0.82, 0.98, 0.1), with(ink(0xbfe0ea), -1.0));
        }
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
