//! The saved form of a mind's promises, diary, sightings and day.

use serde::{Deserialize, Serialize};
use unscripted_endpoint::order::sort_by_key;

use crate::day::{Day, Step};
use crate::diary::Diary;
use crate::fact::{Fact, Named, Worded};
use crate::ids::DecisionId;
use crate::mind::Mind;
use crate::numbers::Tick;
use crate::promises::{Promise, Promises};
use crate::whereabouts::{Stay, Whereabouts};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SavedLasting<W> {
    /// Each with its number and its time.
    promises: Vec<(u32, Tick, Fact<W>)>,
    promises_made: u32,
    diary: Vec<(Tick, String)>,
    diary_written_at: Tick,
    diary_asked_at: Option<Tick>,
    /// Who, where, from when and until when.
    seen: Vec<(Named, String, Tick, Tick)>,
    steps: Vec<SavedStep>,
    begun_step: Option<(SavedStep, Tick)>,
    day_asked_at: Option<Tick>,
    #[serde(default)]
    has_day_news: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedStep {
    at: Tick,
    place: String,
    doing: String,
    meet: Option<Named>,
    cause: DecisionId,
}

impl SavedStep {
    fn of(step: &Step) -> Self {
        let Step { at, place, doing, meet, decision } = step.clone();
        Self { at, place, doing, meet, cause: decision }
    }

    fn restore(self) -> Step {
        let Self { at, place, doing, meet, cause } = self;
        Step { at, place, doing, meet, decision: cause }
    }
}

impl<W> SavedLasting<W> {
    /// For a save that has none of it.
    pub fn none() -> Self {
        Self {
            promises: vec![],
            promises_made: 0,
            diary: vec![],
            diary_written_at: 0,
            diary_asked_at: None,
            seen: vec![],
            steps: vec![],
            begun_step: None,
            day_asked_at: None,
            has_day_news: false,
        }
    }
}

impl<W: Worded> SavedLasting<W> {
    pub fn of(mind: &Mind<W>) -> Self {
        let promises = mind.promises.open.iter().cloned();
        let stays = mind.whereabouts.0.iter().cloned();
        Self {
            promises: promises.map(|it| (it.number, it.at, it.fact)).collect(),
            promises_made: mind.promises.made,
            diary: mind.diary.sentences.clone().into(),
            diary_written_at: mind.diary.written_at,
            diary_asked_at: mind.diary.asked_at,
            seen: stays.map(|it| (it.who, it.place, it.from, it.until)).collect(),
            steps: mind.day.coming.iter().map(SavedStep::of).collect(),
            day_asked_at: mind.day.asked_at,
            has_day_news: mind.day.has_news,
            begun_step: mind.day.begun.as_ref().map(|(step, since)| (SavedStep::of(step), *since)),
        }
    }

    pub fn restore(self) -> (Promises<W>, Diary, Whereabouts, Day) {
        let open = self.promises.into_iter().map(|(number, at, fact)| Promise { number, fact, at });
        let promises = Promises { open: open.collect(), made: self.promises_made };
        let diary = Diary {
            sentences: self.diary.into(),
            written_at: self.diary_written_at,
            asked_at: self.diary_asked_at,
        };
        let stays =
            self.seen.into_iter().map(|(who, place, from, until)| Stay { who, place, from, until });
        let mut coming: Vec<Step> = self.steps.into_iter().map(SavedStep::restore).collect();
        sort_by_key(&mut coming, |step| step.at);
        let day = Day {
            coming,
            asked_at: self.day_asked_at,
            has_news: self.has_day_news,
            begun: self.begun_step.map(|(step, since)| (step.restore(), since)),
        };
        (promises, diary, Whereabouts(stays.collect()), day)
    }
}
