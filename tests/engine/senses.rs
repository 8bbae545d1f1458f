//! Sight, voices, and the three channels.

use serde_json::json;
use unscripted_core::hooks::{Deed, Nature, Order, Rules, Vocabulary};
use unscripted_core::protocol::{ClientMessage, Pose, Refusal};
use unscripted_core::{Definition, Heading, Seat, Settings, Voice, World};

use crate::scene::*;

const LONG_LINE: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen twenty alpha beta gamma delta kappa lambda \
    sigma omega north south east west red green blue grey iron tin lead gold";

/// How many of the forty words of Ann's line reach Pip across a row of the map.
fn words_heard(row: &str, voice: &str) -> usize {
    let mut scene = Scene::new(row);
    scene.decide("Ann", json!({ "say": LONG_LINE, "voice": voice }));
    scene.run(100);
    let heard = scene.events(PIP, "speech").first().and_then(|event| event.words.clone());
    heard.map_or(0, |words| words.split_whitespace().filter(|word| *word != "…").count())
}

fn apart(tiles: usize) -> String {
    format!("@{}1", ".".repeat(tiles - 1))
}

#[test]
fn sight_reaches_nine_tiles() {
    assert!(Scene::new(&apart(9)).sees("Ann"));
    assert!(!Scene::new(&apart(10)).sees("Ann"));
}

#[test]
fn walls_and_doors_stop_sight_but_low_things_do_not() {
    assert!(!Scene::new("@.#.1\n.....").sees("Ann"));
    assert!(!Scene::new("@.+.1\n.....").sees("Ann"));
    assert!(Scene::new("@.-.1\n.....").sees("Ann"));
}

#[test]
fn whoever_can_see_can_be_seen() {
    let definition = Definition::parse(OAKHOLLOW).unwrap();
    let map = definition.map();
    for from in map.tiles().step_by(7) {
        for to in from.around(9) {
            assert_eq!(map.line_is_clear(from, to), map.line_is_clear(to, from), "{from:?} {to:?}");
        }
    }
}

#[test]
fn every_word_carries_through_the_inner_half_and_none_past_the_range() {
    for (voice, inner, outside) in [("whisper", 1, 3), ("normal", 3, 8), ("shout", 8, 17)] {
        assert_eq!(words_heard(&apart(inner), voice), 40, "{voice}");
        assert!(words_heard(&apart(inner + 1), voice) < 40, "{voice}");
        assert!(words_heard(&apart(outside - 1), voice) > 0, "{voice}");
        assert_eq!(words_heard(&apart(outside), voice), 0, "{voice}");
    }
}

#[test]
fn more_words_drop_out_toward_the_edge() {
    let heard = [10, 13, 16].map(|tiles| words_heard(&apart(tiles), "shout"));
    assert!(heard[0] > heard[1] && heard[1] > heard[2], "{heard:?}");
}

#[test]
fn a_wall_makes_the_distance_two_and_a_half_times_and_three_more() {
    // 2 tiles count as 8, the inner half of a shout; 5 as 15.5; 6 as 18.
    assert_eq!(words_heard("@#1\n...", "shout"), 40);
    assert_eq!(words_heard("@#1\n...", "normal"), 0);
    assert!((1..40).contains(&words_heard("@.#..1\n......", "shout")));
    assert_eq!(words_heard("@.#...1\n.......", "shout"), 0);
}

#[test]
fn talk_out_of_earshot_is_seen_as_just_that() {
    let mut scene = Scene::new("@1.....2");
    scene.say("The key is under the stone.", Some("Ann"), Voice::Whisper);
    let bob = scene.question("Bob");
    assert!(bob.noticed.contains(&"Pip spoke to Ann, out of earshot.".into()), "{bob:?}");
    lacks(&bob.prompt.user, "stone");
}

#[test]
fn words_that_do_not_reach_a_player_are_in_nothing_sent_to_them() {
    let (mut scene, quin) = (Scene::new("@1......"), Seat(1));
    scene.join(quin, "Quin");
    scene.send(quin, ClientMessage::Steer { heading: Some(Heading::East) });
    scene.run(30);
    scene.say("The key is under the stone.", Some("Ann"), Voice::Whisper);
    scene.run(100);
    assert_eq!(scene.events(quin, "speech")[0].words, None);
    let to_quin: Vec<_> = scene.sent.iter().filter(|(seat, _)| *seat == quin).collect();
    lacks(&format!("{to_quin:?}"), "stone");
}

#[test]
fn being_addressed_is_perceived_and_overhearing_is_only_noticed() {
    let mut scene = Scene::new("@12");
    scene.say("Good day.", Some("Ann"), Voice::Normal);
    scene.run(460);
    assert_eq!(scene.questions_to("Ann")[0].perceived, ["Pip said to you: \"Good day.\""]);
    let bob = scene.questions_to("Bob")[0];
    assert!(bob.perceived.is_empty());
    assert!(bob.noticed.contains(&"Pip said to Ann: \"Good day.\"".into()));
}

#[test]
fn calling_someone_by_name_addresses_them() {
    let mut scene = Scene::new("@1");
    scene.say("Is that you, Ann?", None, Voice::Normal);
    assert_eq!(scene.question("Ann").perceived.len(), 1);
}

#[test]
fn an_intelligible_shout_is_perceived() {
    let mut scene = Scene::new("@.......1");
    scene.say("Fire in the barn!", None, Voice::Shout);
    assert_eq!(scene.question("Ann").perceived, ["Pip shouted: \"Fire in the barn!\""]);
}

#[test]
fn a_shout_with_no_word_left_triggers_nothing_and_stays_out_of_memory() {
    let wordless = (0..20).map(|seed| {
        let mut scene = Scene::seeded(&apart(16), seed);
        scene.say("Ho!", None, Voice::Shout);
        let first = scene.decide("Ann", json!({ "action": "continue" }));
        (first, scene.next_prompt("Ann"))
    });
    let wordless: Vec<_> =
        wordless.filter(|(first, _)| !first.prompt.user.contains("Ho!")).collect();
    assert!(wordless.len() > 10);
    for (first, later) in wordless {
        assert!(first.perceived.is_empty());
        assert_eq!(section(&later, "You remember"), [""; 0]);
    }
}

#[test]
fn walking_up_is_perceived_once() {
    let mut scene = Scene::new("@......1");
    for x in [6, 2, 6] {
        scene.walk_to(x, 0);
    }
    scene.run(200);
    let perceived: Vec<_> = scene.asked.iter().flat_map(|asked| &asked.perceived).collect();
    assert_eq!(perceived, ["Pip walked up to you."]);
}

#[test]
fn coming_going_and_going_indoors_are_noticed() {
    let mut scene = Scene::new(&field("#####\n#b__#\n#___#\n##+##\n\n.\n..1.........@"));
    let mut noticed_after = |spots: &[(i32, i32)]| {
        scene.send(PIP, ClientMessage::Lend { mind: None });
        spots.iter().for_each(|&(x, y)| scene.walk_to(x, y));
        scene.lend(PIP);
        scene.decide("Ann", json!({ "action": "stay" })).noticed
    };
    assert_eq!(noticed_after(&[(7, 5)]), ["Pip came into view."]);
    assert_eq!(noticed_after(&[(20, 5)]), ["Pip is no longer in sight."]);
    // Later news of someone takes the place of earlier.
    assert_eq!(noticed_after(&[(2, 1)]), ["Pip went into the hut."]);
}

#[test]
fn a_change_of_activity_is_noticed_and_shown() {
    let mut scene = Scene::new("@12");
    scene.decide("Ann", json!({ "doing": "mending a net" }));
    scene.run(10);
    assert!(scene.view(PIP).people.iter().any(|seen| seen.doing == "mending a net"));
    has(&scene.next_prompt("Bob"), "Ann is now busy with \"mending a net\".");
}

#[test]
fn six_events_are_perceived_fourteen_noticed_and_twelve_remembered() {
    let mut scene = Scene::new("@1");
    scene.send(PIP, ClientMessage::Lend { mind: None });
    for n in 1..=30 {
        scene.say(&format!("Line {n}."), Some("Ann"), Voice::Normal);
        scene.run(5);
    }
    scene.lend(PIP);
    let asked = scene.decide("Ann", json!({ "action": "continue" }));
    assert_eq!((asked.perceived.len(), asked.noticed.len()), (6, 14));
    has(&asked.perceived[5], "Line 30.");
    let later = scene.next_prompt("Ann");
    let remembered = section(&later, "You remember");
    assert_eq!(remembered.len(), 12);
    has(remembered[0], "Line 19.");
}

#[test]
fn a_blow_outranks_chatter_and_many_blows_fill_one_slot() {
    let mut scene = Scene::new("@1");
    scene.send(PIP, ClientMessage::Lend { mind: None });
    (0..3).for_each(|_| scene.strike("Ann"));
    for n in 1..=9 {
        scene.say(&format!("Line {n}."), Some("Ann"), Voice::Normal);
        scene.run(5);
    }
    scene.lend(PIP);
    let asked = scene.question("Ann");
    assert_eq!(asked.perceived.iter().filter(|event| event.contains("struck")).count(), 1);
    has(&asked.prompt.user, "Pip struck you. (3 times)");
}

#[test]
fn a_character_remembers_its_own_deeds_in_the_second_person() {
    let mut scene = Scene::new("@.12");
    scene.decide("Ann", json!({ "action": "attack", "target": "Bob", "say": "Take that." }));
    scene.run(20);
    scene.say("Stop!", Some("Ann"), Voice::Normal);
    let prompt = scene.next_prompt("Ann");
    has(&prompt, "You struck Bob.");
    has(&prompt, "You said: \"Take that.\"");
    lacks(&prompt, "Ann struck");
}

#[test]
fn the_idle_question_stays_out_of_memory() {
    let mut scene = Scene::new("@1");
    scene.run(4000);
    assert_eq!(scene.next_prompt("Ann").matches("Time passes").count(), 1);
}

/// The player nods at Ann, wherever she is.
struct Nodding;

impl Rules for Nodding {
    fn state(&self) -> serde_json::Value {
        serde_json::Value::Null
    }

    fn vocabulary(&self) -> Vocabulary {
        let mut vocabulary = Vocabulary::default();
        vocabulary.actions.push("nod".into());
        vocabulary
    }

    fn perform(&mut self, world: &mut World, order: &Order) -> Result<(), Refusal> {
        let ann = world.people().find(|person| person.name() == "Ann").unwrap().id();
        let nod = Deed::new("nod", order.who, "{actor} nodded at {target}.");
        world.witness(&nod.on(ann, Nature::Aimed).gesture());
        Ok(())
    }
}

#[test]
fn a_gesture_reaches_its_target_only_by_sight() {
    for (map, sleeps, is_seen) in
        [("@...1", false, true), ("@...1", true, false), ("@..........1", false, false)]
    {
        let mut scene = Scene::of(&toml_for(map), Box::new(Nodding), Settings::new(1));
        if sleeps {
            scene.decide("Ann", json!({ "action": "sleep" }));
            scene.run(5);
        }
        let fields = Default::default();
        scene.send(PIP, ClientMessage::Perform { action: "nod".into(), fields, aim: None });
        assert_eq!(scene.events(PIP, "nod")[0].at, Some(scene.tile("Pip")));
        let log = scene.host.world().dossier(scene.id("Ann")).unwrap().log;
        assert_eq!(
            log.iter().any(|(_, line)| line.ends_with("nodded at you.")),
            is_seen,
            "{log:?}"
        );
        assert_eq!(scene.person("Ann").pose() == Pose::Asleep, sleeps);
    }
}

#[test]
fn one_who_walks_out_of_a_house_does_not_think_that_the_other_went_in() {
    let mut scene = Scene::new(&field("#####\n#b_1#\n#2__#\n##+##\n.\n.\n.\n..@......W"));
    scene.decide("Ann", json!({ "action": "go", "target": "well" }));
    has(&scene.next_prompt("Ann"), "Bob is no longer in sight.");
}
