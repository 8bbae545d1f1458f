//! The numbers that every mind keeps to. Those that set its speed are in [`Tempo`](crate::inner::Tempo).

/// A count of the world's steps, ten to a second.
pub type Tick = u32;

/// How often the world moves.
pub const TICKS_PER_SECOND: Tick = 10;
/// The minute of day 1 at which a world starts.
pub const START_MINUTE: u32 = 8 * 60;
/// The minute of the day at which sleepers wake.
pub const MORNING_MINUTE: u32 = 6 * 60;

/// Opinions run from minus this to this.
pub const OPINION_LIMIT: i32 = 100;
/// An opinion this high makes a friend; its negative, someone hated.
pub const FRIEND_OPINION: i32 = 40;
/// One this high makes someone liked; its negative, disliked.
pub const LIKED_OPINION: i32 = 15;
/// The most that one decision moves one opinion.
pub const OPINION_CHANGE_LIMIT: i32 = 15;

/// How many times the same percepts are put to a model that gives nothing usable.
pub const ASK_TRIES: u32 = 3;
/// The most steps that can be still to come in a character's day.
pub const DAY_STEPS: usize = 8;
/// The most promises and debts that a character can have open.
pub const OPEN_PROMISES: usize = 12;
/// The most sentences that a character keeps of one day.
pub const LASTING_SENTENCES: usize = 3;
/// The longest spoken line, in Unicode scalar values.
pub const LINE_CHARS: usize = 400;
/// No saved time or count may reach this. It is far beyond any real one, and leaves room to add.
pub const COUNT_LIMIT: u32 = 1 << 30;

/// How long a line takes to type or read, at so much a letter. One sign of Japanese, Chinese or
/// Korean is the work of several.
pub fn line_ms(line: &str, letter_ms: u32) -> u32 {
    let sign_ms =
        |sign| if sign < '\u{2e80}' { letter_ms } else { letter_ms.saturating_mul(5) / 2 };
    line.chars().map(sign_ms).fold(0, u32::saturating_add)
}

/// So many seconds, in ticks.
pub const fn seconds(seconds: u32) -> Tick {
    seconds * TICKS_PER_SECOND
}
