//! A mind as it is saved. These types are the format: the mind's own can change without them.
//!
//! To change a name or a meaning here, whoever writes saves must raise their format and migrate.

mod lasting;

use serde::{Deserialize, Serialize};

use self::lasting::SavedLasting;
use crate::fact::{Fact, Loudness, Tie, Worded};
use crate::feelings::Opinion;
use crate::gate::{Gate, Question};
use crate::ids::{DecisionId, DeedId, PersonId};
use crate::inbox::{Inbox, Noticed, Pressing};
use crate::log::{Log, Note};
use crate::mind::Mind;
use crate::numbers::{COUNT_LIMIT, Tick};
use crate::percept::{Gravity, Salience, Topic, Weight};
use crate::recall::{LongMemory, Recollection};
use crate::talk::{Coming, Line, Talk};
use crate::tempo::Tempo;

/// All that a mind holds, for serde to write and read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedMind<W> {
    inbox: SavedInbox<W>,
    memory: Vec<SavedNote<W>>,
    long_memory: Vec<SavedRecollection<W>>,
    talk: SavedTalk,
    question: Option<SavedQuestion<W>>,
    last_asked: Option<Tick>,
    concern: Option<PersonId>,
    turn: u32,
    turn_ticks: Tick,
    idle_at: Tick,
    #[serde(default = "SavedLasting::none")]
    lasting: SavedLasting<W>,
}

/// An opinion, for serde to write and read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedOpinion<W> {
    value: i32,
    baseline: i32,
    reason: Option<String>,
    grievance: Option<(Fact<W>, Tick)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedInbox<W> {
    perceived: Vec<SavedPressing<W>>,
    noticed: Vec<SavedNote<W>>,
    outcomes: Vec<Fact<W>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedNote<W> {
    fact: Fact<W>,
    first: Tick,
    last: Tick,
    times: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    watched: Option<Topic>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedPressing<W> {
    note: SavedNote<W>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ties: Vec<(PersonId, Tie)>,
    gravity: Gravity,
    salience: Salience,
    about: Option<PersonId>,
    turn: u32,
    deeds: Vec<DeedId>,
    tries: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedRecollection<W> {
    fact: Fact<W>,
    at: Tick,
    about: Option<PersonId>,
    weight: Weight,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedTalk {
    line: Option<SavedLine>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later_lines: Vec<SavedLine>,
    said: Vec<String>,
    /// For each of `said`.
    #[serde(default)]
    said_to: Vec<Option<PersonId>>,
    heard: Vec<String>,
    listening_until: Tick,
    unanswered: Option<(PersonId, u32)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedLine {
    text: String,
    to: Option<PersonId>,
    voice: Loudness,
    due: Tick,
    cause: DecisionId,
    urgent: bool,
    knew: Option<Gravity>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedQuestion<W> {
    id: DecisionId,
    inbox: SavedInbox<W>,
    present: Vec<PersonId>,
    supersedes: bool,
    #[serde(default)]
    is_at_night: bool,
}

impl<W: Worded> SavedNote<W> {
    fn of(note: &Note<W>, watched: Option<Topic>) -> Self {
        let Note { fact, first, last, times } = note.clone();
        Self { fact, first, last, times, watched }
    }

    fn restore(self) -> Note<W> {
        Note { fact: self.fact, first: self.first, last: self.last, times: self.times }
    }
}

impl<W: Worded> SavedInbox<W> {
    fn of(inbox: &Inbox<W>) -> Self {
        let pressing = |it: &Pressing<W>| SavedPressing {
            note: SavedNote::of(&it.note, None),
            ties: it.ties.clone(),
            gravity: it.gravity,
            salience: it.salience,
            about: it.about,
            turn: it.turn,
            deeds: it.deeds.clone(),
            tries: it.tries,
        };
        Self {
            perceived: inbox.pressing.iter().map(pressing).collect(),
            noticed: inbox.noticed.iter().map(|it| SavedNote::of(&it.note, it.topic)).collect(),
            outcomes: inbox.outcomes.clone(),
        }
    }

    fn restore(self) -> Inbox<W> {
        let pressing = |it: SavedPressing<W>| Pressing {
            note: it.note.restore(),
            ties: it.ties,
            gravity: it.gravity,
            salience: it.salience,
            about: it.about,
            turn: it.turn,
            deeds: it.deeds,
            tries: it.tries,
        };
        let noticed = |it: SavedNote<W>| Noticed { topic: it.watched, note: it.restore() };
        Inbox {
            pressing: self.perceived.into_iter().map(pressing).collect(),
            noticed: self.noticed.into_iter().map(noticed).collect(),
            outcomes: self.outcomes,
        }
    }
}

impl SavedTalk {
    fn of(talk: &Talk) -> Self {
        let line = |it: &Coming| SavedLine {
            text: it.line.words.clone(),
            to: it.line.to,
            voice: it.line.loudness,
            due: it.typed_at,
            cause: it.decision,
            urgent: it.is_urgent,
            knew: it.knew,
        };
        Self {
            line: talk.coming.front().map(line),
            later_lines: talk.coming.iter().skip(1).map(line).collect(),
            said: talk.said.iter().map(|(words, _)| words.clone()).collect(),
            said_to: talk.said.iter().map(|&(_, to)| to).collect(),
            heard: talk.heard.clone().into(),
            listening_until: talk.listening_until,
            unanswered: talk.unanswered,
        }
    }

    fn restore(self) -> Talk {
        let coming = |it: SavedLine| Coming {
            line: Line { words: it.text, to: it.to, loudness: it.voice },
            decision: it.cause,
            typed_at: it.due,
            is_urgent: it.urgent,
            knew: it.knew,
        };
        Talk {
            coming: self.line.into_iter().chain(self.later_lines).map(coming).collect(),
            said: self
                .said
                .into_iter()
                .zip(self.said_to.into_iter().chain(std::iter::repeat(None)))
                .collect(),
            heard: self.heard.into(),
            listening_until: self.listening_until,
            unanswered: self.unanswered,
        }
    }
}

impl<W: Worded> Opinion<W> {
    /// Its saved form.
    pub fn save(&self) -> SavedOpinion<W> {
        let Self { value, baseline, reason, grievance } = self.clone();
        SavedOpinion { value, baseline, reason, grievance }
    }

    /// From its saved form. If that could have been edited, see [`is_possible`](Self::is_possible).
    pub fn restore(saved: SavedOpinion<W>) -> Self {
        let SavedOpinion { value, baseline, reason, grievance } = saved;
        Self { value, baseline, reason, grievance }
    }
}

impl<W: Worded> Mind<W> {
    /// Its saved form, which holds everything but its tempo.
    pub fn save(&self) -> SavedMind<W> {
        let recollection = |it: &Recollection<W>| SavedRecollection {
            fact: it.fact.clone(),
            at: it.at,
            about: it.about,
            weight: it.weight,
        };
        let question = |it: &Question<W>| SavedQuestion {
            id: it.id,
            inbox: SavedInbox::of(&it.inbox),
            present: it.present.clone(),
            supersedes: it.stands_firm,
            is_at_night: it.is_at_night,
        };
        SavedMind {
            inbox: SavedInbox::of(&self.inbox),
            memory: self.log.0.iter().map(|note| SavedNote::of(note, None)).collect(),
            long_memory: self.long_memory.0.iter().map(recollection).collect(),
            talk: SavedTalk::of(&self.talk),
            question: self.question.as_ref().map(question),
            last_asked: self.gate.last_asked,
            concern: self.concern,
            turn: self.turn,
            turn_ticks: self.gate.patience_ticks,
            idle_at: self.gate.idle_at,
            lasting: SavedLasting::of(self),
        }
    }

    /// From its saved form. If that could have been edited, [`check`](Self::check) the mind.
    pub fn restore(saved: SavedMind<W>, tempo: Tempo) -> Self {
        let recollection = |it: SavedRecollection<W>| Recollection {
            fact: it.fact,
            at: it.at,
            about: it.about,
            weight: it.weight,
        };
        let question = |it: SavedQuestion<W>| Question {
            id: it.id,
            inbox: it.inbox.restore(),
            present: it.present,
            stands_firm: it.supersedes,
            is_at_night: it.is_at_night,
        };
        let (promises, diary, whereabouts, day) = saved.lasting.restore();
        Self {
            promises,
            diary,
            whereabouts,
            day,
            tempo,
            inbox: saved.inbox.restore(),
            log: Log(saved.memory.into_iter().map(SavedNote::restore).collect()),
            long_memory: LongMemory(saved.long_memory.into_iter().map(recollection).collect()),
            talk: saved.talk.restore(),
            gate: Gate {
                last_asked: saved.last_asked,
                patience_ticks: saved.turn_ticks,
                idle_at: saved.idle_at,
            },
            question: saved.question.map(question),
            concern: saved.concern,
            turn: saved.turn,
        }
    }

    /// Says what in it no mind can have, in words that follow the character's name.
    pub fn check(&self, now: Tick) -> Result<(), &'static str> {
        let mut past = Vec::from_iter(self.gate.last_asked);
        let mut counts = vec![self.turn, self.gate.patience_ticks, self.gate.idle_at];
        let mut notes = Vec::from_iter(&self.log.0);
        for inbox in self.question.iter().map(|question| &question.inbox).chain([&self.inbox]) {
            notes.extend(inbox.notes());
            counts.extend(inbox.pressing.iter().flat_map(|it| [it.turn, it.tries]));
        }
        for note in notes {
            past.extend([note.first, note.last]);
            counts.push(note.times);
        }
        past.extend(self.long_memory.0.iter().map(|kept| kept.at));
        counts.extend(self.talk.unanswered.map(|(_, times)| times));
        counts.extend(self.talk.coming.iter().map(|coming| coming.typed_at));
        past.extend(self.promises.open.iter().map(|promise| promise.at));
        past.extend(self.diary.sentences.iter().map(|&(at, _)| at));
        past.extend(self.diary.asked_at.into_iter().chain([self.diary.written_at]));
        past.extend(self.whereabouts.0.iter().flat_map(|stay| [stay.from, stay.until]));
        past.extend(self.day.begun.iter().flat_map(|(step, since)| [step.at, *since]));
        counts.extend(self.day.coming.iter().map(|step| step.at).chain([self.promises.made]));

        if past.iter().any(|&then| then > now) {
            Err("remembers the future")
        } else if counts.iter().any(|&count| count >= COUNT_LIMIT) {
            Err("has a count out of range")
        } else {
            Ok(())
        }
    }
}
