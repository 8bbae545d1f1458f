//! Sending characters' questions to whoever pays for them.

use std::cmp::Reverse;

use unscripted_endpoint::order::sort_by_key;
use unscripted_mind::inner::{Due, Gravity, Occasion, Salience, ask_for_language};

use super::ceiling::{Claim, Tally};
use super::replies::Abandoned;
use super::state::{Call, Host, Player, Seat};
use crate::numbers::{CALLS_PER_MINUTE_LIMIT, NORMAL_RANGE, TICKS_PER_SECOND, seconds};
use crate::protocol::{Capacity, HostMessage, Stage};
use crate::{Distance, PersonId, Tick, characters};

/// Beyond this from every player, a character is neither seen nor about to be.
const FAR: Distance = Distance::tiles(14);
const AT_ONCE_LIMIT: u32 = 32;
const TIMEOUT_LIMIT_S: u32 = 180;
/// How long a question is held back for the line that a player nearby is writing.
const TYPING_PATIENCE_TICKS: Tick = seconds(20);

/// A character that is due, with its right to a call.
struct Candidate {
    who: PersonId,
    due: Due,
    claim: Claim,
}

impl Host {
    pub(super) fn active(&self) -> impl Iterator<Item = (Seat, &Player)> {
        self.players
            .iter()
            .filter(|(_, player)| player.is_active(self.world.now()))
            .map(|(&seat, player)| (seat, player))
    }

    pub(super) fn lent_by(&self, seat: Seat) -> Option<Capacity> {
        match &self.house {
            Some(house) => {
                house.lent.filter(|_| seat == Seat::HOUSE && self.active().next().is_some())
            }
            None => self.players.get(&seat).filter(|it| it.is_active(self.world.now()))?.lent,
        }
    }

    pub(super) fn is_benched(&self, seat: Seat) -> bool {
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
    fn rank(&self, candidate: &Candidate) -> impl Fn((Seat, &Player)) -> (bool, Distance, Seat) {
        let here = self.world.at(candidate.who).tile();
        let concerned = self.concerned(&candidate.due.about);
        move |(seat, player)| {
            (Some(seat) != concerned, self.world.at(player.person).tile().distance(here), seat)
        }
    }

    /// The player whom a question is for.
    fn audience(&self, candidate: &Candidate) -> Option<Seat> {
        self.active().map(self.rank(candidate)).min().map(|(.., seat)| seat)
    }

    /// Who pays for a question that is for one player, and what their model can take.
    fn payer(&self, candidate: &Candidate, audience: Seat) -> Option<(Seat, Capacity)> {
        if self.house.is_some() {
            return Some((Seat::HOUSE, self.lent_by(Seat::HOUSE)?));
        }
        let willing = self.active().filter(|&(seat, player)| {
            player.lent.is_some_and(|lent| lent.for_others || seat == audience)
        });
        let rank = self.rank(candidate);
        let (seat, player) =
            willing.min_by_key(|&(seat, player)| (self.is_benched(seat), rank((seat, player))))?;
        Some((seat, player.lent?))
    }

    pub(super) fn tally(&mut self, payer: Seat) -> &mut Tally {
        match &mut self.house {
            Some(house) => &mut house.tally,
            None => &mut self.players.get_mut(&payer).expect("a payer has a seat").tally,
        }
    }

    /// Whether the trial waits for a character, or it has been spoken to before the court.
    fn is_on_trial(&self, who: PersonId, due: &Due) -> bool {
        let world = &self.world;
        let is_addressed = world.trial.stage == Stage::Hearing
            && due.gravity >= Some(Gravity::Addressed)
            && world.is_at_court(world.at(who).tile());
        is_addressed || world.trial.has_called_on(who)
    }

    fn claim(&self, who: PersonId, due: &Due) -> Claim {
        match self.concerned(&due.about) {
            Some(_) if due.is_urgent => Claim::Urgent,
            _ if self.is_on_trial(who, due) => Claim::Concern,
            // A large cast's mornings and nights would leave no room for anything else.
            None if due.salience == Salience::Ordinary => match due.occasion {
                Occasion::Moment => Claim::Ambient,
                _ if self.world.has_roster() => Claim::Routine,
                _ => Claim::Ambient,
            },
            _ => Claim::Concern,
        }
    }

    fn is_far(&self, who: PersonId) -> bool {
        let here = self.world.at(who).tile();
        self.active().all(|(_, player)| self.world.at(player.person).tile().distance(here) > FAR)
    }

    /// A player's line would take the place of this question, and the call would be thrown away.
    fn waits_for_a_line(&self, Candidate { who, due, .. }: &Candidate) -> bool {
        let here = self.world.at(*who).tile();
        let is_about_to_speak = |(_, player): (Seat, &Player)| {
            let person = self.world.at(player.person);
            person.typing && person.tile().distance(here) <= NORMAL_RANGE
        };
        due.salience == Salience::Ordinary
            && self.world.pacing().tempo.supersedes(Salience::Hailed)
            && self.world.now() < due.since + TYPING_PATIENCE_TICKS
            && self.active().any(is_about_to_speak)
    }

    pub(super) fn has_a_model(&self) -> bool {
        self.players.keys().chain([&Seat::HOUSE]).any(|&seat| self.lent_by(seat).is_some())
    }

    /// Whether anyone is due whom a model could be asked about.
    pub(super) fn is_anyone_due(&self) -> bool {
        self.has_a_model() && !self.queue().is_empty()
    }

    pub(super) fn ask_who_is_due(&mut self) {
        self.has_new_line = false;
        if !self.has_a_model() {
            return;
        }
        for candidate in self.queue() {
            let waits = characters::waits_for_another(&self.world, candidate.who, &candidate.due);
            if !waits && !self.waits_for_a_line(&candidate) {
                self.ask_if_there_is_room(candidate);
            }
        }
    }

    /// Asks a character whom a player has just spoken to, if the pace allows it, without waiting
    /// for the next tick. Calling it after [`handle`](Self::handle) saves up to a tenth of a second.
    pub fn ask_at_once(&mut self) {
        if std::mem::take(&mut self.has_new_line) && self.running {
            for candidate in self.queue().into_iter().filter(|it| it.claim == Claim::Urgent) {
                self.ask_if_there_is_room(candidate);
            }
        }
    }

    /// Whether a question that concerns no player is left for later, to save calls.
    fn can_wait(&self, who: PersonId, due: &Due, is_far: bool) -> bool {
        let pacing = self.world.pacing();
        let has_day = || self.world.mind(who).is_some_and(|mind| mind.has_day());
        let gap = match (due.occasion, due.gravity, is_far) {
            // With nobody to see it, its day is enough for a character to go on.
            (Occasion::Moment, None, true) if has_day() => return true,
            (Occasion::Moment, None, false) if has_day() => pacing.far_idle_ticks,
            (_, None, true) => pacing.far_idle_ticks,
            (_, Some(_), true) => pacing.far_gap_ticks,
            (_, _, false) => 0,
        };
        due.last_asked.is_some_and(|asked| self.world.now() < asked + gap)
    }

    /// Those who are due, in the order in which they are asked: by claim, then gravity, then time.
    fn queue(&self) -> Vec<Candidate> {
        let pacing = self.world.pacing();
        // A trial needs every call that it can get, and time cannot pass while one is out.
        let are_calls_reserved = self.world.trial.is_sitting() || self.do_all_wait();
        let mut queue = vec![];
        for (who, due) in characters::due(&self.world) {
            if self.audition.is_some_and(|only| only != who) {
                continue;
            }
            let claim = self.claim(who, &due);
            if claim < Claim::Concern && are_calls_reserved {
                continue;
            }
            let is_far = claim == Claim::Ambient && self.is_far(who);
            if claim == Claim::Ambient && self.can_wait(who, &due, is_far) {
                continue;
            }
            // When there are too few calls to go round, taking turns would make every answer late.
            let goes_by_freshness = claim == Claim::Ambient && due.gravity.is_some();
            let delay = i64::from(if is_far { pacing.far_gap_ticks } else { 0 });
            let since = i64::from(due.since);
            let turn =
                delay + if goes_by_freshness && pacing.freshest_first { -since } else { since };
            queue.push(((Reverse((claim, due.gravity)), turn), Candidate { who, due, claim }));
        }
        sort_by_key(&mut queue, |&(rank, _)| rank);
        queue.into_iter().map(|(_, candidate)| candidate).collect()
    }

    fn ask_if_there_is_room(&mut self, mut candidate: Candidate) {
        let Some(audience) = self.audience(&candidate) else { return };
        let Some((payer, capacity)) = self.payer(&candidate, audience) else { return };
        candidate.due.supersedes.take_if(|id| !self.calls.contains_key(id));
        if !self.is_under_ceiling(&candidate, payer, capacity)
            || !self.make_room(&candidate, payer, capacity)
        {
            return;
        }
        let Candidate { who, due, claim } = candidate;
        if let Some(superseded) = due.supersedes {
            self.abandon(superseded, Abandoned::Unwanted);
        }
        let now = self.world.now();
        self.tally(payer).count(now);
        let paying_person = self.person_at(payer);
        let (id, mut prompt) =
            characters::ask(&mut self.world, who, &due, paying_person, self.rules.as_ref());
        if let Some(language) = &self.players[&audience].language {
            ask_for_language(&mut prompt, language);
        }
        let for_others = payer != Seat::HOUSE && payer != audience;
        let deadline = now + seconds(capacity.timeout_s.clamp(1, TIMEOUT_LIMIT_S));
        self.calls.insert(id, Call { who, payer, claim, asked: now, deadline });
        self.outbox.push((payer, HostMessage::Ask { id, prompt, for_others }));
    }

    /// If it is not, a player who waits for the answer is told for how long.
    fn is_under_ceiling(&mut self, candidate: &Candidate, payer: Seat, capacity: Capacity) -> bool {
        let now = self.world.now();
        let pacing = self.world.pacing();
        // The house pays for everyone.
        let shares = if payer == Seat::HOUSE { self.active().count() as u32 } else { 1 };
        let ceiling = capacity.calls_per_minute.clamp(1, CALLS_PER_MINUTE_LIMIT) * shares;
        let Some(wait) = self.tally(payer).wait(candidate.claim, ceiling, pacing, now) else {
            return true;
        };
        if candidate.claim == Claim::Urgent
            && let Some(seat) = self.concerned(&candidate.due.about)
            && let Some(player) = self.players.get_mut(&seat)
            && player.held_back_until <= now
        {
            player.held_back_until = now + wait;
            let seconds = wait.div_ceil(TICKS_PER_SECOND);
            self.outbox.push((seat, HostMessage::AtCeiling { seconds }));
        }
        false
    }

    /// Gives whether the payer's model can take one more call. A player does not queue behind
    /// lesser questions, so one of those may be given up for it.
    fn make_room(&mut self, candidate: &Candidate, payer: Seat, capacity: Capacity) -> bool {
        let Candidate { due, claim, .. } = candidate;
        let others = self.calls.iter();
        let others =
            others.filter(|(id, call)| call.payer == payer && Some(**id) != due.supersedes);
        if others.clone().count() < capacity.at_once.clamp(1, AT_ONCE_LIMIT) as usize {
            return true;
        }
        if *claim != Claim::Urgent || !self.world.pacing().tempo.supersedes(due.salience) {
            return false;
        }
        let lesser = others.filter(|(_, call)| call.claim < *claim);
        let least = lesser.min_by_key(|(_, call)| (call.claim, Reverse(call.asked)));
        let Some((&id, _)) = least else { return false };
        self.abandon(id, Abandoned::Unwanted);
        true
    }
}
