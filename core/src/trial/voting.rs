//! Taking the characters' votes, counting them aloud, and the verdict.

use unscripted_mind::inner::{Attention, Gravity, Percept, Weight};

use super::stages::begin;
use crate::facts::{DeedKind, Fact, WorldFact};
use crate::protocol::{DecisionId, Stage, Testimony, Vote};
use crate::trace::{Act, Cause};
use crate::world::{Ballot, Deed, Heard, World};
use crate::{PersonId, Tick, senses};

/// The pause after each vote that is told.
const COUNTING_TICKS: Tick = 12;

/// Whom a character can find guilty: any of the cast, and any player whom it has met or heard accused.
pub(crate) fn candidates(world: &World, voter: PersonId) -> Vec<String> {
    let charges = world.trial.charges_heard_by(Some(voter));
    let everyone = world.people().chain(world.absent());
    let known = everyone.filter(|other| {
        world.at(voter).knows(other)
            || charges.iter().any(|it| it.accused == other.name || it.by == other.name)
    });
    known.map(|other| other.name.clone()).collect()
}

/// Nobody learns of it until the count.
pub(crate) fn cast_ballot(world: &mut World, voter: PersonId, decision: DecisionId, vote: Vote) {
    world.record_act(voter, Cause::decided(decision), Act::Game("vote".into()));
    world.trial.ballots.push(Ballot { voter, decision, vote });
}

/// Tells one vote, or else the verdict.
pub(super) fn count_next(world: &mut World) {
    let Some(Ballot { voter, decision, vote }) =
        world.trial.ballots.get(world.trial.counted).cloned()
    else {
        return close(world);
    };
    world.trial.counted += 1;
    world.trial.until = world.now() + COUNTING_TICKS;
    world.trial.change();
    if world.at(voter).is_awake() && world.is_at_court(world.at(voter).tile()) {
        let deed = Deed {
            testimony: Some(Box::new(Testimony::Vote(vote.guilty.clone()))),
            ..Deed::of(DeedKind::Vote { guilty: vote.guilty }, voter)
        };
        senses::witness(world, &deed.caused_by(Cause::decided(decision)));
    }
}

/// Whoever has more votes than anyone else, and more than there are for nobody.
fn convicted(ballots: &[Ballot]) -> Option<String> {
    let choices = ballots.iter().map(|ballot| &ballot.vote.guilty);
    let votes_for = |choice: &Option<String>| choices.clone().filter(|it| *it == choice).count();
    let leader = choices.clone().max_by_key(|choice| votes_for(choice))?;
    let is_tied = choices.clone().any(|it| it != leader && votes_for(it) == votes_for(leader));
    if is_tied { None } else { leader.clone() }
}

/// The verdict does nothing to anyone. What comes of it is for those who heard it to decide.
fn close(world: &mut World) {
    let now = world.now();
    let convicted = convicted(&world.trial.ballots);
    let by = world.court();
    for &who in &by {
        let fact = Fact::World(WorldFact::Verdict { convicted: convicted.clone() });
        let is_convicted = convicted.as_ref() == Some(&world.at(who).name);
        let gravity = if is_convicted { Gravity::Addressed } else { Gravity::Shout };
        let mut percept = Percept::new(fact, Attention::Pressing(gravity));
        percept.weight = Some(Weight::Seen);
        if let Some(mind) = world.mind_mut(who) {
            mind.perceive(percept, now);
        }
    }
    world.trial.verdict = Some(Heard { by, what: convicted });
    world.trial.remarks.clear();
    begin(world, Stage::Closed, 0, &[]);
}
