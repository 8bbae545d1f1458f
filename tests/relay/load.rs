//! The load benchmark: `cargo bench -p unscripted-relay`. It needs Linux, for `taskset` and `/proc`.
//!
//! The relay has the first core to itself, and the clients the second. Half the worlds are each
//! game's. Clients walk without pause, talk, and answer questions in a model's place.

#[allow(dead_code)]
mod rig;

use std::collections::VecDeque;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use futures_util::StreamExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rig::*;
use serde_json::{Value, json};
use tokio::process::Command;
use tokio::time::{Instant, sleep};
use tokio_tungstenite::tungstenite::Message;

const WORLDS: usize = 500;
/// Long enough for every character's memory to have begun filling.
const WARM_UP: Duration = Duration::from_secs(60);
const MEASURED: Duration = Duration::from_secs(60);
const MODEL_TIME: Duration = Duration::from_millis(738);
const WORDS: [&str; 16] = [
    "grain", "gate", "bread", "night", "well", "friend", "thief", "tower", "key", "winter", "coin",
    "smoke", "sorry", "never", "come", "where",
];

static LINES_HEARD: AtomicU64 = AtomicU64::new(0);

fn line(dice: &mut StdRng) -> String {
    (0..8).map(|_| format!("{}{} ", WORDS.choose(dice).unwrap(), dice.random_range(0..9))).collect()
}

async fn play(mut client: Client, seed: u64) {
    let mut dice = StdRng::seed_from_u64(seed);
    let home = client.seen(&client.me)["tile"].clone();
    let others = client.heard.iter().filter(|met| met["type"] == "meet" && met["id"] != client.me);
    let others: Vec<Value> = others.map(|met| met["id"].clone()).collect();
    let mut questions = VecDeque::<(Instant, Value)>::new();
    let mut walk_at = Instant::now();
    let mut talk_at = walk_at + Duration::from_millis(dice.random_range(0..10_000));
    client.lend().await;
    while let Some(Ok(frame)) = client.socket.next().await {
        // Views are most of the traffic, and reading them would only load the other core.
        if let Message::Text(text) = frame
            && !text.starts_with(r#"{"type":"view""#)
        {
            let message: Value = serde_json::from_str(&text).unwrap();
            LINES_HEARD.fetch_add(message["words"].is_string().into(), Relaxed);
            questions.extend(
                (message["type"] == "ask")
                    .then(|| (Instant::now() + MODEL_TIME, message["id"].clone())),
            );
        }
        let now = Instant::now();
        if now >= walk_at {
            walk_at = now + Duration::from_millis(dice.random_range(1000..2000));
            let tile = [0, 1].map(|axis| home[axis].as_i64().unwrap() + dice.random_range(-5..=5));
            client.send(json!({ "type": "walk_to", "tile": tile })).await;
        }
        if now >= talk_at {
            talk_at = now + Duration::from_secs(10);
            client.send(json!({ "type": "say", "text": line(&mut dice), "to": others.choose(&mut dice), "voice": "normal" })).await;
        }
        if let Some((_, id)) = questions.pop_front_if(|(due, _)| now >= *due) {
            let action = ["continue", "continue", "wander", "work"].choose(&mut dice);
            let text =
                json!({ "thought": line(&mut dice), "action": action, "say": line(&mut dice) })
                    .to_string();
            client.send(json!({ "type": "reply", "id": id, "text": text })).await;
        }
    }
}

struct Reading {
    /// Each bucket's upper bound in seconds, and the ticks within it.
    lateness: Vec<(f64, f64)>,
    sent_bytes: f64,
    questions: f64,
    lines_heard: u64,
    cpu_s: f64,
}

fn process_file(relay: &Relay, name: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{name}", relay.process.id().unwrap())).unwrap()
}

async fn read(relay: &Relay) -> Reading {
    let bucket = |line: &str| {
        let (bound, ticks) =
            line.strip_prefix("relay_tick_lateness_seconds_bucket{le=\"")?.split_once("\"} ")?;
        Some((bound.parse().ok()?, ticks.parse().ok()?))
    };
    let stat = process_file(relay, "stat");
    Reading {
        lateness: relay.get("/metrics").await.lines().filter_map(bucket).collect(),
        sent_bytes: relay.metric("sent_bytes_total").await,
        questions: relay.metric("questions_total").await,
        lines_heard: LINES_HEARD.load(Relaxed),
        cpu_s: stat
            .split(' ')
            .skip(13)
            .take(2)
            .map(|hundredths| hundredths.parse::<f64>().unwrap() / 100.0)
            .sum(),
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let own = std::process::id().to_string();
    Command::new("taskset")
        .args(["--pid", "--cpu-list", "1", &own])
        .output()
        .await
        .expect("taskset");
    let mut command = Command::new("taskset");
    command.args([
        "--cpu-list",
        "0",
        PROGRAM,
        "--max-worlds",
        "250",
        "--max-connections-per-address",
        "1000",
    ]);
    let relay = Relay::run(&mut command).await;
    for number in 0..WORLDS {
        let (game, traits) =
            [("oakhollow", json!({})), ("quarthaven", json!({ "element": "fire" }))][number % 2]
                .clone();
        let (world, mut invite) = (format!("{game}/private-world-{number:04}"), Value::Null);
        for (seat, name) in ["Pip", "Wren"].into_iter().enumerate() {
            let greeting = with(with(greeting(name), "traits", traits.clone()), "invite", invite);
            let client = relay.greet(&world, greeting).await.welcomed().await;
            invite = client.last("shared")["invite"].clone();
            tokio::spawn(play(client, (number * 2 + seat) as u64));
        }
    }
    eprintln!("Warming up for {WARM_UP:?}, then measuring for {MEASURED:?}");
    sleep(WARM_UP).await;
    let before = read(&relay).await;
    sleep(MEASURED).await;
    let (after, seconds) = (read(&relay).await, MEASURED.as_secs_f64());

    let buckets: Vec<(f64, f64)> =
        after.lateness.iter().zip(&before.lateness).map(|(a, b)| (a.0, a.1 - b.1)).collect();
    let ticks = buckets.last().unwrap().1;
    let within_ms = |share: f64| {
        buckets.iter().find(|(_, within)| *within >= ticks * share).unwrap().0 * 1000.0
    };
    let status = process_file(&relay, "status");
    let peak_kb: f64 = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok())
        .unwrap();
    let (worlds, clients) = (relay.metric("worlds").await, relay.metric("connections").await);
    let (mb_a_world, kb_s_a_client) = (
        peak_kb * 1024.0 / 1e6 / worlds,
        (after.sent_bytes - before.sent_bytes) / 1000.0 / seconds / clients,
    );
    let ticks_a_second = ticks / seconds / worlds;
    println!(
        "{worlds} worlds and {clients} clients; {ticks_a_second:.2} ticks a second in each world"
    );
    println!(
        "{:.0} questions and {:.0} lines heard a second",
        (after.questions - before.questions) / seconds,
        (after.lines_heard - before.lines_heard) as f64 / seconds
    );
    println!(
        "tick lateness: p50 within {} ms, p99 within {} ms (target 50)",
        within_ms(0.5),
        within_ms(0.99)
    );
    println!("peak resident memory: {mb_a_world:.2} MB a world (target 1)");
    println!("sent: {kb_s_a_client:.1} KB/s a client (target 10)");
    println!("the relay's core: {:.0}% busy", (after.cpu_s - before.cpu_s) / seconds * 100.0);
    let held = clients == (WORLDS * 2) as f64 && ticks_a_second > 9.9;
    ExitCode::from(u8::from(
        !(held && within_ms(0.99) <= 50.0 && mb_a_world <= 1.0 && kb_s_a_client <= 10.0),
    ))
}
