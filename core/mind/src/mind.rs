//! A mind: the parts of a character's head, and the order in which they work.

use std::collections::VecDeque;

use unscripted_endpoint::Prompt;

use crate::fact::{Fact, Named, Unsaid, Worded};
use crate::feelings::Feelings;
use crate::gate::{Due, Gate, Question, Withdrawal};
use crate::ids::{DecisionId, DeedId, PersonId};
use crate::inbox::{Inbox, Pressing};
use crate::log::{Log, Note};
use crate::numbers::Tick;
use crate::percept::{Attention, Gravity, Percept, Salience, Weight};
use crate::prompt::{self, Knowledge};
use crate::recall::{LongMemory, Recollection};
use crate::situation::Situation;
use crate::talk::{Coming, Delivery, Line, Talk};
use crate::tempo::Tempo;
use crate::text::mentions;

/// One character's head, as a state machine with no IO. `W` is the world's own kind of fact.
///
/// 1. Give it whatever reaches the character, with [`perceive`](Self::perceive).
/// 2. Each tick, see whether it is [`due`](Self::due).
/// 3. If so, [`ask`](Self::ask) it, and send the prompt to a model.
/// 4. Read the model's text with [`read_reply`](crate::read_reply), and [`close`](Self::close) the
///    question. If no decision comes, [`withdraw`](Self::withdraw) it.
/// 5. Carry out the decision's action, and tell the mind its [outcome](Self::learn_outcome). Give
///    its words to [`begin_line`](Self::begin_line), and [`poll_line`](Self::poll_line) each tick.
#[derive(Debug)]
pub struct Mind<W> {
    pub(crate) tempo: Tempo,
    pub(crate) inbox: Inbox<W>,
    pub(crate) log: Log<W>,
    pub(crate) long_memory: LongMemory<W>,
    pub(crate) talk: Talk,
    pub(crate) gate: Gate,
    pub(crate) question: Option<Question<W>>,
    /// Whom the last decision was about.
    pub(crate) concern: Option<PersonId>,
    /// The last decision's place in a run of them, with nothing from a player in between.
    pub(crate) turn: u32,
}

/// What the driver of a mind says of a question that it opens.
#[derive(Clone, Debug)]
pub struct Asking {
    /// A new id.
    pub id: DecisionId,
    /// Whom the character can name. They may have moved by the time that it answers.
    pub present: Vec<PersonId>,
    /// Whether it takes the place of a question that was withdrawn for it.
    pub supersedes: bool,
    /// When to ask again, if nothing happens.
    pub next_idle_at: Tick,
}

/// A question for a model, with what it asks about in the prompt's words.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Asked {
    /// For the model.
    pub prompt: Prompt,
    /// The deeds that called for it.
    pub deeds: Vec<DeedId>,
    /// What was pressing.
    pub perceived: Vec<String>,
    /// What was only noticed.
    pub noticed: Vec<String>,
    /// What long memory brought back.
    pub recalled: Vec<String>,
}

/// What an outcome calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// A new decision, unless the tempo allows no more in a row: the plan failed, or was a first step.
    Decision,
    /// Nothing, until the character is next asked.
    Nothing,
}

impl<W: Worded> Mind<W> {
    /// A mind that knows nothing yet. If nothing happens, it comes due at `idle_at`.
    pub fn new(tempo: Tempo, idle_at: Tick) -> Self {
        Self {
            tempo,
            inbox: Inbox::default(),
            log: Log(VecDeque::new()),
            long_memory: LongMemory(vec![]),
            talk: Talk::default(),
            gate: Gate { last_asked: None, patience_ticks: 0, idle_at },
            question: None,
            concern: None,
            turn: 0,
        }
    }

    /// Takes a percept in, and gives whether it calls for a decision. Talk that has gone on for
    /// too many turns does not, however pressing it is.
    pub fn perceive(&mut self, percept: Percept<W>, now: Tick) -> bool {
        if let Some(weight) = percept.weight {
            self.keep(percept.fact.clone(), percept.about, weight, now);
        }
        if let Fact::Speech(speech) = &percept.fact
            && percept.attention != Attention::Own
        {
            self.talk.hear(&speech.words, &self.tempo, now);
        }
        if let Attention::Pressing(Gravity::Addressed | Gravity::Harmed) = percept.attention
            && let Some(other) = percept.about
        {
            self.talk.answered_by(other);
        }
        match percept.attention {
            Attention::Pressing(gravity) if percept.turn <= self.tempo.talk_turns => {
                self.press(percept, gravity, now);
                return true;
            }
            Attention::Pressing(_) | Attention::Noticed => {
                self.log.write(percept.fact.clone(), now);
                self.inbox.notice(Note::new(percept.fact, now), None);
            }
            Attention::Glimpsed(topic) => self.inbox.notice(Note::new(percept.fact, now), topic),
            Attention::Own => self.log.write(percept.fact, now),
        }
        false
    }

    fn press(&mut self, percept: Percept<W>, gravity: Gravity, now: Tick) {
        match gravity {
            Gravity::Addressed | Gravity::Harmed => self.gate.patience_ticks = 0,
            // Only the first sight of a fight sets a witness's turn; further blows do not push it back.
            Gravity::Fight if self.inbox.gravity() < Some(Gravity::Addressed) => {
                self.gate.patience_ticks = percept.patience_ticks;
            }
            _ => {}
        }
        self.log.write(percept.fact.clone(), now);
        self.inbox.press(Pressing {
            note: Note::new(percept.fact, now),
            ties: percept.ties,
            gravity,
            salience: percept.salience,
            about: percept.about,
            turn: percept.turn,
            deeds: Vec::from_iter(percept.deed),
            tries: 0,
        });
    }

    /// Puts a fact in long memory, and nowhere else.
    pub fn keep(&mut self, fact: Fact<W>, about: Option<PersonId>, weight: Weight, now: Tick) {
        self.long_memory.keep(Recollection { fact, at: now, about, weight });
    }

    /// Tells the character how its action turned out.
    pub fn learn_outcome(&mut self, outcome: W, sequel: Sequel, now: Tick) {
        let fact = Fact::World(outcome);
        if sequel == Sequel::Decision && self.turn.max(1) <= self.tempo.outcome_turns {
            let mut percept = Percept::new(fact, Attention::Pressing(Gravity::Passing));
            percept.about = self.concern;
            percept.turn = self.turn;
            self.press(percept, Gravity::Passing, now);
        } else {
            self.log.write(fact.clone(), now);
            self.inbox.learn_outcome(fact);
        }
    }

    /// Whether this very fact is already waiting for a decision.
    pub fn is_pressing(&self, fact: &Fact<W>) -> bool {
        self.inbox.is_pressing(fact)
    }

    /// Whom the percepts that wait for a decision are about, the most pressing first.
    pub fn concerned(&self) -> Vec<PersonId> {
        self.inbox.about()
    }

    /// Sets when it comes due, if nothing happens.
    pub fn idle_until(&mut self, idle_at: Tick) {
        self.gate.idle_at = idle_at;
    }

    /// Lets it come due at once, as when a question was taken back and another model could answer.
    pub fn hurry(&mut self, now: Tick) {
        self.gate.last_asked = None;
        self.gate.idle_at = now;
    }

    /// Drops all that is under way, as at death. A reply that is on its way will find its question gone.
    pub fn fall_silent(&mut self) {
        self.inbox = Inbox::default();
        self.question = None;
        self.talk.coming = None;
        self.gate.patience_ticks = 0;
    }

    /// Why it should be asked now, if it should. One that `is_busy` is asked only when something presses.
    pub fn due(&self, now: Tick, is_busy: bool) -> Option<Due> {
        let is_idle = self.inbox.pressing.is_empty();
        if is_idle && (is_busy || now < self.gate.idle_at) {
            return None;
        }
        let salience = self.inbox.salience();
        let is_free = match &self.question {
            Some(question) => question.gives_way_to(salience, &self.tempo),
            // A line being typed is not in the log yet, so a decision now would say it again.
            None => self.talk.coming.is_none() || self.tempo.supersedes(salience),
        };
        let opens = self.gate.opens_for(&self.inbox, &self.tempo, self.question.is_some());
        let since = opens.unwrap_or_else(|| self.gate.opens_idly(&self.tempo));
        (is_free && since <= now).then(|| Due {
            about: self.inbox.about(),
            salience,
            is_urgent: self.inbox.is_urgent(),
            gravity: self.inbox.gravity(),
            since,
            last_asked: self.gate.last_asked,
            supersedes: self.question.as_ref().map(Question::id),
        })
    }

    /// What it would be asked now. Nothing changes.
    pub fn preview(&self, situation: &Situation, feelings: &Feelings<W>) -> Asked {
        let knowledge = Knowledge {
            inbox: &self.inbox,
            log: &self.log,
            long_memory: &self.long_memory,
            unanswered: self.talk.unanswered,
            feelings,
        };
        let (prompt, recalled) = prompt::write(situation, &knowledge);
        let Inbox { pressing, noticed, .. } = &self.inbox;
        Asked {
            prompt,
            deeds: pressing.iter().flat_map(|it| it.deeds.iter().copied()).collect(),
            perceived: pressing.iter().map(|it| it.note.fact.in_words(&[])).collect(),
            noticed: noticed.iter().map(|it| it.note.fact.in_words(&[])).collect(),
            recalled,
        }
    }

    /// Opens a question, and sets its percepts aside until the answer. A line that is still on its
    /// way is given up, and so is an open question.
    pub fn ask(&mut self, asking: Asking, situation: &Situation, feelings: &Feelings<W>) -> Asked {
        if let Some(open) = self.question.as_ref().map(Question::id) {
            self.withdraw(open, Withdrawal::Unwanted);
        }
        self.drop_line();
        let asked = self.preview(situation, feelings);
        self.question = Some(Question {
            id: asking.id,
            inbox: std::mem::take(&mut self.inbox),
            present: asking.present,
            supersedes: asking.supersedes,
        });
        self.gate = Gate {
            last_asked: Some(situation.now),
            patience_ticks: 0,
            idle_at: asking.next_idle_at,
        };
        asked
    }

    /// The question that it has out.
    pub fn question(&self) -> Option<&Question<W>> {
        self.question.as_ref()
    }

    /// Takes a question back, so that its percepts are asked about again.
    pub fn withdraw(&mut self, id: DecisionId, why: Withdrawal) {
        if let Some(question) = self.question.take_if(|question| question.id == id) {
            let newer = std::mem::replace(&mut self.inbox, question.take_back(why));
            self.inbox.append(newer);
        }
    }

    /// Ends a question that has its decision, and gives it. None if it is no longer open, and then
    /// the decision must be dropped.
    pub fn close(&mut self, id: DecisionId) -> Option<Question<W>> {
        let question = self.question.take_if(|question| question.id == id)?;
        self.concern = question.inbox.about().first().copied();
        self.turn = 1 + question.inbox.pressing.iter().map(|it| it.turn).min().unwrap_or(0);
        Some(question)
    }

    /// Keeps the last decision's `remember` note. It is about whichever of `others` it names, and
    /// failing that, about whom the decision was about.
    pub fn take_note(&mut self, note: &str, others: &[Named], now: Tick) {
        if note.is_empty() {
            return;
        }
        let mentioned = others.iter().filter(|Named(_, name)| mentions(note, name));
        let mentioned: Vec<PersonId> = mentioned.map(|Named(id, _)| *id).collect();
        let about = match self.concern {
            Some(concern) if mentioned.contains(&concern) => Some(concern),
            concern => mentioned.first().copied().or(concern),
        };
        self.keep(Fact::Noted(note.into()), about, Weight::Noted, now);
    }

    /// Starts typing the line of the decision that closed a question. Gives false if it is a repeat
    /// or an echo, and then the character is told so at its next question.
    pub fn begin_line(&mut self, line: Line, question: &Question<W>, now: Tick) -> bool {
        let is_answer = question.inbox.pressing.iter().any(|it| it.gravity == Gravity::Addressed);
        if let Some(unsaid) = self.talk.objection(&line.words, is_answer) {
            self.leave_unsaid(unsaid);
            return false;
        }
        self.talk.coming = Some(Coming {
            decision: question.id,
            typed_at: now + self.tempo.typing.of(&line.words),
            is_urgent: question.inbox.is_urgent(),
            knew: question.inbox.gravity(),
            line,
        });
        true
    }

    /// Tells the character, at its next question, why a line of its own was not spoken.
    pub fn leave_unsaid(&mut self, why: Unsaid) {
        self.inbox.learn_outcome(Fact::Unsaid(why));
    }

    /// The line that is on its way.
    pub fn line(&self) -> Option<&Line> {
        self.talk.coming.as_ref().map(|coming| &coming.line)
    }

    /// Gives up the line that is on its way, as when its listener has gone.
    pub fn drop_line(&mut self) {
        if let Some(coming) = self.talk.coming.take() {
            self.leave_unsaid(Unsaid::TooLate(coming.line.words));
        }
    }

    /// What to do now about the line that is on its way.
    pub fn poll_line(&mut self, now: Tick) -> Delivery {
        let Some(coming) = &self.talk.coming else { return Delivery::Nothing };
        let is_overtaken =
            self.inbox.salience() >= Salience::Witnessed && self.inbox.gravity() > coming.knew;
        if is_overtaken || coming.is_stale(now) {
            self.drop_line();
            return Delivery::Nothing;
        }
        match self.talk.take_ready(&self.tempo, now) {
            Some(Coming { line, decision, .. }) => {
                Delivery::Speak { line, decision, turn: self.turn }
            }
            None => Delivery::Waiting,
        }
    }

    /// The latest things that happened, oldest first, each with when it began.
    pub fn log(&self) -> impl Iterator<Item = (Tick, &Fact<W>)> {
        self.log.0.iter().map(|note| (note.first, &note.fact))
    }

    /// Its long memory, oldest first.
    pub fn recollections(&self) -> impl Iterator<Item = (Tick, &Fact<W>)> {
        self.long_memory.0.iter().map(|kept| (kept.at, &kept.fact))
    }
}
