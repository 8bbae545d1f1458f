//! A data folder left by the release of commit b389b85, and a client of that release.
//!
//! Juno made a private world and told Elsbeth of her dog. Wren insulted Elsbeth and left. Mallory
//! was removed, which changed the invitation. Juno and Tam were playing when the relay stopped.
//!
//! NEVER EDIT THE FOLDER, OR WHAT IS SENT AND EXPECTED HERE, TO MAKE A CHANGE PASS.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::keeping::{saves, start};
use crate::rig::*;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/released/stored/relay");
const WORLD: &str = "oakhollow/06ef7aa5b5ba17e172a9a4f38b862c66";
const MAKERS_TOKEN: &str = "b5eb3ad4b99a2cc46b24e4616f66d90a";
const INVITATION: &str = "wF7c2BamHs5G2g6QcjXkZv";
const VOID_INVITATION: &str = "euyUqjkj4unh9Su909Ad3c";

/// A copy of the folder, and its one save as the release wrote it.
fn released() -> (TempDir, Value) {
    let data = tempfile::tempdir().unwrap();
    for file in fs::read_dir(FOLDER).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), data.path().join(file.file_name())).unwrap();
    }
    let save = serde_json::from_slice(&fs::read(&saves(data.path())[0]).unwrap()).unwrap();
    (data, save)
}

fn stored<'a>(save: &'a Value, name: &str) -> &'a Value {
    let present = save["world"]["crowd"]["people"].as_object().unwrap().values();
    let away = save["world"]["away"].as_array().unwrap().iter().map(|away| &away["person"]);
    present.chain(away).find(|person| person["name"] == name).unwrap()
}

fn invited(name: &str, invitation: &str) -> Value {
    with(greeting(name), "invite", invitation)
}

async fn maker(relay: &Relay) -> Client {
    relay.greet(WORLD, with(greeting("Juno"), "token", MAKERS_TOKEN)).await.welcomed().await
}

async fn opinion(client: &mut Client, who: &Value, of: &Value) -> Value {
    client.send(json!({ "type": "relations" })).await;
    let relations = client.next("relations").await;
    let row = relations["rows"].as_array().unwrap().iter().find(|row| row["who"] == *who).unwrap();
    row["opinions"].as_array().unwrap().iter().find(|pair| pair[0] == *of).unwrap()[1].clone()
}

#[tokio::test]
async fn its_maker_guests_and_invitation_are_as_they_were_and_again_after_a_restart() {
    let (data, save) = released();
    for newcomer in ["Nell", "Ned"] {
        let relay = start(&data, &[]).await;
        // The stranger is first, as they would become the maker of a world that had lost its own.
        for (greeting, why) in [
            (greeting("Sam"), "not_invited"),
            (invited("Sam", VOID_INVITATION), "not_invited"),
            (invited("Mallory", INVITATION), "removed"),
        ] {
            assert_eq!(relay.greet(WORLD, greeting).await.farewell().await, why);
        }
        let juno = maker(&relay).await;
        assert_eq!(juno.me, stored(&save, "Juno")["id"]);
        assert_eq!(juno.last("shared")["invite"], INVITATION);
        assert_eq!(juno.last("shared")["minds"], "players");
        for name in ["Wren", "Tam"] {
            let guest = relay.join(WORLD, name).await;
            assert_eq!(guest.me, stored(&save, name)["id"]);
            assert_eq!(guest.last("shared")["invite"], Value::Null);
        }
        let impostor = with(invited("Sam", INVITATION), "name", "Mallory");
        assert_eq!(relay.greet(WORLD, impostor).await.refusal().await, "name_taken");
        relay.greet(WORLD, invited(newcomer, INVITATION)).await.welcomed().await;
        drop(juno);
        relay.stop().await;
    }
}

#[tokio::test]
async fn its_characters_remember_and_feel_what_they_did_and_again_after_a_restart() {
    let (data, save) = released();
    let elsbeth = stored(&save, "Elsbeth");
    for line in ["Do you remember my dog?", "And who called you a goose?"] {
        let relay = start(&data, &[]).await;
        let mut juno = maker(&relay).await;
        let mut wren = relay.join(WORLD, "Wren").await;
        assert!(juno.last("view")["tick"].as_u64() >= save["world"]["tick"].as_u64());
        for (player, felt) in [(&mut juno, 18), (&mut wren, -12)] {
            let me = player.me.clone();
            let feels = opinion(player, &elsbeth["id"], &me).await.as_i64().unwrap();
            // An opinion fades by a point a minute, and the world has run on.
            assert!((feels - felt).abs() <= 1, "{feels}, and not {felt}");
        }

        juno.lend().await;
        juno.say(line, "Elsbeth", "normal").await;
        juno.question_about(line).await;
        let prompt = juno.last("ask")["prompt"]["user"].as_str().unwrap();
        for memory in elsbeth["mind"]["memory"].as_array().unwrap() {
            assert!(prompt.contains(memory["text"].as_str().unwrap()), "no {memory} in:\n{prompt}");
        }
        drop((juno, wren));
        relay.stop().await;
    }
}

#[tokio::test]
async fn a_released_client_still_gives_the_makers_orders() {
    let (data, _) = released();
    let relay = start(&data, &[]).await;
    let mut juno = maker(&relay).await;
    let mut tam = relay.join(WORLD, "Tam").await;
    tam.send(json!({ "type": "delete_world" })).await;
    assert_eq!(tam.refusal().await, "not_the_maker");

    juno.send(json!({ "type": "guests" })).await;
    assert_eq!(juno.next("guests").await["names"], json!(["Tam"]));
    juno.send(json!({ "type": "new_invite" })).await;
    juno.next("guests").await;
    assert!(juno.last("shared")["invite"].as_str().is_some_and(|new| new != INVITATION));
    juno.send(json!({ "type": "remove", "name": "Tam" })).await;
    assert_eq!(tam.farewell().await, "removed");
    assert!(tam.last("closed")["message"].is_string());
    assert_eq!(juno.next("guests").await["names"], json!([]));
    juno.send(json!({ "type": "delete_world" })).await;
    assert_eq!(juno.farewell().await, "deleted");
}
