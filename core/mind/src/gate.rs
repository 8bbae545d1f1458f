//! When a character is asked, and what becomes of its percepts if no decision comes.

use crate::fact::{Fact, Party, Speech, Worded};
use crate::ids::{DecisionId, DeedId, PersonId};
use crate::inbox::{Inbox, Pressing};
use crate::numbers::{ASK_TRIES, Tick};
use crate::percept::{Gravity, Salience};
use crate::talk::Prompting;
use crate::tempo::Tempo;
use crate::text::is_question;

/// What kind of question a mind is due for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occasion {
    /// What to do now.
    Moment,
    /// The same, but it has no day, and has not been asked for one since the morning.
    Morning,
    /// The same, but an appointment has just been kept or missed.
    Appointment,
    /// What to remember of the day. Its decision has no action and no line.
    Night,
}

/// Why a mind is ready to be asked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Due {
    /// What it would be asked.
    pub occasion: Occasion,
    /// Whom its percepts are about, the most pressing first.
    pub about: Vec<PersonId>,
    /// The highest among them.
    pub salience: Salience,
    /// Whether someone is waiting to see what it does.
    pub is_urgent: bool,
    /// The highest among them; none if only time has passed.
    pub gravity: Option<Gravity>,
    /// When it came due.
    pub since: Tick,
    /// When it was last asked.
    pub last_asked: Option<Tick>,
    /// The open question whose place this one would take.
    pub supersedes: Option<DecisionId>,
}

/// The one question that a character has out.
#[derive(Clone, Debug)]
pub struct Question<W> {
    pub(crate) id: DecisionId,
    /// What it asks about, set aside until the answer.
    pub(crate) inbox: Inbox<W>,
    pub(crate) present: Vec<PersonId>,
    /// Nothing takes its place: it took another's, and some decision must get through, or its
    /// reply is already being acted on.
    pub(crate) stands_firm: bool,
    pub(crate) is_at_night: bool,
}

/// Why a question is taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Withdrawal {
    /// The model gave nothing usable in time, which uses up one of the percepts' tries.
    Failed,
    /// The answer is no longer wanted, through no fault of the model's.
    Unwanted,
}

/// The times that the gate goes by.
#[derive(Debug)]
pub(crate) struct Gate {
    pub last_asked: Option<Tick>,
    /// Extra waiting, while other witnesses of a fight go first.
    pub patience_ticks: Tick,
    /// When the character is asked, if nothing happens.
    pub idle_at: Tick,
}

impl Gate {
    /// When it opens for a character with nothing pressing.
    pub fn opens_idly(&self, tempo: &Tempo) -> Tick {
        self.idle_at.max(self.last_asked.map_or(0, |asked| asked + tempo.gap_ticks()))
    }

    /// When it opens for what is pressing, if nothing else happens. A question that takes the
    /// place of an open one keeps no gap after it.
    pub fn opens_for<W>(&self, inbox: &Inbox<W>, tempo: &Tempo, supersedes: bool) -> Option<Tick> {
        let latest = inbox.pressing.iter().map(|it| it.note.last).max()?;
        let last_asked = if supersedes { None } else { self.last_asked };
        let opens = |pressing: &Pressing<W>| {
            let wait = tempo.wait(pressing.salience);
            let wanted = (latest + wait.settle).min(pressing.note.first + wait.starve);
            let allowed = last_asked.map_or(0, |asked| asked + wait.gap);
            (wanted + self.patience_ticks).max(allowed)
        };
        inbox.pressing.iter().map(opens).min()
    }
}

impl<W: Worded> Question<W> {
    /// Its id, which its decision carries too.
    pub fn id(&self) -> DecisionId {
        self.id
    }

    /// Whom the character could name when it was asked.
    pub fn present(&self) -> &[PersonId] {
        &self.present
    }

    /// The highest among the percepts that it asks about.
    pub fn salience(&self) -> Salience {
        self.inbox.salience()
    }

    /// Whether someone is waiting to see what the character does.
    pub fn is_urgent(&self) -> bool {
        self.inbox.is_urgent()
    }

    /// Whether it is the night's question, whose decision has no action and no line.
    pub fn is_at_night(&self) -> bool {
        self.is_at_night
    }

    /// Whether a deed is among those that called for it.
    pub fn is_about(&self, deed: DeedId) -> bool {
        self.inbox.holds(deed)
    }

    /// Who has spoken to the character, if it was one person.
    pub(crate) fn speaker(&self) -> Option<Party> {
        let to_me = self.inbox.speeches().filter(|(_, gravity)| *gravity == Gravity::Addressed);
        let mut speakers = to_me.map(|(speech, _)| &speech.speaker);
        let first = speakers.next()?;
        speakers.all(|other| other == first).then(|| first.clone())
    }

    pub(crate) fn prompting(&self) -> Prompting {
        let prompting = |it: &Pressing<W>| match &it.note.fact {
            _ if it.gravity != Gravity::Addressed => Prompting::Nothing,
            _ if it.salience == Salience::Hailed => Prompting::Hail,
            Fact::Speech(Speech { words, .. }) if is_question(words) => Prompting::Question,
            _ => Prompting::Remark,
        };
        self.inbox.pressing.iter().map(prompting).max().unwrap_or(Prompting::Nothing)
    }

    pub(crate) fn gives_way_to(&self, salience: Salience, tempo: &Tempo) -> bool {
        tempo.supersedes(salience) && salience > self.salience() && !self.stands_firm
    }

    /// Its percepts, to be asked about again. After their last try they are only noticed.
    pub(crate) fn take_back(self, why: Withdrawal) -> Inbox<W> {
        let mut inbox = self.inbox;
        for mut pressing in std::mem::take(&mut inbox.pressing) {
            if why == Withdrawal::Failed {
                pressing.tries += 1;
            }
            if pressing.tries < ASK_TRIES {
                inbox.press(pressing);
            } else {
                inbox.notice(pressing.note, None);
            }
        }
        inbox
    }
}
