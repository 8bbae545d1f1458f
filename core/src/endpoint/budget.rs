//! A plain cap on money, for a program that runs its own loop of calls. It leaves to that program
//! how many calls of unknown price run at once. `unscripted_endpoint::Lender` sees to that too.

use super::{Outcome, Price};

/// The most that a model writes, unless it has been given room to think.
const OUTPUT_TOKENS: u32 = 480;
/// How many times dearer than a token read a token written is taken to be.
const OUTPUT_WEIGHT: u32 = 8;

/// Counts each call at the most it could cost from the start, and at its price once that is known.
/// A call that is aborted, or names neither price nor tokens, stays at the estimate.
#[derive(Clone, Debug)]
pub struct Budget {
    cap_usd: f64,
    assumed_usd: f64,
    counted_usd: f64,
    list_price: Option<Price>,
    /// The dearest seen so far.
    usd_per_token: Option<f64>,
    dearest_call_usd: f64,
}

/// The estimate for one call.
#[derive(Clone, Copy, Debug)]
pub struct Hold {
    usd: f64,
}

impl Hold {
    /// In US dollars.
    pub fn usd(self) -> f64 {
        self.usd
    }
}

impl Budget {
    /// Until a reply names a price, each call is taken to cost `assumed_usd`.
    pub fn new(cap_usd: f64, assumed_usd: f64) -> Self {
        Self {
            cap_usd,
            assumed_usd,
            counted_usd: 0.0,
            list_price: None,
            usd_per_token: None,
            dearest_call_usd: 0.0,
        }
    }

    /// Estimates from a list price instead, if there is one.
    pub fn priced(self, list_price: Option<Price>) -> Self {
        Self { list_price, ..self }
    }

    /// Takes over what an earlier budget has counted, for another model or another cap.
    pub fn after(self, earlier: &Self) -> Self {
        Self { counted_usd: earlier.counted_usd, ..self }
    }

    /// Whether estimates rest on a real price yet.
    pub fn knows_prices(&self) -> bool {
        self.usd_per_token.is_some() || self.list_price.is_some()
    }

    /// Spent, or held for calls that may have been billed.
    pub fn counted_usd(&self) -> f64 {
        self.counted_usd
    }

    /// The most that a call with a request of this size could cost: no token is less than a byte.
    pub fn estimate_usd(&self, request_bytes: usize) -> f64 {
        let tokens = request_bytes as f64 + f64::from(OUTPUT_TOKENS * OUTPUT_WEIGHT);
        let listed =
            self.list_price.map(|price| price.usd(request_bytes as f64, OUTPUT_TOKENS.into()));
        let seen = self.usd_per_token.map(|rate| rate * tokens);
        let estimate = listed.into_iter().chain(seen).reduce(f64::max).unwrap_or(self.assumed_usd);
        estimate.max(self.dearest_call_usd)
    }

    /// Counts a call at its estimate; none if that would pass the cap.
    pub fn hold(&mut self, request_bytes: usize) -> Option<Hold> {
        let usd = self.estimate_usd(request_bytes);
        (usd == 0.0 || self.counted_usd + usd <= self.cap_usd).then(|| {
            self.counted_usd += usd;
            Hold { usd }
        })
    }

    /// Counts money that was spent apart from this budget's own calls.
    pub fn count(&mut self, usd: f64) {
        self.counted_usd += usd;
    }

    /// Corrects an estimate by how the call ended, and gives what the call now counts as.
    pub fn settle(&mut self, hold: Hold, outcome: &Outcome) -> f64 {
        let usage = outcome.usage;
        let tokens = usage
            .input_tokens
            .zip(usage.output_tokens)
            .map(|(read, written)| (read as f64, written as f64));
        let tokens = tokens.filter(|&(read, _)| read > 0.0);
        if let Some((usd, (read, written))) = usage.cost_usd.zip(tokens) {
            self.usd_per_token =
                Some(self.usd_per_token.unwrap_or(0.0).max(usd / (read + written)));
        }
        let listed =
            self.list_price.zip(tokens).map(|(price, (read, written))| price.usd(read, written));
        self.dearest_call_usd = self.dearest_call_usd.max(usage.cost_usd.unwrap_or(0.0));
        let refused = !outcome.may_be_billed();
        let usd = usage.cost_usd.or(listed).or(refused.then_some(0.0)).unwrap_or(hold.usd);
        self.counted_usd += usd - hold.usd;
        usd
    }
}
