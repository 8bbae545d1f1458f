//! The one law: every act and deed of a character names an earlier decision of its own that calls for it.

use serde_json::Value;

use crate::log::{Decision, Deed};
use crate::play::{Call, Decided};

/// The actions that may need a walk. A game's own actions are done on the spot.
const WALKS: [&str; 11] = [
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
        Act::Once(verb) => verb == action && !call.has_done_its_verb,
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
        Act::Once(_) => call.has_done_its_verb = true,
        _ => {}
    }
    true
}

/// Whether a call's decision chose a line or an action that a deed could come of.
pub fn explains_deed(call: &Call, deed: &Deed) -> bool {
    call.choices().any(|Decided { decision, .. }| match deed.kind.as_str() {
        "speech" => !decision.say.is_empty(),
        "yield" => decision.action == "yield",
        "help-up" => decision.action == "help_up",
        _ => !["continue", "stay", "yield", "help_up"].contains(&decision.action.as_str()),
    })
}
