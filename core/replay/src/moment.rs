//! How things stand at one step of a replay, and what changes from one to the next.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::{DecisionId, Event, Seen, SeenThing, ThingId};
use unscripted_core::{PersonId, Tick};

/// A tenth of a second of a replay. It is one tick of the world, or many while players let time pass.
pub type Step = u32;

/// An hour.
pub const STEPS_LIMIT: Step = 60 * 60 * TICKS_PER_SECOND;

/// Everyone and everything that a replay shows at one step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    /// Which step it is.
    pub step: Step,
    /// The world's clock.
    pub tick: Tick,
    /// By id.
    pub people: Vec<Seen>,
    /// By id.
    pub things: Vec<SeenThing>,
    /// What the game's own rules show.
    pub game: Value,
    /// The decision that each character last acted on, by id.
    pub acting: Vec<(PersonId, DecisionId)>,
}

/// What changed at one step. A step at which only the clock moved on, by one tick, has none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Frame {
    /// Which step it is.
    pub step: Step,
    /// The world's clock.
    pub tick: Tick,
    /// Those who came into sight, or changed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub people: Vec<Seen>,
    /// Those who went out of it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub left: Vec<PersonId>,
    /// Those that came into sight, or changed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub things: Vec<SeenThing>,
    /// Those that went out of it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gone: Vec<ThingId>,
    /// Null if it has not changed.
    #[serde(skip_serializing_if = "Value::is_null")]
    pub game: Value,
    /// Those who began to act on another decision.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub acting: Vec<(PersonId, DecisionId)>,
    /// In order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub deeds: Vec<Deed>,
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deed {
    /// As it was witnessed.
    pub event: Event,
    /// None for a player's, and in a replay without secrets.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<DecisionId>,
}

/// What a moment keeps in order.
pub(crate) trait Listed: Clone + PartialEq {
    type Id: Ord + Copy;

    fn id(&self) -> Self::Id;
}

impl Listed for Seen {
    type Id = PersonId;

    fn id(&self) -> PersonId {
        self.id
    }
}

impl Listed for SeenThing {
    type Id = ThingId;

    fn id(&self) -> ThingId {
        self.id
    }
}

impl Listed for (PersonId, DecisionId) {
    type Id = PersonId;

    fn id(&self) -> PersonId {
        self.0
    }
}

pub(crate) fn find<T: Listed>(list: &[T], id: T::Id) -> Option<&T> {
    list.binary_search_by_key(&id, T::id).ok().map(|index| &list[index])
}

pub(crate) fn put<T: Listed>(list: &mut Vec<T>, item: T) {
    match list.binary_search_by_key(&item.id(), T::id) {
        Ok(index) => list[index] = item,
        Err(index) => list.insert(index, item),
    }
}

fn change<T: Listed>(list: &mut Vec<T>, changed: &[T], removed: &[T::Id]) {
    for id in removed {
        if let Ok(index) = list.binary_search_by_key(id, T::id) {
            list.remove(index);
        }
    }
    for item in changed {
        put(list, item.clone());
    }
}

/// Those that are new or changed, and those that are no longer there.
fn difference<T: Listed>(before: &[T], after: &[T]) -> (Vec<T>, Vec<T::Id>) {
    let changed = after.iter().filter(|&item| find(before, item.id()) != Some(item));
    let removed = before.iter().map(T::id).filter(|&id| find(after, id).is_none());
    (changed.cloned().collect(), removed.collect())
}

impl Frame {
    /// How many people, things, acts and deeds it tells of.
    pub(crate) fn weight(&self) -> usize {
        let changes = self.people.len() + self.left.len() + self.things.len() + self.gone.len();
        changes + usize::from(!self.game.is_null()) + self.acting.len() + self.deeds.len()
    }
}

impl Moment {
    /// Someone who is in sight.
    pub fn person(&self, who: PersonId) -> Option<&Seen> {
        find(&self.people, who)
    }

    /// The decision that someone last acted on.
    pub fn decision_of(&self, who: PersonId) -> Option<DecisionId> {
        find(&self.acting, who).map(|&(_, decision)| decision)
    }

    /// Moves on to a frame's step.
    pub fn apply(&mut self, frame: &Frame) {
        self.step = frame.step;
        self.tick = frame.tick;
        change(&mut self.people, &frame.people, &frame.left);
        change(&mut self.things, &frame.things, &frame.gone);
        change(&mut self.acting, &frame.acting, &[]);
        if !frame.game.is_null() {
            self.game = frame.game.clone();
        }
    }

    /// Moves on to a later step, with no frame on the way.
    pub fn idle_until(&mut self, step: Step) {
        self.tick = self.tick.saturating_add(step - self.step);
        self.step = step;
    }

    /// The frame that leads here from an earlier moment, with no deeds.
    pub(crate) fn since(&self, before: &Self) -> Frame {
        let (people, left) = difference(&before.people, &self.people);
        let (things, gone) = difference(&before.things, &self.things);
        let (acting, _) = difference(&before.acting, &self.acting);
        let game = if self.game == before.game { Value::Null } else { self.game.clone() };
        Frame {
            step: self.step,
            tick: self.tick,
            people,
            left,
            things,
            gone,
            game,
            acting,
            deeds: vec![],
        }
    }
}

/// The frames of some steps, counted from 0. The first tells of all that there is.
pub(crate) fn cut(
    mut moment: Moment,
    frames: &mut dyn Iterator<Item = &Frame>,
    steps: &RangeInclusive<Step>,
) -> Vec<Frame> {
    let first = *steps.start();
    let mut deeds = vec![];
    let mut later = vec![];
    for frame in frames.take_while(|frame| frame.step <= *steps.end()) {
        if frame.step > first {
            later.push(Frame { step: frame.step - first, ..frame.clone() });
            continue;
        }
        moment.apply(frame);
        if frame.step == first {
            deeds = frame.deeds.clone();
        }
    }
    moment.idle_until(first);
    later.insert(0, Frame { step: 0, deeds, ..moment.since(&Moment::default()) });
    later
}
