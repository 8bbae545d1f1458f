//! The notable moments of a replay, which its timeline marks.

use unscripted_core::numbers::TICKS_PER_SECOND;
use unscripted_core::protocol::Event;
use unscripted_core::{PersonId, Tile, Voice};
use unscripted_replay::{Replay, Step};

use crate::state::cast::Cast;
use crate::state::story::Line;

/// The timeline has room for this many marks. Of those that would touch, the weightiest stays.
const MARKS: Step = 24;
const LEAST_GAP_STEPS: Step = 4 * TICKS_PER_SECOND;
/// Only the first blow of a fight is marked, and the first after a lull as long as this.
const FIGHT_LULL_STEPS: Step = 10 * TICKS_PER_SECOND;

pub struct Highlight {
    pub step: Step,
    pub text: String,
    pub is_violent: bool,
    pub(super) actor: Option<PersonId>,
    pub(super) at: Option<Tile>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Weight {
    Loud,
    Dealing,
    Harm,
    Turn,
    Fall,
}

/// None for ordinary talk and chores.
fn weight(event: &Event) -> Option<Weight> {
    let has_things = event.particulars.as_ref().is_some_and(|it| !it.things.is_empty());
    Some(match event.kind.as_str() {
        "death" | "down" => Weight::Fall,
        "charge" | "accusation" | "yield" | "protect" | "help-up" | "show" => Weight::Turn,
        "found" if has_things => Weight::Turn,
        "speech" if event.testimony.is_some() => Weight::Turn,
        "give" | "trade" | "break" | "destroy" | "vote" => Weight::Dealing,
        "speech" if event.voice == Some(Voice::Shout) => Weight::Loud,
        // A game's own deeds are known only by what they do.
        _ if event.amount > 0 && event.target != event.actor => Weight::Harm,
        _ => return None,
    })
}

pub(super) fn of(replay: &Replay, cast: &Cast) -> Vec<Highlight> {
    let gap = LEAST_GAP_STEPS.max(replay.last_step / MARKS);
    let mut kept: Vec<(Step, Weight, &Event)> = vec![];
    let mut last_harm = None;
    for frame in &replay.frames {
        for event in frame.deeds.iter().map(|deed| &deed.event) {
            let Some(weight) = weight(event) else { continue };
            let is_in_a_fight = |since| frame.step - since < FIGHT_LULL_STEPS;
            if weight == Weight::Harm && last_harm.replace(frame.step).is_some_and(is_in_a_fight) {
                continue;
            }
            match kept.last_mut() {
                Some(last) if frame.step - last.0 < gap => {
                    if weight > last.1 {
                        *last = (frame.step, weight, event);
                    }
                }
                _ => kept.push((frame.step, weight, event)),
            }
        }
    }
    let worded = kept.into_iter().filter_map(|(step, weight, event)| {
        let Line { text, words, .. } = Line::of_event(event, None, cast, None)?;
        let text = words.map_or(text.clone(), |words| format!("{text} “{words}”"));
        let is_violent = matches!(weight, Weight::Harm | Weight::Fall);
        Some(Highlight { step, text, is_violent, actor: event.actor, at: event.at })
    });
    worded.collect()
}
