//! The shape of `game.toml`, as written. `docs/definition.md` describes each field.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use crate::Place;
use crate::look::Look;
use crate::parts::Part;

/// Read first and alone, so that a newer file is named as such rather than as misspelt.
#[derive(Deserialize)]
pub(super) struct Header {
    pub format: Spanned<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    #[serde(rename = "format")]
    pub _format: u32,
    pub title: String,
    #[serde(default)]
    pub blurb: String,
    #[serde(default)]
    pub lore: String,
    pub map: Spanned<String>,
    #[serde(default)]
    pub legend: BTreeMap<char, Part>,
    #[serde(default)]
    pub newcomers: Newcomers,
    #[serde(default)]
    pub ties: Ties,
    pub places: Spanned<Vec<Spanned<Place>>>,
    pub characters: Spanned<Vec<Character>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Newcomers {
    pub arrive: Option<Spanned<String>>,
    pub home: Option<Spanned<String>>,
    pub roles: Vec<Spanned<String>>,
    pub opening: String,
}

/// What each new world's friendships, rivalries and worries are drawn from.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Ties {
    pub friends: Vec<String>,
    pub rivals: Vec<String>,
    pub worries: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Character {
    pub name: Spanned<String>,
    pub role: Option<Spanned<String>>,
    pub home: Spanned<String>,
    pub work: Option<Spanned<String>>,
    pub start: Option<Spanned<String>>,
    #[serde(default)]
    pub look: Look,
    #[serde(default)]
    pub traits: BTreeMap<String, String>,
    #[serde(default)]
    pub opinions: BTreeMap<Spanned<String>, i32>,
    pub about: Spanned<String>,
    #[serde(default)]
    pub voice: String,
    #[serde(default)]
    pub wants: String,
    #[serde(default)]
    pub secret: String,
}
