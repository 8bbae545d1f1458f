//! Peopling a world: its characters and their ties.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::crowd::Crowd;
use super::opinions::Opinion;
use super::{Person, PersonId, State, World};
use crate::dice::Dice;
use crate::hooks::Rules;
use crate::map::PlaceId;
use crate::mind::Mind;
use crate::parts::Part;
use crate::{Definition, Pace, Tile};

const FRIENDS: RangeInclusive<u32> = 1..=3;
const FRIENDSHIP: RangeInclusive<u32> = 45..=70;
const RIVALRY: RangeInclusive<u32> = 40..=60;

impl World {
    pub(crate) fn new(definition: Arc<Definition>, seed: u64, pace: Pace, traced: bool) -> Self {
        let mut dice = Dice::new(seed);
        let state = State {
            tick: 0,
            pace,
            impression_salt: dice.roll(0..=u32::MAX),
            dice,
            crowd: Crowd::new(definition.map()),
            decisions_asked: 0,
            deeds_done: 0,
            barriers: BTreeSet::new(),
            away: Default::default(),
            deal: None,
        };
        let mut world = Self::of(definition.clone(), state, traced);
        let beds = world.map().tiles().filter(|&tile| world.map().part(tile) == Some(Part::Bed));
        let mut beds: Vec<Tile> = beds.collect();
        let mut cast = vec![];
        for (index, persona) in definition.personas.iter().enumerate() {
            let mut person =
                world.newborn(&persona.name, &persona.role, persona.home, persona.start);
            let house = world.map().building_at(world.map().places()[persona.home].at);
            let bed = beds
                .iter()
                .position(|&bed| house.is_some() && world.map().building_at(bed) == house);
            let State { dice, pace, .. } = &mut world.state;
            let worry = dice.draw(&mut definition.ties.worries.iter().collect()).cloned();
            let mind = Mind::new(index, worry, dice.roll(pace.tempo().first_idle_ticks.clone()));
            (person.look, person.traits) = (persona.look, persona.traits.clone());
            (person.work, person.bed) = (persona.work, bed.map(|bed| beds.remove(bed)));
            person.mind = Some(Box::new(mind));
            cast.push(person.id);
            world.state.crowd.insert(person);
        }
        for (&who, persona) in cast.iter().zip(&definition.personas) {
            let written =
                persona.opinions.iter().map(|(&of, &value)| (cast[of], Opinion::new(value, None)));
            world.at_mut(who).opinions.extend(written);
            world.draw_ties(who, &cast);
            world.open_eyes(who);
        }
        world.deal_mystery();
        world
    }

    pub(crate) fn furnish(&mut self, rules: &dyn Rules) {
        for who in self.state.crowd.ids() {
            let person = self.at_mut(who);
            // A fault in them was for whoever read the definition to report.
            person.mind.iter().for_each(|mind| _ = rules.furnish(mind.persona, &mut person.traits));
        }
    }

    pub(super) fn newborn(
        &mut self,
        name: &str,
        role: &str,
        home: PlaceId,
        start: PlaceId,
    ) -> Person {
        let id = loop {
            let id = PersonId(self.state.dice.roll(1..=u32::MAX));
            if self.id_is_free(id) {
                break id;
            }
        };
        Person::new(id, name.into(), role.into(), home, self.standing_room(start, id))
    }

    /// Somewhere to appear at a place. In a crush, people share a tile until one moves.
    pub(super) fn standing_room(&self, place: PlaceId, who: PersonId) -> Tile {
        let at = self.map().places()[place].at;
        // The same tile as the definition's check has found a way to.
        let ground = at.around(1).filter(|&tile| !self.map().stops_feet(tile));
        let nearest = ground.min_by_key(|tile| tile.distance(at)).unwrap_or(at);
        self.free_spot(at, who, nearest).unwrap_or(nearest)
    }

    pub(super) fn draw_ties(&mut self, who: PersonId, cast: &[PersonId]) {
        let definition = self.definition.clone();
        let untied = |other: &PersonId| *other != who && !self.at(who).opinions.contains_key(other);
        let mut others: Vec<PersonId> = cast.iter().copied().filter(untied).collect();
        let dice = &mut self.state.dice;
        let mut ties = vec![];
        let mut reasons: Vec<&String> = definition.ties.friends.iter().collect();
        // One is kept back for a rival, unless there is only one.
        for _ in 0..dice.roll(FRIENDS).min(others.len().max(2) as u32 - 1) {
            let (value, reason) = (dice.roll(FRIENDSHIP) as i32, dice.draw(&mut reasons).cloned());
            ties.extend(dice.draw(&mut others).map(|friend| (friend, Opinion::new(value, reason))));
        }
        let reason = dice.draw(&mut definition.ties.rivals.iter().collect()).cloned();
        let value = -(dice.roll(RIVALRY) as i32);
        ties.extend(dice.draw(&mut others).map(|rival| (rival, Opinion::new(value, reason))));
        self.at_mut(who).opinions.extend(ties);
    }
}
