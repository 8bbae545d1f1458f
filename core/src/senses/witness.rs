//! The one door by which a deed is recorded, and becomes each player's event and each character's percept.

use unscripted_mind::inner::{Attention, Gravity, Weight, Worded};

use super::calling::called;
use super::glimpse::{Glimpse, glimpse, onlookers};
use super::percept::{fact, percept, salience, weight};
use super::{court, things};
use crate::Tick;
use crate::facts::Fact;
use crate::numbers::AIDED_OPINION;
use crate::opinions::{self, Grounds};
use crate::protocol::Event;
use crate::trace::{DeedId, Entry};
use crate::world::{Deed, DoneDeed, Nature, World};

impl World {
    /// Tells a deed, once, to everyone who sees or hears it, and moves their opinions.
    pub fn witness(&mut self, deed: &Deed) {
        witness(self, deed);
    }
}

pub(crate) fn witness(world: &mut World, deed: &Deed) {
    let Some(deed) = record(world, deed) else { return };
    court::minute(world, deed.what);
    let now = world.now();
    if let Some(events) = &mut world.whole_events {
        events.push(whole_event(&deed, now));
    }
    let mut fight_witnesses = 0;
    for who in onlookers(world, &deed) {
        let Some(glimpse) = glimpse(world, who, &deed) else { continue };
        if world.at(who).is_character() {
            tell_character(world, &deed, &glimpse, &mut fight_witnesses);
        } else {
            tell_player(world, &deed, glimpse);
        }
    }
}

/// Gives a deed its id, its cause and its place. None if it shows nowhere, as all in it have left.
fn record<'a>(world: &mut World, what: &'a Deed) -> Option<DoneDeed<'a>> {
    let target_tile = what.target.and_then(|target| world.tile_of(target));
    let shown_on_target = target_tile.filter(|_| what.touches_target());
    let at = what.at.or(shown_on_target).or(world.tile_of(what.actor))?;
    world.deeds_done += 1;
    let unaddressed = what.words.as_ref().filter(|_| what.target.is_none());
    let deed = DoneDeed {
        id: DeedId(world.deeds_done),
        cause: world.cause_of(what),
        at,
        called: unaddressed.map_or(vec![], |words| called(world, what.actor, words)),
        what,
    };
    world.record(what.actor, || Entry::Deed {
        id: deed.id,
        cause: deed.cause,
        kind: what.kind.name().into(),
        target: what.target,
        at,
        attack: what.nature == Nature::Attack,
        harm: if what.nature == Nature::Aid { 0 } else { what.amount },
        things: what.handled.as_ref().map_or(vec![], |it| it.particulars.things.clone()),
        paid: what.handled.as_ref().and_then(|it| it.particulars.paid.clone()),
    });
    Some(deed)
}

fn whole_event(&DoneDeed { id, at, what, .. }: &DoneDeed, now: Tick) -> Event {
    Event {
        tick: now,
        deed: Some(id),
        kind: what.kind.name().into(),
        actor: Some(what.actor),
        target: what.target,
        at: Some(at),
        voice: what.voice(),
        words: what.words.clone(),
        amount: what.amount,
        particulars: what.handled.as_ref().map(|it| Box::new(it.particulars.clone())),
        testimony: what.testimony.clone(),
    }
}

fn tell_player(world: &mut World, deed: &DoneDeed, glimpse: Glimpse) {
    let fact = fact(world, deed.what, &glimpse);
    judge(world, deed.what, &glimpse, &fact);
    court::keep_quotable(world, deed.what, &glimpse);
    let testimony = court::testimony(world, deed.what, &glimpse);
    if testimony.is_none() && deed.what.testimony.is_some() && deed.what.words.is_none() {
        return;
    }
    let event = Event {
        tick: world.now(),
        deed: Some(deed.id),
        kind: deed.what.kind.name().into(),
        actor: glimpse.actor,
        target: glimpse.target,
        at: glimpse.sees.then_some(deed.at),
        voice: deed.what.voice(),
        words: glimpse.heard.map(|heard| heard.text),
        amount: if glimpse.sees { deed.what.amount } else { 0 },
        particulars: glimpse.particulars,
        testimony,
    };
    world.events.push((glimpse.who, event));
}

/// `fight_witnesses` counts those who have seen this deed as a fight so far. Each waits its turn.
fn tell_character(
    world: &mut World,
    deed: &DoneDeed,
    glimpse: &Glimpse,
    fight_witnesses: &mut u32,
) {
    let who = glimpse.who;
    let now = world.now();
    let mut percept = percept(world, deed, glimpse);
    if let Some(kind) = deed.what.thing_deed().filter(|_| who == deed.what.actor) {
        return things::tell_doer(world, who, kind, percept);
    }
    let is_new_fight = judge(world, deed.what, glimpse, &percept.fact);
    // Lasting harm is one percept, or its ticks would hold the gate shut until it was over.
    if deed.what.only_felt && world.mind(who).is_some_and(|mind| mind.is_pressing(&percept.fact)) {
        return;
    }
    if let Attention::Pressing(gravity) = percept.attention {
        percept.salience = salience(world, deed.what, gravity, is_new_fight);
        percept.weight = percept.weight.or(weight(deed.what, gravity, percept.salience));
        if gravity == Gravity::Fight {
            percept.patience_ticks = *fight_witnesses * world.pacing().witness_turn_ticks;
            *fight_witnesses += 1;
        }
    }
    // Or a liar would forget their own story, and only the question would come back to them.
    if let (Attention::Own, Fact::Speech(_)) = (percept.attention, &percept.fact)
        && glimpse.target.and_then(|it| world.person(it)).is_some_and(|it| !it.is_character())
        && let Some(mind) = world.mind_mut(who)
    {
        mind.keep(percept.fact.clone(), glimpse.target, Weight::Told, now);
    }
    let traced = world.trace.is_some().then(|| percept.fact.clone());
    let Some(character) = world.character_mut(who) else { return };
    if let Attention::Pressing(Gravity::Addressed | Gravity::Harmed) = percept.attention
        && let Some(actor) = glimpse.actor
    {
        // After this, their walking up is no news.
        character.is_newly_met(actor, now);
    }
    let calls_for_decision = character.mind.perceive(percept, now);
    if calls_for_decision && let Some(fact) = traced {
        world.record(who, || Entry::Perceived { deed: deed.id, text: fact.in_words(&[]) });
    }
}

/// Moves an onlooker's opinion of the actor. Gives whether the deed starts a fight, for them.
fn judge(world: &mut World, deed: &Deed, glimpse: &Glimpse, fact: &Fact) -> bool {
    let who = glimpse.who;
    let Some(actor) = glimpse.actor.filter(|&actor| actor != who) else { return false };
    world.meet(who, actor);
    match (deed.nature, glimpse.target) {
        (Nature::Attack, Some(victim)) => opinions::judge_attack(world, who, actor, victim, fact),
        (Nature::Aid, Some(patient)) if patient == who && deed.amount > 0 => {
            opinions::shift(world, who, actor, AIDED_OPINION, Grounds::Deed(fact));
            false
        }
        _ => false,
    }
}
