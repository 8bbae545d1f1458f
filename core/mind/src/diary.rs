//! The few lasting sentences into which a character puts each day, when it is asked at night.

use std::collections::VecDeque;

use crate::clock::Calendar;
use crate::log::keep_last;
use crate::numbers::{MORNING_MINUTE, Tick};

/// The latest are in every prompt. Older ones come back as any other memory does.
const SENTENCES: usize = 4;
/// A sleeper is asked from this minute of the day,
const BEDTIME_MINUTE: u32 = 21 * 60;
/// and one who stays up from this one.
const LATE_MINUTE: u32 = 23 * 60;

#[derive(Debug, Default)]
pub(crate) struct Diary {
    /// Oldest first, each with when it was written.
    pub sentences: VecDeque<(Tick, String)>,
    /// What happened before this has been thought over.
    pub written_at: Tick,
    /// A model that fails is not asked again that night.
    pub asked_at: Option<Tick>,
}

impl Diary {
    /// Since when tonight's question has been due, if it is.
    pub fn due_since(&self, calendar: Calendar, now: Tick, is_asleep: bool) -> Option<Tick> {
        let began = |minute| calendar.last_struck(minute, now);
        let since = began(if is_asleep { BEDTIME_MINUTE } else { LATE_MINUTE })?;
        let is_night = Some(since) > began(MORNING_MINUTE);
        (is_night && self.asked_at < began(BEDTIME_MINUTE)).then_some(since)
    }

    pub fn write(&mut self, sentences: &[String], now: Tick) {
        self.written_at = now;
        for sentence in sentences {
            keep_last(&mut self.sentences, (now, sentence.clone()), SENTENCES);
        }
    }
}
