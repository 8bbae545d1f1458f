//! A player's case: what they can lay out, and who is called on to answer it.

use std::cmp::Reverse;

use crate::facts::DeedKind;
use crate::numbers::{CHARGE_LIMIT, EXHIBIT_LIMIT, HEARING_LULL_TICKS, LINE_CHARS};
use crate::protocol::{Accusation, Charge, Evidence, Exhibit, Refusal, Stage, Testimony};
use crate::text::tidy;
use crate::trace::{Act, Cause};
use crate::world::{Deed, Heard, Turn, World};
use crate::{PersonId, Voice, senses};

/// How many are called on after the accused. Each costs a call, and a player can ask the rest.
const WITNESS_LIMIT: usize = 3;

/// What a player has found, and then whatever else they carry.
pub(crate) fn evidence(world: &World, who: PersonId) -> Vec<Evidence> {
    let carried = world.store.carried_by(who);
    let finds = world.trial.finds.iter().filter(|find| find.by == who);
    let found =
        finds.clone().map(|find| (find.thing, world.kind(find.kind), find.count, Some(find)));
    let others = carried.iter().filter(|thing| finds.clone().all(|find| find.thing != thing.id));
    let others = others.map(|thing| (thing.id, &*thing.kind, thing.count, None));
    let evidence = found.chain(others).map(|(id, kind, count, find)| {
        let is_carried = carried.iter().any(|thing| thing.id == id);
        let is_read = is_carried || find.is_some_and(|find| find.is_read);
        let exhibit = Exhibit {
            lot: kind.lot(count),
            about: kind.about.clone(),
            text: if is_read { world.writing_on(kind) } else { String::new() },
            site: find.map(|find| find.site.clone()),
            is_carried,
        };
        Evidence { id, exhibit }
    });
    evidence.collect()
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn check(world: &World, who: PersonId, charge: Charge) -> Result<Accusation, Refusal> {
    let (crime, _) = world.crime().ok_or(Refusal::UnknownAction)?;
    let maker = world.at(who);
    let Charge { accused, way, hiding_place, words, things, quotes } = charge;
    let made = world.trial.charges.iter().filter(|it| it.what.by == maker.name).count();
    require(world.trial.stage == Stage::Hearing, Refusal::WrongStage)?;
    require(world.is_at_court(maker.tile()), Refusal::NotAtCourt)?;
    // They have been told the answer.
    require(maker.accused.is_none(), Refusal::AlreadyAccused)?;
    require(made < CHARGE_LIMIT, Refusal::TooManyCharges)?;

    let mut others = world.people().chain(world.absent()).filter(|it| it.id != who);
    let mut places = world.map().places().iter();
    require(others.any(|other| other.name == accused), Refusal::BadCharge)?;
    require(way.is_empty() || crime.ways.iter().any(|it| it.name == way), Refusal::BadCharge)?;
    require(
        hiding_place.is_empty() || places.any(|it| it.name == hiding_place),
        Refusal::BadCharge,
    )?;
    require(things.len() + quotes.len() <= EXHIBIT_LIMIT, Refusal::TooManyExhibits)?;
    require(quotes.iter().all(|quote| world.was_heard(quote)), Refusal::NeverSaid)?;
    let words = tidy(&words);
    require(words.chars().count() <= LINE_CHARS, Refusal::LongLine)?;

    let evidence = evidence(world, who);
    let exhibit = |id| Some(evidence.iter().find(|it| it.id == id)?.exhibit.clone());
    let exhibits =
        things.into_iter().map(exhibit).collect::<Option<_>>().ok_or(Refusal::NotThere)?;
    Ok(Accusation { by: maker.name.clone(), accused, way, hiding_place, words, exhibits, quotes })
}

/// A later charge takes the place of its maker's earlier one.
pub(crate) fn charge(world: &mut World, who: PersonId, charge: Charge) -> Result<(), Refusal> {
    let accusation = check(world, who, charge)?;
    for speaker in speakers(world, &accusation) {
        if world.trial.awaited.iter().all(|turn| turn.who != speaker) {
            world.trial.awaited.push(Turn { who: speaker, called_at: None, tries: 0 });
        }
    }
    let deed = Deed {
        loudness: Some(Voice::Normal),
        testimony: Some(Box::new(Testimony::Charge(accusation.clone()))),
        ..Deed::of(DeedKind::Charge { accused: accusation.accused.clone() }, who)
    };
    let by = world.court();
    world.trial.charges.push(Heard { by, what: accusation });
    world.trial.until = world.now() + HEARING_LULL_TICKS;
    // A new charge may change anyone's mind about being done.
    world.trial.callers.clear();
    world.trial.change();
    world.record_act(who, Cause::PLAYER, Act::Game("charge".into()));
    senses::witness(world, &deed.caused_by(Cause::PLAYER));
    Ok(())
}

/// The accused, and then those who were quoted or named, and those who feel most strongly about the accused.
fn speakers(world: &World, accusation: &Accusation) -> Vec<PersonId> {
    let mut everyone = world.people().chain(world.absent());
    let accused = everyone.find(|it| it.name == accusation.accused).map(|it| it.id);
    let mut present = world.court();
    present.retain(|&who| world.at(who).is_character());
    let rank = |&who: &PersonId| {
        let is_quoted = accusation.quotes.iter().any(|it| it.speaker == world.at(who).name);
        let is_named = accusation.words.contains(world.at(who).name());
        let feeling = accused.map_or(0, |accused| world.opinion(who, accused).abs());
        Reverse((Some(who) == accused, is_quoted, is_named, feeling))
    };
    let mut speakers = vec![];
    while speakers.len() <= WITNESS_LIMIT
        && let Some(next) = present.iter().copied().min_by_key(rank)
    {
        present.retain(|&who| who != next);
        speakers.push(next);
    }
    speakers
}
