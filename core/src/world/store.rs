//! Every thing in a world, under whatever holds it, so that none can be in two places.

use std::collections::BTreeMap;

use super::thing::Thing;
use crate::definition::KindId;
use crate::protocol::{Holder, Lock, ThingId};
use crate::{PersonId, Tile};

#[derive(Debug, Default)]
pub(crate) struct Store {
    /// No list is empty.
    held: BTreeMap<Holder, Vec<Thing>>,
    /// Each lock is one of a kind.
    locks: BTreeMap<KindId, Lock>,
    /// Goes up at every change, so that a view need not be made again until then.
    changes: u32,
}

impl Store {
    pub fn changes(&self) -> u32 {
        self.changes
    }

    fn change(&mut self) {
        self.changes = self.changes.wrapping_add(1);
    }

    pub fn all(&self) -> impl Iterator<Item = &Thing> {
        self.held.values().flatten()
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Thing> {
        self.change();
        self.held.values_mut().flatten()
    }

    pub fn get(&self, id: ThingId) -> Option<&Thing> {
        self.all().find(|thing| thing.id == id)
    }

    pub fn get_mut(&mut self, id: ThingId) -> Option<&mut Thing> {
        self.all_mut().find(|thing| thing.id == id)
    }

    pub fn held_by(&self, holder: Holder) -> &[Thing] {
        self.held.get(&holder).map_or(&[], Vec::as_slice)
    }

    pub fn carried_by(&self, who: PersonId) -> &[Thing] {
        self.held_by(Holder::Person(who))
    }

    /// Anyone carries one heap of a kind at most.
    pub fn carried(&self, who: PersonId, kind: KindId) -> Option<&Thing> {
        self.carried_by(who).iter().find(|thing| thing.kind.id == kind)
    }

    /// What lies on the tiles of a square, each with its tile.
    pub fn around(&self, middle: Tile, radius: i32) -> impl Iterator<Item = (Tile, &Thing)> {
        let corner = |by: i32| Holder::Tile(Tile::new(middle.x + by, middle.y + by));
        let columns = self.held.range(corner(-radius)..=corner(radius));
        columns.flat_map(|(_, things)| things).filter_map(move |thing| match thing.holder {
            Holder::Tile(tile) if (tile.y - middle.y).abs() <= radius => Some((tile, thing)),
            _ => None,
        })
    }

    pub fn total(&self, kind: KindId) -> u32 {
        self.all().filter(|thing| thing.kind.id == kind).map(|thing| thing.count).sum()
    }

    /// The heap that a thing would join where it is to go.
    pub fn heap_for(&self, kind: KindId, holder: Holder, is_hidden: bool) -> Option<&Thing> {
        let is_alike = |heap: &&Thing| {
            let is_on_a_tile = matches!(holder, Holder::Tile(_));
            heap.kind.id == kind && (heap.is_hidden == is_hidden || !is_on_a_tile)
        };
        self.held_by(holder).iter().find(is_alike)
    }

    /// Puts a thing with its holder. If it joins a heap there, it is whosever that is. Gives the id
    /// that it has now.
    pub fn add(&mut self, thing: Thing) -> ThingId {
        let joined = self.heap_for(thing.kind.id, thing.holder, thing.is_hidden).map(Thing::id);
        self.change();
        let there = self.held.entry(thing.holder).or_default();
        match there.iter_mut().find(|heap| Some(heap.id) == joined) {
            Some(heap) => {
                heap.count += thing.count;
                heap.found_by.extend(thing.found_by);
                heap.id
            }
            None => {
                let id = thing.id;
                there.push(thing);
                id
            }
        }
    }

    /// Takes so many out of a heap that has them. A part of one still has the heap's id.
    pub fn remove(&mut self, id: ThingId, count: u32) -> Thing {
        const CHECKED: &str = "a thing is found before it is moved";
        let heap = self.get_mut(id).expect(CHECKED);
        heap.count = heap.count.checked_sub(count).expect(CHECKED);
        let part = Thing { count, ..heap.clone() };
        let there = self.held.entry(part.holder).or_default();
        there.retain(|thing| thing.count > 0);
        if there.is_empty() {
            self.held.remove(&part.holder);
        }
        part
    }

    /// None if it has no lock.
    pub fn lock(&self, kind: KindId) -> Option<Lock> {
        self.locks.get(&kind).copied()
    }

    pub fn locks(&self) -> &BTreeMap<KindId, Lock> {
        &self.locks
    }

    pub fn set_lock(&mut self, kind: KindId, lock: Lock) {
        self.change();
        self.locks.insert(kind, lock);
    }
}
