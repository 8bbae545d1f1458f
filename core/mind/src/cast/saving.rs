//! A cast's minds as text. Who the characters are is not in it, so a game can rewrite them.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use unscripted_endpoint::lender::Ledger;

use super::character::Head;
use super::data::read_data;
use super::error::{Result, refuse};
use super::game::MINUTE_SECONDS_LIMIT;
use super::people::People;
use super::sorted::Sorted;
use super::{Cast, LAST_TICK};
use crate::clock::{Calendar, MINUTES_PER_DAY};
use crate::feelings::Opinion;
use crate::gate::Withdrawal;
use crate::ids::PersonId;
use crate::mind::Mind;
use crate::numbers::{COUNT_LIMIT, Tick, seconds};
use crate::saved::{SavedMind, SavedOpinion};
use crate::tempo::Tempo;

const FORMAT: u32 = 1;
const LEDGER_FORMAT: u32 = 1;
/// Several times what the most characters come to with full memories.
const SAVED_BYTES: usize = 1 << 30;
const SPENDING_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Saved {
    unscripted_minds: u32,
    tick: Tick,
    start_minute: u32,
    minute_ticks: Tick,
    decisions: u32,
    /// By id.
    people: Vec<String>,
    #[serde(deserialize_with = "heads")]
    heads: Vec<SavedHead>,
}

#[derive(Serialize, Deserialize)]
struct SavedHead {
    who: PersonId,
    mind: SavedMind<String>,
    feelings: Vec<(PersonId, SavedOpinion<String>)>,
}

/// One at a time, since a value takes several times the memory of its text.
fn heads<'de, D: Deserializer<'de>>(text: D) -> std::result::Result<Vec<SavedHead>, D::Error> {
    #[derive(Deserialize)]
    #[serde(try_from = "Value")]
    struct Read(SavedHead);

    impl TryFrom<Value> for Read {
        type Error = super::Error;

        fn try_from(value: Value) -> Result<Self> {
            read_data("head", &value).map(Self)
        }
    }

    Ok(Vec::deserialize(text)?.into_iter().map(|Read(head)| head).collect())
}

/// What is read first, since a later format may have changed all the rest.
#[derive(Deserialize)]
struct Versions {
    unscripted_minds: Option<u32>,
    format: Option<u32>,
}

fn read<'a, T: Deserialize<'a>>(field: &str, text: &'a str, limit: usize) -> Result<T> {
    if text.len() > limit {
        return refuse(field, format!("is larger than {} MiB", limit >> 20));
    }
    serde_json::from_str(text.trim_start_matches('\u{feff}')).or_else(|error| {
        match error.is_eof() {
            true => refuse(field, "is empty or cut off"),
            false => refuse(field, format!("is not as a cast wrote it: {error}")),
        }
    })
}

fn check_format(field: &str, format: Option<u32>, known: u32) -> Result<()> {
    match format {
        Some(format) if format == known => Ok(()),
        Some(format) if format > known => {
            refuse(field, format!("is of format {format}, and needs a later unscripted-mind"))
        }
        _ => refuse(field, "is not what a cast wrote for this"),
    }
}

impl SavedHead {
    fn of(who: PersonId, head: &Head) -> Self {
        let feelings = head.feelings.iter().map(|(&of, opinion)| (of, opinion.save()));
        Self { who, mind: head.mind.save(), feelings: feelings.collect() }
    }

    fn restore(self, people: &People, tempo: Tempo, now: Tick) -> Result<Head> {
        let name = people.name(self.who);
        let mut head = Head { mind: Mind::restore(self.mind, tempo), feelings: BTreeMap::new() };
        head.feelings.extend(self.feelings.into_iter().map(|(of, it)| (of, Opinion::restore(it))));
        if let Err(fault) = head.mind.check(now) {
            return refuse("saved", format!("{name} {fault}"));
        }
        let is_known = |PersonId(id): &PersonId| (*id as usize) < people.names().len();
        let is_possible = |(of, it): (_, &Opinion<String>)| is_known(of) && it.is_possible(now);
        if !is_known(&self.who) || !head.feelings.iter().all(is_possible) {
            return refuse("saved", format!("{name} has a mind or a feeling that cannot be"));
        }
        // Its reply will never come, so it is asked again.
        if let Some(id) = head.mind.question().map(|question| question.id()) {
            head.mind.withdraw(id, Withdrawal::Unwanted);
            head.mind.hurry(now);
            head.mind.day.asked_at = None;
        }
        Ok(head)
    }
}

impl Cast {
    /// The clock and all that every character holds, as JSON with a format version. It has no key.
    pub fn save(&self) -> String {
        let members = self.members.iter().map(|(who, member)| (who, &member.head));
        let heads = members.chain(self.absent.iter()).map(|(&who, head)| SavedHead::of(who, head));
        let saved = Saved {
            unscripted_minds: FORMAT,
            tick: self.now,
            start_minute: self.tempo.calendar.start_minute,
            minute_ticks: self.tempo.calendar.minute_ticks,
            decisions: self.decisions,
            people: self.people.names().to_vec(),
            heads: heads.collect(),
        };
        serde_json::to_string(&saved).expect("a mind is plain data")
    }

    /// Goes back to what [`save`](Self::save) gave, and to its clock and that
    /// clock's pace. Each character gets the mind
    /// that was saved under its name, whether it is added before or after, or else a new one.
    pub fn load(&mut self, saved: &str) -> Result<()> {
        let Versions { unscripted_minds, .. } = read("saved", saved, SAVED_BYTES)?;
        check_format("saved", unscripted_minds, FORMAT)?;
        let saved: Saved = read("saved", saved, SAVED_BYTES)?;
        let Saved { tick, start_minute, minute_ticks, decisions, .. } = saved;
        let is_a_minute = (1..=seconds(MINUTE_SECONDS_LIMIT as u32)).contains(&minute_ticks);
        if tick > LAST_TICK
            || start_minute >= MINUTES_PER_DAY
            || !is_a_minute
            || decisions >= COUNT_LIMIT
        {
            return refuse("saved", "has a clock or a count out of range");
        }
        let mut tempo = self.tempo;
        tempo.calendar = Calendar { start_minute, minute_ticks };
        let mut people = People::default();
        for (position, name) in saved.people.iter().enumerate() {
            if people.enter_one("saved", name)? != PersonId(position as u32) {
                return refuse("saved", format!("names {name} twice"));
            }
        }
        let mut absent = Sorted::default();
        for head in saved.heads {
            absent.insert(head.who, head.restore(&people, tempo, tick)?);
        }
        let mut joining = vec![];
        for (_, member) in self.members.iter() {
            joining.push((member.character.clone(), member.character.enter(&mut people)?));
        }

        self.give_up_all();
        self.events.clear();
        self.whys = Sorted::default();
        self.members = Sorted::default();
        self.people = people;
        self.absent = absent;
        self.tempo = tempo;
        self.now = tick;
        // A reply to a question from before must not pass for one to a new question.
        self.decisions = self.decisions.max(decisions);
        for (character, ids) in joining {
            self.join(character, &ids);
        }
        Ok(())
    }

    /// Counts what an earlier run spent today against the cap. Call it once, with the text of that
    /// run's last [`Event::Spending`](crate::Event::Spending), after the first [`update`](Self::update).
    pub fn count_spending(&mut self, spending: &str) -> Result<()> {
        let Versions { format, .. } = read("spending", spending, SPENDING_BYTES)?;
        check_format("spending", format, LEDGER_FORMAT)?;
        let ledger: Ledger = read_data("spending", &read("spending", spending, SPENDING_BYTES)?)?;
        if !ledger.is_possible() {
            return refuse("spending", "holds a sum below zero");
        }
        self.calls.take_over(&ledger);
        Ok(())
    }
}
