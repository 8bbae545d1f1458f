//! Protocol 1, as a released client spoke it and a released host answered.
//!
//! NEVER EDIT A RECORDING TO MAKE A CHANGE PASS, unless a game rule was changed on purpose: then
//! mark the place with a `# CHANGED:` line that gives the reason.
//!
//! Each `conversations/NAME.txt` begins from the save `NAME.json`. Its lines are:
//!
//! | Line | Means |
//! | --- | --- |
//! | `0 > JSON` | seat 0 sends this text |
//! | `wait 10` | ten ticks pass |
//! | `0 < JSON` | the host sent this to seat 0; of several views in one wait, only the last is kept |
//! | `# words` | a comment |

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;
use unscripted_core::protocol::HostMessage;
use unscripted_core::{Host, Save, Seat};

use crate::saves;

/// A released client passes over any other kind of message.
const RELEASED_KINDS: [&str; 15] = [
    "welcome",
    "meet",
    "view",
    "event",
    "relations",
    "case",
    "stopped",
    "refused",
    "ask",
    "at_ceiling",
    "abandon",
    "verdict",
    "shared",
    "guests",
    "closed",
];
/// A released client cannot read a new field in these.
const CLOSED_OBJECTS: [&str; 2] = ["look", "places"];

/// Something that a client did, or a wait, with the host's answers.
struct Step<'a> {
    line: &'a str,
    answers: Vec<(Seat, Value)>,
}

fn steps(recording: &str) -> Vec<Step<'_>> {
    let mut steps: Vec<Step> = vec![];
    for line in recording.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.splitn(3, ' ').collect::<Vec<_>>()[..] {
            [seat, "<", text] => {
                let answer = (Seat(seat.parse().unwrap()), serde_json::from_str(text).unwrap());
                steps.last_mut().unwrap().answers.push(answer);
            }
            _ => steps.push(Step { line, answers: vec![] }),
        }
    }
    steps
}

/// Gives the host's answers, seat by seat.
fn take_step(host: &mut Host, line: &str) -> Vec<(Seat, Value)> {
    match line.splitn(3, ' ').collect::<Vec<_>>()[..] {
        ["wait", ticks] => (0..ticks.parse::<u32>().unwrap()).for_each(|_| host.tick()),
        [seat, ">", text] => {
            let message = serde_json::from_str(text)
                .unwrap_or_else(|error| panic!("the host cannot read {text}: {error}"));
            host.handle(Seat(seat.parse().unwrap()), message);
        }
        _ => panic!("this is no line of a conversation: {line}"),
    }
    let mut answers: Vec<(Seat, Value)> = vec![];
    for (seat, message) in host.take_messages() {
        let message = serde_json::to_value(message).unwrap();
        if message["type"] == "view" {
            answers.retain(|(to, earlier)| *to != seat || earlier["type"] != "view");
        }
        answers.push((seat, message));
    }
    answers.sort_by_key(|(seat, _)| *seat);
    answers
}

/// Asserts that `today` has every field of `released`, with the same value. It may have more.
#[track_caller]
pub fn assert_holds(today: &Value, released: &Value, path: &str) {
    match (today, released) {
        (Value::Object(today), Value::Object(released)) => {
            for (key, released) in released {
                let path = format!("{path}/{key}");
                let today = today.get(key).unwrap_or_else(|| panic!("{path} is gone"));
                if CLOSED_OBJECTS.contains(&key.as_str()) {
                    assert_eq!(today, released, "{path}");
                }
                assert_holds(today, released, &path);
            }
        }
        (Value::Array(today), Value::Array(released)) => {
            assert_eq!(today.len(), released.len(), "the length of {path}");
            for (index, released) in released.iter().enumerate() {
                assert_holds(&today[index], released, &format!("{path}/{index}"));
            }
        }
        _ => assert_eq!(today, released, "{path}"),
    }
}

/// A prompt's wording may differ. It must still be text, and ask for the fields that it asked for.
fn assert_asks_as_much(today: &Value, released: &Value, path: &str) {
    for part in ["system", "user"] {
        assert!(today[part].as_str().is_some_and(|text| !text.is_empty()), "{path}: no {part}");
    }
    for field in released["schema"]["properties"].as_object().unwrap().keys() {
        assert!(today["schema"]["properties"][field].is_object(), "{path}: no {field} is asked");
    }
}

fn replay(host: &mut Host, name: &str, steps: Vec<Step>) {
    let kinds = |answers: &[(Seat, Value)]| -> Vec<String> {
        answers.iter().map(|(seat, message)| format!("{} < {}", seat.0, message["type"])).collect()
    };
    // A later release's client knows more kinds, and its recording shows which.
    let recorded = steps.iter().flat_map(|step| &step.answers).map(|(_, it)| it["type"].clone());
    let known: Vec<Value> = recorded.chain(RELEASED_KINDS.map(Value::from)).collect();
    for (number, step) in steps.into_iter().enumerate() {
        let place = format!("{name}, step {} ({})", number + 1, step.line);
        let mut answers = take_step(host, step.line);
        answers.retain(|(_, message)| known.contains(&message["type"]));
        assert_eq!(kinds(&answers), kinds(&step.answers), "{place}");
        for ((_, today), (_, mut released)) in answers.into_iter().zip(step.answers) {
            let path = format!("{place}: {}", released["type"]);
            // Today's page may meet a released relay, too.
            if let Err(error) = serde_json::from_value::<HostMessage>(released.clone()) {
                panic!("{path} cannot be read by today's client: {error}");
            }
            if let Some(prompt) = released.as_object_mut().unwrap().remove("prompt") {
                assert_asks_as_much(&today["prompt"], &prompt, &path);
            }
            assert_holds(&today, &released, &path);
        }
    }
}

/// Gives the script with today's answers filled in.
fn record(host: &mut Host, script: &str) -> String {
    let mut recording = String::new();
    for line in script.lines() {
        recording += &format!("{line}\n");
        if !line.is_empty() && !line.starts_with('#') {
            for (seat, message) in take_step(host, line) {
                recording += &format!("{} < {message}\n", seat.0);
            }
        }
    }
    recording
}

#[test]
fn todays_host_answers_a_released_client_as_the_released_host_did() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("conversations");
    let files = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path());
    let names: BTreeSet<_> =
        files.map(|file| file.file_stem().unwrap().to_str().unwrap().to_owned()).collect();
    assert!(names.len() >= 2);
    for name in names {
        let save = fs::read(folder.join(format!("{name}.json"))).unwrap();
        let mut host = saves::load(Save::read(&save).unwrap());
        let text = fs::read_to_string(folder.join(format!("{name}.txt"))).unwrap();
        let steps = steps(&text);
        if steps.iter().all(|step| step.answers.is_empty()) {
            let draft = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.txt"));
            fs::write(&draft, record(&mut host, &text)).unwrap();
            panic!("{name}.txt has no answers yet: read {}, and copy it over", draft.display());
        }
        replay(&mut host, &name, steps);
    }
}
