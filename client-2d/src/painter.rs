//! The renderer: it puts each frame together, from the ground up and from north to south.

use std::collections::BTreeMap;

use macroquad::prelude::*;
use unscripted_core::Map;
use unscripted_core::look::{Look, Shape};
use unscripted_core::protocol::{Event, Pose};
use unscripted_web::order::sort_by;
use unscripted_web::{Pick, Picture, Renderer, Scene};

use crate::atlas::Atlas;
use crate::burning::Burning;
use crate::camera::{Camera, feet, tile_at};
use crate::effects::{self, Effects};
use crate::light::Light;
use crate::people;
use crate::scenery::{Scenery, Upright};
use crate::things::{self, Placed};
use crate::weather;
use unscripted_pixel_art::Sheet;
use unscripted_pixel_art::figure::{self, HEIGHT};

pub struct Painter {
    atlas: Atlas,
    camera: Camera,
    light: Light,
    effects: Effects,
    scenery: Option<Scenery>,
    /// The things in the last frame.
    placed: Vec<Placed>,
    burning: Vec<Burning>,
}

fn picture(sheet: &Sheet) -> Picture {
    Picture { width: sheet.width as u32, height: sheet.height as u32, rgba: sheet.rgba() }
}

impl Painter {
    pub fn init() -> Result<Self, macroquad::Error> {
        Ok(Self {
            atlas: Atlas::new(),
            camera: Camera::new(),
            light: Light::new()?,
            effects: Effects::default(),
            scenery: None,
            placed: vec![],
            burning: vec![],
        })
    }
}

impl Renderer for Painter {
    fn on_map(&mut self, map: &Map) {
        self.light.on_map(map);
        self.scenery = Some(Scenery::new(map));
    }

    fn frame(&mut self, scene: &Scene) {
        let Self { atlas, camera, light, effects, scenery: Some(scenery), placed, burning } = self
        else {
            return;
        };
        camera.follow(scene);
        light.begin(scene, scenery.lift_roofs(scene));
        let mut uprights = scenery.lay_ground(camera.view);
        // Before anyone joins, the view is the whole truth, which includes people under roofs.
        let figures = scene
            .figures
            .iter()
            .enumerate()
            .filter(|(_, f)| scene.me.is_some() || !scenery.is_roofed(f.tile));
        for (index, figure) in figures {
            people::draw_underfoot(atlas, camera, scene, figure);
            uprights.push((
                feet(figure.at).y - f32::from(figure.pose == Pose::Dead || figure.is_down()) * 8.0,
                Upright::Figure(index),
            ));
        }
        *placed = things::place(scene, scenery, camera.view, |sprite| atlas.size(sprite));
        uprights
            .extend(placed.iter().enumerate().map(|(n, thing)| (thing.depth, Upright::Thing(n))));
        let to_show = scene.figures.iter().map(|figure| feet(figure.at));
        let to_show: Vec<_> = to_show.chain(placed.iter().map(|thing| thing.foot)).collect();
        sort_by(&mut uprights, |a, b| a.0.total_cmp(&b.0));
        for (_, upright) in uprights {
            match upright {
                Upright::Prop(tile, prop) => scenery.draw_prop(atlas, scene, &to_show, tile, prop),
                Upright::Building(index) => scenery.draw_building(atlas, scene, index),
                Upright::Thing(index) => placed[index].draw(atlas),
                Upright::Figure(index) => {
                    people::draw(atlas, camera, &scenery.map, scene, effects, &scene.figures[index])
                }
            }
        }
        things::draw_over_all(atlas, scene, placed);
        burning.retain(|thing| !thing.is_over(scene.seconds));
        for thing in burning {
            thing.draw(atlas, scene);
        }
        effects.draw_on_people(atlas, scene);
        effects.draw_on_things(atlas, scene);
        effects::draw_aims(atlas, camera, scene);
        if !scene.calm {
            weather::draw(atlas, scenery, camera.view, scene.seconds as f32, light.night);
        }
    }

    fn pick(&self, scene: &Scene, point: [f32; 2]) -> Option<Pick> {
        let point = self.camera.to_world(point.into());
        let map = &self.scenery.as_ref()?.map;
        let others = scene
            .figures
            .iter()
            .filter(|f| f.in_sight && Some(f.id) != scene.me && f.pose != Pose::Dead);
        let offsets =
            others.map(|figure| (figure.id, (point - feet(figure.at) + vec2(0.0, 14.0)).abs()));
        let hit = offsets
            .filter(|(_, off)| off.x < 10.0 && off.y < 19.0)
            .min_by(|a, b| a.1.length().total_cmp(&b.1.length()));
        // A person's own body always wins. The margin round it gives way to a thing drawn there.
        let on_body = hit.is_some_and(|(_, off)| off.x < 7.0 && off.y < 14.0);
        if let Some(thing) = things::pick(&self.placed, point, hit.is_none()).filter(|_| !on_body) {
            return Some(Pick::Thing(thing));
        }
        if let Some((id, _)) = hit {
            return Some(Pick::Person(id));
        }
        // A click on a closed building means "go in", whichever wall or shelf is under the roof.
        let tile = tile_at(point);
        let roofed = self.scenery.as_ref()?.is_roofed(tile);
        let floor = tile.around(3).filter(|&near| {
            let open = map.part(near).is_some_and(|part| !part.stops_feet() && !part.is_walling());
            roofed && open && map.building_at(near) == map.building_at(tile)
        });
        Some(Pick::Tile(floor.min_by_key(|near| near.distance(tile)).unwrap_or(tile)))
    }

    fn project(&self, at: [f32; 2], lift: f32) -> Option<[f32; 2]> {
        Some(self.camera.to_screen(feet(at) - vec2(0.0, HEIGHT * lift)).into())
    }

    fn preview(&mut self, look: Look, _: &BTreeMap<String, String>) -> Picture {
        picture(&figure::portrait(look))
    }

    fn icon(&mut self, shape: Shape) -> Picture {
        picture(&unscripted_pixel_art::things::icon(shape))
    }

    fn message(&mut self, scene: &Scene, event: &Event) {
        self.effects.take(scene, event);
        self.burning.retain(|thing| !thing.is_over(scene.seconds));
        self.burning.extend(Burning::of(event, &self.placed, scene.seconds));
    }

    fn zoom(&mut self, factor: f32) {
        self.camera.zoom(factor);
    }
}
