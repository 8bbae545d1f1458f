//! Players, as they come, go and come back.

use super::cast::{draw_ties, newborn};
use crate::facts::Outcome;
use crate::protocol::{Join, Refusal};
use crate::text::{is_fit_name, name_words, tidy};
use crate::ways::{free_spot, standing_room};
use crate::world::{Away, Goal, Person, REGULAR_S, World};
use crate::{PersonId, body, handling};

/// Past this, someone is forgotten: whoever played least, and of those whoever left first.
const AWAY_LIMIT: usize = 200;
/// Those who have only just left are spared, or a newcomer could never become a regular.
const LATELY_AWAY: usize = 40;

/// What is wrong with a newcomer's greeting. One who returns has nothing to choose.
pub(crate) fn check_greeting(world: &World, join: &Join) -> Result<(), Refusal> {
    if world.absent().any(|person| person.answers_to(join)) {
        return Ok(());
    }
    let name = tidy(&join.name);
    if !is_fit_name(&name) {
        return Err(Refusal::BadName);
    }
    let places = world.map().places().iter().flat_map(|it| it.also.iter().chain([&it.name]));
    let people = world.people().chain(world.absent()).map(|person| &person.name);
    let wanted = name_words(&name);
    if places.chain(people).any(|taken| name_words(taken) == wanted) {
        return Err(Refusal::NameTaken);
    }
    match &join.role {
        Some(role) if !world.definition.roles().contains(role) => Err(Refusal::UnknownRole),
        _ => Ok(()),
    }
}

/// For a greeting that has been checked.
pub(crate) fn admit(world: &mut World, join: Join) -> PersonId {
    let returning = world.away.iter().position(|away| away.person.answers_to(&join));
    if let Some(away) = returning.and_then(|position| world.away.remove(position)) {
        return welcome_back(world, away);
    }
    let definition = world.definition.clone();
    let name = tidy(&join.name);
    let role = join.role.as_ref().or(definition.roles().first()).map_or("", String::as_str);
    let mut person = newborn(world, &name, role, definition.lodging, definition.arrival);
    person.look = join.look;
    person.traits = join.traits;
    person.token = join.token;
    let id = person.id;
    let cast: Vec<_> = world.people().filter(|it| it.is_character()).map(Person::id).collect();
    world.crowd.insert(person);
    // An empty row in the relations panel would give a player away.
    draw_ties(world, id, &cast);
    handling::equip(world, id);
    id
}

fn welcome_back(world: &mut World, Away { mut person, standing }: Away) -> PersonId {
    let id = person.id;
    let where_they_left = free_spot(world, person.tile(), id, person.tile());
    let tile =
        where_they_left.unwrap_or_else(|| standing_room(world, world.definition.arrival, id));
    // An opinion between two players is kept with whichever of them is away.
    for (of, opinion) in std::mem::take(&mut person.feelings) {
        if world.person(of).is_some() {
            person.feelings.insert(of, opinion);
        } else if let Some(away) = away_mut(world, of) {
            away.standing.push((id, opinion));
        }
    }
    world.crowd.insert(person);
    world.crowd.put(id, tile);
    for (other, opinion) in standing {
        if let Some(other) = world.crowd.get_mut(other) {
            other.feelings.insert(id, opinion);
            other.met.insert(id);
        } else if let Some(away) = away_mut(world, other) {
            away.person.feelings.insert(id, opinion);
        }
    }
    id
}

/// Stands a player beside someone.
pub(crate) fn bring_together(world: &mut World, who: PersonId, other: PersonId) {
    let there = world.at(other).tile();
    if let Some(tile) = free_spot(world, there, who, there) {
        world.crowd.put(who, tile);
    }
}

fn away_mut(world: &mut World, id: PersonId) -> Option<&mut Away> {
    world.away.iter_mut().find(|away| away.person.id == id)
}

/// Takes a player out of the world. With a token, they can come back as they were.
pub(crate) fn dismiss(world: &mut World, who: PersonId) {
    let Some(mut person) = world.crowd.remove(who) else { return };
    let mut standing = vec![];
    for id in world.crowd.ids() {
        let other = world.at_mut(id);
        other.met.remove(&who);
        if let Some(opinion) = other.feelings.remove(&who) {
            standing.push((id, opinion));
        }
    }
    if person.token.is_some() {
        person.stop_everything();
        world.away.push_back(Away { person, standing });
        if world.away.len() > AWAY_LIMIT {
            forget_one(world);
        }
    } else {
        handling::leave_behind(world, &person);
    }
    handling::lapse_offers(world);
    // A plan waits for a player who can come back, but none may name someone who is gone for good.
    for other in world.crowd.ids() {
        let sought = world.at(other).goal().and_then(Goal::person);
        if sought.is_some_and(|sought| !world.remembers(sought)) {
            body::end_plan(world, other, Outcome::LostForGood);
        }
    }
}

fn forget_one(world: &mut World) {
    let earlier = world.absent().take(AWAY_LIMIT - LATELY_AWAY).enumerate();
    let least = earlier.min_by_key(|(_, person)| (person.is_kept, person.played_s.min(REGULAR_S)));
    let position = least.map(|(position, _)| position);
    if let Some(forgotten) = position.and_then(|position| world.away.remove(position)) {
        handling::leave_behind(world, &forgotten.person);
    }
}

/// The player with a token, here or away. An old save may have several: then the one with this
/// name, or else the last to have played.
pub(crate) fn player_with<'a>(world: &'a World, token: &str, name: &str) -> Option<&'a Person> {
    let theirs = world.absent().chain(world.people()).filter(|it| it.token() == Some(token));
    theirs.max_by_key(|person| name_words(&person.name) == name_words(&tidy(name)))
}

pub(crate) fn hand_over(world: &mut World, was: &str, token: &str) {
    for away in world.away.iter_mut().filter(|away| away.person.token() == Some(was)) {
        away.person.token = Some(token.into());
    }
}
