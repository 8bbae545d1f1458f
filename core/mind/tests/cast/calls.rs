//! Calls that fail, and the cap.

use serde_json::Value;
use unscripted_mind::*;

use crate::stage::{Stage, game};

#[test]
fn what_gets_no_decision_is_asked_about_three_times() {
    let mut stage = Stage::new(game());
    stage.tom_says("Hello?");
    for _ in 0..3 {
        assert!(stage.call().user.contains("Hello?"));
        stage.reply("I am only a language model.");
        assert_eq!(stage.told(), ["Unusable Bess did nothing: the reply holds no JSON object"]);
    }
    stage.wait(120);
    assert!(stage.calls.is_empty());
}

#[test]
fn a_busy_server_or_a_pause_loses_no_line() {
    let mut stage = Stage::new(game());
    stage.tom_says("Hello?");
    for _ in 0..5 {
        stage.fail(429, "Slow down");
        while stage.calls.is_empty() {
            stage.wait(1);
        }
    }
    stage.told();
    stage.write(r#"{"thought":""#);
    stage.frame(3_600_000);
    stage.write(r#"","action":"none","to":"Tom","voice":"normal","say":"Yes?"}"#);
    assert_eq!(stage.told(), ["speaking Bess>Tom Yes?"]);
}

#[test]
fn the_cap_holds_through_a_restart_and_is_renewed_the_next_day() {
    let priced = || {
        let mut stage = Stage::new(game());
        stage.usd_a_call = 0.06;
        stage
    };
    let mut stage = priced();
    let mut paid = 0;
    for turn in 0..8 {
        stage.tom_says(&format!("Line {turn}."));
        if !stage.calls.is_empty() {
            paid += 1;
            stage.reply(r#"{"action": "none"}"#);
        }
    }
    assert_eq!((paid, stage.cast.status().state), (4, State::Capped));
    assert_eq!(
        stage.told(),
        ["Capped the characters have stopped: no more calls fit under the cap of USD 0.25 a day"]
    );
    assert!(!stage.cast.is_thinking("Bess").unwrap());

    let mut again = priced();
    again.cast.count_spending(&stage.spending).unwrap();
    again.tom_says("Hello again.");
    assert!(again.calls.is_empty());
    again.frame(24 * 60 * 60 * 1000);
    assert!(again.call().user.contains("Hello again."));

    let mut stored: Value = stage.spending.parse().unwrap();
    stored["day"] = 30_000.into();
    let mut ahead = priced();
    ahead.frame(0);
    ahead.cast.count_spending(&stored.to_string()).unwrap();
    ahead.frame(24 * 60 * 60 * 1000);
    assert_eq!(ahead.cast.status().usd_today, 0.0, "a clock that was once wrong");
    stored["today"]["named_usd"] = (-9).into();
    assert_eq!(ahead.cast.count_spending(&stored.to_string()).unwrap_err().field, "spending");
}

#[test]
fn a_refused_key_stops_the_cast_and_loses_nothing() {
    let mut stage = Stage::new(game());
    stage.tom_says("Hello?");
    stage.fail(401, "Invalid key");
    stage.wait(30);
    assert_eq!(
        stage.told(),
        ["Stopped the characters have stopped: the key was refused: Invalid key"]
    );
    assert!(stage.calls.is_empty());
    stage.cast.set_model(&Model::new("localhost:1", "double")).unwrap();
    assert!(stage.call().user.contains("Hello?"));
}
