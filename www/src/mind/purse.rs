//! The tab's own limits on calls, prompt size and money. They hold whatever a host asks for.

use std::collections::VecDeque;

use unscripted_core::endpoint::{Budget, Endpoint, Hold, Outcome, Price};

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
    /// By calls that have ended.
    pub spent_usd: f64,
    /// Whether any of that is an estimate.
    pub estimated: bool,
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
            spent_usd: 0.0,
            estimated: false,
            calls: 0,
            last_minute: VecDeque::new(),
        }
    }
}

impl Purse {
    /// What has been spent in this visit stays counted.
    pub fn budget_for(&self, endpoint: &Endpoint, price: Option<Price>, cap_usd: f64) -> Budget {
        let assumed_usd = if endpoint.is_local() { 0.0 } else { UNPRICED_USD };
        Budget::new(cap_usd, assumed_usd).priced(price).after(&self.budget)
    }

    pub fn open_for(
        &mut self,
        endpoint: &Endpoint,
        price: Option<Price>,
        cap_usd: f64,
        others_cap_usd: f64,
    ) {
        self.budget = self.budget_for(endpoint, price, cap_usd);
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

    /// Gives what the call counts as.
    pub fn settle(&mut self, stake: Stake, outcome: &Outcome) -> f64 {
        let usd = self.budget.settle(stake.hold, outcome);
        self.others_usd += if stake.for_others { usd - stake.hold.usd() } else { 0.0 };
        self.spend(usd, outcome);
        usd
    }

    /// A test of a mind, which had a budget of its own.
    pub fn count_trial(&mut self, usd: f64, outcome: &Outcome) {
        self.budget.count(usd);
        self.calls += 1;
        self.spend(usd, outcome);
    }

    fn spend(&mut self, usd: f64, outcome: &Outcome) {
        self.spent_usd += usd;
        self.estimated |= usd > 0.0 && outcome.usage.cost_usd.is_none();
    }
}
