//! The moment as a game describes it, and what a character can choose in it.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::arguments::Arg;
use super::character::{Character, check_actions};
use super::error::{Result, at_most, refuse, text};
use super::game::{Game, OPTIONS_LIMIT, check_options};
use super::sorted::Sorted;

const YOU_CHARS: usize = 2000;
const SEEN_CHARS: usize = 200;

/// What a character can tell of the moment. It must hold nothing that the character could not know.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Situation {
    /// Where it is, what it has and how it stands, in up to 2,000 characters: "You are behind the bar."
    pub you: String,
    /// Up to 64 people in sight, the nearest first.
    pub people: Vec<Sighting>,
    /// Up to 64 things in sight, each in a sentence of up to 200 characters.
    pub things: Vec<String>,
    /// Which of its actions are possible now. The default is all.
    pub actions: Option<Vec<String>>,
    /// What each [`Arg::Choice`] can be now, by its name, or by `drop.item` for one action alone.
    /// With no options, its action is not possible.
    pub options: BTreeMap<String, Vec<String>>,
}

/// Someone in sight.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Sighting {
    /// A character's, or anyone else's.
    pub name: String,
    /// What is seen of them, in up to 200 characters: "by the door, soaked".
    #[serde(default)]
    pub about: String,
}

impl Sighting {
    /// From both its fields.
    pub fn new(name: impl Into<String>, about: impl Into<String>) -> Self {
        Self { name: name.into(), about: about.into() }
    }
}

/// The actions that are possible at one moment, with each of their arguments. Whatever is chosen
/// from a list is an [`Arg::OneOf`] here.
pub(super) type Offer = Sorted<String, Vec<(String, Arg)>>;

impl Situation {
    /// One with nothing in sight.
    pub fn new(you: impl Into<String>) -> Self {
        Self { you: you.into(), ..Self::default() }
    }

    pub(super) fn checked(mut self, game: &Game) -> Result<Self> {
        self.you = text("situation.you", &self.you, YOU_CHARS)?;
        at_most("situation.people", self.people.len(), OPTIONS_LIMIT)?;
        for (position, seen) in self.people.iter_mut().enumerate() {
            let field = format!("situation.people[{position}].about");
            seen.about = text(&field, &seen.about, SEEN_CHARS)?;
        }
        at_most("situation.things", self.things.len(), OPTIONS_LIMIT)?;
        for (position, thing) in self.things.iter_mut().enumerate() {
            *thing = text(&format!("situation.things[{position}]"), thing, SEEN_CHARS)?;
        }
        self.things.retain(|thing| !thing.is_empty());
        check_actions("situation.actions", self.actions.as_deref(), game)?;
        for (name, options) in &self.options {
            let field = format!("situation.options.{name}");
            let (only, arg) = name.split_once('.').unwrap_or(("", name));
            let mut actions = game.actions.iter().filter(|(it, _)| only.is_empty() || *it == only);
            if !actions.any(|(_, action)| action.args.get(arg) == Some(&Arg::Choice)) {
                return refuse(&field, r#"no action has a "choice" of that name"#);
            }
            check_options(&field, options)?;
        }
        Ok(self)
    }

    pub(super) fn offer(&self, game: &Game, character: &Character, present: &[String]) -> Offer {
        let narrowed = |action: &str, (name, arg): (&String, &Arg)| {
            let options = match arg {
                Arg::Choice => {
                    self.options.get(&format!("{action}.{name}")).or(self.options.get(name))?
                }
                Arg::Person => present,
                Arg::Place => &game.places,
                _ => return Some((name.clone(), arg.clone())),
            };
            (!options.is_empty()).then(|| (name.clone(), Arg::one_of(options)))
        };
        let mut offer = Offer::default();
        for (name, action) in &game.actions {
            if character.has(name)
                && self.actions.as_ref().is_none_or(|possible| possible.contains(name))
                && let Some(args) = action.args.iter().map(|arg| narrowed(name, arg)).collect()
            {
                offer.insert(name.clone(), args);
            }
        }
        offer
    }
}
