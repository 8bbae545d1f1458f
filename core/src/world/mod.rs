//! The one authority on where everyone is and what has happened to them.

mod body;
mod crowd;
mod deed;
mod foresight;
mod guests;
mod harm;
mod mystery;
mod opinions;
mod person;
mod protect;
mod restore;
mod route;
mod settle;
mod walk;
mod watch;
mod witness;

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::hooks::Rules;
use crate::mind::Mind;
use crate::numbers::SIGHT;
use crate::pace::Tempo;
use crate::protocol::Event;
use crate::tile::line_is_clear;
use crate::trace::{Act, Cause, Entry, Record};
use crate::voice::through_wall;
use crate::{Clock, Definition, Distance, Map, Pace, Tick, Tile};

pub(crate) use body::{Aim as PlanAim, Plan};
use crowd::Crowd;
pub use deed::{Deed, Nature};
pub use foresight::Foresight;
pub(crate) use opinions::opinion_word;
pub(crate) use person::Life;
pub use person::{Person, PersonId};
pub(crate) use restore::{COUNT_LIMIT, Checked, require};

/// One running world. A game's [`Rules`] read and change it through these methods.
#[derive(Debug)]
pub struct World {
    pub(crate) definition: Arc<Definition>,
    pub(crate) state: State,
    /// What people without a mind witnessed, until the host passes it on.
    pub(crate) witnessed: Vec<(PersonId, Event)>,
    /// Players whose walk found no way, until the host tells them.
    pub(crate) thwarted: Vec<(PersonId, crate::protocol::Refusal)>,
    pub(crate) trace: Option<Vec<Record>>,
}

/// Everything that changes.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct State {
    pub tick: Tick,
    pub pace: Pace,
    pub dice: Dice,
    pub crowd: Crowd,
    pub decisions_asked: u32,
    deeds_done: u32,
    /// Mixed into first impressions, so that they differ from world to world.
    impression_salt: u32,
    /// Tiles that a game's rules have shut, in this world only.
    barriers: BTreeSet<Tile>,
    /// Longest away first.
    away: VecDeque<guests::Away>,
    deal: Option<mystery::Deal>,
}

impl World {
    fn of(definition: Arc<Definition>, state: State, traced: bool) -> Self {
        Self {
            definition,
            state,
            witnessed: vec![],
            thwarted: vec![],
            trace: traced.then(Vec::new),
        }
    }

    /// What it began from.
    pub fn definition(&self) -> &Arc<Definition> {
        &self.definition
    }

    /// Its tempo of thought.
    pub fn pace(&self) -> Pace {
        self.state.pace
    }

    /// The players who have left, and can come back.
    pub fn absent(&self) -> impl Iterator<Item = &Person> {
        self.state.away.iter().map(|away| &away.person)
    }

    /// The present tick.
    pub fn now(&self) -> Tick {
        self.state.tick
    }

    /// The ground plan.
    pub fn map(&self) -> &Map {
        self.definition.map()
    }

    /// Someone by id; none once they have left the world.
    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.state.crowd.get(id)
    }

    /// Everyone, by id.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.state.crowd.iter()
    }

    /// Everyone within a distance of a tile, walls or no walls, nearest first.
    pub fn near(&self, tile: Tile, within: Distance) -> Vec<PersonId> {
        self.state.crowd.near(tile, within, |_, _| true)
    }

    /// Whether the map, or a barrier, leaves room to stand on a tile.
    pub fn is_open(&self, tile: Tile) -> bool {
        !self.map().stops_feet(tile) && !self.state.barriers.contains(&tile)
    }

    /// Whether the map, or a barrier, has something tall on a tile.
    pub fn stops_sight(&self, tile: Tile) -> bool {
        self.map().stops_sight(tile) || self.state.barriers.contains(&tile)
    }

    /// Whether nothing tall stands between two tiles of the map.
    pub fn line_is_clear(&self, from: Tile, to: Tile) -> bool {
        let on_map = self.map().part(from).is_some() && self.map().part(to).is_some();
        on_map && line_is_clear(from, to, |tile| self.stops_sight(tile))
    }

    /// Whether someone sees a tile. The sleeping and the dead see nothing.
    pub fn sees(&self, who: PersonId, tile: Tile) -> bool {
        self.person(who).is_some_and(|p| p.is_awake() && self.in_sight(p.tile, tile))
    }

    /// Shuts a tile to feet, sight and sound. Gives false, and does nothing, unless the tile is
    /// open and has nobody on it.
    pub fn raise_barrier(&mut self, tile: Tile) -> bool {
        let leaving = |id: &PersonId| self.at(*id).stride.is_some_and(|stride| stride.from == tile);
        let in_use = self.state.crowd.on(tile).next().is_some()
            || self.near(tile, Distance::tiles(2)).iter().any(leaving);
        self.is_open(tile) && !in_use && self.state.barriers.insert(tile)
    }

    /// Opens a tile that [`Self::raise_barrier`] shut.
    pub fn lower_barrier(&mut self, tile: Tile) {
        self.state.barriers.remove(&tile);
    }

    pub(crate) fn tempo(&self) -> &'static Tempo {
        self.state.pace.tempo()
    }

    pub(crate) fn clock(&self) -> Clock {
        Clock::at(self.now())
    }

    pub(crate) fn in_sight(&self, from: Tile, to: Tile) -> bool {
        from.distance(to) <= SIGHT && self.line_is_clear(from, to)
    }

    /// How far a sound seems to travel between two tiles.
    pub(crate) fn earshot(&self, from: Tile, to: Tile) -> Distance {
        let distance = from.distance(to);
        if self.line_is_clear(from, to) { distance } else { through_wall(distance) }
    }

    /// Who else stands within someone's sight, nearest first.
    pub(crate) fn visible_to(&self, who: PersonId) -> Vec<PersonId> {
        let (here, awake) = (self.at(who).tile, self.at(who).is_awake());
        self.state.crowd.near(here, SIGHT, |other, there| {
            awake && other != who && self.line_is_clear(here, there)
        })
    }

    /// Someone known to be in the world.
    pub(crate) fn at(&self, id: PersonId) -> &Person {
        self.person(id).expect("ids are checked where they enter")
    }

    pub(crate) fn at_mut(&mut self, id: PersonId) -> &mut Person {
        self.state.crowd.get_mut(id).expect("ids are checked where they enter")
    }

    /// A character's mind; none for a player.
    pub(crate) fn mind(&mut self, id: PersonId) -> Option<&mut Mind> {
        self.state.crowd.get_mut(id)?.mind.as_deref_mut()
    }

    pub(crate) fn record(&mut self, who: PersonId, entry: impl FnOnce() -> Entry) {
        if let Some(trace) = &mut self.trace {
            trace.push(Record { tick: self.state.tick, who, entry: entry() });
        }
    }

    pub(crate) fn record_act(&mut self, who: PersonId, cause: Cause, act: Act) {
        self.record(who, || Entry::Act { cause, act });
    }

    pub(crate) fn advance(&mut self, rules: &mut dyn Rules) {
        self.state.tick += 1;
        let everyone = self.state.crowd.ids();
        for &who in &everyone {
            // Most people, at most ticks, have nothing under way.
            if !self.at(who).is_at_rest() {
                self.recover(who);
                self.move_body(who, rules);
                self.deliver_line(who);
            }
        }
        rules.tick(self);
        for &who in &everyone {
            self.look_around(who);
            self.fade_opinions(who);
        }
    }
}
