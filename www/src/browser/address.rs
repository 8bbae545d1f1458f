//! The address bar.

use wasm_bindgen::JsValue;
use web_sys::Url;

use crate::dom::{document, window};
use crate::handle::Handle;
use crate::state::State;
use crate::state::address::Address;

pub fn page_url() -> Url {
    Url::new(&document().url().unwrap_or_default()).expect("a page has an address")
}

pub fn read(game: &str) -> Address {
    let url = page_url().href();
    // Whose models the relay that served this page uses, as the loader found.
    let served_by = super::page_data("relay");
    Address {
        origin: window().origin(),
        audition: super::page_data("audition"),
        own_relay: served_by.as_ref().and_then(|_| relay_url(&url, game)),
        own_relay_has_model: served_by.as_deref() == Some("relay"),
        ..Address::parse(&url)
    }
}

/// From a relay's address in any usual form, or that of a game's page on it.
pub fn relay_url(typed: &str, game: &str) -> Option<String> {
    let typed = typed.trim().trim_matches(['"', '\'', '<', '>']);
    let whole = if typed.contains("://") {
        typed.into()
    } else {
        format!("{}//{typed}", page_url().protocol())
    };
    let url = Url::new(&whole).ok()?;
    let scheme = match url.protocol().as_str() {
        "http:" | "ws:" => "ws",
        "https:" | "wss:" => "wss",
        _ => return None,
    };
    let path = url.pathname();
    let path = path.trim_end_matches("index.html").trim_end_matches('/');
    let path = path.strip_suffix(&format!("/{game}")).unwrap_or(path);
    Some(format!("{scheme}://{}{path}/", url.host()))
}

fn replace(url: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(url));
    }
}

/// A fresh page is what leaves nothing of one world in the next.
pub fn open(url: &str) {
    replace(url);
    _ = window().location().reload();
}

pub struct AddressBar {
    handle: Handle<Self>,
    /// The address of what is being played, to put back if the player chooses to stay.
    shown: String,
}

impl AddressBar {
    pub fn new(handle: &Handle<Self>) -> Self {
        // A new fragment, such as a pasted invitation, loads nothing by itself.
        handle.when(&window(), "hashchange", |bar, state| bar.leave(None, state));
        handle.on(&window(), "beforeunload", |_, state, event: &web_sys::Event| {
            if state.saving.is_failing() {
                event.prevent_default();
            }
        });
        Self { handle: handle.clone(), shown: String::new() }
    }

    /// Loads an address, or else the same one again. It asks first if that would lose anything.
    pub fn leave(&self, to: Option<String>, state: &mut State) {
        let to = to.unwrap_or_else(|| page_url().href());
        if !state.saving.is_failing() {
            return open(&to);
        }
        replace(&self.shown);
        let agrees = state.agrees(t!("world-leave-sure"), t!("world-leave-yes"), t!("confirm-no"));
        self.handle.after(agrees, move |_, state, agrees| {
            if agrees {
                // The browser need not ask again.
                state.saving.forget_failure();
                open(&to);
            }
        });
    }

    /// Changes the address alone, and loads nothing.
    pub fn show(&mut self, url: String) {
        replace(&url);
        self.shown = url;
    }
}
