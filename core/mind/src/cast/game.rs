//! What a game declares once: its world, its clock and what can be done in it.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::arguments::Arg;
use super::error::{Result, at_most, label, refuse, some_text, text, within};
use crate::clock::Calendar;
use crate::numbers::{TICKS_PER_SECOND, Tick};
use crate::reply::is_a_field;
use crate::text::{means_nobody, squashed};

const WORLD_CHARS: usize = 4000;
const ABOUT_CHARS: usize = 300;
const WORD_CHARS: usize = 40;
const ACTIONS_LIMIT: usize = 64;
const ARGS_LIMIT: usize = 8;
pub(super) const OPTIONS_LIMIT: usize = 64;
const OPTION_CHARS: usize = 60;
pub(super) const MINUTE_SECONDS_LIMIT: f64 = 3600.0;

/// What is the same for every character.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Game {
    /// What everyone knows of the world, in up to 4,000 characters.
    pub world: String,
    /// Up to 64, by names such as `open_gate`. Speaking needs none.
    pub actions: BTreeMap<String, Action>,
    /// Up to 64. With any, each character plans its day among them: see [`Step`](crate::Step).
    pub places: Vec<String>,
    /// The time of day that characters are told.
    pub clock: GameClock,
    /// The language to speak, by its English name. Characters answer in any that they hear.
    pub language: String,
}

impl Game {
    /// One with no actions and no places.
    pub fn new(world: impl Into<String>) -> Self {
        Self { world: world.into(), ..Self::default() }
    }

    /// The same, with one more action.
    pub fn action(mut self, name: impl Into<String>, action: Action) -> Self {
        self.actions.insert(name.into(), action);
        self
    }

    pub(super) fn checked(mut self) -> Result<Self> {
        self.world = text("world", &self.world, WORLD_CHARS)?;
        self.language = text("language", &self.language, WORD_CHARS)?;
        check_options("places", &self.places)?;
        at_most("actions", self.actions.len(), ACTIONS_LIMIT)?;
        check_words("actions", self.actions.keys())?;
        for (name, action) in &mut self.actions {
            let field = format!("actions.{name}");
            if means_nobody(name) {
                return refuse(&field, "means no action, which a character can always choose");
            }
            action.check(&field, !self.places.is_empty())?;
        }
        self.check_types()?;
        Ok(self)
    }

    /// One schema holds the arguments of every action, so a name has one type in all of them.
    fn check_types(&self) -> Result<()> {
        for (name, action) in &self.actions {
            for (arg, kind) in &action.args {
                let differs = |other: &Arg| other.json_type() != kind.json_type();
                let mut actions = self.actions.iter();
                if let Some((other, _)) =
                    actions.find(|(_, it)| it.args.get(arg).is_some_and(differs))
                {
                    let problem = format!("is of another type in `{other}`: rename one of the two");
                    return refuse(&format!("actions.{name}.args.{arg}"), problem);
                }
            }
        }
        Ok(())
    }
}

/// Something that a character can choose to do, and that the game carries out.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Action {
    /// What it does, for the model, in up to 300 characters.
    pub about: String,
    /// Up to 8, by name. An intent has them all.
    #[serde(default)]
    pub args: BTreeMap<String, Arg>,
}

impl Action {
    /// One with no arguments.
    pub fn new(about: impl Into<String>) -> Self {
        Self { about: about.into(), args: BTreeMap::new() }
    }

    /// The same, with one more argument.
    pub fn arg(mut self, name: impl Into<String>, arg: Arg) -> Self {
        self.args.insert(name.into(), arg);
        self
    }

    fn check(&mut self, field: &str, has_places: bool) -> Result<()> {
        self.about = some_text(&format!("{field}.about"), &self.about, ABOUT_CHARS)?;
        let field = format!("{field}.args");
        at_most(&field, self.args.len(), ARGS_LIMIT)?;
        check_words(&field, self.args.keys())?;
        for (name, arg) in &self.args {
            let field = format!("{field}.{name}");
            match arg {
                _ if is_a_field(name) && name != "to" && name != "target" => {
                    return refuse(&field, "is a field of every reply: give it another name");
                }
                Arg::OneOf(options) if options.is_empty() => return refuse(&field, "is empty"),
                Arg::OneOf(options) => check_options(&field, options)?,
                Arg::Between(min, max) if min > max => return refuse(&field, "has min above max"),
                Arg::Place if !has_places => return refuse(&field, "needs the game's `places`"),
                _ => {}
            }
        }
        Ok(())
    }
}

/// How the game's time of day follows the time that has been played.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct GameClock {
    /// The hour at which play starts, from 0 to 23. The default is 8.
    pub start_hour: u32,
    /// How long a minute lasts in play, from 0.1 to 3,600 and to the nearest tenth. The default is 60.
    pub seconds_per_minute: f64,
}

impl Default for GameClock {
    fn default() -> Self {
        Self { start_hour: 8, seconds_per_minute: 60.0 }
    }
}

impl GameClock {
    pub(super) fn calendar(self) -> Result<Calendar> {
        within("clock.startHour", self.start_hour, 0..=23)?;
        within("clock.secondsPerMinute", self.seconds_per_minute, 0.1..=MINUTE_SECONDS_LIMIT)?;
        let minute_ticks = (self.seconds_per_minute * f64::from(TICKS_PER_SECOND)).round() as Tick;
        Ok(Calendar { start_minute: self.start_hour * 60, minute_ticks })
    }
}

pub(super) fn check_options(field: &str, options: &[String]) -> Result<()> {
    at_most(field, options.len(), OPTIONS_LIMIT)?;
    for (position, option) in options.iter().enumerate() {
        label(&format!("{field}[{position}]"), option, OPTION_CHARS)?;
    }
    Ok(())
}

/// A reply is read without regard to case or underscores, so names must differ in more.
fn check_words<'a>(field: &str, names: impl Iterator<Item = &'a String>) -> Result<()> {
    let mut earlier: Vec<&String> = vec![];
    for name in names {
        let is_a_word = name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || c == '_')
            && name.chars().count() <= WORD_CHARS;
        let field = format!("{field}.{name}");
        if !is_a_word {
            let problem = format!("must be one word of up to {WORD_CHARS} letters, digits and _");
            return refuse(&field, problem);
        }
        if let Some(other) = earlier.iter().find(|other| squashed(other) == squashed(name)) {
            return refuse(&field, format!("cannot be told from `{other}` in a reply"));
        }
        earlier.push(name);
    }
    Ok(())
}
