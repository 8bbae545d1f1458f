//! The minds of a game that is not ours, with all that it takes to drive them.

mod answering;
mod arguments;
mod asking;
mod calls;
mod character;
mod data;
mod error;
mod events;
mod game;
mod model;
mod people;
mod prompt;
mod saving;
mod situation;
mod sorted;
mod speaking;
mod telling;
mod turns;
mod why;

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, SystemTime};

use unscripted_endpoint::lender::Report;

pub use self::arguments::Arg;
use self::asking::Open;
use self::calls::{Calls, News};
pub use self::character::Character;
use self::character::{Head, IMPORTANCE_LIMIT, Member, NEVER};
pub use self::data::read_data;
pub use self::error::Error;
use self::error::{Result, refuse, within};
pub use self::events::{CallId, Event, Intent, Line, Step, Trouble, TroubleKind};
pub use self::game::{Action, Game, GameClock};
pub use self::model::{Cap, Model, Price, State, Status};
use self::people::People;
pub use self::situation::{Sighting, Situation};
use self::sorted::Sorted;
pub use self::telling::{Outcome, Percept, Urgency};
use self::turns::Ceiling;
pub use self::why::{Dossier, Time, Why};
use crate::fact::Named;
use crate::feelings::Opinion;
use crate::gate::Withdrawal;
use crate::ids::{DecisionId, PersonId};
use crate::mind::Mind;
use crate::numbers::{COUNT_LIMIT, TICKS_PER_SECOND, Tick};
use crate::tempo::Tempo;
use crate::text::{clip, tidy};

const CHARACTERS_LIMIT: usize = 5000;
const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);
/// Some 620 days of play. It leaves room to plan ahead.
const LAST_TICK: Tick = COUNT_LIMIT / 2;
const SHOWN_NAME_CHARS: usize = 60;

/// A game's characters, as a state machine with no IO.
///
/// 1. Make it from a [`Game`], [`add`](Self::add) characters, and [set the model](Self::set_model).
/// 2. Tell characters what they [`hear`](Self::hear) and [`perceive`](Self::perceive), as it happens.
/// 3. Each frame, [`update`](Self::update) it, and then carry out what [`poll`](Self::poll) gives
///    until it gives nothing.
///
/// It never chooses an act or a line. With no model, or at the cap, characters do nothing.
pub struct Cast {
    game: Game,
    tempo: Tempo,
    people: People,
    members: Sorted<PersonId, Member>,
    /// Saved minds whose characters have not been added.
    absent: Sorted<PersonId, Head>,
    now: Tick,
    /// What has been played since the last tick.
    spare: Duration,
    may_be_due: bool,
    ceiling: Ceiling,
    calls: Calls,
    decisions: u32,
    questions: Sorted<DecisionId, Open>,
    whys: Sorted<DecisionId, Why>,
    events: VecDeque<Event>,
}

impl Cast {
    /// With no characters, no model and the default [`Cap`].
    pub fn new(game: Game) -> Result<Self> {
        let game = game.checked()?;
        let mut tempo = Tempo::LIVELY;
        tempo.calendar = game.clock.calendar()?;
        tempo.plans_days = !game.places.is_empty();
        let cap = Cap::default();
        let mut calls = Calls::new();
        calls.set_cap(cap.usd_per_day);
        Ok(Self {
            game,
            tempo,
            people: People::default(),
            members: Sorted::default(),
            absent: Sorted::default(),
            now: 0,
            spare: Duration::ZERO,
            may_be_due: false,
            ceiling: Ceiling::new(cap.calls_per_minute),
            calls,
            decisions: 0,
            questions: Sorted::default(),
            whys: Sorted::default(),
            events: VecDeque::new(),
        })
    }

    /// Asks this model from now on, and ends a stop. Questions that are out are asked again.
    pub fn set_model(&mut self, model: &Model) -> Result<()> {
        let endpoint = model.endpoint()?;
        let tariff = model.tariff()?;
        self.give_up_all();
        self.calls.set_model(endpoint, tariff);
        Ok(())
    }

    /// Replaces the cap. What has been spent today stays counted.
    pub fn set_cap(&mut self, cap: Cap) -> Result<()> {
        cap.check()?;
        self.calls.set_cap(cap.usd_per_day);
        self.ceiling.calls_per_minute = cap.calls_per_minute;
        Ok(())
    }

    /// Adds a character. There can be 5,000.
    pub fn add(&mut self, character: Character) -> Result<()> {
        let character = character.checked(&self.game)?;
        if self.character(&character.name).is_ok() {
            return refuse("character.name", format!("{} is in the cast already", character.name));
        }
        if self.members.len() >= CHARACTERS_LIMIT {
            return refuse("character", format!("a cast holds {CHARACTERS_LIMIT} at most"));
        }
        character.check_names(&self.people)?;
        let ids = character.enter(&mut self.people)?;
        self.join(character, &ids);
        Ok(())
    }

    /// `ids` are as [`Character::enter`] gives them.
    fn join(&mut self, character: Character, ids: &[PersonId]) {
        let who = ids[0];
        let mut head = self.absent.remove(&who).unwrap_or_else(|| {
            let first_asked = if self.tempo.plans_days { self.now } else { NEVER };
            Head { mind: Mind::new(self.tempo, first_asked), feelings: BTreeMap::new() }
        });
        for (&other, &first) in ids[1..].iter().zip(character.opinions.values()) {
            head.feelings.entry(other).or_insert_with(|| Opinion::new(first, None));
        }
        let mut member = Member { character, head, waiting_since: self.now, put_off_until: 0 };
        let idle_at = member.next_idle_at(self.now).min(member.head.mind.gate.idle_at);
        member.head.mind.idle_until(idle_at);
        self.members.insert(who, member);
    }

    /// Takes a character out, with its mind and whatever it was about to do. Others still remember it.
    /// This also drops a loaded mind whose character has not been added.
    pub fn remove(&mut self, who: &str) -> Result<()> {
        if self.people.find(who).is_some_and(|id| self.absent.remove(&id).is_some()) {
            return Ok(());
        }
        let who = self.character(who)?;
        let Some(member) = self.members.remove(&who) else { return Ok(()) };
        if let Some(question) = member.head.mind.question() {
            self.give_up(question.id(), Withdrawal::Unwanted);
        }
        self.events.retain(|event| match event {
            Event::Speaking(Line { who, .. })
            | Event::Said(Line { who, .. })
            | Event::Intent(Intent { who, .. })
            | Event::Step(Step { who, .. }) => *who != member.character.name,
            _ => true,
        });
        Ok(())
    }

    /// Sets a character's share of the calls, from 0 to 1,000. The default is 1.
    ///
    /// When calls are scarce, what is urgent goes first. Then the turn goes to whoever has the most
    /// importance multiplied by the time since their last turn. At 0 a character is never asked.
    pub fn set_importance(&mut self, who: &str, importance: f64) -> Result<()> {
        within("importance", importance, 0.0..=IMPORTANCE_LIMIT)?;
        self.member_mut(who)?.character.importance = importance;
        Ok(())
    }

    /// Lets time pass. `played` is the game's own since the last update, and so is nothing during a
    /// pause. `now` is for the calls' deadlines and the cap.
    pub fn update(&mut self, played: Duration, now: SystemTime) -> Result<()> {
        let played = played.saturating_add(self.spare);
        let ticks = played.as_millis() / TICK.as_millis();
        if ticks > u128::from(LAST_TICK - self.now) {
            return refuse("played", "takes the clock past its end, which is 620 days of play");
        }
        self.spare = played - TICK * ticks as Tick;
        self.calls.set_time(now);
        if ticks > 0 {
            self.now += ticks as Tick;
            self.tick();
        }
        self.show_what_is_written();
        Ok(())
    }

    fn tick(&mut self) {
        self.may_be_due = true;
        let mut speakers = vec![];
        for (&who, member) in self.members.iter_mut() {
            let mind = &mut member.head.mind;
            mind.let_moments_pass(self.now);
            if mind.line().is_some() {
                speakers.push(who);
            }
            if let Some(step) = mind.begin_step(self.now) {
                // Only the game can tell whether the two meet.
                if step.meet.is_some() {
                    mind.end_appointment();
                }
                // A save can be from before the game lost a place.
                if !self.game.places.contains(&step.place) {
                    continue;
                }
                self.events.push_back(Event::Step(Step {
                    who: member.character.name.clone(),
                    place: step.place,
                    doing: step.doing,
                    meet: step.meet.map(|Named(id, _)| self.people.name(id).into()),
                    decision: step.decision.0,
                }));
            }
        }
        for who in speakers {
            self.deliver_line(who);
        }
    }

    /// The next thing for the game to do, if there is one.
    pub fn poll(&mut self) -> Option<Event> {
        while self.events.is_empty() {
            match self.calls.poll() {
                Some(News::ForTheGame(event)) => return Some(event),
                Some(News::Answer(id, answer)) => {
                    self.may_be_due = true;
                    self.take_answer(id, *answer);
                }
                Some(News::Declined(id)) => self.give_up(id, Withdrawal::Unwanted),
                None if self.questions.len() > 0 && self.calls.is_at_a_standstill() => {
                    self.give_up_all();
                }
                None => return self.poll_turn(),
            }
        }
        self.events.pop_front()
    }

    fn poll_turn(&mut self) -> Option<Event> {
        let who = if self.may_be_due { self.next_turn() } else { None };
        self.may_be_due = who.is_some();
        who.map(|who| Event::Due(self.people.name(who).into()))
    }

    /// Takes what came back for an [`Event::Send`]. A report on a request that has ended is ignored.
    pub fn report(&mut self, call: CallId, report: Report) {
        self.calls.report(call, report);
    }

    /// Whether a character has a question out, or a line that waits for its turn.
    pub fn is_thinking(&self, who: &str) -> Result<bool> {
        let mind = &self.members[&self.character(who)?].head.mind;
        Ok(mind.question().is_some() || mind.line().is_some())
    }

    /// Whether characters are being asked, what has been spent, and the time in the game.
    pub fn status(&self) -> Status {
        let spending = self.calls.spending();
        Status {
            state: self.calls.state(),
            usd_today: spending.counted_usd(),
            calls_today: spending.calls,
            time: Time::of(self.tempo.calendar.at(self.now)),
        }
    }

    fn character(&self, name: &str) -> Result<PersonId> {
        match self.people.find(name).filter(|id| self.members.get(id).is_some()) {
            Some(id) => Ok(id),
            None => {
                let name = clip(&tidy(name), SHOWN_NAME_CHARS);
                refuse("who", format!("no character is named `{name}`"))
            }
        }
    }

    fn member_mut(&mut self, name: &str) -> Result<&mut Member> {
        let who = self.character(name)?;
        Ok(self.members.get_mut(&who).expect("it was just found"))
    }

    fn trouble(&mut self, kind: TroubleKind, who: String, id: DecisionId, message: String) {
        let trouble = Trouble { kind, who: Some(who), decision: Some(id.0), message };
        self.events.push_back(Event::Trouble(trouble));
    }
}
