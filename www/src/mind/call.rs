//! Moving one call's bytes. The core builds the request and reads the response.

use gloo_net::http::{Method, RequestBuilder, Response};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use serde_json::Value;
use unscripted_core::endpoint::{Cause, Endpoint, Failure, Outcome, Request};
use unscripted_core::protocol::Prompt;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, AbortSignal, ReadableStreamDefaultReader, ReadableStreamReadResult,
    ReferrerPolicy, RequestCredentials, RequestRedirect,
};

use super::tab;

/// For a list of models, or a key's check.
pub(super) const LOOKUP_MS: u32 = 8000;
/// Several times OpenRouter's catalogue.
const LOOKUP_BYTES: usize = 8 << 20;

pub(super) async fn send(request: Request, abort: &AbortSignal) -> Option<Response> {
    let body = Some(request.body).filter(|body| !body.is_empty());
    // A redirect could carry the prompt, or the key, to a server that the player never named.
    let mut fetch = RequestBuilder::new(&request.url)
        .method(if body.is_some() { Method::POST } else { Method::GET })
        .redirect(RequestRedirect::Error)
        .credentials(RequestCredentials::Omit)
        .referrer_policy(ReferrerPolicy::NoReferrer)
        .abort_signal(Some(abort));
    for (name, value) in &request.headers {
        fetch = fetch.header(name, value);
    }
    fetch.body(body).ok()?.send().await.ok()
}

/// Hands over the body's pieces until it ends, or `take` wants no more.
async fn read(response: &Response, mut take: impl FnMut(Vec<u8>) -> bool) {
    let Some(body) = response.body() else { return };
    let body: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    while let Ok(piece) = JsFuture::from(body.read()).await {
        let piece: ReadableStreamReadResult = piece.unchecked_into();
        if piece.get_done() == Some(true) || !take(Uint8Array::new(&piece.get_value()).to_vec()) {
            break;
        }
    }
}

pub(super) async fn look_up(server: &Endpoint, request: Request) -> Result<Value, Failure> {
    let response =
        send(request, &AbortSignal::timeout_with_u32(LOOKUP_MS)).await.ok_or(Cause::Unreachable)?;
    let mut body = vec![];
    read(&response, |bytes| {
        body.extend(bytes);
        body.len() < LOOKUP_BYTES
    })
    .await;
    server.read(response.status(), &String::from_utf8_lossy(&body))
}

async fn attempt(endpoint: &Endpoint, prompt: &Prompt, abort: &AbortSignal) -> Outcome {
    let silence = AbortController::new().expect("it takes no input");
    let wait = || {
        let silence = silence.clone();
        Timeout::new(endpoint.silence_s() * 1000, move || silence.abort())
    };
    let (mut waiting, abort) = (wait(), AbortSignal::any(&Array::of2(abort, &silence.signal())));
    let request = endpoint.request(prompt);
    let response = if endpoint.is_embedded() {
        tab::answer(&request.body, &abort).await
    } else {
        send(request, &abort).await
    };
    let mut outcome = Cause::Unreachable.into();
    if let Some(response) = response {
        let content_type = response.headers().get("Content-Type").unwrap_or_default();
        let mut reader = endpoint.reader(response.status(), &content_type);
        read(&response, |bytes| {
            waiting = wait();
            reader.feed(&bytes)
        })
        .await;
        outcome = reader.finish();
    }
    // An aborted call looks unreachable, and so free, but may have been billed.
    if abort.aborted() && outcome.usage.cost_usd.is_none() {
        Cause::Timeout.into()
    } else {
        outcome
    }
}

/// Also gives the endpoint as it was last asked, which may be for less than at first.
pub(super) async fn call(
    mut endpoint: Endpoint,
    prompt: Prompt,
    abort: AbortSignal,
) -> (Outcome, Endpoint) {
    loop {
        let outcome = attempt(&endpoint, &prompt, &abort).await;
        match endpoint.giving_way(&outcome) {
            Some(plainer) => endpoint = plainer,
            None => return (outcome, endpoint),
        }
    }
}
