//! Whose turn it is, when calls are scarce.

use unscripted_mind::*;

use crate::stage::{Stage, game};

/// Plays so many minutes in which every character always has cause to be asked, and counts their calls.
fn shares(stage: &mut Stage, names: &[&str], minutes: u32) -> Vec<u32> {
    let mut counts = vec![0; names.len()];
    for _ in 0..60 * minutes {
        stage.cast.perceive(names, &Percept::new("A bell rang.", Urgency::Soon)).unwrap();
        stage.wait(1);
        while let Some(call) = stage.calls.front() {
            counts[names.iter().position(|name| *name == call.who).unwrap()] += 1;
            stage.reply(r#"{"action": "none"}"#);
        }
    }
    counts
}

fn crowd(names: &[String]) -> (Stage, Vec<&str>) {
    let mut stage = Stage::empty(game());
    for name in names {
        stage.cast.add(Character::new(name, "guest", "You wait.")).unwrap();
    }
    (stage, names.iter().map(String::as_str).collect())
}

fn guests(count: usize) -> Vec<String> {
    (0..count).map(|number| format!("Guest {number}")).collect()
}

#[test]
fn scarce_calls_go_round_in_proportion_to_importance() {
    let names = guests(40);
    let (mut stage, names) = crowd(&names);
    let equal = shares(&mut stage, &names, 20);
    assert!(equal.iter().all(|count| (9..=11).contains(count)), "{equal:?}");
    assert!(equal.iter().sum::<u32>() <= 20 * 20, "a third of 30 a minute is kept back");

    for (name, importance) in names.iter().zip([4.0, 0.25, 0.0]) {
        stage.cast.set_importance(name, importance).unwrap();
    }
    let steered = shares(&mut stage, &names, 40);
    let usual = f64::from(steered[3]);
    assert!((3.0..5.0).contains(&(f64::from(steered[0]) / usual)), "{steered:?}");
    assert!((0.15..0.35).contains(&(f64::from(steered[1]) / usual)), "{steered:?}");
    assert_eq!(steered[2], 0);
}

#[test]
fn a_player_does_not_queue_behind_a_crowd() {
    let names = guests(40);
    let (mut stage, names) = crowd(&names);
    shares(&mut stage, &names, 2);
    while stage.calls.is_empty() {
        stage.wait(1);
    }
    // The server takes one call at a time, so the one that it has is given up.
    stage.cast.hear(&["Guest 7"], &Line::new("Tom", "You there!")).unwrap();
    stage.frame(0);
    assert_eq!(stage.calls.len(), 1);
    assert!(stage.call().user.contains("You there!"));
}

#[test]
fn a_talkative_player_leaves_others_their_turns() {
    let names = guests(2);
    let (mut stage, names) = crowd(&names);
    let mut others = 0;
    for second in 0..300 {
        if second % 3 == 0 {
            stage.cast.hear(&names[..1], &Line::new("Tom", format!("Line {second}."))).unwrap();
        }
        stage.cast.perceive(&names[1..], &Percept::new("A bell rang.", Urgency::Soon)).unwrap();
        stage.wait(1);
        while let Some(call) = stage.calls.front() {
            others += u32::from(call.who == names[1] && second >= 60);
            stage.reply(r#"{"action": "none"}"#);
        }
    }
    assert!(others >= 12, "{others}");
}

#[test]
fn a_turn_that_the_game_lets_pass_holds_nobody_else_up() {
    let names = guests(2);
    let (mut stage, names) = crowd(&names);
    stage.ignores = Some("Guest 0");
    let counts = shares(&mut stage, &names, 1);
    assert!(counts[0] == 0 && counts[1] >= 5, "{counts:?}");
}
