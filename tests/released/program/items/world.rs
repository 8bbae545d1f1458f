//! The crate's root, `numbers` and `trace`.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;
use unscripted_core::hooks::{Deed, PlainRules, Rules};
use unscripted_core::look::Look;
use unscripted_core::numbers::*;
use unscripted_core::parts::{Part, Style};
use unscripted_core::protocol::{ClientMessage, DecisionId, HostMessage, Pose, Prompt, Seen, View};
use unscripted_core::trace::{Act, Cause, DeedId, Entry, Record};
use unscripted_core::{
    Action, Building, Clarity, Clock, Decision, Definition, DefinitionError, Distance, Dossier,
    Foresight, Heading, Host, Map, Pace, Person, PersonId, Place, Problem, Rulebook, Save,
    SaveError, Seat, Settings, Tick, Tile, Unusable, Voice, World, read_reply,
};

use super::{Auto, Serde};

implement!(Definition, Save, World, Foresight: Debug);
implement!(Person: Debug + Serde);
implement!(Settings, Dossier: Clone + Debug);
implement!(Building: Clone + Debug + PartialEq);
implement!(Map, Place: Clone + Debug + PartialEq + Serde);
implement!(Problem, DefinitionError, Action: Clone + Debug + Eq);
implement!(Record, Entry, Act, Decision, Action, SaveError: Clone + Debug + PartialEq + Serialize);
implement!(Clock, Clarity, Seat: Copy + Debug + Eq);
implement!(Tile, Heading, Distance, Voice, Pace, PersonId: Copy + Debug + Eq + Serde);
implement!(Unusable, Cause, DeedId: Copy + Debug + Eq + Serde);
implement!(Tile, PersonId, Seat: Ord + Hash);
implement!(Distance, DeedId: Ord);
implement!(Distance, Voice, Pace, Action, Decision: Default);
implement!(DefinitionError, SaveError, Unusable: Error);
implement!(Clock: Display);
implement!(Tile: From<[i16; 2]> + Into<[i16; 2]>);

typed! {
    super::any::<Tick>() => u32;
    ("", &PlainRules) => Rulebook<'static>;
    read_reply => fn(&str, &Definition, &dyn Rules) -> Result<Decision, Unusable>;
    Action::name => fn(&Action) -> &str;

    Clock::at => fn(Tick) -> Clock;
    [Clock::day, Clock::minute_of_day] => [fn(Clock) -> u32; 2];
    [Pace::settle_ticks, Pace::gap_ticks] => [fn(Pace) -> Tick; 2];
    Voice::range => fn(Voice) -> Distance;
    Voice::clarity => fn(Voice, Distance) -> Clarity;

    const { Tile::new(0_i32, 0_i32) } => Tile;
    Tile { x: 0_i32, y: 0_i32 } => Tile;
    Tile::distance => fn(Tile, Tile) -> Distance;
    Tile::step => fn(Tile, Heading) -> Tile;
    Tile::heading_to => fn(Tile, Tile) -> Option<Heading>;
    |tile, radius| tile.around(radius).next() => fn(Tile, i32) -> Option<Tile>;
    Heading::of => fn(i32, i32) -> Option<Heading>;
    Heading::offset => fn(Heading) -> (i32, i32);
    Heading::turned => fn(Heading, i32) -> Heading;
    const { [Distance::tiles(1_u32), Distance::hundredths(1_u32)] } => [Distance; 2];
    Distance::as_tiles => fn(Distance) -> f32;

    [Definition::BYTES, Save::BYTES] => [usize; 2];
    Definition::parse => fn(&str) -> Result<Definition, DefinitionError>;
    Definition::read => fn(&[u8], &[Rulebook]) -> Result<Definition, DefinitionError>;
    [Definition::source, Definition::title] => [fn(&Definition) -> &str; 2];
    [Definition::blurb, Definition::opening] => [fn(&Definition) -> &str; 2];
    Definition::plays_like => fn(&Definition) -> Option<&str>;
    Definition::for_guests => fn(&Definition) -> String;
    Definition::map => fn(&Definition) -> &Map;
    Definition::roles => fn(&Definition) -> &[String];

    [Map::width, Map::height] => [fn(&Map) -> i32; 2];
    |map| Box::new(map.tiles()) => fn(&Map) -> Box<dyn Iterator<Item = Tile>>;
    Map::part => fn(&Map, Tile) -> Option<Part>;
    Map::places => fn(&Map) -> &[Place];
    Map::buildings => fn(&Map) -> &[Building];
    Map::building_at => fn(&Map, Tile) -> Option<usize>;
    Map::place_at => fn(&Map, Tile) -> Option<&Place>;
    Map::line_is_clear => fn(&Map, Tile, Tile) -> bool;

    [Seat(0_u32), Seat::HOUSE] => [Seat; 2];
    Settings::new => fn(u64) -> Settings;
    |host| Box::new(host) => fn(Host) -> Box<dyn Send>;
    Host::new => fn(Arc<Definition>, Box<dyn Rules>, Settings) -> Host;
    Host::handle => fn(&mut Host, Seat, ClientMessage);
    Host::person_at => fn(&Host, Seat) -> Option<PersonId>;
    Host::leave => fn(&mut Host, Seat);
    Host::tick => fn(&mut Host);
    Host::take_messages => fn(&mut Host) -> Vec<(Seat, HostMessage)>;
    Host::take_trace => fn(&mut Host) -> Vec<Record>;
    Host::prompt_for => fn(&Host, PersonId) -> Option<Prompt>;
    Host::world => fn(&Host) -> &World;
    Host::checksum => fn(&Host) -> u64;
    Host::save => fn(&Host, &str, &Value) -> String;
    Host::save => fn(&Host, &str, &()) -> String;
    Host::load => fn(Save, &str, Box<dyn Rules>, Settings) -> Result<Host, SaveError>;
    Host::hand_over => fn(&mut Host, &str, &str);
    Save::read => fn(&[u8]) -> Result<Save, SaveError>;
    Save::game => fn(&Save) -> &str;
    Save::take_notes => fn(&mut Save) -> Value;

    World::definition => fn(&World) -> &Arc<Definition>;
    World::pace => fn(&World) -> Pace;
    World::now => fn(&World) -> Tick;
    World::map => fn(&World) -> &Map;
    World::person => fn(&World, PersonId) -> Option<&Person>;
    |world| world.people().chain(world.absent()).next() => fn(&World) -> Option<&Person>;
    World::near => fn(&World, Tile, Distance) -> Vec<PersonId>;
    [World::is_open, World::stops_sight] => [fn(&World, Tile) -> bool; 2];
    World::line_is_clear => fn(&World, Tile, Tile) -> bool;
    World::sees => fn(&World, PersonId, Tile) -> bool;
    World::opinion => fn(&World, PersonId, PersonId) -> i32;
    World::dossier => fn(&World, PersonId) -> Option<Dossier>;
    World::takes_the_blow => fn(&World, PersonId, Tile, PersonId) -> PersonId;
    World::raise_barrier => fn(&mut World, Tile) -> bool;
    World::lower_barrier => fn(&mut World, Tile);
    World::shove => fn(&mut World, PersonId, Heading, u32) -> u32;
    World::witness => fn(&mut World, &Deed);
    [World::harm, World::heal] => [fn(&mut World, Deed); 2];

    Person::id => fn(&Person) -> PersonId;
    [Person::name, Person::role] => [fn(&Person) -> &str; 2];
    Person::look => fn(&Person) -> Look;
    Person::tile => fn(&Person) -> Tile;
    Person::facing => fn(&Person) -> Heading;
    Person::health => fn(&Person) -> u32;
    Person::traits => fn(&Person) -> &BTreeMap<String, String>;
    Person::is_alive => fn(&Person) -> bool;
    Person::pose => fn(&Person) -> Pose;

    Foresight::new => fn(PersonId, Map) -> Foresight;
    Foresight::send => fn(&mut Foresight, ClientMessage) -> ClientMessage;
    Foresight::correct => fn(&mut Foresight, &View);
    Foresight::tick => fn(&mut Foresight) -> Option<Seen>;

    // The values are the games' rules, which may change.
    [TICKS_PER_SECOND, INACTIVE_TICKS, HEAL_TICKS, BLOW_TICKS, DEATH_TICKS] => [Tick; 5];
    [OPINION_FADE_TICKS, START_MINUTE, MORNING_MINUTE, FULL_HEALTH] => [u32; 4];
    [CALLS_PER_MINUTE, CALLS_PER_MINUTE_LIMIT, ASK_TRIES] => [u32; 3];
    [SIGHT, WHISPER_RANGE, NORMAL_RANGE, SHOUT_RANGE, WALK_PER_TICK] => [Distance; 5];
    [OPINION_LIMIT, OPINION_CHANGE_LIMIT, FRIEND_OPINION, LIKED_OPINION] => [i32; 4];
    [STRUCK_OPINION, AIDED_OPINION, SAW_ATTACK_OPINION] => [i32; 3];
    [SAW_FRIEND_ATTACKED_OPINION, SAW_HATED_ATTACKED_OPINION] => [i32; 2];
    [LINE_CHARS, NAME_CHARS, PLAYER_LIMIT] => [usize; 3];
    BLOW_HARM => RangeInclusive<u32>;
    line_ms => fn(&str, u32) -> u32;

    Cause::decision => fn(Cause) -> Option<DecisionId>;
}

fields!(Problem { line: usize, message: String });
fields!(DefinitionError { problems: Vec<Problem> });
fields!(Place { name: String, also: Vec<String>, at: Tile, style: Style });
fields!(Building { min: Tile, max: Tile, style: Style });
fields!(Settings { seed: u64, pace: Pace, trace: bool, house_mind: bool });
fields!(Record { tick: Tick, who: PersonId, entry: Entry });
fields!(Dossier {
    plan: String,
    plan_cause: Option<DecisionId>,
    recollections: Vec<(Tick, String)>,
    log: Vec<(Tick, String)>,
    opinions: Vec<(PersonId, i32, String)>,
});
fields!(Decision {
    thought: String,
    action: Action,
    target: String,
    say: String,
    to: String,
    voice: Voice,
    doing: String,
    remember: String,
    opinion_changes: BTreeMap<String, i32>,
    fields: BTreeMap<String, String>,
});

variant!(Action::Game { 0: String });
variant!(SaveError::Newer { 0: u64 });
variant!(SaveError::OtherGame { 0: String });
variant!(SaveError::Corrupt { 0: String });
variant!(SaveError::Impossible { 0: String });
variant!(Act::Step { 0: Tile });
variant!(Act::Line { 0: String });
variant!(Act::Attack { 0: PersonId });
variant!(Act::Game { 0: String });
variant!(Entry::Deed { id: DeedId, kind: String, target: Option<PersonId>, .. });
variant!(Entry::Deed { attack: bool, harm: u32, .. });
variant!(Entry::Perceived { deed: DeedId, text: String, .. });
variant!(Entry::Asked { id: DecisionId, payer: Option<PersonId>, deeds: Vec<DeedId>, .. });
variant!(Entry::Asked { perceived: Vec<String>, noticed: Vec<String>, recalled: Vec<String>, .. });
variant!(Entry::Opinion { of: PersonId, change: i32, decision: Option<DecisionId>, over: String, .. });
variant!(Entry::Decided { id: DecisionId, decision: Decision, target: Option<PersonId>, .. });
variant!(Entry::Failed { id: DecisionId, .. });
variant!(Entry::Abandoned { id: DecisionId, timed_out: bool, .. });
variant!(Entry::Unusable { id: DecisionId, why: Unusable, .. });
variant!(Entry::Repeat { id: DecisionId, .. });
variant!(Entry::Act { cause: Cause, act: Act, .. });

#[test]
fn variants_keep_their_names() {
    named!(Heading: North NorthEast East SouthEast South SouthWest West NorthWest);
    named!(Voice: Whisper Normal Shout);
    named!(Pace: Human Lively);
    named!(Action: Continue Stay Follow Go WalkAway Attack Flee GoHome Sleep Work Wander Protect);
    named!(Unusable: Blank TooLong OnlyThinking NoObject CutOff Malformed NoFields);
    named!(SaveError: TooLarge NotText CutOff NotASave);
    named!(Act: Sleep Work Protect);
}

#[test]
fn exhaustive_enums_keep_their_variants_in_order() {
    in_order!(Heading: North NorthEast East SouthEast South SouthWest West NorthWest);
    in_order!(Voice: Whisper Normal Shout);
    in_order!(Clarity: Clear Partial Unheard);
}
