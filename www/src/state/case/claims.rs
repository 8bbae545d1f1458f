//! Who claimed what, who has which signs, and putting a claim to someone.

use unscripted_core::PersonId;
use unscripted_core::protocol::{ClientMessage, Quote, Resident};

use crate::state::State;
use crate::state::story::{Line, Slot};

impl State {
    /// What someone said to the player or to nobody in particular, and whatever of theirs is pinned.
    pub fn claims_of(&self, name: &str) -> Vec<&Line> {
        let is_claim = |line: &&Line| {
            let is_for_another = line.people.len() > 1 && !line.is_to_me();
            line.speaker.as_deref() == Some(name)
                && (!is_for_another || self.story.pins.has(&line.key()))
        };
        self.story.chronicle.lines().filter(is_claim).collect()
    }

    /// The pinned lines that can be put to someone, or to the court.
    pub fn quotable(&self) -> impl Iterator<Item = (&Line, Quote)> {
        let pinned = self.story.pins.lines().iter().filter(|_| self.crime.inquiry.is_some());
        pinned.filter_map(|line| Some((line, line.quote()?)))
    }

    pub fn cite(&mut self, quote: Quote, to: PersonId) {
        self.talk.choose(Some(to));
        self.send(ClientMessage::Cite { quote, to, voice: self.talk.voice });
    }

    /// Each sign that the player has seen on anyone.
    pub fn signs(&self) -> Vec<&str> {
        let residents = self.crime.inquiry.iter().flat_map(|inquiry| &inquiry.residents);
        let mut signs = vec![];
        for sign in residents.flat_map(|resident| resident.signs.iter().flatten()) {
            if !signs.contains(&sign.as_str()) {
                signs.push(sign.as_str());
            }
        }
        signs
    }

    /// Whether someone is known to lack a sign that the player has ticked.
    pub fn lacks_a_ticked_sign(&self, resident: &Resident) -> bool {
        let Some(own) = &resident.signs else { return false };
        let is_ticked = |sign: &&str| self.story.jottings.has(Slot::Sign(sign));
        self.signs().into_iter().filter(is_ticked).any(|sign| own.iter().all(|it| it != sign))
    }
}
