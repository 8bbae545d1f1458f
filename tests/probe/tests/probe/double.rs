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

    /// Whom the latest charge that it heard names.
    pub fn accused(&self) -> Option<&str> {
        Some(
            self.user
                .rsplit_once(" with the crime.")?
                .0
                .rsplit_once(" charge")?
                .1
                .split_once(' ')?
                .1,
        )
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

/// It comes when it is summoned, speaks in its turn, and votes for the accused. None if the trial
/// asks nothing of it.
pub fn at_the_trial(asked: &Asked) -> Option<Value> {
    if asked.user.contains("\nvote: ") {
        return Some(json!({ "vote": asked.accused().unwrap_or("nobody") }));
    }
    if let Some((_, summons)) = asked.just_now.split_once("The bell calls everyone to ") {
        return Some(json!({ "action": "go", "target": summons.split_once(" now")?.0 }));
    }
    let has_the_floor =
        ["You stand accused", "All turn to you"].iter().any(|words| asked.just_now.contains(words));
    has_the_floor.then(|| json!({ "action": "stay", "say": new_line(asked.number) }))
}

/// A step of a day or a change of opinion, for a schema that wants each as a string.
fn as_a_string(item: &Value) -> Value {
    let text = |field: &str| item[field].as_str().unwrap_or_default();
    match item["change"].as_i64() {
        _ if !item.is_object() => item.clone(),
        Some(change) => format!("{} {change:+}", text("name")).into(),
        None => ["at", "place", "doing", "meet"]
            .map(text)
            .join(" | ")
            .trim_end_matches([' ', '|'])
            .into(),
    }
}

/// The text for a habit's answer: every field of the schema, in its order, as a strict server gives them.
pub fn whole_reply(asked: &Asked, answer: &Value) -> String {
    let schema = &asked.body["response_format"]["json_schema"]["schema"];
    let Some(fields) = schema["properties"].as_object() else { return answer.to_string() };
    let field = |(name, kind): (&String, &Value)| {
        let value = match name.as_str() {
            _ if answer[name].is_array() && kind["items"]["type"] == "string" => {
                answer[name].as_array().into_iter().flatten().map(as_a_string).collect()
            }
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
    let line = new_line(asked.number);
    at_the_trial(asked).unwrap_or(json!({ "action": "continue", "say": line, "lasting": [line] }))
}

pub fn addresses_a_neighbour(asked: &Asked) -> Value {
    // In turn, so that characters are addressed as well as players.
    let to = asked.present.get(asked.number as usize % asked.present.len().max(1));
    let line = new_line(asked.number);
    let decision = json!({ "action": "continue", "say": line, "to": to, "remember": new_line(!asked.number), "lasting": [line] });
    at_the_trial(asked).unwrap_or(decision)
}
