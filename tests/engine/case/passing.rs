//! Waiting and sleeping.

use unscripted_core::numbers::TRIAL_TICK;
use unscripted_core::{Clock, Voice};

use super::*;

/// With every question answered at once.
fn quiet_ferry() -> Scene {
    let (mut scene, _) = ferry();
    scene.answers = true;
    scene
}

#[test]
fn an_hour_passes_in_a_second_with_no_call_and_characters_keep_their_days() {
    let mut scene = quiet_ferry();
    scene.tell("Ivy", "Good day.", json!({ "day": ["11:00 | the landing | selling ribbons"] }));
    let (calls, until) = (scene.asked.len(), scene.now() + 5 * 600);
    scene.fidgets = false;
    scene.send(PIP, ClientMessage::Wait { until });
    scene.run(49);
    assert_eq!((scene.now(), scene.asked.len()), (until - 60, calls));
    scene.run(1);
    assert!(scene.tile("Ivy").x >= 17 && inquiry(&scene, PIP).waits_until.is_none());
    // Five minutes of the world's time have not made Pip inactive.
    scene.run(3);
    assert_eq!(scene.now(), until + 3);
}

#[test]
fn time_passes_only_while_every_active_player_waits() {
    let mut scene = quiet_ferry();
    come_in(&mut scene, KIT, "Kit");
    scene.send(PIP, ClientMessage::Wait { until: 9000 });
    scene.run(2);
    assert_eq!(scene.now(), 2);
    scene.send(KIT, ClientMessage::Wait { until: 9000 });
    scene.run(2);
    assert_eq!(scene.now(), 122);
    let to = Some(scene.id("Pip"));
    scene.send(KIT, ClientMessage::Say { text: "Look!".into(), to, voice: Voice::Normal });
    scene.run(2);
    assert_eq!((scene.now(), inquiry(&scene, PIP).waits_until), (124, None));
}

#[test]
fn waiting_makes_no_room_under_the_ceiling() {
    let mut scene = quiet_ferry();
    for _ in 0..30 {
        scene.run(6);
        scene.say("Well?", Some("Ivy"), Voice::Normal);
        scene.run(1);
        scene.send(PIP, ClientMessage::Wait { until: scene.now() + 600 });
        scene.run(10);
    }
    // That was 51 s by the real clock.
    assert_eq!(scene.asked.len(), 15);
    assert!(scene.now() > 10 * 600, "{}", scene.now());
}

#[test]
fn a_sleeper_wakes_in_the_morning_or_by_doing_anything() {
    let mut scene = quiet_ferry();
    let is_asleep = |scene: &Scene| scene.person("Pip").pose() == Pose::Asleep;
    scene.send(PIP, ClientMessage::Sleep);
    scene.run(10);
    assert!(is_asleep(&scene));
    scene.walk_to(6, 6);

    scene.send(PIP, ClientMessage::Sleep);
    scene.run(30);
    scene.run_until(300, |scene| !is_asleep(scene));
    let clock = Clock::at(scene.now());
    assert_eq!((clock.day(), clock.to_string()), (2, "06:00".into()));
}

#[test]
fn the_bell_rings_on_the_third_evening_and_ends_all_waiting() {
    let mut scene = quiet_ferry();
    while stage(&scene) == Stage::Inquiry {
        scene.send(PIP, ClientMessage::Wait { until: u32::MAX });
        scene.run_until(300, |scene| inquiry(scene, PIP).waits_until.is_none());
    }
    let clock = Clock::at(scene.now());
    assert_eq!((scene.now(), clock.day(), clock.to_string()), (TRIAL_TICK, 3, "18:00".into()));
    scene.send(PIP, ClientMessage::Sleep);
    assert_eq!(scene.refusals(), [Refusal::WrongStage]);
}

#[test]
fn a_world_with_no_crime_has_none_of_this() {
    let mut scene = Scene::new(&field("@1"));
    let all = [ClientMessage::Sleep, ClientMessage::Wait { until: 99 }, ClientMessage::CallTrial];
    for message in all.into_iter().chain([ClientMessage::Charge(charge("Ann"))]) {
        scene.send(PIP, message);
        assert_eq!(scene.refusals(), [Refusal::UnknownAction]);
    }
}
