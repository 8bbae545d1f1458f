//! A world played alone: when it runs, and what the page makes of what happens in it.

use super::*;
use crate::state::acts::Act;
use crate::state::story::Line;

#[test]
fn alone_the_world_stands_still_until_the_last_panel_is_closed() {
    let mut tab = Tab::alone();
    assert!(tab.state.world_runs() && tab.state.takes_keys());
    tab.state.screen.opened(Panel::Chronicle);
    tab.state.screen.opened(Panel::Why);
    let paused_at = tab.state.scene.tick;
    tab.wait(3.0);
    tab.state.screen.closed(Panel::Why);
    tab.wait(3.0);
    assert!(!tab.state.world_runs() && !tab.state.takes_keys());
    assert_eq!(tab.state.scene.tick, paused_at);

    tab.state.screen.closed(Panel::Chronicle);
    tab.wait(1.0);
    assert_eq!(tab.state.scene.tick, paused_at + 10, "the pause is not made up for");
}

#[test]
fn a_hidden_tab_stops_the_world_and_saves_it() {
    let mut tab = Tab::alone();
    tab.state.save_to_keep(0.0).unwrap();
    tab.effects.clear();
    tab.state.set_hidden(true);
    tab.wait(1.0);
    assert!(!tab.state.world_runs());
    assert_eq!(tab.effects.iter().filter(|effect| matches!(effect, Effect::Save)).count(), 1);

    tab.state.set_hidden(false);
    tab.wait(0.3);
    assert!(tab.state.world_runs());
}

#[test]
fn after_a_long_stall_the_world_catches_up_by_a_second_at_most() {
    let mut tab = Tab::alone();
    let before = tab.state.link.world().now();
    tab.state.set_time(3600.0, TODAY);
    tab.state.keep_time();
    assert!((10..=11).contains(&(tab.state.link.world().now() - before)));
}

#[test]
fn a_new_mystery_opens_with_its_card_and_a_saved_one_with_the_chronicle() {
    let mut tab = Tab::alone();
    assert_eq!(tab.state.notices.opening.as_ref().unwrap().question, "Who robbed the granary?");
    tab.say("Good morning.");
    let kept = tab.state.save_to_keep(0.0).unwrap();
    assert_eq!(kept.name.as_deref(), Some("Pip in Oakhollow"));

    let again = Tab::open(Rc::default()).enter(Start::Shelf { id: kept.id, save: kept.save });
    assert!(again.state.notices.opening.is_none());
    assert_eq!(again.state.scene.me, tab.state.scene.me);
    let log = again.log();
    assert!(log[0].ends_with("“Good morning.”"), "{log:?}");
    assert_eq!(log[1], "You are back where you left off.");
}

#[test]
fn a_refused_line_stays_in_the_box_and_a_spoken_one_goes() {
    let mut tab = Tab::alone();
    let too_long = "word ".repeat(500);
    tab.say(&too_long);
    assert_eq!(tab.state.talk.line, too_long);
    assert!(tab.state.notices.toast.starts_with("That is longer than"));

    tab.say("Briefly, then.");
    assert_eq!(tab.state.talk.line, "");
    tab.wait(2.0);
    assert_eq!(tab.state.notices.toast, "");
}

#[test]
fn with_nobody_picked_a_blow_goes_nowhere() {
    let mut tab = Tab::alone();
    tab.state.talk.choose(None);
    tab.state.settle_talk();
    tab.state.act_on_picked(Act::Strike, false);
    assert_eq!(tab.state.notices.toast, "Pick someone first.");
}

#[test]
fn a_characters_line_leads_to_the_decision_behind_it() {
    let mut tab = Tab::alone();
    tab.lend(Tariff::FREE, Limits::default());
    tab.say("Who are you?");
    let is_answer = |line: &&Line| line.words.as_deref() == Some("Nobody you know.");
    for _ in 0..20 {
        if tab.has_call_open() {
            tab.reply(&decision("Nobody you know."));
        }
        tab.wait(0.5);
    }
    let story = &tab.state.story;
    let answer = story.chronicle.recap().find(is_answer).unwrap();
    let kept = story.journal.find(answer.cause.unwrap()).unwrap();
    assert_eq!(tab.state.cast.name(Some(kept.who)), answer.people[0]);
    assert_eq!(kept.thought, "A stranger.");
    assert_eq!(kept.model, "small");
    assert_eq!(kept.reply, decision("Nobody you know."));
    assert!(story.journal.whole_prompt(kept).contains(&answer.people[0]));
    let question = story.chronicle.recap().find(|line| line.people[0] == "Pip").unwrap();
    assert_eq!(question.cause, None);
}
