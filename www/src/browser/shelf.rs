//! The browser's store of worlds, which `shelf.js` keeps.

use js_sys::{Date, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::handle::Handle;
use crate::state::State;
use crate::state::saving::ToKeep;
use crate::state::shelf::{ShelfFault, Shelved, read_list};

mod js {
    use super::*;

    #[wasm_bindgen(raw_module = "../shelf.js")]
    extern "C" {
        pub fn list() -> Promise;
        pub fn read(id: &str, to_play: bool) -> Promise;
        pub fn keep(
            id: &str,
            name: Option<&str>,
            about: &str,
            save: &str,
            playing: bool,
        ) -> Promise;
        pub fn rename(id: &str, name: &str) -> Promise;
        pub fn remove(id: &str) -> Promise;
        pub fn download(name: &str, text: &str);
    }
}

pub use js::download;

async fn outcome(promise: Promise) -> Result<JsValue, ShelfFault> {
    JsFuture::from(promise).await.map_err(|error| {
        match error.unchecked_ref::<js_sys::Error>().name().as_string().as_deref() {
            Some("ConstraintError") => ShelfFault::Ousted,
            Some("QuotaExceededError") => ShelfFault::Full,
            _ => ShelfFault::Forbidden,
        }
    })
}

/// One game's worlds, the last played first.
pub async fn list(game: &str) -> Result<Vec<Shelved>, ShelfFault> {
    Ok(read_list(&outcome(js::list()).await?.as_string().unwrap_or_default(), game))
}

pub async fn read(id: String) -> Result<String, ShelfFault> {
    outcome(js::read(&id, false)).await?.as_string().ok_or(ShelfFault::Gone)
}

/// The same, and takes the world over from any other tab.
pub async fn read_to_play(id: String) -> Result<String, ShelfFault> {
    outcome(js::read(&id, true)).await?.as_string().ok_or(ShelfFault::Gone)
}

/// Adds a world that no tab is playing.
pub async fn import(ToKeep { id, name, about, save }: ToKeep) -> Result<(), ShelfFault> {
    outcome(js::keep(&id, name.as_deref(), &about.write(), &save, false)).await.map(drop)
}

pub async fn rename(id: String, name: String) -> Result<(), ShelfFault> {
    outcome(js::rename(&id, &name)).await.map(drop)
}

pub async fn remove(id: String) -> Result<(), ShelfFault> {
    outcome(js::remove(&id)).await.map(drop)
}

/// Downloads the world that is being played.
pub fn export_present(name: &str, state: &mut State) {
    download(&format!("{name}.json"), &state.save_to_export());
}

/// Keeps the world that is being played on the shelf.
pub struct Keeper(Handle<Self>);

impl Keeper {
    pub fn new(handle: &Handle<Self>) -> Self {
        Self(handle.clone())
    }

    pub fn save(&self, state: &mut State) {
        let Some(ToKeep { id, name, about, save }) = state.save_to_keep(Date::now()) else {
            return;
        };
        // It starts here, and not when first polled, since the page may be closing.
        let kept = js::keep(&id, name.as_deref(), &about.write(), &save, true);
        self.0.after(outcome(kept), |_, state, kept| match kept {
            Ok(_) => state.saving.note_kept(),
            Err(fault) => state.saving.note_refused(fault, state.now_s, state.link.is_shared()),
        });
    }

    /// The world is gone for good, so a failure leaves only a dead entry that the player can remove.
    pub fn forget(&self, id: String) {
        spawn_local(async {
            _ = remove(id).await;
        });
    }
}
