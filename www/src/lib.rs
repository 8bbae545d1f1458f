//! The page that every game shares. It knows nothing of how a game is drawn.
//!
//! A game's module implements [`Renderer`], and [`Controls`] if it has any of its own. It calls
//! [`start`] once, and then [`frame`] whenever the browser wants a picture. The world ticks on a
//! timer of its own, so slow frames do not slow it. A module that plays replays uses [`Watch`] instead.
//!
//! This crate is part of the site, and changes with it: it is no library to build on.

#[macro_use]
pub mod words;

mod app;
mod browser;
pub mod chance;
pub mod dom;
mod game;
mod handle;
pub mod materials;
pub mod palette;
mod panels;
mod renderer;
mod state;
mod told;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use unscripted_core::Definition;

pub use app::Watch;
pub use game::{Controls, Game, NoControls, Response, Traits};
pub use renderer::{Pick, Picture, Renderer};
pub use state::scene::{Figure, Scene};
pub use unscripted_endpoint::order;

/// Shows the joining screen, or says why it cannot.
pub fn start(
    game: Game,
    toml: &str,
    renderer: impl Renderer + 'static,
    controls: impl Controls + 'static,
) {
    let renderer = Rc::new(RefCell::new(renderer));
    match Definition::parse(toml) {
        Ok(definition) if definition.has_powers() => {
            app::start(game, Arc::new(definition), renderer, Box::new(controls));
        }
        Ok(definition) => {
            for part in dom::all(".with-powers") {
                part.remove();
            }
            let plain = Game { traits: &[], has_own_actions: false, help: Vec::new, ..game };
            app::start(plain, Arc::new(definition), renderer, Box::new(NoControls));
        }
        Err(error) => throw("Unplayable", &error.to_string()),
    }
}

/// Draws the present moment.
pub fn frame() {
    app::frame();
}

/// Gives up, through the loader's handler, which shows the reason in place of the game.
pub fn fail(reason: &str) {
    throw("Error", reason);
}

fn throw(name: &str, reason: &str) {
    let error = js_sys::Error::new(reason);
    error.set_name(name);
    wasm_bindgen_futures::spawn_local(async move { wasm_bindgen::throw_val(error.into()) });
}
