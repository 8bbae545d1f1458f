//! What must hold at every tick, whatever happens.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;
use unscripted_core::numbers::*;
use unscripted_core::protocol::{DecisionId, HostMessage, Stage, Testimony};
use unscripted_core::trace::{Act, Cause, Entry, Record};
use unscripted_core::{Distance, Host, PersonId, Seat, Tick, Tile, World};

use crate::court::Court;
use crate::ledger::Ledger;
use crate::luck::PRIVATE;
use crate::secrecy::Secrecy;

#[derive(Default)]
struct Seated {
    introduced: BTreeSet<PersonId>,
    calls: Vec<Tick>,
}

#[derive(Default)]
pub struct Watch {
    /// How often each kind of deed and mishap has come, to show that a run tried it.
    pub seen: BTreeMap<String, u32>,
    /// Real time, which the ceiling goes by.
    pub clock: Tick,
    pub court: Court,
    ledger: Ledger,
    secrecy: Secrecy,
    /// Those whose clients know nothing of things or trials.
    old_clients: BTreeSet<Seat>,
    characters: BTreeSet<PersonId>,
    open: BTreeMap<DecisionId, PersonId>,
    decided: BTreeMap<DecisionId, PersonId>,
    seats: BTreeMap<Seat, Seated>,
    bodies: BTreeMap<PersonId, (Tile, u32)>,
    dead_since: BTreeMap<PersonId, Tick>,
    checked_at: Tick,
}

impl Watch {
    pub fn new(world: &World) -> Self {
        let characters = world.people().map(|person| person.id()).collect();
        Self { characters, ledger: Ledger::new(world), ..Self::default() }
    }

    pub fn saw(&mut self, what: &str) {
        *self.seen.entry(what.into()).or_default() += 1;
    }

    /// Counts a mishap again if it befell someone who carried anything.
    pub fn saw_laden(&mut self, what: &str, who: Option<PersonId>) {
        if who.is_some_and(|who| self.ledger.carries(who)) {
            self.saw(&format!("{what}-laden"));
        }
    }

    /// A client is about to join.
    pub fn expect(&mut self, seat: Seat, knows_things: bool) {
        if !knows_things {
            self.old_clients.insert(seat);
            self.saw("old-client");
        }
    }

    /// A loaded world has no questions out, and nobody seated. It has all the things that it had.
    pub fn reloaded(&mut self, world: &World) {
        self.open.clear();
        self.seats.clear();
        self.ledger.see_out(world);
        self.check_things(world, &[]);
        self.saw("reload");
    }

    pub fn check(&mut self, host: &Host, trail: &[Record], sent: &[(Seat, HostMessage)]) {
        trail.iter().for_each(|record| self.check_record(record));
        self.check_things(host.world(), trail);
        sent.iter().for_each(|(seat, message)| self.check_message(host, *seat, message));
        self.check_bodies(host.world(), trail);
        let is_news = |(seat, message): &(Seat, HostMessage)| {
            matches!(message, HostMessage::View(_)) && !self.old_clients.contains(seat)
        };
        if sent.iter().any(is_news) {
            self.court.check_progress(host.world().now());
        }
    }

    fn check_things(&mut self, world: &World, trail: &[Record]) {
        if self.ledger.check(world, trail) {
            self.saw("left-behind");
        }
        self.secrecy.follow(world, trail);
    }

    fn check_record(&mut self, &Record { who, ref entry, .. }: &Record) {
        match entry {
            Entry::Asked { id, .. } => {
                assert!(self.characters.contains(&who), "a player was put to a model");
                assert!(
                    self.open.values().all(|&other| other != who),
                    "two questions are out for one"
                );
                assert!(self.open.insert(*id, who).is_none(), "an id was used twice");
            }
            Entry::Decided { id, .. } => {
                assert_eq!(self.open.remove(id), Some(who), "a late or doubled reply was taken");
                self.decided.insert(*id, who);
                self.saw("decision");
            }
            Entry::Begun { id, .. } => {
                assert_eq!(self.open.get(id), Some(&who), "late writing was acted on");
                self.decided.insert(*id, who);
                self.saw("begun");
            }
            Entry::Failed { id, .. } | Entry::Abandoned { id, .. } | Entry::Unusable { id, .. } => {
                if self.court.stage == Stage::Vote && matches!(entry, Entry::Unusable { .. }) {
                    self.saw("spoilt-vote");
                }
                assert_eq!(self.open.remove(id), Some(who), "a question ended twice");
            }
            Entry::Act { cause, act, .. } => {
                let decider = cause.decision().map(|id| self.decided.get(&id));
                let expected = self.characters.contains(&who).then_some(Some(&who));
                assert_eq!(decider, expected, "{act:?} starts from no decision of its own");
                match act {
                    Act::SetOff(_) => self.saw("set-off"),
                    Act::Sleep if expected.is_none() => self.saw("player's sleep"),
                    Act::Game(verb) if verb == "vote" => self.court.note_ballot(who),
                    _ => {}
                }
            }
            Entry::Deed { kind, cause, target, .. } => {
                if kind == "revival" {
                    assert_eq!(*cause, Cause::NONE);
                } else if self.characters.contains(&who) {
                    let decider = cause.decision().and_then(|id| self.decided.get(&id));
                    assert_eq!(
                        decider,
                        Some(&who),
                        "a {kind} starts from no decision of its actor"
                    );
                } else {
                    assert_eq!(*cause, Cause::PLAYER, "a player's {kind} has another cause");
                }
                self.saw(kind);
                let doer = if self.characters.contains(&who) { "mind" } else { "player" };
                self.saw(&format!("{doer}'s {kind}"));
                match kind.as_str() {
                    "death" => self.saw_laden("death", *target),
                    "take" if target.is_some() => self.saw("robbery"),
                    _ => {}
                }
            }
            Entry::Brought { .. } => self.saw("brought"),
            Entry::CarriedOff { .. } => self.saw("carried-off"),
            _ => {}
        }
    }

    fn check_trial(&mut self, host: &Host, seat: Seat, message: &HostMessage) {
        let seen = match message {
            HostMessage::Inquiry(_) => Some("inquiry"),
            HostMessage::Epilogue(it) if it.convicted.is_some() => Some("conviction"),
            HostMessage::Epilogue(_) => Some("acquittal"),
            HostMessage::Event(event) => event.testimony.as_deref().map(|it| match it {
                Testimony::Quoting(_) => "citation",
                _ => "testimony",
            }),
            _ => None,
        };
        if self.old_clients.contains(&seat) {
            assert_eq!(seen, None, "an old client is told of a trial");
        } else if let Some(me) = host.person_at(seat) {
            self.court.check(host.world(), me, message);
        }
        seen.into_iter().for_each(|what| self.saw(what));
    }

    fn check_message(&mut self, host: &Host, seat: Seat, message: &HostMessage) {
        self.check_trial(host, seat, message);
        let world = host.world();
        let seated = self.seats.entry(seat).or_default();
        match message {
            HostMessage::Welcome { .. } => *seated = Seated::default(),
            HostMessage::Meet(met) => _ = seated.introduced.insert(met.id),
            HostMessage::View(view) => {
                let me = host.person_at(seat).expect("a view for an empty seat");
                for seen in &view.people {
                    assert!(seated.introduced.contains(&seen.id), "a view shows a stranger");
                    assert!(seen.id == me || world.sees(me, seen.tile), "a view shows the unseen");
                }
            }
            HostMessage::Event(event) => {
                // Someone who has left, and whose bolt is still flying, can no longer be introduced.
                let mut named = event
                    .actor
                    .iter()
                    .chain(&event.target)
                    .filter(|&&id| world.person(id).is_some());
                assert!(
                    named.all(|id| seated.introduced.contains(id)),
                    "an event names a stranger"
                );
                assert!(!json!(event).to_string().contains(PRIVATE), "a thought was heard");
                let is_old = self.old_clients.contains(&seat);
                assert!(!is_old || event.particulars.is_none(), "an old client is told of things");
                let me = host.person_at(seat).expect("an event for an empty seat");
                self.secrecy.check_event(me, event);
            }
            HostMessage::Things(things) => {
                assert!(!self.old_clients.contains(&seat), "an old client is told of things");
                let me = host.person_at(seat).expect("things for an empty seat");
                self.secrecy.check_things(world, me, things);
            }
            HostMessage::Saying { who, words, .. } => {
                assert!(seated.introduced.contains(who), "a stranger's words are shown");
                assert!(!words.contains(PRIVATE), "a thought was shown");
            }
            HostMessage::Ask { .. } => {
                seated.calls.retain(|&asked| self.clock - asked < 60 * TICKS_PER_SECOND);
                seated.calls.push(self.clock);
                assert!(
                    seated.calls.len() <= CALLS_PER_MINUTE as usize,
                    "a payer's ceiling was broken"
                );
            }
            _ => {}
        }
    }

    fn check_bodies(&mut self, world: &World, trail: &[Record]) {
        let before = std::mem::take(&mut self.bodies);
        // Opinions are the dearest to check, and change only with the clock or with a record.
        let is_new_tick = std::mem::replace(&mut self.checked_at, world.now()) != world.now();
        let judged = || world.people().filter(|_| is_new_tick || !trail.is_empty());
        for person in world.people() {
            let id = person.id();
            let name = person.name();
            let tile = person.tile();
            let health = person.health();
            assert!(world.is_open(tile), "{name} is inside something solid");
            assert!(
                health <= FULL_HEALTH && (health > 0) == person.is_alive(),
                "{name} has {health} health"
            );
            assert!(judged().all(|of| world.opinion(id, of.id()).abs() <= OPINION_LIMIT));
            assert!(world.near(tile, Distance::tiles(0)).contains(&id), "the grid lost {name}");
            let (was_at, had) = before.get(&id).copied().unwrap_or((tile, health));
            let moved = |record: &Record| match &record.entry {
                Entry::Act { act: Act::Step(_), .. } => record.who == id,
                Entry::Deed { kind, target, .. } => {
                    (kind == "revival" && record.who == id)
                        || (kind == "gust" && *target == Some(id))
                }
                _ => false,
            };
            assert!(tile == was_at || trail.iter().any(moved), "{name} moved for no cause");
            let harmed = |record: &Record| matches!(record.entry, Entry::Deed { target, harm: 1.., .. } if target == Some(id));
            assert!(health >= had || trail.iter().any(harmed), "{name} was hurt by nothing");
            if person.is_alive() || !self.characters.contains(&id) {
                self.dead_since.remove(&id);
            } else {
                let since = *self.dead_since.entry(id).or_insert(world.now());
                assert!(world.now() - since <= DEATH_TICKS, "{name} stays dead");
            }
            self.bodies.insert(id, (tile, health));
        }
        assert!(
            self.characters.iter().all(|id| self.bodies.contains_key(id)),
            "a character is gone"
        );
    }
}
