//! The model that the relay calls itself, shared by all its worlds. The flags call it the relay's own mind.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, bail};
use serde_json::json;
use tokio::sync::oneshot;
use unscripted_caller::{Caller, Choice, Listener, Ticket};
use unscripted_core::protocol::{Capacity, Minds, Prompt};
use unscripted_endpoint::lender::{Answer, Cap, Ledger, Policy, Shortfall, Span, State};
use unscripted_endpoint::{Failure, FailureKind, Tariff};

use crate::flags::Flags;

const LEDGER_FILE: &str = "ledger.json";
const RETIREMENT_NOTICE: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// A server refuses an unknown model at once, so one that takes longer is taken to know it.
const NAME_CHECK_PATIENCE: Duration = Duration::from_secs(5);
const NAMES_SHOWN: usize = 8;

pub struct Model {
    caller: Caller,
    /// So that reaching a cap is logged once.
    was_capped: AtomicBool,
}

/// Logs failures and, for a daily cap, keeps the ledger in a file.
struct Clerk {
    ledger_file: Option<PathBuf>,
}

impl Listener for Clerk {
    fn keep(&mut self, ledger: &Ledger) {
        let Some(file) = &self.ledger_file else { return };
        let draft = file.with_extension("part");
        let written = std::fs::write(&draft, json!(ledger).to_string());
        if let Err(error) = written.and_then(|()| std::fs::rename(draft, file)) {
            tracing::error!(%error, "the day's spending could not be stored");
        }
    }

    fn hear_of(&mut self, failure: &Failure) {
        // Not the server's own words, which may quote the prompt.
        tracing::warn!(cause = %failure.cause, "the mind's call failed");
    }
}

fn read_ledger(file: &Path) -> Result<Option<Ledger>> {
    match std::fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => Ok(Some(serde_json::from_slice(&bytes?)?)),
    }
}

fn caps(flags: &Flags) -> Vec<(Span, Cap)> {
    let given = [(Span::SinceStart, flags.mind_cap_usd), (Span::Today, flags.mind_daily_cap_usd)];
    let cap = |usd: f64| {
        let mut cap = Cap::usd(usd);
        cap.unpriced_calls = flags.mind_cap_calls.unwrap_or(cap.unpriced_calls);
        cap
    };
    given.into_iter().filter_map(|(span, usd)| Some((span, cap(usd?)))).collect()
}

fn warn_of_retirement_and_price(choice: &Choice, caps: &[(Span, Cap)]) {
    let soon = humantime::format_rfc3339(SystemTime::now() + RETIREMENT_NOTICE).to_string();
    let listed = choice.endpoint.models().iter().filter_map(|id| choice.catalogue.find(id));
    for model in listed.filter(|model| model.retires_by(&soon)) {
        let date = model.retires.as_deref();
        tracing::warn!(model = model.id, date, "this model is about to be retired");
    }
    if choice.tariff == Tariff::Unknown {
        let calls = caps.iter().map(|(_, cap)| cap.unpriced_calls).min();
        tracing::warn!(
            calls,
            "the server lists no price: unless its replies name one, only calls are capped. Give --mind-price"
        );
    }
}

/// What to say if a model turns out not to exist. None if the server lists them all.
fn unlisted_model_message(choice: &Choice) -> Option<String> {
    let unlisted = choice.catalogue.lacks(choice.endpoint.models())?;
    let mut names: Vec<&str> = choice.catalogue.models().iter().map(|it| it.id.as_str()).collect();
    names.sort_by_key(|name| strsim::levenshtein(name, unlisted));
    names.truncate(NAMES_SHOWN);
    let url = choice.endpoint.url();
    Some(format!("{url} has no model called {unlisted:?}; the nearest are {:?}", names.join(", ")))
}

impl Model {
    pub async fn from_flags(flags: &Flags, folder: &Path) -> Result<Option<Self>> {
        let Some(url) = &flags.mind_url else { return Ok(None) };
        let is_slow = |_: &_| flags.mind_slow;
        let mut choice = Choice::new(url, &flags.mind_model, is_slow, flags.mind_price).await?;
        if let Some(usd) = flags.mind_usd_per_call
            && !matches!(choice.tariff, Tariff::PerToken(_))
        {
            choice.tariff = Tariff::PerCall(usd);
        }
        let unlisted = unlisted_model_message(&choice);
        if let Some(message) = &unlisted
            && choice.endpoint.is_openrouter()
        {
            bail!("{message}");
        }
        let caps = caps(flags);
        warn_of_retirement_and_price(&choice, &caps);

        let ledger_file = flags.mind_daily_cap_usd.map(|_| folder.join(LEDGER_FILE));
        let earlier = match &ledger_file {
            Some(file) => read_ledger(file).with_context(|| {
                format!("cannot read {}: delete it to count today from zero", file.display())
            })?,
            None => None,
        };
        let caller = Caller::new(choice, Policy::Relay, &caps, Clerk { ledger_file });
        if let Some(ledger) = earlier {
            caller.with(|lender| lender.take_over(&ledger));
        }
        let model = Self { caller, was_capped: AtomicBool::new(false) };
        if let Some(message) = unlisted
            && model.is_unknown_to_server().await
        {
            bail!("{message}");
        }
        Ok(Some(model))
    }

    /// Many servers answer to names that they do not list, so one tiny call decides.
    async fn is_unknown_to_server(&self) -> bool {
        let schema = json!({
            "type": "object",
            "properties": { "ready": { "type": "boolean" } },
            "required": ["ready"],
            "additionalProperties": false,
        });
        let prompt = Prompt::new("Answer in JSON.".into(), "Are you ready?".into(), schema);
        let (_ticket, answer) = self.caller.ask(prompt);
        let Ok(Ok(answer)) = tokio::time::timeout(NAME_CHECK_PATIENCE, answer).await else {
            return false;
        };
        answer.outcome.text.is_err_and(|failure| failure.cause == FailureKind::NoModel)
    }

    pub fn counted_usd(&self) -> f64 {
        self.caller.look(|lender| lender.spending(Span::SinceStart).counted_usd())
    }

    /// The model's state as players are told it, and how many calls it can take now.
    pub fn standing(&self) -> (Minds, Option<Capacity>) {
        let (state, offer) = self.caller.look(|lender| (lender.state(), lender.offer()));
        let is_capped = matches!(state, State::Capped(_));
        if !self.was_capped.swap(is_capped, Ordering::Relaxed)
            && let State::Capped(shortfall) = &state
        {
            log_cap(shortfall);
        }
        match offer {
            Some(_) => (Minds::Relay, offer),
            None if is_capped => (Minds::Spent, None),
            None => (Minds::Resting, None),
        }
    }

    pub fn ask(&self, prompt: Prompt) -> (Ticket, oneshot::Receiver<Answer>) {
        self.caller.ask(prompt)
    }
}

fn log_cap(Shortfall { span, spending, needs_usd, .. }: &Shortfall) {
    let flag = match (needs_usd, span) {
        (None, _) => "--mind-cap-calls",
        (_, Span::SinceStart) => "--mind-cap-usd",
        _ => "--mind-daily-cap-usd",
    };
    tracing::warn!(
        flag,
        usd = spending.counted_usd(),
        held_usd = spending.held_usd(),
        next_call_usd = needs_usd,
        unpriced_calls = spending.unpriced_calls(),
        "the mind has reached its cap"
    );
}
