//! What a character makes of a glimpse: the fact that it learns, and how much that matters.

use unscripted_mind::inner::{
    Attention, Gravity, Party, Percept, Salience, Speech, Topic, Weight, called,
};

use super::glimpse::Glimpse;
use super::things;
use crate::facts::{DeedKind, Fact, ThingDeed, WorldFact};
use crate::world::{Deed, DoneDeed, Nature, World};
use crate::{PersonId, Voice, opinions};

/// As much of a deed as an onlooker could tell.
pub(super) fn fact(world: &World, deed: &Deed, glimpse: &Glimpse) -> Fact {
    let party = |id: Option<PersonId>| match id {
        Some(id) if id == glimpse.who => Party::Me,
        Some(id) => Party::Other(world.at(id).named()),
        None => Party::Unknown,
    };
    let actor = party(glimpse.actor);
    let target = deed.target.map(|_| party(glimpse.target));
    match (deed.voice(), &glimpse.heard, &deed.noise) {
        (Some(_), Some(heard), _) if deed.quoting().is_some() => Fact::World(WorldFact::Quoted {
            by: actor,
            to: target,
            whose: deed.quoting().unwrap_or_default().into(),
            words: heard.text.clone(),
        }),
        (Some(voice), Some(heard), _) => Fact::Speech(Speech {
            speaker: actor,
            to: target,
            loudness: voice.loudness(),
            words: heard.text.clone(),
            in_sight: glimpse.sees,
        }),
        (Some(_), None, _) if glimpse.sees => {
            Fact::World(WorldFact::UnheardTalk { speaker: actor, to: glimpse.target.and(target) })
        }
        (Some(_), None, _) => Fact::World(WorldFact::FarShout),
        (None, _, Some(noise)) if !glimpse.sees => Fact::World(WorldFact::Noise(noise.clone())),
        (None, ..) => Fact::World(match deed.thing_deed().zip(glimpse.particulars.clone()) {
            Some((kind, particulars)) => WorldFact::Handled { kind, actor, target, particulars },
            None => WorldFact::Deed { kind: deed.kind.clone(), actor, target },
        }),
    }
}

/// An ordinary percept of the deed, with the onlooker's ties as they stand before it is judged.
pub(super) fn percept(world: &World, deed: &DoneDeed, glimpse: &Glimpse) -> Percept<WorldFact> {
    let fact = fact(world, deed.what, glimpse);
    let mut percept = Percept::new(fact, attention(world, deed, glimpse));
    percept.about = glimpse.actor;
    percept.deed = Some(deed.id);
    percept.turn = deed.what.turn;
    percept.weight = things::weight(deed.what, glimpse);
    for other in [glimpse.actor, glimpse.target].into_iter().flatten() {
        percept.ties.extend(opinions::tie(world, glimpse.who, other).map(|tie| (other, tie)));
    }
    percept
}

fn attention(world: &World, done: &DoneDeed, glimpse: &Glimpse) -> Attention {
    let deed = done.what;
    if deed.actor == glimpse.who {
        return Attention::Own;
    }
    let is_at_me = glimpse.target == Some(glimpse.who);
    if let Some(voice) = deed.voice() {
        let Some(heard) = &glimpse.heard else {
            return Attention::Glimpsed(glimpse.actor.map(Topic::UnheardTalk));
        };
        // The name may be among the words that were lost on the way.
        let is_named = done.called.contains(&glimpse.who)
            && !called(&heard.text, &[world.at(glimpse.who).name()]).is_empty();
        return if is_at_me || is_named {
            Attention::Pressing(Gravity::Addressed)
        } else if voice == Voice::Shout && heard.intelligible {
            Attention::Pressing(Gravity::Shout)
        } else {
            Attention::Noticed
        };
    }
    if let Some(gravity) = things::gravity(world, done, glimpse) {
        return Attention::Pressing(gravity);
    }
    match deed.nature {
        Nature::Attack if is_at_me => Attention::Pressing(Gravity::Harmed),
        Nature::Aimed if is_at_me && deed.only_felt => Attention::Pressing(Gravity::Harmed),
        _ if is_at_me => Attention::Pressing(Gravity::Addressed),
        _ if !glimpse.sees || deed.thing_deed() == Some(ThingDeed::Make) => {
            Attention::Glimpsed(None)
        }
        Nature::Attack => Attention::Pressing(Gravity::Fight),
        _ if deed.is_public => Attention::Pressing(Gravity::Shout),
        _ => Attention::Noticed,
    }
}

/// How soon a pressing deed calls for a decision.
pub(super) fn salience(
    world: &World,
    deed: &Deed,
    gravity: Gravity,
    is_new_fight: bool,
) -> Salience {
    let is_by_player = world.person(deed.actor).is_some_and(|actor| !actor.is_character());
    let is_its_end = matches!(deed.kind, DeedKind::Killing | DeedKind::Felling);
    match gravity {
        Gravity::Harmed if is_new_fight => Salience::Struck,
        Gravity::Harmed => Salience::StruckAgain,
        Gravity::Fight if is_new_fight || is_its_end => Salience::Witnessed,
        Gravity::Addressed if is_by_player => Salience::Hailed,
        Gravity::Addressed if deed.kind == DeedKind::Yield => Salience::Witnessed,
        _ => Salience::Ordinary,
    }
}

/// How much a pressing deed is worth keeping in long memory; none if it is not.
pub(super) fn weight(deed: &Deed, gravity: Gravity, salience: Salience) -> Option<Weight> {
    match salience {
        Salience::Struck => Some(Weight::Suffered),
        Salience::StruckAgain if deed.kind == DeedKind::Felling => Some(Weight::Suffered),
        Salience::Witnessed => Some(Weight::Seen),
        _ if deed.is_public => Some(Weight::Seen),
        _ if gravity == Gravity::Addressed => Some(Weight::Told),
        _ => None,
    }
}
