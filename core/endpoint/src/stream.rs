//! Reading a response, streamed or whole, in whatever pieces it arrives.

use serde_json::Value;
use sse_core::{SseDecoder, SseEvent};

use crate::{Failure, FailureKind, complaint};

/// Each token comes in an envelope of its own, so the longest reply is about half of this.
const RESPONSE_BYTES: usize = 3 << 19;
/// More than any call uses or costs. They keep a wild figure from overflowing a sum.
const TOKENS_LIMIT: u64 = 1 << 32;
const COST_LIMIT_USD: f64 = 1e6;
/// How many braces are tried as the start of an object that ends a model's thinking.
const OBJECT_TRIES: usize = 32;
const HEDGES: [&str; 7] = ["example", "draft", "could", "might", "maybe", "perhaps", "not "];

/// What a call used.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Usage {
    /// Those that the model read, if the server counts them.
    pub input_tokens: Option<u64>,
    /// Those that it wrote, with any thinking.
    pub output_tokens: Option<u64>,
    /// None when the server names no price, which is not the same as free.
    pub cost_usd: Option<f64>,
}

impl Usage {
    fn read(usage: &Value) -> Self {
        let tokens = |name: &str| usage[name].as_u64().map(|count| count.min(TOKENS_LIMIT));
        let input_tokens = tokens("prompt_tokens");
        // Gemini bills thinking as output, but counts it only in the total.
        let beyond_input =
            tokens("total_tokens").zip(input_tokens).and_then(|(all, read)| all.checked_sub(read));
        // With the player's own provider key, the provider's bill comes on top of `cost`.
        let upstream = usage["cost_details"]["upstream_inference_cost"].as_f64();
        let costs = [usage["cost"].as_f64(), upstream.filter(|_| usage["is_byok"] == true)];
        let costs = costs.into_iter().flatten().map(|usd| usd.clamp(0.0, COST_LIMIT_USD));
        Self {
            input_tokens,
            output_tokens: tokens("completion_tokens").max(beyond_input),
            cost_usd: costs.reduce(|a, b| a + b),
        }
    }

    /// Read and written. Some servers send zeros when they have not counted.
    pub(crate) fn tokens(self) -> Option<(f64, f64)> {
        let read = self.input_tokens.filter(|&read| read > 0)?;
        Some((read as f64, self.output_tokens? as f64))
    }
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
    pub(crate) billable: bool,
}

impl Outcome {
    /// False only for a refusal, or a call that never reached the server.
    pub fn may_be_billed(&self) -> bool {
        self.billable
    }
}

impl From<FailureKind> for Outcome {
    fn from(cause: FailureKind) -> Self {
        let billable = !cause.is_free();
        Self { text: Err(cause.into()), usage: Usage::default(), model: None, billable }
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
    thinking: String,
    /// Some servers only count the tokens of thinking.
    thought_unseen: bool,
    finish_reason: Option<String>,
    done: bool,
    failure: Option<Failure>,
    usage: Usage,
    model: Option<String>,
}

impl ReplyReader {
    pub(crate) fn new(status: u16, content_type: &str, key: Option<String>) -> Self {
        let streamed =
            status == 200 && content_type.to_ascii_lowercase().contains("text/event-stream");
        Self {
            status,
            key,
            events: streamed.then(SseDecoder::new),
            whole: vec![],
            bytes: 0,
            text: String::new(),
            thinking: String::new(),
            thought_unseen: false,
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
            self.failure.get_or_insert(FailureKind::NotAModel.into());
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
                    Err(_) => self.failure = Some(FailureKind::BrokenOff.into()),
                },
                Some(Ok(_)) => {}
                Some(Err(_)) => self.failure = Some(FailureKind::NotAModel.into()),
                None => return true,
            }
        }
        false
    }

    /// Whether the model has begun to write.
    pub fn has_begun(&self) -> bool {
        self.has_thought() || !self.text.is_empty()
    }

    /// What the model has written so far, without its thinking.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    fn has_thought(&self) -> bool {
        self.thought_unseen || !self.thinking.is_empty()
    }

    fn take(&mut self, chunk: &Value, member: &str) {
        let choice = &chunk["choices"][0];
        self.take_writing(&choice[member]);
        if let Some(reason) = choice["finish_reason"].as_str().filter(|reason| !reason.is_empty()) {
            self.finish_reason = Some(reason.into());
        }
        if let Some(model) = chunk["model"].as_str() {
            self.model = Some(model.into());
        }
        let usages = [&chunk["usage"], &chunk["x_groq"]["usage"]];
        if let Some(usage) = usages.into_iter().find(|usage| usage.is_object()) {
            self.usage = Usage::read(usage);
            let thinking_tokens = usage["completion_tokens_details"]["reasoning_tokens"].as_u64();
            self.thought_unseen |= thinking_tokens > Some(0)
                || self.usage.output_tokens > usage["completion_tokens"].as_u64();
        }
        if let Some(error) = [chunk, choice].into_iter().find(|part| complaint::is_error(part)) {
            self.failure = Some(complaint::failure(self.status, error, self.key.as_deref()));
        }
    }

    fn take_writing(&mut self, written: &Value) {
        self.text += written["content"].as_str().unwrap_or_default();
        for part in written["content"].as_array().into_iter().flatten() {
            match part["type"].as_str() {
                None | Some("text" | "output_text") => self.text += &text_of(part),
                Some(_) => self.thinking += &text_of(part),
            }
        }
        // A server may send the same thinking under both names.
        let thinking = ["reasoning_content", "reasoning"].map(|name| text_of(&written[name]));
        self.thinking += thinking.iter().find(|text| !text.is_empty()).map_or("", String::as_str);
    }

    fn take_whole(&mut self) {
        let body = complaint::parse_body(&String::from_utf8_lossy(&self.whole));
        self.take(&body, "message");
        self.done = true;
        if self.status != 200 {
            self.failure = Some(complaint::failure(self.status, &body, self.key.as_deref()));
        } else if !body["choices"].is_array() && !self.whole.trim_ascii().is_empty() {
            let is_cut_off = body.as_str().is_some_and(|text| text.starts_with('{'));
            let cause = if is_cut_off { FailureKind::BrokenOff } else { FailureKind::NotAModel };
            self.failure.get_or_insert(cause.into());
        }
    }

    /// Whether the reply ran out of room because the model thought first.
    fn was_spent_on_thinking(&self) -> bool {
        let text = self.text.trim();
        let thought_aloud = text.starts_with(['<', '◁']) || text.starts_with("[THINK]");
        (self.has_thought() || thought_aloud) && !text.trim_end_matches(['`', '\n']).ends_with('}')
    }

    /// How the call ended. Text cut off by the output cap is given as it is: the host names that.
    pub fn finish(mut self) -> Outcome {
        if self.events.is_none() {
            self.take_whole();
        }
        // A last event may lack the blank line that ends it.
        self.feed(b"\n\n");
        let begun = self.has_begun();
        if self.text.trim().is_empty() && self.finish_reason.as_deref() == Some("stop") {
            self.text = closing_object(&self.thinking).unwrap_or_default().to_owned();
        }
        let blank = self.text.trim().is_empty();
        let cause = match self.finish_reason.as_deref() {
            Some("error") => Some(FailureKind::ServerError),
            Some("content_filter") => Some(FailureKind::Moderated),
            Some("length") if self.was_spent_on_thinking() => Some(FailureKind::Reasoning),
            None if !self.done => Some(FailureKind::BrokenOff),
            _ if blank && self.has_thought() => Some(FailureKind::Reasoning),
            _ => blank.then_some(FailureKind::Empty),
        };
        if cause == Some(FailureKind::BrokenOff) && self.failure.is_none() {
            // A running count is less than what the server goes on to bill.
            self.usage = Usage::default();
        }
        let failure = self.failure.or(cause.map(Failure::from));
        let is_refusal = |failure: &Failure| {
            failure.cause.is_free()
                || (failure.cause == FailureKind::NotAModel && failure.field.is_some())
        };
        // A gateway that lost its upstream does not know whether that had billed the call.
        let is_gateway_lost = matches!(self.status, 502 | 520..=523);
        let used = self.usage.tokens().is_some() || self.usage.cost_usd > Some(0.0);
        Outcome {
            billable: begun || used || is_gateway_lost || !failure.as_ref().is_some_and(is_refusal),
            text: failure.map_or(Ok(self.text), Err),
            usage: self.usage,
            model: self.model,
        }
    }
}

/// The text in a string, a typed part, or a list of parts.
fn text_of(part: &Value) -> String {
    match part {
        Value::String(text) => text.clone(),
        Value::Array(parts) => parts.iter().map(text_of).collect(),
        Value::Object(_) => text_of(&part["text"]) + &text_of(&part["thinking"]),
        _ => String::new(),
    }
}

/// The JSON object with which some thinking ends. One that is hedged, or that the model went on
/// from, was a draft.
fn closing_object(thinking: &str) -> Option<&str> {
    let thinking = thinking.trim_end_matches(|c: char| c.is_whitespace() || c == '`');
    let mut tails = thinking.rmatch_indices('{').take(OBJECT_TRIES).map(|(at, _)| &thinking[at..]);
    let object = tails.find(|tail| serde_json::from_str::<Value>(tail).is_ok())?;
    let before = thinking[..thinking.len() - object.len()].trim_end().trim_end_matches("```json");
    let lead = before.trim_end().rsplit(['.', '\n']).next().unwrap_or_default().to_lowercase();
    (!HEDGES.iter().any(|hedge| lead.contains(hedge))).then_some(object)
}
