//! Each stated limit, and its refusal.

use std::time::Duration;

use futures_util::SinkExt;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::rig::*;

#[tokio::test]
async fn a_message_over_16_kib_ends_the_connection_and_one_under_does_not() {
    let relay = Relay::start(&[]).await;
    let mut pip = relay.join(PUBLIC, "Pip").await;
    pip.say(&"a".repeat(16_000), "Elsbeth", "normal").await;
    assert_eq!(pip.refusal().await, "long_line");
    pip.say(&"a".repeat(16_400), "Elsbeth", "normal").await;
    assert_eq!(pip.next("closed").await["message"], "a message may be at most 16384 bytes");
}

#[tokio::test]
async fn a_flood_ends_the_connection_and_a_burst_does_not() {
    let relay = Relay::start(&[]).await;
    let mut pip = relay.join(PUBLIC, "Pip").await;
    for (count, last) in [(80, "relations"), (2000, "closed")] {
        for _ in 0..count {
            pip.socket
                .feed(json!({ "type": "typing", "on": true }).to_string().into())
                .await
                .unwrap();
        }
        pip.send(json!({ "type": "relations" })).await;
        pip.next(last).await;
    }
    assert_eq!(pip.last("closed")["why"], json!({ "cause": "too_fast", "per_second": 30 }));
}

#[tokio::test]
async fn an_address_has_only_so_many_connections_whatever_it_claims() {
    let relay = Relay::start(&["--max-connections-per-address", "2"]).await;
    let (first, _second) = (relay.join(PUBLIC, "Pip").await, relay.join(PUBLIC, "Wren").await);
    let mut third =
        connect(&relay.address, PUBLIC, &[("x-forwarded-for", "192.0.2.7")]).await.unwrap();
    assert_eq!(third.farewell().await, "too_many_connections");
    drop(first);
    relay.until_metric("connections", 1.0).await;
    relay.join(PUBLIC, "Tam").await;
}

#[tokio::test]
async fn behind_a_trusted_proxy_the_address_is_the_one_that_the_proxy_added() {
    let relay = Relay::start(&["--max-connections-per-address", "1", "--trust-proxy"]).await;
    let mut clients = vec![];
    for (name, list) in
        [("Pip", "192.0.2.1"), ("Wren", "192.0.2.2"), ("Tam", "192.0.2.3, 192.0.2.1")]
    {
        let mut client =
            connect(&relay.address, PUBLIC, &[("x-forwarded-for", list)]).await.unwrap();
        client.send(greeting(name)).await;
        clients.push((client.until(|_| true).await["type"].clone(), client));
    }
    assert_eq!(
        clients.iter().map(|(first, _)| first).collect::<Vec<_>>(),
        ["welcome", "welcome", "closed"]
    );
}

#[tokio::test]
async fn the_33rd_player_is_refused() {
    let (relay, mut players) = (Relay::start(&[]).await, vec![]);
    for number in 1..=32 {
        players.push(relay.join(PUBLIC, &format!("Guest {number}")).await);
    }
    assert_eq!(relay.greet(PUBLIC, greeting("Late")).await.refusal().await, "world_full");
}

#[tokio::test]
async fn the_51st_private_world_in_play_is_refused_unless_a_flag_allows_it() {
    for (flags, answer) in [(&[][..], "closed"), (&["--max-worlds", "51"], "welcome")] {
        let relay = Relay::start(&[flags, &["--keep-seat", "0"]].concat()).await;
        let mut playing = vec![];
        for number in 1..=50 {
            playing.push(relay.join(&private(number), "Pip").await);
        }
        let first = relay.greet(&private(51), greeting("Pip")).await.until(|_| true).await;
        assert_eq!(first["type"], answer);
        assert!(
            answer == "welcome"
                || first["why"] == json!({ "cause": "too_many_worlds", "limit": 50 })
        );
        relay.join(PUBLIC, "Pip").await;
        relay.join(&private(50), "Pip").await;
        let mage = with(greeting("Pip"), "traits", json!({ "element": "fire" }));
        relay.greet("quarthaven/private-world-0001", mage).await.welcomed().await;
    }
}

#[tokio::test]
async fn a_reader_who_does_not_read_is_dropped_and_the_others_play_on() {
    let (relay, mut crowd) = (Relay::start(&[]).await, vec![]);
    // In a crowd, the table of relations is large enough to fill the system's own buffers soon.
    for number in 1..=30 {
        let mut guest = relay.join(PUBLIC, &format!("Guest {number}")).await;
        guest.send(json!({ "type": "present", "here": false })).await;
        crowd.push(guest);
    }
    let mut slow = relay.join(PUBLIC, "Slow").await;
    let asking = async {
        while slow.socket.send(json!({ "type": "relations" }).to_string().into()).await.is_ok() {
            tokio::time::sleep(Duration::from_millis(36)).await;
        }
    };
    tokio::time::timeout(PATIENCE, asking).await.expect("it is still connected");
    assert_eq!(relay.metric("farewells_total{cause=\"stalled\"}").await, 1.0);
    relay.join(PUBLIC, "Pip").await.next("view").await;
}

#[tokio::test]
async fn a_connection_that_never_greets_is_dropped() {
    let relay = Relay::start(&[]).await;
    assert_eq!(relay.open(PUBLIC).await.farewell().await, "stalled");
}

#[tokio::test]
async fn only_the_relays_own_pages_and_those_that_a_flag_names_may_connect() {
    let relay = Relay::start(&["--allow-origin", "https://Me.example.org/unscripted/"]).await;
    let own = format!("http://{}", relay.address);
    for (origin, refusal) in [
        (own.as_str(), None),
        ("https://me.example.org", None),
        ("http://me.example.org", Some(403)),
        ("https://me.example.org.other.test", Some(403)),
        ("null", Some(403)),
    ] {
        assert_eq!(
            connect(&relay.address, PUBLIC, &[("origin", origin)]).await.err(),
            refusal,
            "{origin}"
        );
    }
    let rebound = [("origin", "http://other.test"), ("host", "other.test")];
    assert_eq!(connect(&relay.address, PUBLIC, &rebound).await.err(), Some(403));
}

#[tokio::test]
async fn another_version_is_told_what_to_update_whatever_its_greeting_looks_like() {
    let relay = Relay::start(&[]).await;
    for (version, cure) in [(2, "update the relay"), (0, "update or reload the page")] {
        let closed = relay
            .greet(PUBLIC, json!({ "version": version, "hello": [] }))
            .await
            .next("closed")
            .await;
        assert!(closed["message"].as_str().unwrap().ends_with(cure), "{closed}");
    }
}

#[tokio::test]
async fn nonsense_is_named_as_such() {
    let relay = Relay::start(&[]).await;
    let far = json!({ "type": "walk_to", "tile": [1e12, 0] }).to_string();
    for frame in [
        Message::text("{"),
        Message::binary(vec![1]),
        Message::text("[".repeat(9000)),
        Message::text(far),
    ] {
        let mut pip = relay.join(PUBLIC, "Pip").await;
        pip.socket.send(frame).await.unwrap();
        assert_eq!(pip.farewell().await, "unreadable");
    }
    assert_eq!(
        relay.greet(PUBLIC, with(greeting("Pip"), "token", "short")).await.farewell().await,
        "unreadable"
    );
    assert_eq!(
        relay.greet("oakhollow/mine", greeting("Pip")).await.farewell().await,
        "bad_world_name"
    );
    assert_eq!(connect(&relay.address, "chess/public", &[]).await.err(), Some(404));
}
