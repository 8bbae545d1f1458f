//! A client's guess at its own player's walk, so that a distant host's delay is not felt.

use std::sync::Arc;

use super::{Person, PersonId, Plan, PlanAim, World};
use crate::hooks::PlainRules;
use crate::protocol::{ClientMessage, Pose, Seen, View};
use crate::trace::Cause;
use crate::{Definition, Distance, Map, Pace};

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
}

impl Foresight {
    /// For the player and map of a welcome.
    pub fn new(me: PersonId, map: Map) -> Self {
        Self {
            world: World::new(Arc::new(Definition::bare(map)), 0, Pace::Human, false),
            me,
            leading: None,
        }
    }

    /// Gives the message to send in this one's place.
    pub fn send(&mut self, message: ClientMessage) -> ClientMessage {
        let Some(me) = self.world.state.crowd.get_mut(self.me).filter(|me| me.health > 0) else {
            return message;
        };
        let aim = match message {
            ClientMessage::Steer { heading: Some(heading) } => PlanAim::Steer(heading),
            // The host is told where the guess stopped, since their ticks fall differently.
            ClientMessage::Steer { heading: None } => {
                let steered = me.plan.take_if(|plan| matches!(plan.aim, PlanAim::Steer(_)));
                return steered.map_or(message, |_| ClientMessage::WalkTo { tile: me.tile });
            }
            ClientMessage::WalkTo { tile } => PlanAim::WalkTo(tile),
            ClientMessage::Approach { who } => PlanAim::Approach(who),
            ClientMessage::Follow { .. }
            | ClientMessage::Protect { .. }
            | ClientMessage::Strike { .. }
            | ClientMessage::Present { here: false } => {
                (me.plan, self.leading) = (None, None);
                return message;
            }
            _ => return message,
        };
        (me.plan, self.leading) = (Some(Plan::new(aim, Cause::PLAYER)), Some(0));
        message
    }

    /// Takes the truth, from a whole view.
    pub fn correct(&mut self, view: &View) {
        let gone = |id: &PersonId| {
            *id != self.me
                && view.people.iter().all(|seen| seen.id != *id || seen.pose == Pose::Dead)
        };
        self.world
            .state
            .crowd
            .ids()
            .into_iter()
            .filter(gone)
            .for_each(|id| _ = self.world.state.crowd.remove(id));
        for seen in view.people.iter().filter(|seen| seen.id == self.me || seen.pose != Pose::Dead)
        {
            if self.world.person(seen.id).is_none() {
                self.world.state.crowd.insert(Person::new(
                    seen.id,
                    String::new(),
                    String::new(),
                    0,
                    seen.tile,
                ));
            }
            let guess = self.world.at_mut(seen.id);
            guess.health = seen.health;
            if seen.id == self.me {
                let agreed =
                    guess.plan.is_none() && guess.stride.is_none() && guess.seen().at == seen.at;
                if agreed || seen.pose == Pose::Dead || self.leading > Some(CATCH_UP_TICKS) {
                    (guess.plan, self.leading) = (None, None);
                }
                if self.leading.is_some() && guess.tile.distance(seen.tile) <= LEAD_LIMIT {
                    continue;
                }
                (guess.stride, guess.facing) = (None, seen.facing);
                guess.plan.iter_mut().for_each(Plan::restart);
            }
            self.world.state.crowd.put(seen.id, seen.tile);
        }
    }

    /// Moves the guess on, and gives it; none while the view itself is to be shown.
    pub fn tick(&mut self) -> Option<Seen> {
        let stood = self.leading.as_mut()?;
        self.world.move_body(self.me, &mut PlainRules);
        self.world.thwarted.clear();
        let me = self.world.at(self.me);
        *stood = if me.plan.is_some() || me.on_the_move { 0 } else { *stood + 1 };
        Some(me.seen())
    }
}
