//! The browser's permission for a public page to reach this computer or its network. While the
//! browser asks the player for it, a request neither leaves nor fails.

use gloo_timers::future::TimeoutFuture;
use js_sys::{JSON, Promise, Reflect};
use unscripted_endpoint::Endpoint;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::address::page_url;
use crate::dom::window;
use crate::state::address::is_loopback;

const LOOK_MS: u32 = 1000;

#[derive(PartialEq)]
pub enum Permission {
    /// It is given, or not needed.
    Allowed,
    Unanswered,
    Denied,
}

async fn state_of(name: &str) -> Option<String> {
    let name = JSON::parse(&format!(r#"{{"name":"{name}"}}"#)).ok()?;
    let asked: Promise =
        window().navigator().permissions().ok()?.query(name.unchecked_ref()).ok()?.unchecked_into();
    Reflect::get(&JsFuture::from(asked).await.ok()?, &"state".into()).ok()?.as_string()
}

/// For an `http:` or `ws:` URL.
pub async fn permission(url: &str) -> Permission {
    let http_url = url.strip_prefix("ws").map_or(url.into(), |rest| format!("http{rest}"));
    let is_local = Endpoint::server(&http_url, "").is_ok_and(|server| server.is_local());
    if !is_local || is_loopback(&page_url().origin()) {
        return Permission::Allowed;
    }
    let name = if is_loopback(url) { "loopback-network" } else { "local-network" };
    // Chrome's first releases with the prompt had one name for both.
    let state = match state_of(name).await {
        None => state_of("local-network-access").await,
        state => state,
    };
    match state.as_deref() {
        Some("prompt") => Permission::Unanswered,
        Some("denied") => Permission::Denied,
        _ => Permission::Allowed,
    }
}

/// Calls `waiting` each second for which a request is pending and the browser's question is open.
pub fn watch(
    url: &str,
    is_pending: impl Fn() -> bool + 'static,
    mut waiting: impl FnMut() + 'static,
) {
    let url = url.to_owned();
    spawn_local(async move {
        loop {
            TimeoutFuture::new(LOOK_MS).await;
            if permission(&url).await != Permission::Unanswered || !is_pending() {
                break;
            }
            waiting();
        }
    });
}
