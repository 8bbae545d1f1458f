//! A client's guess at its own player's walk, so that a distant host's delay is not felt.

use std::sync::Arc;

use crate::hooks::PlainRules;
use crate::protocol::{ClientMessage, Holder, Pose, Seen, Things, View};
use crate::trace::Cause;
use crate::world::{Goal, Person, Plan, World};
use crate::{Definition, Distance, Map, Pace, PersonId, Tile, body};

/// Further ahead than this, the guess is wrong: something stopped or threw the real body.
const LEAD_LIMIT: Distance = Distance::tiles(3);
/// How long the host gets to arrive where the guess has stopped.
const CATCH_UP_TICKS: u32 = 12;

/// Walks a copy of the player, by the host's own rules, among copies of those in view.
///
/// Pass each message through [`send`](Self::send) and each view to [`correct`](Self::correct), and
/// call [`tick`](Self::tick) ten times a second. The host stays the authority.
#[derive(Debug)]
pub struct Foresight {
    world: World,
    me: PersonId,
    /// While it leads, how long it has stood still.
    leading: Option<u32>,
    /// The locked doors in sight that the player cannot pass.
    barred: Vec<Tile>,
}

impl Foresight {
    /// For the player and map of a welcome.
    pub fn new(me: PersonId, map: Map) -> Self {
        Self {
            world: World::empty(Arc::new(Definition::bare(map)), 0, Pace::Human),
            me,
            leading: None,
            barred: vec![],
        }
    }

    /// Gives the message to send in this one's place.
    pub fn send(&mut self, message: ClientMessage) -> ClientMessage {
        let Some(me) =
            self.world.crowd.get_mut(self.me).filter(|me| me.health > 0 && !me.is_down())
        else {
            return message;
        };
        let goal = match message {
            ClientMessage::Steer { heading: Some(heading) } => Goal::Steer(heading),
            // The host is told where the guess stopped, since their ticks fall differently.
            ClientMessage::Steer { heading: None } => {
                let steered = me.plan.take_if(|plan| matches!(plan.goal, Goal::Steer(_)));
                return steered.map_or(message, |_| ClientMessage::WalkTo { tile: me.tile() });
            }
            ClientMessage::WalkTo { tile } => Goal::WalkTo(tile),
            ClientMessage::Approach { who } => Goal::Approach(who),
            ClientMessage::Follow { .. }
            | ClientMessage::Protect { .. }
            | ClientMessage::Strike { .. }
            | ClientMessage::HelpUp { .. }
            | ClientMessage::Yield
            | ClientMessage::Wait { .. }
            | ClientMessage::Sleep
            | ClientMessage::Handle(_)
            | ClientMessage::Answer { accepts: true, .. }
            | ClientMessage::Present { here: false } => {
                me.plan = None;
                self.leading = None;
                return message;
            }
            _ => return message,
        };
        me.plan = Some(Plan::new(goal, Cause::PLAYER));
        self.leading = Some(0);
        message
    }

    /// Takes the truth, from a whole view.
    pub fn correct(&mut self, view: &View) {
        let me = self.me;
        let others = view.people.iter().filter(|seen| seen.id != me && seen.pose != Pose::Dead);
        for id in self.world.crowd.ids() {
            if id != me && others.clone().all(|seen| seen.id != id) {
                self.world.crowd.remove(id);
            }
        }
        for seen in others {
            self.copy(seen);
            self.world.crowd.put(seen.id, seen.tile);
        }
        if let Some(seen) = view.people.iter().find(|seen| seen.id == me) {
            self.copy(seen);
            self.correct_me(seen);
        }
    }

    /// Takes each [`Things`] that the host sends, so that the guess stops at a locked door.
    pub fn see_things(&mut self, things: &Things) {
        let doors = things.seen.iter().filter(|thing| thing.bars_the_way);
        let tiles = doors.filter_map(|door| match door.holder {
            Holder::Tile(tile) => Some(tile),
            _ => None,
        });
        self.barred = tiles.collect();
    }

    /// Makes sure that someone has a copy, with their health and plight.
    fn copy(&mut self, seen: &Seen) {
        if self.world.person(seen.id).is_none() {
            self.world.crowd.insert(Person::new(
                seen.id,
                String::new(),
                String::new(),
                0,
                seen.tile,
            ));
        }
        let copy = self.world.at_mut(seen.id);
        copy.health = seen.health;
        copy.plight = seen.plight.map(|plight| (plight, 0));
    }

    fn correct_me(&mut self, seen: &Seen) {
        let guess = self.world.at_mut(self.me);
        let agrees = guess.plan.is_none() && guess.stride.is_none() && guess.seen().at == seen.at;
        if agrees
            || seen.pose == Pose::Dead
            || guess.is_down()
            || self.leading > Some(CATCH_UP_TICKS)
        {
            guess.plan = None;
            self.leading = None;
        }
        if self.leading.is_some() && guess.tile().distance(seen.tile) <= LEAD_LIMIT {
            return;
        }
        guess.stride = None;
        guess.facing = seen.facing;
        if let Some(plan) = &mut guess.plan {
            plan.restart();
        }
        self.world.crowd.put(self.me, seen.tile);
    }

    /// Moves the guess on, and gives it; none while the view itself is to be shown.
    pub fn tick(&mut self) -> Option<Seen> {
        let stood = self.leading.as_mut()?;
        let before = self.world.at(self.me).tile();
        body::move_body(&mut self.world, self.me, &mut PlainRules);
        if self.barred.contains(&self.world.at(self.me).tile()) {
            self.world.crowd.put(self.me, before);
            self.world.at_mut(self.me).stop_short();
        }
        self.world.refusals.clear();
        let me = self.world.at(self.me);
        *stood = if me.plan.is_some() || me.on_the_move { 0 } else { *stood + 1 };
        Some(me.seen())
    }
}
