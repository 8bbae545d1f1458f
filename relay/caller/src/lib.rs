//! Makes the HTTP requests that a [`Lender`] asks for, outside a browser. This crate is part of the
//! relay and the probe, and changes with them.

mod http;
mod setup;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant, SystemTime};

use reqwest::Client;
use tokio::sync::oneshot;
use tokio::task::AbortHandle;
use unscripted_endpoint::lender::{Answer, AttemptId, Cap, Ledger, Policy, Report, Span, Step};
use unscripted_endpoint::{Failure, Lender, Prompt};

pub use setup::{Choice, key_variable, parse_tariff};

/// How often the lender is told the time, for its rests and deadlines.
const CLOCK: Duration = Duration::from_millis(100);
/// A server that has sent something within this time is still at work.
const AT_WORK: Duration = Duration::from_secs(5);
const DAY_S: u64 = 24 * 60 * 60;

/// What the program does besides waiting for answers.
pub trait Listener: Send + 'static {
    /// Called before each request is sent, and after each has ended.
    fn keep(&mut self, _ledger: &Ledger) {}
    /// Called for each failure that counts.
    fn hear_of(&mut self, _failure: &Failure) {}
}

impl Listener for () {}

/// A lender, and the way to its server. Clones share it.
#[derive(Clone)]
pub struct Caller(Arc<Mutex<Desk>>);

struct Desk {
    lender: Lender<u64>,
    client: Client,
    listener: Box<dyn Listener>,
    started: Instant,
    /// None unless the caller is patient.
    patience: Option<Patience>,
    questions_asked: u64,
    askers: BTreeMap<u64, oneshot::Sender<Answer>>,
    transfers: BTreeMap<AttemptId, AbortHandle>,
}

/// Stops the lender's clock while the server is at work, so that only a silence runs out of time.
#[derive(Default)]
struct Patience {
    last_heard: Option<Instant>,
    uncounted: Duration,
    looked: Duration,
}

/// A question that has been asked. Dropping it abandons the question.
pub struct Ticket {
    caller: Caller,
    id: u64,
    timed_out: bool,
    given_bytes: usize,
}

impl Caller {
    /// Lends what was chosen. It needs a Tokio runtime.
    pub fn new(
        choice: Choice,
        policy: Policy,
        caps: &[(Span, Cap)],
        listener: impl Listener,
    ) -> Self {
        let mut lender = Lender::new(policy, rand::random());
        lender.set_caps(caps);
        lender.lend(choice.endpoint, choice.tariff);
        let caller = Self(Arc::new(Mutex::new(Desk {
            lender,
            client: choice.client,
            listener: Box::new(listener),
            started: Instant::now(),
            patience: None,
            questions_asked: 0,
            askers: BTreeMap::new(),
            transfers: BTreeMap::new(),
        })));
        tokio::spawn(keep_time(Arc::downgrade(&caller.0)));
        caller
    }

    /// Lets each call last for as long as its server goes on sending, up to the most bytes that a
    /// reply may have. It is for one call at a time.
    pub fn be_patient(&self) {
        self.at_desk(|desk| desk.patience = Some(Patience::default()));
    }

    /// How long the lender's clock has stood still for that, which its answers' times leave out.
    pub fn uncounted_s(&self) -> f64 {
        self.at_desk(|desk| desk.patience.as_ref().map_or(0.0, |it| it.uncounted.as_secs_f64()))
    }

    /// The receiver fails if the question is declined or abandoned.
    pub fn ask(&self, prompt: Prompt) -> (Ticket, oneshot::Receiver<Answer>) {
        let (asker, answer) = oneshot::channel();
        let id = self.at_desk(|desk| {
            desk.questions_asked += 1;
            desk.askers.insert(desk.questions_asked, asker);
            desk.lender.ask(desk.questions_asked, prompt, false);
            desk.questions_asked
        });
        (Ticket { caller: self.clone(), id, timed_out: false, given_bytes: 0 }, answer)
    }

    /// Gives the lender an input, and carries out what it then wants done.
    pub fn with<T>(&self, input: impl FnOnce(&mut Lender<u64>) -> T) -> T {
        self.at_desk(|desk| input(&mut desk.lender))
    }

    /// Looks at the lender, as it was at its last input.
    pub fn look<T>(&self, look: impl FnOnce(&Lender<u64>) -> T) -> T {
        look(&self.0.lock().expect("nothing panics under this lock").lender)
    }

    fn at_desk<T>(&self, work: impl FnOnce(&mut Desk) -> T) -> T {
        let mut desk = self.0.lock().expect("nothing panics under this lock");
        let now_s = desk.now().as_secs_f64();
        desk.lender.set_time(now_s, utc_day());
        let done = work(&mut desk);
        while let Some(step) = desk.lender.poll() {
            desk.carry_out(step, self);
        }
        done
    }
}

impl Desk {
    fn now(&mut self) -> Duration {
        let elapsed = self.started.elapsed();
        let Some(patience) = &mut self.patience else { return elapsed };
        let is_at_work = patience.last_heard.is_some_and(|heard| heard.elapsed() < AT_WORK);
        if is_at_work && self.lender.is_calling() {
            patience.uncounted += elapsed - patience.looked;
        }
        patience.looked = elapsed;
        elapsed - patience.uncounted
    }

    fn hear(&mut self, id: AttemptId, report: Report) {
        if let Some(patience) = &mut self.patience {
            patience.last_heard = Some(Instant::now());
        }
        self.lender.report(id, report);
    }

    fn carry_out(&mut self, step: Step<u64>, caller: &Caller) {
        match step {
            Step::Send(id, request) => {
                self.listener.keep(&self.lender.ledger());
                let caller = caller.clone();
                let report = move |report| caller.at_desk(|desk| desk.hear(id, report));
                let transfer = tokio::spawn(http::transfer(self.client.clone(), request, report));
                self.transfers.insert(id, transfer.abort_handle());
            }
            Step::Abort(id) => {
                if let Some(transfer) = self.transfers.remove(&id) {
                    transfer.abort();
                }
                self.listener.keep(&self.lender.ledger());
            }
            Step::Answer(id, answer) => {
                if let Some(asker) = self.askers.remove(&id) {
                    _ = asker.send(answer);
                }
            }
            Step::Decline(id, _) => {
                self.askers.remove(&id);
            }
            Step::Failed(failure) => self.listener.hear_of(&failure),
            _ => {}
        }
    }
}

impl Ticket {
    /// All that the model has written, if that can be acted on and has grown since it was last given.
    pub fn new_writing(&mut self) -> Option<String> {
        let text = self.caller.look(|lender| {
            let (_, text) = lender.writing().find(|&(id, _)| id == self.id)?;
            (text.len() != self.given_bytes).then(|| text.to_owned())
        })?;
        self.given_bytes = text.len();
        Some(text)
    }

    /// Abandons the question. `timed_out` says that the host has waited long enough.
    pub fn abandon(mut self, timed_out: bool) {
        self.timed_out = timed_out;
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.caller.at_desk(|desk| {
            desk.askers.remove(&self.id);
            desk.lender.abandon(self.id, self.timed_out);
        });
    }
}

async fn keep_time(desk: Weak<Mutex<Desk>>) {
    while let Some(desk) = desk.upgrade() {
        Caller(desk).with(|_| ());
        tokio::time::sleep(CLOCK).await;
    }
}

fn utc_day() -> u32 {
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    (since_1970.as_secs() / DAY_S) as u32
}
