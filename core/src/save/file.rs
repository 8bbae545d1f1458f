//! The file round a saved world: its format's number, its game, its definition and its notes.

use std::fmt::Display;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::check::check;
use super::format::SavedWorld;
use super::from_format_1;
use crate::hooks::Rules;
use crate::numbers::{MET_LIMIT, PLAYER_LIMIT, WATCHED_LIMIT};
use crate::text::clip;
use crate::{Definition, World};

/// Step `n` brings a save of format `n + 1` to the next, so adding one raises the format.
const MIGRATIONS: [fn(&mut Value); 1] = [from_format_1::migrate];
const FORMAT: u64 = MIGRATIONS.len() as u64 + 1;
const FORMAT_FIELD: &str = "unscripted_save";

/// Why a save cannot be opened.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[serde(tag = "cause", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SaveError {
    #[error("it is larger than {} MiB", Save::BYTES >> 20)]
    TooLarge,
    #[error("it is not UTF-8 text; if you edited it, save it as UTF-8")]
    NotText,
    #[error("it is cut off before its end")]
    CutOff,
    #[error("it is not a saved world")]
    NotASave,
    #[error("it is of format {0}, from a later release than this one: update")]
    Newer(u64),
    #[error("it is a world of another game, {0:?}")]
    OtherGame(String),
    #[error("it is corrupt: {0}")]
    Corrupt(String),
    #[error("it holds an impossible state: {0}")]
    Impossible(String),
}

/// A save that has been read, and brought up to this release's format.
#[derive(Debug)]
pub struct Save(Value);

#[derive(Serialize)]
struct Written<'a, N> {
    unscripted_save: u64,
    game: &'a str,
    definition: &'a str,
    world: SavedWorld,
    rules: Value,
    notes: &'a N,
}

impl Save {
    /// The largest that is read or written. Only the first release's saves of a vast crowd come near it.
    pub const BYTES: usize = 256 << 20;

    /// Checks only the wrapping. [`Host::load`](crate::Host::load) checks the world.
    pub fn read(bytes: &[u8]) -> Result<Self, SaveError> {
        if bytes.len() > Self::BYTES {
            return Err(SaveError::TooLarge);
        }
        let text = str::from_utf8(bytes)
            .map_err(|error| error.error_len().map_or(SaveError::CutOff, |_| SaveError::NotText))?;
        let json = serde_json::from_str(text.trim_start_matches('\u{feff}'));
        let mut save: Value = json.map_err(|error| {
            if error.is_eof() {
                SaveError::CutOff
            } else if text.contains(FORMAT_FIELD) {
                SaveError::Corrupt(error.to_string())
            } else {
                SaveError::NotASave
            }
        })?;
        let format =
            save[FORMAT_FIELD].as_u64().filter(|&format| format > 0).ok_or(SaveError::NotASave)?;
        if format > FORMAT {
            return Err(SaveError::Newer(format));
        }
        for migrate in &MIGRATIONS[format as usize - 1..] {
            migrate(&mut save);
        }
        Ok(Self(save))
    }

    /// The id of the game whose rules it needs.
    pub fn game(&self) -> &str {
        self.0["game"].as_str().unwrap_or_default()
    }

    /// Whatever its writer kept beside the world.
    pub fn take_notes(&mut self) -> Value {
        self.0["notes"].take()
    }
}

pub(crate) fn write(
    world: &World,
    game: &str,
    rules: &dyn Rules,
    notes: &impl Serialize,
) -> String {
    let written = Written {
        unscripted_save: FORMAT,
        game,
        definition: world.definition.source(),
        world: SavedWorld::of(world),
        rules: rules.state(),
        notes,
    };
    serde_json::to_string(&written).expect("state has only string and number keys")
}

/// The world just as it was saved. The rules take their own state back.
pub(crate) fn open(
    Save(mut save): Save,
    game: &str,
    rules: &mut dyn Rules,
) -> Result<World, SaveError> {
    let corrupt = |part: &str, why: &dyn Display| SaveError::Corrupt(format!("{part}: {why}"));
    match save["game"].as_str() {
        Some(own) if own == game => {}
        Some(other) => return Err(SaveError::OtherGame(clip(other, 40))),
        None => return Err(corrupt("game", &"missing")),
    }
    let definition = Definition::reopen(save["definition"].as_str().unwrap_or_default());
    let definition = definition.map_err(|why| corrupt("definition", &why))?;
    let saved = SavedWorld::deserialize(&save["world"]).map_err(|why| corrupt("world", &why))?;
    let restored = saved.restore(Arc::new(definition));
    let mut world = restored.map_err(|why| SaveError::Impossible(why.into()))?;
    check(&world).map_err(SaveError::Impossible)?;
    thin_out_crowds(&mut world);
    if world.definition.has_powers() {
        rules.restore(&world, save["rules"].take()).map_err(SaveError::Impossible)?;
    }
    Ok(world)
}

/// The first release kept all of a crowd in each of its heads.
fn thin_out_crowds(world: &mut World) {
    for who in world.crowd.ids() {
        let Some(character) = world.character_mut(who) else { continue };
        if character.watching.len() > WATCHED_LIMIT + PLAYER_LIMIT {
            character.watching.truncate(WATCHED_LIMIT);
            character.watching.shrink_to_fit();
        }
        if world.at(who).met.len() > MET_LIMIT + PLAYER_LIMIT {
            for other in std::mem::take(&mut world.at_mut(who).met) {
                world.meet(who, other);
            }
        }
    }
}
