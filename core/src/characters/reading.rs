//! Reading a model's text by this world's verbs and names.

use unscripted_mind::{Names, Vocabulary};

use crate::hooks::Rules;
use crate::text::squashed;
use crate::{Action, Decision, Definition, Map, Unusable, Voice};

/// Reads a reply outside any world, resolving names against a definition's whole cast and map.
pub fn read_reply(
    text: &str,
    definition: &Definition,
    rules: &dyn Rules,
) -> Result<Decision, Unusable> {
    let people = definition.personas.iter().map(|it| (it.name.as_str(), it.role.as_str()));
    let names = Names { speaker: None, people: people.collect(), places: places(definition.map()) };
    read(text, &names, rules)
}

pub(super) fn places(map: &Map) -> Vec<(&str, &[String])> {
    map.places().iter().map(|place| (place.name.as_str(), &place.also[..])).collect()
}

/// The core's verbs, and then the game's.
pub(super) fn vocabulary(rules: &dyn Rules) -> Vocabulary {
    let own = rules.vocabulary();
    let actions =
        Action::IN_SCHEMA.iter().cloned().chain(own.actions.into_iter().map(Action::Game));
    let mut vocabulary = Vocabulary::default();
    vocabulary.verbs = actions.map(|action| action.verb()).collect();
    vocabulary.listed =
        Action::IN_PROMPT.map(|(it, meaning)| (it.name().into(), meaning.into())).into();
    vocabulary.fields = own.fields;
    vocabulary.notes = rules.instructions();
    vocabulary
}

pub(super) fn read(text: &str, names: &Names, rules: &dyn Rules) -> Result<Decision, Unusable> {
    let read = unscripted_mind::read_reply(text, names, &vocabulary(rules))?;
    let mut decision = Decision {
        thought: read.thought,
        action: read.action.map_or(Action::Continue, Action::named),
        target: read.target,
        say: read.say,
        to: read.to,
        voice: Voice::of(read.loudness),
        doing: read.doing,
        remember: read.remember,
        opinion_changes: read.opinion_changes,
        fields: read.fields,
    };
    let means_home =
        ["home", "myhome", "myhouse"].contains(&squashed(&read.written_target).as_str());
    if decision.action == Action::Go && means_home {
        decision.action = Action::GoHome;
        decision.target.clear();
    }
    rules.interpret(&read.written_action, &mut decision);
    Ok(decision)
}
