//! What the browser remembers between visits. A key is in it only if the player asked for that.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unscripted_core::look::Look;
use unscripted_endpoint::{Dialect, Endpoint, Tariff};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlSelectElement, Storage};

use crate::app::App;
use crate::dom::{self, document, window};
use crate::mind::Route;

const ITEM: &str = "unscripted.settings";
const FORMAT: u32 = 1;
/// How many servers and models have their dialect and their price remembered.
const MINDS_LIMIT: usize = 32;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    format: u32,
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
    /// What is stored is a later release's, or damaged, and must not be written over.
    #[serde(skip)]
    foreign: bool,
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

impl Settings {
    pub fn load() -> Self {
        let Some(stored) = storage().and_then(|storage| storage.get_item(ITEM).ok()?) else {
            return Self::default();
        };
        let read = serde_json::from_str(&stored)
            .and_then(serde_json::from_value)
            .ok()
            .filter(|read: &Self| read.format == FORMAT);
        let mut settings = read.unwrap_or(Self { foreign: true, ..Self::default() });
        // The first release did not complete a maker's address.
        settings.server_url = completed(&settings.server_url);
        settings.keys =
            settings.keys.into_iter().map(|(url, key)| (completed(&url), key)).collect();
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
        self.format = FORMAT;
        let json = serde_json::to_string(self).expect("settings have only string keys");
        !self.foreign && storage().is_some_and(|storage| storage.set_item(ITEM, &json).is_ok())
    }
}

impl App {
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
