//! A server's list of models, with their list prices.

use serde_json::Value;

use crate::Price;
use crate::text::{clip, tidy};

/// On OpenRouter, the first two of these that it still lists.
const DEFAULT_MODELS: [&str; 4] = [
    "google/gemini-2.5-flash-lite",
    "mistralai/mistral-small-3.2-24b-instruct",
    "mistralai/mistral-small-2603",
    "openai/gpt-6-luna",
];
/// OpenRouter lists these beside the rest, but they never answer a chat.
pub(crate) const BATCH_SUFFIX: &str = ":batch";
/// Most lists do not say what a model does, but its name does.
const NOT_FOR_CHAT: [&str; 11] = [
    "embed",
    "whisper",
    "-tts",
    "tts-",
    "transcribe",
    "realtime",
    "moderation",
    "dall-e",
    "gpt-image",
    "imagen-",
    "-ocr",
];
/// How makers name their cheap, quick models, the likeliest first.
const SMALL: [&str; 8] = ["luna", "mini", "lite", "haiku", "instant", "small", "flash", "nano"];
/// Ten times OpenRouter's list.
const MODELS_LIMIT: usize = 5000;
const ID_CHARS: usize = 200;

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

impl Listed {
    /// Whether it will be gone by a date, written as `2027-01-31`.
    pub fn retires_by(&self, date: &str) -> bool {
        self.retires.as_deref().is_some_and(|retires| retires <= date)
    }
}

/// The answer to `GET /models`. An empty one means that nothing is known.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Catalogue(Vec<Listed>);

fn chats(id: &str, entry: &Value) -> bool {
    let outputs = entry["architecture"]["output_modalities"].as_array();
    outputs.is_none_or(|kinds| kinds.iter().any(|kind| kind == "text"))
        && entry["capabilities"]["completion_chat"] != false
        && !id.ends_with(BATCH_SUFFIX)
        && !NOT_FOR_CHAT.iter().any(|word| id.contains(word))
}

fn listed(entry: &Value) -> Option<Listed> {
    let id = entry["id"].as_str().filter(|id| id.chars().count() <= ID_CHARS)?;
    let rate = |kind: &str| {
        let rate = &entry["pricing"][kind];
        rate.as_f64().or_else(|| rate.as_str()?.parse().ok())
    };
    let rates = rate("prompt").zip(rate("completion"));
    chats(id, entry).then(|| Listed {
        id: id.into(),
        price: rates.and_then(|(input, output)| Price::per_token(input, output)),
        must_reason: entry["reasoning"]["mandatory"] == true,
        retires: entry["expiration_date"].as_str().map(|date| clip(&tidy(date), 32)),
    })
}

impl Catalogue {
    /// From the body of the answer. Models that cannot chat are left out.
    pub fn read(body: &Value) -> Self {
        let entries = body["data"].as_array().into_iter().flatten();
        Self(entries.filter_map(listed).take(MODELS_LIMIT).collect())
    }

    /// In the server's order.
    pub fn models(&self) -> &[Listed] {
        &self.0
    }

    /// By any name that the server takes for it: OpenRouter does not list a routing suffix such
    /// as `:nitro`, Ollama lists `:latest`, and Gemini lists `models/`.
    pub fn find(&self, id: &str) -> Option<&Listed> {
        let exactly = |id: &str| self.0.iter().find(|model| model.id == id);
        exactly(id)
            .or_else(|| exactly(id.rsplit_once(':')?.0))
            .or_else(|| exactly(&format!("{id}:latest")))
            .or_else(|| exactly(&format!("models/{id}")))
    }

    /// The first of these that it does not list. An OpenRouter preset, named with `@`, is the
    /// account's own and in no list.
    pub fn lacks<'a>(&self, ids: &'a [String]) -> Option<&'a str> {
        let is_unlisted = |id: &&str| self.find(id).is_none() && !id.contains('@');
        ids.iter().map(String::as_str).find(is_unlisted).filter(|_| !self.0.is_empty())
    }

    /// OpenRouter's default model and its fallback. One that is retired, or must reason, is passed over.
    pub fn defaults(&self) -> Vec<&'static str> {
        let is_fit =
            |id: &&str| self.0.is_empty() || self.find(id).is_some_and(|model| !model.must_reason);
        DEFAULT_MODELS.into_iter().filter(is_fit).take(2).collect()
    }

    /// One that is cheap and quick by its name, or else the first. A maker may list its dearest first.
    pub fn smallest(&self) -> Option<&Listed> {
        let named = |word: &str| {
            self.0.iter().find(|model| model.id.split(['-', '/', ':']).any(|part| part == word))
        };
        SMALL.into_iter().find_map(named).or(self.0.first())
    }

    /// The dearest of several, any of which may answer; none unless all are priced.
    pub fn price(&self, ids: &[String]) -> Option<Price> {
        let prices: Option<Vec<Price>> = ids.iter().map(|id| self.find(id)?.price).collect();
        prices?
            .into_iter()
            .reduce(|a, b| Price { input: a.input.max(b.input), output: a.output.max(b.output) })
    }
}
