//! The one question that is no choice of what to do: whom a character finds guilty.

use unscripted_mind::inner::{Poll, Vocabulary, read_reply};

use super::reading::names;
use crate::protocol::{DecisionId, Stage, Vote};
use crate::text::name_words;
use crate::trace::Entry;
use crate::world::World;
use crate::{Action, Decision, PersonId, Unusable, trial};

const VOTE: &str = "vote";
const NOBODY: &str = "nobody";

fn options(world: &World, who: PersonId) -> Vec<String> {
    [trial::candidates(world, who), vec![NOBODY.into()]].concat()
}

/// None unless the trial waits for this character's vote.
pub(super) fn poll(world: &World, who: PersonId) -> Option<Poll> {
    let (crime, _) = world.crime()?;
    let is_voting = world.trial.stage == Stage::Vote && world.trial.has_called_on(who);
    is_voting.then(|| {
        let meaning = format!(
            "your answer to \"{}\": a name, or \"{NOBODY}\" if you would convict no one. Go by \
             what you know, what you have heard here and what you feel. It need not be the accused.",
            crime.question
        );
        Poll::new(VOTE, meaning, options(world, who))
    })
}

pub(super) fn is_ballot(world: &World, who: PersonId, id: DecisionId) -> bool {
    world.trial.stage == Stage::Vote && world.trial.awaits(who, id)
}

/// The one option that is written, alone or among other words, as in "Osric the merchant".
fn chosen(written: &str, options: &[String]) -> Option<String> {
    let words = name_words(written);
    let is_in_it = |option: &&String| {
        let name = name_words(option);
        words.windows(name.len().max(1)).any(|window| window == name)
    };
    let mut within = options.iter().filter(is_in_it);
    let only = within.next().filter(|_| within.next().is_none());
    options.iter().find(|option| *option == written).or(only).cloned()
}

/// A reply that names nobody in particular, or two people, is no vote.
pub(super) fn take_ballot(
    world: &mut World,
    who: PersonId,
    id: DecisionId,
    text: &str,
) -> Result<(), Unusable> {
    let options = options(world, who);
    let mut vocabulary = Vocabulary::default();
    vocabulary.fields.insert(VOTE.into(), options.clone());
    let read = read_reply(text, &names(world, who, &[]), &vocabulary)?;
    let choice = read.fields.get(VOTE).and_then(|written| chosen(written, &options));
    let guilty = Some(choice.ok_or(Unusable::NoFields)?).filter(|name| name != NOBODY);
    if world.mind_mut(who).and_then(|mind| mind.close(id)).is_none() {
        return Ok(());
    }
    let decision = Decision {
        thought: read.thought.clone(),
        action: Action::Game(VOTE.into()),
        target: guilty.clone().unwrap_or_default(),
        ..Decision::default()
    };
    let target = world.people().find(|it| it.name == decision.target).map(|it| it.id);
    world.record(who, || Entry::Decided { id, decision, target });
    let vote = Vote { by: world.at(who).name.clone(), guilty, why: read.thought };
    trial::cast_ballot(world, who, id, vote);
    Ok(())
}
