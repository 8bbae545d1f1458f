//! The endpoint on the virtual clock. Each call is really made while the world waits, one at a
//! time, and its answer is held back until the virtual time that it is charged has passed.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde_json::json;
use unscripted_caller::{Caller, key_variable};
use unscripted_core::endpoint::{Budget, Cause, Failure};
use unscripted_core::protocol::{Capacity, DecisionId, Prompt};
use unscripted_core::{Seat, read_reply};
use unscripted_games::Game;

use crate::log::Log;
use crate::run::Plan;

/// What a call to a distant server counts as while it names no price.
const UNPRICED_USD: f64 = 0.001;
/// In real time. The host's own deadline runs on the virtual clock.
const PATIENCE: Duration = Duration::from_secs(180);
const FAILURES_IN_A_ROW: u32 = 5;

pub struct Question {
    pub id: DecisionId,
    pub payer: Seat,
    pub prompt: Prompt,
    pub asked_ms: u64,
}

pub struct Answer {
    pub id: DecisionId,
    pub payer: Seat,
    pub text: Option<String>,
    pub due_ms: u64,
}

pub struct Server<'a> {
    plan: &'a Plan,
    caller: Caller,
    pub budget: Budget,
    waiting: VecDeque<Question>,
    running: Vec<Answer>,
    pub calls: u32,
    failures_in_a_row: u32,
}

impl<'a> Server<'a> {
    pub async fn new(plan: &'a Plan) -> Result<Self> {
        // As in the tab, a server at home is taken to run a small model.
        let caller = Caller::new(&plan.endpoint, &plan.model, |server| server.is_local()).await?;
        let budget = Budget::new(
            plan.cap_usd,
            if caller.endpoint().is_local() { 0.0 } else { UNPRICED_USD },
        )
        .priced(caller.list_price);
        Ok(Self {
            plan,
            caller,
            budget,
            waiting: VecDeque::new(),
            running: vec![],
            calls: 0,
            failures_in_a_row: 0,
        })
    }

    pub fn capacity(&self) -> Capacity {
        let mut capacity = self.caller.endpoint().capacity();
        capacity.at_once = self.plan.in_flight.unwrap_or(Capacity::HOSTED.at_once);
        capacity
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
        while self.running.len() < self.plan.in_flight.unwrap_or(u32::MAX) as usize
            && let Some(question) = self.waiting.pop_front()
        {
            let answer = self.call(question, game, log).await?;
            self.running.push(answer);
        }
        Ok(())
    }

    /// The earliest that is due by a time.
    pub fn next_answer(&mut self, by_ms: u64) -> Option<Answer> {
        let due = (0..self.running.len()).filter(|&index| self.running[index].due_ms <= by_ms);
        due.min_by_key(|&index| self.running[index].due_ms).map(|index| self.running.remove(index))
    }

    async fn call(&mut self, question: Question, game: &Game, log: &mut Log) -> Result<Answer> {
        let request = self.caller.endpoint().request(&question.prompt);
        let Some(hold) = self.budget.hold(request.body.len()) else {
            bail!(
                "the next call could pass the spending cap of ${}, with ${:.4} spent: raise --cap-usd",
                self.plan.cap_usd,
                self.budget.counted_usd()
            );
        };
        let (start, mut first_token) = (Instant::now(), None);
        let call =
            self.caller.call(&question.prompt, || _ = first_token.get_or_insert(start.elapsed()));
        let outcome = tokio::time::timeout(PATIENCE, call).await.unwrap_or(Cause::Timeout.into());
        let measured_ms = start.elapsed().as_millis() as u64;
        self.budget.settle(hold, &outcome);
        self.calls += 1;

        let (queued_ms, due_ms) =
            (log.ms - question.asked_ms, log.ms + self.plan.latency_ms.unwrap_or(measured_ms));
        let first_token = first_token.filter(|_| self.plan.latency_ms.is_none());
        let failure = match &outcome.text {
            Ok(text) => json!(read_reply(text, &game.definition, (game.rules)().as_ref()).err()),
            Err(failure) => json!(failure.cause),
        };
        log.write(json!({
            "type": "reply",
            "id": question.id,
            "text": outcome.text.as_ref().ok(),
            "failure": failure,
            "call_ms": due_ms - question.asked_ms,
            "measured_ms": measured_ms,
            "first_token_ms": first_token.map(|wait| queued_ms + wait.as_millis() as u64),
            "input_tokens": outcome.usage.input_tokens,
            "output_tokens": outcome.usage.output_tokens,
            "cost_usd": outcome.usage.cost_usd,
            "model": outcome.model,
        }))?;
        match &outcome.text {
            Ok(_) => self.failures_in_a_row = 0,
            Err(failure) => self.recover(failure).await?,
        }
        Ok(Answer { id: question.id, payer: question.payer, text: outcome.text.ok(), due_ms })
    }

    /// Rests in real time, or ends the run if calling again is no use.
    async fn recover(&mut self, failure: &Failure) -> Result<()> {
        self.failures_in_a_row += 1;
        let endpoint = self.caller.endpoint();
        let url = endpoint.url();
        match failure.cause {
            Cause::BadKey => {
                bail!("{url}: {failure} (the key comes from {})", key_variable(&endpoint))
            }
            cause
                if cause.needs_the_player() || (cause == Cause::Unreachable && self.calls == 1) =>
            {
                bail!("{url}: {failure}")
            }
            _ if self.failures_in_a_row >= FAILURES_IN_A_ROW => {
                bail!("{url}: {FAILURES_IN_A_ROW} calls in a row failed; in the last, {failure}")
            }
            _ => {
                tokio::time::sleep(Duration::from_secs_f64(
                    failure.rest_s(self.failures_in_a_row, rand::random()),
                ))
                .await
            }
        }
        Ok(())
    }
}
