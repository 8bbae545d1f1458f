//! What lies beyond a map's edge: the sea, more of the land, or the stars.

use std::f32::consts::TAU;

use three_d::*;
use unscripted_core::parts::{Part, Season};
use unscripted_core::{Map, Tile};
use unscripted_web::chance::hash;
use unscripted_web::materials::{nearest_on, season_at};

use crate::mesh::{Kind, Mesh, ink, round, up};
use crate::model::model;
use crate::terrain::{MARGIN, PLATEAU, Terrain};
use crate::ways;

const HORIZON_TILES: f32 = 600.0;
const FOREST_TILES: i32 = 16;
/// How far a road or a track is drawn past the edge.
const WAY_TILES: i32 = 60;

#[derive(Clone, Copy, PartialEq)]
pub enum Beyond {
    Sea,
    Land,
    Space,
}

fn edge(map: &Map) -> impl Iterator<Item = Tile> {
    let is_on_edge = |tile: &Tile| {
        [0, map.width() - 1].contains(&tile.x) || [0, map.height() - 1].contains(&tile.y)
    };
    map.tiles().filter(is_on_edge)
}

impl Beyond {
    /// A world is an isle, unless its edge or its season says otherwise.
    pub fn of(map: &Map) -> Self {
        let meets =
            |parts: &[Part]| edge(map).any(|it| map.part(it).is_some_and(|it| parts.contains(&it)));
        if meets(&[Part::Space]) {
            Self::Space
        } else if meets(&[Part::Water, Part::Dome]) {
            Self::Sea
        } else if map.climate().season.is_some() || meets(&[Part::Snow, Part::Road, Part::Rails]) {
            Self::Land
        } else {
            Self::Sea
        }
    }
}

/// A plain out to the horizon, with a forest on it and mountains round it.
pub fn add_land(ground: &mut Mesh, scenery: &mut Mesh, map: &Map, terrain: &Terrain) {
    let is_snowy = |tile| season_at(map, tile) == Some(Season::Winter);
    let is_winter = edge(map).filter(|&it| is_snowy(it)).count() > edge(map).count() / 2;
    let colour = ink(if is_winter { 0xe2eaf5 } else { 0x78b24e });
    let middle = vec3(map.width() as f32 / 2.0, PLATEAU - 0.03, map.height() as f32 / 2.0);
    let rim = |reach: f32| {
        let [x, z] = [middle.x + reach, middle.z + reach];
        [(-x, -z), (x, -z), (x, z), (-x, z)].map(|(x, z)| vec3(x, 0.0, z))
    };
    let [near, far] = [MARGIN as f32 - 2.0, HORIZON_TILES].map(rim);
    let mut pen = ground.pen(Kind::Whole);
    let mut pen = pen.at(middle);
    for (side, next) in (0..4).map(|side| (side, (side + 1) % 4)) {
        pen.blend([near[side], near[next], far[next], far[side]], colour, colour);
    }
    for peak in 0..22 {
        let luck = |salt| hash(peak, 0, salt);
        let away = middle.x.hypot(middle.z) + 120.0 + luck(30) * 50.0;
        let height = (14.0 + luck(31) * 22.0) * if is_winter { 1.6 } else { 0.7 };
        let profile = [[46.0, 0.0], [22.0, height * 0.55], [0.0, height]];
        pen.at(round(peak as f32 * TAU / 22.0) * away).lathe(6, &profile, 0.3, colour * 0.92);
    }

    let pine = model(if is_winter { "snowy pine" } else { "pine" }, &[]);
    let way_at =
        |tile| map.part(nearest_on(map, tile)).filter(|it| matches!(it, Part::Road | Part::Rails));
    let span = |side: i32| -WAY_TILES..side + WAY_TILES;
    let tiles = span(map.height()).flat_map(|y| span(map.width()).map(move |x| Tile::new(x, y)));
    for tile in tiles.filter(|&tile| map.part(tile).is_none()) {
        let nearest = nearest_on(map, tile);
        let away = (tile.x - nearest.x).abs().max((tile.y - nearest.y).abs());
        let luck = |salt| hash(tile.x, tile.y, salt);
        if let Some(way) = way_at(tile) {
            ways::lay(ground, map, terrain, tile, way);
        } else if (4..FOREST_TILES).contains(&away)
            && luck(32) < 0.05
            && tile.around(1).all(|near| way_at(near).is_none())
        {
            let at = terrain.centre(tile) - up(0.05);
            let mut pen = scenery.pen(Kind::Foliage);
            pen.posed(at, luck(33) * TAU, 1.0 + luck(34) * 0.7).paste(&pine, |ink| ink);
        }
    }
}
