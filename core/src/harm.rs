//! Blows, wounds, healing, going down and death, and getting up from them and from sleep.

use unscripted_mind::inner::{Gravity, Weight};

use crate::facts::{DeedKind, Fact, Killer, Waking, WorldFact};
use crate::numbers::*;
use crate::trace::Cause;
use crate::ways::standing_room;
use crate::world::{Deed, Goal, Life, Nature, World};
use crate::{Distance, Force, PersonId, Plight, Tile, senses};

/// At arm's length there is no tile between two people, so a shoulder beside them counts.
const SHOULDER: Distance = Distance::hundredths(50);

impl World {
    /// Whom an attack from a tile lands on: its target, unless someone who is protecting them
    /// stands beside them on that side.
    pub fn takes_the_blow(&self, attacker: PersonId, from: Tile, target: PersonId) -> PersonId {
        let Some(at) = self.tile_of(target) else { return target };
        let shields = |&other: &PersonId| {
            let person = self.at(other);
            let guards =
                matches!(person.goal(), Some(Goal::Protect { charge, .. }) if charge == target);
            let between = person.tile().distance(from).0 <= at.distance(from).0 + SHOULDER.0;
            guards && between && other != attacker && self.line_is_clear(from, person.tile())
        };
        self.near(at, BLOW_REACH).into_iter().find(shields).unwrap_or(target)
    }

    /// Tells a deed and takes its amount from its target's health. Any harm takes all of a
    /// sleeper's. It kills only if its actor chose to kill this person, or if it has no cause.
    /// Otherwise it leaves them down, with their last point of health.
    pub fn harm(&mut self, mut deed: Deed) {
        let victim = deed.target.and_then(|id| self.person(id)).filter(|it| it.is_alive());
        let Some(victim) = victim else { return };
        let (id, health, was_down) = (victim.id, victim.health, victim.is_down());
        let is_all = deed.amount >= health || (deed.amount > 0 && victim.life == Life::Asleep);
        let is_finishing = is_all || (deed.amount > 0 && was_down);
        let kills = is_finishing && is_meant_to_kill(self, &deed, id);
        deed.amount = match (kills, is_all) {
            (true, _) => health,
            (false, true) => health - 1,
            (false, false) => deed.amount,
        };
        self.at_mut(id).health -= deed.amount;
        senses::witness(self, &deed);
        note_if_stray(self, &deed, id);
        if kills {
            kill(self, id, &deed);
        } else if is_all && !was_down {
            fell(self, id, &deed);
        }
    }

    /// Tells a deed and gives its amount back to its target's health. Someone who is down gets up.
    /// The dead are past help.
    pub fn heal(&mut self, mut deed: Deed) {
        let patient = deed.target.and_then(|id| self.crowd.get_mut(id));
        let Some(patient) = patient.filter(|patient| patient.is_alive()) else { return };
        deed.amount = deed.amount.min(FULL_HEALTH - patient.health);
        patient.health += deed.amount;
        patient.plight.take_if(|(plight, _)| *plight == Plight::Down);
        if let Some(healer) = self.crowd.get_mut(deed.actor) {
            healer.assault.take_if(|assault| Some(assault.target) == deed.target);
        }
        senses::witness(self, &deed);
    }
}

fn is_meant_to_kill(world: &World, deed: &Deed, victim: PersonId) -> bool {
    let cause = world.cause_of(deed);
    let assault = world.person(deed.actor).and_then(|actor| actor.assault);
    let is_chosen = assault.is_some_and(|it| {
        it.target == victim && it.cause == cause && it.force == Force::ToTheDeath
    });
    // A player chose it of someone who was down, and who may have got up since.
    cause == Cause::NONE || (is_chosen && (cause != Cause::PLAYER || world.at(victim).is_down()))
}

fn note_if_stray(world: &mut World, deed: &Deed, victim: PersonId) {
    let cause = world.cause_of(deed);
    let dealer = world.crowd.get_mut(deed.actor).filter(|it| it.is_character());
    let Some(dealer) = dealer.filter(|_| deed.nature == Nature::Attack) else { return };
    // It may have done something else while this was in the air, and still be attacking.
    let is_of_its_plan = dealer.plan.as_ref().is_some_and(|plan| {
        plan.cause == cause && matches!(plan.goal, Goal::Attack { target, .. } if target != victim)
    });
    let was_its_last = dealer.assault.take_if(|it| it.cause == cause && it.target != victim);
    if is_of_its_plan || was_its_last.is_some() {
        world.strays.push((deed.actor, victim));
    }
}

/// One blow, on someone in reach.
pub(crate) fn strike(world: &mut World, who: PersonId, target: PersonId) {
    let harm = world.dice.roll(BLOW_HARM);
    let target = world.takes_the_blow(who, world.at(who).tile(), target);
    world.harm(Deed::of(DeedKind::Blow, who).on(target, Nature::Attack).amount(harm));
}

fn fell(world: &mut World, victim: PersonId, last: &Deed) {
    let until = world.now() + PLIGHT_TICKS;
    let person = world.at_mut(victim);
    person.plight = Some((Plight::Down, until));
    person.life = Life::Awake;
    person.stop_short();
    person.doing.clear();
    let fall = if last.actor == victim {
        Deed::of(DeedKind::Collapse, victim).on(victim, Nature::Aimed)
    } else {
        Deed::of(DeedKind::Felling, last.actor).on(victim, Nature::Attack)
    };
    let cause = world.cause_of(last);
    senses::witness(world, &fall.caused_by(cause));
}

fn kill(world: &mut World, victim: PersonId, fatal: &Deed) {
    let death = if fatal.actor == victim {
        Deed::of(DeedKind::Death, victim).on(victim, Nature::Aimed)
    } else {
        Deed::of(DeedKind::Killing, fatal.actor).on(victim, Nature::Attack)
    };
    let cause = world.cause_of(fatal);
    senses::witness(world, &death.caused_by(cause));

    let killer = match world.person(fatal.actor) {
        Some(killer) if killer.id == victim => Killer::Oneself,
        Some(killer) => Killer::Named(killer.name.clone()),
        None => Killer::Gone,
    };
    let now = world.now();
    let person = world.at_mut(victim);
    person.life = Life::Dead { until: now + DEATH_TICKS, killer: killer.clone() };
    person.plight = None;
    person.stop_everything();
    person.doing.clear();
    if let Some(character) = &mut person.character {
        let fact = Fact::World(WorldFact::WasKilled(killer));
        character.begun = None;
        character.mind.fall_silent();
        character.mind.keep(fact, Some(fatal.actor), Weight::Suffered, now);
    }
}

/// What time alone does to a body.
pub(crate) fn recover(world: &mut World, who: PersonId) {
    let now = world.now();
    let is_morning = world.clock().minute_of_day() == MORNING_MINUTE;
    let dead_wake = world.definition.dead_wake();
    let person = world.at_mut(who);
    if person.is_alive() && now.is_multiple_of(HEAL_TICKS) {
        person.health = (person.health + 1).min(FULL_HEALTH);
    }
    if let Some((Plight::Down, _)) = person.plight.take_if(|(_, until)| now >= *until)
        && let Some(character) = &mut person.character
    {
        character.press(WorldFact::GotUp, Gravity::Passing, None, now);
    }
    match &person.life {
        Life::Dead { until, killer } if dead_wake && now >= *until => {
            let killer = killer.clone();
            revive(world, who, killer);
        }
        Life::Asleep if is_morning => person.wake(Waking::Morning, now),
        _ => {}
    }
}

fn revive(world: &mut World, who: PersonId, killer: Killer) {
    let tile = standing_room(world, world.at(who).home, who);
    world.crowd.put(who, tile);
    let person = world.at_mut(who);
    person.life = Life::Awake;
    person.health = FULL_HEALTH;
    senses::witness(world, &Deed::of(DeedKind::Revival, who).caused_by(Cause::NONE));
    let now = world.now();
    if let Some(character) = world.character_mut(who) {
        character.press(WorldFact::CameBackToLife(killer), Gravity::Harmed, None, now);
    }
}
