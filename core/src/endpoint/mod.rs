//! Talking to a model's server, without IO: building a request, reading its stream, and naming
//! what went wrong. Callers only move the bytes.

mod budget;
mod catalogue;
mod dialect;
mod failure;
mod stream;

use std::fmt;

use serde_json::{Value, json};

use crate::protocol::{Capacity, Prompt};

pub use budget::{Budget, Hold};
pub use catalogue::{Catalogue, Listed, Price};
pub use dialect::Dialect;
pub use failure::{Cause, Failure};
pub use stream::{Outcome, ReplyReader, Usage};

/// OpenRouter's base URL.
pub const OPENROUTER_URL: &str = "https://openrouter.ai/api/v1";

const OPENROUTER_HOST: &str = "openrouter.ai";
/// OpenRouter refuses a longer list.
const MODELS_LIMIT: usize = 3;
const TEMPERATURE: f64 = 0.9;
const OUTPUT_TOKENS: u32 = 320;
/// A home server may take a while to load its model, and is given up on only when it falls silent.
const SILENCE_S: u32 = 30;
const SLOW_SILENCE_S: u32 = 90;
const FIELD_BYTES: usize = 512;
/// A small model writes until something stops it. These keep a whole reply under the output cap.
const SMALL_MODEL_CHARS: [(&str, u32); 4] =
    [("thought", 120), ("say", 200), ("doing", 50), ("remember", 80)];
const SMALL_MODEL_OPINIONS: u32 = 2;

/// Why what was typed for a mind cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SetupError {
    #[error("the address must name a server, by http:// or https://")]
    BadUrl,
    #[error("the address must hold no password or query; a key has its own field")]
    SecretInUrl,
    #[error("OpenRouter needs a key")]
    NoKey,
    #[error("the key has characters that no key has, or is too long")]
    BadKey,
    #[error("name a model")]
    NoModel,
    #[error("name at most {MODELS_LIMIT} models, without spaces")]
    BadModels,
}

/// A server, the key that was entered for it, and the models to ask. The two cannot be parted.
#[derive(Clone, PartialEq)]
pub struct Endpoint {
    base: String,
    key: Option<String>,
    models: Vec<String>,
    openrouter: bool,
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
#[allow(missing_docs)]
pub struct Request {
    pub url: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: String,
}

impl Endpoint {
    /// From what a player typed or pasted. Only OpenRouter is sent more than the first model.
    pub fn new(url: &str, key: &str, models: &[&str]) -> Result<Self, SetupError> {
        let server = Self::server(url, key)?;
        if server.openrouter && server.key.is_none() {
            return Err(SetupError::NoKey);
        }
        let mut models: Vec<String> = models.iter().map(|model| model.trim().to_owned()).collect();
        models.retain(|model| !model.is_empty());
        models.dedup();
        if models.is_empty() {
            return Err(SetupError::NoModel);
        }
        let odd = |model: &String| {
            model.len() > FIELD_BYTES || (server.openrouter && model.contains(' '))
        };
        if models.len() > MODELS_LIMIT || models.iter().any(odd) {
            return Err(SetupError::BadModels);
        }
        Ok(Self { models, ..server })
    }

    /// A server before any model is chosen, for [`Self::get`].
    pub fn server(url: &str, key: &str) -> Result<Self, SetupError> {
        let ((base, openrouter), key) = (base_url(url)?, clean_key(key)?);
        Ok(Self { base, key, openrouter, ..Self::embedded("") })
    }

    /// A model in the caller's own process. It has no address, and takes a request's body.
    pub fn embedded(model: &str) -> Self {
        let (base, key, dialect) = Default::default();
        Self { slow: false, base, key, models: vec![model.into()], openrouter: false, dialect }
    }

    /// Whether it is one of those.
    pub fn is_embedded(&self) -> bool {
        self.base.is_empty()
    }

    /// The model, then its fallbacks.
    pub fn models(&self) -> &[String] {
        &self.models
    }

    /// What it is asked in.
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// The same, asked in a dialect that it was found to accept.
    pub fn speaking(self, dialect: Dialect) -> Self {
        Self { dialect, ..self }
    }

    /// The same, asking for less, if that could get round a refusal. Refusals are free, so call
    /// again at once, and keep the dialect that gets an answer.
    pub fn giving_way(&self, outcome: &Outcome) -> Option<Self> {
        let dialect = self.dialect.after(outcome.text.as_ref().err()?, self.openrouter)?;
        Some(self.clone().speaking(dialect))
    }

    /// Marks it as a small model on a home computer: see [`Capacity::SLOW`].
    pub fn slow(self, slow: bool) -> Self {
        Self { slow, ..self }
    }

    /// The base URL, tidied. Two endpoints with the same one are the same server.
    pub fn url(&self) -> &str {
        &self.base
    }

    /// Whether it is OpenRouter.
    pub fn is_openrouter(&self) -> bool {
        self.openrouter
    }

    /// Whether it is on this computer or its network, where calls are taken to be free.
    pub fn is_local(&self) -> bool {
        self.is_embedded() || is_local(&self.base)
    }

    /// What to tell a host when lending it. OpenRouter's keep-alives would hide a stall, so it
    /// alone has a short deadline on the whole reply.
    pub fn capacity(&self) -> Capacity {
        match (self.slow, self.openrouter) {
            (true, _) => Capacity::SLOW,
            (false, true) => Capacity::HOSTED,
            (false, false) => Capacity { timeout_s: Capacity::SLOW.timeout_s, ..Capacity::HOSTED },
        }
    }

    /// How long it may send nothing before a call is given up.
    pub fn silence_s(&self) -> u32 {
        match self.slow {
            _ if self.openrouter || self.is_embedded() => self.capacity().timeout_s,
            true => SLOW_SILENCE_S,
            false => SILENCE_S,
        }
    }

    /// A GET of `models`, or of OpenRouter's `key`.
    pub fn get(&self, path: &str) -> Request {
        let headers =
            self.key.iter().map(|key| ("Authorization", format!("Bearer {key}"))).collect();
        Request { url: format!("{}/{path}", self.base), headers, body: String::new() }
    }

    /// The JSON of the answer to that.
    pub fn read(&self, status: u16, body: &str) -> Result<Value, Failure> {
        let body: Value = serde_json::from_str(body).unwrap_or_default();
        match (status, &body["error"]) {
            (200, Value::Null) if body.is_object() => Ok(body),
            (200, Value::Null) => Err(Cause::NotAModel.into()),
            (_, error) => Err(Failure::named(status, error, self.key.as_deref())),
        }
    }

    /// The call that puts a prompt to it.
    pub fn request(&self, prompt: &Prompt) -> Request {
        let mut body = json!({
            "messages": [
                { "role": "system", "content": prompt.system },
                { "role": "user", "content": prompt.user },
            ],
            "temperature": TEMPERATURE,
            "max_tokens": OUTPUT_TOKENS,
            "stream": true,
        });
        self.dialect.write(&mut body, self.schema(prompt), self.openrouter);
        let Request { url, mut headers, .. } = self.get("chat/completions");
        headers.push(("Content-Type", "application/json".into()));
        // Other servers get standard fields only: Ollama fails the preflight on any other header.
        if self.openrouter {
            body["models"] = json!(self.models);
            body["provider"] = json!({ "sort": "latency" });
            headers.push(("X-OpenRouter-Title", "Unscripted".into()));
        } else {
            body["model"] = json!(self.models[0]);
            body["stream_options"] = json!({ "include_usage": true });
        }
        Request { url, headers, body: body.to_string() }
    }

    /// Some hosted providers reject length keywords, so only a home server is sent them.
    fn schema(&self, prompt: &Prompt) -> Value {
        let mut schema = prompt.schema.clone();
        let lengths = SMALL_MODEL_CHARS.map(|(field, chars)| (field, "maxLength", chars));
        let bounds =
            lengths.into_iter().chain([("opinion_changes", "maxItems", SMALL_MODEL_OPINIONS)]);
        for (field, keyword, bound) in bounds.filter(|_| self.slow) {
            if let Some(Value::Object(field)) = schema.pointer_mut(&format!("/properties/{field}"))
            {
                field.insert(keyword.into(), bound.into());
            }
        }
        schema
    }

    /// A reader for the response, given its status and `Content-Type`.
    pub fn reader(&self, status: u16, content_type: &str) -> ReplyReader {
        ReplyReader::new(status, content_type, self.key.clone())
    }
}

fn is_local(url: &str) -> bool {
    let uri = url.parse::<http::Uri>().ok();
    let host = uri.as_ref().and_then(http::Uri::host).unwrap_or_default().to_ascii_lowercase();
    let private = |ip: std::net::Ipv4Addr| ip.is_loopback() || ip.is_private();
    ["localhost", "[::1]"].contains(&host.as_str())
        || host.ends_with(".local")
        || host.parse().is_ok_and(private)
}

fn base_url(typed: &str) -> Result<(String, bool), SetupError> {
    let typed = typed.trim().trim_matches(['"', '\'', '<', '>']);
    let scheme = match typed.contains("://") {
        true => "",
        false if is_local(&format!("http://{typed}")) => "http://",
        false => "https://",
    };
    let uri: http::Uri = format!("{scheme}{typed}").parse().map_err(|_| SetupError::BadUrl)?;
    let (Some(scheme @ ("http" | "https")), Some(authority)) = (uri.scheme_str(), uri.authority())
    else {
        return Err(SetupError::BadUrl);
    };
    if authority.as_str().contains('@') || uri.query().is_some() {
        return Err(SetupError::SecretInUrl);
    }
    if authority.host().is_empty() || typed.len() > FIELD_BYTES {
        return Err(SetupError::BadUrl);
    }
    if authority.host().eq_ignore_ascii_case(OPENROUTER_HOST) {
        return Ok((OPENROUTER_URL.into(), true));
    }
    let path = uri.path().trim_end_matches('/');
    let path = path.trim_end_matches("/chat/completions").trim_end_matches("/models");
    let path = if path.is_empty() { "/v1" } else { path };
    Ok((format!("{scheme}://{}{path}", authority.as_str().to_ascii_lowercase()), false))
}

/// A browser throws on a header that is not printable ASCII, so that is checked here.
fn clean_key(typed: &str) -> Result<Option<String>, SetupError> {
    let wrapping = |c: char| c.is_whitespace() || "\"'“”‘’`\u{200b}\u{feff}".contains(c);
    let key = typed.trim_matches(wrapping);
    let scheme = key.split_once(' ').filter(|(first, _)| first.eq_ignore_ascii_case("bearer"));
    let key = scheme.map_or(key, |(_, rest)| rest.trim_matches(wrapping));
    if key.len() > FIELD_BYTES || !key.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(SetupError::BadKey);
    }
    Ok((!key.is_empty()).then(|| key.to_owned()))
}
