//! What a character's prompt says of things.

use crate::Distance;
use crate::PersonId;
use crate::definition::{Kind, KindId};
use crate::facts::{price_in_words, whose};
use crate::handling::{payment, recipes_of};
use crate::protocol::{Handling, Holder, Hunger, Lock};
use crate::text::joined;
use crate::world::{Kept, Proposal, Site, Stage, StandingOffer, Task, Thing, World};

/// The most that are told of what lies about, and of what it keeps elsewhere.
const NEARBY_LIMIT: usize = 6;
const KEPT_TOLD_LIMIT: usize = 4;
const INSIDE_LIMIT: usize = 12;
/// Further off than this, a thing that lies about does not matter.
const NEARBY: Distance = Distance::tiles(6);

pub(super) fn name(world: &World, who: PersonId) -> &str {
    world.person(who).map_or("someone", |person| person.name())
}

fn sentence(lead: &str, items: impl IntoIterator<Item = String>) -> Option<String> {
    let items = joined(items, ", ");
    (!items.is_empty()).then(|| format!("{lead} {items}."))
}

/// As "the strongbox (Osric's, locked)".
fn in_words(world: &World, who: PersonId, thing: &Thing) -> String {
    let is_carried = thing.holder == Holder::Person(who);
    let owner = thing.title.owner_for(who).filter(|&owner| !is_carried || owner != who);
    let owner = owner.and(world.owner_for(who, &thing.title));
    let lock = world.store.lock(thing.kind.id).map(|lock| match lock {
        Lock::Locked if world.has_key_to(who, &thing.kind) => "locked, except to your key",
        Lock::Locked => "locked",
        Lock::Unlocked => "unlocked",
        Lock::Broken => "its lock broken",
    });
    let hidden = (thing.is_hidden && matches!(thing.holder, Holder::Tile(_))).then_some("hidden");
    let notes = [owner.as_ref().map(whose), lock.or(hidden).map(String::from)];
    match joined(notes.into_iter().flatten(), ", ").as_str() {
        "" => thing.lot().to_string(),
        notes => format!("{} ({notes})", thing.lot()),
    }
}

fn kept_in_words(world: &World, kept: &Kept) -> String {
    let lot = world.kind(kept.kind).lot(kept.count);
    let spot = world.name_of_spot(kept.holder);
    match kept.holder {
        Holder::Thing(_) => format!("{lot} in {spot}"),
        _ if kept.is_hidden => format!("{lot} hidden at {spot}"),
        _ => format!("{lot} at {spot}"),
    }
}

fn offer_in_words(world: &World, who: PersonId, offer: &StandingOffer) -> Option<String> {
    let (from, to) = (name(world, offer.from), name(world, offer.to));
    let terms = |kind: &KindId, count: &u32, price| {
        format!("{} for {}", world.kind(*kind).lot(*count), price_in_words(price))
    };
    match &offer.proposal {
        Proposal::Exchange { kind, count, price } if offer.to == who => {
            let cost = match payment(world, who, price) {
                Ok(Some((heap, count))) => {
                    format!("You may accept, and so hand over {}, or", heap.kind.lot(count))
                }
                Ok(None) => {
                    "That asks only for words. You may accept, which notes the promise, or".into()
                }
                Err(_) => "You do not carry that. You may".into(),
            };
            let terms = terms(kind, count, price);
            Some(format!("{from} offers you {terms}. {cost} refuse, or give on other terms."))
        }
        Proposal::Exchange { kind, count, price } if offer.from == who => {
            Some(format!("{to} has yet to answer your offer of {}.", terms(kind, count, price)))
        }
        Proposal::Search { is_allowed: false } if offer.to == who => {
            Some(format!("{from} asks to search you. Your action may be accept or refuse."))
        }
        _ => None,
    }
}

/// What its work makes with the tools that it has.
fn work_in_words(world: &World, who: PersonId) -> impl Iterator<Item = String> {
    let lacks = move |needed: &KindId| world.store.carried(who, *needed).is_none();
    let equipped =
        recipes_of(world, who).filter(move |(_, it)| !it.tool.as_ref().is_some_and(lacks));
    equipped.map(move |(kind, recipe)| match recipe.from.filter(lacks) {
        Some(lacked) => format!("{} (if you carry {})", kind.plural, world.kind(lacked).name),
        None => kind.plural.clone(),
    })
}

/// What it carries and keeps, and the offers that stand.
pub(super) fn belongings(world: &World, who: PersonId, near: &[&Thing]) -> Vec<String> {
    if !world.has_things() {
        return vec![];
    }
    let carried = world.store.carried_by(who).iter().map(|thing| in_words(world, who, thing));
    let is_told =
        |kept: &Kept| near.iter().any(|it| (it.kind.id, it.holder) == (kept.kind, kept.holder));
    let keeps = world.at(who).keeps.iter().rev();
    let keeps = keeps.filter(|kept| !is_told(kept) && kept.holder != Holder::Person(who));
    let sentences = [
        sentence("You carry", carried).or(Some("You carry nothing.".into())),
        sentence("You keep", keeps.take(KEPT_TOLD_LIMIT).map(|kept| kept_in_words(world, kept))),
        sentence("Your work makes", work_in_words(world, who)),
    ];
    let offers = world.offers.iter().filter_map(|offer| offer_in_words(world, who, offer));
    [joined(sentences.into_iter().flatten(), " ")].into_iter().chain(offers).collect()
}

pub(super) fn hunger(world: &World, who: PersonId) -> Option<&'static str> {
    world.hunger(who).map(|hunger| match hunger {
        Hunger::Hungry => "hungry",
        Hunger::Famished => "weak with hunger",
    })
}

/// The nearest of what lies about.
pub(super) fn nearby(world: &World, who: PersonId) -> Vec<&Thing> {
    let here = world.at(who).tile();
    let is_near =
        |it: &&Thing| matches!(it.holder, Holder::Tile(at) if at.distance(here) <= NEARBY);
    world.things_seen_by(who).into_iter().filter(is_near).take(NEARBY_LIMIT).collect()
}

/// What it is looking into, and what lies about.
pub(super) fn surroundings(world: &World, who: PersonId, near: &[&Thing]) -> Vec<String> {
    let inside = world.looked_into_by(who).and_then(|holder| {
        let lead = match holder {
            Holder::Person(other) => format!("On {} you see", name(world, other)),
            _ => format!("In {} you see", world.name_of_spot(holder)),
        };
        let things = world.store.held_by(holder).iter().take(INSIDE_LIMIT);
        sentence(&lead, things.map(|thing| thing.lot().to_string()))
    });
    let near = near.iter().map(|thing| in_words(world, who, thing));
    inside.into_iter().chain(sentence("You see", near)).collect()
}

/// What someone carries openly.
pub(super) fn holding(world: &World, other: PersonId, onlooker: PersonId) -> Option<String> {
    let open = world.store.carried_by(other).iter().filter(|thing| !thing.is_hidden);
    let held = open.map(|thing| match thing.title.owner_for(onlooker) {
        Some(owner) if owner != other => in_words(world, onlooker, thing),
        _ => thing.lot().to_string(),
    });
    let held = joined(held, " and ");
    (!held.is_empty()).then(|| format!("holding {held}"))
}

/// A thing that it has only heard of is not named, since it may have had other words for it.
fn has_known(world: &World, who: PersonId, kind: &Kind) -> bool {
    world.store.carried(who, kind.id).is_some()
        || world.at(who).keeps.iter().any(|kept| kept.kind == kind.id)
        || world.things_seen_by(who).iter().any(|thing| thing.kind.id == kind.id)
}

/// The end of "Your present plan: …".
pub(super) fn task_in_words(world: &World, who: PersonId, task: Task, stage: Stage) -> String {
    let site = match task.site {
        Site::At(Holder::Person(other)) | Site::Sought(other, _) => name(world, other),
        Site::At(holder) => world.name_of_spot(holder),
        Site::Place(place) => &world.map().places()[place].name,
    };
    let kind = task.kind.map(|kind| world.kind(kind)).filter(|kind| has_known(world, who, kind));
    let thing = kind
        .map_or("what you came for", |kind| if task.count > 1 { &kind.plural } else { &kind.name });
    match task.handling {
        Handling::Take => format!("fetching {thing} from {site}"),
        Handling::Put | Handling::Pocket => format!("taking {thing} to {site}"),
        Handling::Hide => format!("going to hide {thing} at {site}"),
        Handling::Give => format!("bringing {thing} to {site}"),
        Handling::Show | Handling::Hold => format!("going to show {thing} to {site}"),
        Handling::Search if stage == Stage::Asking => format!("waiting for leave to search {site}"),
        Handling::Search => format!("searching {site}"),
        Handling::Eat => format!("going to eat {thing}"),
        Handling::Drink => format!("going to drink {thing}"),
        Handling::Read => format!("going to read {thing}"),
        Handling::Destroy => format!("going to destroy {thing}"),
        Handling::Lock => format!("going to lock {site}"),
        Handling::Unlock => format!("going to unlock {site}"),
        Handling::Knock => format!("going to knock on {site}"),
        Handling::Force => format!("forcing {site}"),
    }
}
