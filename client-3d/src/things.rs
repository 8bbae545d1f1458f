//! The things on tiles and the locks on doors, and which of them is under a point.
//!
//! They seldom change, so their triangles are kept, and copied into meshes that are drawn anyway.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::ops::Range;

use three_d::*;
use unscripted_core::Tile;
use unscripted_core::look::Shape;
use unscripted_core::parts::Part;
use unscripted_core::protocol::{Holder, Lock, SeenThing, ThingId, Things};
use unscripted_web::Scene;
use unscripted_web::order::sort_by_key;

use crate::buildings::outward_yaw;
use crate::camera::Orbit;
use crate::gpu::Moving;
use crate::isle::Isle;
use crate::mesh::{Ink, Kind, Mesh, ink, round, up, with};
use crate::model::model;
use crate::shapes::{Shapes, bounds};

/// Between the middles of things that share a tile.
const SPACING: f32 = 0.52;
/// Floors and paving stand this far above the ground.
const FLOOR: f32 = 0.035;
/// A surface above this is furniture.
const RAISED: f32 = 0.2;
/// From the middle of a door's tile out to its leaf.
const LEAF_OUT: f32 = 0.74;
/// Half of the least width that a finger can hit, in CSS pixels.
const FINGER_PX: f32 = 16.0;

/// When something can be seen, and so pointed at.
#[derive(Clone, Copy)]
enum Shown {
    Always,
    /// While the player is in this building.
    Within(usize),
    /// From this side, while the player is not in the building.
    Facing(Vec3, Option<usize>),
}

/// What is drawn on the ground round a thing.
enum Ring {
    Picked,
    /// In dashes.
    Hidden,
}

/// Where one thing can be pointed at.
struct Target {
    id: ThingId,
    /// The lowest and highest corners of the box round it.
    bounds: [Vec3; 2],
    shown: Shown,
    /// A padlock gets little room, since the door round it is a walk.
    least_px: f32,
    /// Its corners in the mesh of loose things.
    points: Range<usize>,
}

#[derive(Default)]
pub struct Laid {
    /// What the rest was made from.
    source: (Vec<SeenThing>, Option<Holder>, Option<ThingId>),
    loose: Mesh,
    locks: Mesh,
    rings: Mesh,
    targets: Vec<Target>,
}

/// Where a thing rests on a part, from the middle of its tile.
fn surface(part: Part) -> Vec3 {
    let (height, south) = match part {
        Part::Shelf | Part::Machine => (1.3, 0.0),
        Part::Altar | Part::Cart => (0.87, 0.0),
        Part::Hay => (0.82, 0.0),
        Part::Barrel | Part::Counter => (0.7, 0.0),
        Part::Crate => (0.6, 0.0),
        Part::Table | Part::Desk | Part::Logs => (0.56, 0.05),
        Part::Anvil | Part::Sacks => (0.48, 0.0),
        Part::Stall => (0.48, 0.18),
        Part::Well => (0.48, 0.42),
        Part::Bench | Part::Seat | Part::Bed => (0.32, 0.0),
        Part::Grave => (0.05, 0.22),
        Part::Pool | Part::Water => (0.07, 0.0),
        Part::Door => (0.04, 1.0),
        Part::Obelisk => (0.12, 0.8),
        _ if part.stops_feet() => (0.0, 0.65),
        _ => (0.0, 0.0),
    };
    vec3(0.0, height + FLOOR, south)
}

/// Where the thing at `index` lies among `count` on one tile: in rows, from the back to the front.
fn spread(index: usize, count: usize) -> Vec2 {
    let columns = (count as f32).sqrt().ceil() as usize;
    let from_front = count - 1 - index;
    let row = from_front / columns;
    let in_row = columns.min(count - row * columns);
    let across = (in_row - 1) as f32 / 2.0 - (from_front % columns) as f32;
    let forward = (count.div_ceil(columns) - 1) as f32 / 2.0 - row as f32;
    vec2(across, forward * 0.85) * SPACING
}

/// A thing has a little light of its own, so that it shows in shadow.
fn finish(thing: &SeenThing, is_picked: bool) -> impl Fn(Ink) -> Ink + Copy {
    let dim = if thing.is_hidden { 0.75 } else { 1.0 };
    move |own| match is_picked {
        true => with(own.lerp(ink(0xffe9a8), 0.12), 0.8),
        false => with(own * dim, own.w.max(0.15) * dim),
    }
}

fn on_tiles(things: &Things) -> impl Iterator<Item = &SeenThing> {
    things.seen.iter().filter(|thing| matches!(thing.holder, Holder::Tile(_)))
}

impl Laid {
    pub fn draw(&mut self, moving: &mut Moving, shapes: &mut Shapes, isle: &Isle, scene: &Scene) {
        let (things, looking_into, picked) = &self.source;
        if !on_tiles(&scene.things).eq(things)
            || (*looking_into, *picked) != (scene.things.looking_into, scene.picked_thing)
        {
            *self = Self::new(shapes, isle, scene);
        }
        // With the people, they show as silhouettes behind scenery. A lock must not show through its door.
        moving.people.append(&self.loose);
        moving.solids.append(&self.locks);
        moving.hazes.append(&self.rings);
    }

    fn new(shapes: &mut Shapes, isle: &Isle, scene: &Scene) -> Self {
        let things = on_tiles(&scene.things).cloned().collect();
        let source = (things, scene.things.looking_into, scene.picked_thing);
        let mut laid = Self { source, ..Self::default() };
        let mut loose = vec![];
        for thing in &scene.things.seen {
            let Holder::Tile(tile) = thing.holder else { continue };
            if thing.look == Shape::Door && isle.map.part(tile) == Some(Part::Door) {
                laid.door(isle, thing, tile);
            } else {
                loose.push((tile, thing));
            }
        }
        // The order in which they are sent changes as the player moves. Large things go at the back.
        let is_small =
            |thing: &SeenThing| !matches!(thing.look, Shape::Chest | Shape::Case | Shape::Sack);
        sort_by_key(&mut loose, |&(tile, thing)| (tile, is_small(thing), thing.id));
        for together in loose.chunk_by(|a, b| a.0 == b.0) {
            let (tile, first) = together[0];
            let is_raised = isle.map.part(tile).is_some_and(|part| surface(part).y > RAISED);
            // A crowd is drawn smaller and closer, so that it stays on its table or near its tile.
            let columns = (together.len() as f32).sqrt().ceil();
            let scale = (if is_raised { 1.6 } else { 3.0 } / columns).min(1.0);
            let room = if is_small(first) || is_raised { scale } else { scale * 1.3 };
            for (index, &(_, thing)) in together.iter().enumerate() {
                let aside = spread(index, together.len()) * room;
                laid.thing(shapes, isle, thing, tile, aside, scale.max(0.55));
            }
        }
        laid
    }

    fn thing(
        &mut self,
        shapes: &mut Shapes,
        isle: &Isle,
        thing: &SeenThing,
        tile: Tile,
        aside: Vec2,
        scale: f32,
    ) {
        let (_, looking_into, picked) = self.source;
        let part = isle.map.part(tile).unwrap_or(Part::Grass);
        // One in a doorway lies on the step, where it shows from both sides.
        let building = isle.map.building_at(tile).filter(|_| part != Part::Door);
        let yaw = if part == Part::Door { outward_yaw(&isle.map, tile) } else { 0.0 };
        let rest = surface(part);
        let place = isle.terrain.centre(tile) + round(yaw) * rest.z + vec3(aside.x, 0.0, aside.y);
        let ground = isle.terrain.ground([place.x, place.z]).y.max(0.0);
        // Floors and furniture are level, however the land slopes.
        let is_level = building.is_some() || rest.y > RAISED;
        let at = vec3(place.x, if is_level { place.y } else { ground } + rest.y, place.z);

        let kind = building.map_or(Kind::Whole, Kind::Cutaway);
        let finish = finish(thing, picked == Some(thing.id));
        let size = shapes.size(thing.look);
        let first = self.loose.points.len();
        let mut pen = self.loose.pen(kind);
        let is_buried = thing.is_hidden
            && building.is_none()
            && rest.y < 0.1
            && !matches!(part, Part::Cobbles | Part::Road | Part::Rails | Part::Snow | Part::Drift);
        // What is flat would vanish in the earth, so it sticks out at a slant.
        let lean = Mat4::from_angle_z(degrees(if is_buried { 22.0 } else { 0.0 }));
        let sunk = if is_buried { size.y * 0.35 - 0.09 } else { 0.0 };
        let mut pen = pen
            .within(Mat4::from_translation(at - up(sunk * scale)) * lean * Mat4::from_scale(scale));
        let is_open = looking_into == Some(Holder::Thing(thing.id));
        shapes.lay(&mut pen, thing.look, thing.lot.count, is_open, finish);
        if let Some(lock) = thing.lock {
            let aside = if lock == Lock::Unlocked { 0.22 } else { 0.0 };
            pen.at(vec3(aside, 0.28, size.z / 2.0 + 0.04)).paste(&mark(lock), finish);
        }
        let points = first..self.loose.points.len();
        let bounds = bounds(&self.loose.points[points.clone()]);
        let radius = (bounds[1] - bounds[0]).x.max(size.z * scale) / 2.0 + 0.12;
        if is_buried {
            let mut pen = self.loose.pen(kind);
            pen.posed(at, 0.0, (radius / 0.4).min(1.2)).paste(&model("mound", &[]), |ink| ink);
        }
        if picked == Some(thing.id) {
            self.encircle(at, radius + 0.06, kind, Ring::Picked);
        } else if thing.is_hidden {
            self.encircle(at, radius + 0.06, kind, Ring::Hidden);
        }
        let shown = building.map_or(Shown::Always, Shown::Within);
        self.targets.push(Target { id: thing.id, bounds, shown, least_px: FINGER_PX, points });
    }

    fn door(&mut self, isle: &Isle, thing: &SeenThing, tile: Tile) {
        let is_picked = self.source.2 == Some(thing.id);
        let finish = finish(thing, is_picked);
        let building = isle.map.building_at(tile);
        let yaw = outward_yaw(&isle.map, tile);
        let centre = isle.terrain.centre(tile);
        let outside = (
            building.map_or(Kind::Scenery, Kind::Shell),
            Shown::Facing(round(yaw), building),
            [LEAF_OUT, 0.8, 1.45],
        );
        // With its shell lifted a building has only a gap for a door, and low walls to bar it between.
        let inside =
            building.map(|index| (Kind::Cutaway(index), Shown::Within(index), [0.0, 0.45, 0.7]));
        for (kind, shown, [out, lock_height, door_height]) in [outside].into_iter().chain(inside) {
            let foot = centre + round(yaw) * out;
            let mut pen = self.locks.pen(kind);
            let mut pen = pen.posed(foot + up(lock_height), yaw, 1.0);
            let across = round(yaw + FRAC_PI_2);
            let is_locked = thing.lock == Some(Lock::Locked);
            // An open padlock hangs on the doorpost, so that a click on the door itself is a walk.
            let is_unlocked = thing.lock == Some(Lock::Unlocked);
            let aside = if is_unlocked { 0.5 } else { 0.0 };
            if is_locked {
                pen.paste(&model("bar", &[]), finish);
            }
            if let Some(lock) = thing.lock {
                pen.posed(vec3(aside, 0.0, 0.0), 0.0, 1.3).paste(&mark(lock), finish);
            }
            let lock = foot + across * aside + up(lock_height - 0.1);
            let bounds = if thing.bars_the_way {
                Some([foot - across * 0.5, foot + across * 0.5 + up(door_height)])
            } else {
                (is_locked || is_unlocked).then_some([lock - up(0.15), lock + up(0.15)])
            };
            let target = |bounds| Target {
                id: thing.id,
                bounds,
                shown,
                least_px: FINGER_PX * 0.6,
                points: 0..0,
            };
            self.targets.extend(bounds.map(target));
            if is_picked {
                self.encircle(foot + up(0.08), 0.6, kind, Ring::Picked);
            }
        }
    }

    fn encircle(&mut self, at: Vec3, radius: f32, kind: Kind, ring: Ring) {
        const ARCS: i32 = 16;
        let (colour, step) = match ring {
            Ring::Picked => (0xffd36b, 1),
            Ring::Hidden => (0xf0eaff, 2),
        };
        let mut pen = self.rings.pen(kind);
        // A dark edge, since paving is as pale as the ring.
        for (colour, half, lift) in
            [(with(ink(0x241a38), 0.6), 0.07, 0.05), (with(ink(colour), 0.95), 0.035, 0.06)]
        {
            for arc in (0..ARCS).step_by(step) {
                let [from, to] = [arc, arc + 1].map(|end| round(end as f32 * TAU / ARCS as f32));
                let [inner, outer] = [radius - half, radius + half];
                let corners = [from * inner, to * inner, to * outer, from * outer];
                pen.at(at + up(lift)).blend(corners, colour, colour);
            }
        }
    }

    /// The triangles of the thing with this name on a tile, round the middle of its foot, and that point.
    pub fn copy_of(&self, tile: Tile, name: &str) -> Option<(Mesh, Vec3)> {
        let is_it =
            |thing: &&SeenThing| thing.holder == Holder::Tile(tile) && thing.lot.name == name;
        let id = self.source.0.iter().find(is_it)?.id;
        let Target { bounds: [low, high], points, .. } =
            self.targets.iter().find(|target| target.id == id)?;
        let foot = vec3((low.x + high.x) / 2.0, low.y, (low.z + high.z) / 2.0);
        let mesh = Mesh {
            points: self.loose.points[points.clone()]
                .iter()
                .map(|point| point - foot.extend(0.0))
                .collect(),
            inks: self.loose.inks[points.clone()].to_vec(),
        };
        Some((mesh, foot))
    }

    /// The thing whose middle is nearest, of those under a screen point. `opened` is the building
    /// that the player is in. If `is_generous`, a small thing counts as wide enough for a finger.
    pub fn pick(
        &self,
        orbit: &Orbit,
        opened: Option<usize>,
        point: Vec2,
        is_generous: bool,
    ) -> Option<ThingId> {
        let hits = self.targets.iter().filter_map(|target| {
            let [low, high] = target.bounds;
            let is_shown = match target.shown {
                Shown::Always => true,
                Shown::Within(building) => opened == Some(building),
                Shown::Facing(_, None) => true,
                Shown::Facing(way, building) => {
                    opened != building && way.dot(orbit.camera.position() - low) > 0.0
                }
            };
            let middle = orbit.to_screen((low + high) / 2.0).filter(|_| is_shown)?;
            let least = if is_generous { target.least_px } else { 0.0 };
            let mut reach = vec2(least, least);
            for corner in 0..8 {
                let end = |bit: u8| if corner & bit == 0 { low } else { high };
                let off = orbit.to_screen(vec3(end(1).x, end(2).y, end(4).z))? - middle;
                reach = reach.zip(off.map(f32::abs), f32::max);
            }
            let off = (point - middle).map(f32::abs);
            (off.x <= reach.x && off.y <= reach.y).then_some((target.id, off.magnitude()))
        });
        hits.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
    }
}

/// The model that shows how a lock stands.
fn mark(lock: Lock) -> Mesh {
    let name = match lock {
        Lock::Locked => "padlock",
        Lock::Broken => "splinters",
        _ => "open padlock",
    };
    model(name, &[])
}
