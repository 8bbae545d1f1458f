//! What is kept of talk about a crime: the lines that players can quote, and a hearing's minutes.

use super::glimpse::Glimpse;
use crate::Voice;
use crate::numbers::HEARING_LULL_TICKS;
use crate::protocol::{Quote, Stage, Testimony};
use crate::world::{Deed, Heard, Remark, World};

/// More than a prompt has room for.
const REMARKS_LIMIT: usize = 40;

/// A hearing is more than a character's log would keep.
pub(super) fn minute(world: &mut World, deed: &Deed) {
    let (Some(words), Some(speaker)) = (&deed.words, world.person(deed.actor)) else { return };
    let is_for_all = deed.loudness != Some(Voice::Whisper) && world.is_at_court(speaker.tile());
    if world.trial.stage != Stage::Hearing || !is_for_all {
        return;
    }
    let remark = Remark {
        speaker: speaker.name.clone(),
        to: deed.target.and_then(|to| world.person(to)).map(|to| to.name.clone()),
        quoting: deed.quoting().map(String::from),
        words: words.clone(),
    };
    let by = world.court();
    let now = world.now();
    let trial = &mut world.trial;
    trial.remarks.push_back(Heard { by, what: remark });
    if trial.remarks.len() > REMARKS_LIMIT {
        trial.remarks.pop_front();
    }
    trial.until = now + HEARING_LULL_TICKS;
    trial.change();
}

/// A line is quotable as a player heard it, if they could tell whose it was.
pub(super) fn keep_quotable(world: &mut World, deed: &Deed, glimpse: &Glimpse) {
    if let (Some(heard), Some(speaker), None) = (&glimpse.heard, glimpse.actor, deed.quoting()) {
        let quote = Quote::new(world.at(speaker).name(), &heard.text);
        world.note_heard(&quote);
    }
}

/// As much of it as a player could make out.
pub(super) fn testimony(world: &World, deed: &Deed, glimpse: &Glimpse) -> Option<Box<Testimony>> {
    let is_made_out = match deed.testimony.as_deref()? {
        Testimony::Quoting(_) => glimpse.heard.is_some(),
        _ => world.is_at_court(world.at(glimpse.who).tile()),
    };
    deed.testimony.clone().filter(|_| is_made_out)
}
