//! When a character is asked, and what becomes of its events if no decision comes.

use std::cmp::Reverse;

use super::{Gravity, Inbox, Mind, Question};
use crate::hooks::Rules;
use crate::numbers::ASK_TRIES;
use crate::protocol::{DecisionId, Prompt};
use crate::trace::Entry;
use crate::world::PlanAim;
use crate::{Pace, Person, PersonId, Tick, World};

/// A character whose gate is open.
pub(crate) struct Due {
    pub who: PersonId,
    /// Whom its events are about, the gravest first.
    pub about: Vec<PersonId>,
    /// None for the idle question.
    pub gravity: Option<Gravity>,
    pub since: Tick,
}

impl Mind {
    /// The tick from which the gate is open, if nothing else happens.
    fn opens_at(&self, pace: &Pace, settled: bool) -> Option<Tick> {
        // A line being typed is not in the memory yet, so a decision now would say it again.
        if self.question.is_some() || self.line.is_some() {
            return None;
        }
        let notes = || self.inbox.perceived.iter().map(|perception| &perception.note);
        let calm = notes().map(|note| note.last + pace.settle_ticks).max();
        let starved = notes().map(|note| note.first + pace.starve_ticks).min();
        let events = calm.min(starved).map(|tick| tick + self.turn_ticks);
        let wanted = events.or(settled.then_some(self.idle_at))?;
        Some(wanted.max(self.last_asked.map_or(0, |asked| asked + pace.gap_ticks)))
    }
}

fn is_settled(person: &Person) -> bool {
    let fighting =
        person.plan.as_ref().is_some_and(|plan| matches!(plan.aim, PlanAim::Attack { .. }));
    !person.on_the_move && !fighting
}

impl World {
    pub(crate) fn due(&self) -> Vec<Due> {
        let open = self.people().filter(|person| person.is_awake()).filter_map(|person| {
            let mind = person.mind.as_ref()?;
            let since = mind.opens_at(&self.state.pace, is_settled(person))?;
            (since <= self.now()).then(|| {
                let mut events: Vec<_> = mind.inbox.perceived.iter().collect();
                events.sort_by_key(|event| Reverse((event.gravity, event.note.last)));
                let about = events.iter().filter_map(|event| event.about).collect();
                Due { who: person.id, about, gravity: events.first().map(|e| e.gravity), since }
            })
        });
        open.collect()
    }

    /// Builds a character's question and sets its events aside until the answer.
    pub(crate) fn ask(
        &mut self,
        who: PersonId,
        payer: Option<PersonId>,
        rules: &dyn Rules,
    ) -> (DecisionId, Prompt) {
        let choices = self.choices(who, rules);
        let prompt = self.prompt(who, &choices, rules);
        self.state.decisions_asked += 1;
        let (id, now) = (DecisionId(self.state.decisions_asked), self.now());
        let idle_wait = self.state.dice.roll(self.state.pace.idle_ticks.clone());

        let mind = self.mind(who).expect("only characters come due");
        let inbox = std::mem::take(&mut mind.inbox);
        let perceived = inbox.perceived.iter().map(|event| event.note.text.clone()).collect();
        let deeds = inbox.perceived.iter().flat_map(|event| event.deeds.clone()).collect();
        let noticed = inbox.noticed.iter().map(|note| note.text.clone()).collect();
        mind.question = Some(Question { id, inbox, present: choices.people });
        (mind.last_asked, mind.turn_ticks, mind.idle_at) = (Some(now), 0, now + idle_wait);
        self.record(who, || Entry::Asked { id, payer, deeds, perceived, noticed });
        (id, prompt)
    }

    /// Opens the gate again for a question that was taken back.
    pub(crate) fn hurry(&mut self, who: PersonId) {
        let now = self.now();
        if let Some(mind) = self.mind(who) {
            (mind.last_asked, mind.idle_at) = (None, now);
        }
    }

    /// Takes a question back, so that its events are asked about again. If the model `failed`,
    /// that uses up one of their tries; after the last they are merely noticed.
    pub(crate) fn withdraw(&mut self, who: PersonId, id: DecisionId, failed: bool) {
        let Some(mind) = self.mind(who) else { return };
        let Some(question) = mind.question.take_if(|question| question.id == id) else { return };
        let newer = std::mem::take(&mut mind.inbox);
        let Inbox { perceived, noticed, outcomes } = question.inbox;
        mind.inbox = Inbox { perceived: vec![], noticed, outcomes };
        for mut event in perceived {
            event.tries += u32::from(failed);
            if event.tries < ASK_TRIES {
                mind.inbox.perceive(event)
            } else {
                mind.inbox.notice(event.note)
            }
        }
        newer.perceived.into_iter().for_each(|event| mind.inbox.perceive(event));
        newer.noticed.into_iter().for_each(|note| mind.inbox.notice(note));
        newer.outcomes.into_iter().for_each(|outcome| mind.inbox.learn_outcome(outcome));
    }
}
