//! The page's state with no browser: a real host, a pretend clock, and storage in memory.

mod case;
mod day;
mod force;
mod hints;
mod input;
mod joining;
mod labels;
mod model_form;
mod paying;
mod playing;
mod relay;
mod replays;
mod saving;
mod settings;
mod story;
mod streaming;
mod things;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use unscripted_core::hooks::PlainRules;
use unscripted_core::protocol::Join;
use unscripted_core::{Definition, Pace, PersonId};
use unscripted_endpoint::lender::{AttemptId, Report};
use unscripted_endpoint::{Endpoint, Tariff};

use super::model::{CallOrder, Limits, Purpose};
use super::*;

const GAME: Game = Game {
    id: "oakhollow",
    rules: || Box::new(PlainRules),
    looks: &[],
    dress: &[],
    traits: &[],
    has_own_actions: false,
    help: Vec::new,
};
const PAGE_URL: &str = "https://example.org/oakhollow/";
const TODAY: u32 = 20_000;
const CASE: u32 = 7;

#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Storage for Memory {
    fn get(&self, item: &str) -> Option<String> {
        self.0.borrow().get(item).cloned()
    }

    fn set(&self, item: &str, text: &str) -> bool {
        self.0.borrow_mut().insert(item.into(), text.into());
        true
    }

    fn remove(&self, item: &str) {
        self.0.borrow_mut().remove(item);
    }

    fn items(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}

fn secret() -> String {
    thread_local!(static DRAWN: Cell<u32> = const { Cell::new(0) });
    DRAWN.set(DRAWN.get() + 1);
    format!("{:032x}", DRAWN.get())
}

/// The protocol's types cannot be built outside the core, but they can be read.
fn parse<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

fn person(id: u32) -> PersonId {
    parse(json!(id))
}

/// A tab, with the effects that it has been asked for.
struct Tab {
    state: State,
    effects: Vec<Effect>,
}

impl Tab {
    fn open(storage: Rc<Memory>) -> Self {
        let toml = include_str!("../../../../games/oakhollow/game.toml");
        let around = Surroundings {
            address: Address::parse(PAGE_URL),
            screen: Screen::default(),
            storage,
            secret,
            random: || 0.5,
            bundled_title: "Oakhollow".into(),
            now_s: 0.0,
            today: TODAY,
            date: 20_241_004,
        };
        let state = State::new(GAME, Arc::new(Definition::parse(toml).unwrap()), around);
        Self { state, effects: vec![] }
    }

    /// Pip has just entered a new world.
    fn alone() -> Self {
        Self::open(Rc::default()).enter(Start::New)
    }

    fn enter(mut self, start: Start) -> Self {
        let mut join = Join::new("Pip");
        join.case = Some(CASE);
        join.pace = Pace::Lively;
        self.state.play_alone(start, join);
        self.wait(0.3);
        self
    }

    fn settle(&mut self) {
        while let Some(effect) = self.state.poll() {
            self.effects.push(effect);
        }
    }

    fn wait(&mut self, seconds: f64) {
        self.settle();
        for _ in 0..(seconds * 20.0).round() as u32 {
            self.state.set_time(self.state.now_s + 0.05, TODAY);
            self.state.keep_time();
            self.settle();
        }
    }

    fn lend(&mut self, tariff: Tariff, limits: Limits) {
        let endpoint = Endpoint::new("http://localhost:11434/v1", "", &["small"]).unwrap();
        self.state.lending.choose(endpoint.slow(true), tariff, limits);
        self.settle();
    }

    /// Walks up to whoever is nearest, and speaks to them.
    fn say(&mut self, line: &str) {
        let nearest = self.state.scene.company()[0].id;
        self.state.walk_up_to(nearest);
        self.wait(2.0);
        self.state.talk.line = line.into();
        self.state.settle_talk();
        self.state.send(self.state.talk.say(&self.state.scene).unwrap());
        self.wait(0.5);
    }

    /// The oldest call that is still open.
    fn take_call(&mut self) -> (Purpose, AttemptId) {
        let is_call = |effect: &Effect| matches!(effect, Effect::Call(CallOrder::ToServer(..)));
        let index = self.effects.iter().position(is_call).expect("a call is open");
        let Effect::Call(CallOrder::ToServer(purpose, id, _)) = self.effects.remove(index) else {
            unreachable!()
        };
        (purpose, id)
    }

    fn answer(&mut self, status: u16, body: Value) {
        let (purpose, id) = self.take_call();
        let content_type = "application/json".into();
        let head = Report::Head { status, content_type, retry_after: None };
        for report in [head, Report::Bytes(body.to_string().into()), Report::End] {
            self.state.lending.report(purpose, id, report);
        }
        self.settle();
    }

    fn reply(&mut self, text: &str) {
        let choice = json!({ "message": { "content": text }, "finish_reason": "stop" });
        let usage = json!({ "prompt_tokens": 900, "completion_tokens": 100 });
        self.answer(200, json!({ "choices": [choice], "usage": usage }));
    }

    fn has_call_open(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Call(CallOrder::ToServer(..))))
    }

    fn log(&self) -> Vec<String> {
        let text = |effect: &Effect| match effect {
            Effect::Log(LogEntry::Line(line)) => Some(line.in_words()),
            Effect::Log(LogEntry::Narration(text) | LogEntry::Opening(text)) => Some(text.clone()),
            _ => None,
        };
        self.effects.iter().filter_map(text).collect()
    }
}

fn decision(say: &str) -> String {
    json!({ "thought": "A stranger.", "action": "continue", "say": say }).to_string()
}

#[test]
fn nothing_in_the_state_names_the_browser_or_a_panel() {
    let mut folders = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src/state")];
    let mut files = 0;
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_file() {
                let source = std::fs::read_to_string(&path).unwrap();
                for word in ["web_sys", "js_sys", "gloo_", "crate::dom", "browser::", "panels::"] {
                    assert!(!source.contains(word), "{} uses {word}", path.display());
                }
                files += 1;
            } else if !path.ends_with("tests") {
                folders.push(path);
            }
        }
    }
    assert!(files > 30);
}
