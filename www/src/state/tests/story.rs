//! The chronicle, the pins and the journal, and the form in which they are stored.

use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::Event;

use super::*;
use crate::state::story::{Chronicle, Import, LINES_LIMIT, Line, Pins, Search};

const DAY_TICKS: u32 = 24 * 60 * TICKS_PER_SECOND;

fn said(tick: u32, who: &str, words: &str) -> Line {
    let people = vec![who.to_owned()];
    let words = Some(words.into());
    let (class, text) = ("speech".into(), who.into());
    Line { tick, class, people, text, words, cause: None, speaker: None }
}

fn chronicle(lines: impl IntoIterator<Item = Line>) -> Chronicle {
    let mut chronicle = Chronicle::default();
    for line in lines {
        chronicle.push(line);
    }
    chronicle
}

fn deed(kind: &str, actor: u32, target: Option<u32>) -> Event {
    let at = unscripted_core::Tile { x: 1, y: 1 };
    parse(
        json!({ "tick": 9, "kind": kind, "actor": actor, "target": target, "at": at, "amount": 7 }),
    )
}

/// As the release stores one.
fn stored_decision() -> Value {
    json!({ "id": 1, "who": 1, "tick": 43, "knew": [["A blow."], ["Wat."], ["A debt."]],
        "moment": "Just now", "reply": "{}", "model": "small", "seconds": 0.5, "usd": [0.25, true],
        "unpriced": false, "thought": "Hm.", "action": "attack", "say": "", "target": 2,
        "led_to": [false, true, false] })
}

#[test]
fn a_search_needs_every_word_and_keeps_walks_for_spoilers() {
    let chronicle = chronicle([
        said(1, "Wat", "The GRAIN is gone."),
        said(2, "Agnes", "What grain?"),
        Line::of_walk(3, "Wat".into(), parse(json!(1))),
        said(DAY_TICKS, "Wat", "Gone, all the grain."),
    ]);
    let ticks = |search: Search| -> Vec<u32> {
        chronicle.search(&search).iter().map(|line| line.tick).collect()
    };
    let wat = || Some("Wat".to_owned());
    assert_eq!(ticks(Search { words: "gone Grain".into(), ..Search::default() }), [1, DAY_TICKS]);
    assert_eq!(ticks(Search { person: wat(), day: Some(1), ..Search::default() }), [1]);
    let with_spoilers = Search { person: wat(), shows_spoilers: true, ..Search::default() };
    assert_eq!(ticks(with_spoilers), [1, 3, DAY_TICKS]);
    assert_eq!(chronicle.days(), [1, 2]);
}

#[test]
fn a_full_chronicle_drops_its_oldest_line() {
    let chronicle = chronicle((0..=LINES_LIMIT as u32).map(|tick| said(tick, "Wat", "Aye.")));
    let all = chronicle.search(&Search::default());
    assert_eq!(all.len(), LINES_LIMIT);
    assert_eq!(all[0].tick, 1);
}

#[test]
fn a_deed_is_worded_by_the_message_of_its_kind() {
    let line = Line::of_event(&deed("blow", 1, Some(2)), None, &Cast::default(), None).unwrap();
    assert_eq!(line.text, "Someone strikes Someone (−7).");
    assert_eq!(line.class, "deed");
}

#[test]
fn a_line_is_pinned_once_and_an_undone_unpinning_keeps_its_place() {
    let lines = [said(1, "Wat", "One."), said(2, "Wat", "Two."), said(3, "Wat", "Three.")];
    let chronicle = chronicle(lines.clone());
    let mut pins = Pins::default();
    for line in lines.iter().chain(&lines) {
        pins.pin(&line.key(), &chronicle);
    }
    assert_eq!(pins.lay_out(), lines);
    pins.unpin_or_undo(&lines[0].key());
    pins.unpin_or_undo(&lines[1].key());
    pins.unpin_or_undo(&lines[0].key());
    assert_eq!(pins.lay_out(), [lines[0].clone(), lines[2].clone()]);
}

#[test]
fn a_full_notebook_says_so_and_pins_no_more() {
    let chronicle = chronicle((0..101).map(|tick| said(tick, "Wat", "Aye.")));
    let mut pins = Pins::default();
    let news: Vec<_> = (0..101).map(|tick| pins.pin(&format!("{tick} Wat"), &chronicle)).collect();
    assert_eq!(news[99], "Pinned in the Notebook.");
    assert_eq!(news[100], "The Notebook holds 100 lines. Unpin one first.");
    assert_eq!(pins.lay_out().len(), 100);
}

#[test]
fn each_line_leads_to_the_decision_behind_its_own_deed() {
    let mut tab = Tab::alone();
    tab.lend(Tariff::FREE, Limits::default());
    tab.say("Good day.");
    let first = json!({ "thought": "First.", "action": "attack", "how_far": "until_they_yield", "target": "Pip" });
    tab.reply(&first.to_string());
    tab.say("Stop that!");
    // It names the same person, and the blows that follow are still not its doing.
    let second = json!({ "thought": "Second.", "target": "Pip", "say": "No.", "to": "Pip" });
    for _ in 0..20 {
        while tab.has_call_open() {
            tab.reply(&second.to_string());
        }
        tab.wait(0.3);
    }

    let story = &tab.state.story;
    let thought = |line: &Line| Some(story.journal.find(line.cause?)?.thought.as_str());
    let blow = story.chronicle.recap().find(|line| line.class == "deed").unwrap();
    let between_them = story.chronicle.recap().filter(|line| line.people.contains(&blow.people[0]));
    let lines: Vec<_> = between_them.map(|line| (&*line.class, thought(line))).collect();
    let answer = lines.iter().position(|&line| line == ("speech to-me", Some("Second.")));
    assert!(answer.is_some_and(|at| lines[at..].contains(&("deed", Some("First.")))), "{lines:?}");
    for line in lines {
        match line {
            ("deed", thought) => assert_eq!(thought, Some("First.")),
            ("speech mine", thought) => assert_eq!(thought, None),
            _ => {}
        }
    }
    assert_eq!(
        story.journal.find(blow.cause.unwrap()).unwrap().action,
        "attack · Pip · until_they_yield"
    );
    assert_eq!(story.journal.cause_of(&deed("blow", 1, Some(2))), None);
}

#[test]
fn notes_as_the_release_wrote_them_are_read_and_written_back_whole() {
    let line = json!({ "tick": 52, "class": "speech to-me", "people": ["Wat", "Pip"],
        "text": "Wat to Pip", "words": "Good day.", "cause": 1 });
    let shift = json!({ "tick": 52, "who": 1, "of": 2, "change": 5, "decision": 1, "over": "Hm." });
    let journal = json!({ "decisions": [stored_decision()],
        "standing_prompts": [[1, "You are Wat."]], "shifts": [shift] });
    let notes = json!({ "player": "Pip", "me": 2, "is_own": true, "chronicle": [line],
        "pins": [line], "muted": ["Agnes"], "journal": journal, "guests": { "any": "thing" },
        "has_imported": true })
    .to_string();
    let story = Story::read(&notes).unwrap();
    // The release kept two fields only to guess at causes with.
    let for_guessing = r#""target":2,"led_to":[false,true,false]"#;
    assert_eq!(story.write(), notes.replace(for_guessing, r#""has_walked":false"#));
    let kept = story.journal.find(parse(json!(1))).unwrap();
    assert_eq!(kept.knew.noticed, ["Wat."]);
    assert!(matches!(kept.cost(), model::Cost::Estimated(0.25)));
}

#[test]
fn an_imported_worlds_notes_come_in_parts_once_and_go_before_the_new() {
    let earlier = json!({ "chronicle": [said(1, "Wat", "Before.")] }).to_string();
    let part = |part: &str, is_last| parse(json!({ "part": part, "is_last": is_last }));
    let mut story = Story::default();
    story.chronicle.push(said(2, "Wat", "Since."));
    assert_eq!(story.take_notes(&part(&earlier, true)), Import::Unasked);

    assert!(story.begin_import());
    assert_eq!(story.take_notes(&part(&earlier[..9], false)), Import::GoesOn { from: 9 });
    assert_eq!(story.take_notes(&part(&earlier[9..], true)), Import::Done);
    assert_eq!(story.chronicle.recap().map(|line| line.tick).collect::<Vec<_>>(), [1, 2]);
    assert!(!story.begin_import());
}
