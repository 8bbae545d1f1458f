//! A mind's lines: whether each is said, and when.

use super::Mind;
use crate::fact::{Fact, Loudness, Unsaid, Worded};
use crate::gate::Question;
use crate::ids::DecisionId;
use crate::numbers::Tick;
use crate::percept::Salience;
use crate::talk::{Coming, Delivery, Line, Reach};

impl<W: Worded> Mind<W> {
    /// Starts typing the line that answers a question. Gives false if it is a repeat or an echo,
    /// and then the character is told so at its next question.
    pub fn begin_line(&mut self, line: Line, question: &Question<W>, now: Tick) -> bool {
        if let Some(unsaid) = self.talk.objection(&line, question.prompting()) {
            self.leave_unsaid(unsaid);
            return false;
        }
        self.finish_line(line, question, now);
        true
    }

    /// The same for a line whose first words are out already, so that it cannot be held back.
    pub fn finish_line(&mut self, line: Line, question: &Question<W>, now: Tick) {
        self.talk.queue(Coming {
            decision: question.id,
            typed_at: now + self.tempo.typing.of(&line.words),
            is_urgent: question.salience() > Salience::Ordinary || line.loudness == Loudness::Shout,
            knew: question.inbox.gravity(),
            line,
        });
    }

    /// From now on, no line counts as a repeat of one that it has spoken so far.
    pub fn forget_what_was_said(&mut self) {
        self.talk.said.clear();
        self.talk.unanswered = None;
    }

    /// Tells the character, at its next question, why a line of its own was not spoken.
    pub fn leave_unsaid(&mut self, why: Unsaid) {
        self.inbox.learn_outcome(Fact::Unsaid(why));
    }

    /// The next line that is on its way, with the decision that chose it.
    pub fn line(&self) -> Option<(&Line, DecisionId)> {
        self.talk.coming.front().map(|coming| (&coming.line, coming.decision))
    }

    /// What to do now about that line.
    pub fn poll_line(&mut self, reach: Reach, now: Tick) -> Delivery {
        let Some(coming) = self.talk.coming.front() else { return Delivery::Nothing };
        // Violence has broken out since, and in a moment these words would make no sense.
        let is_overtaken =
            self.inbox.salience() >= Salience::Witnessed && self.inbox.gravity() > coming.knew;
        let reach = if is_overtaken && reach == Reach::Near { Reach::Leaving } else { reach };
        match self.talk.take_ready(reach, &self.tempo, now) {
            Some(Coming { line, decision, .. }) => {
                Delivery::Speak { line, decision, turn: self.turn }
            }
            None => Delivery::Waiting,
        }
    }
}
