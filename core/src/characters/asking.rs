//! Which characters are ready to be asked, and asking one.

use unscripted_mind::inner::{Asked, Asking, Due, Salience};

use super::situation::situation;
use crate::PersonId;
use crate::hooks::Rules;
use crate::numbers::TICKS_PER_SECOND;
use crate::protocol::{DecisionId, Prompt};
use crate::trace::{Entry, Gist};
use crate::world::{Goal, Person, World};

fn is_busy(person: &Person) -> bool {
    person.on_the_move || matches!(person.goal(), Some(Goal::Attack { .. }))
}

/// Every character whose gate is open, by id.
pub(crate) fn due(world: &World) -> Vec<(PersonId, Due)> {
    let now = world.now();
    let due = world.people().filter(|person| person.is_alive()).filter_map(|person| {
        let mind = &person.character.as_ref()?.mind;
        let is_awake = person.is_awake();
        let by_day = is_awake.then(|| mind.due(now, is_busy(person))).flatten();
        // The night can wait a second, and most ticks are spared the look.
        let by_night =
            || now.is_multiple_of(TICKS_PER_SECOND).then(|| mind.due_at_night(now, !is_awake))?;
        Some((person.id, by_day.or_else(by_night)?))
    });
    due.collect()
}

/// Whether a witness lets someone in sight decide about the fight first, to see what they do.
pub(crate) fn waits_for_another(world: &World, who: PersonId, due: &Due) -> bool {
    let is_deciding = |&other: &PersonId| {
        let question = world.mind(other).and_then(|mind| mind.question());
        question.is_some_and(|question| question.salience() >= Salience::Witnessed)
    };
    due.salience == Salience::Witnessed
        && !due.is_urgent
        && world.now() < due.since + world.pacing().witness_patience_ticks
        && world.visible_to(who).iter().any(is_deciding)
}

/// Opens a question for a character that is due. With no payer, it is the house's.
pub(crate) fn ask(
    world: &mut World,
    who: PersonId,
    due: &Due,
    payer: Option<PersonId>,
    rules: &dyn Rules,
) -> (DecisionId, Prompt) {
    const NO_CHARACTER: &str = "only characters come due";
    let person = world.at(who);
    let character = person.character.as_ref().expect(NO_CHARACTER);
    let (situation, present) = situation(world, person, character, rules);
    world.decisions_asked += 1;
    let id = DecisionId(world.decisions_asked);
    let next_idle_at = world.now() + world.dice.roll(world.pace.pacing().idle_ticks.clone());
    let supersedes = due.supersedes.is_some();
    let asking = Asking { id, occasion: due.occasion, present, supersedes, next_idle_at };

    let person = world.at_mut(who);
    let mind = &mut person.character.as_mut().expect(NO_CHARACTER).mind;
    let Asked { prompt, deeds, perceived, noticed, recalled, facts, .. } =
        mind.ask(asking, &situation, &person.feelings);
    world.record(who, || {
        let gists = facts.map(|fact| Gist::of(fact, who));
        Entry::Asked { id, payer, deeds, perceived, noticed, recalled, gists }
    });
    (id, prompt)
}

/// What a character would be asked now; none for a player.
pub(crate) fn prompt_for(world: &World, who: PersonId, rules: &dyn Rules) -> Option<Prompt> {
    let person = world.person(who)?;
    let character = person.character.as_ref()?;
    let (situation, _) = situation(world, person, character, rules);
    Some(character.mind.preview(&situation, &person.feelings).prompt)
}
