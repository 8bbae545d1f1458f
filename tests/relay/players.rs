//! Who may be whom, what they can get away with, and a private world's maker.

use serde_json::{Value, json};

use crate::rig::*;

fn invited(name: &str, invite: &Value) -> Value {
    with(greeting(name), "invite", invite.clone())
}

#[tokio::test]
async fn a_name_stays_with_its_token_even_after_its_seat_is_given_up() {
    let relay = Relay::start(&["--keep-seat", "0"]).await;
    let (pip, mut wren) = (relay.join(PUBLIC, "Pip").await, relay.join(PUBLIC, "Wren").await);
    let (id, thief) = (pip.me.clone(), with(greeting("Thief"), "name", " pip"));
    assert_eq!(relay.greet(PUBLIC, thief.clone()).await.refusal().await, "name_taken");
    drop(pip);
    wren.until(|view| view["type"] == "view" && !view.to_string().contains(&id.to_string())).await;
    assert_eq!(relay.greet(PUBLIC, thief).await.refusal().await, "name_taken");
    assert_eq!(relay.join(PUBLIC, "Pip").await.me, id);
}

#[tokio::test]
async fn a_dropped_player_stays_in_sight_and_returns_to_a_whole_view() {
    let relay = Relay::start(&[]).await;
    let (pip, mut wren) = (relay.join(PUBLIC, "Pip").await, relay.join(PUBLIC, "Wren").await);
    let id = pip.me.clone();
    drop(pip);
    relay.until_metric("connections", 1.0).await;
    for _ in 0..20 {
        assert!(wren.next("view").await.to_string().contains(&id.to_string()));
    }
    let mut pip = relay.join(PUBLIC, "Pip").await;
    assert_eq!((&pip.me, &pip.last("view")["unchanged"]), (&id, &Value::Null));
    assert_eq!(pip.id_of("Wren"), wren.me);
    let _second_tab = relay.join(PUBLIC, "Pip").await;
    assert_eq!(pip.farewell().await, "replaced");
}

#[tokio::test]
async fn no_stream_of_orders_moves_a_player_faster() {
    let relay = Relay::start(&[]).await;
    let mut pip = relay.join(PUBLIC, "Pip").await;
    let place = |pip: &Client| {
        (pip.last("view")["tick"].as_i64().unwrap(), pip.seen(&pip.me)["at"][0].as_i64().unwrap())
    };
    let start = place(&pip);
    for _ in 0..15 {
        pip.send(json!({ "type": "steer", "heading": "west" })).await;
        pip.send(json!({ "type": "steer", "heading": "west", "speed": 9, "at": [0, 0] })).await;
        pip.next("view").await;
    }
    let (ticks, hundredths) = (place(&pip).0 - start.0, start.1 - place(&pip).1);
    assert!(hundredths > 0 && hundredths <= 30 * ticks, "{hundredths} in {ticks}");
}

#[tokio::test]
async fn a_whisper_is_not_sent_to_those_it_does_not_reach_and_nobody_speaks_as_another() {
    let relay = Relay::start(&[]).await;
    let (mut pip, mut wren) = (relay.join(PUBLIC, "Pip").await, relay.join(PUBLIC, "Wren").await);
    let (me, start) = (wren.me.clone(), wren.seen(&wren.me)["tile"][0].as_i64().unwrap());
    wren.send(json!({ "type": "steer", "heading": "west" })).await;
    wren.until(|view| {
        let mut people = view["people"].as_array().into_iter().flatten();
        people.any(|seen| seen["id"] == me && seen["tile"][0].as_i64() < Some(start - 4))
    })
    .await;
    pip.send(
        json!({ "type": "say", "text": "swordfish", "voice": "whisper", "who": me, "actor": me }),
    )
    .await;
    assert_eq!(wren.next("event").await["actor"], pip.me);
    assert_eq!(pip.next("event").await["words"], "swordfish");
    assert!(!wren.ever_read("swordfish"));
    pip.send(greeting("Wren")).await;
    assert_eq!(pip.refusal().await, "already_joined");
}

#[tokio::test]
async fn a_private_world_takes_only_the_invited_and_its_maker_can_change_the_invitation() {
    let (relay, world) = (Relay::start(&[]).await, private(1));
    let mut maker = relay.join(&world, "Pip").await;
    let first = maker.last("shared")["invite"].clone();
    for stranger in [greeting("Tam"), invited("Tam", &json!("guess"))] {
        assert_eq!(relay.greet(&world, stranger).await.farewell().await, "not_invited");
    }
    assert_eq!(
        relay.greet(&private(2), invited("Tam", &first)).await.farewell().await,
        "not_invited"
    );
    let mut wren = relay.greet(&world, invited("Wren", &first)).await.welcomed().await;
    for order in [
        json!({ "type": "new_invite" }),
        json!({ "type": "guests" }),
        json!({ "type": "remove", "name": "Pip" }),
    ] {
        wren.send(order).await;
        assert_eq!(wren.refusal().await, "not_the_maker");
    }
    maker.send(json!({ "type": "new_invite" })).await;
    let second = maker.next("shared").await["invite"].clone();
    assert_eq!(relay.greet(&world, invited("Tam", &first)).await.farewell().await, "not_invited");
    relay.greet(&world, invited("Tam", &second)).await.welcomed().await;
    let wren = relay.greet(&world, invited("Wren", &first)).await.welcomed().await;
    assert!(!wren.ever_read(second.as_str().unwrap()));
}

#[tokio::test]
async fn a_removed_player_cannot_come_back_by_their_token_or_their_old_link() {
    let (relay, world) = (Relay::start(&[]).await, private(1));
    let mut maker = relay.join(&world, "Pip").await;
    let invite = maker.last("shared")["invite"].clone();
    let mut wren = relay.greet(&world, invited("Wren", &invite)).await.welcomed().await;
    maker.send(json!({ "type": "guests" })).await;
    assert_eq!(maker.next("guests").await["names"], json!(["Wren"]));
    maker.send(json!({ "type": "remove", "name": "Wren" })).await;
    assert_eq!(wren.farewell().await, "removed");
    assert_eq!(maker.next("guests").await["names"], json!([]));
    let newer = &maker.last("shared")["invite"];
    assert_eq!(relay.greet(&world, invited("Wren", newer)).await.farewell().await, "removed");
    assert_eq!(
        relay.greet(&world, invited("Alias", &invite)).await.farewell().await,
        "not_invited"
    );
}

#[tokio::test]
async fn an_empty_world_stops_its_clock_and_leaves_memory() {
    let relay = Relay::start(&["--keep-seat", "0", "--keep-empty", "1"]).await;
    drop((relay.join(PUBLIC, "Pip").await, relay.join(&private(1), "Pip").await));
    relay.until_metric("worlds", 0.0).await;
    let ticks = relay.metric("tick_lateness_seconds_count").await;
    tokio::time::sleep(std::time::Duration::from_millis(500)).await;
    assert_eq!(relay.metric("tick_lateness_seconds_count").await, ticks);
}
