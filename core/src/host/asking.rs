//! Sending characters' questions to whoever pays for them, and taking the answers.

use std::cmp::Reverse;

use super::ceiling::{Claim, Tally};
use super::{Call, Host, Player, Seat};
use crate::mind::{Due, Salience, ask_for_language};
use crate::numbers::{CALLS_PER_MINUTE_LIMIT, TICKS_PER_SECOND, seconds};
use crate::protocol::{Capacity, DecisionId, HostMessage};
use crate::trace::Entry;
use crate::{Distance, PersonId, Tick};

/// Beyond this from every player, a character is neither seen nor about to be.
const FAR: Distance = Distance::tiles(14);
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

    /// Where a player stands among those whom a question is for: whom it is about, then the nearest.
    fn rank(&self, due: &Due) -> impl Fn((Seat, &Player)) -> (bool, Distance, Seat) {
        let (here, concerned) = (self.world.at(due.who).tile(), self.concerned(&due.about));
        move |(seat, player)| {
            (Some(seat) != concerned, self.world.at(player.person).tile().distance(here), seat)
        }
    }

    fn audience(&self, due: &Due) -> Option<Seat> {
        self.active().map(self.rank(due)).min().map(|(.., seat)| seat)
    }

    /// Who pays for a question that is for one player.
    fn payer(&self, due: &Due, audience: Seat) -> Option<Seat> {
        if self.house.is_some() {
            return Some(Seat::HOUSE);
        }
        let willing = self.active().filter(|&(seat, _)| {
            self.lent_by(seat).is_some_and(|lent| lent.for_others || seat == audience)
        });
        let rank = self.rank(due);
        willing
            .min_by_key(|&lender| (self.is_benched(lender.0), rank(lender)))
            .map(|(seat, _)| seat)
    }

    fn tally(&mut self, payer: Seat) -> &mut Tally {
        self.players.get_mut(&payer).map_or(&mut self.house_tally, |player| &mut player.tally)
    }

    fn claim(&self, due: &Due) -> Claim {
        match self.concerned(&due.about) {
            Some(_) if due.urgent => Claim::Urgent,
            None if due.salience == Salience::Ordinary => Claim::Ambient,
            _ => Claim::Concern,
        }
    }

    fn is_far(&self, who: PersonId) -> bool {
        let here = self.world.at(who).tile();
        self.active().all(|(_, player)| self.world.at(player.person).tile().distance(here) > FAR)
    }

    pub(super) fn ask_who_is_due(&mut self) {
        if self.players.keys().chain([&Seat::HOUSE]).all(|&seat| self.lent_by(seat).is_none()) {
            return;
        }
        let (now, tempo) = (self.world.now(), self.world.tempo());
        let wanted = self.world.due().into_iter().filter_map(|due| {
            let claim = self.claim(&due);
            let far = claim == Claim::Ambient && self.is_far(due.who);
            let gap = due.gravity.map_or(tempo.far_idle_ticks, |_| tempo.far_gap_ticks);
            let too_soon = far && due.last_asked.is_some_and(|asked| now < asked + gap);
            // Waiting counts for something, or the near would starve the far for good.
            let since = due.since + if far { tempo.far_gap_ticks } else { 0 };
            (!too_soon).then_some((Reverse((claim, due.gravity.filter(|_| !far))), since, due))
        });
        let mut wanted: Vec<_> = wanted.collect();
        wanted.sort_by_key(|(rank, since, _)| (*rank, *since));
        for (Reverse((claim, _)), _, due) in wanted {
            if !self.world.waits_for_another(&due) {
                self.try_asking(due, claim);
            }
        }
    }

    fn try_asking(&mut self, mut due: Due, claim: Claim) -> Option<()> {
        let audience = self.audience(&due)?;
        let payer = self.payer(&due, audience)?;
        let (capacity, now, tempo) = (self.lent_by(payer)?, self.world.now(), self.world.tempo());
        // The house pays for everyone.
        let shares = if payer == Seat::HOUSE { self.active().count() as u32 } else { 1 };
        let ceiling = capacity.calls_per_minute.clamp(1, CALLS_PER_MINUTE_LIMIT) * shares;
        if let Some(wait) = self.tally(payer).wait(claim, ceiling, tempo, now) {
            return self
                .concerned(&due.about)
                .filter(|_| claim == Claim::Urgent)
                .and_then(|seat| self.tell_of_wait(seat, wait));
        }
        due.supersedes.take_if(|id| !self.calls.contains_key(id));
        let others = || {
            self.calls
                .iter()
                .filter(|(id, call)| call.payer == payer && Some(**id) != due.supersedes)
        };
        if others().count() >= capacity.at_once.clamp(1, AT_ONCE_LIMIT) as usize {
            // A player does not queue behind lesser questions.
            let may_push_in = claim == Claim::Urgent && tempo.supersedes(due.salience);
            let lesser = others().filter(|(_, call)| may_push_in && call.claim < claim);
            let (&id, _) = lesser.min_by_key(|(_, call)| (call.claim, Reverse(call.asked)))?;
            self.abandon(id, false);
        }
        due.supersedes.into_iter().for_each(|id| self.abandon(id, false));
        self.tally(payer).count(now);
        let (id, mut prompt) = self.world.ask(&due, self.person_at(payer), self.rules.as_ref());
        if let Some(language) = &self.players[&audience].language {
            ask_for_language(&mut prompt, language);
        }
        let for_others = payer != Seat::HOUSE && payer != audience;
        let deadline = now + seconds(capacity.timeout_s.clamp(1, TIMEOUT_LIMIT_S));
        self.calls.insert(id, Call { who: due.who, payer, claim, asked: now, deadline });
        self.outbox.push((payer, HostMessage::Ask { id, prompt, for_others }));
        Some(())
    }

    fn tell_of_wait(&mut self, seat: Seat, wait: Tick) -> Option<()> {
        let now = self.world.now();
        self.players.get_mut(&seat).filter(|player| player.waiting_until <= now)?.waiting_until =
            now + wait;
        self.outbox
            .push((seat, HostMessage::AtCeiling { seconds: wait.div_ceil(TICKS_PER_SECOND) }));
        None
    }

    /// Ends a call. The longer it took, the longer its mind is kept free for players.
    fn end_call(&mut self, id: DecisionId) -> Option<Call> {
        let (call, now) = (self.calls.remove(&id)?, self.world.now());
        if let Some(lent) = self.lent_by(call.payer) {
            let rest = (now - call.asked) * self.world.tempo().rest_factor / lent.at_once.max(1);
            self.tally(call.payer).resting_until = now + rest;
        }
        Some(call)
    }

    fn abandon(&mut self, id: DecisionId, timed_out: bool) {
        let Some(call) = self.end_call(id) else { return };
        self.world.record(call.who, || Entry::Abandoned { id, timed_out });
        self.world.withdraw(call.who, id, timed_out);
        if call.payer == Seat::HOUSE || self.players.contains_key(&call.payer) {
            self.outbox.push((call.payer, HostMessage::Abandon { id, timed_out }));
        }
    }

    /// A reply to an old question, or to one that was sent to someone else, is dropped.
    pub(super) fn take_reply(&mut self, seat: Seat, id: DecisionId, text: Option<String>) {
        let Some(who) = self.calls.get(&id).filter(|call| call.payer == seat).map(|call| call.who)
        else {
            return;
        };
        self.end_call(id);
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
        let stale = self.calls.iter().filter_map(|(&id, call)| {
            let is_open =
                self.world.at(call.who).mind.as_ref().and_then(|mind| mind.question()) == Some(id);
            let timed_out = now >= call.deadline;
            (timed_out || !is_open || self.lent_by(call.payer).is_none()).then_some((
                id,
                timed_out,
                is_open.then_some((call.who, call.payer)),
            ))
        });
        for (id, timed_out, still_wanted) in stale.collect::<Vec<_>>() {
            self.abandon(id, timed_out);
            still_wanted.into_iter().for_each(|(who, payer)| self.pass_on(who, payer));
        }
    }
}
