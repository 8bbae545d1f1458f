//! The form's limits on money and calls.

use unscripted_core::numbers::{CALLS_PER_MINUTE, CALLS_PER_MINUTE_LIMIT};
use unscripted_endpoint::lender::{Cap, Span};

use super::meter::dollars;
use super::setup::Fault;
use crate::dom::field;
use crate::settings::Settings;

const MOST_USD: f64 = 1000.0;
const MOST_UNPRICED_CALLS: u32 = 100_000;

/// All but the ceiling are for a day.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Limits {
    pub usd: f64,
    pub for_others_usd: f64,
    pub unpriced_calls: u32,
    /// Calls a minute.
    pub ceiling: u32,
}

impl Default for Limits {
    fn default() -> Self {
        let cap = Cap::usd(0.25);
        Self {
            usd: cap.usd,
            for_others_usd: 0.05,
            unpriced_calls: cap.unpriced_calls,
            ceiling: CALLS_PER_MINUTE,
        }
    }
}

/// An amount as people type it, with a dollar sign or a decimal comma.
pub(super) fn typed_usd(id: &'static str) -> Result<f64, Fault> {
    let typed = field(id).value();
    let plain = typed.trim().trim_matches('$').trim().replace(',', ".");
    // "1,000" could be one dollar or a thousand.
    let thousands = typed
        .split_once(',')
        .is_some_and(|(whole, rest)| rest.trim().len() == 3 && !whole.ends_with('0'));
    let usd = plain.parse().ok().filter(|usd| (0.0..=MOST_USD).contains(usd) && !thousands);
    usd.ok_or_else(|| (id, t!("setup-bad-amount", most = MOST_USD)))
}

fn typed_calls(id: &'static str, most: u32) -> Result<u32, Fault> {
    let calls = field(id).value().trim().parse().ok().filter(|calls| (1..=most).contains(calls));
    calls.ok_or_else(|| (id, t!("setup-bad-calls", most = most)))
}

impl Limits {
    pub fn stored(settings: &Settings) -> Self {
        let usual = Self::default();
        Self {
            usd: settings.cap_usd.unwrap_or(usual.usd),
            for_others_usd: settings.for_others_usd.unwrap_or(usual.for_others_usd),
            unpriced_calls: settings.unpriced_calls.unwrap_or(usual.unpriced_calls),
            ceiling: settings.ceiling.unwrap_or(usual.ceiling),
        }
    }

    /// A default is left unset, so that a later release can change it.
    pub fn store(self, settings: &mut Settings) {
        let usual = Self::default();
        settings.cap_usd = Some(self.usd).filter(|&usd| usd != usual.usd);
        settings.for_others_usd =
            Some(self.for_others_usd).filter(|&usd| usd != usual.for_others_usd);
        settings.unpriced_calls =
            Some(self.unpriced_calls).filter(|&calls| calls != usual.unpriced_calls);
        settings.ceiling = Some(self.ceiling).filter(|&calls| calls != usual.ceiling);
    }

    pub fn show(self) {
        field("cap").set_value(&dollars(self.usd));
        field("others").set_value(&dollars(self.for_others_usd));
        field("unpriced-calls").set_value(&self.unpriced_calls.to_string());
        field("ceiling").set_value(&self.ceiling.to_string());
    }

    /// A slip in a field that is out of sight could not be mended, so that one keeps its stored value.
    pub fn typed(settings: &Settings) -> Result<Self, Fault> {
        fn or_stored<T>(typed: Result<T, Fault>, stored: T) -> Result<T, Fault> {
            typed.or_else(|fault| match field(fault.0).offset_parent() {
                Some(_) => Err(fault),
                None => Ok(stored),
            })
        }
        let stored = Self::stored(settings);
        let unpriced_calls = typed_calls("unpriced-calls", MOST_UNPRICED_CALLS);
        Ok(Self {
            usd: or_stored(typed_usd("cap"), stored.usd)?,
            for_others_usd: or_stored(typed_usd("others"), stored.for_others_usd)?,
            unpriced_calls: or_stored(unpriced_calls, stored.unpriced_calls)?,
            ceiling: typed_calls("ceiling", CALLS_PER_MINUTE_LIMIT)?,
        })
    }

    /// Other players get the same share of the unpriced calls as of the money.
    pub fn caps(self) -> [(Span, Cap); 2] {
        let mut all = Cap::usd(self.usd);
        all.unpriced_calls = self.unpriced_calls;
        let mut others = Cap::usd(self.for_others_usd);
        let share = (self.for_others_usd / self.usd).min(1.0);
        others.unpriced_calls = (f64::from(self.unpriced_calls) * share).ceil() as u32;
        [(Span::Today, all), (Span::TodayForOthers, others)]
    }
}
