//! The hour's light, and the lamps: one shader over everything.
//!
//! A sprite's vertex colour is not a tint but its *finish*, which says how it is to be lit.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;
use unscripted_core::numbers::SIGHT;
use unscripted_core::parts::{Part, Weather};
use unscripted_core::{Heading, Map};
use unscripted_web::Scene;

use crate::camera::feet;
use unscripted_pixel_art::TILE;

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying vec2 uv;
varying vec2 world;
varying vec4 finish;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    uv = texcoord;
    world = position.xy;
    finish = color0 / 255.0;
}";
const SAMPLES_PER_TILE: i32 = 4;
/// The hour, the sky's light, and how far the lamps are up.
const DAY: [(f32, [f32; 3], f32); 9] = [
    (0.0, [0.3, 0.35, 0.6], 1.0),
    (4.5, [0.3, 0.35, 0.6], 1.0),
    (6.0, [0.86, 0.7, 0.72], 0.4),
    (7.5, [1.04, 1.0, 0.92], 0.0),
    (16.0, [1.04, 1.0, 0.94], 0.0),
    (18.0, [1.08, 0.86, 0.68], 0.15),
    (19.3, [0.66, 0.52, 0.62], 0.8),
    (20.5, [0.3, 0.35, 0.6], 1.0),
    (24.0, [0.3, 0.35, 0.6], 1.0),
];

/// Lit by the world's light. `flash` whitens it.
pub fn lit(indoors: bool, flash: f32, alpha: f32) -> Color {
    Color::new(indoors.into(), flash, 1.0, alpha)
}

/// A plain colour that no light changes.
pub fn plain(ink: u32, alpha: f32) -> Color {
    let colour = Color::from_hex(ink);
    Color::new(0.26 + colour.r * 0.48, colour.g, colour.b, alpha)
}

pub struct Light {
    material: Material,
    /// A material does not keep its textures alive.
    lamps: Option<Texture2D>,
    /// From 0 by day to 1 at night.
    pub night: f32,
}

impl Light {
    pub fn new() -> Result<Self, macroquad::Error> {
        let over = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let blend =
            BlendState::new(Equation::Add, BlendFactor::Value(BlendValue::SourceAlpha), over);
        let uniforms = [
            ("MapSize", UniformType::Float2),
            ("Sky", UniformType::Float3),
            ("Mood", UniformType::Float4),
            ("Me", UniformType::Float2),
            ("Air", UniformType::Float4),
        ];
        let params = MaterialParams {
            pipeline_params: PipelineParams {
                color_blend: Some(blend),
                ..PipelineParams::default()
            },
            uniforms: uniforms.map(|(name, kind)| UniformDesc::new(name, kind)).into(),
            textures: vec!["Lamps".into()],
        };
        let material = load_material(
            ShaderSource::Glsl { vertex: VERTEX, fragment: include_str!("light.frag") },
            params,
        )?;
        Ok(Self { material, lamps: None, night: 0.0 })
    }

    /// Bakes every lamp's glow: red for outdoors, green for indoors.
    pub fn on_map(&mut self, map: &Map) {
        let width = map.width() * SAMPLES_PER_TILE;
        let height = map.height() * SAMPLES_PER_TILE;
        let mut glow = vec![0_u8; (width * height * 4) as usize];
        for tile in map.tiles() {
            let indoors = map.building_at(tile).is_some();
            let faces_street = map.building_at(tile.step(Heading::South)).is_none();
            let (channel, down, reach, strength) = match map.part(tile) {
                Some(Part::Lamp | Part::FloorLamp) => (usize::from(indoors), 0.2, 4.6, 1.0),
                Some(Part::Window) if faces_street => (0, 1.1, 2.2, 0.55),
                Some(Part::Hearth) => (usize::from(indoors), 0.7, 5.0, 1.0),
                Some(
                    Part::Table
                    | Part::Desk
                    | Part::Machine
                    | Part::Altar
                    | Part::Crystal
                    | Part::Obelisk
                    | Part::Pool,
                ) => (usize::from(indoors), 0.0, 3.2, 0.6),
                _ => continue,
            };
            let centre =
                vec2(tile.x as f32 + 0.5, tile.y as f32 + 0.5 + down) * SAMPLES_PER_TILE as f32;
            let radius = reach * SAMPLES_PER_TILE as f32;
            let span = |middle: f32, end: i32| {
                ((middle - radius) as i32).max(1)..((middle + radius) as i32 + 1).min(end - 1)
            };
            for (x, y) in
                span(centre.y, height).flat_map(|y| span(centre.x, width).map(move |x| (x, y)))
            {
                let away = (vec2(x as f32 + 0.5, y as f32 + 0.5) - centre) * vec2(1.0, 1.15);
                let share = (1.0 - away.length() / radius).max(0.0);
                let sample = &mut glow[((y * width + x) * 4) as usize + channel];
                *sample = sample
                    .saturating_add((share * share * (3.0 - 2.0 * share) * strength * 255.0) as u8);
            }
        }
        let texture = Texture2D::from_rgba8(width as u16, height as u16, &glow);
        texture.set_filter(FilterMode::Linear);
        self.material.set_texture("Lamps", texture.clone());
        self.lamps = Some(texture);
        let air = match map.climate().weather {
            Weather::Rain => vec4(0.8, 0.85, 0.94, 0.0),
            Weather::Snow => vec4(0.94, 0.98, 1.06, 0.15),
            Weather::Fog => vec4(0.92, 0.95, 1.0, 0.8),
            _ => vec4(1.0, 1.0, 1.0, 0.0),
        };
        self.material.set_uniform("Air", air);
        self.material
            .set_uniform("MapSize", vec2(map.width() as f32, map.height() as f32) * TILE as f32);
    }

    /// `indoors` runs from 0 to 1 as a roof lifts.
    pub fn begin(&mut self, scene: &Scene, indoors: f32) {
        let hour = scene.minute / 60.0;
        let next = DAY.iter().position(|&(at, ..)| at > hour).unwrap_or(DAY.len() - 1).max(1);
        let (from, sky_from, night_from) = DAY[next - 1];
        let (to, sky_to, night_to) = DAY[next];
        let share = (hour - from) / (to - from);
        self.night = night_from + (night_to - night_from) * share;
        let sight = if scene.me.is_some() { SIGHT.as_tiles() * TILE as f32 } else { 1e6 };
        let seconds = if scene.calm { 0.0 } else { scene.seconds as f32 };
        self.material.set_uniform("Sky", Vec3::from(sky_from).lerp(sky_to.into(), share));
        self.material.set_uniform("Mood", vec4(self.night, seconds, indoors, sight));
        self.material.set_uniform("Me", feet(scene.focus) - vec2(0.0, 6.0));
        gl_use_material(&self.material);
    }
}
