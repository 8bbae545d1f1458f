//! A whole world as one JSON file. `docs/saves.md` describes the format.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Host, Settings};
use crate::hooks::Rules;
use crate::world::State;
use crate::{Definition, DefinitionError, World};

/// Step `n` brings a save of format `n + 1` to the next, so adding one raises the format.
const MIGRATIONS: [fn(&mut Value); 0] = [];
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
    world: &'a State,
    rules: Value,
    notes: &'a N,
}

impl Save {
    /// The largest that is read or written. Only the first release's saves of a vast crowd come near it.
    pub const BYTES: usize = 256 << 20;

    /// Checks only the wrapping. [`Host::load`] checks the world.
    pub fn read(bytes: &[u8]) -> Result<Self, SaveError> {
        if bytes.len() > Self::BYTES {
            return Err(SaveError::TooLarge);
        }
        let text = str::from_utf8(bytes)
            .map_err(|error| error.error_len().map_or(SaveError::CutOff, |_| SaveError::NotText))?;
        let mut save: Value = serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(
            |error| match error.is_eof() {
                true => SaveError::CutOff,
                false if text.contains(FORMAT_FIELD) => SaveError::Corrupt(error.to_string()),
                false => SaveError::NotASave,
            },
        )?;
        let format =
            save[FORMAT_FIELD].as_u64().filter(|&format| format > 0).ok_or(SaveError::NotASave)?;
        if format > FORMAT {
            return Err(SaveError::Newer(format));
        }
        MIGRATIONS.iter().skip(format as usize - 1).for_each(|migrate| migrate(&mut save));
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

impl Host {
    /// The whole world, with the definition that it began with. Of players it holds their persons
    /// and tokens, and nothing of their minds or connections. `notes` must be fit for JSON.
    pub fn save(&self, game: &str, notes: &impl Serialize) -> String {
        let (definition, world) = (&self.world.definition.source.0, &self.world.state);
        let written = Written {
            unscripted_save: FORMAT,
            game,
            definition,
            world,
            rules: self.rules.state(),
            notes,
        };
        serde_json::to_string(&written).expect("state has only string and number keys")
    }

    /// The same, unless [`load`](Self::load) would refuse it, so that a good save is never replaced
    /// by one that cannot be opened. `fresh_rules` are the kind that it would be loaded with.
    pub fn checked_save(
        &self,
        game: &str,
        notes: &impl Serialize,
        mut fresh_rules: Box<dyn Rules>,
    ) -> Result<String, SaveError> {
        self.world.check_state().map_err(SaveError::Impossible)?;
        fresh_rules.restore(&self.world, self.rules.state()).map_err(SaveError::Impossible)?;
        let save = self.save(game, notes);
        if save.len() > Save::BYTES { Err(SaveError::TooLarge) } else { Ok(save) }
    }

    /// The saved world, as if each player had then left: they come back with their tokens, and
    /// open questions are asked again. The save's own seed and pace hold, not the settings'.
    pub fn load(
        Save(mut save): Save,
        game: &str,
        mut rules: Box<dyn Rules>,
        settings: Settings,
    ) -> Result<Self, SaveError> {
        let corrupt =
            |part: &str, why: &dyn std::fmt::Display| SaveError::Corrupt(format!("{part}: {why}"));
        match save["game"].as_str() {
            Some(own) if own == game => {}
            Some(other) => return Err(SaveError::OtherGame(crate::text::clip(other, 40))),
            None => return Err(corrupt("game", &"missing")),
        }
        let definition = Definition::parse(save["definition"].as_str().unwrap_or_default());
        let definition = definition.map_err(|why: DefinitionError| corrupt("definition", &why))?;
        let state =
            State::deserialize(save["world"].take()).map_err(|why| corrupt("world", &why))?;
        let mut world = World::restored(Arc::new(definition), state, settings.trace)
            .map_err(SaveError::Impossible)?;
        rules.restore(&world, save["rules"].take()).map_err(SaveError::Impossible)?;
        world.see_everyone_out();
        Ok(Self::of(world, rules, &settings))
    }

    /// Lets `token` come back as the absent players who had `was`, as when a world changes hosts.
    pub fn hand_over(&mut self, was: &str, token: &str) {
        self.world.hand_over(was, token);
    }
}
