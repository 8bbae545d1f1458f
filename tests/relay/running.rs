//! The relay as its host sees it: serving, logging, stopping, and several behind nginx.

use std::fs;

use serde_json::{Value, json};
use tokio::process::Command;

use crate::rig::*;

#[tokio::test]
async fn it_serves_a_site_and_nothing_beside_it_on_loopback() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), "the title page").unwrap();
    fs::write(folder.path().join("diary"), "private").unwrap();
    let relay = Relay::start(&["--site", site.to_str().unwrap()]).await;
    assert!(relay.address.starts_with("127.0.0.1:"));
    assert!(relay.get("/").await.ends_with("the title page"));
    assert!(relay.get("/healthz").await.ends_with("ok\n"));
    for path in ["/../diary", "/%2e%2e/diary"] {
        assert!(relay.get(path).await.contains(" 404 "));
    }
    let ended = Command::new(PROGRAM).arg("--site").arg(folder.path()).output().await.unwrap();
    assert!(String::from_utf8_lossy(&ended.stderr).contains("has no index.html"));
}

#[tokio::test]
async fn sigterm_says_goodbye_and_the_log_holds_no_chat_name_or_secret() {
    let relay = Relay::start(&[]).await;
    let mut pip = relay.join(&private(1), "Pipkin").await;
    pip.say("swordfish", "Elsbeth", "normal").await;
    pip.next("event").await;
    let metrics = relay.get("/metrics").await;
    let (log, farewell) = tokio::join!(relay.stop(), pip.farewell());
    assert_eq!(farewell, "stopping");
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["message"] == "a player joined"));
    for secret in
        ["swordfish", "Pipkin", "private-world", pip.last("shared")["invite"].as_str().unwrap()]
    {
        assert!(!log.contains(secret) && !metrics.contains(secret), "{secret}");
    }
}

#[tokio::test]
#[ignore = "needs nginx, which `cargo verify` fetches and names in NGINX"]
async fn nginx_keeps_each_world_on_one_of_two_relays() {
    let relays = [Relay::start(&["--trust-proxy"]).await, Relay::start(&["--trust-proxy"]).await];
    let address =
        std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let shipped = include_str!("../../relay/nginx.conf")
        .replace("127.0.0.1:9001", &relays[0].address)
        .replace("127.0.0.1:9002", &relays[1].address)
        .replace("listen 8080", &format!("listen {address}"));
    let folder = tempfile::tempdir().unwrap();
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"))
        .concat();
    let whole = format!(
        "daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch}\n{shipped}\n}}"
    );
    fs::write(folder.path().join("nginx.conf"), whole).unwrap();
    let mut nginx = Command::new(std::env::var("NGINX").unwrap_or("nginx".into()));
    let mut nginx = nginx
        .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
        .arg(folder.path())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    while tokio::net::TcpStream::connect(&address).await.is_err() {
        assert_eq!(nginx.try_wait().unwrap(), None);
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }

    let origin = format!("http://{address}");
    for world in (1..=24).map(private) {
        let mut maker = connect(&address, &world, &[("origin", &origin)]).await.unwrap();
        maker.send(greeting("Pip")).await;
        let invite = maker.next("shared").await["invite"].clone();
        let mut guest = connect(&address, &world, &[]).await.unwrap();
        guest.send(with(greeting("Wren"), "invite", invite)).await;
        guest.until(|met| met["name"] == "Pip").await;
    }
    let held = [relays[0].metric("worlds").await, relays[1].metric("worlds").await];
    assert!(held[0] > 0.0 && held[1] > 0.0 && held[0] + held[1] == 24.0, "{held:?}");
    assert!(get(&address, "/healthz").await.ends_with("ok\n"));
    assert!(get(&address, "/metrics").await.contains(" 404 "));
}

#[tokio::test]
async fn the_play_log_has_the_shape_of_a_conversation_and_none_of_its_words() {
    let folder = tempfile::tempdir().unwrap();
    let relay = Relay::start(&["--play-log", folder.path().to_str().unwrap()]).await;
    let mut pip = relay.join(&private(1), "Pipkin").await;
    pip.lend().await;
    pip.say("swordfish", "Elsbeth", "normal").await;
    let id = pip.question_about("swordfish").await;
    let reply = json!({
        "thought": "plaice", "action": "stay", "target": "none", "to": "Pipkin", "voice": "normal",
        "say": "haddock", "promise": "turbot",
        "day": [
            { "at": "08:00", "place": "the well", "doing": "gurnard", "meet": "Pipkin" },
            { "at": "20:00", "place": "halibut" },
            { "at": "22:00", "place": "bed" },
        ],
    });
    for kind in ["writing", "reply"] {
        pip.send(json!({ "type": kind, "id": id, "text": reply.to_string() })).await;
    }
    pip.until(|event| event["words"] == "haddock").await;
    if !pip.ever_read("gurnard") {
        pip.until(|view| view.to_string().contains("gurnard")).await;
    }
    relay.stop().await;
    let log =
        fs::read_to_string(fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path()).unwrap();
    for kind in ["run", "person", "deed", "asked", "begun", "decided", "act"] {
        assert!(log.contains(&format!("{{\"type\":\"{kind}\"")), "{kind}");
    }
    let decision = json!({
        "action": "stay", "how_far": "one_blow", "say": "…", "to": "…",
        "day": [{ "place": "1" }, { "place": "…" }, { "place": "bed" }],
    });
    assert!(log.contains(&decision.to_string()) && log.contains(r#"{"set_off":"1"}"#), "{log}");
    let words = "swordfish haddock plaice turbot gurnard halibut well Pipkin Elsbeth private-world";
    assert!(!words.split(' ').any(|word| log.contains(word)), "{log}");
}
