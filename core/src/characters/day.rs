//! A character's day: taking the steps that its model wrote, and beginning each at its hour.

use unscripted_mind::inner::{Attention, Gravity, Named, Percept, Step, Weight, WrittenStep};

use super::situation::named;
use crate::facts::{Fact, Meeting, Obstacle, Outcome, WorldFact};
use crate::map::PlaceId;
use crate::numbers::{APPOINTMENT_TICKS, MEETING_RANGE, seconds};
use crate::protocol::DecisionId;
use crate::trace::{Act, Cause};
use crate::world::{Goal, Life, Person, Plan, World};
use crate::{PersonId, Tick, body, intent};

/// What a step can name besides the world's places.
pub(super) const HOME: &str = "home";
pub(super) const WORK: &str = "work";
pub(super) const BED: &str = "bed";

/// Nobody sets off until this long after the last blow that they saw.
const CALM_TICKS: Tick = seconds(15);

/// The plan that takes someone to a step's place, and the place itself.
fn way_to(world: &World, person: &Person, name: &str) -> Result<(Goal, PlaceId), Obstacle> {
    match (world.map().places().iter().position(|place| place.name == name), name) {
        (Some(place), _) => Ok((Goal::Go(place), place)),
        (None, HOME) => Ok((Goal::Go(person.home), person.home)),
        (None, BED) => Ok((Goal::Sleep, person.home)),
        (None, WORK) => {
            Ok((Goal::Work { there: false }, person.work.ok_or(Obstacle::NoWorkplace)?))
        }
        (None, _) => Err(Obstacle::NotHere(name.into())),
    }
}

/// A step that cannot be is left out, and the character is told why.
pub(super) fn plan_day(
    world: &mut World,
    who: PersonId,
    id: DecisionId,
    steps: &[WrittenStep],
    known: &[PersonId],
) {
    for written in steps {
        if let Err(why) = plan_step(world, who, id, written, known) {
            body::tell_outcome(world, who, Outcome::NotPlanned(why));
        }
    }
}

fn plan_step(
    world: &mut World,
    who: PersonId,
    decision: DecisionId,
    written: &WrittenStep,
    known: &[PersonId],
) -> Result<(), Obstacle> {
    let at = written.at.and_then(|hour| hour.tick(world.now())).ok_or(Obstacle::NamedNoHour)?;
    let WrittenStep { place, doing, meet, .. } = written.clone();
    if !place.is_empty() {
        way_to(world, world.at(who), &place)?;
    }
    let other = named(world, &meet, known).filter(|&other| other != who && place != BED);
    let meet = other.map(|other| world.at(other).named());
    match world.mind_mut(who) {
        Some(mind) if place.is_empty() => mind.cancel_step(at),
        Some(mind) => mind.add_step(Step { at, place, doing, meet, decision }),
        None => {}
    }
    Ok(())
}

/// Ends a character's appointment if it is over, and sets off on its next step if that is due.
pub(crate) fn keep_day(world: &mut World, who: PersonId) {
    let person = world.at(who);
    let now = world.now();
    if person.is_alive()
        && let Some(mind) = world.mind_mut(who)
    {
        mind.let_moments_pass(now);
        end_appointment(world, who);
        begin_step(world, who);
    }
}

fn begin_step(world: &mut World, who: PersonId) -> Option<()> {
    let now = world.now();
    let person = world.at(who);
    let is_appointment = world.mind(who)?.due_step(now)?.meet.is_some();
    let is_on_a_way = |plan: &Plan| {
        plan.errand.is_none()
            && (plan.goal.person().is_some() || matches!(plan.goal, Goal::Go(_) | Goal::Handle(..)))
    };
    // A fight comes before any step, and a walk that was chosen since before all but an appointment.
    let comes_first =
        |plan: &Plan| plan.goal.is_hurried() || (is_on_a_way(plan) && !is_appointment);
    let is_in_a_fight = person.fights.iter().any(|fight| now < fight.last_blow + CALM_TICKS);
    let is_for_the_court = world.is_at_court(person.tile())
        || world.crime().is_some_and(|(crime, _)| person.goal() == Some(Goal::Go(crime.court)));
    if world.trial.is_sitting() && is_for_the_court {
        return None;
    }
    if is_in_a_fight || person.plight.is_some() || person.plan.as_ref().is_some_and(comes_first) {
        return None;
    }
    let step = world.mind_mut(who)?.begin_step(now)?;
    let (goal, _) = way_to(world, world.at(who), &step.place).ok()?;
    if goal == Goal::Sleep && world.at(who).life == Life::Asleep {
        return None;
    }
    let cause = Cause::decided(step.decision);
    world.record_act(who, cause, Act::SetOff(step.place));
    world.at_mut(who).life = Life::Awake;
    intent::take_up(world, who, Some(Plan { errand: Some(step.doing), ..Plan::new(goal, cause) }));
    Some(())
}

fn end_appointment(world: &mut World, who: PersonId) -> Option<()> {
    let now = world.now();
    let person = world.at(who);
    let (step, set_off) = world.mind(who)?.appointment()?;
    let with @ Named(other, _) = step.meet.clone()?;
    let place = way_to(world, person, &step.place).ok().map(|(_, at)| &world.map().places()[at]);
    let is_there = place.is_some_and(|place| {
        let is_within = world.map().place_at(person.tile()).is_some_and(|it| it.name == place.name);
        is_within || person.tile().distance(place.at) <= MEETING_RANGE
    });
    let has_come = world.person(other).is_some_and(|other| {
        let is_near = other.tile().distance(person.tile()) <= MEETING_RANGE;
        is_near && other.is_alive() && world.sees(who, other.tile())
    });
    let ended = if is_there && has_come && !person.on_the_move {
        Meeting::Met
    } else if now < set_off + APPOINTMENT_TICKS {
        return None;
    } else if has_come {
        // They are together, wherever that is.
        world.mind_mut(who)?.end_appointment();
        return None;
    } else if is_there && person.is_awake() {
        Meeting::TheyStayedAway
    } else {
        Meeting::IStayedAway
    };
    let place = place.map_or(&step.place, |place| &place.name).clone();
    let fact = Fact::World(WorldFact::Appointment { with, place, ended });
    let mind = world.mind_mut(who)?;
    mind.end_appointment();
    if ended == Meeting::IStayedAway {
        // It is still owed, until the character says otherwise.
        mind.open_promise(fact, now);
    } else {
        let mut percept = Percept::new(fact, Attention::Pressing(Gravity::Addressed)).about(other);
        percept.weight = Some(Weight::Seen);
        mind.perceive(percept, now);
    }
    Some(())
}
