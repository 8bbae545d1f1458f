//! What is in a character's head, for whoever runs the host. It is in no player's view.

use crate::protocol::DecisionId;
use crate::{PersonId, Tick, World};

/// A character's page.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dossier {
    /// In the words of its prompt.
    pub plan: String,
    /// The decision that the plan came from.
    pub plan_cause: Option<DecisionId>,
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
        let mind = person.mind.as_ref()?;
        let opinions = person.opinions.iter().map(|(&of, opinion)| {
            let grounds = [opinion.reason.clone(), opinion.grievance.clone().map(|(deed, _)| deed)];
            (of, opinion.value, super::prompt::joined(grounds.map(Option::unwrap_or_default), " "))
        });
        Some(Dossier {
            plan: self.plan_in_words(person),
            plan_cause: person.plan.as_ref().and_then(|plan| plan.cause.decision()),
            recollections: mind
                .long_memory
                .all()
                .iter()
                .map(|kept| (kept.at, kept.text.clone()))
                .collect(),
            log: mind.memory.iter().map(|note| (note.first, note.text.clone())).collect(),
            opinions: opinions.collect(),
        })
    }
}
