//! A mind's day. It says which step is due; the game moves the body.

use super::Mind;
use crate::day::Step;
use crate::fact::{Fact, Full, Worded};
use crate::inbox::Pressing;
use crate::log::Note;
use crate::numbers::{MORNING_MINUTE, Tick, seconds};
use crate::percept::Gravity;
use crate::prompt::step_in_words;

/// For this long after someone has spoken to it, a character is in the midst of talk.
const TALK_TICKS: Tick = seconds(20);
/// For this long, something that calls for a decision may still get one.
const FRESH_TICKS: Tick = seconds(10);
/// Either holds a step back for this long at most, and an appointment not at all.
const LATEST_TICKS: Tick = seconds(120);

impl<W: Worded> Mind<W> {
    /// Puts a step in its day, in place of any at the same hour. If the day is full, it is told so.
    pub fn add_step(&mut self, step: Step) {
        if !self.day.add(step) {
            self.inbox.learn_outcome(Fact::Full(Full::Day));
        }
    }

    /// Takes out the step at an hour.
    pub fn cancel_step(&mut self, at: Tick) {
        self.day.cancel(at);
    }

    /// The step whose hour has come, if there is one.
    pub fn due_step(&self, now: Tick) -> Option<&Step> {
        self.day.due(now).map(|position| &self.day.coming[position])
    }

    /// Gives the step to set off on now, if there is one, and counts it as begun. It waits while a
    /// decision or a line is on its way.
    pub fn begin_step(&mut self, now: Tick) -> Option<Step> {
        let step = self.due_step(now)?;
        let is_spoken_to = |note: &Note<W>| note.fact.is_to_me() && now < note.last + TALK_TICKS;
        let can_wait = step.meet.is_none() && now < step.at + LATEST_TICKS;
        let is_fresh = |it: &Pressing<W>| now < it.note.last + FRESH_TICKS;
        let is_taken_up =
            self.log.0.iter().any(is_spoken_to) || self.inbox.pressing.iter().any(is_fresh);
        if (can_wait && is_taken_up) || self.question.is_some() || !self.talk.coming.is_empty() {
            return None;
        }
        self.day.begin(now)
    }

    /// The appointment that it has set off for, and when it did. No other step begins until it is
    /// [ended](Self::end_appointment).
    pub fn appointment(&self) -> Option<(&Step, Tick)> {
        self.day.appointment().map(|(step, since)| (step, *since))
    }

    /// The other has come, or the wait is over.
    pub fn end_appointment(&mut self) {
        if let Some((step, _)) = &mut self.day.begun {
            step.meet = None;
            self.day.has_news = true;
        }
    }

    /// Whether any step is still to come.
    pub fn has_day(&self) -> bool {
        !self.day.coming.is_empty()
    }

    /// Someone who waits for an answer should not have to wait for a whole day to be written.
    pub(crate) fn is_asked_for_a_day(&self) -> bool {
        self.tempo.plans_days && !self.has_day() && self.inbox.gravity() < Some(Gravity::Addressed)
    }

    /// Whether it has no day, and has not been asked for one since the morning.
    pub(crate) fn is_yet_to_be_asked_for_a_day(&self, now: Tick) -> bool {
        let morning = self.tempo.calendar.last_struck(MORNING_MINUTE, now).unwrap_or(0);
        self.tempo.plans_days && !self.has_day() && self.day.asked_at < Some(morning)
    }

    /// The steps that are still to come, the next first.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.day.coming.iter()
    }

    /// The steps that are still to come, each with its hour, in the prompt's words.
    pub fn day(&self) -> impl Iterator<Item = (Tick, String)> {
        self.day.coming.iter().map(|step| (step.at, step_in_words(step)))
    }
}
