//! The hour of a step, as a model writes it: "18:00", "6 pm", "dusk", "tomorrow 07:30".

use std::fmt;

use serde::{Serialize, Serializer};

use crate::clock::Calendar;
use crate::numbers::Tick;

const NAMED_HOURS: [(&str, u32); 7] = [
    ("dawn", 6),
    ("sunrise", 6),
    ("noon", 12),
    ("midday", 12),
    ("dusk", 18),
    ("sunset", 18),
    ("midnight", 0),
];
/// An hour that passed no longer ago than this means "at once", and not "tomorrow". The clock
/// moves on while a model writes, and it may not look at the clock very closely.
const JUST_PASSED_MINUTES: u32 = 120;
/// A step further off than this many days is taken for a slip.
const DAYS_AHEAD: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Date {
    Next,
    Tomorrow,
    Day(u32),
}

/// A time of day, and perhaps which day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hour {
    minute: u32,
    date: Date,
}

impl Hour {
    pub(super) fn read(written: &str) -> Option<Self> {
        let written = written.to_lowercase().replace(".m", "m");
        let words: Vec<&str> = written.split(|c: char| !c.is_alphabetic()).collect();
        let mut numbers = written.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<u32>);
        let date = if words.contains(&"day") {
            Date::Day(numbers.next()?)
        } else if words.contains(&"tomorrow") {
            Date::Tomorrow
        } else {
            Date::Next
        };
        let named = || NAMED_HOURS.iter().find(|(name, _)| words.contains(name)).map(|it| it.1);
        let (hour, minute) = match numbers.next().or_else(named)? {
            military @ 100.. => (military / 100, military % 100),
            hour => (hour, numbers.next().unwrap_or(0)),
        };
        let hour = match hour {
            1..=11 if words.contains(&"pm") => hour + 12,
            12 if words.contains(&"am") => 0,
            _ => hour,
        };
        (hour <= 24 && minute < 60).then(|| Self { minute: hour % 24 * 60 + minute, date })
    }

    /// When it strikes. That may be a little before `now`. None if it is long past, or too far off.
    pub fn tick(self, now: Tick) -> Option<Tick> {
        self.tick_by(Calendar::USUAL, now)
    }

    pub(crate) fn tick_by(self, calendar: Calendar, now: Tick) -> Option<Tick> {
        let today = calendar.at(now).day();
        let just_passed = i64::from(JUST_PASSED_MINUTES * calendar.minute_ticks);
        let on = |day: u32| {
            let at = calendar.signed_tick(day, self.minute);
            let fits = day <= today + DAYS_AHEAD && at + just_passed >= now.into();
            // An hour before the world began means its very start.
            fits.then_some(at.max(0) as Tick)
        };
        match self.date {
            Date::Next => (today - 1..=today + 1).find_map(on),
            Date::Tomorrow => on(today + 1),
            Date::Day(day) => on(day),
        }
    }
}

impl fmt::Display for Hour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.date {
            Date::Next => {}
            Date::Tomorrow => write!(f, "tomorrow ")?,
            Date::Day(day) => write!(f, "day {day}, ")?,
        }
        write!(f, "{:02}:{:02}", self.minute / 60, self.minute % 60)
    }
}

impl Serialize for Hour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
