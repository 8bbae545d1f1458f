//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use axum::http::Uri;
use clap::{ArgGroup, Parser};
use unscripted_caller::parse_tariff;
use unscripted_endpoint::Tariff;

/// Lets several tabs share a world, at /ws/GAME/WORLD, and serves the site
#[derive(Parser)]
#[command(name = "relay", version)]
#[command(group = ArgGroup::new("mind_cap").multiple(true).requires("mind_url"))]
pub struct Flags {
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 9000)]
    pub port: u16,
    /// The address to listen on; 0.0.0.0 lets your network in
    #[arg(long, default_value = "127.0.0.1")]
    pub host: String,
    /// The built site [default: the folder `site` beside this program]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Another site whose pages may join, such as https://NAME.github.io, or * for any; repeatable
    #[arg(long, value_name = "ORIGIN", value_parser = origin)]
    pub allow_origin: Vec<String>,
    /// Take each client's address from the proxy's X-Forwarded-For
    #[arg(long)]
    pub trust_proxy: bool,
    /// Log play here, without names or chat, for `cargo probe report`
    #[arg(long, value_name = "DIR")]
    pub play_log: Option<PathBuf>,

    /// Also run the game in this game.toml; repeatable
    #[arg(long, value_name = "FILE", help_heading = "Worlds")]
    pub game: Vec<PathBuf>,
    /// Keep worlds here [default: a folder for this port among your application data]
    #[arg(long, value_name = "DIR", help_heading = "Worlds")]
    pub data: Option<PathBuf>,
    /// Make a private world of this save, such as one exported from a tab, and print its link
    #[arg(long, value_name = "FILE", help_heading = "Worlds")]
    pub import: Option<PathBuf>,
    /// How often a world in play is saved, up to 25
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = interval, help_heading = "Worlds")]
    pub save_every: Duration,
    /// Delete a world that nobody has played for this long [default: never]
    #[arg(long, value_name = "DAYS", value_parser = clap::value_parser!(u32).range(1..), help_heading = "Worlds")]
    pub expire_days: Option<u32>,
    /// Once the data folder holds this much, no new world is made
    #[arg(long, value_name = "MB", default_value_t = 1000, help_heading = "Limits")]
    pub max_data_mb: u32,
    /// The most private worlds of each game in memory
    #[arg(long, value_name = "N", default_value_t = 50, help_heading = "Limits")]
    pub max_worlds: u32,
    /// The most connections from one address
    #[arg(long, value_name = "N", default_value_t = 64, help_heading = "Limits")]
    pub max_connections_per_address: u32,
    /// How long a dropped player stays in the world
    #[arg(long, value_name = "SECONDS", default_value_t = 60, help_heading = "Limits")]
    pub keep_seat: u32,
    /// How long a player may do nothing before a full world gives their seat to a newcomer
    #[arg(long, value_name = "SECONDS", default_value_t = 300, help_heading = "Limits")]
    pub idle_seat: u32,
    /// How long an empty world stays in memory
    #[arg(long, value_name = "SECONDS", default_value_t = 60, help_heading = "Limits")]
    pub keep_empty: u32,

    /// Think for the characters here, through this OpenAI-compatible URL, and send players no prompt.
    /// The key comes from OPENROUTER_API_KEY for OpenRouter, and otherwise from MIND_API_KEY
    #[arg(long, value_name = "URL", requires = "mind_cap", help_heading = "The relay's own mind")]
    pub mind_url: Option<String>,
    /// The model; for OpenRouter, repeat it for fallbacks, or leave it out for the defaults
    #[arg(long, value_name = "NAME", requires = "mind_url", help_heading = "The relay's own mind")]
    pub mind_model: Vec<String>,
    /// Stop calling once this much is spent, in all worlds together, until the next start
    #[arg(long, value_name = "USD", group = "mind_cap", value_parser = usd, help_heading = "The relay's own mind")]
    pub mind_cap_usd: Option<f64>,
    /// The same for each day, from midnight UTC; what is spent is stored, so a restart does not reset it
    #[arg(long, value_name = "USD", group = "mind_cap", value_parser = usd, help_heading = "The relay's own mind")]
    pub mind_daily_cap_usd: Option<f64>,
    /// Dollars for a million tokens in and out, such as 0.10/0.40, or free [default: the server's list; free at home]
    #[arg(long, value_name = "IN/OUT", requires = "mind_url", value_parser = parse_tariff, help_heading = "The relay's own mind")]
    pub mind_price: Option<Tariff>,
    /// What a call counts as while the server names no price
    #[arg(long, value_name = "USD", conflicts_with = "mind_price", value_parser = usd, help_heading = "The relay's own mind")]
    pub mind_usd_per_call: Option<f64>,
    /// With no price at all, stop after this many calls [default: 200 for each dollar of a cap]
    #[arg(long, value_name = "N", requires = "mind_url", help_heading = "The relay's own mind")]
    pub mind_cap_calls: Option<u32>,
    /// Make one call at a time, and allow it 90 s of silence
    #[arg(long, requires = "mind_url", help_heading = "The relay's own mind")]
    pub mind_slow: bool,
}

fn interval(typed: &str) -> Result<Duration, &'static str> {
    typed
        .parse()
        .ok()
        .filter(|seconds| (0.1..=25.0).contains(seconds))
        .map(Duration::from_secs_f64)
        .ok_or("give 0.1 to 25 seconds")
}

fn usd(typed: &str) -> Result<f64, &'static str> {
    let amount = typed
        .trim_start_matches('$')
        .parse()
        .ok()
        .filter(|usd: &f64| usd.is_finite() && *usd >= 0.0);
    amount.ok_or("give an amount such as 0.50")
}

/// A page's whole address is taken for its origin.
fn origin(typed: &str) -> Result<String, &'static str> {
    let uri = typed.parse::<Uri>().ok();
    match uri.as_ref().and_then(|uri| uri.scheme().zip(uri.authority())) {
        Some((scheme, authority)) => Ok(format!("{scheme}://{authority}").to_ascii_lowercase()),
        None if typed == "*" => Ok(typed.into()),
        None => Err("give an origin such as https://NAME.github.io"),
    }
}

impl Flags {
    pub fn find_site(&self) -> Result<Option<PathBuf>> {
        let is_site = |folder: &PathBuf| folder.join("index.html").is_file();
        let Some(named) = &self.site else {
            return Ok(std::env::current_exe()
                .ok()
                .map(|program| program.with_file_name("site"))
                .filter(is_site));
        };
        ensure!(
            is_site(named),
            "--site {} has no index.html: build it with `cargo xtask site`",
            named.display()
        );
        Ok(Some(named.clone()))
    }
}
