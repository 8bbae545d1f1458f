//! A definition's `[setting]`: the season, the weather, the first hour, whether the dead wake, and
//! whether people have the powers that a game's rules give.

use serde_json::{Value, json};

use super::fields::{Check, Written};
use crate::Tick;
use crate::numbers::{START_MINUTE, seconds};
use crate::parts::{Climate, Season, Weather};
use crate::text::joined;

const DAY_MINUTES: u32 = 24 * 60;

#[derive(Debug, PartialEq)]
pub(crate) struct Setting {
    pub climate: Climate,
    hour: u32,
    pub dead_wake: bool,
    pub powers: bool,
}

impl Default for Setting {
    fn default() -> Self {
        Self { climate: Climate::default(), hour: START_MINUTE / 60, dead_wake: true, powers: true }
    }
}

impl Setting {
    /// Every world's clock counts from the same morning, so a later start is a later tick.
    pub fn first_tick(&self) -> Tick {
        seconds((self.hour * 60 + DAY_MINUTES - START_MINUTE) % DAY_MINUTES)
    }

    /// For a prompt. What is usual goes without saying.
    pub fn in_words(&self) -> String {
        let season = match self.climate.season {
            None => "",
            Some(Season::Spring) => "It is spring.",
            Some(Season::Summer) => "It is summer.",
            Some(Season::Autumn) => "It is autumn.",
            Some(Season::Winter) => "It is winter.",
        };
        let weather = match self.climate.weather {
            Weather::Clear => "",
            Weather::Rain => "Rain is falling.",
            Weather::Snow => "Snow is falling.",
            Weather::Fog => "There is a fog.",
        };
        let death = if self.dead_wake { "" } else { "Death is final." };
        joined([season, weather, death].map(String::from), " ")
    }

    /// As the file has it.
    pub fn as_table(&self) -> Value {
        let Self { climate, hour, dead_wake, powers } = self;
        let mut table = json!({ "weather": climate.weather, "hour": hour, "dead_wake": dead_wake, "powers": powers });
        if let Some(season) = climate.season {
            table["season"] = json!(season);
        }
        table
    }
}

impl Check<'_> {
    pub(super) fn setting(&mut self, written: Option<Written>) -> Setting {
        let fields = self.fields(written, &["season", "weather", "hour", "dead_wake", "powers"]);
        let usual = Setting::default();
        let season = self.choice(fields.get("season"));
        let weather = self.choice(fields.get("weather")).unwrap_or_default();
        Setting {
            climate: Climate { season, weather },
            hour: fields.get("hour").and_then(|hour| self.hour(hour)).unwrap_or(usual.hour),
            dead_wake: self.flag(fields.get("dead_wake")).unwrap_or(usual.dead_wake),
            powers: self.flag(fields.get("powers")).unwrap_or(usual.powers),
        }
    }

    fn hour(&mut self, written: Written) -> Option<u32> {
        let hour = u32::try_from(self.number(written)?).ok().filter(|&hour| hour <= 24);
        if hour.is_none() {
            self.report(written.span(), "an hour is from 0 to 24".into());
        }
        hour.map(|hour| hour % 24)
    }
}
