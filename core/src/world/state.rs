//! The one authority on where everyone is and what has happened to them.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use unscripted_mind::inner::Withdrawal;

use super::character::{Character, Mind};
use super::crowd::Crowd;
use super::deal::Deal;
use super::deed::Deed;
use super::offer::StandingOffer;
use super::person::{Away, Person};
use super::store::Store;
use super::trial::Trial;
use crate::definition::Mystery;
use crate::dice::Dice;
use crate::night::Night;
use crate::numbers::{MET_LIMIT, ROSTER_LIMIT, SIGHT};
use crate::pace::Pacing;
use crate::protocol::{DecisionId, Event, Refusal, Stage};
use crate::tile::line_is_clear;
use crate::trace::{Act, Cause, Entry, Record};
use crate::voice::through_wall;
use crate::{Clock, Definition, Distance, Map, Pace, PersonId, Tick, Tile, Voice};

/// One running world. A game's [`Rules`](crate::hooks::Rules) read and change it through these methods.
#[derive(Debug)]
pub struct World {
    pub(crate) definition: Arc<Definition>,

    // What a save holds.
    pub(crate) tick: Tick,
    pub(crate) pace: Pace,
    pub(crate) dice: Dice,
    pub(crate) crowd: Crowd,
    pub(crate) decisions_asked: u32,
    pub(crate) deeds_done: u32,
    /// Mixed into first impressions, so that they differ from world to world.
    pub(crate) impression_salt: u32,
    /// Tiles that a game's rules have shut, in this world only.
    pub(crate) barriers: BTreeSet<Tile>,
    /// Longest away first.
    pub(crate) away: VecDeque<Away>,
    pub(crate) deal: Option<Deal>,
    pub(crate) night: Option<Night>,
    /// It never begins in a world that has no night.
    pub(crate) trial: Trial,
    pub(crate) store: Store,
    /// Oldest first.
    pub(crate) offers: Vec<StandingOffer>,

    // What waits for the host to pass it on.
    pub(crate) events: Vec<(PersonId, Event)>,
    /// For players whose plan has failed.
    pub(crate) refusals: Vec<(PersonId, Refusal)>,
    pub(crate) trace: Option<Vec<Record>>,
    /// The latest deeds with nothing left out, while the host keeps an overview.
    pub(crate) whole_events: Option<Vec<Event>>,
    /// Characters whose blow has just landed on someone else, each with that person.
    pub(crate) strays: Vec<(PersonId, PersonId)>,

    /// Whose act a game's rules are carrying out just now, and what it started from.
    acting: Option<(PersonId, Cause)>,
}

impl World {
    /// With nobody in it.
    pub(crate) fn empty(definition: Arc<Definition>, seed: u64, pace: Pace) -> Self {
        let mut dice = Dice::new(seed);
        Self {
            tick: 0,
            pace,
            impression_salt: dice.roll(0..=u32::MAX),
            dice,
            crowd: Crowd::new(definition.map()),
            decisions_asked: 0,
            deeds_done: 0,
            barriers: BTreeSet::new(),
            away: VecDeque::new(),
            deal: None,
            night: None,
            trial: Trial::default(),
            store: Store::default(),
            offers: vec![],
            events: vec![],
            refusals: vec![],
            trace: None,
            whole_events: None,
            strays: vec![],
            acting: None,
            definition,
        }
    }

    /// What it began from.
    pub fn definition(&self) -> &Arc<Definition> {
        &self.definition
    }

    /// Its tempo of thought.
    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// The players who have left, and can come back.
    pub fn absent(&self) -> impl Iterator<Item = &Person> {
        self.away.iter().map(|away| &away.person)
    }

    /// The present tick.
    pub fn now(&self) -> Tick {
        self.tick
    }

    /// The ground plan.
    pub fn map(&self) -> &Map {
        self.definition.map()
    }

    /// Someone by id; none once they have left the world.
    pub fn person(&self, id: PersonId) -> Option<&Person> {
        self.crowd.get(id)
    }

    /// Everyone, by id.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.crowd.iter()
    }

    /// Everyone within a distance of a tile, walls or no walls, nearest first.
    pub fn near(&self, tile: Tile, within: Distance) -> Vec<PersonId> {
        self.crowd.near(tile, within, |_, _| true)
    }

    /// Whether the map, or a barrier, leaves room to stand on a tile.
    pub fn is_open(&self, tile: Tile) -> bool {
        !self.map().stops_feet(tile) && !self.barriers.contains(&tile)
    }

    /// Whether the map, or a barrier, has something tall on a tile.
    pub fn stops_sight(&self, tile: Tile) -> bool {
        self.map().stops_sight(tile) || self.barriers.contains(&tile)
    }

    /// Whether nothing tall stands between two tiles of the map.
    pub fn line_is_clear(&self, from: Tile, to: Tile) -> bool {
        self.is_on_map(from)
            && self.is_on_map(to)
            && line_is_clear(from, to, |tile| self.stops_sight(tile))
    }

    /// Whether someone sees a tile. The sleeping see nothing, and nor does a dead character.
    pub fn sees(&self, who: PersonId, tile: Tile) -> bool {
        self.person(who).is_some_and(|p| p.has_senses() && self.in_sight(p.tile, tile))
    }

    /// Shuts a tile to feet, sight and sound. Gives false, and does nothing, unless the tile is
    /// open and has nobody on it.
    pub fn raise_barrier(&mut self, tile: Tile) -> bool {
        let leaving = |id: &PersonId| self.at(*id).stride.is_some_and(|stride| stride.from == tile);
        let in_use = self.crowd.on(tile).next().is_some()
            || self.near(tile, Distance::tiles(2)).iter().any(leaving);
        self.is_open(tile) && !in_use && self.barriers.insert(tile)
    }

    /// Opens a tile that [`Self::raise_barrier`] shut.
    pub fn lower_barrier(&mut self, tile: Tile) {
        self.barriers.remove(&tile);
    }

    /// What the order or attack that is being carried out started from; [`Cause::NONE`] at any other
    /// time. Keep it with whatever will make a deed later, for [`Deed::caused_by`].
    pub fn cause(&self) -> Cause {
        self.acting.map_or(Cause::NONE, |(_, cause)| cause)
    }

    pub(crate) fn pacing(&self) -> &'static Pacing {
        self.pace.pacing()
    }

    pub(crate) fn clock(&self) -> Clock {
        Clock::at(self.now())
    }

    pub(crate) fn in_sight(&self, from: Tile, to: Tile) -> bool {
        from.distance(to) <= SIGHT && self.line_is_clear(from, to)
    }

    /// How far a sound seems to travel between two tiles. A court is hushed for its hearing.
    pub(crate) fn earshot(&self, from: Tile, to: Tile) -> Distance {
        let distance = from.distance(to);
        if self.trial.stage == Stage::Hearing && self.is_at_court(from) && self.is_at_court(to) {
            return distance.min(Voice::Normal.clear_range());
        }
        if self.line_is_clear(from, to) { distance } else { through_wall(distance) }
    }

    /// Who else stands within someone's sight, nearest first.
    pub(crate) fn visible_to(&self, who: PersonId) -> Vec<PersonId> {
        let here = self.at(who).tile;
        let has_senses = self.at(who).has_senses();
        self.crowd.near(here, SIGHT, |other, there| {
            has_senses && other != who && self.line_is_clear(here, there)
        })
    }

    /// Someone known to be in the world.
    pub(crate) fn at(&self, id: PersonId) -> &Person {
        self.person(id).expect("ids are checked where they enter")
    }

    pub(crate) fn at_mut(&mut self, id: PersonId) -> &mut Person {
        self.crowd.get_mut(id).expect("ids are checked where they enter")
    }

    pub(crate) fn tile_of(&self, id: PersonId) -> Option<Tile> {
        self.person(id).map(Person::tile)
    }

    /// None for a player.
    pub(crate) fn character_mut(&mut self, id: PersonId) -> Option<&mut Character> {
        self.crowd.get_mut(id)?.character.as_deref_mut()
    }

    /// None for a player.
    pub(crate) fn mind(&self, id: PersonId) -> Option<&Mind> {
        Some(&self.person(id)?.character.as_ref()?.mind)
    }

    pub(crate) fn mind_mut(&mut self, id: PersonId) -> Option<&mut Mind> {
        Some(&mut self.character_mut(id)?.mind)
    }

    /// The question that a character has out.
    pub(crate) fn open_question(&self, who: PersonId) -> Option<DecisionId> {
        Some(self.mind(who)?.question()?.id())
    }

    pub(crate) fn withdraw_question(&mut self, who: PersonId, id: DecisionId, why: Withdrawal) {
        if let Some(mind) = self.mind_mut(who) {
            mind.withdraw(id, why);
        }
    }

    /// Whether someone is here, or can come back.
    pub(crate) fn remembers(&self, id: PersonId) -> bool {
        self.person(id).is_some() || self.absent().any(|person| person.id == id)
    }

    pub(crate) fn is_dead_for_good(&self, id: PersonId) -> bool {
        !self.definition.dead_wake() && !self.at(id).is_alive()
    }

    /// Whether its cast is small enough for everyone to know everyone.
    pub(crate) fn has_roster(&self) -> bool {
        self.definition.personas.len() <= ROSTER_LIMIT
    }

    pub(crate) fn mystery(&self) -> Option<(&Mystery, &Deal)> {
        self.definition.mystery.as_ref().zip(self.deal.as_ref())
    }

    pub(crate) fn is_on_map(&self, tile: Tile) -> bool {
        self.map().part(tile).is_some()
    }

    /// Whether someone alive, other than `who`, is on a tile.
    pub(crate) fn is_taken(&self, tile: Tile, who: PersonId) -> bool {
        self.crowd.on(tile).any(|other| other.id != who && other.is_alive())
    }

    /// Only someone standing still turns.
    pub(crate) fn turn_to(&mut self, who: PersonId, other: PersonId) {
        if let Some(tile) = self.tile_of(other)
            && !self.at(who).on_the_move
        {
            self.at_mut(who).face(tile);
        }
    }

    /// The cast know each other's voices anyway, so only players must always be remembered.
    pub(crate) fn meet(&mut self, who: PersonId, other: PersonId) {
        let is_among_cast =
            self.at(who).is_character() && self.person(other).is_some_and(Person::is_character);
        let met = &mut self.at_mut(who).met;
        if !is_among_cast || met.len() < MET_LIMIT {
            met.insert(other);
        }
    }

    /// Lets a game's rules carry out someone's act. That person's deeds in it take its cause.
    pub(crate) fn acting<T>(
        &mut self,
        who: PersonId,
        cause: Cause,
        act: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.acting = Some((who, cause));
        let result = act(self);
        self.acting = None;
        result
    }

    pub(crate) fn cause_of(&self, deed: &Deed) -> Cause {
        match (deed.cause, self.acting) {
            (Some(given), _) => given,
            (None, Some((who, cause))) if who == deed.actor => cause,
            (None, _) => Cause::NONE,
        }
    }

    pub(crate) fn record(&mut self, who: PersonId, entry: impl FnOnce() -> Entry) {
        if let Some(trace) = &mut self.trace {
            trace.push(Record { tick: self.tick, who, entry: entry() });
        }
    }

    pub(crate) fn record_act(&mut self, who: PersonId, cause: Cause, act: Act) {
        self.record(who, || Entry::Act { cause, act });
    }
}
