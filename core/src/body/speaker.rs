//! The body of a character with something to say: it stands until it has finished, or walks up to be heard.

use unscripted_mind::inner::{Line, Reach};

use super::walk::{Next, close_in};
use crate::trace::Cause;
use crate::world::{Goal, Person, Plan, Stage, World};
use crate::{PersonId, Tile, Voice};

/// What a line makes a body do in place of its plan.
pub(super) enum Speaking {
    Stand,
    Step(Tile, Cause),
}

/// Whether a plan goes on while its owner speaks to someone.
fn goes_on(goal: Goal, to: Option<PersonId>) -> bool {
    let is_under_way = matches!(goal, Goal::Follow(_) | Goal::Handle(_, Stage::Busy { .. }));
    goal.is_hurried() || is_under_way || to.is_some_and(|to| comes_up_to(goal, to))
}

fn comes_up_to(goal: Goal, listener: PersonId) -> bool {
    matches!(goal, Goal::Approach(_) | Goal::Handle(..) | Goal::Accept { .. })
        && goal.person() == Some(listener)
}

fn is_moving_away(listener: &Person, from: Tile) -> bool {
    listener.stride.is_some_and(|it| listener.tile().distance(from) > it.from.distance(from))
}

/// Where a line's listener is.
pub(crate) fn reach(world: &World, who: PersonId, line: &Line) -> Reach {
    let voice = Voice::of(line.loudness);
    let speaker = world.at(who);
    let listener = line.to.and_then(|to| world.person(to)).filter(|it| it.is_alive());
    let Some(listener) = listener.filter(|_| voice != Voice::Shout) else { return Reach::Near };
    let far = world.earshot(speaker.tile(), listener.tile());
    let is_gone = speaker.tile().distance(listener.tile()) > Voice::Normal.parting_range();
    let is_coming_up = |goal: Goal| comes_up_to(goal, listener.id());
    let is_taken_up = speaker.goal().is_some_and(|it| goes_on(it, line.to) && !is_coming_up(it));
    let is_leaving = is_moving_away(listener, speaker.tile()) && far <= voice.parting_range();
    if far <= voice.clear_range() || is_gone || speaker.is_down() {
        Reach::Near
    } else if is_taken_up || is_leaving {
        Reach::Leaving
    } else {
        Reach::Far
    }
}

/// None if the plan is to go on.
pub(super) fn speak_first(world: &mut World, who: PersonId) -> Option<Speaking> {
    let speaker = world.at(who);
    let character = speaker.character.as_ref().filter(|_| speaker.typing)?;
    let line = character.mind.line();
    let to = line.and_then(|(line, _)| line.to);
    if speaker.goal().is_some_and(|goal| goes_on(goal, to)) {
        return None;
    }
    let Some((line, decision)) = line else {
        return character.is_in_mid_line().then_some(Speaking::Stand);
    };
    let Some(listener) = to.filter(|_| reach(world, who, line) == Reach::Far) else {
        return Some(Speaking::Stand);
    };
    let range = Voice::of(line.loudness).clear_range();
    let mut walk = Plan::new(Goal::Approach(listener), Cause::decided(decision));
    Some(match close_in(world, who, &mut walk, listener, range) {
        Some(Next::Step(tile)) => Speaking::Step(tile, walk.cause),
        _ => Speaking::Stand,
    })
}
