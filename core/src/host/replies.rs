//! How a call ends: with a reply, perhaps acted on while it is written, or by being given up.

use unscripted_mind::inner::Withdrawal;

use super::state::{Call, Host, Seat};
use crate::numbers::seconds;
use crate::protocol::{DecisionId, HostMessage};
use crate::trace::Entry;
use crate::{PersonId, Tick, Voice, characters};

const BENCH_TICKS: Tick = seconds(30);

/// Why a call is given up.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Abandoned {
    TimedOut,
    Unwanted,
}

impl Host {
    /// Ends a call. The longer it took, the longer its model is kept free for players.
    fn end_call(&mut self, id: DecisionId) -> Option<Call> {
        let call = self.calls.remove(&id)?;
        let now = self.world.now();
        if let Some(lent) = self.lent_by(call.payer) {
            let rest = (now - call.asked) * self.world.pacing().rest_factor / lent.at_once.max(1);
            self.tally(call.payer).resting_until = now + rest;
        }
        Some(call)
    }

    pub(super) fn abandon(&mut self, id: DecisionId, why: Abandoned) {
        let Some(call) = self.end_call(id) else { return };
        let timed_out = why == Abandoned::TimedOut;
        let withdrawal = if timed_out { Withdrawal::Failed } else { Withdrawal::Unwanted };
        let character = self.world.character_mut(call.who);
        let breaks_off = character.is_some_and(|character| character.begun.is_some());
        self.note_call(call.who, timed_out || breaks_off);
        characters::give_up(&mut self.world, call.who, id, withdrawal);
        self.world.record(call.who, || Entry::Abandoned { id, timed_out });
        if call.payer == Seat::HOUSE || self.players.contains_key(&call.payer) {
            self.outbox.push((call.payer, HostMessage::Abandon { id, timed_out }));
        }
    }

    /// Whose question it is. None for an old one, or one that was sent to someone else.
    fn asked_of(&self, seat: Seat, id: DecisionId) -> Option<PersonId> {
        self.calls.get(&id).filter(|call| call.payer == seat).map(|call| call.who)
    }

    /// Words that are still being written are shown only to those who will hear every one of them.
    pub(super) fn take_writing(&mut self, seat: Seat, id: DecisionId, text: &str) {
        let Some(who) = self.asked_of(seat, id) else { return };
        let rules = self.rules.as_mut();
        let Some(line) = characters::answer_so_far(&mut self.world, who, id, text, rules) else {
            return;
        };
        let world = &self.world;
        let voice = Voice::of(line.loudness);
        let here = world.at(who).tile();
        for (&seat, player) in &self.players {
            let is_near = world.at(player.person).tile().distance(here) <= voice.clear_range();
            if is_near && world.sees(player.person, here) && player.introduced.contains(&who) {
                let words = line.words.clone();
                self.outbox.push((seat, HostMessage::Saying { who, voice, words }));
            }
        }
    }

    pub(super) fn take_reply(&mut self, seat: Seat, id: DecisionId, text: Option<String>) {
        let Some(who) = self.asked_of(seat, id) else { return };
        self.end_call(id);
        let Some(text) = text else {
            self.note_call(who, true);
            characters::give_up(&mut self.world, who, id, Withdrawal::Failed);
            self.world.record(who, || Entry::Failed { id });
            return self.pass_on(who, seat);
        };
        let unusable =
            characters::answer(&mut self.world, who, id, &text, self.rules.as_mut()).err();
        self.note_call(who, unusable.is_some());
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
        let now = self.world.now();
        if self.players.keys().any(could)
            && let Some(mind) = self.world.mind_mut(who)
        {
            mind.hurry(now);
        }
    }

    /// Those that are overdue, whose payer no longer lends, or whose character has died.
    pub(super) fn abandon_stale_calls(&mut self) {
        let now = self.world.now();
        for id in self.calls.keys().copied().collect::<Vec<_>>() {
            let Call { who, payer, deadline, .. } = self.calls[&id];
            let is_open = self.world.open_question(who) == Some(id);
            if now >= deadline {
                self.abandon(id, Abandoned::TimedOut);
            } else if !is_open || self.lent_by(payer).is_none() {
                self.abandon(id, Abandoned::Unwanted);
            } else {
                continue;
            }
            if is_open {
                self.pass_on(who, payer);
            }
        }
    }
}
