//! Telling the player why the characters are not thinking, and offering the cure.

use unscripted_core::Unusable;
use unscripted_core::protocol::Minds;
use unscripted_endpoint::lender::{Shortfall, State, Stop};
use unscripted_endpoint::{Endpoint, Failure, FailureKind};

use super::meter::{dollars, fine_dollars};
use super::{Progress, Terms};
use crate::words::name_of;

/// What a notice lets the player do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cure {
    Nothing,
    Choose,
    ChooseOrRetry,
    /// The same, starting at the key's field.
    NewKey,
    RaiseCap,
    GivePrice,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub text: String,
    /// The server's own words.
    pub detail: String,
    pub cure: Cure,
}

impl Trouble {
    fn new(text: String, cure: Cure) -> Self {
        Self { text, detail: String::new(), cure }
    }

    fn of_failure(key: &str, failure: &Failure, endpoint: &Endpoint, cure: Cure) -> Self {
        let text = t!(key, why = in_words(failure.cause, endpoint));
        Self { text, detail: server_said(failure), cure }
    }

    /// A failure after which the page tries again.
    pub fn passing(failure: &Failure, endpoint: &Endpoint) -> Self {
        Self::of_failure("trouble-passing", failure, endpoint, Cure::Choose)
    }

    pub fn unusable(why: Unusable) -> Self {
        Self::new(t!("trouble-unusable", why = unusable_in_words(why)), Cure::Choose)
    }

    /// Says what counts against a cap, since the meter's figure alone may be well short of it.
    pub fn at_cap(Shortfall { cap, spending, needs_usd, .. }: &Shortfall) -> Self {
        let Some(needs_usd) = *needs_usd else {
            return Self::new(t!("limit-calls", calls = cap.unpriced_calls), Cure::GivePrice);
        };
        let mut detail = vec![t!("limit-spent", usd = fine_dollars(spending.spent_usd()))];
        if spending.held_usd() > 0.0 {
            detail.push(t!("limit-held", usd = fine_dollars(spending.held_usd())));
        }
        if spending.counted_usd() < cap.usd {
            detail.push(t!("limit-next", usd = fine_dollars(needs_usd)));
        }
        let text = t!("limit-cap", usd = dollars(cap.usd));
        Self { text, detail: detail.join(" "), cure: Cure::RaiseCap }
    }
}

/// A reason for which no call is made. It lasts, so the meter shows it too.
#[derive(Clone, PartialEq)]
pub struct Stoppage {
    /// For the meter.
    pub in_short: String,
    pub trouble: Trouble,
}

impl Stoppage {
    fn new(meter_key: &str, trouble: Trouble) -> Self {
        Self { in_short: t!(meter_key), trouble }
    }

    pub fn of_relay(models: Minds) -> Option<Self> {
        let (meter_key, key) = match models {
            Minds::Resting => ("meter-resting", "trouble-relay-resting"),
            Minds::Spent => ("meter-capped", "trouble-relay-spent"),
            _ => return None,
        };
        Some(Self::new(meter_key, Trouble::new(t!(key), Cure::Nothing)))
    }

    pub fn no_model(terms: Terms) -> Self {
        let key = if terms == Terms::Alone { "trouble-no-mind" } else { "trouble-none-lent" };
        Self::new("meter-no-mind", Trouble::new(t!(key), Cure::Choose))
    }

    pub fn loading(progress: &Progress) -> Self {
        Self::new("meter-not-ready", Trouble::new(progress.in_words(), Cure::Choose))
    }

    pub fn hopeless(count: u32, last: Unusable) -> Self {
        let text = t!("trouble-hopeless", why = unusable_in_words(last), count = count);
        Self::new("meter-stopped", Trouble::new(text, Cure::ChooseOrRetry))
    }

    pub fn of_lender(state: &State, endpoint: &Endpoint) -> Option<Self> {
        match state {
            State::Stopped(stop) => Self::of_stop(stop, endpoint),
            State::Capped(shortfall) => Some(Self::new("meter-capped", Trouble::at_cap(shortfall))),
            State::Throttled => {
                Some(Self::new("meter-resting", Trouble::new(t!("limit-rate"), Cure::Nothing)))
            }
            _ => None,
        }
    }

    fn of_stop(stop: &Stop, endpoint: &Endpoint) -> Option<Self> {
        let (key, failure) = match stop {
            Stop::PriceUnseen(failure) => ("trouble-price-unseen", failure),
            Stop::Hopeless(failure) | Stop::KeptFailing(_, failure) => ("trouble-stopped", failure),
            _ => return None,
        };
        let (meter_key, cure) = match failure.cause {
            FailureKind::BadKey => ("meter-bad-key", Cure::NewKey),
            FailureKind::NoCredit => ("meter-no-credit", Cure::ChooseOrRetry),
            _ => ("meter-stopped", Cure::ChooseOrRetry),
        };
        Some(Self::new(meter_key, Trouble::of_failure(key, failure, endpoint, cure)))
    }
}

/// The one notice of trouble. A stoppage outranks trouble that passes.
#[derive(Default)]
pub struct Notice {
    stoppage: Option<Stoppage>,
    shown: Option<Trouble>,
    /// Counts notices, so that a slow diagnosis is not added to a later one.
    number: u32,
}

impl Notice {
    pub fn stoppage(&self) -> Option<&Stoppage> {
        self.stoppage.as_ref()
    }

    pub fn shown(&self) -> &Option<Trouble> {
        &self.shown
    }

    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn set_stoppage(&mut self, stoppage: Option<Stoppage>) {
        if stoppage != self.stoppage {
            self.stoppage = stoppage;
            self.clear_passing();
            self.recall_stoppage();
        }
    }

    /// Shows why nobody thinks, even if the player has closed that notice before.
    pub fn recall_stoppage(&mut self) {
        if let Some(stoppage) = &self.stoppage {
            self.show(stoppage.trouble.clone());
        }
    }

    pub fn show_passing(&mut self, trouble: Trouble) {
        if self.stoppage.is_none() {
            self.show(trouble);
        }
    }

    pub fn clear_passing(&mut self) {
        if self.stoppage.is_none() {
            self.dismiss();
        }
    }

    pub fn dismiss(&mut self) {
        self.shown = None;
    }

    pub fn add_diagnosis(&mut self, number: u32, cure: String) {
        if let Some(shown) = self.shown.as_mut().filter(|_| number == self.number) {
            shown.detail = cure;
        }
    }

    fn show(&mut self, trouble: Trouble) {
        self.number += 1;
        self.shown = Some(trouble);
    }
}

/// What went wrong, and the cure.
fn in_words(cause: FailureKind, endpoint: &Endpoint) -> String {
    match cause {
        FailureKind::Timeout if endpoint.is_embedded() => t!("failure-too_slow_here"),
        _ => t!(format!("failure-{}", name_of(cause)), server = endpoint.url()),
    }
}

fn server_said(failure: &Failure) -> String {
    match failure.detail.as_str() {
        "" => String::new(),
        said => t!("trouble-detail", said = said),
    }
}

/// The same, with the server's own words.
pub fn in_full(failure: &Failure, endpoint: &Endpoint) -> String {
    format!("{} {}", in_words(failure.cause, endpoint), server_said(failure))
}

pub fn unusable_in_words(why: Unusable) -> String {
    t!(format!("unusable-{}", name_of(why)))
}
