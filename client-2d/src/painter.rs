//! The renderer: it puts each frame together, from the ground up and from north to south.

use std::collections::BTreeMap;

use macroquad::prelude::*;
use unscripted_core::Map;
use unscripted_core::look::Look;
use unscripted_core::protocol::{Event, Pose};
use unscripted_web::{Pick, Picture, Renderer, Scene};

use crate::art::Sheet;
use crate::art::figure::{self, HEIGHT, Side, Stance};
use crate::atlas::Atlas;
use crate::camera::{Camera, feet, tile_at};
use crate::effects::{self, Effects};
use crate::light::Light;
use crate::people;
use crate::scenery::{Scenery, Upright};

pub struct Painter {
    atlas: Atlas,
    camera: Camera,
    light: Light,
    effects: Effects,
    scenery: Option<Scenery>,
}

impl Painter {
    pub fn init() -> Result<Self, macroquad::Error> {
        Ok(Self {
            atlas: Atlas::new(),
            camera: Camera::new(),
            light: Light::new()?,
            effects: Effects::default(),
            scenery: None,
        })
    }
}

impl Renderer for Painter {
    fn on_map(&mut self, map: &Map) {
        self.light.on_map(map);
        self.scenery = Some(Scenery::new(map));
    }

    fn frame(&mut self, scene: &Scene) {
        let Self { atlas, camera, light, effects, scenery: Some(scenery) } = self else { return };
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
        uprights.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, upright) in uprights {
            match upright {
                Upright::Prop(tile, part, down) => {
                    scenery.draw_prop(atlas, scene, tile, part, down)
                }
                Upright::Building(index) => scenery.draw_building(atlas, scene, index),
                Upright::Figure(index) => {
                    people::draw(atlas, camera, &scenery.map, scene, effects, &scene.figures[index])
                }
            }
        }
        effects.draw_on_people(atlas, scene);
        effects::draw_aims(atlas, camera, scene);
        if !scene.calm {
            effects::draw_weather(atlas, scenery, camera.view, scene.seconds as f32, light.night);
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
        let mut cropped = Sheet::new(22, 32);
        cropped.paste(-7, -2, &figure::paint(look, Side::Front, Stance::Standing));
        Picture { width: cropped.width as u32, height: cropped.height as u32, rgba: cropped.rgba() }
    }

    fn message(&mut self, scene: &Scene, event: &Event) {
        self.effects.take(scene, event);
    }

    fn zoom(&mut self, factor: f32) {
        self.camera.zoom(factor);
    }
}
