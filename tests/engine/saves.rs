//! Saving a world and loading it: whole, for good, and never into a state that cannot be.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};
use unscripted_core::hooks::{PlainRules, Rules};
use unscripted_core::protocol::*;
use unscripted_core::trace::{Cause, Entry};
use unscripted_core::{Dossier, Host, Pace, Person, Save, SaveError, Settings, Voice};
use unscripted_quarthaven::Magic;

use crate::law::seeded;
use crate::scene::*;

const GAMES: [(&str, &str); 2] = [("oakhollow", OAKHOLLOW), ("quarthaven", QUARTHAVEN)];
/// Saved by the page, of format 1. They are never to be changed or removed.
const FIXTURES: [(&str, &str); 2] = [
    ("oakhollow", include_str!("saves/1-oakhollow.json")),
    ("quarthaven", include_str!("saves/1-quarthaven.json")),
];
/// The same moment of a fight, in formats 1 and 2. They too stay as they are.
const MID_FIGHT: [&str; 2] =
    [include_str!("saves/1-mid-fight.json"), include_str!("saves/2-mid-fight.json")];
const ACTIONS: [&str; 11] = [
    "follow",
    "go",
    "walk_away",
    "attack",
    "flee",
    "sleep",
    "work",
    "wander",
    "protect",
    "cast",
    "cast",
];
const SPELLS: [&str; 6] = ["bolt", "ward", "kindle", "mend", "wall", "gust"];

fn rules(game: &str) -> Box<dyn Rules> {
    if game == "quarthaven" { Box::new(Magic::default()) } else { Box::new(PlainRules) }
}

fn load(text: &str, game: &str) -> Result<Host, SaveError> {
    let mut settings = Settings::new(99);
    settings.trace = true;
    Host::load(Save::read(text.as_bytes())?, game, rules(game), settings)
}

fn come_in(scene: &mut Scene, game: &str) {
    let mut join = Join::new("Pip");
    join.token = Some("tab".into());
    join.traits.extend((game == "quarthaven").then(|| ("element".into(), "fire".into())));
    scene.send(PIP, ClientMessage::Join(join));
    let mut mind = Capacity::HOSTED;
    mind.calls_per_minute = 60;
    scene.send(PIP, ClientMessage::Lend { mind: Some(mind) });
}

fn begin((game, toml): (&str, &str), seed: u64) -> Scene {
    let mut settings = Settings::new(seed);
    settings.pace = if seed.is_multiple_of(2) { Pace::Human } else { Pace::Lively };
    let mut scene = Scene::empty(toml, rules(game), settings);
    scene.answers = false;
    come_in(&mut scene, game);
    scene
}

fn resume(host: Host, game: &str) -> Scene {
    let mut scene = Scene::around(host);
    scene.answers = false;
    come_in(&mut scene, game);
    scene
}

/// So many ticks, then something that Pip does, then a decision for one of the last questions.
type Turn = (u32, u8, Index, &'static str, &'static str, String);

fn turns(most: usize) -> impl Strategy<Value = Vec<Turn>> {
    let turn = (
        1..25_u32,
        0..8_u8,
        any::<Index>(),
        select(&ACTIONS[..]),
        select(&SPELLS[..]),
        "([a-z]{2,6} ){0,4}",
    );
    prop::collection::vec(turn, most / 4..most)
}

fn play(scene: &mut Scene, turns: &[Turn]) {
    for (ticks, deed, whom, action, spell, words) in turns {
        let who = whom.get(&scene.view(PIP).people).id;
        match deed {
            0 => scene.send(PIP, ClientMessage::Strike { who }),
            1 => scene.say(&format!("Hear {words}"), None, Voice::Shout),
            2 => scene.send(
                PIP,
                ClientMessage::Say {
                    text: format!("Well {words}"),
                    to: Some(who),
                    voice: Voice::Normal,
                },
            ),
            _ => {}
        }
        if let Some(asked) = scene.asked.iter().rev().nth(usize::from(deed % 3)).cloned() {
            let target = whom.get(
                asked.prompt.schema["properties"]["target"]["enum"]
                    .as_array()
                    .map(|all| &all[..all.len().min(5)])
                    .unwrap(),
            );
            let changes = json!([{ "name": target, "change": -7 }]);
            scene.reply(&asked, json!({ "action": action, "spell": spell, "target": target, "say": words, "remember": words, "opinion_changes": changes }));
        }
        scene.run(*ticks);
    }
}

fn leaves(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, value)| leaves(value, format!("{path}/{key}"), found))
        }
        Value::Array(items) => items
            .iter()
            .enumerate()
            .for_each(|(at, value)| leaves(value, format!("{path}/{at}"), found)),
        Value::Number(_) => found.push(path),
        _ => {}
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    /// A load ends every connection, so in the world that was not saved, Pip reconnects too.
    #[test]
    fn a_loaded_world_runs_on_exactly_as_the_unsaved_one(game in select(&GAMES[..]), seed: u64, before in turns(120), after in turns(80)) {
        let mut unsaved = begin(game, seed);
        play(&mut unsaved, &before);
        let mut loaded = resume(load(&unsaved.host.save(game.0, &()), game.0).unwrap(), game.0);
        unsaved.host.leave(PIP);
        unsaved.host.take_messages();
        unsaved.sent.clear();
        unsaved.asked.clear();
        come_in(&mut unsaved, game.0);
        for turn in after.chunks(10) {
            prop_assert_eq!(loaded.host.checksum(), unsaved.host.checksum());
            play(&mut unsaved, turn);
            play(&mut loaded, turn);
        }
        prop_assert!(loaded.sent == unsaved.sent && loaded.view(PIP) == unsaved.view(PIP));
        // Last, and for long enough that everyone is asked what they remember.
        for scene in [&mut loaded, &mut unsaved] {
            scene.answers = true;
            scene.run(1300);
        }
        prop_assert!(!loaded.asked.is_empty() && loaded.sent == unsaved.sent);
    }

    #[test]
    fn a_save_with_any_number_changed_is_refused_or_plays_on(game in select(&GAMES[..]), seed: u64, before in turns(80), after in turns(8), edits: [(Index, Index); 24]) {
        let mut scene = begin(game, seed);
        play(&mut scene, &before);
        let (save, mut numbers): (Value, _) = (serde_json::from_str(&scene.host.save(game.0, &())).unwrap(), vec![]);
        leaves(&save, String::new(), &mut numbers);
        let mut refused = 0;
        for (number, value) in edits {
            let mut edited = save.clone();
            *edited.pointer_mut(number.get::<String>(&numbers)).unwrap() = json!(value.get(&[0, 1, 77, 600, 30_000, -5, (1 << 30) - 1, i64::from(i32::MAX), u32::MAX.into()]));
            match load(&edited.to_string(), game.0) {
                Ok(host) => play(&mut resume(host, game.0), &after),
                Err(_) => refused += 1,
            }
        }
        prop_assert!((1..24).contains(&refused));
    }
}

#[test]
fn a_save_of_every_released_format_opens_whole() {
    for (game, text) in FIXTURES {
        let mut scene = resume(load(text, game).unwrap(), game);
        let victim = if game == "oakhollow" { "Elsbeth" } else { "Ignatia" };
        assert!(scene.now() > 50 && scene.opinion(victim, "Pip") < -30);
        scene.say("Do you remember me?", Some(victim), Voice::Shout);
        has(&scene.question(victim).prompt.user, "You are a useless fool.");
        let [was, is] = [text, &load(text, game).unwrap().save(game, &())]
            .map(|text| serde_json::from_str::<Value>(text).unwrap());
        assert_eq!((&was["definition"], &was["rules"]), (&is["definition"], &is["rules"]));
    }
}

/// The sentences that a part of a format 1 save holds, however deep.
fn sentences(value: &Value, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            found.extend(fields.get("text").and_then(Value::as_str).map(String::from));
            fields.values().for_each(|value| sentences(value, found));
        }
        Value::Array(items) => items.iter().for_each(|value| sentences(value, found)),
        _ => {}
    }
}

#[test]
fn a_format_1_save_from_the_middle_of_a_fight_goes_on_from_there() {
    let was: Value = serde_json::from_str(MID_FIGHT[0]).unwrap();
    let host = load(MID_FIGHT[0], "quarthaven").unwrap();
    let (mut dead, mut waiting) = (0, 0);
    for saved in was["world"]["crowd"]["people"].as_object().unwrap().values() {
        let id = serde_json::from_value(saved["id"].clone()).unwrap();
        let Some(dossier) = host.world().dossier(id) else { continue };
        for (part, lines) in [("memory", dossier.log), ("long_memory", dossier.recollections)] {
            let mut had = vec![];
            sentences(&saved["mind"][part], &mut had);
            assert_eq!(had, lines.into_iter().map(|(_, line)| line).collect::<Vec<_>>());
        }
        let mut pressing = vec![];
        sentences(&saved["mind"]["question"]["inbox"]["perceived"], &mut pressing);
        sentences(&saved["mind"]["inbox"]["perceived"], &mut pressing);
        waiting += pressing.len();
        // Past six, the least are only noticed, and a prompt may have no room for those.
        if pressing.len() <= 6 {
            let prompt = host.prompt_for(id).unwrap().user;
            pressing.iter().for_each(|sentence| has(&prompt, sentence));
        }
        dead += usize::from(!host.world().person(id).unwrap().is_alive());
    }
    assert!(dead > 0 && waiting > 0 && was["rules"]["bolts"] != json!([]));

    let mut scene = resume(host, "quarthaven");
    scene.run(310);
    let woke =
        |dossier: Dossier| dossier.log.iter().any(|(_, line)| line.starts_with("You woke at home"));
    let world = scene.host.world();
    assert!(world.people().filter_map(|person| world.dossier(person.id())).any(woke));
    // The bolt lands, and nothing guesses at its cause.
    let causes = scene.trace.iter().filter_map(|record| match &record.entry {
        Entry::Deed { kind, cause, .. } if kind.starts_with("bolt") => Some(*cause),
        _ => None,
    });
    assert_eq!(causes.take(1).collect::<Vec<_>>(), [Cause::NONE]);
}

/// Whether `whole` has all that `part` has. A later release may write more fields.
fn holds(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (Value::Object(whole), Value::Object(part)) => {
            part.iter().all(|(key, part)| whole.get(key).is_some_and(|whole| holds(whole, part)))
        }
        (Value::Array(whole), Value::Array(part)) => {
            whole.len() == part.len()
                && whole.iter().zip(part).all(|(whole, part)| holds(whole, part))
        }
        _ => whole == part,
    }
}

#[test]
fn a_person_by_itself_is_read_from_either_format() {
    let old: Value = serde_json::from_str(MID_FIGHT[0]).unwrap();
    for saved in old["world"]["crowd"]["people"].as_object().unwrap().values() {
        let person: Person = serde_json::from_value(saved.clone()).unwrap();
        let again: Person = serde_json::from_value(json!(person)).unwrap();
        assert_eq!(again.name(), saved["name"]);
        assert_eq!(json!(again), json!(person));
    }
}

#[test]
fn a_format_2_save_is_written_again_as_it_was() {
    let again = load(MID_FIGHT[1], "quarthaven").unwrap().save("quarthaven", &());
    let [was, is] = [MID_FIGHT[1], &again].map(|text| serde_json::from_str::<Value>(text).unwrap());
    assert_eq!(was["unscripted_save"], 2);
    assert!(holds(&is, &was));
}

#[test]
fn every_kind_of_fact_in_a_format_2_save_reads_as_it_was_meant() {
    let facts: Vec<(Value, String)> =
        serde_json::from_str(include_str!("saves/2-facts.json")).unwrap();
    let scene = Scene::new("@1");
    let mut save: Value = serde_json::from_str(&scene.host.save("oakhollow", &())).unwrap();
    let people = save["world"]["people"].as_array_mut().unwrap();
    let ann = people.iter_mut().find(|person| person["name"] == "Ann").unwrap();
    let note =
        |(fact, _): &(Value, String)| json!({ "fact": fact, "first": 0, "last": 0, "times": 1 });
    ann["character"]["mind"]["memory"] = facts.iter().map(note).collect();

    let log =
        load(&save.to_string(), "oakhollow").unwrap().world().dossier(scene.id("Ann")).unwrap().log;
    let read: Vec<_> = log.into_iter().map(|(_, line)| line).collect();
    assert_eq!(read, facts.into_iter().map(|(_, words)| words).collect::<Vec<_>>());
}

#[test]
fn a_format_1_save_with_any_part_replaced_is_refused_as_corrupt() {
    let good: Value = serde_json::from_str(MID_FIGHT[0]).unwrap();
    let people = good["world"]["crowd"]["people"].as_object().unwrap();
    let (id, _) = people.iter().find(|(_, it)| it["mind"]["question"].is_object()).unwrap();
    let person = format!("/world/crowd/people/{id}");
    let mut paths =
        ["/world", "/world/crowd", "/world/crowd/people", "/world/away"].map(String::from).to_vec();
    let parts = [
        "",
        "/life",
        "/opinions",
        "/mind",
        "/mind/inbox",
        "/mind/memory/0",
        "/mind/watching/0",
        "/mind/question/inbox/perceived/0",
    ];
    paths.extend(parts.map(|part| format!("{person}{part}")));
    for path in paths {
        for value in [json!(7), json!("x"), json!([[7]])] {
            let mut save = good.clone();
            *save.pointer_mut(&path).unwrap() = value;
            let why = load(&save.to_string(), "quarthaven").err();
            assert!(matches!(why, Some(SaveError::Corrupt(_))), "{path}: {why:?}");
        }
    }
}

#[test]
fn a_spell_in_flight_lands_after_loading_and_a_reply_on_its_way_is_dropped() {
    let mut scene = begin(GAMES[1], 1);
    let who = scene
        .view(PIP)
        .people
        .iter()
        .map(|seen| seen.id)
        .filter(|&id| id != scene.id("Pip"))
        .max_by_key(|&id| scene.host.world().person(id).unwrap().tile().distance(scene.tile("Pip")))
        .unwrap();
    scene.say("Ignatia!", None, Voice::Shout);
    let open = scene.question("Ignatia");
    scene.send(PIP, ClientMessage::Strike { who });
    scene.run_until(100, |scene| scene.view(PIP).game["bolts"] != json!([]));

    let mut loaded =
        resume(load(&scene.host.save("quarthaven", &()), "quarthaven").unwrap(), "quarthaven");
    loaded.reply(&open, json!({ "say": "Too late." }));
    loaded.run(12);
    assert!(
        loaded.host.world().person(who).unwrap().health() < 100
            && loaded.lines("Ignatia").is_empty()
    );
}

#[test]
fn a_save_keeps_the_definition_it_began_with() {
    let scene = Scene::new("@1..");
    let world = load(&scene.host.save("oakhollow", &()), "oakhollow").unwrap();
    assert_eq!((world.world().definition().title(), world.world().map().width()), ("Test", 4));
}

#[test]
fn a_bad_save_is_refused_with_its_cause() {
    let good = begin(GAMES[0], 1).host.save("oakhollow", &());
    let why = |text: &str| load(text, "oakhollow").err().unwrap().to_string();
    let edited = |pointer: &str, value: Value| {
        let mut save: Value = serde_json::from_str(&good).unwrap();
        *save.pointer_mut(&pointer.replace('*', "world/people/0")).unwrap() = value;
        why(&save.to_string())
    };
    has(&why(&good[..good.len() / 2]), "cut off");
    has(&why(""), "cut off");
    has(&why("[1, 2]"), "not a saved world");
    has(&why(OAKHOLLOW), "not a saved world");
    has(&why(&good.replacen("\"tick\":", "\"tick\";", 1)), "corrupt: expected `:` at line 1");
    has(&why(&" ".repeat(Save::BYTES + 1)), "larger than 256 MiB");
    has(&edited("/unscripted_save", json!(3)), "format 3, from a later release");
    has(&edited("/game", json!("quarthaven")), "another game");
    has(&edited("/definition", json!("format = 1")), "definition: line 1");
    has(&edited("/world/dice", json!("0 0")), "dice");
    has(&edited("/*/tile", json!([900, 2])), "is off the map");
    let second_id =
        serde_json::from_str::<Value>(&good).unwrap()["world"]["people"][1]["id"].take();
    has(&edited("/*/id", second_id), "same id");
    has(&edited("/*/opinions", json!({ "5": { "value": 1, "baseline": 1 } })), "unknown id");
    has(
        &edited("/*/plan", json!({ "aim": { "Follow": 5 }, "cause": 1, "route": [] })),
        "unknown id",
    );
    assert_eq!(Save::read(b"\xff\xfe{\0").unwrap_err(), SaveError::NotText);

    let pretty = format!("\u{feff}{:#}\n", serde_json::from_str::<Value>(&good).unwrap())
        .replace('\n', "\r\n");
    assert_eq!(
        load(&pretty, "oakhollow").unwrap().checksum(),
        load(&good, "oakhollow").unwrap().checksum()
    );
}
