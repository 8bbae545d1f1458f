//! A mind: the parts of a character's head, and the order in which they work.

mod planning;
mod remembering;
mod speaking;

use std::collections::VecDeque;

use unscripted_endpoint::Prompt;

use crate::day::Day;
use crate::diary::Diary;
use crate::fact::{Fact, Worded};
use crate::feelings::Feelings;
use crate::gate::{Due, Gate, Occasion, Question, Withdrawal};
use crate::ids::{DecisionId, DeedId, PersonId};
use crate::inbox::{Inbox, Pressing};
use crate::log::{Log, Note};
use crate::numbers::Tick;
use crate::percept::{Attention, Gravity, Percept, Salience};
use crate::promises::Promises;
use crate::prompt;
use crate::recall::LongMemory;
use crate::situation::Situation;
use crate::talk::{COMING_LINES, Talk};
use crate::tempo::Tempo;
use crate::whereabouts::Whereabouts;

/// A day in which less than this happened is not worth a call at night.
const NOTES_WORTH_A_NIGHT: usize = 3;

/// One character's head, as a state machine with no IO. `W` is the world's own kind of fact.
///
/// 1. Give it whatever reaches the character, with [`perceive`](Self::perceive).
/// 2. Each tick, see whether it is [`due`](Self::due), or [`due_at_night`](Self::due_at_night).
/// 3. If so, [`ask`](Self::ask) it, and send the prompt to a model.
/// 4. Read the model's text with [`read_reply`](crate::inner::read_reply), and [`close`](Self::close) the
///    question. If no decision comes, [`withdraw`](Self::withdraw) it.
/// 5. Carry out the decision's action, and tell the mind its [outcome](Self::learn_outcome). Give
///    its words to [`begin_line`](Self::begin_line), and [`poll_line`](Self::poll_line) each tick.
/// 6. Give it the decision's [steps](Self::add_step), and let the body set off on each when
///    [`begin_step`](Self::begin_step) says so.
#[derive(Debug)]
pub struct Mind<W> {
    pub(crate) tempo: Tempo,
    pub(crate) inbox: Inbox<W>,
    pub(crate) log: Log<W>,
    pub(crate) long_memory: LongMemory<W>,
    pub(crate) promises: Promises<W>,
    pub(crate) diary: Diary,
    pub(crate) whereabouts: Whereabouts,
    pub(crate) day: Day,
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
    /// The one that it came due for.
    pub occasion: Occasion,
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
pub struct Asked<W> {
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
    /// The same three lists, as data.
    pub facts: InMind<Fact<W>>,
}

/// What a character has in mind when it is asked.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct InMind<T> {
    pub perceived: Vec<T>,
    pub noticed: Vec<T>,
    pub recalled: Vec<T>,
}

impl<T> InMind<T> {
    /// The same lists, with each item changed.
    pub fn map<U>(&self, change: impl Fn(&T) -> U) -> InMind<U> {
        let all = |items: &[T]| items.iter().map(&change).collect();
        InMind {
            perceived: all(&self.perceived),
            noticed: all(&self.noticed),
            recalled: all(&self.recalled),
        }
    }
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
            promises: Promises { open: vec![], made: 0 },
            diary: Diary::default(),
            whereabouts: Whereabouts::default(),
            day: Day::default(),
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
        let is_at_me =
            matches!(percept.attention, Attention::Pressing(Gravity::Addressed | Gravity::Harmed));
        if let Some(other) = percept.about
            && (is_at_me || matches!(percept.fact, Fact::Speech(_)))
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

    /// Whether a deed has called for a decision that has yet to come.
    pub fn is_deciding_about(&self, deed: DeedId) -> bool {
        self.inbox.holds(deed) || self.question.as_ref().is_some_and(|it| it.is_about(deed))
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

    /// Lets what has waited too long for a call be only noticed. Call it now and then.
    pub fn let_moments_pass(&mut self, now: Tick) {
        if let Some(stale_ticks) = self.tempo.stale_ticks {
            self.inbox.let_pass(now.saturating_sub(stale_ticks));
        }
    }

    /// Drops all that is under way, as at death. A reply that is on its way will find its question gone.
    pub fn fall_silent(&mut self) {
        self.inbox = Inbox::default();
        self.question = None;
        self.talk.coming.clear();
        self.gate.patience_ticks = 0;
    }

    /// Why it should be asked now, if it should. One that `is_busy` is asked only when something presses.
    pub fn due(&self, now: Tick, is_busy: bool) -> Option<Due> {
        let is_idle = self.inbox.pressing.is_empty();
        if is_idle && (is_busy || now < self.gate.idle_at) {
            return None;
        }
        let salience = self.inbox.salience();
        // The answer to a line that is on its way may change everything, so only violence or a
        // player comes before it.
        let is_done_talking = match self.talk.coming.len() {
            0 => true,
            COMING_LINES.. => false,
            _ => salience >= Salience::Witnessed || self.tempo.supersedes(salience),
        };
        let is_free =
            self.question.as_ref().is_none_or(|it| it.gives_way_to(salience, &self.tempo));
        let opens = self.gate.opens_for(&self.inbox, &self.tempo, self.question.is_some());
        let since = opens.unwrap_or_else(|| self.gate.opens_idly(&self.tempo));
        (is_done_talking && is_free && since <= now).then(|| Due {
            occasion: self.occasion(now),
            about: self.inbox.about(),
            salience,
            is_urgent: self.inbox.is_urgent(),
            gravity: self.inbox.gravity(),
            since,
            last_asked: self.gate.last_asked,
            supersedes: self.question.as_ref().map(Question::id),
        })
    }

    fn occasion(&self, now: Tick) -> Occasion {
        if self.day.has_news && !self.inbox.pressing.is_empty() {
            Occasion::Appointment
        } else if self.is_asked_for_a_day() && self.is_yet_to_be_asked_for_a_day(now) {
            Occasion::Morning
        } else {
            Occasion::Moment
        }
    }

    /// Whether it should be asked, once a night, what to remember of its day. A sleeper can be.
    pub fn due_at_night(&self, now: Tick, is_asleep: bool) -> Option<Due> {
        let since = self.diary.due_since(self.tempo.calendar, now, is_asleep)?;
        let is_quiet = self.question.is_none()
            && (is_asleep || self.inbox.pressing.is_empty())
            && self.talk.coming.is_empty();
        let notes = self.log.0.iter().filter(|note| note.last >= self.diary.written_at);
        (is_quiet && notes.count() >= NOTES_WORTH_A_NIGHT).then_some(Due {
            occasion: Occasion::Night,
            about: vec![],
            salience: Salience::Ordinary,
            is_urgent: false,
            gravity: None,
            since,
            last_asked: self.gate.last_asked,
            supersedes: None,
        })
    }

    /// What it would be asked now. Nothing changes.
    pub fn preview(&self, situation: &Situation, feelings: &Feelings<W>) -> Asked<W> {
        let (prompt, recalled) = prompt::for_the_moment(situation, self, feelings);
        let (recalled, recalled_facts) = recalled.into_iter().unzip();
        let Inbox { pressing, noticed, .. } = &self.inbox;
        let facts = InMind {
            perceived: pressing.iter().map(|it| it.note.fact.clone()).collect(),
            noticed: noticed.iter().map(|it| it.note.fact.clone()).collect(),
            recalled: recalled_facts,
        };
        let in_words = |facts: &[Fact<W>]| facts.iter().map(|fact| fact.in_words(&[])).collect();
        Asked {
            prompt,
            deeds: pressing.iter().flat_map(|it| it.deeds.iter().copied()).collect(),
            perceived: in_words(&facts.perceived),
            noticed: in_words(&facts.noticed),
            recalled,
            facts,
        }
    }

    /// Opens a question, and sets its percepts aside until the answer. An open one is given up.
    pub fn ask(
        &mut self,
        asking: Asking,
        situation: &Situation,
        feelings: &Feelings<W>,
    ) -> Asked<W> {
        if let Some(open) = self.question.as_ref().map(Question::id) {
            self.withdraw(open, Withdrawal::Unwanted);
        }
        let asked = if asking.occasion == Occasion::Night {
            Asked {
                prompt: prompt::for_the_night(situation, self),
                deeds: vec![],
                perceived: vec![],
                noticed: vec![],
                recalled: vec![],
                facts: InMind { perceived: vec![], noticed: vec![], recalled: vec![] },
            }
        } else {
            self.preview(situation, feelings)
        };
        self.open(asking, situation.now);
        asked
    }

    /// The same for a question whose prompt has been written already.
    pub(crate) fn open(&mut self, asking: Asking, now: Tick) {
        let mut question = Question {
            id: asking.id,
            inbox: Inbox::default(),
            present: asking.present,
            stands_firm: asking.supersedes,
            is_at_night: asking.occasion == Occasion::Night,
        };
        if question.is_at_night {
            self.diary.asked_at = Some(now);
        } else {
            if self.is_asked_for_a_day() {
                self.day.asked_at = Some(now);
            }
            self.day.has_news = false;
            question.inbox = std::mem::take(&mut self.inbox);
            self.gate =
                Gate { last_asked: Some(now), patience_ticks: 0, idle_at: asking.next_idle_at };
        }
        self.question = Some(question);
    }

    /// The question that it has out.
    pub fn question(&self) -> Option<&Question<W>> {
        self.question.as_ref()
    }

    /// Takes a question back, so that its percepts are asked about again.
    pub fn withdraw(&mut self, id: DecisionId, why: Withdrawal) {
        if let Some(question) = self.question.take_if(|question| question.id == id) {
            if question.is_at_night && why == Withdrawal::Unwanted {
                self.diary.asked_at = None;
            }
            let newer = std::mem::replace(&mut self.inbox, question.take_back(why));
            self.inbox.append(newer);
        }
    }

    /// Ends a question that has its decision, and gives it. None if it is no longer open, and then
    /// the decision must be dropped.
    pub fn close(&mut self, id: DecisionId) -> Option<Question<W>> {
        let question = self.question.take_if(|question| question.id == id)?;
        self.take_up(&question);
        Some(question)
    }

    /// The reply to the open question is being acted on as it is written, so no other question may
    /// take its place. It must still be closed or withdrawn.
    pub fn commit(&mut self) {
        if let Some(mut question) = self.question.take() {
            self.take_up(&question);
            question.stands_firm = true;
            self.question = Some(question);
        }
    }

    fn take_up(&mut self, question: &Question<W>) {
        self.concern = question.inbox.about().first().copied();
        self.turn = 1 + question.inbox.pressing.iter().map(|it| it.turn).min().unwrap_or(0);
    }
}
