//! A server in a model's place, for measuring the engine. It is no model: it follows a habit.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use axum::http::{HeaderMap, StatusCode, header};
use rand::prelude::*;
use serde_json::{Value, json};

/// What it was asked.
pub struct Asked {
    pub number: u32,
    pub just_now: String,
    /// Whom it may address, nearest first.
    pub present: Vec<String>,
    pub system: String,
    pub user: String,
    pub body: Value,
    pub key: Option<String>,
}

impl Asked {
    /// Or a request to be searched.
    pub fn has_an_offer(&self) -> bool {
        [" offers you ", " asks to search you"].iter().any(|words| self.user.contains(words))
    }
}

/// 45 characters of plain words, which repeat no earlier line.
pub fn new_line(number: u32) -> String {
    let words = "barn bell bird boat cold come dark door down east fire fish gate give gold good hall hand hill home iron keep \
        king lamp land lost milk moon must near rain road rope salt seed ship snow song take tell tree wait wall warm well west wind wood";
    let mut words: Vec<_> = words.split(' ').collect();
    let mut dice = StdRng::seed_from_u64(number.into());
    words.shuffle(&mut dice);
    words[..9].join(" ") + "."
}

/// Fifteen words each. A thought comes first in a reply, so it delays all the rest.
const THOUGHTS: [&str; 4] = [
    "I should be careful what I say here, since I do not know who listens.",
    "This stranger asks a great many questions, and I wonder what they want from me.",
    "There is still work to be done today, but a moment of talk costs nothing.",
    "Nobody must learn what I am hiding, so I will keep my answer very short.",
];

/// The text for a habit's answer: every field of the schema, in its order, as a strict server gives them.
pub fn whole_reply(asked: &Asked, answer: &Value) -> String {
    let schema = &asked.body["response_format"]["json_schema"]["schema"];
    let Some(fields) = schema["properties"].as_object() else { return answer.to_string() };
    let field = |(name, kind): (&String, &Value)| {
        let value = match name.as_str() {
            _ if !answer[name].is_null() => answer[name].clone(),
            "thought" => THOUGHTS[asked.number as usize % THOUGHTS.len()].into(),
            "target" | "to" => "none".into(),
            _ if kind["type"] == "array" => json!([]),
            _ => kind["enum"].get(0).cloned().unwrap_or("".into()),
        };
        (name.clone(), value)
    };
    Value::Object(fields.iter().map(field).collect()).to_string()
}

/// Gives its URL. A habit gives those of a decision's fields that it has a use for, or `{"status": …}` for a failure.
pub async fn serve(port: u16, habit: impl Fn(&Asked) -> Value + Send + Sync + 'static) -> String {
    let habit = Arc::new(habit);
    let count = Arc::new(AtomicU32::new(0));
    let answer = async move |headers: HeaderMap, body: String| {
        let body: Value = serde_json::from_str(&body).unwrap();
        let content = |index: usize| body["messages"][index]["content"].as_str().unwrap();
        let offered =
            body["response_format"]["json_schema"]["schema"]["properties"]["to"]["enum"].as_array();
        let asked = Asked {
            number: count.fetch_add(1, Ordering::Relaxed),
            just_now: content(1).split_once("Just now").unwrap().1.into(),
            present: offered
                .into_iter()
                .flatten()
                .skip(1)
                .map(|name| name.as_str().unwrap().into())
                .collect(),
            system: content(0).into(),
            user: content(1).into(),
            body: body.clone(),
            key: headers.get(header::AUTHORIZATION).map(|key| key.to_str().unwrap().into()),
        };
        let answer = habit(&asked);
        if let Some(status) = answer["status"].as_u64() {
            let error = json!({ "error": { "code": status, "message": answer["message"].as_str().unwrap_or("No.") } });
            return (
                StatusCode::from_u16(status as u16).unwrap(),
                [(header::CONTENT_TYPE, "application/json")],
                error.to_string(),
            );
        }
        let choice = json!({ "delta": { "content": whole_reply(&asked, &answer) }, "finish_reason": "stop" });
        let usage = answer.get("usage");
        let chunk = json!({ "model": "double", "choices": [choice], "usage": usage });
        (
            StatusCode::OK,
            [(header::CONTENT_TYPE, "text/event-stream")],
            format!("data: {chunk}\n\ndata: [DONE]\n\n"),
        )
    };
    let listener = tokio::net::TcpListener::bind(("127.0.0.1", port)).await.unwrap();
    let url = format!("http://{}/v1", listener.local_addr().unwrap());
    let routes = axum::Router::new().route("/v1/chat/completions", axum::routing::post(answer));
    tokio::spawn(axum::serve(listener, routes).into_future());
    url
}

pub fn talks(asked: &Asked) -> Value {
    json!({ "action": "continue", "say": new_line(asked.number), "lasting": [new_line(asked.number)] })
}

pub fn addresses_a_neighbour(asked: &Asked) -> Value {
    // In turn, so that characters are addressed as well as players.
    let to = asked.present.get(asked.number as usize % asked.present.len().max(1));
    json!({ "action": "continue", "say": new_line(asked.number), "to": to, "remember": new_line(!asked.number), "lasting": [new_line(asked.number)] })
}
