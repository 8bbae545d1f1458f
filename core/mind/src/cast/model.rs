//! Which model a cast asks, and how much it may spend.

use std::fmt;

use serde::{Deserialize, Serialize};
use unscripted_endpoint::{Endpoint, SetupError, Tariff};

use super::error::{Result, refuse, within};
use super::why::Time;

const USD_LIMIT: f64 = 1e6;
const CALLS_PER_MINUTE_LIMIT: u32 = 6000;

/// A model on an OpenAI-compatible server.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Model {
    /// The server's address, such as `http://localhost:11434` or `https://openrouter.ai/api/v1`.
    /// No request goes anywhere else.
    pub url: String,
    /// The model, as the server names it.
    pub name: String,
    /// Empty for a server that needs none.
    #[serde(default)]
    pub key: String,
    /// Up to two more models, for OpenRouter to fall back on.
    #[serde(default)]
    pub fallbacks: Vec<String>,
    /// For a server that lists no prices. One on this computer or its network is taken to be free.
    pub price: Option<Price>,
    /// A slow server gets one short question at a time, and three minutes for it. By default, one on
    /// this computer or its network is slow.
    pub slow: Option<bool>,
}

/// Leaves the key out.
impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("url", &self.url).field("name", &self.name).finish()
    }
}

/// US dollars for a million tokens.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Price {
    /// Of those that the model reads.
    pub input: f64,
    /// Of those that it writes.
    pub output: f64,
}

impl Price {
    /// From both its fields.
    pub fn new(input: f64, output: f64) -> Self {
        Self { input, output }
    }
}

impl Model {
    /// One with no key.
    pub fn new(url: impl Into<String>, name: impl Into<String>) -> Self {
        Self {
            url: url.into(),
            name: name.into(),
            key: String::new(),
            fallbacks: vec![],
            price: None,
            slow: None,
        }
    }

    pub(super) fn endpoint(&self) -> Result<Endpoint> {
        let names: Vec<&str> =
            [&self.name].into_iter().chain(&self.fallbacks).map(|it| &**it).collect();
        let endpoint = Endpoint::new(&self.url, &self.key, &names).or_else(|error| {
            let field = match error {
                SetupError::BadUrl | SetupError::SecretInUrl => "model.url",
                SetupError::NoKey | SetupError::BadKey => "model.key",
                _ => "model.name",
            };
            refuse(field, error.to_string())
        })?;
        let is_slow = self.slow.unwrap_or(endpoint.is_local());
        Ok(endpoint.slow(is_slow))
    }

    pub(super) fn tariff(&self) -> Result<Option<Tariff>> {
        let Some(Price { input, output }) = self.price else { return Ok(None) };
        match unscripted_endpoint::Price::per_million(input, output) {
            Some(price) => Ok(Some(Tariff::PerToken(price))),
            None => refuse("model.price", "must be US dollars for a million tokens, from 0 up"),
        }
    }
}

/// The limits on a cast's calls.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Cap {
    /// US dollars in one day of UTC. The default is 0.25. It is never passed by more than one call of
    /// unknown price, and where nobody names a price a dollar buys 200 calls.
    pub usd_per_day: f64,
    /// From 1 to 6,000. The default is 30. A third are kept for what is urgent.
    pub calls_per_minute: u32,
}

impl Default for Cap {
    fn default() -> Self {
        Self { usd_per_day: 0.25, calls_per_minute: 30 }
    }
}

impl Cap {
    pub(super) fn check(self) -> Result<()> {
        within("cap.usdPerDay", self.usd_per_day, 0.0..=USD_LIMIT)?;
        within("cap.callsPerMinute", self.calls_per_minute, 1..=CALLS_PER_MINUTE_LIMIT)
    }
}

/// How a cast stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Status {
    /// Whether characters are being asked.
    pub state: State,
    /// What counts against today's cap, with the most that calls under way can cost.
    pub usd_today: f64,
    /// Today's calls.
    pub calls_today: u32,
    /// The time in the game.
    pub time: Time,
}

/// Whether characters are being asked and, if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum State {
    /// No model has been set.
    NoModel,
    /// The server is being asked for its prices.
    Starting,
    /// They are.
    Ready,
    /// A failing server is left alone for a while.
    Resting,
    /// See [`TroubleKind::Stopped`](crate::TroubleKind::Stopped).
    Stopped,
    /// See [`TroubleKind::Capped`](crate::TroubleKind::Capped).
    Capped,
}
