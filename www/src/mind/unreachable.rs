//! Why the browser cannot reach a server, and the cure.

use gloo_net::http::Request;
use js_sys::Reflect;
use unscripted_endpoint::{Endpoint, Failure, FailureKind};
use web_sys::{AbortSignal, ReferrerPolicy, RequestCredentials, RequestMode};

use super::call::LOOKUP_MS;
use super::trouble::in_full;
use crate::address::page_url;
use crate::app::App;
use crate::dom::{self, element, menu, window};
use crate::local_network::{self, Permission};
use crate::venue::is_loopback;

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

pub(super) async fn diagnose(server: Endpoint) -> String {
    let is_mixed = page_url().protocol() == "https:" && server.url().starts_with("http:");
    let is_safari = Reflect::get(&window().navigator(), &"vendor".into())
        .is_ok_and(|vendor| vendor == "Apple Computer, Inc.");
    let is_running = is_running(&server).await;
    let cure = match local_network::permission(server.url()).await {
        // A maker's error may come without the headers that let a page read it.
        _ if is_running && server.maker().is_some() => "cure-unreadable",
        _ if is_running => "cure-cors",
        Permission::Denied if window().is_secure_context() => "cure-permission",
        _ if is_mixed && (is_safari || !is_loopback(server.url())) => "cure-mixed",
        _ => "cure-down",
    };
    t!(cure, kind = menu("preset").value(), server = server.url(), origin = window().origin())
}

/// What went wrong with any mind, and the cure.
pub(super) async fn explain(failure: Failure, server: Endpoint) -> String {
    match failure.cause {
        FailureKind::Unreachable if !server.is_openrouter() => diagnose(server).await,
        _ => in_full(&failure, &server),
    }
}

/// Says, in the form and over the world, that the browser is waiting for the player's answer.
pub(super) fn point_to_prompt(app: &App, is_open: bool) {
    let is_news = is_open && element("prompt-open").hidden();
    dom::show("prompt-open", is_open);
    dom::show("prompt-open-notice", is_open && app.scene.me.is_some());
    if is_news {
        element("prompt-open").scroll_into_view_with_bool(false);
    }
}
