//! Doors and chests.

use unscripted_core::numbers::FORCE_TICKS;

use super::*;

const INSIDE: Tile = Tile::new(12, 2);

fn with_the_key() -> Scene {
    let mut scene = yard();
    scene.chooses("Bob", "give", "the iron key", "Pip");
    scene
}

fn walk(scene: &mut Scene, tile: Tile) {
    scene.send(PIP, ClientMessage::WalkTo { tile });
    scene.run(150);
}

#[test]
fn without_the_key_one_walks_up_to_the_door_and_finds_it_locked() {
    let mut scene = yard();
    walk(&mut scene, INSIDE);
    assert_eq!(scene.refusals(), [Refusal::Locked]);
    assert_eq!(scene.tile("Pip").x, 9);
    assert!(scene.seen("the hut door").unwrap().bars_the_way);
    has(
        &scene.chooses("Ann", "go", "none", "the hut"),
        "You found the hut door locked, and have no key.",
    );
}

#[test]
fn whoever_carries_the_key_passes_and_the_door_stays_locked_to_the_rest() {
    let mut scene = with_the_key();
    walk(&mut scene, INSIDE);
    assert_eq!(scene.tile("Pip"), INSIDE);
    walk(&mut scene, Tile::new(7, 3));
    has(&scene.chooses("Bob", "go", "none", "the hut"), "locked");
    scene.does(Handling::Unlock, "the hut door");
    scene.say("Bob!", Some("Bob"), unscripted_core::Voice::Normal);
    has(&scene.chooses("Bob", "go", "none", "the hut"), "You arrived at the hut");
}

#[test]
fn nobody_is_shut_in() {
    let mut scene = with_the_key();
    walk(&mut scene, INSIDE);
    scene.does(Handling::Hide, "the iron key");
    walk(&mut scene, Tile::new(5, 5));
    assert_eq!((scene.tile("Pip"), scene.refusals()), (Tile::new(5, 5), vec![]));
    // Nor is the key lost for good.
    scene.walk_to(9, 2);
    scene.does(Handling::Force, "the hut door");
    walk(&mut scene, INSIDE);
    assert_eq!(scene.tile("Pip"), INSIDE);
}

#[test]
fn forcing_is_loud_from_the_start_takes_time_and_leaves_a_mark() {
    let mut scene = yard();
    scene.walk_to(9, 2);
    scene.send(PIP, ClientMessage::Handle(scene.handle(Handling::Force, "the hut door")));
    scene.run(FORCE_TICKS / 2);
    has(&scene.log("Bob"), "Pip began to force the hut door (yours).");
    assert_eq!(scene.seen("the hut door").unwrap().lock, Some(Lock::Locked));
    scene.run(FORCE_TICKS);
    assert_eq!(scene.seen("the hut door").unwrap().lock, Some(Lock::Broken));
    let told = scene.chooses("Bob", "use", "the iron key", "the hut door");
    has(&told, "the hut door (yours, its lock broken)");
    has(&told, &Refusal::LockBroken.to_string());
}

#[test]
fn forcing_that_is_broken_off_opens_nothing() {
    let mut scene = yard();
    scene.walk_to(9, 2);
    scene.send(PIP, ClientMessage::Handle(scene.handle(Handling::Force, "the hut door")));
    scene.run(FORCE_TICKS / 2);
    scene.walk_to(7, 2);
    scene.run(FORCE_TICKS);
    assert_eq!(scene.seen("the hut door").unwrap().lock, Some(Lock::Locked));
}

#[test]
fn a_knock_calls_whoever_is_inside_to_decide() {
    let mut scene = yard();
    scene.chooses("Bob", "go", "none", "the hut");
    scene.walk_to(9, 2);
    scene.send(PIP, ClientMessage::Handle(scene.handle(Handling::Knock, "the hut door")));
    let asked = scene.decide("Bob", json!({ "action": "unlock", "target": "the door" }));
    has(&asked.perceived.concat(), "knock");
    scene.run(60);
    assert_eq!(scene.seen("the hut door").unwrap().lock, Some(Lock::Unlocked));
}

#[test]
fn what_is_in_a_chest_is_seen_only_from_beside_it_once_it_is_searched() {
    let mut scene = yard();
    scene.does(Handling::Search, "the chest");
    assert_eq!(scene.refusals(), [Refusal::Locked]);
    scene.chooses("Bob", "give", "brass key", "Pip");
    scene.does(Handling::Search, "the chest");
    let chest = Holder::Thing(scene.seen("the chest").unwrap().id);
    let inside =
        |scene: &Scene| scene.told(PIP).seen.iter().filter(|it| it.holder == chest).count();
    assert_eq!(inside(&scene), 1);
    scene.walk_to(1, 4);
    assert_eq!(inside(&scene), 0);
}

#[test]
fn newcomers_who_arrive_behind_a_locked_door_can_leave() {
    let mut scene = yard_of(&yard_toml().replace("[newcomers]", "[newcomers]\narrive = \"hut\""));
    walk(&mut scene, Tile::new(5, 5));
    assert_eq!((scene.tile("Pip"), scene.refusals()), (Tile::new(5, 5), vec![]));
    walk(&mut scene, INSIDE);
    assert_eq!(scene.refusals(), [Refusal::Locked]);
}

#[test]
fn a_player_cannot_knock_without_end() {
    let mut scene = yard();
    scene.walk_to(9, 2);
    for _ in 0..20 {
        scene.send(PIP, ClientMessage::Handle(scene.handle(Handling::Knock, "the hut door")));
    }
    assert_eq!(scene.refusals(), vec![Refusal::TooFast; 12]);
    scene.run(5);
    scene.does(Handling::Knock, "the hut door");
    assert_eq!(scene.events(PIP, "knock").len(), 9);
}

#[test]
fn whoever_goes_to_the_door_from_inside_sees_who_is_there() {
    let mut scene = yard();
    scene.chooses("Bob", "go", "none", "the hut");
    scene.walk_to(9, 2);
    assert!(!scene.sees("Bob"));
    has(&scene.chooses("Bob", "go", "none", "the hut door"), "You arrived at the hut door.");
    assert!(scene.sees("Bob"));
}

#[test]
fn a_door_is_seen_from_along_its_wall_and_not_from_behind_the_hut() {
    let mut scene = yard();
    scene.walk_to(9, 6);
    assert!(scene.seen("the hut door").is_some());
    scene.walk_to(15, 2);
    assert!(scene.seen("the hut door").is_none());
}
