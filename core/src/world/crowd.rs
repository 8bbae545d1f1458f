//! Everyone in a world, indexed by where they stand, so that a tick costs in proportion to them.

use fnv::FnvBuildHasher;
use indexmap::IndexMap;

use super::person::Person;
use crate::{Distance, Map, PersonId, Tile};

const CELL_TILES: i32 = 8;

#[derive(Debug)]
pub(crate) struct Crowd {
    /// In the order of their ids. A tick looks each up many times, which a tree makes slow in a large world.
    people: IndexMap<PersonId, Person, FnvBuildHasher>,
    columns: i32,
    rows: i32,
    cells: Vec<Vec<(PersonId, Tile)>>,
}

impl Crowd {
    pub fn new(map: &Map) -> Self {
        let columns = map.width() / CELL_TILES + 1;
        let rows = map.height() / CELL_TILES + 1;
        Self {
            people: IndexMap::default(),
            columns,
            rows,
            cells: vec![vec![]; (columns * rows) as usize],
        }
    }

    /// A tile off the map falls in the nearest cell.
    fn column_and_row(&self, tile: Tile) -> (i32, i32) {
        let column = (tile.x / CELL_TILES).clamp(0, self.columns - 1);
        (column, (tile.y / CELL_TILES).clamp(0, self.rows - 1))
    }

    fn cell(&self, tile: Tile) -> usize {
        let (column, row) = self.column_and_row(tile);
        (row * self.columns + column) as usize
    }

    pub fn get(&self, id: PersonId) -> Option<&Person> {
        self.people.get(&id)
    }

    pub fn get_mut(&mut self, id: PersonId) -> Option<&mut Person> {
        self.people.get_mut(&id)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Person> {
        self.people.values()
    }

    pub fn ids(&self) -> Vec<PersonId> {
        self.people.keys().copied().collect()
    }

    pub fn insert(&mut self, person: Person) {
        let cell = self.cell(person.tile);
        self.cells[cell].push((person.id, person.tile));
        self.people.insert_sorted(person.id, person);
    }

    pub fn remove(&mut self, id: PersonId) -> Option<Person> {
        let person = self.people.shift_remove(&id)?;
        let cell = self.cell(person.tile);
        self.cells[cell].retain(|&(other, _)| other != id);
        Some(person)
    }

    pub fn put(&mut self, id: PersonId, tile: Tile) {
        let Some(person) = self.people.get_mut(&id) else { return };
        let old = std::mem::replace(&mut person.tile, tile);
        let from = self.cell(old);
        let to = self.cell(tile);
        self.cells[from].retain(|&(other, _)| other != id);
        self.cells[to].push((id, tile));
    }

    /// Who is on a tile, alive or dead.
    pub fn on(&self, tile: Tile) -> impl Iterator<Item = &Person> {
        let here = self.cells[self.cell(tile)].iter().filter(move |&&(_, at)| at == tile);
        here.filter_map(|(id, _)| self.people.get(id))
    }

    /// Nearest first, and by id among equals.
    pub fn near(
        &self,
        tile: Tile,
        within: Distance,
        fits: impl Fn(PersonId, Tile) -> bool,
    ) -> Vec<PersonId> {
        let reach = within.whole_tiles();
        let corner = |by: i32| Tile::new(tile.x.saturating_add(by), tile.y.saturating_add(by));
        let (west, north) = self.column_and_row(corner(-reach));
        let (east, south) = self.column_and_row(corner(reach));
        let cells = (north..=south).flat_map(|row| (west..=east).map(move |column| (column, row)));
        let entries =
            cells.flat_map(|(column, row)| &self.cells[(row * self.columns + column) as usize]);
        // A square is far cheaper to test than a circle.
        let entries = entries
            .filter(|(_, at)| at.x.abs_diff(tile.x).max(at.y.abs_diff(tile.y)) <= reach as u32 + 1);
        let measured = |&(id, at): &(PersonId, Tile)| {
            let distance = at.distance(tile);
            (distance <= within && fits(id, at)).then_some((distance, id))
        };
        let mut found: Vec<_> = entries.filter_map(measured).collect();
        found.sort_unstable();
        found.into_iter().map(|(_, id)| id).collect()
    }
}
