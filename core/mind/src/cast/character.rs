//! A character as the game declares it, and as the cast holds it.

use std::collections::BTreeMap;

use serde::Deserialize;
use unscripted_endpoint::order::sort_by_key;

use super::error::{Result, at_most, refuse, some_text, text, within};
use super::game::Game;
use super::people::People;
use crate::clock::Calendar;
use crate::feelings::{Feelings, Opinion};
use crate::ids::PersonId;
use crate::mind::Mind;
use crate::numbers::{COUNT_LIMIT, MORNING_MINUTE, OPINION_LIMIT, Tick, seconds};
use crate::situation::Persona;

const ROLE_CHARS: usize = 60;
const ABOUT_CHARS: usize = 2000;
const SENTENCE_CHARS: usize = 500;
const SECRETS_LIMIT: usize = 16;
const OPINIONS_LIMIT: usize = 256;
const STRONGEST_FEELINGS: usize = 32;
const IDLE_SECONDS_LIMIT: u32 = 24 * 60 * 60;
pub(super) const IMPORTANCE_LIMIT: f64 = 1000.0;
/// No clock gets this far.
pub(super) const NEVER: Tick = COUNT_LIMIT - 1;

/// Someone whom the model plays. Write to them as "you".
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Character {
    /// Nobody else's, in up to 40 characters.
    pub name: String,
    /// What they are, in a word or two: "innkeeper".
    pub role: String,
    /// Who they are, in up to 2,000 characters.
    pub about: String,
    /// Their way of speaking.
    #[serde(default)]
    pub voice: String,
    /// What they are after.
    #[serde(default)]
    pub wants: String,
    /// Up to 16 things that only they know.
    #[serde(default)]
    pub secrets: Vec<String>,
    /// What they think of others at first, by name, from -100 to 100.
    #[serde(default)]
    pub opinions: BTreeMap<String, i32>,
    /// Which of the game's actions they have. The default is all.
    pub actions: Option<Vec<String>>,
    /// Their share of scarce calls: see [`Cast::set_importance`](crate::Cast::set_importance).
    #[serde(default = "usual_importance")]
    pub importance: f64,
    /// They are asked after this long even if nothing has happened. The default is never.
    pub idle_seconds: Option<u32>,
}

fn usual_importance() -> f64 {
    1.0
}

impl Character {
    /// One with the default in every other field.
    pub fn new(name: impl Into<String>, role: impl Into<String>, about: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            role: role.into(),
            about: about.into(),
            voice: String::new(),
            wants: String::new(),
            secrets: vec![],
            opinions: BTreeMap::new(),
            actions: None,
            importance: usual_importance(),
            idle_seconds: None,
        }
    }

    pub(super) fn checked(mut self, game: &Game) -> Result<Self> {
        self.role = some_text("character.role", &self.role, ROLE_CHARS)?;
        self.about = some_text("character.about", &self.about, ABOUT_CHARS)?;
        self.voice = text("character.voice", &self.voice, SENTENCE_CHARS)?;
        self.wants = text("character.wants", &self.wants, SENTENCE_CHARS)?;
        at_most("character.secrets", self.secrets.len(), SECRETS_LIMIT)?;
        for (position, secret) in self.secrets.iter_mut().enumerate() {
            *secret = text(&format!("character.secrets[{position}]"), secret, SENTENCE_CHARS)?;
        }
        at_most("character.opinions", self.opinions.len(), OPINIONS_LIMIT)?;
        for (name, &opinion) in &self.opinions {
            let field = format!("character.opinions.{name}");
            within(&field, opinion, -OPINION_LIMIT..=OPINION_LIMIT)?;
        }
        check_actions("character.actions", self.actions.as_deref(), game)?;
        within("character.importance", self.importance, 0.0..=IMPORTANCE_LIMIT)?;
        if let Some(idle) = self.idle_seconds {
            within("character.idleSeconds", idle, 1..=IDLE_SECONDS_LIMIT)?;
        }
        Ok(self)
    }

    pub(super) fn check_names(&self, people: &People) -> Result<()> {
        people.check_character("character.name", &self.name)?;
        let mut others = self.opinions.keys();
        others.try_for_each(|of| people.check_unlike(&format!("character.opinions.{of}"), of))
    }

    /// Gives its own id, and then those of its opinions.
    pub(super) fn enter(&self, people: &mut People) -> Result<Vec<PersonId>> {
        let mut names = vec![("character.name".to_owned(), self.name.as_str())];
        names.extend(self.opinions.keys().map(|of| (format!("character.opinions.{of}"), &**of)));
        people.enter(&names)
    }

    pub(super) fn has(&self, action: &String) -> bool {
        self.actions.as_ref().is_none_or(|own| own.contains(action))
    }

    pub(super) fn persona(&self) -> Persona {
        let Self { name, role, about, voice, wants, secrets, .. } = self.clone();
        Persona { name, role, about, voice, wants, secrets, ..Persona::default() }
    }
}

pub(super) fn check_actions(field: &str, actions: Option<&[String]>, game: &Game) -> Result<()> {
    match actions.into_iter().flatten().find(|name| !game.actions.contains_key(*name)) {
        Some(unknown) => refuse(field, format!("`{unknown}` is none of the game's actions")),
        None => Ok(()),
    }
}

/// All that is saved of a character.
pub(super) struct Head {
    pub mind: Mind<String>,
    pub feelings: Feelings<String>,
}

impl Head {
    pub fn shift_opinion(&mut self, of: PersonId, change: i32) {
        self.feelings.entry(of).or_insert_with(|| Opinion::new(0, None)).shift(change);
    }

    /// Whom it feels most about. A prompt has no room for more.
    pub fn strongest(&self) -> impl Iterator<Item = PersonId> {
        let mut feelings: Vec<_> = self.feelings.iter().collect();
        sort_by_key(&mut feelings, |(_, opinion)| -opinion.value().abs());
        feelings.into_iter().take(STRONGEST_FEELINGS).map(|(&other, _)| other)
    }
}

/// A character in a cast.
pub(super) struct Member {
    pub character: Character,
    pub head: Head,
    /// When its last turn came, or else when it joined.
    pub waiting_since: Tick,
    /// If the game let its last turn pass, it gets no other until then.
    pub put_off_until: Tick,
}

impl Member {
    /// When to ask it, if nothing happens from now on.
    pub fn next_idle_at(&self, now: Tick) -> Tick {
        let tempo = &self.head.mind.tempo;
        let idly = self.character.idle_seconds.map_or(NEVER, |idle| now + seconds(idle));
        if tempo.plans_days { idly.min(next_morning(tempo.calendar, now)) } else { idly }
    }
}

fn next_morning(calendar: Calendar, now: Tick) -> Tick {
    let tomorrow = calendar.at(now).waking_day() + 1;
    calendar.signed_tick(tomorrow, MORNING_MINUTE).try_into().unwrap_or(NEVER)
}
