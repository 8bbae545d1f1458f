//! The numbers of the world's rules. The help screen is made from these, so it cannot drift.
//! Those that set the tempo of thought are in [`Pace`](crate::Pace).

use std::ops::RangeInclusive;

use crate::protocol::Capacity;
use crate::{Distance, Tick};

/// How often the world moves.
pub const TICKS_PER_SECOND: Tick = 10;
/// The minute of day 1 at which a world starts.
pub const START_MINUTE: u32 = 8 * 60;
/// The minute of the day at which sleepers wake.
pub const MORNING_MINUTE: u32 = 6 * 60;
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

/// Opinions run from minus this to this.
pub const OPINION_LIMIT: i32 = 100;
/// An opinion this high makes a friend; its negative, someone hated.
pub const FRIEND_OPINION: i32 = 40;
/// One this high makes someone liked; its negative, disliked.
pub const LIKED_OPINION: i32 = 15;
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
/// The most that one decision moves one opinion.
pub const OPINION_CHANGE_LIMIT: i32 = 15;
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
pub(crate) const PERCEIVED_LIMIT: usize = 6;
pub(crate) const NOTICED_LIMIT: usize = 14;
pub(crate) const MEMORY_LINES: usize = 60;
pub(crate) const MEMORY_LINES_IN_PROMPT: usize = 12;
/// How many things long memory holds, and how many of them a prompt recalls.
pub(crate) const RECOLLECTIONS: usize = 64;
pub(crate) const RECALLED: usize = 4;
pub(crate) const NOTE_CHARS: usize = 160;
/// The most calls that one payer is asked for in a minute, unless they say otherwise.
pub const CALLS_PER_MINUTE: u32 = Capacity::HOSTED.calls_per_minute;
/// The most that they can say.
pub const CALLS_PER_MINUTE_LIMIT: u32 = Capacity::MOST_CALLS_PER_MINUTE;
/// How many of its own lines a character may not repeat.
pub(crate) const OWN_LINES: usize = 15;
/// How many times the same events are put to a model that gives nothing usable.
pub const ASK_TRIES: u32 = 3;

/// The longest spoken line, in Unicode scalar values.
pub const LINE_CHARS: usize = 400;
/// The longest name or role.
pub const NAME_CHARS: usize = 24;
pub(crate) const DOING_CHARS: usize = 60;
/// The least time between two lines of one player.
pub(crate) const LINE_GAP_TICKS: Tick = 5;
/// The most players in one world.
pub const PLAYER_LIMIT: usize = 32;

/// How long a line takes to type or read, at so much a letter. One sign of Japanese, Chinese or
/// Korean is the work of several.
pub fn line_ms(line: &str, letter_ms: u32) -> u32 {
    let sign_ms =
        |sign| if sign < '\u{2e80}' { letter_ms } else { letter_ms.saturating_mul(5) / 2 };
    line.chars().map(sign_ms).fold(0, u32::saturating_add)
}

pub(crate) const fn seconds(seconds: u32) -> Tick {
    seconds * TICKS_PER_SECOND
}
