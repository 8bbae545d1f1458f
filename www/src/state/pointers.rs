//! Telling a click from a drag and a pinch.

use std::collections::BTreeMap;

/// A press that moves less than this is a click.
const SLOP_PX: f32 = 8.0;

/// The mouse or the fingers that are pressed on the world, by the browser's ids.
#[derive(Default)]
pub struct Pointers {
    pressed: BTreeMap<i32, [f32; 2]>,
    dragged_px: f32,
}

#[derive(Debug, PartialEq)]
pub enum Motion {
    /// The pointer is not pressed.
    Hover,
    /// It may yet be a click.
    Tremor,
    Drag([f32; 2]),
    /// Above 1, the fingers have moved apart.
    Pinch(f32),
}

fn span(a: [f32; 2], b: [f32; 2]) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

impl Pointers {
    pub fn press(&mut self, id: i32, at: [f32; 2]) {
        // With a second finger down, neither makes a click.
        self.dragged_px = if self.pressed.is_empty() { 0.0 } else { SLOP_PX };
        self.pressed.insert(id, at);
    }

    pub fn move_to(&mut self, id: i32, to: [f32; 2]) -> Motion {
        let Some(at) = self.pressed.get_mut(&id) else { return Motion::Hover };
        let from = std::mem::replace(at, to);
        self.dragged_px += span(from, to);
        match self.pressed.iter().find(|(other, _)| **other != id) {
            Some((_, &other)) => {
                Motion::Pinch(span(to, other).max(1.0) / span(from, other).max(1.0))
            }
            None if self.dragged_px >= SLOP_PX => Motion::Drag([to[0] - from[0], to[1] - from[1]]),
            None => Motion::Tremor,
        }
    }

    /// Gives whether that made a click.
    pub fn release(&mut self, id: i32) -> bool {
        self.pressed.remove(&id).is_some() && self.dragged_px < SLOP_PX
    }

    pub fn cancel(&mut self) {
        self.pressed.clear();
    }
}
