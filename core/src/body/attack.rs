//! Attacking, as far as was chosen and no further, and helping the beaten up.

use super::outcome::end_plan;
use super::walk::{Next, close_in};
use crate::facts::{DeedKind, Outcome};
use crate::hooks::Rules;
use crate::numbers::{BLOW_REACH, HELP_UP_HEALTH};
use crate::trace::Act;
use crate::world::{Assault, Deed, Goal, Nature, Plan, World};
use crate::{Force, PersonId};

pub(super) fn attack(
    world: &mut World,
    who: PersonId,
    plan: &mut Plan,
    (target, force): (PersonId, Force),
    rules: &mut dyn Rules,
) -> Next {
    if let Some(loser) = world.person(target).filter(|_| force == Force::UntilTheyYield)
        && let Some(plight) = loser.plight()
    {
        return Next::Over(Outcome::Won(loser.named(), plight));
    }
    let (reach, gap) = rules.attack_reach();
    if let Some(next) = close_in(world, who, plan, target, reach) {
        return next;
    }
    if world.now() < world.at(who).next_attack || !rules.attack_is_ready(world, who) {
        return Next::Stand;
    }
    world.at_mut(who).assault = Some(Assault { target, force, cause: plan.cause });
    if let Err(refusal) = world.acting(who, plan.cause, |world| rules.attack(world, who, target)) {
        return Next::Over(Outcome::AttackStopped(refusal));
    }
    world.at_mut(who).next_attack = world.now() + gap;
    world.record_act(who, plan.cause, Act::Attack(target));
    // A player deals each blow by a message of its own.
    if force == Force::OneBlow || !world.at(who).is_character() {
        Next::Over(Outcome::StruckOnce)
    } else {
        Next::Stand
    }
}

/// Ends the attack of each character whose blow has landed on someone else, and has it asked again.
pub(crate) fn stop_strays(world: &mut World) {
    for (dealer, victim) in std::mem::take(&mut world.strays) {
        let Some(victim) = world.person(victim).filter(|_| world.at(dealer).is_awake()) else {
            continue;
        };
        let outcome = Outcome::Strayed { onto: victim.named() };
        match world.at(dealer).goal() {
            Some(Goal::Attack { .. }) => end_plan(world, dealer, outcome),
            _ => super::tell_outcome(world, dealer, outcome),
        }
    }
}

pub(super) fn help_up(world: &mut World, who: PersonId, plan: &mut Plan, fallen: PersonId) -> Next {
    if let Some(other) = world.person(fallen).filter(|it| it.is_alive() && !it.is_down()) {
        return Next::Over(Outcome::NotDown(other.named()));
    }
    if let Some(next) = close_in(world, who, plan, fallen, BLOW_REACH) {
        return next;
    }
    world.record_act(who, plan.cause, Act::Game("help_up".into()));
    let help = Deed::of(DeedKind::HelpUp, who).on(fallen, Nature::Aid).amount(HELP_UP_HEALTH);
    world.heal(help.caused_by(plan.cause));
    Next::Over(Outcome::HelpedUp(world.at(fallen).named()))
}
