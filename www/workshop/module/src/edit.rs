//! What the painter and the forms do to a definition's text.

use serde::Deserialize;
use serde_json::Value as Json;
use toml_edit::{DocumentMut, Item};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::grid::Grid;
use crate::stroke::Stroke;
use crate::tree::{self, Misshapen, Step};
use crate::{comments, references};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    /// Null takes a field, or one of a list, out. Whatever names a place, person or thing follows it.
    Set(Vec<Step>, Json),
    Add(Vec<Step>, Json),
    Paint(Stroke),
    Resize([usize; 2]),
}

/// The text after a JSON list of edits. None if the text is not what they were meant for.
#[wasm_bindgen]
pub fn edit(text: &str, edits: &str) -> Option<String> {
    edited(text, serde_json::from_str(edits).ok()?).ok()
}

pub fn edited(text: &str, edits: Vec<Edit>) -> Result<String, Misshapen> {
    let mut document: DocumentMut = text.parse().map_err(|_| Misshapen)?;
    for edit in edits {
        apply(document.as_item_mut(), edit)?;
    }
    Ok(comments::keep(text, document.to_string()))
}

fn apply(root: &mut Item, edit: Edit) -> Result<(), Misshapen> {
    match edit {
        Edit::Set(path, Json::Null) => {
            let named = references::name_at(root, &path);
            tree::remove(root, &path)?;
            if let Some((fields, name)) = named {
                references::rename(root, fields, &name, None);
            }
            Ok(())
        }
        Edit::Set(path, value) => {
            if let Some(way) = path.strip_suffix(&[Step::Field("name".into())])
                && let Some((fields, name)) = references::name_at(root, way)
            {
                references::rename(root, fields, &name, Some(value.as_str().ok_or(Misshapen)?));
            }
            tree::set(root, &path, &value)
        }
        Edit::Add(path, value) => tree::add(root, &path, &value),
        Edit::Paint(stroke) => on_the_map(root, |grid| stroke.paint(grid)),
        Edit::Resize(size) => on_the_map(root, |grid| grid.resize(size)),
    }
}

fn on_the_map(root: &mut Item, change: impl FnOnce(&mut Grid)) -> Result<(), Misshapen> {
    let mut grid = Grid::read(root).ok_or(Misshapen)?;
    change(&mut grid);
    grid.write(root)
}
