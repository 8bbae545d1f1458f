//! Things in a shared world.

use serde_json::{Value, json};

use crate::rig::*;

const WORLD: &str = "own-the-fair/public";
const FAIR: &str = r#"
title = "The Fair"
map = '''
......
......
......
'''
places = [{ name = "the green", at = [2, 1] }]
newcomers = { carry = { coins = 5 } }
characters = [{ name = "Ann", about = "You watch." }]
things = [{ name = "a coin", plural = "coins" }, { name = "the lute", at = [3, 1] }]
"#;

async fn join(relay: &Relay, name: &str) -> Client {
    let mut client = relay.greet(WORLD, with(greeting(name), "knows_things", true)).await;
    client.next("things").await;
    client.me = client.last("welcome")["you"].clone();
    client
}

/// Those of a `things` message that someone carries, by name and count.
fn carried(things: &Value, who: &Value) -> Vec<String> {
    let seen = things["seen"].as_array().into_iter().flatten();
    let theirs = seen.filter(|thing| thing["holder"]["person"] == *who);
    let mut lots: Vec<_> =
        theirs.map(|it| format!("{} {}", it["name"].as_str().unwrap(), it["count"])).collect();
    lots.sort();
    lots
}

async fn until_carrying(client: &mut Client, lots: &[&str]) {
    let me = client.me.clone();
    client.until(|message| carried(message, &me) == lots).await;
}

fn id_of(client: &Client, name: &str) -> Value {
    let seen = client.last("things")["seen"].as_array().unwrap();
    seen.iter().find(|thing| thing["name"] == name).unwrap()["id"].clone()
}

#[tokio::test]
async fn two_players_trade_and_an_older_client_hears_nothing_of_it() {
    let folder = tempfile::tempdir().unwrap();
    let game = folder.path().join("game.toml");
    std::fs::write(&game, FAIR).unwrap();
    let relay = Relay::start(&["--game", game.to_str().unwrap()]).await;
    let (mut pip, mut wren) = (join(&relay, "Pip").await, join(&relay, "Wren").await);
    let mut old = relay.join(WORLD, "Old").await;

    let lute = id_of(&pip, "the lute");
    pip.send(json!({ "type": "handle", "handling": "take", "thing": lute })).await;
    until_carrying(&mut pip, &["a coin 5", "the lute 1"]).await;
    let price = json!({ "things": { "name": "coins", "count": 3 } });
    let target = json!({ "person": wren.me });
    pip.send(json!({ "type": "handle", "handling": "give", "thing": lute, "target": target, "price": price })).await;
    let offer = wren.until(|message| message["offers"][0].is_object()).await["offers"][0].clone();
    assert_eq!((&offer["from"], &offer["terms"]["exchange"]["price"]), (&pip.me, &price));

    let answer = json!({ "type": "answer", "offer": offer["id"], "accepts": true });
    pip.send(answer.clone()).await;
    assert_eq!(pip.refusal().await, "no_offer");
    wren.send(answer.clone()).await;
    until_carrying(&mut wren, &["a coin 2", "the lute 1"]).await;
    until_carrying(&mut pip, &["a coin 8"]).await;
    wren.send(answer).await;
    assert_eq!(wren.refusal().await, "no_offer");
    assert!(wren.heard.iter().all(|message| carried(message, &pip.me).is_empty()));

    drop(wren);
    let wren = join(&relay, "Wren").await;
    assert_eq!(carried(wren.last("things"), &wren.me), ["a coin 2", "the lute 1"]);
    pip.send(json!({ "type": "say", "text": "Sold.", "to": null, "voice": "shout" })).await;
    old.until(|message| message["words"] == "Sold.").await;
    assert!(!old.ever_read("lute") && !old.ever_read("coin"));
}
