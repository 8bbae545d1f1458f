//! Lending a model: holding money, calling, giving way, resting and settling.
//!
//! Once a cap is reached nothing starts, and it is never passed by more than one call of unknown
//! price. Three rules keep that so:
//!
//! - A call under way counts at the most that it can cost, and so does one that is lost.
//! - A call starts only if the dearest call seen, and its own most by the tariff, still fit.
//! - Until a price is known, calls go one at a time, and each is left to finish.

mod attempt;
mod ending;
mod health;
mod ledger;
mod pricing;
mod purse;
mod starting;
mod step;

use std::collections::{BTreeMap, VecDeque};

use self::attempt::{Attempt, Ending, Question};
use self::health::Health;
pub use self::health::{Policy, Stop};
use self::ledger::Load;
pub use self::ledger::{Ledger, Spending};
use self::pricing::Pricing;
pub use self::purse::{Cap, Shortfall, Span};
use self::purse::{Hold, Purse};
pub use self::step::{Answer, AttemptId, Billing, Declined, Report, State, Step};
use crate::{Capacity, Endpoint, Prompt, Tariff};

/// About eight times a usual prompt.
const TAB_PROMPT_BYTES: usize = 64 << 10;
/// A host has at most this many questions out with one payer.
const TAB_WAITING_LIMIT: usize = 32;
const WAITING_LIMIT: usize = 4096;
/// A call that will show the price is worth waiting for.
const UNPRICED_TIMEOUT_S: u32 = 60;
/// Added to each timeout, so that the host's own deadline passes first.
const GRACE_S: f64 = 1.0;

/// Puts questions to one endpoint at a time, under caps, as a state machine with no IO.
///
/// Give it caps and [`lend`](Self::lend) it an endpoint. Call [`set_time`](Self::set_time) before
/// each input, and a few times a second while a question is out. After any input, carry out what
/// [`poll`](Self::poll) gives until it gives nothing, and tell the host if the
/// [`offer`](Self::offer) has changed.
pub struct Lender<Id> {
    policy: Policy,
    endpoint: Option<Endpoint>,
    tariff: Tariff,
    purse: Purse,
    health: Health,
    now_s: f64,
    waiting: VecDeque<Question<Id>>,
    attempts: BTreeMap<AttemptId, Attempt<Id>>,
    attempts_made: u64,
    steps: VecDeque<Step<Id>>,
    /// When each question of the last minute was first sent.
    last_minute: VecDeque<f64>,
    /// The last call that did not fit under a cap. Lending goes on when one like it would.
    unaffordable: Option<Load>,
    unaffordable_for_others: Option<Load>,
    /// When to find out whether what was left out on a guess is still refused.
    guess_ends_s: Option<f64>,
}

impl<Id: Copy + PartialEq> Lender<Id> {
    /// With no endpoint and no cap. The seed keeps many lenders from ending their rests together.
    pub fn new(policy: Policy, seed: u64) -> Self {
        Self {
            policy,
            endpoint: None,
            tariff: Tariff::Unknown,
            purse: Purse::new(),
            health: Health::new(policy, seed),
            now_s: 0.0,
            waiting: VecDeque::new(),
            attempts: BTreeMap::new(),
            attempts_made: 0,
            steps: VecDeque::new(),
            last_minute: VecDeque::new(),
            unaffordable: None,
            unaffordable_for_others: None,
            guess_ends_s: None,
        }
    }

    /// Replaces the caps. What has been spent stays counted.
    pub fn set_caps(&mut self, caps: &[(Span, Cap)]) {
        self.purse.caps = caps.to_vec();
    }

    /// Asks this endpoint from now on, and resumes. Calls to any other are dropped.
    pub fn lend(&mut self, endpoint: Endpoint, tariff: Tariff) {
        if self.endpoint.as_ref().is_some_and(|lent| lent.name() != endpoint.name()) {
            self.withdraw();
        }
        self.tariff = if endpoint.is_embedded() { Tariff::FREE } else { tariff };
        self.ask_from_now_on(endpoint);
        self.price_the_unpriced();
        self.resume();
    }

    /// Ends a rest or a stop.
    pub fn resume(&mut self) {
        self.health.resume();
        self.unaffordable = None;
        self.unaffordable_for_others = None;
    }

    /// Gives up the endpoint and every call, even one whose price is not yet known.
    pub fn withdraw(&mut self) {
        while let Some((&id, attempt)) = self.attempts.first_key_value() {
            if attempt.is_wanted {
                self.steps.push_back(Step::Decline(attempt.question.id, Declined::NotLending));
            }
            self.end(id, Ending::Dropped);
        }
        self.decline_waiting();
        self.endpoint = None;
    }

    /// Takes the seconds on any steady clock, and the number of the day that a daily cap is for.
    pub fn set_time(&mut self, now_s: f64, day: u32) {
        self.now_s = now_s;
        self.purse.turn_to(day);
        self.last_minute.retain(|sent_s| now_s - sent_s < 60.0);
        if self.guess_ends_s.take_if(|ends_s| now_s >= *ends_s).is_some() {
            self.endpoint = self.endpoint.take().map(|endpoint| {
                let dialect = endpoint.dialect().without_guess();
                endpoint.speaking(dialect)
            });
        }
        let overdue = self.attempts.iter().filter(|(_, attempt)| self.is_overdue(attempt));
        for id in overdue.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.end(id, Ending::TimedOut);
        }
    }

    /// Counts other lenders' spending against the daily caps, in place of what was last shown,
    /// and takes over the prices that they have seen.
    pub fn share_with(&mut self, others: &[Ledger]) {
        self.purse.share_with(others);
        self.price_the_unpriced();
    }

    /// Goes on from the ledger of a lender that has ended.
    pub fn take_over(&mut self, earlier: &Ledger) {
        self.purse.take_over(earlier);
        self.price_the_unpriced();
    }

    /// Takes a question. It waits its turn, and gets a [`Step::Answer`] or a [`Step::Decline`]
    /// unless it is abandoned first.
    pub fn ask(&mut self, id: Id, prompt: Prompt, for_others: bool) {
        if let Some(why) = self.objection(id, &prompt) {
            self.steps.push_back(Step::Decline(id, why));
            return;
        }
        self.waiting.push_back(Question {
            id,
            prompt,
            for_others,
            dialect: None,
            attempts: 0,
            started_s: None,
            spending: Spending::default(),
        });
    }

    fn objection(&self, id: Id, prompt: &Prompt) -> Option<Declined> {
        let is_tab = self.policy == Policy::Tab;
        let waiting_limit = if is_tab { TAB_WAITING_LIMIT } else { WAITING_LIMIT };
        let bytes = || serde_json::to_vec(prompt).map_or(0, |json| json.len());
        if self.endpoint.is_none() {
            Some(Declined::NotLending)
        } else if is_tab && bytes() > TAB_PROMPT_BYTES {
            Some(Declined::TooLarge)
        } else if self.waiting.len() >= waiting_limit || self.questions().any(|other| other == id) {
            Some(Declined::Busy)
        } else {
            None
        }
    }

    /// The answer is no longer wanted. `timed_out` says that the host has waited long enough.
    pub fn abandon(&mut self, id: Id, timed_out: bool) {
        self.waiting.retain(|question| question.id != id);
        let is_bounded = self.pricing().is_some_and(|pricing| pricing.is_bounded());
        let is_its = |attempt: &Attempt<Id>| attempt.is_wanted && attempt.question.id == id;
        let Some((&attempt_id, attempt)) = self.attempts.iter_mut().find(|(_, it)| is_its(it))
        else {
            return;
        };
        attempt.is_wanted = false;
        // A question that spent most of its time waiting here is not the server's fault.
        let taken_s = self.now_s - attempt.question.started_s.unwrap_or(attempt.sent_s);
        let had_its_time = taken_s >= f64::from(attempt.endpoint.capacity().timeout_s) / 2.0;
        if is_bounded {
            let ending = if timed_out && had_its_time { Ending::TimedOut } else { Ending::Dropped };
            self.end(attempt_id, ending);
        }
    }

    /// The same for every question, as when the host has gone.
    pub fn abandon_all(&mut self) {
        for id in self.questions().collect::<Vec<_>>() {
            self.abandon(id, false);
        }
    }

    /// Takes what came back for a request. A report on one that has ended is ignored.
    pub fn report(&mut self, id: AttemptId, report: Report) {
        let now_s = self.now_s;
        if let Some(ending) = self.attempts.get_mut(&id).and_then(|it| it.take(report, now_s)) {
            self.end(id, ending);
        }
    }

    /// The next thing to do, if there is one.
    pub fn poll(&mut self) -> Option<Step<Id>> {
        if self.steps.is_empty() {
            self.start_next();
        }
        self.steps.pop_front()
    }

    /// All that has been written so far for each question whose reply can be acted on before it is whole.
    pub fn writing(&self) -> impl Iterator<Item = (Id, &str)> {
        self.attempts.values().filter_map(|attempt| Some((attempt.question.id, attempt.writing()?)))
    }

    /// Whether it starts calls and, if not, why.
    pub fn state(&self) -> State {
        let shortfall = || self.shortfall(self.unaffordable?, false);
        if self.endpoint.is_none() {
            State::Idle
        } else if let Some(stop) = &self.health.stop {
            State::Stopped(stop.clone())
        } else if self.attempts.is_empty()
            && let Some(shortfall) = shortfall()
        {
            State::Capped(shortfall)
        } else if self.now_s < self.health.rest_until_s {
            State::Resting
        } else if self.policy == Policy::Tab && self.is_at_ceiling() {
            State::Throttled
        } else {
            State::Lending
        }
    }

    /// What to tell the host. It stands while calls are under way, since a host abandons the
    /// calls of a lender that withdraws, and these are paid for.
    pub fn offer(&self) -> Option<Capacity> {
        let is_answering = self.attempts.values().any(|attempt| attempt.is_wanted);
        if !is_answering && self.state() != State::Lending {
            return None;
        }
        let mut capacity = self.endpoint.as_ref()?.capacity();
        capacity.at_once = self.at_once();
        capacity.timeout_s = capacity.timeout_s.max(self.least_patience_s());
        capacity.for_others = self.pays_for_others();
        Some(capacity)
    }

    /// Whether what was set aside for other players has room.
    pub fn pays_for_others(&self) -> bool {
        let is_nothing =
            |&(span, cap): &(Span, Cap)| span == Span::TodayForOthers && cap.usd == 0.0;
        !self.purse.caps.iter().any(is_nothing)
            && self.unaffordable_for_others.is_none_or(|call| self.shortfall(call, true).is_none())
    }

    /// The endpoint, with the dialect that its next request will be written in.
    pub fn endpoint(&self) -> Option<&Endpoint> {
        self.endpoint.as_ref()
    }

    /// Whether a request is under way.
    pub fn is_calling(&self) -> bool {
        !self.attempts.is_empty()
    }

    /// What is known of its calls' price.
    pub fn billing(&self) -> Billing {
        let any_call = Load { calls: 1.0, read: 1.0, written: 1.0 };
        match self.pricing().and_then(|pricing| pricing.usd(any_call)) {
            None => Billing::Unknown,
            Some(0.0) => Billing::Free,
            Some(_) => Billing::Priced,
        }
    }

    /// What counts against a cap, including calls under way.
    pub fn spending(&self, span: Span) -> Spending {
        self.purse.spending(span, self.holds())
    }

    /// What to store, for another lender to share with or take over.
    pub fn ledger(&self) -> Ledger {
        self.purse.ledger_with(self.holds())
    }

    /// The questions whose answers are still wanted.
    fn questions(&self) -> impl Iterator<Item = Id> {
        let sent = self.attempts.values().filter(|attempt| attempt.is_wanted);
        self.waiting.iter().chain(sent.map(|attempt| &attempt.question)).map(|question| question.id)
    }

    fn holds(&self) -> impl Iterator<Item = &Hold> {
        self.attempts.values().map(|attempt| &attempt.hold)
    }

    fn pricing(&self) -> Option<Pricing> {
        Some(Pricing::of(self.endpoint.as_ref()?, self.tariff, &self.purse.ledger))
    }

    fn price_the_unpriced(&mut self) {
        if let Some(pricing) = self.pricing() {
            self.purse.price_the_unpriced(&pricing);
        }
    }

    fn least_patience_s(&self) -> u32 {
        let is_bounded = self.pricing().is_some_and(|pricing| pricing.is_bounded());
        if is_bounded { 0 } else { UNPRICED_TIMEOUT_S }
    }

    fn is_overdue(&self, attempt: &Attempt<Id>) -> bool {
        let timeout_s = match self.policy {
            Policy::Probe => Capacity::SLOW.timeout_s,
            _ => attempt.endpoint.capacity().timeout_s,
        };
        let has_passed = |since_s: f64, limit_s: u32| {
            self.now_s > since_s + f64::from(limit_s.max(self.least_patience_s())) + GRACE_S
        };
        has_passed(attempt.sent_s, timeout_s)
            || has_passed(attempt.heard_s, attempt.endpoint.silence_s())
    }
}
