//! Lending the player's model to the host: passing questions to the lender, and answers back.

use std::collections::VecDeque;
use std::rc::Rc;

use unscripted_core::Unusable;
use unscripted_core::numbers::CALLS_PER_MINUTE;
use unscripted_core::protocol::{Capacity, ClientMessage, DecisionId, Minds, Prompt};
use unscripted_endpoint::lender::{Answer, AttemptId, Declined, Report, Span, State, Step};
use unscripted_endpoint::{Dialect, Endpoint, Failure, FailureKind, Lender, Request, Tariff};

use super::lenders::{Lenders, Purpose};
use super::meter::{self, Meter, Reading};
use super::trouble::{Notice, Stoppage, Trouble};
use super::writing::{Uptake, Writing};
use super::{Limits, Progress, Rehearsal};
use crate::state::storage::Storage;

/// After this many useless replies in a row, paying for more is no use.
const UNUSABLE_LIMIT: u32 = 12;
/// With its quoting, a longer reply could pass a relay's limit on a message. A real one is a tenth.
const REPLY_BYTES: usize = 15 << 10;
/// How often the lenders are told the time, for their rests and deadlines.
const CLOCK_S: f64 = 0.25;

/// Whose models a host wants.
#[derive(Clone, Copy, PartialEq)]
pub enum Terms {
    Alone,
    Shared(Minds),
}

/// What must be done with the network.
pub enum CallOrder {
    ToServer(Purpose, AttemptId, Request),
    /// The same, to the model in this tab.
    ToTab(Purpose, AttemptId, Request),
    Abort(Purpose, AttemptId),
    /// Find out why a server cannot be reached, for the notice with this number.
    Diagnose(u32, Endpoint),
}

pub enum TestEnd {
    Answered(Box<Answer>, Endpoint),
    /// No call was made, perhaps because of the cap.
    Declined(Option<Trouble>),
}

pub enum Output {
    Send(ClientMessage),
    Call(CallOrder),
    Answered { id: DecisionId, answer: Box<Answer>, asked: String },
    Learnt { model: String, dialect: Dialect },
    Toast(String),
    Narrate(String),
    TestEnded(TestEnd),
}

/// The latest useless replies in a row.
#[derive(Clone, Copy)]
struct Streak {
    count: u32,
    last: Unusable,
}

fn fits_a_message(reply: &str) -> bool {
    serde_json::json!(reply).to_string().len() <= REPLY_BYTES
}

/// Give it inputs, and then take its outputs from [`Self::poll`].
pub struct Lending {
    lenders: Lenders,
    limits: Limits,
    meter: Meter,
    pub notice: Notice,
    /// What the meter shows.
    pub reading: Reading,
    /// Once a host has said.
    terms: Option<Terms>,
    /// What the host was last offered. Nothing is called for without it.
    offered: Option<Capacity>,
    writing: Writing,
    tab_progress: Progress,
    unusable: Option<Streak>,
    has_told_of_others: bool,
    clock_s: f64,
    outputs: VecDeque<Output>,
}

impl Lending {
    pub fn new(storage: Rc<dyn Storage>, secret: fn() -> String, seed: u64) -> Self {
        Self {
            lenders: Lenders::new(storage, secret, seed),
            limits: Limits::default(),
            meter: Meter::default(),
            notice: Notice::default(),
            reading: Reading::default(),
            terms: None,
            offered: None,
            writing: Writing::default(),
            tab_progress: Progress::Idle,
            unusable: None,
            has_told_of_others: false,
            clock_s: 0.0,
            outputs: VecDeque::new(),
        }
    }

    pub fn poll(&mut self) -> Option<Output> {
        self.outputs.pop_front()
    }

    pub fn endpoint(&self) -> Option<&Endpoint> {
        self.lenders.get(Purpose::Play).endpoint()
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// Calls a minute.
    pub fn ceiling(&self) -> u32 {
        self.endpoint().map_or(CALLS_PER_MINUTE, |_| self.limits.ceiling)
    }

    /// Not by a relay that calls a model of its own.
    pub fn is_wanted(&self) -> bool {
        matches!(self.terms, None | Some(Terms::Alone | Terms::Shared(Minds::Players)))
    }

    /// Everything that counts against the caps today.
    pub fn account(&self) -> String {
        let lender = self.lenders.get(Purpose::Play);
        let is_shared = matches!(self.terms, Some(Terms::Shared(_)));
        let for_others = is_shared.then(|| lender.spending(Span::TodayForOthers));
        let mut lines = meter::account(&lender.spending(Span::Today), for_others.as_ref());
        if self.lenders.is_unstored {
            lines.push(t!("account-unstored"));
        }
        lines.join(" ")
    }

    pub fn set_time(&mut self, now_s: f64, today: u32) {
        self.lenders.now_s = now_s;
        self.lenders.today = today;
    }

    pub fn keep_time(&mut self, world_runs: bool) {
        self.pass_on_writing();
        let now_s = self.lenders.now_s;
        if now_s < self.clock_s + CLOCK_S {
            return;
        }
        if world_runs && self.offered.is_some() {
            self.meter.add_play(now_s - self.clock_s);
        }
        self.clock_s = now_s;
        self.give(Purpose::Play, |_| ());
        if self.lenders.get(Purpose::Test).is_calling() {
            self.give(Purpose::Test, |_| ());
        }
    }

    /// Another tab's spending may have changed.
    pub fn share_ledgers(&mut self) {
        self.lenders.share_ledgers();
    }

    pub fn choose(&mut self, endpoint: Endpoint, tariff: Tariff, limits: Limits) {
        self.limits = limits;
        self.unusable = None;
        self.has_told_of_others = false;
        self.give(Purpose::Play, |lender| {
            lender.set_caps(&limits.caps());
            lender.lend(endpoint, tariff);
        });
        self.share_ledgers();
    }

    pub fn choose_none(&mut self) {
        self.give(Purpose::Play, Lender::withdraw);
    }

    pub fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
        self.give(Purpose::Play, |lender| lender.set_caps(&limits.caps()));
    }

    pub fn set_tab_progress(&mut self, progress: Progress) {
        self.tab_progress = progress;
        self.follow_lender();
    }

    /// Only the player does this, so that no relay can undo a stop.
    pub fn try_again(&mut self) {
        self.unusable = None;
        self.notice.clear_passing();
        self.give(Purpose::Play, Lender::resume);
    }

    pub fn set_uptake(&mut self, uptake: Uptake) {
        self.writing.uptake = uptake;
    }

    /// Tells a host what is lent, whatever it was told before.
    pub fn lend_on(&mut self, terms: Terms) {
        self.terms = Some(terms);
        self.offered = self.offer();
        self.send(ClientMessage::Lend { mind: self.offered });
        self.follow_lender();
    }

    pub fn ask(&mut self, id: DecisionId, prompt: Prompt, for_others: bool) {
        if self.offered.is_some() {
            self.give(Purpose::Play, |lender| lender.ask(id, prompt, for_others));
        } else {
            self.send(ClientMessage::Reply { id, text: None });
        }
    }

    pub fn abandon(&mut self, id: DecisionId, timed_out: bool) {
        self.give(Purpose::Play, |lender| lender.abandon(id, timed_out));
    }

    /// For when nobody is there to take the answers.
    pub fn drop_calls(&mut self) {
        self.give(Purpose::Play, Lender::abandon_all);
    }

    pub fn report(&mut self, purpose: Purpose, id: AttemptId, report: Report) {
        self.give(purpose, |lender| lender.report(id, report));
        self.pass_on_writing();
    }

    pub fn take_verdict(&mut self, unusable: Option<Unusable>) {
        // A late verdict must not undo a stop.
        if self.hopeless_streak().is_some() {
            return;
        }
        let so_far = self.unusable.map_or(0, |streak| streak.count);
        self.unusable = unusable.map(|last| Streak { count: so_far + 1, last });
        match unusable {
            Some(why) => self.notice.show_passing(Trouble::unusable(why)),
            None => self.notice.clear_passing(),
        }
        self.follow_lender();
    }

    pub fn start_test(&mut self, model: Endpoint, tariff: Tariff, limits: Limits, of: &Rehearsal) {
        self.give(Purpose::Test, |lender| {
            lender.set_caps(&limits.caps());
            lender.lend(model, tariff);
            lender.ask(of.id, of.prompt.clone(), false);
        });
    }

    pub fn cancel_test(&mut self) {
        self.give(Purpose::Test, Lender::withdraw);
    }

    fn send(&mut self, message: ClientMessage) {
        self.outputs.push_back(Output::Send(message));
    }

    /// Gives a lender an input, and carries out what it then wants done.
    fn give(&mut self, purpose: Purpose, input: impl FnOnce(&mut Lender<DecisionId>)) {
        input(self.lenders.wake(purpose));
        self.take_steps(purpose);
    }

    fn take_steps(&mut self, purpose: Purpose) {
        while let Some(step) = self.lenders.get_mut(purpose).poll() {
            match step {
                Step::Send(id, request) => {
                    self.lenders.keep_ledger(purpose);
                    let endpoint = self.lenders.get(purpose).endpoint();
                    let order = if endpoint.is_some_and(Endpoint::is_embedded) {
                        CallOrder::ToTab(purpose, id, request)
                    } else {
                        CallOrder::ToServer(purpose, id, request)
                    };
                    self.outputs.push_back(Output::Call(order));
                }
                Step::Abort(id) => {
                    self.lenders.keep_ledger(purpose);
                    self.outputs.push_back(Output::Call(CallOrder::Abort(purpose, id)));
                }
                step if purpose == Purpose::Play => self.take_step_of_play(step),
                step => self.take_step_of_test(step),
            }
        }
        self.follow_lender();
    }

    fn take_step_of_play(&mut self, step: Step<DecisionId>) {
        match step {
            Step::Answer(id, answer) => self.pass_on(id, answer),
            Step::Decline(id, why) => {
                self.send(ClientMessage::Reply { id, text: None });
                self.tell_of_decline(why);
            }
            Step::Failed(failure) => {
                self.tell_of_failure(&failure);
                // Withdrawn before it hears of the failure, the host spends none of the question's tries.
                self.follow_lender();
            }
            Step::Learnt(dialect) => {
                if let Some(model) = self.endpoint().map(Endpoint::name) {
                    self.outputs.push_back(Output::Learnt { model, dialect });
                }
            }
            _ => {}
        }
    }

    fn take_step_of_test(&mut self, step: Step<DecisionId>) {
        let lender = self.lenders.get_mut(Purpose::Test);
        let end = match (step, lender.endpoint(), lender.state()) {
            (Step::Answer(_, answer), Some(asked), _) => {
                TestEnd::Answered(Box::new(answer), asked.clone())
            }
            (Step::Decline(..), _, State::Capped(shortfall)) => {
                TestEnd::Declined(Some(Trouble::at_cap(&shortfall)))
            }
            (Step::Decline(..), ..) => TestEnd::Declined(None),
            _ => return,
        };
        // Or it would go on putting the tested price on calls that play makes without one.
        lender.withdraw();
        self.outputs.push_back(Output::TestEnded(end));
    }

    fn pass_on_writing(&mut self) {
        let writing = self.lenders.get(Purpose::Play).writing();
        let texts: Vec<_> = writing.filter(|(_, text)| fits_a_message(text)).collect();
        while let Some(message) = self.writing.poll(&texts, self.lenders.now_s) {
            self.outputs.push_back(Output::Send(message));
        }
    }

    fn pass_on(&mut self, id: DecisionId, answer: Answer) {
        let mut text = answer.outcome.text.clone().ok();
        if text.is_some() {
            self.meter.time_call(answer.seconds);
        }
        let asked = self.endpoint().map(|model| model.models()[0].clone()).unwrap_or_default();
        self.outputs.push_back(Output::Answered { id, answer: Box::new(answer), asked });
        if !text.as_deref().is_none_or(fits_a_message) {
            text = None;
            self.take_verdict(Some(Unusable::TooLong));
        }
        self.send(ClientMessage::Reply { id, text });
    }

    fn tell_of_decline(&mut self, why: Declined) {
        // While calls for others are under way, it may be only their holds that leave no room.
        let for_others = self.lenders.get(Purpose::Play).spending(Span::TodayForOthers);
        match why {
            Declined::TooLarge => self.outputs.push_back(Output::Toast(t!("limit-size"))),
            Declined::ForOthers if for_others.under_way_usd == 0.0 && !self.has_told_of_others => {
                self.has_told_of_others = true;
                self.outputs.push_back(Output::Narrate(t!("limit-others")));
            }
            _ => {}
        }
    }

    fn tell_of_failure(&mut self, failure: &Failure) {
        let Some(endpoint) = self.endpoint().cloned() else { return };
        self.notice.set_stoppage(self.stoppage());
        self.notice.show_passing(Trouble::passing(failure, &endpoint));
        if failure.cause == FailureKind::Unreachable && !endpoint.is_openrouter() {
            let order = CallOrder::Diagnose(self.notice.number(), endpoint);
            self.outputs.push_back(Output::Call(order));
        }
    }

    fn hopeless_streak(&self) -> Option<Streak> {
        self.unusable.filter(|streak| streak.count >= UNUSABLE_LIMIT)
    }

    fn is_loading(&self) -> bool {
        self.endpoint().is_some_and(Endpoint::is_embedded) && self.tab_progress != Progress::Ready
    }

    fn offer(&self) -> Option<Capacity> {
        let is_wanted = self.terms.is_some() && self.is_wanted();
        if !is_wanted || self.is_loading() || self.hopeless_streak().is_some() {
            return None;
        }
        let mut offer = self.lenders.get(Purpose::Play).offer()?;
        offer.calls_per_minute = self.limits.ceiling;
        Some(offer)
    }

    fn stoppage(&self) -> Option<Stoppage> {
        let terms = self.terms?;
        if let Terms::Shared(models) = terms
            && !self.is_wanted()
        {
            return Stoppage::of_relay(models);
        }
        let Some(endpoint) = self.endpoint() else { return Some(Stoppage::no_model(terms)) };
        if self.is_loading() {
            return Some(Stoppage::loading(&self.tab_progress));
        }
        if let Some(Streak { last, .. }) = self.hopeless_streak() {
            return Some(Stoppage::hopeless(UNUSABLE_LIMIT, last));
        }
        Stoppage::of_lender(&self.lenders.get(Purpose::Play).state(), endpoint)
    }

    /// Keeps the host, the notice and the meter in step with the lender.
    fn follow_lender(&mut self) {
        let offer = self.offer();
        if offer != self.offered {
            self.offered = offer;
            self.send(ClientMessage::Lend { mind: offer });
            // The host keeps the events of the questions that it then abandons, so none is lost.
            if offer.is_none() {
                self.drop_calls();
            }
        }
        if self.terms.is_some() {
            self.notice.set_stoppage(self.stoppage());
            let lender = self.lenders.get(Purpose::Play);
            self.reading = self.meter.read(lender, self.limits, self.notice.stoppage());
        }
    }
}
