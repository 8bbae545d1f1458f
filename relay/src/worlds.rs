//! The worlds in memory, each a task of its own, so that a panic ends only one.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use tokio::sync::mpsc;
use unscripted_core::Pace;
use unscripted_core::protocol::{Farewell, Join};

use crate::Relay;
use crate::games::Game;
use crate::world::{Letter, SharedWorld};

const PUBLIC: &str = "public";
/// A full mailbox makes senders wait, and so stops reading from their sockets.
const MAILBOX_LETTERS: usize = 256;

type Key = (&'static str, String);

#[derive(Default)]
pub struct Worlds(Mutex<HashMap<Key, mpsc::Sender<Letter>>>);

impl Worlds {
    fn lock(&self) -> MutexGuard<'_, HashMap<Key, mpsc::Sender<Letter>>> {
        self.0.lock().expect("nothing panics under this lock")
    }

    /// A private world's name comes from its maker's page, so that a proxy can route by it from the start.
    pub fn find(
        &self,
        relay: &Arc<Relay>,
        game: &Game,
        name: &str,
        join: &Join,
    ) -> Result<mpsc::Sender<Letter>, Farewell> {
        let (key, private, mut worlds) = ((game.id, name.to_owned()), name != PUBLIC, self.lock());
        if let Some(world) = worlds.get(&key) {
            return Ok(world.clone());
        }
        if private {
            let limit = relay.flags.max_worlds;
            if !(16..=64).contains(&name.len())
                || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
            {
                return Err(Farewell::BadWorldName);
            } else if join.invite.is_some() {
                return Err(Farewell::NotInvited);
            } else if worlds.keys().filter(|(id, name)| *id == game.id && name != PUBLIC).count()
                >= limit as usize
            {
                return Err(Farewell::TooManyWorlds { limit });
            }
        }
        let (mailbox, letters) = mpsc::channel(MAILBOX_LETTERS);
        worlds.insert(key.clone(), mailbox.clone());
        let (relay, game, pace) =
            (relay.clone(), game.clone(), if private { join.pace } else { Pace::Human });
        tokio::spawn(async move {
            // Its name is a secret, so the log has a number for it.
            let (number, id, own) = (rand::random::<u32>(), game.id, relay.clone());
            relay.metrics.worlds.inc();
            tracing::info!(game = id, world = number, private, "a world began");
            match tokio::spawn(async move {
                SharedWorld::new(own, &game, number, private, pace).run(letters).await
            })
            .await
            {
                Ok(()) => tracing::info!(game = id, world = number, "a world ended"),
                Err(_) => {
                    relay.metrics.panics.inc();
                    tracing::error!(game = id, world = number, "a world panicked");
                }
            }
            relay.worlds.lock().remove(&key);
            relay.metrics.worlds.dec();
        });
        Ok(mailbox)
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

    #[tokio::test]
    async fn a_panic_ends_one_world_and_not_the_relay() {
        let mut games = crate::games::bundled().unwrap();
        games.push(Game { id: "doomed", rules: || Box::new(Doomed), ..games[0].clone() });
        let relay = Relay::new(Flags::parse_from(["relay"]), games).await.unwrap();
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
