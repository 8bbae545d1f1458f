//! The flags that name a game and a model, which `run` and `play` share.

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use unscripted_caller::parse_tariff;
use unscripted_core::Pace;
use unscripted_endpoint::Tariff;

fn pace(name: &str) -> Result<Pace, &'static str> {
    serde_json::from_value(name.to_lowercase().into()).map_err(|_| "choose human or lively")
}

#[derive(Args)]
pub struct Setup {
    /// oakhollow, quarthaven or a game.toml
    #[arg(long, value_name = "NAME")]
    pub game: String,
    /// An OpenAI-compatible URL. The key comes from OPENROUTER_API_KEY for OpenRouter, and otherwise from MIND_API_KEY
    #[arg(long, value_name = "URL")]
    pub endpoint: String,
    /// The model; for OpenRouter, repeat it for fallbacks
    #[arg(long, value_name = "NAME", required = true)]
    pub model: Vec<String>,
    /// human or lively
    #[arg(long, default_value = "human", value_parser = pace)]
    pub pace: Pace,
    /// Fixes the relations, and who is visited
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// The number from which a crime's night is drawn [default: the seed]
    #[arg(long, value_name = "N")]
    pub case: Option<u32>,
    /// Charge each call this [default: its measured time, or 1000 in play]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=600_000))]
    pub latency_ms: Option<u64>,
    /// With --latency-ms: the first token comes after this, and the rest are spread evenly [default: the reply comes whole]
    #[arg(long, value_name = "N", requires = "latency_ms")]
    pub first_token_ms: Option<u64>,
    /// Send a server on your own network the schema that a hosted model gets
    #[arg(long)]
    pub as_hosted: bool,
    /// Model a server that works on this many calls at once and queues the rest
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub in_flight: Option<u32>,
    /// Stop before spending more than this, in all runs together
    #[arg(long, value_name = "USD", default_value_t = 0.25)]
    pub cap_usd: f64,
    /// Dollars for a million tokens in and out, such as 0.10/0.40, or free [default: the server's list; free at home]
    #[arg(long, value_name = "IN/OUT", value_parser = parse_tariff)]
    pub price: Option<Tariff>,
    /// With no price at all, stop after this many calls [default: 200 for each dollar of the cap]
    #[arg(long, value_name = "N")]
    pub cap_calls: Option<u32>,
}

impl Setup {
    pub fn check(&self) -> Result<()> {
        ensure!(
            self.cap_usd.is_finite() && self.cap_usd >= 0.0,
            "--cap-usd must be an amount, such as 0.25"
        );
        ensure!(
            self.first_token_ms <= self.latency_ms,
            "--first-token-ms cannot be more than --latency-ms"
        );
        Ok(())
    }
}
