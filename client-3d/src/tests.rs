//! How things are drawn and picked, as far as that can be told without a screen.

use serde_json::json;
use three_d::{Vec2, Vec3, Vec4, Viewport, vec2, vec3};
use unscripted_core::Definition;
use unscripted_core::look::{Look, Shape};
use unscripted_core::protocol::{Event, Lock, SeenThing, ThingId};
use unscripted_web::Scene;

use crate::burning::Burning;
use crate::camera::Orbit;
use crate::gpu::Moving;
use crate::isle::Isle;
use crate::mesh::{Kind, Mesh};
use crate::people::{People, Posture};
use crate::shapes::{Shapes, bounds};
use crate::things::Laid;

const WORLD: &str = r#"
title = "The Yard"
map = '''
..........
..#####...
..#t__#...
..##+##...
..........
.....t....
'''
[[characters]]
name = "Ann"
about = "You live here."
"#;
const GRASS: [i32; 2] = [2, 5];
const TABLE: [i32; 2] = [5, 5];
const INDOORS: [i32; 2] = [3, 2];
const DOORWAY: [i32; 2] = [4, 3];

fn thing(id: u32, look: Shape, tile: [i32; 2]) -> SeenThing {
    let thing = json!({
        "id": id, "name": format!("thing {id}"), "plural": "", "count": 1, "about": "", "look": look,
        "holder": { "tile": tile }, "is_hidden": false, "bars_the_way": false, "can": [],
    });
    serde_json::from_value(thing).unwrap()
}

fn scorch(thing: &SeenThing, tile: [i32; 2]) -> Event {
    let particulars = json!({ "things": [thing.lot] });
    let event =
        json!({ "tick": 0, "kind": "scorch", "at": tile, "amount": 0, "particulars": particulars });
    serde_json::from_value(event).unwrap()
}

fn scene(things: &[SeenThing]) -> Scene {
    let mut scene = Scene::default();
    scene.things.seen = things.to_vec();
    scene
}

/// The thing as it is, and then hidden, in heaps, and with each kind of lock.
fn states(thing: &SeenThing) -> Vec<SeenThing> {
    let mut states = vec![thing.clone(); 7];
    states[1].is_hidden = true;
    states[2].lot.count = 2;
    states[3].lot.count = 9999;
    states[4].lock = Some(Lock::Unlocked);
    states[5].lock = Some(Lock::Locked);
    states[6].lock = Some(Lock::Broken);
    states
}

#[track_caller]
fn assert_all_differ<T: PartialEq>(pictures: &[T]) {
    for (index, picture) in pictures.iter().enumerate() {
        let first = pictures.iter().position(|other| other == picture);
        assert_eq!(first, Some(index), "two look the same");
    }
}

fn isle() -> Isle {
    Isle::new(Definition::parse(WORLD).unwrap().map())
}

fn drawn(laid: &mut Laid, scene: &Scene) -> Moving {
    let mut moving = Moving::default();
    laid.draw(&mut moving, &mut Shapes::default(), &isle(), scene);
    moving
}

fn corners(moving: Moving) -> [Vec<Vec4>; 3] {
    [moving.people.points, moving.solids.points, moving.hazes.points]
}

fn alone(thing: &SeenThing) -> Moving {
    drawn(&mut Laid::default(), &scene(std::slice::from_ref(thing)))
}

fn middle(mesh: &Mesh) -> Vec3 {
    let [low, high] = bounds(&mesh.points);
    (low + high) / 2.0
}

/// What is picked `aside` from a point, by a camera to the south of it.
fn picked(thing: &SeenThing, at: Vec3, aside: Vec2, opened: Option<usize>) -> Option<ThingId> {
    let mut scene = scene(std::slice::from_ref(thing));
    scene.me = serde_json::from_value(json!(0)).unwrap();
    scene.focus = [at.x, at.z];
    let mut orbit = Orbit::new();
    orbit.follow(&scene, &isle(), vec2(800.0, 520.0), Viewport::new_at_origo(800, 520));
    let mut laid = Laid::default();
    drawn(&mut laid, &scene);
    laid.pick(&orbit, opened, orbit.to_screen(at).unwrap() + aside, true)
}

fn lying(shape: Shape, count: u32, is_open: bool) -> Vec<Vec4> {
    let mut mesh = Mesh::default();
    Shapes::default().lay(&mut mesh.pen(Kind::Whole), shape, count, is_open, |ink| ink);
    mesh.points
}

#[test]
fn every_shape_has_a_model_of_its_own_that_lies_on_a_tile() {
    let models: Vec<_> = Shape::ALL.iter().map(|&shape| lying(shape, 1, false)).collect();
    assert_all_differ(&models);
    for (shape, model) in Shape::ALL.iter().zip(models) {
        let [low, high] = bounds(&model);
        let size = high - low;
        assert!((0.25..1.2).contains(&size.x.max(size.y).max(size.z)), "{shape:?} is {size:?}");
        assert!(low.y.abs() < 0.08, "{shape:?} floats or sinks, at {}", low.y);
    }
}

#[test]
fn every_shape_shows_on_whoever_carries_it() {
    let figure = |held: &[Shape]| {
        let mut mesh = Mesh::default();
        let pen = &mut mesh.pen(Kind::Whole);
        let shapes = &mut Shapes::default();
        People::default().draw_one(pen, shapes, held, Look::default(), None, Posture::default());
        mesh.points
    };
    let laden = Shape::ALL.iter().map(|&shape| figure(&[shape]));
    assert_all_differ(&laden.chain([figure(&[])]).collect::<Vec<_>>());
}

#[test]
fn a_heap_of_any_size_is_at_most_three_models() {
    let one = lying(Shape::Sack, 1, false).len();
    let heaps = [2, 3, u32::MAX].map(|count| lying(Shape::Sack, count, false).len());
    assert_eq!(heaps, [2 * one, 3 * one, 3 * one]);
}

#[test]
fn a_lid_lifts() {
    for shape in [Shape::Chest, Shape::Case] {
        let [shut, open] = [false, true].map(|is_open| bounds(&lying(shape, 1, is_open))[1].y);
        assert!(open > shut + 0.2, "{shape:?}");
    }
}

#[test]
fn heaps_hidden_things_and_locks_can_be_told_apart() {
    for tile in [GRASS, TABLE] {
        let states = states(&thing(1, Shape::Chest, tile));
        assert_all_differ(&states.iter().map(alone).map(corners).collect::<Vec<_>>());
    }
    let doors = states(&thing(1, Shape::Door, DOORWAY));
    assert_all_differ(&doors[3..].iter().map(alone).map(corners).collect::<Vec<_>>());
}

#[test]
fn the_picked_thing_is_ringed_and_what_is_taken_goes() {
    let mut laid = Laid::default();
    let mut scene = scene(&[thing(1, Shape::Key, GRASS)]);
    assert!(drawn(&mut laid, &scene).hazes.points.is_empty());
    scene.picked_thing = Some(scene.things.seen[0].id);
    assert!(!drawn(&mut laid, &scene).hazes.points.is_empty());
    scene.things.seen.clear();
    assert!(corners(drawn(&mut laid, &scene)).iter().all(Vec::is_empty));
}

#[test]
fn a_crowd_of_things_stays_on_its_table() {
    let things: Vec<_> = (0..24).map(|id| thing(id, Shape::Mug, TABLE)).collect();
    let [low, high] = bounds(&drawn(&mut Laid::default(), &scene(&things)).people.points);
    assert!(high.x - low.x < 1.0 && high.z - low.z < 0.85, "{low:?} to {high:?}");
    assert!(low.y > isle().terrain.ground([5.0, 5.0]).y + 0.5);
}

#[test]
fn a_small_thing_is_as_wide_as_a_finger() {
    let ring = thing(1, Shape::Ring, GRASS);
    let at = |east| picked(&ring, middle(&alone(&ring).people), vec2(east, 0.0), None);
    assert_eq!([at(15.0), at(25.0)], [Some(ring.id), None]);
}

#[test]
fn nothing_is_picked_through_a_roof() {
    let book = thing(1, Shape::Book, INDOORS);
    let within = |opened| picked(&book, middle(&alone(&book).people), vec2(0.0, 0.0), opened);
    assert_eq!([within(Some(0)), within(None)], [Some(book.id), None]);
}

#[test]
fn a_click_on_a_door_is_a_walk_unless_it_bars_the_way() {
    let leaf = isle().terrain.ground([4.0, 3.0]) + vec3(0.0, 0.7, 0.74);
    let mut door = thing(1, Shape::Door, DOORWAY);
    door.lock = Some(Lock::Unlocked);
    assert_eq!(picked(&door, leaf, vec2(0.0, 0.0), None), None);
    assert_eq!(picked(&door, leaf, vec2(20.0, 0.0), None), Some(door.id));
    door.lock = Some(Lock::Locked);
    door.bars_the_way = true;
    assert_eq!(picked(&door, leaf, vec2(0.0, -20.0), None), Some(door.id));
}

#[test]
fn what_is_scorched_burns_where_it_lay_for_a_while() {
    let things = [thing(1, Shape::Mug, TABLE), thing(2, Shape::Letter, TABLE)];
    let mut laid = Laid::default();
    let before = drawn(&mut laid, &scene(&things)).people.points;
    let mut event = scorch(&things[1], TABLE);
    let burning = Burning::of(&event, &laid, &isle().terrain, 10.0).unwrap();
    let mut moving = Moving::default();
    burning.draw(&mut moving, 10.0);
    let letter = &before[lying(Shape::Mug, 1, false).len()..];
    assert!(moving.solids.points.len() > letter.len(), "there are no flames");
    let mut off = moving.solids.points.iter().zip(letter).map(|(now, was)| (now - was).truncate());
    assert!(off.all(|off| off.x.abs() + off.y.abs() + off.z.abs() < 0.001));
    assert!(!burning.is_over(11.0) && burning.is_over(14.0));
    event.kind = "take".into();
    assert!(Burning::of(&event, &laid, &isle().terrain, 10.0).is_none());
}
