//! From a command line to an endpoint, with its key and its price.

use anyhow::{Context, Result};
use reqwest::Client;
use unscripted_endpoint::{Catalogue, Endpoint, Price, Tariff};

use crate::http;

/// An endpoint, with what its server lists.
pub struct Choice {
    /// With its key.
    pub endpoint: Endpoint,
    /// What its calls are said to cost.
    pub tariff: Tariff,
    /// Empty if the server sent none.
    pub catalogue: Catalogue,
    pub(crate) client: Client,
}

/// Each variable's key goes only to the kind of server that it is for.
pub fn key_variable(endpoint: &Endpoint) -> &'static str {
    if endpoint.is_openrouter() { "OPENROUTER_API_KEY" } else { "MIND_API_KEY" }
}

/// Reads `free`, or dollars for a million tokens in and out, as in `0.10/0.40`.
pub fn parse_tariff(typed: &str) -> Result<Tariff, &'static str> {
    let usd = |part: &str| part.trim().trim_start_matches('$').parse().ok();
    let price = || {
        let (input, output) = typed.split_once('/')?;
        Price::per_million(usd(input)?, usd(output)?)
    };
    match price() {
        Some(price) => Ok(Tariff::PerToken(price)),
        None if typed.trim().eq_ignore_ascii_case("free") => Ok(Tariff::FREE),
        None => Err("give dollars for a million tokens in and out, such as 0.10/0.40, or free"),
    }
}

impl Choice {
    /// Takes the key from the environment, and asks the server for its list.
    pub async fn new(
        url: &str,
        models: &[String],
        is_slow: impl Fn(&Endpoint) -> bool,
        given: Option<Tariff>,
    ) -> Result<Self> {
        let server = Endpoint::server(url, "")?;
        let variable = key_variable(&server);
        let key = std::env::var(variable).unwrap_or_default();
        let choose = |catalogue: &Catalogue| {
            let mut models: Vec<&str> = models.iter().map(String::as_str).collect();
            if models.is_empty() && server.is_openrouter() {
                models = catalogue.defaults();
            }
            let endpoint = Endpoint::new(url, &key, &models);
            endpoint.with_context(|| format!("check the model, and {variable}"))
        };
        let client = http::client()?;
        let (listing, catalogue) = list(&client, choose(&Catalogue::default())?).await;
        let endpoint = choose(&catalogue)?.slow(is_slow(&server)).speaking(listing.dialect());
        let tariff = Tariff::of(&endpoint, &catalogue, given);
        Ok(Self { endpoint, tariff, catalogue, client })
    }
}

/// Also gives the server at the address where its list was found.
async fn list(client: &Client, server: Endpoint) -> (Endpoint, Catalogue) {
    for asked in [server.clone()].into_iter().chain(server.at_other_address()) {
        if let Some(catalogue) = http::catalogue(client, &asked).await {
            return (asked, catalogue);
        }
    }
    (server, Catalogue::default())
}
