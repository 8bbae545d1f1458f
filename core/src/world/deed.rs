//! A deed: as it is told to the world, and as the world has recorded it.

use super::thing::Title;
use crate::facts::{DeedKind, Noise, ThingDeed};
use crate::protocol::{Particulars, Testimony};
use crate::trace::{Cause, DeedId};
use crate::{PersonId, Tile, Voice};

/// What a deed means for the person it is done to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Nature {
    /// The target must decide about it; others only notice.
    Aimed,
    /// The target and all who see it must decide about it, and judge the attacker.
    Attack,
    /// As `Aimed`, and the target thinks better of the helper.
    Aid,
}

/// Something done, ready for [`World::witness`](crate::World::witness).
#[derive(Clone, Debug)]
pub struct Deed {
    pub(crate) kind: DeedKind,
    pub(crate) actor: PersonId,
    pub(crate) target: Option<PersonId>,
    pub(crate) nature: Nature,
    /// None for that of the act that is being carried out.
    pub(crate) cause: Option<Cause>,
    pub(crate) at: Option<Tile>,
    pub(crate) amount: u32,
    /// How far its words or its noise carry; none if it is silent.
    pub(crate) loudness: Option<Voice>,
    pub(crate) words: Option<String>,
    pub(crate) noise: Option<Noise>,
    pub(crate) only_felt: bool,
    pub(crate) is_gesture: bool,
    /// All who see it must decide about it, though it harms nobody.
    pub(crate) is_public: bool,
    /// For a character's line, its place in a run of decisions with nothing from a player in between.
    pub(crate) turn: u32,
    /// A line that follows its target, who is leaving or being left.
    pub(crate) is_parting: bool,
    pub(crate) handled: Option<Box<Handled>>,
    pub(crate) testimony: Option<Box<Testimony>>,
}

/// The things in a deed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Handled {
    /// All of them, but for the owner, who is not the same to every witness.
    pub particulars: Particulars,
    /// As it stood before the deed.
    pub title: Title,
}

/// A deed that has happened. It is made once, and every event and percept of it carries its id.
pub(crate) struct DoneDeed<'a> {
    pub id: DeedId,
    pub cause: Cause,
    /// Where it shows.
    pub at: Tile,
    /// Whom a line with no addressee calls by name.
    pub called: Vec<PersonId>,
    pub what: &'a Deed,
}

impl Deed {
    /// `kind` names it for players' clients. `text` tells it to characters, in the past tense,
    /// with `{actor}` and `{target}` standing for a name or "you".
    pub fn new(kind: &str, actor: PersonId, text: impl Into<String>) -> Self {
        Self::of(DeedKind::Game { name: kind.into(), wording: text.into() }, actor)
    }

    /// One of the core's own kinds.
    pub(crate) fn of(kind: DeedKind, actor: PersonId) -> Self {
        Self {
            kind,
            actor,
            target: None,
            nature: Nature::Aimed,
            cause: None,
            at: None,
            amount: 0,
            loudness: None,
            words: None,
            noise: None,
            only_felt: false,
            is_gesture: false,
            is_public: false,
            turn: 0,
            is_parting: false,
            handled: None,
            testimony: None,
        }
    }

    /// Whom it is done to. They feel it, and it shows where they stand, unless it is a [gesture](Self::gesture).
    pub fn on(self, target: PersonId, nature: Nature) -> Self {
        Self { target: Some(target), nature, ..self }
    }

    /// What it started from. A deed that is told while its actor's order or attack is being carried
    /// out has that cause already. One that comes later, as when an arrow lands, needs the
    /// [`World::cause`](crate::World::cause) that was kept from then.
    pub fn caused_by(self, cause: Cause) -> Self {
        Self { cause: Some(cause), ..self }
    }

    /// Where it shows, if not where its target or its actor stands.
    pub fn at(self, tile: Tile) -> Self {
        Self { at: Some(tile), ..self }
    }

    /// The health it takes or gives.
    pub fn amount(self, amount: u32) -> Self {
        Self { amount, ..self }
    }

    /// It carries as a voice does. Those who hear it without seeing it are told `text`.
    pub fn noise(self, loudness: Voice, text: impl Into<String>) -> Self {
        Self { loudness: Some(loudness), noise: Some(Noise::Game(text.into())), ..self }
    }

    /// Only its target is told: for the lasting harm of something that others were told of once.
    pub fn only_felt(self) -> Self {
        Self { only_felt: true, ..self }
    }

    /// It is seen, and touches nobody, as with a nod. It shows where its actor stands, and its target
    /// learns of it only as anyone else would.
    pub fn gesture(self) -> Self {
        Self { is_gesture: true, ..self }
    }

    /// Whether its target feels it, even asleep or unseeing, and it shows where they stand.
    pub(crate) fn touches_target(&self) -> bool {
        self.words.is_none() && !self.is_gesture
    }

    pub(crate) fn thing_deed(&self) -> Option<ThingDeed> {
        match self.kind {
            DeedKind::WithThings(kind) => Some(kind),
            _ => None,
        }
    }

    /// Whose words it repeats, if it is such a line.
    pub(crate) fn quoting(&self) -> Option<&str> {
        match self.testimony.as_deref()? {
            Testimony::Quoting(speaker) => Some(speaker),
            _ => None,
        }
    }

    /// How loudly it is said, if it is speech.
    pub(crate) fn voice(&self) -> Option<Voice> {
        self.words.as_ref().and(self.loudness)
    }
}
