//! How the log words a deed with things.

use unscripted_core::PersonId;
use unscripted_core::protocol::{Event, Owner, Particulars};

use crate::state::cast::Cast;
use crate::state::things::names;
use crate::told::{Text, told};
use crate::words::listed;

/// The class of a line that the chronicle keeps, and that would only crowd the log.
pub const TRIVIA: &str = "handling trivia";

pub fn class(event: &Event, seen: &Particulars, me: Option<PersonId>) -> &'static str {
    let is_to_me = event.target == me || seen.owner == Some(Owner::You);
    match event.kind.as_str() {
        "force" | "break" | "destroy" | "scorch" | "missing" => "deed",
        _ if event.actor == me => "handling",
        _ if is_to_me => "handling to-me",
        "eat" | "drink" | "pocket" | "make" if seen.owner.is_none() => TRIVIA,
        _ => "handling",
    }
}

/// "a ring (Marta’s, thin gold)".
fn with_notes(name: String, notes: &[Option<String>]) -> String {
    let notes: Vec<&str> = notes.iter().flatten().map(String::as_str).collect();
    if notes.is_empty() { name } else { t!("with-notes", name = name, notes = listed(&notes)) }
}

pub fn text(event: &Event, seen: &Particulars, me: Option<PersonId>, cast: &Cast) -> String {
    let kind = event.kind.as_str();
    if event.at.is_none() && event.actor.is_none() && *seen == Particulars::default() {
        return t!(match kind {
            "knock" => "event-noise-knock",
            "force" | "break" => "event-noise-force",
            _ => "event-noise",
        });
    }
    let key = match kind {
        "found" if seen.things.is_empty() => "found-nothing",
        "trade" if seen.paid.is_none() && seen.price.is_none() => "trade-unheard",
        "offer" if seen.price.is_none() => "offer-unheard",
        kind => kind,
    };
    let whose = seen.owner.as_ref().map(names::whose);
    let is_shown_me = matches!(kind, "show" | "hold") && event.actor != me;
    let about = (is_shown_me && !seen.about.is_empty()).then(|| told(Text::About, &seen.about));
    let site = names::site(&seen.site);
    let lots: Vec<String> = seen.things.iter().map(names::lot).collect();
    let (things, site) = match listed(&lots) {
        // A search tells whose the container is, and not whose each thing in it.
        things if kind == "found" => (things, with_notes(site, &[whose])),
        things if !things.is_empty() => (with_notes(things, &[whose, about]), site),
        _ if site.is_empty() => (t!("something"), t!("something")),
        _ => (t!("something"), with_notes(site, &[whose])),
    };
    let place = match event.target {
        Some(_) if event.target != event.actor => "person",
        _ if seen.site.is_empty() => "none",
        _ => "site",
    };
    let price = seen.paid.as_ref().map(names::lot).or(seen.price.as_ref().map(names::price));
    t!(
        format!("event-{key}"),
        actor = cast.called(event.actor),
        target = cast.called(event.target),
        things = things,
        site = site,
        place = place,
        price = price.unwrap_or_default(),
    )
}
