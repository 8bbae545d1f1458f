//! Things as they are saved. A kind is its position among the definition's `things`.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::numbers::HEAP_LIMIT;
use crate::protocol::{Handling, Holder, Lock, Price, ThingId};
use crate::trace::DeedId;
use crate::world::{
    Goal, Kept, Person, Proposal, Site, Stage, StandingOffer, Task, Thing, Title, World,
};
use crate::{PersonId, Tick};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct SavedThings {
    heaps: Vec<SavedHeap>,
    locks: BTreeMap<usize, Lock>,
    offers: Vec<SavedOffer>,
}

#[derive(Serialize, Deserialize)]
struct SavedHeap {
    id: ThingId,
    kind: usize,
    count: u32,
    holder: Holder,
    is_hidden: bool,
    found_by: BTreeSet<PersonId>,
    reputed_owner: Option<PersonId>,
    witnessed_owners: BTreeMap<PersonId, PersonId>,
}

#[derive(Serialize, Deserialize)]
struct SavedOffer {
    id: DeedId,
    from: PersonId,
    to: PersonId,
    terms: SavedTerms,
    until: Tick,
    decisions_asked: u32,
}

#[derive(Serialize, Deserialize)]
enum SavedTerms {
    Exchange { kind: usize, count: u32, price: Price },
    Search { is_allowed: bool },
}

/// One person's part.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct SavedBelongings {
    looking_into: Option<Holder>,
    keeps: Vec<SavedKept>,
    hungry_at: Tick,
    worked_minutes: u32,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct SavedKept {
    kind: usize,
    count: u32,
    holder: Holder,
    is_hidden: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedTask {
    handling: Handling,
    kind: Option<usize>,
    heap: Option<ThingId>,
    count: u32,
    site: SavedSite,
    stage: SavedStage,
}

#[derive(Serialize, Deserialize)]
enum SavedSite {
    At(Holder),
    Place(usize),
    Sought(PersonId, usize),
}

#[derive(Serialize, Deserialize)]
enum SavedStage {
    Walking,
    Asking,
    Busy { until: Tick },
}

impl SavedThings {
    /// None for a world that has no things.
    pub fn of(world: &World) -> Option<Self> {
        let heap = |thing: &Thing| SavedHeap {
            id: thing.id,
            kind: thing.kind.id,
            count: thing.count,
            holder: thing.holder,
            is_hidden: thing.is_hidden,
            found_by: thing.found_by.clone(),
            reputed_owner: thing.title.reputed,
            witnessed_owners: thing.title.witnessed.clone(),
        };
        let offer = |offer: &StandingOffer| {
            let StandingOffer { id, from, to, until, decisions_asked, .. } = *offer;
            let terms = match offer.proposal.clone() {
                Proposal::Exchange { kind, count, price } => {
                    SavedTerms::Exchange { kind, count, price }
                }
                Proposal::Search { is_allowed } => SavedTerms::Search { is_allowed },
            };
            SavedOffer { id, from, to, terms, until, decisions_asked }
        };
        world.has_things().then(|| Self {
            heaps: world.things().map(heap).collect(),
            locks: world.store.locks().clone(),
            offers: world.offers.iter().map(offer).collect(),
        })
    }

    pub fn restore(self, world: &mut World) -> Result<(), &'static str> {
        if self.heaps.len() > HEAP_LIMIT {
            return Err("there are too many things");
        }
        for heap in self.heaps {
            let SavedHeap { id, count, holder, is_hidden, found_by, .. } = heap;
            let kinds = &world.definition.catalogue.kinds;
            let kind = kinds.get(heap.kind).ok_or("a thing is of an unknown kind")?.clone();
            if world.store.heap_for(kind.id, holder, is_hidden).is_some() {
                return Err("two heaps of one kind are in one spot");
            }
            let title = Title { reputed: heap.reputed_owner, witnessed: heap.witnessed_owners };
            world.store.add(Thing { id, kind, count, holder, is_hidden, found_by, title });
        }
        for (kind, lock) in self.locks {
            world.store.set_lock(kind, lock);
        }
        for SavedOffer { id, from, to, terms, until, decisions_asked } in self.offers {
            let proposal = match terms {
                SavedTerms::Exchange { kind, count, price } => {
                    Proposal::Exchange { kind, count, price }
                }
                SavedTerms::Search { is_allowed } => Proposal::Search { is_allowed },
            };
            world.offers.push(StandingOffer { id, from, to, proposal, until, decisions_asked });
        }
        Ok(())
    }
}

impl SavedBelongings {
    pub fn of(person: &Person) -> Self {
        let kept =
            |&Kept { kind, count, holder, is_hidden }| SavedKept { kind, count, holder, is_hidden };
        Self {
            looking_into: person.looking_into,
            keeps: person.keeps.iter().map(kept).collect(),
            hungry_at: person.hungry_at,
            worked_minutes: person.worked_minutes,
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn restore(self, person: &mut Person) {
        let kept =
            |SavedKept { kind, count, holder, is_hidden }| Kept { kind, count, holder, is_hidden };
        person.looking_into = self.looking_into;
        person.keeps = self.keeps.into_iter().map(kept).collect();
        person.hungry_at = self.hungry_at;
        person.worked_minutes = self.worked_minutes;
    }
}

impl SavedTask {
    pub fn of(Task { handling, kind, heap, count, site }: Task, stage: Stage) -> Self {
        let site = match site {
            Site::At(holder) => SavedSite::At(holder),
            Site::Place(place) => SavedSite::Place(place),
            Site::Sought(who, place) => SavedSite::Sought(who, place),
        };
        let stage = match stage {
            Stage::Walking => SavedStage::Walking,
            Stage::Asking => SavedStage::Asking,
            Stage::Busy { until } => SavedStage::Busy { until },
        };
        Self { handling, kind, heap, count, site, stage }
    }

    pub fn restore(self) -> Goal {
        let Self { handling, kind, heap, count, .. } = self;
        let site = match self.site {
            SavedSite::At(holder) => Site::At(holder),
            SavedSite::Place(place) => Site::Place(place),
            SavedSite::Sought(who, place) => Site::Sought(who, place),
        };
        let stage = match self.stage {
            SavedStage::Walking => Stage::Walking,
            SavedStage::Asking => Stage::Asking,
            SavedStage::Busy { until } => Stage::Busy { until },
        };
        Goal::Handle(Task { handling, kind, heap, count, site }, stage)
    }
}
