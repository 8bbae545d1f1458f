//! The body: it carries out the last plan, and nothing else.

use serde::{Deserialize, Serialize};

use super::route::Route;
use super::{Life, PersonId, World};
use crate::hooks::Rules;
use crate::map::PlaceId;
use crate::numbers::*;
use crate::protocol::Refusal;
use crate::trace::{Act, Cause};
use crate::{Distance, Heading, Tile};

pub(super) const LOST: &str = "You lost the one you were after.";
const WANDER_TRIES: u32 = 12;
/// A stroll that would take a longer way round than this is not one.
const WANDER_STEPS: usize = 16;

/// What a body is to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Aim {
    Steer(Heading),
    WalkTo(Tile),
    Go(PlaceId),
    Approach(PersonId),
    Follow(PersonId),
    WalkAway {
        from: Tile,
    },
    /// `from` is where the threat was last known to be.
    Flee {
        threat: Option<PersonId>,
        from: Tile,
    },
    Attack {
        target: PersonId,
        once: bool,
    },
    Protect {
        charge: PersonId,
        there: bool,
    },
    Work {
        there: bool,
    },
    Wander(Option<Tile>),
    Sleep,
}

impl Aim {
    /// Whom it is about.
    pub fn person(&self) -> Option<PersonId> {
        match *self {
            Self::Approach(other)
            | Self::Follow(other)
            | Self::Attack { target: other, .. }
            | Self::Protect { charge: other, .. } => Some(other),
            Self::Flee { threat, .. } => threat,
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub aim: Aim,
    pub cause: Cause,
    pub(super) route: Route,
    /// What the route was found for; when that moves, so must the route.
    routed_for: Option<Tile>,
}

impl Plan {
    pub fn new(aim: Aim, cause: Cause) -> Self {
        Self { aim, cause, route: vec![], routed_for: None }
    }

    /// The end of the present route.
    pub fn goal(&self) -> Option<Tile> {
        self.route.first().copied()
    }

    pub(super) fn restart(&mut self) {
        self.route.clear();
        if let Aim::Work { there } = &mut self.aim {
            *there = false;
        }
    }
}

enum Next {
    Step(Tile),
    Stand,
    /// The plan is over, and this is why.
    Done(String),
    /// The same, but the body went there for something, which is now to be decided.
    Arrived(String),
    /// The plan cannot go on: why, for a character and for a player.
    Thwarted(String, Refusal),
}

impl World {
    pub(crate) fn adopt(&mut self, who: PersonId, plan: Plan) {
        self.at_mut(who).plan = Some(plan);
    }

    pub(super) fn move_body(&mut self, who: PersonId, rules: &mut dyn Rules) {
        let person = self.at_mut(who);
        if !person.is_awake() {
            return;
        }
        let fleeing = matches!(person.plan, Some(Plan { aim: Aim::Flee { .. }, .. }));
        let mut ground = if fleeing { RUN_PER_TICK.0 } else { WALK_PER_TICK.0 };
        if let Some(stride) = &mut person.stride {
            if stride.left > ground {
                stride.left -= ground;
                return;
            }
            ground -= stride.left;
            person.stride = None;
        }
        // The plan is taken out while it runs, so that a death it causes cannot be undone by it.
        let Some(mut plan) = person.plan.take() else { return self.halt(who, None) };
        let next = self.next_move(who, &mut plan, rules);
        if let Next::Step(tile) = next {
            self.record_act(who, plan.cause, Act::Step(tile));
            self.begin_stride(who, tile);
            if let Some(stride) = &mut self.at_mut(who).stride {
                stride.left -= ground;
            }
        } else {
            self.halt(who, Some(&plan.aim));
        }
        match next {
            _ if !self.at(who).is_alive() => {}
            Next::Step(_) | Next::Stand => self.adopt(who, plan),
            Next::Done(why) => self.end_plan(who, why, false),
            Next::Arrived(news) => self.end_plan(who, news, true),
            Next::Thwarted(why, refusal) => {
                if !self.at(who).is_resident() {
                    self.thwarted.push((who, refusal));
                }
                self.end_plan(who, why, true);
            }
        }
    }

    fn halt(&mut self, who: PersonId, aim: Option<&Aim>) {
        if !std::mem::take(&mut self.at_mut(who).on_the_move) {
            return;
        }
        match aim {
            Some(
                Aim::Attack { .. }
                | Aim::Protect { .. }
                | Aim::Flee { .. }
                | Aim::WalkAway { .. }
                | Aim::Sleep,
            ) => {}
            Some(Aim::Approach(to) | Aim::Follow(to)) => self.walk_up(who, Some(*to)),
            _ => self.walk_up(who, None),
        }
    }

    pub(super) fn end_plan(&mut self, who: PersonId, why: String, calls_for_more: bool) {
        self.at_mut(who).doing.clear();
        self.arrive(who, why, calls_for_more);
    }

    fn arrive(&mut self, who: PersonId, news: String, calls_for_more: bool) {
        if self.at(who).is_resident() {
            let idle_at =
                self.now() + self.state.dice.roll(self.tempo().arrival_idle_ticks.clone());
            self.mind(who).into_iter().for_each(|mind| mind.idle_at = idle_at);
            self.learn_outcome(who, news, calls_for_more);
        }
    }

    pub(crate) fn learn_outcome(&mut self, who: PersonId, news: String, calls_for_more: bool) {
        let (now, turns) =
            (self.now(), if calls_for_more { self.tempo().outcome_turns } else { 0 });
        if let Some(mind) = self.mind(who) {
            mind.learn_outcome(news, turns, now);
        }
    }

    fn next_move(&mut self, who: PersonId, plan: &mut Plan, rules: &mut dyn Rules) -> Next {
        let here = self.at(who).tile;
        let no_way =
            |to: &str| Next::Thwarted(format!("You found no way to {to}."), Refusal::NoWay);
        match plan.aim.clone() {
            Aim::Steer(heading) => {
                self.at_mut(who).facing = heading;
                let step = self.walk(who, plan, here, |w| Some(w.route_ahead(who, heading)));
                step.flatten().map_or(Next::Stand, Next::Step)
            }
            Aim::WalkTo(spot) | Aim::Wander(Some(spot)) => match self.walk_to(who, plan, spot) {
                Some(step) => {
                    step.map_or(Next::Done("You finished your stroll.".into()), Next::Step)
                }
                None => no_way("go on"),
            },
            Aim::Wander(None) => match self.somewhere_near(who) {
                Some(spot) => {
                    plan.aim = Aim::Wander(Some(spot));
                    self.next_move(who, plan, rules)
                }
                None => no_way("stroll"),
            },
            Aim::Go(place) => {
                let crate::Place { name, at, .. } = self.map().places()[place].clone();
                match self.walk_to(who, plan, at) {
                    Some(step) => {
                        step.map_or(Next::Arrived(format!("You arrived at {name}.")), Next::Step)
                    }
                    None => no_way(&name),
                }
            }
            Aim::Work { there: true } => Next::Stand,
            Aim::Work { there: false } => {
                let place = self.at(who).work.unwrap_or(self.at(who).home);
                let crate::Place { name, at, .. } = self.map().places()[place].clone();
                let Some(step) = self.walk_to(who, plan, at) else { return no_way(&name) };
                step.map(Next::Step).unwrap_or_else(|| {
                    plan.aim = Aim::Work { there: true };
                    self.at_mut(who).face(at);
                    self.record_act(who, plan.cause, Act::Work);
                    self.arrive(who, format!("You set to work at {name}."), false);
                    Next::Stand
                })
            }
            Aim::Sleep => {
                let bed = self.at(who).bed.unwrap_or(self.map().places()[self.at(who).home].at);
                let Some(step) = self.walk_to(who, plan, bed) else { return no_way("your bed") };
                step.map(Next::Step).unwrap_or_else(|| {
                    self.at_mut(who).life = Life::Asleep;
                    self.record_act(who, plan.cause, Act::Sleep);
                    Next::Stand
                })
            }
            Aim::WalkAway { from } => {
                match self.walk(who, plan, from, |w| w.route_away(who, from, WALK_AWAY_TO)) {
                    Some(step) => step.map_or(Next::Done("You walked away.".into()), Next::Step),
                    None => no_way("walk away"),
                }
            }
            Aim::Flee { threat, from } => {
                let from = threat.and_then(|id| self.person(id)).map_or(from, |threat| threat.tile);
                plan.aim = Aim::Flee { threat, from };
                match self.walk(who, plan, from, |w| w.route_away(who, from, FLEE_TO)) {
                    Some(step) => step.map_or(Next::Done("You got clear away.".into()), Next::Step),
                    None => {
                        Next::Thwarted("You are cornered and cannot flee.".into(), Refusal::NoWay)
                    }
                }
            }
            Aim::Approach(other) => self
                .close_in(who, plan, other, BLOW_REACH)
                .unwrap_or_else(|| Next::Arrived(format!("You reached {}.", self.at(other).name))),
            Aim::Follow(leader) => {
                self.close_in(who, plan, leader, FOLLOW_WITHIN).unwrap_or(Next::Stand)
            }
            Aim::Protect { charge, there } => {
                let near = self.person(charge).is_some_and(|charge| {
                    charge.is_alive() && here.distance(charge.tile) < LOST_AT
                });
                let to_post = self
                    .post(who, charge)
                    .filter(|_| near)
                    .and_then(|post| self.walk_to(who, plan, post));
                let next = to_post.map_or_else(
                    || self.close_in(who, plan, charge, BLOW_REACH),
                    |step| step.map(Next::Step),
                );
                next.unwrap_or_else(|| {
                    plan.aim = Aim::Protect { charge, there: true };
                    self.turn_to(who, self.attacker_of(who, charge));
                    if !there {
                        self.step_in(who, charge, plan.cause);
                    }
                    Next::Stand
                })
            }
            Aim::Attack { target, once } => {
                let (reach, gap) = rules.attack_reach();
                if let Some(next) = self.close_in(who, plan, target, reach) {
                    return next;
                }
                if self.now() < self.at(who).next_attack || !rules.attack_is_ready(self, who) {
                    return Next::Stand;
                }
                if let Err(refusal) = rules.attack(self, who, target) {
                    return Next::Thwarted(format!("Your attack stopped: {refusal}."), refusal);
                }
                self.at_mut(who).next_attack = self.now() + gap;
                self.record_act(who, plan.cause, Act::Attack(target));
                if once { Next::Done(String::new()) } else { Next::Stand }
            }
        }
    }

    /// The next move toward someone; none once they are within reach and in sight.
    fn close_in(
        &mut self,
        who: PersonId,
        plan: &mut Plan,
        other: PersonId,
        reach: Distance,
    ) -> Option<Next> {
        let here = self.at(who).tile;
        let Some(other) = self.person(other) else {
            return Some(Next::Thwarted(LOST.into(), Refusal::NotInSight));
        };
        let (name, goal) = (&other.name, other.tile);
        if !other.is_alive() {
            return Some(Next::Thwarted(
                format!("You stopped, as {name} is dead."),
                Refusal::TargetDead,
            ));
        }
        if here.distance(goal) >= LOST_AT {
            return Some(Next::Thwarted(format!("You lost {name}."), Refusal::NotInSight));
        }
        if here.distance(goal) <= reach
            && self.line_is_clear(here, goal)
            && !self.is_taken(here, who)
        {
            plan.route.clear();
            self.at_mut(who).face(goal);
            return None;
        }
        Some(match self.walk(who, plan, goal, |w| w.route_near(who, goal, reach)) {
            Some(step) => step.map_or(Next::Stand, Next::Step),
            None => Next::Thwarted(format!("You found no way to {name}."), Refusal::NoWay),
        })
    }

    fn walk_to(&self, who: PersonId, plan: &mut Plan, spot: Tile) -> Option<Option<Tile>> {
        self.walk(who, plan, spot, |world| world.route_to(who, spot))
    }

    /// The next tile of the plan's route, found anew when it no longer serves. None: there is no
    /// way. `Some(None)`: the body is there.
    fn walk(
        &self,
        who: PersonId,
        plan: &mut Plan,
        routed_for: Tile,
        find: impl FnOnce(&Self) -> Option<Route>,
    ) -> Option<Option<Tile>> {
        let here = self.at(who).tile;
        let serves = |&next: &Tile| self.can_step(here, next) && !self.is_taken(next, who);
        if plan.routed_for != Some(routed_for) || !plan.route.last().is_some_and(serves) {
            (plan.route, plan.routed_for) = (find(self)?, Some(routed_for));
        }
        Some(plan.route.pop())
    }

    fn somewhere_near(&mut self, who: PersonId) -> Option<Tile> {
        let here = self.at(who).tile;
        let within =
            |&tile: &Tile| (Distance::tiles(2)..=WANDER_WITHIN).contains(&tile.distance(here));
        let spots = here.around(WANDER_WITHIN.whole_tiles()).filter(within);
        let standable =
            |&t: &Tile| self.is_open(t) && !self.map().stops_sight(t) && !self.is_taken(t, who);
        let mut spots: Vec<Tile> = spots.filter(standable).collect();
        for _ in 0..WANDER_TRIES {
            let spot = self.state.dice.draw(&mut spots)?;
            let is_short =
                |route: Route| route.len() <= WANDER_STEPS && route.first() == Some(&spot);
            if self.route_to(who, spot).is_some_and(is_short) {
                return Some(spot);
            }
        }
        None
    }
}
