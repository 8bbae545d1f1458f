//! Moving a trial from one stage to the next, and calling on the characters that it waits for.

use unscripted_mind::inner::Gravity;

use super::voting::count_next;
use crate::facts::{Fact, TrialCall, Waking, WorldFact};
use crate::numbers::{ASK_TRIES, HEARING_LULL_TICKS, seconds};
use crate::protocol::{DecisionId, Refusal, Stage};
use crate::world::{Goal, Life, Turn, World};
use crate::{PersonId, Tick};

/// The longest that the characters are waited for, in the summons and in the vote.
const DECIDING_TICKS: Tick = seconds(300);
/// Once all have decided, those who are on their way have this long.
const WALKING_TICKS: Tick = seconds(45);
const LONGEST_HEARING_TICKS: Tick = seconds(900);

/// What the host knows, and the world does not.
pub(crate) struct Attendance {
    /// The active players who can take part.
    pub players: Vec<PersonId>,
    pub has_a_model: bool,
}

/// A player asks for the stage that comes after this one.
pub(crate) fn call_for(world: &mut World, who: PersonId, after: Stage) -> Result<(), Refusal> {
    world.crime().ok_or(Refusal::UnknownAction)?;
    let trial = &mut world.trial;
    if trial.stage != after {
        return Err(Refusal::WrongStage);
    }
    if !trial.callers.contains(&who) {
        trial.callers.push(who);
        trial.change();
    }
    Ok(())
}

/// One tick.
pub(crate) fn advance(world: &mut World, attendance: &Attendance) {
    // A model's outage must not decide the case.
    if matches!(world.trial.stage, Stage::Summons | Stage::Hearing | Stage::Vote)
        && !attendance.has_a_model
    {
        world.trial.began += 1;
        world.trial.until += 1;
    }
    excuse_the_absent(world);
    let trial = &world.trial;
    let is_overdue = world.now() >= trial.until;
    let players = attendance.players.len();
    let callers = attendance.players.iter().filter(|it| trial.callers.contains(it)).count();
    let have_all_decided = trial.awaited.is_empty();
    match trial.stage {
        Stage::Inquiry if is_overdue || (callers > 0 && 2 * callers >= players) => summon(world),
        Stage::Summons if is_overdue || (have_all_decided && !is_anyone_coming(world)) => {
            open_hearing(world);
        }
        Stage::Hearing => {
            let is_called = callers > 0 && callers == players && have_all_decided;
            let is_too_long = world.now() >= trial.began + LONGEST_HEARING_TICKS;
            if is_overdue || is_too_long || (is_called && !is_anyone_speaking(world)) {
                let voters = world.court();
                begin(world, Stage::Vote, DECIDING_TICKS, &voters);
            }
        }
        Stage::Vote if is_overdue || have_all_decided => begin(world, Stage::Count, 0, &[]),
        Stage::Count if is_overdue => count_next(world),
        _ => {}
    }
    call_on_the_awaited(world);
}

pub(super) fn begin(world: &mut World, stage: Stage, ticks: Tick, awaited: &[PersonId]) {
    let now = world.now();
    let characters = awaited.iter().filter(|&&who| world.at(who).is_character());
    let awaited = characters.map(|&who| Turn { who, called_at: None, tries: 0 }).collect();
    let trial = &mut world.trial;
    trial.stage = stage;
    trial.began = now;
    trial.until = now + ticks;
    trial.awaited = awaited;
    trial.callers.clear();
    trial.change();
}

fn summon(world: &mut World) {
    let everyone = world.crowd.ids();
    let now = world.now();
    for &who in &everyone {
        if world.at(who).life == Life::Asleep {
            world.at_mut(who).wake(Waking::Noise, now);
        }
    }
    begin(world, Stage::Summons, DECIDING_TICKS, &everyone);
}

fn open_hearing(world: &mut World) {
    // What was told to one person must be told again before all.
    for who in world.crowd.ids() {
        if let Some(mind) = world.mind_mut(who) {
            mind.forget_what_was_said();
        }
    }
    begin(world, Stage::Hearing, HEARING_LULL_TICKS, &[]);
}

fn is_anyone_coming(world: &World) -> bool {
    let court = world.crime().map(|(crime, _)| Goal::Go(crime.court));
    world
        .people()
        .any(|it| it.is_character() && it.goal() == court && !world.is_at_court(it.tile()))
}

fn is_anyone_speaking(world: &World) -> bool {
    world.court().into_iter().any(|who| world.mind(who).is_some_and(|it| it.line().is_some()))
}

/// The dead are summoned once they wake. A voter who has walked off still has a vote.
fn excuse_the_absent(world: &mut World) {
    let mut awaited = std::mem::take(&mut world.trial.awaited);
    let before = awaited.len();
    awaited.retain(|turn| {
        let person = world.at(turn.who);
        match world.trial.stage {
            Stage::Hearing => person.is_awake() && world.is_at_court(person.tile()),
            Stage::Vote => person.is_awake(),
            _ => person.life != Life::Asleep && !world.is_dead_for_good(turn.who),
        }
    });
    if awaited.len() < before {
        world.trial.change();
    }
    world.trial.awaited = awaited;
}

fn call_to(world: &World, who: PersonId) -> Option<TrialCall> {
    let (crime, _) = world.crime()?;
    Some(match world.trial.stage {
        Stage::Summons => TrialCall::Summons {
            court: world.map().places()[crime.court].name.clone(),
            question: crime.question.clone(),
        },
        Stage::Hearing => {
            let charges = world.trial.charges_heard_by(Some(who));
            let is_accused = charges.iter().any(|it| it.accused == world.at(who).name);
            if is_accused { TrialCall::Answer } else { TrialCall::Speak }
        }
        _ => TrialCall::Vote,
    })
}

/// A call is made again if it has gone stale, or was given up, with no decision.
fn call_on_the_awaited(world: &mut World) {
    let now = world.now();
    let is_in_turns = world.trial.stage == Stage::Hearing;
    for position in 0..world.trial.awaited.len() {
        let Turn { who, called_at, .. } = world.trial.awaited[position];
        if is_in_turns && (position > 0 || (called_at.is_none() && is_anyone_speaking(world))) {
            return;
        }
        let Some(call) = call_to(world, who).map(WorldFact::Trial) else { return };
        let is_being_asked = world.open_question(who).is_some_and(|id| world.trial.awaits(who, id));
        let is_waiting =
            world.mind(who).is_some_and(|it| it.is_pressing(&Fact::World(call.clone())));
        if is_being_asked || is_waiting || !world.at(who).is_awake() {
            continue;
        }
        if let Some(character) = world.character_mut(who) {
            character.press(call, Gravity::Addressed, None, now);
        }
        world.trial.awaited[position].called_at = Some(world.decisions_asked);
        world.trial.change();
    }
}

/// A character has decided, and if the trial was waiting for that, it waits no more.
pub(crate) fn note_decision(world: &mut World, who: PersonId, id: DecisionId) {
    let now = world.now();
    let trial = &mut world.trial;
    if !trial.awaits(who, id) {
        return;
    }
    trial.awaited.retain(|turn| turn.who != who);
    match trial.stage {
        Stage::Summons if trial.awaited.is_empty() => trial.until = now + WALKING_TICKS,
        Stage::Hearing => trial.until = now + HEARING_LULL_TICKS,
        _ => {}
    }
    trial.change();
}

/// A call that fails costs no try, but a model that answers with nothing usable is given up on.
pub(crate) fn note_unusable(world: &mut World, who: PersonId, id: DecisionId) {
    let is_awaited = world.trial.awaits(who, id);
    let turn = world.trial.awaited.iter_mut().find(|turn| is_awaited && turn.who == who);
    if let Some(turn) = turn {
        turn.tries += 1;
        if turn.tries >= ASK_TRIES {
            note_decision(world, who, id);
        }
    }
}
