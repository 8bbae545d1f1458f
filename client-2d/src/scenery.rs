//! Drawing what never moves: ground, buildings and props.

use std::collections::HashMap;

use macroquad::prelude::*;
use unscripted_core::parts::Part;
use unscripted_core::{Heading, Map, Tile};
use unscripted_web::Scene;

use crate::atlas::{Atlas, Sprite, upload};
use crate::camera::tile_at;
use crate::light::lit;
use unscripted_pixel_art::building::{self, MARGIN, Plan};
use unscripted_pixel_art::ground::{self, CHUNK_TILES};
use unscripted_pixel_art::props::{Standing, Variety, standing_on};
use unscripted_pixel_art::{TILE, room};

const LIFT_S: f32 = 0.3;
const LIFT_PX: f32 = 22.0;
/// Painted ground beyond this is forgotten, and painted again if it comes back into view.
const CHUNK_LIMIT: usize = 96;

/// Something that stands up, and so hides what is north of it.
#[derive(Clone, Copy)]
pub enum Upright {
    Prop(Tile, Standing),
    Building(usize),
    Figure(usize),
    Thing(usize),
}

#[derive(Default)]
struct House {
    /// None until it has been in view.
    textures: Option<HouseTextures>,
    /// How far its roof has lifted, from 0 to 1.
    open: f32,
}

struct HouseTextures {
    inside: Texture2D,
    outside: Texture2D,
}

pub struct Scenery {
    pub map: Map,
    chunks: HashMap<[i32; 2], Texture2D>,
    houses: Vec<House>,
}

pub fn corner(tile: Tile) -> Vec2 {
    vec2(tile.x as f32, tile.y as f32) * TILE as f32
}

/// The tiles whose props may reach into a view.
pub fn tiles_in(view: Rect) -> impl Iterator<Item = Tile> {
    let first = tile_at(view.point());
    let last = tile_at(view.point() + view.size());
    (first.y - 1..=last.y + 4)
        .flat_map(move |y| (first.x - 2..=last.x + 2).map(move |x| Tile::new(x, y)))
}

impl Scenery {
    pub fn new(map: &Map) -> Self {
        let houses = map.buildings().iter().map(|_| House::default()).collect();
        Self { map: map.clone(), chunks: HashMap::new(), houses }
    }

    /// Lifts the roof that the player is under, and gives how far.
    pub fn lift_roofs(&mut self, scene: &Scene) -> f32 {
        let entered = scene.figure(scene.me).and_then(|me| self.map.building_at(me.tile));
        for (index, house) in self.houses.iter_mut().enumerate() {
            let change = if entered == Some(index) { scene.elapsed_s } else { -scene.elapsed_s };
            house.open = (house.open + change / LIFT_S).clamp(0.0, 1.0);
        }
        self.houses.iter().map(|house| house.open).fold(0.0, f32::max)
    }

    pub fn is_indoors(&self, tile: Tile) -> bool {
        self.map.building_at(tile).is_some_and(|index| self.houses[index].open > 0.0)
    }

    pub fn is_roofed(&self, tile: Tile) -> bool {
        self.map.building_at(tile).is_some_and(|index| self.houses[index].open == 0.0)
    }

    fn sheet_corner(&self, index: usize) -> Vec2 {
        corner(self.map.buildings()[index].min) - vec2(MARGIN[0] as f32, MARGIN[1] as f32)
    }

    /// Draws what lies flat, and lists what stands on it, each by how far south it is.
    pub fn lay_ground(&mut self, view: Rect) -> Vec<(f32, Upright)> {
        if self.chunks.len() > CHUNK_LIMIT {
            self.chunks.clear();
        }
        let side = (CHUNK_TILES * TILE) as f32;
        let span = |from: f32, to: f32| (from / side).floor() as i32..=(to / side).floor() as i32;
        for chunk in span(view.top(), view.bottom())
            .flat_map(|y| span(view.left(), view.right()).map(move |x| [x, y]))
        {
            let texture = self
                .chunks
                .entry(chunk)
                .or_insert_with(|| upload(&ground::paint(&self.map, chunk)));
            draw_texture(
                texture,
                chunk[0] as f32 * side,
                chunk[1] as f32 * side,
                lit(false, 0.0, 1.0),
            );
        }
        let mut uprights = vec![];
        for (index, building) in self.map.buildings().iter().enumerate() {
            let at = self.sheet_corner(index);
            let end = corner(building.max) + 2.0 * TILE as f32;
            if view.overlaps(&Rect::new(at.x, at.y, end.x - at.x, end.y - at.y)) {
                let house = &mut self.houses[index];
                let plan = Plan::new(&self.map, index);
                let textures = house.textures.get_or_insert_with(|| HouseTextures {
                    inside: upload(&room::inside(&plan)),
                    outside: upload(&building::outside(&plan)),
                });
                if house.open > 0.0 {
                    draw_texture(&textures.inside, at.x, at.y, lit(true, 0.0, 1.0));
                }
                uprights.push((corner(building.max).y + 6.0, Upright::Building(index)));
            }
        }
        for tile in tiles_in(view).filter(|&tile| !self.is_roofed(tile)) {
            for prop in standing_on(&self.map, tile) {
                uprights.push((corner(tile).y + prop.depth as f32, Upright::Prop(tile, prop)));
            }
        }
        uprights
    }

    pub fn draw_building(&self, atlas: &mut Atlas, scene: &Scene, index: usize) {
        let House { textures: Some(textures), open } = &self.houses[index] else { return };
        let at = self.sheet_corner(index);
        if *open < 1.0 {
            let rise = if scene.calm { 0.0 } else { (open * open * LIFT_PX).round() };
            // Street lamps reach a roof only faintly.
            draw_texture(
                &textures.outside,
                at.x,
                at.y - rise,
                Color { b: 0.6, ..lit(false, 0.0, 1.0 - open) },
            );
        }
        for tile in scene.figures.iter().map(|figure| figure.tile) {
            let at_front = self.map.building_at(tile) == Some(index)
                && self.map.building_at(tile.step(Heading::South)).is_none();
            if *open == 0.0 && at_front {
                atlas.draw(Sprite::OpenDoor, corner(tile) + vec2(8.0, 16.0), lit(false, 0.0, 1.0));
            }
        }
    }

    /// A tree turns sheer while its crown is over any of the points in `to_show`.
    pub fn draw_prop(
        &self,
        atlas: &mut Atlas,
        scene: &Scene,
        to_show: &[Vec2],
        tile: Tile,
        prop: Standing,
    ) {
        let (part, down) = (prop.part, prop.down as f32);
        let gust = scene.seconds as f32 * 1.3 - tile.x as f32 * 0.5 - tile.y as f32 * 0.3;
        let beat = match part {
            _ if scene.calm => false,
            Part::Hearth => scene.seconds % 0.4 < 0.2,
            Part::Wheat => (gust - down * 0.02).sin() > 0.3,
            _ => false,
        };
        let variety = Variety { beat, ..Variety::of(&self.map, tile, prop) };
        let foot = corner(tile) + vec2(8.0, down);
        let crown = Rect::new(foot.x - 20.0, foot.y - 44.0, 40.0, 38.0);
        let hides = matches!(part, Part::Tree | Part::Pine)
            && to_show.iter().any(|&point| crown.contains(point));
        let finish = lit(self.map.building_at(tile).is_some(), 0.0, if hides { 0.55 } else { 1.0 });
        atlas.draw(Sprite::Prop(part, variety), foot, finish);
    }
}
