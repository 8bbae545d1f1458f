//! The browser's store of worlds, which `shelf.js` keeps.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::venue::Venue;

#[wasm_bindgen(raw_module = "../shelf.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = list)]
    async fn list_json() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch)]
    pub async fn read(id: String, to_play: bool) -> Result<JsValue, JsValue>;
    /// It starts at once, and not when first polled, since the page may be closing.
    pub fn keep(
        id: &str,
        name: Option<&str>,
        about: &str,
        save: &str,
        playing: bool,
    ) -> js_sys::Promise;
    #[wasm_bindgen(catch)]
    pub async fn rename(id: String, name: String) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    pub async fn remove(id: String) -> Result<(), JsValue>;
    pub fn download(name: &str, text: &str);
}

/// A world on the shelf, as far as a list shows it.
#[derive(Clone)]
pub struct Shelved {
    pub id: String,
    pub name: String,
    pub about: About,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct About {
    game: String,
    pub player: String,
    pub tick: u32,
    pub saved_ms: f64,
    /// Of a shared world the shelf has only this, and the player's story.
    pub venue: Option<Venue>,
}

impl About {
    pub fn new(game: &str, player: &str, tick: u32, venue: Option<Venue>) -> Self {
        let saved_ms = js_sys::Date::now();
        Self { game: game.into(), player: player.into(), tick, saved_ms, venue }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("it has only string keys")
    }
}

/// One game's, the last played first.
pub async fn list(game: &'static str) -> Result<Vec<Shelved>, JsValue> {
    let parse = |json: &str| serde_json::from_str::<serde_json::Value>(json).unwrap_or_default();
    let rows = parse(&list_json().await?.as_string().unwrap_or_default());
    let worlds = rows.as_array().into_iter().flatten().filter_map(|row| {
        let about =
            About::deserialize(parse(row[2].as_str()?)).ok().filter(|it| it.game == game)?;
        let (id, name) = (row[0].as_str()?.into(), row[1].as_str().unwrap_or(game).into());
        Some(Shelved { id, name, about })
    });
    let mut worlds: Vec<Shelved> = worlds.collect();
    worlds.sort_by(|a, b| b.about.saved_ms.total_cmp(&a.about.saved_ms));
    Ok(worlds)
}

/// Why the shelf would not do something, as the end of a message's key.
pub fn fault(error: &JsValue) -> &'static str {
    match error.unchecked_ref::<js_sys::Error>().name().as_string().as_deref() {
        Some("ConstraintError") => "ousted",
        Some("QuotaExceededError") => "full",
        _ => "forbidden",
    }
}
