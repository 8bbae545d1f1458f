//! The meter: calls, money spent, its rate and the cap; or, for a free mind, how long it thinks.

use super::Lender;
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

/// With cents, or as many more places as a tiny amount needs.
pub(super) fn dollars(usd: f64) -> String {
    let cents = format!("{usd:.2}");
    if cents.parse() == Ok(usd) { cents } else { usd.to_string() }
}

/// One call's time and cost, which may be an estimate.
pub fn took(seconds: f64, (usd, estimated): (f64, bool)) -> String {
    let cost = match estimated {
        _ if usd == 0.0 => "free",
        true => "estimated",
        false => "named",
    };
    t!("call-took", seconds = format!("{seconds:.1}"), usd = format!("{usd:.5}"), cost = cost)
}

impl App {
    pub fn refresh_meter(&self) {
        let Lender { purse, calls, endpoint, meter, .. } = &self.lender;
        let mut parts = vec![t!("meter-calls", calls = purse.calls)];
        if purse.spent_usd > 0.0 || endpoint.as_ref().is_some_and(|endpoint| !endpoint.is_local()) {
            let key = if purse.estimated { "meter-estimated" } else { "meter-spent" };
            parts.push(t!(
                key,
                usd = format!("{:.4}", purse.spent_usd),
                cap = dollars(purse.cap_usd)
            ));
            let rate = format!("{:.2}", purse.spent_usd * 3600.0 / meter.played_s);
            parts.extend((meter.played_s > RATE_AFTER_S).then(|| t!("meter-rate", usd = rate)));
        } else if endpoint.is_none() {
            parts = vec![t!("meter-no-mind")];
        } else {
            parts.extend(
                meter.call_s.map(|seconds| t!("meter-time", seconds = format!("{seconds:.1}"))),
            );
        }
        dom::write(&element("meter"), &parts.join(" · "));
        let others = format!("{:.4}", purse.others_usd().max(0.0));
        dom::write(&element("others-spent"), &t!("setup-others-spent", usd = others));
        dom::mark(&element("open-mind"), "thinking", !calls.is_empty());
    }
}
