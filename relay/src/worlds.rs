//! The worlds in memory, each a task of its own, so that a panic ends only one.

use std::collections::HashMap;
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use tokio::sync::mpsc;
use tokio_util::task::TaskTracker;
use unscripted_core::protocol::{Farewell, Join};
use unscripted_games::Game;

use crate::Relay;
use crate::keeping::{self, Wishes};
use crate::world::{Letter, SharedWorld};

pub const PUBLIC: &str = "public";
/// A full mailbox makes senders wait, and so stops reading from their sockets.
const MAILBOX_LETTERS: usize = 256;

/// One address may always keep this many worlds in play, however low `--max-worlds` is.
const HOUSEHOLD_WORLDS: u32 = 4;

struct Open {
    mailbox: mpsc::Sender<Letter>,
    /// If the world is private, the game whose `--max-worlds` it counts against.
    private_of: Option<Arc<str>>,
    /// Who brought it into memory.
    opened_by: IpAddr,
    /// None while anyone is connected.
    empty_since: Option<Instant>,
    /// It has been asked to leave memory, and no longer counts.
    is_leaving: bool,
}

/// The worlds in memory, by the path of each one's save.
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
        address: IpAddr,
    ) -> Result<mpsc::Sender<Letter>, Farewell> {
        let game = home_of(relay, game, name);
        let path = relay.store.path(game, name);
        let private = name != PUBLIC;
        let mut worlds = self.lock();
        if let Some(world) = worlds.get(&path) {
            return Ok(world.mailbox.clone());
        }
        let is_new = !path.exists();
        let is_former = relay.games.iter().all(|given| given.id != game.id);
        if is_new && is_former {
            return Err(Farewell::NotInvited);
        }
        if private {
            check_private(relay, name, join, is_new)?;
            let limit = relay.flags.max_worlds;
            // Checked first, so that a refusal spends none of the address's ration.
            world_to_free(&worlds, &game.id, limit, address)?;
            if is_new {
                relay.addresses.take_world(address)?;
            }
            // More than one may have to go, if one that was leaving has been joined again.
            while let Some(path) = world_to_free(&worlds, &game.id, limit, address)? {
                let world = worlds.get_mut(&path).expect("it was just found there");
                let letter = Letter::GiveWay { crowding: world.empty_since.is_none() };
                world.mailbox.try_send(letter).map_err(|_| Farewell::TooManyWorlds { limit })?;
                world.is_leaving = true;
            }
        }
        let (mailbox, letters) = mpsc::channel(MAILBOX_LETTERS);
        let open = Open {
            mailbox: mailbox.clone(),
            private_of: private.then(|| game.id.clone()),
            opened_by: address,
            empty_since: None,
            is_leaving: false,
        };
        worlds.insert(path.clone(), open);
        let wishes = private.then_some(Wishes { pace: join.pace, case: join.case });
        self.tasks.spawn(watch_over(relay.clone(), game.clone(), path, wishes, letters));
        Ok(mailbox)
    }

    /// A world says whether anyone is connected to it.
    pub fn note(&self, path: &Path, is_empty: bool) {
        if let Some(world) = self.lock().get_mut(path) {
            world.empty_since = is_empty.then(|| world.empty_since.unwrap_or_else(Instant::now));
        }
    }

    /// Like [`Self::note`], and also records that the world stays in memory even if it was asked to leave.
    pub fn keep(&self, path: &Path, is_empty: bool) {
        self.note(path, is_empty);
        if let Some(world) = self.lock().get_mut(path) {
            world.is_leaving = false;
        }
    }

    /// Takes a saved, empty world off the list, unless someone has just found it there.
    pub fn release(&self, path: &PathBuf, letters: &mpsc::Receiver<Letter>) -> bool {
        let mut worlds = self.lock();
        letters.sender_strong_count() == 1 && letters.is_empty() && worlds.remove(path).is_some()
    }

    /// Once the relay is stopping, waits until every world has been saved.
    pub async fn wait(&self) {
        self.tasks.close();
        self.tasks.wait().await;
    }
}

/// The game under which a world is filed. For a game of one's own, that may be an earlier title.
fn home_of<'a>(relay: &'a Relay, game: &'a Game, name: &str) -> &'a Game {
    let holds_it = |game: &&Game| relay.store.path(game, name).exists();
    if name == PUBLIC || *game.id == *game.kind || holds_it(&game) {
        return game;
    }
    relay.former_games.iter().find(holds_it).unwrap_or(game)
}

fn check_private(relay: &Relay, name: &str, join: &Join, is_new: bool) -> Result<(), Farewell> {
    let is_fit = (16..=64).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    if !is_fit {
        Err(Farewell::BadWorldName)
    } else if is_new && join.invite.is_some() {
        Err(Farewell::NotInvited)
    } else if is_new && join.must_exist {
        // A link that is cut short inside the world's name has lost its invitation too.
        Err(Farewell::BadWorldName)
    } else if is_new && relay.store.is_full() {
        Err(Farewell::StorageFull)
    } else {
        Ok(())
    }
}

/// The world that must leave memory for one more to enter it, if any must: the longest empty, or
/// else one of an address that has opened more than half of them.
fn world_to_free(
    worlds: &HashMap<PathBuf, Open>,
    game: &Arc<str>,
    limit: u32,
    address: IpAddr,
) -> Result<Option<PathBuf>, Farewell> {
    let counted =
        || worlds.iter().filter(|(_, it)| it.private_of.as_ref() == Some(game) && !it.is_leaving);
    if counted().count() < limit as usize {
        return Ok(None);
    }
    let empty = counted().filter(|(_, world)| world.empty_since.is_some());
    let crowding = || {
        let mut opened = HashMap::<IpAddr, u32>::new();
        counted().filter(|(_, world)| world.opened_by != address).find(|(_, world)| {
            let count = opened.entry(world.opened_by).or_default();
            *count += 1;
            *count > (limit / 2).max(HOUSEHOLD_WORLDS)
        })
    };
    let (path, _) = empty
        .min_by_key(|(_, world)| world.empty_since)
        .or_else(crowding)
        .ok_or(Farewell::TooManyWorlds { limit })?;
    Ok(Some(path.clone()))
}

/// Runs one world in a task of its own, and clears up after it. `wishes` is None for a public world.
async fn watch_over(
    relay: Arc<Relay>,
    game: Game,
    path: PathBuf,
    wishes: Option<Wishes>,
    mut letters: mpsc::Receiver<Letter>,
) {
    // Its name is a secret, so the log has a number for it.
    let number = rand::random::<u32>();
    let id = game.id.to_string();
    let private = wishes.is_some();
    relay.metrics.worlds.inc();
    tracing::info!(game = id, world = number, private, "a world opened");
    let own = relay.clone();
    let file = path.clone();
    let life = tokio::spawn(async move {
        match tokio::task::block_in_place(|| {
            keeping::open(&own, &game, &file, private, wishes.unwrap_or_default())
        }) {
            Ok(opened) => SharedWorld::new(own, &game, number, file, opened).run(letters).await,
            Err(error) => {
                tracing::error!(file = %file.display(), cause = format!("{error:#}"), "a save cannot be opened, and is left as it is");
                if let Some(Letter::Arrive(mut arrival)) = letters.recv().await {
                    arrival.outbox.close(Farewell::Unopenable);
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

/// Tidies up at the start and then hourly. Worlds are deleted only with `--expire-days`.
pub async fn expire(relay: Arc<Relay>) {
    let mut hours = tokio::time::interval(Duration::from_hours(1));
    loop {
        hours.tick().await;
        relay.addresses.tidy();
        let Some(days) = relay.flags.expire_days else { continue };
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
        let relay =
            Relay::new(Flags::parse_from(["relay", "--port", "0"]), games, None).await.unwrap();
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
