//! What a host holds besides its world: seats, lent models and the calls that are out.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hasher;
use std::sync::Arc;

use super::awaiting::Awaited;
use super::case::SentInquiry;
use super::ceiling::{Claim, Tally};
use super::overview::Overview;
use crate::hooks::{PlainRules, Rules};
use crate::numbers::INACTIVE_TICKS;
use crate::protocol::{Capacity, DecisionId, HostMessage, Prompt, Things};
use crate::save::SavedWorld;
use crate::trace::Record;
use crate::{Definition, Pace, Person, PersonId, Tick, Tile, World, characters, people};

/// The caller's own number for one connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub u32);

impl Seat {
    /// Where the questions for the host's own model go, and their replies come from.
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
    /// Whether only [`Seat::HOUSE`] may lend a model, so that no prompt reaches any player.
    pub house_mind: bool,
    /// The number from which a crime's night is drawn. With none, it is the seed's low 32 bits.
    pub case: Option<u32>,
    /// Whether to keep all that happens for [`Host::take_overview`].
    pub overview: bool,
    /// The name of a character who is being tried out. Players arrive beside it, and no other is asked.
    pub audition: Option<String>,
}

impl Settings {
    /// The `human` pace, with no audit trail.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            pace: Pace::Human,
            trace: false,
            house_mind: false,
            case: None,
            overview: false,
            audition: None,
        }
    }
}

pub(super) struct Player {
    pub person: PersonId,
    pub last_input: Tick,
    pub present: bool,
    pub next_line: Tick,
    /// When they would be done with what they have lately handled, at a steady rate.
    pub hands_free_at: Tick,
    /// What their model can take, if they lend one.
    pub lent: Option<Capacity>,
    /// Their last call failed or stalled, so until then others are asked first.
    pub benched_until: Tick,
    pub tally: Tally,
    /// They have been told that the ceiling holds their answer back until then.
    pub held_back_until: Tick,
    /// The answers that they are waiting for.
    pub awaited: Vec<Awaited>,
    pub introduced: BTreeSet<PersonId>,
    /// Who was in their last view, and so needs no introduction.
    pub in_view: Vec<PersonId>,
    pub language: Option<String>,
    /// None for a client that knows nothing of things.
    pub things: Option<SentThings>,
    /// The same for trials.
    pub inquiry: Option<SentInquiry>,
    pub knows_later_parts: bool,
    /// They are letting time pass.
    pub waits_until: Option<Tick>,
}

/// What a player was last told of things.
#[derive(Default)]
pub(super) struct SentThings {
    /// None until the first.
    pub told: Option<Things>,
    pub outlook: Option<Outlook>,
}

/// While this stays the same, so does nearly all that a player perceives of things.
#[derive(PartialEq)]
pub(super) struct Outlook {
    pub changes: u32,
    pub deeds_done: u32,
    pub tile: Tile,
    pub in_view: Vec<PersonId>,
}

impl Player {
    pub fn is_active(&self, now: Tick) -> bool {
        self.present && now - self.last_input < INACTIVE_TICKS
    }
}

/// The host's own model.
#[derive(Default)]
pub(super) struct House {
    /// None while it is withdrawn.
    pub lent: Option<Capacity>,
    pub tally: Tally,
}

/// A question that is with a model.
pub(super) struct Call {
    pub who: PersonId,
    pub payer: Seat,
    pub claim: Claim,
    pub asked: Tick,
    pub deadline: Tick,
}

/// Runs one world for any number of players.
///
/// Call [`handle`](Self::handle) with each message as it comes and [`tick`](Self::tick) ten times
/// a second. After either, send on what [`take_messages`](Self::take_messages) gives. A tick never
/// waits for a model: a question goes out as a message, and its answer comes back as one.
pub struct Host {
    pub(super) world: World,
    pub(super) rules: Box<dyn Rules>,
    pub(super) players: BTreeMap<Seat, Player>,
    pub(super) calls: BTreeMap<DecisionId, Call>,
    pub(super) outbox: Vec<(Seat, HostMessage)>,
    pub(super) running: bool,
    /// A player has spoken since anyone was last asked.
    pub(super) has_new_line: bool,
    /// None unless the house's model is the only one.
    pub(super) house: Option<House>,
    /// None unless its settings ask for one.
    pub(super) overview: Option<Overview>,
    pub(super) audition: Option<PersonId>,
}

impl Host {
    /// A new world. It stands still until a player joins.
    pub fn new(definition: Arc<Definition>, rules: Box<dyn Rules>, settings: Settings) -> Self {
        let case = settings.case.unwrap_or(settings.seed as u32);
        let world = people::new_world(definition, settings.seed, case, settings.pace);
        let mut host = Self::of(world, rules, &settings);
        people::furnish(&mut host.world, host.rules.as_ref());
        host
    }

    pub(super) fn of(mut world: World, rules: Box<dyn Rules>, settings: &Settings) -> Self {
        world.trace = settings.trace.then(Vec::new);
        world.whole_events = settings.overview.then(Vec::new);
        let is_tried_out = |it: &&Person| Some(&it.name) == settings.audition.as_ref();
        let audition = world.people().find(is_tried_out).map(Person::id);
        Self {
            audition,
            rules: if world.definition.has_powers() { rules } else { Box::new(PlainRules) },
            world,
            players: BTreeMap::new(),
            calls: BTreeMap::new(),
            outbox: vec![],
            running: false,
            has_new_line: false,
            house: settings.house_mind.then(House::default),
            overview: settings.overview.then(Overview::default),
        }
    }

    /// The person that a seat plays.
    pub fn person_at(&self, seat: Seat) -> Option<PersonId> {
        self.players.get(&seat).map(|player| player.person)
    }

    /// The player who has a token, here or away. If several have it, the one with this name comes first.
    pub fn player_with(&self, token: &str, name: &str) -> Option<&Person> {
        people::player_with(&self.world, token, name)
    }

    /// Keeps a player who is here from ever being forgotten, however many others come and go.
    pub fn never_forget(&mut self, who: PersonId) {
        if let Some(person) = self.world.crowd.get_mut(who) {
            person.is_kept = true;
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

    /// What someone would have been told since the last call, if nothing were hidden from them:
    /// after each tick, meetings, events, a view and things. Empty unless [`Settings::overview`] is on.
    pub fn take_overview(&mut self) -> Vec<HostMessage> {
        self.overview.as_mut().map(|it| std::mem::take(&mut it.messages)).unwrap_or_default()
    }

    /// What a character would be asked if it were asked now; none for a player.
    pub fn prompt_for(&self, who: PersonId) -> Option<Prompt> {
        characters::prompt_for(&self.world, who, self.rules.as_ref())
    }

    /// The whole truth, which no player's view has.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// A digest of all the world's state, for comparing two runs of one release.
    pub fn checksum(&self) -> u64 {
        let state = (SavedWorld::of(&self.world), self.rules.state());
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(&serde_json::to_vec(&state).expect("state has only string and number keys"));
        hasher.finish()
    }
}
