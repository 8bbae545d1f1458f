//! Standing between someone and their attacker.

use super::{Deed, Nature, PersonId, Plan, PlanAim, World};
use crate::mind::{Gravity, Perception};
use crate::numbers::BLOW_REACH;
use crate::trace::{Act, Cause};
use crate::{Distance, Tile};

/// At arm's length there is no tile between two people, so a shoulder beside them counts.
const SHOULDER: Distance = Distance::hundredths(50);

impl World {
    /// Whom an attack from a tile lands on: its target, unless someone who is protecting them
    /// stands beside them on that side.
    pub fn takes_the_blow(&self, attacker: PersonId, from: Tile, target: PersonId) -> PersonId {
        let Some(at) = self.person(target).map(|target| target.tile) else { return target };
        let shields = |&other: &PersonId| {
            let person = self.at(other);
            let guards = matches!(person.plan, Some(Plan { aim: PlanAim::Protect { charge, .. }, .. }) if charge == target);
            let between = person.tile.distance(from).0 <= at.distance(from).0 + SHOULDER.0;
            guards && between && other != attacker && self.line_is_clear(from, person.tile)
        };
        self.near(at, BLOW_REACH).into_iter().find(shields).unwrap_or(target)
    }

    /// The free tile beside someone that is nearest their attacker, if the protector knows of one.
    pub(super) fn post(&self, who: PersonId, charge: PersonId) -> Option<Tile> {
        let attacker =
            self.person(self.attacker_of(who, charge)?).filter(|attacker| attacker.is_alive())?;
        let (at, here) = (self.person(charge)?.tile, self.at(who).tile);
        let free =
            |&tile: &Tile| tile != at && self.can_step(at, tile) && !self.is_taken(tile, who);
        at.around(1)
            .filter(free)
            .min_by_key(|tile| (tile.distance(attacker.tile), tile.distance(here)))
    }

    pub(super) fn step_in(&mut self, who: PersonId, charge: PersonId, cause: Cause) {
        self.record_act(who, cause, Act::Protect);
        self.witness(
            &Deed::new("protect", who, "{actor} stepped in to shield {target}.")
                .on(charge, Nature::Aid),
        );
        let Some(attacker) =
            self.attacker_of(who, charge).filter(|&other| self.sees(other, self.at(who).tile))
        else {
            return;
        };
        let (now, text) = (self.now(), format!("{} is in your way.", self.at(who).name));
        if let Some(mind) = self.mind(attacker) {
            mind.perceive(Perception::new(text, Gravity::Addressed, now).about(Some(who)));
        }
    }
}
