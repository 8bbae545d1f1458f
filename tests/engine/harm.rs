//! Blows, healing and death.

use std::collections::BTreeSet;

use serde_json::json;
use unscripted_core::protocol::{ClientMessage, Refusal};
use unscripted_core::{Tile, Voice};

use crate::scene::*;

#[test]
fn a_blow_takes_nine_or_ten_of_a_hundred() {
    let left = (0..20).map(|seed| {
        let mut scene = Scene::seeded("@1", seed);
        scene.strike("Ann");
        scene.person("Ann").health()
    });
    assert_eq!(left.collect::<BTreeSet<_>>(), [90, 91].into());
}

#[test]
fn health_returns_slowly() {
    let mut scene = Scene::new("@1");
    scene.strike("Ann");
    let hurt = scene.person("Ann").health();
    scene.run(150);
    assert_eq!(scene.person("Ann").health(), hurt + 5);
    scene.run(600);
    assert_eq!(scene.person("Ann").health(), 100);
}

#[test]
fn the_dead_wake_at_home_after_thirty_seconds_and_remember_who_killed_them() {
    let mut scene = Scene::new(&field("#####\n#b__#\n##+##\n.\n.......1@"));
    scene.kill("Ann");
    assert_eq!(scene.run_until(400, |scene| scene.person("Ann").is_alive()), 300);
    assert_eq!((scene.tile("Ann"), scene.person("Ann").health()), (Tile::new(1, 1), 100));
    has(&scene.next_prompt("Ann"), "after being killed by Pip");
}

#[test]
fn players_die_and_wake_by_the_same_rules() {
    let mut scene = Scene::new(&field("@1"));
    scene.walk_to(5, 0);
    scene.decide("Ann", json!({ "action": "attack", "how_far": "to_the_death", "target": "Pip" }));
    scene.run_until(200, |scene| !scene.person("Pip").is_alive());
    scene.say("Boo.", None, Voice::Normal);
    scene.send(PIP, ClientMessage::WalkTo { tile: Tile::new(9, 9) });
    assert_eq!(scene.refusals(), [Refusal::Dead, Refusal::Dead]);
    scene.run(300);
    assert_eq!((scene.tile("Pip"), scene.person("Pip").health()), (Tile::new(0, 0), 100));
}

#[test]
fn a_player_strikes_no_faster_than_a_character() {
    let mut scene = Scene::new("@1");
    for _ in 0..36 {
        scene.send(PIP, ClientMessage::Strike { who: scene.id("Ann") });
        scene.run(1);
    }
    assert_eq!(scene.events(PIP, "blow").len(), 3);
}

#[test]
fn a_line_being_typed_dies_with_its_speaker() {
    let mut scene = Scene::new("@1");
    scene.beat_down("Ann");
    scene.decide("Ann", json!({ "say": "Mercy, ".repeat(20) }));
    scene.kill("Ann");
    scene.run(400);
    assert_eq!(scene.lines("Ann"), [""; 0]);
}
