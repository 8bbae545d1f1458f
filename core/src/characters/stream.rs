//! Acting on a reply while it is still being written, and what stands if it then breaks off.

use unscripted_mind::inner::{Extent, Line, Reach, Withdrawal};

use super::acting::act;
use super::ballot::is_ballot;
use super::reading::{names, read_so_far};
use super::situation::{known_to, named};
use super::speech::{begin_line, line_of};
use crate::hooks::Rules;
use crate::intent::Actor;
use crate::protocol::DecisionId;
use crate::trace::{Cause, Entry};
use crate::world::{Begun, World};
use crate::{Action, Decision, PersonId, body};

fn begun_mut(world: &mut World, who: PersonId) -> Option<&mut Begun> {
    world.character_mut(who)?.begun.as_deref_mut()
}

/// Takes all that has been written for a character's open question. Gives any new words that
/// players may be shown.
pub(crate) fn answer_so_far(
    world: &mut World,
    who: PersonId,
    id: DecisionId,
    text: &str,
    rules: &mut dyn Rules,
) -> Option<Line> {
    let question = world.mind(who)?.question().filter(|it| it.id() == id && !it.is_at_night())?;
    let is_urgent = question.is_urgent();
    if is_ballot(world, who, id) {
        return None;
    }
    if begun_mut(world, who).is_some_and(|begun| begun.is_said) || !world.at(who).is_awake() {
        return None;
    }
    let known = known_to(world, who);
    let (so_far, extent) =
        read_so_far(text, &names(world, who, &known), &world.definition.catalogue, rules)?;
    let has_words = !so_far.say.is_empty();
    // While nothing has come of it, a graver question can still take its place.
    if begun_mut(world, who).is_none() && (so_far.action != Action::Continue || has_words) {
        begin(world, who, id, &so_far, rules);
    }
    let begun = begun_mut(world, who).filter(|_| has_words)?;
    let is_new = begun.decision.say != so_far.say;
    begun.decision.say = so_far.say;
    begun.decision.to = so_far.to;
    begun.decision.voice = so_far.voice;
    let decision = begun.decision.clone();
    world.at_mut(who).typing = true;
    if extent == Extent::Whole {
        say_what_is_written(world, who, id);
        return None;
    }
    let line = line_of(world, who, &decision);
    // Only an answer that waits for nothing can be shown before it is spoken.
    let is_next = world.mind(who)?.line().is_none() && body::reach(world, who, &line) != Reach::Far;
    if !(is_new && is_urgent && is_next && world.pacing().shows_writing) {
        return None;
    }
    begun_mut(world, who)?.is_shown = true;
    Some(line)
}

fn record(world: &mut World, who: PersonId, id: DecisionId, decision: &Decision) {
    let target = named(world, &decision.target, &known_to(world, who));
    world.record(who, || Entry::Begun { id, decision: decision.clone(), target });
}

fn begin(
    world: &mut World,
    who: PersonId,
    id: DecisionId,
    so_far: &Decision,
    rules: &mut dyn Rules,
) -> Option<()> {
    let decision = Decision { say: String::new(), ..so_far.clone() };
    let mind = world.mind_mut(who)?;
    mind.commit();
    let present = mind.question()?.present().to_vec();
    record(world, who, id, &decision);
    let actor = Actor { who, cause: Cause::decided(id), has_in_mind: &present };
    let has_acted = act(world, actor, &decision, rules);
    // The act itself may have been the end of the character.
    world.open_question(who)?;
    let begun = Begun { decision, has_acted, is_shown: false, is_said: false };
    world.character_mut(who)?.begun = Some(Box::new(begun));
    Some(())
}

fn say_what_is_written(world: &mut World, who: PersonId, id: DecisionId) -> Option<()> {
    let question = world.mind(who)?.question()?.clone();
    let begun = begun_mut(world, who)?;
    begun.is_said = true;
    let (decision, is_shown) = (begun.decision.clone(), begun.is_shown);
    record(world, who, id, &decision);
    begin_line(world, who, &decision, &question, is_shown);
    Some(())
}

/// No whole reply will come for a question. If none of it was acted on, the question is taken back.
/// Otherwise that much is its decision: the act goes on, and words that were shown are spoken.
pub(crate) fn give_up(world: &mut World, who: PersonId, id: DecisionId, why: Withdrawal) {
    let is_open = world.open_question(who) == Some(id);
    let Some(begun) = begun_mut(world, who).filter(|_| is_open) else {
        return world.withdraw_question(who, id, why);
    };
    let has_come_to_nothing =
        begun.decision.action == Action::Continue && !begun.is_shown && !begun.is_said;
    if begun.is_shown && !begun.is_said {
        begun.decision.say.push('…');
        say_what_is_written(world, who, id);
    }
    if let Some(character) = world.character_mut(who) {
        character.begun = None;
        if has_come_to_nothing {
            character.mind.withdraw(id, why);
        } else {
            character.mind.close(id);
        }
    }
}
