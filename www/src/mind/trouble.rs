//! Telling the player why the characters are not thinking, and offering the cure.

use unscripted_core::Unusable;
use unscripted_core::protocol::Minds;
use unscripted_endpoint::lender::{Shortfall, State, Stop};
use unscripted_endpoint::{Endpoint, Failure, FailureKind};

use super::lending::UNUSABLE_LIMIT;
use super::meter::{dollars, fine_dollars};
use super::unreachable::diagnose;
use crate::app::{App, after};
use crate::dom::{self, element};
use crate::words::name_of;

/// What a notice lets the player do.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cure {
    Nothing,
    Choose,
    ChooseOrRetry,
    /// The same, starting at the key's field.
    NewKey,
    RaiseCap,
    GivePrice,
}

#[derive(Clone, PartialEq)]
pub(super) struct Trouble {
    pub text: String,
    /// The server's own words.
    pub detail: String,
    pub cure: Cure,
}

/// A reason for which no call is made. It lasts, so the meter shows it too.
#[derive(Clone, PartialEq)]
pub(super) struct Stoppage {
    /// For the meter.
    pub in_short: String,
    pub trouble: Trouble,
}

#[derive(Default)]
pub(super) struct Notice {
    pub stoppage: Option<Stoppage>,
    /// Counts notices, so that a slow diagnosis is not added to a later one.
    turn: u32,
}

impl Trouble {
    fn new(text: String, cure: Cure) -> Self {
        Self { text, detail: String::new(), cure }
    }

    fn of(key: &str, failure: &Failure, endpoint: &Endpoint, cure: Cure) -> Self {
        let text = t!(key, why = in_words(failure.cause, endpoint));
        Self { text, detail: server_said(failure), cure }
    }

    fn lasting(self, in_short: &str) -> Option<Stoppage> {
        Some(Stoppage { in_short: t!(in_short), trouble: self })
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
pub(super) fn in_full(failure: &Failure, endpoint: &Endpoint) -> String {
    format!("{} {}", in_words(failure.cause, endpoint), server_said(failure))
}

fn unusable_in_words(why: Unusable) -> String {
    t!(format!("unusable-{}", name_of(why)))
}

/// Says what counts against a cap, since the meter's figure alone may be well short of it.
pub(super) fn at_cap(Shortfall { cap, spending, needs_usd, .. }: &Shortfall) -> Trouble {
    let Some(needs_usd) = *needs_usd else {
        return Trouble::new(t!("limit-calls", calls = cap.unpriced_calls), Cure::GivePrice);
    };
    let mut detail = vec![t!("limit-spent", usd = fine_dollars(spending.spent_usd()))];
    if spending.held_usd() > 0.0 {
        detail.push(t!("limit-held", usd = fine_dollars(spending.held_usd())));
    }
    if spending.counted_usd() < cap.usd {
        detail.push(t!("limit-next", usd = fine_dollars(needs_usd)));
    }
    let text = t!("limit-cap", usd = dollars(cap.usd));
    Trouble { text, detail: detail.join(" "), cure: Cure::RaiseCap }
}

fn stopped(stop: &Stop, endpoint: &Endpoint) -> Option<Stoppage> {
    let (key, failure) = match stop {
        Stop::PriceUnseen(failure) => ("trouble-price-unseen", failure),
        Stop::Hopeless(failure) | Stop::KeptFailing(_, failure) => ("trouble-stopped", failure),
        _ => return None,
    };
    let (in_short, cure) = match failure.cause {
        FailureKind::BadKey => ("meter-bad-key", Cure::NewKey),
        FailureKind::NoCredit => ("meter-no-credit", Cure::ChooseOrRetry),
        _ => ("meter-stopped", Cure::ChooseOrRetry),
    };
    Trouble::of(key, failure, endpoint, cure).lasting(in_short)
}

impl App {
    fn stoppage(&self) -> Option<Stoppage> {
        let plain = |key: &str, cure| Trouble::new(t!(key), cure);
        match self.friends.minds {
            Minds::Players => {}
            Minds::Resting => {
                return plain("trouble-relay-resting", Cure::Nothing).lasting("meter-resting");
            }
            Minds::Spent => {
                return plain("trouble-relay-spent", Cure::Nothing).lasting("meter-capped");
            }
            _ => return None,
        }
        let Some(endpoint) = self.lending.endpoint() else {
            let key = if self.link.is_shared() { "trouble-none-lent" } else { "trouble-no-mind" };
            return plain(key, Cure::Choose).lasting("meter-no-mind");
        };
        if endpoint.is_embedded() && !self.setup.tab.is_ready() {
            return Trouble::new(self.setup.tab.in_words(), Cure::Choose)
                .lasting("meter-not-ready");
        }
        if let Some((_, why)) = self.lending.unusable.filter(|_| self.lending.has_given_up()) {
            let text = t!("trouble-hopeless", why = unusable_in_words(why), count = UNUSABLE_LIMIT);
            return Trouble::new(text, Cure::ChooseOrRetry).lasting("meter-stopped");
        }
        match self.lending.play.lender.state() {
            State::Stopped(stop) => stopped(&stop, endpoint),
            State::Capped(shortfall) => at_cap(&shortfall).lasting("meter-capped"),
            State::Throttled => plain("limit-rate", Cure::Nothing).lasting("meter-resting"),
            _ => None,
        }
    }

    pub(super) fn refresh_notice(&mut self) {
        let stoppage = self.stoppage();
        if stoppage != self.lending.notice.stoppage {
            self.lending.notice.stoppage = stoppage;
            self.clear_notice();
            self.recall_stoppage();
        }
    }

    /// Shows why nobody thinks, even if the player has closed that notice before.
    pub fn recall_stoppage(&mut self) {
        if let Some(stoppage) = self.lending.notice.stoppage.clone() {
            self.show_trouble(&stoppage.trouble);
        }
    }

    /// Hides a notice of passing trouble.
    pub(super) fn clear_notice(&mut self) {
        if self.lending.notice.stoppage.is_none() {
            dom::show("trouble", false);
        }
    }

    pub(super) fn tell_of_failure(&mut self, failure: &Failure) {
        let Some(endpoint) = self.lending.endpoint().cloned() else { return };
        self.refresh_notice();
        if self.lending.notice.stoppage.is_none() {
            self.show_trouble(&Trouble::of("trouble-passing", failure, &endpoint, Cure::Choose));
        }
        if failure.cause == FailureKind::Unreachable && !endpoint.is_openrouter() {
            let turn = self.lending.notice.turn;
            after(diagnose(endpoint), move |app, cure| {
                if app.lending.notice.turn == turn {
                    dom::write(&element("trouble-detail"), &cure);
                }
            });
        }
    }

    pub(super) fn tell_of_unusable(&mut self, why: Unusable) {
        if self.lending.notice.stoppage.is_none() {
            let text = t!("trouble-unusable", why = unusable_in_words(why));
            self.show_trouble(&Trouble::new(text, Cure::Choose));
        }
    }

    fn show_trouble(&mut self, Trouble { text, detail, cure }: &Trouble) {
        self.lending.notice.turn += 1;
        dom::write(&element("trouble-text"), text);
        dom::write(&element("trouble-detail"), detail);
        dom::show("retry", matches!(cure, Cure::ChooseOrRetry | Cure::NewKey));
        let label = match cure {
            Cure::RaiseCap => "trouble-raise",
            Cure::GivePrice => "trouble-price",
            Cure::NewKey => "trouble-key",
            _ => "trouble-change",
        };
        dom::write(&element("change-mind"), &t!(label));
        dom::show("change-mind", *cure != Cure::Nothing);
        dom::show("trouble", true);
    }
}
