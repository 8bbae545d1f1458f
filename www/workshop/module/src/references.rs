//! Where a definition names its own places, people and things, so that a new name reaches them all.

use toml_edit::{Item, Key};
use unscripted_core::spelling::is_same_name;

use crate::tree::{self, Step};

/// For each list, the fields that name one of it. Lists on the way are gone through. A field may
/// hold a name, a list of names, or a table whose keys are names.
const NAMED_IN: [(&str, &str); 3] = [
    (
        "places",
        "newcomers.arrive newcomers.home characters.home characters.work characters.start \
         things.made.at crime.scene crime.court crime.ways.from crime.caches.place crime.errands.place",
    ),
    (
        "characters",
        "characters.opinions things.with things.owner things.heaps.with things.heaps.owner \
         crime.suspects crime.signs.who crime.errands.who mystery.suspects mystery.clues.fits",
    ),
    (
        "things",
        "newcomers.carry things.key things.in things.heaps.in things.made.from things.made.tool \
         crime.loot crime.ways.things crime.caches.things crime.signs.trace crime.errands.roll",
    ),
];

/// The name of what a path leads to, if it is one of a list and no other has that name.
pub fn name_at(root: &Item, path: &[Step]) -> Option<(&'static str, String)> {
    let [Step::Field(list), Step::Position(position)] = path else { return None };
    let (_, fields) = NAMED_IN.iter().find(|(named, _)| named == list)?;
    let list = tree::field(root, list)?;
    let name = |position: usize| tree::field(list.get(position)?, "name")?.as_str();
    let own = name(*position)?;
    let namesakes = (0..tree::length(list)).filter_map(name).filter(|it| is_same_name(it, own));
    (namesakes.count() == 1).then(|| (*fields, own.into()))
}

/// With no new name, whatever named it is taken out.
pub fn rename(root: &mut Item, fields: &str, from: &str, to: Option<&str>) {
    for field in fields.split_whitespace() {
        follow(root, &field.split('.').collect::<Vec<_>>(), from, to);
    }
}

fn follow(item: &mut Item, way: &[&str], from: &str, to: Option<&str>) {
    for position in 0..tree::length(item) {
        follow(&mut item[position], way, from, to);
    }
    let Some(inner) = tree::field_mut(item, way[0]) else { return };
    let means_it = |item: &Item| item.as_str().is_some_and(|name| is_same_name(name, from));
    if way.len() > 1 {
        return follow(inner, &way[1..], from, to);
    }
    rename_key(inner, from, to);
    for position in (0..tree::length(inner)).rev() {
        match to {
            _ if !means_it(&inner[position]) => {}
            Some(to) => tree::replace(&mut inner[position], to.into()),
            None => drop(tree::remove(inner, &[Step::Position(position)])),
        }
    }
    match to {
        _ if !means_it(inner) => {}
        Some(to) => tree::replace(inner, to.into()),
        None => drop(tree::remove(item, &[Step::Field(way[0].into())])),
    }
}

/// A key cannot be changed where it stands, so all are put back in order.
fn rename_key(item: &mut Item, from: &str, to: Option<&str>) {
    let has_it = |table: &&mut dyn toml_edit::TableLike| {
        table.iter().any(|(key, _)| is_same_name(key, from))
    };
    let Some(table) = item.as_table_like_mut().filter(has_it) else { return };
    let entries =
        table.iter().filter_map(|(key, value)| Some((table.key(key)?.clone(), value.clone())));
    let entries: Vec<_> = entries.collect();
    table.clear();
    for (key, value) in entries {
        let key = match to {
            _ if !is_same_name(key.get(), from) => key,
            Some(to) => Key::new(to).with_leaf_decor(key.leaf_decor().clone()),
            None => continue,
        };
        table.entry_format(&key).or_insert(value);
    }
    tree::respace(item);
}
