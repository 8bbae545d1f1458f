//! A benchmark like a real evening: `cargo bench -p unscripted-relay --bench evening [-- STREETS…]`.
//!
//! A street is 96 players: a third each in worlds of 2, 8 and 32. Every world is lively, and is loaded
//! from a save whose characters' memories are full. Players come and go, and so do whole worlds.

mod gauges;
mod reveller;
#[allow(dead_code)]
mod rig;

use std::collections::BTreeMap;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use gauges::{measure, on_its_own_core};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use reveller::Reveller;
use rig::*;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tokio::task::JoinSet;
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use unscripted_core::{Host, Pace, Seat, Settings};
use unscripted_games::Game;

/// How many players a world has, and how many such worlds a street has.
const STREET: [(usize, usize); 3] = [(32, 1), (8, 4), (2, 16)];
/// Half an hour of play by eight fills every character's memory.
const AGEING_TICKS: u32 = 18_000;
const ARRIVING: Duration = Duration::from_secs(15);
const WARM_UP: Duration = Duration::from_secs(25);
const MEASURED: Duration = Duration::from_secs(60);
/// Long enough for a seat to lapse, and for an empty world to leave memory.
const AWAY: Duration = Duration::from_secs(6);
const INVITE: &str = "come-in";

/// How often players saw each kind of event, which shows that the evening is what it claims to be.
static SEEN: Mutex<BTreeMap<String, u32>> = Mutex::new(BTreeMap::new());

fn guest(game: &Game, name: &str) -> Value {
    let traits = if game.kind == "quarthaven" { json!({ "element": "fire" }) } else { json!({}) };
    let greeting = with(greeting(name), "knows_things", true);
    with(with(greeting, "traits", traits), "invite", INVITE)
}

fn lending() -> Value {
    json!({ "type": "lend", "mind": { "at_once": 16, "timeout_s": 12, "for_others": true } })
}

fn aged_save(game: &Game) -> String {
    let mut settings = Settings::new(1);
    settings.pace = Pace::Lively;
    let mut host = Host::new(game.definition.clone(), (game.rules)(), settings);
    let send = |host: &mut Host, seat: usize, message| {
        host.handle(Seat(seat as u32), serde_json::from_value(message).unwrap())
    };
    let mut players: Vec<_> =
        (0..8).map(|seed| Reveller::new(seed, game.kind == "quarthaven")).collect();
    for seat in 0..players.len() {
        send(&mut host, seat, guest(game, &format!("Elder {seat}")));
        send(&mut host, seat, lending());
    }
    for _ in 0..AGEING_TICKS {
        host.tick();
        for (seat, message) in host.take_messages() {
            players[seat.0 as usize].hear(&json!(message));
        }
        for (seat, player) in players.iter_mut().enumerate() {
            player.act().into_iter().for_each(|order| send(&mut host, seat, order));
        }
    }
    let guests = json!({ "maker": "an elder", "invite": INVITE, "guests": [], "removed": [] });
    let save = host.save(game.kind, &json!({ "guests": guests }));
    let people = serde_json::from_str::<Value>(&save).unwrap()["world"]["people"].take();
    for mind in
        people.as_array().unwrap().iter().filter_map(|it| it["character"]["mind"].as_object())
    {
        let held = ["memory", "long_memory"].map(|part| mind[part].as_array().unwrap().len());
        assert_eq!(held, [60, 64], "a character's memory is not full");
    }
    save
}

async fn visit(mut client: Client, mut player: Reveller, until: Instant) {
    client.heard.iter().for_each(|message| player.hear(message));
    client.heard = vec![];
    client.send(lending()).await;
    let mut ticks = interval(Duration::from_millis(100));
    ticks.set_missed_tick_behavior(MissedTickBehavior::Skip);
    while Instant::now() < until {
        tokio::select! {
            _ = ticks.tick() => for order in player.act() {
                client.socket.send(order.to_string().into()).await.expect("the relay dropped a player");
            },
            frame = client.socket.next() => {
                let Message::Text(text) = frame.unwrap().unwrap() else { continue };
                if player.wants_a_view() || !text.starts_with(r#"{"type":"view""#) {
                    let message: Value = serde_json::from_str(&text).unwrap();
                    assert_ne!(message["type"], "closed", "{message}");
                    if let Some(kind) = message["kind"].as_str() {
                        *SEEN.lock().unwrap().entry(kind.into()).or_default() += 1;
                    }
                    player.hear(&message);
                }
            }
        }
    }
}

/// Those with the same `habits` come and go together.
async fn come_and_go(address: String, world: String, greeting: Value, habits: u64, seed: u64) {
    let mut dice = StdRng::seed_from_u64(habits);
    let mut arrival = Instant::now() + ARRIVING.mul_f64(dice.random());
    for turn in 0.. {
        sleep_until(arrival).await;
        let leaving = arrival + Duration::from_secs(dice.random_range(10..300));
        let mut client = connect(&address, &world, &[]).await.unwrap();
        client.send(greeting.clone()).await;
        let player = Reveller::new(seed << 16 | turn, world.starts_with("quarthaven"));
        visit(client.welcomed().await, player, leaving).await;
        arrival = leaving + AWAY;
    }
}

/// Gives the path of its socket.
fn shelve(data: &Path, game: &Game, number: usize, save: &str) -> String {
    let name = format!("private-world-{number:04}");
    let file = format!("{}-{:.32x}.world.json", game.id, Sha256::digest(&name));
    std::fs::write(data.join(file), save).unwrap();
    format!("{}/{name}", game.id)
}

/// Gives whether the relay kept time.
async fn evening(streets: usize, games: &[(Game, String)]) -> bool {
    let data = tempfile::tempdir().unwrap();
    let limits =
        "--keep-seat 2 --keep-empty 1 --max-worlds 1000 --max-connections-per-address 5000";
    let flags = limits.split(' ').chain(["--data", data.path().to_str().unwrap()]);
    let relay = on_its_own_core(&flags.collect::<Vec<_>>()).await;
    let street = STREET.into_iter().flat_map(|(size, count)| std::iter::repeat_n(size, count));
    let mut players = JoinSet::new();
    for (number, size) in std::iter::repeat_n(street, streets).flatten().enumerate() {
        let (game, save) = &games[number % games.len()];
        let world = shelve(data.path(), game, number, save);
        for seat in 0..size {
            let seed = players.len() as u64;
            let habits = if size == 2 { number as u64 } else { seed + (1 << 32) };
            let greeting = guest(game, &format!("Guest {seat}"));
            players.spawn(come_and_go(
                relay.address.clone(),
                world.clone(),
                greeting,
                habits,
                seed,
            ));
        }
    }
    println!("\n{} players:", players.len());
    sleep(WARM_UP).await;
    SEEN.lock().unwrap().clear();
    let span = measure(&relay, MEASURED).await;
    span.print();
    println!("events seen: {:?}", SEEN.lock().unwrap());
    assert!(players.try_join_next().is_none(), "a player could not play on");
    players.shutdown().await;
    span.lateness_ms(0.99) <= 50.0
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let asked: Vec<usize> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    let age = |game: Game| (game.clone(), aged_save(&game));
    let mut games: Vec<_> = unscripted_games::bundled().unwrap().into_iter().map(age).collect();
    // So that a single street's largest world is of the dearer game.
    games.reverse();
    let mut kept_time = true;
    for streets in if asked.is_empty() { vec![1, 11] } else { asked } {
        kept_time &= evening(streets, &games).await;
    }
    ExitCode::from(u8::from(!kept_time))
}
