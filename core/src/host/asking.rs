//! Sending characters' questions to whoever pays for them, and taking the answers.

use std::cmp::Reverse;

use super::{Call, Host, Player, Seat};
use crate::mind::Due;
use crate::numbers::seconds;
use crate::protocol::{Capacity, DecisionId, HostMessage};
use crate::trace::Entry;
use crate::{PersonId, Tick};

const AT_ONCE_LIMIT: u32 = 32;
const TIMEOUT_LIMIT_S: u32 = 180;
const BENCH_TICKS: Tick = seconds(30);

impl Host {
    fn active(&self) -> impl Iterator<Item = (Seat, &Player)> {
        self.players
            .iter()
            .filter(|(_, player)| player.is_active(self.world.now()))
            .map(|(&seat, player)| (seat, player))
    }

    fn lent_by(&self, seat: Seat) -> Option<Capacity> {
        match self.house {
            Some(lent) => lent.filter(|_| seat == Seat::HOUSE && self.active().next().is_some()),
            None => {
                self.players.get(&seat).filter(|player| player.is_active(self.world.now()))?.mind
            }
        }
    }

    fn is_benched(&self, seat: Seat) -> bool {
        self.players.get(&seat).is_some_and(|player| self.world.now() < player.benched_until)
    }

    /// The active player whom these events are about.
    fn concerned(&self, about: &[PersonId]) -> Option<Seat> {
        about
            .iter()
            .find_map(|&id| self.active().find(|(_, player)| player.person == id))
            .map(|(seat, _)| seat)
    }

    /// Who pays, and whether it is for another: the player it is about, or else the nearest.
    fn payer(&self, due: &Due) -> Option<(Seat, bool)> {
        if self.house.is_some() {
            return Some((Seat::HOUSE, false));
        }
        let (here, concerned) = (self.world.at(due.who).tile(), self.concerned(&due.about));
        let rank = |(seat, player): (Seat, &Player)| {
            (Some(seat) != concerned, self.world.at(player.person).tile().distance(here), seat)
        };
        let (.., whose) = self.active().map(rank).min()?;
        let willing = self.active().filter(|&(seat, _)| {
            self.lent_by(seat).is_some_and(|lent| lent.for_others || seat == whose)
        });
        let (seat, _) = willing.min_by_key(|&lender| (self.is_benched(lender.0), rank(lender)))?;
        Some((seat, seat != whose))
    }

    pub(super) fn ask_who_is_due(&mut self) {
        if self.players.keys().chain([&Seat::HOUSE]).all(|&seat| self.lent_by(seat).is_none()) {
            return;
        }
        let mut due = self.world.due();
        // A model that takes few calls at once should spend them on players first.
        due.sort_by_cached_key(|due| {
            (self.concerned(&due.about).is_none(), Reverse(due.gravity), due.since)
        });
        for due in due {
            let Some((payer, for_others)) = self.payer(&due) else { continue };
            let Some(capacity) = self.lent_by(payer) else { continue };
            let in_flight = self.calls.values().filter(|call| call.payer == payer).count();
            if in_flight < capacity.at_once.clamp(1, AT_ONCE_LIMIT) as usize {
                let (id, prompt) =
                    self.world.ask(due.who, self.person_at(payer), self.rules.as_ref());
                let deadline =
                    self.world.now() + seconds(capacity.timeout_s.clamp(1, TIMEOUT_LIMIT_S));
                self.calls.insert(id, Call { who: due.who, payer, deadline });
                self.outbox.push((payer, HostMessage::Ask { id, prompt, for_others }));
            }
        }
    }

    /// A reply to an old question, or to one that was sent to someone else, is dropped.
    pub(super) fn take_reply(&mut self, seat: Seat, id: DecisionId, text: Option<String>) {
        let Some(who) = self.calls.get(&id).filter(|call| call.payer == seat).map(|call| call.who)
        else {
            return;
        };
        self.calls.remove(&id);
        let Some(text) = text else {
            self.world.record(who, || Entry::Failed { id });
            self.world.withdraw(who, id, true);
            return self.pass_on(who, seat);
        };
        let unusable = self.world.answer(who, id, &text, self.rules.as_mut()).err();
        if unusable.is_some() {
            self.pass_on(who, seat);
        }
        self.outbox.push((seat, HostMessage::Verdict { id, unusable }));
    }

    /// A payer gave no decision. If another could, the character is asked again at once.
    fn pass_on(&mut self, who: PersonId, from: Seat) {
        if let Some(player) = self.players.get_mut(&from) {
            player.benched_until = self.world.now() + BENCH_TICKS;
        }
        let could = |&seat: &Seat| {
            !self.is_benched(seat) && self.lent_by(seat).is_some_and(|lent| lent.for_others)
        };
        if self.players.keys().any(could) {
            self.world.hurry(who);
        }
    }

    /// Those that are overdue, whose payer no longer lends, or whose character has died.
    pub(super) fn abandon_stale_calls(&mut self) {
        let now = self.world.now();
        let is_open = |host: &Self, id, call: &Call| {
            host.world.at(call.who).mind.as_ref().and_then(|mind| mind.question()) == Some(id)
        };
        let stale = |id, call: &Call| {
            now >= call.deadline || !is_open(self, id, call) || self.lent_by(call.payer).is_none()
        };
        let stale: Vec<DecisionId> =
            self.calls.iter().filter(|(id, call)| stale(**id, call)).map(|(id, _)| *id).collect();
        for id in stale {
            let Some(call) = self.calls.remove(&id) else { continue };
            let timed_out = now >= call.deadline;
            self.world.record(call.who, || Entry::Abandoned { id, timed_out });
            if is_open(self, id, &call) {
                self.world.withdraw(call.who, id, timed_out);
                self.pass_on(call.who, call.payer);
            }
            if call.payer == Seat::HOUSE || self.players.contains_key(&call.payer) {
                self.outbox.push((call.payer, HostMessage::Abandon { id, timed_out }));
            }
        }
    }
}
