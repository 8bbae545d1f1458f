//! A benchmark of many small, young worlds: `cargo bench -p unscripted-relay --bench load`.
//!
//! Half the worlds are each
//! game's. Clients walk without pause, talk, and answer questions in a model's place.

mod gauges;
#[allow(dead_code)]
mod rig;

use std::collections::VecDeque;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use futures_util::StreamExt;
use gauges::{line, measure, on_its_own_core};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rig::*;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};
use tokio_tungstenite::tungstenite::Message;

const WORLDS: usize = 500;
/// Long enough for every character's memory to have begun filling.
const WARM_UP: Duration = Duration::from_secs(60);
const MEASURED: Duration = Duration::from_secs(60);
const MODEL_TIME: Duration = Duration::from_millis(738);

static LINES_HEARD: AtomicU64 = AtomicU64::new(0);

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

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let relay =
        on_its_own_core(&["--max-worlds", "250", "--max-connections-per-address", "1000"]).await;
    for number in 0..WORLDS {
        let (game, traits) =
            [("oakhollow", json!({})), ("quarthaven", json!({ "element": "fire" }))][number % 2]
                .clone();
        let (world, mut invite) = (format!("{game}/private-world-{number:04}"), Value::Null);
        for (seat, name) in ["Pip", "Wren"].into_iter().enumerate() {
            let greeting = with(with(greeting(name), "traits", traits.clone()), "invite", invite);
            let greeting = with(greeting, "knows_things", true);
            let client = relay.greet(&world, greeting).await.welcomed().await;
            invite = client.last("shared")["invite"].clone();
            tokio::spawn(play(client, (number * 2 + seat) as u64));
        }
    }
    eprintln!("Warming up for {WARM_UP:?}, then measuring for {MEASURED:?}");
    sleep(WARM_UP).await;
    let lines_before = LINES_HEARD.load(Relaxed);
    let span = measure(&relay, MEASURED).await;
    let lines_heard = (LINES_HEARD.load(Relaxed) - lines_before) as f64 / MEASURED.as_secs_f64();
    span.print();
    println!("{lines_heard:.0} lines heard a second");
    let is_lean = span.peak_mb / span.worlds <= 1.0 && span.kb_s_a_client() <= 10.0;
    let held = span.clients == (WORLDS * 2) as f64 && span.ticks_a_world() > 9.9;
    ExitCode::from(u8::from(!(held && span.lateness_ms(0.99) <= 50.0 && is_lean)))
}
