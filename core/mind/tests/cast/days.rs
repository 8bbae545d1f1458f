//! Planning a day, and keeping to it.

use unscripted_mind::*;

use crate::stage::{Stage, game};

#[test]
fn one_who_is_spoken_to_before_it_has_planned_is_still_asked_for_its_day() {
    for has_been_asked in [false, true] {
        let mut game = game();
        game.places = vec!["the quay".into()];
        let mut stage = Stage::new(game);
        if has_been_asked {
            assert!(stage.call().user.contains("Your day has no more steps"));
        }
        stage.tom_says("Hello?");
        if has_been_asked {
            // A server's first call is left to finish, to show its price, but its reply is dropped.
            stage.reply(r#"{"day": ["09:00 | quay | sweeping"]}"#);
        }
        stage.reply(r#"{"to": "Tom", "say": "Yes?"}"#);
        stage.wait(31);
        assert!(stage.call().user.contains("Your day has no more steps"));
        stage.reply(r#"{"day": []}"#);
        stage.wait(600);
        assert!(stage.calls.is_empty(), "one who wants no plan is not asked again");
    }
}

#[test]
fn a_day_is_planned_by_the_model_and_kept_by_the_games_own_clock() {
    let mut game = game();
    game.places = vec!["the quay".into()];
    game.clock.start_hour = 21;
    game.clock.seconds_per_minute = 2.0;
    let mut stage = Stage::new(game);
    assert!(stage.call().user.contains("It is 21:00, night of day 1."));
    stage.reply(r#"{"day": ["21:30 | Quay | buying fish | Tom", "22:00 | the moon | howling", "22:30 | quay | sweeping"]}"#);
    stage.wait(59);
    assert!(stage.told().is_empty());
    stage.wait(122);
    assert_eq!(
        stage.told(),
        ["step Bess the quay buying fish Tom", "step Bess the quay sweeping "]
    );

    for what in ["A gull cried.", "The tide turned.", "The lamp went out."] {
        stage.cast.perceive(&["Bess"], &Percept::new(what, Urgency::Never)).unwrap();
    }
    stage.wait(60);
    assert!(
        stage.call().user.contains("It is 23:00, night of day 1.\n\nJust now:\n- You think back")
    );
    stage.reply(r#"{"lasting": ["Tom never came."], "action": "pour", "drink": "ale", "price": 1, "say": "Night."}"#);
    assert!(stage.told().is_empty(), "the night's decision has no act");
    stage.wait(7 * 60 * 2);
    let morning = stage.call();
    for part in [
        "It is 06:00",
        "Day 1: \"Tom never came.\"",
        "there is no place \"the moon\"",
        "Your day has no more steps",
    ] {
        assert!(morning.user.contains(part), "{part}: {}", morning.user);
    }
}

#[test]
fn a_step_can_name_someone_who_is_out_of_sight() {
    let mut game = game();
    game.places = vec!["the quay".into()];
    let mut stage = Stage::new(game);
    stage.cast.add(Character::new("Corin", "sailor", "You are loud.")).unwrap();
    stage.cast.set_importance("Corin", 0.0).unwrap();
    stage.reply(r#"{"day": ["08:01 | quay | waiting | Corin"]}"#);
    stage.wait(61);
    assert_eq!(stage.told(), ["step Bess the quay waiting Corin"]);
}
