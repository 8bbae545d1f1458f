//! A crime in a shared world: its case, passing time, and its trial.

use std::time::Instant;

use serde_json::{Value, json};
use tokio::process::Command;
use unscripted_core::numbers::{CALLS_PER_MINUTE, EXHIBIT_LIMIT, LINE_CHARS};
use unscripted_games::Game;

use crate::keeping::{start, tick};
use crate::rig::*;

const FERRY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../games/ferry/game.toml");
const WORLD: &str = "own-the-ferry/private-world-0001";
const CASE: u32 = 3;
const REASON: &str = "Pip made the better case.";

fn sleuth(name: &str, case: u32) -> Value {
    with(with(with(greeting(name), "knows_trials", true), "case", case), "pace", "lively")
}

/// Pip makes the world and lends a model. Wren's greeting asks for another case, too late.
async fn gather(relay: &Relay) -> (Client, Client) {
    let mut pip = relay.greet(WORLD, sleuth("Pip", CASE)).await.welcomed().await;
    let invite = pip.last("shared")["invite"].clone();
    let wren = relay.greet(WORLD, with(sleuth("Wren", 0), "invite", invite)).await.welcomed().await;
    let mind =
        json!({ "at_once": 16, "timeout_s": 60, "for_others": true, "calls_per_minute": 60 });
    pip.send(json!({ "type": "lend", "mind": mind })).await;
    (pip, wren)
}

/// Everyone comes, says nothing, and votes for whomever they heard Pip charge.
fn decision(prompt: &Value) -> Value {
    let user = prompt["user"].as_str().unwrap();
    if prompt["schema"]["properties"]["vote"].is_object() {
        let accused = user.split_once("Pip charges ").map(|(_, rest)| rest.split(' ').next());
        json!({ "thought": REASON, "vote": accused.flatten().unwrap_or("nobody") })
    } else if user.split_once("Just now:").unwrap().1.contains("The bell calls everyone") {
        json!({ "action": "go", "target": "the well" })
    } else {
        json!({ "action": "continue" })
    }
}

async fn answer_until(payer: &mut Client, wanted: impl Fn(&Value) -> bool) -> Value {
    let began = Instant::now();
    loop {
        let message = payer.until(|message| message["type"] == "ask" || wanted(message)).await;
        if wanted(&message) {
            return message;
        }
        assert!(began.elapsed() < PATIENCE, "it never came: {}", payer.last("inquiry"));
        let text = decision(&message["prompt"]).to_string();
        payer.send(json!({ "type": "reply", "id": message["id"], "text": text })).await;
    }
}

fn has_charges(count: usize) -> impl Fn(&Value) -> bool {
    move |inquiry| inquiry["charges"].as_array().is_some_and(|charges| charges.len() == count)
}

#[tokio::test]
async fn two_players_each_make_a_case_and_the_trial_outlasts_a_restart() {
    let truth = Game::open(FERRY.as_ref()).unwrap().definition.solve_case(CASE).unwrap();
    let data = tempfile::tempdir().unwrap();
    let relay = start(&data, &["--game", FERRY]).await;
    let (mut pip, mut wren) = gather(&relay).await;
    // The longest line there is, in the letters that take the most bytes.
    let long = "𓃀".repeat(LINE_CHARS);
    wren.send(json!({ "type": "say", "text": long, "to": pip.me, "voice": "shout" })).await;
    answer_until(&mut pip, |event| event["words"] == long).await;
    let quote = json!({ "speaker": "Wren", "words": long });
    pip.send(json!({ "type": "cite", "quote": quote, "to": wren.me, "voice": "normal" })).await;
    wren.until(|event| event["testimony"]["quoting"] == "Wren").await;

    pip.send(json!({ "type": "call_trial" })).await;
    answer_until(&mut pip, |inquiry| inquiry["stage"] == "hearing").await;
    let quotes = vec![quote; EXHIBIT_LIMIT];
    let charge = json!({ "type": "charge", "accused": truth.culprit, "way": truth.way, "words": long, "quotes": quotes });
    pip.send(charge).await;
    wren.until(has_charges(1)).await;
    assert!(!pip.ever_read("epilogue") && !wren.ever_read("epilogue"));
    tokio::join!(relay.stop(), pip.farewell(), wren.farewell());

    let mut relay = start(&data, &["--game", FERRY]).await;
    let (mut pip, mut wren) = gather(&relay).await;
    let inquiry = wren.last("inquiry");
    assert!(inquiry["stage"] == "hearing" && inquiry["charges"][0]["quotes"] == json!(quotes));
    wren.send(json!({ "type": "charge", "accused": "Pip" })).await;
    answer_until(&mut pip, has_charges(2)).await;
    pip.send(json!({ "type": "call_vote" })).await;
    answer_until(&mut pip, |it| it["awaited"] == 0 && it["callers"] == json!(["Pip"])).await;
    wren.send(json!({ "type": "call_vote" })).await;
    let epilogue = answer_until(&mut pip, |message| message["type"] == "epilogue").await;
    wren.until(|inquiry| inquiry["stage"] == "closed").await;
    assert!(!wren.ever_read(REASON));
    assert_eq!(wren.next("epilogue").await, epilogue);
    assert!(epilogue["case"] == CASE && has_charges(2)(&epilogue), "{epilogue}");
    assert!(epilogue["culprit"] == truth.culprit && epilogue["convicted"] == truth.culprit);
    assert_eq!(epilogue["votes"][0]["why"], REASON);

    // The verdict is saved at once, long before the next save is due.
    let file = &crate::keeping::saves(data.path())[0];
    let told_at = tick(&wren);
    while !std::fs::read_to_string(file).unwrap().contains(r#""stage":"closed""#) {
        assert!(wren.next("view").await["tick"].as_u64() < Some(told_at + 100));
    }
    relay.process.kill().await.unwrap();
    let relay = start(&data, &["--game", FERRY]).await;
    assert_eq!(gather(&relay).await.1.last("epilogue"), &epilogue);
}

#[tokio::test]
async fn while_hours_are_passed_the_saves_and_the_ceiling_keep_to_real_time() {
    let (url, calls) = crate::minds::double().await;
    let data = tempfile::tempdir().unwrap();
    let command = || {
        let mut command = Command::new(PROGRAM);
        command.args(["--mind-url", &url, "--mind-model", "any", "--mind-cap-usd", "9"]);
        command.args(["--game", FERRY, "--save-every", "25", "--data"]).arg(data.path());
        command.env("MIND_API_KEY", "own-key");
        command
    };
    let mut relay = Relay::run(&mut command()).await;
    let began = Instant::now();
    let mut pip = relay.greet(WORLD, sleuth("Pip", 0)).await.welcomed().await;
    pip.send(json!({ "type": "approach", "who": pip.id_of("Ivy") })).await;
    pip.until(|view| view["tick"].as_u64() > Some(10)).await;
    // Each line is half a game hour after the last, so by the world's clock the ceiling would never be met.
    let is_held_back = |message: &Value| message["type"] == "at_ceiling";
    let mut lines = 0;
    while pip.last("at_ceiling").is_null() {
        lines += 1;
        assert!(lines <= 2 * CALLS_PER_MINUTE, "the ceiling was never met");
        pip.say("Any news?", "Ivy", "whisper").await;
        let until = tick(&pip) + 300;
        while tick(&pip) < until && pip.last("at_ceiling").is_null() {
            // Being answered ends a wait.
            pip.send(json!({ "type": "wait", "until": until })).await;
            let is_over = |it: &Value| it["type"] == "view" && it["tick"].as_u64() >= Some(until);
            pip.until(|it| is_over(it) || is_held_back(it) || it["kind"] == "speech").await;
        }
    }
    let seconds = began.elapsed().as_secs();
    let most = u64::from(CALLS_PER_MINUTE) * (1 + seconds / 60);
    assert!(
        lines > 4 && calls.lock().unwrap().len() as u64 <= most,
        "{lines} lines in {seconds} s"
    );
    assert!(tick(&pip) <= 600 * (seconds + 1), "an hour took less than a second");

    relay.process.kill().await.unwrap();
    let again = Relay::run(&mut command()).await;
    let saved_at = tick(&again.greet(WORLD, sleuth("Pip", 0)).await.welcomed().await);
    assert!(saved_at < 600 || seconds >= 24, "it was saved by the world's clock");
}
