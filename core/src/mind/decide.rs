//! Carrying out a decision: its opinions, its note, its plan and its line.

use super::prompt::ROSTER_LIMIT;
use super::{Question, Recollection, Weight};
use crate::hooks::{Order, Rules};
use crate::protocol::{Aim, DecisionId};
use crate::reply::{Names, read};
use crate::text::{mentions, quote};
use crate::trace::{Act, Cause, Entry};
use crate::world::{Plan, PlanAim};
use crate::{Action, Decision, PersonId, Unusable, World};

/// What a decision's `target` turned out to be.
#[derive(Clone, Copy)]
enum Target {
    None,
    Person(PersonId),
    Place(usize),
    /// Named, but not here or not known.
    Absent,
}

impl World {
    /// Takes a model's text for a character's open question. Unusable text changes nothing.
    pub(crate) fn answer(
        &mut self,
        who: PersonId,
        id: DecisionId,
        text: &str,
        rules: &mut dyn Rules,
    ) -> Result<(), Unusable> {
        let known = self.known_to(who);
        let people = known.iter().map(|&id| (self.at(id).name(), self.at(id).role.as_str()));
        let names = Names {
            speaker: Some(self.at(who).name()),
            people: people.collect(),
            places: self.map().places(),
        };
        let decision = match read(text, &names, rules) {
            Ok(decision) => decision,
            Err(why) => {
                self.record(who, || Entry::Unusable { id, why });
                self.withdraw(who, id, true);
                return Err(why);
            }
        };
        let Some(question) = self.mind(who).and_then(|mind| mind.question.take()) else {
            return Ok(());
        };
        let target = self.named(&decision.target, &known);
        self.record(who, || Entry::Decided { id, decision: decision.clone(), target });

        let mut present = self.visible_to(who);
        present
            .extend(question.present.iter().copied().filter(|&other| self.person(other).is_some()));
        for (name, change) in &decision.opinion_changes {
            if let Some(other) = self.named(name, &known) {
                let change = if self.at(other).is_resident() { change / 2 } else { *change };
                self.shift_opinion(who, other, change, Some(id), "");
            }
        }
        self.take_note(who, &decision.remember, &question, &known);
        // One who fell asleep while the model thought is past acting.
        if self.at(who).is_awake() {
            self.act(who, &decision, &present, Cause(Some(id)), rules);
            let to = self
                .named(&decision.to, &known)
                .filter(|&other| other != who && self.person(other).is_some());
            self.start_line(who, &decision, &question, to);
        }
        Ok(())
    }

    fn take_note(&mut self, who: PersonId, note: &str, question: &Question, known: &[PersonId]) {
        let (now, concern) = (self.now(), question.inbox.about().first().copied());
        let named = |&other: &PersonId| {
            other != who && self.person(other).is_some_and(|other| mentions(note, &other.name))
        };
        let about = concern.iter().chain(known).copied().find(named).or(concern);
        let Some(mind) = self.mind(who) else { return };
        mind.concern = concern;
        mind.turn = 1 + question.inbox.perceived.iter().map(|event| event.turn).min().unwrap_or(0);
        if !note.is_empty() {
            let text = format!("You noted: {}", quote(note));
            mind.long_memory.keep(Recollection { text, at: now, about, weight: Weight::Noted });
        }
    }

    /// Everyone whose name the character could have in mind, itself included.
    fn known_to(&self, who: PersonId) -> Vec<PersonId> {
        let person = self.at(who);
        let mut known = self.visible_to(who);
        known.extend(person.met.iter().chain(person.opinions.keys()).chain([&who]));
        known.extend(
            person.mind.iter().flat_map(|mind| &mind.question).flat_map(|asked| &asked.present),
        );
        if self.definition.personas.len() <= ROSTER_LIMIT {
            known.extend(self.people().filter(|other| other.is_resident()).map(|other| other.id));
        }
        known.sort_unstable();
        known.dedup();
        known.retain(|&other| self.person(other).is_some());
        known
    }

    fn named(&self, name: &str, among: &[PersonId]) -> Option<PersonId> {
        among.iter().copied().find(|&other| self.at(other).name == name)
    }

    /// For the next decision, whenever that comes.
    pub(super) fn tell(&mut self, who: PersonId, outcome: String) {
        if let Some(mind) = self.mind(who) {
            mind.inbox.learn_outcome(outcome);
        }
    }

    fn act(
        &mut self,
        who: PersonId,
        decision: &Decision,
        present: &[PersonId],
        cause: Cause,
        rules: &mut dyn Rules,
    ) {
        let place = self.map().places().iter().position(|place| place.name == decision.target);
        let target = match (self.named(&decision.target, present), place) {
            _ if decision.target.is_empty() || decision.target == self.at(who).name => Target::None,
            (Some(other), _) => Target::Person(other),
            (None, Some(place)) => Target::Place(place),
            (None, None) => Target::Absent,
        };
        let done = match &decision.action {
            Action::Continue => Ok(()),
            Action::Stay => {
                let person = self.at_mut(who);
                (person.plan, person.doing) = (None, String::new());
                Ok(())
            }
            Action::Game(action) => self.order(who, action, decision, target).and_then(|order| {
                self.perform(&order, cause, rules).map_err(|refusal| refusal.to_string())
            }),
            _ => self.aim(who, decision, target).map(|aim| {
                self.at_mut(who).doing.clear();
                self.adopt(who, Plan::new(aim, cause));
            }),
        };
        match done {
            Ok(()) if decision.doing.is_empty() || !self.at(who).is_alive() => {}
            Ok(()) => self.at_mut(who).doing = decision.doing.clone(),
            Err(why) => self.learn_outcome(
                who,
                format!("You could not {}: {why}.", decision.action.name()),
                true,
            ),
        }
    }

    fn aim(&self, who: PersonId, decision: &Decision, target: Target) -> Result<PlanAim, String> {
        let person = self.at(who);
        let from = match target {
            Target::Person(other) => self.at(other).tile(),
            Target::Place(place) => self.map().places()[place].at,
            Target::None | Target::Absent => person.tile(),
        };
        Ok(match (&decision.action, target) {
            (Action::GoHome, _) => PlanAim::Go(person.home),
            (Action::Sleep, _) => PlanAim::Sleep,
            (Action::Wander, _) => PlanAim::Wander(None),
            (Action::Work, _) if person.work.is_none() => {
                return Err("you have no workplace".into());
            }
            (Action::Work, _) => PlanAim::Work { there: false },
            (Action::WalkAway, _) => PlanAim::WalkAway { from },
            (Action::Flee, Target::Person(other)) => PlanAim::Flee { threat: Some(other), from },
            (Action::Flee, _) => PlanAim::Flee { threat: None, from },
            (Action::Go, Target::Place(place)) => PlanAim::Go(place),
            (Action::Go, Target::Person(other)) => PlanAim::Approach(other),
            (Action::Follow, Target::Person(leader)) => PlanAim::Follow(leader),
            (Action::Attack, Target::Person(target)) => PlanAim::Attack { target, once: false },
            (Action::Protect, Target::Person(charge)) => PlanAim::Protect { charge, there: false },
            (_, Target::Absent) => return Err(absent(&decision.target)),
            (Action::Go, _) => return Err("you named nowhere to go".into()),
            _ => return Err("you named no person".into()),
        })
    }

    fn order(
        &self,
        who: PersonId,
        action: &str,
        decision: &Decision,
        target: Target,
    ) -> Result<Order, String> {
        let aim = match target {
            Target::None if decision.target.is_empty() => None,
            Target::None => Some(Aim::Person(who)),
            Target::Person(other) => Some(Aim::Person(other)),
            Target::Place(place) => Some(Aim::Tile(self.map().places()[place].at)),
            Target::Absent => return Err(absent(&decision.target)),
        };
        Ok(Order { who, action: action.into(), fields: decision.fields.clone(), aim })
    }

    /// The one way into a game's own actions, for characters and players alike.
    pub(crate) fn perform(
        &mut self,
        order: &Order,
        cause: Cause,
        rules: &mut dyn Rules,
    ) -> Result<(), crate::protocol::Refusal> {
        rules.perform(self, order)?;
        self.record_act(order.who, cause, Act::Game(order.action.clone()));
        match order.aim {
            Some(Aim::Tile(tile)) => self.at_mut(order.who).face(tile),
            Some(Aim::Person(other)) => self.turn_to(order.who, Some(other)),
            None => {}
        }
        Ok(())
    }

    pub(crate) fn turn_to(&mut self, who: PersonId, other: Option<PersonId>) {
        let tile = other.and_then(|other| self.person(other)).map(|other| other.tile());
        if let Some(tile) = tile.filter(|_| !self.at(who).on_the_move) {
            self.at_mut(who).face(tile);
        }
    }
}

fn absent(name: &str) -> String {
    format!("there is no {} here", quote(name))
}
