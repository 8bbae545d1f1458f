//! Loading and saving a world in the data folder, and importing a world that was played in a tab.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, ensure};
use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tokio::task::JoinHandle;
use unscripted_core::{Host, Pace, Settings};
use unscripted_games::Game;

use crate::Relay;
use crate::guest_list::GuestList;
use crate::store::{Store, read_save};

/// What a tab wrote in a save's notes: its chronicle, pins and decisions.
type TabNotes = Map<String, Value>;

/// What the relay keeps in a save beside the world.
#[derive(Default, Deserialize)]
pub struct SavedNotes {
    /// None for a public world.
    pub guests: Option<GuestList>,
    #[serde(flatten)]
    pub of_tab: TabNotes,
}

#[derive(Serialize)]
struct WrittenNotes<'a> {
    guests: Option<&'a GuestList>,
    #[serde(flatten)]
    of_tab: &'a TabNotes,
}

/// Writes one world's saves, in order, off the world's own task.
pub struct Keeper {
    relay: Arc<Relay>,
    game: Game,
    path: PathBuf,
    /// Written back as they came, so that the world can return to a tab whole.
    of_tab: TabNotes,
    story: OnceLock<String>,
    writing: Option<JoinHandle<bool>>,
}

/// What the greeting that makes a private world chooses for it.
#[derive(Clone, Copy, Default)]
pub struct Wishes {
    pub pace: Pace,
    pub case: Option<u32>,
}

fn settings(relay: &Relay, Wishes { pace, case }: Wishes) -> Settings {
    let mut settings = Settings::new(rand::random());
    settings.pace = pace;
    settings.case = case;
    settings.house_mind = relay.model.is_some();
    settings.trace = relay.play_log.is_some();
    settings
}

/// The saved world and its notes, or a new one if there is no save.
pub fn open(
    relay: &Relay,
    game: &Game,
    path: &Path,
    private: bool,
    wishes: Wishes,
) -> Result<(Host, SavedNotes)> {
    if !path.try_exists()? {
        let host = Host::new(game.definition.clone(), (game.rules)(), settings(relay, wishes));
        return Ok((
            host,
            SavedNotes { guests: private.then(GuestList::new), ..SavedNotes::default() },
        ));
    }
    let mut save = read_save(path)?;
    let mut notes = read_notes(save.take_notes())?;
    ensure!(notes.guests.is_some() || !private, "its guest list is missing");
    if !private {
        notes.guests = None;
    }
    // An author may have changed the rules that their file plays by since.
    let game = relay.games.iter().find(|it| it.kind == save.game()).unwrap_or(game);
    Ok((Host::load(save, game.kind, (game.rules)(), settings(relay, wishes))?, notes))
}

fn read_notes(notes: Value) -> Result<SavedNotes> {
    let notes: Option<SavedNotes> =
        serde_json::from_value(notes).context("its guest list is corrupt")?;
    Ok(notes.unwrap_or_default())
}

/// Makes a private world of a save, and gives the end of the link for its maker.
pub fn import(relay: &Relay, file: &Path) -> Result<String> {
    let mut save = read_save(file)?;
    let game = relay.games.iter().find(|game| game.kind == save.game());
    let game =
        game.with_context(|| format!("it is a world of an unknown game, {:?}", save.game()))?;
    let SavedNotes { guests, mut of_tab } = read_notes(save.take_notes())?;
    let host = Host::load(save, game.kind, (game.rules)(), Settings::new(0))?;
    ensure!(!relay.store.is_full(), "the data folder is full: raise --max-data-mb");

    // The note naming the tab's player is removed, because any player may be the next to open this
    // save in a tab.
    let name = of_tab.remove("player");
    let player = host.world().absent().find(|it| name == Some(json!(it.name())));
    let mut guests = guests.unwrap_or_else(GuestList::new);
    guests.await_heir(player.and_then(|player| player.token()));
    let notes = WrittenNotes { guests: Some(&guests), of_tab: &of_tab };
    let name = Alphanumeric.sample_string(&mut rand::rng(), 22);
    let save = host.checked_save(game.kind, &notes, (game.rules)())?;
    relay.store.write(&relay.store.path(game, &name), &save)?;
    Ok(format!("{}/#world={name}", game.kind))
}

/// The games that have private worlds here but that `--game` no longer names, as after a change of
/// title. Each save holds its own definition, so those worlds can still be played.
pub fn former_games(store: &Store, given: &[Game]) -> Vec<Game> {
    let mut former: Vec<Game> = vec![];
    for (id, path) in store.private_worlds() {
        if given.iter().chain(&former).any(|game| *game.id == id) {
            continue;
        }
        let open = || {
            let save = read_save(&path)?;
            let like = given.iter().find(|game| game.kind == save.game());
            let like = like.context("it is a world of an unknown game")?;
            let host = Host::load(save, like.kind, (like.rules)(), Settings::new(0))?;
            let definition = host.world().definition().clone();
            anyhow::Ok(Game { id: id.as_str().into(), definition, ..like.clone() })
        };
        match open() {
            Ok(game) => former.push(game),
            Err(error) => {
                tracing::error!(file = %path.display(), cause = format!("{error:#}"), "a save cannot be opened, and is left as it is")
            }
        }
    }
    former
}

impl Keeper {
    pub fn new(relay: Arc<Relay>, game: Game, path: PathBuf, of_tab: TabNotes) -> Self {
        Self { relay, game, path, of_tab, story: OnceLock::new(), writing: None }
    }

    pub fn has_story(&self) -> bool {
        self.of_tab.contains_key("chronicle")
    }

    /// The chronicle and pins that came from a tab, as JSON. Not the decisions, which are spoilers.
    pub fn story(&self) -> &str {
        let part = |name: &str| self.of_tab.get(name).cloned().unwrap_or(json!([]));
        let story = || json!({ "chronicle": part("chronicle"), "pins": part("pins") }).to_string();
        self.story.get_or_init(story)
    }

    pub fn is_busy(&self) -> bool {
        self.writing.as_ref().is_some_and(|writing| !writing.is_finished())
    }

    /// Begins a write. There must be none under way.
    pub fn save(&mut self, host: &Host, guests: Option<&GuestList>) {
        let notes = WrittenNotes { guests, of_tab: &self.of_tab };
        let save = host.checked_save(self.game.kind, &notes, (self.game.rules)());
        let relay = self.relay.clone();
        let path = self.path.clone();
        self.writing = Some(tokio::task::spawn_blocking(move || {
            let save = save.context("it could not have been read back");
            let written = save.and_then(|save| Ok(relay.store.write(&path, &save)?));
            if let Err(error) = &written {
                relay.metrics.failed_saves.inc();
                tracing::error!(file = %path.display(), error = format!("{error:#}"), "a world could not be saved");
            }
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
