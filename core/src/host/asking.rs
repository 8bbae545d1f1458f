//! Sending characters' questions to whoever pays for them, and taking the answers.

use std::cmp::Reverse;

use super::{Call, Host, Player, Seat};
use crate::PersonId;
use crate::numbers::seconds;
use crate::protocol::{DecisionId, HostMessage};

const AT_ONCE_LIMIT: u32 = 32;
const TIMEOUT_LIMIT_S: u32 = 180;

impl Host {
    fn lenders(&self) -> impl Iterator<Item = (Seat, &Player)> {
        let lends = |player: &Player| player.mind.is_some() && player.is_active(self.world.now());
        self.players
            .iter()
            .filter(move |(_, player)| lends(player))
            .map(|(&seat, player)| (seat, player))
    }

    /// The lending player whom these events are about.
    fn concerned(&self, about: &[PersonId]) -> Option<Seat> {
        about
            .iter()
            .find_map(|&id| self.lenders().find(|(_, player)| player.person == id))
            .map(|(seat, _)| seat)
    }

    pub(super) fn ask_who_is_due(&mut self) {
        if self.lenders().next().is_none() {
            return;
        }
        let mut due = self.world.due();
        // A model that takes few calls at once should spend them on its own player first.
        due.sort_by_cached_key(|due| {
            (self.concerned(&due.about).is_none(), Reverse(due.gravity), due.since)
        });
        for due in due {
            let here = self.world.at(due.who).tile();
            let distance = |player: &Player| self.world.at(player.person).tile().distance(here);
            let nearest =
                || self.lenders().min_by_key(|(_, player)| distance(player)).map(|(seat, _)| seat);
            let Some(payer) = self.concerned(&due.about).or_else(nearest) else { continue };
            let Player { person, mind: Some(capacity), .. } = self.players[&payer] else {
                continue;
            };
            let in_flight = self.calls.values().filter(|call| call.payer == payer).count();
            if in_flight < capacity.at_once.clamp(1, AT_ONCE_LIMIT) as usize {
                let (id, prompt) = self.world.ask(due.who, person, self.rules.as_ref());
                let deadline =
                    self.world.now() + seconds(capacity.timeout_s.clamp(1, TIMEOUT_LIMIT_S));
                self.calls.insert(id, Call { who: due.who, payer, deadline });
                self.outbox.push((payer, HostMessage::Ask { id, prompt }));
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
        let Some(text) = text else { return self.world.withdraw(who, id, true) };
        let unusable = self.world.answer(who, id, &text, self.rules.as_mut()).err();
        self.outbox.push((seat, HostMessage::Verdict { id, unusable }));
    }

    /// Those that are overdue, whose payer no longer lends, or whose character has died.
    pub(super) fn abandon_stale_calls(&mut self) {
        let now = self.world.now();
        let stale = |id: DecisionId, call: &Call| {
            let open = self.world.at(call.who).mind.as_ref().and_then(|mind| mind.question());
            now >= call.deadline
                || open != Some(id)
                || self.lenders().all(|(seat, _)| seat != call.payer)
        };
        let stale: Vec<DecisionId> =
            self.calls.iter().filter(|(id, call)| stale(**id, call)).map(|(id, _)| *id).collect();
        for id in stale {
            let Some(call) = self.calls.remove(&id) else { continue };
            let timed_out = now >= call.deadline;
            self.world.withdraw(call.who, id, timed_out);
            if self.players.contains_key(&call.payer) {
                self.outbox.push((call.payer, HostMessage::Abandon { id, timed_out }));
            }
        }
    }
}
