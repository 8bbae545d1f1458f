//! The relay: it runs shared worlds, and serves the site. It never sees a player's key.

mod addresses;
mod connection;
mod flags;
mod guest_list;
mod keeping;
mod metrics;
mod model;
mod outbox;
mod play_log;
mod routes;
mod store;
mod world;
mod worlds;

use std::net::SocketAddr;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::serve::ListenerExt;
use clap::Parser;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::flags::Flags;

/// How long connections get to say goodbye.
const FAREWELL: Duration = Duration::from_secs(2);

/// What every connection and world shares.
struct Relay {
    flags: Flags,
    games: Vec<unscripted_games::Game>,
    /// Games that `--game` no longer names, but which still have private worlds here.
    former_games: Vec<unscripted_games::Game>,
    worlds: worlds::Worlds,
    store: store::Store,
    addresses: addresses::Addresses,
    /// The relay's address on its network, unless it listens only on loopback.
    network_address: Option<SocketAddr>,
    model: Option<model::Model>,
    play_log: Option<play_log::PlayLog>,
    metrics: metrics::Metrics,
    stopping: CancellationToken,
    connections: TaskTracker,
}

impl Relay {
    async fn new(
        flags: Flags,
        games: Vec<unscripted_games::Game>,
        network_address: Option<SocketAddr>,
    ) -> Result<Arc<Self>> {
        let play_log = flags.play_log.as_deref().map(play_log::PlayLog::create).transpose()?;
        let store = store::Store::open(&flags)?;
        let model = model::Model::from_flags(&flags, &store.folder).await;
        let model = model.context("the relay's own mind")?;
        Ok(Arc::new(Self {
            former_games: keeping::former_games(&store, &games),
            addresses: addresses::Addresses::new(&flags),
            network_address,
            flags,
            games,
            worlds: worlds::Worlds::default(),
            store,
            model,
            play_log,
            metrics: metrics::Metrics::new(),
            stopping: CancellationToken::new(),
            connections: TaskTracker::new(),
        }))
    }

    fn game(&self, id: &str) -> Option<&unscripted_games::Game> {
        self.games.iter().chain(&self.former_games).find(|game| *game.id == *id)
    }
}

#[tokio::main]
async fn main() -> ExitCode {
    let flags = Flags::parse();
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_writer(std::io::stderr)
        .init();
    match run(flags).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(flags: Flags) -> Result<()> {
    let site = flags.find_site()?;
    let mut games = unscripted_games::bundled()?;
    for file in &flags.game {
        let own = unscripted_games::Game::open(file)?;
        anyhow::ensure!(
            games.iter().all(|game| game.id != own.id),
            "{} would be at /ws/{} too: give it another title",
            file.display(),
            own.id
        );
        games.push(own);
    }
    let listener = TcpListener::bind((flags.host.as_str(), flags.port)).await;
    let listener = listener
        .with_context(|| format!("cannot listen on {}, port {}", flags.host, flags.port))?;
    let address = listener.local_addr()?;
    let on_network = hosts(address).into_iter().rfind(|host| !host.ip().is_loopback());
    let relay = Relay::new(flags, games, on_network).await?;
    let stop = stop_signal()?;
    let mut links = vec![];
    if let Some(file) = &relay.flags.import {
        let path = keeping::import(&relay, file)
            .with_context(|| format!("cannot import {}", file.display()))?;
        links.push(Link {
            label: "The imported world belongs to whoever first joins at".into(),
            path,
        });
    }
    for game in relay.games.iter().filter(|game| *game.id != *game.kind) {
        links.push(Link {
            label: format!("{} is at", game.definition.title()),
            path: format!("{}/#game={}", game.kind, game.id),
        });
    }
    announce(address, &links);
    if site.is_none() {
        println!("{}", routes::NO_SITE);
    }
    println!("Worlds are kept in {}", relay.store.folder.display());
    tokio::spawn(worlds::expire(relay.clone()));
    tracing::info!(%address, own_mind = relay.model.is_some(), "listening");

    // Views are small, and Nagle's algorithm would hold each back to join it with the next.
    let listener = listener.tap_io(|socket| {
        if let Err(error) = socket.set_nodelay(true) {
            tracing::debug!(%error, "a socket will delay small messages");
        }
    });
    let service =
        routes::router(relay.clone(), site).into_make_service_with_connect_info::<SocketAddr>();
    tokio::select! {
        ended = axum::serve(listener, service) => ended?,
        () = stop => {}
    }
    relay.stopping.cancel();
    relay.connections.close();
    _ = tokio::time::timeout(FAREWELL, relay.connections.wait()).await;
    relay.worlds.wait().await;
    anyhow::ensure!(
        !relay.worlds.unsaved.load(std::sync::atomic::Ordering::Relaxed),
        "a world could not be saved: see the log"
    );
    tracing::info!("stopped");
    Ok(())
}

/// Every address at which the relay can be reached.
fn hosts(address: SocketAddr) -> Vec<SocketAddr> {
    let interfaces =
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip());
    let own = interfaces.filter(|ip| address.ip().is_unspecified() && ip.is_ipv4());
    let hosts: Vec<_> = own.map(|ip| SocketAddr::new(ip, address.port())).collect();
    if hosts.is_empty() { vec![address] } else { hosts }
}

/// A page of the site whose address is printed at the start.
struct Link {
    label: String,
    path: String,
}

fn announce(address: SocketAddr, links: &[Link]) {
    let hosts = hosts(address);
    for host in &hosts {
        println!("Open http://{host}/");
    }
    for Link { label, path } in links {
        println!("{label} http://{}/{path}", hosts[hosts.len() - 1]);
    }
    if address.ip().is_loopback() {
        println!(
            "Only this computer can reach it. For friends on your network, add --host 0.0.0.0"
        );
    }
}

/// Listening begins at once, so that no signal is missed.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
