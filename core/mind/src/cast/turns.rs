//! Whose turn it is, when there are fewer calls than characters who are due.

use std::collections::VecDeque;

use super::Cast;
use super::character::Member;
use crate::gate::{Due, Withdrawal};
use crate::ids::{DecisionId, PersonId};
use crate::numbers::{Tick, seconds};

const MINUTE_S: f64 = 60.0;
/// A character whose situation the game did not describe waits this long for another turn.
const PUT_OFF_TICKS: Tick = seconds(5);

/// The limit on calls in any minute.
pub(super) struct Ceiling {
    pub calls_per_minute: u32,
    /// When each call of the last minute was asked for, and whether it was urgent.
    asked: VecDeque<(f64, bool)>,
}

impl Ceiling {
    pub fn new(calls_per_minute: u32) -> Self {
        Self { calls_per_minute, asked: VecDeque::new() }
    }

    /// A third of the calls are kept for what is urgent, and so are the minute's last few. The rest
    /// are spread over the minute, or everyone would act at once and then stand still.
    fn has_room(&self, is_urgent: bool, now_s: f64) -> bool {
        let within = |span_s: f64| self.asked.iter().filter(move |(at_s, _)| now_s - at_s < span_s);
        let ceiling = self.calls_per_minute as usize;
        if is_urgent {
            return within(MINUTE_S).count() < ceiling;
        }
        let share = (2 * ceiling).div_ceil(3);
        let ordinary = |span_s| within(span_s).filter(|(_, was_urgent)| !was_urgent).count();
        within(MINUTE_S).count() < ceiling - ceiling / 6
            && ordinary(MINUTE_S) < share
            && ordinary(MINUTE_S / 3.0) < share.div_ceil(3)
    }

    pub fn count(&mut self, is_urgent: bool, now_s: f64) {
        self.asked.retain(|(at_s, _)| now_s - at_s < MINUTE_S);
        self.asked.push_back((now_s, is_urgent));
    }
}

impl Member {
    pub fn due(&self, now: Tick) -> Option<Due> {
        let mind = &self.head.mind;
        let due = || mind.due(now, false).or_else(|| mind.due_at_night(now, false));
        if self.character.importance > 0.0 { due() } else { None }
    }

    /// It grows until the character's turn comes, so nobody is passed over for ever.
    fn claim(&self, now: Tick) -> f64 {
        self.character.importance * f64::from(now - self.waiting_since + 1)
    }
}

impl Cast {
    /// Gives the next turn to someone, if there is a call for them.
    pub(super) fn next_turn(&mut self) -> Option<PersonId> {
        let now = self.now;
        if !self.has_room(true) {
            return None;
        }
        let has_room_for_any = self.has_room(false);
        let mut best: Option<((bool, f64), PersonId)> = None;
        for (&who, member) in self.members.iter() {
            if member.put_off_until <= now
                && (has_room_for_any || member.head.mind.inbox.is_urgent())
                && let Some(due) = member.due(now)
            {
                let rank = (due.is_urgent, member.claim(now));
                if best.is_none_or(|(best, _)| rank > best) {
                    best = Some((rank, who));
                }
            }
        }
        let (_, who) = best?;
        let member = self.members.get_mut(&who)?;
        member.waiting_since = now;
        member.put_off_until = now + PUT_OFF_TICKS;
        Some(who)
    }

    pub(super) fn has_room(&self, is_urgent: bool) -> bool {
        let at_once = self.calls.at_once();
        let can_give_way = || is_urgent && self.least_question().is_some();
        at_once > 0
            && (self.questions.len() < at_once || can_give_way())
            && self.ceiling.has_room(is_urgent, self.calls.now_s())
    }

    /// A player does not queue behind a lesser question, so one may be given up.
    pub(super) fn make_room(&mut self) {
        if self.questions.len() >= self.calls.at_once()
            && let Some(id) = self.least_question()
        {
            self.give_up(id, Withdrawal::Unwanted);
        }
    }

    /// The latest that is not urgent, on which the least has been spent.
    fn least_question(&self) -> Option<DecisionId> {
        self.questions.iter().rfind(|(_, open)| !open.is_urgent).map(|(&id, _)| id)
    }
}
