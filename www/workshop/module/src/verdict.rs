//! What the engine makes of a definition: its problems, its prompts and its nights.

use serde_json::{Value, json};
use unscripted_core::{Host, Problem, Settings};
use unscripted_games::Game;
use wasm_bindgen::prelude::wasm_bindgen;

fn listed(problems: &[Problem]) -> Value {
    problems.iter().map(|it| json!({ "line": it.line, "message": it.message })).collect()
}

/// A file's problems or, if it has none, its warnings and what it is.
#[wasm_bindgen]
pub fn check(bytes: &[u8]) -> String {
    match Game::own(bytes) {
        Ok(Game { definition, kind, .. }) => {
            let world = json!({ "title": definition.title(), "kind": kind });
            json!({ "problems": [], "warnings": listed(&definition.warnings()), "world": world })
        }
        Err(error) => json!({ "problems": listed(&error.problems), "warnings": [] }),
    }
    .to_string()
}

/// The world that a number makes of a definition: one character's prompt, and its night if a fair one
/// is found. Null if the definition has problems.
#[wasm_bindgen]
pub fn draw(text: &str, number: u32, name: &str) -> String {
    let Ok(game) = Game::own(text.as_bytes()) else { return Value::Null.to_string() };
    let host = Host::new(game.definition.clone(), (game.rules)(), Settings::new(number.into()));
    let chosen = host.world().people().find(|person| person.name() == name);
    let night = game.definition.solve_case(number).map(|solution| {
        json!({
            "culprit": solution.culprit,
            "way": solution.way,
            "hidingPlace": solution.hiding_place,
            "isSolvable": solution.is_solvable,
            "isSolvableWithOneLiar": solution.is_solvable_with_one_liar,
            "reasoning": solution.reasoning,
            "sources": solution.sources,
            "accounts": solution.accounts,
        })
    });
    let prompt = chosen.and_then(|person| host.prompt_for(person.id()));
    json!({ "prompt": prompt, "hasCrime": game.definition.has_crime(), "night": night }).to_string()
}
