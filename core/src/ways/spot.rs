//! Finding room to stand.

use crate::map::PlaceId;
use crate::parts::Part;
use crate::world::{Plan, World};
use crate::{PersonId, Tile};

/// How far from a place someone may stand when nearer tiles are taken.
const CROWDING_TILES: i32 = 3;

/// The free tile nearest to a spot that can be walked to from `from`, on the same side of any wall
/// and on the walker's side.
pub(crate) fn free_spot(world: &World, spot: Tile, who: PersonId, from: Tile) -> Option<Tile> {
    let is_free = |tile: Tile| {
        world.is_open(tile)
            && world.definition.regions.connects(from, tile)
            && !world.is_taken(tile, who)
    };
    let fits = |&tile: &Tile| {
        let is_in_the_way = matches!(world.map().part(tile), Some(Part::Door | Part::Bed));
        (tile == spot || !is_in_the_way) && is_free(tile) && world.line_is_clear(spot, tile)
    };
    // North comes last, since there the thing itself would hide them from the camera.
    let rank = |tile: &Tile| (tile.distance(spot), tile.y < spot.y, tile.distance(from));
    let best = spot.around(CROWDING_TILES).filter(fits).min_by_key(rank);
    // A place may have nothing beside it but a door or a bed.
    if best.is_none() && world.map().places().iter().any(|place| place.at == spot) {
        return spot.around(1).filter(|&tile| is_free(tile)).min_by_key(rank);
    }
    best
}

/// Somewhere to appear at a place. In a crush, people share a tile until one moves.
pub(crate) fn standing_room(world: &World, place: PlaceId, who: PersonId) -> Tile {
    let at = world.map().places()[place].at;
    // The same tile as the definition's check has found a way to.
    let ground = at.around(1).filter(|&tile| !world.map().stops_feet(tile));
    let nearest = ground.min_by_key(|tile| tile.distance(at)).unwrap_or(at);
    free_spot(world, at, who, nearest).unwrap_or(nearest)
}

/// Where a plan's walk to a spot will end, as far as is known yet.
pub(crate) fn end_of_walk(plan: &Plan, spot: Tile) -> Option<Tile> {
    let end = *plan.route.first()?;
    let is_a_leg = end.x.abs_diff(spot.x).max(end.y.abs_diff(spot.y)) > CROWDING_TILES as u32;
    Some(if is_a_leg { spot } else { end })
}
