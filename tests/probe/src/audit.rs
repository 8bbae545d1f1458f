//! The one law: every act and deed of a character names an earlier decision of its own that calls for it.

use serde_json::Value;

use crate::log::{Decision, Deed};
use crate::play::{Call, Decided};

/// The actions that may need a walk. A game's own actions are done on the spot.
const WALKS: [&str; 22] = [
    "follow",
    "go",
    "walk_away",
    "attack",
    "flee",
    "go_home",
    "sleep",
    "work",
    "wander",
    "protect",
    "help_up",
    "take",
    "put",
    "hide",
    "give",
    "show",
    "search",
    "use",
    "lock",
    "unlock",
    "destroy",
    "accept",
];

/// A verb for things, as an act has it.
struct Verb {
    name: &'static str,
    /// The actions that can come to it: to put a thing on someone is to give it.
    actions: &'static [&'static str],
    deeds: &'static [&'static str],
    /// A search is asked for, begun and ended, and a lock is forced and then broken.
    most_acts: usize,
}

const fn verb(
    name: &'static str,
    actions: &'static [&'static str],
    deeds: &'static [&'static str],
    most_acts: usize,
) -> Verb {
    Verb { name, actions, deeds, most_acts }
}

const VERBS: [Verb; 10] = [
    verb("take", &["take"], &["take"], 1),
    verb("put", &["put", "hide"], &["put", "hide", "pocket"], 1),
    verb("give", &["give", "put", "take"], &["give", "offer"], 1),
    verb("show", &["show"], &["show", "hold"], 1),
    verb("search", &["search", "use", "take"], &["ask-search", "search", "found"], 3),
    verb(
        "use",
        &["use", "lock", "unlock"],
        &["eat", "drink", "read", "lock", "unlock", "knock"],
        1,
    ),
    verb("attack", &["attack", "use"], &["force", "break"], 2),
    verb("destroy", &["destroy"], &["destroy"], 1),
    verb("accept", &["accept", "take", "give"], &["trade", "allow-search"], 1),
    verb("refuse", &["refuse"], &["refuse"], 1),
];

/// An act as the log has it: `"sleep"`, or `{"attack": 9}`.
#[derive(Clone, Copy, PartialEq)]
pub enum Act<'a> {
    Step,
    Line(&'a str),
    Attack(u32),
    SetOff(&'a str),
    /// A verb that is done once, such as `cast` or `yield`.
    Once(&'a str),
    /// A verb that goes on: `sleep`, `work` or `protect`.
    Lasting(&'a str),
    Unknown,
}

impl<'a> Act<'a> {
    pub fn read(act: &'a Value) -> Self {
        let read = || {
            let (kind, what) = act.as_object()?.iter().next()?;
            Some(match kind.as_str() {
                "step" => Self::Step,
                "line" => Self::Line(what.as_str()?),
                "attack" => Self::Attack(what.as_u64()?.try_into().ok()?),
                "set_off" => Self::SetOff(what.as_str()?),
                "game" => Self::Once(what.as_str()?),
                _ => return None,
            })
        };
        act.as_str().map(Self::Lasting).or_else(read).unwrap_or(Self::Unknown)
    }
}

fn calls_for(call: &Call, decided: &Decided, act: Act) -> bool {
    let Decision { action, say, to, day, .. } = &decided.decision;
    let has_line = !say.is_empty() && call.spoken_ms.is_none() && !call.repeat;
    let has_set_off_for = |place: &str| call.set_off.iter().any(|it| it == place);
    match act {
        Act::Step => {
            let walks_up = has_line && !to.is_empty();
            WALKS.contains(&action.as_str()) || walks_up || !call.set_off.is_empty()
        }
        Act::Line(line) => has_line && line == say,
        Act::Attack(victim) => action == "attack" && decided.target == Some(victim),
        Act::SetOff(place) => {
            let written = day.iter().filter(|step| step.place == place).count();
            let begun = call.set_off.iter().filter(|it| *it == place).count();
            !place.is_empty() && begun < written
        }
        Act::Once(name) => {
            let verb = VERBS.iter().find(|verb| verb.name == name);
            let fits = verb.map_or(name == action, |verb| verb.actions.contains(&action.as_str()));
            let is_left = call.verbs_done.len() < verb.map_or(1, |verb| verb.most_acts);
            fits && is_left && call.verbs_done.iter().all(|done| done == name)
        }
        Act::Lasting("sleep") if has_set_off_for("bed") => true,
        Act::Lasting("work") if has_set_off_for("work") => true,
        Act::Lasting(verb) => verb == action,
        Act::Unknown => false,
    }
}

/// Gives whether a call's decision explains an act. A line, a step of the day or a verb that is
/// done once is then used up.
pub fn trace_act(call: &mut Call, ms: u64, act: Act) -> bool {
    if !call.choices().any(|decided| calls_for(call, decided, act)) {
        return false;
    }
    match act {
        Act::Line(_) => call.spoken_ms = Some(ms),
        Act::SetOff(place) => call.set_off.push(place.into()),
        Act::Once(verb) => call.verbs_done.push(verb.into()),
        _ => {}
    }
    true
}

/// Whether a call's decision chose a line or an action that a deed could come of.
pub fn explains_deed(call: &Call, deed: &Deed) -> bool {
    if let Some(verb) = VERBS.iter().find(|verb| verb.deeds.contains(&deed.kind.as_str())) {
        return call.choices().any(|it| verb.actions.contains(&it.decision.action.as_str()));
    }
    call.choices().any(|Decided { decision, .. }| match deed.kind.as_str() {
        "make" => decision.action == "work" || call.set_off.iter().any(|place| place == "work"),
        "speech" => !decision.say.is_empty(),
        "yield" => decision.action == "yield",
        "help-up" => decision.action == "help_up",
        // The count tells a ballot that was cast before.
        "vote" => decision.action == "vote" && !call.verbs_done.is_empty(),
        // Only a player makes one.
        "charge" => false,
        _ => !["continue", "stay", "yield", "help_up", "vote"].contains(&decision.action.as_str()),
    })
}
