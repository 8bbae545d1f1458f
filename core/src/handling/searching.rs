//! Searching a place, a container or a person.

use super::offers::propose;
use super::task::Progress;
use super::telling::{Doer, Telling};
use crate::facts::ThingDeed;
use crate::numbers::{RUMMAGE_TICKS, SEARCH_RANGE, SEARCH_TICKS};
use crate::protocol::{Holder, Lot, Refusal};
use crate::world::{Proposal, Stage, Thing, World};
use crate::{PersonId, Tile};

/// One tick of a search.
pub(super) fn search(
    world: &mut World,
    doer: Doer,
    spot: Holder,
    stage: Stage,
) -> Result<Progress, Refusal> {
    if let Holder::Person(other) = spot
        && !world.at(other).is_helpless()
    {
        let request = world.offers.iter().find(|offer| {
            let is_search = matches!(offer.proposal, Proposal::Search { .. });
            is_search && offer.from == doer.who && offer.to == other
        });
        match (request.map(|request| request.awaits_an_answer()), stage) {
            (Some(false), _) => {}
            (Some(true), _) => return Ok(Progress::GoesOn(Stage::Asking)),
            // They refused, or let it lapse, and the searcher has been told so.
            (None, Stage::Asking) => return Ok(Progress::Done),
            (None, _) => {
                Telling::of(ThingDeed::AskSearch, doer).to(other).tell(world);
                propose(world, doer.who, other, Proposal::Search { is_allowed: false });
                return Ok(Progress::GoesOn(Stage::Asking));
            }
        }
    }
    match stage {
        Stage::Busy { until } if world.now() < until => Ok(Progress::GoesOn(stage)),
        Stage::Busy { .. } => {
            let mut telling = telling(world, ThingDeed::Found, doer, spot);
            telling.handled.particulars.things = uncover(world, doer.who, spot);
            telling.tell(world);
            Ok(Progress::Done)
        }
        Stage::Walking | Stage::Asking => {
            telling(world, ThingDeed::Search, doer, spot).tell(world);
            let ticks = if let Holder::Tile(_) = spot { SEARCH_TICKS } else { RUMMAGE_TICKS };
            Ok(Progress::GoesOn(Stage::Busy { until: world.now() + ticks }))
        }
    }
}

/// Someone who was searched, walks off and comes back has to be searched again.
pub(crate) fn stop_looking(world: &mut World, who: PersonId) {
    if world.at(who).looking_into.is_some() && world.looked_into_by(who).is_none() {
        world.at_mut(who).looking_into = None;
    }
}

fn telling(world: &World, kind: ThingDeed, doer: Doer, spot: Holder) -> Telling {
    let telling = Telling::of(kind, doer).at(world, spot);
    if let Holder::Tile(tile) = spot { telling.in_place(world, tile) } else { telling }
}

/// Lets the searcher perceive what is there, and gives it.
fn uncover(world: &mut World, who: PersonId, spot: Holder) -> Vec<Lot> {
    let is_found = |thing: &&Thing| match (spot, thing.holder) {
        (Holder::Tile(middle), Holder::Tile(tile)) => {
            thing.is_hidden && is_searched(world, who, middle, tile)
        }
        _ => thing.holder == spot,
    };
    let found: Vec<Thing> = world.things().filter(is_found).cloned().collect();
    let is_in_the_open = matches!(spot, Holder::Tile(_));
    for thing in &found {
        world.note_find(who, thing, false);
        if let Some(lying) = world.store.get_mut(thing.id).filter(|_| is_in_the_open) {
            lying.found_by.insert(who);
        }
    }
    if !is_in_the_open {
        world.at_mut(who).looking_into = Some(spot);
    }
    found.iter().map(Thing::lot).collect()
}

/// Indoors that is the whole room, and outdoors what is near and on this side of any wall.
fn is_searched(world: &World, who: PersonId, middle: Tile, tile: Tile) -> bool {
    let map = world.map();
    let here = world.at(who).tile();
    match map.building_at(here) {
        Some(room) => map.building_at(tile) == Some(room),
        None => tile.distance(middle) <= SEARCH_RANGE && world.line_is_clear(here, tile),
    }
}
