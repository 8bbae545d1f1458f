//! The hints of the first minutes, and what a character has in mind, in the page's own words.

use unscripted_core::{Tile, Voice};

use super::*;
use crate::state::hints::{Lesson, Shortcut};
use crate::state::story::gists;

fn lesson(tab: &Tab) -> Option<Lesson> {
    tab.state.hint().map(|hint| hint.lesson)
}

#[test]
fn each_hint_goes_once_it_is_done_and_the_last_ones_lead_to_a_clue_and_a_witness() {
    let storage = Rc::<Memory>::default();
    let mut tab = Tab::open(storage.clone()).enter(Start::New);
    assert!(tab.state.notices.opening.is_some());
    assert_eq!(lesson(&tab), Some(Lesson::Walk));
    tab.say("Good day.");
    assert!(tab.state.notices.opening.is_none());
    assert_eq!(lesson(&tab), Some(Lesson::Whisper));
    tab.state.talk.voice = Voice::Whisper;
    tab.say("Between us.");

    let evidence = |tab: &Tab| tab.state.crime.inquiry.as_ref().unwrap().evidence.len();
    let carried = evidence(&tab);
    for shortcut in [Shortcut::WalkThere, Shortcut::SearchHere] {
        assert_eq!(tab.state.hint().unwrap().shortcut, Some(shortcut));
        tab.state.take_shortcut();
        tab.wait(20.0);
    }
    assert!(evidence(&tab) > carried);

    assert_eq!(lesson(&tab), Some(Lesson::Notebook));
    tab.state.learn(Lesson::Notebook);
    assert_eq!(lesson(&tab), Some(Lesson::Lead));
    tab.state.take_shortcut();
    tab.wait(20.0);
    let lead = tab.state.case.clone().unwrap().lead;
    let to = tab.state.cast.named(&lead).map(|met| met.id);
    tab.state.send(ClientMessage::Say { text: "Well?".into(), to, voice: Voice::Normal });
    tab.wait(0.5);
    assert_eq!(lesson(&tab), None);

    // Only the lead is new in a new world.
    assert_eq!(lesson(&Tab::open(storage).enter(Start::New)), Some(Lesson::Lead));
}

#[test]
fn a_characters_mind_is_told_in_the_pages_words() {
    let mut tab = Tab::alone();
    tab.lend(Tariff::FREE, Limits::default());
    tab.say("Meet me at the gate.");
    let step = json!({ "at": "12:00", "place": "the gate", "doing": "waiting", "meet": "Pip" });
    let reply = json!({ "action": "go", "target": "the pond", "remember": "Odd.", "day": [step] });
    tab.reply(&reply.to_string());
    tab.wait(0.5);
    tab.state.settings.spoilers = true;
    let dossier = tab.state.dossier(tab.state.scene.picked.unwrap()).unwrap();
    assert_eq!(dossier.plan, "go · the pond");
    assert_eq!(dossier.day[0].1, "go · the gate · Pip · waiting");
    let memories: Vec<_> =
        dossier.log.iter().chain(&dossier.recollections).map(|it| &it.1).collect();
    for memory in ["Pip to Elsbeth: “Meet me at the gate.”", "Noted: “Odd.”"] {
        assert!(memories.iter().any(|it| *it == memory), "{memories:?}");
    }
    assert_eq!(gists::choice("walk_away · Pip"), "walk away · Pip");
}

#[test]
fn every_gist_and_action_of_the_core_has_a_message() {
    let gists = include_str!("../../../../core/src/facts/gist.rs");
    let plans = include_str!("../../../../core/src/characters/dossier.rs");
    let mut keys = vec![];
    for (source, call, prefix) in [
        (gists, "note(\"", "gist"),
        (gists, "plain(\"", "gist"),
        (gists, "about(\"", "gist"),
        (gists, "=> (\"", "action"),
        (plans, "=> (\"", "action"),
    ] {
        let names = source.split(call).skip(1).filter_map(|rest| rest.split('"').next());
        keys.extend(names.map(|name| format!("{prefix}-{name}")));
    }
    assert!(keys.len() > 50);
    keys.retain(|key| key != "gist-words" && !crate::words::has_message(key));
    assert_eq!(keys, [""; 0]);
}

#[test]
fn choosing_to_whisper_steps_up_to_the_ear_of_someone_close_by() {
    let mut tab = Tab::alone();
    let other = tab.state.scene.company()[0].tile;
    tab.state.send(ClientMessage::WalkTo { tile: Tile::new(other.x - 1, other.y + 1) });
    tab.wait(2.0);
    let hearers = |tab: &Tab| tab.state.talk.hearers(&tab.state.scene, false);
    tab.state.choose_voice(Voice::Whisper);
    assert_eq!(hearers(&tab), "Heard only in part, by Elsbeth.");
    tab.wait(1.0);
    assert!(hearers(&tab).starts_with("Heard by Elsbeth"));
}
