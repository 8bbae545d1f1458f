//! When a character is asked, and what becomes of its events if no decision comes.

use super::{Gravity, Inbox, Mind, Perception, Question, Salience};
use crate::hooks::Rules;
use crate::numbers::ASK_TRIES;
use crate::pace::Tempo;
use crate::protocol::{DecisionId, Prompt};
use crate::trace::Entry;
use crate::world::PlanAim;
use crate::{Person, PersonId, Tick, World};

/// A character whose gate is open.
pub(crate) struct Due {
    pub who: PersonId,
    /// Whom its events are about, the most pressing first.
    pub about: Vec<PersonId>,
    pub salience: Salience,
    pub urgent: bool,
    /// None for the idle question.
    pub gravity: Option<Gravity>,
    pub since: Tick,
    pub last_asked: Option<Tick>,
    /// The question that this one would take the place of.
    pub supersedes: Option<DecisionId>,
}

impl Mind {
    /// The tick from which the gate is open, if nothing else happens.
    fn opens_at(&self, tempo: &Tempo, settled: bool) -> Option<Tick> {
        let salience = self.inbox.salience();
        let is_free = match &self.question {
            Some(question) => {
                tempo.supersedes(salience)
                    && salience > question.inbox.salience()
                    && !question.supersedes
            }
            // A line being typed is not in the memory yet, so a decision now would say it again.
            None => self.talk.line.is_none() || tempo.supersedes(salience),
        };
        if !is_free {
            return None;
        }
        let after = |gap: Tick| {
            self.last_asked.filter(|_| self.question.is_none()).map_or(0, |asked| asked + gap)
        };
        let Some(latest) = self.inbox.perceived.iter().map(|event| event.note.last).max() else {
            return settled.then(|| self.idle_at.max(after(tempo.gate(Salience::Ordinary).gap)));
        };
        let opens = |event: &Perception| {
            let gate = tempo.gate(event.salience);
            let wanted = (latest + gate.settle).min(event.note.first + gate.starve);
            (wanted + self.turn_ticks).max(after(gate.gap))
        };
        self.inbox.perceived.iter().map(opens).min()
    }
}

fn is_settled(person: &Person) -> bool {
    let fighting =
        person.plan.as_ref().is_some_and(|plan| matches!(plan.aim, PlanAim::Attack { .. }));
    !person.on_the_move && !fighting
}

impl World {
    pub(crate) fn due(&self) -> Vec<Due> {
        let now = self.now();
        let open = self.people().filter(|person| person.is_awake()).filter_map(|person| {
            // Most have nothing to think about, which two fields tell.
            let stirred = |mind: &&Mind| !mind.inbox.perceived.is_empty() || mind.idle_at <= now;
            let mind = person.mind.as_deref().filter(stirred)?;
            let since = mind.opens_at(self.tempo(), is_settled(person))?;
            (since <= now).then(|| Due {
                who: person.id,
                about: mind.inbox.about(),
                salience: mind.inbox.salience(),
                urgent: mind.inbox.is_urgent(),
                gravity: mind.inbox.gravity(),
                since,
                last_asked: mind.last_asked,
                supersedes: mind.question(),
            })
        });
        open.collect()
    }

    /// Whether a witness lets someone in sight decide about the fight first, to see what they do.
    pub(crate) fn waits_for_another(&self, due: &Due) -> bool {
        let is_deciding = |other: &PersonId| {
            let question = self.at(*other).mind.as_ref().and_then(|mind| mind.question.as_ref());
            question.is_some_and(|question| question.inbox.salience() >= Salience::Witnessed)
        };
        due.salience == Salience::Witnessed
            && !due.urgent
            && self.now() < due.since + self.tempo().witness_patience_ticks
            && self.visible_to(due.who).iter().any(is_deciding)
    }

    /// Builds a character's question and sets its events aside until the answer.
    pub(crate) fn ask(
        &mut self,
        due: &Due,
        payer: Option<PersonId>,
        rules: &dyn Rules,
    ) -> (DecisionId, Prompt) {
        let who = due.who;
        self.drop_line(who);
        let choices = self.choices(who, rules);
        let (prompt, recalled) = self.prompt(who, &choices, rules);
        self.state.decisions_asked += 1;
        let (id, now) = (DecisionId(self.state.decisions_asked), self.now());
        let idle_wait = self.state.dice.roll(self.tempo().idle_ticks.clone());

        let mind = self.mind(who).expect("only characters come due");
        let inbox = std::mem::take(&mut mind.inbox);
        let perceived = inbox.perceived.iter().map(|event| event.note.text.clone()).collect();
        let deeds = inbox.perceived.iter().flat_map(|event| event.deeds.clone()).collect();
        let noticed = inbox.noticed.iter().map(|note| note.text.clone()).collect();
        mind.question = Some(Question {
            id,
            inbox,
            present: choices.people,
            supersedes: due.supersedes.is_some(),
        });
        (mind.last_asked, mind.turn_ticks, mind.idle_at) = (Some(now), 0, now + idle_wait);
        self.record(who, || Entry::Asked { id, payer, deeds, perceived, noticed, recalled });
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
