//! How the log and the bubbles word a quotation, a charge and a vote.

use unscripted_core::protocol::{Accusation, Event, Testimony};

use crate::state::cast::Cast;
use crate::state::things::names;
use crate::told::{Text, called, told};
use crate::words::listed;

/// None for a kind that this page does not know.
pub fn text(event: &Event, testimony: &Testimony, cast: &Cast) -> Option<String> {
    let actor = cast.called(event.actor);
    Some(match testimony {
        Testimony::Quoting(speaker) => {
            let key = if event.target.is_some() { "event-quote-to" } else { "event-quote" };
            t!(key, actor = actor, speaker = called(speaker), target = cast.called(event.target))
        }
        Testimony::Charge(accusation) => charge(accusation),
        Testimony::Vote(Some(name)) => t!("event-vote", actor = actor, name = called(name)),
        Testimony::Vote(None) => t!("event-vote-nobody", actor = actor),
        _ => return None,
    })
}

fn charge(charge: &Accusation) -> String {
    let mut evidence: Vec<String> = charge.exhibits.iter().map(|it| names::lot(&it.lot)).collect();
    for quote in &charge.quotes {
        evidence.push(t!("quotation", name = called(&quote.speaker), words = &quote.words));
    }
    let mut text = t!("event-charge", actor = called(&charge.by), name = called(&charge.accused));
    for (key, what) in [
        ("event-charge-how", told(Text::Way, &charge.way)),
        ("event-charge-where", told(Text::Place, &charge.hiding_place)),
        ("event-charge-evidence", listed(&evidence)),
    ] {
        if !what.is_empty() {
            text = format!("{text} {}", t!(key, what = what));
        }
    }
    text
}

/// What shows over the actor's head, where that is not just the event's words.
pub fn bubble(event: &Event) -> Option<String> {
    Some(match event.testimony.as_deref()? {
        Testimony::Quoting(name) => {
            t!("quotation", name = called(name), words = event.words.as_ref()?)
        }
        Testimony::Charge(charge) => t!("bubble-charge", name = called(&charge.accused)),
        Testimony::Vote(Some(name)) => t!("bubble-vote", name = called(name)),
        Testimony::Vote(None) => t!("bubble-vote-nobody"),
        _ => return None,
    })
}
