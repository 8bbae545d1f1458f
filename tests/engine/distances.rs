//! Every place that the check passes can be walked to, however large or crooked the map.

use proptest::prelude::*;
use serde_json::json;
use unscripted_core::hooks::PlainRules;
use unscripted_core::protocol::{ClientMessage, Refusal};
use unscripted_core::{Definition, Settings, Tile};

use crate::law::seeded;
use crate::scene::*;

/// Players arrive at the first place, and Ann stands at the second.
fn toml(side: i32, sign: impl Fn(Tile) -> char, places: &[Tile]) -> String {
    let row = |y| (0..side).map(|x| sign(Tile::new(x, y))).chain(['\n']).collect::<String>();
    let place = |(number, at): (usize, &Tile)| {
        format!("{{ name = 'place {number}', at = [{}, {}] }},", at.x, at.y)
    };
    format!(
        "title = 'Far'\nmap = '''\n{}'''\nplaces = [{}]\ncharacters = [{}]",
        (0..side).map(row).collect::<String>(),
        places.iter().enumerate().map(place).collect::<String>(),
        "{ name = 'Ann', about = 'Plain.', start = 'place 1' }",
    )
}

fn scene(toml: &str) -> Scene {
    Scene::of(toml, Box::new(PlainRules), Settings::new(1))
}

#[track_caller]
fn walks_to(scene: &mut Scene, tile: Tile) {
    scene.send(PIP, ClientMessage::WalkTo { tile });
    scene.run(1);
    assert_eq!(scene.refusals(), [], "to {tile:?}");
    scene.run_until(20_000, |scene| scene.tile("Pip").distance(tile).as_tiles() < 1.5);
}

fn long_wall(tile: Tile) -> char {
    if tile.x == 256 && tile.y > 4 { '#' } else { '.' }
}

#[test]
fn a_player_crosses_the_largest_map_on_open_grass_and_round_a_long_wall() {
    let corners = [(32, 480), (480, 32), (480, 480), (32, 32), (416, 224), (96, 416)];
    let places = corners.map(|(x, y)| Tile::new(x, y));
    for sign in [|_| '.', long_wall] {
        let mut scene = scene(&toml(512, sign, &places));
        places[2..].iter().for_each(|&tile| walks_to(&mut scene, tile));
    }
}

#[test]
fn a_character_does_so_too_on_one_decision() {
    let places = [Tile::new(2, 500), Tile::new(4, 500), Tile::new(500, 500)];
    let mut scene = scene(&toml(512, long_wall, &places));
    scene.decide("Ann", json!({ "action": "go", "target": "place 2" }));
    scene.run_until(20_000, |scene| scene.tile("Ann") == places[2]);
}

#[test]
fn a_click_on_a_tile_that_is_walled_in_is_refused() {
    let ring = |tile: Tile| (tile.x - 300).abs().max((tile.y - 300).abs()) == 5;
    let places = [Tile::new(2, 2), Tile::new(9, 9)];
    let mut scene = scene(&toml(512, |tile| if ring(tile) { '#' } else { '.' }, &places));
    scene.send(PIP, ClientMessage::WalkTo { tile: Tile::new(300, 300) });
    scene.run(1);
    assert_eq!(scene.refusals(), [Refusal::NoWay]);
}

proptest! {
    #![proptest_config(seeded(24))]

    /// About as many walls as still leave a way through, which makes for the longest detours.
    #[test]
    fn in_a_maze_the_check_and_the_feet_agree(
        walls in prop::collection::vec(prop::bool::weighted(0.36), 96 * 96),
        spots in prop::collection::vec((0..96, 0..96), 12),
    ) {
        let spots: Vec<Tile> = spots.into_iter().map(|(x, y)| Tile::new(x, y)).collect();
        let is_wall = |tile: Tile| walls[(tile.y * 96 + tile.x) as usize] && !spots.contains(&tile);
        let sign = |tile| if is_wall(tile) { '#' } else { '.' };
        let passes = |places: &[Tile]| Definition::parse(&toml(96, sign, places)).is_ok();
        let mut places = vec![spots[0]];
        places.extend(spots[1..].iter().filter(|&&spot| passes(&[spots[0], spot])));
        prop_assume!(places.len() > 2);
        let mut scene = scene(&toml(96, sign, &places));
        places[2..].iter().for_each(|&tile| walks_to(&mut scene, tile));
    }
}
