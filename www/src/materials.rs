//! What a map leaves unsaid of how things are built, so that every renderer agrees.

use unscripted_core::parts::{Part, Season};
use unscripted_core::{Building, Map, Tile};

/// The nearest tile of the same building whose part fits, within a few steps.
fn nearest(map: &Map, tile: Tile, fits: fn(Part) -> bool) -> Option<Part> {
    let fitting = |near: Tile| {
        map.part(near).filter(|&it| fits(it) && map.building_at(near) == map.building_at(tile))
    };
    (0..4).find_map(|steps| tile.around(steps).find_map(fitting))
}

/// The floor that furniture, a rug or a door stands on.
pub fn floor_under(map: &Map, tile: Tile) -> Part {
    nearest(map, tile, Part::is_floor).unwrap_or(Part::Floor)
}

/// The wall that a window or a door is set in.
pub fn wall_round(map: &Map, tile: Tile) -> Part {
    let is_plain = |part: Part| part.is_walling() && !matches!(part, Part::Window | Part::Door);
    nearest(map, tile, is_plain).unwrap_or(Part::Wall)
}

/// Whether what stands on a tile is in a building with no candles and no carved wood.
pub fn is_modern(map: &Map, tile: Tile) -> bool {
    map.building_at(tile).is_some_and(|index| map.buildings()[index].style.has_one_roof())
}

/// A locomotive stands at an end of its train, and so faces the nearer edge of the map.
pub fn faces_east(map: &Map, building: &Building) -> bool {
    building.min.x + building.max.x >= map.width() - 1
}

/// The tile of a map that is nearest to one that may be beyond its edge.
pub fn nearest_on(map: &Map, tile: Tile) -> Tile {
    Tile::new(tile.x.clamp(0, map.width() - 1), tile.y.clamp(0, map.height() - 1))
}

/// The season that shows on a tile. Among snow it is winter.
pub fn season_at(map: &Map, tile: Tile) -> Option<Season> {
    let is_snow = |near| matches!(map.part(near), Some(Part::Snow | Part::Drift));
    let is_snowy = nearest_on(map, tile).around(1).any(is_snow);
    if is_snowy { Some(Season::Winter) } else { map.climate().season }
}

/// Where a tile lies in a band of road or rails, which is drawn as one however wide it is.
pub struct Band {
    /// Or else it runs north and south.
    pub runs_east: bool,
    /// Tiles from its north or west side.
    pub across: i32,
    /// In tiles.
    pub width: i32,
}

impl Band {
    const WIDTH_LIMIT: i32 = 12;

    /// Past the edge of the map it goes on, and so it does under a carriage.
    pub fn at(map: &Map, tile: Tile, part: Part) -> Self {
        let run = |dx: i32, dy: i32, passes_under: bool| {
            let steps =
                (1..=Self::WIDTH_LIMIT).map(|n| Tile::new(tile.x + dx * n, tile.y + dy * n));
            let goes_on = |&near: &Tile| {
                map.part(nearest_on(map, near)) == Some(part)
                    || (passes_under && map.building_at(near).is_some())
            };
            steps.take_while(goes_on).count() as i32
        };
        let is_track = part == Part::Rails;
        let runs_east = run(1, 0, is_track) + run(-1, 0, is_track)
            >= run(0, 1, is_track) + run(0, -1, is_track);
        let (dx, dy) = if runs_east { (0, 1) } else { (1, 0) };
        let across = run(-dx, -dy, false);
        Self { runs_east, across, width: across + 1 + run(dx, dy, false) }
    }
}
