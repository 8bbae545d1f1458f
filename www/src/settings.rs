//! What the browser remembers between visits. A key is in it only if the player asked for that.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use unscripted_core::look::Look;
use unscripted_endpoint::{Dialect, Endpoint, Tariff};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlSelectElement, Storage, StorageEvent};

use crate::app::App;
use crate::dom::{self, document, window};
use crate::log;
use crate::mind::Route;

const ITEM: &str = "unscripted.settings";
const DAMAGED_ITEM: &str = "unscripted.settings.damaged";
const FORMAT: u32 = 1;
/// How many servers and models have their dialect and their price remembered.
const MINDS_LIMIT: usize = 32;
/// These follow another tab's change at once, since the day's spending is shared too.
const LIMITS: [&str; 4] = ["cap_usd", "for_others_usd", "unpriced_calls", "ceiling"];

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub name: String,
    /// By game.
    pub looks: BTreeMap<String, Look>,
    /// Traits, and the menus marked `data-keep`, by name.
    pub choices: BTreeMap<String, String>,
    pub route: Route,
    /// Empty for the release's defaults, so that those can change.
    pub openrouter_models: String,
    pub server_url: String,
    pub server_model: String,
    pub server_is_fast: bool,
    /// The player's own address of a model for the tab.
    pub tab_url: String,
    /// What each server and model was found to accept.
    pub dialects: BTreeMap<String, Dialect>,
    /// What the player said that each server and model costs.
    pub tariffs: BTreeMap<String, Tariff>,
    /// Unset for the release's defaults.
    pub cap_usd: Option<f64>,
    pub for_others_usd: Option<f64>,
    pub unpriced_calls: Option<u32>,
    pub ceiling: Option<u32>,
    pub spoilers: bool,
    pub muted: bool,
    /// The player has been told where the microphone's sound goes, and agreed.
    pub dictates: bool,
    /// The last one typed.
    pub relay: String,
    /// By the base URL that each was entered for.
    pub keys: BTreeMap<String, String>,
    /// These settings as this tab last read or stored them. Only what differs from it is stored.
    #[serde(skip)]
    unchanged: Value,
}

pub(crate) fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn completed(url: &str) -> String {
    Endpoint::server(url, "").map_or(url.into(), |server| server.url().into())
}

fn keep<T>(kept: &mut BTreeMap<String, T>, mind: String, value: T) {
    if kept.len() >= MINDS_LIMIT && !kept.contains_key(&mind) {
        kept.pop_first();
    }
    kept.insert(mind, value);
}

/// The stored settings. Any that cannot be read are set aside first, and the rest are kept.
/// Gives none if they are a later release's, which must not be written over.
fn stored() -> Option<Value> {
    let empty = || json!({ "format": FORMAT });
    let Some((storage, text)) =
        storage().and_then(|it| Some((it.clone(), it.get_item(ITEM).ok()??)))
    else {
        return Some(empty());
    };
    let whole: Value = serde_json::from_str(&text).unwrap_or_default();
    if whole["format"].as_u64().is_some_and(|format| format > FORMAT.into()) {
        return None;
    }
    let reads = |value: &Value| Settings::deserialize(value.clone()).is_ok();
    if whole["format"] == FORMAT && reads(&whole) {
        return Some(whole);
    }
    let mut sound = empty();
    for (name, value) in whole.as_object().into_iter().flatten() {
        if name != "format" && reads(&json!({ name: value })) {
            sound[name] = value.clone();
        }
    }
    if storage.set_item(DAMAGED_ITEM, &without_keys(&text)).is_ok() {
        _ = storage.set_item(ITEM, &sound.to_string());
    }
    tell("settings-damaged");
    Some(sound)
}

fn tell(key: &str) {
    dom::write(&dom::element("settings-news"), &t!(key));
    log::narrate(&t!(key));
}

/// Makes in `stored` the changes that lead from `before` to `now`.
fn merge(stored: &mut Map<String, Value>, before: &Value, now: &Value, is_top: bool) {
    for (name, _) in before.as_object().into_iter().flatten() {
        if now.get(name).is_none() {
            stored.remove(name);
        }
    }
    for (name, value) in now.as_object().into_iter().flatten() {
        match stored.get_mut(name) {
            _ if before.get(name) == Some(value) => {}
            Some(Value::Object(entries)) if is_top => merge(entries, &before[name], value, false),
            _ => _ = stored.insert(name.clone(), value.clone()),
        }
    }
}

/// A key must not live on where the player cannot withdraw it.
fn without_keys(damaged: &str) -> String {
    let Some((before, keys)) = damaged.split_once("\"keys\":{") else { return damaged.into() };
    format!("{before}\"keys\":{{{}", keys.find('}').map_or("", |end| &keys[end..]))
}

impl Settings {
    pub fn load() -> Self {
        let read = stored().and_then(|stored| Self::deserialize(stored).ok());
        let mut settings = read.unwrap_or_default();
        // The first release did not complete a maker's address.
        settings.server_url = completed(&settings.server_url);
        settings.keys =
            settings.keys.into_iter().map(|(url, key)| (completed(&url), key)).collect();
        settings.unchanged = json!(settings);
        settings
    }

    /// Remembers how a mind was asked when it answered, for this visit and the next.
    pub fn keep_dialect(&mut self, mind: String, dialect: Dialect) {
        if self.dialects.get(&mind).copied().unwrap_or_default() != dialect {
            keep(&mut self.dialects, mind, dialect);
            self.store();
        }
    }

    pub fn keep_tariff(&mut self, mind: String, tariff: Tariff) {
        keep(&mut self.tariffs, mind, tariff);
    }

    /// The keys stay as they are stored, since another tab may have removed one.
    pub fn store(&mut self) {
        self.keys = Self::load().keys;
        self.write();
    }

    /// Stores the settings with one server's key, or without it. Gives whether the browser kept them.
    pub fn store_key(&mut self, url: &str, key: Option<String>) -> bool {
        self.keys = Self::load().keys;
        match key {
            Some(key) => self.keys.insert(url.into(), key),
            None => self.keys.remove(url),
        };
        self.write()
    }

    fn write(&mut self) -> bool {
        let (Some(Value::Object(mut stored)), now) = (stored(), json!(self)) else { return false };
        merge(&mut stored, &self.unchanged, &now, true);
        stored.insert("keys".into(), now["keys"].clone());
        let json = Value::Object(stored).to_string();
        let is_kept = storage().is_some_and(|storage| storage.set_item(ITEM, &json).is_ok());
        if is_kept {
            self.unchanged = now;
        }
        is_kept
    }

    /// Takes up the limits as they are stored. Gives whether that changed any.
    fn follow_limits(&mut self) -> bool {
        let stored = Self::load();
        let has_changed = LIMITS.iter().any(|&name| self.unchanged[name] != stored.unchanged[name]);
        for name in LIMITS {
            self.unchanged[name] = stored.unchanged[name].clone();
        }
        self.cap_usd = stored.cap_usd;
        self.for_others_usd = stored.for_others_usd;
        self.unpriced_calls = stored.unpriced_calls;
        self.ceiling = stored.ceiling;
        has_changed
    }
}

impl App {
    pub fn watch_settings(&self) {
        if stored().is_none() {
            tell("settings-later");
        }
        dom::on(&window(), "storage", |app, event: &StorageEvent| {
            if event.key().as_deref() == Some(ITEM) && app.settings.follow_limits() {
                app.apply_stored_limits();
            }
        });
    }

    pub fn keep_choices(&self) {
        for (id, choice) in &self.settings.choices {
            if let Some(menu) =
                document().get_element_by_id(id).filter(|menu| menu.has_attribute("data-keep"))
            {
                menu.unchecked_into::<HtmlSelectElement>().set_value(choice);
            }
        }
        dom::on(&document(), "change", |app, event: &Event| {
            let menu =
                event.target().and_then(|target| target.dyn_into::<HtmlSelectElement>().ok());
            if let Some(menu) = menu.filter(|menu| menu.has_attribute("data-keep")) {
                app.settings.choices.insert(menu.id(), menu.value());
                app.settings.store();
            }
        });
    }
}
