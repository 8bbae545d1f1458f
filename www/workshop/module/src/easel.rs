//! The 2D game's own picture of a map, its parts, its people and its things.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::json;
use unscripted_core::look::Shape;
use unscripted_core::parts::Part;
use unscripted_core::{Map, Tile};
use unscripted_pixel_art::building::{self, MARGIN, Plan};
use unscripted_pixel_art::ground::{self, CHUNK_TILES};
use unscripted_pixel_art::props::{self, Variety, standing_on};
use unscripted_pixel_art::{Sheet, TILE, figure, room, things};
use wasm_bindgen::prelude::wasm_bindgen;

/// How far from its tile a prop can reach.
const REACH_TILES: i32 = 4;

/// Pixels, row by row from the top.
#[wasm_bindgen(getter_with_clone)]
#[allow(missing_docs)]
pub struct Picture {
    pub width: u32,
    pub rgba: Vec<u8>,
}

impl From<Sheet> for Picture {
    fn from(sheet: Sheet) -> Self {
        Self { width: sheet.width as u32, rgba: sheet.rgba() }
    }
}

/// One map, to be painted a chunk at a time.
#[wasm_bindgen]
pub struct Easel {
    map: Map,
    has_roofs: bool,
    buildings: HashMap<usize, Sheet>,
    props: HashMap<(Part, Variety), Sheet>,
}

enum Layer {
    Building(usize),
    Prop(Part, Variety),
}

#[wasm_bindgen]
impl Easel {
    /// From a map as the protocol has it.
    pub fn of(map: &str, has_roofs: bool) -> Option<Easel> {
        let map = serde_json::from_str::<Map>(map).ok()?.under_shared_roofs();
        Some(Self { map, has_roofs, buildings: HashMap::new(), props: HashMap::new() })
    }

    /// One square of it, by its column and row among them.
    pub fn chunk(&mut self, column: i32, row: i32) -> Picture {
        let Self { map, has_roofs, buildings, props } = self;
        let first = Tile::new(column * CHUNK_TILES, row * CHUNK_TILES);
        let corner = |tile: Tile| [(tile.x - first.x) * TILE, (tile.y - first.y) * TILE];
        let middle = Tile::new(first.x + CHUNK_TILES / 2, first.y + CHUNK_TILES / 2);
        let mut layers = vec![];
        let mut laid = vec![];
        // The forest beyond the edge would hide the last rows.
        for tile in
            middle.around(CHUNK_TILES / 2 + REACH_TILES).filter(|&it| map.part(it).is_some())
        {
            let building = map.building_at(tile);
            if let Some(index) = building.filter(|index| !laid.contains(index)) {
                let bounds = &map.buildings()[index];
                // A floor lies under all that stands.
                let depth = if *has_roofs { corner(bounds.max)[1] + 6 } else { i32::MIN };
                layers.push((depth, corner(bounds.min), Layer::Building(index)));
                laid.push(index);
            }
            for prop in standing_on(map, tile).filter(|_| building.is_none() || !*has_roofs) {
                let [x, y] = corner(tile);
                let layer = Layer::Prop(prop.part, Variety::of(map, tile, prop));
                layers.push((y + prop.depth, [x + TILE / 2, y + prop.down], layer));
            }
        }
        layers.sort_by_key(|&(depth, ..)| depth);

        let mut sheet = ground::paint(map, [column, row]);
        for (_, [x, y], layer) in layers {
            match layer {
                Layer::Building(index) => {
                    let paint = if *has_roofs { building::outside } else { room::inside };
                    let drawn =
                        buildings.entry(index).or_insert_with(|| paint(&Plan::new(map, index)));
                    sheet.paste(x - MARGIN[0], y - MARGIN[1], drawn);
                }
                Layer::Prop(part, variety) => {
                    let drawn =
                        props.entry((part, variety)).or_insert_with(|| props::paint(part, variety));
                    sheet.paste(x - drawn.width / 2, y - drawn.height, drawn);
                }
            }
        }
        sheet.into()
    }
}

/// A part by itself, from its sign.
#[wasm_bindgen]
pub fn swatch(sign: char) -> Option<Picture> {
    let part = *Part::ALL.iter().find(|part| part.sign() == sign)?;
    let is_built = part.is_floor() || part.is_walling() || part == Part::Rug;
    let rows = match part {
        Part::Door => return Some(things::icon(Shape::Door).into()),
        _ if part.is_walling() => ["#####", "##?##", "#___#", "#####"],
        _ if is_built => ["#####", "#_?_#", "#___#", "#####"],
        Part::Road | Part::Rails => [".....", "?????", ".....", "....."],
        _ => ["?????"; 4],
    };
    let rows = rows.map(|row| row.replace('?', &sign.to_string()));
    let map = Map::deserialize(json!({ "rows": rows, "places": [] })).ok()?;
    let tile = Tile::new(2, 1);
    if is_built {
        let plan = Plan::new(&map, map.building_at(tile)?);
        let [x, y] = plan.corner(tile);
        let mut sheet = Sheet::new(TILE, TILE);
        sheet.paste(-x, -y, &room::inside(&plan));
        return Some(sheet.into());
    }
    Some(match standing_on(&map, tile).next() {
        Some(_) => props::paint(part, Variety::default()).into(),
        None => ground::paint_square(&map, tile, 1).into(),
    })
}

/// Someone, from their look as JSON.
#[wasm_bindgen]
pub fn portrait(look: &str) -> Picture {
    figure::portrait(serde_json::from_str(look).unwrap_or_default()).into()
}

/// A thing, from the name of its shape.
#[wasm_bindgen]
pub fn icon(shape: &str) -> Picture {
    things::icon(Shape::deserialize(json!(shape)).unwrap_or_default()).into()
}
