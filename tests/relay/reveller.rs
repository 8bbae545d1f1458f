//! A scripted player for the evening benchmark, who also answers in a model's place. It does no IO.

use std::collections::{BTreeMap, VecDeque};

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::gauges::line;

const MODEL_TICKS: u32 = 7;
const SPELLS: [&str; 4] = ["bolt", "bolt", "kindle", "ward"];

pub struct Reveller {
    dice: StdRng,
    has_magic: bool,
    tick: u32,
    me: Value,
    places: Vec<Value>,
    names: BTreeMap<u64, String>,
    in_sight: Vec<Value>,
    /// Each with the tick at which its answer is due.
    questions: VecDeque<(u32, Value)>,
}

impl Reveller {
    pub fn new(seed: u64, has_magic: bool) -> Self {
        Self {
            dice: StdRng::seed_from_u64(seed),
            has_magic,
            tick: 0,
            me: Value::Null,
            places: vec![],
            names: BTreeMap::new(),
            in_sight: vec![],
            questions: VecDeque::new(),
        }
    }

    /// Views are most of the traffic, and reading them all would only load the clients' core.
    pub fn wants_a_view(&self) -> bool {
        self.tick.is_multiple_of(20)
    }

    pub fn hear(&mut self, message: &Value) {
        match message["type"].as_str().unwrap() {
            "welcome" => {
                self.me = message["you"].clone();
                self.places = message["map"]["places"].as_array().unwrap().clone();
            }
            "meet" => {
                let name = message["name"].as_str().unwrap().into();
                self.names.insert(message["id"].as_u64().unwrap(), name);
            }
            "view" => {
                let ids = message["people"].as_array().unwrap().iter().map(|seen| &seen["id"]);
                self.in_sight = ids.filter(|&id| *id != self.me).cloned().collect();
            }
            "ask" => self.questions.push_back((self.tick + MODEL_TICKS, message["id"].clone())),
            _ => {}
        }
    }

    fn once_in(&mut self, seconds: u32) -> bool {
        self.dice.random_ratio(1, seconds * 10)
    }

    /// What they send in one tick.
    pub fn act(&mut self) -> Vec<Value> {
        self.tick += 1;
        let mut orders = vec![];
        let other = self.in_sight.choose(&mut self.dice).cloned();
        if self.tick == 1 || self.once_in(12) {
            let place = self.places.choose(&mut self.dice).unwrap();
            orders.push(json!({ "type": "walk_to", "tile": place["at"] }));
        }
        if self.once_in(10) {
            let voice = ["normal", "normal", "normal", "shout"].choose(&mut self.dice);
            let text = line(&mut self.dice);
            orders.push(json!({ "type": "say", "text": text, "to": other, "voice": voice }));
        }
        if other.is_some() && self.once_in(60) {
            orders.push(json!({ "type": "strike", "who": other }));
        }
        if other.is_some() && self.has_magic && self.once_in(20) {
            let fields = json!({ "spell": SPELLS.choose(&mut self.dice) });
            let aim = json!({ "person": other });
            orders
                .push(json!({ "type": "perform", "action": "cast", "fields": fields, "aim": aim }));
        }
        while let Some((_, id)) = self.questions.pop_front_if(|(due, _)| *due <= self.tick) {
            orders.push(json!({ "type": "reply", "id": id, "text": self.decision().to_string() }));
        }
        orders
    }

    fn decision(&mut self) -> Value {
        let dice = &mut self.dice;
        let near = self.in_sight.choose(dice).and_then(|id| self.names.get(&id.as_u64()?));
        let person = json!(near.or_else(|| self.names.values().choose(dice)));
        let place = self.places.choose(dice).unwrap()["name"].clone();
        let (action, target) = match dice.random_range(0..20) {
            0..6 => ("continue", json!("")),
            6..11 => ("go", place),
            11..13 => ("wander", json!("")),
            13..15 => ("work", json!("")),
            15 => ("follow", person.clone()),
            16 => ("flee", person.clone()),
            17 if self.has_magic => ("cast", person.clone()),
            17 | 18 => ("attack", person.clone()),
            _ => ("walk_away", person.clone()),
        };
        let change = json!({ "name": person, "change": dice.random_range(-10..=10) });
        let mut decision = json!({
            "thought": line(dice), "action": action, "target": target, "say": line(dice),
            "remember": line(dice), "opinion_changes": [change], "how_far": "to_the_death",
        });
        if action == "cast" {
            decision["spell"] = json!("bolt");
        }
        decision
    }
}
