//! A character's day and promises, behind its walks.

use super::*;
use crate::state::story::{DECISIONS_LIMIT, Line};

/// The first decision of a world, with a walk now and a step at this hour.
fn planning(at: &str) -> Tab {
    let mut tab = Tab::alone();
    tab.lend(Tariff::FREE, Limits::default());
    tab.say("Meet me at the gate.");
    let step = json!({ "at": at, "place": "the gate", "doing": "waiting", "meet": "Pip" });
    let reply =
        json!({ "action": "go", "target": "the well", "promise": "To come.", "day": [step] });
    tab.reply(&reply.to_string());
    tab
}

#[test]
fn each_walk_of_a_decision_has_its_own_line_which_leads_to_its_promise_and_steps() {
    let mut tab = planning("08:15");
    tab.wait(15.0);
    let story = &tab.state.story;
    let walks: Vec<&Line> = story.chronicle.recap().filter(|line| line.class == "walk").collect();
    assert_eq!(walks.len(), 2);
    assert_eq!(walks[0].cause, walks[1].cause);
    let kept = story.journal.find(walks[1].cause.unwrap()).unwrap();
    assert_eq!(kept.promise, "To come.");
    assert_eq!(kept.day, ["08:15 · the gate · waiting · to meet Pip"]);
}

#[test]
fn a_full_journal_keeps_a_decision_whose_step_is_still_to_come() {
    let mut tab = planning("18:00");
    let mut notes: Value = serde_json::from_str(&tab.state.story.write()).unwrap();
    let decisions = notes["journal"]["decisions"].as_array_mut().unwrap();
    let planned = decisions[0].clone();
    for id in 1000..1000 + DECISIONS_LIMIT - decisions.len() {
        let mut other = planned.clone();
        other["id"] = json!(id);
        other["last_step_at"] = Value::Null;
        decisions.push(other);
    }
    tab.state.story = parse(notes);
    tab.say("Until then.");
    let has = |id: &Value| tab.state.story.journal.find(parse(id.clone())).is_some();
    assert!(has(&planned["id"]) && !has(&json!(1000)));
}
