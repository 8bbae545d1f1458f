//! A character's words for things.

use super::*;

#[test]
fn a_prompt_tells_what_is_carried_and_kept_and_what_lies_near() {
    let mut scene = yard();
    let prompt = scene.tell("Bob", "Hello", json!({})).prompt;
    has(&prompt.system, "You have only what you are told you have.");
    has(
        &prompt.user,
        "You carry the iron key, the brass key. You keep 9 coins in the chest, the ledger at the hut.",
    );
    has(&prompt.user, "You see the chest (yours, locked, except to your key), 2 loaves (Ann's)");
    for unknown in ["ring", "4 loaves", "3 coins", "5 coins"] {
        lacks(&prompt.user, unknown);
    }
    lacks(&prompt.schema.to_string(), "accept");
}

#[test]
fn a_loose_name_is_read_where_only_one_thing_fits() {
    let loaves = [
        ("some bread", 1),
        ("Loaf", 1),
        ("two loaves", 2),
        ("loaves x3", 3),
        ("all my bread", 4),
        ("a loaf for you", 1),
        ("some fresh bread", 1),
        ("a loaf from my basket", 1),
        ("a couple of loaves", 2),
        ("some of my 4 loaves", 1),
    ];
    for (words, count) in loaves {
        let mut scene = yard();
        scene.chooses("Ann", "give", words, "Pip");
        assert_eq!(scene.carries("Pip", "a loaf"), count, "{words}");
    }
}

#[test]
fn what_cannot_be_done_moves_nothing_and_the_character_is_told_why() {
    for (who, action, thing, target, why) in [
        ("Bob", "give", "the key", "Pip", "say which you mean, the iron key or the brass key"),
        ("Bob", "give", "the chapel key", "Pip", "you are not carrying \"the chapel key\""),
        ("Ann", "give", "a pie", "Pip", "you are not carrying \"a pie\""),
        ("Ann", "give", "none", "Pip", "you named no thing"),
        ("Ann", "give", "a loaf", "none", "you named no person"),
        ("Ann", "give", "9 loaves", "Pip", &Refusal::TooFew.to_string()),
        ("Ann", "take", "the ring", "none", "you see no \"the ring\""),
        ("Ann", "take", "the ring", "the well", &Refusal::NotThere.to_string()),
        ("Ann", "take", "the iron key", "Bob", "you do not see \"the iron key\" there"),
        ("Bob", "take", "a loaf", "Cyd", "you do not see \"a loaf\" there"),
        ("Ann", "take", "the lamp for 2 coins", "none", "you named no person"),
        ("Bob", "buy", "a loaf", "none", "a loaf for 2 coins"),
        ("Ann", "sell", "a loaf", "Pip", "a loaf for 2 coins"),
        ("Ann", "give", "a loaf for all your coins", "Pip", "a loaf for 2 coins"),
        ("Ann", "give", "2 loaves for 2 coins each", "Pip", "a loaf for 2 coins"),
        ("Bob", "use", "my bread", "none", "you are not carrying"),
        ("Bob", "use", "the brass key", "the hut", "that is not its key"),
        ("Ann", "give", "a look at the loaves for a coin", "Pip", "you are not carrying"),
        ("Ann", "give", "news of the bread", "Pip", "you are not carrying"),
        ("Ann", "give", "beads", "Pip", "you are not carrying"),
        ("Ann", "take", "the chest", "none", &Refusal::Fixed.to_string()),
        ("Ann", "take", "the ledger", "the hut", "You found the hut door locked"),
        ("Ann", "use", "a loaf", "Pip", "give it to them"),
        ("Ann", "use", "a coin", "the chest", "that is not its key"),
        ("Ann", "accept", "none", "Pip", &Refusal::NoOffer.to_string()),
    ] {
        let mut scene = yard();
        let whereabouts = |scene: &Scene| {
            scene
                .host
                .world()
                .things()
                .map(|it| (it.id(), it.count(), it.holder()))
                .collect::<Vec<_>>()
        };
        let before = whereabouts(&scene);
        has(&scene.chooses(who, action, thing, target), why);
        assert_eq!(whereabouts(&scene), before, "{action} {thing}");
    }
}

#[test]
fn a_character_fetches_a_thing_from_behind_its_locked_door_and_each_part_is_its_own_choice() {
    for target in ["none", "the hut"] {
        let mut scene = yard();
        let told = scene.chooses("Bob", "take", "the ledger", target);
        has(&told, "You took the ledger");
        assert_eq!((scene.carries("Bob", "the ledger"), scene.tile("Bob").x), (1, 11));
        scene.chooses("Bob", "give", "ledger", "Pip");
        assert_eq!(scene.carries("Pip", "the ledger"), 1);
    }
}

#[test]
fn told_where_something_lies_a_character_can_go_and_look() {
    let mut scene = yard();
    has(
        &scene.chooses("Ann", "search", "none", "the well"),
        "You searched the well and found the ring.",
    );
    assert_eq!(scene.carries("Ann", "the ring"), 0);
    scene.chooses("Ann", "take", "ring", "none");
    assert_eq!(scene.carries("Ann", "the ring"), 1);
}

#[test]
fn a_reply_with_no_schema_may_put_the_thing_elsewhere() {
    for decision in [
        json!({ "action": "take the lamp" }),
        json!({ "action": "pick up", "target": "lamp" }),
        json!({ "action": "steal", "Thing": "Cyd's lamp" }),
        json!({ "action": { "type": "take", "thing": "the lamp" } }),
    ] {
        let mut scene = yard();
        scene.tell("Ann", "Go on.", decision.clone());
        scene.run(60);
        assert_eq!(scene.carries("Ann", "the lamp"), 1, "{decision}");
    }
}

#[test]
fn a_key_turns_its_lock_and_a_word_for_which_way_is_kept_to() {
    let lock = |scene: &Scene| scene.seen("the hut door").unwrap().lock.unwrap();
    let mut scene = yard();
    for (action, thing, target, then) in [
        ("use", "the iron key", "none", Lock::Unlocked),
        ("unlock", "none", "the hut door", Lock::Unlocked),
        ("use", "the key", "the hut door", Lock::Locked),
        ("attack", "none", "the hut door", Lock::Broken),
    ] {
        scene.chooses("Bob", action, thing, target);
        assert_eq!(lock(&scene), then, "{action} {thing}");
    }
}

#[test]
fn a_character_hides_a_thing_and_knows_where() {
    let mut scene = yard();
    scene.walk_to(1, 0);
    let told = scene.chooses("Ann", "hide", "2 coins", "the well");
    has(&told, "You hid 2 coins");
    assert_eq!(scene.carries("Ann", "a coin"), 1);
    scene.chooses("Ann", "go", "none", "post 3");
    scene.run(200);
    has(&scene.host.prompt_for(scene.id("Ann")).unwrap().user, "2 coins hidden at the well");
}

#[test]
fn a_reply_that_is_still_being_written_is_acted_on_once() {
    let mut scene = yard();
    scene.say("Bread?", Some("Ann"), unscripted_core::Voice::Normal);
    let asked = scene.question("Ann");
    let reply = r#"{"action":"give","how_far":"none","thing":"a loaf","target":"Pip","to":"Pip","voice":"normal","say":"Here."}"#;
    for end in 1..reply.len() {
        scene.write(&asked, &reply[..end]);
    }
    assert_eq!(scene.carries("Pip", "a loaf"), 1);
    scene.reply_text(&asked, reply);
    scene.run(60);
    assert_eq!((scene.carries("Pip", "a loaf"), scene.lines("Ann")), (1, vec!["Here.".into()]));
}

#[test]
fn a_lock_that_is_out_of_sight_is_turned_only_the_way_that_was_said() {
    let mut scene =
        yard_of(&yard_toml().replace("iron key\"\nwith = \"Bob", "iron key\"\nwith = \"Cyd"));
    scene.walk_to(24, 6);
    has(&scene.chooses("Cyd", "use", "the iron key", "the hut"), "choose lock or unlock");
    has(&scene.chooses("Cyd", "unlock", "the iron key", "the hut"), "You unlocked the hut door.");
}

#[test]
fn an_errand_goes_on_through_something_that_is_done_in_passing() {
    let mut scene = yard();
    scene.tell("Ann", "Go.", json!({ "action": "search", "target": "post 3" }));
    scene.tell("Ann", "Eat.", json!({ "action": "eat", "thing": "bread" }));
    assert_eq!(scene.carries("Ann", "a loaf"), 3);
    assert_eq!(scene.host.world().dossier(scene.id("Ann")).unwrap().plan, "searching post 3");
}
