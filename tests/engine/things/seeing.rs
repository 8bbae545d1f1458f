//! Who knows what of things.

use super::*;

#[test]
fn a_theft_is_known_to_those_who_see_it_and_moves_no_opinion() {
    let mut scene = yard();
    let opinions = |scene: &Scene| ["Ann", "Bob"].map(|who| scene.opinion(who, "Pip"));
    let before = opinions(&scene);
    scene.send(PIP, ClientMessage::Handle(scene.handle(Handling::Take, "a loaf")));
    has(&scene.next_prompt("Ann"), "Pip took 2 loaves (yours).");
    scene.run(100);
    has(&scene.log("Bob"), "Pip took 2 loaves (Ann's).");
    lacks(&scene.log("Ann"), "gone from");
    assert_eq!(opinions(&scene), before);
}

#[test]
fn an_owner_who_did_not_see_it_learns_of_the_loss_on_looking_and_not_who_it_was() {
    let mut scene = yard();
    scene.does(Handling::Take, "the lamp");
    let cyd = scene.id("Cyd");
    has(&scene.host.prompt_for(cyd).unwrap().user, "You keep the lamp at the road.");
    lacks(&scene.log("Cyd"), "lamp");
    scene.walk_to(19, 10);
    scene.walk_to(24, 6);
    scene.chooses("Cyd", "go", "none", "the road");
    scene.run(200);
    has(&scene.log("Cyd"), "You found the lamp gone from the road.");
    lacks(&scene.log("Cyd"), "Pip took");
    lacks(&scene.host.prompt_for(cyd).unwrap().user, "You keep");
}

#[test]
fn a_client_is_told_nothing_of_what_its_player_has_not_perceived() {
    let mut scene = yard();
    scene.walk_to(9, 2);
    scene.walk_to(4, 5);
    let to_pip = scene.sent.iter().filter(|(_, it)| !matches!(it, HostMessage::Ask { .. }));
    let all = serde_json::to_string(&to_pip.map(|(_, it)| it).collect::<Vec<_>>()).unwrap();
    has(&all, "the chest");
    for unseen in
        ["ledger", "owes", "the ring", "iron key", "brass key", "\"count\":9", "\"count\":4"]
    {
        lacks(&all, unseen);
    }
}

#[test]
fn a_thing_that_is_not_perceived_is_refused_just_as_one_that_there_is_not() {
    let mut scene = yard();
    let unseen = |name| scene.host.world().things().find(|it| it.name() == name).unwrap().id();
    let no_such: ThingId = serde_json::from_value(json!(7)).unwrap();
    for id in [unseen("the ring"), unseen("the ledger"), unseen("the iron key"), no_such] {
        scene.try_it(Handle::new(Handling::Take, id));
        assert_eq!(scene.refusals(), [Refusal::NotThere]);
    }
}

#[test]
fn what_is_hidden_in_front_of_someone_is_no_secret_from_them() {
    let mut scene = yard();
    come_in(&mut scene, KIT, Join::new("Kit"));
    scene.does(Handling::Hide, "a coin");
    come_in(&mut scene, Seat(2), Join::new("Lou"));
    let sees_them =
        |seat| scene.told(seat).seen.iter().any(|it| it.is_hidden && it.holder == at(1, 2));
    assert_eq!([PIP, KIT, Seat(2)].map(sees_them), [true, true, false]);
}

#[test]
fn a_client_that_knows_no_things_is_told_of_none() {
    let mut scene = yard();
    scene.join(KIT, "Kit");
    scene.does(Handling::Take, "the lamp");
    assert_eq!((scene.events(PIP, "take").len(), scene.events(KIT, "take").len()), (1, 0));
    assert!(!scene.sent.iter().any(|sent| matches!(sent, (KIT, HostMessage::Things(_)))));
}

#[test]
fn a_world_with_no_things_has_no_word_of_them() {
    let mut scene = yard_of(&toml_for(&field(YARD)));
    let asked = scene.tell("Ann", "Hello", json!({ "action": "take", "thing": "the moon" }));
    let prompt = format!("{} {} {}", asked.prompt.system, asked.prompt.user, asked.prompt.schema);
    for word in ["\nthing:", "\"thing\"", "search", "carry"] {
        lacks(&prompt, word);
    }
    scene.try_it(Handle::search(at(1, 2)));
    assert_eq!(scene.refusals(), [Refusal::UnknownAction]);
    assert!(!scene.sent.iter().any(|(_, it)| matches!(it, HostMessage::Things(_))));
    lacks(&scene.log("Ann"), "moon");
}

#[test]
fn whoever_digs_a_thing_up_cannot_tell_who_buried_it_but_its_owner_knows() {
    let mut scene =
        yard_of(&yard_toml().replace("hidden = true", "hidden = true\nowner = \"Ann\""));
    scene.walk_to(3, 5);
    scene.try_it(Handle::search(at(3, 5)));
    assert_eq!(scene.seen("the ring").unwrap().owner, None);
    scene.does(Handling::Take, "the ring");
    has(&scene.log("Ann"), "Pip took the ring (yours).");
}
