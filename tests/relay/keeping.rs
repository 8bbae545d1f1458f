//! Worlds that outlast their players, and the relay itself.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use futures_util::future::join_all;
use rand::prelude::*;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;
use tokio::time::sleep;

use crate::rig::*;

pub const FIXTURE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/engine/saves/1-oakhollow.json");

const TICK_MS: u64 = 100;

pub async fn start(data: &TempDir, flags: &[&str]) -> Relay {
    Relay::run(Command::new(PROGRAM).arg("--data").arg(data.path()).args(flags)).await
}

pub fn saves(data: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(data).unwrap().map(|file| file.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|kind| kind == "json")).collect()
}

pub fn tick(client: &Client) -> u64 {
    client.last("view")["tick"].as_u64().unwrap()
}

async fn is_remembered(pip: &mut Client, words: &str) {
    pip.lend().await;
    pip.say("Remember me?", "Elsbeth", "shout").await;
    pip.question_about("Pip shouted to you").await;
    assert!(pip.last("ask")["prompt"]["user"].as_str().unwrap().contains(words));
}

#[tokio::test]
async fn a_player_is_remembered_after_the_world_has_left_memory_and_after_a_restart() {
    let data = tempfile::tempdir().unwrap();
    let relay = start(&data, &["--keep-seat", "0", "--keep-empty", "0"]).await;
    let mut pip = relay.join(&private(1), "Pip").await;
    pip.say("You goose.", "Elsbeth", "normal").await;
    pip.next("event").await;
    let (me, invite) = (pip.me.clone(), pip.last("shared")["invite"].clone());
    drop(pip);
    relay.until_metric("worlds", 0.0).await;

    let mut wren = relay
        .greet(&private(1), with(greeting("Wren"), "invite", invite.clone()))
        .await
        .welcomed()
        .await;
    wren.until(|view| view["tick"].as_u64() > Some(20)).await;
    tokio::join!(relay.stop(), wren.farewell());

    let relay = start(&data, &[]).await;
    assert_eq!(relay.greet(&private(1), greeting("Mallory")).await.farewell().await, "not_invited");
    let mut pip = relay.join(&private(1), "Pip").await;
    assert_eq!((&pip.me, &pip.last("shared")["invite"]), (&me, &invite));
    assert!(tick(&pip) >= tick(&wren));
    is_remembered(&mut pip, "You goose.").await;
    assert!(!fs::read_to_string(&saves(data.path())[0]).unwrap().contains("the-lasting-token"));
}

/// Plays in three worlds until the relay is killed. Gives each one's first and last tick. Their life
/// goes by their own clocks, since a busy machine skips ticks.
async fn play_until_killed(data: &TempDir, flags: &[&str], life: Duration) -> Vec<(u64, u64)> {
    let mut relay = start(data, flags).await;
    let mage = with(greeting("Pip"), "traits", json!({ "element": "fire" }));
    let worlds = [
        (PUBLIC.into(), greeting("Pip")),
        (private(1), greeting("Pip")),
        ("quarthaven/public".into(), mage),
    ];
    let clients = join_all(
        worlds.map(async |(world, greeting)| relay.greet(&world, greeting).await.welcomed().await),
    )
    .await;
    let playing = join_all(clients.into_iter().map(async |mut client| {
        let first = tick(&client);
        let life_ms = life.as_millis() as u64;
        let mut spoke_at = Instant::now();
        while tick(&client) < first + life_ms / TICK_MS {
            client.next("view").await;
            // A reader who falls behind answers pings late, and would be cut off as silent.
            if spoke_at.elapsed() > Duration::from_secs(2) {
                spoke_at = Instant::now();
                client.send(json!({ "type": "present", "here": true })).await;
            }
        }
        sleep(Duration::from_millis(life_ms % TICK_MS)).await;
        (first, tick(&client), client)
    }));
    let played = playing.await;
    relay.process.kill().await.unwrap();
    played.into_iter().map(|(first, last, _)| (first, last)).collect()
}

/// Saving ten times a second, so that kills fall in the middle of writes.
#[tokio::test]
async fn killed_fifty_times_in_a_row_it_restarts_with_every_world_whole() {
    let (data, mut dice, mut before) =
        (tempfile::tempdir().unwrap(), StdRng::seed_from_u64(8), vec![(0, 0); 3]);
    for _ in 0..=50 {
        let now = play_until_killed(
            &data,
            &["--save-every", "0.1"],
            Duration::from_millis(dice.random_range(50..500)),
        )
        .await;
        assert!(
            now.iter().zip(&before).all(|(now, before)| now.0 >= before.0),
            "{before:?}, then {now:?}"
        );
        before = now;
    }
    assert!(before.iter().all(|&(first, _)| first > 20), "{before:?}");
}

/// Side by side, to take 40 s and not half an hour.
#[tokio::test(flavor = "multi_thread")]
async fn killed_at_fifty_random_moments_no_world_is_over_30_s_behind() {
    let mut dice = StdRng::seed_from_u64(8);
    let lives = (0..50).map(|turn| (turn, Duration::from_millis(dice.random_range(0..40_000))));
    let ends = join_all(lives.map(async |(turn, life)| {
        sleep(Duration::from_millis(turn * 100)).await;
        let data = tempfile::tempdir().unwrap();
        let killed = play_until_killed(&data, &[], life).await;
        let restarted = play_until_killed(&data, &[], Duration::ZERO).await;
        killed
            .into_iter()
            .zip(restarted)
            .map(|((_, last), (first, _))| (last, last.saturating_sub(first)))
            .collect::<Vec<_>>()
    }))
    .await
    .concat();
    assert!(
        ends.iter().any(|&(last, _)| last > 300) && ends.iter().all(|&(_, behind)| behind <= 300),
        "{ends:?}"
    );
}

#[tokio::test]
async fn a_world_from_a_tab_is_hosted_and_its_player_is_who_they_were() {
    let data = tempfile::tempdir().unwrap();
    let mut relay = start(&data, &["--import", FIXTURE]).await;
    let link = relay.output.next_line().await.unwrap().unwrap();
    let world = format!("oakhollow/{}", link.split_once("/oakhollow/#world=").unwrap().1);
    let mut pip = relay.join(&world, "Pip").await;
    assert!(pip.last("shared")["invite"].is_string());
    is_remembered(&mut pip, "You are a useless fool.").await;

    let again = Command::new(PROGRAM)
        .args(["--port", "0", "--data"])
        .arg(data.path())
        .output()
        .await
        .unwrap();
    assert!(String::from_utf8_lossy(&again.stderr).contains("another relay is using"));
    let wrong =
        Command::new(PROGRAM).args(["--port", "0", "--import", PROGRAM]).output().await.unwrap();
    assert!(
        !wrong.status.success() && String::from_utf8_lossy(&wrong.stderr).contains("cannot import")
    );
}

#[tokio::test]
async fn a_damaged_save_is_named_and_left_as_it_is() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("oakhollow-public.world.json");
    fs::write(&file, "{\"unscripted_save\": 1, ").unwrap();
    let relay = start(&data, &[]).await;
    assert_eq!(relay.greet(PUBLIC, greeting("Pip")).await.farewell().await, "unopenable");
    assert!(relay.stop().await.contains("it is cut off"));
    assert_eq!(fs::read(file).unwrap().len(), 23);
}

#[tokio::test]
async fn a_full_folder_takes_no_new_world_and_only_a_maker_or_the_expiry_deletes_one() {
    let data = tempfile::tempdir().unwrap();
    let relay = start(&data, &[]).await;
    let mut maker = relay.join(&private(1), "Pip").await;
    let invite: Value = maker.last("shared")["invite"].clone();
    let mut guest =
        relay.greet(&private(1), with(greeting("Wren"), "invite", invite)).await.welcomed().await;
    drop(relay.join(&private(2), "Pip").await);
    guest.send(json!({ "type": "delete_world" })).await;
    assert_eq!(guest.refusal().await, "not_the_maker");
    maker.send(json!({ "type": "delete_world" })).await;
    assert_eq!(guest.farewell().await, "deleted");
    relay.stop().await;
    let [kept] = &saves(data.path())[..] else { panic!("one world is left") };

    let relay = start(&data, &["--max-data-mb", "0", "--expire-days", "2"]).await;
    assert_eq!(relay.greet(&private(3), greeting("Pip")).await.farewell().await, "storage_full");
    drop(relay.join(&private(2), "Pip").await);
    relay.stop().await;
    fs::File::options()
        .write(true)
        .open(kept)
        .unwrap()
        .set_modified(SystemTime::now() - Duration::from_hours(49))
        .unwrap();
    let relay = start(&data, &["--expire-days", "2"]).await;
    relay.until_metric("data_bytes", 0.0).await;
    assert!(!kept.exists());
}

#[tokio::test]
async fn a_world_that_cannot_be_saved_stays_in_memory_until_it_can() {
    let data = tempfile::tempdir().unwrap();
    let in_the_way = data.path().join("oakhollow-public.world.part");
    fs::create_dir(&in_the_way).unwrap();
    let relay =
        start(&data, &["--keep-seat", "0", "--keep-empty", "0", "--save-every", "0.1"]).await;
    drop(relay.join(PUBLIC, "Pip").await);
    while relay.metric("failed_saves_total").await < 5.0 {
        assert_eq!(relay.metric("worlds").await, 1.0);
    }
    fs::remove_dir(in_the_way).unwrap();
    relay.until_metric("worlds", 0.0).await;
    assert_eq!(saves(data.path()).len(), 1);
}
