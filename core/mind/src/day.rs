//! A character's day: the steps that its model wrote, each to be begun at its hour.

use crate::fact::Named;
use crate::ids::DecisionId;
use crate::numbers::{DAY_STEPS, Tick};

/// Somewhere to be at some time, and what to do there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// When to set off.
    pub at: Tick,
    /// As the game names it.
    pub place: String,
    /// What others will see the character busy with.
    pub doing: String,
    /// Whom to wait for there, if it is an appointment that is still open.
    pub meet: Option<Named>,
    /// The decision that wrote it.
    pub decision: DecisionId,
}

#[derive(Debug, Default)]
pub(crate) struct Day {
    /// The next first.
    pub coming: Vec<Step>,
    /// The last that was begun, and when.
    pub begun: Option<(Step, Tick)>,
    /// When a prompt last asked for steps.
    pub asked_at: Option<Tick>,
    /// An appointment has ended since the last question.
    pub has_news: bool,
}

impl Day {
    /// It takes the place of any step at the same hour. Gives false if there is no room for it.
    pub fn add(&mut self, step: Step) -> bool {
        self.cancel(step.at);
        let has_room = self.coming.len() < DAY_STEPS;
        if has_room {
            let position = self.coming.partition_point(|other| other.at < step.at);
            self.coming.insert(position, step);
        }
        has_room
    }

    pub fn cancel(&mut self, at: Tick) {
        self.coming.retain(|step| step.at != at);
        self.begun.take_if(|(step, _)| step.at == at);
    }

    /// The appointment that the character has set off for.
    pub fn appointment(&self) -> Option<&(Step, Tick)> {
        self.begun.as_ref().filter(|(step, _)| step.meet.is_some())
    }

    /// Of several whose hour has come, only the last still stands, but no appointment is passed over.
    pub fn due(&self, now: Tick) -> Option<usize> {
        let due = &self.coming[..self.coming.partition_point(|step| step.at <= now)];
        let position = due.iter().position(|step| step.meet.is_some()).or(due.len().checked_sub(1));
        position.filter(|_| self.appointment().is_none())
    }

    pub fn begin(&mut self, now: Tick) -> Option<Step> {
        let position = self.due(now)?;
        let step = self.coming.drain(..=position).next_back()?;
        self.begun = Some((step.clone(), now));
        Some(step)
    }
}
