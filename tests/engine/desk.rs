//! A lender on a pretend clock, with the test in the server's place.

use serde_json::{Value, json};
use unscripted_endpoint::lender::*;
use unscripted_endpoint::{Dialect, Endpoint, Failure, Prompt, Tariff};

pub const HOSTED: &str = "https://api.example.test/v1";
pub const HOME: &str = "http://localhost:11434/v1";
pub const DAY: u32 = 20_000;

/// A request that is under way.
pub struct Sent {
    pub id: AttemptId,
    pub url: String,
    pub body: Value,
    pub bytes: usize,
}

pub struct Desk {
    pub lender: Lender<u32>,
    pub now_s: f64,
    pub day: u32,
    pub asked: u32,
    pub open: Vec<Sent>,
    pub answers: Vec<(u32, Answer)>,
    pub declined: Vec<(u32, Declined)>,
    pub failures: Vec<Failure>,
    pub learnt: Vec<Dialect>,
}

pub fn endpoint(url: &str, models: &[&str]) -> Endpoint {
    Endpoint::new(url, "a-key", models).unwrap()
}

/// A whole reply, with what the server says that it used.
pub fn reply(model: &str, usage: Value) -> Value {
    let choice = json!({ "message": { "content": "{}" }, "finish_reason": "stop" });
    json!({ "model": model, "choices": [choice], "usage": usage })
}

pub fn error(message: &str) -> Value {
    json!({ "error": { "message": message } })
}

impl Desk {
    pub fn new(policy: Policy, endpoint: Endpoint, tariff: Tariff, cap_usd: f64) -> Self {
        let mut lender = Lender::new(policy, 1);
        lender.set_time(0.0, DAY);
        lender.set_caps(&[(Span::Today, Cap::usd(cap_usd))]);
        lender.lend(endpoint, tariff);
        Self {
            lender,
            now_s: 0.0,
            day: DAY,
            asked: 0,
            open: vec![],
            answers: vec![],
            declined: vec![],
            failures: vec![],
            learnt: vec![],
        }
    }

    pub fn tab(url: &str, tariff: Tariff, cap_usd: f64) -> Self {
        Self::new(Policy::Tab, endpoint(url, &["m"]), tariff, cap_usd)
    }

    pub fn poll(&mut self) {
        while let Some(step) = self.lender.poll() {
            match step {
                Step::Send(id, request) => self.open.push(Sent {
                    id,
                    url: request.url,
                    body: serde_json::from_str(&request.body).unwrap(),
                    bytes: request.body.len(),
                }),
                Step::Abort(id) => self.open.retain(|sent| sent.id != id),
                Step::Answer(id, answer) => self.answers.push((id, answer)),
                Step::Decline(id, why) => self.declined.push((id, why)),
                Step::Failed(failure) => self.failures.push(failure),
                Step::Learnt(dialect) => self.learnt.push(dialect),
                _ => unreachable!(),
            }
        }
    }

    pub fn ask_with(&mut self, bytes: usize, for_others: bool) -> u32 {
        self.asked += 1;
        let prompt = Prompt::new("Rules.".into(), "a".repeat(bytes), json!({}));
        self.lender.ask(self.asked, prompt, for_others);
        self.poll();
        self.asked
    }

    pub fn ask(&mut self, count: u32) {
        for _ in 0..count {
            self.ask_with(4000, false);
        }
    }

    pub fn abandon(&mut self, id: u32) {
        self.lender.abandon(id, false);
        self.poll();
    }

    pub fn wait(&mut self, seconds: f64) {
        self.now_s += seconds;
        self.lender.set_time(self.now_s, self.day);
        self.poll();
    }

    pub fn report(&mut self, id: AttemptId, reports: impl IntoIterator<Item = Report>) {
        for report in reports {
            self.lender.report(id, report);
        }
        self.poll();
    }

    pub fn answer_at(&mut self, id: AttemptId, status: u16, body: &Value) {
        let head =
            Report::Head { status, content_type: "application/json".into(), retry_after: None };
        self.report(id, [head, Report::Bytes(body.to_string().into()), Report::End]);
    }

    /// The oldest request.
    pub fn answer(&mut self, status: u16, body: &Value) {
        self.answer_at(self.open[0].id, status, body);
    }

    pub fn bill(&mut self, usd: f64) {
        self.answer(200, &reply("m", json!({ "cost": usd })));
    }

    /// The connection of the oldest request drops.
    pub fn lose(&mut self) {
        self.report(self.open[0].id, [Report::End]);
    }

    pub fn today(&self) -> Spending {
        self.lender.spending(Span::Today)
    }

    /// As it comes back from storage.
    pub fn stored(&self) -> Ledger {
        serde_json::from_str(&json!(self.lender.ledger()).to_string()).unwrap()
    }
}

#[track_caller]
pub fn near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}
