//! The page's address. Its fragment, which no server is sent, says which world the page is for:
//!
//! - `world`, with `relay`, `game` and `invite` as needed: a shared one. `me` makes it a personal link.
//! - `saved`: one on the shelf. `own`: the same, with its own definition, or if empty a file just brought.
//! - `new`: begin afresh.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use web_sys::{Event, Url, UrlSearchParams};

use crate::dom::{self, document, window};

thread_local! {
    /// The address of what is being played, to put back if the player chooses to stay.
    static SHOWN: RefCell<String> = const { RefCell::new(String::new()) };
}

pub(crate) fn page_url() -> Url {
    Url::new(&document().url().unwrap_or_default()).expect("a page has an address")
}

pub(crate) fn fragment(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(page_url().hash().trim_start_matches('#')).ok()?.get(name)
}

/// Changes the address bar alone, so that a reload comes back to the same world.
pub(crate) fn show(url: &str) {
    let history = window().history();
    _ = history.and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(url)));
    SHOWN.set(url.into());
}

/// A fresh page is what leaves nothing of one world in the next.
pub(crate) fn open(url: &str) {
    show(url);
    _ = window().location().reload();
}

/// A new fragment, such as a pasted invitation, loads nothing by itself.
pub(crate) fn follow_changes() {
    dom::on(&window(), "hashchange", |app, _: &Event| match app.may_leave() {
        true => _ = window().location().reload(),
        false => show(&SHOWN.take()),
    });
}
