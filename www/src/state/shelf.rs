//! The worlds that the browser keeps, as far as a list shows them.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use unscripted_endpoint::order::sort_by;

use super::venue::Venue;

#[derive(Clone, PartialEq)]
pub struct Shelved {
    pub id: String,
    pub name: String,
    pub about: About,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct About {
    game: String,
    pub player: String,
    pub tick: u32,
    pub saved_ms: f64,
    /// Of a shared world the shelf has only this, and the player's story.
    pub venue: Option<Venue>,
}

impl About {
    pub fn new(game: &str, player: &str, tick: u32, saved_ms: f64, venue: Option<Venue>) -> Self {
        Self { game: game.into(), player: player.into(), tick, saved_ms, venue }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("it has only string keys")
    }
}

/// One game's worlds, the last played first, from rows of an id, a name and an [`About`] as text.
pub fn read_list(json: &str, game: &str) -> Vec<Shelved> {
    let parse = |json: &str| serde_json::from_str::<Value>(json).unwrap_or_default();
    let read_row = |row: &Value| {
        let about = About::deserialize(&parse(row[2].as_str()?)).ok()?;
        let id = row[0].as_str()?.into();
        let name = row[1].as_str().unwrap_or(game).into();
        (about.game == game).then_some(Shelved { id, name, about })
    };
    let rows = parse(json);
    let mut worlds: Vec<_> = rows.as_array().into_iter().flatten().filter_map(read_row).collect();
    sort_by(&mut worlds, |a, b| b.about.saved_ms.total_cmp(&a.about.saved_ms));
    worlds
}

/// Why the shelf would not do something.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ShelfFault {
    /// Another tab has opened or deleted the world.
    Ousted,
    Full,
    Forbidden,
    Gone,
}

impl ShelfFault {
    pub fn in_words(self) -> String {
        t!(format!("shelf-{}", crate::words::name_of(self)))
    }
}
