//! What a model is said to cost.

use serde::{Deserialize, Serialize};

use crate::{Catalogue, Endpoint};

/// An hour alone at the lively pace, as `cargo probe run --solo` measures it, rounded up.
const CALLS_AN_HOUR: f64 = 400.0;
const USUAL_TOKENS_READ: f64 = 1800.0;
const USUAL_TOKENS_WRITTEN: f64 = 100.0;
const MILLION: f64 = 1e6;

/// US dollars for each token read and written.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Price {
    pub(crate) input: f64,
    pub(crate) output: f64,
}

impl Price {
    /// From dollars for a million tokens, as makers list it. None unless both are plausible.
    pub fn per_million(input_usd: f64, output_usd: f64) -> Option<Self> {
        Self::per_token(input_usd / MILLION, output_usd / MILLION)
    }

    pub(crate) fn per_token(input: f64, output: f64) -> Option<Self> {
        let plausible = 0.0..1.0;
        (plausible.contains(&input) && plausible.contains(&output))
            .then_some(Self { input, output })
    }

    /// Dollars for a million tokens read, and for a million written.
    pub fn usd_per_million(self) -> (f64, f64) {
        // Without the rounding, 0.1 comes back as 0.09999999999999999.
        let scaled = |usd: f64| (usd * MILLION * MILLION).round() / MILLION;
        (scaled(self.input), scaled(self.output))
    }

    /// For so many tokens.
    pub fn usd(self, read: f64, written: f64) -> f64 {
        self.input * read + self.output * written
    }

    /// For one player who talks all the time, with no discount for caching.
    pub fn usd_per_hour(self) -> f64 {
        CALLS_AN_HOUR * self.usd(USUAL_TOKENS_READ, USUAL_TOKENS_WRITTEN)
    }
}

/// What a server's list, or whoever pays, says that calls cost. A cost that a reply names counts
/// whatever this says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tariff {
    /// Nobody has said.
    #[default]
    Unknown,
    /// The same for each call, in US dollars.
    PerCall(f64),
    /// By the token.
    PerToken(Price),
}

impl Tariff {
    /// Calls cost nothing.
    pub const FREE: Self = Self::PerCall(0.0);

    /// The one to go by: what was given, or else the server's list. Failing both, a server at
    /// home is taken to be free.
    pub fn of(endpoint: &Endpoint, catalogue: &Catalogue, given: Option<Self>) -> Self {
        match (given, catalogue.price(endpoint.asked_models())) {
            (None | Some(Self::Unknown), Some(listed)) => Self::PerToken(listed),
            (Some(given), _) => given,
            (None, None) if endpoint.is_local() => Self::FREE,
            (None, None) => Self::Unknown,
        }
    }

    pub(crate) fn usd(self, calls: f64, read: f64, written: f64) -> Option<f64> {
        match self {
            Self::Unknown => None,
            Self::PerCall(usd) => Some(usd * calls),
            Self::PerToken(price) => Some(price.usd(read, written)),
        }
    }
}
