//! Blows, wounds, healing and death, and waking from death and sleep.

use unscripted_mind::{Gravity, Weight};

use crate::facts::{DeedKind, Fact, Killer, Waking, WorldFact};
use crate::numbers::*;
use crate::trace::Cause;
use crate::ways::standing_room;
use crate::world::{Deed, Goal, Life, Nature, World};
use crate::{Distance, PersonId, Tile, senses};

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

    /// Tells a deed and takes its amount from its target's health. Any harm kills a sleeper.
    pub fn harm(&mut self, mut deed: Deed) {
        let Some(victim) = deed.target.and_then(|id| self.crowd.get_mut(id)) else { return };
        deed.amount = match victim.life {
            Life::Dead { .. } => return,
            Life::Asleep if deed.amount > 0 => victim.health,
            _ => deed.amount.min(victim.health),
        };
        victim.health -= deed.amount;
        let killed = (victim.health == 0).then_some(victim.id);
        senses::witness(self, &deed);
        if let Some(victim) = killed {
            kill(self, victim, &deed);
        }
    }

    /// Tells a deed and gives its amount back to its target's health. The dead are past help.
    pub fn heal(&mut self, mut deed: Deed) {
        let patient = deed.target.and_then(|id| self.crowd.get_mut(id));
        let Some(patient) = patient.filter(|patient| patient.is_alive()) else { return };
        deed.amount = deed.amount.min(FULL_HEALTH - patient.health);
        patient.health += deed.amount;
        senses::witness(self, &deed);
    }
}

/// One blow, on someone in reach.
pub(crate) fn strike(world: &mut World, who: PersonId, target: PersonId) {
    let harm = world.dice.roll(BLOW_HARM);
    let target = world.takes_the_blow(who, world.at(who).tile(), target);
    world.harm(Deed::of(DeedKind::Blow, who).on(target, Nature::Attack).amount(harm));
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
    person.stop_everything();
    person.doing.clear();
    if let Some(mind) = world.mind_mut(victim) {
        let fact = Fact::World(WorldFact::WasKilled(killer));
        mind.fall_silent();
        mind.keep(fact, Some(fatal.actor), Weight::Suffered, now);
    }
}

/// What time alone does to a body.
pub(crate) fn recover(world: &mut World, who: PersonId) {
    let now = world.now();
    let is_morning = world.clock().minute_of_day() == MORNING_MINUTE;
    let person = world.at_mut(who);
    if person.is_alive() && now.is_multiple_of(HEAL_TICKS) {
        person.health = (person.health + 1).min(FULL_HEALTH);
    }
    match &person.life {
        Life::Dead { until, killer } if now >= *until => {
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
