//! One visitor cannot shut the others out.

use serde_json::{Value, json};

use crate::rig::*;

/// Comes from an address of its own. The relay must trust a proxy.
async fn greet_from(relay: &Relay, host: u8, world: &str, greeting: Value) -> Client {
    let address = format!("192.0.2.{host}");
    let headers = [("x-forwarded-for", address.as_str())];
    let mut client = connect(&relay.address, world, &headers).await.unwrap();
    client.send(greeting).await;
    client
}

/// `welcome`, or the cause of a refusal or a farewell.
async fn answer(client: &mut Client) -> Value {
    let first = client.until(|_| true).await;
    if first["type"] == "welcome" { json!("welcome") } else { first["why"]["cause"].clone() }
}

/// Seats so many guests, from as many addresses.
async fn fill(relay: &Relay, world: &str, count: u8, invite: &Value) -> Vec<Client> {
    let mut guests = vec![];
    for number in 1..=count {
        let greeting = with(greeting(&format!("Guest {number}")), "invite", invite.clone());
        guests.push(greet_from(relay, number, world, greeting).await.welcomed().await);
    }
    guests
}

#[tokio::test]
async fn a_dropped_seat_gives_way_to_a_newcomer() {
    let relay = Relay::start(&[]).await;
    for number in 1..=32 {
        drop(relay.join(PUBLIC, &format!("Guest {number}")).await);
    }
    assert_eq!(answer(&mut relay.greet(PUBLIC, greeting("Late")).await).await, "welcome");
}

#[tokio::test]
async fn the_longest_idle_gives_way_is_told_why_and_is_remembered() {
    let relay = Relay::start(&["--trust-proxy", "--idle-seat", "0"]).await;
    let mut guests = fill(&relay, PUBLIC, 32, &Value::Null).await;
    // What a page sends by itself is no sign that anyone is playing.
    guests[1].send(json!({ "type": "writing", "id": 1, "text": "{" })).await;
    guests[0].send(json!({ "type": "relations" })).await;
    guests[0].next("relations").await;
    let _late = relay.join(PUBLIC, "Late").await;
    assert_eq!(guests[1].farewell().await, "gave_way");
    assert_eq!(relay.join(PUBLIC, "Guest 2").await.me, guests[1].me);
}

#[tokio::test]
async fn an_address_that_holds_most_of_the_seats_gives_one_up_to_another() {
    let (relay, mut names) = (Relay::start(&["--trust-proxy"]).await, vec![]);
    for number in 1..=32 {
        let greeting = greeting(&format!("Guest {number}"));
        names.push(greet_from(&relay, 1, PUBLIC, greeting).await.welcomed().await);
    }
    assert_eq!(
        answer(&mut greet_from(&relay, 1, PUBLIC, greeting("More")).await).await,
        "world_full"
    );
    assert_eq!(answer(&mut greet_from(&relay, 2, PUBLIC, greeting("Late")).await).await, "welcome");
}

#[tokio::test]
async fn a_maker_gets_into_a_world_that_is_full_of_people_at_play() {
    let relay = Relay::start(&["--trust-proxy"]).await;
    let invite = relay.join(&private(1), "Pip").await.last("shared")["invite"].clone();
    relay.until_metric("connections", 0.0).await;
    let _guests = fill(&relay, &private(1), 32, &invite).await;
    let late = with(greeting("Late"), "invite", invite);
    assert_eq!(answer(&mut relay.greet(&private(1), late).await).await, "world_full");
    assert_eq!(answer(&mut relay.greet(&private(1), greeting("Pip")).await).await, "welcome");
}

#[tokio::test]
async fn empty_worlds_leave_memory_for_others_and_lose_nothing() {
    let relay = Relay::start(&[]).await;
    let mut makers = vec![];
    for number in 1..=55 {
        makers.push(relay.join(&private(number), "Pip").await.me);
        relay.until_metric("connections", 0.0).await;
    }
    relay.until_metric("worlds", 50.0).await;
    assert_eq!(relay.join(&private(1), "Pip").await.me, makers[0]);
}

#[tokio::test]
async fn an_address_that_keeps_most_of_the_worlds_open_gives_one_up_to_another() {
    let (relay, mut held) = (Relay::start(&["--trust-proxy", "--max-worlds", "6"]).await, vec![]);
    for number in 1..=6 {
        held.push(greet_from(&relay, 1, &private(number), greeting("Pip")).await.welcomed().await);
    }
    for (host, expected) in [(1, "too_many_worlds"), (2, "welcome")] {
        let mut client = greet_from(&relay, host, &private(7), greeting("Wren")).await;
        assert_eq!(answer(&mut client).await, expected);
    }
}

#[tokio::test]
async fn an_address_makes_64_worlds_an_hour_and_can_still_open_its_own() {
    let relay = Relay::start(&["--trust-proxy", "--max-worlds", "100"]).await;
    for number in 1..=64 {
        greet_from(&relay, 1, &private(number), greeting("Pip")).await.welcomed().await;
    }
    for (host, world, expected) in
        [(1, 65, "too_many_new_worlds"), (1, 1, "welcome"), (2, 65, "welcome")]
    {
        let mut client = greet_from(&relay, host, &private(world), greeting("Pip")).await;
        assert_eq!(answer(&mut client).await, expected);
    }
}

#[tokio::test]
async fn an_address_takes_about_128_names_an_hour_and_can_still_use_its_own() {
    let (relay, mut names) = (Relay::start(&["--trust-proxy"]).await, 0);
    let try_name = async |host, name: &str| {
        answer(&mut greet_from(&relay, host, PUBLIC, greeting(name)).await).await
    };
    while names < 140 && try_name(1, &format!("Guest {names}")).await == "welcome" {
        names += 1;
    }
    // One more is allowed every 28 s.
    assert!((128..132).contains(&names), "{names}");
    assert_eq!(try_name(1, "Guest 0").await, "welcome");
    assert_eq!(try_name(2, "Wren").await, "welcome");
}

#[tokio::test]
async fn a_maker_is_not_forgotten_however_many_come_and_go() {
    let relay = Relay::start(&["--keep-seat", "0", "--max-connections-per-address", "200"]).await;
    let pip = relay.join(&private(1), "Pip").await;
    let (me, invite) = (pip.me.clone(), pip.last("shared")["invite"].clone());
    drop(pip);
    for number in 1..=240 {
        let greeting = with(greeting(&format!("Guest {number}")), "invite", invite.clone());
        relay.greet(&private(1), greeting).await.welcomed().await;
    }
    assert_eq!(relay.join(&private(1), "Pip").await.me, me);
    // Nobody whom the maker's list cannot show gets in uninvited.
    assert_eq!(
        answer(&mut relay.greet(&private(1), greeting("Guest 1")).await).await,
        "not_invited"
    );
}
