//! The `lively` pace: the gate by salience, taking turns, and outcomes that call for a decision.

use serde_json::json;
use unscripted_core::protocol::{Capacity, ClientMessage, HostMessage};
use unscripted_core::trace::Act;
use unscripted_core::{Seat, Tick, Voice};

use crate::scene::*;

fn abandoned(scene: &Scene) -> usize {
    scene.sent.iter().filter(|(_, sent)| matches!(sent, HostMessage::Abandon { .. })).count()
}

fn spoke_at(scene: &Scene, name: &str) -> Vec<Tick> {
    scene
        .acts(name)
        .into_iter()
        .filter(|(_, act)| matches!(act, Act::Line(_)))
        .map(|(tick, _)| tick)
        .collect()
}

#[test]
fn a_players_line_is_asked_about_at_once_and_answered_as_soon_as_it_is_decided() {
    let mut scene = Scene::lively("@1");
    for (line, answer) in [
        ("Good day.", "And a good day to you, stranger, whoever you are."),
        ("Well?", "Well what?"),
    ] {
        let said = scene.now();
        scene.say(line, Some("Ann"), Voice::Normal);
        let asked = scene.question("Ann");
        assert!(
            scene.view(PIP).people.iter().any(|seen| seen.typing),
            "she looks as if she is thinking"
        );
        scene.run(7);
        scene.reply(&asked, json!({ "say": answer, "to": "Pip" }));
        assert_eq!((asked.tick - said, spoke_at(&scene, "Ann").pop()), (1, Some(said + 8)));
        scene.run(1);
        assert!(scene.view(PIP).people.iter().all(|seen| !seen.typing));
    }
}

#[test]
fn a_characters_line_settles_as_before_and_waits_until_the_last_has_been_read() {
    let mut scene = Scene::lively("@12");
    scene.say("Ask Bob.", Some("Ann"), Voice::Whisper);
    let first = scene.decide("Ann", json!({ "say": "a".repeat(120), "to": "Bob" }));
    let second = scene.decide("Bob", json!({ "say": "I heard.", "to": "Ann" }));
    scene.run(60);
    assert_eq!((second.tick - first.tick, spoke_at(&scene, "Bob")), (30, vec![first.tick + 60]));
}

#[test]
fn a_blow_supersedes_a_lesser_question_which_is_asked_again_with_it() {
    let mut scene = Scene::lively("@1");
    scene.say("Good day.", Some("Ann"), Voice::Normal);
    let greeting = scene.question("Ann");
    scene.held.push("Ann");
    scene.strike("Ann");
    let blow = scene.asked[1].clone();
    assert_eq!((blow.tick, abandoned(&scene)), (scene.now(), 1));
    assert_eq!(
        section(&blow.prompt.user, "Just now"),
        ["Pip struck you.", "Pip said to you: \"Good day.\""]
    );
    scene.reply(&greeting, json!({ "say": "Good day, friend!" }));
    assert_eq!(scene.lines("Ann"), [""; 0]);
}

#[test]
fn under_a_rain_of_blows_and_words_a_victim_on_a_three_second_model_still_acts() {
    let mut scene = Scene::lively(&field("@1"));
    scene.held.push("Ann");
    scene.question("Ann");
    let (start, ann) = (scene.now(), scene.id("Ann"));
    for tick in 0..60 {
        scene.send(PIP, ClientMessage::Strike { who: ann });
        if tick % 6 == 5 {
            scene.say(&format!("Take that, {tick}!"), Some("Ann"), Voice::Normal);
        }
        scene.run(1);
        for asked in scene.asked.clone().iter().filter(|asked| asked.tick + 30 == start + tick + 1)
        {
            scene.reply(asked, json!({ "action": "flee", "target": "Pip" }));
        }
    }
    let first_step = scene.acts("Ann")[0].0;
    assert_eq!((first_step - start, abandoned(&scene)), (32, 1));
}

#[test]
fn further_blows_are_asked_about_together() {
    let mut scene = Scene::lively("@1");
    (0..5).for_each(|_| scene.strike("Ann"));
    let ticks: Vec<Tick> = scene.asked.iter().map(|asked| asked.tick).collect();
    assert_eq!(ticks, [1, 41]);
    has(&scene.asked[1].prompt.user, "Pip struck you. (3 times)");
}

#[test]
fn witnesses_decide_soon_and_each_knows_what_the_last_one_did_even_on_a_slow_model() {
    let mut scene = Scene::lively(&field("@1.2\n...3"));
    scene.held.extend(["Bob", "Cyd"]);
    scene.strike("Ann");
    let struck = scene.now();
    scene.run(30);
    let [_, first] = &scene.asked.clone()[..] else { panic!("{} were asked", scene.asked.len()) };
    assert!(first.tick - struck <= 10);
    scene.reply(first, json!({ "action": "protect", "target": "Ann", "say": "Leave her be!" }));
    let second = scene.question(if first.who == "Bob" { "Cyd" } else { "Bob" }).prompt.user;
    has(&second, "Leave her be!");
    has(&second, "shielding Ann");
}

#[test]
fn an_arrival_a_lost_leader_and_an_impossible_target_are_perceived() {
    for (decision, outcome) in [
        (json!({ "action": "go", "target": "well" }), "You arrived at the well."),
        (json!({ "action": "go", "target": "Bob" }), "You reached Bob."),
        (
            json!({ "action": "go", "target": "Atlantis" }),
            "You could not go: there is no \"Atlantis\" here.",
        ),
    ] {
        let mut scene = Scene::lively(&field("@..1....2.W"));
        scene.say("Off you go.", Some("Ann"), Voice::Normal);
        let first = scene.decide("Ann", decision);
        let next = scene.question("Ann");
        assert!(next.perceived == [outcome] && next.tick - first.tick <= 70, "{next:?}");
    }
    let (mut scene, wren) = (Scene::lively(&field("@1")), Seat(1));
    scene.join(wren, "Wren");
    scene.decide("Ann", json!({ "action": "follow", "target": "Wren" }));
    scene.host.leave(wren);
    assert_eq!(scene.question("Ann").perceived, ["You lost the one you were after."]);
}

#[test]
fn a_character_that_keeps_failing_is_left_until_its_idle_question() {
    let mut scene = Scene::lively("@1");
    let asked =
        [0; 4].map(|_| scene.decide("Ann", json!({ "action": "go", "target": "Atlantis" })).tick);
    assert!(asked[2] - asked[0] == 140 && asked[3] - asked[2] >= 600, "{asked:?}");
}

#[test]
fn a_driver_can_have_a_players_line_asked_about_before_the_next_tick() {
    for (mut scene, questions) in [(Scene::lively("@1"), 1), (Scene::new("@1"), 0)] {
        scene.say("Good day.", Some("Ann"), Voice::Normal);
        scene.host.ask_at_once();
        scene.send(PIP, ClientMessage::Relations);
        assert_eq!(scene.asked.len(), questions);
    }
}

/// Cyd and then Dot are spoken to, and no call can be made for so long.
fn two_remarks_and_no_call(ticks: Tick) -> Scene {
    let mut scene = Scene::lively(&field("@12\n.34"));
    scene.run(460);
    scene.tell("Ann", "Ask Cyd.", json!({ "say": "Any news, Cyd?", "to": "Cyd" }));
    scene.tell("Bob", "Ask Dot.", json!({ "say": "Is that your hen, Dot?", "to": "Dot" }));
    scene.send(PIP, ClientMessage::Lend { mind: None });
    scene.run(ticks);
    scene.asked.clear();
    let mut mind = Capacity::HOSTED;
    mind.calls_per_minute = 60;
    scene.send(PIP, ClientMessage::Lend { mind: Some(mind) });
    scene
}

#[test]
fn of_two_remarks_that_wait_for_a_call_the_fresher_is_asked_about_first() {
    let mut scene = two_remarks_and_no_call(100);
    scene.run(1);
    assert_eq!([&scene.asked[0].who, &scene.asked[1].who], ["Dot", "Cyd"]);
}

#[test]
fn a_remark_that_has_waited_a_minute_is_only_noticed() {
    let cyd = two_remarks_and_no_call(610).question("Cyd");
    assert_eq!(cyd.perceived, [""; 0]);
    has(&section(&cyd.prompt.user, "You noticed").concat(), "Any news, Cyd?");
}
