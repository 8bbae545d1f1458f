//! Turning a decision's action and target into an intent, and trying it.

use super::situation::{known_to, named};
use crate::facts::{Obstacle, Outcome};
use crate::hooks::{Order, Rules};
use crate::intent::{self, Actor, Intent};
use crate::map::PlaceId;
use crate::numbers::LOST_AT;
use crate::protocol::Aim;
use crate::world::{Goal, World};
use crate::{Action, Decision, PersonId, body};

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

/// Gives whether it could begin. If not, the character is told why, and its old plan goes on.
pub(super) fn act(
    world: &mut World,
    actor: Actor,
    decision: &Decision,
    rules: &mut dyn Rules,
) -> bool {
    let tried = match intent(world, actor, decision) {
        Ok(Some(intent)) => intent::attempt(world, actor, intent, rules).map_err(Obstacle::Refused),
        Ok(None) => Ok(()),
        Err(obstacle) => Err(obstacle),
    };
    let Err(why) = tried else { return true };
    let action = decision.action.name().into();
    body::tell_outcome(world, actor.who, Outcome::CouldNot { action, why });
    false
}

/// Someone too far off to walk up to is looked for where they were last seen.
fn look_for(world: &World, who: PersonId, name: &str) -> Result<Goal, Obstacle> {
    let other = named(world, name, &known_to(world, who)).ok_or(Obstacle::NotHere(name.into()))?;
    let seen_at = world.mind(who).and_then(|mind| mind.last_seen(other));
    let mut places = world.map().places().iter();
    let place = places.position(|it| Some(it.name.as_str()) == seen_at && !world.sees(who, it.at));
    place.map(Goal::Go).ok_or(Obstacle::NotToBeFound(name.into()))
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
            Target::Person(other) if person.tile().distance(spot) < LOST_AT => {
                Goal::Approach(other)
            }
            Target::Person(_) | Target::Absent => look_for(world, actor.who, &decision.target)?,
            Target::Nothing | Target::Oneself => return Err(Obstacle::NamedNowhere),
        }),
        Action::GoHome => Intent::Pursue(Goal::Go(person.home)),
        Action::Wander => Intent::Pursue(Goal::Wander(None)),
        Action::Follow => Intent::Pursue(Goal::Follow(other()?)),
        Action::WalkAway => Intent::Pursue(Goal::WalkAway { from: spot }),
        Action::Flee => Intent::Pursue(Goal::Flee { threat: other().ok(), from: spot }),
        Action::Attack => {
            Intent::Pursue(Goal::Attack { target: other()?, force: decision.how_far })
        }
        Action::Yield => Intent::Yield(other().ok()),
        Action::HelpUp => Intent::Pursue(Goal::HelpUp(other()?)),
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
            let order = Order { who: actor.who, action: action.clone(), fields, aim };
            Intent::Perform(order, decision.how_far)
        }
    };
    Ok(Some(intent))
}
