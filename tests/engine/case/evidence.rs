//! What a crime leaves lying about, and the lines that can be put to someone.

use unscripted_core::Voice;

use super::*;

/// Where the Ferry's loot and its tool lie, for a case.
fn tiles(truth: &Solution) -> [(i32, i32); 2] {
    let loot = if truth.hiding_place == "the garden" { (13, 9) } else { (4, 2) };
    [loot, if truth.way == "with a knife" { (4, 3) } else { (10, 8) }]
}

fn names(scene: &Scene) -> Vec<&str> {
    scene.host.world().things().map(|thing| thing.name()).collect()
}

fn handle(scene: &mut Scene, handling: Handling, name: &str) {
    let thing = scene.host.world().things().find(|it| it.name() == name).unwrap().id();
    scene.send(PIP, ClientMessage::Handle(Handle::new(handling, thing)));
    scene.run(40);
}

#[test]
fn only_this_nights_evidence_is_there_and_only_the_culprit_knows_where() {
    for case in 0..12 {
        let scene = world_of(&THE_FERRY, case);
        let truth = THE_FERRY.solve_case(case).unwrap();
        let there = names(&scene);
        assert_eq!(there.contains(&"the bread knife"), truth.way == "with a knife");
        assert_eq!(there.contains(&"the notched hoe"), truth.way == "with a hoe");
        assert!(truth.culprit != "Ness" || !there.contains(&"the footprint"));
        for who in HAMLET {
            let Prompt { system, user, .. } = scene.host.prompt_for(scene.id(who)).unwrap();
            assert_eq!(user.contains("the cut rope"), who == truth.culprit);
            assert_eq!(system.contains("You cut the rope"), who == truth.culprit);
            lacks(&(system + &user), "footprint");
        }
    }
}

#[test]
fn a_find_is_kept_with_its_place_and_can_be_told_of_after_the_culprit_has_moved_it() {
    let (mut scene, truth) = ferry();
    let culprit = HAMLET.into_iter().find(|it| *it == truth.culprit).unwrap();
    let [(x, y), _] = tiles(&truth);
    assert!(inquiry(&scene, PIP).evidence.is_empty());
    search(&mut scene, x, y);
    let rope = found(&scene, "the cut rope").clone();
    assert!(rope.exhibit.site.is_some() && !rope.exhibit.is_carried);

    scene.walk_to(9, 6);
    let fetch = |asked: &Asked| match asked.who == culprit {
        true => json!({ "action": "take", "thing": "the rope" }),
        false => Value::Null,
    };
    let thief = Holder::Person(scene.id(culprit));
    play_until(&mut scene, fetch, |scene| {
        scene.host.world().things().any(|it| it.holder() == thief)
    });
    assert_eq!(found(&scene, "the cut rope"), &rope);

    open_hearing(&mut scene, &HAMLET);
    let mut case = charge(culprit);
    case.things = vec![rope.id];
    scene.send(PIP, ClientMessage::Charge(case));
    let site = rope.exhibit.site.unwrap();
    has(
        &scene.next_prompt(culprit),
        &format!("Evidence: the cut rope, which Pip found ({site}). Tarred"),
    );
}

#[test]
fn whoever_sees_the_loot_handled_is_asked_what_they_do() {
    let (mut scene, truth) = ferry();
    let (x, y) = tiles(&truth)[0];
    search(&mut scene, x, y);
    handle(&mut scene, Handling::Take, "the cut rope");
    let Tile { x, y } = scene.tile("Tam");
    scene.walk_to(x - 1, y);
    handle(&mut scene, Handling::Put, "the cut rope");
    let has_seen_it = |asked: &&Asked| asked.perceived.concat().contains("the cut rope");
    play_until(&mut scene, |_| Value::Null, |it| it.questions_to("Tam").iter().any(has_seen_it));
}

#[test]
fn evidence_can_be_planted() {
    let (mut scene, truth) = ferry();
    let [(x, y), _] = tiles(&truth);
    search(&mut scene, x, y);
    handle(&mut scene, Handling::Take, "the cut rope");
    assert!(found(&scene, "the cut rope").exhibit.is_carried);
    scene.walk_to(12, 3);
    handle(&mut scene, Handling::Hide, "the cut rope");
    search(&mut scene, 12, 3);
    assert_eq!(found(&scene, "the cut rope").exhibit.site.as_deref(), Some("the ferry house"));
}

#[test]
fn what_is_frail_can_be_destroyed_by_anyone_and_stays_gone() {
    let toml = FERRY.replace(r#"look = "knife","#, r#"look = "knife", frail = true,"#);
    let definition = parsed(&toml);
    let has_both = |&case: &u32| {
        let scene = world_of(&definition, case);
        ["the footprint", "the bread knife"].iter().all(|it| names(&scene).contains(it))
    };
    let case = (0..100).find(has_both).unwrap();
    let truth = definition.solve_case(case).unwrap();
    let mut scene = world_of(&definition, case);
    scene.answers = false;
    come_in(&mut scene, PIP, "Pip");

    let [(x, y), _] = tiles(&truth);
    search(&mut scene, x, y);
    handle(&mut scene, Handling::Destroy, "the cut rope");
    search(&mut scene, 17, 6);
    handle(&mut scene, Handling::Take, "the footprint");
    assert_eq!(scene.refusals(), [Refusal::Sturdy, Refusal::Fixed]);
    handle(&mut scene, Handling::Destroy, "the footprint");
    has(&scene.host.prompt_for(scene.id("Ness")).unwrap().user, "Pip destroyed the footprint.");

    let destroy = |asked: &Asked| match asked.who == truth.culprit {
        true => json!({ "action": "destroy", "thing": "the knife" }),
        false => Value::Null,
    };
    play_until(&mut scene, destroy, |scene| !names(scene).contains(&"the bread knife"));
    assert_eq!(names(&reloaded(&scene)), ["the cut rope"]);
}

#[test]
fn a_roll_has_the_names_of_those_who_were_there() {
    let definition = parsed(OAKHOLLOW);
    let mut scene = world_of(&definition, 0);
    come_in(&mut scene, PIP, "Pip");
    scene.walk_to(13, 15);
    handle(&mut scene, Handling::Read, "the slate");
    let text = &found(&scene, "the slate").exhibit.text;
    assert!(text.starts_with("22:00 ") && text.contains(". 01:00 "), "{text}");
    for (name, account) in definition.solve_case(0).unwrap().accounts {
        assert_eq!(text.contains(&name), account.contains("in the tavern, drinking"), "{name}");
    }
}

#[test]
fn a_persons_signs_are_known_once_they_are_met() {
    let (mut scene, _) = ferry();
    let signs = |scene: &Scene| inquiry(scene, PIP).residents[0].signs.clone();
    assert_eq!(signs(&scene), None);
    scene.walk_to(15, 6);
    assert_eq!(signs(&scene).unwrap(), ["is short", "limps"]);
}

#[test]
fn only_a_line_that_was_heard_can_be_put_to_someone() {
    let (mut scene, _) = ferry();
    scene.tell("Ivy", "Well?", json!({ "say": "Tam was \"out\" all night.", "to": "Pip" }));
    scene.run(20);
    let words = scene.events(PIP, "speech").last().unwrap().words.clone().unwrap();
    scene.walk_to(16, 6);
    let mut scene = reloaded(&scene);
    let cite = |scene: &mut Scene, speaker: &str, words: &str| {
        let (quote, to) = (Quote::new(speaker, words), scene.id("Tam"));
        scene.run(6);
        scene.send(PIP, ClientMessage::Cite { quote, to, voice: Voice::Normal });
    };
    cite(&mut scene, "Ness", &words);
    cite(&mut scene, "Ivy", "Tam cut the rope.");
    assert_eq!(scene.refusals(), [Refusal::NeverSaid, Refusal::NeverSaid]);
    cite(&mut scene, "Ivy", &words);
    let put = "Pip put to you what Ivy did say, word for word: \"Tam was 'out' all night.\"";
    has(&scene.next_prompt("Tam"), put);
    let event = *scene.events(PIP, "speech").last().unwrap();
    assert_eq!(event.testimony.as_deref(), Some(&Testimony::Quoting("Ivy".into())));

    // To repeat a line is not to have said it.
    cite(&mut scene, "Pip", &words);
    assert_eq!(scene.refusals(), [Refusal::NeverSaid]);
}
