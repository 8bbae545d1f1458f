//! A game's definition: map, places, personas and lore, read from `game.toml` and checked.

mod check;
mod fields;
mod file;

use std::collections::BTreeMap;
use std::fmt;

use crate::Map;
use crate::look::Look;
use crate::map::PlaceId;

pub(crate) use file::Ties;

/// Past this, a file is not nearly right, and more would be of no use.
const PROBLEMS_LIMIT: usize = 200;

/// A definition as it was written, for saves.
#[derive(Default)]
pub(crate) struct Source(pub String);

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

/// Everything that a world starts from. Worlds share one and never change it.
#[derive(Debug)]
pub struct Definition {
    title: String,
    blurb: String,
    opening: String,
    map: Map,
    roles: Vec<String>,
    pub(crate) source: Source,
    pub(crate) lore: String,
    pub(crate) arrival: PlaceId,
    pub(crate) lodging: PlaceId,
    pub(crate) ties: Ties,
    pub(crate) personas: Vec<Persona>,
}

#[derive(Debug)]
pub(crate) struct Persona {
    pub name: String,
    pub role: String,
    pub look: Look,
    pub traits: BTreeMap<String, String>,
    pub home: PlaceId,
    pub work: Option<PlaceId>,
    pub start: PlaceId,
    /// By position in the cast. Chance draws no tie where the author has written one.
    pub opinions: BTreeMap<usize, i32>,
    pub about: String,
    pub voice: String,
    pub wants: String,
    pub secret: String,
}

impl Definition {
    /// Reads the text of a `game.toml`.
    pub fn parse(toml: &str) -> Result<Self, DefinitionError> {
        check::read(toml).map_err(|problems| DefinitionError { problems })
    }

    /// A map and nothing else.
    pub(crate) fn bare(map: Map) -> Self {
        let (title, blurb, opening, lore, roles, ties, personas) = Default::default();
        Self {
            source: Source::default(),
            title,
            blurb,
            opening,
            map,
            roles,
            lore,
            arrival: 0,
            lodging: 0,
            ties,
            personas,
        }
    }

    /// The game's name.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// A sentence or two for the joining screen.
    pub fn blurb(&self) -> &str {
        &self.blurb
    }

    /// What a player is told on arriving.
    pub fn opening(&self) -> &str {
        &self.opening
    }

    /// The ground plan.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The callings that a player may choose from; never empty.
    pub fn roles(&self) -> &[String] {
        &self.roles
    }
}

/// One thing wrong with a definition.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The line of the file, from 1.
    pub line: usize,
    /// What is wrong, and the cure.
    pub message: String,
}

/// Why a definition cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DefinitionError {
    /// In the order of the file; never empty.
    pub problems: Vec<Problem>,
}

impl fmt::Display for DefinitionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.problems.iter().map(|p| format!("line {}: {}", p.line, p.message));
        f.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for DefinitionError {}
