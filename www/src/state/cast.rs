//! Everyone whom the player has been introduced to.

use std::collections::BTreeMap;

use unscripted_core::PersonId;
use unscripted_core::protocol::Acquaintance;

use crate::Traits;
use crate::told::{Text, called, told};

/// More people than any world has, so that a relay cannot fill the tab's memory with them.
const CAST_LIMIT: usize = 4096;

#[derive(Default)]
pub struct Cast(BTreeMap<PersonId, Acquaintance>);

impl Cast {
    pub fn meet(&mut self, met: Acquaintance) {
        if self.0.len() < CAST_LIMIT {
            self.0.insert(met.id, met);
        }
    }

    pub fn get(&self, who: PersonId) -> Option<&Acquaintance> {
        self.0.get(&who)
    }

    /// "Someone", if the player cannot tell.
    pub fn name(&self, who: Option<PersonId>) -> String {
        who.and_then(|who| self.get(who)).map_or_else(|| t!("someone"), |met| met.name.clone())
    }

    /// Their name as the player reads it, which may be in another script.
    pub fn called(&self, who: Option<PersonId>) -> String {
        called(&self.name(who))
    }

    pub fn named(&self, name: &str) -> Option<&Acquaintance> {
        self.0.values().find(|met| met.name == name)
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.0.values().map(|met| &met.name)
    }
}

/// Those of someone's traits that the game knows, as a key and a class: `element-fire`.
pub fn marks(traits: Traits, met: &Acquaintance) -> Vec<String> {
    let known = traits.iter().filter_map(|(name, choices)| {
        let choice = met.traits.get(*name).filter(|choice| choices.contains(&choice.as_str()))?;
        Some(format!("{name}-{choice}"))
    });
    known.collect()
}

/// "battle mage · Fire".
pub fn calling(traits: Traits, met: &Acquaintance) -> String {
    let mut parts = vec![told(Text::Role, &met.role)];
    parts.extend(marks(traits, met).iter().map(|mark| t!(mark)));
    parts.join(" · ")
}
