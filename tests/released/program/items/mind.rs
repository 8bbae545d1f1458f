//! `unscripted-mind`, as it was first released.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::hash::Hash;
use std::time::{Duration, SystemTime};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use unscripted_mind::{
    Action, Arg, CallId, Cap, Cast, Character, Dossier, Error, Event, Game, GameClock, Intent,
    Line, Loudness, Model, Outcome, Percept, Price, Report, Request, Sighting, Situation, State,
    Status, Step, Time, Trouble, TroubleKind, Urgency, Why,
};

use super::{Auto, Serde};

type Done = Result<(), Error>;

implement!(Cast, Event: Sized);
implement!(Action, Arg, Character, Game, Model: Clone + Debug + DeserializeOwned);
implement!(Outcome, Percept, Sighting, Situation: Clone + Debug + DeserializeOwned);
implement!(Cap, GameClock, Price, Urgency: Copy + Debug + DeserializeOwned);
implement!(Dossier, Intent, Status, Step, Trouble, Why: Clone + Debug + PartialEq + Serialize);
implement!(State, Time, TroubleKind: Copy + Debug + Eq + Serialize);
implement!(Cap, Game, GameClock, Loudness, Situation, Urgency: Default);
implement!(Line, Loudness: Clone + Debug + PartialEq + Serde);
implement!(CallId: Copy + Debug + Ord + Hash);
implement!(Error: Clone + Eq + std::error::Error);

typed! {
    Cast::new => fn(Game) -> Result<Cast, Error>;
    Cast::set_model => fn(&mut Cast, &Model) -> Done;
    Cast::set_cap => fn(&mut Cast, Cap) -> Done;
    Cast::add => fn(&mut Cast, Character) -> Done;
    [Cast::remove, Cast::load, Cast::count_spending] => [fn(&mut Cast, &str) -> Done; 3];
    Cast::set_importance => fn(&mut Cast, &str, f64) -> Done;
    Cast::update => fn(&mut Cast, Duration, SystemTime) -> Done;
    Cast::poll => fn(&mut Cast) -> Option<Event>;
    Cast::report => fn(&mut Cast, CallId, Report);
    Cast::ask => fn(&mut Cast, &str, Situation) -> Done;
    Cast::perceive => fn(&mut Cast, &[&str], &Percept) -> Done;
    Cast::hear => fn(&mut Cast, &[&str], &Line) -> Done;
    Cast::outcome => fn(&mut Cast, &str, &Outcome) -> Done;
    Cast::shift_opinion => fn(&mut Cast, &str, &str, i32) -> Done;
    Cast::is_thinking => fn(&Cast, &str) -> Result<bool, Error>;
    Cast::status => fn(&Cast) -> Status;
    Cast::why => fn(&Cast, u32) -> Option<&Why>;
    Cast::dossier => fn(&Cast, &str) -> Result<Dossier, Error>;
    Cast::save => fn(&Cast) -> String;

    Game::new("").action("", Action::new("").arg("", Arg::one_of([""]))) => Game;
    Character::new("", "", "") => Character;
    Model::new("", "") => Model;
    Price::new => fn(f64, f64) -> Price;
    Line::new("", "").to("") => Line;
    Percept::new("", Urgency::Never) => Percept;
    [Outcome::done(""), Outcome::failed("")] => [Outcome; 2];
    Sighting::new("", "") => Sighting;
    Situation::new("") => Situation;
    CallId => fn(u64) -> CallId;

    [Arg::Text, Arg::Number, Arg::Integer, Arg::Boolean] => [Arg; 4];
    [Arg::Choice, Arg::Person, Arg::Place, Arg::Between(0, 0), Arg::OneOf(vec![])] => [Arg; 5];
    [Urgency::Never, Urgency::Soon, Urgency::Now] => [Urgency; 3];
    [Event::Due, Event::Spending] => [fn(String) -> Event; 2];
    [Event::Speaking, Event::Said] => [fn(Line) -> Event; 2];
    Event::Intent => fn(Intent) -> Event;
    Event::Step => fn(Step) -> Event;
    Event::Trouble => fn(Trouble) -> Event;
    Event::Send => fn(CallId, Request) -> Event;
    Event::Abort => fn(CallId) -> Event;
}

fields!(Game { world: String, actions: BTreeMap<String, Action>, places: Vec<String> });
fields!(Game { clock: GameClock, language: String });
fields!(Action { about: String, args: BTreeMap<String, Arg> });
fields!(GameClock { start_hour: u32, seconds_per_minute: f64 });
fields!(Character { name: String, role: String, about: String, voice: String, wants: String });
fields!(Character { secrets: Vec<String>, opinions: BTreeMap<String, i32>, importance: f64 });
fields!(Character { actions: Option<Vec<String>>, idle_seconds: Option<u32> });
fields!(Model { url: String, name: String, key: String, fallbacks: Vec<String> });
fields!(Model { price: Option<Price>, slow: Option<bool> });
fields!(Price { input: f64, output: f64 });
fields!(Cap { usd_per_day: f64, calls_per_minute: u32 });
fields!(Situation { you: String, people: Vec<Sighting>, things: Vec<String> });
fields!(Situation { actions: Option<Vec<String>>, options: BTreeMap<String, Vec<String>> });
fields!(Sighting { name: String, about: String });
fields!(Percept { what: String, about: Option<String>, urgency: Urgency, lasting: bool });
fields!(Outcome { what: String, failed: bool });
fields!(Line { who: String, to: Option<String>, voice: Loudness, words: String, decision: Option<u32> });
fields!(Intent { who: String, action: String, args: Map<String, Value>, decision: u32 });
fields!(Step { who: String, place: String, doing: String, meet: Option<String>, decision: u32 });
fields!(Trouble { kind: TroubleKind, who: Option<String>, decision: Option<u32>, message: String });
fields!(Status { state: State, usd_today: f64, calls_today: u32, time: Time });
fields!(Time { day: u32, hour: u32, minute: u32 });
fields!(Why { who: String, time: Time, prompt: String, reply: String, thought: String });
fields!(Why { perceived: Vec<String>, noticed: Vec<String>, recalled: Vec<String>, seconds: f64, usd: f64 });
fields!(Dossier { opinions: BTreeMap<String, i32>, recent: Vec<String>, memories: Vec<String> });
fields!(Dossier { promises: Vec<String>, day: Vec<String> });
fields!(Error { field: String, problem: String });

#[test]
fn kinds_keep_their_names() {
    in_order!(Loudness: Whisper Normal Shout);
    named!(Loudness: Whisper Normal Shout);
    named!(State: NoModel Starting Ready Resting Stopped Capped);
    named!(TroubleKind: Call Stopped Capped Unusable Refused);
}
