//! People and things as the protocol shows them, whoever looks.

use super::person::Person;
use super::state::World;
use super::thing::Thing;
use crate::PersonId;
use crate::protocol::{Acquaintance, Seen, SeenThing};

impl Person {
    pub(crate) fn acquaintance(&self) -> Acquaintance {
        Acquaintance {
            id: self.id,
            name: self.name.clone(),
            role: self.role.clone(),
            look: self.look,
            traits: self.traits.clone(),
        }
    }
}

impl World {
    pub(crate) fn seen(&self, who: PersonId) -> Seen {
        let person = self.at(who);
        // The same sign as a player's typing, or it would tell the two apart.
        let question = self.mind(who).and_then(|mind| mind.question());
        let has_spoken = person.character.as_ref().and_then(|it| it.begun.as_ref());
        let thinking = self.pacing().shows_thinking
            && question.is_some_and(|question| !question.is_at_night())
            && !has_spoken.is_some_and(|begun| begun.is_said);
        Seen { typing: person.typing || thinking, ..person.seen() }
    }

    /// Less what depends on the onlooker: whose they take it to be, and what they can do with it.
    pub(crate) fn seen_thing(&self, thing: &Thing) -> SeenThing {
        SeenThing {
            id: thing.id,
            lot: thing.lot(),
            about: thing.kind.about.clone(),
            look: thing.look(),
            holder: thing.holder,
            is_hidden: thing.is_hidden,
            owner: None,
            lock: self.store.lock(thing.kind.id),
            bars_the_way: false,
            can: vec![],
        }
    }
}
