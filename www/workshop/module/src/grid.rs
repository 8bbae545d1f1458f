//! A definition's map as rows of signs, which can be changed and written back.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;
use toml_edit::{Item, Value};
use unscripted_core::Tile;
use unscripted_core::parts::Part;
use unscripted_core::spelling::spelt;

use crate::tree::{self, Misshapen, Step};

pub const SIDE_LIMIT: usize = 512;

pub struct Grid {
    rows: Vec<Vec<char>>,
    /// What stands before each row in the file.
    indent: String,
    /// The usual signs, and over them the file's own.
    parts: BTreeMap<char, Part>,
    /// The signs that painting has had to add to the legend.
    added: Vec<(char, Part)>,
}

impl Grid {
    /// None unless the map is a whole rectangle of known signs.
    pub fn read(root: &Item) -> Option<Self> {
        let lines = tree::field(root, "map")?.as_str()?.lines().filter(|it| !it.trim().is_empty());
        let indent = lines.clone().next()?.chars().take_while(|it| it.is_whitespace()).collect();
        let rows: Vec<Vec<char>> = lines.map(|line| line.trim().chars().collect()).collect();
        let mut parts: BTreeMap<_, _> = Part::ALL.iter().map(|&part| (part.sign(), part)).collect();
        let legend = tree::field(root, "legend").and_then(Item::as_table_like);
        for (sign, part) in legend.iter().flat_map(|legend| legend.iter()) {
            parts.insert(sign.parse().ok()?, Part::deserialize(json!(spelt(part.as_str()?))).ok()?);
        }
        let is_whole = |row: &Vec<char>| {
            row.len() == rows[0].len() && row.iter().all(|sign| parts.contains_key(sign))
        };
        let fits = rows.len().max(rows[0].len()) <= SIDE_LIMIT && rows.iter().all(is_whole);
        fits.then_some(Self { rows, indent, parts, added: vec![] })
    }

    pub fn write(&self, root: &mut Item) -> Result<(), Misshapen> {
        let row = |row: &Vec<char>| format!("{}{}\n", self.indent, String::from_iter(row));
        let text: String = self.rows.iter().map(row).collect();
        // A legend may make a sign of the quote itself.
        let value = format!("'''\n{text}'''").parse().unwrap_or_else(|_| Value::from(&text));
        tree::replace(tree::field_mut(root, "map").ok_or(Misshapen)?, value);
        for (sign, part) in &self.added {
            let path = [Step::Field("legend".into()), Step::Field(sign.to_string())];
            tree::set(root, &path, &json!(part))?;
        }
        Ok(())
    }

    /// In each part's usual sign.
    pub fn usual_rows(&self) -> Vec<String> {
        self.rows
            .iter()
            .map(|row| row.iter().map(|sign| self.parts[sign].sign()).collect())
            .collect()
    }

    pub fn part(&self, tile: Tile) -> Option<Part> {
        let row = self.rows.get(usize::try_from(tile.y).ok()?)?;
        Some(self.parts[row.get(usize::try_from(tile.x).ok()?)?])
    }

    /// The file's own sign if it has one. A legend may have taken the usual one for another part.
    fn sign_for(&mut self, part: Part) -> char {
        let signs = self.parts.iter().filter(|&(_, it)| *it == part).map(|(&sign, _)| sign);
        signs.min_by_key(|&sign| sign == part.sign()).unwrap_or_else(|| {
            let spare = ('α'..).find(|sign| !self.parts.contains_key(sign)).unwrap_or('α');
            self.parts.insert(spare, part);
            self.added.push((spare, part));
            spare
        })
    }

    /// Tiles off the map are passed over.
    pub fn paint(&mut self, tiles: impl IntoIterator<Item = Tile>, part: Part) {
        let sign = self.sign_for(part);
        for tile in tiles {
            if self.part(tile).is_some_and(|old| old != part) {
                self.rows[tile.y as usize][tile.x as usize] = sign;
            }
        }
    }

    /// It grows and shrinks at its east and south edges. What is new is the map's commonest ground.
    pub fn resize(&mut self, [width, height]: [usize; 2]) {
        let mut counts = BTreeMap::<Part, usize>::new();
        for sign in self.rows.iter().flatten() {
            *counts.entry(self.parts[sign]).or_default() += 1;
        }
        let is_ground = |part: &Part| {
            matches!(
                part,
                Part::Grass
                    | Part::Sand
                    | Part::Snow
                    | Part::Water
                    | Part::Space
                    | Part::Road
                    | Part::Cobbles
            )
        };
        let ground = counts.into_iter().filter(|(part, _)| is_ground(part)).max_by_key(|it| it.1);
        let sign = self.sign_for(ground.map_or(Part::Grass, |(part, _)| part));
        self.rows.resize(height.clamp(1, SIDE_LIMIT), vec![]);
        for row in &mut self.rows {
            row.resize(width.clamp(1, SIDE_LIMIT), sign);
        }
    }
}
