//! The relay's own mind, shared by all its worlds.

use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tokio::sync::Semaphore;
use unscripted_caller::Caller;
use unscripted_core::endpoint::{Budget, Cause, Failure};
use unscripted_core::protocol::{Capacity, Minds, Prompt};

use crate::flags::Flags;

/// After a failure that only the operator can mend, such as an empty account.
const HOPELESS_REST_S: f64 = 600.0;

struct Account {
    budget: Budget,
    spent: bool,
    failures_in_a_row: u32,
    rest_until: Instant,
}

pub struct Mind {
    caller: Caller,
    turns: Semaphore,
    account: Mutex<Account>,
}

impl Mind {
    pub async fn from_flags(flags: &Flags) -> Result<Option<Self>> {
        let (Some(url), Some(cap_usd)) = (&flags.mind_url, flags.mind_cap_usd) else {
            return Ok(None);
        };
        let caller = Caller::new(url, &flags.mind_model, |_| flags.mind_slow)
            .await
            .context("the relay's own mind")?;
        let budget = Budget::new(cap_usd, flags.mind_usd_per_call).priced(caller.list_price);
        let account = Mutex::new(Account {
            budget,
            spent: false,
            failures_in_a_row: 0,
            rest_until: Instant::now(),
        });
        Ok(Some(Self {
            turns: Semaphore::new(caller.endpoint().capacity().at_once as usize),
            caller,
            account,
        }))
    }

    fn account(&self) -> MutexGuard<'_, Account> {
        self.account.lock().expect("nothing panics under this lock")
    }

    pub fn capacity(&self) -> Capacity {
        self.caller.endpoint().capacity()
    }

    pub fn counted_usd(&self) -> f64 {
        self.account().budget.counted_usd()
    }

    pub fn state(&self) -> Minds {
        match &*self.account() {
            Account { spent: true, .. } => Minds::Spent,
            Account { rest_until, .. } if Instant::now() < *rest_until => Minds::Resting,
            _ => Minds::Relay,
        }
    }

    /// Keep-alives hide a stall from the call itself, so it is a host that finds it.
    pub fn took_too_long(&self) {
        self.account().rest_after(&Cause::Timeout.into());
    }

    /// Dropping this future aborts the call, which then stays counted at its estimate.
    pub async fn ask(&self, prompt: &Prompt) -> Option<String> {
        // Until a reply shows OpenRouter's real price, calls go one at a time.
        let blind = self.caller.endpoint().is_openrouter() && !self.account().budget.knows_prices();
        let all = self.capacity().at_once;
        let mut turn = self.turns.acquire_many(if blind { all } else { 1 }).await.ok()?;
        let request = self.caller.endpoint().request(prompt);
        let mut hold = self.account().budget.hold(request.body.len());
        if hold.is_none() {
            // Calls under way are held at their worst, so there may be room once they end.
            drop(turn);
            turn = self.turns.acquire_many(all).await.ok()?;
            let mut account = self.account();
            hold = account.budget.hold(request.body.len());
            if hold.is_none() && !std::mem::replace(&mut account.spent, true) {
                tracing::warn!(usd = account.budget.counted_usd(), "the mind has reached its cap");
            }
        }
        let (hold, _turn) = (hold?, turn);
        let outcome = self.caller.call(prompt, || ()).await;
        let mut account = self.account();
        account.budget.settle(hold, &outcome);
        match &outcome.text {
            Ok(_) => account.failures_in_a_row = 0,
            Err(failure) => account.rest_after(failure),
        }
        outcome.text.ok()
    }
}

impl Account {
    fn rest_after(&mut self, failure: &Failure) {
        self.failures_in_a_row += 1;
        let backoff_s = failure.rest_s(self.failures_in_a_row, rand::random());
        let rest = Duration::from_secs_f64(if failure.cause.needs_the_player() {
            HOPELESS_REST_S
        } else {
            backoff_s
        });
        self.rest_until = self.rest_until.max(Instant::now() + rest);
        // Not the server's own words, which may quote the prompt.
        tracing::warn!(cause = %failure.cause, rest_s = rest.as_secs(), "the mind's call failed");
    }
}
