//! Everyone who has been named to a cast. A game knows them by name, and a mind by id.

use super::error::{Result, label, refuse};
use super::sorted::Sorted;
use crate::accents::composed;
use crate::fact::Named;
use crate::ids::PersonId;
use crate::text::{NAME_MARKS, as_a_name, clip, means_nobody, squashed};

const SHOWN_CHARS: usize = 40;
const NAME_CHARS: usize = 200;
const PEOPLE_LIMIT: usize = 100_000;

#[derive(Default)]
pub(super) struct People {
    /// As the game gives them, by id.
    names: Vec<String>,
    /// As a model reads them, by id. A player may choose any name, and it stands unquoted in a prompt.
    shown: Vec<String>,
    by_name: Sorted<String, PersonId>,
    by_key: Sorted<String, PersonId>,
}

/// A model could not tell apart two names that have the same one.
fn key(name: &str) -> String {
    squashed(&composed(name))
}

impl People {
    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn name(&self, PersonId(id): PersonId) -> &str {
        self.names.get(id as usize).map_or("someone", String::as_str)
    }

    pub fn shown(&self, PersonId(id): PersonId) -> &str {
        self.shown.get(id as usize).map_or("someone", String::as_str)
    }

    pub fn named(&self, id: PersonId) -> Named {
        Named(id, self.shown(id).into())
    }

    pub fn find(&self, name: &str) -> Option<PersonId> {
        self.by_name.get(&composed(name)).copied()
    }

    /// For a name that a developer wrote: one that is like another is most likely a slip.
    pub fn check_unlike(&self, field: &str, name: &str) -> Result<()> {
        match self.by_key.get(&key(name)).filter(|_| self.find(name).is_none()) {
            Some(&it) => {
                refuse(field, format!("`{name}` cannot be told from `{}`", self.shown(it)))
            }
            None => Ok(()),
        }
    }

    /// A character's name is shown just as it is.
    pub fn check_character(&self, field: &str, name: &str) -> Result<()> {
        label(field, name, SHOWN_CHARS)?;
        if as_a_name(name) != name || means_nobody(name) {
            return refuse(field, format!("must read as a name, with none of {NAME_MARKS}"));
        }
        self.check_unlike(field, name)
    }

    /// Gives the id of each name, which comes with its field. If one is refused, none is entered.
    pub fn enter(&mut self, names: &[(String, &str)]) -> Result<Vec<PersonId>> {
        let mut known = self.names.len();
        for (field, name) in names {
            if name.is_empty() || name.chars().nth(NAME_CHARS).is_some() {
                return refuse(field, format!("must have from 1 to {NAME_CHARS} characters"));
            }
            known += usize::from(self.find(name).is_none());
            if known > PEOPLE_LIMIT {
                return refuse(field, format!("a cast can know {PEOPLE_LIMIT} names, and no more"));
            }
        }
        Ok(names
            .iter()
            .map(|(_, name)| self.find(name).unwrap_or_else(|| self.add(name)))
            .collect())
    }

    pub fn enter_one(&mut self, field: &str, name: &str) -> Result<PersonId> {
        Ok(self.enter(&[(field.into(), name)])?[0])
    }

    fn add(&mut self, name: &str) -> PersonId {
        let id = PersonId(self.names.len() as u32);
        let mut shown = clip(&as_a_name(name), SHOWN_CHARS);
        if means_nobody(&shown) {
            shown = "Stranger".into();
        }
        while self.by_key.get(&key(&shown)).is_some() {
            shown += &format!(" {}", id.0 + 1);
        }
        self.by_name.insert(composed(name), id);
        self.by_key.insert(key(&shown), id);
        self.names.push(name.into());
        self.shown.push(shown);
        id
    }
}
