//! A player who has spoken to someone learns what came of it.

use serde_json::json;
use unscripted_core::protocol::{Capacity, ClientMessage, Silence};
use unscripted_core::{Seat, Voice};

use crate::scene::*;

#[test]
fn an_answer_needs_no_notice_and_a_chosen_silence_gets_one() {
    for mut scene in Scene::both_games("@12").into_iter().chain([Scene::new("@12")]) {
        scene.tell("Ann", "Good day.", json!({ "say": "And to you.", "to": "Pip" }));
        scene.run(200);
        assert_eq!(scene.silences(), []);
        scene.tell("Ann", "Well?", json!({ "action": "stay" }));
        assert_eq!(scene.silences(), [Silence::Chosen]);
        scene.run(5);
        scene.say("Ann, did you hear?", None, Voice::Normal);
        scene.decide("Ann", json!({ "say": "Ignore him.", "to": "Bob" }));
        scene.run(200);
        assert_eq!(scene.silences(), [Silence::Chosen; 2]);
    }
}

#[test]
fn a_line_that_did_not_carry_is_said_to_be_unheard() {
    let mut scene = Scene::lively("@.....1");
    scene.say("Psst.", Some("Ann"), Voice::Whisper);
    scene.run(200);
    assert_eq!(scene.silences(), [Silence::Unheard]);
}

#[test]
fn with_no_model_the_player_is_told_so_and_the_answer_comes_when_there_is_one() {
    let mut scene = Scene::lively("@1");
    scene.send(PIP, ClientMessage::Lend { mind: None });
    scene.say("Good day.", Some("Ann"), Voice::Normal);
    scene.run(300);
    scene.lend(PIP);
    scene.decide("Ann", json!({ "say": "Oh, good day." }));
    scene.run(10);
    assert_eq!(scene.silences(), [Silence::NoModel]);
}

#[test]
fn failed_calls_are_told_of_once_and_then_that_there_will_be_no_more() {
    let mut scene = Scene::lively("@1");
    scene.say("Good day.", Some("Ann"), Voice::Normal);
    for _ in 0..3 {
        let asked = scene.question("Ann");
        scene.reply_text(&asked, "Hm.");
    }
    assert_eq!(scene.silences(), [Silence::Retrying, Silence::Failed]);
}

#[test]
fn a_model_that_is_taken_up_with_another_is_said_to_be_busy() {
    let mut scene = Scene::lively("@12");
    scene.send(PIP, ClientMessage::Lend { mind: Some(Capacity::SLOW) });
    scene.say("Good day.", Some("Bob"), Voice::Normal);
    scene.question("Bob");
    scene.run(5);
    scene.say("And you.", Some("Ann"), Voice::Normal);
    scene.run(40);
    assert_eq!(scene.silences(), [Silence::Busy]);
}

#[test]
fn another_player_who_keeps_quiet_says_nothing_too() {
    let mut scene = Scene::lively(&field("@"));
    scene.join(Seat(1), "Wren");
    scene.run(1);
    scene.say("Good day.", Some("Wren"), Voice::Normal);
    assert_eq!(scene.run_until(200, |scene| scene.silences() == [Silence::Chosen]), 150);
}

#[test]
fn among_several_players_at_the_human_pace_a_character_takes_as_long_to_say_nothing() {
    let mut scene = Scene::new(&field("@1"));
    scene.join(Seat(1), "Wren");
    scene.say("Good day.", Some("Ann"), Voice::Normal);
    assert_eq!(scene.run_until(200, |scene| scene.silences() == [Silence::Chosen]), 150);
}

#[test]
fn the_answer_to_an_earlier_line_is_not_taken_for_the_answer_to_a_later_one() {
    let mut scene = Scene::new("@1");
    scene.tell("Ann", "Good day.", json!({ "say": "And a good day to you.", "to": "Pip" }));
    scene.tell("Ann", "Who took it?", json!({ "action": "stay" }));
    assert_eq!((scene.lines("Ann").len(), scene.silences()), (1, vec![Silence::Chosen]));
}

#[test]
fn one_who_falls_asleep_before_being_asked_has_not_heard() {
    let mut scene = Scene::new(&field("@1..b"));
    scene.tell("Ann", "Good night.", json!({ "action": "sleep" }));
    scene.run(2);
    scene.say("Wait!", Some("Ann"), Voice::Normal);
    scene.run(300);
    assert_eq!(scene.silences(), [Silence::Chosen, Silence::Unheard]);
}
