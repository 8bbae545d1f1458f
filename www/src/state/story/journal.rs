//! What lay behind each recent decision, from the trail of the tab's own host. A shared world has none.

use std::collections::VecDeque;
use std::ops::Not;

use serde::{Deserialize, Serialize};
use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::{DecisionId, Event, Prompt};
use unscripted_core::trace::{Act, DeedId, Entry, Record};
use unscripted_core::{Decision, PersonId, Tick, WrittenStep};
use unscripted_endpoint::lender::Answer;
use unscripted_replay::chosen;

use super::gists::in_a_row;
use crate::state::model::Cost;
use crate::told::{Text, called, told};

/// Most of an hour of steady talk, in about 700 KB.
pub const DECISIONS_LIMIT: usize = 300;
/// A fight or an appointment can hold a step up past its hour.
const LATE_STEP_TICKS: Tick = 120 * TICKS_PER_SECOND;
const SHIFTS_LIMIT: usize = 500;
/// An event comes straight after its deed, so this is far more than is needed.
const DEEDS_LIMIT: usize = 1000;

/// One decision, from the question to what came of it.
#[derive(Serialize, Deserialize)]
pub struct Deciding {
    pub id: DecisionId,
    pub who: PersonId,
    pub tick: Tick,
    pub knew: Knew,
    /// The prompt's second part. The first is the same for all of a character's decisions.
    moment: String,
    pub reply: String,
    pub model: String,
    pub seconds: f64,
    usd: Charge,
    /// Nobody knew the price, so `usd` says nothing.
    #[serde(default)]
    unpriced: bool,
    pub thought: String,
    /// The action, with the game's own fields, the thing, the target and the force.
    pub action: String,
    pub say: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub promise: String,
    /// The steps of a day that it wrote.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub day: Vec<String>,
    /// The hour of the last of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_step_at: Option<Tick>,
    /// Its latest walk has begun.
    #[serde(default)]
    has_walked: bool,
    /// This is what was acted on of a reply that is not whole.
    #[serde(default, skip_serializing_if = "Not::not")]
    is_partial: bool,
    /// Its call is under way, as none is in a world that has just been opened.
    #[serde(skip)]
    is_open: bool,
}

/// How much of a decision's reply there is.
#[derive(Debug, PartialEq)]
pub enum Extent {
    Whole,
    BeingWritten,
    BrokenOff,
}

/// What a character had in mind when it was asked.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "[Vec<String>; 3]", into = "[Vec<String>; 3]")]
pub struct Knew {
    pub perceived: Vec<String>,
    pub noticed: Vec<String>,
    pub recalled: Vec<String>,
}

impl From<[Vec<String>; 3]> for Knew {
    fn from([perceived, noticed, recalled]: [Vec<String>; 3]) -> Self {
        Self { perceived, noticed, recalled }
    }
}

impl From<Knew> for [Vec<String>; 3] {
    fn from(knew: Knew) -> Self {
        [knew.perceived, knew.noticed, knew.recalled]
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(from = "(f64, bool)", into = "(f64, bool)")]
struct Charge {
    usd: f64,
    is_estimate: bool,
}

impl From<(f64, bool)> for Charge {
    fn from((usd, is_estimate): (f64, bool)) -> Self {
        Self { usd, is_estimate }
    }
}

impl From<Charge> for (f64, bool) {
    fn from(charge: Charge) -> Self {
        (charge.usd, charge.is_estimate)
    }
}

impl Deciding {
    fn asked(id: DecisionId, who: PersonId, tick: Tick, knew: Knew) -> Self {
        Self {
            id,
            who,
            tick,
            knew,
            moment: String::new(),
            reply: String::new(),
            model: String::new(),
            seconds: 0.0,
            usd: Charge::default(),
            unpriced: false,
            thought: String::new(),
            action: String::new(),
            say: String::new(),
            promise: String::new(),
            day: vec![],
            last_step_at: None,
            has_walked: false,
            is_partial: false,
            is_open: true,
        }
    }

    fn note_decision(&mut self, decision: Decision, now: Tick) {
        self.action = chosen(&decision);
        self.day = decision.day.iter().map(step_in_words).collect();
        self.last_step_at = decision.day.iter().filter_map(|step| step.at?.tick(now)).max();
        self.thought = decision.thought;
        self.say = decision.say;
        self.promise = decision.promise;
    }

    pub fn extent(&self) -> Extent {
        match (self.is_partial, self.is_open) {
            (false, _) => Extent::Whole,
            (true, true) => Extent::BeingWritten,
            (true, false) => Extent::BrokenOff,
        }
    }

    pub fn cost(&self) -> Cost {
        if self.unpriced {
            Cost::Unknown
        } else if self.usd.is_estimate {
            Cost::Estimated(self.usd.usd)
        } else {
            Cost::Named(self.usd.usd)
        }
    }
}

/// A change of opinion.
#[derive(Serialize, Deserialize)]
pub struct Shift {
    pub tick: Tick,
    pub who: PersonId,
    pub of: PersonId,
    pub change: i32,
    pub decision: Option<DecisionId>,
    /// The deed, or what the character was thinking.
    pub over: String,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Journal {
    decisions: VecDeque<Deciding>,
    standing_prompts: Vec<(PersonId, String)>,
    shifts: VecDeque<Shift>,
    /// The latest deeds that came from a decision.
    #[serde(skip)]
    deeds: VecDeque<(DeedId, DecisionId)>,
}

fn keep_last<T>(items: &mut VecDeque<T>, item: T, limit: usize) {
    items.drain(..(items.len() + 1).saturating_sub(limit));
    items.push_back(item);
}

fn step_in_words(step: &WrittenStep) -> String {
    let at = step.at.map_or("?".into(), |hour| hour.to_string());
    if step.place.is_empty() {
        return t!("why-step-dropped", at = at);
    }
    let meet = (!step.meet.is_empty()).then(|| t!("why-step-meet", name = called(&step.meet)));
    in_a_row(vec![
        &at,
        &told(Text::Place, &step.place),
        &step.doing,
        meet.as_deref().unwrap_or_default(),
    ])
}

impl Journal {
    pub fn find(&self, id: DecisionId) -> Option<&Deciding> {
        self.decisions.iter().rfind(|kept| kept.id == id)
    }

    fn find_mut(&mut self, id: DecisionId) -> Option<&mut Deciding> {
        self.decisions.iter_mut().rfind(|kept| kept.id == id)
    }

    /// Oldest first.
    pub fn shifts(&self) -> impl DoubleEndedIterator<Item = &Shift> {
        self.shifts.iter()
    }

    pub fn whole_prompt(&self, kept: &Deciding) -> String {
        let standing = self.standing_prompts.iter().find(|(whose, _)| *whose == kept.who);
        format!("{}\n\n{}", standing.map_or("", |(_, text)| text), kept.moment)
    }

    /// None for a player's deed, and for one whose cause the host does not know.
    pub fn cause_of(&self, event: &Event) -> Option<DecisionId> {
        let &(_, decision) = self.deeds.iter().rfind(|&&(deed, _)| Some(deed) == event.deed)?;
        Some(decision)
    }

    pub fn note_prompt(&mut self, id: DecisionId, prompt: &Prompt) {
        let Some(kept) = self.find_mut(id) else { return };
        let who = kept.who;
        kept.moment = prompt.user.clone();
        self.standing_prompts.retain(|(whose, _)| *whose != who);
        self.standing_prompts.push((who, prompt.system.clone()));
    }

    /// It stands as the reply if no whole one comes.
    pub fn note_writing(&mut self, id: DecisionId, text: &str) {
        if let Some(kept) = self.find_mut(id) {
            kept.reply = text.into();
        }
    }

    /// `asked` is the model that was asked for. A server may name another that stood in for it.
    pub fn note_reply(&mut self, id: DecisionId, answer: &Answer, asked: &str) {
        let Some(kept) = self.find_mut(id) else { return };
        if let Ok(text) = &answer.outcome.text {
            kept.reply = text.clone();
        }
        kept.model = answer.outcome.model.as_deref().unwrap_or(asked).into();
        kept.seconds = answer.seconds;
        match Cost::of(&answer.spending) {
            Cost::Named(usd) => kept.usd = Charge { usd, is_estimate: false },
            Cost::Estimated(usd) => kept.usd = Charge { usd, is_estimate: true },
            Cost::Unknown => kept.unpriced = true,
        }
    }

    /// The oldest makes room, but one with steps to come is passed over. Those never fill more
    /// than half of the journal, so that what has just happened can always be explained.
    fn keep(&mut self, newest: Deciding) {
        let is_done = |kept: &Deciding| {
            kept.last_step_at.is_none_or(|at| at.saturating_add(LATE_STEP_TICKS) < newest.tick)
        };
        while self.decisions.len() >= DECISIONS_LIMIT {
            let oldest = self.decisions.iter().take(DECISIONS_LIMIT / 2).position(is_done);
            self.decisions.remove(oldest.unwrap_or(0));
        }
        self.decisions.push_back(newest);
    }

    /// Gives the decision that a walk has just begun from, if that is what the record says.
    pub fn take(&mut self, Record { tick, who, entry, .. }: Record) -> Option<DecisionId> {
        match entry {
            Entry::Asked { id, perceived, noticed, recalled, .. } => {
                self.keep(Deciding::asked(id, who, tick, Knew { perceived, noticed, recalled }));
            }
            Entry::Begun { id, decision, .. } => {
                let kept = self.find_mut(id)?;
                kept.note_decision(decision, tick);
                kept.is_partial = true;
            }
            Entry::Decided { id, decision, .. } => {
                let kept = self.find_mut(id)?;
                kept.note_decision(decision, tick);
                kept.is_partial = false;
            }
            Entry::Failed { id, .. } | Entry::Abandoned { id, .. } | Entry::Unusable { id, .. } => {
                self.find_mut(id)?.is_open = false;
                self.decisions.retain(|kept| kept.id != id || kept.is_partial);
            }
            Entry::Opinion { of, change, decision, over, .. } => {
                let judged = decision.and_then(|id| self.find(id));
                let over = judged.map_or(over, |kept| kept.thought.clone());
                let shift = Shift { tick, who, of, change, decision, over };
                keep_last(&mut self.shifts, shift, SHIFTS_LIMIT);
            }
            Entry::Deed { id, cause, .. } => {
                keep_last(&mut self.deeds, (id, cause.decision()?), DEEDS_LIMIT);
            }
            Entry::Act { cause, act: Act::SetOff(_), .. } => {
                // However old the decision is, it is news again.
                let id = cause.decision()?;
                let index = self.decisions.iter().rposition(|kept| kept.id == id)?;
                let kept = self.decisions.remove(index)?;
                self.decisions.push_back(Deciding { has_walked: false, ..kept });
            }
            Entry::Act { cause, act: Act::Step(_), .. } => {
                let kept = self.find_mut(cause.decision()?)?;
                let is_first_step = !kept.has_walked;
                kept.has_walked = true;
                return is_first_step.then_some(kept.id);
            }
            _ => {}
        }
        None
    }
}
