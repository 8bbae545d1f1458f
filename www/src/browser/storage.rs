//! The browser's local storage, which it may forbid.

use crate::dom::window;
use crate::state::storage::Storage;

pub struct LocalStorage;

fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

impl Storage for LocalStorage {
    fn get(&self, item: &str) -> Option<String> {
        local()?.get_item(item).ok()?
    }

    fn set(&self, item: &str, text: &str) -> bool {
        local().is_some_and(|local| local.set_item(item, text).is_ok())
    }

    fn remove(&self, item: &str) {
        if let Some(local) = local() {
            _ = local.remove_item(item);
        }
    }

    fn items(&self) -> Vec<String> {
        let Some(local) = local() else { return vec![] };
        (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?).collect()
    }
}
