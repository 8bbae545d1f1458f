//! Walking by the keys.

use std::collections::BTreeSet;

use unscripted_core::Heading;
use unscripted_core::protocol::ClientMessage;

/// By position on the keyboard, so that every layout has them under the same fingers.
const WAYS: [([&str; 2], [f32; 2]); 4] = [
    (["KeyW", "ArrowUp"], [0.0, -1.0]),
    (["KeyA", "ArrowLeft"], [-1.0, 0.0]),
    (["KeyS", "ArrowDown"], [0.0, 1.0]),
    (["KeyD", "ArrowRight"], [1.0, 0.0]),
];

pub fn is_way(code: &str) -> bool {
    WAYS.iter().any(|(codes, _)| codes.contains(&code))
}

#[derive(Default)]
pub struct Steering {
    held: BTreeSet<String>,
    /// As the host was last told.
    heading: Option<Heading>,
    /// When it was told: a tap shorter than a tick must still take a step.
    steered_at: u32,
}

impl Steering {
    pub fn press(&mut self, code: &str) {
        self.held.insert(code.into());
    }

    pub fn release(&mut self, code: &str) {
        self.held.remove(code);
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// A host that has just welcomed the player has them standing still.
    pub fn forget_heading(&mut self) {
        self.heading = None;
    }

    /// Where the held keys point, on the screen.
    pub fn on_screen(&self) -> [f32; 2] {
        let mut sum = [0.0; 2];
        for (codes, [x, y]) in WAYS {
            if codes.iter().any(|&code| self.held.contains(code)) {
                sum[0] += x;
                sum[1] += y;
            }
        }
        sum
    }

    /// Gives what the host must be told, now that the keys point this way in the world.
    pub fn steer(&mut self, in_world: [f32; 2], tick: u32) -> Option<ClientMessage> {
        let [dx, dy] = in_world.map(|part| (part * 1000.0) as i32);
        let heading = Heading::of(dx, dy);
        let is_too_soon = heading.is_none() && self.steered_at == tick;
        if heading == self.heading || is_too_soon {
            return None;
        }
        self.heading = heading;
        self.steered_at = tick;
        Some(ClientMessage::Steer { heading })
    }
}
