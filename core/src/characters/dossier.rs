//! What is in a character's head, for whoever runs the host. It is in no player's view.

use unscripted_mind::inner::Worded;

use super::situation::plan_in_words;
use crate::facts::{Fact, WorldFact};
use crate::protocol::DecisionId;
use crate::text::joined;
use crate::trace::Gist;
use crate::world::Goal;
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
        let mut dossier = self.memories(who, &|fact| fact.in_words(&[]))?;
        dossier.plan = plan_in_words(self, self.at(who));
        dossier.day = self.mind(who)?.day().collect();
        Some(dossier)
    }

    /// The same, in the caller's words.
    pub fn dossier_worded(&self, who: PersonId, word: &dyn Fn(&Gist) -> String) -> Option<Dossier> {
        let mut dossier = self.memories(who, &|fact| word(&Gist::of(fact, who)))?;
        dossier.plan = word(&self.gist_of_plan(who));
        for step in self.mind(who)?.steps() {
            let target = step.meet.as_ref().map(|met| met.0);
            let walk = Gist::Doing { who: None, action: "go", target, place: step.place.clone() };
            let parts = [word(&walk), step.doing.clone()].into_iter();
            dossier.day.push((step.at, joined(parts.filter(|it| !it.is_empty()), " · ")));
        }
        Some(dossier)
    }

    /// All of a dossier but its plan and its day.
    fn memories(&self, who: PersonId, word: &dyn Fn(&Fact) -> String) -> Option<Dossier> {
        let person = self.person(who)?;
        let mind = self.mind(who)?;
        let opinions = person.feelings.iter().map(|(&of, opinion)| {
            let reason =
                opinion.reason().map(|it| word(&Fact::World(WorldFact::Sentence(it.into()))));
            let grievance = opinion.grievance().map(word);
            (of, opinion.value(), joined(reason.into_iter().chain(grievance), " "))
        });
        let in_words = |(at, fact): (Tick, &Fact)| (at, word(fact));
        Some(Dossier {
            plan: String::new(),
            plan_cause: person.plan.as_ref().and_then(|plan| plan.cause.decision()),
            day: vec![],
            promises: mind.promises().map(in_words).collect(),
            recollections: mind.recollections().map(in_words).collect(),
            log: mind.log().map(in_words).collect(),
            opinions: opinions.collect(),
        })
    }

    fn gist_of_plan(&self, who: PersonId) -> Gist {
        let mut place = "";
        let (action, target) = match self.at(who).goal() {
            None => ("stay", None),
            Some(Goal::Go(to)) => {
                place = &self.map().places()[to].name;
                ("go", None)
            }
            Some(Goal::Approach(other)) => ("go", Some(other)),
            Some(Goal::Follow(other)) => ("follow", Some(other)),
            Some(Goal::Attack { target, .. }) => ("attack", Some(target)),
            Some(Goal::HelpUp(other)) => ("help_up", Some(other)),
            Some(Goal::Protect { charge, .. }) => ("protect", Some(charge)),
            Some(Goal::Flee { threat, .. }) => ("flee", threat),
            Some(Goal::WalkAway { .. }) => ("walk_away", None),
            Some(Goal::Work { .. }) => ("work", None),
            Some(Goal::Handle(..)) => ("handle", None),
            Some(Goal::Accept { from, .. }) => ("accept", Some(from)),
            Some(Goal::Sleep) => ("sleep", None),
            Some(Goal::Wander(_) | Goal::WalkTo(_) | Goal::Steer(_)) => ("wander", None),
        };
        Gist::Doing { who: None, action, target, place: place.into() }
    }
}
