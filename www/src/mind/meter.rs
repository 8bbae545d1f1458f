//! The meter: the day's calls, what they cost and the cap, or why none are being made.

use unscripted_endpoint::lender::{Billing, Span, Spending, State};

use crate::app::App;
use crate::dom::{self, element};

/// Before this much play, a rate would be noise.
const RATE_AFTER_S: f64 = 20.0;

#[derive(Default)]
pub(super) struct Meter {
    /// For how long the world has run with a mind lent to it.
    played_s: f64,
    looked_s: f64,
    /// A moving mean of the calls that were answered.
    call_s: Option<f64>,
}

impl Meter {
    pub fn keep_time(&mut self, now_s: f64, playing: bool) {
        let passed_s = now_s - std::mem::replace(&mut self.looked_s, now_s);
        self.played_s += if playing { passed_s } else { 0.0 };
    }

    pub fn time_call(&mut self, seconds: f64) {
        self.call_s = Some(self.call_s.map_or(seconds, |mean| mean + (seconds - mean) / 3.0));
    }
}

/// What one call cost.
#[derive(Clone, Copy)]
pub(crate) enum Cost {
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
pub(super) fn dollars(usd: f64) -> String {
    let cents = format!("{usd:.2}");
    if cents.parse() == Ok(usd) { cents } else { usd.to_string() }
}

pub(super) fn fine_dollars(usd: f64) -> String {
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

impl App {
    fn readings(&self, today: &Spending) -> Vec<String> {
        let lender = &self.lending.play.lender;
        let (limits, meter) = (self.lending.limits, &self.lending.meter);
        let billing = lender.billing();
        let has_unpriced = today.unpriced_calls() > 0;
        let mut readings = vec![t!("meter-calls", calls = today.calls)];
        if billing == Billing::Unknown && has_unpriced {
            let (calls, cap) = (today.unpriced_calls(), limits.unpriced_calls);
            readings = vec![t!("meter-unpriced", calls = calls, cap = cap, tokens = today.tokens)];
        }
        if billing == Billing::Priced || today.counted_usd() > 0.0 {
            let key = match today.reckoned_usd {
                _ if has_unpriced => "meter-at-least",
                0.0 => "meter-spent",
                _ => "meter-estimated",
            };
            readings.push(t!(
                key,
                usd = fine_dollars(today.spent_usd()),
                cap = dollars(limits.usd)
            ));
        }
        if today.lost_usd > 0.0 {
            readings.push(t!("meter-held", usd = fine_dollars(today.lost_usd)));
        }
        if billing == Billing::Priced && meter.played_s > RATE_AFTER_S {
            let visit = lender.spending(Span::SinceStart);
            let rate = (visit.spent_usd() + visit.lost_usd) * 3600.0 / meter.played_s;
            readings.push(t!("meter-rate", usd = format!("{rate:.2}")));
        }
        if billing == Billing::Free
            && let Some(seconds) = meter.call_s
        {
            readings.push(t!("meter-time", seconds = format!("{seconds:.1}")));
        }
        readings
    }

    pub(super) fn refresh_meter(&self) {
        let lender = &self.lending.play.lender;
        let today = lender.spending(Span::Today);
        let stoppage = self.lending.notice.stoppage.as_ref();
        let is_resting = lender.state() == State::Resting;
        let text = match stoppage {
            Some(stoppage) => stoppage.in_short.clone(),
            None if is_resting => t!("meter-resting"),
            None => self.readings(&today).join(" · "),
        };
        dom::write(&element("meter"), &text);
        dom::mark(&element("open-mind"), "stopped", stoppage.is_some() || is_resting);
        dom::mark(&element("open-mind"), "thinking", lender.is_calling());
    }

    /// For the mind's dialog: everything that counts against the caps today.
    pub(super) fn account(&self) -> String {
        let lender = &self.lending.play.lender;
        let today = lender.spending(Span::Today);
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
        if self.link.is_shared() {
            let usd = fine_dollars(lender.spending(Span::TodayForOthers).counted_usd());
            lines.push(t!("account-others", usd = usd));
        }
        if self.lending.is_unstored {
            lines.push(t!("account-unstored"));
        }
        lines.join(" ")
    }
}
