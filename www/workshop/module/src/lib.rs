//! What the workshop's page asks of the engine. Answers are JSON, whose shapes are in `www/workshop/engine.js`.

mod comments;
mod easel;
mod edit;
mod grid;
mod outline;
mod references;
mod stroke;
#[cfg(test)]
mod tests;
mod tree;
mod verdict;

use serde_json::{Value, json};
use unscripted_core::look::*;
use unscripted_core::parts::{Part, Season, Style, Weather};
use unscripted_core::spelling;
use unscripted_games::card::Card;
use wasm_bindgen::prelude::wasm_bindgen;

/// A file's text, for the editor.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into()
}

/// Every part of a map, and the choices of each field that has them.
#[wasm_bindgen]
pub fn vocabulary() -> String {
    let part = |part: &Part| {
        json!({
            "name": part,
            "sign": part.sign(),
            "isFloor": part.is_floor(),
            "isWalling": part.is_walling(),
            "stopsFeet": part.stops_feet(),
            "stopsSight": part.stops_sight(),
        })
    };
    let choices = json!({
        "skin": Skin::ALL,
        "hair": Hair::ALL,
        "hair_colour": HairColour::ALL,
        "beard": Beard::ALL,
        "hat": Hat::ALL,
        "outfit": Outfit::ALL,
        "colour": Colour::ALL,
        "tool": Tool::ALL,
        "spectacles": Spectacles::ALL,
        "shape": Shape::ALL,
        "style": Style::ALL,
        "season": Season::ALL,
        "weather": Weather::ALL,
    });
    json!({ "parts": Part::ALL.iter().map(part).collect::<Value>(), "choices": choices })
        .to_string()
}

/// A choice as the manual writes it.
#[wasm_bindgen]
pub fn spelt(written: &str) -> String {
    spelling::spelt(written)
}

/// Whether two names mean one person, place or thing.
#[wasm_bindgen]
pub fn is_same_name(one: &str, other: &str) -> bool {
    spelling::is_same_name(one, other)
}

/// What a character card gives, or why it gives nothing. Null for any other file.
#[wasm_bindgen]
pub fn card(bytes: &[u8]) -> String {
    match Card::read(bytes) {
        None => Value::Null,
        Some(Ok(card)) => json!({ "card": card }),
        Some(Err(fault)) => json!({ "fault": fault }),
    }
    .to_string()
}
