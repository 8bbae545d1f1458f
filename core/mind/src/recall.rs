//! Long memory: a few facts kept for good, and recalled when they bear on the moment.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use unscripted_endpoint::order::{Gather, sort_by, sort_by_key};

use crate::fact::{Fact, Worded};
use crate::ids::PersonId;
use crate::numbers::{Tick, seconds};
use crate::percept::Weight;
use crate::text::terms;

const RECOLLECTIONS_LIMIT: usize = 64;
const GAME_HOUR: Tick = seconds(60);
/// Terms are compared by their start, so that "promised" recalls "promise".
const STEM_CHARS: usize = 5;
/// Shorter words are mostly grammar.
const LEAST_TERM_BYTES: usize = 4;
/// A term in more recollections than this tells little about any one.
const RARE: usize = 3;
/// What a recollection scores for each rare term that it shares with the moment,
const RARE_TERM_SCORE: i32 = 8;
/// for being about someone whom the moment is about,
const CONCERN_SCORE: i32 = 24;
/// and for being about someone in sight.
const IN_SIGHT_SCORE: i32 = 6;
/// With no more score than this, a recollection waits for its subject or its person to come up.
const FAINT: i32 = 9;

#[derive(Clone, Debug)]
pub(crate) struct Recollection<W> {
    pub fact: Fact<W>,
    pub at: Tick,
    pub about: Option<PersonId>,
    pub weight: Weight,
}

/// What the present moment brings to mind.
pub(crate) struct Cue<'a> {
    pub now: Tick,
    /// Whom the pressing percepts are about.
    pub about: &'a [PersonId],
    pub in_sight: &'a [PersonId],
    /// Of the pressing percepts.
    pub subjects: &'a [String],
}

/// Oldest first.
#[derive(Debug)]
pub(crate) struct LongMemory<W>(pub Vec<Recollection<W>>);

fn stems(subject: &str) -> BTreeSet<String> {
    let telling = terms(subject).into_iter().filter(|term| term.len() >= LEAST_TERM_BYTES);
    telling.map(|term| term.chars().take(STEM_CHARS).collect()).gather()
}

/// The positions of those with a score: the highest first, and the latest among equals.
fn ranked(scores: impl Iterator<Item = Option<i32>>) -> Vec<usize> {
    let mut scored: Vec<_> =
        scores.enumerate().filter_map(|(position, score)| Some((score?, position))).collect();
    sort_by(&mut scored, Ord::cmp);
    scored.into_iter().rev().map(|(_, position)| position).collect()
}

impl<W> Recollection<W> {
    /// It loses a point each time its age doubles.
    fn strength(&self, now: Tick) -> i32 {
        self.weight as i32 - (1 + now.saturating_sub(self.at) / GAME_HOUR).ilog2() as i32
    }
}

impl<W: Worded> LongMemory<W> {
    /// When it is full, the person who takes the most room loses their faintest recollection. So no
    /// amount of talk with others makes a character forget someone.
    pub fn keep(&mut self, new: Recollection<W>) {
        let now = new.at;
        self.0.retain(|old| old.fact != new.fact);
        self.0.push(new);
        if self.0.len() > RECOLLECTIONS_LIMIT {
            let share = |about| self.0.iter().filter(|other| other.about == about).count();
            let worth = |kept: &Recollection<W>| (Reverse(share(kept.about)), kept.strength(now));
            let least = (0..self.0.len()).min_by_key(|&at| worth(&self.0[at]));
            self.0.remove(least.unwrap_or(0));
        }
    }

    /// Those that bear on the moment, the most telling first. The two rankings take turns, so that
    /// all that is known of a speaker cannot crowd out what they ask about.
    pub fn recall(&self, cue: &Cue) -> Vec<&Recollection<W>> {
        let by_company = self.by_company(cue).into_iter().enumerate();
        let by_subject = self.by_subject(cue).into_iter().enumerate();
        let mut both: Vec<_> = by_company.chain(by_subject).collect();
        sort_by_key(&mut both, |&(rank, _)| rank);
        let mut taken = BTreeSet::new();
        both.into_iter().filter(|&(_, at)| taken.insert(at)).map(|(_, at)| &self.0[at]).collect()
    }

    fn by_company(&self, cue: &Cue) -> Vec<usize> {
        ranked(self.0.iter().map(|kept| {
            let presence = match kept.about {
                Some(who) if cue.about.contains(&who) => CONCERN_SCORE,
                Some(who) if cue.in_sight.contains(&who) => IN_SIGHT_SCORE,
                _ => 0,
            };
            let score = presence + kept.strength(cue.now);
            (score > FAINT).then_some(score)
        }))
    }

    fn by_subject(&self, cue: &Cue) -> Vec<usize> {
        let raised: BTreeSet<String> = cue.subjects.iter().flat_map(|it| stems(it)).gather();
        let shared_with = |kept: &Recollection<W>| {
            stems(&kept.fact.subject()).intersection(&raised).cloned().gather()
        };
        let shared: Vec<BTreeSet<String>> = self.0.iter().map(shared_with).collect();
        let mut spread = BTreeMap::<&String, usize>::new();
        for stem in shared.iter().flatten() {
            *spread.entry(stem).or_default() += 1;
        }
        ranked(self.0.iter().zip(&shared).map(|(kept, stems)| {
            let rare = stems.iter().filter(|stem| spread[stem] <= RARE).count() as i32;
            (rare > 0).then(|| RARE_TERM_SCORE * rare + kept.strength(cue.now))
        }))
    }
}
