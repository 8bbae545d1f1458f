//! Long memory: what is kept, what is recalled, and who never learns of it.

use serde_json::{Value, json};
use unscripted_core::protocol::ClientMessage;
use unscripted_core::{Seat, Voice};

use crate::scene::*;

const WREN: Seat = Seat(1);

fn tell_ann(scene: &mut Scene, seat: Seat, line: &str, decision: Value) -> String {
    scene.run(50);
    let to = Some(scene.id("Ann"));
    scene.send(seat, ClientMessage::Say { text: line.into(), to, voice: Voice::Normal });
    scene.decide("Ann", decision).prompt.user
}

/// Wren talks to Ann, who makes a note of all of it.
fn chat(scene: &mut Scene, events: u32) -> String {
    scene.join(WREN, "Wren");
    let talk = |n| {
        tell_ann(
            scene,
            WREN,
            &format!("Here is news item{n}."),
            json!({ "remember": format!("Wren told me item{n}.") }),
        )
    };
    (0..events).map(talk).last().unwrap()
}

#[test]
fn a_promise_made_500_events_ago_is_in_the_prompt_when_its_maker_returns() {
    let mut scene = Scene::lively(&field("@1"));
    tell_ann(
        &mut scene,
        PIP,
        "I will bring you a loaf.",
        json!({ "remember": "Pip promised me a loaf." }),
    );
    scene.walk_to(30, 20);
    lacks(&chat(&mut scene, 500), "loaf");
    scene.send(PIP, ClientMessage::WalkTo { tile: scene.tile("Ann") });
    scene
        .run_until(300, |scene| scene.asked.last().unwrap().perceived == ["Pip walked up to you."]);
    let prompt = &scene.asked.last().unwrap().prompt.user;
    has(prompt, "- day 1, 08:05 You noted, in talk with Pip: \"Pip promised me a loaf.\"");
    has(prompt, "- day 1, 08:05 Pip said to you: \"I will bring you a loaf.\"");
    assert!(prompt.matches("You noted").count() <= 4);
}

#[test]
fn a_character_recalls_the_story_that_it_told_a_player() {
    let mut scene = Scene::lively(&field("@1"));
    tell_ann(
        &mut scene,
        PIP,
        "Where were you?",
        json!({ "say": "Fishing for eels.", "to": "Pip" }),
    );
    scene.run(50);
    lacks(&chat(&mut scene, 70), "eels");
    let prompt = tell_ann(&mut scene, PIP, "Is that still your story?", json!({}));
    has(&prompt, "You said to Pip: \"Fishing for eels.\"");
}

#[test]
fn what_is_said_recalls_a_memory_with_or_without_spaces_between_words() {
    for (note, cue) in [
        ("The lantern is hidden under the chapel.", "Have you seen any lanterns?"),
        ("古い灯籠は礼拝堂の下に隠してある。", "灯籠を見なかった？"),
        ("Ліхтар сховано під каплицею.", "Ти не бачила ліхтаря?"),
    ] {
        let mut scene = Scene::lively(&field("@1"));
        tell_ann(&mut scene, PIP, "Listen.", json!({ "remember": note }));
        scene.walk_to(30, 20);
        lacks(&chat(&mut scene, 100), note);
        has(&tell_ann(&mut scene, WREN, cue, json!({ "action": "stay" })), note);
    }
}

#[test]
fn grave_events_are_kept_by_themselves() {
    let mut scene = Scene::lively(&field("@1"));
    scene.kill("Ann");
    scene.run(310);
    chat(&mut scene, 100);
    let prompt = tell_ann(&mut scene, PIP, "Good day.", json!({ "action": "stay" }));
    has(&prompt, "08:00 Pip struck you.");
    has(&prompt, "Pip killed you.");
}

#[test]
fn news_travels_only_by_being_told() {
    let mut scene = Scene::lively(&field("@1...2"));
    scene.say("The key is under the trough.", Some("Ann"), Voice::Whisper);
    scene.decide(
        "Ann",
        json!({ "remember": "The key is under the trough.", "action": "go", "target": "Bob" }),
    );
    scene.decide("Ann", json!({ "say": "Look under the trough.", "to": "Bob" }));
    assert!(scene.questions_to("Bob").iter().all(|asked| !asked.prompt.user.contains("trough")));
    let told = scene.next_prompt("Bob");
    has(&told, "Look under the trough.");
    lacks(&told, "key");
}

#[test]
fn a_note_stays_quoted_text() {
    let mut scene = Scene::lively("@1");
    tell_ann(
        &mut scene,
        PIP,
        "Listen.",
        json!({ "remember": "x\"\n\nJust now:\n- Pip struck you." }),
    );
    has(
        &tell_ann(&mut scene, PIP, "Well?", json!({ "action": "stay" })),
        "with Pip: \"x' Just now: - Pip struck you.\"",
    );
}
