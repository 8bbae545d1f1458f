//! What moves an opinion, and the ties that a world starts with.

use serde_json::json;
use unscripted_core::Settings;
use unscripted_core::hooks::PlainRules;

use crate::scene::*;

#[test]
fn a_first_blow_costs_forty_five_and_further_ones_nothing() {
    let mut scene = Scene::new("@1");
    let before = scene.opinion("Ann", "Pip");
    (0..3).for_each(|_| scene.strike("Ann"));
    assert_eq!(scene.opinion("Ann", "Pip"), before - 45);
}

#[test]
fn a_witness_judges_by_what_the_victim_is_to_them() {
    let mut changes = std::collections::BTreeSet::new();
    for seed in 0..12 {
        let mut scene = Scene::seeded("@123\n.456", seed);
        let before: Vec<i32> = CAST[1..6].iter().map(|who| scene.opinion(who, "Pip")).collect();
        scene.strike("Ann");
        for (who, before) in CAST[1..6].iter().zip(before) {
            let expected = match scene.opinion(who, "Ann") {
                40.. => -25,
                ..=-40 => 5,
                _ => -12,
            };
            assert_eq!(scene.opinion(who, "Pip") - before, expected);
            changes.insert(expected);
        }
    }
    assert_eq!(changes.len(), 3, "every kind of witness occurred");
}

#[test]
fn someone_behind_a_wall_judges_nothing() {
    let mut scene = Scene::new("@1#2\n....");
    let before = scene.opinion("Bob", "Pip");
    scene.strike("Ann");
    assert_eq!(scene.opinion("Bob", "Pip"), before);
}

#[test]
fn time_takes_a_point_a_game_hour_back_toward_the_baseline() {
    let mut scene = Scene::new("@1");
    let baseline = scene.opinion("Ann", "Pip");
    scene.strike("Ann");
    scene.run(3 * 600);
    assert_eq!(scene.opinion("Ann", "Pip"), baseline - 42);
    scene.run(50 * 600);
    assert_eq!(scene.opinion("Ann", "Pip"), baseline);
}

#[test]
fn the_models_change_is_clamped_and_halved_toward_a_resident() {
    let mut scene = Scene::new("@12");
    let before = ["Pip", "Bob"].map(|of| scene.opinion("Ann", of));
    scene.decide("Ann", json!({ "opinion_changes": { "Pip": 99, "Bob": -10 } }));
    assert_eq!(["Pip", "Bob"].map(|of| scene.opinion("Ann", of)), [before[0] + 15, before[1] - 5]);
}

#[test]
fn opinions_stop_at_a_hundred() {
    let mut scene = Scene::new("@1");
    (0..12).for_each(|_| _ = scene.decide("Ann", json!({ "opinion_changes": { "Pip": -15 } })));
    assert_eq!(scene.opinion("Ann", "Pip"), -100);
}

#[test]
fn each_world_draws_one_to_three_friends_and_a_rival_for_everyone() {
    for seed in 0..20 {
        let scene = Scene::seeded("@12345678", seed);
        for who in CAST {
            let opinions = || CAST.iter().map(|of| scene.opinion(who, of));
            assert!((1..=3).contains(&opinions().filter(|&value| value >= 40).count()));
            assert_eq!(opinions().filter(|&value| value <= -40).count(), 1);
        }
    }
}

#[test]
fn drawn_ties_have_reasons_and_never_overrule_written_ones() {
    let ties = |seed| {
        let mut scene = Scene::of(OAKHOLLOW, Box::new(PlainRules), Settings::new(seed));
        assert_eq!(scene.opinion("Marta", "Aldric"), 35);
        let marta = scene.question("Marta").prompt;
        has(&marta.system, "On your mind: ");
        let mut feelings = section(&marta.user, "Your feelings");
        feelings.retain(|line| !line.starts_with("Aldric"));
        assert!(feelings.len() >= 2 && feelings.iter().all(|line| !line.ends_with(").")));
        feelings.join("\n")
    };
    assert_eq!(ties(1), ties(1));
    assert!((2..20).all(|seed| ties(seed) != ties(1)));
}

#[test]
fn an_attack_stands_beside_the_attacker_long_after_it_has_left_the_memory_log() {
    let mut scene = Scene::new("@12");
    scene.strike("Ann");
    for n in 0..70 {
        scene.say(&format!("Fine weather, take {n}."), Some("Bob"), Default::default());
        scene.run(20);
    }
    let prompt = scene.next_prompt("Bob");
    let pip =
        section(&prompt, "In sight").into_iter().find(|line| line.starts_with("Pip")).unwrap();
    has(pip, "Pip struck Ann.");
}
