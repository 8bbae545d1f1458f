//! The numbers of the world's rules. The help screen is made from these, so it cannot drift.
//! Those that set the tempo of thought are in [`Pace`](crate::Pace).

use std::ops::RangeInclusive;

use unscripted_endpoint::Capacity;
pub(crate) use unscripted_mind::numbers::seconds;
pub use unscripted_mind::numbers::{
    ASK_TRIES, FRIEND_OPINION, LIKED_OPINION, LINE_CHARS, MORNING_MINUTE, OPEN_PROMISES,
    OPINION_CHANGE_LIMIT, OPINION_LIMIT, START_MINUTE, TICKS_PER_SECOND, line_ms,
};

use crate::{Distance, Tick};

/// A player who gives no input for this long is inactive.
pub const INACTIVE_TICKS: Tick = seconds(120);

/// How far anyone sees, walls permitting.
pub const SIGHT: Distance = Distance::tiles(9);
/// How far a whisper carries.
pub const WHISPER_RANGE: Distance = Distance::hundredths(250);
/// How far a normal voice carries.
pub const NORMAL_RANGE: Distance = Distance::tiles(7);
/// How far a shout carries.
pub const SHOUT_RANGE: Distance = Distance::tiles(16);
/// Any voice from this near wakes a sleeper.
pub(crate) const WAKING_RANGE: Distance = Distance::hundredths(250);
/// Stopping this near someone is walking up to them.
pub(crate) const WALK_UP_RANGE: Distance = Distance::hundredths(225);
/// Walking up to the same person again within this time is not news.
pub(crate) const WALK_UP_AGAIN_TICKS: Tick = seconds(60);

/// Everyone's full health.
pub const FULL_HEALTH: u32 = 100;
/// The time in which one point of health returns.
pub const HEAL_TICKS: Tick = seconds(3);
/// What a blow takes.
pub const BLOW_HARM: RangeInclusive<u32> = 9..=10;
/// The time between two blows.
pub const BLOW_TICKS: Tick = 12;
/// Arm's length: the eight neighbouring tiles.
pub(crate) const BLOW_REACH: Distance = Distance::hundredths(150);
/// How long someone lies beaten if nobody helps them up, and how long a yielding is seen to last.
pub const PLIGHT_TICKS: Tick = seconds(30);
/// For this long after someone has gone down, a player's further blow is taken for a slip.
pub(crate) const MERCY_TICKS: Tick = seconds(2);
/// What being helped up gives.
pub const HELP_UP_HEALTH: u32 = 10;
/// How long the dead lie before they wake at home.
pub const DEATH_TICKS: Tick = seconds(30);

/// The ground a walker covers in a tick.
pub const WALK_PER_TICK: Distance = Distance::hundredths(30);
pub(crate) const RUN_PER_TICK: Distance = Distance::hundredths(45);
pub(crate) const FOLLOW_WITHIN: Distance = Distance::tiles(2);
/// A leader or a quarry this far off is lost.
pub(crate) const LOST_AT: Distance = Distance::tiles(18);
pub(crate) const WALK_AWAY_TO: Distance = Distance::tiles(8);
pub(crate) const FLEE_TO: Distance = Distance::tiles(14);
pub(crate) const WANDER_WITHIN: Distance = Distance::tiles(8);

/// The most kinds of thing that anyone carries.
pub const SATCHEL_LIMIT: usize = 12;
/// The most bulky things that anyone carries.
pub const BULKY_LIMIT: u32 = 3;
/// The most things or heaps that can be put on one tile, or in one container.
pub(crate) const ROOM_LIMIT: usize = 24;
/// The most things or heaps in a world. Past it, no heap is split and nothing new comes in.
pub(crate) const HEAP_LIMIT: usize = 8192;
/// The most of one kind in a world.
pub const THING_COUNT_LIMIT: u32 = 9999;
pub(crate) const THING_NAME_CHARS: usize = 40;
/// The longest that an offer's price can be.
pub const PRICE_CHARS: usize = 80;
/// How near two people come to hand something over: across a counter.
pub(crate) const HANDING_REACH: Distance = Distance::hundredths(225);
/// Out of doors, a search finds what is hidden this near.
pub const SEARCH_RANGE: Distance = Distance::tiles(4);
/// How long it takes to search a place.
pub const SEARCH_TICKS: Tick = seconds(5);
/// The same for a container or a person.
pub(crate) const RUMMAGE_TICKS: Tick = seconds(2);
/// How long it takes to force a lock.
pub const FORCE_TICKS: Tick = seconds(8);
/// How long an offer stands.
pub const OFFER_TICKS: Tick = seconds(45);
/// How many heaps that they own or have put down anyone keeps track of.
pub(crate) const KEPT_LIMIT: usize = 16;
/// A worker makes no more of a kind while carrying this many batches of it.
pub(crate) const MADE_BATCHES: u32 = 3;
/// What eating gives.
pub const MEAL_HEALTH: u32 = 10;

/// How long after setting off for an appointment a character gives up waiting: a game hour.
pub(crate) const APPOINTMENT_TICKS: Tick = seconds(60);
/// Two people this near have met, and someone this near to a place is at it.
pub(crate) const MEETING_RANGE: Distance = Distance::tiles(5);

/// What a first blow does to the victim's opinion.
pub const STRUCK_OPINION: i32 = -45;
/// What seeing an attack does to an onlooker's opinion of the attacker.
pub const SAW_ATTACK_OPINION: i32 = -12;
/// The same, when the victim is the onlooker's friend.
pub const SAW_FRIEND_ATTACKED_OPINION: i32 = -25;
/// The same, when the onlooker hates the victim.
pub const SAW_HATED_ATTACKED_OPINION: i32 = 5;
/// What being healed does to one's opinion of the healer.
pub const AIDED_OPINION: i32 = 8;
/// The time in which an opinion fades one point: a game hour.
pub const OPINION_FADE_TICKS: Tick = seconds(60);
/// A blow after a lull this long starts a new fight, and so is a first blow again.
pub(crate) const FIGHT_LULL_TICKS: Tick = seconds(60);

/// In a crowd, how many people a character follows the comings and goings of, and how many of the
/// cast it remembers having seen. Without these, a world would grow as the square of its people.
pub(crate) const WATCHED_LIMIT: usize = 48;
pub(crate) const MET_LIMIT: usize = 48;
/// The same for opinions of the cast that were formed in play.
pub(crate) const FORMED_OPINIONS_LIMIT: usize = 48;
/// In a larger cast, people do not all know each other's names.
pub(crate) const ROSTER_LIMIT: usize = 24;
/// The most calls that one payer is asked for in a minute, unless they say otherwise.
pub const CALLS_PER_MINUTE: u32 = Capacity::HOSTED.calls_per_minute;
/// The most that they can say.
pub const CALLS_PER_MINUTE_LIMIT: u32 = Capacity::MOST_CALLS_PER_MINUTE;

/// The longest name or role.
pub const NAME_CHARS: usize = 24;
/// The least time between two lines of one player.
pub(crate) const LINE_GAP_TICKS: Tick = 5;
/// The most players in one world.
pub const PLAYER_LIMIT: usize = 32;

/// When a crime is tried, unless players call for it sooner: 18:00 on day 3.
pub const TRIAL_TICK: Tick = seconds(2 * 24 * 60 + 18 * 60 - START_MINUTE);
/// Whoever is this near to the court, on its side of any wall, is at the trial.
pub const COURT_RANGE: Distance = Distance::tiles(6);
/// A hearing ends when nobody has spoken in it for this long.
pub const HEARING_LULL_TICKS: Tick = seconds(180);
/// The most things and lines, together, in one charge.
pub const EXHIBIT_LIMIT: usize = 6;
/// How often one player can make a charge, or make it anew.
pub const CHARGE_LIMIT: usize = 3;
/// How many of the things that a player has found are kept for the trial.
pub(crate) const FINDS_LIMIT: usize = 48;
/// How many of the lines that a world's players have heard can be quoted.
pub(crate) const QUOTABLE_LIMIT: usize = 8192;
