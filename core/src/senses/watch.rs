//! What is noticed without any one deed: who comes, goes, walks up, or turns to something else.

use unscripted_mind::inner::{Attention, Gravity, Named, Party, Percept, Topic};

use crate::facts::{Activity, Exit, Fact, WorldFact};
use crate::numbers::{WALK_UP_RANGE, WATCHED_LIMIT, seconds};
use crate::parts::Part;
use crate::protocol::{Handling, Pose};
use crate::world::{Goal, Stage, World};
use crate::{Force, PersonId, Plight, Tick, Tile};

/// Characters look round in turns, which spreads the cost over ticks.
const LOOK_TICKS: Tick = 5;
/// How often a character notes where those who stay in sight are.
const STAY_TICKS: Tick = seconds(10);

/// Takes in who is there already, which is no news.
pub(crate) fn open_eyes(world: &mut World, who: PersonId) {
    let nearest = world.visible_to(who).into_iter().take(WATCHED_LIMIT);
    let watching = nearest.map(|other| (other, activity(world, other, who))).collect();
    if let Some(character) = world.character_mut(who) {
        character.watching = watching;
    }
}

/// What someone is seen to be busy with.
pub(crate) fn activity(world: &World, who: PersonId, onlooker: PersonId) -> Option<Activity> {
    let person = world.at(who);
    let party = |other: PersonId| match world.person(other) {
        _ if other == onlooker => Party::Me,
        Some(other) if world.sees(onlooker, other.tile()) => Party::Other(other.named()),
        _ => Party::Unknown,
    };
    match (person.goal(), person.pose()) {
        _ if person.is_down() => Some(Activity::Down),
        _ if person.plight() == Some(Plight::Yielding) => Some(Activity::Yielding),
        (Some(Goal::Attack { target, force }), _) if force != Force::OneBlow => {
            Some(Activity::Attacking(party(target)))
        }
        (Some(Goal::Protect { charge, .. }), _) => Some(Activity::Shielding(party(charge))),
        (_, Pose::Dead) => Some(Activity::Dead),
        (_, Pose::Asleep) => Some(Activity::Asleep),
        (Some(Goal::Handle(task, Stage::Busy { .. })), _) => Some(match task.handling {
            Handling::Force => Activity::ForcingALock,
            _ => Activity::Searching,
        }),
        _ if !person.doing.is_empty() => Some(Activity::Doing(person.doing.clone())),
        (_, Pose::Working) => Some(Activity::Working),
        (_, Pose::Running) => Some(Activity::Fleeing),
        _ => None,
    }
}

pub(crate) fn is_turn_to_look(world: &World, who: PersonId) -> bool {
    world.now() % LOOK_TICKS == who.0 % LOOK_TICKS
}

/// Tells a character what has changed in sight since its last look.
pub(crate) fn look_around(world: &mut World, who: PersonId) {
    let now = world.now();
    let Some(character) = world.character_mut(who) else { return };
    let mut before = std::mem::take(&mut character.watching);
    if !world.at(who).is_awake() {
        return;
    }
    let mut watching = vec![];
    let mut news = vec![];
    let mut sighted = vec![];
    for id in world.visible_to(who) {
        let other = world.at(id);
        let earlier = before.iter().position(|(watched, _)| *watched == id);
        // Those already watched keep their places, or they would seem to vanish.
        let is_full = watching.len() + before.len() >= WATCHED_LIMIT;
        if earlier.is_none() && is_full && other.is_character() {
            continue;
        }
        let activity = activity(world, id, who);
        if earlier.is_none() || now % STAY_TICKS == who.0 % STAY_TICKS {
            sighted.push((other.named(), other.tile()));
        }
        if let Some(position) = earlier {
            let (_, was) = before.remove(position);
            let is_handling =
                matches!(activity, Some(Activity::Searching | Activity::ForcingALock));
            let is_told_as_a_deed = !other.is_alive() || other.plight.is_some() || is_handling;
            if let Some(is) = activity.as_ref().filter(|_| was != activity && !is_told_as_a_deed) {
                news.push((id, WorldFact::TurnedTo(other.named(), is.clone())));
            }
        } else {
            news.push((id, WorldFact::CameIntoView(other.named())));
            world.meet(who, id);
        }
        watching.push((id, activity));
    }
    let here = world.at(who).tile();
    for gone in before.iter().filter_map(|(id, _)| world.person(*id)) {
        // It may be the onlooker who has gone through the door.
        let has_stayed = world.at(who).on_the_move && !gone.on_the_move;
        let exit = if has_stayed { Exit::Unseen } else { exit(world, here, gone.tile()) };
        news.push((gone.id, WorldFact::LeftView(gone.named(), exit)));
    }
    let definition = world.definition.clone();
    let Some(character) = world.character_mut(who) else { return };
    character.watching = watching;
    for (Named(other, name), tile) in sighted {
        character.mind.see_at(other, &name, definition.map().place_near(tile), now);
    }
    for (other, fact) in news {
        let attention = Attention::Glimpsed(Some(Topic::Body(other)));
        character.mind.perceive(Percept::new(Fact::World(fact), attention).about(other), now);
    }
}

/// How someone who is now `there` seems, from `here`, to have gone.
fn exit(world: &World, here: Tile, there: Tile) -> Exit {
    let map = world.map();
    let door = there.around(2).find(|&tile| map.part(tile) == Some(Part::Door));
    let saw_door = door.is_some_and(|door| world.in_sight(here, door));
    match (map.building_at(here), map.building_at(there)) {
        (None, Some(_)) if saw_door => {
            map.place_at(there).map_or(Exit::Indoors, |place| Exit::Into(place.name.clone()))
        }
        (Some(_), None) if saw_door => Exit::Outdoors,
        _ => Exit::Unseen,
    }
}

/// Someone has come to a halt. If it is beside someone standing still, they have walked up to them.
/// With `to`, only that person counts.
pub(crate) fn walk_up(world: &mut World, who: PersonId, to: Option<PersonId>) {
    let now = world.now();
    let here = world.at(who).tile();
    let is_met = |&other: &PersonId| {
        let waits = other != who && world.sees(other, here) && !world.at(other).on_the_move;
        waits && to.is_none_or(|to| to == other)
    };
    let Some(other) = world.near(here, WALK_UP_RANGE).into_iter().find(is_met) else { return };
    let fact = WorldFact::WalkedUp(world.at(who).named());
    world.meet(other, who);
    if let Some(character) = world.character_mut(other)
        && character.is_newly_met(who, now)
    {
        character.press(fact, Gravity::Passing, Some(who), now);
    }
}
