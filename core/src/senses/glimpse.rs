//! How much of a deed reaches one onlooker.

use crate::facts::{ThingDeed, Waking};
use crate::numbers::{SIGHT, WAKING_RANGE};
use crate::protocol::Particulars;
use crate::voice::Heard;
use crate::world::{Deed, DoneDeed, Life, World};
use crate::{Distance, PersonId, Voice};

pub(super) struct Glimpse {
    pub who: PersonId,
    /// They saw it or felt it.
    pub sees: bool,
    /// The actor and the target, as far as this onlooker can tell.
    pub actor: Option<PersonId>,
    pub target: Option<PersonId>,
    pub heard: Option<Heard>,
    /// For a deed with things.
    pub particulars: Option<Box<Particulars>>,
}

/// All whom it might reach: those round where it shows, nearest first, and then those round its actor.
pub(super) fn onlookers(world: &World, deed: &DoneDeed) -> Vec<PersonId> {
    if deed.what.thing_deed() == Some(ThingDeed::Found) {
        return vec![deed.what.actor];
    }
    let reach = deed.what.loudness.map_or(SIGHT, |voice| voice.range().max(SIGHT));
    let mut onlookers = world.near(deed.at, reach);
    if let Some(actor_tile) = world.tile_of(deed.what.actor).filter(|&tile| tile != deed.at) {
        for who in world.near(actor_tile, SIGHT) {
            if !onlookers.contains(&who) {
                onlookers.push(who);
            }
        }
    }
    if world.trial.is_sitting() && world.is_at_court(deed.at) {
        let far_side = world.court().into_iter().filter(|who| !onlookers.contains(who));
        onlookers.extend(far_side.collect::<Vec<_>>());
    }
    let parting_for = deed.what.target.filter(|_| deed.what.is_parting);
    if let Some(listener) = parting_for.filter(|who| !onlookers.contains(who)) {
        onlookers.push(listener);
    }
    onlookers.retain(|&who| !deed.what.only_felt || deed.what.target == Some(who));
    onlookers
}

/// None if nothing of it reaches them. A sleeper whom it reaches wakes.
pub(super) fn glimpse(world: &mut World, who: PersonId, deed: &DoneDeed) -> Option<Glimpse> {
    let what = deed.what;
    if !world.at(who).is_alive() && !world.at(who).has_senses() {
        return None;
    }
    let sound = sound_at(world, who, deed);
    let is_speech = what.words.is_some();
    let feels = what.actor == who || (what.target == Some(who) && what.touches_target());
    if world.at(who).life == Life::Asleep {
        let now = world.now();
        let is_knock = what.thing_deed() == Some(ThingDeed::Knock);
        let is_loud = sound
            .is_some_and(|(voice, far)| voice == Voice::Shout || far <= WAKING_RANGE || is_knock);
        let sleeper = world.at_mut(who);
        if !feels && !is_loud {
            return None;
        } else if !feels {
            sleeper.wake(if is_speech { Waking::Voice } else { Waking::Noise }, now);
        } else if what.target == Some(who) && sleeper.health > 0 {
            sleeper.wake(Waking::Jolt, now);
        }
    }
    let heard = match (sound, &what.words) {
        (Some((voice, far)), Some(words)) => voice.carry(words, far, &mut world.dice),
        _ => None,
    };

    let is_seen = |id: PersonId| world.tile_of(id).is_some_and(|at| feels || world.sees(who, at));
    let knows_the_voice =
        heard.is_some() && world.person(what.actor).is_some_and(|it| world.at(who).knows(it));
    let sees = feels || world.sees(who, deed.at) || is_seen(what.actor);
    let actor = (is_seen(what.actor) || knows_the_voice).then_some(what.actor);
    let target =
        what.target.filter(|&id| if id == who { sees || heard.is_some() } else { is_seen(id) });
    // Only a shout is worth telling of when nothing of it is seen or understood.
    let is_faint = is_speech && heard.is_none() && what.loudness != Some(Voice::Shout);
    let is_heard = sound.is_some() && !is_faint;
    let particulars = particulars(world, who, what, sees).map(Box::new);
    (sees || is_heard).then_some(Glimpse { who, sees, actor, target, heard, particulars })
}

/// A bystander sees what is handled, and neither reads it nor hears what is asked for it.
fn particulars(world: &World, who: PersonId, deed: &Deed, sees: bool) -> Option<Particulars> {
    let handled = deed.handled.as_ref()?;
    if !sees {
        return Some(Particulars::default());
    }
    let mut particulars = handled.particulars.clone();
    if handled.title.owner_for(who) != Some(deed.actor) {
        particulars.owner = world.owner_for(who, &handled.title);
    }
    if who != deed.actor && Some(who) != deed.target {
        particulars.price = None;
        particulars.text.clear();
        if deed.thing_deed() != Some(ThingDeed::Hold) {
            particulars.about.clear();
        }
    }
    Some(particulars)
}

/// How loud the deed is and how far off it seems, if its sound carries to someone.
fn sound_at(world: &World, who: PersonId, deed: &DoneDeed) -> Option<(Voice, Distance)> {
    let voice = deed.what.loudness?;
    let far = world.earshot(deed.at, world.at(who).tile());
    if deed.what.is_parting && deed.what.target == Some(who) && far <= voice.parting_range() {
        return Some((voice, far.min(voice.clear_range())));
    }
    (far <= voice.range()).then_some((voice, far))
}
