//! The six verbs, as a player has them.

use unscripted_core::numbers::SEARCH_TICKS;

use super::*;

#[test]
fn a_player_walks_up_to_a_thing_takes_it_and_puts_it_down_elsewhere() {
    let mut scene = yard();
    scene.walk_to(6, 5);
    scene.does(Handling::Take, "the lamp");
    assert_eq!(scene.carries("Pip", "the lamp"), 1);
    let mut put = scene.handle(Handling::Put, "the lamp");
    put.target = Some(at(7, 6));
    scene.try_it(put);
    assert_eq!((scene.carries("Pip", "the lamp"), scene.count("the lamp", at(7, 6))), (0, 1));
    assert_eq!(scene.refusals(), []);
}

#[test]
fn a_heap_is_split_and_joined() {
    let mut scene = yard();
    scene.hand(Handling::Give, (2, "a coin"), "Ann", None);
    assert_eq!((scene.carries("Pip", "a coin"), scene.carries("Ann", "a coin")), (3, 5));
    has(&scene.next_prompt("Ann"), "Pip gave you 2 coins.");
    scene.hand(Handling::Give, (4, "a coin"), "Ann", None);
    assert_eq!(scene.refusals(), [Refusal::TooFew]);
    assert_eq!(scene.carries("Pip", "a coin"), 3);
}

#[test]
fn only_so_many_bulky_things_are_carried_and_all_can_see_them() {
    let mut scene = yard();
    scene.does(Handling::Take, "a sack");
    assert_eq!((scene.carries("Pip", "a sack"), scene.count("a sack", at(0, 1))), (3, 2));
    scene.does(Handling::Pocket, "a sack");
    let left = scene.told(PIP).seen.iter().find(|thing| thing.holder == at(0, 1)).unwrap();
    assert_eq!(left.can, []);
    scene.try_it(Handle::new(Handling::Take, left.id));
    assert_eq!(scene.refusals(), [Refusal::TooBig, Refusal::SatchelFull]);
    has(&scene.tell("Ann", "Hello", json!({})).prompt.user, "holding 3 sacks");
}

#[test]
fn what_is_hidden_is_found_only_by_a_search_which_takes_time_and_is_seen() {
    let mut scene = yard();
    scene.walk_to(3, 5);
    assert!(scene.seen("the ring").is_none());
    scene.send(PIP, ClientMessage::Handle(Handle::search(at(3, 5))));
    let ticks = scene.run_until(200, |scene| scene.seen("the ring").is_some());
    assert!(ticks >= SEARCH_TICKS, "{ticks}");
    has(&scene.log("Ann"), "Pip began to search");
    scene.does(Handling::Take, "the ring");
    assert_eq!(scene.carries("Pip", "the ring"), 1);
}

#[test]
fn whoever_is_shown_a_writing_reads_it_and_bystanders_do_not() {
    let mut scene = yard_of(&yard_toml().replace("at = [12, 3]", "at = [1, 1]"));
    scene.does(Handling::Take, "the ledger");
    scene.does(Handling::Read, "the ledger");
    let read = scene.events(PIP, "read")[0].particulars.clone().unwrap();
    assert_eq!(read.text, "Cyd owes nine.");
    lacks(&scene.log("Ann"), "owes nine");
    scene.hand(Handling::Show, (1, "the ledger"), "Ann", None);
    scene.run(60);
    has(
        &scene.log("Ann"),
        "Pip showed you the ledger (Bob's). A fat book. It reads: \"Cyd owes nine.\"",
    );
    lacks(&scene.log("Bob"), "owes nine");
    assert_eq!(scene.carries("Pip", "the ledger"), 1);
}

#[test]
fn someone_who_is_awake_is_searched_only_if_they_agree() {
    for (answer, is_seen) in [("refuse", false), ("continue", false), ("accept", true)] {
        let mut scene = yard();
        scene.send(PIP, ClientMessage::Handle(Handle::search(scene.on("Ann"))));
        let asked = scene.decide("Ann", json!({ "action": answer }));
        has(&asked.prompt.user, "Pip asks to search you.");
        scene.run(500);
        let hers = scene.told(PIP).seen.iter().filter(|it| it.holder == scene.on("Ann"));
        assert_eq!(hers.clone().count(), if is_seen { 2 } else { 0 }, "{answer}");
        // To be searched is not to be robbed.
        assert!(hers.flat_map(|it| &it.can).all(|can| *can != Handling::Take));
        assert_eq!(scene.events(PIP, "lapse").len(), usize::from(answer == "continue"));
    }
}

#[test]
fn someone_who_has_yielded_is_searched_and_robbed_with_no_say_in_it() {
    let mut scene = yard();
    scene.tell("Ann", "Give in.", json!({ "action": "yield" }));
    scene.send(PIP, ClientMessage::Handle(Handle::search(scene.on("Ann"))));
    scene.run(30);
    let loaves =
        scene.told(PIP).seen.iter().find(|it| it.holder == scene.on("Ann") && it.lot.count == 4);
    scene.try_it(Handle::new(Handling::Take, loaves.unwrap().id));
    assert_eq!((scene.carries("Pip", "a loaf"), scene.carries("Ann", "a loaf")), (4, 0));
    has(&scene.log("Ann"), "Pip took 4 loaves (yours) from you.");
}

#[test]
fn of_two_who_reach_for_one_thing_one_gets_it_and_the_other_is_told() {
    let mut scene = yard();
    come_in(&mut scene, KIT, Join::new("Kit"));
    scene.walk_to(6, 5);
    let take = scene.handle(Handling::Take, "the lamp");
    scene.send(PIP, ClientMessage::Handle(take.clone()));
    scene.send(KIT, ClientMessage::Handle(take));
    scene.run(120);
    assert_eq!((scene.carries("Pip", "the lamp"), scene.carries("Kit", "the lamp")), (0, 1));
    assert_eq!(scene.refusals(), [Refusal::NotThere]);
}

#[test]
fn a_thing_offers_just_what_can_be_done_with_it() {
    use Handling::*;
    let scene = yard();
    let can = |name| scene.seen(name).unwrap().can.clone();
    assert_eq!(can("a coin"), [Give, Show, Hold, Put, Hide]);
    assert_eq!(can("a loaf"), [Take, Eat]);
    assert_eq!(can("the chest"), [Force]);
    assert_eq!(can("the hut door"), [Knock, Force]);
}

#[test]
fn fire_burns_what_can_burn_and_nothing_else() {
    let toml =
        yard_toml().replace("at = [1, 3]", "at = [1, 5]").replace("at = [0, 2]", "at = [0, 5]");
    let mut scene = empty_yard(&toml, Box::new(unscripted_quarthaven::Magic::default()));
    let mut join = Join::new("Pip");
    join.traits.insert("element".into(), "fire".into());
    come_in(&mut scene, PIP, join);
    crate::spells::cast(&mut scene, "kindle", crate::spells::ground(1, 5));
    scene.run(60);
    assert_eq!((scene.count("a loaf", at(1, 5)), scene.count("the lamp", at(0, 5))), (0, 1));
    has(&scene.log("Ann"), "Flames lit by Pip burned 2 loaves to ash.");
    lacks(&scene.log("Ann"), "gone from");
}

#[test]
fn a_search_is_over_once_whoever_was_searched_walks_off() {
    let mut scene = yard();
    scene.send(PIP, ClientMessage::Handle(Handle::search(scene.on("Ann"))));
    scene.decide("Ann", json!({ "action": "accept" }));
    scene.run(40);
    assert_eq!(scene.told(PIP).looking_into, Some(scene.on("Ann")));
    scene.chooses("Ann", "go", "none", "the well");
    scene.chooses("Ann", "go", "none", "Pip");
    assert!(scene.apart("Ann", "Pip") < 1.5);
    assert_eq!(scene.told(PIP).looking_into, None);
}
