//! What is noticed without any one deed: who comes, goes, walks up, or turns to something else.

use super::{PersonId, PlanAim, World};
use crate::mind::{Gravity, Perception, Watched};
use crate::numbers::{MET_LIMIT, PLAYER_LIMIT, WALK_UP_RANGE, WATCHED_LIMIT};
use crate::protocol::Pose;
use crate::text::quote;
use crate::{Tick, Tile};

/// Characters look round in turns, which spreads the cost over ticks.
const LOOK_TICKS: Tick = 5;

impl World {
    /// Takes in who is there already, which is no news.
    pub(super) fn open_eyes(&mut self, who: PersonId) {
        let nearest = self.visible_to(who).into_iter().take(WATCHED_LIMIT);
        let watching = nearest.map(|other| (other, self.activity(other, who))).collect();
        if let Some(mind) = self.mind(who) {
            mind.watching = watching;
        }
    }

    /// The cast know each other's voices anyway, so only players must always be remembered.
    pub(super) fn meet(&mut self, who: PersonId, other: PersonId) {
        let both_reside =
            self.at(who).is_resident() && self.person(other).is_some_and(|it| it.is_resident());
        let met = &mut self.at_mut(who).met;
        if !both_reside || met.len() < MET_LIMIT {
            met.insert(other);
        }
    }

    /// The first release kept all of a crowd in each of its heads.
    pub(super) fn thin_out_crowds(&mut self) {
        for who in self.state.crowd.ids() {
            let Some(mind) = self.mind(who) else { continue };
            if mind.watching.len() > WATCHED_LIMIT + PLAYER_LIMIT {
                mind.watching.truncate(WATCHED_LIMIT);
                mind.watching.shrink_to_fit();
            }
            if self.at(who).met.len() > MET_LIMIT + PLAYER_LIMIT {
                for other in std::mem::take(&mut self.at_mut(who).met) {
                    self.meet(who, other);
                }
            }
        }
    }

    /// What someone is seen to be busy with, as the end of a sentence.
    pub(crate) fn activity(&self, who: PersonId, onlooker: PersonId) -> Option<String> {
        let person = self.at(who);
        let called = |other: PersonId| match self.person(other) {
            _ if other == onlooker => "you",
            Some(other) if self.sees(onlooker, other.tile) => &other.name,
            _ => "someone",
        };
        match person.plan.as_ref().map(|plan| &plan.aim) {
            Some(&PlanAim::Attack { target, once: false }) => {
                return Some(format!("attacking {}", called(target)));
            }
            Some(&PlanAim::Protect { charge, .. }) => {
                return Some(format!("shielding {}", called(charge)));
            }
            _ => {}
        }
        match person.pose() {
            Pose::Dead => Some("lying dead".into()),
            Pose::Asleep => Some("asleep".into()),
            _ if !person.doing.is_empty() => Some(format!("busy with {}", quote(&person.doing))),
            Pose::Working => Some("at work".into()),
            Pose::Running => Some("running away".into()),
            _ => None,
        }
    }

    pub(super) fn look_around(&mut self, who: PersonId) {
        let now = self.now();
        if now % LOOK_TICKS != who.0 % LOOK_TICKS {
            return;
        }
        let Some(mind) = self.mind(who) else { return };
        let mut before = std::mem::take(&mut mind.watching);
        if !self.at(who).is_awake() {
            return;
        }
        let (mut watching, mut news) = (vec![], vec![]);
        for other in self.visible_to(who) {
            let known =
                before.iter().position(|(id, _)| *id == other).map(|at| before.remove(at).1);
            // Those already watched keep their places, or they would seem to vanish.
            let is_full = watching.len() + before.len() >= WATCHED_LIMIT;
            if known.is_none() && is_full && self.at(other).is_resident() {
                continue;
            }
            let (name, activity) = (&self.at(other).name, self.activity(other, who));
            match (known, &activity) {
                (None, _) => {
                    news.push((other, format!("{name} came into view.")));
                    self.meet(who, other);
                }
                // A death is told as a deed.
                (Some(was), Some(is)) if was != activity && self.at(other).is_alive() => {
                    news.push((other, format!("{name} is now {is}.")));
                }
                _ => {}
            }
            watching.push((other, activity));
        }
        let here = self.at(who).tile;
        let gone = before.iter().filter_map(|(id, _)| self.person(*id));
        news.extend(gone.map(|other| {
            (other.id, format!("{} {}.", other.name, self.way_out(here, other.tile)))
        }));
        if let Some(mind) = self.mind(who) {
            mind.watching = watching;
            news.into_iter()
                .for_each(|(other, text)| mind.notice(text, Some(Watched::Body(other)), now));
        }
    }

    fn way_out(&self, here: Tile, there: Tile) -> String {
        let map = self.map();
        let door = there.around(2).find(|&tile| map.part(tile) == Some(crate::parts::Part::Door));
        let saw_door = door.is_some_and(|door| self.in_sight(here, door));
        match (map.building_at(here), map.building_at(there)) {
            (None, Some(_)) if saw_door => map
                .place_at(there)
                .map_or("went indoors".into(), |p| format!("went into {}", p.name)),
            (Some(_), None) if saw_door => "went outside".into(),
            _ => "is no longer in sight".into(),
        }
    }

    /// Someone has come to a halt: if it is beside someone standing still, they have walked up.
    pub(super) fn walk_up(&mut self, who: PersonId, to: Option<PersonId>) {
        let (now, here) = (self.now(), self.at(who).tile);
        let mut beside = self.near(here, WALK_UP_RANGE);
        beside
            .retain(|&other| other != who && self.sees(other, here) && !self.at(other).on_the_move);
        let Some(&host) = beside.iter().find(|&&other| to.is_none_or(|to| to == other)) else {
            return;
        };
        let text = format!("{} walked up to you.", self.at(who).name);
        self.meet(host, who);
        if let Some(mind) = self.mind(host)
            && mind.is_newly_met(who, now)
        {
            mind.perceive(Perception::new(text, Gravity::Passing, now).about(Some(who)));
        }
    }
}
