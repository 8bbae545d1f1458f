//! Draws any definition as pixel art, with macroquad. All of the art is made at run time, by `art/`.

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
mod weather;

use macroquad::miniquad::conf::{Conf, Platform, WebGLVersion};
use macroquad::prelude::{FilterMode, next_frame};
use wasm_bindgen::prelude::wasm_bindgen;

use painter::Painter;

/// Takes the canvas and shows the joining screen for a `game.toml`.
#[cfg(feature = "play")]
#[wasm_bindgen]
pub fn start(toml: String) {
    let oakhollow = unscripted_web::Game {
        id: "oakhollow",
        rules: || Box::new(unscripted_core::hooks::PlainRules),
        looks: &[
            "skin",
            "hair",
            "hair_colour",
            "beard",
            "hat",
            "outfit",
            "colour",
            "tool",
            "spectacles",
        ],
        dress: &[],
        traits: &[],
        has_own_actions: false,
        help: Vec::new,
    };
    let begin = move |painter| {
        unscripted_web::start(oakhollow, &toml, painter, unscripted_web::NoControls);
    };
    keep_drawing(begin, unscripted_web::frame);
}

/// Takes the canvas and plays a replay, or says why it cannot be played.
#[cfg(feature = "watch")]
#[wasm_bindgen]
pub fn watch(replay: &str) -> Result<(), String> {
    let watch = unscripted_web::Watch::open(replay)?;
    keep_drawing(|painter| watch.start(painter, &[]), unscripted_web::Watch::frame);
    Ok(())
}

fn keep_drawing(begin: impl FnOnce(Painter) + 'static, frame: fn()) {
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
        match Painter::init() {
            Ok(painter) => begin(painter),
            Err(error) => return unscripted_web::fail(&error.to_string()),
        }
        loop {
            frame();
            next_frame().await;
        }
    });
}
