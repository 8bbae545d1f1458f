//! Reading a response, streamed or whole, in whatever pieces it arrives.

use serde_json::Value;
use sse_core::{SseDecoder, SseEvent};

use super::{Cause, Failure};

/// Each token comes in an envelope of its own, so a full reply is about a tenth of this.
const RESPONSE_BYTES: usize = 1 << 20;

/// What a call used.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Usage {
    pub input_tokens: Option<u64>,
    pub output_tokens: Option<u64>,
    /// None when the server names no price, which is not the same as free.
    pub cost_usd: Option<f64>,
}

/// How a call ended. A failed one may still have been billed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// What the model wrote.
    pub text: Result<String, Failure>,
    /// What it used.
    pub usage: Usage,
    /// The model that answered, which may be the fallback.
    pub model: Option<String>,
    /// Whether the model wrote anything, which may be billed even if the call then failed.
    pub(super) begun: bool,
}

impl From<Cause> for Outcome {
    fn from(cause: Cause) -> Self {
        Self { text: Err(cause.into()), usage: Usage::default(), model: None, begun: false }
    }
}

/// Feed it the body until [`feed`](Self::feed) says stop or the body ends, then
/// [`finish`](Self::finish).
pub struct ReplyReader {
    status: u16,
    key: Option<String>,
    /// None when the body is one JSON value: an early error, or a server that does not stream.
    events: Option<SseDecoder>,
    whole: Vec<u8>,
    bytes: usize,
    text: String,
    reasoned: bool,
    finish_reason: Option<String>,
    done: bool,
    failure: Option<Failure>,
    usage: Usage,
    model: Option<String>,
}

impl ReplyReader {
    pub(super) fn new(status: u16, content_type: &str, key: Option<String>) -> Self {
        let streamed =
            status == 200 && content_type.to_ascii_lowercase().contains("text/event-stream");
        Self {
            status,
            key,
            events: streamed.then(SseDecoder::new),
            whole: vec![],
            bytes: 0,
            text: String::new(),
            reasoned: false,
            finish_reason: None,
            done: false,
            failure: None,
            usage: Usage::default(),
            model: None,
        }
    }

    /// Takes the next bytes. Gives whether more are wanted.
    pub fn feed(&mut self, mut bytes: &[u8]) -> bool {
        self.bytes += bytes.len();
        if self.bytes > RESPONSE_BYTES {
            self.failure.get_or_insert(Cause::NotAModel.into());
        } else if self.events.is_none() {
            self.whole.extend_from_slice(bytes);
        }
        while !self.done && self.failure.is_none() {
            match self.events.as_mut().and_then(|events| events.next(&mut bytes)) {
                Some(Ok(SseEvent::Message(event))) if event.data.trim() == "[DONE]" => {
                    self.done = true
                }
                Some(Ok(SseEvent::Message(event))) => match serde_json::from_str(&event.data) {
                    Ok(chunk) => self.take(&chunk, "delta"),
                    Err(_) if event.data.trim().is_empty() => {}
                    Err(_) => self.failure = Some(Cause::BrokenOff.into()),
                },
                Some(Ok(_)) => {}
                Some(Err(_)) => self.failure = Some(Cause::NotAModel.into()),
                None => return true,
            }
        }
        false
    }

    /// Whether the model has begun to write.
    pub fn has_begun(&self) -> bool {
        self.reasoned || !self.text.is_empty()
    }

    fn take(&mut self, chunk: &Value, member: &str) {
        let choice = &chunk["choices"][0];
        let written = &choice[member];
        self.text.push_str(written["content"].as_str().unwrap_or(""));
        let thought = |field: &str| written[field].as_str().is_some_and(|text| !text.is_empty());
        let usage = &chunk["usage"];
        let reasoning_tokens = usage["completion_tokens_details"]["reasoning_tokens"].as_u64();
        self.reasoned |=
            thought("reasoning") || thought("reasoning_content") || reasoning_tokens > Some(0);
        self.finish_reason =
            choice["finish_reason"].as_str().map(String::from).or(self.finish_reason.take());
        self.model = chunk["model"].as_str().map(String::from).or(self.model.take());
        if usage.is_object() {
            // With the player's own provider key, the provider's bill comes on top of `cost`.
            let upstream = usage["cost_details"]["upstream_inference_cost"].as_f64();
            let costs = [usage["cost"].as_f64(), upstream.filter(|_| usage["is_byok"] == true)];
            self.usage = Usage {
                input_tokens: usage["prompt_tokens"].as_u64(),
                output_tokens: usage["completion_tokens"].as_u64(),
                cost_usd: costs.into_iter().flatten().map(|usd| usd.max(0.0)).reduce(|a, b| a + b),
            };
        }
        if let Some(error) =
            [&chunk["error"], &choice["error"]].into_iter().find(|error| !error.is_null())
        {
            self.failure = Some(Failure::named(self.status, error, self.key.as_deref()));
        }
    }

    fn take_whole(&mut self) {
        let body: Value = serde_json::from_slice(&self.whole).unwrap_or_default();
        self.take(&body, "message");
        self.done = true;
        if self.status != 200 {
            self.failure.get_or_insert_with(|| Failure::named(self.status, &Value::Null, None));
        } else if !body["choices"].is_array() && !self.whole.trim_ascii().is_empty() {
            self.failure.get_or_insert(Cause::NotAModel.into());
        }
    }

    /// How the call ended. Text cut off by the output cap is given as it is: the host names that.
    pub fn finish(mut self) -> Outcome {
        if self.events.is_none() {
            self.take_whole();
        }
        // A last event may lack the blank line that ends it.
        self.feed(b"\n\n");
        let blank = self.text.trim().is_empty();
        let cause = match self.finish_reason.as_deref() {
            Some("error") => Some(Cause::ServerError),
            Some("content_filter") => Some(Cause::Moderated),
            Some("length") if blank && self.reasoned => Some(Cause::Reasoning),
            None if !self.done => Some(Cause::BrokenOff),
            _ => blank.then_some(Cause::Empty),
        };
        let failure = self.failure.or(cause.map(Failure::from));
        Outcome {
            begun: !blank || self.reasoned,
            text: failure.map_or(Ok(self.text), Err),
            usage: self.usage,
            model: self.model,
        }
    }
}
