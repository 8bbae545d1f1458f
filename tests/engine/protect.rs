//! `protect`: a body between someone and their attacker.

use serde_json::json;
use unscripted_core::protocol::ClientMessage;
use unscripted_core::trace::Act;

use crate::scene::*;

fn health(scene: &Scene, name: &str) -> u32 {
    scene.person(name).health()
}

#[test]
fn a_protector_steps_between_and_takes_the_blows_until_it_decides_otherwise() {
    let mut scene = Scene::lively(&field(".....\n@1...2"));
    scene.strike("Ann");
    scene.decide("Bob", json!({ "action": "protect", "target": "Ann" }));
    scene.run_until(40, |scene| scene.acts("Bob").iter().any(|(_, act)| *act == Act::Protect));
    assert_eq!((scene.apart("Bob", "Pip"), scene.events(PIP, "protect").len()), (1.0, 1));

    let before = health(&scene, "Ann");
    scene.held.push("Bob");
    scene.strike("Ann");
    assert!(health(&scene, "Ann") >= before && health(&scene, "Bob") < 100);
    let struck = scene.asked.last().unwrap().clone();
    has(&struck.prompt.user, "Your present plan: shielding Ann.");
    scene.reply(&struck, json!({ "action": "stay" }));
    scene.strike("Ann");
    assert!(health(&scene, "Ann") < before);
}

#[test]
fn a_player_can_protect_too_and_the_attacker_perceives_it() {
    let mut scene = Scene::lively(&field(".....\n@..12"));
    scene.decide(
        "Bob",
        json!({ "action": "attack", "how_far": "until_they_yield", "target": "Ann" }),
    );
    scene.run(1);
    scene.send(PIP, ClientMessage::Protect { who: scene.id("Ann") });
    has(&scene.question("Bob").perceived.concat(), "Pip is in your way.");
    assert!(health(&scene, "Pip") < 100 && health(&scene, "Ann") > 75);
}

#[test]
fn with_no_attacker_a_protector_keeps_beside_its_charge() {
    let mut scene = Scene::lively(&field("@....1"));
    scene.decide("Ann", json!({ "action": "protect", "target": "Pip" }));
    scene.run(30);
    scene.walk_to(8, 8);
    scene.run(10);
    assert!(scene.apart("Ann", "Pip") < 1.5);
}
