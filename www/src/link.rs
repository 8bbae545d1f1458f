//! The page's way to a host: one that runs in the tab, or a relay's. Both speak one protocol.

use std::sync::Arc;

use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::{ClientMessage, HostMessage, Seen};
use unscripted_core::trace::Record;
use unscripted_core::{Definition, Host, Pace, Seat, Settings, World};

use crate::relay::Relay;
use crate::{Game, dom};

const SEAT: Seat = Seat(0);
const TICK_S: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// After a longer stall, such as a laptop's sleep, the world goes on from where it was.
const CATCH_UP_S: f64 = 1.0;

pub(crate) struct Link {
    host: Host,
    seed: u64,
    /// While there is one, the tab's own host stands idle.
    pub relay: Option<Relay>,
    /// Counted on this tab's clock.
    pub ticks: u32,
    next_tick_s: f64,
}

impl Link {
    pub fn new(game: Game, definition: Arc<Definition>) -> Self {
        let seed = (js_sys::Math::random() * 2_f64.powi(53)) as u64;
        let host = Host::new(definition, (game.rules)(), Settings::new(seed));
        Self { host, seed, relay: None, ticks: 0, next_tick_s: dom::now_s() }
    }

    /// Plays alone, in the world that the joining screen looked out on.
    pub fn begin(&mut self, game: Game, definition: Arc<Definition>, pace: Pace) {
        let mut settings = Settings::new(self.seed);
        (settings.pace, settings.trace) = (pace, true);
        self.resume(Host::new(definition, (game.rules)(), settings));
    }

    pub fn resume(&mut self, host: Host) {
        (self.host, self.relay) = (host, None);
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn take_trail(&mut self) -> Vec<Record> {
        self.host.take_trace()
    }

    pub fn world(&self) -> &World {
        self.host.world()
    }

    pub fn is_shared(&self) -> bool {
        self.relay.is_some()
    }

    /// Alone, nobody should be killed, or pay for talk, behind a panel.
    pub fn is_paused(&self) -> bool {
        !self.is_shared() && dom::has("dialog:modal")
    }

    pub fn send(&mut self, message: ClientMessage) {
        match &mut self.relay {
            Some(relay) => relay.send(message),
            None => self.host.handle(SEAT, message),
        }
    }

    /// Runs the ticks that are due. If any was, gives the guess at the player's own walk.
    pub fn keep_time(&mut self, now_s: f64) -> Option<Option<Seen>> {
        self.next_tick_s = self.next_tick_s.max(now_s - CATCH_UP_S);
        let mut guess = None;
        while self.next_tick_s <= now_s {
            if !self.is_paused() {
                self.host.tick();
            }
            guess = Some(self.relay.as_mut().and_then(Relay::foresee));
            self.ticks += 1;
            self.next_tick_s += TICK_S;
        }
        guess
    }

    pub fn receive(&mut self) -> Vec<HostMessage> {
        match &mut self.relay {
            Some(relay) => std::mem::take(&mut relay.inbox),
            None => self.host.take_messages().into_iter().map(|(_, message)| message).collect(),
        }
    }
}
