//! The relay's own mind, shared by all its worlds.

use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tokio::sync::Semaphore;
use unscripted_core::endpoint::{
    Budget, Cause, DEFAULT_MODELS, Endpoint, Failure, Outcome, Request,
};
use unscripted_core::protocol::{Capacity, Minds, Prompt};

use crate::flags::Flags;

const LONGEST_REST_S: u32 = 60;
/// After a failure that only the operator can mend, such as an empty account.
const HOPELESS_REST_S: u32 = 600;

struct Account {
    budget: Budget,
    spent: bool,
    failures_in_a_row: u32,
    rest_until: Instant,
}

pub struct Mind {
    endpoint: Endpoint,
    client: reqwest::Client,
    turns: Semaphore,
    account: Mutex<Account>,
}

impl Mind {
    pub fn from_flags(flags: &Flags) -> Result<Option<Self>> {
        let (Some(url), Some(cap_usd)) = (&flags.mind_url, flags.mind_cap_usd) else {
            return Ok(None);
        };
        // Each variable's key goes only to the kind of server that it is for.
        let openrouter = Endpoint::new(url, "any", &["any"]).context("--mind-url")?.is_openrouter();
        let variable = if openrouter { "OPENROUTER_API_KEY" } else { "MIND_API_KEY" };
        let named: Vec<&str> = flags.mind_model.iter().map(String::as_str).collect();
        let models = if named.is_empty() && openrouter { DEFAULT_MODELS } else { &named };
        let endpoint = Endpoint::new(url, &std::env::var(variable).unwrap_or_default(), models);
        let endpoint = endpoint
            .with_context(|| format!("check --mind-model and {variable}"))?
            .slow(flags.mind_slow);

        let client =
            reqwest::Client::builder().redirect(reqwest::redirect::Policy::none()).build()?;
        let budget = Budget::new(cap_usd, flags.mind_usd_per_call);
        let account = Mutex::new(Account {
            budget,
            spent: false,
            failures_in_a_row: 0,
            rest_until: Instant::now(),
        });
        Ok(Some(Self {
            turns: Semaphore::new(endpoint.capacity().at_once as usize),
            endpoint,
            client,
            account,
        }))
    }

    fn account(&self) -> MutexGuard<'_, Account> {
        self.account.lock().expect("nothing panics under this lock")
    }

    pub fn capacity(&self) -> Capacity {
        self.endpoint.capacity()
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

    /// Dropping this future aborts the call, which then stays counted at its estimate.
    pub async fn ask(&self, prompt: &Prompt) -> Option<String> {
        // Until a reply shows OpenRouter's real price, calls go one at a time.
        let blind = self.endpoint.is_openrouter() && !self.account().budget.knows_prices();
        let all = self.capacity().at_once;
        let mut turn = self.turns.acquire_many(if blind { all } else { 1 }).await.ok()?;
        let request = self.endpoint.request(prompt);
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
        let outcome = self.call(request).await.unwrap_or_else(|_| Cause::Unreachable.into());
        let mut account = self.account();
        account.budget.settle(hold, &outcome);
        match &outcome.text {
            Ok(_) => account.failures_in_a_row = 0,
            Err(failure) => account.rest_after(failure),
        }
        outcome.text.ok()
    }

    async fn call(&self, request: Request) -> reqwest::Result<Outcome> {
        let post = request
            .headers
            .into_iter()
            .fold(self.client.post(request.url), |post, (name, value)| post.header(name, value));
        let mut response = post.body(request.body).send().await?;
        let content_type =
            response.headers().get("content-type").and_then(|value| value.to_str().ok());
        let mut reader =
            self.endpoint.reader(response.status().as_u16(), content_type.unwrap_or_default());
        while response.chunk().await.ok().flatten().is_some_and(|bytes| reader.feed(&bytes)) {}
        Ok(reader.finish())
    }
}

impl Account {
    fn rest_after(&mut self, failure: &Failure) {
        self.failures_in_a_row += 1;
        let backoff_s = match self.failures_in_a_row {
            _ if failure.cause.needs_the_player() => HOPELESS_REST_S,
            1 if failure.cause != Cause::RateLimited => 0,
            failures => 2_u32.saturating_pow(failures).min(LONGEST_REST_S),
        };
        let jittered = Duration::from_secs(backoff_s.into()).mul_f32(rand::random_range(0.5..=1.0));
        let rest = jittered.max(Duration::from_secs(
            failure.retry_after_s.unwrap_or(0).min(HOPELESS_REST_S).into(),
        ));
        self.rest_until = self.rest_until.max(Instant::now() + rest);
        // Not the server's own words, which may quote the prompt.
        tracing::warn!(cause = %failure.cause, rest_s = rest.as_secs(), "the mind's call failed");
    }
}
