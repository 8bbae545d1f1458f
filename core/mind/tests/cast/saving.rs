//! Saving minds, and going back to them.

use serde_json::Value;
use unscripted_mind::*;

use crate::stage::{Stage, game};

#[test]
fn notes_promises_and_opinions_last_through_a_save() {
    let mut stage = Stage::new(game());
    stage.tom_says("I will pay on Friday. My boat is the Heron.");
    stage.reply(r#"{"remember": "Tom's boat is the Heron.", "promise": "Tom pays on Friday.", "opinion_changes": ["Tom +40"]}"#);
    stage.cast.shift_opinion("Bess", "Tom", 30).unwrap();
    stage.tom_says("Which boat is mine?");
    stage.call();
    let saved = stage.cast.save();

    let mut later = Stage::empty(game());
    later.cast.load(&saved).unwrap();
    assert!(later.cast.save().contains("Heron"), "a mind is kept until its character is added");
    later.cast.add(Character::new("Bess", "landlady", "You are rewritten.")).unwrap();
    assert_eq!(later.cast.dossier("Bess"), stage.cast.dossier("Bess"));
    let call = later.call();
    assert!(call.system.contains("You are rewritten."));
    for kept in [
        "a friend (+45)",
        "(1) 08:00 \"Tom pays on Friday.\"",
        "Tom's boat is the Heron.",
        "Just now:\n- Tom said to you: \"Which boat",
    ] {
        assert!(call.user.contains(kept), "{kept}: {}", call.user);
    }
    later.reply(r#"{"settled": [1]}"#);
    assert_eq!(later.cast.dossier("Bess").unwrap().promises, [""; 0]);
}

#[test]
fn a_save_that_cannot_be_read_says_why_and_changes_nothing() {
    let mut stage = Stage::new(game());
    stage.wait(5);
    stage.tom_says("Remember me.");
    stage.reply(r#"{"say": "I will.", "remember": "Tom asked."}"#);
    let saved = stage.cast.save();
    let cases = [
        (saved[..saved.len() / 2].to_owned(), "cut off"),
        (String::new(), "cut off"),
        ("{}".into(), "is not what a cast wrote"),
        ("<html>".into(), "is not as a cast wrote it"),
        (r#"{"unscripted_minds": 2, "heads": 7}"#.into(), "of format 2, and needs a later"),
        (saved.replace("\"tick\":50", "\"tick\":1"), "Bess remembers the future"),
        (saved.replace("\"minute_ticks\":600", "\"minute_ticks\":0"), "out of range"),
        (saved.replace("\"who\":0", "\"who\":9"), "cannot be"),
        (saved.replace("[\"Bess\",\"Tom\"]", "[\"Bess\",\"Bess\"]"), "names Bess twice"),
        (saved.replace("\"times\":1", "\"times\":true"), ".times: must be a whole number"),
    ];
    for (text, cause) in cases {
        let refusal = stage.cast.load(&text).unwrap_err().to_string();
        assert!(refusal.starts_with("saved: ") && refusal.contains(cause), "{refusal}");
        assert_eq!(stage.cast.save(), saved);
    }
    let pretty = serde_json::to_string_pretty(&saved.parse::<Value>().unwrap()).unwrap();
    stage.cast.load(&format!("\u{feff}{}", pretty.replace('\n', "\r\n"))).unwrap();
    assert_eq!(stage.cast.save(), saved);
}

#[test]
fn a_reply_from_before_a_load_or_a_removal_is_dropped() {
    for remove in [false, true] {
        let mut stage = Stage::new(game());
        let saved = stage.cast.save();
        stage.tom_says("An ale.");
        let call = stage.call().id;
        if remove {
            stage.cast.remove("Bess").unwrap()
        } else {
            stage.cast.load(&saved).unwrap()
        }
        stage.reply_to(call, r#"{"action": "pour", "drink": "ale", "price": 1, "say": "Here."}"#);
        stage.wait(20);
        assert!(stage.told().is_empty() && stage.calls.is_empty());
    }
}
