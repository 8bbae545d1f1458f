//! A cast's requests: one for the server's list of prices, and then its lender's.

use std::collections::VecDeque;
use std::time::{Duration, SystemTime};

use unscripted_endpoint::lender::{
    self, Answer, AttemptId, Ledger, Policy, Report, Span, Spending, Stop,
};
use unscripted_endpoint::{Catalogue, Endpoint, Lender, Prompt, Request, Tariff};

use super::events::{CallId, Event, Trouble, TroubleKind};
use super::model::State;
use super::sorted::Sorted;
use crate::ids::DecisionId;

const LIST_PATIENCE_S: f64 = 5.0;
/// About ten times OpenRouter's list.
const LIST_BYTES: usize = 8 << 20;
const LIST_AGAIN_S: f64 = 15.0;
/// A longer gap between two updates was a pause, which is not held against a call under way.
const LONGEST_GAP_S: f64 = 5.0;
const DAY_S: u64 = 24 * 60 * 60;

/// What has come of the requests.
pub(super) enum News {
    ForTheGame(Event),
    Answer(DecisionId, Box<Answer>),
    Declined(DecisionId),
}

/// The request for a server's list.
struct Listing {
    call: CallId,
    endpoint: Endpoint,
    given: Option<Tariff>,
    /// The server at the address that was given, once its other form is being tried.
    first: Option<Endpoint>,
    /// When it is given up or, if it has failed, made again.
    ends_s: f64,
    has_failed: bool,
    status: u16,
    body: Vec<u8>,
}

pub(super) struct Calls {
    lender: Lender<DecisionId>,
    listing: Option<Listing>,
    attempts: Sorted<AttemptId, CallId>,
    made: u64,
    outbox: VecDeque<Event>,
    /// It never goes back, although the wall clock may.
    now_s: f64,
    wall: Option<Duration>,
    /// The state that the game was last told of.
    told: State,
}

impl Calls {
    pub fn new() -> Self {
        Self {
            lender: Lender::new(Policy::Game, 0),
            listing: None,
            attempts: Sorted::default(),
            made: 0,
            outbox: VecDeque::new(),
            now_s: 0.0,
            wall: None,
            told: State::NoModel,
        }
    }

    pub fn now_s(&self) -> f64 {
        self.now_s
    }

    pub fn set_time(&mut self, now: SystemTime) {
        let wall = now.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let gap_s = wall.saturating_sub(self.wall.unwrap_or(wall)).as_secs_f64();
        self.now_s += if self.lender.is_calling() { gap_s.min(LONGEST_GAP_S) } else { gap_s };
        self.wall = Some(wall);
        self.lender.set_time(self.now_s, (wall.as_secs() / DAY_S) as u32);
        let Some(listing) = &mut self.listing else { return };
        let is_its = |event: &Event| matches!(event, Event::Send(call, _) if *call == listing.call);
        if self.outbox.iter().any(is_its) {
            // It is still unsent, as the game may have been paused since the model was set.
            listing.ends_s = self.now_s + LIST_PATIENCE_S;
        } else if self.now_s > listing.ends_s {
            self.end_listing();
        }
    }

    pub fn set_cap(&mut self, usd: f64) {
        self.lender.set_caps(&[(Span::Today, lender::Cap::usd(usd))]);
    }

    pub fn take_over(&mut self, ledger: &Ledger) {
        self.lender.take_over(ledger);
    }

    pub fn set_model(&mut self, endpoint: Endpoint, given: Option<Tariff>) {
        self.lender.withdraw();
        self.outbox.retain(|event| !matches!(event, Event::Send(..)));
        if let Some(Listing { call, .. }) = self.listing.take() {
            self.outbox.push_back(Event::Abort(call));
        }
        self.list(endpoint, given, None);
    }

    fn list(&mut self, endpoint: Endpoint, given: Option<Tariff>, first: Option<Endpoint>) {
        let call = self.send(endpoint.get("models"));
        self.listing = Some(Listing {
            call,
            endpoint,
            given,
            first,
            ends_s: self.now_s + LIST_PATIENCE_S,
            has_failed: false,
            status: 0,
            body: vec![],
        });
    }

    /// A server with no list is asked all the same. OpenRouter has one, so it is waited for: a call
    /// that was lost at an unknown price would stop the cast.
    fn end_listing(&mut self) {
        let Some(mut listing) = self.listing.take() else { return };
        if listing.has_failed {
            return self.list(listing.endpoint, listing.given, listing.first);
        }
        self.outbox.push_back(Event::Abort(listing.call));
        if listing.endpoint.is_openrouter() && matches!(listing.status, 0 | 429 | 500..) {
            listing.has_failed = true;
            listing.ends_s = self.now_s + LIST_AGAIN_S;
            self.listing = Some(listing);
            return self.tell_failure("OpenRouter could not be reached for its prices".into());
        }
        let Listing { endpoint, given, first, status, body, .. } = listing;
        let (endpoint, catalogue) = match endpoint.read(status, &String::from_utf8_lossy(&body)) {
            Ok(list) => (endpoint, Catalogue::read(&list)),
            Err(_) => match endpoint.at_other_address().filter(|_| status != 0) {
                Some(other) => return self.list(other, given, Some(endpoint)),
                None => (first.unwrap_or(endpoint), Catalogue::default()),
            },
        };
        let tariff = Tariff::of(&endpoint, &catalogue, given);
        self.lender.lend(endpoint, tariff);
    }

    fn send(&mut self, request: Request) -> CallId {
        self.made += 1;
        self.outbox.push_back(Event::Send(CallId(self.made), request));
        CallId(self.made)
    }

    pub fn report(&mut self, call: CallId, report: Report) {
        if let Some((&attempt, _)) = self.attempts.iter().find(|(_, other)| **other == call) {
            self.lender.report(attempt, report);
        } else if let Some(listing) =
            self.listing.as_mut().filter(|it| it.call == call && !it.has_failed)
        {
            match report {
                Report::Head { status, .. } => listing.status = status,
                Report::Bytes(bytes) if listing.body.len() + bytes.len() <= LIST_BYTES => {
                    listing.body.extend(bytes);
                }
                _ => self.end_listing(),
            }
        }
    }

    pub fn ask(&mut self, id: DecisionId, prompt: Prompt) {
        self.lender.ask(id, prompt, false);
    }

    pub fn abandon(&mut self, id: DecisionId) {
        self.lender.abandon(id, false);
    }

    pub fn writing(&self) -> impl Iterator<Item = (DecisionId, &str)> {
        self.lender.writing()
    }

    /// How many questions can be out now.
    pub fn at_once(&self) -> usize {
        let offer = self.lender.offer().filter(|_| self.state() == State::Ready);
        offer.map_or(0, |capacity| capacity.at_once as usize)
    }

    pub fn state(&self) -> State {
        match self.lender.state() {
            _ if self.listing.is_some() => State::Starting,
            lender::State::Idle => State::NoModel,
            lender::State::Lending => State::Ready,
            lender::State::Stopped(_) => State::Stopped,
            lender::State::Capped(_) => State::Capped,
            _ => State::Resting,
        }
    }

    pub fn is_stopped(&self) -> bool {
        self.state() == State::Stopped
    }

    /// Whether a question that is out could only grow stale.
    pub fn is_at_a_standstill(&self) -> bool {
        !self.lender.is_calling() && self.state() != State::Ready
    }

    pub fn spending(&self) -> Spending {
        self.lender.spending(Span::Today)
    }

    pub fn poll(&mut self) -> Option<News> {
        while self.outbox.is_empty() {
            let Some(step) = self.lender.poll() else {
                return self
                    .new_standstill()
                    .map(|trouble| News::ForTheGame(Event::Trouble(trouble)));
            };
            match step {
                lender::Step::Send(attempt, request) => {
                    self.tell_spending();
                    let call = self.send(request);
                    self.attempts.insert(attempt, call);
                }
                lender::Step::Abort(attempt) => {
                    self.outbox.extend(self.attempts.remove(&attempt).map(Event::Abort));
                    self.tell_spending();
                }
                lender::Step::Answer(id, answer) => return Some(News::Answer(id, answer.into())),
                lender::Step::Decline(id, _) => return Some(News::Declined(id)),
                lender::Step::Failed(failure) if !self.is_stopped() => {
                    let url = self.lender.endpoint().map_or("", Endpoint::url);
                    self.tell_failure(format!("a call to {url} failed: {failure}"));
                }
                _ => {}
            }
        }
        self.outbox.pop_front().map(News::ForTheGame)
    }

    fn tell_failure(&mut self, message: String) {
        self.outbox.push_back(Event::Trouble(Trouble::new(TroubleKind::Call, message)));
    }

    fn tell_spending(&mut self) {
        let ledger = serde_json::to_string(&self.lender.ledger()).expect("a ledger is plain data");
        self.outbox.push_back(Event::Spending(ledger));
    }

    /// Why nobody is asked any more, if the game has yet to be told.
    fn new_standstill(&mut self) -> Option<Trouble> {
        let state = self.state();
        if std::mem::replace(&mut self.told, state) == state {
            return None;
        }
        let (kind, why) = match self.lender.state() {
            lender::State::Stopped(Stop::Hopeless(failure)) => {
                (TroubleKind::Stopped, failure.to_string())
            }
            lender::State::Stopped(Stop::PriceUnseen(failure)) => {
                (TroubleKind::Stopped, format!("a call of unknown price was lost ({failure})"))
            }
            lender::State::Capped(shortfall) if shortfall.needs_usd.is_none() => {
                let calls = shortfall.cap.unpriced_calls;
                (
                    TroubleKind::Capped,
                    format!("the cap allows {calls} calls a day of unknown price"),
                )
            }
            lender::State::Capped(shortfall) => {
                let usd = shortfall.cap.usd;
                (TroubleKind::Capped, format!("no more calls fit under the cap of USD {usd} a day"))
            }
            _ => return None,
        };
        Some(Trouble::new(kind, format!("the characters have stopped: {why}")))
    }
}
