//! An attack goes as far as was chosen, on whom was chosen, and no further.

use serde_json::{Value, json};
use unscripted_core::numbers::{HELP_UP_HEALTH, PLIGHT_TICKS};
use unscripted_core::protocol::{ClientMessage, Pose, Refusal};
use unscripted_core::{Host, Plight, Save, Settings, Tile, Voice};

use crate::scene::*;
use crate::spells::isle;

const RING: &str = "......\n.1.2..\n@...3.";

fn attack(target: &str, how_far: &str) -> Value {
    json!({ "action": "attack", "target": target, "how_far": how_far })
}

fn plight(scene: &Scene, name: &str) -> Option<Plight> {
    scene.person(name).plight()
}

fn is_down(name: &str) -> impl Fn(&Scene) -> bool {
    move |scene| plight(scene, name) == Some(Plight::Down)
}

#[test]
fn an_attack_that_says_no_more_is_one_blow() {
    for how_far in ["one_blow", "none", "", "with all my might"] {
        for mut scene in Scene::both_games(&field(RING)) {
            scene.tell("Ann", "Go on.", attack("Bob", how_far));
            scene.run(300);
            assert_eq!(scene.attacks("Ann"), 1, "{how_far}");
        }
    }
}

#[test]
fn an_attack_until_they_yield_ends_when_they_do_and_the_attacker_is_asked() {
    for mut scene in Scene::both_games(&field(RING)) {
        scene.tell("Ann", "Go on.", attack("Bob", "until_they_yield"));
        scene.decide("Bob", json!({ "action": "yield" }));
        let blows = scene.attacks("Ann");
        let told = scene.next_prompt("Ann");
        has(&told, "Bob yielded to you.");
        has(&told, "You stopped, as Bob has yielded.");
        scene.run(100);
        assert_eq!((scene.attacks("Ann"), plight(&scene, "Bob")), (blows, Some(Plight::Yielding)));
        scene.tell("Bob", "Run!", json!({ "action": "wander" }));
        assert_eq!(plight(&scene, "Bob"), None);
    }
}

#[test]
fn one_who_never_yields_is_beaten_down_can_only_speak_and_gets_up_in_time() {
    for mut scene in Scene::both_games(&field(RING)) {
        scene.tell("Ann", "Go on.", attack("Bob", "until_they_yield"));
        scene.run_until(400, is_down("Bob"));
        let (fell, blows, lies_at) = (scene.now(), scene.attacks("Ann"), scene.tile("Bob"));
        assert_eq!((scene.person("Bob").health(), scene.events(PIP, "down").len()), (1, 1));

        let asked = scene.tell("Bob", "Up!", json!({ "action": "flee", "say": "Enough." }));
        has(&asked.prompt.user, "lying beaten, and can only speak");
        assert_eq!(asked.prompt.schema["properties"]["action"]["enum"], json!(["continue"]));
        scene.run_until(400, |scene| plight(scene, "Bob").is_none());
        assert_eq!(scene.now() - fell, PLIGHT_TICKS);
        assert_eq!((scene.tile("Bob"), scene.attacks("Ann")), (lies_at, blows));
        assert_eq!(scene.lines("Bob"), ["Enough."]);
    }
}

#[test]
fn only_an_attack_to_the_death_kills_and_it_goes_on_past_a_yielding() {
    for mut scene in Scene::both_games(&field(RING)) {
        scene.tell("Ann", "Go on.", attack("Bob", "to_the_death"));
        scene.decide("Bob", json!({ "action": "yield" }));
        has(&scene.next_prompt("Ann"), "attacking Bob to the death");
        scene.run_until(400, |scene| !scene.person("Bob").is_alive());
    }
}

#[test]
fn a_blow_that_lands_on_a_protector_ends_the_attack_and_its_dealer_is_asked() {
    for mut scene in Scene::both_games(&field("......\n1..2..\n.@3...")) {
        scene.tell("Ann", "Go on.", attack("Bob", "to_the_death"));
        scene.decide("Cyd", json!({ "action": "protect", "target": "Bob" }));
        scene.run_until(200, |scene| scene.person("Cyd").health() < 100);
        let blows = scene.attacks("Ann");
        let told = scene.next_prompt("Ann");
        has(&told, "You hit Cyd, which you had not meant to, and you stopped.");
        has(&told, "Your present plan: none");
        scene.run(300);
        assert_eq!(scene.attacks("Ann"), blows);
    }
}

#[test]
fn a_blow_meant_to_kill_one_person_never_kills_another() {
    let mut scene = Scene::lively(&field("......\n1..2..\n.@3..."));
    while scene.person("Cyd").health() > 12 {
        scene.strike("Cyd");
    }
    scene.tell("Cyd", "Guard him.", json!({ "action": "protect", "target": "Bob" }));
    while plight(&scene, "Cyd").is_none() {
        scene.tell("Ann", "Again.", attack("Bob", "to_the_death"));
        scene.run(30);
        assert!(scene.person("Cyd").is_alive() && scene.now() < 1000);
    }
}

#[test]
fn one_blow_leaves_a_sleeper_down_unless_it_was_meant_to_kill() {
    for (how_far, is_alive) in [("one_blow", true), ("to_the_death", false)] {
        for mut scene in Scene::both_games(&field(RING)) {
            scene.decide("Bob", json!({ "action": "sleep" }));
            scene.run(5);
            scene.decide("Ann", attack("Bob", how_far));
            scene.run(22);
            let fate = (scene.person("Bob").is_alive(), plight(&scene, "Bob").is_some());
            assert_eq!((fate, scene.attacks("Ann")), ((is_alive, is_alive), 1));
        }
    }
}

#[test]
fn flames_and_single_casts_leave_people_down() {
    let mut scene = isle("@..1.2", "fire", "fire");
    scene.decide("Bob", json!({ "action": "sleep" }));
    scene.run(5);
    scene.decide("Ann", json!({ "action": "cast", "spell": "kindle", "target": "Bob" }));
    while plight(&scene, "Bob").is_none() {
        scene.tell("Ann", "More.", json!({ "action": "cast", "spell": "bolt", "target": "Bob" }));
        scene.run(10);
    }
    scene.tell("Ann", "More.", json!({ "action": "cast", "spell": "kindle", "target": "Bob" }));
    scene.run(100);
    assert!(scene.person("Bob").is_alive() && scene.events(PIP, "death").is_empty());
}

#[test]
fn a_player_yields_goes_down_and_is_helped_up_by_the_same_rules() {
    for mut scene in Scene::both_games(&field(RING)) {
        scene.tell("Ann", "Try me.", attack("Pip", "until_they_yield"));
        scene.run(30);
        scene.send(PIP, ClientMessage::Yield);
        let blows = scene.attacks("Ann");
        scene.run(100);
        assert_eq!((scene.attacks("Ann"), scene.events(PIP, "yield").len()), (blows, 1));

        scene.walk_to(1, 2);
        scene.tell("Ann", "I take it back.", attack("Pip", "until_they_yield"));
        scene.run_until(400, is_down("Pip"));
        scene.send(PIP, ClientMessage::WalkTo { tile: Tile::new(9, 9) });
        assert_eq!(scene.refusals(), [Refusal::Down]);
        let me = scene.view(PIP).people.iter().find(|seen| seen.id == scene.id("Pip")).unwrap();
        assert_eq!((me.pose, me.plight), (Pose::Asleep, Some(Plight::Down)));

        scene.tell("Bob", "Help me.", json!({ "action": "help_up", "target": "Pip" }));
        scene.run_until(50, |scene| plight(scene, "Pip").is_none());
        assert_eq!(scene.events(PIP, "help-up")[0].amount, HELP_UP_HEALTH);
    }
}

#[test]
fn a_player_kills_only_by_striking_someone_who_has_been_down_a_moment() {
    let mut scene = Scene::lively("@1");
    scene.beat_down("Ann");
    scene.send(PIP, ClientMessage::Strike { who: scene.id("Ann") });
    assert_eq!(scene.refusals(), [Refusal::TooFast]);
    scene.send(PIP, ClientMessage::HelpUp { who: scene.id("Ann") });
    scene.run(2);
    assert_eq!(plight(&scene, "Ann"), None);
    scene.send(PIP, ClientMessage::HelpUp { who: scene.id("Ann") });
    scene.run(2);
    assert_eq!(scene.refusals(), [Refusal::NotDown]);
    scene.kill("Ann");
    assert!(!scene.person("Ann").is_alive());
}

#[test]
fn whoever_hits_back_loses_no_standing_with_onlookers() {
    let mut scene = Scene::lively(&field(RING));
    scene.tell("Ann", "Go on.", attack("Bob", "one_blow"));
    scene.run(20);
    let before = scene.opinion("Pip", "Bob");
    scene.say("Well?", Some("Bob"), Voice::Normal);
    scene.decide("Bob", attack("Ann", "one_blow"));
    scene.run(20);
    assert!(scene.attacks("Bob") == 1 && scene.opinion("Pip", "Bob") >= before);
}

#[test]
fn a_save_keeps_how_far_an_attack_goes_and_who_is_down() {
    for (how_far, is_alive) in [("until_they_yield", true), ("to_the_death", false)] {
        let mut scene = Scene::lively(&field(RING));
        scene.tell("Ann", "Go on.", attack("Bob", how_far));
        for _ in 0..2 {
            let save = Save::read(scene.host.save("test", &()).as_bytes()).unwrap();
            let rules = Box::new(unscripted_core::hooks::PlainRules);
            scene = Scene::around(Host::load(save, "test", rules, Settings::new(1)).unwrap());
            scene.join(PIP, "Wren");
            scene.run(if scene.person("Bob").health() == 100 { 170 } else { 10 });
        }
        assert_eq!((scene.person("Bob").is_alive(), is_down("Bob")(&scene)), (is_alive, is_alive));
    }
}

#[test]
fn a_bolt_that_strays_ends_the_attack_though_its_thrower_has_cast_something_since() {
    let [_, mut scene] = Scene::both_games(&field("1......32\n@"));
    scene.decide("Cyd", json!({ "action": "protect", "target": "Bob" }));
    scene.tell("Ann", "Go on.", attack("Bob", "until_they_yield"));
    scene.run(1);
    scene.send(PIP, ClientMessage::Strike { who: scene.id("Ann") });
    scene.decide("Ann", json!({ "action": "cast", "spell": "ward" }));
    assert_eq!(scene.person("Cyd").health(), 100, "the bolt is still in the air");
    scene.run(100);
    assert!(scene.person("Cyd").health() < 100 && scene.attacks("Ann") == 1);
}
