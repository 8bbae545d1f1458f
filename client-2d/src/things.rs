//! Drawing the things on tiles and the locks on doors, and telling which is under a point.

use macroquad::prelude::*;
use unscripted_core::look::Shape;
use unscripted_core::parts::Part;
use unscripted_core::protocol::{Holder, Lock, SeenThing, ThingId};
use unscripted_core::{Heading, Tile};
use unscripted_web::Scene;
use unscripted_web::order::sort_by_key;

use crate::atlas::{Atlas, Sprite};
use crate::camera::feet;
use crate::light::{lit, plain};
use crate::scenery::{Scenery, corner};
use unscripted_pixel_art::TILE;
use unscripted_pixel_art::figure::HEIGHT;
use unscripted_pixel_art::things::{Cover, Lying, Mark};

/// Between the middles of things that share a tile: across, and from row to row.
const SPACING: Vec2 = vec2(11.0, 7.0);
const PICKED: u32 = 0xffd36b;

/// One thing where it is drawn, in the art's pixels.
pub struct Placed {
    id: ThingId,
    pub name: String,
    pub tile: Tile,
    /// None for a door that looks just as the map has it.
    pub sprite: Option<Sprite>,
    /// The middle of its bottom edge.
    pub foot: Vec2,
    /// How far south it counts among the uprights.
    pub depth: f32,
    /// What it covers. A door that is to be walked through has none.
    area: Option<Rect>,
    /// The middle of a door's threshold.
    threshold: Option<Vec2>,
    is_indoors: bool,
}

/// How far above a tile's bottom edge a thing rests on its part. On the rest it lies at the foot.
fn rise(part: Part) -> f32 {
    match part {
        Part::Shelf => 20.0,
        Part::Hearth | Part::Pillar | Part::Machine => 14.0,
        Part::Barrel | Part::Cart | Part::Hay => 10.0,
        Part::Crate | Part::Anvil | Part::Logs => 9.0,
        Part::Counter => 8.0,
        Part::Table | Part::Desk | Part::Stall | Part::Altar | Part::Sacks | Part::Rock => 6.0,
        Part::Bench | Part::Seat | Part::Well | Part::Bed => 4.0,
        _ => 0.0,
    }
}

/// Where the thing at `index` lies among `count` on one tile: in rows, from the back to the front.
fn spread(index: usize, count: usize, is_raised: bool) -> Vec2 {
    let columns = (count as f32).sqrt().ceil() as usize;
    let from_front = count - 1 - index;
    let row = from_front / columns;
    let in_row = columns.min(count - row * columns);
    let across = (in_row - 1) as f32 / 2.0 - (from_front % columns) as f32;
    let forward = (count.div_ceil(columns) - 1) as f32 / 4.0 - row as f32;
    // A crowd packs closer, so that it stays on its table or near its tile.
    let room = if is_raised { 1.2 } else { 2.5 };
    (vec2(across, forward) * SPACING * (room / (columns as f32 - 1.0)).min(1.0)).round()
}

fn standing_on(foot: Vec2, size: Vec2) -> Rect {
    Rect::new(foot.x - size.x / 2.0, foot.y - size.y, size.x, size.y)
}

/// Every thing in view that lies on a tile. `size` measures a sprite.
pub fn place(
    scene: &Scene,
    scenery: &Scenery,
    view: Rect,
    mut size: impl FnMut(Sprite) -> Vec2,
) -> Vec<Placed> {
    let margin = Vec2::splat(3.0 * TILE as f32);
    let mut placed = vec![];
    let mut loose = vec![];
    for thing in &scene.things.seen {
        let Holder::Tile(tile) = thing.holder else { continue };
        if (corner(tile) - view.center()).abs().cmpgt(view.size() / 2.0 + margin).any() {
            continue;
        }
        let in_doorway = scenery.map.part(tile) == Some(Part::Door);
        if in_doorway && thing.look == Shape::Door {
            placed.push(door(scene, scenery, thing, tile, &mut size));
        } else if in_doorway || !scenery.is_roofed(tile) {
            loose.push((tile, thing));
        }
    }
    // The order in which they are sent changes as the player moves. Large things go at the back.
    let is_small =
        |thing: &SeenThing| !matches!(thing.look, Shape::Chest | Shape::Case | Shape::Sack);
    sort_by_key(&mut loose, |&(tile, thing)| (tile, is_small(thing), thing.id));
    for together in loose.chunk_by(|a, b| a.0 == b.0) {
        for (index, &(tile, thing)) in together.iter().enumerate() {
            let part = scenery.map.part(tile).unwrap_or(Part::Grass);
            let is_indoors = scenery.map.building_at(tile).is_some() && !scenery.is_roofed(tile);
            let in_earth = !is_indoors
                && rise(part) == 0.0
                && !matches!(
                    part,
                    Part::Cobbles | Part::Road | Part::Rails | Part::Snow | Part::Drift
                );
            let sprite = Sprite::Thing(Lying {
                is_open: scene.things.looking_into == Some(Holder::Thing(thing.id)),
                mark: thing.lock.map(mark),
                cover: thing.is_hidden.then_some(if in_earth {
                    Cover::Earth
                } else {
                    Cover::Shadow
                }),
                ..Lying::plain(thing.look, thing.lot.count)
            });
            let foot = corner(tile)
                + vec2(8.0, 16.0 - rise(part))
                + spread(index, together.len(), rise(part) > 0.0);
            placed.push(Placed {
                id: thing.id,
                name: thing.lot.name.clone(),
                tile,
                sprite: Some(sprite),
                foot,
                // Just before whoever stands on the tile, so that it shows at their feet.
                depth: corner(tile).y + 13.5,
                area: Some(standing_on(foot, size(sprite))),
                threshold: None,
                is_indoors,
            });
        }
    }
    placed
}

fn mark(lock: Lock) -> Mark {
    match lock {
        Lock::Locked => Mark::Padlock,
        Lock::Broken => Mark::Splinters,
        _ => Mark::OpenPadlock,
    }
}

fn door(
    scene: &Scene,
    scenery: &Scenery,
    thing: &SeenThing,
    tile: Tile,
    size: &mut impl FnMut(Sprite) -> Vec2,
) -> Placed {
    let map = &scenery.map;
    let building = map.building_at(tile);
    let is_in_use = scene.figures.iter().any(|figure| figure.tile == tile);
    let faces_south = building.is_none() || map.building_at(tile.step(Heading::South)) != building;
    let (mark, aside) = match thing.lock.map(mark).filter(|_| !is_in_use) {
        Some(Mark::Padlock) if faces_south => (Some(Mark::Bar), 0.0),
        // It hangs on the doorpost, so that a click on the door itself is a walk.
        mark @ Some(Mark::OpenPadlock) => (mark, 10.0),
        mark => (mark, 0.0),
    };
    let sprite = mark.map(Sprite::Mark);
    let threshold = corner(tile) + vec2(8.0, 16.0);
    let foot = threshold + vec2(aside, -4.0);
    let area = match mark {
        _ if thing.bars_the_way => Some(standing_on(threshold, vec2(18.0, 23.0))),
        Some(Mark::Splinters) | None => None,
        Some(_) => Some(standing_on(foot, size(Sprite::Mark(Mark::Padlock)))),
    };
    let is_roofed = scenery.is_roofed(tile);
    let front = building.filter(|_| is_roofed).map_or(tile, |index| map.buildings()[index].max);
    Placed {
        id: thing.id,
        name: thing.lot.name.clone(),
        tile,
        sprite,
        foot,
        depth: corner(front).y + 12.5,
        area,
        threshold: Some(threshold),
        is_indoors: building.is_some() && !is_roofed,
    }
}

impl Placed {
    pub fn draw(&self, atlas: &mut Atlas) {
        if let Some(area) = self.area.filter(|_| self.threshold.is_none()) {
            atlas.draw(Sprite::Disc(area.w as i32, 4), self.foot + Vec2::Y, plain(0x241a38, 0.25));
        }
        self.draw_sprite(atlas, Vec2::ZERO, lit(self.is_indoors, 0.0, 1.0));
    }

    fn draw_sprite(&self, atlas: &mut Atlas, shift: Vec2, finish: Color) {
        if let Some(sprite) = self.sprite {
            atlas.draw(sprite, self.foot + shift, finish);
        }
    }
}

/// The picked thing with a bright edge, and a ghost of any that the player's own body hides.
pub fn draw_over_all(atlas: &mut Atlas, scene: &Scene, placed: &[Placed]) {
    let me = scene.figure(scene.me).filter(|me| !me.is_lying()).map(|me| feet(me.at));
    for thing in placed {
        let is_behind = |me: Vec2| {
            let body = standing_on(me, vec2(12.0, HEIGHT - 4.0));
            me.y > thing.depth && thing.area.is_some_and(|area| body.contains(area.center()))
        };
        if scene.picked_thing == Some(thing.id) {
            if let Some(threshold) = thing.threshold {
                atlas.draw(Sprite::Ring(22, 12), threshold + vec2(0.0, 6.0), plain(PICKED, 0.95));
            }
            for shift in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
                thing.draw_sprite(atlas, shift, plain(PICKED, 1.0));
            }
            // Lit as if indoors, so that it shows at night too.
            thing.draw_sprite(atlas, Vec2::ZERO, lit(true, 0.12, 1.0));
        } else if thing.threshold.is_none() && me.is_some_and(is_behind) {
            thing.draw_sprite(atlas, Vec2::ZERO, lit(thing.is_indoors, 0.0, 0.45));
        }
    }
}

/// The thing whose middle is nearest, of those under a point. If `is_generous`, a small thing
/// counts as a whole tile across, which a finger can hit and which spares the floor beside it.
pub fn pick(placed: &[Placed], point: Vec2, is_generous: bool) -> Option<ThingId> {
    let hits = placed.iter().filter_map(|thing| {
        let area = thing.area?;
        // The rest of a door is a walk, so its padlock gets less room.
        let least = if thing.threshold.is_some() { 10.0 } else { TILE as f32 };
        let size = if is_generous { area.size().max(Vec2::splat(least)) } else { area.size() };
        let off = (point - area.center()).abs();
        off.cmple(size / 2.0).all().then_some((thing.id, off.length()))
    });
    hits.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
}
