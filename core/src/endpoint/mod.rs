//! Talking to a model's server, without IO: building a request, reading its stream, and naming
//! what went wrong. Callers only move the bytes.

mod budget;
mod failure;
mod stream;

use std::fmt;

use serde_json::{Value, json};

use crate::protocol::{Capacity, Prompt};

pub use budget::{Budget, Hold};
pub use failure::{Cause, Failure};
pub use stream::{Outcome, ReplyReader, Usage};

/// OpenRouter's base URL.
pub const OPENROUTER_URL: &str = "https://openrouter.ai/api/v1";
/// The default model on OpenRouter, then its fallback.
pub const DEFAULT_MODELS: &[&str] =
    &["google/gemini-2.5-flash-lite", "mistralai/mistral-small-3.2-24b-instruct"];

const OPENROUTER_HOST: &str = "openrouter.ai";
/// OpenRouter refuses a longer list.
const MODELS_LIMIT: usize = 3;
const TEMPERATURE: f64 = 0.9;
const OUTPUT_TOKENS: u32 = 320;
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
    #[error("the address must start with http:// or https:// and name a server")]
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
}

/// Leaves the key out.
impl fmt::Debug for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Endpoint").field("base", &self.base).field("models", &self.models).finish()
    }
}

/// An HTTP POST. It holds the key, so it has no `Debug`.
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
        let (base, openrouter) = base_url(url)?;
        let key = clean_key(key)?;
        if openrouter && key.is_none() {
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
        Ok(Self { base, key, models, openrouter, slow: false })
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
        let uri = self.base.parse::<http::Uri>().ok();
        let host = uri.as_ref().and_then(http::Uri::host).unwrap_or_default();
        let private = |ip: std::net::Ipv4Addr| ip.is_loopback() || ip.is_private();
        ["localhost", "[::1]"].contains(&host)
            || host.ends_with(".local")
            || host.parse().is_ok_and(private)
    }

    /// What to tell a host when lending it.
    pub fn capacity(&self) -> Capacity {
        if self.slow { Capacity::SLOW } else { Capacity::HOSTED }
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
            "response_format": {
                "type": "json_schema",
                "json_schema": { "name": "decision", "strict": true, "schema": self.schema(prompt) },
            },
        });
        let mut headers = vec![("Content-Type", "application/json".to_owned())];
        headers.extend(self.key.as_ref().map(|key| ("Authorization", format!("Bearer {key}"))));
        // Other servers get standard fields only: Ollama fails the preflight on any other header.
        if self.openrouter {
            body["models"] = json!(self.models);
            body["provider"] = json!({ "sort": "latency" });
            headers.push(("X-OpenRouter-Title", "Unscripted".into()));
        } else {
            body["model"] = json!(self.models[0]);
            body["stream_options"] = json!({ "include_usage": true });
        }
        Request { url: format!("{}/chat/completions", self.base), headers, body: body.to_string() }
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

fn base_url(typed: &str) -> Result<(String, bool), SetupError> {
    let typed = typed.trim().trim_matches(['"', '\'', '<', '>']);
    let uri: http::Uri = typed.parse().map_err(|_| SetupError::BadUrl)?;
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
    let path = path.strip_suffix("/chat/completions").unwrap_or(if path.is_empty() {
        "/v1"
    } else {
        path
    });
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
