//! How a crime's trial stands, and what players have gathered for it. It is saved as it is, so
//! every name here is part of the save format.

use std::collections::VecDeque;
use std::hash::Hasher;

use serde::{Deserialize, Serialize};

use super::state::World;
use super::thing::Thing;
use crate::definition::{Kind, KindId};
use crate::night::{Crime, Narrator, Night};
use crate::numbers::{COURT_RANGE, FINDS_LIMIT, QUOTABLE_LIMIT, TRIAL_TICK};
use crate::protocol::{Accusation, DecisionId, Holder, Quote, Stage, ThingId, Vote};
use crate::{PersonId, Tick, Tile};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Trial {
    pub stage: Stage,
    pub began: Tick,
    pub until: Tick,
    /// The players who have asked for the next stage.
    pub callers: Vec<PersonId>,
    /// The characters who have yet to decide. In the hearing, the first has the floor.
    pub awaited: Vec<Turn>,
    pub charges: Vec<Heard<Accusation>>,
    /// The latest, oldest first.
    pub remarks: VecDeque<Heard<Remark>>,
    pub ballots: Vec<Ballot>,
    /// How many of those have been told.
    pub counted: usize,
    /// With the name of whoever was found guilty.
    pub verdict: Option<Heard<Option<String>>>,

    /// A fingerprint of each line that a player has heard, oldest first.
    pub quotable: VecDeque<u32>,
    /// Oldest first.
    pub finds: Vec<Find>,
    /// Goes up at every change, so that nobody need be told of it again until then.
    #[serde(skip)]
    pub changes: u32,
}

/// A decision that the trial waits for.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Turn {
    pub who: PersonId,
    /// How many questions the world had asked when they were called on. None until they are.
    pub called_at: Option<u32>,
    /// The replies that held no decision.
    pub tries: u32,
}

/// Part of a trial, with who were there for it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Heard<T> {
    pub by: Vec<PersonId>,
    pub what: T,
}

/// A line that was spoken in the hearing. People are given by name, since they may leave.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Remark {
    pub speaker: String,
    pub to: Option<String>,
    /// Whose words they are, if not the speaker's own.
    pub quoting: Option<String>,
    pub words: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Ballot {
    pub voter: PersonId,
    pub decision: DecisionId,
    pub vote: Vote,
}

/// A thing as a player came upon it. It can be told of in court after it has gone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Find {
    pub by: PersonId,
    pub thing: ThingId,
    pub kind: KindId,
    pub count: u32,
    /// The name of the place, the container or the person.
    pub site: String,
    pub is_read: bool,
}

impl Default for Trial {
    fn default() -> Self {
        Self {
            stage: Stage::Inquiry,
            began: 0,
            until: TRIAL_TICK,
            callers: vec![],
            awaited: vec![],
            charges: vec![],
            remarks: VecDeque::new(),
            ballots: vec![],
            counted: 0,
            verdict: None,
            quotable: VecDeque::new(),
            finds: vec![],
            changes: 0,
        }
    }
}

impl Trial {
    pub fn change(&mut self) {
        self.changes = self.changes.wrapping_add(1);
    }

    /// From the bell to the verdict.
    pub fn is_sitting(&self) -> bool {
        !matches!(self.stage, Stage::Inquiry | Stage::Closed)
    }

    pub fn has_called_on(&self, who: PersonId) -> bool {
        self.awaited.iter().any(|turn| turn.who == who && turn.called_at.is_some())
    }

    /// Whether a character's question is the one that the trial waits for.
    pub fn awaits(&self, who: PersonId, question: DecisionId) -> bool {
        let is_it =
            |turn: &Turn| turn.who == who && turn.called_at.is_some_and(|at| question.0 > at);
        self.awaited.iter().any(is_it)
    }

    /// Each maker's latest, of those that someone heard, or of them all.
    pub fn charges_heard_by(&self, who: Option<PersonId>) -> Vec<&Accusation> {
        let mut latest: Vec<&Accusation> = vec![];
        for charge in self.charges.iter().filter(|it| who.is_none_or(|who| it.by.contains(&who))) {
            latest.retain(|earlier| earlier.by != charge.what.by);
            latest.push(&charge.what);
        }
        latest
    }
}

impl World {
    pub(crate) fn crime(&self) -> Option<(&Crime, &Night)> {
        self.definition.crime.as_ref().zip(self.night.as_ref())
    }

    pub(crate) fn narrator(&self) -> Option<Narrator<'_>> {
        self.crime().map(|(crime, night)| self.definition.narrator(crime, night))
    }

    /// What is written on a kind of thing, in this world.
    pub(crate) fn writing_on(&self, kind: &Kind) -> String {
        let roll = self.narrator().and_then(|narrator| {
            let errand = narrator.crime.errands.iter().position(|it| it.roll == Some(kind.id))?;
            Some(narrator.roll(errand))
        });
        roll.unwrap_or_else(|| kind.text.clone())
    }

    /// Whether a tile is where the trial is held, or would be.
    pub(crate) fn is_at_court(&self, tile: Tile) -> bool {
        let map = self.map();
        self.crime().is_some_and(|(crime, _)| {
            let court = map.places()[crime.court].at;
            tile.distance(court) <= COURT_RANGE && map.building_at(tile) == map.building_at(court)
        })
    }

    /// All who are awake there, by id.
    pub(crate) fn court(&self) -> Vec<PersonId> {
        let present = self.people().filter(|it| it.is_awake() && self.is_at_court(it.tile()));
        present.map(|person| person.id).collect()
    }

    /// It is salted, so that nobody can work out other words that have the same.
    fn fingerprint(&self, quote: &Quote) -> u32 {
        let mut hasher = fnv::FnvHasher::with_key(self.impression_salt.into());
        hasher.write(format!("{}\n{}", quote.speaker, quote.words).as_bytes());
        (hasher.finish() >> 16) as u32
    }

    /// A player has heard these words, and so they can be quoted.
    pub(crate) fn note_heard(&mut self, quote: &Quote) {
        let fingerprint = self.fingerprint(quote);
        let quotable = &mut self.trial.quotable;
        if self.night.is_some() && quotable.back() != Some(&fingerprint) {
            quotable.push_back(fingerprint);
        }
        if quotable.len() > QUOTABLE_LIMIT {
            quotable.pop_front();
        }
    }

    pub(crate) fn was_heard(&self, quote: &Quote) -> bool {
        self.trial.quotable.contains(&self.fingerprint(quote))
    }

    /// Someone has uncovered a thing, or read it. Only a player's finds are kept, and not of
    /// such things as coins.
    pub(crate) fn note_find(&mut self, who: PersonId, thing: &Thing, is_read: bool) {
        let is_telling =
            |(crime, _): (&Crime, &Night)| !thing.kind.is_heap || thing.kind.id == crime.loot;
        if !self.crime().is_some_and(is_telling) || self.at(who).is_character() {
            return;
        }
        let site = match thing.holder {
            Holder::Person(carrier) if carrier == who => None,
            Holder::Person(carrier) => Some(self.at(carrier).name.clone()),
            holder => Some(self.name_of_spot(holder).to_owned()),
        };
        let mut finds = std::mem::take(&mut self.trial.finds);
        let is_the_same = |it: &Find| it.by == who && it.thing == thing.id;
        let earlier = finds.iter().position(is_the_same).map(|at| finds.remove(at));
        let is_read = is_read || earlier.as_ref().is_some_and(|it| it.is_read);
        if let Some(site) = site.or(earlier.map(|it| it.site)) {
            let Thing { id, count, .. } = *thing;
            finds.push(Find { by: who, thing: id, kind: thing.kind.id, count, site, is_read });
        }
        let theirs = finds.iter().filter(|it| it.by == who).count();
        if let Some(oldest) = finds.iter().position(|it| it.by == who && theirs > FINDS_LIMIT) {
            finds.remove(oldest);
        }
        finds.retain(|find| self.remembers(find.by));
        self.trial.finds = finds;
        self.trial.change();
    }
}
