//! `protocol`.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use serde_json::Value;
use unscripted_core::look::Look;
use unscripted_core::protocol::{
    Acquaintance, Aim, Capacity, Case, ClientMessage, Closed, DecisionId, Ending, Event, Farewell,
    Guests, HostMessage, Join, Minds, Pose, Prompt, Refusal, RelationsRow, Seen, Shared, VERSION,
    View,
};
use unscripted_core::{Heading, Map, Pace, PersonId, Tick, Tile, Unusable, Voice};

use super::{Auto, Serde};

type Words = BTreeMap<String, String>;

implement!(ClientMessage, HostMessage, Join, Prompt: Clone + Debug + PartialEq + Serde);
implement!(Acquaintance, View, Seen, Event, RelationsRow: Clone + Debug + PartialEq + Serde);
implement!(Case, Ending, Shared, Guests, Closed: Clone + Debug + PartialEq + Serde);
implement!(DecisionId, Aim, Capacity, Pose, Minds: Copy + Debug + Eq + Serde);
implement!(Refusal, Farewell: Clone + Eq + Serde + Error);
implement!(DecisionId: Ord + Hash);
implement!(Minds, Shared, Guests: Default);
implement!(Closed: From<Farewell>);

typed! {
    VERSION => u32;
    [Capacity::HOSTED, Capacity::SLOW] => [Capacity; 2];
    Join::new => fn(String) -> Join;
    Join::new => fn(&'static str) -> Join;
    View::abridged => fn(&View, &View) -> View;
    View::restore => fn(&mut View, &View);
    |aim| match aim {
        Aim::Person(who) => Ok(who),
        Aim::Tile(tile) => Err(tile),
    } => fn(Aim) -> Result<PersonId, Tile>;
}

fields!(Join { version: u32, name: String, look: Look, role: Option<String>, traits: Words });
fields!(Join { token: Option<String>, invite: Option<String>, pace: Pace, language: Option<String> });
fields!(Capacity { at_once: u32, timeout_s: u32, for_others: bool, calls_per_minute: u32 });
fields!(Prompt { system: String, user: String, schema: Value });
fields!(Acquaintance { id: PersonId, name: String, role: String, look: Look, traits: Words });
fields!(View { tick: Tick, people: Vec<Seen>, unchanged: Vec<PersonId> });
fields!(View { goal: Option<Tile>, game: Value });
fields!(Seen { id: PersonId, tile: Tile, at: [i32; 2], facing: Heading, pose: Pose });
fields!(Seen { health: u32, typing: bool, doing: String });
fields!(Event { tick: Tick, kind: String, actor: Option<PersonId>, target: Option<PersonId> });
fields!(Event { at: Option<Tile>, voice: Option<Voice>, words: Option<String>, amount: u32 });
fields!(RelationsRow { who: PersonId, opinions: Vec<(PersonId, i32)> });
fields!(Case { question: String, lead: String, lead_at: String, ending: Option<Ending> });
fields!(Ending { accused: String, culprit: String, secret: String, clues: Vec<(String, String)> });
fields!(Shared { minds: Minds, invite: Option<String> });
fields!(Guests { names: Vec<String> });
fields!(Closed { why: Farewell, message: String });

variant!(ClientMessage::Join { 0: Join });
variant!(ClientMessage::Steer { heading: Option<Heading> });
variant!(ClientMessage::WalkTo { tile: Tile });
variant!(ClientMessage::Approach { who: PersonId });
variant!(ClientMessage::Follow { who: PersonId });
variant!(ClientMessage::Strike { who: PersonId });
variant!(ClientMessage::Protect { who: PersonId });
variant!(ClientMessage::Accuse { who: PersonId });
variant!(ClientMessage::Say { text: String, to: Option<PersonId>, voice: Voice });
variant!(ClientMessage::Typing { on: bool });
variant!(ClientMessage::Perform { action: String, fields: Words, aim: Option<Aim> });
variant!(ClientMessage::Present { here: bool });
variant!(ClientMessage::Lend { mind: Option<Capacity> });
variant!(ClientMessage::Reply { id: DecisionId, text: Option<String> });
variant!(ClientMessage::Remove { name: String });

variant!(HostMessage::Welcome { version: u32, you: PersonId, map: Map, pace: Pace, .. });
variant!(HostMessage::Meet { 0: Acquaintance });
variant!(HostMessage::View { 0: View });
variant!(HostMessage::Event { 0: Event });
variant!(HostMessage::Relations { rows: Vec<RelationsRow>, .. });
variant!(HostMessage::Case { 0: Case });
variant!(HostMessage::Refused { why: Refusal, .. });
variant!(HostMessage::Ask { id: DecisionId, prompt: Prompt, for_others: bool, .. });
variant!(HostMessage::AtCeiling { seconds: u32, .. });
variant!(HostMessage::Abandon { id: DecisionId, timed_out: bool, .. });
variant!(HostMessage::Verdict { id: DecisionId, unusable: Option<Unusable>, .. });
variant!(HostMessage::Shared { 0: Shared });
variant!(HostMessage::Guests { 0: Guests });
variant!(HostMessage::Closed { 0: Closed });

#[test]
fn variants_keep_their_names() {
    named!(ClientMessage: Relations Guests NewInvite DeleteWorld);
    named!(HostMessage: Stopped);
    named!(Pose: Standing Walking Running Working Asleep Dead);
    named!(Minds: Players Relay Resting Spent);
    named!(Refusal: NotJoined AlreadyJoined WorldFull BadName BadLanguage NameTaken UnknownRole);
    named!(Refusal: EmptyLine LongLine TooFast Dead NotInSight TargetDead NoWay UnknownAction);
    named!(Refusal: AlreadyAccused NotTheMaker);
    named!(Farewell: Unreadable BadWorldName NotInvited Removed Replaced Stalled WorldEnded);
    named!(Farewell: Deleted StorageFull Unopenable Stopping);
}

#[test]
fn refusals_and_farewells_keep_their_details() {
    let refusals =
        [Refusal::Version { speaks: 1_u32 }, Refusal::Game { key: "k".into(), told: "t".into() }];
    assert_eq!(
        serde_json::json!(refusals),
        serde_json::json!([
            { "cause": "version", "speaks": 1 },
            { "cause": "game", "key": "k", "told": "t" },
        ])
    );
    let farewells = [
        Farewell::RelayIsOlder { speaks: 1_u32 },
        Farewell::RelayIsNewer { speaks: 2_u32 },
        Farewell::TooBig { bytes: 3_u32 },
        Farewell::TooFast { per_second: 4_u32 },
        Farewell::TooManyConnections { limit: 5_u32 },
        Farewell::TooManyWorlds { limit: 6_u32 },
    ];
    assert_eq!(
        serde_json::json!(farewells),
        serde_json::json!([
            { "cause": "relay_is_older", "speaks": 1 },
            { "cause": "relay_is_newer", "speaks": 2 },
            { "cause": "too_big", "bytes": 3 },
            { "cause": "too_fast", "per_second": 4 },
            { "cause": "too_many_connections", "limit": 5 },
            { "cause": "too_many_worlds", "limit": 6 },
        ])
    );
}
