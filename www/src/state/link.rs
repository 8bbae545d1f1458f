//! The page's way to a host: one that runs in the tab, or a relay's. Both speak one protocol.

use std::collections::VecDeque;
use std::sync::Arc;

use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::{ClientMessage, HostMessage, Join, Seen};
use unscripted_core::trace::Record;
use unscripted_core::{Definition, Host, Seat, Settings, World};

use super::connection::{Connection, News};
use crate::Game;

const SEAT: Seat = Seat(0);
const TICK_S: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// After a longer stall, such as a laptop's sleep, the world goes on from where it was.
const CATCH_UP_S: f64 = 1.0;

pub struct Link {
    host: Host,
    seed: u64,
    /// While there is one, the tab's own host stands idle.
    pub relay: Option<Connection>,
    /// Counted on this tab's clock.
    pub ticks: u32,
    next_tick_s: f64,
    /// From the tab's own host.
    inbox: VecDeque<Heard>,
}

pub enum Heard {
    /// A line of the trail, which only the tab's own host gives.
    Record(Record),
    /// The same for its overview.
    Overview(HostMessage),
    Host(HostMessage),
    Connection(News),
}

/// At least one tick has passed.
pub struct Ticked {
    /// Where the player should be by now, while a distant host has yet to say.
    pub guess: Option<Seen>,
}

/// Case 0 comes with its definition, so such a world costs no drawing of a night.
pub fn only_to_look_at(seed: u64) -> Settings {
    let mut settings = Settings::new(seed);
    settings.case = Some(0);
    settings
}

impl Link {
    pub fn new(game: Game, definition: Arc<Definition>, seed: u64, now_s: f64) -> Self {
        let host = Host::new(definition, (game.rules)(), only_to_look_at(seed));
        Self { host, seed, relay: None, ticks: 0, next_tick_s: now_s, inbox: VecDeque::new() }
    }

    /// Plays alone, in the world that the joining screen looked out on.
    pub fn begin(
        &mut self,
        game: Game,
        definition: Arc<Definition>,
        join: &Join,
        audition: Option<String>,
    ) {
        let mut settings = Settings::new(self.seed);
        settings.pace = join.pace;
        settings.case = join.case;
        settings.audition = audition;
        settings.trace = true;
        settings.overview = true;
        self.resume(Host::new(definition, (game.rules)(), settings));
    }

    pub fn resume(&mut self, host: Host) {
        self.host = host;
        self.relay = None;
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn world(&self) -> &World {
        self.host.world()
    }

    pub fn is_shared(&self) -> bool {
        self.relay.is_some()
    }

    pub fn send(&mut self, message: ClientMessage) {
        match &mut self.relay {
            Some(relay) => relay.send(message),
            None => {
                self.host.handle(SEAT, message);
                self.host.ask_at_once();
            }
        }
    }

    /// Runs the ticks that are due. Those of a pause are passed over, and not made up for.
    pub fn tick_until(&mut self, now_s: f64, is_paused: bool) -> Option<Ticked> {
        self.next_tick_s = self.next_tick_s.max(now_s - CATCH_UP_S);
        let mut ticked = None;
        while self.next_tick_s <= now_s {
            if !is_paused {
                self.host.tick();
            }
            ticked = Some(Ticked { guess: self.relay.as_mut().and_then(Connection::foresee) });
            self.ticks += 1;
            self.next_tick_s += TICK_S;
        }
        ticked
    }

    /// The trail comes before the messages that it explains.
    pub fn poll(&mut self) -> Option<Heard> {
        if let Some(relay) = &mut self.relay {
            let news = relay.poll_news().map(Heard::Connection);
            return news.or_else(|| relay.poll_message().map(Heard::Host));
        }
        if self.inbox.is_empty() {
            self.inbox.extend(self.host.take_trace().into_iter().map(Heard::Record));
            self.inbox.extend(self.host.take_overview().into_iter().map(Heard::Overview));
            let messages = self.host.take_messages().into_iter();
            self.inbox.extend(messages.map(|(_, message)| Heard::Host(message)));
        }
        self.inbox.pop_front()
    }
}
