//! The endpoint on the virtual clock. Each call is really made while the world waits, one at a
//! time, and its answer is let out over the virtual time that it is charged.

use std::collections::VecDeque;

use anyhow::{Error, Result, anyhow};
use serde_json::json;
use unscripted_caller::{Caller, Choice, key_variable};
use unscripted_core::protocol::{Capacity, ClientMessage, DecisionId, Prompt};
use unscripted_core::{Seat, read_reply};
use unscripted_endpoint::lender::{Cap, Policy, Shortfall, Span, Spending, State, Stop};
use unscripted_endpoint::{Endpoint, FailureKind};
use unscripted_games::Game;

use crate::log::Log;
use crate::setup::Setup;
use crate::stream::Stream;

pub struct Question {
    pub id: DecisionId,
    pub payer: Seat,
    pub prompt: Prompt,
    pub asked_ms: u64,
}

/// Part of a reply, or all of it, as its payer sends it.
pub struct Piece {
    pub id: DecisionId,
    pub payer: Seat,
    pub ms: u64,
    pub message: ClientMessage,
}

struct Answer {
    id: DecisionId,
    payer: Seat,
    stream: Stream,
}

pub struct Server<'a> {
    setup: &'a Setup,
    caller: Caller,
    endpoint: Endpoint,
    waiting: VecDeque<Question>,
    running: Vec<Answer>,
}

impl<'a> Server<'a> {
    pub async fn new(setup: &'a Setup) -> Result<Self> {
        // As in the tab, a server at home is taken to run a small model.
        let is_slow = |server: &Endpoint| server.is_local() && !setup.as_hosted;
        let choice = Choice::new(&setup.endpoint, &setup.model, is_slow, setup.price).await?;
        let mut cap = Cap::usd(setup.cap_usd);
        cap.unpriced_calls = setup.cap_calls.unwrap_or(cap.unpriced_calls);
        Ok(Self {
            setup,
            endpoint: choice.endpoint.clone(),
            caller: Caller::new(choice, Policy::Probe, &[(Span::SinceStart, cap)], ()),
            waiting: VecDeque::new(),
            running: vec![],
        })
    }

    /// Lets a call last for as long as the server goes on sending.
    pub fn be_patient(&self) {
        self.caller.be_patient();
    }

    pub fn spending(&self) -> Spending {
        self.caller.look(|lender| lender.spending(Span::SinceStart))
    }

    pub fn capacity(&self) -> Capacity {
        let lent = self.caller.look(|lender| lender.endpoint().map(Endpoint::capacity));
        let mut capacity = lent.unwrap_or(self.endpoint.capacity());
        capacity.at_once = self.setup.in_flight.unwrap_or(Capacity::HOSTED.at_once);
        capacity
    }

    pub fn suited(&self, mut prompt: Prompt) -> Prompt {
        if let Some(steady) = prompt.steady_schema.take_if(|_| self.setup.as_hosted) {
            prompt.schema = steady;
        }
        prompt
    }

    pub fn ask(&mut self, question: Question) {
        self.waiting.push_back(question);
    }

    pub fn abandon(&mut self, id: DecisionId) {
        self.waiting.retain(|question| question.id != id);
        self.running.retain(|answer| answer.id != id);
    }

    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.running.is_empty()
    }

    /// Makes the calls that there is room for.
    pub async fn work(&mut self, game: &Game, log: &mut Log) -> Result<()> {
        while self.running.len() < self.setup.in_flight.unwrap_or(u32::MAX) as usize
            && let Some(question) = self.waiting.pop_front()
        {
            let answer = self.call(question, game, log).await?;
            self.running.push(answer);
        }
        Ok(())
    }

    /// The earliest that is due by a time.
    pub fn next_piece(&mut self, by_ms: u64) -> Option<Piece> {
        let times = self.running.iter().map(|answer| answer.stream.next_ms()).zip(0..);
        let (ms, index) = times.min().filter(|&(ms, _)| ms <= by_ms)?;
        let Answer { id, payer, ref mut stream } = self.running[index];
        let message = match stream.next_part() {
            Some(text) => ClientMessage::Writing { id, text },
            None => ClientMessage::Reply { id, text: self.running.remove(index).stream.whole() },
        };
        Some(Piece { id, payer, ms, message })
    }

    async fn call(&mut self, question: Question, game: &Game, log: &mut Log) -> Result<Answer> {
        let uncounted_s = self.caller.uncounted_s();
        let (_ticket, answer) = self.caller.ask(question.prompt);
        let Ok(answer) = answer.await else { return Err(self.why_it_ended()) };
        let outcome = answer.outcome;
        let ms = |seconds: f64| (seconds * 1000.0) as u64;
        let measured_ms = ms(answer.seconds + self.caller.uncounted_s() - uncounted_s);
        let queued_ms = log.ms - question.asked_ms;
        let due_ms = log.ms + self.setup.latency_ms.unwrap_or(measured_ms);
        let first_token_ms = match self.setup.latency_ms {
            Some(_) => self.setup.first_token_ms,
            None => answer.first_token_s.map(ms),
        };
        let failure = match &outcome.text {
            Ok(text) => json!(read_reply(text, &game.definition, (game.rules)().as_ref()).err()),
            Err(failure) => json!(failure.cause),
        };
        // With any attempt before the last that was billed too.
        let cost_usd = match outcome.usage.cost_usd {
            Some(_) => Some(answer.spending.named_usd),
            None => self
                .setup
                .price
                .and(outcome.usage.output_tokens)
                .map(|_| answer.spending.spent_usd()),
        };
        log.write(json!({
            "type": "reply",
            "id": question.id,
            "text": outcome.text.as_ref().ok(),
            "failure": failure,
            "call_ms": due_ms - question.asked_ms,
            "measured_ms": measured_ms,
            "first_token_ms": first_token_ms.map(|ms| queued_ms + ms),
            "input_tokens": outcome.usage.input_tokens,
            "output_tokens": outcome.usage.output_tokens,
            "cost_usd": cost_usd,
            "model": outcome.model,
        }))?;
        if matches!(self.caller.look(|lender| lender.state()), State::Stopped(_)) {
            return Err(self.why_it_ended());
        }
        // Without a schema, what comes first may be a draft, so a page sends none of it.
        let has_schema = |endpoint: &Endpoint| endpoint.dialect().has_schema();
        let streams = self.caller.look(|lender| lender.endpoint().is_some_and(has_schema));
        let starts_ms = first_token_ms.filter(|_| streams).map_or(due_ms, |ms| log.ms + ms);
        let stream = Stream::new(outcome.text.ok(), starts_ms, due_ms);
        Ok(Answer { id: question.id, payer: question.payer, stream })
    }

    fn why_it_ended(&self) -> Error {
        let url = self.endpoint.url();
        match self.caller.look(|lender| lender.state()) {
            State::Capped(shortfall) => at_cap(&shortfall),
            State::Stopped(Stop::Hopeless(failure)) if failure.cause == FailureKind::BadKey => {
                anyhow!("{url}: {failure} (the key comes from {})", key_variable(&self.endpoint))
            }
            State::Stopped(Stop::Hopeless(failure)) => anyhow!("{url}: {failure}"),
            State::Stopped(Stop::KeptFailing(count, failure)) => {
                anyhow!("{url}: {count} calls in a row failed; in the last, {failure}")
            }
            State::Stopped(Stop::PriceUnseen(failure)) => anyhow!(
                "{url}: {failure}. That call may have been billed at a price that is not known: run again, or give --price"
            ),
            _ => anyhow!("{url}: the call was not made"),
        }
    }
}

fn at_cap(Shortfall { cap, spending, needs_usd, .. }: &Shortfall) -> Error {
    match needs_usd {
        Some(usd) => anyhow!(
            "the next call could cost ${usd:.4} and pass the spending cap of ${}, with ${:.4} spent and ${:.4} held for lost calls: raise --cap-usd",
            cap.usd,
            spending.spent_usd(),
            spending.held_usd()
        ),
        None => anyhow!(
            "the server names no price, so the run is capped at {} calls: give --price, or raise --cap-calls",
            cap.unpriced_calls
        ),
    }
}
