//! One world's log, with its lines joined up by their ids.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::log::{Decision, Deed, Entry, Heading, Line, Reply, Stimulus};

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
    /// As the host saw it.
    failure: Option<String>,
    pub abandoned: bool,
    pub repeat: bool,
    pub spoken_ms: Option<u64>,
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
    pub character_acts: u32,
    pub untraced_acts: u32,
    pub untraced_deeds: u32,
    pub length_ms: u64,
    pub error: Option<String>,
    pub ended: bool,
}

impl Call {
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
        let harmful = matches!(self.decision.spell.as_deref(), Some("bolt" | "kindle" | "gust"));
        let action = self.decision.action.as_str();
        self.target == Some(someone) && (action == "attack" || (action == "cast" && harmful))
    }

    /// Whether it could be the reason for an act.
    fn explains(&self, act: &Value) -> bool {
        let Decision { action, say, .. } = &self.decision;
        let only = act.as_object().and_then(|act| act.iter().next());
        match only.map(|(kind, what)| (kind.as_str(), what)) {
            Some(("step", _)) => !["continue", "stay", "cast"].contains(&action.as_str()),
            Some(("line", line)) => !say.is_empty() && line == say,
            Some(("attack", victim)) => {
                action == "attack" && self.target.is_some_and(|target| victim == target)
            }
            Some(("game", name)) => name == action,
            _ => act == action,
        }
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

    pub fn decisions(&self) -> impl Iterator<Item = (&Call, &Decided)> {
        self.calls.values().filter_map(|call| Some((call, call.decided.as_ref()?)))
    }

    /// The first decision of a deed's target whose perception holds the deed.
    pub fn response(&self, deed: u32, target: u32) -> Option<(&Call, &Decided)> {
        self.decisions().find(|(call, _)| call.who == target && call.deeds.contains(&deed))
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
                self.untraced_deeds += u32::from(!self.is_traced(who, &what));
                self.deeds.push(Done { ms, who, what });
            }
            Entry::Asked { id, deeds, perceived } => {
                self.calls
                    .insert(id, Call { who, asked_ms: ms, deeds, perceived, ..Call::default() });
            }
            Entry::Prompt { id, system } => self.with_call(id, |call| call.system = system),
            Entry::Reply(reply) => self.with_call(reply.id, |call| call.reply = Some(reply)),
            Entry::Decided { id, decision, target } => {
                self.with_call(id, |call| call.decided = Some(Decided { ms, decision, target }))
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
            Entry::Act { cause, act } if !self.is_player(who) => self.audit(ms, who, cause, &act),
            Entry::End { error } => {
                self.ended = true;
                self.error = error;
            }
            Entry::Act { .. } | Entry::Run(_) | Entry::Other => {}
        }
    }

    /// A character's deed is traced if it names an earlier decision, of the same character, that
    /// chose a line or an action for it. Only waking from death is nobody's choice.
    fn is_traced(&self, who: u32, deed: &Deed) -> bool {
        if self.is_player(who) || deed.cause.is_null() || deed.kind == "revival" {
            return true;
        }
        let id = deed.cause.as_u64().and_then(|id| u32::try_from(id).ok());
        let call = id.and_then(|id| self.calls.get(&id)).filter(|call| call.who == who);
        call.and_then(|call| call.decided.as_ref()).is_some_and(|Decided { decision, .. }| {
            match deed.kind.as_str() {
                "speech" => !decision.say.is_empty(),
                _ => !["continue", "stay"].contains(&decision.action.as_str()),
            }
        })
    }

    /// An act is traced if it names an earlier decision, of the same character, that calls for it.
    fn audit(&mut self, ms: u64, who: u32, cause: Option<u32>, act: &Value) {
        let explains = |call: &&mut Call| {
            call.who == who && call.decided.as_ref().is_some_and(|decided| decided.explains(act))
        };
        self.character_acts += 1;
        match cause.and_then(|id| self.calls.get_mut(&id)).filter(explains) {
            Some(call) if act["line"].is_string() && call.spoken_ms.is_none() => {
                call.spoken_ms = Some(ms)
            }
            Some(_) if !act["line"].is_string() => {}
            _ => self.untraced_acts += 1,
        }
    }
}
