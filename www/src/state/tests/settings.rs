//! Settings that several tabs, and several releases, store in one place.

use super::*;
use crate::state::settings::ITEM;

const URL: &str = "https://openrouter.ai/api/v1";

fn holding(text: &str) -> Rc<Memory> {
    let memory = Rc::new(Memory::default());
    memory.set(ITEM, text);
    memory
}

#[test]
fn the_releases_settings_open_whole() {
    let stored = include_str!("../../../../tests/browser/stored/1-settings.json");
    let (mut store, settings) = SettingsStore::open(holding(stored));
    assert_eq!(store.take_news(), None);
    let read = json!(settings);
    let stored: Value = serde_json::from_str(stored).unwrap();
    for (name, value) in stored.as_object().unwrap().iter().filter(|(name, _)| *name != "format") {
        assert_eq!(&read[name], value, "{name}");
    }
}

#[test]
fn a_tab_stores_only_what_it_changed() {
    let memory = holding(r#"{"format":1,"choices":{"old":"gone"},"from_later":7}"#);
    let (mut one_store, mut one) = SettingsStore::open(memory.clone());
    let (mut other_store, mut other) = SettingsStore::open(memory.clone());
    one.name = "Pip".into();
    one.choices = [("element".into(), "fire".into())].into();
    one_store.store(&mut one);
    other.muted = true;
    other.choices.insert("quality".into(), "low".into());
    other_store.store(&mut other);

    let stored: Value = serde_json::from_str(&memory.get(ITEM).unwrap()).unwrap();
    let choices = json!({ "element": "fire", "quality": "low" });
    let expected = json!({ "format": 1, "choices": choices, "from_later": 7, "name": "Pip",
        "muted": true, "keys": {} });
    assert_eq!(stored, expected);
}

#[test]
fn a_key_that_one_tab_withdrew_is_not_brought_back_by_another() {
    let memory = holding(&json!({ "format": 1, "keys": { URL: "sk-secret" } }).to_string());
    let (mut one_store, mut one) = SettingsStore::open(memory.clone());
    let (mut other_store, mut other) = SettingsStore::open(memory.clone());
    one_store.store_key(&mut one, URL, None);
    other_store.store(&mut other);
    assert!(!memory.get(ITEM).unwrap().contains("sk-secret"));
}

#[test]
fn what_cannot_be_read_is_set_aside_without_its_keys_and_the_rest_is_kept() {
    let damaged = json!({ "format": 1, "name": "Pip", "cap_usd": "lots", "keys": { URL: "sk-1" } });
    let memory = holding(&damaged.to_string());
    let (mut store, settings) = SettingsStore::open(memory.clone());
    assert_eq!(settings.name, "Pip");
    assert_eq!(settings.cap_usd, None);
    assert!(store.take_news().unwrap().contains("set aside"));
    let aside = memory.get("unscripted.settings.damaged").unwrap();
    assert!(aside.contains("lots") && !aside.contains("sk-1"));
}

#[test]
fn a_later_releases_settings_are_neither_used_nor_changed() {
    let later = r#"{"format":2,"name":"Pip"}"#;
    let memory = holding(later);
    let (mut store, mut settings) = SettingsStore::open(memory.clone());
    assert_eq!(settings.name, "");
    assert!(!store.store_key(&mut settings, URL, Some("sk-1".into())));
    assert_eq!(memory.get(ITEM).unwrap(), later);
    assert!(store.take_news().unwrap().contains("later release"));
}

#[test]
fn a_cap_set_in_another_tab_holds_in_this_one() {
    let memory = Rc::new(Memory::default());
    let mut tab = Tab::open(memory.clone());
    memory.set(ITEM, r#"{"format":1,"cap_usd":0.1}"#);
    tab.state.follow_stored_limits();
    assert_eq!(tab.state.lending.limits().usd, 0.1);
    assert_eq!(tab.state.setup.limits.usd, "0.10");
}
