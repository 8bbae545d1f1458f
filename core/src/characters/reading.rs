//! Reading a model's text by this world's verbs and names.

use unscripted_mind::inner::{Extent, Names, Vocabulary};

use super::day::{BED, HOME, WORK};
use crate::definition::Catalogue;
use crate::hooks::Rules;
use crate::naming::{Fit, Naming};
use crate::text::{name_words, squashed};
use crate::world::World;
use crate::{Action, Decision, Definition, Force, Map, PersonId, Unusable, Voice};

/// The field in which a decision gives its force, unless a game has taken that name.
pub(super) const HOW_FAR: &str = "how_far";
/// The same for the thing that it handles.
const THING: &str = "thing";
const THING_MEANING: &str = "what you handle, or \"none\". To trade or bribe, give as in \"2 coins \
    for a loaf\". You have only what you are told you have.";

/// Reads a reply outside any world, resolving names against a definition's whole cast and map.
pub fn read_reply(
    text: &str,
    definition: &Definition,
    rules: &dyn Rules,
) -> Result<Decision, Unusable> {
    let people = definition.personas.iter().map(|it| (it.name.as_str(), it.role.as_str()));
    let names = Names { speaker: None, people: people.collect(), places: places(definition.map()) };
    read(text, &names, &definition.catalogue, rules)
}

fn places(map: &Map) -> Vec<(&str, &[String])> {
    map.places().iter().map(|place| (place.name.as_str(), &place.also[..])).collect()
}

/// What one character's reply can name.
pub(super) fn names<'a>(world: &'a World, who: PersonId, known: &[PersonId]) -> Names<'a> {
    let people = known.iter().map(|&other| (world.at(other).name(), world.at(other).role()));
    Names {
        speaker: Some(world.at(who).name()),
        people: people.collect(),
        places: places(world.map()),
    }
}

pub(super) fn forces() -> Vec<String> {
    Force::ALL.map(|force| force.name().into()).into()
}

/// The core's verbs, and then the game's.
pub(super) fn vocabulary(things: &Catalogue, rules: &dyn Rules) -> Vocabulary {
    let own = rules.vocabulary();
    let ours: Vec<Action> = Action::beside(&own.actions, !things.is_empty()).collect();
    let listed = Action::IN_PROMPT.iter().filter(|(action, _)| ours.contains(action));
    let mut vocabulary = Vocabulary::default();
    vocabulary.listed = listed.map(|(it, meaning)| (it.name().into(), (*meaning).into())).collect();
    let actions = ours.into_iter().chain(own.actions.into_iter().map(Action::Game));
    vocabulary.verbs = actions.map(|action| action.verb()).collect();
    vocabulary.fields = own.fields;
    if !vocabulary.fields.contains_key(HOW_FAR) {
        let meaning =
            "when you do harm, one_blow, until_they_yield or to_the_death. Else \"none\".";
        vocabulary.fields.insert(HOW_FAR.into(), forces());
        vocabulary.listed_fields = vec![(HOW_FAR.into(), meaning.into())];
    }
    if !things.is_empty() && !vocabulary.fields.contains_key(THING) {
        vocabulary.free_fields.push(THING.into());
        vocabulary.listed_fields.push((THING.into(), THING_MEANING.into()));
    }
    vocabulary.haunts = [HOME, WORK, BED].map(String::from).into();
    vocabulary.notes = rules.instructions();
    vocabulary
}

pub(super) fn read(
    text: &str,
    names: &Names,
    things: &Catalogue,
    rules: &dyn Rules,
) -> Result<Decision, Unusable> {
    let read = unscripted_mind::inner::read_reply(text, names, &vocabulary(things, rules))?;
    Ok(decision(read, names, things, rules))
}

/// Also gives how much of its line there is. None until the action is whole.
pub(super) fn read_so_far(
    text: &str,
    names: &Names,
    things: &Catalogue,
    rules: &dyn Rules,
) -> Option<(Decision, Extent)> {
    let so_far = unscripted_mind::inner::read_so_far(text, names, &vocabulary(things, rules))?;
    Some((decision(so_far.decision, names, things, rules), so_far.line))
}

/// "My house" is home.
fn haunt(written: &str) -> Option<&'static str> {
    match squashed(written).as_str() {
        "home" | "myhome" | "myhouse" => Some(HOME),
        "work" | "mywork" | "workplace" | "myworkplace" => Some(WORK),
        "bed" | "mybed" => Some(BED),
        _ => None,
    }
}

/// "The granary key" is not the granary, and "Osric's strongbox" is not Osric.
fn find_things_in_target(decision: &mut Decision, written: &str, things: &Catalogue) {
    let naming = Naming::new(written);
    let Some(kind) = things.all().find(|kind| naming.fit(kind) == Some(Fit::Name)) else { return };
    if kind.is_fixed() {
        decision.target = written.into();
    } else if decision.action.is_with_things() && decision.thing.is_empty() {
        decision.thing = written.into();
        decision.target.clear();
    }
}

fn decision(
    mut read: unscripted_mind::inner::Decision,
    names: &Names,
    things: &Catalogue,
    rules: &dyn Rules,
) -> Decision {
    let own = rules.vocabulary();
    let mut ours =
        |field| if own.fields.contains_key(field) { None } else { read.fields.remove(field) };
    let (how_far, thing) = (ours(HOW_FAR), ours(THING));
    for step in &mut read.day {
        if let Some(haunt) = haunt(&step.place) {
            step.place = haunt.into();
        }
    }
    let mut decision = Decision {
        thought: read.thought,
        action: read.action.map_or(Action::Continue, |name| Action::named(name, &own.actions)),
        how_far: Force::named(&how_far.unwrap_or_default()),
        thing: thing.unwrap_or_default(),
        word: String::new(),
        target: read.target,
        say: read.say,
        to: read.to,
        voice: Voice::of(read.loudness),
        doing: read.doing,
        remember: read.remember,
        promise: read.promise,
        settled: read.settled,
        day: read.day,
        lasting: read.lasting,
        opinion_changes: read.opinion_changes,
        fields: read.fields,
    };
    if decision.action == Action::Go && haunt(&read.written_target) == Some(HOME) {
        decision.action = Action::GoHome;
        decision.target.clear();
    }
    if decision.action.is_with_things() {
        decision.word = read.written_action.clone();
    }
    if names.people.iter().all(|(name, _)| name_words(name) != name_words(&read.written_target)) {
        find_things_in_target(&mut decision, &read.written_target, things);
    }
    rules.interpret(&read.written_action, &mut decision);
    decision
}
