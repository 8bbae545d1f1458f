//! Moving a request's bytes. The lender builds each request and reads its response.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_net::http::{Method, RequestBuilder, Response};
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use serde_json::Value;
use unscripted_endpoint::lender::Report;
use unscripted_endpoint::{Endpoint, Failure, FailureKind, Request};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    AbortController, AbortSignal, ReadableStreamDefaultReader, ReadableStreamReadResult,
    ReferrerPolicy, RequestCredentials, RequestRedirect,
};

use super::{tab, unreachable};
use crate::app::with_app;
use crate::dom::window;
use crate::local_network;

/// For a list of models, or a key's check.
pub(super) const LOOKUP_MS: u32 = 8000;
/// Several times OpenRouter's catalogue.
const LOOKUP_BYTES: usize = 8 << 20;

/// A request under way. Dropping it aborts the request.
pub(super) struct Transfer(AbortController);

impl Drop for Transfer {
    fn drop(&mut self) {
        self.0.abort();
    }
}

fn controller() -> AbortController {
    AbortController::new().expect("it takes no input")
}

/// `waiting` is called now and then while the browser holds the request back to ask the player.
async fn send(
    request: Request,
    abort: &AbortSignal,
    mut waiting: impl FnMut() + 'static,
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
    local_network::watch(
        &request.url,
        move || watched.get(),
        move || {
            with_app(|app| unreachable::point_to_prompt(app, true));
            waiting();
        },
    );
    let response = fetch.send().await.ok();
    is_pending.set(false);
    with_app(|app| unreachable::point_to_prompt(app, false));
    response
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
    let abort = controller();
    let signal = abort.signal();
    let deadline = move || {
        let abort = abort.clone();
        Timeout::new(LOOKUP_MS, move || abort.abort())
    };
    let timer = Rc::new(RefCell::new(deadline()));
    let put_off = timer.clone();
    let Some(response) = send(request, &signal, move || _ = put_off.replace(deadline())).await
    else {
        return Err(
            if signal.aborted() { FailureKind::Timeout } else { FailureKind::Unreachable }.into()
        );
    };
    let mut body = vec![];
    read(&response, |bytes| {
        body.extend(bytes);
        body.len() < LOOKUP_BYTES
    })
    .await;
    server.read(response.status(), &String::from_utf8_lossy(&body))
}

/// Sends a call to a server or, if it is `embedded`, to the model in this tab.
pub(super) fn start(
    request: Request,
    embedded: bool,
    report: impl Fn(Report) + Clone + 'static,
) -> Transfer {
    let abort = controller();
    let signal = abort.signal();
    spawn_local(async move {
        let was_offline = !window().navigator().on_line();
        let still_waiting = report.clone();
        let response = if embedded {
            tab::answer(&request.body, &signal).await
        } else {
            send(request, &signal, move || still_waiting(Report::Bytes(vec![]))).await
        };
        // A page is not told whether a failed request had left, so it is free only if none could.
        let Some(response) = response else {
            return report(if was_offline { Report::NotSent } else { Report::End });
        };
        report(Report::Head {
            status: response.status(),
            content_type: response.headers().get("Content-Type").unwrap_or_default(),
            retry_after: response.headers().get("Retry-After"),
        });
        read(&response, |bytes| {
            report(Report::Bytes(bytes));
            !signal.aborted()
        })
        .await;
        report(Report::End);
    });
    Transfer(abort)
}
