//! What must hold at every tick, whatever happens.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;
use unscripted_core::numbers::*;
use unscripted_core::protocol::{DecisionId, HostMessage};
use unscripted_core::trace::{Act, Cause, Entry, Record};
use unscripted_core::{Distance, Host, PersonId, Seat, Tick, Tile, World};

use crate::luck::PRIVATE;

#[derive(Default)]
struct Seated {
    introduced: BTreeSet<PersonId>,
    calls: Vec<Tick>,
}

#[derive(Default)]
pub struct Watch {
    /// Each kind of deed and mishap so far, to show that a run tried it.
    pub seen: BTreeSet<String>,
    characters: BTreeSet<PersonId>,
    open: BTreeMap<DecisionId, PersonId>,
    decided: BTreeMap<DecisionId, PersonId>,
    seats: BTreeMap<Seat, Seated>,
    bodies: BTreeMap<PersonId, (Tile, u32)>,
    dead_since: BTreeMap<PersonId, Tick>,
}

impl Watch {
    pub fn new(world: &World) -> Self {
        Self { characters: world.people().map(|person| person.id()).collect(), ..Self::default() }
    }

    pub fn saw(&mut self, what: &str) {
        self.seen.insert(what.into());
    }

    /// A loaded world has no questions out, and nobody seated.
    pub fn reloaded(&mut self) {
        self.open.clear();
        self.seats.clear();
        self.saw("reload");
    }

    pub fn check(&mut self, host: &Host, trail: &[Record], sent: &[(Seat, HostMessage)]) {
        trail.iter().for_each(|record| self.check_record(record));
        sent.iter().for_each(|(seat, message)| self.check_message(host, *seat, message));
        self.check_bodies(host.world(), trail);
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
                assert_eq!(self.open.remove(id), Some(who), "a question ended twice");
            }
            Entry::Act { cause, act, .. } => {
                let decider = cause.decision().map(|id| self.decided.get(&id));
                let expected = self.characters.contains(&who).then_some(Some(&who));
                assert_eq!(decider, expected, "{act:?} starts from no decision of its own");
                if let Act::SetOff(_) = act {
                    self.saw("set-off");
                }
            }
            Entry::Deed { kind, cause, .. } => {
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
            }
            _ => {}
        }
    }

    fn check_message(&mut self, host: &Host, seat: Seat, message: &HostMessage) {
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
            }
            HostMessage::Saying { who, words, .. } => {
                assert!(seated.introduced.contains(who), "a stranger's words are shown");
                assert!(!words.contains(PRIVATE), "a thought was shown");
            }
            HostMessage::Ask { .. } => {
                seated.calls.retain(|&asked| world.now() - asked < 60 * TICKS_PER_SECOND);
                seated.calls.push(world.now());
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
            assert!(world.people().all(|of| world.opinion(id, of.id()).abs() <= OPINION_LIMIT));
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
