//! What a game tells its characters.

use serde::Deserialize;
use unscripted_endpoint::order::sort_by;

use super::Cast;
use super::error::{Result, some_text, within};
use super::events::Line;
use crate::fact::{Fact, Loudness, Party, Speech};
use crate::ids::PersonId;
use crate::mind::Sequel;
use crate::numbers::{LINE_CHARS, OPINION_LIMIT};
use crate::percept::{self, Attention, Gravity, Salience, Weight};

/// Something that a character sees or feels.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Percept {
    /// A sentence to the character, of up to 400 characters: "Tom drew a knife." It is believed,
    /// so a player's words belong in [`Cast::hear`].
    pub what: String,
    /// Whom it is about, by whose presence it is recalled.
    pub about: Option<String>,
    /// How soon it calls for a decision.
    #[serde(default)]
    pub urgency: Urgency,
    /// Whether it goes in long memory, and not only among the last 60 things that happened.
    #[serde(default)]
    pub lasting: bool,
}

impl Percept {
    /// One that is about nobody, and does not last.
    pub fn new(what: impl Into<String>, urgency: Urgency) -> Self {
        Self { what: what.into(), about: None, urgency, lasting: false }
    }
}

/// How soon a percept calls for a decision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Urgency {
    /// It causes no call, and is told with the next question.
    Never,
    /// Once things have settled for 3 seconds, or after 9 if they do not. If no call is free for a
    /// minute, it is only told with the next question.
    #[default]
    Soon,
    /// At once and before anything less, as for a player who waits.
    Now,
}

/// How an intent turned out.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Outcome {
    /// A sentence to the character: "The cask is empty."
    pub what: String,
    /// If it failed, the character soon decides again, at most twice in a row.
    #[serde(default)]
    pub failed: bool,
}

impl Outcome {
    /// Of an intent that was carried out.
    pub fn done(what: impl Into<String>) -> Self {
        Self { what: what.into(), failed: false }
    }

    /// Of one that could not be.
    pub fn failed(what: impl Into<String>) -> Self {
        Self { what: what.into(), failed: true }
    }
}

impl Cast {
    /// Tells some characters what happened.
    pub fn perceive(&mut self, who: &[&str], percept: &Percept) -> Result<()> {
        let who = self.characters(who)?;
        let what = some_text("percept.what", &percept.what, LINE_CHARS)?;
        let about = percept.about.as_ref().map(|name| self.people.enter_one("percept.about", name));
        let (attention, salience) = match percept.urgency {
            Urgency::Never => (Attention::Noticed, Salience::Ordinary),
            Urgency::Soon => (Attention::Pressing(Gravity::Passing), Salience::Ordinary),
            Urgency::Now => (Attention::Pressing(Gravity::Addressed), Salience::Hailed),
        };
        let mut told = percept::Percept::new(Fact::World(what), attention);
        told.about = about.transpose()?;
        told.salience = salience;
        told.weight = percept.lasting.then_some(Weight::Noted);
        for id in who {
            self.give(id, told.clone());
        }
        Ok(())
    }

    /// Tells some characters a line that they hear. Its speaker may be among them.
    ///
    /// A player is answered at once by whom the line is for, or by the only one who hears it.
    /// Characters answer each other three times in a row at most.
    pub fn hear(&mut self, who: &[&str], line: &Line) -> Result<()> {
        let mut hearers = self.characters(who)?;
        let words = some_text("line.words", &line.words, LINE_CHARS)?;
        let mut names = vec![("line.who".to_owned(), line.who.as_str())];
        names.extend(line.to.as_deref().map(|to| ("line.to".to_owned(), to)));
        if let Some(to) = &line.to {
            self.people.check_unlike("line.to", to)?;
        }
        let ids = self.people.enter(&names)?;
        let speaker = ids[0];
        let listener = ids.get(1).copied();
        hearers.retain(|&hearer| hearer != speaker);
        let turn = self.members.get(&speaker).map(|member| member.head.mind.turn);
        let is_a_player = turn.is_none();

        for &hearer in &hearers {
            let party = |id| match id == hearer {
                true => Party::Me,
                false => Party::Other(self.people.named(id)),
            };
            let is_for_me = listener.map_or(is_a_player && hearers.len() == 1, |to| to == hearer);
            let is_for_all = listener.is_none() && (is_a_player || line.voice == Loudness::Shout);
            let attention = match (is_for_me, is_for_all) {
                (true, _) => Attention::Pressing(Gravity::Addressed),
                (_, true) => Attention::Pressing(Gravity::Shout),
                _ => Attention::Noticed,
            };
            let speech = Speech {
                speaker: party(speaker),
                to: listener.map(party),
                loudness: line.voice,
                words: words.clone(),
                in_sight: true,
            };
            let mut heard = percept::Percept::new(Fact::Speech(speech), attention).about(speaker);
            heard.turn = turn.unwrap_or(0);
            heard.weight = is_for_me.then_some(Weight::Told);
            if is_for_me && is_a_player {
                heard.salience = Salience::Hailed;
            }
            self.give(hearer, heard);
        }
        Ok(())
    }

    /// Tells a character how its last intent turned out. It remembers what it chose without this.
    pub fn outcome(&mut self, who: &str, outcome: &Outcome) -> Result<()> {
        let what = some_text("outcome.what", &outcome.what, LINE_CHARS)?;
        let sequel = if outcome.failed { Sequel::Decision } else { Sequel::Nothing };
        let now = self.now;
        self.member_mut(who)?.head.mind.learn_outcome(what, sequel, now);
        Ok(())
    }

    /// Moves what a character thinks of someone, by a rule of the game's. Its model moves it too.
    pub fn shift_opinion(&mut self, who: &str, of: &str, change: i32) -> Result<()> {
        self.character(who)?;
        within("change", change, -2 * OPINION_LIMIT..=2 * OPINION_LIMIT)?;
        let other = self.people.enter_one("of", of)?;
        self.member_mut(who)?.head.shift_opinion(other, change);
        Ok(())
    }

    fn characters(&self, names: &[&str]) -> Result<Vec<PersonId>> {
        let mut ids = names.iter().map(|name| self.character(name)).collect::<Result<Vec<_>>>()?;
        sort_by(&mut ids, Ord::cmp);
        ids.dedup();
        Ok(ids)
    }

    fn give(&mut self, who: PersonId, percept: percept::Percept<String>) {
        // Someone who waits for an answer does not wait for the next tick too.
        self.may_be_due |= percept.salience.is_urgent();
        if let Some(member) = self.members.get_mut(&who) {
            member.head.mind.perceive(percept, self.now);
        }
    }
}
