//! How much a deed with things matters to a character. That sets when it is asked and what it
//! remembers, and passes no judgement: no opinion moves unless the character decides so.

use unscripted_mind::inner::{Attention, Gravity, Percept, Sequel, Weight};

use super::glimpse::Glimpse;
use crate::PersonId;
use crate::facts::{Fact, ThingDeed, WorldFact};
use crate::protocol::{Owner, Particulars};
use crate::world::{Deed, DoneDeed, World};

/// Whether a deed can take a thing from its owner, or pry into it.
fn meddles(deed: &Deed) -> bool {
    use ThingDeed::*;
    // A game's own deed with a thing is its end.
    deed.thing_deed()
        .is_none_or(|it| matches!(it, Take | Eat | Drink | Read | Search | Force | Break | Destroy))
}

/// None if it calls for a decision only as any deed would.
pub(super) fn gravity(world: &World, done: &DoneDeed, glimpse: &Glimpse) -> Option<Gravity> {
    let Particulars { owner, things, .. } = &**glimpse.particulars.as_ref()?;
    let loot = world.crime().map(|(crime, _)| &world.kind(crime.loot).name);
    let shows_the_loot = glimpse.sees && things.iter().any(|lot| Some(&lot.name) == loot);
    let map = world.map();
    let room = map.building_at(world.at(glimpse.who).tile());
    let is_in_that_room = room.is_some() && room == map.building_at(done.at);
    match (done.what.thing_deed(), owner) {
        _ if glimpse.target == Some(glimpse.who) => None,
        (Some(ThingDeed::Knock), _) if is_in_that_room => Some(Gravity::Addressed),
        (Some(ThingDeed::Knock), Some(Owner::You)) => Some(Gravity::Addressed),
        (_, Some(Owner::You)) if meddles(done.what) => Some(Gravity::Addressed),
        (Some(ThingDeed::Force | ThingDeed::Destroy), _) => Some(Gravity::Shout),
        (Some(ThingDeed::Take), Some(_)) => Some(Gravity::Shout),
        _ => shows_the_loot.then_some(Gravity::Shout),
    }
}

/// How much it is worth keeping in long memory; none if it is not.
pub(super) fn weight(deed: &Deed, glimpse: &Glimpse) -> Option<Weight> {
    use ThingDeed::*;
    let particulars = glimpse.particulars.as_ref().filter(|_| glimpse.sees)?;
    let is_party = deed.actor == glimpse.who || deed.target == Some(glimpse.who);
    match (deed.thing_deed(), &particulars.owner) {
        (_, Some(Owner::You)) if meddles(deed) => Some(Weight::Suffered),
        (_, Some(_)) if meddles(deed) => Some(Weight::Seen),
        (Some(Hide | Break | Destroy), _) => Some(Weight::Seen),
        (Some(Found), _) if !particulars.things.is_empty() => Some(Weight::Seen),
        (Some(Give | Trade | Show | Read), _) if is_party => Some(Weight::Seen),
        _ => None,
    }
}

/// A character's own deed is how its action turned out. One that gets it something, or tells it
/// something, was likely a first step.
pub(super) fn tell_doer(
    world: &mut World,
    who: PersonId,
    kind: ThingDeed,
    percept: Percept<WorldFact>,
) {
    use ThingDeed::*;
    let now = world.now();
    let Some(mind) = world.mind_mut(who) else { return };
    let sequel = match kind {
        Take | Found | Read | Unlock | Break => Sequel::Decision,
        // Their ends say more.
        Search | Force => return,
        // A day's work would crowd all else out of the log.
        Make => {
            mind.perceive(Percept::new(percept.fact, Attention::Glimpsed(None)), now);
            return;
        }
        _ => Sequel::Nothing,
    };
    if let Some(weight) = percept.weight {
        mind.keep(percept.fact.clone(), None, weight, now);
    }
    if let Fact::World(outcome) = percept.fact {
        mind.learn_outcome(outcome, sequel, now);
    }
}
