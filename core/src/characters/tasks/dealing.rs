//! Gifts and offers as a decision words them, and which offer it answers.

use super::{Choice, Tried};
use crate::characters::target::{Target, last_seen};
use crate::facts::Obstacle;
use crate::handling;
use crate::intent::Intent;
use crate::naming::{Amount, Fit, Naming, without_amount};
use crate::protocol::{Handling, Holder, Price, Refusal};
use crate::text::{means_nobody, name_words};
use crate::trace::DeedId;
use crate::world::{Proposal, Site, StandingOffer, Task};

/// What stands between the two sides of an offer, the longest first.
const FOR: [&str; 3] = [" in exchange for ", " in return for ", " for "];

impl<'a> Choice<'a> {
    /// What is given, and what is asked. "A letter for Aerin" may be a name, and "a loaf for you" is a gift.
    fn sides(&self) -> (&'a str, Option<&'a str>) {
        let naming = Naming::new(self.thing);
        let is_a_name =
            self.world.definition.catalogue.all().any(|it| naming.fit(it) == Some(Fit::Name));
        let lower = self.thing.to_ascii_lowercase();
        let split = FOR.iter().find_map(|word| Some((lower.find(word)?, *word)));
        let Some((at, word)) = split.filter(|_| !is_a_name) else { return (self.thing, None) };
        let asked = &self.thing[at + word.len()..];
        let words = name_words(asked);
        let is_free = means_nobody(asked)
            || words == name_words(&self.decision.target)
            || matches!(words.concat().as_str(), "you" | "free");
        (&self.thing[..at], (!is_free).then_some(asked))
    }

    /// Words that do not ask for a thing outright ask only for words.
    fn price(&self, asked: &str) -> Result<Price, Obstacle> {
        let naming = Naming::new(asked);
        let kinds = self.world.definition.catalogue.all();
        let is_a_count_of_things =
            naming.amount != Amount::Unsaid && !naming.best(kinds.clone()).is_empty();
        let count = naming.asked_for(kinds).first().map(|kind| naming.count(kind, 0));
        match count {
            Some(1) => Ok(Price::Things { name: asked.into(), count: 1 }),
            Some(count @ 2..) => Ok(Price::Things { name: without_amount(asked), count }),
            None if !is_a_count_of_things => Ok(Price::Words(asked.into())),
            _ => Err(Obstacle::NamedNoPrice),
        }
    }

    pub(super) fn receiver(&self) -> Result<Site, Obstacle> {
        match self.target {
            Target::Person(other) => Ok(Site::At(Holder::Person(other))),
            Target::Absent => {
                let (other, place) = last_seen(self.world, self.who, &self.decision.target)?;
                Ok(Site::Sought(other, place))
            }
            _ => Err(Obstacle::NamedNobody),
        }
    }

    /// Those that its prompt told of, and that are the target's if it names anyone.
    fn offers(&self) -> impl Iterator<Item = &'a StandingOffer> {
        let Self { who, id, target, .. } = *self;
        let names_someone_gone = target == Target::Absent && self.names_a_person();
        self.world.offers.iter().filter(move |offer| {
            let was_told = id.is_some_and(|id| offer.decisions_asked < id.0);
            let is_anothers = names_someone_gone
                || matches!(target, Target::Person(other) if other != offer.from);
            offer.to == who && offer.awaits_an_answer() && was_told && !is_anothers
        })
    }

    /// The one that is accepted or refused.
    pub fn offer(self) -> Result<DeedId, Obstacle> {
        match self.offers().collect::<Vec<_>>()[..] {
            [] => Err(Obstacle::Refused(Refusal::NoOffer)),
            [offer] => Ok(offer.id),
            _ => Err(Obstacle::NamedNobody),
        }
    }

    pub fn give(self) -> Tried {
        let (given, asked) = self.sides();
        self.hand_over(given, asked)
    }

    /// To hand over just what an offer asks is to accept it.
    fn hand_over(self, given: &str, asked: Option<&str>) -> Tried {
        let (thing, count) = self.carried(given)?;
        let site = self.receiver()?;
        let is_met = |offer: &&StandingOffer| {
            let Proposal::Exchange { kind, count: offered, price } = &offer.proposal else {
                return false;
            };
            let kind = self.world.kind(*kind);
            let is_what_is_offered = |asked: Naming| {
                asked.fit(kind).is_some() && asked.count(kind, *offered) == *offered
            };
            let payment = handling::payment(self.world, self.who, price);
            matches!(payment, Ok(Some((heap, due))) if heap.id == thing.id && due == count)
                && site == Site::At(Holder::Person(offer.from))
                && asked.map(Naming::new).is_none_or(is_what_is_offered)
        };
        if let Some(offer) = self.offers().find(is_met) {
            return Ok(Intent::Accept(offer.id));
        }
        if asked.is_none() && self.is_worded(&["sell", "trad"]) {
            return Err(Obstacle::NamedNoPrice);
        }
        let task = Task::with(Handling::Give, thing.kind.id, count, site);
        Ok(Intent::Handle(task, asked.map(|asked| self.price(asked)).transpose()?))
    }

    /// To take "a loaf for 2 coins" from someone is to offer them the coins, and to take a bribe
    /// is to accept it.
    pub(super) fn take_by_dealing(self) -> Option<Tried> {
        match self.sides() {
            // "The ledger for Pip" is an errand.
            (wanted, Some(paid)) if self.price(paid) != Ok(Price::Words(paid.into())) => {
                return Some(self.hand_over(paid, Some(wanted)));
            }
            _ if self.is_worded(&["buy"]) => return Some(Err(Obstacle::NamedNoPrice)),
            _ => {}
        }
        let Target::Person(_) = self.target else { return None };
        let naming = Naming::new(self.thing);
        let bribe = self.offers().find(|offer| match offer.proposal {
            Proposal::Exchange { kind, price: Price::Words(_), .. } => {
                naming.fit(self.world.kind(kind)).is_some()
            }
            _ => false,
        })?;
        Some(Ok(Intent::Accept(bribe.id)))
    }
}
