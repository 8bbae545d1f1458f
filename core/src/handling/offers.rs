//! Offers, which change nothing until the other accepts by a choice of their own.

use unscripted_mind::inner::Party;

use super::checking::{carried, check_split, require, room_on};
use super::moving::{hand_to, in_hand, lift};
use super::telling::{Doer, Notice, Telling, notify, witnesses};
use crate::PersonId;
use crate::facts::{Fact, ThingDeed, WorldFact};
use crate::naming::Naming;
use crate::numbers::OFFER_TICKS;
use crate::protocol::{Handling, Particulars, Price, Refusal};
use crate::trace::DeedId;
use crate::world::{Goal, Proposal, StandingOffer, Task, Thing, World};

pub(super) fn offer(
    world: &mut World,
    doer: Doer,
    task: Task,
    price: Price,
) -> Result<(), Refusal> {
    let other = task.person().ok_or(Refusal::NotInSight)?;
    let heap = in_hand(world, doer.who, task)?;
    require(world.at(other).is_awake(), Refusal::NotAwake)?;
    let mut telling = Telling::of(ThingDeed::Offer, doer).with(&heap, task.count).to(other);
    telling.handled.particulars.price = Some(price.clone());
    telling.tell(world);
    let proposal = Proposal::Exchange { kind: heap.kind.id, count: task.count, price };
    propose(world, doer.who, other, proposal);
    Ok(())
}

/// For the deed that has just been told. It takes the place of any between the two, and of its maker's last.
pub(super) fn propose(world: &mut World, from: PersonId, to: PersonId, proposal: Proposal) {
    let is_exchange = |proposal: &Proposal| matches!(proposal, Proposal::Exchange { .. });
    let is_countered = |it: &StandingOffer| {
        (it.from, it.to) == (to, from) && is_exchange(&it.proposal) && is_exchange(&proposal)
    };
    let withdrawn = world.offers.iter().find(|it| it.from == from && it.to != to).cloned();
    if let Some(withdrawn) = withdrawn.filter(StandingOffer::awaits_an_answer) {
        tell_of_lapse(world, &withdrawn, withdrawn.to);
    }
    world.offers.retain(|it| it.from != from && !is_countered(it));
    world.offers.push(StandingOffer {
        id: DeedId(world.deeds_done),
        from,
        to,
        proposal,
        until: world.now() + OFFER_TICKS,
        decisions_asked: world.decisions_asked,
    });
}

/// An offer that waits for this person's answer.
pub(crate) fn answerable(
    world: &World,
    who: PersonId,
    id: DeedId,
) -> Result<&StandingOffer, Refusal> {
    let is_it = |it: &&StandingOffer| it.id == id && it.to == who && it.awaits_an_answer();
    let offer = world.offers.iter().find(is_it);
    offer.filter(|offer| world.person(offer.from).is_some()).ok_or(Refusal::NoOffer)
}

/// What someone would hand over at a price; none for words.
pub(crate) fn payment<'a>(
    world: &'a World,
    who: PersonId,
    price: &Price,
) -> Result<Option<(&'a Thing, u32)>, Refusal> {
    let Price::Things { name, count } = price else { return Ok(None) };
    let kinds = world.store.carried_by(who).iter().map(|thing| &*thing.kind);
    let naming = Naming::new(name);
    // "The cellar key" is not paid with another key, for want of that one.
    let meant = naming.asked_for(world.definition.catalogue.all());
    let mut fitting = kinds.filter(|kind| meant.iter().any(|it| it.id == kind.id));
    let (Some(kind), None) = (fitting.next(), fitting.next()) else {
        return Err(Refusal::CannotPay);
    };
    let heap = carried(world, who, kind.id, *count).map_err(|_| Refusal::CannotPay)?;
    Ok(Some((heap, *count)))
}

/// For an exchange, the two are within reach of each other.
pub(crate) fn accept(world: &mut World, doer: Doer, id: DeedId) -> Result<(), Refusal> {
    let offer = answerable(world, doer.who, id)?.clone();
    let Proposal::Exchange { kind, count, price } = offer.proposal else {
        for request in world.offers.iter_mut().filter(|it| it.id == id) {
            request.proposal = Proposal::Search { is_allowed: true };
        }
        Telling::of(ThingDeed::AllowSearch, doer).to(offer.from).tell(world);
        return Ok(());
    };
    let offered = carried(world, offer.from, kind, count).map_err(|_| Refusal::OfferEmpty)?.clone();
    exchange(world, doer, offer.from, (offered, count), price)?;
    world.offers.retain(|it| it.id != id);
    Ok(())
}

/// Every check comes before anything moves, so both sides change hands or neither does.
fn exchange(
    world: &mut World,
    doer: Doer,
    other: PersonId,
    (offered, count): (Thing, u32),
    price: Price,
) -> Result<(), Refusal> {
    let who = doer.who;
    let paid = payment(world, who, &price)?.map(|(heap, count)| (heap.clone(), count));
    require(room_on(world, who, &offered.kind) >= count, Refusal::SatchelFull)?;
    check_split(world, &offered, count)?;
    if let Some((heap, count)) = &paid {
        require(room_on(world, other, &heap.kind) >= *count, Refusal::TheirSatchelFull)?;
        check_split(world, heap, *count)?;
    }
    let seen_by = witnesses(world, who, world.at(who).tile());
    let got = lift(world, &offered, count, &seen_by);
    let given = paid.as_ref().map(|(heap, count)| lift(world, heap, *count, &seen_by));
    hand_to(world, got, Some(other), who, &seen_by);
    if let Some(given) = given {
        hand_to(world, given, Some(who), other, &seen_by);
    }

    let mut telling = Telling::of(ThingDeed::Trade, doer).with(&offered, count).to(other);
    // It was no secret whose it was, and to say so would make the trade sound like a theft.
    telling.handled.title = Default::default();
    let particulars = &mut telling.handled.particulars;
    particulars.paid = paid.map(|(heap, count)| heap.kind.lot(count));
    particulars.price = Some(price);
    if particulars.paid.is_none() {
        owe_words(world, who, other, particulars.clone());
    }
    telling.tell(world);
    Ok(())
}

/// A bribe stays in every prompt of whoever took it, until they call it settled. They need not earn it.
fn owe_words(world: &mut World, who: PersonId, to: PersonId, particulars: Particulars) {
    let now = world.now();
    let bribe = WorldFact::Handled {
        kind: ThingDeed::Trade,
        actor: Party::Me,
        target: Some(Party::Other(world.at(to).named())),
        particulars: Box::new(particulars),
    };
    if let Some(mind) = world.mind_mut(who) {
        mind.open_promise(Fact::World(bribe), now);
    }
}

pub(crate) fn refuse(world: &mut World, doer: Doer, id: DeedId) -> Result<(), Refusal> {
    let from = answerable(world, doer.who, id)?.from;
    world.offers.retain(|offer| offer.id != id);
    Telling::of(ThingDeed::Refuse, doer).to(from).tell(world);
    Ok(())
}

/// Ends each offer whose time is up, or that one of its sides can no longer stand by.
pub(crate) fn lapse_offers(world: &mut World) {
    for offer in std::mem::take(&mut world.offers) {
        let is_awake = |who: PersonId| world.person(who).is_some_and(|it| it.is_awake());
        let is_searching = world.person(offer.from).and_then(|it| it.goal()).is_some_and(|goal| {
            matches!(goal, Goal::Handle(task, _)
                if task.handling == Handling::Search && task.person() == Some(offer.to))
        });
        let is_given_up = matches!(offer.proposal, Proposal::Search { .. }) && !is_searching;
        let is_late = world.now() >= offer.until && offer.awaits_an_answer();
        if is_given_up {
            continue;
        }
        if !is_late && is_awake(offer.from) && is_awake(offer.to) {
            world.offers.push(offer);
            continue;
        }
        tell_of_lapse(world, &offer, offer.from);
        tell_of_lapse(world, &offer, offer.to);
    }
}

fn tell_of_lapse(world: &mut World, offer: &StandingOffer, who: PersonId) {
    let notice = Notice {
        kind: ThingDeed::Lapse,
        actor: Some(offer.from),
        target: Some(offer.to),
        particulars: Particulars::default(),
        is_grave: false,
    };
    notify(world, who, notice);
}
