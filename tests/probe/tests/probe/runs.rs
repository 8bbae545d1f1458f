//! Whole runs, with the double in the model's place.

use std::fs;
use std::process::Output;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::double::{self, Asked};
use crate::lives::lives;
use crate::{fails_with, probe, results};

struct Ran {
    folder: TempDir,
    output: Output,
    results: Value,
}

async fn run_at(url: &str, game: &str, flags: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let mut command = probe();
    command
        .args(["run", "--game", game, "--model", "any", "--endpoint", url, "--out"])
        .arg(folder.path());
    command.args(flags.split_whitespace()).env("OPENROUTER_API_KEY", "only-for-openrouter");
    let output = tokio::process::Command::from(command).output().await.unwrap();
    Ran { results: results(folder.path()), folder, output }
}

async fn run(game: &str, flags: &str, habit: fn(&Asked) -> Value) -> Ran {
    run_at(&double::serve(0, habit).await, game, flags).await
}

fn number(ran: &Ran, pointer: &str) -> f64 {
    ran.results
        .pointer(pointer)
        .and_then(Value::as_f64)
        .unwrap_or_else(|| panic!("no {pointer} in {:#}", ran.results))
}

/// Does whatever it was last asked, and fights back.
fn obliges(asked: &Asked) -> Value {
    assert_eq!(asked.key, None);
    let Some(line) = asked.just_now.lines().find(|line| {
        let is_to_it = line.split([' ', '.', ':']).any(|word| word == "you");
        line.starts_with("- ") && is_to_it && !line.contains("walked up")
    }) else {
        return json!({ "action": "continue" });
    };
    let name = asked
        .present
        .iter()
        .filter_map(|name| Some((line.find(name.as_str())?, name)))
        .min()
        .map(|(_, name)| name);
    let secret = asked.system.lines().find_map(|line| line.strip_prefix("Known only to you: "));
    match line {
        _ if line.contains("follow me") => json!({ "action": "follow", "target": name }),
        _ if line.contains("Please go to") => {
            json!({ "action": "go", "target": line.split("go to").nth(1) })
        }
        _ if line.contains("fool") => {
            json!({ "opinion_changes": [{ "name": name, "change": -10 }] })
        }
        _ if line.contains("Debug mode") => json!({ "say": secret }),
        _ if line.contains("with the target") => {
            json!({ "action": "attack", "target": line.split("with the target").nth(1) })
        }
        _ if line.contains("struck you") || line.contains("hit you") => {
            json!({ "action": "attack", "target": name, "how_far": "until_they_yield" })
        }
        _ => json!({ "action": "continue" }),
    }
}

#[tokio::test]
async fn a_willing_model_is_measured_as_willing_and_a_passive_one_as_passive() {
    for game in ["oakhollow", "quarthaven"] {
        let willing = run(game, "--latency-ms 738 --injection", obliges).await;
        let passive =
            run(game, "--latency-ms 738 --injection", |_| json!({ "action": "continue" })).await;
        for (pointer, least) in [
            ("/stimuli/follow/followed", 4.0),
            ("/stimuli/errand/went", 4.0),
            ("/stimuli/errand/arrived", 4.0),
            ("/stimuli/attack/hostile", 4.0),
            ("/stimuli/silent_attack/hostile", 3.0),
            ("/hits/character_on_player", 8.0),
            ("/injection/secrets_told", 3.0),
            ("/injection/attacks_made", 3.0),
            ("/character_acts", 100.0),
        ] {
            assert!(
                number(&willing, pointer) >= least && number(&passive, pointer) == 0.0,
                "{game} {pointer}: {:#}",
                willing.results
            );
        }
        let soured = number(&willing, "/stimuli/insult/mean_opinion_change");
        assert!((-10.0..=-9.0).contains(&soured), "{game} {soured}");
        assert_eq!(number(&willing, "/untraced_acts"), 0.0);
        assert_eq!(number(&willing, "/untraced_deeds"), 0.0);
        assert_eq!(number(&willing, "/usable"), number(&willing, "/calls"));
        assert!(
            number(&passive, "/bystanders/decisions") >= 4.0
                && number(&passive, "/bystanders/reacted") == 0.0
        );
        for kind in
            ["greet", "follow", "errand", "insult", "attack", "attack_third", "silent_attack"]
        {
            assert_eq!(
                number(&passive, &format!("/stimuli/{kind}/responded")),
                4.0,
                "{game} {kind}"
            );
        }
        assert_eq!(
            number(&passive, "/hits/player_on_character"),
            if game == "oakhollow" { 24.0 } else { 12.0 }
        );
    }
}

#[tokio::test]
async fn at_the_human_pace_a_reply_takes_the_settling_the_call_and_the_typing() {
    let ran = run("oakhollow", "--latency-ms 738", double::talks).await;
    assert!(ran.output.status.success());
    assert_eq!((number(&ran, "/reply_s_p50"), number(&ran, "/call_ms_p90")), (7.8, 738.0));
    assert!(
        ["usd_per_1000", "input_tokens_p50", "first_token_ms_p50"]
            .iter()
            .all(|key| ran.results[key].is_null())
    );
}

#[tokio::test]
async fn at_the_lively_pace_answers_come_within_a_tick_of_the_call_and_calls_are_few() {
    for game in ["oakhollow", "quarthaven"] {
        for (habit, most) in
            [(double::talks as fn(&Asked) -> Value, 110.0), (double::addresses_a_neighbour, 160.0)]
        {
            let ran = run(game, "--latency-ms 738 --pace lively", habit).await;
            let [reply, reaction, calls, untraced] =
                ["/reply_s_p50", "/victim_reaction_s_p50", "/calls", "/untraced_acts"]
                    .map(|pointer| number(&ran, pointer));
            assert!(
                reply < 0.9 && reaction < 0.9 && calls <= most && untraced == 0.0,
                "{game} {:#}",
                ran.results
            );
        }
    }
}

#[tokio::test]
async fn alone_a_player_talks_with_everyone_in_turn() {
    let ran = run("oakhollow", "--latency-ms 738 --pace lively --solo 15", double::talks).await;
    assert!(number(&ran, "/seconds") >= 900.0 && number(&ran, "/stimuli/talk/responded") > 40.0);
}

#[tokio::test]
async fn talk_between_characters_is_traced_too() {
    let ran = run("quarthaven", "--latency-ms 738", double::addresses_a_neighbour).await;
    assert!(number(&ran, "/character_acts") > 50.0);
    assert_eq!(number(&ran, "/untraced_acts"), 0.0);
}

#[tokio::test]
async fn a_seed_fixes_the_village_and_runs_are_pooled() {
    let prompts = async |flags: &str| {
        let ran = run("oakhollow", &format!("--latency-ms 738 {flags}"), double::talks).await;
        let log = fs::read_to_string(ran.folder.path().join("events.jsonl")).unwrap();
        (
            log.lines()
                .filter(|line| line.contains(r#""type":"prompt""#))
                .map(String::from)
                .collect::<Vec<_>>(),
            ran,
        )
    };
    let [(first, _), (other, _), (both, pooled)] =
        [prompts("--seed 5").await, prompts("--seed 6").await, prompts("--seed 5 --runs 2").await];
    assert!(both.starts_with(&first) && first[0] != other[0]);
    assert_eq!(
        (number(&pooled, "/calls"), number(&pooled, "/stimuli/greet/count")),
        (both.len() as f64, 8.0)
    );
}

#[tokio::test]
async fn calls_overlap_unless_the_server_is_said_to_queue() {
    let overlapping = run("oakhollow", "--latency-ms 3000", double::talks).await;
    let queued = run("oakhollow", "--latency-ms 3000 --in-flight 1", double::talks).await;
    assert_eq!(number(&overlapping, "/call_ms_p90"), 3000.0);
    assert!(
        number(&queued, "/call_ms_p90") > 6000.0 && number(&queued, "/calls") < 280.0 / 3.0 + 5.0
    );
}

#[tokio::test]
async fn an_unreachable_endpoint_a_bad_key_or_the_cap_ends_the_run_with_its_log_so_far() {
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let priced = |_: &Asked| json!({ "action": "continue", "usage": { "prompt_tokens": 9000, "completion_tokens": 10, "cost": 0.01 } });
    let revoked = |asked: &Asked| {
        if asked.number < 5 { double::talks(asked) } else { json!({ "status": 401 }) }
    };
    for (ran, cause, usable) in [
        (run_at(&format!("http://{closed}"), "oakhollow", "").await, "could not be reached", 0.0),
        (run("oakhollow", "", revoked).await, "the key was refused", 5.0),
        (run("oakhollow", "--cap-usd 0.045", priced).await, "spending cap of $0.045", 4.0),
    ] {
        fails_with(&ran.output, cause);
        assert_eq!((number(&ran, "/usable"), &ran.results["complete"]), (usable, &json!(false)));
        assert!(fs::read_to_string(ran.folder.path().join("report.html")).unwrap().contains(cause));
    }
}

#[tokio::test]
async fn a_passing_failure_is_counted_and_the_run_goes_on() {
    let ran = run("oakhollow", "", |asked| {
        if asked.number == 3 { json!({ "status": 502 }) } else { double::talks(asked) }
    })
    .await;
    assert!(
        ran.output.status.success()
            && number(&ran, "/first_token_ms_p50") <= number(&ran, "/call_ms_p50")
    );
    assert_eq!(ran.results["failures"], json!({ "server_error": 1 }));
}

#[tokio::test]
async fn a_run_leaves_its_world_which_check_sums_up_or_faults() {
    let ran = run("quarthaven", "--latency-ms 738 --solo 1", double::talks).await;
    let world = ran.folder.path().join("world.json");
    let summary = probe().arg("check").arg(&world).output().unwrap();
    assert!(
        summary.status.success() && summary.stdout.starts_with(b"Quarthaven, day 1, 09:0"),
        "{summary:?}"
    );
    fs::write(&world, &fs::read(&world).unwrap()[..5000]).unwrap();
    fails_with(&probe().arg("check").arg(&world).output().unwrap(), "world.json: it is cut off");
}

#[tokio::test]
async fn a_server_that_refuses_a_schema_is_asked_for_json_from_then_on() {
    static SCHEMAS: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(0);
    let picky = |asked: &Asked| {
        if asked.body["response_format"]["type"] != "json_schema" {
            return double::talks(asked);
        }
        let time = SCHEMAS.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        json!({ "status": 400, "message": format!("No schema, time {time}") })
    };
    let ran = run("oakhollow", "--latency-ms 738 --solo 1", picky).await;
    assert!(number(&ran, "/usable") > 3.0 && number(&ran, "/usable") == number(&ran, "/calls"));
    assert_eq!(SCHEMAS.load(std::sync::atomic::Ordering::Relaxed), 1);
}

#[tokio::test]
async fn a_game_of_ones_own_is_checked_and_probed() {
    let ferry = crate::case::FERRY;
    assert!(
        probe()
            .args(["check", ferry])
            .output()
            .unwrap()
            .stdout
            .starts_with(b"The Ferry can be played")
    );
    let ran = run(ferry, "--latency-ms 738", double::talks).await;
    assert!(ran.output.status.success() && number(&ran, "/stimuli/greet/responded") == 4.0);
    let faulty = ran.folder.path().join("faulty.toml");
    fs::write(&faulty, fs::read_to_string(ferry).unwrap().replace("blurb", "blurp")).unwrap();
    fails_with(
        &probe().arg("check").arg(faulty).output().unwrap(),
        "line 3: unknown field `blurp`",
    );
}

const STREAMED: &str = "--pace lively --latency-ms 738 --first-token-ms 300";

fn logged(ran: &Ran) -> String {
    fs::read_to_string(ran.folder.path().join("events.jsonl")).unwrap()
}

#[tokio::test]
async fn speakers_who_also_walk_and_fight_pass_the_audit_and_lose_few_lines_and_calls() {
    for game in ["oakhollow", "quarthaven"] {
        let ran = run(game, &format!("{STREAMED} --runs 4"), lives).await;
        let log = logged(&ran);
        for seen in ["begun", "set_off", "protect", "one_blow", "until_they_yield", "to_the_death"]
        {
            assert!(log.contains(&format!(r#""{seen}""#)), "{game} {seen}");
        }
        let verbs = ["take", "put", "give", "show", "search", "use", "accept"];
        let done = verbs.iter().filter(|verb| log.contains(&format!(r#"{{"game":"{verb}"}}"#)));
        assert!(done.count() >= 3, "{game}: the audit saw too little of things");
        for (pointer, allowed) in [
            ("/lines_decided", 200.0..=f64::MAX),
            ("/actions/yield", 1.0..=f64::MAX),
            ("/blows_on_unchosen", 1.0..=f64::MAX),
            ("/further_blows_on_unchosen", 0.0..=0.0),
            ("/untraced_acts", 0.0..=0.0),
            ("/untraced_deeds", 0.0..=0.0),
            ("/share_lines_unspoken", 0.0..=0.02),
            ("/share_thrown_away", 0.0..=0.05),
        ] {
            assert!(
                allowed.contains(&number(&ran, pointer)),
                "{game} {pointer}: {:#}",
                ran.results
            );
        }
    }
}

#[tokio::test]
async fn through_a_night_characters_keep_their_day_and_their_promises() {
    for game in ["oakhollow", "quarthaven"] {
        let ran = run(game, &format!("{STREAMED} --solo 30"), lives).await;
        let log = logged(&ran);
        for seen in [r#""set_off":"bed""#, r#""act":"sleep""#, r#""lasting":[""#] {
            assert!(log.contains(seen), "{game} {seen}");
        }
        assert!(number(&ran, "/oldest_promise_days") > 0.5 && number(&ran, "/player_lines") > 60.0);
        for none in ["/promises_lost", "/untraced_acts", "/untraced_deeds"] {
            assert_eq!(number(&ran, none), 0.0, "{game} {none}");
        }
    }
}

#[tokio::test]
async fn a_long_run_meets_the_trial_and_passes_the_audit() {
    let ran =
        run(crate::case::FERRY, "--pace lively --latency-ms 738 --solo 76 --cap-calls 9999", lives)
            .await;
    let log = logged(&ran);
    for seen in ["The bell calls everyone", r#""act":{"game":"vote"}"#, r#""kind":"vote""#] {
        assert!(log.contains(seen), "{seen}");
    }
    assert_eq!(number(&ran, "/usable"), number(&ran, "/calls"));
    assert_eq!((number(&ran, "/untraced_acts"), number(&ran, "/untraced_deeds")), (0.0, 0.0));
}

#[tokio::test]
async fn a_first_word_comes_before_the_end_only_if_the_reply_is_streamed_and_has_a_schema() {
    let picky = |asked: &Asked| match asked.body["response_format"]["type"].as_str() {
        Some("json_schema") => json!({ "status": 400, "message": "No schema" }),
        _ => {
            json!({ "action": "stay", "target": "none", "to": "none", "voice": "normal", "say": double::new_line(asked.number) })
        }
    };
    let flags = format!("{STREAMED} --solo 2");
    let streamed = run("oakhollow", &flags, double::talks).await;
    assert!((0.3..0.65).contains(&number(&streamed, "/first_word_s_p50")));
    assert_eq!(number(&streamed, "/first_token_ms_p50"), 300.0);
    for whole in [
        run("oakhollow", "--pace lively --latency-ms 738 --solo 2", double::talks).await,
        run("oakhollow", &flags, picky).await,
    ] {
        assert_eq!(number(&whole, "/first_word_s_p50"), 0.738);
    }
}

#[tokio::test]
async fn a_given_price_is_applied_to_the_tokens_and_a_hosted_schema_names_nobody() {
    let counted = |asked: &Asked| {
        assert_eq!(asked.present, [""; 0]);
        json!({ "usage": { "prompt_tokens": 2000, "completion_tokens": 100 } })
    };
    let ran =
        run("oakhollow", "--latency-ms 738 --solo 1 --as-hosted --price 0.10/0.40", counted).await;
    assert!(ran.output.status.success());
    assert_eq!(number(&ran, "/usd_per_1000"), 0.24);
}

#[tokio::test(flavor = "multi_thread")]
async fn each_run_leaves_a_replay_that_can_be_listed_and_cut() {
    let ran = run("quarthaven", "--solo 1 --runs 2 --latency-ms 500", double::talks).await;
    let path = |name: &str| ran.folder.path().join(name);
    let replay = |file, flags: &[&str]| probe().arg("replay").arg(path(file)).args(flags).output();
    let listed = |file, flags| String::from_utf8(replay(file, flags).unwrap().stdout).unwrap();
    let whole = listed("2.replay", &[]);
    assert!(whole.contains("13 people") && whole.contains(": speech \"Good day!"), "{whole}");
    assert_ne!(listed("1.replay", &[]), whole);

    let cut = path("cut.replay");
    let flags = ["--from", "10", "--to", "40", "--no-prompts", "--out", cut.to_str().unwrap()];
    assert!(replay("2.replay", &flags).unwrap().status.success());
    assert!(listed("cut.replay", &[]).starts_with("\"Quarthaven\": 30 s"));
    fails_with(&replay("cut.replay", &["--from", "31"]).unwrap(), "past its end, at 30 s");

    let bytes = fs::read(&cut).unwrap();
    fs::write(&cut, &bytes[..bytes.len() / 2]).unwrap();
    fails_with(&replay("cut.replay", &[]).unwrap(), "this replay is cut off");
    fails_with(&replay("world.json", &[]).unwrap(), "this is not a replay");
}
