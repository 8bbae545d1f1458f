//! Each action: what the body does, and when it ends.

use serde_json::json;
use unscripted_core::protocol::{ClientMessage, Pose};
use unscripted_core::trace::Act;
use unscripted_core::{Clock, Tile, Voice};

use crate::scene::*;

const HUT: &str = "#####\n#b__#\n#___#\n##+##\n.\n.\n..1.....@";

fn act(map: &str, action: &str, target: &str) -> Scene {
    let mut scene = Scene::new(map);
    scene.decide("Ann", json!({ "action": action, "target": target }));
    scene
}

fn asleep() -> Scene {
    let mut scene = act(&field(HUT), "sleep", "");
    scene.run_until(60, |scene| scene.person("Ann").pose() == Pose::Asleep);
    scene
}

#[test]
fn go_walks_three_tiles_a_second_and_is_told_of_arriving() {
    let mut scene = act(&field("@\n.\n.\n1..............................W"), "go", "the well");
    let ticks = scene.run_until(200, |scene| scene.tile("Ann").x == 30);
    assert!((97..=100).contains(&ticks), "{ticks}");
    has(&scene.next_prompt("Ann"), "You arrived at the well.");
}

#[test]
fn it_finds_its_way_round_walls_and_people() {
    let mut scene = act("@..#....\n1.2#...W\n...#....\n........", "go", "well");
    scene.run(60);
    assert!(scene.tile("Ann").distance(Tile::new(7, 1)).as_tiles() < 1.5);
    let world = scene.host.world();
    for (_, act) in scene.acts("Ann") {
        assert!(
            matches!(act, Act::Step(to) if world.is_open(to) && to != scene.tile("Bob")),
            "{act:?}"
        );
    }
}

#[test]
fn nobody_is_shut_in_by_someone_in_a_doorway() {
    let mut scene = act("@.#...\n1.2..W\n..#...", "go", "well");
    scene.run(60);
    assert!(scene.tile("Ann").x >= 4);
}

#[test]
fn continue_keeps_the_plan_and_stay_drops_it() {
    for (action, arrives) in [("continue", true), ("juggle", true), ("stay", false)] {
        let mut scene = act(&field(&format!("@\n1{}W", ".".repeat(45))), "go", "well");
        scene.say("Wait.", Some("Ann"), Voice::Normal);
        has(&scene.decide("Ann", json!({ "action": action })).prompt.user, "walking to the well");
        scene.run(200);
        assert_eq!(scene.tile("Ann").x == 45, arrives, "{action}");
    }
}

#[test]
fn go_home_walks_home() {
    let mut scene = act(&field(HUT), "go_home", "");
    scene.run(40);
    assert_eq!(scene.tile("Ann"), Tile::new(1, 1));
}

#[test]
fn a_follower_keeps_within_two_tiles() {
    let mut scene = act(&field("@...1"), "follow", "Pip");
    for (x, y) in [(10, 12), (30, 3)] {
        scene.walk_to(x, y);
        scene.run(10);
        assert!(scene.apart("Ann", "Pip") <= 2.0);
    }
}

#[test]
fn following_and_attacking_end_eighteen_tiles_off() {
    // The water keeps Ann on a long way round while Pip walks off.
    let map = field(&format!("..1~@\n{}", "...~\n".repeat(27)));
    for action in ["follow", "attack"] {
        let mut scene = act(&map, action, "Pip");
        scene.walk_to(30, 0);
        has(&scene.next_prompt("Ann"), "You lost Pip.");
        assert_eq!(scene.tile("Ann").x, 2);
    }
}

#[test]
fn following_ends_when_the_leader_dies() {
    let mut scene = act(&field("@2.1"), "follow", "Bob");
    scene.kill("Bob");
    has(&scene.next_prompt("Ann"), "You stopped, as Bob is dead.");
}

#[test]
fn walk_away_goes_eight_tiles_from_the_target_or_from_here() {
    for (target, from) in [("Pip", Tile::new(0, 0)), ("", Tile::new(3, 0))] {
        let mut scene = act(&field("@..1"), "walk_away", target);
        scene.run(60);
        assert!((8.0..9.5).contains(&scene.tile("Ann").distance(from).as_tiles()));
    }
}

#[test]
fn flee_runs_half_as_fast_again_to_fourteen_tiles() {
    let mut scene = act(&format!("@1{}", ".".repeat(20)), "flee", "Pip");
    scene.run(5);
    assert_eq!(scene.person("Ann").pose(), Pose::Running);
    let ticks = 5 + scene.run_until(60, |scene| scene.tile("Ann").x == 14);
    assert!((27..=29).contains(&ticks), "{ticks}");
    has(&scene.next_prompt("Ann"), "You got clear away.");
    assert_eq!(scene.tile("Ann").x, 14);
}

#[test]
fn flight_ends_when_cornered() {
    has(&act("@1..", "flee", "Pip").next_prompt("Ann"), "You are cornered");
}

#[test]
fn attack_closes_in_and_strikes_every_twelve_ticks_until_the_target_is_dead() {
    let mut scene = Scene::new(&field("@\n1.....2"));
    scene.decide("Ann", json!({ "action": "attack", "target": "Bob", "how_far": "to_the_death" }));
    scene.run_until(200, |scene| !scene.person("Bob").is_alive());
    scene.run(400);
    let blows = scene.acts("Ann").into_iter().filter(|(_, act)| matches!(act, Act::Attack(_)));
    let blows: Vec<_> = blows.map(|(tick, _)| tick).collect();
    assert!((10..=12).contains(&blows.len()), "{blows:?}");
    assert!(blows.windows(2).all(|pair| pair[1] - pair[0] == 12), "{blows:?}");
}

#[test]
fn work_walks_to_the_workplace_and_is_seen_there_until_it_decides_otherwise() {
    let mut scene = act(&field("@\n1.....a"), "work", "");
    scene.run(3000);
    assert!(
        scene.view(PIP).people.iter().any(|seen| seen.pose == Pose::Working && seen.tile.x >= 5)
    );
    scene.decide("Ann", json!({ "action": "stay" }));
    assert_eq!(scene.person("Ann").pose(), Pose::Standing);
}

#[test]
fn wander_walks_to_one_spot_within_eight_tiles() {
    for seed in 0..10 {
        let mut scene =
            Scene::seeded(&field(&format!("@\n{}...............1", ".\n".repeat(14))), seed);
        let start = scene.tile("Ann");
        scene.decide("Ann", json!({ "action": "wander" }));
        scene.run(60);
        let end = scene.tile("Ann");
        assert!((1.0..=8.0).contains(&end.distance(start).as_tiles()));
        scene.run(600);
        assert_eq!(scene.tile("Ann"), end);
    }
}

#[test]
fn a_sleeper_lies_in_bed_sees_nothing_and_is_not_asked_until_morning() {
    let mut scene = asleep();
    assert_eq!(scene.tile("Ann"), Tile::new(1, 1));
    let asked = scene.asked.len();
    scene.walk_to(2, 2);
    scene.walk_to(20, 20);
    scene.run_until(14_400, |scene| scene.person("Ann").pose() != Pose::Asleep);
    assert_eq!((Clock::at(scene.now()).to_string().as_str(), scene.asked.len()), ("06:00", asked));
    let woke = scene.question("Ann");
    assert_eq!(woke.perceived, ["Morning came and you woke."]);
    lacks(&woke.prompt.user, "walked up");
}

#[test]
fn a_loud_or_near_voice_wakes_a_sleeper() {
    for (x, y, voice, wakes) in
        [(2, 4, Voice::Normal, false), (2, 4, Voice::Shout, true), (2, 2, Voice::Whisper, true)]
    {
        let mut scene = asleep();
        scene.walk_to(x, y);
        scene.say("Wake up.", None, voice);
        assert_eq!(scene.person("Ann").pose() != Pose::Asleep, wakes, "{voice:?}");
    }
}

#[test]
fn an_impossible_target_moves_nothing_and_the_character_is_told() {
    for (action, target, told) in [
        ("attack", "Bob", "You could not attack: there is no \"Bob\" here."),
        ("follow", "", "You could not follow: you named no person."),
        ("go", "the moon", "You could not go: there is no \"the moon\" here."),
    ] {
        let mut scene = act(&field("@1....................2"), action, target);
        has(&scene.next_prompt("Ann"), told);
        assert_eq!(scene.acts("Ann"), []);
    }
}

#[test]
fn with_no_model_characters_stand_still_whatever_is_done_to_them() {
    let mut scene = Scene::new(&field("@1.2"));
    scene.send(PIP, ClientMessage::Lend { mind: None });
    scene.say("Answer me!", Some("Ann"), Voice::Shout);
    (0..4).for_each(|_| scene.strike("Ann"));
    scene.run(15_000);
    assert_eq!((scene.acts("Ann"), scene.acts("Bob"), scene.asked.len()), (vec![], vec![], 0));
}
