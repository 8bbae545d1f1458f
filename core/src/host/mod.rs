//! The host: a world behind the [`protocol`](crate::protocol), as a state machine with no IO.

mod asking;
mod ceiling;
mod input;
mod save;
mod views;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hasher;
use std::sync::Arc;

use self::ceiling::{Claim, Tally};
pub use self::save::{Save, SaveError};
use crate::hooks::Rules;
use crate::numbers::INACTIVE_TICKS;
use crate::protocol::{Capacity, ClientMessage, DecisionId, HostMessage, Prompt};
use crate::trace::Record;
use crate::{Definition, Pace, Person, PersonId, Tick, World};

/// The caller's own number for one connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub u32);

impl Seat {
    /// Where the questions for the host's own mind go, and their replies come from.
    pub const HOUSE: Self = Self(u32::MAX);
}

/// How a world is started.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The same seed and the same inputs give the same world.
    pub seed: u64,
    /// The tempo of thought.
    pub pace: Pace,
    /// Whether to keep an audit trail for [`Host::take_trace`].
    pub trace: bool,
    /// Whether only [`Seat::HOUSE`] may lend a mind, so that no prompt reaches any player.
    pub house_mind: bool,
}

impl Settings {
    /// The `human` pace, with no audit trail.
    pub fn new(seed: u64) -> Self {
        Self { seed, pace: Pace::Human, trace: false, house_mind: false }
    }
}

struct Player {
    person: PersonId,
    last_input: Tick,
    present: bool,
    next_line: Tick,
    mind: Option<Capacity>,
    /// Their last call failed or stalled, so until then others are asked first.
    benched_until: Tick,
    tally: Tally,
    /// They have been told that the ceiling holds their answer back until then.
    waiting_until: Tick,
    introduced: BTreeSet<PersonId>,
    /// Who was in their last view, and so needs no introduction.
    in_view: Vec<PersonId>,
    language: Option<String>,
}

impl Player {
    fn is_active(&self, now: Tick) -> bool {
        self.present && now - self.last_input < INACTIVE_TICKS
    }
}

/// A question that is with a player's model.
struct Call {
    who: PersonId,
    payer: Seat,
    claim: Claim,
    asked: Tick,
    deadline: Tick,
}

/// Runs one world for any number of players.
///
/// Call [`handle`](Self::handle) with each message as it comes and [`tick`](Self::tick) ten times
/// a second. After either, send on what [`take_messages`](Self::take_messages) gives. A tick never
/// waits for a model: a question goes out as a message, and its answer comes back as one.
pub struct Host {
    world: World,
    rules: Box<dyn Rules>,
    players: BTreeMap<Seat, Player>,
    calls: BTreeMap<DecisionId, Call>,
    outbox: Vec<(Seat, HostMessage)>,
    running: bool,
    /// If the house has a mind, what it lends now.
    house: Option<Option<Capacity>>,
    house_tally: Tally,
}

impl Host {
    /// A new world. It stands still until a player joins.
    pub fn new(definition: Arc<Definition>, rules: Box<dyn Rules>, settings: Settings) -> Self {
        let mut world = World::new(definition, settings.seed, settings.pace, settings.trace);
        world.furnish(rules.as_ref());
        Self::of(world, rules, &settings)
    }

    fn of(world: World, rules: Box<dyn Rules>, settings: &Settings) -> Self {
        Self {
            world,
            rules,
            players: BTreeMap::new(),
            calls: BTreeMap::new(),
            outbox: vec![],
            running: false,
            house: settings.house_mind.then_some(None),
            house_tally: Tally::default(),
        }
    }

    /// Takes one message from a client. A bad one is answered with a refusal and changes nothing.
    pub fn handle(&mut self, seat: Seat, message: ClientMessage) {
        if let Err(why) = self.carry_out(seat, message) {
            self.outbox.push((seat, HostMessage::Refused { why }));
        }
        self.settle();
    }

    /// The person that a seat plays.
    pub fn person_at(&self, seat: Seat) -> Option<PersonId> {
        self.players.get(&seat).map(|player| player.person)
    }

    /// The player who has a token, here or away. If several have it, the one with this name comes first.
    pub fn player_with(&self, token: &str, name: &str) -> Option<&Person> {
        self.world.player_with(token, name)
    }

    /// Keeps a player who is here from ever being forgotten, however many others come and go.
    pub fn never_forget(&mut self, who: PersonId) {
        if let Some(person) = self.world.state.crowd.get_mut(who) {
            person.is_kept = true;
        }
    }

    /// Removes a seat's player from the world. With their token, they can come back as they were.
    pub fn leave(&mut self, seat: Seat) {
        if let Some(player) = self.players.remove(&seat) {
            self.world.dismiss(player.person);
            self.settle();
        }
    }

    /// Moves the world on by a tenth of a second, unless no player is active.
    pub fn tick(&mut self) {
        if self.running {
            self.world.advance(self.rules.as_mut());
            self.settle();
        }
        // A view after `Stopped` would say that the world runs again.
        if self.running {
            self.ask_who_is_due();
            self.send_views();
        }
    }

    /// What is to be sent, in order.
    pub fn take_messages(&mut self) -> Vec<(Seat, HostMessage)> {
        std::mem::take(&mut self.outbox)
    }

    /// The audit trail since the last call; empty unless [`Settings::trace`] is on.
    pub fn take_trace(&mut self) -> Vec<Record> {
        self.world.trace.as_mut().map(std::mem::take).unwrap_or_default()
    }

    /// What a character would be asked if it were asked now; none for a player.
    pub fn prompt_for(&self, who: PersonId) -> Option<Prompt> {
        self.world.prompt_for(who, self.rules.as_ref())
    }

    /// The whole truth, which no player's view has.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// A digest of all the world's state, for comparing two runs of one release.
    pub fn checksum(&self) -> u64 {
        let state = (&self.world.state, self.rules.state());
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(&serde_json::to_vec(&state).expect("state has only string and number keys"));
        hasher.finish()
    }

    /// Passes on what has happened, and stops or starts the world.
    fn settle(&mut self) {
        self.send_events();
        self.abandon_stale_calls();
        let running = self.players.values().any(|player| player.is_active(self.world.now()));
        if std::mem::replace(&mut self.running, running) && !running {
            self.outbox.extend(self.players.keys().map(|&seat| (seat, HostMessage::Stopped)));
        }
    }
}
