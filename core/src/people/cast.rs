//! Peopling a new world: its characters and their ties.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::definition::{Definition, Persona};
use crate::hooks::Rules;
use crate::map::PlaceId;
use crate::parts::Part;
use crate::ways::standing_room;
use crate::world::{Character, Deal, Mind, Opinion, Person, World};
use crate::{Pace, PersonId, Tile, handling, senses};

const FRIENDS: RangeInclusive<u32> = 1..=3;
const FRIENDSHIP: RangeInclusive<u32> = 45..=70;
const RIVALRY: RangeInclusive<u32> = 40..=60;

pub(crate) fn new_world(definition: Arc<Definition>, seed: u64, case: u32, pace: Pace) -> World {
    let mut world = World::empty(definition.clone(), seed, pace);
    world.tick = definition.setting.first_tick();
    let map = definition.map();
    let mut beds: Vec<Tile> = map.tiles().filter(|&it| map.part(it) == Some(Part::Bed)).collect();
    let mut cast = vec![];
    for (position, persona) in definition.personas.iter().enumerate() {
        let mut person = character(&mut world, position, persona);
        let house = map.building_at(map.places()[persona.home].at);
        let bed = beds.iter().position(|&bed| house.is_some() && map.building_at(bed) == house);
        person.bed = bed.map(|bed| beds.remove(bed));
        cast.push(person.id);
        world.crowd.insert(person);
    }
    for (&who, persona) in cast.iter().zip(&definition.personas) {
        for (&of, &value) in &persona.opinions {
            world.at_mut(who).feelings.insert(cast[of], Opinion::new(value, None));
        }
        draw_ties(&mut world, who, &cast);
        senses::open_eyes(&mut world, who);
    }
    if let Some(mystery) = &definition.mystery {
        world.deal = Some(Deal::draw(mystery, cast.len(), &mut world.dice));
    }
    world.night = definition.draw_night(case);
    handling::set_out(&mut world, &cast);
    world
}

fn character(world: &mut World, position: usize, persona: &Persona) -> Person {
    let mut person = newborn(world, &persona.name, &persona.role, persona.home, persona.start);
    let pacing = world.pacing();
    let worry = world.dice.draw(&mut world.definition.ties.worries.iter().collect()).cloned();
    let idle_at = world.now() + world.dice.roll(pacing.first_idle_ticks.clone());
    let mind = Mind::new(pacing.tempo, idle_at);
    person.look = persona.look;
    person.traits = persona.traits.clone();
    person.work = persona.work;
    person.character = Some(Box::new(Character {
        mind,
        persona: position,
        worry,
        watching: vec![],
        walked_up: vec![],
        begun: None,
    }));
    person
}

/// Lets a game's rules fill in the traits that its characters lack.
pub(crate) fn furnish(world: &mut World, rules: &dyn Rules) {
    for who in world.crowd.ids() {
        let person = world.at_mut(who);
        if let Some(character) = &person.character {
            // A fault in them was for whoever read the definition to report.
            _ = rules.furnish(character.persona, &mut person.traits);
        }
    }
}

/// Someone new, not yet in the crowd. Their id is drawn by chance, so it tells nothing about them.
pub(super) fn newborn(
    world: &mut World,
    name: &str,
    role: &str,
    home: PlaceId,
    start: PlaceId,
) -> Person {
    let id = loop {
        let id = PersonId(world.dice.roll(1..=u32::MAX));
        if !world.remembers(id) {
            break id;
        }
    };
    Person::new(id, name.into(), role.into(), home, standing_room(world, start, id))
}

/// Gives someone a few friends and a rival among the cast.
pub(super) fn draw_ties(world: &mut World, who: PersonId, cast: &[PersonId]) {
    let is_untied = |other: &PersonId| *other != who && !world.at(who).feelings.contains_key(other);
    let mut others: Vec<PersonId> = cast.iter().copied().filter(is_untied).collect();
    let written = &world.definition.ties;
    let dice = &mut world.dice;
    let mut ties = vec![];
    let mut reasons: Vec<&String> = written.friends.iter().collect();
    // One is kept back for a rival, unless there is only one.
    for _ in 0..dice.roll(FRIENDS).min(others.len().max(2) as u32 - 1) {
        let value = dice.roll(FRIENDSHIP) as i32;
        let reason = dice.draw(&mut reasons).cloned();
        ties.extend(dice.draw(&mut others).map(|friend| (friend, Opinion::new(value, reason))));
    }
    let reason = dice.draw(&mut written.rivals.iter().collect()).cloned();
    let value = -(dice.roll(RIVALRY) as i32);
    ties.extend(dice.draw(&mut others).map(|rival| (rival, Opinion::new(value, reason))));
    world.at_mut(who).feelings.extend(ties);
}
