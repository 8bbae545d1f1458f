//! Something done, before anyone is told of it.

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

/// Something done, ready for [`World::witness`].
#[derive(Clone, Debug)]
pub struct Deed {
    pub(super) kind: String,
    pub(super) text: String,
    pub(super) actor: PersonId,
    pub(super) target: Option<PersonId>,
    pub(super) nature: Nature,
    pub(super) at: Option<Tile>,
    pub(super) amount: u32,
    pub(super) noise: Option<(Voice, String)>,
    pub(super) speech: Option<(Voice, String)>,
    pub(super) only_felt: bool,
    /// All who see it must decide about it, though it harms nobody.
    pub(super) public: bool,
    /// For a character's line, its place in a run of decisions with nothing from a player in between.
    pub(super) turn: u32,
}

impl Deed {
    /// `kind` names it for players' clients. `text` tells it to characters, in the past tense,
    /// with `{actor}` and `{target}` standing for a name or "you".
    pub fn new(kind: &str, actor: PersonId, text: impl Into<String>) -> Self {
        Self {
            kind: kind.into(),
            text: text.into(),
            actor,
            target: None,
            nature: Nature::Aimed,
            at: None,
            amount: 0,
            noise: None,
            speech: None,
            only_felt: false,
            public: false,
            turn: 0,
        }
    }

    /// Whom it is done to.
    pub fn on(self, target: PersonId, nature: Nature) -> Self {
        Self { target: Some(target), nature, ..self }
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
        Self { noise: Some((loudness, text.into())), ..self }
    }

    /// Only its target is told: for the lasting harm of something that others were told of once.
    pub fn only_felt(self) -> Self {
        Self { only_felt: true, ..self }
    }

    pub(crate) fn speech(
        actor: PersonId,
        to: Option<PersonId>,
        voice: Voice,
        line: String,
        turn: u32,
    ) -> Self {
        let text = format!("{{actor}} {}{}", voice.past_tense(), to.map_or("", |_| " to {target}"));
        Self { target: to, speech: Some((voice, line)), turn, ..Self::new("speech", actor, text) }
    }
}
