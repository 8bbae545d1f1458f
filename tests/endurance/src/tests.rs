//! The run itself, and deliberately broken cases that show that its checks can fail.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use unscripted_core::protocol::{Holder, HostMessage, Stage};
use unscripted_core::{Seat, Tile};

use crate::Weather;
use crate::ledger::{Heap, Ledger, heaps};

const MISHAPS: &str = "late lost doubled misdirected failed garbage join drop reload decision begun \
    set-off brought carried-off left-behind drop-laden death-laden reload-laden reload-in-mid-offer \
    robbery race race-lost old-client time-passed citation spoilt-vote reload-in-mid-trial \
    conviction acquittal";
const DEEDS: &str = "speech blow down yield help-up death revival accusation protect bolt ward kindle \
    mend wall gust scorch pocket drink read lock unlock knock force break make destroy \
    charge vote";
/// Players and characters must each do all of these.
const DEALINGS: &str = "take put hide hold give show search found eat offer trade refuse \
    ask-search allow-search";

#[test]
fn worlds_endure_every_mishap() {
    let mut seen = BTreeMap::<String, u32>::new();
    for seed in 0..8 {
        let mut weather = Weather::new(seed);
        weather.run(6000);
        for (kind, count) in weather.watch.seen {
            *seen.entry(kind).or_default() += count;
        }
    }
    println!("{seen:?}");
    let dealings =
        DEALINGS.split(' ').flat_map(|it| [format!("player's {it}"), format!("mind's {it}")]);
    let tried = MISHAPS.split(' ').chain(DEEDS.split(' ')).map(String::from).chain(dealings);
    let untried: Vec<_> = tried.filter(|kind| !seen.contains_key(kind)).collect();
    assert!(untried.is_empty(), "never tried: {untried:?}");
}

/// Checks a new world's heaps again, after a change that no deed made.
fn check_after(fault: fn(&mut Vec<Heap>)) {
    let host = Weather::new(0).into_host();
    let mut heaps = heaps(host.world());
    heaps.sort_by_key(|heap| heap.name != "the ledger");
    fault(&mut heaps);
    Ledger::new(host.world()).check_heaps(host.world(), heaps, &[]);
}

#[test]
#[should_panic(expected = "the ledger is in two places")]
fn a_thing_in_two_places_is_caught() {
    check_after(|heaps| heaps.push(Heap { holder: heaps[1].holder, ..heaps[0].clone() }));
}

#[test]
#[should_panic(expected = "the ledger is doubled or lost")]
fn a_lost_thing_is_caught() {
    check_after(|heaps| _ = heaps.remove(0));
}

#[test]
#[should_panic(expected = "the ledger moved for no cause")]
fn a_thing_that_moves_by_itself_is_caught() {
    check_after(|heaps| heaps[0].holder = Holder::Tile(Tile::new(1, 1)));
}

#[test]
#[should_panic(expected = "is doubled or lost")]
fn a_reload_that_doubles_a_heap_is_caught() {
    let mut weather = Weather::new(0);
    let save = weather.host.save(weather.game.kind, &());
    let mut save: Value = serde_json::from_str(&save).unwrap();
    let heaps = save["world"]["things"]["heaps"].as_array_mut().unwrap();
    heaps.iter_mut().find(|heap| heap["count"] == 2).unwrap()["count"] = 4.into();
    weather.host = weather.load(&save.to_string());
    weather.run(1);
}

#[test]
#[should_panic(expected = "told of what they do not perceive")]
fn a_satchel_that_is_shown_to_another_player_is_caught() {
    let mut weather = Weather::new(0);
    weather.join(0);
    weather.join(1);
    let things = HostMessage::Things(weather.told[0].clone());
    weather.watch.check(&weather.host, &[], &[(Seat(1), things)]);
}

/// With no reply ever coming, only the trial's own limits can move it on.
#[test]
fn a_trial_ends_even_if_its_model_never_answers() {
    let mut weather = Weather::new(0);
    weather.trial_from = 0;
    weather.is_mute = true;
    while weather.watch.court.stage != Stage::Closed {
        weather.run(100);
        assert!(weather.clock < 20_000, "it came only to {:?}", weather.watch.court.stage);
    }
    assert!(weather.watch.seen.contains_key("acquittal"));
}

/// Tells a new player their own inquiry again, with some fields changed.
fn told_of(changes: Value) -> Weather {
    let mut weather = Weather::new(0);
    weather.join(0);
    let mut inquiry = json!(weather.notebooks[0].inquiry);
    inquiry.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    tell(&mut weather, "inquiry", inquiry);
    weather
}

fn tell(weather: &mut Weather, kind: &str, mut message: Value) {
    message["type"] = kind.into();
    let message = serde_json::from_value(message).unwrap();
    weather.watch.check(&weather.host, &[], &[(Seat(0), message)]);
}

#[test]
#[should_panic(expected = "the truth came too early")]
fn an_epilogue_before_the_verdict_is_caught() {
    let epilogue = json!({
        "case": 0, "tick": 0, "sentence": "", "culprit": "Wat", "motive": "", "way": "",
        "hiding_place": "", "laden": "", "charges": [], "votes": [], "accounts": [],
    });
    tell(&mut told_of(json!({ "stage": "count" })), "epilogue", epilogue);
}

#[test]
#[should_panic(expected = "a vote's reason came too early")]
fn a_reason_in_the_count_is_caught() {
    told_of(json!({ "stage": "count", "votes": [{ "by": "Wat", "why": "He limps." }] }));
}

#[test]
#[should_panic(expected = "a vote was told before all were cast")]
fn a_vote_that_could_sway_another_is_caught() {
    let mut weather = told_of(json!({ "stage": "vote", "votes": [{ "by": "Wat", "why": "" }] }));
    let voter = weather.host.world().people().next().unwrap().id();
    weather.watch.court.note_ballot(voter);
}

#[test]
#[should_panic(expected = "told of an unheard charge")]
fn a_charge_that_a_player_did_not_hear_is_caught() {
    let charge = json!({
        "by": "Ramón", "accused": "Wat", "way": "", "hiding_place": "", "words": "",
        "exhibits": [], "quotes": [],
    });
    told_of(json!({ "stage": "hearing", "charges": [charge] }));
}

#[test]
#[should_panic(expected = "the trial is stuck at Count")]
fn a_trial_that_does_not_end_is_caught() {
    let mut weather = told_of(json!({ "stage": "count" }));
    for _ in 0..300 {
        weather.host.tick();
        weather.collect();
    }
}
