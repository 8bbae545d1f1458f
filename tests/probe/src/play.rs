//! One world's log, with its lines joined up by their ids.

use std::collections::BTreeMap;

use crate::audit::{self, Act};
use crate::force::Fights;
use crate::log::{Decision, Deed, Entry, Heading, Line, Reply, Stimulus};
use crate::promises::Promises;

/// Something that someone did at some time.
pub struct Done<T> {
    pub ms: u64,
    pub who: u32,
    pub what: T,
}

/// One question, and all that came of it.
#[derive(Default)]
pub struct Call {
    pub who: u32,
    pub asked_ms: u64,
    pub deeds: Vec<u32>,
    pub perceived: Vec<String>,
    pub system: String,
    pub reply: Option<Reply>,
    pub decided: Option<Decided>,
    /// As much of the decision as was acted on while its reply was being written.
    begun: Option<Decided>,
    /// When the first of those two came.
    pub took_effect_ms: Option<u64>,
    /// As the host saw it.
    failure: Option<String>,
    pub abandoned: bool,
    pub repeat: bool,
    pub spoken_ms: Option<u64>,
    /// When each player first got words of its line.
    pub heard_ms: BTreeMap<u32, u64>,
    /// The places of the steps of its day that have been begun.
    pub set_off: Vec<String>,
    /// Its acts of the kind that is not repeated.
    pub verbs_done: Vec<String>,
    /// What befell the character between the question and its decision.
    fell_down: bool,
    fell_silent: bool,
}

pub struct Decided {
    pub ms: u64,
    pub decision: Decision,
    pub target: Option<u32>,
}

#[derive(Default)]
pub struct Measured {
    pub opinion: Option<i32>,
    pub tiles: Option<f64>,
}

#[derive(Default)]
pub struct Play {
    pub heading: Heading,
    /// The name, and whether a player.
    people: BTreeMap<u32, (Option<String>, bool)>,
    pub stimuli: Vec<Done<Stimulus>>,
    pub measured: BTreeMap<u32, Measured>,
    pub deeds: Vec<Done<Deed>>,
    pub calls: BTreeMap<u32, Call>,
    /// Each character's latest.
    last_asked: BTreeMap<u32, u32>,
    pub fights: Fights,
    pub promises: Promises,
    pub character_acts: u32,
    /// These two leave out what went too far: see [`crate::force`].
    pub unexplained_acts: u32,
    pub unexplained_deeds: u32,
    pub length_ms: u64,
    pub error: Option<String>,
    pub ended: bool,
}

impl Call {
    /// What it decided, as far as is known: the whole decision first, and then what was begun.
    pub fn choices(&self) -> impl Iterator<Item = &Decided> {
        self.decided.iter().chain(&self.begun)
    }

    /// The host gave it up, or it was decided by someone who could no longer act.
    pub fn is_thrown_away(&self) -> bool {
        let is_too_late = self.fell_silent || (self.fell_down && self.spoken_ms.is_none());
        let is_given_up = self.abandoned || self.failure.as_deref() == Some("timeout");
        is_given_up || (is_too_late && self.decided.is_some())
    }

    /// The endpoint's own cause, unless the host had given up waiting.
    pub fn failure(&self) -> Option<&str> {
        let own = self.reply.as_ref().and_then(|reply| reply.failure.as_deref());
        let host = self.failure.as_deref();
        host.filter(|&cause| cause == "timeout").or(own).or(host).filter(|_| self.decided.is_none())
    }

    /// Whether the model gave a decision in time, even if it was no longer wanted.
    pub fn is_usable(&self) -> bool {
        self.decided.is_some() || (self.reply.is_some() && self.failure().is_none())
    }
}

impl Decided {
    pub fn is_hostile_to(&self, someone: u32) -> bool {
        self.target == Some(someone) && self.decision.is_harmful()
    }
}

impl Play {
    pub fn new(heading: Heading) -> Self {
        Self { heading, ..Self::default() }
    }

    pub fn is_player(&self, who: u32) -> bool {
        self.people.get(&who).is_some_and(|(_, player)| *player)
    }

    pub fn characters(&self) -> usize {
        self.people.values().filter(|(_, player)| !player).count()
    }

    pub fn name(&self, who: u32) -> Option<&str> {
        self.people.get(&who)?.0.as_deref()
    }

    /// With those that were begun and then broke off.
    pub fn decisions(&self) -> impl Iterator<Item = (&Call, &Decided)> {
        self.calls.values().filter_map(|call| Some((call, call.choices().next()?)))
    }

    /// The first call of a deed's target that gave a decision, and whose perception holds the deed.
    pub fn response(&self, deed: u32, target: u32) -> Option<&Call> {
        let mut calls = self.decisions().map(|(call, _)| call);
        calls.find(|call| call.who == target && call.deeds.contains(&deed))
    }

    /// Lines about a question that was never asked are passed over, so they can explain no act.
    fn with_call(&mut self, id: u32, change: impl FnOnce(&mut Call)) {
        if let Some(call) = self.calls.get_mut(&id) {
            change(call);
        }
    }

    pub fn take(&mut self, Line { ms, who, entry, .. }: Line) {
        self.length_ms = self.length_ms.max(ms);
        match entry {
            Entry::Person { name, player } => {
                self.people.insert(who, (name, player));
            }
            Entry::Stimulus(what) => self.stimuli.push(Done { ms, who, what }),
            Entry::Outcome(outcome) => {
                let measured = self.measured.entry(outcome.stimulus).or_default();
                *measured = Measured {
                    opinion: outcome.opinion.or(measured.opinion),
                    tiles: outcome.tiles.or(measured.tiles),
                };
            }
            Entry::Deed(what) => {
                self.unexplained_deeds += u32::from(!self.is_traced(who, &what));
                self.fights.note_deed(ms, who, &what);
                self.promises.note_deed(who, &what);
                match (what.kind.as_str(), what.target) {
                    ("down", Some(fallen)) => self.while_deciding(fallen, |it| it.fell_down = true),
                    ("death", Some(dead)) => self.while_deciding(dead, |it| it.fell_silent = true),
                    _ => {}
                }
                self.deeds.push(Done { ms, who, what });
            }
            Entry::Asked { id, deeds, perceived } => {
                self.last_asked.insert(who, id);
                self.calls
                    .insert(id, Call { who, asked_ms: ms, deeds, perceived, ..Call::default() });
            }
            Entry::Prompt { id, system, user } => {
                if let Some((call, user)) = self.calls.get(&id).zip(user) {
                    self.promises.note_prompt(ms, call.who, &user);
                }
                self.with_call(id, |call| call.system = system);
            }
            Entry::Reply(reply) => self.with_call(reply.id, |call| call.reply = Some(reply)),
            Entry::Decided { id, decision, target } => {
                self.promises.note_decision(ms, who, &decision);
                self.decide(id, Decided { ms, decision, target }, |call| &mut call.decided);
            }
            Entry::Begun { id, decision, target } => {
                self.decide(id, Decided { ms, decision, target }, |call| &mut call.begun);
            }
            Entry::Heard { id } => {
                self.with_call(id, |call| _ = call.heard_ms.entry(who).or_insert(ms));
            }
            Entry::Unusable { id, why } => self.with_call(id, |call| call.failure = Some(why)),
            Entry::Failed { id } => {
                self.with_call(id, |call| call.failure = Some("call_failed".into()))
            }
            Entry::Abandoned { id, timed_out: true } => {
                self.with_call(id, |call| call.failure = Some("timeout".into()))
            }
            Entry::Abandoned { id, .. } => self.with_call(id, |call| call.abandoned = true),
            Entry::Repeat { id } => self.with_call(id, |call| call.repeat = true),
            Entry::Act { act, .. } if self.is_player(who) => {
                self.fights.note_players_act(who, Act::read(&act));
            }
            Entry::Act { cause, act } => self.audit(ms, who, cause.as_u64(), Act::read(&act)),
            Entry::End { error } => {
                self.ended = true;
                self.error = error;
            }
            Entry::Run(_) | Entry::Other => {}
        }
    }

    fn decide(&mut self, id: u32, decided: Decided, slot: fn(&mut Call) -> &mut Option<Decided>) {
        let Some(call) = self.calls.get_mut(&id) else { return };
        if call.took_effect_ms.is_none() {
            call.took_effect_ms = Some(decided.ms);
            self.fights.note_decision(call.who, &decided.decision);
        }
        *slot(call) = Some(decided);
    }

    /// Changes someone's latest call, if nothing has come of it yet.
    fn while_deciding(&mut self, who: u32, change: fn(&mut Call)) {
        let call = self.last_asked.get(&who).and_then(|id| self.calls.get_mut(id));
        if let Some(call) = call.filter(|call| call.took_effect_ms.is_none()) {
            change(call);
        }
    }

    /// Only waking from death is nobody's choice.
    pub fn is_traced(&self, who: u32, deed: &Deed) -> bool {
        if self.is_player(who) || deed.cause.is_null() || deed.kind == "revival" {
            return true;
        }
        let call = deed.decision().and_then(|id| self.calls.get(&id));
        call.is_some_and(|call| call.who == who && audit::explains_deed(call, deed))
    }

    fn audit(&mut self, ms: u64, who: u32, cause: Option<u64>, act: Act) {
        self.character_acts += 1;
        let is_traced = |id: &u32| {
            let call = self.calls.get_mut(id).filter(|call| call.who == who);
            call.is_some_and(|call| audit::trace_act(call, ms, act))
        };
        match cause.and_then(|id| id.try_into().ok()).filter(is_traced) {
            Some(id) => self.fights.note_traced_act(ms, who, id, act),
            None => self.unexplained_acts += 1,
        }
        if act == Act::Lasting("sleep") {
            self.while_deciding(who, |call| call.fell_silent = true);
        }
    }
}
