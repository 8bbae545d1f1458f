//! Why the browser cannot reach a server, and the cure.

use gloo_net::http::Request;
use js_sys::Reflect;
use unscripted_endpoint::{Endpoint, Failure, FailureKind};
use web_sys::{AbortSignal, ReferrerPolicy, RequestCredentials, RequestMode};

use super::address::page_url;
use super::fetch::LOOKUP_MS;
use super::local_network::{self, Permission};
use crate::dom::window;
use crate::state::address::is_loopback;
use crate::state::model::in_full;

/// A page is not told why a request failed. But one that asks to read nothing gets through to a
/// server that is running, whatever its CORS settings.
async fn is_running(server: &Endpoint) -> bool {
    let knock = Request::get(&server.get("models").url)
        .mode(RequestMode::NoCors)
        .credentials(RequestCredentials::Omit)
        .referrer_policy(ReferrerPolicy::NoReferrer)
        .abort_signal(Some(&AbortSignal::timeout_with_u32(LOOKUP_MS)));
    knock.send().await.is_ok()
}

/// Whether it is the server or the browser that keeps this page from a server which may well be there.
pub async fn is_kept_out(server: &Endpoint) -> bool {
    is_running(server).await || is_forbidden(server).await
}

/// A page on plain HTTP is always told that it is, and the player could not change that.
async fn is_forbidden(server: &Endpoint) -> bool {
    window().is_secure_context()
        && local_network::permission(server.url()).await == Permission::Denied
}

/// `preset` is the kind of server that the player says it is.
pub async fn diagnose(server: Endpoint, preset: String) -> String {
    let is_mixed = page_url().protocol() == "https:" && server.url().starts_with("http:");
    let is_safari = Reflect::get(&window().navigator(), &"vendor".into())
        .is_ok_and(|vendor| vendor == "Apple Computer, Inc.");
    let is_running = is_running(&server).await;
    let cure = match is_forbidden(&server).await {
        // A maker's error may come without the headers that let a page read it.
        _ if is_running && server.maker().is_some() => "cure-unreadable",
        _ if is_running => "cure-cors",
        true => "cure-permission",
        _ if is_mixed && (is_safari || !is_loopback(server.url())) => "cure-mixed",
        _ => "cure-down",
    };
    t!(cure, kind = preset, server = server.url(), origin = window().origin())
}

/// What went wrong with any model, and the cure.
pub async fn explain(failure: Failure, server: Endpoint, preset: String) -> String {
    match failure.cause {
        FailureKind::Unreachable if !server.is_openrouter() => diagnose(server, preset).await,
        _ => in_full(&failure, &server),
    }
}
