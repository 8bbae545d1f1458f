//! Turning a decision's action and target into an intent, and trying it.

use super::target::{Target, last_seen, target};
use super::tasks::Choice;
use crate::facts::{Obstacle, Outcome};
use crate::hooks::{Order, Rules};
use crate::intent::{self, Actor, Intent};
use crate::numbers::LOST_AT;
use crate::protocol::{Aim, Handling};
use crate::world::{Goal, World};
use crate::{Action, Decision, body};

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
        Target::Thing(_, tile) => tile,
        _ => person.tile(),
    };
    let choice = Choice::of(world, actor, decision, target);
    let intent = match &decision.action {
        Action::Continue => return Ok(None),
        Action::Stay => Intent::Stop,
        Action::Go => Intent::Pursue(match target {
            Target::Place(place) => Goal::Go(place),
            Target::Person(other) if person.tile().distance(spot) < LOST_AT => {
                Goal::Approach(other)
            }
            Target::Person(_) | Target::Absent => {
                Goal::Go(last_seen(world, actor.who, &decision.target)?.1)
            }
            Target::Thing(..) => Goal::WalkTo(spot),
            Target::Nothing | Target::Oneself => return Err(Obstacle::NamedNowhere),
        }),
        Action::GoHome => Intent::Pursue(Goal::Go(person.home)),
        Action::Wander => Intent::Pursue(Goal::Wander(None)),
        Action::Follow => Intent::Pursue(Goal::Follow(other()?)),
        Action::WalkAway => Intent::Pursue(Goal::WalkAway { from: spot }),
        Action::Flee => Intent::Pursue(Goal::Flee { threat: other().ok(), from: spot }),
        Action::Attack if matches!(target, Target::Thing(..)) => choice.force()?,
        Action::Attack => {
            Intent::Pursue(Goal::Attack { target: other()?, force: decision.how_far })
        }
        Action::Yield => Intent::Yield(other().ok()),
        Action::HelpUp => Intent::Pursue(Goal::HelpUp(other()?)),
        Action::Protect => Intent::Pursue(Goal::Protect { charge: other()?, there: false }),
        Action::Work if person.work.is_none() => return Err(Obstacle::NoWorkplace),
        Action::Work => Intent::Pursue(Goal::Work { there: false }),
        Action::Sleep => Intent::Pursue(Goal::Sleep),
        Action::Take => choice.take()?,
        Action::Put => choice.put(Handling::Put)?,
        Action::Hide => choice.put(Handling::Hide)?,
        Action::Give => choice.give()?,
        Action::Show => choice.show()?,
        Action::Search => choice.search()?,
        Action::Use | Action::Lock | Action::Unlock => choice.make_use()?,
        Action::Destroy => choice.destroy()?,
        Action::Accept => Intent::Accept(choice.offer()?),
        Action::Refuse => Intent::Refuse(choice.offer()?),
        Action::Game(action) => {
            let aim = match target {
                Target::Nothing => choice.tile_of_thing().map(Aim::Tile),
                Target::Oneself => Some(Aim::Person(actor.who)),
                Target::Person(other) => Some(Aim::Person(other)),
                Target::Place(_) | Target::Thing(..) => Some(Aim::Tile(spot)),
                Target::Absent => return Err(not_here()),
            };
            let fields = decision.fields.clone();
            let order = Order { who: actor.who, action: action.clone(), fields, aim };
            Intent::Perform(order, decision.how_far)
        }
    };
    Ok(Some(intent))
}
