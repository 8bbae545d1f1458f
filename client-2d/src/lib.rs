//! Draws any definition as pixel art, with macroquad. All of the art is made here, at run time.

mod art;
mod atlas;
mod burning;
mod camera;
mod effects;
mod light;
mod painter;
mod people;
mod scenery;
#[cfg(test)]
mod tests;
mod things;

use macroquad::miniquad::conf::{Conf, Platform, WebGLVersion};
use macroquad::prelude::{FilterMode, next_frame};
use unscripted_core::hooks::PlainRules;
use unscripted_web::{Game, NoControls};
use wasm_bindgen::prelude::wasm_bindgen;

const OAKHOLLOW: Game = Game {
    id: "oakhollow",
    rules: || Box::new(PlainRules),
    looks: &["skin", "hair", "hair_colour", "beard", "hat", "outfit", "colour", "tool"],
    dress: &[],
    traits: &[],
    help: Vec::new,
};

/// Takes the canvas and shows the joining screen for a `game.toml`.
#[wasm_bindgen]
pub fn start(toml: String) {
    let platform = Platform { webgl_version: WebGLVersion::WebGL2, ..Platform::default() };
    let conf = macroquad::conf::Conf {
        miniquad_conf: Conf { high_dpi: true, platform, ..Conf::default() },
        default_filter_mode: FilterMode::Nearest,
        // Each draw call gets buffers of this size, and most draw one quad.
        draw_call_vertex_capacity: 2000,
        draw_call_index_capacity: 3000,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, async move {
        match painter::Painter::init() {
            Ok(painter) => unscripted_web::start(OAKHOLLOW, &toml, painter, NoControls),
            Err(error) => return unscripted_web::fail(&error.to_string()),
        }
        loop {
            unscripted_web::frame();
            next_frame().await;
        }
    });
}
