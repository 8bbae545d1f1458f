//! Blows, wounds, sleep, death, and waking from both.

use super::person::{BY_ONESELF, BY_SOMEONE};
use super::{Deed, Life, Nature, PersonId, World};
use crate::mind::{Gravity, Perception, Recollection, Weight};
use crate::numbers::*;

impl World {
    pub(crate) fn strike(&mut self, who: PersonId, target: PersonId) {
        let harm = self.state.dice.roll(BLOW_HARM);
        let target = self.takes_the_blow(who, self.at(who).tile, target);
        let blow = Deed::new("blow", who, "{actor} struck {target}.");
        self.harm(blow.on(target, Nature::Attack).amount(harm));
    }

    /// Tells a deed and takes its amount from its target's health. Any harm kills a sleeper.
    pub fn harm(&mut self, mut deed: Deed) {
        let Some(victim) = deed.target.and_then(|id| self.person(id)) else { return };
        let (target, health) = (victim.id, victim.health);
        deed.amount = match victim.life {
            Life::Dead { .. } => return,
            Life::Asleep if deed.amount > 0 => health,
            _ => deed.amount.min(health),
        };
        self.at_mut(target).health -= deed.amount;
        if deed.amount == health {
            return self.kill(target, deed);
        }
        self.witness(&deed);
    }

    /// Tells a deed and gives its amount back to its target's health. The dead are past help.
    pub fn heal(&mut self, mut deed: Deed) {
        let patient = deed.target.and_then(|id| self.state.crowd.get_mut(id));
        let Some(patient) = patient.filter(|patient| patient.is_alive()) else { return };
        deed.amount = deed.amount.min(FULL_HEALTH - patient.health);
        patient.health += deed.amount;
        self.witness(&deed);
    }

    fn kill(&mut self, victim: PersonId, fatal: Deed) {
        self.witness(&fatal);
        let death = match fatal.actor {
            killer if killer == victim => {
                Deed::new("death", victim, "{actor} died.").on(victim, Nature::Aimed)
            }
            killer => {
                Deed::new("death", killer, "{actor} killed {target}.").on(victim, Nature::Attack)
            }
        };
        self.witness(&death);
        let killer = match self.person(fatal.actor) {
            Some(killer) if killer.id == victim => BY_ONESELF.to_owned(),
            Some(killer) => killer.name.clone(),
            None => BY_SOMEONE.to_owned(),
        };
        let (now, until) = (self.now(), self.now() + DEATH_TICKS);
        let text = format!("You were killed by {killer}.");
        let person = self.at_mut(victim);
        person.life = Life::Dead { until, killer };
        (person.plan, person.stride, person.on_the_move) = (None, None, false);
        (person.typing, person.doing) = (false, String::new());
        if let Some(mind) = &mut person.mind {
            mind.fall_silent();
            mind.long_memory.keep(Recollection {
                text,
                at: now,
                about: Some(fatal.actor),
                weight: Weight::Suffered,
            });
        }
    }

    pub(super) fn recover(&mut self, who: PersonId) {
        let now = self.now();
        let morning = self.clock().minute_of_day() == MORNING_MINUTE;
        let person = self.at_mut(who);
        if person.is_alive() && now.is_multiple_of(HEAL_TICKS) {
            person.health = (person.health + 1).min(FULL_HEALTH);
        }
        match &person.life {
            Life::Dead { until, killer } if now >= *until => {
                let text = format!("You woke at home, alive again after being killed by {killer}.");
                self.revive(who, text);
            }
            Life::Asleep if morning => self.wake(who, "Morning came and you woke."),
            _ => {}
        }
    }

    fn revive(&mut self, who: PersonId, text: String) {
        let tile = self.standing_room(self.at(who).home, who);
        self.state.crowd.put(who, tile);
        let (now, person) = (self.now(), self.at_mut(who));
        (person.life, person.health) = (Life::Awake, FULL_HEALTH);
        self.witness(&Deed::new("revival", who, "{actor} rose from the dead."));
        if let Some(mind) = self.mind(who) {
            mind.perceive(Perception::new(text, Gravity::Harmed, now));
        }
    }

    pub(super) fn wake(&mut self, who: PersonId, why: &str) {
        let (now, person) = (self.now(), self.at_mut(who));
        (person.life, person.plan, person.doing) = (Life::Awake, None, String::new());
        if let Some(mind) = &mut person.mind {
            mind.perceive(Perception::new(why.into(), Gravity::Passing, now));
        }
    }
}
