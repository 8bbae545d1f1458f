//! What is in a character's head, in the player's language. An English page has the prompt's own
//! words instead, which say more.

use unscripted_core::Tile;
use unscripted_core::protocol::Event;
use unscripted_core::trace::{Entry, Gist, Record};

use super::Line;
use crate::state::cast::Cast;
use crate::state::things::names;
use crate::told::{Text, called, told, told_loosely};
use crate::words::has_message;

/// `everyone` has those whom the player has not met, too.
pub fn in_words(gist: &Gist, everyone: &Cast) -> String {
    let name = |who| everyone.called(who);
    match gist {
        Gist::Deed(deed) => deed_in_words(deed.clone(), everyone),
        Gist::Doing { who, action, target, place, .. } => {
            let person = |who: &Option<_>| who.map(|who| name(Some(who))).unwrap_or_default();
            let (action, place) = (t!(format!("action-{action}")), told(Text::Place, place));
            in_a_row(vec![&person(who), &action, &place, &person(target)])
        }
        Gist::Note { kind: "words", what, .. } => told(Text::Tie, what),
        Gist::Note { kind, about, what, .. } => {
            t!(format!("gist-{kind}"), name = name(*about), what = called(&names::site(what)))
        }
        _ => String::new(),
    }
}

fn deed_in_words(mut deed: Event, everyone: &Cast) -> String {
    // Or it would be worded as a noise.
    deed.at = Some(Tile::new(0, 0));
    let Some(line) = Line::of_event(&deed, None, everyone, None) else { return String::new() };
    match line.words {
        Some(words) => t!("quotation", name = line.text, words = words),
        None => line.text,
    }
}

/// Puts a record's sentences in the player's language, before anything keeps them.
pub fn reword(record: &mut Record, everyone: &Cast) {
    match &mut record.entry {
        Entry::Asked { perceived, noticed, recalled, gists, .. } => {
            let worded = gists.map(|gist| in_words(gist, everyone));
            *perceived = worded.perceived;
            *noticed = worded.noticed;
            *recalled = worded.recalled;
        }
        Entry::Opinion { over, gist: Some(gist), .. } => *over = in_words(gist, everyone),
        _ => {}
    }
}

/// From the names that a decision chose, as a journal and a replay keep them: `walk_away · Pip`.
pub fn choice(chosen: &str) -> String {
    let word = |name: &str| match format!("action-{name}") {
        key if has_message(&key) => t!(key),
        _ => called(&names::site(&told_loosely(name, false))),
    };
    chosen.split(" · ").map(word).collect::<Vec<_>>().join(" · ")
}

pub fn in_a_row(mut parts: Vec<&str>) -> String {
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}
