//! Taking a world back from a save, which may have been edited into a state that no world can be in.

use std::sync::Arc;

use super::{Life, Person, PersonId, PlanAim, State, World};
use crate::numbers::{FULL_HEALTH, OPINION_LIMIT};
use crate::text::is_fit_name;
use crate::{Definition, Tick, Tile};

/// Far beyond any real count or time, and far enough from the end of a `u32` to add to.
pub(crate) const COUNT_LIMIT: u32 = 1 << 30;
const STRIDE_LIMIT: u32 = 300;

pub(crate) type Checked = Result<(), &'static str>;

pub(crate) fn require(holds: bool, fault: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(fault) }
}

impl World {
    pub(crate) fn restored(
        definition: Arc<Definition>,
        mut state: State,
        traced: bool,
    ) -> Result<Self, String> {
        state.crowd =
            state.crowd.indexed(definition.map()).ok_or("someone is filed under another id")?;
        let mut world = Self::of(definition, state, traced);
        world.check_state()?;
        world.thin_out_crowds();
        Ok(world)
    }

    /// Says what in it no world can have.
    pub(crate) fn check_state(&self) -> Result<(), String> {
        let State { tick, decisions_asked, deeds_done, barriers, away, .. } = &self.state;
        require(
            [tick, decisions_asked, deeds_done].iter().all(|&&count| count < COUNT_LIMIT),
            "the clock or a count is out of range",
        )?;
        require(barriers.iter().all(|&tile| self.is_on_map(tile)), "a barrier is off the map")?;
        require(
            self.deal_is_sound(),
            "the mystery names a suspect, clue or holder that there is not",
        )?;
        let named =
            |person: &Person, fault| format!("{:?} {fault}", crate::text::clip(&person.name, 40));
        for person in self.people() {
            let known = person.opinions.keys().all(|&other| self.person(other).is_some());
            let checked = self.check(person).and(require(known, "has an opinion of an unknown id"));
            checked.map_err(|fault| named(person, fault))?;
        }
        for (index, gone) in away.iter().enumerate() {
            let is_twice = |other: &super::guests::Away| other.person.id == gone.person.id;
            let once =
                self.person(gone.person.id).is_none() && !away.iter().take(index).any(is_twice);
            let checked = self
                .check(&gone.person)
                .and(require(once && !gone.person.is_resident(), "is both here and away"));
            let standing =
                gone.standing.iter().all(|(_, opinion)| opinion.is_within(OPINION_LIMIT, *tick));
            checked
                .and(require(standing, "has a standing out of range"))
                .map_err(|fault| named(&gone.person, fault))?;
        }
        Ok(())
    }

    fn is_on_map(&self, tile: Tile) -> bool {
        self.map().part(tile).is_some()
    }

    fn check(&self, person: &Person) -> Checked {
        let (now, places) = (self.now(), self.map().places().len());
        require(is_fit_name(&person.name), "has no fit name")?;
        require(self.is_on_map(person.tile), "is off the map")?;
        require(!self.map().stops_feet(person.tile), "stands inside something solid")?;
        require(person.bed.is_none_or(|bed| self.is_on_map(bed)), "has a bed off the map")?;
        require(
            person.home < places && person.work < Some(places),
            "has an unknown home or workplace",
        )?;
        let dead_until: Option<Tick> =
            if let Life::Dead { until, .. } = person.life { Some(until) } else { None };
        require(
            person.health <= FULL_HEALTH && (person.health == 0) == dead_until.is_some(),
            "has an impossible health",
        )?;
        require(
            dead_until < Some(COUNT_LIMIT) && person.next_attack < COUNT_LIMIT,
            "has a time out of range",
        )?;
        let strides = person.stride.is_none_or(|stride| {
            (1..STRIDE_LIMIT).contains(&stride.length)
                && stride.left <= stride.length
                && self.is_on_map(stride.from)
        });
        require(strides, "is in the middle of an impossible step")?;
        require(
            person.opinions.values().all(|opinion| opinion.is_within(OPINION_LIMIT, now)),
            "has an opinion out of range",
        )?;
        require(
            person.fights.iter().all(|fight| fight.last_blow <= now),
            "has seen a fight in the future",
        )?;
        if let Some(plan) = &person.plan {
            let aims_well = match plan.aim {
                PlanAim::Go(place) => place < places,
                PlanAim::WalkTo(tile)
                | PlanAim::Wander(Some(tile))
                | PlanAim::WalkAway { from: tile }
                | PlanAim::Flee { from: tile, .. } => self.is_on_map(tile),
                _ => true,
            };
            let steps = plan.route.iter().chain([&person.tile]);
            let walks = steps
                .clone()
                .zip(steps.skip(1))
                .all(|(a, b)| (a.x - b.x).abs().max((a.y - b.y).abs()) <= 1);
            require(aims_well && walks, "is bound for somewhere that cannot be")?;
            require(
                plan.aim.person().is_none_or(|other| !self.id_is_free(other)),
                "has a plan about an unknown id",
            )?;
        }
        let Some(mind) = &person.mind else { return Ok(()) };
        require(person.typing || !mind.has_line(), "has a line on its way, and is not typing")?;
        mind.check(now, self.definition.personas.len())
    }

    /// Nobody is connected to a world that has just been loaded, and no reply will come.
    pub(crate) fn see_everyone_out(&mut self) {
        let everyone: Vec<PersonId> = self.state.crowd.ids();
        for &who in &everyone {
            match self.at(who).mind.as_ref().map(|mind| mind.question()) {
                None => self.dismiss(who),
                Some(Some(open)) => self.withdraw(who, open, false),
                Some(None) => {}
            }
        }
    }
}
