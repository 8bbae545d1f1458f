//! Long memory: a few things kept for good, and recalled when they bear on the moment.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::numbers::{RECOLLECTIONS, seconds};
use crate::text::terms;
use crate::{PersonId, Tick};

const GAME_HOUR: Tick = seconds(60);
/// Terms are compared by their start, so that "promised" recalls "promise".
const STEM_CHARS: usize = 5;
/// Shorter words are mostly grammar.
const LEAST_TERM_BYTES: usize = 4;
/// A term in more recollections than this tells little about any one.
const RARE: usize = 3;
/// With no more to it than this, a recollection waits for its subject or its person to come up.
const FAINT: i32 = 9;

/// How much something is worth keeping.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Weight {
    /// Said or done to the character.
    Told = 0,
    /// Violence that it saw.
    Seen = 6,
    /// Its own `remember` note.
    Noted = 10,
    /// Violence that it suffered, or a killing.
    Suffered = 12,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Recollection {
    pub text: String,
    pub at: Tick,
    pub about: Option<PersonId>,
    pub weight: Weight,
}

/// What the present moment brings to mind.
pub(super) struct Cue<'a> {
    pub now: Tick,
    /// Whom the events are about.
    pub about: &'a [PersonId],
    pub in_sight: &'a [PersonId],
    pub events: &'a [&'a str],
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct LongMemory(Vec<Recollection>);

/// Of speech, only the words count: "said to you" is nobody's subject.
fn stems(text: &str) -> BTreeSet<String> {
    let telling = terms(text.split_once('"').map_or(text, |(_, words)| words))
        .into_iter()
        .filter(|term| term.len() >= LEAST_TERM_BYTES);
    telling.map(|term| term.chars().take(STEM_CHARS).collect()).collect()
}

impl Recollection {
    /// It loses a point each time its age doubles.
    fn strength(&self, now: Tick) -> i32 {
        self.weight as i32 - (1 + (now - self.at) / GAME_HOUR).ilog2() as i32
    }
}

impl LongMemory {
    pub fn all(&self) -> &[Recollection] {
        &self.0
    }
    /// When it is full, the person who takes the most room loses their faintest recollection. So no
    /// amount of talk with others makes a character forget someone.
    pub fn keep(&mut self, new: Recollection) {
        let now = new.at;
        self.0.retain(|old| old.text != new.text);
        self.0.push(new);
        if self.0.len() > RECOLLECTIONS {
            let share = |about| self.0.iter().filter(|other| other.about == about).count();
            let worth = |kept: &Recollection| (Reverse(share(kept.about)), kept.strength(now));
            let least = (0..self.0.len()).min_by_key(|&at| worth(&self.0[at]));
            self.0.remove(least.unwrap_or(0));
        }
    }

    /// Those that bear on the moment, the most telling first.
    pub(super) fn recall(&self, cue: &Cue) -> Vec<&Recollection> {
        let heard: BTreeSet<String> = cue.events.iter().flat_map(|event| stems(event)).collect();
        let shared: Vec<BTreeSet<String>> =
            self.0.iter().map(|kept| &stems(&kept.text) & &heard).collect();
        let mut spread = BTreeMap::<&String, usize>::new();
        shared.iter().flatten().for_each(|stem| *spread.entry(stem).or_default() += 1);

        let presence = |kept: &Recollection| match kept.about {
            Some(who) if cue.about.contains(&who) => 24,
            Some(who) if cue.in_sight.contains(&who) => 6,
            _ => 0,
        };
        let ranked = |score: &dyn Fn(usize) -> Option<i32>| {
            let mut scored: Vec<_> =
                (0..self.0.len()).filter_map(|at| Some((score(at)?, at))).collect();
            scored.sort_unstable();
            scored.into_iter().rev().map(|(_, at)| at).enumerate()
        };
        let by_subject = ranked(&|at| {
            let rare = shared[at].iter().filter(|stem| spread[stem] <= RARE).count() as i32;
            (rare > 0).then(|| 8 * rare + self.0[at].strength(cue.now))
        });
        let by_company = ranked(&|at| {
            Some(presence(&self.0[at]) + self.0[at].strength(cue.now))
                .filter(|&score| score > FAINT)
        });
        // In turns, so that all that is known of a speaker cannot crowd out what they ask about.
        let (mut both, mut taken): (Vec<_>, _) =
            (by_company.chain(by_subject).collect(), BTreeSet::new());
        both.sort_by_key(|&(rank, _)| rank);
        both.into_iter().filter(|&(_, at)| taken.insert(at)).map(|(_, at)| &self.0[at]).collect()
    }
}
