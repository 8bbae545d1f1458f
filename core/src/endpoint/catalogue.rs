//! A server's list of models, with their list prices.

use serde_json::Value;

use crate::text::{clip, tidy};

/// On OpenRouter, the first two of these that it still lists.
const DEFAULT_MODELS: [&str; 4] = [
    "google/gemini-2.5-flash-lite",
    "mistralai/mistral-small-3.2-24b-instruct",
    "mistralai/mistral-small-2603",
    "openai/gpt-6-luna",
];
/// Ten times OpenRouter's list.
const MODELS_LIMIT: usize = 5000;
const ID_CHARS: usize = 200;
/// An hour alone at the lively pace, as `cargo probe run --solo` measures it, rounded up.
const CALLS_AN_HOUR: f64 = 400.0;
const USUAL_TOKENS: (f64, f64) = (1800.0, 100.0);

/// US dollars for each token read and written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Price {
    input: f64,
    output: f64,
}

impl Price {
    pub(super) fn usd(self, read: f64, written: f64) -> f64 {
        self.input * read + self.output * written
    }

    /// For one player who talks all the time, with no discount for caching.
    pub fn usd_per_hour(self) -> f64 {
        CALLS_AN_HOUR * self.usd(USUAL_TOKENS.0, USUAL_TOKENS.1)
    }
}

/// One model of a [`Catalogue`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Listed {
    /// Its name in a request.
    pub id: String,
    /// None on a home server, and for a router, whose price varies.
    pub price: Option<Price>,
    /// Its reasoning cannot be turned off, which makes it slower and dearer than listed.
    pub must_reason: bool,
    /// The date on which it will go, if one is set.
    pub retires: Option<String>,
}

/// The answer to `GET /models`. An empty one means that nothing is known.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Catalogue(Vec<Listed>);

fn listed(entry: &Value) -> Option<Listed> {
    let id = entry["id"].as_str().filter(|id| id.chars().count() <= ID_CHARS)?;
    let outputs = entry["architecture"]["output_modalities"].as_array();
    let writes = outputs.is_none_or(|kinds| kinds.iter().any(|kind| kind == "text"));
    let rate = |kind: &str| {
        let rate = &entry["pricing"][kind];
        rate.as_f64().or_else(|| rate.as_str()?.parse().ok()).filter(|usd| (0.0..1.0).contains(usd))
    };
    (writes && !id.contains("embed")).then(|| Listed {
        id: id.into(),
        price: rate("prompt")
            .zip(rate("completion"))
            .map(|(input, output)| Price { input, output }),
        must_reason: entry["reasoning"]["mandatory"] == true,
        retires: entry["expiration_date"].as_str().map(|date| clip(&tidy(date), 32)),
    })
}

impl Catalogue {
    /// From the body of the answer. Models that write no text are left out.
    pub fn read(body: &Value) -> Self {
        Self(
            body["data"]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(listed)
                .take(MODELS_LIMIT)
                .collect(),
        )
    }

    /// In the server's order.
    pub fn models(&self) -> &[Listed] {
        &self.0
    }

    /// A routing suffix such as `:nitro` is not listed, so it counts as its model.
    pub fn find(&self, id: &str) -> Option<&Listed> {
        let exactly = |id: &str| self.0.iter().find(|model| model.id == id);
        exactly(id).or_else(|| exactly(id.rsplit_once(':')?.0))
    }

    /// OpenRouter's default model and its fallback. One that is retired, or must reason, is passed over.
    pub fn defaults(&self) -> Vec<&'static str> {
        let is_fit =
            |id: &&str| self.0.is_empty() || self.find(id).is_some_and(|model| !model.must_reason);
        DEFAULT_MODELS.into_iter().filter(is_fit).take(2).collect()
    }

    /// The dearest of several, any of which may answer; none unless all are priced.
    pub fn price(&self, ids: &[String]) -> Option<Price> {
        let prices: Option<Vec<Price>> = ids.iter().map(|id| self.find(id)?.price).collect();
        prices?
            .into_iter()
            .reduce(|a, b| Price { input: a.input.max(b.input), output: a.output.max(b.output) })
    }
}
