//! HTTP: the site, health, metrics, and who may open a socket.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::extract::{ConnectInfo, Path, State, WebSocketUpgrade};
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::Relay;
use crate::addresses::Admission;
use crate::connection::{self, MESSAGE_BYTES};

pub const NO_SITE: &str = "This relay has no site to serve. Give it one with --site DIR, or join from a page that --allow-origin names.";
/// Most messages are far smaller, and every socket has two of these.
const BUFFER_BYTES: usize = 4 << 10;

pub fn router(relay: Arc<Relay>, site: Option<PathBuf>) -> Router {
    let pages = match site {
        Some(folder) => {
            Router::new().fallback_service(ServeDir::new(folder)).layer(CompressionLayer::new())
        }
        None => Router::new().fallback((StatusCode::NOT_FOUND, NO_SITE)),
    };
    // This is how a page learns that it came from a relay, and whether it will need a model.
    let minds = HeaderValue::from_static(if relay.model.is_some() { "relay" } else { "players" });
    let pages = pages.layer(SetResponseHeaderLayer::overriding(
        HeaderName::from_static("unscripted-relay"),
        minds,
    ));
    let pages = pages.layer(SetResponseHeaderLayer::overriding(
        header::X_FRAME_OPTIONS,
        HeaderValue::from_static("DENY"),
    ));
    let routes = Router::new()
        .route("/healthz", get("ok\n"))
        .route("/metrics", get(metrics))
        .route("/games/{game}", get(for_guests))
        .route("/ws/{game}/{world}", get(socket));
    routes.with_state(relay).fallback_service(pages)
}

async fn metrics(State(relay): State<Arc<Relay>>) -> impl IntoResponse {
    relay.metrics.model_usd.set(relay.model.as_ref().map_or(0.0, |model| model.counted_usd()));
    relay.metrics.data_bytes.set(relay.store.bytes() as i64);
    (
        [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")],
        relay.metrics.text(),
    )
}

/// What a page needs for the joining screen of a game that it has no file of. It holds no secret.
async fn for_guests(
    State(relay): State<Arc<Relay>>,
    Path(game): Path<String>,
) -> Result<impl IntoResponse, StatusCode> {
    let game = relay.game(&game).ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")], game.definition.for_guests()))
}

fn origin_is_allowed(relay: &Relay, headers: &HeaderMap) -> bool {
    // Only browsers send one, and only browsers can be made to connect by someone else.
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let origin = origin.to_str().unwrap_or_default().to_ascii_lowercase();
    let authority = origin.parse::<Uri>().ok().and_then(|uri| uri.into_parts().authority);
    let own = authority.filter(|authority| {
        headers.get(header::HOST).is_some_and(|host| host == authority.as_str())
    });
    // Any site can point a public name of its own at this machine, and then seem to be the relay's page.
    let local = |host: &str| {
        !host.contains('.') || host.ends_with(".local") || host.parse::<IpAddr>().is_ok()
    };
    own.is_some_and(|own| relay.flags.trust_proxy || local(own.host()))
        || relay.flags.allow_origin.iter().any(|allowed| ["*", &origin].contains(&allowed.as_str()))
}

async fn socket(
    State(relay): State<Arc<Relay>>,
    Path((game, world)): Path<(String, String)>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !origin_is_allowed(&relay, &headers) {
        tracing::warn!(origin = ?headers.get(header::ORIGIN).filter(|origin| origin.len() < 200), "refused an origin; see --allow-origin");
        return (StatusCode::FORBIDDEN, "pages of this origin may not join: see --allow-origin\n")
            .into_response();
    }
    let Some(game) = relay.game(&game).cloned() else {
        return (StatusCode::NOT_FOUND, "this relay has no such game\n").into_response();
    };
    // The last entry is the one that the trusted proxy itself wrote.
    let forwarded =
        headers.get_all("x-forwarded-for").iter().next_back().filter(|_| relay.flags.trust_proxy);
    let forwarded =
        forwarded.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
    let admission = Admission::of(&relay, forwarded.unwrap_or(peer.ip()));
    let upgrade = upgrade
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES)
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(BUFFER_BYTES);
    // Other refusals come over the socket, since a page cannot read a failed handshake's status.
    upgrade.on_upgrade(move |socket| {
        relay
            .connections
            .clone()
            .track_future(connection::serve(relay, socket, game, world, admission))
    })
}
