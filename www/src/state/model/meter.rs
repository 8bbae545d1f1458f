//! The meter: the day's calls, what they cost and the cap, or why none are being made.

use unscripted_core::protocol::DecisionId;
use unscripted_endpoint::Lender;
use unscripted_endpoint::lender::{Billing, Span, Spending, State};

use super::Limits;
use super::trouble::Stoppage;

/// Before this much play, a rate would be noise.
const RATE_AFTER_S: f64 = 20.0;

#[derive(Clone, Default, PartialEq)]
pub struct Reading {
    pub text: String,
    pub is_stopped: bool,
    pub is_calling: bool,
}

#[derive(Default)]
pub struct Meter {
    /// For how long the world has run with a model lent to it.
    played_s: f64,
    /// A moving mean of the calls that were answered.
    call_s: Option<f64>,
}

impl Meter {
    pub fn add_play(&mut self, seconds: f64) {
        self.played_s += seconds;
    }

    pub fn time_call(&mut self, seconds: f64) {
        self.call_s = Some(self.call_s.map_or(seconds, |mean| mean + (seconds - mean) / 3.0));
    }

    pub fn read(
        &self,
        lender: &Lender<DecisionId>,
        limits: Limits,
        stoppage: Option<&Stoppage>,
    ) -> Reading {
        let is_resting = lender.state() == State::Resting;
        let text = match stoppage {
            Some(stoppage) => stoppage.in_short.clone(),
            None if is_resting => t!("meter-resting"),
            None => self.figures(lender, limits).join(" · "),
        };
        let is_stopped = stoppage.is_some() || is_resting;
        Reading { text, is_stopped, is_calling: lender.is_calling() }
    }

    fn figures(&self, lender: &Lender<DecisionId>, limits: Limits) -> Vec<String> {
        let today = lender.spending(Span::Today);
        let billing = lender.billing();
        let unpriced = today.unpriced_calls();
        let calls = if billing == Billing::Unknown && unpriced > 0 {
            let cap = limits.unpriced_calls;
            t!("meter-unpriced", calls = unpriced, cap = cap, tokens = today.tokens)
        } else {
            t!("meter-calls", calls = today.calls)
        };
        let mut figures = vec![calls];
        if billing == Billing::Priced || today.counted_usd() > 0.0 {
            let key = match today.reckoned_usd {
                _ if unpriced > 0 => "meter-at-least",
                0.0 => "meter-spent",
                _ => "meter-estimated",
            };
            figures.push(t!(key, usd = fine_dollars(today.spent_usd()), cap = dollars(limits.usd)));
        }
        if today.lost_usd > 0.0 {
            figures.push(t!("meter-held", usd = fine_dollars(today.lost_usd)));
        }
        if billing == Billing::Priced && self.played_s > RATE_AFTER_S {
            let visit = lender.spending(Span::SinceStart);
            let rate = (visit.spent_usd() + visit.lost_usd) * 3600.0 / self.played_s;
            figures.push(t!("meter-rate", usd = format!("{rate:.2}")));
        }
        if billing == Billing::Free
            && let Some(seconds) = self.call_s
        {
            figures.push(t!("meter-time", seconds = format!("{seconds:.1}")));
        }
        figures
    }
}

/// The day's spending in whole sentences.
pub fn account(today: &Spending, for_others: Option<&Spending>) -> Vec<String> {
    let mut lines = vec![t!("account-calls", calls = today.calls, tokens = today.tokens)];
    if today.spent_usd() > 0.0 {
        lines.push(t!("limit-spent", usd = fine_dollars(today.spent_usd())));
    }
    if today.held_usd() > 0.0 {
        lines.push(t!("limit-held", usd = fine_dollars(today.held_usd())));
    }
    if today.unpriced_calls() > 0 {
        lines.push(t!("account-unpriced", calls = today.unpriced_calls()));
    }
    if let Some(for_others) = for_others {
        lines.push(t!("account-others", usd = fine_dollars(for_others.counted_usd())));
    }
    lines
}

/// What one call cost.
#[derive(Clone, Copy)]
pub enum Cost {
    Named(f64),
    Estimated(f64),
    Unknown,
}

impl Cost {
    pub fn of(spending: &Spending) -> Self {
        match spending.counted_usd() {
            _ if spending.unpriced_calls() > 0 => Self::Unknown,
            usd if usd == spending.named_usd => Self::Named(usd),
            usd => Self::Estimated(usd),
        }
    }
}

/// With cents, or as many more places as a tiny amount needs.
pub fn dollars(usd: f64) -> String {
    let cents = format!("{usd:.2}");
    if cents.parse() == Ok(usd) { cents } else { usd.to_string() }
}

pub fn fine_dollars(usd: f64) -> String {
    format!("{usd:.4}")
}

/// One call's time and cost.
pub fn took(seconds: f64, cost: Cost) -> String {
    let (kind, usd) = match cost {
        Cost::Unknown => ("unknown", 0.0),
        Cost::Named(0.0) | Cost::Estimated(0.0) => ("free", 0.0),
        Cost::Named(usd) => ("named", usd),
        Cost::Estimated(usd) => ("estimated", usd),
    };
    t!("call-took", seconds = format!("{seconds:.1}"), usd = format!("{usd:.5}"), cost = kind)
}
