//! The worlds in memory, each a task of its own, so that a panic ends only one.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use tokio::sync::mpsc;
use tokio_util::task::TaskTracker;
use unscripted_core::Pace;
use unscripted_core::protocol::{Farewell, Join};
use unscripted_games::Game;

use crate::Relay;
use crate::keeping;
use crate::world::{Letter, SharedWorld};

pub const PUBLIC: &str = "public";
/// A full mailbox makes senders wait, and so stops reading from their sockets.
const MAILBOX_LETTERS: usize = 256;

struct Open {
    mailbox: mpsc::Sender<Letter>,
    /// Whose limit it counts against, if it is private.
    private_of: Option<Arc<str>>,
}

/// By the path of each one's save.
#[derive(Default)]
pub struct Worlds {
    open: Mutex<HashMap<PathBuf, Open>>,
    tasks: TaskTracker,
    /// Whether any ended without its last save.
    pub unsaved: AtomicBool,
}

impl Worlds {
    fn lock(&self) -> MutexGuard<'_, HashMap<PathBuf, Open>> {
        self.open.lock().expect("nothing panics under this lock")
    }

    /// A private world's name comes from its maker's page, so that a proxy can route by it from the start.
    pub fn find(
        &self,
        relay: &Arc<Relay>,
        game: &Game,
        name: &str,
        join: &Join,
    ) -> Result<mpsc::Sender<Letter>, Farewell> {
        let (path, private, mut worlds) =
            (relay.store.path(game, name), name != PUBLIC, self.lock());
        if let Some(world) = worlds.get(&path) {
            return Ok(world.mailbox.clone());
        }
        if private {
            let (limit, is_new) = (relay.flags.max_worlds, !path.exists());
            if !(16..=64).contains(&name.len())
                || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
            {
                return Err(Farewell::BadWorldName);
            } else if is_new && join.invite.is_some() {
                return Err(Farewell::NotInvited);
            } else if is_new && relay.store.is_full() {
                return Err(Farewell::StorageFull);
            } else if worlds
                .values()
                .filter(|world| world.private_of.as_ref() == Some(&game.id))
                .count()
                >= limit as usize
            {
                return Err(Farewell::TooManyWorlds { limit });
            }
        }
        let (mailbox, letters) = mpsc::channel(MAILBOX_LETTERS);
        worlds.insert(
            path.clone(),
            Open { mailbox: mailbox.clone(), private_of: private.then(|| game.id.clone()) },
        );
        self.tasks.spawn(watch_over(
            relay.clone(),
            game.clone(),
            path,
            private.then_some(join.pace),
            letters,
        ));
        Ok(mailbox)
    }

    /// Takes a saved, empty world off the list, unless someone has just found it there.
    pub fn release(&self, path: &PathBuf, letters: &mpsc::Receiver<Letter>) -> bool {
        let mut worlds = self.lock();
        letters.sender_strong_count() == 1 && letters.is_empty() && worlds.remove(path).is_some()
    }

    /// Until every world has been saved, once the relay is stopping.
    pub async fn wait(&self) {
        self.tasks.close();
        self.tasks.wait().await;
    }
}

/// Only a private world has a pace of its own.
async fn watch_over(
    relay: Arc<Relay>,
    game: Game,
    path: PathBuf,
    pace: Option<Pace>,
    mut letters: mpsc::Receiver<Letter>,
) {
    // Its name is a secret, so the log has a number for it.
    let (number, id, private) = (rand::random::<u32>(), game.id.to_string(), pace.is_some());
    relay.metrics.worlds.inc();
    tracing::info!(game = id, world = number, private, "a world opened");
    let (own, file) = (relay.clone(), path.clone());
    let life = tokio::spawn(async move {
        match tokio::task::block_in_place(|| {
            keeping::open(&own, &game, &file, private, pace.unwrap_or_default())
        }) {
            Ok(opened) => SharedWorld::new(own, &game, number, file, opened).run(letters).await,
            Err(error) => {
                tracing::error!(file = %file.display(), cause = format!("{error:#}"), "a save cannot be opened, and is left as it is");
                if let Some(Letter::Arrive(_, _, mut outbox)) = letters.recv().await {
                    outbox.close(Farewell::Unopenable);
                }
            }
        }
    });
    match life.await {
        Ok(()) => tracing::info!(game = id, world = number, "a world closed"),
        Err(_) => {
            relay.metrics.panics.inc();
            tracing::error!(game = id, world = number, "a world panicked");
        }
    }
    // The entry may by now be that of the same world, opened again.
    relay.worlds.lock().retain(|other, world| *other != path || !world.mailbox.is_closed());
    relay.metrics.worlds.dec();
}

/// At the start and then hourly, if the host has asked for it.
pub async fn expire(relay: Arc<Relay>) {
    let Some(days) = relay.flags.expire_days else { return };
    let mut hours = tokio::time::interval(Duration::from_hours(1));
    loop {
        hours.tick().await;
        for path in relay.store.stale(Duration::from_hours(24) * days) {
            let open = relay.worlds.lock();
            if !open.contains_key(&path) && relay.store.delete(&path).is_ok() {
                tracing::info!(file = %path.display(), "a world expired");
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::SocketAddr;

    use clap::Parser;
    use futures_util::{SinkExt, StreamExt};
    use serde_json::{Value, json};
    use unscripted_core::World;
    use unscripted_core::hooks::Rules;

    use super::*;
    use crate::flags::Flags;

    struct Doomed;

    impl Rules for Doomed {
        fn state(&self) -> Value {
            Value::Null
        }

        fn tick(&mut self, world: &mut World) {
            assert!(world.now() < 3, "this game has a bug");
        }
    }

    /// Gives the message after ten views, or the last one.
    async fn play(address: SocketAddr, game: &str) -> Value {
        let (mut socket, _) =
            tokio_tungstenite::connect_async(format!("ws://{address}/ws/{game}/public"))
                .await
                .unwrap();
        let greeting =
            json!({ "type": "join", "version": 1, "name": "Pip", "token": "0123456789abcdef" });
        socket.send(greeting.to_string().into()).await.unwrap();
        loop {
            let message: Value =
                serde_json::from_str(socket.next().await.unwrap().unwrap().to_text().unwrap())
                    .unwrap();
            if message["type"] == "closed" || message["tick"] == 10 {
                return message;
            }
        }
    }

    #[tokio::test(flavor = "multi_thread")]
    async fn a_panic_ends_one_world_and_not_the_relay() {
        let mut games = unscripted_games::bundled().unwrap();
        games.push(Game { id: "doomed".into(), rules: || Box::new(Doomed), ..games[0].clone() });
        let relay = Relay::new(Flags::parse_from(["relay", "--port", "0"]), games).await.unwrap();
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let service = crate::routes::router(relay.clone(), None)
            .into_make_service_with_connect_info::<SocketAddr>();
        tokio::spawn(axum::serve(listener, service).into_future());

        let (sound, doomed) = tokio::join!(play(address, "oakhollow"), play(address, "doomed"));
        assert_eq!(
            (&sound["type"], &doomed["why"]["cause"]),
            (&json!("view"), &json!("world_ended"))
        );
        assert_eq!((relay.metrics.panics.get(), relay.worlds.lock().len()), (1, 1));
    }
}
