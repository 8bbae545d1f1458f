//! A character's line, from its first words until it has been said.

use super::Cast;
use super::answering::find;
use super::asking::Open;
use super::events::{self, Event};
use crate::fact::{Fact, Loudness, Party, Speech, Unsaid};
use crate::gate::Question;
use crate::ids::{DecisionId, PersonId};
use crate::percept::{Attention, Percept};
use crate::reply::{Decision, read_line_so_far};
use crate::talk::{Delivery, Line, Reach};

/// None if it is for someone who is not here. Calling out for them is what shouting is for.
fn line_of(decision: &Decision, open: &Open) -> Option<Line> {
    let is_shouted = decision.loudness == Loudness::Shout;
    let to = find(if is_shouted { &open.known } else { &open.present }, &decision.to);
    let line = Line {
        words: decision.say.clone(),
        to: to.map(|listener| listener.0),
        loudness: decision.loudness,
    };
    (to.is_some() || decision.to.is_empty() || is_shouted).then_some(line)
}

impl Cast {
    /// Only an urgent answer is shown as it is written. Any other may yet be held back as a repeat,
    /// or have to wait for its turn.
    pub(super) fn show_what_is_written(&mut self) {
        let mut written = vec![];
        for (id, text) in self.calls.writing() {
            if let Some(open) = self.questions.get(&id)
                && open.is_urgent
                && open.read_bytes != text.len()
            {
                let so_far = read_line_so_far(text, &self.names(open));
                written.push((id, text.len(), so_far.and_then(|so_far| line_of(&so_far, open))));
            }
        }
        for (id, bytes, line) in written {
            self.show(id, bytes, line.filter(|line| !line.words.is_empty()));
        }
    }

    fn show(&mut self, id: DecisionId, read_bytes: usize, line: Option<Line>) {
        let Some(open) = self.questions.get_mut(&id) else { return };
        let who = open.who;
        open.read_bytes = read_bytes;
        if let Some(line) = line
            && open.shown.as_ref() != Some(&line)
            && let Some(member) = self.members.get_mut(&who)
            && member.head.mind.line().is_none()
        {
            member.head.mind.commit();
            open.shown = Some(line.clone());
            self.events.push_back(Event::Speaking(self.for_the_game(who, line, id)));
        }
    }

    /// A line whose first words have been shown is past holding back.
    pub(super) fn begin_line(
        &mut self,
        open: &Open,
        decision: &Decision,
        question: &Question<String>,
    ) {
        let Some(member) = self.members.get_mut(&open.who) else { return };
        let mind = &mut member.head.mind;
        let has_words = !decision.say.is_empty();
        match (line_of(decision, open).filter(|_| has_words), open.shown.clone()) {
            (line, Some(shown)) => mind.finish_line(line.unwrap_or(shown), question, self.now),
            (Some(line), None) => _ = mind.begin_line(line, question, self.now),
            (None, None) if has_words => {
                mind.leave_unsaid(Unsaid::NobodyToHear(decision.to.clone()))
            }
            (None, None) => {}
        }
        self.deliver_line(open.who);
    }

    /// Speaks the line that a character has on its way, if its time has come.
    pub(super) fn deliver_line(&mut self, who: PersonId) {
        let Some(member) = self.members.get_mut(&who) else { return };
        let mind = &mut member.head.mind;
        if let Delivery::Speak { line, decision, .. } = mind.poll_line(Reach::Near, self.now) {
            let speech = Speech {
                speaker: Party::Me,
                to: line.to.map(|to| Party::Other(self.people.named(to))),
                loudness: line.loudness,
                words: line.words.clone(),
                in_sight: true,
            };
            mind.perceive(Percept::new(Fact::Speech(speech), Attention::Own), self.now);
            self.events.push_back(Event::Said(self.for_the_game(who, line, decision)));
        }
    }

    fn for_the_game(&self, who: PersonId, line: Line, decision: DecisionId) -> events::Line {
        events::Line {
            who: self.people.name(who).into(),
            to: line.to.map(|to| self.people.name(to).into()),
            voice: line.loudness,
            words: line.words,
            decision: Some(decision.0),
        }
    }
}
