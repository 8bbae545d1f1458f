//! What the page asks of whatever draws a game.

use std::collections::BTreeMap;

use unscripted_core::look::{Look, Shape};
use unscripted_core::protocol::{Event, ThingId};
use unscripted_core::{Map, PersonId, Tile};

use crate::Scene;

/// What is under a point of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Pick {
    Person(PersonId),
    /// One that lies on a tile, or a door.
    Thing(ThingId),
    Tile(Tile),
}

/// Pixels, row by row from the top.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

/// Draws any definition on the page's canvas, which it takes when it is made.
///
/// Screen points are CSS pixels from the canvas's top left. World points are in tiles, with whole
/// numbers at tiles' centres.
#[allow(unused_variables)]
pub trait Renderer {
    /// Builds the scenery.
    fn on_map(&mut self, map: &Map);

    /// Draws one picture.
    fn frame(&mut self, scene: &Scene);

    /// The person, thing or tile under a screen point.
    fn pick(&self, scene: &Scene, point: [f32; 2]) -> Option<Pick>;

    /// Where a world point is on screen, `lift` times a person's height above the ground.
    fn project(&self, at: [f32; 2], lift: f32) -> Option<[f32; 2]>;

    /// Someone standing, for the joining screen and the panels.
    fn preview(&mut self, look: Look, traits: &BTreeMap<String, String>) -> Picture;

    /// Where the face is in that picture: its top and its height, as shares of the picture's height.
    fn face(&self) -> [f64; 2] {
        [0.06, 0.5]
    }

    /// A thing by itself, for the satchel and the menus.
    fn icon(&mut self, shape: Shape) -> Picture {
        Picture::default()
    }

    /// Turns a direction on the screen into one in the world.
    fn dir(&self, on_screen: [f32; 2]) -> [f32; 2] {
        on_screen
    }

    /// Something that the player witnessed, for effects.
    fn message(&mut self, scene: &Scene, event: &Event) {}

    /// The wheel or a pinch: above 1 is nearer.
    fn zoom(&mut self, factor: f32) {}

    /// A drag across the canvas.
    fn drag(&mut self, by: [f32; 2]) {}
}
