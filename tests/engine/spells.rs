//! Quarthaven's magic, for players and characters alike.

use serde_json::json;
use unscripted_core::protocol::*;
use unscripted_core::trace::Act;
use unscripted_core::{Pace, Seat, Settings, Tile, Voice};
use unscripted_quarthaven::{Magic, Sight};

use crate::scene::*;

pub fn join_as(scene: &mut Scene, seat: Seat, name: &str, element: &str) {
    let mut join = Join::new(name);
    join.traits.insert("element".into(), element.into());
    scene.send(seat, ClientMessage::Join(join));
    scene.lend(seat);
}

pub fn world_of(toml: &str, pip: &str) -> Scene {
    let mut scene = Scene::empty(toml, Box::new(Magic::default()), Settings::new(1));
    join_as(&mut scene, PIP, "Pip", pip);
    scene
}

/// Pip is of one element, and every character of another.
pub fn isle(map: &str, pip: &str, others: &str) -> Scene {
    let traits = format!("traits = {{ element = \"{others}\" }}, about");
    world_of(&toml_for(&field(map)).replace("about", &traits), pip)
}

pub fn cast(scene: &mut Scene, spell: &str, aim: Option<Aim>) {
    let fields = [("spell".into(), spell.into())].into();
    scene.send(PIP, ClientMessage::Perform { action: "cast".into(), fields, aim });
}

fn cast_at(scene: &mut Scene, spell: &str, name: &str) {
    cast(scene, spell, Some(Aim::Person(scene.id(name))));
}

pub fn ground(x: i32, y: i32) -> Option<Aim> {
    Some(Aim::Tile(Tile::new(x, y)))
}

fn sight(scene: &Scene) -> Sight {
    serde_json::from_value(scene.view(PIP).game.clone()).unwrap()
}

fn harms(scene: &Scene, kind: &str) -> Vec<u32> {
    scene.events(PIP, kind).iter().map(|event| event.amount).collect()
}

#[track_caller]
fn refused(scene: &mut Scene) -> String {
    match &scene.refusals()[..] {
        [Refusal::Game { key, .. }] => key.clone(),
        [other] => format!("{other:?}"),
        others => panic!("{others:?}"),
    }
}

#[test]
fn a_whole_quarthaven_prompt() {
    let mut scene = world_of(QUARTHAVEN, "water");
    scene.say("Who has the grimoire?", Some("Ignatia"), Voice::Normal);
    cast_at(&mut scene, "bolt", "Brann");
    let prompt = scene.question("Ignatia").prompt;
    insta::assert_snapshot!(format!(
        "{}\n\n---\n\n{}\n\n---\n\n{}",
        prompt.system, prompt.user, prompt.schema
    ));
}

#[test]
fn the_isle_has_twelve_mages_three_to_an_element() {
    let scene = world_of(QUARTHAVEN, "fire");
    for element in ["fire", "water", "stone", "wind"] {
        let mages = scene
            .host
            .world()
            .people()
            .filter(|mage| mage.name() != "Pip" && mage.traits()["element"] == element);
        assert_eq!(mages.count(), 3);
    }
}

#[test]
fn a_player_must_choose_a_real_element() {
    let mut scene = isle("@1", "fire", "fire");
    scene.join(Seat(1), "Quin");
    assert_eq!(refused(&mut scene), "no_element");
    join_as(&mut scene, Seat(1), "Quin", "aether");
    assert_eq!(scene.refusals().len(), 2);
}

#[test]
fn a_bolt_costs_twelve_mana_flies_and_then_hits() {
    let mut scene = isle("@.....1", "fire", "fire");
    cast_at(&mut scene, "bolt", "Ann");
    scene.run(3);
    assert_eq!(
        (sight(&scene).mana, sight(&scene).bolts[0].at, scene.person("Ann").health()),
        (88, Tile::new(3, 0), 100)
    );
    scene.run(3);
    assert_eq!((sight(&scene).bolts.len(), scene.person("Ann").health()), (0, 88));
    scene.run(24);
    assert_eq!(sight(&scene).mana, 94, "two a second return");
}

#[test]
fn all_sixteen_pairs_of_elements() {
    let elements = ["water", "fire", "wind", "stone"];
    let table = [[12, 18, 12, 6], [6, 12, 18, 12], [12, 6, 12, 18], [18, 12, 6, 12]];
    for (from, row) in elements.into_iter().zip(table) {
        for (on, harm) in elements.into_iter().zip(row) {
            let mut scene = isle("@.1", from, on);
            cast_at(&mut scene, "bolt", "Ann");
            scene.run(5);
            assert_eq!(harms(&scene, "bolt"), [harm], "{from} on {on}");
        }
    }
}

#[test]
fn a_bolt_reaches_whoever_is_in_sight_however_close_it_passes_to_a_corner() {
    for map in ["@..#\n.....1", "@#\n..\n..1", "@...\n..#.\n.....\n......1", "@.\n#.\n.1"] {
        let mut scene = isle(map, "fire", "fire");
        if scene.sees("Ann") {
            cast_at(&mut scene, "bolt", "Ann");
            scene.run(10);
            assert_eq!(harms(&scene, "bolt"), [12], "{map}");
        }
    }
}

#[test]
fn a_wall_raised_in_its_way_stops_a_bolt() {
    let mut scene = isle(".\n@......1", "stone", "fire");
    scene.decide("Ann", json!({ "action": "cast", "spell": "bolt", "target": "Pip" }));
    scene.run(1);
    cast(&mut scene, "wall", ground(2, 1));
    scene.run(10);
    assert_eq!((scene.person("Pip").health(), scene.events(PIP, "bolt_stopped").len()), (100, 1));
}

#[test]
fn a_ward_absorbs_thirty_and_others_see_the_mage_behind_it() {
    let mut scene = isle("@..1", "fire", "fire");
    let asked = scene.question("Ann");
    cast(&mut scene, "ward", None);
    scene.reply(
        &asked,
        json!({ "action": "attack", "how_far": "until_they_yield", "target": "Pip" }),
    );
    scene.say("Try me.", Some("Ann"), Voice::Normal);
    scene.run(40);
    assert_eq!(sight(&scene).warded, [scene.id("Pip")]);
    scene.run(50);
    assert_eq!((scene.events(PIP, "bolt_warded").len(), harms(&scene, "bolt")), (2, vec![6, 12]));
    assert_eq!(sight(&scene).warded, []);
}

#[test]
fn a_ward_is_described_until_it_fades() {
    let mut scene = isle("@..1", "wind", "fire");
    cast(&mut scene, "ward", None);
    scene.say("Look.", Some("Ann"), Voice::Normal);
    has(&scene.next_prompt("Ann"), "a wind mage, behind a ward");
    scene.run(170);
    assert_eq!(sight(&scene).warded, []);
}

#[test]
fn kindle_burns_whoever_stays_in_it_for_eight_seconds() {
    let mut scene = isle(".\n@...1.2", "fire", "wind");
    cast_at(&mut scene, "kindle", "Ann");
    scene.run(1);
    assert_eq!(sight(&scene).flames.len(), 5);
    let prompt = scene.next_prompt("Ann");
    has(&prompt, "standing in flames");
    has(&prompt, "Flames burned you.");
    scene.run(100);
    assert!((68..=73).contains(&scene.person("Ann").health()));
    assert_eq!((scene.person("Bob").health(), sight(&scene).flames.len()), (100, 0));
}

#[test]
fn mend_heals_and_earns_eight_only_if_there_was_a_wound() {
    let mut scene = isle("@.1", "water", "fire");
    cast_at(&mut scene, "bolt", "Ann");
    scene.run(5);
    let before = scene.opinion("Ann", "Pip");
    for _ in 0..2 {
        cast_at(&mut scene, "mend", "Ann");
        scene.run(40);
    }
    assert_eq!((harms(&scene, "mend"), scene.opinion("Ann", "Pip") - before), (vec![18, 0], 8));
}

#[test]
fn a_character_can_mend_itself() {
    let mut scene = isle("@.1", "stone", "water");
    cast_at(&mut scene, "bolt", "Ann");
    let asked = scene.decide("Ann", json!({ "spell": "mend", "target": "Ann" }));
    has(&asked.prompt.schema["properties"]["target"].to_string(), "\"Ann\"");
    assert_eq!(scene.person("Ann").health(), 100);
}

#[test]
fn gust_throws_four_tiles_or_as_far_as_there_is_room() {
    for (map, lands) in [("@.1", 6), ("@.1.#", 3)] {
        let mut scene = isle(map, "wind", "fire");
        cast_at(&mut scene, "gust", "Ann");
        assert_eq!(
            (scene.tile("Ann").x, scene.person("Ann").health(), scene.acts("Ann")),
            (lands, 100, vec![])
        );
        has(&scene.next_prompt("Ann"), "Pip threw you back with a gust.");
    }
}

#[test]
fn a_wall_stops_sight_and_sound_for_a_while_in_its_own_world_only() {
    let [mut walled, mut open] = [(); 2].map(|()| isle(".\n@...1", "stone", "fire"));
    cast(&mut walled, "wall", ground(2, 1));
    for (scene, clear) in [(&mut walled, false), (&mut open, true)] {
        scene.run(1);
        assert_eq!(
            (scene.sees("Ann"), scene.host.world().is_open(Tile::new(2, 1))),
            (clear, clear)
        );
        scene.say("Can you hear me at all, over there?", Some("Ann"), Voice::Normal);
        scene.run(35);
        assert_eq!(scene.asked.iter().any(|asked| !asked.perceived.is_empty()), clear);
    }
    assert_eq!((sight(&walled).walls.len(), sight(&open).walls.len()), (3, 0));
    walled.run(170);
    assert!(walled.sees("Ann") && sight(&walled).walls.is_empty());
}

#[test]
fn a_walk_under_way_goes_round_a_new_wall() {
    let mut scene = isle(".\n.\n.\n1.........W\n.\n.\n.....@", "stone", "fire");
    scene.decide("Ann", json!({ "action": "go", "target": "well" }));
    scene.run(2);
    cast(&mut scene, "wall", ground(5, 3));
    scene.run(60);
    let walls = sight(&scene).walls;
    assert!(walls.contains(&Tile::new(5, 3)) && scene.tile("Ann").x >= 9);
    assert!(
        scene
            .acts("Ann")
            .iter()
            .all(|(_, act)| !matches!(act, Act::Step(to) if walls.contains(to)))
    );
}

#[test]
fn a_wall_never_rises_on_top_of_someone() {
    let mut scene = isle(".\n@..1", "stone", "fire");
    cast(&mut scene, "wall", ground(3, 1));
    assert_eq!(refused(&mut scene), "no_room");
    let mut scene = isle("...1\n@", "stone", "fire");
    cast(&mut scene, "wall", ground(3, 1));
    scene.run(1);
    assert_eq!(sight(&scene).walls, [Tile::new(3, 1), Tile::new(3, 2)]);
}

#[test]
fn attack_repeats_a_bolt_every_two_and_a_half_seconds_while_mana_lasts() {
    let mut scene = isle("@.....1", "water", "fire");
    scene.decide(
        "Ann",
        json!({ "action": "attack", "how_far": "until_they_yield", "target": "Pip" }),
    );
    scene.run(500);
    let ticks: Vec<_> = scene.events(PIP, "bolt").iter().map(|bolt| bolt.tick).collect();
    assert!(ticks.windows(2).all(|pair| pair[1] - pair[0] == 25), "{ticks:?}");
    // 100 mana and 5 more between bolts of 12.
    assert_eq!((ticks.len(), scene.tile("Ann").x), (13, 6));
    has(&scene.next_prompt("Ann"), "Your attack stopped: you have too little mana.");
}

#[test]
fn a_players_bad_cast_does_nothing_and_says_why() {
    let mut scene = isle("@.#.2\n.\n.\n.\n.\n.\n......1", "fire", "fire");
    let [ann, bob, pip] = ["Ann", "Bob", "Pip"].map(|name| Some(Aim::Person(scene.id(name))));
    let before = scene.host.checksum();
    for (spell, aim, why) in [
        ("bolt", ann, "too_far"),
        ("bolt", bob, "NotInSight"),
        ("kindle", ground(4, 0), "blocked"),
        ("mend", pip, "other_art"),
        ("bolt", None, "at_nobody"),
        ("bolt", pip, "at_nobody"),
        ("bolt", ground(1, 1), "at_nobody"),
        ("meteor", ann, "UnknownAction"),
    ] {
        cast(&mut scene, spell, aim);
        assert_eq!((refused(&mut scene).as_str(), scene.host.checksum()), (why, before));
    }
    cast(&mut scene, "ward", None);
    cast(&mut scene, "ward", None);
    assert_eq!(refused(&mut scene), "not_ready");
    for _ in 0..6 {
        cast(&mut scene, "kindle", ground(1, 4));
        scene.run(60);
    }
    assert_eq!(refused(&mut scene), "no_mana");
}

#[test]
fn a_characters_bad_cast_does_nothing_and_it_is_told_why() {
    for (spell, target, why) in [
        ("kindle", "Pip", "that is out of its range"),
        ("kindle", "the well", "a wall is in the way"),
        ("gust", "Pip", "that is another element's art"),
        ("bolt", "", "it needs someone else to aim at"),
        ("bolt", "Bob", "there is no \"Bob\" here"),
        ("none", "Pip", "you named no known spell"),
    ] {
        let mut scene = isle("@......1.#W...........2", "fire", "fire");
        scene.decide("Ann", json!({ "action": "cast", "spell": spell, "target": target }));
        let prompt = scene.next_prompt("Ann");
        has(&prompt, &format!("You could not cast: {why}."));
        has(&prompt, "with 100 mana");
        assert_eq!(scene.acts("Ann"), []);
    }
}

#[test]
fn only_spells_that_can_be_cast_are_offered() {
    let mut scene = isle("@.1", "fire", "wind");
    let offered = |asked: Asked| asked.prompt.schema["properties"]["spell"]["enum"].clone();
    assert_eq!(
        offered(scene.decide("Ann", json!({ "spell": "ward" }))),
        json!(["none", "bolt", "ward", "gust"])
    );
    scene.say("Again?", Some("Ann"), Voice::Normal);
    let asked = scene.question("Ann");
    has(&asked.prompt.user, "not ready to cast ward again");
    assert_eq!(offered(asked), json!(["none", "bolt", "gust"]));
}

#[test]
fn every_spell_is_told_once_to_those_who_see_it_and_those_who_hear_it() {
    for (element, spell, told) in [
        ("fire", "bolt", "Pip hit Ann with a fire bolt."),
        ("fire", "ward", "Pip raised a ward."),
        ("fire", "kindle", "Pip kindled flames under Ann."),
        ("water", "mend", "Pip mended Ann."),
        ("stone", "wall", "Pip raised a wall of stone."),
        ("wind", "gust", "Pip threw Ann back with a gust."),
    ] {
        let mut scene = isle(".\n.\n.\n@..1\n.\n.\n2", element, "fire");
        scene.send(PIP, ClientMessage::Lend { mind: None });
        cast_at(&mut scene, spell, "Ann");
        scene.run(90);
        scene.lend(PIP);
        let bob = scene.question("Bob");
        let events = bob
            .perceived
            .iter()
            .chain(&bob.noticed)
            .filter(|event| !event.contains("sight") && !event.contains("view"));
        assert_eq!(events.collect::<Vec<_>>(), [told]);
        lacks(&bob.prompt.user, " times)");
    }
    let mut scene = isle("@+\n#1", "fire", "fire");
    cast(&mut scene, "ward", None);
    assert_eq!(scene.question("Ann").noticed, ["You heard a spell, somewhere out of sight."]);
}

#[test]
fn a_protector_takes_the_bolt() {
    let mut scene = isle(".\n@....12", "fire", "fire");
    cast_at(&mut scene, "bolt", "Ann");
    scene.decide("Bob", json!({ "action": "protect", "target": "Ann" }));
    scene.run(20);
    cast_at(&mut scene, "bolt", "Ann");
    scene.run(8);
    assert_eq!(
        (scene.tile("Bob"), scene.events(PIP, "bolt")[1].target),
        (Tile::new(4, 1), Some(scene.id("Bob")))
    );
}

#[test]
fn at_the_lively_pace_a_path_that_a_wall_blocks_is_perceived() {
    let mut settings = Settings::new(1);
    settings.pace = Pace::Lively;
    let mut scene = Scene::empty(&toml_for("W...@.....1"), Box::new(Magic::default()), settings);
    join_as(&mut scene, PIP, "Pip", "stone");
    scene.decide("Ann", json!({ "action": "go", "target": "well" }));
    cast(&mut scene, "wall", ground(6, 0));
    assert_eq!(scene.question("Ann").perceived, ["You found no way to the well."]);
}
