//! One thing or heap, and whose people take it to be.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::PersonId;
use crate::definition::{Kind, KindId};
use crate::look::Shape;
use crate::protocol::{Holder, Lot, ThingId};

/// Something that can be touched, or a heap of such things that are all alike.
#[derive(Clone, Debug)]
pub struct Thing {
    pub(crate) id: ThingId,
    pub(crate) kind: Arc<Kind>,
    pub(crate) count: u32,
    pub(crate) holder: Holder,
    /// On a tile, only a search finds it. Carried, it is out of sight.
    pub(crate) is_hidden: bool,
    /// Who know of it while it lies hidden.
    pub(crate) found_by: BTreeSet<PersonId>,
    pub(crate) title: Title,
}

/// Whose a thing is. There is no truth of that but what people believe, so that a gift made in
/// secret stays one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Title {
    /// Whose it is to anyone who has seen nothing to the contrary.
    pub reputed: Option<PersonId>,
    /// Each witness, with whose they saw it become.
    pub witnessed: BTreeMap<PersonId, PersonId>,
}

/// Something of a person's own, or that they put down, as they last knew it to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Kept {
    pub kind: KindId,
    pub count: u32,
    /// It is the person themselves for what was taken from them unawares.
    pub holder: Holder,
    pub is_hidden: bool,
}

impl Thing {
    /// Its id.
    pub fn id(&self) -> ThingId {
        self.id
    }

    /// The name of its kind, as the definition has it.
    pub fn name(&self) -> &str {
        &self.kind.name
    }

    /// How many are in the heap; at least 1.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// Where it is.
    pub fn holder(&self) -> Holder {
        self.holder
    }

    /// How it looks.
    pub fn look(&self) -> Shape {
        self.kind.look
    }

    /// Whether it lies hidden, or is carried out of sight.
    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    /// Whether the definition says that fire destroys it. It takes a game's rules to make a fire.
    pub fn burns(&self) -> bool {
        self.kind.burns
    }

    /// For one that lies on a tile: whether someone who looks there sees it.
    pub(crate) fn is_known_to(&self, who: PersonId) -> bool {
        !self.is_hidden || self.found_by.contains(&who)
    }

    pub(crate) fn lot(&self) -> Lot {
        self.kind.lot(self.count)
    }
}

impl Title {
    pub fn of(owner: Option<PersonId>) -> Self {
        Self { reputed: owner, witnessed: BTreeMap::new() }
    }

    pub fn owner_for(&self, who: PersonId) -> Option<PersonId> {
        self.witnessed.get(&who).copied().or(self.reputed)
    }

    /// It becomes the receiver's to each witness who took it to be nobody's, or the giver's. To
    /// the rest it is still someone else's, in the wrong hands.
    pub fn pass(&mut self, giver: Option<PersonId>, receiver: PersonId, witnesses: &[PersonId]) {
        for &witness in witnesses {
            if self.owner_for(witness).is_none_or(|owner| Some(owner) == giver) {
                self.witnessed.insert(witness, receiver);
            }
        }
    }
}
