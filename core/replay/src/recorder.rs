//! Keeping the latest of what a host has told, from one point of view.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use unscripted_core::protocol::{Acquaintance, DecisionId, HostMessage, Prompt, SeenThing};
use unscripted_core::trace::{DeedId, Entry, Record};
use unscripted_core::{PersonId, Tick};

use crate::file::{About, CAST_LIMIT, DEEDS_IN_A_STEP_LIMIT, Replay};
use crate::moment::{Deed, Frame, Moment, STEPS_LIMIT, Step, cut, put};
use crate::reason::{Reason, chosen};

/// In changes to people and things, and deeds. It is about twice what an hour of a bundled game has.
const WEIGHT_LIMIT: usize = 150_000;
/// An hour at twice the usual ceiling on calls.
const REASONS_LIMIT: usize = 1800;
/// A hidden tab is told of deeds, and gets no views. Past this many, the oldest are dropped.
/// A replay's last step may have twice as many.
const WAITING_DEEDS_LIMIT: usize = DEEDS_IN_A_STEP_LIMIT / 2;

/// Keeps the last hour of one player's messages, or of a host's
/// [overview](unscripted_core::Host::take_overview). Only the overview's is given the trail.
#[derive(Default)]
pub struct Recorder {
    cast: Vec<Acquaintance>,
    /// As the frames that have been dropped left it.
    earliest: Moment,
    frames: VecDeque<Frame>,
    /// Of those frames.
    weight: usize,
    /// As those frames leave it.
    filed: Moment,
    /// The latest step, with its deeds. It has no frame yet, since things are told of after a view.
    present: Option<(Moment, Vec<Deed>)>,
    /// For the next step.
    deeds: Vec<Deed>,
    acting: Vec<(PersonId, DecisionId)>,
    causes: VecDeque<(DeedId, DecisionId)>,
    reasons: VecDeque<Reason>,
}

fn keep_last<T>(items: &mut VecDeque<T>, item: T, limit: usize) {
    if items.len() >= limit {
        items.pop_front();
    }
    items.push_back(item);
}

/// Less what one player could do with it, which changes as they walk.
fn as_shown(thing: &SeenThing) -> SeenThing {
    let mut thing = thing.clone();
    thing.can.clear();
    thing.bars_the_way = false;
    thing
}

impl Recorder {
    /// Takes a message, if it is one that a replay keeps.
    pub fn hear(&mut self, message: &HostMessage) {
        match message {
            HostMessage::Meet(met) => {
                self.cast.retain(|known| known.id != met.id);
                if self.cast.len() < CAST_LIMIT {
                    self.cast.push(met.clone());
                }
            }
            HostMessage::Event(event) => {
                let cause = self.causes.iter().rfind(|&&(deed, _)| Some(deed) == event.deed);
                if self.deeds.len() >= WAITING_DEEDS_LIMIT {
                    self.deeds.remove(0);
                }
                self.deeds.push(Deed { event: event.clone(), cause: cause.map(|&(_, id)| id) });
            }
            HostMessage::View(view) => {
                let mut moment = self.file_the_present();
                moment.tick = view.tick;
                moment.people.clear();
                for seen in &view.people {
                    put(&mut moment.people, seen.clone());
                }
                moment.acting.clone_from(&self.acting);
                moment.game = view.game.clone();
                self.present = Some((moment, std::mem::take(&mut self.deeds)));
            }
            HostMessage::Things(things) => {
                let Some((moment, _)) = &mut self.present else { return };
                moment.things.clear();
                for thing in &things.seen {
                    put(&mut moment.things, as_shown(thing));
                }
            }
            _ => {}
        }
    }

    /// Takes a line of the trail, which must come before the messages that it explains.
    pub fn note(&mut self, record: &Record) {
        match &record.entry {
            Entry::Asked { id, perceived, noticed, recalled, .. } => {
                let reason = Reason {
                    id: *id,
                    who: record.who,
                    tick: record.tick,
                    perceived: perceived.clone(),
                    noticed: noticed.clone(),
                    recalled: recalled.clone(),
                    thought: String::new(),
                    action: String::new(),
                    say: String::new(),
                    model: String::new(),
                    prompt: String::new(),
                    reply: String::new(),
                };
                keep_last(&mut self.reasons, reason, REASONS_LIMIT);
            }
            Entry::Begun { id, decision, .. } | Entry::Decided { id, decision, .. } => {
                if let Some(reason) = self.reason(*id) {
                    reason.thought = decision.thought.clone();
                    reason.action = chosen(decision);
                    reason.say = decision.say.clone();
                }
            }
            Entry::Deed { id, cause, .. } => {
                if let Some(decision) = cause.decision() {
                    keep_last(&mut self.causes, (*id, decision), WAITING_DEEDS_LIMIT);
                }
            }
            Entry::Act { cause, .. } => {
                if let Some(decision) = cause.decision() {
                    put(&mut self.acting, (record.who, decision));
                }
            }
            _ => {}
        }
    }

    /// Takes the prompt of a question that the trail has told of.
    pub fn note_prompt(&mut self, id: DecisionId, prompt: &Prompt) {
        if let Some(reason) = self.reason(id) {
            reason.prompt = format!("{}\n\n{}", prompt.system, prompt.user);
        }
    }

    /// The same for its reply.
    pub fn note_reply(&mut self, id: DecisionId, text: &str, model: &str) {
        if let Some(reason) = self.reason(id) {
            reason.reply = text.into();
            reason.model = model.into();
        }
    }

    fn reason(&mut self, id: DecisionId) -> Option<&mut Reason> {
        self.reasons.iter_mut().rfind(|reason| reason.id == id)
    }

    /// Gives the next step, in which nothing has changed yet.
    fn file_the_present(&mut self) -> Moment {
        let Some((mut moment, deeds)) = self.present.take() else { return Moment::default() };
        let frame = Frame { deeds, ..moment.since(&self.filed) };
        self.filed.idle_until(moment.step);
        if frame.weight() > 0 || frame.tick != self.filed.tick {
            self.filed.apply(&frame);
            self.weight += frame.weight();
            self.frames.push_back(frame);
        }
        moment.step += 1;
        let hour_ago = moment.step.saturating_sub(STEPS_LIMIT);
        while let Some(oldest) =
            self.frames.pop_front_if(|oldest| oldest.step < hour_ago || self.weight > WEIGHT_LIMIT)
        {
            self.earliest.apply(&oldest);
            self.weight -= oldest.weight();
        }
        self.earliest.idle_until(self.earliest.step.max(hour_ago));
        moment
    }

    /// Those that it has. None before the first view.
    pub fn steps(&self) -> Option<RangeInclusive<Step>> {
        self.present.as_ref().map(|(moment, _)| self.earliest.step..=moment.step)
    }

    /// The world's clock at one of them.
    pub fn tick_at(&self, step: Step) -> Tick {
        let present = self.present.iter().map(|(moment, _)| (moment.step, moment.tick));
        let mut known = self.frames.iter().map(|frame| (frame.step, frame.tick)).chain(present);
        let earliest = (self.earliest.step, self.earliest.tick);
        let (since, tick) = known.rfind(|&(at, _)| at <= step).unwrap_or(earliest);
        tick.saturating_add(step.saturating_sub(since))
    }

    /// As many of these steps as it has. None before the first view.
    pub fn replay(&self, about: About, steps: RangeInclusive<Step>) -> Option<Replay> {
        let (present, deeds) = self.present.as_ref()?;
        let last = (*steps.end()).clamp(self.earliest.step, present.step);
        let first = (*steps.start()).clamp(self.earliest.step, last);
        // What was done since the last view, as the world was paused, belongs to the end.
        let deeds = deeds.iter().chain(&self.deeds).cloned().collect();
        let latest = Frame { deeds, ..present.since(&self.filed) };
        let mut frames = self.frames.iter().chain([&latest]);
        let frames = cut(self.earliest.clone(), &mut frames, &(first..=last));
        Some(Replay::of(about, last - first, frames, &self.cast, &mut self.reasons.iter()))
    }
}
