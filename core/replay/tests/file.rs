//! Reading a replay's file, and the limits on recording one.

use serde_json::{Value, json};
use unscripted_core::protocol::HostMessage;
use unscripted_replay::{BYTES_LIMIT, FORMAT, Fault, Recorder, Replay, STEPS_LIMIT, Step};

/// Format 1, which every later release must read.
const SMALL: &str = include_str!("1.jsonl");

fn fault(from: &str, to: &str) -> String {
    assert!(SMALL.contains(from), "{from}");
    Replay::read(&SMALL.replacen(from, to, 1)).unwrap_err().to_string()
}

#[test]
fn the_first_format_is_read_whole_and_written_back_the_same() {
    let replay = Replay::read(SMALL).unwrap();
    let deed = &replay.frames[1].deeds[0];
    assert_eq!(deed.event.words.as_deref(), Some("Fine day."));
    assert_eq!(deed.cause, Some(replay.reasons[0].id));
    assert_eq!((replay.last_step, replay.cast.len(), replay.frames[0].things.len()), (30, 2, 1));
    assert_eq!(Replay::read(&replay.clone().write()).unwrap(), replay);
}

#[test]
fn a_file_that_is_cut_off_anywhere_is_refused_as_that() {
    for length in SMALL.find('\n').unwrap()..SMALL.trim_end().len() {
        assert_eq!(Replay::read(&SMALL[..length]), Err(Fault::CutOff), "{length}");
    }
}

#[test]
fn another_kind_of_file_a_later_format_and_a_huge_one_are_each_named() {
    for text in ["", "title = 1", r#"{"unscripted_save":2}"#, r#"{"unscripted_replay":"1"}"#] {
        assert_eq!(Replay::read(text), Err(Fault::NotAReplay));
    }
    let later = format!("{{\"unscripted_replay\":{}}}\nanything at all", FORMAT + 1);
    assert_eq!(Replay::read(&later), Err(Fault::LaterFormat(u64::from(FORMAT) + 1)));
    assert_eq!(Replay::read(&" ".repeat(BYTES_LIMIT + 1)), Err(Fault::TooLarge));
}

#[test]
fn what_could_not_be_drawn_is_refused_with_its_line() {
    for (from, to, expected) in [
        (r#""tile":[1,1]"#, r#""tile":[9,1]"#, "line 5: someone is off the map"),
        (r#""at":[100,100]"#, r#""at":[100,-2147483648]"#, "line 5: someone is off the map"),
        (r#""health":100"#, r#""health":4294967295"#, "line 5: someone has too much health"),
        (r#"{"tile":[0,0]}"#, r#"{"tile":[0,3]}"#, "line 5: a thing or a deed is off the map"),
        (
            r#""type":"person","id":2"#,
            r#""type":"person","id":3"#,
            "line 5: someone is not introduced",
        ),
        ("[[2,1]]", "[[9,1]]", "line 6: someone is not introduced"),
        (
            r#""gone":[5]"#,
            &format!(r#""game":{}"#, json!(vec![0; 5000])),
            "line 6: the game's own state is too large",
        ),
        (
            r#""deeds":["#,
            &format!(
                r#""deeds":[{}"#,
                r#"{"event":{"tick":1,"kind":"blow","amount":1}},"#.repeat(512)
            ),
            "line 6: a frame has too many deeds",
        ),
        (
            r#""places":["#,
            &format!(r#""places":[{}"#, r#"{"name":"a","at":[0,0]},"#.repeat(512)),
            "line 2: the map has too many places",
        ),
        (r#""step":10"#, r#""step":0"#, "line 6: a frame is out of order"),
        (r#""step":10"#, r#""step":"ten""#, "line 6: invalid type"),
        (r#""last_step":30"#, r#""last_step":9"#, "line 8: its length is wrong"),
        (r#""last_step":30"#, r#""last_step":4294967295"#, "line 8: its length is wrong"),
        (r#""player":1"#, r#""player":7"#, "line 8: its player is not introduced"),
        (r#""type":"about""#, r#""type":"abut""#, "line 5: a frame comes before the map"),
    ] {
        let said = fault(from, to);
        assert!(said.contains(expected), "{to}: {said}");
    }
}

#[test]
fn lines_and_fields_that_a_later_release_adds_are_passed_over() {
    let added =
        SMALL.replace(r#"{"type":"end","#, "{\"type\":\"weather\"}\n{\"type\":\"end\",\"mood\":1,");
    assert_eq!(Replay::read(&added), Replay::read(SMALL));
}

/// Everyone's health is the tick's last two digits.
fn view(tick: u32, people: u32) -> HostMessage {
    let seen = |id| {
        json!({ "id": id, "tile": [1, 1], "at": [100, 100], "facing": "south", "pose": "standing",
            "health": tick % 100, "typing": false, "doing": "" })
    };
    let people: Value = (1..=people).map(seen).collect();
    serde_json::from_value(json!({ "type": "view", "tick": tick, "people": people, "game": null }))
        .unwrap()
}

fn record(steps: Step, people: u32) -> (Recorder, Replay) {
    let mut recorder = Recorder::default();
    for tick in 0..steps {
        recorder.hear(&view(tick, people));
    }
    let replay = recorder.replay(Replay::read(SMALL).unwrap().about, 0..=Step::MAX).unwrap();
    (recorder, replay)
}

#[test]
fn a_recorder_keeps_the_last_hour_and_less_of_a_crowded_one() {
    let (recorder, replay) = record(STEPS_LIMIT + 143, 1);
    assert_eq!(recorder.steps(), Some(142..=STEPS_LIMIT + 142));
    assert_eq!(replay.last_step, STEPS_LIMIT);
    assert_eq!((replay.frames[0].tick, replay.frames[0].people[0].health), (142, 42));

    let (_, crowded) = record(2000, 100);
    assert_eq!((crowded.last_step, crowded.frames[0].people.len()), (1501, 100));
}
