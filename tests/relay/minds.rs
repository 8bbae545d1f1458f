//! Who is asked to think: a paying player, or the relay's own mind.

use std::sync::{Arc, Mutex};

use axum::http::{HeaderMap, header};
use serde_json::json;
use tokio::process::Command;

use crate::rig::*;

#[tokio::test]
async fn only_the_payer_gets_a_question_or_can_answer_it_until_they_leave() {
    let relay = Relay::start(&[]).await;
    let (mut pip, mut wren) = (relay.join(PUBLIC, "Pip").await, relay.join(PUBLIC, "Wren").await);
    tokio::join!(pip.lend(), wren.lend());
    pip.say("Any news?", "Elsbeth", "normal").await;
    let id = pip.question_about("Any news?").await;
    wren.answer(&id, "I am forged.").await;
    wren.send(json!({ "type": "relations" })).await;
    wren.next("relations").await;
    assert!(!wren.ever_read("Pip said to you"));
    drop(pip);
    let id = wren.question_about("Any news?").await;
    assert_eq!(wren.last("ask")["for_others"], false);
    wren.answer(&id, "None at all.").await;
    wren.until(|event| event["words"] == "None at all.").await;
    assert!(!wren.ever_read("forged"));
}

/// A server in a model's place. It notes each call's key, and bills a cent.
pub async fn double() -> (String, Arc<Mutex<Vec<String>>>) {
    let keys = Arc::new(Mutex::new(vec![]));
    let noted = keys.clone();
    let answer = async move |headers: HeaderMap, body: String| {
        noted.lock().unwrap().push(headers[header::AUTHORIZATION].to_str().unwrap().to_owned());
        if body.contains("misspelt") {
            return json!({ "error": { "code": 404, "message": "No such model" } }).to_string();
        }
        let reply =
            json!({ "say": if body.contains("said to you") { "The house answers." } else { "" } });
        let usage = json!({ "prompt_tokens": 1000, "completion_tokens": 50, "cost": 0.01 });
        json!({ "choices": [{ "message": { "content": reply.to_string() } }], "usage": usage })
            .to_string()
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}/v1", listener.local_addr().unwrap());
    let list = async || json!({ "data": [{ "id": "any" }] }).to_string();
    let routes = axum::Router::new()
        .route("/v1/chat/completions", axum::routing::post(answer))
        .route("/v1/models", axum::routing::get(list));
    tokio::spawn(axum::serve(listener, routes).into_future());
    (url, keys)
}

#[tokio::test]
async fn with_its_own_mind_no_prompt_leaves_the_relay_and_calls_stop_at_the_cap() {
    let (url, keys) = double().await;
    let mut command = Command::new(PROGRAM);
    command.args(["--mind-url", &url, "--mind-model", "any", "--mind-cap-usd", "0.05"]);
    let relay =
        Relay::run(command.env("MIND_API_KEY", "own-key").env("OPENROUTER_API_KEY", "other-key"))
            .await;
    let mut pip = relay.join(PUBLIC, "Pip").await;
    assert_eq!(pip.last("shared")["minds"], "relay");
    pip.lend().await;
    pip.say("Any news?", "Elsbeth", "normal").await;
    pip.until(|event| event["words"] == "The house answers.").await;
    pip.say("Wake up, all of you!", "Elsbeth", "shout").await;
    if pip.last("shared")["minds"] != "spent" {
        pip.until(|shared| shared["minds"] == "spent").await;
    }
    assert!(pip.last("ask").is_null() && !pip.ever_read("own-key"));
    assert_eq!(*keys.lock().unwrap(), ["Bearer own-key"; 5]);
    assert!((relay.metric("mind_usd").await - 0.05).abs() < 1e-9);
    assert!(!relay.stop().await.contains("own-key"));
}

#[tokio::test]
async fn its_own_mind_needs_a_cap_and_openrouter_a_key() {
    let url = ["--mind-url", "https://openrouter.ai/api/v1"];
    for (more, cure) in [
        (&[][..], "--mind-cap-usd"),
        (&["--mind-cap-usd", "1", "--port", "0"], "OPENROUTER_API_KEY"),
    ] {
        let ended = Command::new(PROGRAM)
            .args(url)
            .args(more)
            .env_remove("OPENROUTER_API_KEY")
            .output()
            .await
            .unwrap();
        assert!(!ended.status.success() && String::from_utf8_lossy(&ended.stderr).contains(cure));
    }
}

#[tokio::test]
async fn a_daily_cap_outlasts_a_kill_and_a_damaged_ledger_is_named() {
    let (url, keys) = double().await;
    let data = tempfile::tempdir().unwrap();
    let command = || {
        let mut command = Command::new(PROGRAM);
        command.args(["--mind-url", &url, "--mind-model", "any", "--mind-daily-cap-usd", "0.03"]);
        command.arg("--data").arg(data.path()).env("MIND_API_KEY", "own-key");
        command
    };
    for _ in 0..2 {
        let mut relay = Relay::run(&mut command()).await;
        let mut pip = relay.join(PUBLIC, "Pip").await;
        pip.say("Wake up, all of you!", "Elsbeth", "shout").await;
        pip.until(|shared| shared["minds"] == "spent").await;
        relay.process.kill().await.unwrap();
        assert_eq!(keys.lock().unwrap().len(), 3);
    }
    std::fs::write(data.path().join("ledger.json"), "{").unwrap();
    let ended = command().args(["--port", "0"]).output().await.unwrap();
    assert!(String::from_utf8_lossy(&ended.stderr).contains("ledger.json: delete it"));
}

#[tokio::test]
async fn a_model_that_the_server_does_not_know_stops_the_start_but_an_unlisted_alias_does_not() {
    let (url, _) = double().await;
    let command = |model: &str| {
        let mut command = Command::new(PROGRAM);
        command.args(["--mind-url", &url, "--mind-model", model, "--mind-cap-usd", "1"]);
        command.env("MIND_API_KEY", "own-key");
        command
    };
    let ended = command("misspelt").args(["--port", "0"]).output().await.unwrap();
    let said = String::from_utf8_lossy(&ended.stderr);
    assert!(said.contains(r#"no model called "misspelt"; the nearest are "any""#), "{said}");
    assert!(!ended.status.success());
    Relay::run(&mut command("alias")).await.stop().await;
}
