//! What has been spent, and what each model has been seen to cost, in a form that can be stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;
/// Prices fall too, and one wild figure should not shut a model out for good.
const RATE_DAYS: u32 = 7;
const RATES_LIMIT: usize = 64;

/// Calls, with the tokens that they read and wrote.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Load {
    pub calls: f64,
    pub read: f64,
    pub written: f64,
}

impl Load {
    pub fn negated(self) -> Self {
        Self { calls: -self.calls, read: -self.read, written: -self.written }
    }
}

/// What some calls came to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Spending {
    /// Attempts that may have been billed. A refusal is not one.
    pub calls: u32,
    /// As far as servers have counted them.
    pub tokens: u64,
    /// Costs that servers named.
    pub named_usd: f64,
    /// Costs worked out from a price.
    pub reckoned_usd: f64,
    /// The most that can be owed for calls that ended without saying what they used.
    pub lost_usd: f64,
    /// The most that calls under way can cost.
    pub under_way_usd: f64,
    /// Calls whose price nobody knows, by endpoint. A lender
    /// that learns the price takes them off here, even if another's ledger holds them.
    pub(super) unpriced: BTreeMap<String, Load>,
}

impl Spending {
    /// What is known to be spent.
    pub fn spent_usd(&self) -> f64 {
        self.named_usd + self.reckoned_usd
    }

    /// What is held back from the cap, since it may be billed.
    pub fn held_usd(&self) -> f64 {
        self.lost_usd + self.under_way_usd
    }

    /// Both together, which is what a cap is held against.
    pub fn counted_usd(&self) -> f64 {
        self.spent_usd() + self.held_usd()
    }

    /// The calls that no dollar figure includes.
    pub fn unpriced_calls(&self) -> u32 {
        self.unpriced.values().map(|load| load.calls.max(0.0)).sum::<f64>() as u32
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.calls = self.calls.saturating_add(other.calls);
        self.tokens = self.tokens.saturating_add(other.tokens);
        self.named_usd += other.named_usd;
        self.reckoned_usd += other.reckoned_usd;
        self.lost_usd += other.lost_usd;
        self.under_way_usd += other.under_way_usd;
        for (name, load) in &other.unpriced {
            let sum = self.unpriced.entry(name.clone()).or_default();
            sum.calls += load.calls;
            sum.read += load.read;
            sum.written += load.written;
        }
    }
}

/// What one model's replies have shown of its price. Having one means that it has replied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Rate {
    /// When it first replied.
    pub day: u32,
    pub names_cost: bool,
    pub dearest_call_usd: f64,
    /// No less than the price of a token read.
    pub token_usd: f64,
}

impl Rate {
    pub fn max(self, other: Self) -> Self {
        Self {
            day: self.day.max(other.day),
            names_cost: self.names_cost || other.names_cost,
            dearest_call_usd: self.dearest_call_usd.max(other.dearest_call_usd),
            token_usd: self.token_usd.max(other.token_usd),
        }
    }
}

/// One lender's spending on one day, and the prices that it has seen. It holds no key.
///
/// Lenders that share a cap each store their own and read the others', so that none writes over another's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    format: u32,
    pub(super) day: u32,
    pub(super) today: Spending,
    pub(super) today_for_others: Spending,
    /// By server and model.
    pub(super) rates: BTreeMap<String, Rate>,
}

impl Ledger {
    pub(super) fn new() -> Self {
        Self {
            format: FORMAT,
            day: 0,
            today: Spending::default(),
            today_for_others: Spending::default(),
            rates: BTreeMap::new(),
        }
    }

    /// The day that it counts, as its lender was told it.
    pub fn day(&self) -> u32 {
        self.day
    }

    /// Whether a lender could have written it: none spends less than nothing.
    pub fn is_possible(&self) -> bool {
        let Spending { named_usd, reckoned_usd, lost_usd, under_way_usd, .. } = self.today;
        [named_usd, reckoned_usd, lost_usd, under_way_usd].iter().all(|&usd| usd >= 0.0)
    }

    /// A clock that is set back does not bring a new day.
    pub(super) fn turn_to(&mut self, day: u32) {
        if day > self.day {
            self.day = day;
            self.today = Spending::default();
            self.today_for_others = Spending::default();
            self.rates.retain(|_, rate| day.saturating_sub(rate.day) < RATE_DAYS);
        }
    }

    pub(super) fn learn(&mut self, model: &str, seen: Rate) {
        if self.day.saturating_sub(seen.day) >= RATE_DAYS {
            return;
        }
        let rate = self.rates.entry(model.into()).or_insert(seen);
        *rate = Rate { day: rate.day, ..rate.max(seen) };
        if self.rates.len() > RATES_LIMIT {
            let others = self.rates.iter().filter(|(name, _)| *name != model);
            let oldest = others.min_by_key(|(_, rate)| rate.day).map(|(name, _)| name.clone());
            self.rates.remove(&oldest.unwrap_or_default());
        }
    }

    pub(super) fn learn_from(&mut self, other: &Self) {
        for (model, rate) in &other.rates {
            self.learn(model, *rate);
        }
    }

    /// Adds another's spending, unless its day is over.
    pub(super) fn add_spending(&mut self, other: &Self) {
        if other.day >= self.day {
            self.today.add(&other.today);
            self.today_for_others.add(&other.today_for_others);
        }
    }
}
