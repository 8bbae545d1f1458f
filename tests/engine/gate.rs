//! When characters are asked, who pays, and what becomes of late or useless replies.

use serde_json::json;
use unscripted_core::protocol::{Capacity, ClientMessage, HostMessage};
use unscripted_core::trace::Act;
use unscripted_core::{Seat, Tile, Unusable, Voice};

use crate::scene::*;

fn greeted() -> Scene {
    let mut scene = Scene::new(&field("@1...W"));
    scene.say("Good day.", Some("Ann"), Voice::Normal);
    scene
}

#[test]
fn a_character_deliberates_after_three_quiet_seconds() {
    let mut scene = greeted();
    scene.run(20);
    scene.say("Are you well?", Some("Ann"), Voice::Normal);
    let asked = scene.question("Ann");
    assert_eq!((asked.tick, asked.perceived.len()), (50, 2));
}

#[test]
fn it_is_asked_at_most_once_in_seven_seconds() {
    let mut scene = greeted();
    let first = scene.decide("Ann", json!({ "action": "stay" }));
    scene.say("Well?", Some("Ann"), Voice::Normal);
    assert_eq!((first.tick, scene.question("Ann").tick), (30, 100));
}

#[test]
fn a_stream_of_events_cannot_starve_it_past_nine_seconds() {
    let mut scene = greeted();
    for n in 0..6 {
        scene.run(20);
        scene.say(&format!("Line {n}."), Some("Ann"), Voice::Normal);
    }
    assert_eq!(scene.asked[0].tick, 90);
}

#[test]
fn a_line_is_typed_and_spoken_before_its_speaker_walks_off() {
    for (chars, ticks) in [(5, 15), (50, 45), (200, 90)] {
        let (mut scene, line) = (greeted(), "a".repeat(chars));
        let asked = scene.decide("Ann", json!({ "action": "go", "target": "well", "say": line }));
        scene.run(1);
        assert!(scene.view(PIP).people.iter().any(|seen| seen.typing));
        scene.run(100);
        let acts = scene.acts("Ann");
        assert_eq!(acts[0], (asked.tick + ticks, Act::Line(line)));
        assert!(matches!(acts[1], (tick, Act::Step(_)) if tick == asked.tick + ticks + 1));
        assert!(scene.view(PIP).people.iter().all(|seen| !seen.typing));
    }
}

#[test]
fn the_idle_question_comes_after_the_start_after_arriving_and_then_now_and_again() {
    for seed in 0..25 {
        let mut scene = Scene::seeded(&field("@.........1.......W"), seed);
        let first = scene.decide("Ann", json!({ "action": "go", "target": "well" }));
        assert!((50..=450).contains(&first.tick));
        has(&first.prompt.user, "Time passes.");
        let second = scene.decide("Ann", json!({ "action": "stay" }));
        let last_step = scene.acts("Ann").last().unwrap().0;
        assert!((300..=605).contains(&(second.tick - last_step)));
        assert!((600..=1200).contains(&(scene.question("Ann").tick - second.tick)));
    }
}

#[test]
fn witnesses_decide_one_after_another() {
    let mut scene = Scene::new(&field("@1.2\n..34"));
    scene.strike("Ann");
    scene.run(100);
    let first = |name| {
        scene.questions_to(name).iter().find(|asked| !asked.perceived.is_empty()).unwrap().tick
    };
    let mut ticks = ["Bob", "Cyd", "Dot"].map(first);
    ticks.sort_unstable();
    assert!(ticks[0] + 15 <= ticks[1] && ticks[1] + 15 <= ticks[2], "{ticks:?}");
}

#[test]
fn a_character_has_one_question_out_and_it_lapses_after_twelve_seconds() {
    let mut scene = greeted();
    let first = scene.question("Ann");
    scene.say("Hello?", Some("Ann"), Voice::Normal);
    let second = scene.question("Ann");
    assert_eq!((second.tick - first.tick, second.perceived.len()), (120, 2));
    let abandoned = |(_, sent): &(Seat, HostMessage)| matches!(sent, HostMessage::Abandon { id, timed_out: true, .. } if *id == first.id);
    assert!(scene.sent.iter().any(abandoned));

    scene.reply(&first, json!({ "action": "go", "target": "well" }));
    scene.run(20);
    assert_eq!(scene.acts("Ann"), []);
}

#[test]
fn a_reply_counts_once_and_only_from_whom_it_was_asked() {
    let mut scene = greeted();
    scene.join(Seat(1), "Quin");
    let asked = scene.question("Ann");
    scene.reply(&Asked { payer: Seat(1), ..asked.clone() }, json!({ "say": "Forged." }));
    scene.reply(&asked, json!({ "say": "First." }));
    scene.reply(&asked, json!({ "say": "Second." }));
    scene.run(60);
    assert_eq!(scene.lines("Ann"), ["First."]);
}

#[test]
fn an_unusable_reply_changes_nothing_and_its_events_are_asked_about_three_times() {
    let mut scene = greeted();
    let opinion = scene.opinion("Ann", "Pip");
    for _ in 0..3 {
        let asked = scene.question("Ann");
        assert_eq!(asked.perceived, ["Pip said to you: \"Good day.\""]);
        scene.reply_text(
            &asked,
            r#"{"opinion_changes":{"Pip":9},"action":"attack","target":"Pip","say":"I"#,
        );
        let mut sent = scene.sent.iter().map(|(_, message)| message);
        let verdict = sent.rfind(|message| matches!(message, HostMessage::Verdict { .. })).unwrap();
        assert!(matches!(verdict, HostMessage::Verdict { unusable: Some(Unusable::CutOff), .. }));
    }
    assert_eq!((scene.acts("Ann"), scene.opinion("Ann", "Pip")), (vec![], opinion));
    let gave_up = scene.now();
    let idle = scene.question("Ann");
    assert!(idle.perceived.is_empty() && idle.tick - gave_up >= 600);
}

#[test]
fn a_failed_call_is_asked_again() {
    let mut scene = greeted();
    let asked = scene.question("Ann");
    scene.send(PIP, ClientMessage::Reply { id: asked.id, text: None });
    assert_eq!(scene.question("Ann").perceived, asked.perceived);
}

#[test]
fn a_reply_from_before_a_death_is_dropped() {
    let mut scene = greeted();
    scene.beat_down("Ann");
    let asked = scene.question("Ann");
    scene.kill("Ann");
    assert!(
        scene.sent.iter().any(|(_, m)| matches!(m, HostMessage::Abandon { timed_out: false, .. }))
    );
    scene.reply(&asked, json!({ "say": "Still here." }));
    scene.run(400);
    assert_eq!(scene.lines("Ann"), [""; 0]);
}

#[test]
fn a_player_pays_for_what_is_about_them_and_the_nearest_lender_for_the_rest() {
    let (mut scene, quin) = (Scene::new(&field("@.....1")), Seat(1));
    scene.join(quin, "Quin");
    scene.send(quin, ClientMessage::WalkTo { tile: Tile::new(6, 3) });
    assert_eq!(scene.decide("Ann", json!({ "action": "stay" })).payer, PIP, "Quin lends nothing");
    scene.lend(quin);
    scene.say("Over here!", Some("Ann"), Voice::Shout);
    assert_eq!(scene.decide("Ann", json!({ "action": "stay" })).payer, PIP);
    scene.run(500);
    scene.send(quin, ClientMessage::Present { here: true });
    assert_eq!(scene.question("Ann").payer, quin);
}

#[test]
fn a_slow_mind_gets_one_call_at_a_time_and_its_player_goes_first() {
    let mut scene = Scene::new("@12345");
    scene.send(PIP, ClientMessage::Lend { mind: Some(Capacity::SLOW) });
    scene.held.extend(CAST);
    scene.run(460);
    let [first] = &scene.asked.clone()[..] else { panic!("{} calls", scene.asked.len()) };
    let other = if first.who == "Ann" { "Bob" } else { "Ann" };
    scene.say("Good day.", Some(other), Voice::Normal);
    scene.run(30);
    scene.reply(first, json!({ "action": "stay" }));
    scene.run(1);
    assert_eq!(scene.asked[1].who, other);
}
