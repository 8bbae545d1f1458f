//! A server with its key and models, and the requests that are made of it.

use std::fmt;

use serde_json::{Value, json};

use crate::address::{FIELD_BYTES, base_url, clean_key, is_local, other_form};
use crate::catalogue::BATCH_SUFFIX;
use crate::complaint;
use crate::{Capacity, Dialect, Failure, FailureKind, Maker, Outcome, Price, Prompt, ReplyReader};

/// OpenRouter refuses a longer list.
const MODELS_LIMIT: usize = 3;
/// A home server may take a while to load its model, and is given up on only when it falls silent.
const SILENCE_S: u32 = 30;
const SLOW_SILENCE_S: u32 = 90;
/// For a whole reply from a model that thinks first.
const THINKING_S: u32 = 60;
/// A small model writes until something stops it. These keep a whole reply under the output cap.
const SMALL_MODEL_BOUNDS: [(&str, &str, u32); 14] = [
    ("thought", "maxLength", 120),
    ("say", "maxLength", 200),
    ("doing", "maxLength", 50),
    ("remember", "maxLength", 80),
    ("promise", "maxLength", 80),
    ("settled", "maxItems", 3),
    ("day", "maxItems", 3),
    ("day/items/properties/at", "maxLength", 16),
    ("day/items/properties/place", "maxLength", 40),
    ("day/items/properties/doing", "maxLength", 40),
    ("day/items/properties/meet", "maxLength", 24),
    ("lasting", "maxItems", 3),
    ("lasting/items", "maxLength", 120),
    ("opinion_changes", "maxItems", 2),
];
const ANTHROPIC_VERSION: &str = "2023-06-01";

/// Why what was typed for a model cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SetupError {
    /// The address is not one of a web server.
    #[error("the address must name a server, by http:// or https://")]
    BadUrl,
    /// The address has a password or a query, which could end up in a log.
    #[error("the address must hold no password or query; a key has its own field")]
    SecretInUrl,
    /// OpenRouter was named without a key.
    #[error("OpenRouter needs a key")]
    NoKey,
    /// The key could not be sent in a header.
    #[error("the key has characters that no key has, or is too long")]
    BadKey,
    /// No model was named.
    #[error("name a model")]
    NoModel,
    /// There are too many models, or one has a name that none can have.
    #[error("name at most {MODELS_LIMIT} models, without spaces")]
    BadModels,
    /// The model is one of OpenRouter's for batches.
    #[error("a {BATCH_SUFFIX} model cannot chat: leave that ending out")]
    BatchModel,
}

/// A server, the key that was entered for it, and the models to ask. The key cannot be
/// moved to another server.
#[derive(Clone, PartialEq)]
pub struct Endpoint {
    base: String,
    key: Option<String>,
    models: Vec<String>,
    maker: Option<Maker>,
    slow: bool,
    dialect: Dialect,
}

/// Leaves the key out.
impl fmt::Debug for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Endpoint").field("base", &self.base).field("models", &self.models).finish()
    }
}

/// An HTTP POST or, with an empty body, a GET. It holds the key, so it has no `Debug`.
#[non_exhaustive]
pub struct Request {
    /// It is always on the server that was named.
    pub url: String,
    /// Each as a name and a value.
    pub headers: Vec<(&'static str, String)>,
    /// JSON, or empty.
    pub body: String,
}

impl Endpoint {
    /// From what a player typed or pasted. Only OpenRouter is sent more than the first model.
    pub fn new(url: &str, key: &str, models: &[&str]) -> Result<Self, SetupError> {
        let server = Self::server(url, key)?;
        let openrouter = server.is_openrouter();
        if openrouter && server.key.is_none() {
            return Err(SetupError::NoKey);
        }
        let mut models: Vec<String> = models.iter().map(|model| model.trim().to_owned()).collect();
        models.retain(|model| !model.is_empty());
        models.dedup();
        if models.is_empty() {
            return Err(SetupError::NoModel);
        }
        let odd = |model: &String| model.len() > FIELD_BYTES || (openrouter && model.contains(' '));
        if models.len() > MODELS_LIMIT || models.iter().any(odd) {
            return Err(SetupError::BadModels);
        }
        if openrouter && models.iter().any(|model| model.ends_with(BATCH_SUFFIX)) {
            return Err(SetupError::BatchModel);
        }
        Ok(Self { models, ..server })
    }

    /// A server before any model is chosen, for [`Self::get`].
    pub fn server(url: &str, key: &str) -> Result<Self, SetupError> {
        let (base, maker) = base_url(url)?;
        Ok(Self { base, maker, key: clean_key(key)?, ..Self::embedded("") })
    }

    /// A model in the caller's own process. It has no address, and takes a request's body.
    pub fn embedded(model: &str) -> Self {
        Self {
            base: String::new(),
            key: None,
            models: vec![model.into()],
            maker: None,
            slow: false,
            dialect: Dialect::default(),
        }
    }

    /// Whether it was made by [`Self::embedded`].
    pub fn is_embedded(&self) -> bool {
        self.base.is_empty()
    }

    /// The model, then its fallbacks.
    pub fn models(&self) -> &[String] {
        &self.models
    }

    /// The models that a request names. Only OpenRouter takes fallbacks.
    pub(crate) fn asked_models(&self) -> &[String] {
        if self.is_openrouter() { &self.models } else { &self.models[..1] }
    }

    /// The server and its models as one key, to store what is known of them under.
    pub fn name(&self) -> String {
        format!("{} {}", self.base, self.models.join(","))
    }

    /// The form of request that it is sent.
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// The same, asked in a dialect that it was found to accept.
    pub fn speaking(self, dialect: Dialect) -> Self {
        Self { dialect, ..self }
    }

    /// The same, asked differently, if that could get round a failure. Call again at once, and
    /// keep the dialect that gets an answer. A reply that was spent on thinking is billed.
    pub fn giving_way(&self, outcome: &Outcome) -> Option<Self> {
        let dialect = self.dialect.after(outcome.text.as_ref().err()?, self.maker)?;
        Some(self.clone().speaking(dialect))
    }

    /// The same with `/v1` added to its address or taken away, to try when a [`Self::get`] finds
    /// nothing. None once that has been tried, and for a maker, whose address is known.
    pub fn at_other_address(&self) -> Option<Self> {
        let mut other = self.clone();
        other.dialect.other_address = true;
        (self.maker.is_none() && other != *self).then_some(other)
    }

    /// Marks it as a small model on a home computer: see [`Capacity::SLOW`].
    pub fn slow(self, slow: bool) -> Self {
        Self { slow, ..self }
    }

    /// The base URL, tidied. Two endpoints with the same one are the same server.
    pub fn url(&self) -> &str {
        &self.base
    }

    /// Whose it is, if that is a hosted service known by name.
    pub fn maker(&self) -> Option<Maker> {
        self.maker
    }

    /// Whether it is OpenRouter.
    pub fn is_openrouter(&self) -> bool {
        self.maker == Some(Maker::OpenRouter)
    }

    /// Whether it is on this computer or its network.
    pub fn is_local(&self) -> bool {
        self.is_embedded() || is_local(&self.base)
    }

    /// A distant server that is marked slow is taken for a home one behind a tunnel.
    fn is_home(&self) -> bool {
        self.is_local() || (self.slow && self.maker.is_none())
    }

    /// What to tell a host when lending it. OpenRouter's keep-alives would hide a stall, so it
    /// alone has a short deadline on the whole reply.
    pub fn capacity(&self) -> Capacity {
        if self.slow {
            return Capacity::SLOW;
        }
        let timeout_s = if !self.is_openrouter() {
            Capacity::SLOW.timeout_s
        } else if self.dialect.thinks() {
            THINKING_S
        } else {
            Capacity::HOSTED.timeout_s
        };
        Capacity { timeout_s, ..Capacity::HOSTED }
    }

    /// How long it may send nothing before a call is given up.
    pub fn silence_s(&self) -> u32 {
        if self.is_openrouter() || self.is_embedded() {
            self.capacity().timeout_s
        } else if self.slow || self.dialect.thinks() {
            SLOW_SILENCE_S
        } else {
            SILENCE_S
        }
    }

    /// A GET of `models`, or of OpenRouter's `key`.
    pub fn get(&self, path: &str) -> Request {
        let mut headers = vec![];
        let anthropic = self.maker == Some(Maker::Anthropic);
        if anthropic {
            headers.push(("anthropic-dangerous-direct-browser-access", "true".into()));
            headers.push(("anthropic-version", ANTHROPIC_VERSION.into()));
        }
        if let Some(key) = &self.key {
            // Anthropic's list belongs to its own API, which takes the key in a header of its own.
            headers.push(match path {
                "models" if anthropic => ("x-api-key", key.clone()),
                _ => ("Authorization", format!("Bearer {key}")),
            });
        }
        let base =
            if self.dialect.other_address { other_form(&self.base) } else { self.base.clone() };
        Request { url: format!("{base}/{path}"), headers, body: String::new() }
    }

    /// Reads the answer to a [`Self::get`] as JSON.
    pub fn read(&self, status: u16, body: &str) -> Result<Value, Failure> {
        let body = complaint::parse_body(body);
        if status != 200 || complaint::is_error(&body) {
            Err(complaint::failure(status, &body, self.key.as_deref()))
        } else if body.is_object() {
            Ok(body)
        } else {
            Err(FailureKind::NotAModel.into())
        }
    }

    /// The call that puts a prompt to it.
    pub fn request(&self, prompt: &Prompt) -> Request {
        self.request_within(prompt, None)
    }

    /// The same, telling OpenRouter to pass over any provider that is dearer than a price.
    pub(crate) fn request_within(&self, prompt: &Prompt, price: Option<Price>) -> Request {
        let mut body = json!({
            "messages": [
                { "role": "system", "content": prompt.system },
                { "role": "user", "content": prompt.user },
            ],
            "stream": true,
        });
        self.dialect.write(&mut body, self.schema(prompt), self.maker);
        let Request { url, mut headers, .. } = self.get("chat/completions");
        headers.push(("Content-Type", "application/json".into()));
        // Other servers get standard fields only: Ollama fails the preflight on any other header.
        if self.is_openrouter() {
            body["models"] = json!(self.models);
            body["provider"] = json!({ "sort": "latency" });
            if let Some((input, output)) = price.map(Price::usd_per_million) {
                body["provider"]["max_price"] = json!({ "prompt": input, "completion": output });
            }
            headers.push(("X-OpenRouter-Title", "Unscripted".into()));
        } else {
            body["model"] = json!(self.models[0]);
        }
        Request { url, headers, body: body.to_string() }
    }

    /// Only a home server gets the narrow lists, and the length keywords that some hosted ones reject.
    fn schema(&self, prompt: &Prompt) -> Value {
        if !self.is_home() {
            return prompt.steady_schema.as_ref().unwrap_or(&prompt.schema).clone();
        }
        let mut schema = prompt.schema.clone();
        if self.slow {
            for (field, keyword, bound) in SMALL_MODEL_BOUNDS {
                let field = schema.pointer_mut(&format!("/properties/{field}"));
                if let Some(Value::Object(field)) = field {
                    field.insert(keyword.into(), bound.into());
                }
            }
        }
        schema
    }

    /// A reader for the response, given its status and `Content-Type`.
    pub fn reader(&self, status: u16, content_type: &str) -> ReplyReader {
        ReplyReader::new(status, content_type, self.key.clone())
    }
}
