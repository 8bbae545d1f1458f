//! Changing one value of a TOML file, and leaving the rest as it was written.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use toml_edit::{Array, ArrayOfTables, InlineTable, Item, Table, TableLike, Value};
use unscripted_core::spelling::spelt;

const INDENT: &str = "\n  ";

/// One step of the way from the top of a file to a value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Step {
    Position(usize),
    /// As the manual writes it. The file may spell it otherwise.
    Field(String),
}

/// The file has a value of another kind on the way, or too short a list.
#[derive(Debug, PartialEq)]
pub struct Misshapen;

/// The key under which a table has a field, or would have it.
pub fn key_of(table: &dyn TableLike, field: &str) -> String {
    table.iter().map(|(key, _)| key).find(|key| spelt(key) == field).unwrap_or(field).into()
}

pub fn field<'a>(item: &'a Item, name: &str) -> Option<&'a Item> {
    let table = item.as_table_like()?;
    table.get(&key_of(table, name))
}

pub fn field_mut<'a>(item: &'a mut Item, name: &str) -> Option<&'a mut Item> {
    let table = item.as_table_like_mut()?;
    table.get_mut(&key_of(table, name))
}

pub fn get<'a>(item: &'a Item, path: &[Step]) -> Option<&'a Item> {
    path.iter().try_fold(item, |item, step| match step {
        Step::Position(position) => item.get(*position),
        Step::Field(name) => field(item, name),
    })
}

pub fn length(list: &Item) -> usize {
    list.as_array()
        .map(Array::len)
        .or(list.as_array_of_tables().map(ArrayOfTables::len))
        .unwrap_or(0)
}

/// Makes each table on the way that is missing: with a heading at the top, and in braces below that.
fn reach<'a>(root: &'a mut Item, path: &[Step]) -> Result<&'a mut Item, Misshapen> {
    let mut item = root;
    for (depth, step) in path.iter().enumerate() {
        item = match step {
            Step::Position(position) => item.get_mut(*position),
            Step::Field(name) => {
                if field(item, name).is_none() {
                    let table =
                        if depth == 0 { Table::new().into() } else { InlineTable::new().into() };
                    insert(item, name, table)?;
                }
                field_mut(item, name)
            }
        }
        .ok_or(Misshapen)?;
    }
    Ok(item)
}

fn insert(table: &mut Item, key: &str, item: Item) -> Result<(), Misshapen> {
    table.as_table_like_mut().ok_or(Misshapen)?.insert(key, item);
    respace(table);
    Ok(())
}

/// The space before a closing brace belongs to whichever value was last.
pub fn respace(item: &mut Item) {
    match item.as_value_mut() {
        Some(Value::InlineTable(table)) if !table.to_string().trim().contains('\n') => table.fmt(),
        Some(Value::Array(list)) if !list.to_string().trim().contains('\n') => list.fmt(),
        _ => {}
    }
}

fn value_of(json: &Json) -> Value {
    match json {
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => number.as_i64().unwrap_or_default().into(),
        Json::String(text) => text.into(),
        Json::Array(items) => {
            let mut list = Array::new();
            for item in items {
                push(&mut list, value_of(item));
            }
            list.into()
        }
        Json::Object(fields) => {
            let given = fields.iter().filter(|(_, value)| !value.is_null());
            given.map(|(key, value)| (key, value_of(value))).collect::<InlineTable>().into()
        }
        Json::Null => "".into(),
    }
}

/// Tables go on lines of their own, and so does anything in a list that has several lines.
fn push(list: &mut Array, mut value: Value) {
    if !value.is_inline_table() && !list.to_string().trim().contains('\n') {
        return list.push(value);
    }
    // A comment after the last item stays with that item.
    let mut before = list.trailing().as_str().unwrap_or_default().to_owned();
    if let Some(last) = list.iter_mut().last() {
        let suffix = last.decor().suffix().and_then(|it| it.as_str()).unwrap_or_default();
        before.insert_str(0, suffix);
        last.decor_mut().set_suffix("");
    }
    value.decor_mut().set_prefix(format!("{}{INDENT}", before.trim_end()));
    list.push_formatted(value);
    list.set_trailing_comma(true);
    list.set_trailing("\n");
}

/// Keeps the space and the comment round the old value.
pub fn replace(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

/// A table is brought into line key by key, so that it keeps its order and its form.
fn overwrite(item: &mut Item, json: &Json) -> Result<(), Misshapen> {
    let (Some(fields), Some(table)) = (json.as_object(), item.as_table_like_mut()) else {
        replace(item, value_of(json));
        return Ok(());
    };
    let keys: Vec<String> = table.iter().map(|(key, _)| key.into()).collect();
    for gone in keys.iter().filter(|key| !fields.contains_key(*key)) {
        table.remove(gone);
    }
    for (key, value) in fields {
        match table.get_mut(key) {
            Some(old) => overwrite(old, value)?,
            None => drop(table.insert(key, value_of(value).into())),
        }
    }
    respace(item);
    Ok(())
}

pub fn set(root: &mut Item, path: &[Step], json: &Json) -> Result<(), Misshapen> {
    match path.split_last() {
        Some((Step::Field(name), way)) if !json.is_object() && get(root, path).is_none() => {
            insert(reach(root, way)?, name, value_of(json).into())
        }
        _ => overwrite(reach(root, path)?, json),
    }
}

/// At the end of a list, which is made if there is none.
pub fn add(root: &mut Item, path: &[Step], json: &Json) -> Result<(), Misshapen> {
    if get(root, path).is_none() {
        let Some((Step::Field(name), way)) = path.split_last() else { return Err(Misshapen) };
        // These have too much to say for one line each.
        let has_headings = way.is_empty() && ["characters", "things"].contains(&name.as_str());
        let list = if has_headings { ArrayOfTables::new().into() } else { Array::new().into() };
        insert(reach(root, way)?, name, list)?;
    }
    match (reach(root, path)?, value_of(json)) {
        (Item::ArrayOfTables(list), Value::InlineTable(table)) => list.push(table.into_table()),
        (Item::Value(Value::Array(list)), value) => push(list, value),
        _ => return Err(Misshapen),
    }
    Ok(())
}

/// A table that this leaves with nothing in it goes too.
pub fn remove(root: &mut Item, path: &[Step]) -> Result<(), Misshapen> {
    let Some((last, way)) = path.split_last().filter(|_| get(root, path).is_some()) else {
        return Ok(());
    };
    let parent = reach(root, way)?;
    match (last, &mut *parent) {
        (Step::Position(position), Item::ArrayOfTables(list)) => drop(list.remove(*position)),
        (Step::Position(position), list) => {
            drop(list.as_array_mut().ok_or(Misshapen)?.remove(*position))
        }
        (Step::Field(name), table) => {
            let table = table.as_table_like_mut().ok_or(Misshapen)?;
            table.remove(&key_of(table, name));
        }
    }
    respace(parent);
    let is_emptied = parent.as_table_like().is_some_and(TableLike::is_empty);
    if is_emptied && matches!(way.last(), Some(Step::Field(_))) {
        remove(root, way)
    } else {
        Ok(())
    }
}
