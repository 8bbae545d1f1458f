//! The address bar.

use wasm_bindgen::JsValue;
use web_sys::Url;

use crate::dom::{self, document, window};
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

pub fn reload() {
    _ = window().location().reload();
}

/// A fresh page is what leaves nothing of one world in the next.
pub fn open(url: &str) {
    replace(url);
    reload();
}

/// Asks, if leaving would lose anything.
pub fn may_leave(state: &mut State) -> bool {
    if state.saving.is_failing() && !dom::confirm(&t!("world-leave-sure")) {
        return false;
    }
    // The browser need not ask again.
    state.saving.forget_failure();
    true
}

pub struct AddressBar {
    /// The address of what is being played, to put back if the player chooses to stay.
    shown: String,
}

impl AddressBar {
    pub fn new(handle: &Handle<Self>) -> Self {
        // A new fragment, such as a pasted invitation, loads nothing by itself.
        handle.when(&window(), "hashchange", |bar, state| {
            if may_leave(state) {
                reload();
            } else {
                replace(&bar.shown);
            }
        });
        handle.on(&window(), "beforeunload", |_, state, event: &web_sys::Event| {
            if state.saving.is_failing() {
                event.prevent_default();
            }
        });
        Self { shown: String::new() }
    }

    /// Changes the address alone, and loads nothing.
    pub fn show(&mut self, url: String) {
        replace(&url);
        self.shown = url;
    }
}
