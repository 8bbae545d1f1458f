//! `probe play`, from a pipe, with the double in the model's place.

use std::path::Path;
use std::process::{Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::AsyncWriteExt;
use tokio::process::Command;

use crate::double::{self, Asked};
use crate::{fails_with, probe, results};

const YARD: &str = r#"
title = "The Yard"
map = '''
.#####..................
.#___#..................
.#___#..................
.##+##..................
........................
........................
'''
places = [
  { name = "the shed", at = [3, 1] },
  { name = "the gate", at = [8, 4] },
  { name = "the far field", at = [23, 5] },
  { name = "the far pond", at = [23, 0] },
]
newcomers = { arrive = "gate" }
characters = [
  { name = "Ann Reed", role = "baker", about = "x", secret = "You hate cats.", start = "gate" },
  { name = "Bo", about = "y", start = "far field" },
]
"#;

pub struct Played {
    pub folder: TempDir,
    pub output: Output,
    pub text: String,
}

fn command(url: &str, game: &str, folder: &Path, flags: &str) -> Command {
    let mut command = probe();
    command.args(["play", "--model", "any", "--endpoint", url, "--out"]).arg(folder).arg("--game");
    if game.contains('\n') {
        std::fs::write(folder.join("game.toml"), game).unwrap();
        command.arg(folder.join("game.toml"));
    } else {
        command.arg(game);
    }
    command.args(flags.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.into()
}

/// The game is a bundled one's name, or a whole definition.
pub async fn play(game: &str, flags: &str, habit: fn(&Asked) -> Value, typed: &[u8]) -> Played {
    let folder = tempfile::tempdir().unwrap();
    let url = double::serve(0, habit).await;
    let mut child = command(&url, game, folder.path(), flags).spawn().unwrap();
    // It may have ended already, over a bad flag.
    _ = child.stdin.take().unwrap().write_all(typed).await;
    let output = child.wait_with_output().await.unwrap();
    Played { folder, text: String::from_utf8(output.stdout.clone()).unwrap(), output }
}

impl Played {
    /// Each command is typed once, and what is printed for it has these pieces in this order.
    #[track_caller]
    pub fn shows(&self, expected: &[(&str, &[&str])]) {
        assert!(self.output.status.success(), "{:?}", self.output);
        let mut turns = self.text.split("\n> ").map(|turn| turn.split_once('\n').unwrap());
        for (typed, pieces) in expected {
            let printed = turns.find(|(command, _)| command == typed).expect(typed).1;
            let printed = printed.split_whitespace().collect::<Vec<_>>().join(" ");
            let mut rest = printed.as_str();
            for piece in *pieces {
                let found = rest.split_once(piece);
                rest = found.unwrap_or_else(|| panic!("{typed}: no {piece:?}\n{}", self.text)).1;
            }
        }
    }

    pub fn log(&self) -> Vec<Value> {
        let log = std::fs::read_to_string(self.folder.path().join("events.jsonl")).unwrap();
        log.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn results(&self) -> Value {
        assert!(probe().arg("report").arg(self.folder.path()).output().unwrap().status.success());
        results(self.folder.path())
    }
}

/// Types each command, and expects what goes with it.
pub async fn check(
    game: &str,
    flags: &str,
    habit: fn(&Asked) -> Value,
    turns: &[(&str, &[&str])],
) -> Played {
    let typed: String = turns.iter().map(|(typed, _)| format!("{typed}\n")).collect();
    let played = play(game, flags, habit, typed.as_bytes()).await;
    played.shows(turns);
    played
}

fn answers(asked: &Asked) -> Value {
    let thought = "Inwardly I wonder.";
    match &asked.just_now {
        news if news.contains("Any bread?") => {
            json!({ "thought": thought, "say": "None today.\u{1b}[2J", "to": "Robin" })
        }
        news if news.contains("Come along") => json!({ "action": "follow", "target": "Robin" }),
        news if news.contains("struck you") => json!({ "action": "yield", "target": "Robin" }),
        _ => json!({ "thought": thought, "action": "continue" }),
    }
}

#[tokio::test]
async fn each_command_plays_out_and_prints_only_what_the_player_perceives() {
    for pace in ["--pace human", "--pace lively"] {
        let turns: &[(&str, &[&str])] = &[
            ("look", &["08:00. You are at the gate.", "Ann Reed the baker: "]),
            ("go to the baker", &[]),
            (
                "say to ann Any bread?",
                &["You say to Ann Reed: \"Any bread?\"", "Ann Reed says to you: \"None today."],
            ),
            (
                "whisper \"Pity.\" to Ann",
                &["You whisper to Ann Reed", "Ann Reed gives you no answer."],
            ),
            ("attack Ann", &["You strike Ann Reed (-", "Ann Reed yields to you."]),
            ("tell Ann Reed: Come along.", &["You say to Ann Reed: \"Come along.\""]),
            ("go shed", &["You are in the shed."]),
            ("wait 5", &[]),
            ("look at ann", &["Ann Reed the baker: ", "health 9"]),
        ];
        let played = check(YARD, pace, answers, turns).await;
        for unperceived in ["Bo", "Inwardly", "cats", "\u{1b}"] {
            assert!(!played.text.contains(unperceived), "{unperceived}: {}", played.text);
        }
        let results = played.results();
        assert_eq!((&results["player_lines"], &results["untraced_acts"]), (&json!(3), &json!(0)));
        assert!(results["character_acts"].as_u64() > Some(3), "{results:#}");
        let save = played.folder.path().join("world.json");
        assert!(probe().arg("check").arg(save).output().unwrap().status.success());
    }
}

#[tokio::test]
async fn a_bad_command_says_why_and_takes_no_time() {
    let turns: &[(&str, &[&str])] = &[
        ("dance", &["\"dance\" is no command."]),
        ("go far", &["Which do you mean: the far field or the far pond?"]),
        ("go to the moon", &["You do not know where"]),
        ("say to Bo: hello", &["You have met nobody called \"Bo\"."]),
        ("say", &["Say what?"]),
        ("wait 99999999999", &["Wait from 1 to 600 minutes."]),
        ("take bread", &["This world has no things in it."]),
        ("accuse Ann", &["This world has no mystery."]),
        ("help Ann up", &["Ann Reed is not down."]),
        ("cast bolt at Ann", &["\"cast\" is no command."]),
    ];
    let mut typed: Vec<u8> =
        turns.iter().flat_map(|(it, _)| [it, "\n"].concat().into_bytes()).collect();
    typed.extend([b"\xff\xfe\nsay ".as_slice(), &[b'a'; 9000], b"\nquit\nwait\n"].concat());
    let played = play(YARD, "", answers, &typed).await;
    played.shows(turns);
    assert_eq!(played.text.matches("You cannot: the line is too long.").count(), 1);
    assert!(played.log().iter().all(|line| line["ms"] == 0 && line["type"] != "asked"));
}

#[tokio::test]
async fn a_games_own_action_is_a_command() {
    let turns: &[(&str, &[&str])] = &[
        ("help", &["cast bolt|ward"]),
        ("cast", &["Name a spell: bolt, ward"]),
        ("cast mend at me", &["You cannot: "]),
        ("cast ward", &["You raise a ward."]),
        ("look", &["You have 8"]),
    ];
    check("quarthaven", "--trait element=stone", answers, turns).await;
    let played = play("quarthaven", "--trait element=tin", answers, b"").await;
    fails_with(&played.output, "choose fire, water, stone or wind");
}

#[tokio::test]
async fn the_world_waits_for_a_slow_model_and_a_wait_ends_when_the_player_is_spoken_to() {
    let dawdles = |asked: &Asked| {
        std::thread::sleep(std::time::Duration::from_millis(if asked.number == 0 {
            1500
        } else {
            0
        }));
        json!({ "say": double::new_line(asked.number), "to": "Robin" })
    };
    let played = check(YARD, "", dawdles, &[("wait 600", &["Ann Reed says to you"])]).await;
    let log = played.log();
    let reply = log.iter().find(|line| line["type"] == "reply").unwrap();
    assert!(reply["call_ms"] == 1000 && reply["measured_ms"].as_u64() >= Some(1500), "{reply}");
    assert!(log.last().unwrap()["ms"].as_u64() < Some(90_000));
}

#[tokio::test]
async fn a_server_that_refuses_ends_the_game_with_its_log_whole() {
    let played = play(YARD, "", |_| json!({ "status": 401 }), b"say to Ann hello\n").await;
    fails_with(&played.output, "MIND_API_KEY");
    assert_eq!(played.log().last().unwrap()["type"], "end");
}

#[cfg(unix)]
#[tokio::test]
async fn a_named_pipe_is_read_until_quit_however_many_write_to_it() {
    use tokio::io::{AsyncBufReadExt, BufReader};

    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("commands");
    assert!(Command::new("mkfifo").arg(&pipe).status().await.unwrap().success());
    let url = double::serve(0, answers).await;
    let mut command = command(&url, YARD, folder.path(), "--input");
    let mut child = command.arg(&pipe).kill_on_drop(true).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut awaited = "Type `help`";
    for (typed, answer) in
        [("places", "the far pond"), ("say to Ann Any bread?", "None today"), ("quit", "")]
    {
        while !lines.next_line().await.unwrap().expect("it ended too soon").contains(awaited) {}
        std::fs::write(&pipe, format!("{typed}\n")).unwrap();
        awaited = answer;
    }
    assert!(child.wait().await.unwrap().success());
}
