//! A character's line. Its mind says when, and the world says where its listener is.

use unscripted_mind::inner::{Delivery, Line, Question, Reach, Unsaid};

use super::situation::{known_to, named};
use crate::facts::WorldFact;
use crate::intent::{self, Utterance};
use crate::trace::{Cause, Entry};
use crate::world::World;
use crate::{Decision, PersonId, Voice, body};

pub(super) fn line_of(world: &World, who: PersonId, decision: &Decision) -> Line {
    let to = named(world, &decision.to, &known_to(world, who)).filter(|&other| other != who);
    Line { words: decision.say.clone(), to, loudness: decision.voice.loudness() }
}

/// A line whose first words have been shown is past holding back.
pub(super) fn begin_line(
    world: &mut World,
    who: PersonId,
    decision: &Decision,
    question: &Question<WorldFact>,
    is_shown: bool,
) {
    if decision.say.is_empty() || !world.at(who).is_awake() {
        return;
    }
    let now = world.now();
    let line = line_of(world, who, decision);
    let to = line.to;
    let is_here = to.is_none_or(|other| {
        question.present().contains(&other) || world.sees(who, world.at(other).tile())
    });
    let Some(mind) = world.mind_mut(who) else { return };
    if is_shown {
        mind.finish_line(line, question, now);
    } else if decision.voice != Voice::Shout && !is_here {
        // Calling out for someone who was never here is what shouting is for.
        return mind.leave_unsaid(Unsaid::NobodyToHear(decision.to.clone()));
    } else if !mind.begin_line(line, question, now) {
        return world.record(who, || Entry::Repeat { id: question.id() });
    }
    world.at_mut(who).typing = true;
    if let Some(other) = to.filter(|_| is_here) {
        world.turn_to(who, other);
    }
    if let Some(reach) = reach(world, who) {
        speak_if_ready(world, who, reach);
    }
}

fn reach(world: &World, who: PersonId) -> Option<Reach> {
    let (line, _) = world.mind(who)?.line()?;
    Some(body::reach(world, who, line))
}

/// Speaks the line that a character has on its way, if its time has come. Its body has just moved.
pub(crate) fn deliver_line(world: &mut World, who: PersonId) {
    // Only someone typing has a line, and in a large world a look into a mind misses the cache.
    if !world.at(who).typing {
        return;
    }
    match reach(world, who) {
        // It has found no way nearer.
        Some(Reach::Far) if !world.at(who).on_the_move => speak_if_ready(world, who, Reach::Near),
        Some(reach) => speak_if_ready(world, who, reach),
        None => show_typing(world, who),
    }
}

fn speak_if_ready(world: &mut World, who: PersonId, reach: Reach) {
    let now = world.now();
    let Some(mind) = world.mind_mut(who) else { return };
    if let Delivery::Speak { line, decision, turn } = mind.poll_line(reach, now) {
        let Line { words, to, loudness } = line;
        let is_parting = reach == Reach::Leaving;
        let utterance =
            Utterance { words, to, voice: Voice::of(loudness), turn, is_parting, quoting: None };
        intent::speak(world, who, utterance, Cause::decided(decision));
        show_typing(world, who);
    }
}

fn show_typing(world: &mut World, who: PersonId) {
    let person = world.at_mut(who);
    if let Some(character) = &person.character {
        person.typing = character.mind.line().is_some() || character.is_in_mid_line();
    }
}
