//! When a world is saved, and what is said when it cannot be.

use super::*;
use crate::state::shelf::ShelfFault;

fn saved_at_zero() -> Saving {
    let mut saving = Saving::default();
    saving.begin_new("world".into());
    assert!(saving.is_due(0.0), "a world is saved as soon as it begins");
    saving.start(0);
    saving.note_kept();
    saving
}

#[test]
fn a_running_world_is_saved_seldom_and_an_unchanged_one_never() {
    let mut saving = saved_at_zero();
    saving.note_tick(0, 1.0, false);
    assert!(!saving.is_due(1000.0));
    saving.note_tick(1, 1.0, false);
    saving.note_tick(90, 10.0, false);
    assert!(!saving.is_due(10.9) && saving.is_due(11.0));
}

#[test]
fn a_pause_brings_the_save_forward() {
    let mut saving = saved_at_zero();
    saving.note_tick(1, 1.0, false);
    saving.note_tick(1, 2.0, true);
    assert!(!saving.is_due(3.4) && saving.is_due(3.5));
}

#[test]
fn what_the_player_says_is_saved_within_two_seconds() {
    let mut tab = Tab::alone();
    tab.state.save_to_keep(0.0).unwrap();
    tab.say("Remember this.");
    assert!(!tab.state.saving.is_due(tab.state.now_s));
    tab.wait(1.5);
    assert!(tab.state.saving.is_due(tab.state.now_s));
}

#[test]
fn a_failed_save_is_tried_again_and_its_warning_stays_dismissed_until_one_works() {
    let mut saving = saved_at_zero();
    saving.note_refused(ShelfFault::Full, 5.0, false);
    assert!(saving.warning().unwrap().contains("no more room"));
    assert!(saving.is_due(15.0));

    saving.dismiss_warning();
    saving.note_refused(ShelfFault::Full, 15.0, false);
    assert!(saving.warning().is_none() && saving.is_failing());
    saving.note_kept();
    saving.note_refused(ShelfFault::Full, 25.0, false);
    assert!(saving.warning().is_some());
}

#[test]
fn a_world_that_another_tab_has_taken_is_saved_here_no_more() {
    let mut saving = saved_at_zero();
    saving.note_refused(ShelfFault::Ousted, 5.0, false);
    saving.soon(5.0);
    assert!(!saving.is_due(1000.0) && saving.start(1).is_none());
    assert!(saving.warning().unwrap().contains("another tab"));
}
