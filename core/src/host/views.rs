//! What each player is told: what their own person sees and hears, and no more.

use super::state::{Host, Seat};
use crate::PersonId;
use crate::protocol::{HostMessage, Refusal, RelationsRow, View};
use crate::ways::end_of_walk;
use crate::world::Goal;

/// The table grows as the square of this.
const RELATIONS_LIMIT: usize = 48;

impl Host {
    fn seat_of(&self, who: PersonId) -> Option<Seat> {
        self.players.iter().find(|(_, player)| player.person == who).map(|(&seat, _)| seat)
    }

    pub(super) fn introduce(&mut self, seat: Seat, id: PersonId) {
        let (Some(player), Some(person)) = (self.players.get_mut(&seat), self.world.person(id))
        else {
            return;
        };
        if player.introduced.insert(id) {
            let mut met = person.acquaintance();
            if !player.knows_later_parts {
                met.look = met.look.as_first_released();
            }
            self.outbox.push((seat, HostMessage::Meet(met)));
            self.world.at_mut(player.person).met.insert(id);
        }
    }

    pub(super) fn send_events(&mut self) {
        for (who, mut event) in std::mem::take(&mut self.world.events) {
            let Some(seat) = self.seat_of(who) else { continue };
            if event.particulars.is_some() && !self.knows_things(seat) {
                continue;
            }
            // To such a client, a quoted line is only speech.
            if !self.knows_trials(seat) && event.testimony.take().is_some() && event.voice.is_none()
            {
                continue;
            }
            if event.target == Some(who) && event.actor != Some(who) {
                self.players.entry(seat).and_modify(|player| player.waits_until = None);
            }
            for id in [event.actor, event.target].into_iter().flatten() {
                self.introduce(seat, id);
            }
            self.note_event(seat, &event);
            self.outbox.push((seat, HostMessage::Event(event)));
        }
        for (who, why) in std::mem::take(&mut self.world.refusals) {
            let Some(seat) = self.seat_of(who) else { continue };
            let is_unknown = why == Refusal::Locked && !self.knows_things(seat);
            let why = if is_unknown { Refusal::NoWay } else { why };
            self.outbox.push((seat, HostMessage::Refused { why }));
        }
    }

    pub(super) fn send_views(&mut self) {
        let looking = self.players.iter().filter(|(_, player)| player.present);
        for seat in looking.map(|(&seat, _)| seat).collect::<Vec<_>>() {
            self.send_view(seat);
        }
    }

    pub(super) fn send_view(&mut self, seat: Seat) {
        let who = self.players[&seat].person;
        let mut ids = self.world.visible_to(who);
        ids.push(who);
        ids.sort_unstable();
        if ids != self.players[&seat].in_view {
            for &id in &ids {
                self.introduce(seat, id);
            }
            self.players.entry(seat).and_modify(|player| player.in_view.clone_from(&ids));
        }
        let seen = ids.into_iter().map(|id| self.world.seen(id));
        let me = self.world.at(who);
        let goal = me.plan.as_ref().and_then(|plan| match plan.goal {
            Goal::WalkTo(spot) => end_of_walk(plan, spot),
            _ => None,
        });
        let view = View {
            tick: self.world.now(),
            people: seen.collect(),
            unchanged: vec![],
            goal,
            death: me.death(self.world.definition.dead_wake()),
            game: self.rules.view(&self.world, who),
        };
        self.outbox.push((seat, HostMessage::View(view)));
        self.send_things(seat);
        self.send_inquiry(seat);
    }

    pub(super) fn send_relations(&mut self, seat: Seat) {
        let me = self.players[&seat].person;
        let known = self.players[&seat].introduced.iter().copied();
        let others = known.filter(|&id| id != me && self.world.person(id).is_some());
        let mut ids: Vec<PersonId> = others.take(RELATIONS_LIMIT).chain([me]).collect();
        ids.sort_unstable();
        let row = |&who: &PersonId| {
            let others = ids.iter().filter(|&&of| of != who);
            RelationsRow {
                who,
                opinions: others.map(|&of| (of, self.world.opinion(who, of))).collect(),
            }
        };
        self.outbox.push((seat, HostMessage::Relations { rows: ids.iter().map(row).collect() }));
    }
}
