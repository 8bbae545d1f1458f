//! What lay behind each recent decision, from the trail of the tab's own host. A shared world has none.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use unscripted_core::protocol::{DecisionId, Event, Prompt};
use unscripted_core::trace::{Act, Entry, Record};
use unscripted_core::{Decision, PersonId, Tick};
use unscripted_endpoint::lender::Answer;

use super::Line;
use crate::app::App;
use crate::mind::Cost;

/// Most of an hour of steady talk, in about 700 KB.
pub(super) const DECISIONS_LIMIT: usize = 300;
const SHIFTS_LIMIT: usize = 500;

#[derive(Serialize, Deserialize)]
pub(super) struct Deciding {
    pub id: DecisionId,
    pub who: PersonId,
    pub tick: Tick,
    /// Perceived, noticed and recalled.
    pub knew: [Vec<String>; 3],
    /// The prompt's second part. The first is the same for all of a character's decisions.
    pub moment: String,
    pub reply: String,
    pub model: String,
    pub seconds: f64,
    /// With whether it is an estimate.
    usd: (f64, bool),
    /// Nobody knew the price, so `usd` says nothing.
    #[serde(default)]
    unpriced: bool,
    pub thought: String,
    /// The action, with the game's own fields and the target.
    pub action: String,
    pub say: String,
    target: Option<PersonId>,
    /// Which of a step, a line and any other act have come of it.
    led_to: [bool; 3],
}

impl Deciding {
    pub fn cost(&self) -> Cost {
        match self.usd {
            _ if self.unpriced => Cost::Unknown,
            (usd, true) => Cost::Estimated(usd),
            (usd, false) => Cost::Named(usd),
        }
    }
}

/// A change of opinion.
#[derive(Serialize, Deserialize)]
pub(super) struct Shift {
    pub tick: Tick,
    pub who: PersonId,
    pub of: PersonId,
    pub change: i32,
    pub decision: Option<DecisionId>,
    /// The deed, or what the character was thinking.
    pub over: String,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Journal {
    decisions: VecDeque<Deciding>,
    standing_prompts: Vec<(PersonId, String)>,
    pub(super) shifts: VecDeque<Shift>,
}

fn keep_last<T>(items: &mut VecDeque<T>, item: T, limit: usize) {
    items.drain(..(items.len() + 1).saturating_sub(limit));
    items.push_back(item);
}

fn action_in_words(decision: &Decision) -> String {
    let parts = [decision.action.name()]
        .into_iter()
        .chain(decision.fields.values().map(String::as_str))
        .chain([decision.target.as_str()]);
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

impl Journal {
    pub(super) fn find(&self, id: DecisionId) -> Option<&Deciding> {
        self.decisions.iter().rfind(|kept| kept.id == id)
    }

    fn find_mut(&mut self, id: DecisionId) -> Option<&mut Deciding> {
        self.decisions.iter_mut().rfind(|kept| kept.id == id)
    }

    pub(super) fn standing_prompt(&self, who: PersonId) -> &str {
        self.standing_prompts.iter().find(|(whose, _)| *whose == who).map_or("", |(_, text)| text)
    }

    pub fn note_prompt(&mut self, id: DecisionId, prompt: &Prompt) {
        let Some(kept) = self.find_mut(id) else { return };
        let who = kept.who;
        kept.moment = prompt.user.clone();
        self.standing_prompts.retain(|(whose, _)| *whose != who);
        self.standing_prompts.push((who, prompt.system.clone()));
    }

    pub fn note_reply(&mut self, id: DecisionId, answer: &Answer, asked: &str) {
        let Some(kept) = self.find_mut(id) else { return };
        kept.reply = answer.outcome.text.clone().unwrap_or_default();
        kept.model = answer.outcome.model.as_deref().unwrap_or(asked).into();
        kept.seconds = answer.seconds;
        match Cost::of(&answer.spending) {
            Cost::Named(usd) => kept.usd = (usd, false),
            Cost::Estimated(usd) => kept.usd = (usd, true),
            Cost::Unknown => kept.unpriced = true,
        }
    }

    /// The decision behind something that a character was seen to do. A missile lands, and a fire
    /// burns, after later decisions, so one that was aimed at the same person goes first.
    pub fn cause_of(&self, event: &Event) -> Option<DecisionId> {
        let kind = if event.voice.is_some() { 1 } else { 2 };
        let acted = || {
            self.decisions
                .iter()
                .rev()
                .filter(|kept| Some(kept.who) == event.actor && kept.led_to[kind])
        };
        let aimed = acted()
            .take(3)
            .find(|kept| kind == 2 && event.target.is_some() && kept.target == event.target);
        aimed.or(acted().next()).map(|kept| kept.id).filter(|_| event.kind != "revival")
    }

    /// Gives the decision that a walk has just begun from, if that is what the record says.
    fn take(&mut self, Record { tick, who, entry, .. }: Record) -> Option<DecisionId> {
        match entry {
            Entry::Asked { id, perceived, noticed, recalled, .. } => {
                let (moment, reply, model, seconds, usd, thought, action, say, target, led_to) =
                    Default::default();
                let knew = [perceived, noticed, recalled];
                let asked = Deciding {
                    id,
                    who,
                    tick,
                    knew,
                    moment,
                    reply,
                    model,
                    seconds,
                    usd,
                    unpriced: false,
                    thought,
                    action,
                    say,
                    target,
                    led_to,
                };
                keep_last(&mut self.decisions, asked, DECISIONS_LIMIT);
            }
            Entry::Decided { id, decision, target, .. } => {
                let kept = self.find_mut(id)?;
                (kept.action, kept.target) = (action_in_words(&decision), target);
                (kept.thought, kept.say) = (decision.thought, decision.say);
            }
            Entry::Failed { id, .. } | Entry::Abandoned { id, .. } | Entry::Unusable { id, .. } => {
                self.decisions.retain(|kept| kept.id != id)
            }
            Entry::Opinion { of, change, decision, over, .. } => {
                let over =
                    decision.and_then(|id| self.find(id)).map_or(over, |kept| kept.thought.clone());
                keep_last(
                    &mut self.shifts,
                    Shift { tick, who, of, change, decision, over },
                    SHIFTS_LIMIT,
                );
            }
            Entry::Act { cause, act, .. } => {
                let kind = match act {
                    Act::Step(_) => 0,
                    Act::Line(_) => 1,
                    Act::Sleep | Act::Work => return None,
                    _ => 2,
                };
                let kept = self.find_mut(cause.decision()?)?;
                return (!std::mem::replace(&mut kept.led_to[kind], true) && kind == 0)
                    .then_some(kept.id);
            }
            _ => {}
        }
        None
    }
}

impl App {
    pub fn read_trail(&mut self) {
        for record in self.link.take_trail() {
            let (tick, who) = (record.tick, Some(record.who));
            let cause = self.story.journal.take(record);
            if cause.is_some() && self.scene.figure(who).is_some_and(|figure| figure.in_sight) {
                let (name, class) = (self.name(who), "walk".into());
                self.chronicle(Line {
                    tick,
                    class,
                    text: t!("event-walk", actor = &name),
                    people: vec![name],
                    words: None,
                    cause,
                });
            }
        }
    }
}
