//! Which decision lay behind an event. An event does not say, so this is a guess.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use unscripted_core::protocol::{DecisionId, Event};
use unscripted_core::trace::Act;

use super::Deciding;

/// How many of an actor's latest decisions may have aimed the deed.
const AIMED_WITHIN: usize = 3;

/// What has come of a decision.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(from = "[bool; 3]", into = "[bool; 3]")]
pub struct LedTo {
    pub step: bool,
    line: bool,
    other_act: bool,
}

impl LedTo {
    pub fn note(&mut self, act: &Act) {
        match act {
            Act::Step(_) => self.step = true,
            Act::Line(_) => self.line = true,
            Act::Sleep | Act::Work => {}
            _ => self.other_act = true,
        }
    }
}

impl From<[bool; 3]> for LedTo {
    fn from([step, line, other_act]: [bool; 3]) -> Self {
        Self { step, line, other_act }
    }
}

impl From<LedTo> for [bool; 3] {
    fn from(led_to: LedTo) -> Self {
        [led_to.step, led_to.line, led_to.other_act]
    }
}

/// The decision behind something that a character was seen to do. A missile lands, and a fire
/// burns, after later decisions, so one that was aimed at the same person goes first.
pub fn cause_of(event: &Event, decisions: &VecDeque<Deciding>) -> Option<DecisionId> {
    if event.kind == "revival" {
        return None;
    }
    let is_speech = event.voice.is_some();
    let could_be_cause = |kept: &&Deciding| {
        let has_acted = if is_speech { kept.led_to.line } else { kept.led_to.other_act };
        Some(kept.who) == event.actor && has_acted
    };
    let latest_first = || decisions.iter().rev().filter(could_be_cause);
    let is_aimed =
        |kept: &&Deciding| !is_speech && event.target.is_some() && kept.target == event.target;
    let aimed = latest_first().take(AIMED_WITHIN).find(is_aimed);
    aimed.or(latest_first().next()).map(|kept| kept.id)
}
