//! What a game brings to the page, besides its definition and its renderer.

use unscripted_core::hooks::Rules;
use unscripted_core::protocol::ClientMessage;

use crate::{Pick, Scene};

/// Each trait's name, with its choices.
pub type Traits = &'static [(&'static str, &'static [&'static str])];

/// The facts about a game that its definition does not hold.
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
    pub traits: Traits,
    /// Its controls perform actions of its own, which its message `hint-perform` teaches.
    pub has_own_actions: bool,
    /// The help's headings and paragraphs on its own rules.
    pub help: fn() -> Vec<(String, String)>,
}

/// What a game makes of a key or a click.
#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    /// It is the page's.
    Ignored,
    /// It was the game's, and that is all.
    Taken,
    /// It was the game's, and the host must hear of it.
    Send(ClientMessage),
    /// It moves the view, as a drag of this many pixels would.
    Drag([f32; 2]),
}

/// A game's own keys and buttons. Their elements come from the game's own templates.
#[allow(unused_variables)]
pub trait Controls {
    /// Brings the elements up to date. It is called for each frame.
    fn draw(&mut self, scene: &Scene) {}

    /// While the player aims something, how many tiles it reaches. See [`Scene::reach`].
    fn reach(&self) -> Option<f32> {
        None
    }

    /// A key that the page has no use for, or a click on an element that names one in `data-key`.
    fn key(&mut self, scene: &Scene, code: &str) -> Response {
        Response::Ignored
    }

    /// A click on the world, before the page takes it for a walk.
    fn click(&mut self, pick: Pick) -> Response {
        Response::Ignored
    }
}

/// For a game that the page's own controls are enough for.
pub struct NoControls;

impl Controls for NoControls {}
