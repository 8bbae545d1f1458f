//! Draws any definition as a low-poly isle, with three-d, and gives players Quarthaven's spells.

// Natively there is no canvas, so there is nothing to build but the tests.
#![cfg(any(target_arch = "wasm32", test))]

mod ambience;
mod buildings;
mod burning;
mod camera;
mod daylight;
mod gpu;
mod help;
mod isle;
mod mesh;
mod model;
mod painter;
mod people;
mod quality;
mod shapes;
mod sorcery;
mod spell_bar;
mod terrain;
#[cfg(test)]
mod tests;
mod things;

use std::cell::Cell;

use gloo_render::{AnimationFrame, request_animation_frame};
use unscripted_quarthaven::Magic;
use unscripted_web::Game;
use wasm_bindgen::prelude::wasm_bindgen;

use spell_bar::SpellBar;

const QUARTHAVEN: Game = Game {
    id: "quarthaven",
    rules: || Box::new(Magic::default()),
    looks: &["skin", "hair", "hair_colour", "beard", "colour"],
    dress: &[("hat", "pointed"), ("outfit", "robe"), ("tool", "staff")],
    traits: &[("element", &["fire", "water", "stone", "wind"])],
    help: help::topics,
};

thread_local! {
    static NEXT_FRAME: Cell<Option<AnimationFrame>> = const { Cell::new(None) };
}

fn keep_drawing() {
    NEXT_FRAME.set(Some(request_animation_frame(|_| {
        unscripted_web::frame();
        keep_drawing();
    })));
}

/// Takes the canvas and shows the joining screen for a `game.toml`.
#[wasm_bindgen]
pub fn start(toml: &str) {
    match painter::Painter::init() {
        Ok(painter) => unscripted_web::start(QUARTHAVEN, toml, painter, SpellBar::new()),
        Err(reason) => return unscripted_web::fail(&reason),
    }
    keep_drawing();
}
