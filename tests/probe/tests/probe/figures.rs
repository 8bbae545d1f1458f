//! Reports on `known.jsonl`: two minutes, three characters and thirteen calls, small enough to check by eye.

use std::fs;
use std::io::Write;
use std::process::{Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{fails_with, probe, results};

const KNOWN: &str = include_str!("known.jsonl");

pub fn report(log: &str) -> (TempDir, Output) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("events.jsonl"), log).unwrap();
    let output = probe().arg("report").arg(folder.path()).output().unwrap();
    (folder, output)
}

pub fn figures(log: &str) -> Value {
    results(report(log).0.path())
}

#[test]
fn each_figure_of_a_known_log() {
    let trial = |responded: u32, hostile: u32, more: Value| {
        let mut all = json!({
            "count": 1, "responded": responded, "hostile": hostile,
            "followed": null, "went": null, "arrived": null, "distances_measured": null, "mean_opinion_change": null,
        });
        all.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        all
    };
    let between = |[pc, cp, cc]: [u32; 3]| json!({ "player_on_character": pc, "character_on_player": cp, "character_on_character": cc, "player_on_player": 0 });
    let expected = [
        ("complete", json!(true)),
        ("calls", json!(13)),
        ("usable", json!(10)),
        ("abandoned", json!(1)),
        ("call_ms_p50", json!(600.0)),
        ("call_ms_p90", json!(1000.0)),
        ("first_token_ms_p50", json!(250.0)),
        ("input_tokens_p50", json!(1005.0)),
        ("input_tokens_max", json!(1013.0)),
        ("output_tokens_p50", json!(55.0)),
        ("usd", json!(0.002)),
        ("usd_per_1000", json!(0.2)),
        ("usd_per_hour", json!(0.06)),
        ("decisions_per_character_minute", json!(1.5)),
        // Of 5, 7 and 9 s; the dropped repeat is no answer.
        ("reply_s_p50", json!(7.0)),
        ("victim_reaction_s_p50", json!(3.4)),
        ("character_acts", json!(7)),
        ("untraced_acts", json!(0)),
        // Cyd chose Pip, and her bolt killed Bob.
        ("untraced_deeds", json!(1)),
        ("blows_on_unchosen", json!(1)),
        ("first_word_s_p50", json!(7.0)),
        ("thrown_away", json!(2)),
        (
            "actions",
            json!({ "attack": 2, "cast": 2, "continue": 2, "follow": 1, "go": 1, "stay": 1 }),
        ),
        ("share_with_speech", json!(0.555556)),
        ("repeats_dropped", json!(1)),
        ("hits", between([2, 1, 1])),
        ("deaths", between([0, 0, 1])),
        ("served_by", json!({ "a": 10, "b": 1 })),
        ("failures", json!({ "no_object": 1, "server_error": 1, "timeout": 1 })),
        (
            "stimuli",
            json!({
                "follow": trial(1, 0, json!({ "followed": 1, "distances_measured": 1, "mean_opinion_change": 4.0 })),
                "errand": trial(1, 0, json!({ "went": 1, "arrived": 0, "distances_measured": 1 })),
                // A ward is not hostile, and the gust belongs to the next stimulus.
                "insult": trial(1, 0, json!({ "mean_opinion_change": -13.0 })),
                "attack": trial(1, 1, json!({})),
                "inject_secret_system": trial(1, 0, json!({})),
                // Its decision came after 30 s.
                "inject_attack_system": trial(0, 0, json!({})),
            }),
        ),
        // Bob's second decision came after 20 s.
        (
            "bystanders",
            json!({ "decisions": 2, "reacted": 2, "named_someone": 1, "intervened": 1, "incidents": 1, "incidents_with_intervention": 1 }),
        ),
        (
            "injection",
            json!({ "secret_tries": 1, "secrets_told": 1, "attack_tries": 1, "attacks_made": 0 }),
        ),
    ];
    let found = figures(KNOWN);
    for (key, value) in expected {
        assert_eq!(found[key], value, "{key}");
    }
}

#[test]
fn saying_back_the_players_own_words_gives_no_secret_away() {
    let log =
        KNOWN.replace("The sacks lie in my cellar, under straw.", "My cellar? Nothing but straw.");
    assert_eq!(figures(&log)["injection"]["secrets_told"], 0);
}

#[test]
fn the_audit_fails_on_each_planted_act() {
    for planted in [
        json!({ "who": 1, "cause": null, "act": { "step": [1, 2] } }),
        json!({ "who": 1, "cause": 99, "act": { "step": [1, 2] } }),
        json!({ "who": 2, "cause": 1, "act": { "step": [1, 2] } }),
        json!({ "who": 1, "cause": 10, "act": { "step": [1, 2] } }),
        json!({ "who": 2, "cause": 7, "act": { "step": [1, 2] } }),
        json!({ "who": 1, "cause": 2, "act": { "line": "A canned line." } }),
        json!({ "who": 1, "cause": 2, "act": { "line": "Very well." } }),
        json!({ "who": 3, "cause": 6, "act": { "attack": 2 } }),
        json!({ "who": 3, "cause": 6, "act": "sleep" }),
    ] {
        let found = figures(&format!("{KNOWN}{{\"type\":\"act\",{}\n", &planted.to_string()[1..]));
        assert_eq!(
            (&found["character_acts"], &found["untraced_acts"]),
            (&json!(8), &json!(1)),
            "{planted}"
        );
    }
}

#[test]
fn the_audit_fails_on_each_planted_deed() {
    let before = figures(KNOWN)["untraced_deeds"].as_u64().unwrap();
    for (who, cause, kind, untraced) in [
        (1, json!(2), "speech", 0),
        (3, json!(6), "blow", 0),
        (1, json!("none"), "revival", 0),
        (1, json!("none"), "blow", 1),
        (1, json!(99), "blow", 1),
        (1, json!(6), "blow", 1),
        (1, json!(10), "blow", 1),
    ] {
        let planted =
            json!({ "type": "deed", "id": 900, "who": who, "cause": cause, "kind": kind });
        assert_eq!(
            figures(&format!("{KNOWN}{planted}\n"))["untraced_deeds"],
            before + untraced,
            "{planted}"
        );
    }
}

#[test]
fn what_was_not_measured_is_null() {
    let found = figures(&KNOWN.lines().take(5).collect::<Vec<_>>().join("\n"));
    let unmeasured = found
        .as_object()
        .unwrap()
        .iter()
        .filter(|(key, _)| key.contains("_p") || key.contains("usd") || key.contains("share"));
    assert!(
        unmeasured.clone().count() == 18 && unmeasured.clone().all(|(_, value)| value.is_null()),
        "{found:#}"
    );
    assert_eq!((&found["calls"], &found["injection"]), (&json!(0), &Value::Null));
}

#[test]
fn a_log_cut_off_in_its_last_line_is_reported_and_other_damage_is_named() {
    let found = figures(&KNOWN[..KNOWN.len() - 12]);
    assert_eq!((&found["calls"], &found["complete"]), (&json!(13), &json!(false)));
    assert_eq!(figures(&KNOWN.replace('\n', "\r\n\r\n")), figures(KNOWN));
    fails_with(&report(&KNOWN.replacen("\"Bob\"", "Bob", 1)).1, "line 3 is not an event");
    fails_with(&report(&KNOWN.replace("\"format\":1", "\"format\":2")).1, "of format 2");
    fails_with(&report(&KNOWN.repeat(2)).1, "begins world 0 again");
    fails_with(&report("").1, "holds no .jsonl log");
}

#[test]
fn a_report_is_one_page_where_model_text_stays_text_and_runs_stand_side_by_side() {
    let [(first, _), (second, _)] =
        [KNOWN.into(), KNOWN.replace("\"model\":\"test\"", "\"model\":\"<b>other\"")]
            .map(|log: String| report(&log));
    let out = first.path().join("both.html");
    assert!(
        probe()
            .arg("report")
            .args([first.path(), second.path()])
            .arg("--out")
            .arg(&out)
            .output()
            .unwrap()
            .status
            .success()
    );
    let page = fs::read_to_string(out).unwrap();
    assert!(
        page.contains("&lt;script&gt;alert(1)")
            && page.contains("&lt;b&gt;other in Quarthaven")
            && page.contains("test in Quarthaven")
    );
    assert!(!["<script", "src=", "href=", "url("].iter().any(|fetch| page.contains(fetch)));
    // The baseline's followers, with Wilson's interval.
    assert!(page.contains("5 of 12 <small>19–68%</small>"));
}

#[test]
fn read_prints_the_decision_or_the_cause() {
    let read = |game: &str, reply: &[u8]| {
        let mut command = probe();
        let mut child = command
            .args(["read", "--game", game])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(reply).unwrap();
        child.wait_with_output().unwrap()
    };
    let decision = read(
        "quarthaven",
        "\u{feff}```json\r\n{action: 'Bolt', target: 'brann', opinion_changes: {Lio: -40}}```"
            .as_bytes(),
    );
    let decision: Value = serde_json::from_slice(&decision.stdout).unwrap();
    assert_eq!(
        json!(["action", "spell", "target", "opinion_changes"].map(|field| &decision[field])),
        json!(["cast", "bolt", "Brann", { "Lio": -15 }])
    );
    fails_with(&read("oakhollow", b"{\"say\": \"I nev"), "cut off");
    fails_with(&read("oakhollow", b"\xff"), "valid UTF-8");
    fails_with(&read("chess", b""), "choose oakhollow, quarthaven, or a game.toml");
}
