//! Saves made by a release open whole, and are still whole after being saved and loaded again.
//!
//! What is expected is read from the old file itself. What is found comes through public items
//! alone, so the layout of today's saves is free to change.

use serde_json::{Value, json};
use unscripted_core::hooks::{PlainRules, Rules};
use unscripted_core::protocol::{ClientMessage, HostMessage, Join};
use unscripted_core::{Host, Person, PersonId, Save, Seat, Settings, World};
use unscripted_quarthaven::Magic;

use crate::conversations::assert_holds;

pub fn load(save: Save) -> Host {
    let game = save.game().to_owned();
    let rules: Box<dyn Rules> =
        if game == "quarthaven" { Box::new(Magic::default()) } else { Box::new(PlainRules) };
    Host::load(save, &game, rules, Settings::new(1)).unwrap()
}

/// What the file lacks, such as the inbox of a question that is not open, is empty.
fn list(value: &Value) -> &[Value] {
    if value.is_null() { &[] } else { value.as_array().unwrap() }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn id(value: &Value) -> PersonId {
    serde_json::from_value(value.clone()).unwrap()
}

/// Everyone in a file of format 1, the absent first. The file keeps what was thought of an absent
/// player with that player, and this gives each such opinion back to its holder.
fn people_in(file: &Value) -> Vec<Value> {
    let present = file["world"]["crowd"]["people"].as_object().unwrap().values();
    let away = list(&file["world"]["away"]);
    let mut people: Vec<Value> =
        away.iter().map(|away| &away["person"]).chain(present).cloned().collect();
    for away in away {
        for held in list(&away["standing"]) {
            let holder = people.iter_mut().find(|person| person["id"] == held[0]).unwrap();
            holder["opinions"][away["person"]["id"].to_string()] = held[1].clone();
        }
    }
    people
}

fn assert_same_body(person: &Person, stored: &Value) {
    let body = json!({
        "name": person.name(), "role": person.role(), "look": person.look(),
        "traits": person.traits(), "tile": person.tile(), "facing": person.facing(),
        "health": person.health(),
    });
    assert_holds(stored, &body, person.name());
    assert_eq!(person.is_alive(), stored["life"]["Dead"].is_null(), "{}", person.name());
}

fn assert_same_memories(host: &Host, stored: &Value) {
    let name = &stored["name"];
    let mind = &stored["mind"];
    let dossier = host.world().dossier(id(&stored["id"])).unwrap();
    let dated = |notes: &Value, date: &str| -> Value {
        list(notes).iter().map(|note| json!([note[date], note["text"]])).collect()
    };
    assert_eq!(json!(dossier.log), dated(&mind["memory"], "first"), "the log of {name}");
    assert_eq!(json!(dossier.recollections), dated(&mind["long_memory"], "at"), "{name} recalls");
    assert_eq!(json!(dossier.plan_cause), stored["plan"]["cause"], "the plan of {name}");

    // What it had not yet been asked about, or had been asked about and not answered, is still to come.
    let prompt = host.prompt_for(id(&stored["id"])).unwrap();
    let prompt = prompt.system + &prompt.user;
    let is_told = |words: &Value| words.as_str().is_some_and(|words| prompt.contains(words));
    for inbox in [&mind["inbox"], &mind["question"]["inbox"]] {
        for it in list(&inbox["perceived"]) {
            let is_kept = is_told(&it["note"]["text"]) || is_told(&it["with_ties"]);
            assert!(is_kept, "{name} is no longer told {it}:\n{prompt}");
        }
    }
    assert!(mind["worry"].is_null() || is_told(&mind["worry"]), "{name} has lost a worry");
}

fn assert_same_opinions(world: &World, stored: &Value) {
    let who = id(&stored["id"]);
    let dossier = world.dossier(who);
    for (of, opinion) in stored["opinions"].as_object().unwrap() {
        let place = format!("what {} thinks of {of}", stored["name"]);
        let of = id(&of.parse().unwrap());
        assert_eq!(world.opinion(who, of), opinion["value"], "{place}");
        if let Some(dossier) = &dossier {
            let grounds = [&opinion["reason"], &opinion["grievance"][0]];
            let grounds: Vec<&str> = grounds.into_iter().filter_map(Value::as_str).collect();
            let held = dossier.opinions.iter().find(|(other, ..)| *other == of);
            assert_eq!(held.map(|(.., why)| why), Some(&grounds.join(" ")), "{place}");
        }
    }
}

/// Each player comes back by their token, as the same person, and with their accusation made.
fn bring_back(host: &mut Host, seat: Seat, stored: &Value) {
    let mut join = Join::new(text(&stored["name"]));
    join.token = Some(text(&stored["token"]).into());
    join.traits = serde_json::from_value(stored["traits"].clone()).unwrap();
    host.handle(seat, ClientMessage::Join(join));
    assert_eq!(host.person_at(seat), Some(id(&stored["id"])), "{}", stored["name"]);
    let ending = host.take_messages().into_iter().find_map(|(_, message)| match message {
        HostMessage::Case(case) => case.ending,
        _ => None,
    });
    assert_eq!(json!(ending.map(|ending| ending.accused)), stored["accused"]);
}

fn assert_whole(host: &mut Host, file: &Value) {
    let people = people_in(file);
    let world = host.world();
    assert_eq!(world.now(), file["world"]["tick"]);
    assert_eq!(json!(world.pace()), file["world"]["pace"]);
    assert_eq!(world.definition().source(), file["definition"]);
    assert_eq!(world.people().chain(world.absent()).count(), people.len());
    for stored in &people {
        let mut everyone = world.people().chain(world.absent());
        assert_same_body(everyone.find(|it| it.id() == id(&stored["id"])).unwrap(), stored);
    }
    let players = people.iter().filter(|stored| stored["mind"].is_null());
    for (seat, stored) in (0..).zip(players) {
        bring_back(host, Seat(seat), stored);
    }
    for stored in &people {
        assert_same_opinions(host.world(), stored);
        if !stored["mind"].is_null() {
            assert_same_memories(host, stored);
        }
    }
}

/// Opens the file, and then twice more what today's host saves of it.
fn assert_opens_whole(released: &str) {
    let file: Value = serde_json::from_str(released).unwrap();
    let mut written = released.to_owned();
    for _ in 0..3 {
        let mut save = Save::read(written.as_bytes()).unwrap();
        assert_eq!(save.game(), file["game"]);
        let notes = save.take_notes();
        assert_holds(&notes, &file["notes"], "notes");
        let mut host = load(save);
        written = host.save(text(&file["game"]), &notes);
        assert_whole(&mut host, &file);
    }
}

#[test]
fn a_tabs_save_with_pins_and_an_accusation_opens_whole() {
    assert_opens_whole(include_str!("stored/oakhollow-tab.json"));
}

#[test]
fn the_first_save_of_oakhollow_opens_whole() {
    assert_opens_whole(include_str!("../engine/saves/1-oakhollow.json"));
}

#[test]
fn the_first_save_of_quarthaven_opens_whole() {
    assert_opens_whole(include_str!("../engine/saves/1-quarthaven.json"));
}

#[test]
fn a_relays_save_with_absent_players_opens_whole() {
    let save = include_str!("stored/relay/oakhollow-d37d2d1f91809b2b7fbb123c702d8e79.world.json");
    assert_opens_whole(save);
}

#[test]
fn a_save_from_the_middle_of_a_fight_opens_whole() {
    assert_opens_whole(include_str!("conversations/isle.json"));
}

/// Format 2 is still today's, so all that the file holds must be written again. A later format will
/// need a check through public items here, as format 1 has.
fn assert_is_written_again(released: &str) {
    let mut file: Value = serde_json::from_str(released).unwrap();
    // A player who comes back is met anew, on sight.
    for person in file["world"]["people"].as_array_mut().unwrap() {
        person.as_object_mut().unwrap().remove("met");
    }
    let mut save = Save::read(released.as_bytes()).unwrap();
    let notes = save.take_notes();
    let mut host = load(save);
    let player = list(&file["world"]["people"]).iter().find(|person| person["token"].is_string());
    let mut join = Join::new("Pip");
    join.token = Some("tab".into());
    join.look = serde_json::from_value(player.unwrap()["look"].clone()).unwrap();
    join.traits = serde_json::from_value(player.unwrap()["traits"].clone()).unwrap();
    host.handle(Seat(0), ClientMessage::Join(join));
    let written = host.save(text(&file["game"]), &notes);
    assert_holds(&serde_json::from_str(&written).unwrap(), &file, "the save");
}

#[test]
fn saves_with_things_a_crime_a_promise_and_a_day_open_whole() {
    assert_is_written_again(include_str!("conversations/case.json"));
    assert_is_written_again(include_str!("stored/quarthaven-tab-2.json"));
}
