//! Words reach a player while their reply is still being written. No test here lets a reply end
//! until its first words have come.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::Body;
use axum::http::header;
use futures_util::{StreamExt, stream};
use serde_json::json;
use tokio::process::Command;
use tokio::sync::Notify;

use crate::rig::*;

const START: &str = r#"{"thought":"Hm.","action":"continue","how_far":"none","target":"none","to":"Pip","voice":"normal","say":"The gate is bar"#;
const REST: &str = r#"red still."}"#;

async fn asking_for_news(relay: &Relay) -> Client {
    let greeting = with(greeting("Pip"), "pace", "lively");
    let mut pip = relay.greet(&private(1), greeting).await.welcomed().await;
    pip.lend().await;
    let elsbeth = pip.id_of("Elsbeth");
    pip.send(json!({ "type": "follow", "who": elsbeth })).await;
    pip.say("Any news?", "Elsbeth", "normal").await;
    pip
}

async fn sees_the_first_words(pip: &mut Client) {
    let saying = pip.next("saying").await;
    assert_eq!(saying["who"], pip.id_of("Elsbeth"));
    assert_eq!(saying["words"].as_str().unwrap().trim(), "The gate is");
}

#[tokio::test]
async fn from_a_payer() {
    let relay = Relay::start(&[]).await;
    let mut pip = asking_for_news(&relay).await;
    let id = pip.question_about("Any news?").await;
    pip.send(json!({ "type": "writing", "id": id, "text": START })).await;
    sees_the_first_words(&mut pip).await;
    pip.send(json!({ "type": "reply", "id": id, "text": format!("{START}{REST}") })).await;
    pip.until(|event| event["words"] == "The gate is barred still.").await;
}

/// A server in a model's place. It holds back the end of its answer to a player until it is told.
async fn halting_double(go_on: Arc<Notify>) -> String {
    let chunk = |text: &str, finish: Option<&str>| {
        let choice = json!({ "delta": { "content": text }, "finish_reason": finish });
        format!("data: {}\n\n", json!({ "choices": [choice] }))
    };
    let answer = async move |body: String| {
        let is_hailed = body.split("Just now").last().unwrap().contains("said to you");
        let (start, rest) = if is_hailed { (START, REST) } else { (r#"{"say":"#, r#"""}"#) };
        let rest = async move {
            if is_hailed {
                go_on.notified().await;
            }
            chunk(rest, Some("stop")) + "data: [DONE]\n\n"
        };
        let chunks = stream::iter([chunk(start, None)]).chain(stream::once(rest));
        let body = Body::from_stream(chunks.map(Ok::<_, Infallible>));
        ([(header::CONTENT_TYPE, "text/event-stream")], body)
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}/v1", listener.local_addr().unwrap());
    let routes = axum::Router::new().route("/v1/chat/completions", axum::routing::post(answer));
    tokio::spawn(axum::serve(listener, routes).into_future());
    url
}

#[tokio::test]
async fn from_the_relays_own_mind() {
    let go_on = Arc::new(Notify::new());
    let url = halting_double(go_on.clone()).await;
    let mut command = Command::new(PROGRAM);
    command.args(["--mind-url", &url, "--mind-model", "any", "--mind-cap-usd", "0"]);
    let relay = Relay::run(command.env_remove("MIND_API_KEY")).await;
    let mut pip = asking_for_news(&relay).await;
    sees_the_first_words(&mut pip).await;
    go_on.notify_one();
    pip.until(|event| event["words"] == "The gate is barred still.").await;
}
