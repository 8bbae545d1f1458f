//! What the browser remembers between visits. A key is in it only if the player asked for that.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unscripted_core::endpoint::Dialect;
use unscripted_core::look::Look;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlSelectElement, Storage};

use crate::app::App;
use crate::dom::{self, document, window};
use crate::mind::Route;

const ITEM: &str = "unscripted.settings";
const FORMAT: u32 = 1;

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
    /// Unset for the release's defaults.
    pub cap_usd: Option<f64>,
    pub for_others_usd: Option<f64>,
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

impl Settings {
    pub fn load() -> Self {
        let Some(stored) = storage().and_then(|storage| storage.get_item(ITEM).ok()?) else {
            return Self::default();
        };
        let read = serde_json::from_str(&stored)
            .and_then(serde_json::from_value)
            .ok()
            .filter(|read: &Self| read.format == FORMAT);
        read.unwrap_or(Self { foreign: true, ..Self::default() })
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
