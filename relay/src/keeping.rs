//! A world's way to and from the data folder, and a tab's world's way into it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rand::distr::{Alphanumeric, SampleString};
use serde_json::json;
use tokio::task::JoinHandle;
use unscripted_core::{Host, Pace, Settings};
use unscripted_games::Game;

use crate::Relay;
use crate::guest_list::GuestList;
use crate::store::read_save;

/// What a tab's player has for a token. No digest equals it.
pub const TAB_TOKEN: &str = "tab";

/// Writes one world's saves, in order, off the world's own task.
pub struct Keeper {
    relay: Arc<Relay>,
    game: &'static str,
    path: PathBuf,
    writing: Option<JoinHandle<bool>>,
}

fn settings(relay: &Relay, pace: Pace) -> Settings {
    let mut settings = Settings::new(rand::random());
    (settings.pace, settings.house_mind, settings.trace) =
        (pace, relay.mind.is_some(), relay.play_log.is_some());
    settings
}

/// The saved world and its guest list, or a new one if there is no save.
pub fn open(
    relay: &Relay,
    game: &Game,
    path: &Path,
    private: bool,
    pace: Pace,
) -> Result<(Host, Option<GuestList>)> {
    if !path.try_exists()? {
        let host = Host::new(game.definition.clone(), (game.rules)(), settings(relay, pace));
        return Ok((host, private.then(GuestList::new)));
    }
    let mut save = read_save(path)?;
    let guests =
        private.then(|| serde_json::from_value(save.take_notes()["guests"].clone())).transpose();
    let guests = guests.context("its guest list is corrupt")?;
    Ok((Host::load(save, game.kind, (game.rules)(), settings(relay, pace))?, guests))
}

/// Makes a private world of a save, and gives the end of the link for its maker.
pub fn import(relay: &Relay, file: &Path) -> Result<String> {
    let save = read_save(file)?;
    let game = relay.games.iter().find(|game| game.kind == save.game());
    let game =
        game.with_context(|| format!("it is a world of an unknown game, {:?}", save.game()))?;
    let host = Host::load(save, game.kind, (game.rules)(), Settings::new(0))?;
    ensure!(!relay.store.is_full(), "the data folder is full: raise --max-data-mb");
    let name = Alphanumeric.sample_string(&mut rand::rng(), 22);
    relay.store.write(
        &relay.store.path(game, &name),
        &host.save(game.kind, &json!({ "guests": GuestList::new() })),
    )?;
    Ok(format!("{}/#world={name}", game.kind))
}

impl Keeper {
    pub fn new(relay: Arc<Relay>, game: &'static str, path: PathBuf) -> Self {
        Self { relay, game, path, writing: None }
    }

    pub fn is_busy(&self) -> bool {
        self.writing.as_ref().is_some_and(|writing| !writing.is_finished())
    }

    /// Begins a write. There must be none under way.
    pub fn save(&mut self, host: &Host, guests: Option<&GuestList>) {
        let (relay, path, save) = (
            self.relay.clone(),
            self.path.clone(),
            host.save(self.game, &json!({ "guests": guests })),
        );
        self.writing = Some(tokio::task::spawn_blocking(move || {
            let written = relay.store.write(&path, &save).inspect_err(|error| {
                relay.metrics.failed_saves.inc();
                tracing::error!(file = %path.display(), %error, "a world could not be saved");
            });
            written.is_ok()
        }));
    }

    /// Gives false if there was a write, and it failed.
    pub async fn finish(&mut self) -> bool {
        match self.writing.take() {
            Some(writing) => writing.await.unwrap_or(false),
            None => true,
        }
    }

    pub async fn delete(&mut self) {
        self.finish().await;
        if let Err(error) = self.relay.store.delete(&self.path) {
            tracing::error!(file = %self.path.display(), %error, "a world could not be deleted");
        }
    }
}
