//! A character's line, from its decision until it is spoken, or is not.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Gravity, Question, Salience, keep_last};
use crate::numbers::{OWN_LINES, seconds};
use crate::text::{much_the_same_as, quote, terms};
use crate::trace::{Act, Cause, Entry};
use crate::world::Deed;
use crate::{Decision, PersonId, Tick, Voice, World};

/// How many lines just heard a character may not echo.
const HEARD_LINES: usize = 4;
/// Saying back a few words, such as a greeting, is no echo.
const ECHO_TERMS: usize = 5;
/// "Yes" or "I do not", to someone who has just spoken, is no repeat.
const SHORT_ANSWER_TERMS: usize = 3;
/// A line that has waited this long for its turn has missed its moment.
const STALE_TICKS: Tick = seconds(12);

/// A line that is being typed, or waiting for its turn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Line {
    text: String,
    to: Option<PersonId>,
    voice: Voice,
    pub due: Tick,
    cause: Cause,
    /// It answers a player or a blow, and waits for nobody.
    urgent: bool,
    /// The gravest that the character knew of when it chose these words.
    knew: Option<Gravity>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Talk {
    pub(super) line: Option<Line>,
    pub(super) said: VecDeque<String>,
    heard: VecDeque<String>,
    /// Until then, someone else has the floor.
    listening_until: Tick,
    /// Whom it has spoken to, and how often, since they last spoke to it.
    pub(super) unanswered: Option<(PersonId, u32)>,
}

impl Talk {
    pub fn hear(&mut self, line: String, until: Tick) {
        self.listening_until = self.listening_until.max(until);
        keep_last(&mut self.heard, line, HEARD_LINES);
    }

    pub fn answered_by(&mut self, other: PersonId) {
        self.unanswered.take_if(|(to, _)| *to == other);
    }

    /// What it would be to say this, if it is not to be said.
    fn fault(&self, line: &str, is_answer: bool) -> Option<&'static str> {
        let (length, same) = (terms(line).len(), &much_the_same_as(line));
        if is_answer && length <= SHORT_ANSWER_TERMS {
            None
        } else if self.said.iter().any(same) {
            Some("repeating yourself")
        } else {
            (length >= ECHO_TERMS && self.heard.iter().any(same))
                .then_some("echoing what you had just heard")
        }
    }
}

impl World {
    pub(super) fn start_line(
        &mut self,
        who: PersonId,
        decision: &Decision,
        question: &Question,
        to: Option<PersonId>,
    ) {
        let (text, voice, id) = (decision.say.clone(), decision.voice, question.id);
        if text.is_empty() || !self.at(who).is_awake() {
            return;
        }
        let is_here = to.is_none_or(|other| {
            question.present.contains(&other) || self.sees(who, self.at(other).tile())
        });
        // Calling out for someone who is not here is what shouting is for.
        if voice != Voice::Shout && !is_here {
            return self.tell(who, format!("You kept silent, as {} is not here.", decision.to));
        }
        let due = self.now() + self.tempo().typing.of(&text);
        let Some(mind) = self.mind(who) else { return };
        let is_answer =
            question.inbox.perceived.iter().any(|event| event.gravity == Gravity::Addressed);
        if let Some(fault) = mind.talk.fault(&text, is_answer) {
            self.record(who, || Entry::Repeat { id });
            return self.tell(who, format!("You held back {}: you were {fault}.", quote(&text)));
        }
        let (urgent, knew) = (question.inbox.is_urgent(), question.inbox.gravity());
        mind.talk.line = Some(Line { text, to, voice, due, cause: Cause(Some(id)), urgent, knew });
        self.at_mut(who).typing = true;
        self.turn_to(who, to.filter(|_| is_here));
        self.deliver_line(who);
    }

    /// Gives up the line that is waiting, if there is one.
    pub(super) fn drop_line(&mut self, who: PersonId) {
        if let Some(line) = self.mind(who).and_then(|mind| mind.talk.line.take()) {
            self.at_mut(who).typing = false;
            self.tell(
                who,
                format!("The moment passed before you could say {}.", quote(&line.text)),
            );
        }
    }

    fn is_apt(&self, who: PersonId, line: &Line) -> bool {
        let person = self.at(who);
        let overtaken = person.mind.as_ref().is_some_and(|mind| {
            mind.inbox.salience() >= Salience::Witnessed && mind.inbox.gravity() > line.knew
        });
        let within_reach = |other: PersonId| {
            self.person(other).is_some_and(|other| {
                let near = self.sees(who, other.tile())
                    || self.earshot(person.tile(), other.tile()) <= line.voice.range();
                other.is_alive() && near
            })
        };
        let heard = line.voice == Voice::Shout || line.to.is_none_or(within_reach);
        person.is_awake() && heard && !overtaken && self.now() < line.due + STALE_TICKS
    }

    pub(crate) fn deliver_line(&mut self, who: PersonId) {
        let (now, tempo) = (self.now(), self.tempo());
        // Only someone typing has a line, and in a large world a look into a mind misses the cache.
        let mind = Some(self.at(who)).filter(|person| person.typing).and_then(|p| p.mind.as_ref());
        let Some(talk) = mind.map(|mind| &mind.talk) else { return };
        let Some(line) = &talk.line else { return };
        if !self.is_apt(who, line) {
            return self.drop_line(who);
        }
        let has_floor = line.urgent || talk.listening_until <= now;
        let Some(mind) = self.mind(who) else { return };
        let Some(Line { text, to, voice, cause, .. }) =
            mind.talk.line.take_if(|line| line.due <= now && has_floor)
        else {
            return;
        };
        let (talk, turn) = (&mut mind.talk, mind.turn);
        keep_last(&mut talk.said, text.clone(), OWN_LINES);
        talk.listening_until = now + tempo.reading.of(&text);
        let earlier = talk.unanswered.filter(|&(other, _)| Some(other) == to);
        talk.unanswered = to.map(|to| (to, earlier.map_or(1, |(_, times)| times + 1)));
        self.speak(who, to, voice, text, cause, turn);
    }

    /// The one way to speak, for characters and players alike.
    pub(crate) fn speak(
        &mut self,
        who: PersonId,
        to: Option<PersonId>,
        voice: Voice,
        line: String,
        cause: Cause,
        turn: u32,
    ) {
        self.at_mut(who).typing = false;
        let to = to.filter(|&other| self.person(other).is_some());
        self.turn_to(who, to.filter(|&other| self.sees(who, self.at(other).tile())));
        self.record_act(who, cause, Act::Line(line.clone()));
        self.witness(&Deed::speech(who, to, voice, line, turn));
    }
}
