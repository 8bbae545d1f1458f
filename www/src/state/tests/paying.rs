//! The meter, the cap, and what the player is told when calls stop.

use unscripted_endpoint::Price;

use super::*;
use crate::state::model::Cure;

/// A call of [`Tab::reply`] costs a tenth of a cent.
fn priced() -> Tariff {
    Tariff::PerToken(Price::per_million(1.0, 1.0).unwrap())
}

fn asked(tariff: Tariff, storage: Rc<Memory>) -> Tab {
    let mut tab = Tab::open(storage).enter(Start::New);
    tab.lend(tariff, Limits::default());
    tab.say("Hello.");
    tab
}

fn cure(tab: &Tab) -> Option<Cure> {
    tab.state.lending.notice.shown().as_ref().map(|trouble| trouble.cure)
}

#[test]
fn the_meter_shows_money_time_or_calls_by_what_is_known_of_the_price() {
    for (tariff, expected) in [
        (priced(), "1 call · ≈$0.0010 of $0.25"),
        (Tariff::FREE, "1 call · "),
        (Tariff::Unknown, " calls · 1000 tokens"),
    ] {
        let mut tab = asked(tariff, Rc::default());
        assert!(tab.state.lending.reading.is_calling);
        tab.reply(&decision(""));
        let text = &tab.state.lending.reading.text;
        assert!(text.contains(expected), "{text}");
        assert_eq!(text.ends_with("s each"), tariff == Tariff::FREE, "{text}");
    }
}

#[test]
fn time_behind_a_panel_does_not_count_toward_the_hourly_rate() {
    let mut tab = asked(priced(), Rc::default());
    tab.reply(&decision(""));
    tab.state.screen.opened(Panel::Help);
    tab.wait(30.0);
    assert!(!tab.state.lending.reading.text.contains("/h"));
    tab.state.screen.closed(Panel::Help);
    tab.wait(21.0);
    assert!(tab.state.lending.reading.text.contains("/h"), "{}", tab.state.lending.reading.text);
}

#[test]
fn what_another_tab_spent_today_counts_against_the_cap() {
    let storage = Rc::new(Memory::default());
    asked(priced(), storage.clone()).reply(&decision(""));

    let mut tab = Tab::open(storage).enter(Start::New);
    assert!(tab.state.lending.account().contains("Spent today: $0.0010."));
    tab.lend(priced(), Limits { usd: 0.001, ..Limits::default() });
    tab.say("Hello.");
    assert!(!tab.has_call_open());
    assert_eq!(tab.state.lending.reading.text, "Paused at your cap");
    assert_eq!(cure(&tab), Some(Cure::RaiseCap));
}

#[test]
fn a_refused_key_stops_the_calls_until_the_player_says_so() {
    let mut tab = asked(Tariff::FREE, Rc::default());
    tab.answer(401, json!({ "error": { "message": "Invalid API key" } }));
    tab.wait(10.0);
    assert!(!tab.has_call_open());
    assert_eq!(tab.state.lending.reading.text, "Stopped: key refused");
    assert_eq!(cure(&tab), Some(Cure::NewKey));

    tab.state.lending.try_again();
    tab.wait(3.0);
    assert!(tab.has_call_open());
    assert_eq!(cure(&tab), None);
}

#[test]
fn a_dismissed_notice_comes_back_when_the_player_speaks_to_someone() {
    let mut tab = Tab::alone();
    assert_eq!(tab.state.lending.reading.text, "No mind");
    tab.state.lending.notice.dismiss();
    tab.wait(1.0);
    assert_eq!(cure(&tab), None);
    tab.say("Anyone home?");
    assert_eq!(cure(&tab), Some(Cure::Choose));
}

#[test]
fn twelve_useless_replies_in_a_row_stop_the_calls_and_a_late_good_one_does_not_undo_that() {
    let mut tab = asked(Tariff::FREE, Rc::default());
    let lending = &mut tab.state.lending;
    for _ in 0..11 {
        lending.take_verdict(Some(unscripted_core::Unusable::Blank));
    }
    assert!(!lending.reading.is_stopped);
    lending.take_verdict(Some(unscripted_core::Unusable::Blank));
    lending.take_verdict(None);
    assert_eq!(lending.reading.text, "Minds stopped");
}
