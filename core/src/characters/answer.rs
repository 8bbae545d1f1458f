//! Taking a character's decision: its opinions, its note, its intent and its line.

use unscripted_mind::{Named, Names, Withdrawal};

use super::reading::{places, read};
use super::situation::known_to;
use super::speech::begin_line;
use crate::facts::{Obstacle, Outcome};
use crate::hooks::{Order, Rules};
use crate::intent::{self, Actor, Intent};
use crate::map::PlaceId;
use crate::opinions::{self, Grounds};
use crate::protocol::{Aim, DecisionId};
use crate::trace::{Cause, Entry};
use crate::world::{Goal, World};
use crate::{Action, Decision, PersonId, Unusable, body};

/// What a decision's `target` turned out to be.
#[derive(Clone, Copy)]
enum Target {
    Nothing,
    Oneself,
    Person(PersonId),
    Place(PlaceId),
    /// Named, but not here or not known.
    Absent,
}

/// Takes a model's text for a character's open question. Unusable text changes nothing.
pub(crate) fn answer(
    world: &mut World,
    who: PersonId,
    id: DecisionId,
    text: &str,
    rules: &mut dyn Rules,
) -> Result<(), Unusable> {
    let known = known_to(world, who);
    let people = known.iter().map(|&other| (world.at(other).name(), world.at(other).role()));
    let names = Names {
        speaker: Some(world.at(who).name()),
        people: people.collect(),
        places: places(world.map()),
    };
    let decision = match read(text, &names, rules) {
        Ok(decision) => decision,
        Err(why) => {
            world.record(who, || Entry::Unusable { id, why });
            world.withdraw_question(who, id, Withdrawal::Failed);
            return Err(why);
        }
    };
    let Some(question) = world.mind_mut(who).and_then(|mind| mind.close(id)) else {
        return Ok(());
    };
    let target = named(world, &decision.target, &known);
    world.record(who, || Entry::Decided { id, decision: decision.clone(), target });

    change_opinions(world, who, id, &decision, &known);
    take_note(world, who, &decision.remember, &known);
    // One who fell asleep while the model thought is past acting.
    if world.at(who).is_awake() {
        let actor = Actor { who, cause: Cause::decided(id), has_in_mind: question.present() };
        act(world, actor, &decision, rules);
        let to = named(world, &decision.to, &known).filter(|&other| other != who);
        begin_line(world, who, &decision, &question, to);
    }
    Ok(())
}

fn named(world: &World, name: &str, among: &[PersonId]) -> Option<PersonId> {
    among.iter().copied().find(|&other| world.person(other).is_some_and(|it| it.name == name))
}

fn change_opinions(
    world: &mut World,
    who: PersonId,
    id: DecisionId,
    decision: &Decision,
    known: &[PersonId],
) {
    for (name, &change) in &decision.opinion_changes {
        if let Some(other) = named(world, name, known) {
            let change = if world.at(other).is_character() { change / 2 } else { change };
            opinions::shift(world, who, other, change, Grounds::Decision(id));
        }
    }
}

fn take_note(world: &mut World, who: PersonId, note: &str, known: &[PersonId]) {
    let now = world.now();
    let others = known.iter().filter(|&&other| other != who);
    let others: Vec<Named> = others.map(|&other| world.at(other).named()).collect();
    if let Some(mind) = world.mind_mut(who) {
        mind.take_note(note, &others, now);
    }
}

/// Tries the decision's action. If it cannot begin, the character is told why, and its old plan goes on.
fn act(world: &mut World, actor: Actor, decision: &Decision, rules: &mut dyn Rules) {
    let who = actor.who;
    let tried = match intent(world, actor, decision) {
        Ok(Some(intent)) => intent::attempt(world, actor, intent, rules).map_err(Obstacle::Refused),
        Ok(None) => Ok(()),
        Err(obstacle) => Err(obstacle),
    };
    match tried {
        Ok(()) if decision.doing.is_empty() || !world.at(who).is_alive() => {}
        Ok(()) => world.at_mut(who).doing = decision.doing.clone(),
        Err(why) => {
            let action = decision.action.name().into();
            body::tell_outcome(world, who, Outcome::CouldNot { action, why });
        }
    }
}

fn target(world: &World, actor: Actor, name: &str) -> Target {
    let mut present = world.visible_to(actor.who);
    present.extend(actor.has_in_mind);
    if name.is_empty() {
        Target::Nothing
    } else if name == world.at(actor.who).name {
        Target::Oneself
    } else if let Some(other) = named(world, name, &present) {
        Target::Person(other)
    } else if let Some(place) = world.map().places().iter().position(|place| place.name == name) {
        Target::Place(place)
    } else {
        Target::Absent
    }
}

/// What a decision's action and target come to; none if the present plan is to go on.
fn intent(world: &World, actor: Actor, decision: &Decision) -> Result<Option<Intent>, Obstacle> {
    let person = world.at(actor.who);
    let target = target(world, actor, &decision.target);
    let not_here = || Obstacle::NotHere(decision.target.clone());
    let other = || match target {
        Target::Person(other) => Ok(other),
        Target::Absent => Err(not_here()),
        _ => Err(Obstacle::NamedNobody),
    };
    let spot = match target {
        Target::Person(other) => world.at(other).tile(),
        Target::Place(place) => world.map().places()[place].at,
        _ => person.tile(),
    };
    let intent = match &decision.action {
        Action::Continue => return Ok(None),
        Action::Stay => Intent::Stop,
        Action::Go => Intent::Pursue(match target {
            Target::Place(place) => Goal::Go(place),
            Target::Person(other) => Goal::Approach(other),
            Target::Absent => return Err(not_here()),
            Target::Nothing | Target::Oneself => return Err(Obstacle::NamedNowhere),
        }),
        Action::GoHome => Intent::Pursue(Goal::Go(person.home)),
        Action::Wander => Intent::Pursue(Goal::Wander(None)),
        Action::Follow => Intent::Pursue(Goal::Follow(other()?)),
        Action::WalkAway => Intent::Pursue(Goal::WalkAway { from: spot }),
        Action::Flee => Intent::Pursue(Goal::Flee { threat: other().ok(), from: spot }),
        Action::Attack => Intent::Pursue(Goal::Attack { target: other()?, once: false }),
        Action::Protect => Intent::Pursue(Goal::Protect { charge: other()?, there: false }),
        Action::Work if person.work.is_none() => return Err(Obstacle::NoWorkplace),
        Action::Work => Intent::Pursue(Goal::Work { there: false }),
        Action::Sleep => Intent::Pursue(Goal::Sleep),
        Action::Game(action) => {
            let aim = match target {
                Target::Nothing => None,
                Target::Oneself => Some(Aim::Person(actor.who)),
                Target::Person(other) => Some(Aim::Person(other)),
                Target::Place(_) => Some(Aim::Tile(spot)),
                Target::Absent => return Err(not_here()),
            };
            let fields = decision.fields.clone();
            Intent::Perform(Order { who: actor.who, action: action.clone(), fields, aim })
        }
    };
    Ok(Some(intent))
}
