//! A game's definition: map, places, personas, things and lore, read from `game.toml` and checked.

mod catalogue;
mod character;
mod check;
mod crime;
mod doors;
mod fairness;
mod fields;
mod file;
mod mystery;
mod setting;
mod stocking;
mod syntax;
mod thing;
mod warnings;

use std::collections::BTreeMap;
use std::fmt;

use serde_json::{Value, json};

use self::check::Proof;
use self::setting::Setting;
use crate::Map;
use crate::look::Look;
use crate::map::PlaceId;
use crate::night::{Crime, Night};
use crate::regions::Regions;

pub(crate) use catalogue::{Build, Catalogue, Kind, KindId, Meal, Recipe, Start};
pub use fairness::Solution;
pub(crate) use file::Ties;
pub(crate) use mystery::Mystery;

type Furnish<'a> = dyn Fn(usize, &mut BTreeMap<String, String>) -> Result<(), String> + 'a;

/// All that reading a definition needs of a game's rules: their name, and their check of a
/// character's traits.
pub(crate) struct Furnisher<'a> {
    pub name: &'a str,
    pub furnish: Box<Furnish<'a>>,
}

/// The most problems reported for one file. A longer list would help nobody.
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
    pub(crate) regions: Regions,
    pub(crate) source: Source,
    pub(crate) lore: String,
    pub(crate) setting: Setting,
    pub(crate) arrival: PlaceId,
    pub(crate) lodging: PlaceId,
    pub(crate) ties: Ties,
    pub(crate) mystery: Option<Mystery>,
    pub(crate) crime: Option<Crime>,
    proved_night: Option<Night>,
    plays_like: Option<String>,
    pub(crate) personas: Vec<Persona>,
    pub(crate) catalogue: Catalogue,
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
        check::read(toml, &[], Proof::Needed).map_err(|problems| DefinitionError { problems })
    }

    /// The same for a save's, whose night has been drawn already. It opens whatever a later release
    /// takes to be fair.
    pub(crate) fn reopen(toml: &str) -> Result<Self, DefinitionError> {
        check::read(toml, &[], Proof::Waived).map_err(|problems| DefinitionError { problems })
    }

    pub(crate) fn decode(bytes: &[u8], furnishers: &[Furnisher]) -> Result<Self, DefinitionError> {
        let (text, _, undecodable) = encoding_rs::UTF_8.decode(bytes);
        if undecodable && text.len() <= file::FILE_BYTES {
            let before = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
            let message = "this is not UTF-8 text; save the file with that encoding".into();
            let problem = Problem { line: 1 + before.unwrap_or(0), message };
            return Err(DefinitionError { problems: vec![problem] });
        }
        check::read(&text, furnishers, Proof::Needed)
            .map_err(|problems| DefinitionError { problems })
    }

    /// The largest file that is read, in any encoding.
    pub const BYTES: usize = 2 * file::FILE_BYTES + 2;

    /// The text that it was read from.
    pub fn source(&self) -> &str {
        &self.source.0
    }

    /// The name of the rules that it asks for, in lower case.
    pub fn plays_like(&self) -> Option<&str> {
        self.plays_like.as_deref()
    }

    /// A `game.toml` with only what anyone can see, for a page that is to join a world of this one.
    pub fn for_guests(&self) -> String {
        // JSON's strings and lists are TOML's too.
        let map = json!(self.map);
        let name = |place: PlaceId| json!(self.map.places()[place].name);
        let rows: Vec<&str> =
            map["rows"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        let inline = |table: &Value| {
            let fields: Vec<String> = table
                .as_object()
                .into_iter()
                .flatten()
                .map(|(key, value)| format!("{} = {value}", json!(key)))
                .collect();
            format!("{{ {} }}", fields.join(", "))
        };
        let places: Vec<String> =
            map["places"].as_array().into_iter().flatten().map(inline).collect();
        let cast: Vec<String> = self
            .personas
            .iter()
            .map(|p| {
                format!(
                    "{{ name = {}, role = {}, about = \"\", home = {}, look = {} }}",
                    json!(p.name),
                    json!(p.role),
                    name(p.start),
                    inline(&json!(p.look))
                )
            })
            .collect();
        let newcomers = inline(
            &json!({ "arrive": name(self.arrival), "roles": self.roles, "opening": self.opening }),
        );
        // A page of the first release refuses a field that it does not know.
        let setting = match self.setting == Setting::default() {
            true => String::new(),
            false => format!("setting = {}\n", inline(&self.setting.as_table())),
        };
        format!(
            "format = 1\ntitle = {}\nblurb = {}\nmap = {}\n{setting}newcomers = {newcomers}\nplaces = [{}]\ncharacters = [{}]\n",
            json!(self.title),
            json!(self.blurb),
            json!(rows.join("\n")),
            places.join(", "),
            cast.join(", ")
        )
    }

    /// A map and nothing else.
    pub(crate) fn bare(map: Map) -> Self {
        Self {
            mystery: None,
            crime: None,
            proved_night: None,
            plays_like: None,
            source: Source::default(),
            title: String::new(),
            blurb: String::new(),
            opening: String::new(),
            regions: Regions::new(&map),
            map,
            roles: vec![],
            lore: String::new(),
            setting: Setting::default(),
            arrival: 0,
            lodging: 0,
            ties: Ties::default(),
            personas: vec![],
            catalogue: Catalogue::default(),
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

    /// Whether whoever dies wakes again, at home.
    pub fn dead_wake(&self) -> bool {
        self.setting.dead_wake
    }

    /// Without them, a host sets a game's own rules aside, and plays by the plain ones.
    pub fn has_powers(&self) -> bool {
        self.setting.powers
    }

    /// How each of its characters looks.
    pub fn looks(&self) -> impl Iterator<Item = Look> {
        self.personas.iter().map(|persona| persona.look)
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
