//! The renderer: it gathers what moves, and hands each frame to the graphics card.

use std::collections::BTreeMap;

use serde::Deserialize;
use three_d::*;
use unscripted_core::Map;
use unscripted_core::look::{Look, Shape};
use unscripted_core::protocol::{Event, Pose};
use unscripted_quarthaven::{Element, Sight};
use unscripted_web::order::sort_by;
use unscripted_web::{Figure, Pick, Picture, Renderer, Scene, dom};
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext};

use crate::ambience;
use crate::burning::Burning;
use crate::camera::Orbit;
use crate::daylight::{Daylight, Lamp};
use crate::gpu::{Gpu, Moving, Shot};
use crate::isle::Isle;
use crate::mesh::{Kind, Mesh, up, with};
use crate::model::model;
use crate::people::{HEIGHT, People, Posture};
use crate::quality::Quality;
use crate::shapes::{Shapes, bounds};
use crate::sorcery::{Sorcery, element_ink};
use crate::surroundings::Beyond;
use crate::things::Laid;

const LIFT_S: f32 = 0.35;
/// The radius of the hole cut in whatever would hide the player.
const CLEAR_VIEW: f32 = 1.7;
const PORTRAIT_WIDTH_PX: u32 = 220;
const PORTRAIT_HEIGHT_PX: u32 = 320;
const ICON_PX: u32 = 96;

pub struct Painter {
    canvas: HtmlCanvasElement,
    gl: WebGl2RenderingContext,
    /// None while the browser has taken the context away.
    gpu: Option<Gpu>,
    isle: Option<Isle>,
    orbit: Orbit,
    quality: Quality,
    people: People,
    shapes: Shapes,
    laid: Laid,
    burning: Vec<Burning>,
    sorcery: Sorcery,
    moving: Moving,
    sail: Mesh,
    opened: Opened,
}

/// The building last entered, whose roof lifts while the player is in it.
#[derive(Default)]
struct Opened {
    building: usize,
    /// From 0 to 1.
    share: f32,
}

impl Opened {
    fn follow(&mut self, entered: Option<usize>, elapsed_s: f32) {
        let change = if entered.is_some() { elapsed_s } else { -elapsed_s } / LIFT_S;
        self.building = entered.unwrap_or(self.building);
        self.share = (self.share + change).clamp(0.0, 1.0);
    }
}

/// The ring that shows how far a spell reaches, and the light of the player's staff.
fn add_own_magic(moving: &mut Moving, isle: &Isle, me: &Figure, reach: Option<f32>, night: f32) {
    let colour = element_ink(Element::of(&me.traits));
    if let Some(range) = reach {
        ambience::ring(
            &mut moving.hazes,
            &isle.terrain,
            me.at,
            [range - 0.9, range],
            false,
            [colour, with(colour, 0.4)],
        );
        ambience::ring(
            &mut moving.hazes,
            &isle.terrain,
            me.at,
            [range, range + 0.1],
            false,
            [with(colour, 0.95); 2],
        );
    }
    if night > 0.0 {
        moving.lamps.push(Lamp {
            at: isle.terrain.ground(me.at) + up(2.2),
            reach: 6.0,
            colour: colour.lerp(vec4(1.0, 1.0, 1.0, 0.0), 0.6) * night * 0.8,
        });
    }
}

impl Painter {
    pub fn init() -> Result<Self, String> {
        let canvas: HtmlCanvasElement = dom::by_id("glcanvas");
        let gl: WebGl2RenderingContext =
            canvas.get_context("webgl2").ok().flatten().ok_or("no WebGL 2")?.unchecked_into();
        Ok(Self {
            gpu: Some(Gpu::new(&gl).map_err(|error| error.to_string())?),
            canvas,
            gl,
            isle: None,
            orbit: Orbit::new(),
            quality: Quality::following_its_menu(),
            people: People::default(),
            shapes: Shapes::default(),
            laid: Laid::default(),
            burning: vec![],
            sorcery: Sorcery::new(),
            moving: Moving::default(),
            sail: model("sail", &[]),
            opened: Opened::default(),
        })
    }

    fn keep_context(&mut self) {
        if self.gl.is_context_lost() {
            self.gpu = None;
        } else if let (None, Some(isle)) = (&self.gpu, &self.isle) {
            self.gpu = Gpu::new(&self.gl).ok();
            if let Some(gpu) = &mut self.gpu {
                gpu.load(isle);
            }
        }
    }

    /// Gives the canvas's size in CSS pixels and in its own.
    fn fit_canvas(&self, density: f64) -> (Vec2, Viewport) {
        let size = [self.canvas.client_width(), self.canvas.client_height()]
            .map(|css| f64::from(css.max(1)));
        let [width, height] = size.map(|css| (css * density).ceil() as u32);
        if (self.canvas.width(), self.canvas.height()) != (width, height) {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        (vec2(size[0] as f32, size[1] as f32), Viewport::new_at_origo(width, height))
    }

    /// One mesh by morning light, on a clear ground.
    fn portray(&self, mesh: &Mesh, camera: &Camera) -> Picture {
        let Viewport { width, height, .. } = camera.viewport();
        let daylight = Daylight { sun: vec3(0.4, 0.4, 0.8), ..Daylight::at(10.0 * 60.0) };
        let shot = Shot {
            camera,
            daylight: &daylight,
            seconds: 0.0,
            me: Vec4::zero(),
            opened: Vec2::zero(),
            shadow_px: 0,
        };
        let blank = || vec![0; (width * height * 4) as usize];
        Picture {
            width,
            height,
            rgba: self.gpu.as_ref().map_or_else(blank, |gpu| gpu.portrait(&shot, mesh)),
        }
    }

    fn gather(&mut self, scene: &Scene, seconds: f32, night: f32) {
        let Self { isle: Some(isle), moving, shapes, .. } = self else { return };
        let sight = Sight::deserialize(&scene.game).unwrap_or_default();
        let me = scene.figure(scene.me);
        moving.people.clear();
        moving.solids.clear();
        moving.hazes.clear();
        moving.lamps.clear();
        for figure in &scene.figures {
            self.people.draw(
                &mut moving.people,
                shapes,
                &isle.terrain,
                scene,
                &self.sorcery,
                figure,
            );
        }
        self.laid.draw(moving, shapes, isle, scene);
        self.burning.retain(|thing| !thing.is_over(scene.seconds));
        for thing in &self.burning {
            thing.draw(moving, scene.seconds);
        }
        ambience::mark_aims(&mut moving.hazes, &isle.terrain, scene);
        ambience::enliven(moving, isle, &self.sail, seconds);
        if !scene.calm {
            ambience::fall(&mut moving.hazes, isle, self.orbit.camera.target(), seconds, night);
        }
        self.sorcery.draw(moving, &isle.terrain, scene, &sight);

        let entered = me.and_then(|me| isle.map.building_at(me.tile));
        self.opened.follow(entered, scene.elapsed_s);
        if let Some(me) = me {
            add_own_magic(moving, isle, me, scene.reach, night);
        }
        let focus = self.orbit.camera.target();
        let mut fixed: Vec<Lamp> = isle
            .lamps
            .iter()
            .filter(|(_, building)| night > 0.0 && *building == entered)
            .map(|(lamp, _)| *lamp)
            .collect();
        sort_by(&mut fixed, |a, b| a.at.distance2(focus).total_cmp(&b.at.distance2(focus)));
        moving.lamps.extend(
            fixed.into_iter().map(|lamp| Lamp { colour: lamp.colour * night * 1.3, ..lamp }),
        );
    }
}

impl Renderer for Painter {
    fn on_map(&mut self, map: &Map) {
        self.laid = Laid::default();
        let isle = self.isle.insert(Isle::new(map));
        if let Some(gpu) = &mut self.gpu {
            gpu.load(isle);
        }
    }

    fn frame(&mut self, scene: &Scene) {
        self.keep_context();
        let level = self.quality.after_frame(scene.elapsed_s);
        let Some(isle) = &self.isle else { return };
        let daylight = Daylight::at(scene.minute)
            .under(isle.map.climate().weather, isle.terrain.beyond == Beyond::Space);
        let (size, viewport) = self.fit_canvas(level.density());
        let seconds = if scene.calm { 0.0 } else { scene.seconds as f32 };
        self.gather(scene, seconds, daylight.night);
        self.moving.lamps.truncate(level.lamps);
        let (Some(gpu), Some(isle)) = (&mut self.gpu, &self.isle) else { return };
        self.orbit.follow(scene, isle, size, viewport);
        let clear_view = if scene.me.is_some() { CLEAR_VIEW } else { 0.0 };
        let me = (isle.terrain.ground(scene.focus) + up(0.9)).extend(clear_view);
        let opened = vec2(self.opened.building as f32 + 1.0, self.opened.share);
        gpu.draw(
            &Shot {
                camera: &self.orbit.camera,
                daylight: &daylight,
                seconds,
                me,
                opened,
                shadow_px: level.shadow_px,
            },
            &self.moving,
        );
    }

    fn pick(&self, scene: &Scene, point: [f32; 2]) -> Option<Pick> {
        let standing =
            scene.figures.iter().filter(|figure| figure.in_sight && figure.pose != Pose::Dead);
        let misses = standing.filter_map(|figure| {
            let feet = Vec2::from(self.project(figure.at, 0.0)?);
            let head = Vec2::from(self.project(figure.at, 1.0)?);
            let off = Vec2::from(point) - (feet + head) / 2.0;
            let height = feet.distance(head).max(36.0);
            Some((figure.id, (off.x / 0.32).hypot(off.y / 0.68) / height))
        });
        let hit = misses.filter(|(_, miss)| *miss < 1.0).min_by(|a, b| a.1.total_cmp(&b.1));
        // A person's own body wins. The margin round it, and the player's, give way to a thing.
        let on_body = hit.is_some_and(|(id, miss)| miss < 0.7 && Some(id) != scene.me);
        let opened = (self.opened.share > 0.0).then_some(self.opened.building);
        let thing = self.laid.pick(&self.orbit, opened, point.into(), hit.is_none());
        (thing.filter(|_| !on_body).map(Pick::Thing))
            .or(hit.map(|(id, _)| Pick::Person(id)))
            .or_else(|| self.orbit.tile_under(self.isle.as_ref()?, point).map(Pick::Tile))
    }

    fn project(&self, at: [f32; 2], lift: f32) -> Option<[f32; 2]> {
        self.orbit
            .to_screen(self.isle.as_ref()?.terrain.ground(at) + up(HEIGHT * lift))
            .map(Vec2::into)
    }

    fn preview(&mut self, look: Look, traits: &BTreeMap<String, String>) -> Picture {
        let viewport = Viewport::new_at_origo(PORTRAIT_WIDTH_PX, PORTRAIT_HEIGHT_PX);
        let mut mesh = Mesh::default();
        self.people.draw_one(
            &mut mesh.pen(Kind::Whole),
            &mut self.shapes,
            &[],
            look,
            Element::of(traits),
            Posture::default(),
        );
        let camera = Camera::new_perspective(
            viewport,
            vec3(0.9, 1.2, 5.0),
            vec3(-0.05, 0.85, 0.0),
            Vec3::unit_y(),
            degrees(21.0),
            1.0,
            10.0,
        );
        self.portray(&mesh, &camera)
    }

    fn face(&self) -> [f64; 2] {
        [0.24, 0.32]
    }

    fn icon(&mut self, shape: Shape) -> Picture {
        let mut mesh = Mesh::default();
        let count = if shape == Shape::Coins { 3 } else { 1 };
        // What is flat is seen from above, and what stands from before.
        let pitch = if self.shapes.size(shape).y < 0.25 { 50.0 } else { 22.0 };
        let turn = Mat4::from_angle_x(degrees(pitch)) * Mat4::from_angle_y(degrees(15.0));
        let mut pen = mesh.pen(Kind::Whole);
        self.shapes
            .lay(&mut pen.within(turn), shape, count, false, |ink| with(ink, ink.w.max(0.3)));
        let [low, high] = bounds(&mesh.points);
        let middle = (low + high) / 2.0;
        let side = (high.x - low.x).max(high.y - low.y) * 1.08;
        let viewport = Viewport::new_at_origo(ICON_PX, ICON_PX);
        let eye = middle + Vec3::unit_z();
        let camera =
            Camera::new_orthographic(viewport, eye, middle, Vec3::unit_y(), side, 0.0, 3.0);
        self.portray(&mesh, &camera)
    }

    fn dir(&self, on_screen: [f32; 2]) -> [f32; 2] {
        self.orbit.to_world_direction(on_screen)
    }

    fn message(&mut self, scene: &Scene, event: &Event) {
        self.sorcery.take(scene, event);
        self.burning.retain(|thing| !thing.is_over(scene.seconds));
        if let Some(isle) = &self.isle {
            self.burning.extend(Burning::of(event, &self.laid, &isle.terrain, scene.seconds));
        }
    }

    fn zoom(&mut self, factor: f32) {
        self.orbit.zoom(factor);
    }

    fn drag(&mut self, by: [f32; 2]) {
        self.orbit.turn(by);
    }
}
