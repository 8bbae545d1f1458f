//! A game that only notes what it is told, and a server that the test answers for.

use std::collections::VecDeque;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};
use unscripted_mind::*;

pub fn game() -> Game {
    let pour = Action::new("pour a drink").arg("drink", Arg::one_of(["ale", "cider"]));
    Game::new("A tavern.").action("pour", pour.arg("price", Arg::Between(1, 9)))
}

#[derive(Clone)]
pub struct Call {
    pub id: CallId,
    pub who: String,
    pub system: String,
    pub user: String,
    /// Its fields.
    pub schema: Value,
    has_begun: bool,
}

pub struct Stage {
    pub cast: Cast,
    pub situation: Situation,
    /// Who hears the characters' lines.
    pub hearers: Vec<&'static str>,
    /// Whose situation is never described.
    pub ignores: Option<&'static str>,
    pub usd_a_call: f64,
    /// Those that are open, oldest first.
    pub calls: VecDeque<Call>,
    pub spending: String,
    told: Vec<String>,
    now: SystemTime,
}

impl Stage {
    pub fn empty(game: Game) -> Self {
        let mut cast = Cast::new(game).unwrap();
        cast.set_model(&Model::new("localhost:1", "double")).unwrap();
        let mut situation = Situation::new("You are at the bar.");
        situation.people.push(Sighting::new("Tom", "wet"));
        Self {
            cast,
            situation,
            hearers: vec![],
            ignores: None,
            usd_a_call: 0.0,
            calls: VecDeque::new(),
            spending: String::new(),
            told: vec![],
            now: SystemTime::UNIX_EPOCH + Duration::from_secs(20_000 * 24 * 60 * 60),
        }
    }

    pub fn new(game: Game) -> Self {
        let mut stage = Self::empty(game);
        stage.cast.add(Character::new("Bess", "innkeeper", "You are brisk.")).unwrap();
        stage
    }

    pub fn frame(&mut self, ms: u64) {
        self.now += Duration::from_millis(ms);
        self.cast.update(Duration::from_millis(ms), self.now).unwrap();
        while let Some(event) = self.cast.poll() {
            self.carry_out(event);
        }
    }

    pub fn wait(&mut self, seconds: u32) {
        for _ in 0..10 * seconds {
            self.frame(100);
        }
    }

    fn carry_out(&mut self, event: Event) {
        let in_words =
            |it: &Line| format!("{}>{} {}", it.who, it.to.as_deref().unwrap_or(""), it.words);
        match event {
            Event::Due(who) if self.ignores == Some(&who) => {}
            Event::Due(who) => self.cast.ask(&who, self.situation.clone()).unwrap(),
            Event::Speaking(line) => self.told.push(format!("speaking {}", in_words(&line))),
            Event::Said(line) => {
                self.told.push(format!("said {}", in_words(&line)));
                self.cast.hear(&self.hearers, &line).unwrap();
            }
            Event::Intent(it) => {
                self.told.push(format!("intent {} {} {}", it.who, it.action, Value::from(it.args)))
            }
            Event::Step(it) => self.told.push(format!(
                "step {} {} {} {}",
                it.who,
                it.place,
                it.doing,
                it.meet.unwrap_or_default()
            )),
            Event::Trouble(it) => self.told.push(format!("{:?} {}", it.kind, it.message)),
            Event::Spending(spending) => self.spending = spending,
            Event::Send(id, request) if request.body.is_empty() => {
                self.respond(id, 200, json!({ "data": [] }))
            }
            Event::Send(id, request) => {
                assert_eq!(request.url, "http://localhost:1/v1/chat/completions");
                let body: Value = request.body.parse().unwrap();
                let [system, user] =
                    [0, 1].map(|at| body["messages"][at]["content"].as_str().unwrap().to_owned());
                let who =
                    system.rsplit("\nYou are ").next().unwrap().split(',').next().unwrap().into();
                let schema = body["response_format"]["json_schema"]["schema"]["properties"].clone();
                self.calls.push_back(Call { id, who, system, user, schema, has_begun: false });
            }
            Event::Abort(id) => self.calls.retain(|call| call.id != id),
            _ => unreachable!(),
        }
    }

    /// What the game has been told since this was last called.
    pub fn told(&mut self) -> Vec<String> {
        std::mem::take(&mut self.told)
    }

    pub fn tom_says(&mut self, words: &str) {
        self.cast.hear(&["Bess"], &Line::new("Tom", words).to("Bess")).unwrap();
        self.frame(0);
    }

    /// The oldest that is open.
    pub fn call(&mut self) -> Call {
        self.frame(if self.calls.is_empty() { 100 } else { 0 });
        self.calls.front().expect("nobody was asked").clone()
    }

    fn respond(&mut self, id: CallId, status: u16, body: Value) {
        self.cast.report(
            id,
            Report::Head { status, content_type: "application/json".into(), retry_after: None },
        );
        self.cast.report(id, Report::Bytes(body.to_string().into()));
        self.cast.report(id, Report::End);
    }

    pub fn reply(&mut self, text: &str) {
        let id = self.call().id;
        self.reply_to(id, text);
    }

    pub fn reply_to(&mut self, id: CallId, text: &str) {
        let mut usage = json!({ "prompt_tokens": 900, "completion_tokens": 60 });
        if self.usd_a_call > 0.0 {
            usage["cost"] = self.usd_a_call.into();
        }
        self.respond(
            id,
            200,
            json!({ "choices": [{ "message": { "content": text } }], "usage": usage }),
        );
        self.frame(0);
    }

    pub fn fail(&mut self, status: u16, message: &str) {
        let id = self.call().id;
        self.respond(id, status, json!({ "error": { "message": message } }));
        self.frame(0);
    }

    /// Streams one more piece of a reply.
    pub fn write(&mut self, piece: &str) {
        let Call { id, has_begun, .. } = self.call();
        if !has_begun {
            self.calls[0].has_begun = true;
            self.cast.report(
                id,
                Report::Head {
                    status: 200,
                    content_type: "text/event-stream".into(),
                    retry_after: None,
                },
            );
        }
        let chunk = json!({ "choices": [{ "delta": { "content": piece } }] });
        self.cast.report(id, Report::Bytes(format!("data: {chunk}\n\n").into()));
        self.frame(0);
    }

    pub fn break_off(&mut self) {
        let id = self.call().id;
        self.cast.report(id, Report::End);
        self.frame(0);
    }
}
