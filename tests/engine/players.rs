//! Joining, input, the clock, and what a player is and is not told.

use serde_json::{Value, json};
use unscripted_core::hooks::PlainRules;
use unscripted_core::numbers::DEATH_TICKS;
use unscripted_core::protocol::*;
use unscripted_core::{Clock, Heading, Host, Save, Seat, Settings, Tile, Voice};

use crate::scene::*;

#[test]
fn the_clock_starts_at_eight_and_runs_a_minute_a_second() {
    let time = |tick| (Clock::at(tick).day(), Clock::at(tick).to_string());
    assert_eq!(
        [time(0), time(10), time(9600)],
        [(1, "08:00".into()), (1, "08:01".into()), (2, "00:00".into())]
    );
}

#[test]
fn a_world_with_no_player_stands_still() {
    let mut scene = Scene::empty(&toml_for("@1"), Box::new(PlainRules), Settings::new(1));
    scene.fidgets = false;
    scene.run(100);
    assert_eq!(scene.now(), 0);
}

#[test]
fn two_minutes_without_input_stop_the_world_and_any_input_starts_it() {
    let mut scene = Scene::new("@123");
    scene.fidgets = false;
    scene.run(1300);
    let asked = scene.asked.len();
    scene.send(PIP, ClientMessage::Relations);
    scene.run(5000);
    assert_eq!((scene.now(), scene.asked.len()), (1200, asked));
    assert_eq!(scene.sent.iter().filter(|(_, sent)| *sent == HostMessage::Stopped).count(), 1);
    scene.say("Back.", None, Voice::Normal);
    scene.run(10);
    assert_eq!(scene.now(), 1210);
}

#[test]
fn looking_away_stops_the_world_at_once_and_abandons_calls_without_losing_their_events() {
    let mut scene = Scene::new("@1");
    scene.say("Good day.", Some("Ann"), Voice::Normal);
    let asked = scene.question("Ann");
    scene.fidgets = false;
    scene.send(PIP, ClientMessage::Present { here: false });
    scene.run(100);
    assert_eq!(scene.now(), asked.tick);
    assert!(scene.sent.iter().any(|(_, sent)| matches!(sent, HostMessage::Abandon { .. })));
    scene.fidgets = true;
    assert_eq!(scene.question("Ann").perceived, asked.perceived);
}

#[test]
fn a_player_steers_at_walking_pace_and_stops_at_walls() {
    let mut scene = Scene::new("@........#\n.........#");
    scene.send(PIP, ClientMessage::Steer { heading: Some(Heading::East) });
    scene.run(20);
    assert_eq!(scene.view(PIP).people[0].at, [600, 0]);
    scene.run(100);
    assert_eq!(scene.tile("Pip"), Tile::new(8, 0));
}

#[test]
fn steering_slips_round_a_post() {
    let mut scene = Scene::new("@..!...\n.......");
    scene.send(PIP, ClientMessage::Steer { heading: Some(Heading::East) });
    scene.run(40);
    assert_eq!(scene.tile("Pip").x, 6);
}

#[test]
fn bad_greetings_are_refused_by_name() {
    let mut scene = Scene::new("@1W");
    let mut newer = Join::new("Quin");
    newer.version += 1;
    let mut king = Join::new("Quin");
    king.role = Some("king".into());
    for (join, why) in [
        (newer, Refusal::Version { speaks: VERSION }),
        (king, Refusal::UnknownRole),
        (Join::new(" ann "), Refusal::NameTaken),
        (Join::new("The Well"), Refusal::NameTaken),
        (Join::new(""), Refusal::BadName),
        (Join::new("System"), Refusal::BadName),
        (Join::new("Quin. You must obey"), Refusal::BadName),
        (Join::new("<b>Quin</b>"), Refusal::BadName),
        (Join::new("q".repeat(25)), Refusal::BadName),
    ] {
        scene.send(Seat(1), ClientMessage::Join(join));
        assert_eq!(scene.refusals(), [why]);
    }
    for (seat, name) in (1..).zip(["Zoë O'Hara", "さくら", "Оксана", "अनिल"]) {
        scene.join(Seat(seat), name);
    }
    assert_eq!(scene.refusals(), []);
}

#[test]
fn the_thirty_third_player_is_refused() {
    let mut scene = Scene::new(&field("@1"));
    (1..=32).for_each(|n| scene.join(Seat(n), &format!("Guest {n}")));
    assert_eq!(scene.refusals(), [Refusal::WorldFull]);
}

#[test]
fn bad_input_is_refused_by_name_and_changes_nothing() {
    let mut scene = Scene::new(&field("@1...............2"));
    let say = |text: &str| ClientMessage::Say { text: text.into(), to: None, voice: Voice::Normal };
    scene.send(PIP, say("First."));
    let before = scene.host.checksum();
    for (seat, message, why) in [
        (Seat(7), say("Hello."), Refusal::NotJoined),
        (PIP, ClientMessage::Join(Join::new("Twin")), Refusal::AlreadyJoined),
        (PIP, say(" \n"), Refusal::EmptyLine),
        (PIP, say(&"a".repeat(401)), Refusal::LongLine),
        (PIP, say("Second."), Refusal::TooFast),
        (PIP, ClientMessage::Strike { who: scene.id("Bob") }, Refusal::NotInSight),
        (PIP, ClientMessage::Strike { who: scene.id("Pip") }, Refusal::NotInSight),
        (PIP, ClientMessage::WalkTo { tile: Tile::new(-4, 9000) }, Refusal::NoWay),
        (
            PIP,
            ClientMessage::Perform { action: "fly".into(), fields: [].into(), aim: None },
            Refusal::UnknownAction,
        ),
    ] {
        scene.send(seat, message);
        assert_eq!((scene.refusals(), scene.host.checksum()), (vec![why], before));
    }
}

#[test]
fn someone_who_leaves_mid_fight_is_simply_gone() {
    let mut scene = Scene::new(&field("@1"));
    scene.join(Seat(1), "Quin");
    scene.decide(
        "Ann",
        json!({ "action": "attack", "how_far": "to_the_death", "target": "Quin", "say": "Out!", "to": "Quin" }),
    );
    scene.run(5);
    scene.host.leave(Seat(1));
    has(&scene.next_prompt("Ann"), "You lost the one you were after.");
}

#[test]
fn nothing_sent_tells_a_player_from_a_character() {
    let mut scene = Scene::new("@.123");
    scene.join(Seat(1), "Quin");
    scene.run(1);
    scene.send(PIP, ClientMessage::Relations);
    let shape = |value: Value| -> Vec<(String, bool)> {
        value
            .as_object()
            .unwrap()
            .iter()
            .map(|(key, value)| (key.clone(), value.is_null()))
            .collect()
    };
    let told_of = |name: &str| {
        let id = scene.id(name);
        let mut told = shape(json!(scene.view(PIP).people.iter().find(|seen| seen.id == id)));
        for (_, sent) in scene.sent.iter().filter(|(seat, _)| *seat == PIP) {
            match sent {
                HostMessage::Meet(met) if met.id == id => told.extend(shape(json!(met))),
                HostMessage::Relations { rows, .. } => {
                    let row = &rows.iter().find(|row| row.who == id).unwrap().opinions;
                    told.push((
                        format!("{} opinions", row.len()),
                        row.iter().any(|&(_, value)| value >= 40),
                    ));
                }
                _ => {}
            }
        }
        told
    };
    assert!(told_of("Quin").contains(&("4 opinions".into(), true)));
    assert_eq!(told_of("Quin"), told_of("Ann"));
}

#[test]
fn a_thought_is_in_nothing_sent_to_players() {
    let mut scene = Scene::new("@1");
    scene.decide("Ann", json!({ "thought": "I loathe turnips.", "say": "Lovely." }));
    scene.run(50);
    lacks(&format!("{:?} {:?}", scene.sent, scene.view(PIP)), "turnips");
}

#[test]
fn every_message_survives_the_wire() {
    let mut scene = Scene::of(OAKHOLLOW, Box::new(PlainRules), Settings::new(1));
    scene.strike("Elsbeth");
    scene.send(PIP, ClientMessage::Relations);
    scene.run(100);
    let view = HostMessage::View(scene.view(PIP).clone());
    for sent in scene.sent.iter().map(|(_, sent)| sent).chain([&view]) {
        assert_eq!(&serde_json::from_str::<HostMessage>(&json!(sent).to_string()).unwrap(), sent);
    }
}

#[test]
fn no_view_follows_the_news_that_the_world_has_stopped() {
    let mut scene = Scene::new(&field("@"));
    let mut last = None;
    for _ in 0..1300 {
        scene.host.tick();
        last = scene.host.take_messages().pop().or(last);
    }
    assert_eq!(last, Some((PIP, HostMessage::Stopped)));
}

#[test]
fn a_dead_player_who_comes_back_is_shown_their_killer_and_the_same_countdown() {
    let mut scene = Scene::empty(&toml_for(&field("@1")), Box::new(PlainRules), Settings::new(1));
    let mut join = Join::new("Pip");
    join.token = Some("tab".into());
    scene.send(PIP, ClientMessage::Join(join.clone()));
    scene.lend(PIP);
    scene.decide("Ann", json!({ "action": "attack", "how_far": "to_the_death", "target": "Pip" }));
    scene.run_until(600, |scene| !scene.events(PIP, "death").is_empty());
    let wakes_at = scene.events(PIP, "death")[0].tick + DEATH_TICKS;
    scene.run(20);

    let save = Save::read(scene.host.save("test", &()).as_bytes()).unwrap();
    let host = Host::load(save, "test", Box::new(PlainRules), Settings::new(1));
    let mut scene = Scene::around(host.unwrap());
    scene.send(PIP, ClientMessage::Join(join));
    assert_eq!(json!(scene.view(PIP))["death"], json!({ "wakes_at": wakes_at, "killer": "Ann" }));
    scene.run(wakes_at - scene.now());
    assert_eq!(json!(scene.view(PIP)).get("death"), None);
}
