//! Taking a character's decision: its opinions, what it keeps in mind, its intent and its line.

use unscripted_mind::inner::{Named, Question, Withdrawal};

use super::acting::act;
use super::ballot::{is_ballot, take_ballot};
use super::day::plan_day;
use super::reading::{names, read};
use super::situation::{known_to, named};
use super::speech::begin_line;
use super::stream::give_up;
use crate::facts::{Fact, WorldFact};
use crate::hooks::Rules;
use crate::intent::Actor;
use crate::opinions::{self, Grounds};
use crate::protocol::DecisionId;
use crate::trace::{Cause, Entry};
use crate::world::{Begun, World};
use crate::{Decision, PersonId, Unusable, trial};

/// Takes a model's whole text for a character's open question. Unusable text adds nothing to what
/// was done while it was written.
pub(crate) fn answer(
    world: &mut World,
    who: PersonId,
    id: DecisionId,
    text: &str,
    rules: &mut dyn Rules,
) -> Result<(), Unusable> {
    let taken = match is_ballot(world, who, id) {
        true => take_ballot(world, who, id, text),
        false => take_decision(world, who, id, text, rules),
    };
    if let Err(why) = taken {
        give_up(world, who, id, Withdrawal::Failed);
        world.record(who, || Entry::Unusable { id, why });
        trial::note_unusable(world, who, id);
    } else {
        trial::note_decision(world, who, id);
    }
    taken
}

fn take_decision(
    world: &mut World,
    who: PersonId,
    id: DecisionId,
    text: &str,
    rules: &mut dyn Rules,
) -> Result<(), Unusable> {
    let known = known_to(world, who);
    let mut decision = read(text, &names(world, who, &known), &world.definition.catalogue, rules)?;
    let Some(character) = world.character_mut(who) else { return Ok(()) };
    let Some(question) = character.mind.close(id) else { return Ok(()) };
    let begun = character.begun.take();
    if question.is_at_night() {
        let Decision { thought, settled, lasting, .. } = decision;
        decision = Decision { thought, settled, lasting, ..Decision::default() };
    } else if let Some(begun) = &begun {
        keep_to(begun, &mut decision);
    }
    let target = named(world, &decision.target, &known);
    world.record(who, || Entry::Decided { id, decision: decision.clone(), target });

    change_opinions(world, who, id, &decision, &known);
    keep_in_mind(world, who, &decision, &question, &known);
    plan_day(world, who, id, &decision.day, &known);
    if question.is_at_night() || !world.at(who).is_awake() {
        return Ok(());
    }
    let actor = Actor { who, cause: Cause::decided(id), has_in_mind: question.present() };
    let has_acted = match &begun {
        Some(begun) => begun.has_acted,
        None => act(world, actor, &decision, rules),
    };
    if has_acted && !decision.doing.is_empty() && world.at(who).is_alive() {
        world.at_mut(who).doing = decision.doing.clone();
    }
    if !begun.as_ref().is_some_and(|begun| begun.is_said) {
        begin_line(world, who, &decision, &question, begun.is_some_and(|begun| begun.is_shown));
    }
    Ok(())
}

/// What has been done stands, whatever the rest of the reply says.
fn keep_to(begun: &Begun, decision: &mut Decision) {
    let done = begun.decision.clone();
    decision.action = done.action;
    decision.how_far = done.how_far;
    decision.thing = done.thing;
    decision.word = done.word;
    decision.target = done.target;
    decision.fields = done.fields;
    if begun.is_said || (begun.is_shown && decision.say.is_empty()) {
        decision.say = done.say;
        decision.to = done.to;
        decision.voice = done.voice;
    }
}

fn change_opinions(
    world: &mut World,
    who: PersonId,
    id: DecisionId,
    decision: &Decision,
    known: &[PersonId],
) {
    for (name, &change) in &decision.opinion_changes {
        if let Some(other) = named(world, name, known) {
            let change = if world.at(other).is_character() { change / 2 } else { change };
            opinions::shift(world, who, other, change, Grounds::Decision(id));
        }
    }
}

fn keep_in_mind(
    world: &mut World,
    who: PersonId,
    decision: &Decision,
    question: &Question<WorldFact>,
    known: &[PersonId],
) {
    let now = world.now();
    let others = known.iter().filter(|&&other| other != who);
    let others: Vec<Named> = others.map(|&other| world.at(other).named()).collect();
    let Some(mind) = world.mind_mut(who) else { return };
    for &number in &decision.settled {
        mind.settle_promise(number);
    }
    if !decision.promise.is_empty() {
        mind.open_promise(Fact::Promised(decision.promise.clone()), now);
    }
    if !decision.remember.is_empty() {
        mind.take_note(&decision.remember, question, &others, now);
    }
    if question.is_at_night() {
        mind.write_diary(&decision.lasting, &others, now);
    }
}
