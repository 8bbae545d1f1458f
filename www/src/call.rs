//! Moving one call's bytes. The core builds the request and reads the response.

use gloo_net::http::Request;
use js_sys::Uint8Array;
use unscripted_core::endpoint::{self, Cause, Endpoint, Outcome};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortSignal, ReadableStreamDefaultReader, ReadableStreamReadResult, ReferrerPolicy,
    RequestCredentials, RequestRedirect,
};

pub(crate) async fn call(
    endpoint: &Endpoint,
    request: endpoint::Request,
    abort: &AbortSignal,
) -> Outcome {
    // A redirect could carry the prompt, or the key, to a server that the player never named.
    let mut post = Request::post(&request.url)
        .redirect(RequestRedirect::Error)
        .credentials(RequestCredentials::Omit)
        .referrer_policy(ReferrerPolicy::NoReferrer)
        .abort_signal(Some(abort));
    for (name, value) in &request.headers {
        post = post.header(name, value);
    }
    let Ok(response) = async { post.body(request.body)?.send().await }.await else {
        return Cause::Unreachable.into();
    };
    let content_type = response.headers().get("Content-Type").unwrap_or_default();
    let mut reader = endpoint.reader(response.status(), &content_type);
    if let Some(body) = response.body() {
        let body: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
        while let Ok(read) = JsFuture::from(body.read()).await {
            let read: ReadableStreamReadResult = read.unchecked_into();
            if read.get_done() == Some(true)
                || !reader.feed(&Uint8Array::new(&read.get_value()).to_vec())
            {
                break;
            }
        }
    }
    reader.finish()
}
