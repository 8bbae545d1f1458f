//! A day that the model writes, and appointments.

use serde_json::{Value, json};
use unscripted_core::hooks::PlainRules;
use unscripted_core::protocol::{ClientMessage, Pose};
use unscripted_core::trace::{Act, Entry};
use unscripted_core::{Clock, Host, Pace, Save, Settings, Tick};

use crate::scene::*;

/// The well, the anvil and the bed are all out of Pip's sight, and far from each other.
fn village() -> String {
    field(&format!("@1.2{}W{}a\n{}b", ".".repeat(20), ".".repeat(20), ".\n".repeat(22)))
}

fn step(at: &str, place: &str, doing: &str) -> Value {
    json!({ "at": at, "place": place, "doing": doing, "meet": "" })
}

fn meeting(at: &str, with: &str) -> Value {
    json!({ "day": [{ "at": at, "place": "the well", "doing": "waiting", "meet": with }] })
}

fn tick_at(hour: u32) -> Tick {
    (hour - 8) * 600
}

fn run_to(scene: &mut Scene, hour: u32) {
    scene.run(tick_at(hour) - scene.now());
}

fn set_offs(scene: &Scene, name: &str) -> Vec<String> {
    let set_offs = scene.acts(name).into_iter().filter_map(|(tick, act)| match act {
        Act::SetOff(place) => Some(format!("{} {place}", Clock::at(tick))),
        _ => None,
    });
    set_offs.collect()
}

fn was_told(scene: &Scene, who: &str, fact: &str) -> bool {
    scene.questions_to(who).iter().any(|asked| asked.perceived.iter().any(|it| it == fact))
}

#[test]
fn each_step_begins_at_its_hour_under_the_decision_that_wrote_it_with_no_further_call() {
    for mut scene in Scene::both_games(&village()) {
        let steps = [
            step("9:00", "well", "drawing water"),
            step("11 am", "work", ""),
            step("13:00", "my bed", ""),
        ];
        let asked = scene.tell("Ann", "Busy today?", json!({ "day": steps }));
        scene.send(PIP, ClientMessage::Lend { mind: None });
        run_to(&mut scene, 10);
        assert!(scene.tile("Ann").x >= 23);
        scene.walk_to(20, 0);
        assert!(scene.view(PIP).people.iter().any(|seen| seen.doing == "drawing water"));
        run_to(&mut scene, 12);
        assert_eq!(scene.person("Ann").pose(), Pose::Working);
        run_to(&mut scene, 14);
        assert_eq!(scene.person("Ann").pose(), Pose::Asleep);

        assert_eq!(set_offs(&scene, "Ann"), ["09:00 the well", "11:00 work", "13:00 bed"]);
        let hers = scene.trace.iter().filter(|record| record.who == scene.id("Ann"));
        let mut causes = hers.filter_map(|record| match record.entry {
            Entry::Act { cause, .. } => Some(cause.decision()),
            _ => None,
        });
        assert!(causes.all(|cause| cause == Some(asked.id)));
        assert_eq!(scene.acts("Bob"), [], "Bob wrote no day, so he stands still");
    }
}

#[test]
fn out_of_every_players_sight_a_day_costs_no_call() {
    let mut scene = Scene::lively(&village());
    let steps =
        [step("08:00", "the well", ""), step("12:00", "work", ""), step("20:00", "bed", "")];
    scene.tell("Ann", "Busy today?", json!({ "day": steps }));
    run_to(&mut scene, 19);
    assert_eq!((scene.questions_to("Ann").len(), set_offs(&scene, "Ann").len()), (1, 2));
}

#[test]
fn a_character_with_no_day_is_asked_for_one_but_not_while_someone_waits_for_an_answer() {
    let mut scene = Scene::lively(&village());
    lacks(
        &scene.tell("Ann", "Good day.", json!({ "action": "stay" })).prompt.user,
        "Your day has no more steps",
    );
    let idle = scene.decide("Ann", json!({ "day": [step("18:00", "the well", "resting")] }));
    has(&idle.prompt.user, "Your day has no more steps");
    let next = scene.host.prompt_for(scene.id("Ann")).unwrap().user;
    assert_eq!(section(&next, "Still to come in your day"), ["18:00 the well, \"resting\""]);
}

#[test]
fn a_step_can_be_replaced_or_cancelled_and_one_that_cannot_be_is_explained() {
    let mut scene = Scene::lively(&village());
    let first = [step("10:00", "the well", ""), step("11:00", "the well", "")];
    scene.tell("Ann", "Plans?", json!({ "day": first }));
    let second = [
        step("10:00", "work", ""),
        step("11:00", "none", ""),
        step("12:00", "Atlantis", ""),
        step("soon", "bed", ""),
    ];
    scene.tell("Ann", "Think again.", json!({ "day": second }));
    let told = scene.tell("Ann", "And?", json!({ "action": "stay" })).prompt.user;
    has(&told, "A step was left out of your day: there is no \"Atlantis\" here.");
    has(&told, "A step was left out of your day: you named no hour that is still to come.");
    run_to(&mut scene, 14);
    assert_eq!(set_offs(&scene, "Ann"), ["10:00 work"]);
}

#[test]
fn a_step_waits_while_its_owner_follows_someone_and_wakes_a_sleeper() {
    let mut scene = Scene::lively(&village());
    let day = [step("09:00", "the well", "")];
    scene.tell("Ann", "Come.", json!({ "action": "follow", "target": "Pip", "day": day }));
    scene.tell("Bob", "Rest.", json!({ "action": "sleep", "day": day }));
    run_to(&mut scene, 10);
    assert_eq!((set_offs(&scene, "Ann").len(), set_offs(&scene, "Bob").len()), (0, 1));
    assert!(scene.tile("Bob").x >= 23);
    scene.tell("Ann", "Off you go.", json!({ "action": "stay" }));
    has(&scene.host.prompt_for(scene.id("Ann")).unwrap().user, "09:00 the well (overdue");
    scene.run(210);
    assert_eq!(set_offs(&scene, "Ann").len(), 1);
}

#[test]
fn a_step_waits_for_the_end_of_a_talk_or_a_fight() {
    let mut scene = Scene::lively(&village());
    let day = json!({ "day": [step("09:00", "the well", "")] });
    scene.tell("Ann", "Plans?", day.clone());
    scene.tell("Bob", "Plans?", day);
    scene.run(500);
    scene.tell("Ann", "One more thing.", json!({ "action": "stay" }));
    scene.run(50);
    scene.strike("Bob");
    run_to(&mut scene, 10);
    assert_eq!(set_offs(&scene, "Ann"), ["09:13 the well"]);
    assert_eq!(set_offs(&scene, "Bob"), ["09:13 the well"]);
}

#[test]
fn a_step_does_not_turn_someone_back_from_a_walk_that_they_have_just_chosen() {
    let mut scene = Scene::lively(&village());
    scene.decide(
        "Ann",
        json!({ "action": "go", "target": "anvil", "day": [step("08:00", "bed", "")] }),
    );
    scene.run_until(600, |scene| !set_offs(scene, "Ann").is_empty());
    assert!(scene.tile("Ann").x >= 44);
}

#[test]
fn an_appointment_is_kept_by_two_characters_or_with_a_player() {
    for mut scene in Scene::both_games(&village()) {
        scene.tell("Ann", "Meet Bob at dusk.", meeting("dusk", "Bob"));
        scene.tell("Bob", "Meet Ann at dusk.", meeting("18:00", "Ann"));
        run_to(&mut scene, 19);
        assert!(was_told(&scene, "Ann", "You meant to meet Bob at the well, and Bob is here."));
        assert!(was_told(&scene, "Bob", "You meant to meet Ann at the well, and Ann is here."));
    }
    for mut scene in Scene::both_games(&village()) {
        scene.tell("Ann", "Meet me at the well at ten.", meeting("10:00", "Pip"));
        run_to(&mut scene, 10);
        scene.run(200);
        has(&scene.host.prompt_for(scene.id("Ann")).unwrap().user, "waiting to meet Pip");
        scene.walk_to(21, 0);
        scene.run(100);
        assert!(was_told(&scene, "Ann", "You meant to meet Pip at the well, and Pip is here."));
    }
}

#[test]
fn one_who_waits_in_vain_is_told_so_after_an_hour_and_goes_on_with_its_day() {
    for mut scene in Scene::both_games(&village()) {
        scene.tell("Ann", "Meet me at ten.", meeting("10:00", "Pip"));
        scene.tell("Ann", "Then work.", json!({ "day": [step("10:30", "work", "")] }));
        run_to(&mut scene, 12);
        assert!(was_told(&scene, "Ann", "You waited at the well to meet Pip, who did not come."));
        assert_eq!(set_offs(&scene, "Ann"), ["10:00 the well", "11:03 work"]);
    }
}

#[test]
fn an_appointment_that_it_did_not_keep_stays_open() {
    let mut scene = Scene::lively(&village());
    scene.tell("Ann", "Meet Bob at ten.", meeting("10:00", "Bob"));
    scene.tell("Bob", "Off home.", json!({ "action": "go_home" }));
    run_to(&mut scene, 10);
    scene.tell("Ann", "Wait!", json!({ "action": "stay" }));
    run_to(&mut scene, 20);
    let owed = "(1) 11:00 You meant to meet Bob at the well, but you did not wait there.";
    assert_eq!(section(&scene.next_prompt("Ann"), "Open promises"), [owed]);
}

#[test]
fn a_day_and_its_promises_come_through_a_save() {
    let mut scene = Scene::lively(&village());
    let day = [step("08:00", "the well", "drawing water"), step("12:00", "work", "")];
    scene.decide("Ann", json!({ "day": day, "promise": "I owe Bob a hen." }));
    scene.run(20);
    let save = Save::read(scene.host.save("test", &()).as_bytes()).unwrap();
    let mut scene =
        Scene::around(Host::load(save, "test", Box::new(PlainRules), Settings::new(1)).unwrap());
    scene.join(PIP, "Wren");
    run_to(&mut scene, 11);
    let prompt = scene.host.prompt_for(scene.id("Ann")).unwrap().user;
    has(&prompt, "busy with \"drawing water\"");
    has(&prompt, "I owe Bob a hen.");
    run_to(&mut scene, 13);
    assert_eq!(scene.person("Ann").pose(), Pose::Working);
}

#[test]
fn the_whole_village_is_asked_for_its_day_within_two_minutes_of_each_morning() {
    let mut settings = Settings::new(3);
    settings.pace = Pace::Lively;
    let mut scene = Scene::of(OAKHOLLOW, Box::new(PlainRules), settings);
    for morning in [8, 30] {
        run_to(&mut scene, morning);
        let now = scene.now();
        scene.asked.retain(|asked| asked.tick == now);
        scene.run(1200);
        let cast = scene.host.world().people().filter(|it| it.name() != "Pip");
        let unasked = cast.filter(|it| scene.questions_to(it.name()).is_empty());
        assert_eq!(unasked.count(), 0, "at {morning}");
    }
}

#[test]
fn an_hour_that_has_just_passed_means_at_once_even_across_midnight() {
    let mut scene = Scene::lively(&village());
    run_to(&mut scene, 24);
    scene.tell("Ann", "It is late.", json!({ "day": [step("23:30", "bed", "")] }));
    scene.run(210);
    assert_eq!(set_offs(&scene, "Ann").len(), 1);
}
