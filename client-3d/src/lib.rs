//! Draws any definition as a low-poly isle, with three-d, and gives players Quarthaven's spells.

// Natively there is no canvas, so there is nothing to build but the tests.
#![cfg(any(target_arch = "wasm32", test))]

mod ambience;
mod buildings;
mod burning;
mod camera;
mod daylight;
mod gpu;
#[cfg(feature = "play")]
mod help;
mod isle;
mod mesh;
mod model;
mod painter;
mod people;
mod quality;
mod shapes;
mod sorcery;
#[cfg(feature = "play")]
mod spell_bar;
mod surroundings;
mod terrain;
#[cfg(test)]
mod tests;
mod things;
mod train;
mod ways;

use std::cell::Cell;

use gloo_render::{AnimationFrame, request_animation_frame};
use unscripted_web::Traits;
use wasm_bindgen::prelude::wasm_bindgen;

use painter::Painter;

const TRAITS: Traits = &[("element", &["fire", "water", "stone", "wind"])];

thread_local! {
    static NEXT_FRAME: Cell<Option<AnimationFrame>> = const { Cell::new(None) };
}

/// Takes the canvas and shows the joining screen for a `game.toml`.
#[cfg(feature = "play")]
#[wasm_bindgen]
pub fn start(toml: &str) {
    let quarthaven = unscripted_web::Game {
        id: "quarthaven",
        rules: || Box::new(unscripted_quarthaven::Magic::default()),
        looks: &["skin", "hair", "hair_colour", "beard", "colour"],
        dress: &[("hat", "pointed"), ("outfit", "robe"), ("tool", "staff")],
        traits: TRAITS,
        has_own_actions: true,
        help: help::topics,
    };
    match Painter::init() {
        Ok(painter) => unscripted_web::start(quarthaven, toml, painter, spell_bar::SpellBar::new()),
        Err(reason) => return unscripted_web::fail(&reason),
    }
    keep_drawing(unscripted_web::frame);
}

/// Takes the canvas and plays a replay, or says why it cannot be played.
#[cfg(feature = "watch")]
#[wasm_bindgen]
pub fn watch(replay: &str) -> Result<(), String> {
    let watch = unscripted_web::Watch::open(replay)?;
    match Painter::init() {
        Ok(painter) => watch.start(painter, TRAITS),
        Err(reason) => unscripted_web::fail(&reason),
    }
    keep_drawing(unscripted_web::Watch::frame);
    Ok(())
}

fn keep_drawing(frame: fn()) {
    NEXT_FRAME.set(Some(request_animation_frame(move |_| {
        frame();
        keep_drawing(frame);
    })));
}
