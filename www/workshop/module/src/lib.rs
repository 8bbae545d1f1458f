//! What the workshop's page asks of the engine. Answers are JSON, whose shapes are in `www/workshop/engine.js`.

use serde_json::{Value, json};
use unscripted_core::parts::Part;
use unscripted_core::{Host, Settings};
use wasm_bindgen::prelude::wasm_bindgen;

/// A file's text, for the editor.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into()
}

/// Each sign, with its part's name.
#[wasm_bindgen]
pub fn signs() -> String {
    Part::ALL.iter().map(|part| json!([part.sign(), part])).collect::<Value>().to_string()
}

/// A file's problems or, if it has none, the world that a seed makes of it, with one character's prompt.
#[wasm_bindgen]
pub fn check(bytes: &[u8], seed: u32, name: &str) -> String {
    let game = match unscripted_games::Game::own(bytes) {
        Ok(game) => game,
        Err(error) => {
            let problems = error
                .problems
                .iter()
                .map(|problem| json!({ "line": problem.line, "message": problem.message }));
            return json!({ "problems": problems.collect::<Value>() }).to_string();
        }
    };
    let host = Host::new(game.definition.clone(), (game.rules)(), Settings::new(seed.into()));
    let mut people: Vec<_> = host.world().people().collect();
    people.sort_by_key(|person| person.name());
    let chosen = people.iter().find(|person| person.name() == name).or(people.first());
    let world = json!({
        "title": game.definition.title(),
        "kind": game.kind,
        "map": game.definition.map(),
        "people": people.iter().map(|person| json!({ "name": person.name(), "at": person.tile() })).collect::<Value>(),
        "prompt": chosen.and_then(|person| host.prompt_for(person.id())),
    });
    json!({ "problems": [], "world": world }).to_string()
}
