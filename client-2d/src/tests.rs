//! How things are drawn and picked, as far as that can be told without a screen.

use macroquad::prelude::*;
use serde_json::json;
use unscripted_core::Definition;
use unscripted_core::look::{Look, Shape, Tool};
use unscripted_core::protocol::{Event, Lock, SeenThing};
use unscripted_web::Scene;

use crate::atlas::Sprite;
use crate::burning::Burning;
use crate::scenery::Scenery;
use crate::things::{Placed, pick, place};
use unscripted_pixel_art::figure::{self, Side, Stance};
use unscripted_pixel_art::held::Load;
use unscripted_pixel_art::things::{Lying, icon, paint};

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

fn placed(things: &[SeenThing]) -> Vec<Placed> {
    let scenery = Scenery::new(Definition::parse(WORLD).unwrap().map());
    let size = |sprite: Sprite| vec2(sprite.paint().width as f32, sprite.paint().height as f32);
    place(&scene(things), &scenery, Rect::new(0.0, 0.0, 160.0, 96.0), size)
}

fn pixels(thing: &SeenThing) -> Option<Vec<u8>> {
    placed(std::slice::from_ref(thing))[0].sprite.map(|sprite| sprite.paint().rgba())
}

fn inked(rgba: &[u8]) -> usize {
    rgba.chunks(4).filter(|pixel| pixel[3] > 0).count()
}

#[test]
fn every_shape_has_a_picture_of_its_own_and_an_icon_that_shows_all_of_it() {
    let icons: Vec<_> = Shape::ALL.iter().map(|&shape| icon(shape).rgba()).collect();
    assert_all_differ(&icons);
    for (&shape, icon) in Shape::ALL.iter().zip(icons) {
        assert!(inked(&icon) >= 40, "{shape:?} is too small to see");
        assert_eq!(inked(&icon), inked(&paint(Lying::typical(shape)).rgba()), "{shape:?} is cut");
    }
}

#[test]
fn every_shape_shows_on_whoever_carries_it_from_every_side() {
    for side in [Side::Front, Side::Profile, Side::Back] {
        let figure = |load| figure::paint(Look::default(), side, Stance::Standing, load).rgba();
        let laden = Shape::ALL.iter().map(|&shape| figure([Some(shape), None, None]));
        assert_all_differ(&laden.chain([figure(Load::default())]).collect::<Vec<_>>());
    }
}

#[test]
fn a_tool_that_is_also_part_of_a_look_is_drawn_once() {
    let mut guard = Look::default();
    guard.tool = Tool::Spear;
    let [bare, with_spear, with_hoe] = [None, Some(Shape::Spear), Some(Shape::Hoe)].map(|shape| {
        figure::paint(guard, Side::Front, Stance::Standing, [shape, None, None]).rgba()
    });
    assert!(with_spear == bare && with_hoe != bare);
}

#[test]
fn heaps_hidden_things_and_locks_can_be_told_apart() {
    for tile in [GRASS, TABLE] {
        let states = states(&thing(1, Shape::Chest, tile));
        assert_all_differ(&states.iter().map(pixels).collect::<Vec<_>>());
    }
    let doors = states(&thing(1, Shape::Door, DOORWAY));
    assert_all_differ(&doors[3..].iter().map(pixels).collect::<Vec<_>>());
}

#[test]
fn each_of_several_things_on_a_table_can_be_picked_in_whatever_order_they_come() {
    let mut things: Vec<_> = (0..4).map(|id| thing(id, Shape::Mug, TABLE)).collect();
    let points: Vec<_> = placed(&things).iter().map(|thing| thing.foot - vec2(0.0, 5.0)).collect();
    let ids: Vec<_> = things.iter().map(|thing| Some(thing.id)).collect();
    things.reverse();
    let picked = points.iter().map(|&point| pick(&placed(&things), point, true));
    assert_eq!(picked.collect::<Vec<_>>(), ids);
}

#[test]
fn a_small_thing_is_a_tile_wide_to_a_finger_unless_a_person_is_there() {
    let ring = [thing(1, Shape::Ring, GRASS)];
    let placed = placed(&ring);
    let at = |east, is_generous| pick(&placed, placed[0].foot + vec2(east, -4.0), is_generous);
    assert_eq!([at(7.0, true), at(7.0, false), at(9.0, true)], [Some(ring[0].id), None, None]);
}

#[test]
fn a_click_on_a_door_is_a_walk_unless_it_bars_the_way() {
    let middle = vec2(4.5, 3.4) * 16.0;
    let mut door = [thing(1, Shape::Door, DOORWAY)];
    door[0].lock = Some(Lock::Unlocked);
    assert_eq!(pick(&placed(&door), middle, true), None);
    assert_eq!(pick(&placed(&door), middle + vec2(10.0, 0.0), true), Some(door[0].id));
    door[0].lock = Some(Lock::Locked);
    door[0].bars_the_way = true;
    assert_eq!(pick(&placed(&door), middle, true), Some(door[0].id));
}

#[test]
fn nothing_shows_through_a_roof() {
    assert!(placed(&[thing(1, Shape::Book, INDOORS)]).is_empty());
}

#[test]
fn what_is_scorched_burns_where_it_lay_for_a_while() {
    let things = [thing(1, Shape::Mug, TABLE), thing(2, Shape::Letter, TABLE)];
    let placed = placed(&things);
    let mut event = scorch(&things[1], TABLE);
    let burning = Burning::of(&event, &placed, 10.0).unwrap();
    assert!((burning.sprite, burning.foot) == (placed[1].sprite, placed[1].foot));
    assert!(!burning.is_over(11.0) && burning.is_over(14.0));
    assert!(inked(&Sprite::Flames(false).paint().rgba()) > 100);
    event.kind = "take".into();
    assert!(Burning::of(&event, &placed, 10.0).is_none());
}
