//! What is in a character's head, for whoever runs the host. It is in no player's view.

use unscripted_mind::Worded;

use super::situation::plan_in_words;
use crate::facts::Fact;
use crate::protocol::DecisionId;
use crate::text::joined;
use crate::{PersonId, Tick, World};

/// A character's page.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dossier {
    /// In the words of its prompt.
    pub plan: String,
    /// The decision that the plan came from.
    pub plan_cause: Option<DecisionId>,
    /// The steps that are still to come in its day, the next first.
    pub day: Vec<(Tick, String)>,
    /// Its open promises and debts, oldest first.
    pub promises: Vec<(Tick, String)>,
    /// Its long memory, oldest first.
    pub recollections: Vec<(Tick, String)>,
    /// Its log, oldest first.
    pub log: Vec<(Tick, String)>,
    /// Those that have moved from a first impression, each with what it began with or is held against them.
    pub opinions: Vec<(PersonId, i32, String)>,
}

impl World {
    /// None for a player.
    pub fn dossier(&self, who: PersonId) -> Option<Dossier> {
        let person = self.person(who)?;
        let mind = self.mind(who)?;
        let opinions = person.feelings.iter().map(|(&of, opinion)| {
            let reason = opinion.reason().map(String::from);
            let grievance = opinion.grievance().map(|fact| fact.in_words(&[]));
            (of, opinion.value(), joined(reason.into_iter().chain(grievance), " "))
        });
        let in_words = |(at, fact): (Tick, &Fact)| (at, fact.in_words(&[]));
        Some(Dossier {
            plan: plan_in_words(self, person),
            plan_cause: person.plan.as_ref().and_then(|plan| plan.cause.decision()),
            day: mind.day().collect(),
            promises: mind.promises().map(in_words).collect(),
            recollections: mind.recollections().map(in_words).collect(),
            log: mind.log().map(in_words).collect(),
            opinions: opinions.collect(),
        })
    }
}
