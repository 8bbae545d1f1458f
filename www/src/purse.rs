//! The tab's own limits on calls, prompt size and money. They hold whatever a host asks for.

use std::collections::VecDeque;

use unscripted_core::endpoint::{Budget, Endpoint, Hold, Outcome};

pub(crate) const CAP_USD: f64 = 0.25;
pub(crate) const FOR_OTHERS_USD: f64 = 0.05;
/// What a call to a distant server counts as while it names no price.
const UNPRICED_USD: f64 = 0.001;
const CALLS_PER_MINUTE: usize = unscripted_core::numbers::CALLS_PER_MINUTE_LIMIT as usize;
/// About eight times a usual one.
const REQUEST_BYTES: usize = 64 << 10;

pub(crate) enum Limit {
    Size,
    /// Until this time.
    Rate(f64),
    ForOthers,
    Cap,
}

/// What one call was counted as.
#[derive(Clone, Copy)]
pub(crate) struct Stake {
    hold: Hold,
    for_others: bool,
}

pub(crate) struct Purse {
    budget: Budget,
    pub cap_usd: f64,
    others_cap_usd: f64,
    others_usd: f64,
    /// None until a reply names a price.
    pub spent_usd: Option<f64>,
    pub calls: u32,
    last_minute: VecDeque<f64>,
}

impl Default for Purse {
    fn default() -> Self {
        Self {
            budget: Budget::new(CAP_USD, UNPRICED_USD),
            cap_usd: CAP_USD,
            others_cap_usd: FOR_OTHERS_USD,
            others_usd: 0.0,
            spent_usd: None,
            calls: 0,
            last_minute: VecDeque::new(),
        }
    }
}

impl Purse {
    /// What has been spent in this visit stays counted.
    pub fn open_for(&mut self, endpoint: &Endpoint, cap_usd: f64, others_cap_usd: f64) {
        let assumed_usd = if endpoint.is_local() { 0.0 } else { UNPRICED_USD };
        self.budget = Budget::new(cap_usd, assumed_usd).after(&self.budget);
        (self.cap_usd, self.others_cap_usd) = (cap_usd, others_cap_usd);
    }

    pub fn knows_prices(&self) -> bool {
        self.budget.knows_prices()
    }

    pub fn pays_for_others(&self) -> bool {
        self.others_usd < self.others_cap_usd
    }

    pub fn others_usd(&self) -> f64 {
        self.others_usd
    }

    pub fn stake(
        &mut self,
        request_bytes: usize,
        for_others: bool,
        now_s: f64,
    ) -> Result<Stake, Limit> {
        self.last_minute.retain(|&at_s| now_s - at_s < 60.0);
        let others_usd = self.others_usd
            + if for_others { self.budget.estimate_usd(request_bytes) } else { 0.0 };
        if request_bytes > REQUEST_BYTES {
            return Err(Limit::Size);
        } else if self.last_minute.len() >= CALLS_PER_MINUTE {
            return Err(Limit::Rate(self.last_minute[0] + 60.0));
        } else if for_others && others_usd > self.others_cap_usd {
            return Err(Limit::ForOthers);
        }
        let hold = self.budget.hold(request_bytes).ok_or(Limit::Cap)?;
        (self.others_usd, self.calls) = (others_usd, self.calls + 1);
        self.last_minute.push_back(now_s);
        Ok(Stake { hold, for_others })
    }

    pub fn settle(&mut self, stake: Stake, outcome: &Outcome) {
        let correction = self.budget.settle(stake.hold, outcome);
        self.others_usd += if stake.for_others { correction } else { 0.0 };
        if let Some(usd) = outcome.usage.cost_usd {
            *self.spent_usd.get_or_insert(0.0) += usd;
        }
    }
}
