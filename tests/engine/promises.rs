//! Memory that keeps what matters: promises, the night's sentences, hearsay and who was where.

use serde_json::json;
use unscripted_core::numbers::OPEN_PROMISES;
use unscripted_core::protocol::Pose;

use crate::scene::*;

const DAY_TICKS: u32 = 24 * 600;
const OWED: &str = "Pip owes me two hens.";

#[test]
fn a_promise_is_in_every_prompt_through_200_lines_and_three_days_until_it_is_settled() {
    for mut scene in Scene::both_games("@1") {
        scene.tell("Ann", "I will pay.", json!({ "promise": OWED }));
        for n in 0..200 {
            let note = format!("Thing {n} is of some weight.");
            scene.tell(
                "Ann",
                &format!("Hear of thing {n}."),
                json!({ "say": note, "remember": note }),
            );
        }
        scene.run(3 * DAY_TICKS);
        assert!(scene.asked.len() > 200);
        for asked in &scene.asked[1..] {
            has(&section(&asked.prompt.user, "Open promises").concat(), OWED);
        }
        scene.run(600);
        scene.tell("Ann", "Here they are.", json!({ "settled": [1] }));
        lacks(
            &scene.tell("Ann", "Quits?", json!({ "action": "stay" })).prompt.user,
            "Open promises",
        );
    }
}

#[test]
fn no_open_promise_gives_way_to_a_new_one_and_the_character_is_told() {
    let mut scene = Scene::lively("@1");
    for n in 0..=OPEN_PROMISES {
        scene.tell("Ann", "Promise.", json!({ "promise": format!("Debt {n}.") }));
    }
    let prompt = scene.tell("Ann", "Well?", json!({ "action": "stay" })).prompt.user;
    assert_eq!(section(&prompt, "Open promises").len(), OPEN_PROMISES);
    has(&prompt, "(1) 08:00 \"Debt 0.\"");
    has(&prompt, "You have too many open promises to add one.");
}

#[test]
fn at_night_a_sleeper_puts_its_day_into_sentences_once_and_does_nothing_else() {
    for mut scene in Scene::both_games("@1") {
        scene.tell("Ann", "The miller waters his flour.", json!({ "say": "Does he, now?" }));
        scene.tell("Ann", "Sleep well.", json!({ "action": "sleep" }));
        scene.run(13 * 600 - 100 - scene.now());
        let night = scene.decide("Ann", json!({ "lasting": ["Pip says the miller cheats."], "action": "wander", "say": "Zzz." }));
        has(&night.prompt.user, "The miller waters his flour.");
        assert_eq!(night.prompt.schema["required"], json!(["lasting", "settled"]));
        scene.run(8 * 600);
        assert_eq!((scene.asked.last().unwrap().id, scene.lines("Ann").len()), (night.id, 1));
        assert_eq!(scene.person("Ann").pose(), Pose::Asleep);

        let morning = scene.next_prompt("Ann");
        has(&morning, "Morning came and you woke.");
        assert_eq!(
            section(&morning, "What you made of"),
            ["Day 1: \"Pip says the miller cheats.\""]
        );
    }
}

#[test]
fn a_note_on_someones_words_keeps_whose_they_were() {
    let mut scene = Scene::lively("@1");
    scene.tell("Ann", "Bob stole it.", json!({ "remember": "Bob stole the lamp." }));
    scene.decide("Ann", json!({ "remember": "The lamp was brass." }));
    let prompt = scene.tell("Ann", "What of the lamp?", json!({ "action": "stay" })).prompt.user;
    has(&prompt, "You noted, in talk with Pip: \"Bob stole the lamp.\"");
    has(&prompt, "You noted: \"The lamp was brass.\"");
}

#[test]
fn asked_where_someone_was_it_has_what_it_saw_and_nothing_that_it_did_not() {
    let map = field(&format!("@1...2.W{}a\n{}3", ".".repeat(30), ".\n".repeat(25)));
    for mut scene in Scene::both_games(&map) {
        let day = [("09:00", "the well"), ("10:00", "work")]
            .map(|(at, place)| json!({ "at": at, "place": place }));
        scene.decide("Bob", json!({ "day": day }));
        scene.run(3000 - scene.now());
        let prompt =
            scene.tell("Ann", "Have you seen Bob or Cyd?", json!({ "action": "stay" })).prompt.user;
        let seen = section(&prompt, "Where you saw people").join("\n");
        has(&seen, "Bob: post 2 08:0");
        has(&seen, "; the well 09:");
        lacks(&seen, "anvil");
        lacks(&seen, "Cyd");
    }
}

#[test]
fn asked_whom_it_saw_it_has_them_all_though_no_name_is_given() {
    let mut scene = Scene::lively(&field(&format!("@1234\n5678{}W", ".".repeat(25))));
    for name in &CAST[1..] {
        scene.tell(name, "Go.", json!({ "action": "go", "target": "well" }));
    }
    scene.run(700);
    for question in ["Whom did you see today?", "Кого ти бачила?", "今日は誰を見た？"]
    {
        let prompt = scene.tell("Ann", question, json!({ "action": "stay" })).prompt.user;
        assert_eq!(section(&prompt, "Where you saw people").len(), 7, "{prompt}");
    }
}

#[test]
fn going_to_someone_out_of_sight_leads_to_where_they_were_last_seen() {
    let mut scene = Scene::lively(&field(&format!("@1{}W..2{}3", ".".repeat(20), ".".repeat(20))));
    scene.tell("Ann", "Fetch water.", json!({ "action": "go", "target": "well" }));
    scene.decide("Ann", json!({ "action": "go_home" }));
    scene.run(100);
    scene.tell("Ann", "Find Cyd.", json!({ "action": "go", "target": "Cyd" }));
    has(
        &scene.decide("Ann", json!({ "action": "go", "target": "Bob" })).prompt.user,
        "Cyd is not in sight, so name a place",
    );
    scene.run(100);
    assert!(scene.apart("Ann", "Bob") < 2.0);
}
