//! The page's way to a host: here, one that runs in the tab.

use std::sync::Arc;

use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::{ClientMessage, HostMessage};
use unscripted_core::{Definition, Host, Seat, Settings, World};

use crate::{Game, dom};

const SEAT: Seat = Seat(0);
const TICK_S: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// After a longer stall, such as a laptop's sleep, the world goes on from where it was.
const CATCH_UP_S: f64 = 1.0;

pub(crate) struct Link {
    host: Host,
    next_tick_s: f64,
}

impl Link {
    pub fn new(game: Game, definition: Arc<Definition>) -> Self {
        let seed = (js_sys::Math::random() * 2_f64.powi(53)) as u64;
        Self {
            host: Host::new(definition, (game.rules)(), Settings::new(seed)),
            next_tick_s: dom::now_s(),
        }
    }

    pub fn world(&self) -> &World {
        self.host.world()
    }

    pub fn send(&mut self, message: ClientMessage) {
        self.host.handle(SEAT, message);
    }

    /// Runs the ticks that are due.
    pub fn keep_time(&mut self, now_s: f64) {
        self.next_tick_s = self.next_tick_s.max(now_s - CATCH_UP_S);
        while self.next_tick_s <= now_s {
            self.host.tick();
            self.next_tick_s += TICK_S;
        }
    }

    pub fn receive(&mut self) -> Vec<HostMessage> {
        self.host.take_messages().into_iter().map(|(_, message)| message).collect()
    }
}
