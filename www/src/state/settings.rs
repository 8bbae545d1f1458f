//! What the browser remembers between visits. A key is in it only if the player asked for that.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use unscripted_core::look::Look;
use unscripted_endpoint::order::Gather;
use unscripted_endpoint::{Dialect, Endpoint, Tariff};

use super::storage::Storage;

pub const ITEM: &str = "unscripted.settings";
const DAMAGED_ITEM: &str = "unscripted.settings.damaged";
const FORMAT: u32 = 1;
/// How many servers and models have their dialect and their price remembered.
const MODELS_LIMIT: usize = 32;
/// These follow another tab's change at once, since the day's spending is shared too.
const LIMITS: [&str; 4] = ["cap_usd", "for_others_usd", "unpriced_calls", "ceiling"];

/// Where a model runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Route {
    #[default]
    OpenRouter,
    Server,
    Tab,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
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
    /// The hints that are no longer shown.
    pub learnt: Vec<String>,
    /// The relays for whose worlds they have agreed to pay, the latest last.
    pub pays_on: Vec<String>,
    /// The last one typed.
    pub relay: String,
    /// By the base URL that each was entered for.
    pub keys: BTreeMap<String, String>,
}

impl Settings {
    /// Remembers how a model was asked when it answered. Gives whether that is news.
    pub fn keep_dialect(&mut self, model: String, dialect: Dialect) -> bool {
        let is_news = self.dialects.get(&model).copied().unwrap_or_default() != dialect;
        if is_news {
            keep(&mut self.dialects, model, dialect);
        }
        is_news
    }

    pub fn keep_tariff(&mut self, model: String, tariff: Tariff) {
        keep(&mut self.tariffs, model, tariff);
    }
}

fn keep<T>(kept: &mut BTreeMap<String, T>, model: String, value: T) {
    if kept.len() >= MODELS_LIMIT && !kept.contains_key(&model) {
        kept.pop_first();
    }
    kept.insert(model, value);
}

/// Reads and writes the settings, which other tabs write too.
pub struct SettingsStore {
    storage: Rc<dyn Storage>,
    /// The settings as this tab last read or stored them. Only what differs from it is stored.
    unchanged: Value,
    /// What the player has yet to be told.
    news: Option<String>,
}

impl SettingsStore {
    pub fn open(storage: Rc<dyn Storage>) -> (Self, Settings) {
        let mut store = Self { storage, unchanged: Value::Null, news: None };
        let settings = store.load();
        store.unchanged = json!(settings);
        if store.stored().is_none() {
            store.news = Some(t!("settings-later"));
        }
        (store, settings)
    }

    pub fn take_news(&mut self) -> Option<String> {
        self.news.take()
    }

    /// The keys stay as they are stored, since another tab may have removed one.
    pub fn store(&mut self, settings: &mut Settings) {
        settings.keys = self.load().keys;
        self.write(settings);
    }

    /// Stores the settings with one server's key, or without it. Gives whether the browser kept them.
    pub fn store_key(&mut self, settings: &mut Settings, url: &str, key: Option<String>) -> bool {
        settings.keys = self.load().keys;
        match key {
            Some(key) => settings.keys.insert(url.into(), key),
            None => settings.keys.remove(url),
        };
        self.write(settings)
    }

    /// Takes up the limits as they are stored. Gives whether that changed any.
    pub fn follow_limits(&mut self, settings: &mut Settings) -> bool {
        let stored = self.load();
        let as_json = json!(stored);
        let has_changed = LIMITS.iter().any(|&name| self.unchanged[name] != as_json[name]);
        for name in LIMITS {
            self.unchanged[name] = as_json[name].clone();
        }
        settings.cap_usd = stored.cap_usd;
        settings.for_others_usd = stored.for_others_usd;
        settings.unpriced_calls = stored.unpriced_calls;
        settings.ceiling = stored.ceiling;
        has_changed
    }

    fn load(&mut self) -> Settings {
        let read = self.stored().and_then(|stored| Settings::deserialize(&stored).ok());
        let mut settings = read.unwrap_or_default();
        // The first release did not complete a maker's address.
        settings.server_url = completed(&settings.server_url);
        settings.keys = settings.keys.into_iter().map(|(url, key)| (completed(&url), key)).gather();
        settings
    }

    fn write(&mut self, settings: &Settings) -> bool {
        let Some(Value::Object(mut stored)) = self.stored() else { return false };
        let now = json!(settings);
        merge(&mut stored, &self.unchanged, &now);
        stored.insert("keys".into(), now["keys"].clone());
        let is_kept = self.storage.set(ITEM, &Value::Object(stored).to_string());
        if is_kept {
            self.unchanged = now;
        }
        is_kept
    }

    /// The stored settings. Any that cannot be read are set aside first, and the rest are kept.
    /// Gives none if they are a later release's, which must not be written over.
    fn stored(&mut self) -> Option<Value> {
        let mut sound = json!({ "format": FORMAT });
        let Some(text) = self.storage.get(ITEM) else { return Some(sound) };
        let whole: Value = serde_json::from_str(&text).unwrap_or_default();
        if whole["format"].as_u64().is_some_and(|format| format > FORMAT.into()) {
            return None;
        }
        let reads = |value: &Value| Settings::deserialize(value).is_ok();
        if whole["format"] == FORMAT && reads(&whole) {
            return Some(whole);
        }
        for (name, value) in entries(&whole) {
            if name != "format" && reads(&json!({ name: value })) {
                sound[name] = value.clone();
            }
        }
        if self.storage.set(DAMAGED_ITEM, &without_keys(&text)) {
            self.storage.set(ITEM, &sound.to_string());
        }
        self.news = Some(t!("settings-damaged"));
        Some(sound)
    }
}

fn completed(url: &str) -> String {
    Endpoint::server(url, "").map_or(url.into(), |server| server.url().into())
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// Makes in `stored` the changes that lead from `before` to `now`. A setting that is a table, such
/// as the looks, changes entry by entry.
fn merge(stored: &mut Map<String, Value>, before: &Value, now: &Value) {
    for (name, value) in entries(now).filter(|&(name, value)| before.get(name) != Some(value)) {
        match stored.get_mut(name) {
            Some(Value::Object(table)) => merge_table(table, &before[name], value),
            _ => {
                stored.insert(name.clone(), value.clone());
            }
        }
    }
}

fn merge_table(stored: &mut Map<String, Value>, before: &Value, now: &Value) {
    for (name, _) in entries(before).filter(|&(name, _)| now.get(name).is_none()) {
        stored.remove(name);
    }
    for (name, value) in entries(now).filter(|&(name, value)| before.get(name) != Some(value)) {
        stored.insert(name.clone(), value.clone());
    }
}

/// A key must not live on where the player cannot withdraw it.
fn without_keys(damaged: &str) -> String {
    let Some((before, keys)) = damaged.split_once("\"keys\":{") else { return damaged.into() };
    format!("{before}\"keys\":{{{}", keys.find('}').map_or("", |end| &keys[end..]))
}
