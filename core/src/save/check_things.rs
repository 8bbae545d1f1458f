//! Whether a world's things are as they could be.

use std::collections::{BTreeMap, BTreeSet};

use unscripted_endpoint::order::Gather;
use unscripted_mind::numbers::COUNT_LIMIT;

use super::check::{Checked, require};
use crate::definition::{Build, KindId};
use crate::handling::check_price;
use crate::numbers::{KEPT_LIMIT, SATCHEL_LIMIT, THING_COUNT_LIMIT};
use crate::protocol::{Holder, Price};
use crate::world::{Goal, Person, Proposal, Site, StandingOffer, Thing, World};

pub(super) fn check_things(world: &World) -> Checked {
    let mut ids = BTreeSet::new();
    let mut totals = BTreeMap::<KindId, u32>::new();
    for thing in world.things() {
        require(ids.insert(thing.id), "two things have the same id")?;
        let total = totals.entry(thing.kind.id).or_default();
        *total = total.saturating_add(thing.count);
        let limit = if thing.kind.is_heap { THING_COUNT_LIMIT } else { 1 };
        require(thing.count > 0 && *total <= limit, "a thing has an impossible count")?;
        require(can_be_held(world, thing), "a thing is somewhere that it cannot be")?;
    }
    let kinds = world.definition.catalogue.all();
    let is_of_this_night = |id| world.crime().is_none_or(|(crime, night)| night.has(crime, id));
    let mut lasting = kinds.clone().filter(|kind| kind.is_fixed() && !kind.is_frail);
    let is_missing =
        lasting.any(|kind| is_of_this_night(kind.id) && !totals.contains_key(&kind.id));
    require(!is_missing, "a door, container or other fixed thing is missing")?;
    let with_locks = kinds.filter(|kind| kind.key.is_some()).map(|kind| kind.id);
    require(
        with_locks.eq(world.store.locks().keys().copied()),
        "the locks are not the definition's",
    )?;
    let makers: BTreeSet<_> = world.offers.iter().map(|offer| offer.from).gather();
    let are_possible = world.offers.iter().all(|offer| is_possible(world, offer));
    require(are_possible && makers.len() == world.offers.len(), "an offer is impossible")
}

fn can_be_held(world: &World, thing: &Thing) -> bool {
    match thing.holder {
        Holder::Tile(tile) => world.is_on_map(tile),
        _ if thing.kind.is_fixed() => false,
        Holder::Thing(id) => {
            world.store.get(id).is_some_and(|it| it.kind.build == Build::Container)
        }
        Holder::Person(who) => {
            world.remembers(who) && world.store.carried_by(who).len() <= SATCHEL_LIMIT
        }
    }
}

fn is_a_kind(world: &World, kind: KindId) -> bool {
    kind < world.definition.catalogue.kinds.len()
}

fn is_fit(price: &Price) -> bool {
    check_price(price.clone()).as_ref() == Ok(price)
}

fn is_possible(world: &World, offer: &StandingOffer) -> bool {
    let has_fit_terms = match &offer.proposal {
        Proposal::Exchange { kind, count, price } => {
            is_a_kind(world, *kind) && *count > 0 && is_fit(price)
        }
        Proposal::Search { .. } => true,
    };
    has_fit_terms && offer.from != offer.to && offer.until < COUNT_LIMIT
}

fn is_in_the_world(world: &World, holder: Holder) -> bool {
    match holder {
        Holder::Tile(tile) => world.is_on_map(tile),
        Holder::Thing(_) | Holder::Person(_) => true,
    }
}

pub(super) fn check_belongings(world: &World, person: &Person) -> Checked {
    let keeps = &person.keeps;
    let are_known =
        keeps.iter().all(|it| is_a_kind(world, it.kind) && is_in_the_world(world, it.holder));
    require(are_known && keeps.len() <= KEPT_LIMIT, "keeps a thing that cannot be")?;
    require(!matches!(person.looking_into, Some(Holder::Tile(_))), "is looking into the ground")?;
    require(person.hungry_at < COUNT_LIMIT, "has a time out of range")?;
    let Some(plan) = &person.plan else { return Ok(()) };
    require(plan.price.as_ref().is_none_or(is_fit), "asks an impossible price")?;
    let Goal::Handle(task, _) = plan.goal else { return Ok(()) };
    let has_a_site = match task.site {
        Site::At(holder) => is_in_the_world(world, holder),
        Site::Place(place) | Site::Sought(_, place) => place < world.map().places().len(),
    };
    require(
        has_a_site && task.kind.is_none_or(|it| is_a_kind(world, it)),
        "has a task that cannot be",
    )
}
