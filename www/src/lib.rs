//! The page that every game shares. It knows nothing of how a game is drawn.
//!
//! A game's module implements [`Renderer`], calls [`start`] once, and then [`frame`] whenever the
//! browser wants a picture. The world ticks on a timer of its own, so slow frames do not slow it.
//!
//! This crate is part of the site, and changes with it: it is no library to build on.

#[macro_use]
pub mod words;

mod address;
mod app;
pub mod chance;
mod dictation;
pub mod dom;
mod friends;
mod help;
mod hud;
mod input;
mod join;
mod labels;
mod link;
mod local_network;
mod log;
mod mind;
mod nearby;
pub mod palette;
mod relay;
mod renderer;
mod scene;
mod settings;
mod sound;
mod story;
mod talk;
mod told;
mod venue;
mod whither;

use std::sync::Arc;

use unscripted_core::Definition;
use unscripted_core::hooks::Rules;

pub use renderer::{Pick, Picture, Renderer, Response};
pub use scene::{Figure, Scene};

/// What the page must know of a game besides its definition and its renderer.
#[derive(Clone, Copy)]
pub struct Game {
    /// Its folder's name.
    pub id: &'static str,
    /// Makes the rules for a new world.
    pub rules: fn() -> Box<dyn Rules>,
    /// The fields of a look that a joining player chooses.
    pub looks: &'static [&'static str],
    /// Those that are chosen for them.
    pub dress: &'static [(&'static str, &'static str)],
    /// The traits that they choose, each with its choices.
    pub traits: &'static [(&'static str, &'static [&'static str])],
    /// The help's headings and paragraphs on its own rules.
    pub help: fn() -> Vec<(String, String)>,
}

/// Shows the joining screen, or says why it cannot.
pub fn start(game: Game, toml: &str, renderer: impl Renderer + 'static) {
    match Definition::parse(toml) {
        Ok(definition) => app::App::start(game, Arc::new(definition), Box::new(renderer)),
        Err(error) => fail(&error.to_string()),
    }
}

/// Draws the present moment.
pub fn frame() {
    app::with_app(app::App::frame);
}

/// Gives up, through the loader's handler, which shows the reason in place of the game.
pub fn fail(reason: &str) {
    let error = js_sys::Error::new(reason);
    wasm_bindgen_futures::spawn_local(async move { wasm_bindgen::throw_val(error.into()) });
}
