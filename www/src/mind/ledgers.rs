//! The day's spending in the browser's storage. Each lender writes an item of its own and reads
//! all the rest, so two tabs never write over each other.

use js_sys::Date;
use unscripted_endpoint::lender::Ledger;

use crate::settings::storage;
use crate::venue::secret;

const PREFIX: &str = "unscripted.spent ";
const DAY_MS: f64 = 24.0 * 60.0 * 60.0 * 1000.0;

/// It changes at the player's own midnight.
pub(super) fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / DAY_MS) as u32
}

pub(super) fn new_item() -> String {
    format!("{PREFIX}{}", secret())
}

pub(super) fn is_item(name: &str) -> bool {
    name.starts_with(PREFIX)
}

/// Gives whether the browser kept it.
pub(super) fn store(item: &str, ledger: &Ledger) -> bool {
    let json = serde_json::to_string(ledger).expect("a ledger has only string keys");
    storage().is_some_and(|storage| storage.set_item(item, &json).is_ok())
}

pub(super) fn remove(item: &str) {
    if let Some(storage) = storage() {
        _ = storage.remove_item(item);
    }
}

/// Each with its item's name.
pub(super) fn stored() -> Vec<(String, Ledger)> {
    let Some(storage) = storage() else { return vec![] };
    let names = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    let read = |item: String| {
        let ledger = serde_json::from_str(&storage.get_item(&item).ok()??).ok()?;
        Some((item, ledger))
    };
    names.filter(|name| is_item(name)).filter_map(read).collect()
}
