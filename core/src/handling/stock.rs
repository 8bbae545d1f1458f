//! How things come into a world, and go out of it.

use std::collections::{BTreeMap, BTreeSet};

use unscripted_endpoint::order::sort_by_key;

use super::checking::{has_room_for_a_heap, tile_to_put_on};
use super::keeping::note_put;
use super::moving::{hand_to, lift};
use super::telling::witnesses;
use crate::definition::{KindId, Start};
use crate::facts::DeedKind;
use crate::numbers::{SIGHT, THING_COUNT_LIMIT};
use crate::protocol::{Holder, Lock, Particulars, ThingId};
use crate::trace::Entry;
use crate::world::{Deed, Handled, Person, Thing, Title, World};
use crate::{PersonId, senses};

fn new_thing(world: &mut World, kind: KindId, count: u32, holder: Holder) -> Thing {
    Thing {
        id: world.new_thing_id(),
        kind: world.definition.catalogue.kinds[kind].clone(),
        count,
        holder,
        is_hidden: false,
        found_by: BTreeSet::new(),
        title: Title::default(),
    }
}

/// Brings so many of a kind that comes in heaps into being, in someone's hands.
pub(super) fn create(world: &mut World, who: PersonId, kind: KindId, count: u32) {
    let thing = new_thing(world, kind, count, Holder::Person(who));
    hand_to(world, thing, None, who, &[]);
}

/// Puts a new world's things where its definition has them. `cast` is in the definition's order.
pub(crate) fn set_out(world: &mut World, cast: &[PersonId]) {
    let definition = world.definition.clone();
    let catalogue = &definition.catalogue;
    let mut stock: Vec<_> = catalogue.stock.iter().collect();
    stock.retain(|it| world.crime().is_none_or(|(crime, night)| night.has(crime, it.kind)));
    // Containers come before what is in them.
    sort_by_key(&mut stock, |it| matches!(it.start, Start::Inside(_)));
    let mut ids = BTreeMap::new();
    for stock in stock {
        let holder = match stock.start {
            Start::Tile(tile) => Holder::Tile(tile),
            Start::Inside(container) => Holder::Thing(ids[&container]),
            Start::With(carrier) => Holder::Person(cast[carrier]),
        };
        let owner = stock.owner.map(|owner| cast[owner]);
        let mut thing = new_thing(world, stock.kind, stock.count, holder);
        thing.is_hidden = stock.is_hidden;
        thing.title = Title::of(owner);
        // Whoever digs it up cannot tell who buried it.
        if let (Start::Tile(_), true, Some(owner)) = (stock.start, stock.is_hidden, owner) {
            thing.title = Title::default();
            thing.title.pass(None, owner, &[owner]);
        }
        if let Some(owner) = owner.filter(|_| !matches!(holder, Holder::Person(_))) {
            thing.found_by.extend(stock.is_hidden.then_some(owner));
            if !thing.kind.is_fixed() {
                note_put(world, owner, &thing);
            }
        }
        ids.insert(stock.kind, world.store.add(thing));
    }
    hide_the_loot(world, cast);
    for kind in catalogue.all().filter(|kind| kind.key.is_some()) {
        let lock = if kind.starts_locked { Lock::Locked } else { Lock::Unlocked };
        world.store.set_lock(kind.id, lock);
    }
    if let Some(meal_ticks) = catalogue.meal_ticks {
        // They did not all eat at once.
        for &who in cast {
            world.at_mut(who).hungry_at =
                world.now() + world.dice.roll(meal_ticks / 4..=meal_ticks);
        }
    }
}

/// The culprit knows where the loot and the tools lie, and not what marks and traces were left.
fn hide_the_loot(world: &mut World, cast: &[PersonId]) {
    let Some((crime, night)) = world.crime() else { return };
    let culprit = cast[night.culprit];
    let cache = Holder::Tile(crime.caches[night.cache].at);
    let tools = crime.ways[night.way].things.clone();
    let loot = new_thing(world, crime.loot, crime.loot_count, cache);
    let loot = world.store.add(Thing { is_hidden: true, ..loot });
    let is_a_tool = |it: &Thing| tools.contains(&it.kind.id) && !it.kind.is_fixed();
    let known = world.things().filter(|it| it.id == loot || is_a_tool(it));
    for thing in known.cloned().collect::<Vec<_>>() {
        if !matches!(thing.holder, Holder::Person(_)) {
            note_put(world, culprit, &thing);
        }
        if let Some(lying) = world.store.get_mut(thing.id).filter(|it| it.is_hidden) {
            lying.found_by.insert(culprit);
        }
    }
}

/// Gives a newcomer what the definition says that they arrive with.
pub(crate) fn equip(world: &mut World, who: PersonId) {
    let definition = world.definition.clone();
    let catalogue = &definition.catalogue;
    if let Some(meal_ticks) = catalogue.meal_ticks {
        world.at_mut(who).hungry_at = world.now() + meal_ticks;
    }
    let mut things = vec![];
    for &(kind, count) in &catalogue.purse {
        if has_room_for_a_heap(world) && world.store.total(kind) + count <= THING_COUNT_LIMIT {
            create(world, who, kind, count);
            things.push(world.kind(kind).lot(count));
        }
    }
    if !things.is_empty() {
        world.record(who, || Entry::Brought { things });
    }
}

/// A player is gone for good. They take along what is left of what they came with, or visitors
/// would bury a world in it, and the rest falls where they stood.
pub(crate) fn leave_behind(world: &mut World, gone: &Person) {
    let definition = world.definition.clone();
    let mut things = vec![];
    for &(kind, count) in &definition.catalogue.purse {
        if let Some(heap) = world.store.carried(gone.id, kind) {
            things.push(world.store.remove(heap.id, count.min(heap.count)).lot());
        }
    }
    let ground = Holder::Tile(tile_to_put_on(world, gone.tile()));
    while let Some(heap) = world.store.carried_by(gone.id).first() {
        let thing = world.store.remove(heap.id, heap.count);
        world.store.add(Thing { holder: ground, is_hidden: false, ..thing });
    }
    for thing in world.store.all_mut() {
        thing.found_by.remove(&gone.id);
        thing.title.reputed.take_if(|owner| *owner == gone.id);
        thing.title.witnessed.retain(|&witness, &mut owner| witness != gone.id && owner != gone.id);
    }
    if !things.is_empty() {
        world.record(gone.id, || Entry::CarriedOff { things });
    }
}

impl World {
    /// Tells a deed by which a thing or a heap that lies on a tile is destroyed, as by fire. In the
    /// deed's text, `{thing}` stands for it. Gives false, and does nothing, for a thing that is
    /// fixed or lies on no tile.
    pub fn destroy(&mut self, thing: ThingId, mut deed: Deed) -> bool {
        let thing = self.store.get(thing).filter(|thing| !thing.kind.is_fixed()).cloned();
        let Some(thing @ Thing { holder: Holder::Tile(tile), .. }) = thing else { return false };
        let seen_by = match self.person(deed.actor) {
            Some(actor) => witnesses(self, actor.id, tile),
            None => self.near(tile, SIGHT).into_iter().filter(|&it| self.sees(it, tile)).collect(),
        };
        lift(self, &thing, thing.count, &seen_by);
        if let DeedKind::Game { wording, .. } = &mut deed.kind {
            *wording = wording.replace("{thing}", &thing.lot().to_string());
        }
        let particulars = Particulars { things: vec![thing.lot()], ..Particulars::default() };
        deed.handled = Some(Box::new(Handled { particulars, title: thing.title }));
        senses::witness(self, &deed.at(tile));
        true
    }
}
