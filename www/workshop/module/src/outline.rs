//! A definition as plain data for the forms and the painter, whatever problems it has.

use std::ops::Range;

use serde_json::{Value as Json, json};
use toml_edit::{Document, Item, Value};
use unscripted_core::spelling::spelt;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::grid::Grid;
use crate::tree::{self, Step};

/// The tables whose keys are the author's own, and are not respelt.
const OWN_KEYS: [&str; 5] = ["opinions", "suspects", "carry", "traits", "legend"];

/// Null if it is not TOML. Its `map` is a list of rows, or null if the map cannot be painted.
#[wasm_bindgen]
pub fn outline(text: &str) -> String {
    outlined(text).to_string()
}

pub fn outlined(text: &str) -> Json {
    let Ok(document) = Document::parse(text) else { return Json::Null };
    let mut outline = plain(document.as_item(), "");
    outline["map"] = json!(Grid::read(document.as_item()).map(|grid| grid.usual_rows()));
    outline
}

fn plain(item: &Item, field: &str) -> Json {
    if let Some(table) = item.as_table_like() {
        let entries = table.iter().map(|(key, value)| {
            let key = if OWN_KEYS.contains(&field) { key.into() } else { spelt(key) };
            let value = plain(value, &key);
            (key, value)
        });
        return entries.collect();
    }
    match item.as_value() {
        Some(Value::String(text)) => json!(text.value()),
        Some(Value::Integer(number)) => json!(number.value()),
        Some(Value::Boolean(flag)) => json!(flag.value()),
        Some(Value::Array(_)) | None => {
            (0..tree::length(item)).map(|it| plain(&item[it], "")).collect()
        }
        Some(_) => Json::Null,
    }
}

/// The way to what is written on a line, counted from 1. Of several things there, it is the way to
/// what holds them all.
#[wasm_bindgen]
pub fn locate(text: &str, line: usize) -> String {
    let start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    let end = start + text[start..].lines().next().map_or(0, str::len);
    let path = Document::parse(text).ok().and_then(|it| way_to(it.as_item(), &(start..end)));
    json!(path.unwrap_or_default()).to_string()
}

fn way_to(item: &Item, line: &Range<usize>) -> Option<Vec<Step>> {
    let fields = item.as_table_like().into_iter().flat_map(|table| table.iter());
    let fields = fields.map(|(key, inner)| (Step::Field(spelt(key)), inner));
    let positions = (0..tree::length(item)).map(|it| (Step::Position(it), &item[it]));
    let mut ways = fields
        .chain(positions)
        .filter_map(|(step, inner)| Some([vec![step], way_to(inner, line)?].concat()));
    let is_here = item.span().is_some_and(|span| span.start < line.end && line.start < span.end);
    match (ways.next(), ways.next()) {
        (Some(only), None) => Some(only),
        (Some(_), Some(_)) => Some(vec![]),
        (None, _) => is_here.then(Vec::new),
    }
}
