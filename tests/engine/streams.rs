//! Acting on a reply while it is written.

use serde_json::json;
use unscripted_core::protocol::{ClientMessage, HostMessage, Silence};
use unscripted_core::trace::{Act, Entry};
use unscripted_core::{Action, Seat, Tile, Voice};

use crate::scene::*;

const ACT: &str =
    r#"{"thought":"Thirsty.","action":"go","how_far":"none","spell":"none","target":"the well","#;
const LINE: &str = r#""to":"Pip","voice":"normal","say":"*coughs* I am off to the well, friend.","#;
const REST: &str = r#""doing":"hurrying","remember":"","promise":"Back by noon.","day":[]}"#;

fn hailed(mut scene: Scene) -> (Scene, Asked) {
    scene.say("Where to?", Some("Ann"), Voice::Normal);
    let asked = scene.question("Ann");
    (scene, asked)
}

fn both_hailed() -> [(Scene, Asked); 2] {
    Scene::both_games(&field("@1..........W")).map(hailed)
}

fn shown(scene: &Scene, seat: Seat) -> Vec<&str> {
    let shown = scene.sent.iter().filter_map(|sent| match sent {
        (to, HostMessage::Saying { words, .. }) if *to == seat => Some(words.as_str()),
        _ => None,
    });
    shown.collect()
}

fn write_letter_by_letter(scene: &mut Scene, asked: &Asked, text: &str) {
    for (end, _) in text.char_indices() {
        scene.write(asked, &text[..end]);
    }
}

#[test]
fn the_body_starts_once_the_action_and_its_target_are_whole() {
    for (mut scene, asked) in both_hailed() {
        scene.write(&asked, ACT.trim_end_matches("\","));
        scene.run(3);
        assert_eq!(scene.acts("Ann"), []);
        scene.write(&asked, &format!("{ACT}\""));
        scene.run(1);
        assert!(matches!(scene.acts("Ann")[..], [(_, Act::Step(_))]));
    }
}

#[test]
fn words_appear_as_they_come_and_the_end_is_what_a_whole_reply_gives() {
    let whole = [ACT, LINE, REST].concat();
    for ((mut scene, asked), (mut plain, same)) in both_hailed().into_iter().zip(both_hailed()) {
        write_letter_by_letter(&mut scene, &asked, &whole);
        let line = "I am off to the well, friend.";
        let words = shown(&scene, PIP);
        assert!(words.len() > 5 && words.iter().all(|start| line.starts_with(start)), "{words:?}");
        assert_eq!(scene.lines("Ann"), [line], "the line does not wait for the rest");

        scene.reply_text(&asked, &whole);
        plain.reply_text(&same, &whole);
        scene.run(100);
        plain.run(100);
        assert_eq!(scene.host.checksum(), plain.host.checksum());
    }
}

#[test]
fn a_blow_from_the_stream_is_dealt_once_whatever_the_rest_says() {
    for (mut scene, asked) in both_hailed() {
        scene.write(&asked, r#"{"action":"attack","target":"Pip","to":"none","voice""#);
        scene.run(40);
        scene.reply(
            &asked,
            json!({ "action": "attack", "target": "Pip", "how_far": "to_the_death" }),
        );
        scene.run(100);
        assert_eq!(scene.attacks("Ann"), 1);
    }
}

#[test]
fn nothing_is_shown_at_the_human_pace_or_to_someone_who_would_not_hear_it_all() {
    let (mut scene, asked) = hailed(Scene::new(&field("@1..........W")));
    write_letter_by_letter(&mut scene, &asked, &[ACT, LINE, REST].concat());
    assert!(shown(&scene, PIP).is_empty() && scene.lines("Ann").is_empty());

    let (mut scene, wren) = (Scene::lively(&field("@1..........W")), Seat(1));
    scene.join(wren, "Wren");
    scene.send(wren, ClientMessage::WalkTo { tile: Tile::new(1, 3) });
    scene.run(20);
    let (mut scene, asked) = hailed(scene);
    write_letter_by_letter(&mut scene, &asked, &[ACT, &LINE.replace("normal", "whisper")].concat());
    assert!(!shown(&scene, PIP).is_empty() && shown(&scene, wren).is_empty());
}

#[test]
fn when_a_reply_breaks_off_the_act_goes_on_and_the_words_shown_are_spoken() {
    let start = [ACT, r#""to":"Pip","voice":"normal","say":"I am off to th"#].concat();
    for ending in ["failed", "cut off", "timed out"] {
        for (mut scene, asked) in both_hailed() {
            scene.write(&asked, &start);
            match ending {
                "failed" => scene.send(PIP, ClientMessage::Reply { id: asked.id, text: None }),
                "cut off" => scene.reply_text(&asked, &start),
                _ => scene.run(120),
            }
            scene.run(45);
            assert_eq!(scene.lines("Ann"), ["I am off to…"], "{ending}");
            assert!(scene.tile("Ann").x >= 11 && scene.silences().is_empty());

            let mut begun = scene.trace.iter().filter_map(|record| match &record.entry {
                Entry::Begun { id, decision, .. } if *id == asked.id => Some(decision),
                _ => None,
            });
            let stands = begun.next_back().unwrap();
            assert_eq!((&stands.action, stands.say.as_str()), (&Action::Go, "I am off to…"));
            assert!(scene.asked[1..].iter().all(|it| it.perceived != asked.perceived));
        }
    }
}

#[test]
fn a_break_before_any_act_is_an_ordinary_failure_and_one_before_any_word_is_told_of() {
    let (mut scene, asked) = hailed(Scene::lively(&field("@1..........W")));
    scene.write(&asked, r#"{"action":"continue","target":"none","to":"Pip","voice""#);
    scene.send(PIP, ClientMessage::Reply { id: asked.id, text: None });
    let again = scene.question("Ann");
    assert_eq!(again.perceived, asked.perceived);
    scene.write(&again, &format!("{ACT}\""));
    scene.send(PIP, ClientMessage::Reply { id: again.id, text: None });
    assert_eq!(scene.silences(), [Silence::Retrying, Silence::Failed]);
}

#[test]
fn a_draft_and_a_strangers_writing_move_nobody() {
    let (mut scene, asked) = hailed(Scene::lively(&field("@1..........W")));
    scene.join(Seat(1), "Wren");
    scene.write(&asked, &format!("<think>Perhaps {ACT}{LINE}"));
    scene.write(&Asked { payer: Seat(1), ..asked }, &[ACT, LINE, REST].concat());
    scene.run(10);
    assert_eq!(scene.acts("Ann"), []);
}

#[test]
fn words_that_nobody_was_shown_do_not_use_up_the_question() {
    let (mut scene, asked) = hailed(Scene::new("@1"));
    let start = r#"{"action":"continue","target":"none","to":"Pip","voice":"normal","say":"It is "#;
    scene.write(&asked, start);
    scene.send(PIP, ClientMessage::Reply { id: asked.id, text: None });
    assert_eq!(scene.question("Ann").perceived, asked.perceived);
    assert_eq!((scene.lines("Ann").len(), scene.silences()), (0, vec![Silence::Retrying]));
}
