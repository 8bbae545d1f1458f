//! What a mind keeps for longer than the moment.

use super::Mind;
use crate::calling::named;
use crate::fact::{Fact, Full, Named, Worded};
use crate::gate::Question;
use crate::ids::PersonId;
use crate::numbers::Tick;
use crate::percept::Weight;
use crate::recall::Recollection;

impl<W: Worded> Mind<W> {
    /// Puts a fact in long memory, and nowhere else.
    pub fn keep(&mut self, fact: Fact<W>, about: Option<PersonId>, weight: Weight, now: Tick) {
        self.long_memory.keep(Recollection { fact, at: now, about, weight });
    }

    /// Keeps a decision's `remember` note, with whose words led to it. It is about whichever of
    /// `others` it names, and failing that, about whom the decision was about.
    pub fn take_note(&mut self, note: &str, question: &Question<W>, others: &[Named], now: Tick) {
        let fact = match question.speaker() {
            Some(from) => Fact::Heard { note: note.into(), from },
            None => Fact::Noted(note.into()),
        };
        let about = self.subject_of(note, others).or(self.concern);
        self.keep(fact, about, Weight::Noted, now);
    }

    fn subject_of(&self, text: &str, others: &[Named]) -> Option<PersonId> {
        let names: Vec<&str> = others.iter().map(|Named(_, name)| name.as_str()).collect();
        let named: Vec<PersonId> = named(text, &names).iter().map(|&at| others[at].0).collect();
        self.concern.filter(|concern| named.contains(concern)).or(named.first().copied())
    }

    /// Keeps a fact in every prompt until it is settled. If too many are open, it goes to long
    /// memory, and the character is told so.
    pub fn open_promise(&mut self, fact: Fact<W>, now: Tick) {
        if !self.promises.open(fact.clone(), now) {
            self.keep(fact, self.concern, Weight::Noted, now);
            self.inbox.learn_outcome(Fact::Full(Full::Promises));
        }
    }

    /// Closes the promise that prompts list under a number.
    pub fn settle_promise(&mut self, number: u32) {
        self.promises.settle(number);
    }

    /// Takes the sentences with which the character answered the night's question.
    pub fn write_diary(&mut self, sentences: &[String], others: &[Named], now: Tick) {
        self.diary.write(sentences, now);
        // After a night, the same words are no longer a repeat.
        self.forget_what_was_said();
        for sentence in sentences {
            let about = self.subject_of(sentence, others);
            self.keep(Fact::Noted(sentence.clone()), about, Weight::Noted, now);
        }
    }

    /// Notes that someone is in sight at a place. Say so every ten seconds for as long as they are.
    pub fn see_at(&mut self, who: PersonId, name: &str, place: &str, now: Tick) {
        self.whereabouts.note(who, name, place, now);
    }

    /// The place where it last saw someone.
    pub fn last_seen(&self, who: PersonId) -> Option<&str> {
        self.whereabouts.of(who).next().map(|stay| stay.place.as_str())
    }

    /// The latest things that happened, oldest first, each with when it began.
    pub fn log(&self) -> impl Iterator<Item = (Tick, &Fact<W>)> {
        self.log.0.iter().map(|note| (note.first, &note.fact))
    }

    /// Its long memory, oldest first.
    pub fn recollections(&self) -> impl Iterator<Item = (Tick, &Fact<W>)> {
        self.long_memory.0.iter().map(|kept| (kept.at, &kept.fact))
    }

    /// Its open promises and debts, oldest first.
    pub fn promises(&self) -> impl Iterator<Item = (Tick, &Fact<W>)> {
        self.promises.open.iter().map(|promise| (promise.at, &promise.fact))
    }
}
