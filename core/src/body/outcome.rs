//! Telling someone how their intent turned out.

use unscripted_mind::inner::{Attention, Gravity, Named, Percept, Salience, Sequel};

use crate::PersonId;
use crate::facts::{Fact, Obstacle, Outcome, WorldFact};
use crate::protocol::Refusal;
use crate::world::World;

impl Outcome {
    /// What a player is told; none if the plan did not fail.
    fn refusal(&self) -> Option<Refusal> {
        match self {
            Self::Cornered | Self::NoWay(_) => Some(Refusal::NoWay),
            Self::Lost(_) | Self::LostForGood => Some(Refusal::NotInSight),
            Self::FoundDead(_) => Some(Refusal::TargetDead),
            Self::NotDown(_) => Some(Refusal::NotDown),
            Self::Locked(_) => Some(Refusal::Locked),
            Self::AttackStopped(refusal)
            | Self::CouldNot { why: Obstacle::Refused(refusal), .. } => Some(refusal.clone()),
            _ => None,
        }
    }

    /// A failure calls for a new decision. So does getting somewhere, since one goes there for something.
    fn sequel(&self) -> Sequel {
        match self {
            Self::SetToWork(_)
            | Self::Strolled
            | Self::WalkedAway
            | Self::GotAway
            | Self::Began(_)
            | Self::NotPlanned(_)
            | Self::HelpedUp(_)
            | Self::StruckOnce => Sequel::Nothing,
            _ => Sequel::Decision,
        }
    }
}

/// For a character. A player is told of a refusal as they send their message.
pub(crate) fn tell_outcome(world: &mut World, who: PersonId, outcome: Outcome) {
    let now = world.now();
    let sequel = outcome.sequel();
    let Some(mind) = world.mind_mut(who) else { return };
    match outcome {
        // A fight has taken a turn, so the character is asked whatever the pace.
        Outcome::Strayed { onto: Named(other, _) } | Outcome::Won(Named(other, _), _) => {
            let fact = Fact::World(WorldFact::Outcome(outcome));
            let mut percept = Percept::new(fact, Attention::Pressing(Gravity::Fight)).about(other);
            percept.salience = Salience::Witnessed;
            mind.perceive(percept, now);
        }
        Outcome::Done => {}
        _ => mind.learn_outcome(WorldFact::Outcome(outcome), sequel, now),
    }
}

/// The body has stopped walking, for good or ill. A character is soon asked what comes next.
pub(super) fn come_to_rest(world: &mut World, who: PersonId, outcome: Outcome) {
    if !world.at(who).is_character() {
        return;
    }
    let idle_at = world.now() + world.dice.roll(world.pace.pacing().arrival_idle_ticks.clone());
    if let Some(mind) = world.mind_mut(who) {
        mind.idle_until(idle_at);
    }
    tell_outcome(world, who, outcome);
}

pub(crate) fn end_plan(world: &mut World, who: PersonId, outcome: Outcome) {
    let person = world.at_mut(who);
    person.plan = None;
    person.doing.clear();
    if !person.is_character()
        && let Some(refusal) = outcome.refusal()
    {
        world.refusals.push((who, refusal));
    }
    come_to_rest(world, who, outcome);
}
