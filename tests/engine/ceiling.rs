//! The ceiling on calls, its reserve, and what is asked less often.

use serde_json::json;
use unscripted_core::hooks::PlainRules;
use unscripted_core::protocol::{Capacity, ClientMessage, HostMessage};
use unscripted_core::{Pace, Settings, Tick, Voice};

use crate::scene::*;

/// Answers each question seven ticks on, with a new line to a neighbour and a note.
fn chatter(scene: &mut Scene, ticks: Tick) {
    for _ in 0..ticks {
        scene.run(1);
        let (now, recent) = (scene.now(), scene.asked.iter().enumerate().rev().take(20));
        let due: Vec<_> = recent
            .filter(|(_, asked)| asked.tick + 7 == now)
            .map(|(n, asked)| (n, asked.clone()))
            .collect();
        for (n, asked) in due {
            let offered = asked.prompt.schema["properties"]["to"]["enum"].as_array();
            let to = offered.into_iter().flatten().find(|name| *name != "none" && *name != "Pip");
            let line = format!(
                "Hear a{n} and b{n}, or c{n}, then d{n} with e{n}, f{n} and g{n}, neighbour."
            );
            scene.reply(&asked, json!({ "say": line, "to": to, "remember": line }));
        }
    }
}

fn most_in_a_minute(scene: &Scene) -> usize {
    let within = |first: &Asked| {
        scene
            .asked
            .iter()
            .filter(|asked| (first.tick..=first.tick + 600).contains(&asked.tick))
            .count()
    };
    scene.asked.iter().map(within).max().unwrap()
}

#[test]
fn an_hour_of_chatter_stays_under_the_ceiling_while_the_player_is_answered_at_once() {
    let mut settings = Settings::new(7);
    settings.pace = Pace::Lively;
    let mut scene = Scene::of(OAKHOLLOW, Box::new(PlainRules), settings);
    scene.answers = false;
    for turn in 0..450 {
        let said = scene.now();
        scene.say(&format!("Tell me thing {turn}."), Some("Elsbeth"), Voice::Normal);
        chatter(&mut scene, 80);
        let asked =
            scene.questions_to("Elsbeth").into_iter().find(|asked| asked.tick > said).unwrap();
        assert_eq!(asked.tick, said + 1, "at turn {turn}");
    }
    assert!((8..=15).contains(&most_in_a_minute(&scene)));
    assert!(scene.asked.len() > scene.questions_to("Elsbeth").len(), "others still get a turn");
    // The manual's count of tokens stands on this bound.
    let lengths = |at_the_trial: bool| {
        let prompts = scene.asked.iter().map(|asked| &asked.prompt.user);
        prompts.filter(move |it| it.contains("The trial:") == at_the_trial).map(String::len)
    };
    let [longest, longest_at_the_trial] = [false, true].map(|it| lengths(it).max().unwrap_or(0));
    assert!(longest < 2600 && longest_at_the_trial < 5200, "{longest} {longest_at_the_trial}");
}

#[test]
fn no_pace_and_no_player_can_break_the_ceiling_and_the_player_is_told_of_the_wait() {
    for (pace, ceiling) in [(Pace::Lively, 15), (Pace::Lively, 4), (Pace::Human, 15)] {
        let (mut settings, mut mind) = (Settings::new(1), Capacity::HOSTED);
        (settings.pace, mind.calls_per_minute) = (pace, ceiling);
        let mut scene = Scene::of(&toml_for("@123\n4567"), Box::new(PlainRules), settings);
        scene.send(PIP, ClientMessage::Lend { mind: Some(mind) });
        scene.answers = false;
        for turn in 0..200 {
            scene.say(&format!("Tell me thing {turn}."), Some(CAST[turn % 7]), Voice::Normal);
            chatter(&mut scene, 10);
        }
        assert_eq!(most_in_a_minute(&scene), ceiling as usize);
        assert!(
            scene
                .sent
                .iter()
                .any(|(_, sent)| matches!(sent, HostMessage::AtCeiling { seconds: 1..=61, .. }))
        );
    }
}

#[test]
fn talk_between_characters_winds_down() {
    let mut scene = Scene::lively("@12");
    scene.answers = false;
    scene.say("Talk among yourselves.", Some("Ann"), Voice::Normal);
    chatter(&mut scene, 580);
    assert_eq!((scene.lines("Ann").len(), scene.lines("Bob").len()), (2, 2));
}

#[test]
fn a_character_far_from_any_player_is_asked_less_often() {
    let mut scene = Scene::lively(&field("@..1..........................2"));
    scene.run(18_000);
    let [near, far] = ["Ann", "Bob"].map(|name| scene.questions_to(name).len());
    assert!(far > 3 && near > 2 * far, "{near} {far}");
}

#[test]
fn a_slow_mind_gets_fewer_idle_questions_and_the_player_never_queues_behind_one() {
    let mut scene = Scene::lively("@12345");
    scene.send(PIP, ClientMessage::Lend { mind: Some(Capacity::SLOW) });
    scene.answers = false;
    scene.run_until(460, |scene| !scene.asked.is_empty());
    scene.run(200);
    scene.reply(&scene.asked[0].clone(), json!({ "action": "stay" }));
    assert_eq!(scene.run_until(700, |scene| scene.asked.len() == 2), 600);

    let (idle, other) =
        (scene.asked[1].id, if scene.asked[1].who == "Ann" { "Bob" } else { "Ann" });
    scene.say("Good day.", Some(other), Voice::Normal);
    scene.run(1);
    assert_eq!(scene.asked[2].who, other);
    assert!(
        scene
            .sent
            .iter()
            .any(|(_, sent)| matches!(sent, HostMessage::Abandon { id, .. } if *id == idle))
    );
}

#[test]
fn after_a_dear_stretch_chatter_is_held_back_for_a_while_but_never_stopped() {
    let mut settings = Settings::new(7);
    settings.pace = Pace::Lively;
    let mut scene = Scene::of(OAKHOLLOW, Box::new(PlainRules), settings);
    scene.answers = false;
    for turn in 0..70 {
        scene.say(&format!("Tell me thing {turn}."), Some("Elsbeth"), Voice::Normal);
        chatter(&mut scene, 45);
    }
    let mut most_in_the_next = |ticks| {
        scene.asked.clear();
        chatter(&mut scene, ticks);
        most_in_a_minute(&scene)
    };
    // The calls that plan a morning have had to wait, and are no chatter.
    most_in_the_next(600);
    let held_back = most_in_the_next(1800);
    assert!((3..6).contains(&held_back), "{held_back}");
    assert!(most_in_the_next(6000) >= 6);
}
