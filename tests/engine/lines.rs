//! A decided line is spoken, and heard by whom it is for.

use serde_json::json;
use unscripted_core::protocol::{ClientMessage, HostMessage};
use unscripted_core::trace::Act;
use unscripted_core::{Tile, Voice};

use crate::scene::*;
use crate::spells::{cast, ground, world_of};

const LONG: &str = "Mind the old bridge on your way, for the third plank from this end is rotten.";

/// What Pip heard Ann say.
fn heard(scene: &Scene) -> Vec<&str> {
    let hers =
        scene.events(PIP, "speech").into_iter().filter(|it| it.actor == Some(scene.id("Ann")));
    hers.filter_map(|event| event.words.as_deref()).collect()
}

fn every_pace_and_game(map: &str) -> impl Iterator<Item = Scene> {
    Scene::both_games(&field(map)).into_iter().chain([Scene::new(&field(map))])
}

#[test]
fn a_speaker_finishes_before_walking_off() {
    for mut scene in every_pace_and_game("@1..................W") {
        scene.tell(
            "Ann",
            "Well?",
            json!({ "action": "go", "target": "well", "say": LONG, "to": "Pip" }),
        );
        scene.run(200);
        assert_eq!(heard(&scene), [LONG]);
        assert!(matches!(scene.acts("Ann")[0].1, Act::Line(_)) && scene.tile("Ann").x >= 19);
    }
}

#[test]
fn a_speaker_walks_up_to_be_heard_and_goes_back_to_work() {
    for (voice, nearest) in [("normal", 3), ("whisper", 1)] {
        for mut scene in every_pace_and_game("@.......1a") {
            scene.decide("Ann", json!({ "action": "work" }));
            scene.decide("Ann", json!({ "say": LONG, "to": "Pip", "voice": voice }));
            scene.run_until(150, |scene| !scene.lines("Ann").is_empty());
            assert_eq!((heard(&scene), scene.tile("Ann").x), (vec![LONG], nearest));
            scene.run(50);
            assert!(scene.tile("Ann").x >= 8);
        }
    }
}

#[test]
fn a_speaker_who_can_get_no_nearer_says_it_from_there() {
    let mut scene = world_of(&toml_for("@.....1"), "stone");
    let asked = scene.question("Ann");
    cast(&mut scene, "wall", ground(2, 0));
    scene.reply(&asked, json!({ "say": "Coward!", "to": "Pip" }));
    assert_eq!(scene.run_until(200, |scene| scene.lines("Ann") == ["Coward!"]), 15);
}

#[test]
fn a_parting_word_follows_whoever_is_leaving() {
    for mut scene in every_pace_and_game("@1") {
        scene.say("Farewell.", Some("Ann"), Voice::Normal);
        let asked = scene.question("Ann");
        scene.send(PIP, ClientMessage::WalkTo { tile: Tile::new(0, 25) });
        scene.run_until(60, |scene| scene.tile("Pip").y == 11);
        scene.reply(&asked, json!({ "say": LONG, "to": "Pip" }));
        scene.run(2);
        assert_eq!((heard(&scene), scene.tile("Ann").y), (vec![LONG], 0));
    }
}

#[test]
fn one_who_flees_calls_back_without_stopping() {
    for mut scene in every_pace_and_game("@1") {
        let flight = json!({ "action": "flee", "target": "Pip", "say": LONG, "to": "Pip" });
        let asked = scene.tell("Ann", "Boo!", flight);
        scene.run(50);
        let first_step = scene.acts("Ann").into_iter().find(|(_, act)| matches!(act, Act::Step(_)));
        assert_eq!((heard(&scene), first_step.unwrap().0), (vec![LONG], asked.tick + 1));
    }
}

#[test]
fn a_line_is_still_said_once_violence_has_overtaken_it() {
    for mut scene in every_pace_and_game("@1\n2") {
        scene.say("Good day.", Some("Ann"), Voice::Normal);
        let greeting = scene.question("Ann");
        scene.strike("Bob");
        scene.run(2);
        scene.reply(&greeting, json!({ "say": "Welcome, kind stranger!", "to": "Pip" }));
        assert_eq!(heard(&scene), ["Welcome, kind stranger!"]);
    }
}

#[test]
fn a_line_that_waits_its_turn_is_not_lost_to_the_next_question() {
    let mut scene = Scene::lively("@12");
    scene.tell("Bob", "Tell her.", json!({ "say": LONG.repeat(2), "to": "Ann" }));
    scene.decide("Ann", json!({ "say": "I know it well, Bob.", "to": "Bob" }));
    scene.tell("Ann", "And you?", json!({ "say": "One moment.", "to": "Pip" }));
    scene.run(100);
    assert_eq!(scene.lines("Ann"), ["One moment.", "I know it well, Bob."]);
}

#[test]
fn a_fact_asked_for_twice_is_no_repeat_but_offered_again_unasked_it_is() {
    let fact = "The key is under the old trough.";
    for mut scene in Scene::both_games("@1") {
        for question in ["Where is the key?", "Where, again?"] {
            scene.tell("Ann", question, json!({ "say": fact, "to": "Pip" }));
        }
        scene.decide("Ann", json!({ "say": fact, "to": "Pip" }));
        has(&scene.next_prompt("Ann"), "you were repeating yourself");
        assert_eq!(scene.lines("Ann"), [fact, fact]);
    }
}

#[test]
fn nobody_falls_asleep_on_an_open_question() {
    let mut scene = Scene::lively(&field("@1..b"));
    scene.tell("Ann", "Good night.", json!({ "action": "sleep" }));
    scene.run(5);
    scene.say("One more thing!", Some("Ann"), Voice::Normal);
    let asked = scene.question("Ann");
    scene.run(30);
    scene.reply(&asked, json!({ "say": "Tomorrow.", "to": "Pip" }));
    scene.run(60);
    assert_eq!(scene.lines("Ann"), ["Tomorrow."]);
    assert_eq!(scene.acts("Ann").last().unwrap().1, Act::Sleep);
}

#[test]
fn no_idle_question_goes_out_that_a_players_line_is_about_to_replace() {
    let idle_at = Scene::lively("@1").question("Ann").tick;
    let mut scene = Scene::lively("@1");
    scene.held.push("Ann");
    scene.run(idle_at - 10);
    scene.send(PIP, ClientMessage::Typing { on: true });
    scene.run(15);
    scene.say("Good day.", Some("Ann"), Voice::Normal);
    scene.run(1);
    assert_eq!(scene.asked.len(), 1);
    assert!(!scene.sent.iter().any(|(_, sent)| matches!(sent, HostMessage::Abandon { .. })));

    // A player who never finishes holds nobody up for good.
    let mut scene = Scene::lively("@1");
    scene.send(PIP, ClientMessage::Typing { on: true });
    assert_eq!(scene.question("Ann").tick, idle_at + 200);
}

#[test]
fn a_word_about_a_fight_does_not_wait_for_others_to_be_read() {
    let mut scene = Scene::lively("@12");
    scene.tell("Ann", "Well?", json!({ "say": LONG.repeat(2), "to": "Pip" }));
    scene.strike("Ann");
    scene.decide("Bob", json!({ "say": "Leave her be!", "to": "Pip" }));
    assert_eq!(scene.lines("Bob"), ["Leave her be!"]);
}

#[test]
fn a_follower_whispers_whole_from_where_it_keeps() {
    let mut scene = Scene::lively(&field("@.1"));
    scene.tell("Ann", "Come.", json!({ "action": "follow", "target": "Pip" }));
    scene.tell("Ann", "Well?", json!({ "say": LONG, "to": "Pip", "voice": "whisper" }));
    scene.run(5);
    assert_eq!(heard(&scene), [LONG]);
}
