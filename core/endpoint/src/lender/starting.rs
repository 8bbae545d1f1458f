//! Whether the next question may be sent, and sending it.

use super::attempt::Attempt;
use super::ledger::Load;
use super::pricing::worst_load;
use super::purse::Hold;
use super::{AttemptId, Declined, Lender, Shortfall, Span, State, Step};
use crate::{Capacity, Tariff};

impl<Id: Copy + PartialEq> Lender<Id> {
    pub(super) fn at_once(&self) -> u32 {
        match (&self.endpoint, self.pricing()) {
            (Some(endpoint), Some(pricing)) if pricing.is_known() => endpoint.capacity().at_once,
            _ => 1,
        }
    }

    pub(super) fn is_at_ceiling(&self) -> bool {
        self.last_minute.len() >= Capacity::MOST_CALLS_PER_MINUTE as usize
    }

    /// Why a call does not fit, if it does not. With `for_others` only the cap for other players is
    /// checked, and without it only the other caps.
    pub(super) fn shortfall(&self, call: Load, for_others: bool) -> Option<Shortfall> {
        let pricing = self.pricing()?;
        let caps = self.purse.caps.iter().copied();
        caps.filter(|&(span, _)| (span == Span::TodayForOthers) == for_others)
            .find_map(|(span, cap)| Shortfall::of((span, cap), self.spending(span), &pricing, call))
    }

    pub(super) fn decline_waiting(&mut self) {
        let declined = self.waiting.drain(..).map(|it| Step::Decline(it.id, Declined::NotLending));
        self.steps.extend(declined);
    }

    pub(super) fn start_next(&mut self) {
        let Some(question) = self.waiting.front() else { return };
        let may_start = match self.state() {
            State::Lending => true,
            // A retry was already counted among this minute's calls.
            State::Throttled => question.attempts > 0,
            _ => false,
        };
        if may_start && self.attempts.len() < self.at_once() as usize {
            self.send_first_waiting();
        }
        if self.policy.ends() && matches!(self.state(), State::Stopped(_) | State::Capped(_)) {
            self.decline_waiting();
        }
    }

    /// A question that does not fit under a cap goes on waiting, because there may be room once the
    /// calls under way have ended.
    fn send_first_waiting(&mut self) {
        let Some(lent) = &self.endpoint else { return };
        let Some(pricing) = self.pricing() else { return };
        let Some(mut question) = self.waiting.pop_front() else { return };
        let endpoint = lent.clone().speaking(question.dialect.unwrap_or(lent.dialect()));
        let price = match self.tariff {
            Tariff::PerToken(price) => Some(price),
            _ => None,
        };
        let request = endpoint.request_within(&question.prompt, price);
        let worst = worst_load(&endpoint, request.body.len());

        if question.for_others && (!self.pays_for_others() || self.shortfall(worst, true).is_some())
        {
            self.unaffordable_for_others.get_or_insert(worst);
            self.steps.push_back(Step::Decline(question.id, Declined::ForOthers));
            return;
        }
        if self.shortfall(worst, false).is_some() {
            self.unaffordable = Some(worst);
            self.waiting.push_front(question);
            return;
        }
        self.unaffordable = None;
        if question.for_others {
            self.unaffordable_for_others = None;
        }
        if question.attempts == 0 {
            question.started_s = Some(self.now_s);
            self.last_minute.push_back(self.now_s);
        }
        question.attempts += 1;
        self.attempts_made += 1;
        let id = AttemptId(self.attempts_made);
        let attempt = Attempt {
            hold: Hold { spending: pricing.hold(worst), for_others: question.for_others },
            question,
            is_wanted: true,
            endpoint,
            worst,
            round: self.health.round,
            sent_s: self.now_s,
            heard_s: self.now_s,
            first_token_s: None,
            response: None,
        };
        self.attempts.insert(id, attempt);
        self.steps.push_back(Step::Send(id, request));
    }
}
