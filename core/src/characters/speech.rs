//! A character's line. Its mind says when; the world says whether there is anyone to hear it.

use unscripted_mind::{Delivery, Line, Question, Unsaid};

use crate::facts::WorldFact;
use crate::intent::{self, Utterance};
use crate::trace::{Cause, Entry};
use crate::world::World;
use crate::{Decision, PersonId, Voice};

pub(super) fn begin_line(
    world: &mut World,
    who: PersonId,
    decision: &Decision,
    question: &Question<WorldFact>,
    to: Option<PersonId>,
) {
    if decision.say.is_empty() || !world.at(who).is_awake() {
        return;
    }
    let now = world.now();
    let is_here = to.is_none_or(|other| {
        question.present().contains(&other) || world.sees(who, world.at(other).tile())
    });
    let Some(mind) = world.mind_mut(who) else { return };
    // Calling out for someone who is not here is what shouting is for.
    if decision.voice != Voice::Shout && !is_here {
        return mind.leave_unsaid(Unsaid::NobodyToHear(decision.to.clone()));
    }
    let line = Line { words: decision.say.clone(), to, loudness: decision.voice.loudness() };
    if !mind.begin_line(line, question, now) {
        return world.record(who, || Entry::Repeat { id: question.id() });
    }
    world.at_mut(who).typing = true;
    if let Some(other) = to.filter(|_| is_here) {
        world.turn_to(who, other);
    }
    deliver_line(world, who);
}

/// Speaks the line that a character has on its way, if its time has come.
pub(crate) fn deliver_line(world: &mut World, who: PersonId) {
    // Only someone typing has a line, and in a large world a look into a mind misses the cache.
    if !world.at(who).typing {
        return;
    }
    let now = world.now();
    let Some(line) = world.mind(who).and_then(|mind| mind.line()) else { return };
    let can_be_said = world.at(who).is_awake() && reaches_its_listener(world, who, line);
    let Some(mind) = world.mind_mut(who) else { return };
    if !can_be_said {
        mind.drop_line();
    }
    match mind.poll_line(now) {
        Delivery::Waiting => {}
        Delivery::Nothing => world.at_mut(who).typing = false,
        Delivery::Speak { line: Line { words, to, loudness }, decision, turn } => {
            let utterance = Utterance { words, to, voice: Voice::of(loudness), turn };
            intent::speak(world, who, utterance, Cause::decided(decision));
        }
    }
}

fn reaches_its_listener(world: &World, who: PersonId, line: &Line) -> bool {
    let voice = Voice::of(line.loudness);
    let Some(to) = line.to.filter(|_| voice != Voice::Shout) else { return true };
    world.person(to).is_some_and(|listener| {
        let is_near = world.sees(who, listener.tile())
            || world.earshot(world.at(who).tile(), listener.tile()) <= voice.range();
        listener.is_alive() && is_near
    })
}
