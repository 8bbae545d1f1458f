//! How deeds, decisions and time move what people think of each other.

use std::hash::Hasher;

use unscripted_mind::inner::{Tie, Worded};

use crate::PersonId;
use crate::facts::Fact;
use crate::numbers::*;
use crate::protocol::DecisionId;
use crate::trace::{Entry, Gist};
use crate::world::{Opinion, SeenFight, World};

/// First impressions run from minus this to this.
const IMPRESSION_LIMIT: u64 = 8;

/// Why an opinion moves.
pub(crate) enum Grounds<'a> {
    Decision(DecisionId),
    Deed(&'a Fact),
}

impl World {
    /// What one person thinks of another, from −100 to 100.
    pub fn opinion(&self, who: PersonId, of: PersonId) -> i32 {
        let held = self.person(who).and_then(|person| person.feelings.get(&of));
        held.map_or_else(|| first_impression(self, who, of), Opinion::value)
    }
}

/// A first impression is never strong enough to be one.
pub(crate) fn tie(world: &World, who: PersonId, to: PersonId) -> Option<Tie> {
    world.at(who).feelings.get(&to)?.tie()
}

/// Computed rather than stored, so that opinions are sparse and yet no row is blank.
fn first_impression(world: &World, who: PersonId, of: PersonId) -> i32 {
    let mut hasher = fnv::FnvHasher::default();
    for number in [world.impression_salt, who.0, of.0] {
        hasher.write(&number.to_le_bytes());
    }
    (hasher.finish() % (2 * IMPRESSION_LIMIT + 1)) as i32 - IMPRESSION_LIMIT as i32
}

fn opinion_mut(world: &mut World, who: PersonId, of: PersonId) -> &mut Opinion {
    let first = first_impression(world, who, of);
    let held = &world.at(who).feelings;
    if held.len() >= FORMED_OPINIONS_LIMIT && !held.contains_key(&of) {
        make_room(world, who);
    }
    world.at_mut(who).feelings.entry(of).or_insert_with(|| Opinion::new(first, None))
}

/// In a great brawl, the faintest goes. What an author wrote, and opinions of players, are kept.
fn make_room(world: &mut World, who: PersonId) {
    let formed = world.at(who).feelings.iter().filter(|&(&of, opinion)| {
        opinion.reason().is_none()
            && opinion.baseline() == first_impression(world, who, of)
            && world.person(of).is_some_and(|other| other.is_character())
    });
    let strengths: Vec<_> =
        formed.map(|(&of, it)| ((it.value() - it.baseline()).abs(), of)).collect();
    if strengths.len() >= FORMED_OPINIONS_LIMIT
        && let Some((_, faintest)) = strengths.into_iter().min()
    {
        world.at_mut(who).feelings.remove(&faintest);
    }
}

pub(crate) fn shift(world: &mut World, who: PersonId, of: PersonId, change: i32, grounds: Grounds) {
    if who == of || change == 0 {
        return;
    }
    let change = opinion_mut(world, who, of).shift(change);
    world.record(who, || match grounds {
        Grounds::Decision(id) => {
            Entry::Opinion { of, change, decision: Some(id), over: "".into(), gist: None }
        }
        Grounds::Deed(fact) => {
            let gist = Some(Box::new(Gist::of(fact, who)));
            Entry::Opinion { of, change, decision: None, over: fact.in_words(&[]), gist }
        }
    });
}

/// Each fight counts once with each person, however many blows it has. Gives whether it is new to them.
pub(crate) fn judge_attack(
    world: &mut World,
    who: PersonId,
    attacker: PersonId,
    victim: PersonId,
    fact: &Fact,
) -> bool {
    let now = world.now();
    opinion_mut(world, who, attacker).hold_against(fact.clone(), now);
    let fights = &mut world.at_mut(who).fights;
    fights.retain(|fight| !fight.is_over(now));
    if let Some(fight) = fights.iter_mut().find(|it| it.attacker == attacker && it.victim == victim)
    {
        fight.last_blow = now;
        return false;
    }
    let is_answer = fights.iter().any(|earlier| earlier.attacker == victim);
    fights.push(SeenFight { attacker, victim, last_blow: now });
    let change = match tie(world, who, victim) {
        _ if who == victim => STRUCK_OPINION,
        // Nobody thinks the worse of whoever hits back, or steps in.
        Some(Tie::Friend) | None if is_answer => 0,
        Some(Tie::Friend) => SAW_FRIEND_ATTACKED_OPINION,
        Some(Tie::Enemy) => SAW_HATED_ATTACKED_OPINION,
        None => SAW_ATTACK_OPINION,
    };
    shift(world, who, attacker, change, Grounds::Deed(fact));
    true
}

pub(crate) fn fade(world: &mut World, who: PersonId) {
    if world.now().is_multiple_of(OPINION_FADE_TICKS) {
        for opinion in world.at_mut(who).feelings.values_mut() {
            opinion.fade();
        }
    }
}
