//! One person by itself as JSON, which the first release allowed. It is their part of a save.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use unscripted_mind::inner::Tempo;

use super::format::SavedPerson;
use super::from_format_1::migrate_person;
use crate::Person;

impl Serialize for Person {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedPerson::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Person {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut person = Value::deserialize(deserializer)?;
        let is_of_format_1 = person.get("mind").is_some();
        if is_of_format_1 {
            migrate_person(&mut person);
        }
        let saved = SavedPerson::deserialize(&person).map_err(D::Error::custom)?;
        // A person read this way can join no world, so the tempo is never used.
        Ok(saved.restore(Tempo::HUMAN))
    }
}
