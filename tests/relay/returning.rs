//! Finding a world again, and being the same person in it.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::keeping::{FIXTURE, saves, start};
use crate::rig::*;

const FERRY: &str = include_str!("../../games/ferry/game.toml");

fn invited(name: &str, maker: &Client) -> Value {
    with(greeting(name), "invite", maker.last("shared")["invite"].clone())
}

async fn until_standing(maker: &mut Client, standing: &str) {
    maker.until(|message| message["all"][0]["standing"] == standing).await;
}

#[tokio::test]
async fn a_second_name_is_the_same_person() {
    let relay = Relay::start(&["--keep-seat", "0"]).await;
    let me = relay.join(PUBLIC, "Pip").await.me;
    let again = relay.greet(PUBLIC, with(greeting("Pip"), "name", "Other")).await.welcomed().await;
    assert_eq!((&again.me, &again.id_of("Pip")), (&me, &me));
}

#[tokio::test]
async fn a_link_that_is_cut_short_makes_no_world() {
    let relay = Relay::start(&[]).await;
    let (world, by_link) = (private(1), with(greeting("Pip"), "must_exist", true));
    let _maker = relay.join(&world, "Pip").await;
    let first = relay.greet(&world[..world.len() - 2], by_link.clone()).await.until(|_| true).await;
    assert_eq!(first["why"]["cause"], "bad_world_name");
    relay.greet(&world, by_link).await.welcomed().await;
    assert_eq!(relay.metric("worlds").await, 1.0);
}

#[tokio::test]
async fn a_maker_sees_guests_come_and_go_removes_an_absent_one_and_lets_them_back() {
    let relay = Relay::start(&["--keep-seat", "0"]).await;
    let watching = with(greeting("Pip"), "watches_guests", true);
    let mut pip = relay.greet(&private(1), watching).await.welcomed().await;
    let wren = relay.greet(&private(1), invited("Wren", &pip)).await.welcomed().await;
    until_standing(&mut pip, "here").await;
    let id = wren.me.clone();
    drop(wren);
    until_standing(&mut pip, "away").await;
    pip.until(|view| {
        view["people"].as_array().is_some_and(|all| all.iter().all(|it| it["id"] != id))
    })
    .await;

    pip.send(json!({ "type": "remove", "name": "Wren" })).await;
    until_standing(&mut pip, "removed").await;
    assert_eq!(relay.greet(&private(1), invited("Wren", &pip)).await.farewell().await, "removed");
    pip.send(json!({ "type": "readmit", "name": "Wren" })).await;
    until_standing(&mut pip, "away").await;
    assert_eq!(relay.join(&private(1), "Wren").await.me, id);
}

#[tokio::test]
async fn a_private_world_is_reached_by_its_old_link_and_the_new_after_its_game_is_retitled() {
    let (data, files) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let file = files.path().join("game.toml");
    let flags = ["--game", file.to_str().unwrap()];
    fs::write(&file, FERRY).unwrap();
    let relay = start(&data, &flags).await;
    let me = relay.join("own-the-ferry/private-world-0001", "Pip").await.me;
    relay.stop().await;

    fs::write(&file, FERRY.replace("The Ferry", "The Crossing")).unwrap();
    let relay = start(&data, &flags).await;
    assert!(relay.get("/games/own-the-ferry").await.contains("The Ferry"));
    for game in ["own-the-ferry", "own-the-crossing"] {
        assert_eq!(relay.join(&format!("{game}/private-world-0001"), "Pip").await.me, me);
    }
}

async fn import(data: &TempDir, save: &Value) -> (Relay, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, save.to_string()).unwrap();
    let mut relay = start(data, &["--import", file.path().to_str().unwrap()]).await;
    let link = relay.output.next_line().await.unwrap().unwrap();
    (relay, format!("oakhollow/{}", link.split_once("#world=").unwrap().1))
}

fn only_save(data: &TempDir) -> Value {
    serde_json::from_slice(&fs::read(&saves(data.path())[0]).unwrap()).unwrap()
}

#[tokio::test]
async fn an_import_keeps_the_chronicle_and_pins_and_hands_them_to_the_maker_alone() {
    let mut save: Value = serde_json::from_slice(&fs::read(FIXTURE).unwrap()).unwrap();
    // Long enough to come in parts, which must not split a character.
    let line = with(save["notes"]["chronicle"][0].clone(), "words", "é日".repeat(50));
    save["notes"]["chronicle"] = json!(vec![&line; 600]);
    save["notes"]["pins"] = json!([line]);
    let data = tempfile::tempdir().unwrap();
    let (relay, world) = import(&data, &save).await;
    let (mut pip, mut notes) = (relay.join(&world, "Pip").await, String::new());
    assert_eq!(pip.last("shared")["has_notes"], true);
    while pip.last("notes")["is_last"] != true {
        pip.send(json!({ "type": "notes", "from": notes.len() })).await;
        notes += pip.next("notes").await["part"].as_str().unwrap();
    }
    let expected =
        json!({ "chronicle": save["notes"]["chronicle"], "pins": save["notes"]["pins"] });
    assert_eq!(serde_json::from_str::<Value>(&notes).unwrap(), expected);

    let mut wren = relay.greet(&world, invited("Wren", &pip)).await.welcomed().await;
    wren.send(json!({ "type": "notes", "from": 0 })).await;
    assert_eq!(wren.refusal().await, "not_the_maker");
    drop((pip, wren));
    relay.stop().await;
    for kept in ["chronicle", "pins", "journal"] {
        assert_eq!(only_save(&data)["notes"][kept], save["notes"][kept]);
    }
}

#[tokio::test]
async fn a_relays_own_save_is_imported_with_its_maker_its_guests_and_its_removals() {
    let data = tempfile::tempdir().unwrap();
    let relay = start(&data, &[]).await;
    let mut pip = relay.join(&private(1), "Pip").await;
    let wren = relay.greet(&private(1), invited("Wren", &pip)).await.welcomed().await.me;
    let mut tam = relay.greet(&private(1), invited("Tam", &pip)).await.welcomed().await;
    pip.send(json!({ "type": "remove", "name": "Tam" })).await;
    tam.farewell().await;
    let me = pip.me.clone();
    drop((pip, tam));
    relay.stop().await;

    let elsewhere = tempfile::tempdir().unwrap();
    let (relay, world) = import(&elsewhere, &only_save(&data)).await;
    // A guest who comes first stays a guest, and the maker may have a new browser by now.
    let first = relay.join(&world, "Wren").await;
    assert_eq!((&first.me, &first.last("shared")["invite"]), (&wren, &Value::Null));
    let maker = relay.join(&world, "Pip elsewhere").await;
    assert!(maker.me == me && maker.last("shared")["invite"].is_string());
    assert_eq!(relay.greet(&world, invited("Tam", &maker)).await.farewell().await, "removed");
}
