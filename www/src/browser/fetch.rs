//! Moving a request's bytes. The endpoint builds each request and reads its response.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures_util::{Stream, StreamExt, stream};
use gloo_net::http::{Method, RequestBuilder, Response};
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use serde_json::Value;
use unscripted_endpoint::{Endpoint, Failure, FailureKind, Request};
use wasm_streams::ReadableStream;
use web_sys::{AbortController, AbortSignal, ReferrerPolicy, RequestCredentials, RequestRedirect};

use super::local_network;
use crate::handle::Handle;

/// For a list of models, or a key's check.
pub const LOOKUP_MS: u32 = 8000;
/// Several times OpenRouter's catalogue.
const LOOKUP_BYTES: usize = 8 << 20;

pub fn abort_controller() -> AbortController {
    AbortController::new().expect("it takes no input")
}

/// A response's body, piece by piece, until it ends or breaks off.
pub fn pieces(response: &Response) -> impl Stream<Item = Vec<u8>> + use<> {
    let body = response.body().map(|body| ReadableStream::from_raw(body).into_stream());
    let pieces = stream::iter(body).flatten().filter_map(|piece| std::future::ready(piece.ok()));
    pieces.map(|piece| Uint8Array::new(&piece).to_vec())
}

/// Sends requests, and says so on the page while the browser holds one back to ask the player.
pub async fn send<Part: 'static>(
    handle: &Handle<Part>,
    request: Request,
    abort: &AbortSignal,
    mut while_held_back: impl FnMut() + 'static,
) -> Option<Response> {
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
    let fetch = fetch.body(body).ok()?;

    let is_pending = Rc::new(Cell::new(true));
    let watched = is_pending.clone();
    let watcher = handle.clone();
    let held_back = move || {
        watcher.run(|_, state| state.notices.is_prompt_open = true);
        while_held_back();
    };
    local_network::watch(&request.url, move || watched.get(), held_back);
    let response = fetch.send().await.ok();
    is_pending.set(false);
    handle.run(|_, state| state.notices.is_prompt_open = false);
    response
}

/// Asks a server for something small. The time that the player takes over a prompt is not counted.
pub async fn look_up<Part: 'static>(
    handle: &Handle<Part>,
    server: &Endpoint,
    request: Request,
) -> Result<Value, Failure> {
    let abort = abort_controller();
    let signal = abort.signal();
    let start_deadline = move || {
        let abort = abort.clone();
        Timeout::new(LOOKUP_MS, move || abort.abort())
    };
    let deadline = Rc::new(RefCell::new(start_deadline()));
    let put_off = deadline.clone();
    let while_held_back = move || *put_off.borrow_mut() = start_deadline();
    let Some(response) = send(handle, request, &signal, while_held_back).await else {
        return Err(
            if signal.aborted() { FailureKind::Timeout } else { FailureKind::Unreachable }.into()
        );
    };
    let mut body = vec![];
    let mut pieces = pieces(&response);
    while body.len() < LOOKUP_BYTES
        && let Some(piece) = pieces.next().await
    {
        body.extend(piece);
    }
    server.read(response.status(), &String::from_utf8_lossy(&body))
}
