//! What people think of each other. Opinions change what a prompt says, and nothing else.

use std::hash::Hasher;

use serde::{Deserialize, Serialize};

use super::{PersonId, World};
use crate::Tick;
use crate::numbers::*;
use crate::protocol::DecisionId;
use crate::trace::Entry;

/// First impressions run from minus this to this.
const IMPRESSION_LIMIT: u64 = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Opinion {
    pub value: i32,
    /// What it fades back to.
    baseline: i32,
    /// Why it began as it did.
    pub reason: Option<String>,
    /// The last violence seen of them, and when. It outlasts the memory log, so that nobody
    /// greets an attacker as if nothing had happened.
    pub grievance: Option<(String, Tick)>,
}

impl Opinion {
    pub fn new(baseline: i32, reason: Option<String>) -> Self {
        Self { value: baseline, baseline, reason, grievance: None }
    }

    pub(super) fn is_within(&self, limit: i32, now: Tick) -> bool {
        [self.value, self.baseline].iter().all(|value| (-limit..=limit).contains(value))
            && self.grievance.as_ref().is_none_or(|&(_, at)| at <= now)
    }
}

/// A fight that has already moved this person's opinion.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SeenFight {
    attacker: PersonId,
    victim: PersonId,
    pub(super) last_blow: Tick,
}

/// None for no strong feeling.
pub(crate) fn opinion_word(value: i32) -> Option<&'static str> {
    match value {
        FRIEND_OPINION.. => Some("a friend"),
        LIKED_OPINION.. => Some("liked"),
        _ if value > -LIKED_OPINION => None,
        _ if value > -FRIEND_OPINION => Some("disliked"),
        _ => Some("hated"),
    }
}

impl World {
    /// What one person thinks of another, from −100 to 100.
    pub fn opinion(&self, who: PersonId, of: PersonId) -> i32 {
        let held = self.person(who).and_then(|person| person.opinions.get(&of));
        held.map_or_else(|| self.first_impression(who, of), |opinion| opinion.value)
    }

    /// Computed rather than stored, so that opinions are sparse and yet no row is blank.
    fn first_impression(&self, who: PersonId, of: PersonId) -> i32 {
        let mut hasher = fnv::FnvHasher::default();
        for number in [self.state.impression_salt, who.0, of.0] {
            hasher.write(&number.to_le_bytes());
        }
        (hasher.finish() % (2 * IMPRESSION_LIMIT + 1)) as i32 - IMPRESSION_LIMIT as i32
    }

    fn opinion_mut(&mut self, who: PersonId, of: PersonId) -> &mut Opinion {
        let (first, held) = (self.first_impression(who, of), &self.at(who).opinions);
        if held.len() >= FORMED_OPINIONS_LIMIT && !held.contains_key(&of) {
            self.make_room_for_an_opinion(who);
        }
        self.at_mut(who).opinions.entry(of).or_insert_with(|| Opinion::new(first, None))
    }

    /// In a great brawl, the faintest goes. What an author wrote, and opinions of players, are kept.
    fn make_room_for_an_opinion(&mut self, who: PersonId) {
        let formed = self.at(who).opinions.iter().filter(|&(&of, opinion)| {
            opinion.reason.is_none()
                && opinion.baseline == self.first_impression(who, of)
                && self.person(of).is_some_and(|other| other.is_resident())
        });
        let strengths: Vec<_> =
            formed.map(|(&of, it)| ((it.value - it.baseline).abs(), of)).collect();
        let is_full = strengths.len() >= FORMED_OPINIONS_LIMIT;
        if let Some((_, faintest)) = strengths.into_iter().min().filter(|_| is_full) {
            self.at_mut(who).opinions.remove(&faintest);
        }
    }

    pub(crate) fn shift_opinion(
        &mut self,
        who: PersonId,
        of: PersonId,
        change: i32,
        decision: Option<DecisionId>,
        over: &str,
    ) {
        if who != of && change != 0 {
            let opinion = self.opinion_mut(who, of);
            let change =
                (opinion.value + change).clamp(-OPINION_LIMIT, OPINION_LIMIT) - opinion.value;
            opinion.value += change;
            self.record(who, || Entry::Opinion { of, change, decision, over: over.into() });
        }
    }

    pub(super) fn hold_against(&mut self, who: PersonId, attacker: PersonId, deed: String) {
        self.opinion_mut(who, attacker).grievance = Some((deed, self.now()));
    }

    /// Each fight counts once with each person, however many blows it has. Gives whether it is new to them.
    pub(super) fn judge_attack(
        &mut self,
        who: PersonId,
        attacker: PersonId,
        victim: PersonId,
        told: &str,
    ) -> bool {
        let now = self.now();
        let fights = &mut self.at_mut(who).fights;
        fights.retain(|fight| now - fight.last_blow < FIGHT_LULL_TICKS);
        if let Some(fight) =
            fights.iter_mut().find(|f| (f.attacker, f.victim) == (attacker, victim))
        {
            fight.last_blow = now;
            return false;
        }
        fights.push(SeenFight { attacker, victim, last_blow: now });
        let change = match self.opinion(who, victim) {
            _ if who == victim => STRUCK_OPINION,
            FRIEND_OPINION.. => SAW_FRIEND_ATTACKED_OPINION,
            hated if hated <= -FRIEND_OPINION => SAW_HATED_ATTACKED_OPINION,
            _ => SAW_ATTACK_OPINION,
        };
        self.shift_opinion(who, attacker, change, None, told);
        true
    }

    /// Whoever someone last saw attack a victim, in a fight that is not over.
    pub(super) fn attacker_of(&self, who: PersonId, victim: PersonId) -> Option<PersonId> {
        let fights = self.at(who).fights.iter().filter(|fight| {
            fight.victim == victim && self.now() - fight.last_blow < FIGHT_LULL_TICKS
        });
        fights.max_by_key(|fight| fight.last_blow).map(|fight| fight.attacker)
    }

    pub(super) fn fade_opinions(&mut self, who: PersonId) {
        if self.now().is_multiple_of(OPINION_FADE_TICKS) {
            for opinion in self.at_mut(who).opinions.values_mut() {
                opinion.value += (opinion.baseline - opinion.value).signum();
            }
        }
    }
}
