//! No thing is doubled, lost or in two places: the world must agree with an account kept from its trail.

use std::collections::{BTreeMap, BTreeSet};

use unscripted_core::protocol::{Holder, Lot, ThingId};
use unscripted_core::trace::{Entry, Record};
use unscripted_core::{PersonId, World};

#[derive(Clone, PartialEq)]
pub struct Heap {
    pub id: ThingId,
    pub name: String,
    pub count: u32,
    pub holder: Holder,
}

#[derive(Default)]
pub struct Ledger {
    /// How many of each kind there must be.
    totals: BTreeMap<String, i64>,
    /// As they were at the last check.
    heaps: Vec<Heap>,
    /// What each player came with.
    purses: BTreeMap<PersonId, Vec<Lot>>,
}

pub fn heaps(world: &World) -> Vec<Heap> {
    let heaps = world.things().map(|it| Heap {
        id: it.id(),
        name: it.name().into(),
        count: it.count(),
        holder: it.holder(),
    });
    heaps.collect()
}

fn totals<'a, K: Ord>(heaps: &'a [Heap], key: impl Fn(&'a Heap) -> K) -> BTreeMap<K, i64> {
    let mut totals = BTreeMap::new();
    for heap in heaps {
        *totals.entry(key(heap)).or_default() += i64::from(heap.count);
    }
    totals
}

/// Each lot that a record names, and whether that adds it to the world, takes it away or neither.
fn entries(record: &Record) -> Vec<(&Lot, i64)> {
    let (things, paid, gain) = match &record.entry {
        Entry::Deed { kind, things, paid, .. } => match kind.as_str() {
            "make" => (things, paid, 1),
            "eat" | "drink" | "scorch" | "destroy" => (things, paid, -1),
            "take" | "put" | "hide" | "give" | "trade" => (things, paid, 0),
            _ => return vec![],
        },
        Entry::Brought { things, .. } => (things, &None, 1),
        Entry::CarriedOff { things, .. } => (things, &None, -1),
        _ => return vec![],
    };
    things.iter().map(|lot| (lot, gain)).chain(paid.iter().map(|lot| (lot, -gain))).collect()
}

fn exists(world: &World, who: PersonId) -> bool {
    world.person(who).is_some() || world.absent().any(|it| it.id() == who)
}

impl Ledger {
    pub fn new(world: &World) -> Self {
        let heaps = heaps(world);
        Self { totals: totals(&heaps, |heap| heap.name.clone()), heaps, ..Self::default() }
    }

    pub fn carries(&self, who: PersonId) -> bool {
        self.heaps.iter().any(|heap| heap.holder == Holder::Person(who))
    }

    /// Loading leaves no trail. Whoever it forgets takes along what is left of what they came with.
    pub fn see_out(&mut self, world: &World) {
        for (who, purse) in self.purses.extract_if(.., |&who, _| !exists(world, who)) {
            for heap in self.heaps.iter().filter(|heap| heap.holder == Holder::Person(who)) {
                let brought = purse.iter().find(|lot| lot.name == heap.name);
                let taken = brought.map_or(0, |lot| lot.count.min(heap.count));
                *self.totals.entry(heap.name.clone()).or_default() -= i64::from(taken);
            }
        }
    }

    /// Gives whether someone who is gone for good has left anything behind.
    pub fn check(&mut self, world: &World, trail: &[Record]) -> bool {
        let mut heaps_before = self.heaps.iter();
        // Most ticks change nothing, and what was sound still is while its holders are there.
        let is_as_it_was = world.things().all(|it| {
            let is_held = !matches!(it.holder(), Holder::Person(who) if !exists(world, who));
            heaps_before.next().is_some_and(|was| {
                (was.id, was.count, was.holder, was.name.as_str())
                    == (it.id(), it.count(), it.holder(), it.name())
            }) && is_held
        });
        let is_quiet = trail.iter().all(|record| entries(record).is_empty());
        if is_as_it_was && is_quiet && heaps_before.next().is_none() {
            return false;
        }
        self.check_heaps(world, heaps(world), trail)
    }

    pub fn check_heaps(&mut self, world: &World, heaps: Vec<Heap>, trail: &[Record]) -> bool {
        let mut ids = BTreeSet::new();
        for Heap { id, name, count, holder } in &heaps {
            assert!(ids.insert(id), "{name} is in two places");
            assert!(*count > 0, "there is a heap of no {name}");
            let is_held = match *holder {
                Holder::Tile(tile) => world.map().part(tile).is_some(),
                Holder::Person(who) => exists(world, who),
                Holder::Thing(container) => heaps
                    .iter()
                    .any(|it| it.id == container && matches!(it.holder, Holder::Tile(_))),
                _ => false,
            };
            assert!(is_held, "{name} is held by nothing");
        }
        for Record { who, entry, .. } in trail {
            if let Entry::Brought { things, .. } = entry {
                self.purses.insert(*who, things.clone());
            }
        }
        let entries: Vec<_> = trail.iter().flat_map(entries).collect();
        for (lot, gain) in &entries {
            *self.totals.entry(lot.name.clone()).or_default() += gain * i64::from(lot.count);
        }
        self.totals.retain(|_, total| *total != 0);
        let counted = totals(&heaps, |heap| heap.name.clone());
        for name in counted.keys().chain(self.totals.keys()) {
            assert_eq!(counted.get(name), self.totals.get(name), "{name} is doubled or lost");
        }
        let before = std::mem::replace(&mut self.heaps, heaps);
        self.check_moves(world, &before, &entries)
    }

    /// Only a deed that names a thing moves it, but for what falls from someone who is gone for good.
    fn check_moves(&self, world: &World, before: &[Heap], entries: &[(&Lot, i64)]) -> bool {
        let now = totals(&self.heaps, |heap| (heap.holder, &heap.name));
        let mut has_fallen = false;
        for (spot @ (holder, name), had) in totals(before, |heap| (heap.holder, &heap.name)) {
            let named = entries.iter().filter(|(lot, _)| lot.name == *name);
            let named: i64 = named.map(|(lot, _)| i64::from(lot.count)).sum();
            if had - now.get(&spot).unwrap_or(&0) > named {
                let is_gone = matches!(holder, Holder::Person(who) if !exists(world, who));
                assert!(is_gone, "{name} moved for no cause");
                has_fallen = true;
            }
        }
        has_fallen
    }
}
