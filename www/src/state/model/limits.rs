//! The limits on money and calls.

use unscripted_core::numbers::{CALLS_PER_MINUTE, CALLS_PER_MINUTE_LIMIT};
use unscripted_endpoint::lender::{Cap, Span};

use super::meter::dollars;
use super::{Fault, Field};
use crate::state::settings::Settings;

const MOST_USD: f64 = 1000.0;
const MOST_UNPRICED_CALLS: u32 = 100_000;

/// All but the ceiling are for a day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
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

/// The limits as they stand in their fields.
pub struct TypedLimits {
    pub usd: String,
    pub for_others_usd: String,
    pub unpriced_calls: String,
    pub ceiling: String,
}

impl TypedLimits {
    pub fn of(limits: Limits) -> Self {
        Self {
            usd: dollars(limits.usd),
            for_others_usd: dollars(limits.for_others_usd),
            unpriced_calls: limits.unpriced_calls.to_string(),
            ceiling: limits.ceiling.to_string(),
        }
    }

    /// A slip in a field that is out of sight could not be mended, so that one keeps its stored value.
    pub fn read(&self, stored: Limits, hidden: &[Field]) -> Result<Limits, Fault> {
        fn or<T>(typed: Result<T, Fault>, stored: T, hidden: &[Field]) -> Result<T, Fault> {
            match typed {
                Err(fault) if hidden.contains(&fault.field) => Ok(stored),
                typed => typed,
            }
        }
        let usd = read_usd(&self.usd, Field::Cap);
        let for_others_usd = read_usd(&self.for_others_usd, Field::ForOthers);
        let calls = read_calls(&self.unpriced_calls, Field::UnpricedCalls, MOST_UNPRICED_CALLS);
        Ok(Limits {
            usd: or(usd, stored.usd, hidden)?,
            for_others_usd: or(for_others_usd, stored.for_others_usd, hidden)?,
            unpriced_calls: or(calls, stored.unpriced_calls, hidden)?,
            ceiling: read_calls(&self.ceiling, Field::Ceiling, CALLS_PER_MINUTE_LIMIT)?,
        })
    }
}

/// An amount as people type it, with a dollar sign or a decimal comma.
pub fn read_usd(typed: &str, field: Field) -> Result<f64, Fault> {
    let plain = typed.trim().trim_matches('$').trim().replace(',', ".");
    // "1,000" could be one dollar or a thousand.
    let is_unclear = typed
        .split_once(',')
        .is_some_and(|(whole, rest)| rest.trim().len() == 3 && !whole.ends_with('0'));
    let usd = plain.parse().ok().filter(|usd| (0.0..=MOST_USD).contains(usd) && !is_unclear);
    usd.ok_or_else(|| Fault::new(field, t!("setup-bad-amount", most = MOST_USD)))
}

fn read_calls(typed: &str, field: Field, most: u32) -> Result<u32, Fault> {
    let calls = typed.trim().parse().ok().filter(|calls| (1..=most).contains(calls));
    calls.ok_or_else(|| Fault::new(field, t!("setup-bad-calls", most = most)))
}
