//! A trial keeps its secrets until their time, and always ends.

use std::collections::BTreeSet;

use unscripted_core::numbers::{COURT_RANGE, TICKS_PER_SECOND};
use unscripted_core::protocol::{Accusation, Event, HostMessage, Inquiry, Stage, Testimony};
use unscripted_core::{PersonId, Tick, Tile, World};

#[derive(Default)]
pub struct Court {
    /// The latest that any client was told of.
    pub stage: Stage,
    since: Tick,
    place: Option<Tile>,
    /// Each charge, with a player who stood at court when it was made.
    heard: Vec<(PersonId, Accusation)>,
    voters: BTreeSet<PersonId>,
    /// Someone has been told of a vote.
    is_counting: bool,
    /// Those whose connections have had a closed inquiry, and those that have had the epilogue.
    closed_for: BTreeSet<PersonId>,
    ended_for: BTreeSet<PersonId>,
}

/// Every player here lends a model, so nothing holds a trial up while the world runs.
fn longest_s(stage: Stage) -> Option<Tick> {
    match stage {
        Stage::Summons => Some(300 + 45),
        Stage::Hearing => Some(900),
        Stage::Vote => Some(300),
        Stage::Count => Some(20),
        _ => None,
    }
}

impl Court {
    pub fn note_ballot(&mut self, voter: PersonId) {
        assert!(!self.is_counting, "a vote was told before all were cast");
        assert!(self.voters.insert(voter), "someone voted twice");
    }

    /// For when a client that knows of trials has just been brought up to date.
    pub fn check_progress(&self, now: Tick) {
        let lasted_s = (now - self.since) / TICKS_PER_SECOND;
        let is_stuck = longest_s(self.stage).is_some_and(|longest| lasted_s > longest);
        assert!(!is_stuck, "the trial is stuck at {:?}", self.stage);
    }

    /// A message to a client that knows of trials.
    pub fn check(&mut self, world: &World, me: PersonId, message: &HostMessage) {
        match message {
            HostMessage::Welcome { .. } => {
                self.closed_for.remove(&me);
                self.ended_for.remove(&me);
            }
            HostMessage::Case(case) => assert!(case.ending.is_none(), "the truth came too early"),
            HostMessage::Event(event) => self.check_event(world, me, event),
            HostMessage::Inquiry(inquiry) => self.check_inquiry(world, me, inquiry),
            HostMessage::Epilogue(epilogue) => {
                assert!(self.closed_for.contains(&me), "the truth came too early");
                assert!(self.ended_for.insert(me), "the epilogue came twice");
                assert_eq!(epilogue.votes.len(), self.voters.len(), "a vote was lost or made up");
                self.is_counting = true;
            }
            _ => {}
        }
    }

    fn check_event(&mut self, world: &World, me: PersonId, event: &Event) {
        match event.testimony.as_deref() {
            Some(Testimony::Charge(charge)) => {
                let both = world.person(me).map(|it| it.tile()).zip(self.place);
                let is_there =
                    both.is_some_and(|(here, court)| here.distance(court) <= COURT_RANGE);
                assert!(is_there, "a charge was heard from afar");
                self.heard.push((me, charge.clone()));
            }
            Some(Testimony::Vote(_)) => self.is_counting = true,
            _ => {}
        }
    }

    fn check_inquiry(&mut self, world: &World, me: PersonId, inquiry: &Inquiry) {
        assert!(inquiry.votes.iter().all(|it| it.why.is_empty()), "a vote's reason came too early");
        let was_heard =
            |it: &Accusation| self.heard.iter().any(|(by, what)| (*by, what) == (me, it));
        assert!(inquiry.charges.iter().all(was_heard), "a player is told of an unheard charge");
        assert!(inquiry.stage >= self.stage, "the trial went back to {:?}", inquiry.stage);
        if inquiry.stage > self.stage {
            (self.stage, self.since) = (inquiry.stage, world.now());
        }
        self.is_counting |= !inquiry.votes.is_empty();
        self.closed_for.extend((inquiry.stage == Stage::Closed).then_some(me));
        let mut places = world.map().places().iter();
        self.place = places.find(|it| it.name == inquiry.court).map(|it| it.at);
    }
}
