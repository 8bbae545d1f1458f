//! What people believe of the things that they have left somewhere, and how they learn of a loss.

use super::telling::{Notice, notify};
use crate::PersonId;
use crate::facts::ThingDeed;
use crate::numbers::{BLOW_REACH, KEPT_LIMIT};
use crate::protocol::{Holder, Particulars};
use crate::world::{Kept, Thing, World};

fn is_of(kept: &Kept, thing: &Thing) -> bool {
    (kept.kind, kept.holder, kept.is_hidden) == (thing.kind.id, thing.holder, thing.is_hidden)
}

/// Someone has put a thing where it is, or knows it for their own.
pub(super) fn note_put(world: &mut World, who: PersonId, thing: &Thing) {
    let keeps = &mut world.at_mut(who).keeps;
    match keeps.iter_mut().find(|kept| is_of(kept, thing)) {
        Some(kept) => kept.count = kept.count.saturating_add(thing.count),
        None => {
            let Thing { count, holder, is_hidden, .. } = *thing;
            keeps.push(Kept { kind: thing.kind.id, count, holder, is_hidden });
        }
    }
    if keeps.len() > KEPT_LIMIT {
        keeps.remove(0);
    }
}

/// So many are about to leave a heap. Those who see it have nothing to find out later.
pub(super) fn note_removal(world: &mut World, heap: &Thing, count: u32, seen_by: &[PersonId]) {
    for &witness in seen_by {
        let keeps = &mut world.at_mut(witness).keeps;
        for kept in keeps.iter_mut().filter(|kept| is_of(kept, heap)) {
            kept.count = kept.count.saturating_sub(count);
        }
        keeps.retain(|kept| kept.count > 0);
    }
    if let Holder::Person(robbed) = heap.holder
        && world.person(robbed).is_some_and(|it| !it.is_awake())
        && !world.at(robbed).keeps.iter().any(|kept| is_of(kept, heap))
    {
        note_put(world, robbed, heap);
    }
}

fn is_looking_at(world: &World, who: PersonId, kept: &Kept) -> bool {
    match kept.holder {
        Holder::Tile(tile) if kept.is_hidden => world.is_within(who, tile, BLOW_REACH),
        Holder::Tile(tile) => world.sees(who, tile),
        Holder::Thing(_) => world.looked_into_by(who) == Some(kept.holder),
        Holder::Person(_) => true,
    }
}

/// Tells someone of each loss that they are now looking at. Nothing says who took it.
pub(crate) fn miss_things(world: &mut World, who: PersonId) {
    if world.at(who).keeps.is_empty() || !world.at(who).is_awake() {
        return;
    }
    let mut keeps = std::mem::take(&mut world.at_mut(who).keeps);
    for kept in &mut keeps {
        let there = world.store.held_by(kept.holder).iter().find(|thing| is_of(kept, thing));
        let left = there.map_or(0, Thing::count);
        if left < kept.count && is_looking_at(world, who, kept) {
            tell_of_loss(world, who, kept, kept.count - left);
            kept.count = left;
        }
    }
    keeps.retain(|kept| kept.count > 0 && kept.holder != Holder::Person(who));
    world.at_mut(who).keeps = keeps;
}

fn tell_of_loss(world: &mut World, who: PersonId, kept: &Kept, lost: u32) {
    let particulars = Particulars {
        things: vec![world.kind(kept.kind).lot(lost)],
        site: world.name_of_spot(kept.holder).into(),
        ..Particulars::default()
    };
    let notice =
        Notice { kind: ThingDeed::Missing, actor: None, target: None, particulars, is_grave: true };
    notify(world, who, notice);
}
