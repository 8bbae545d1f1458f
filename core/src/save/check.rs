//! Whether a world is one that could be. A save may have been edited into any state.

use unscripted_mind::numbers::COUNT_LIMIT;

use super::check_things::{check_belongings, check_things};
use super::check_trial::check_trial;
use crate::numbers::FULL_HEALTH;
use crate::text::{clip, is_fit_name};
use crate::world::{Away, Goal, Life, Person, Plan, World};

const STRIDE_LIMIT: u32 = 300;

pub(super) type Checked = Result<(), &'static str>;

pub(super) fn require(holds: bool, fault: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(fault) }
}

/// Says what in it no world can have.
pub(crate) fn check(world: &World) -> Result<(), String> {
    let counts = [world.tick, world.decisions_asked, world.deeds_done];
    require(counts.iter().all(|&it| it < COUNT_LIMIT), "the clock or a count is out of range")?;
    require(world.barriers.iter().all(|&it| world.is_on_map(it)), "a barrier is off the map")?;
    let cast_size = world.definition.personas.len();
    require(
        world.mystery().is_none_or(|(mystery, deal)| deal.fits(mystery, cast_size)),
        "the mystery names a suspect, clue or holder that there is not",
    )?;
    check_trial(world)?;
    check_things(world)?;
    let named = |person: &Person, fault| format!("{:?} {fault}", clip(&person.name, 40));
    for person in world.people() {
        check_present(world, person).map_err(|fault| named(person, fault))?;
    }
    for (position, away) in world.away.iter().enumerate() {
        check_away(world, away, position).map_err(|fault| named(&away.person, fault))?;
    }
    Ok(())
}

fn check_present(world: &World, person: &Person) -> Checked {
    check_person(world, person)?;
    let knows_them = person.feelings.keys().all(|&other| world.person(other).is_some());
    require(knows_them, "has an opinion of an unknown id")
}

fn check_away(world: &World, Away { person, standing }: &Away, position: usize) -> Checked {
    check_person(world, person)?;
    let is_twice = world.person(person.id).is_some()
        || world.absent().take(position).any(|other| other.id == person.id);
    require(!is_twice && !person.is_character(), "is both here and away")?;
    require(
        standing.iter().all(|(_, opinion)| opinion.is_possible(world.now())),
        "has a standing out of range",
    )
}

fn check_person(world: &World, person: &Person) -> Checked {
    let now = world.now();
    let places = world.map().places().len();
    require(is_fit_name(&person.name), "has no fit name")?;
    require(world.is_on_map(person.tile()), "is off the map")?;
    require(!world.map().stops_feet(person.tile()), "stands inside something solid")?;
    require(person.bed.is_none_or(|bed| world.is_on_map(bed)), "has a bed off the map")?;
    require(
        person.home < places && person.work.is_none_or(|work| work < places),
        "has an unknown home or workplace",
    )?;
    require(
        person.health <= FULL_HEALTH && (person.health > 0) == person.is_alive(),
        "has an impossible health",
    )?;
    let wakes_at = if let Life::Dead { until, .. } = person.life { until } else { 0 };
    require(wakes_at < COUNT_LIMIT && person.next_attack < COUNT_LIMIT, "has a time out of range")?;
    let can_be_in_plight = |(_, until)| until < COUNT_LIMIT && person.is_awake();
    require(person.plight.is_none_or(can_be_in_plight), "is down or yielding, and cannot be")?;
    let strides = person.stride.is_none_or(|stride| {
        (1..STRIDE_LIMIT).contains(&stride.length)
            && stride.left <= stride.length
            && world.is_on_map(stride.from)
    });
    require(strides, "is in the middle of an impossible step")?;
    require(
        person.feelings.values().all(|opinion| opinion.is_possible(now)),
        "has an opinion out of range",
    )?;
    require(
        person.fights.iter().all(|fight| fight.last_blow <= now),
        "has seen a fight in the future",
    )?;
    check_belongings(world, person)?;
    if let Some(plan) = &person.plan {
        check_plan(world, person, plan)?;
    }
    let Some(character) = &person.character else { return Ok(()) };
    require(character.persona < world.definition.personas.len(), "has an unknown persona")?;
    require(character.walked_up.iter().all(|&(_, at)| at <= now), "remembers the future")?;
    require(
        person.typing || character.mind.line().is_none(),
        "has a line on its way, and is not typing",
    )?;
    character.mind.check(now)
}

fn check_plan(world: &World, person: &Person, plan: &Plan) -> Checked {
    let goal_exists = match plan.goal {
        Goal::Go(place) => place < world.map().places().len(),
        Goal::WalkTo(tile)
        | Goal::Wander(Some(tile))
        | Goal::WalkAway { from: tile }
        | Goal::Flee { from: tile, .. } => world.is_on_map(tile),
        _ => true,
    };
    let tiles = plan.route.iter().copied().chain([person.tile()]);
    let mut steps = tiles.clone().zip(tiles.skip(1));
    let is_unbroken = steps.all(|(a, b)| (a.x - b.x).abs().max((a.y - b.y).abs()) <= 1);
    require(goal_exists && is_unbroken, "is bound for somewhere that cannot be")?;
    require(
        plan.goal.person().is_none_or(|other| world.remembers(other)),
        "has a plan about an unknown id",
    )
}
