//! The run itself, and deliberately broken cases that show that its checks of things can fail.

use std::collections::BTreeMap;

use serde_json::Value;
use unscripted_core::protocol::{Holder, HostMessage};
use unscripted_core::{Seat, Tile};

use crate::Weather;
use crate::ledger::{Heap, Ledger, heaps};

const MISHAPS: &str = "late lost doubled misdirected failed garbage join drop reload decision begun \
    set-off brought carried-off left-behind drop-laden death-laden reload-laden reload-in-mid-offer \
    robbery race race-lost old-client";
const DEEDS: &str = "speech blow down yield help-up death revival accusation protect bolt ward kindle \
    mend wall gust scorch pocket drink read lock unlock knock force break make";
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
