//! The caps, and what has been spent against each.

use super::ledger::{Ledger, Load, Spending};
use super::pricing::{Pricing, Tokens};

/// With no price to go by, a dollar of cap buys this many calls: half a cent each, a mid-sized model's price.
const UNPRICED_CALLS_PER_USD: f64 = 200.0;
/// Sums of cents are not exact, and five calls of 0.01 should fit a cap of 0.05.
const ROUNDING_USD: f64 = 1e-12;

/// A limit on spending.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cap {
    /// In US dollars.
    pub usd: f64,
    /// On the calls that have no price, and so count as no dollars.
    pub unpriced_calls: u32,
}

impl Cap {
    /// So many dollars, and 200 unpriced calls for each.
    pub fn usd(usd: f64) -> Self {
        Self { usd, unpriced_calls: (usd * UNPRICED_CALLS_PER_USD).ceil() as u32 }
    }
}

/// Which calls a cap is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Span {
    /// All that this lender has made.
    SinceStart,
    /// Today's, with those in the ledgers that it has been shown.
    Today,
    /// Those of today's that were for other players.
    TodayForOthers,
}

/// Why the next call does not fit under a cap.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shortfall {
    /// Which cap.
    pub span: Span,
    /// The cap itself.
    pub cap: Cap,
    /// What counts against it.
    pub spending: Spending,
    /// The room that the call needs; none if it is the cap on unpriced calls that is reached.
    pub needs_usd: Option<f64>,
}

pub(super) struct Purse {
    pub caps: Vec<(Span, Cap)>,
    /// Calls that have ended.
    pub ledger: Ledger,
    since_start: Spending,
    /// The sum of the other ledgers.
    elsewhere: Ledger,
}

/// What one call under way counts as.
#[derive(Clone)]
pub(super) struct Hold {
    pub spending: Spending,
    pub for_others: bool,
}

impl Purse {
    pub fn new() -> Self {
        Self {
            caps: vec![],
            ledger: Ledger::new(),
            since_start: Spending::default(),
            elsewhere: Ledger::new(),
        }
    }

    pub fn turn_to(&mut self, day: u32) {
        self.ledger.turn_to(day);
        self.elsewhere.turn_to(day);
    }

    pub fn share_with(&mut self, others: &[Ledger]) {
        self.elsewhere = Ledger::new();
        self.elsewhere.turn_to(self.ledger.day);
        for other in others {
            self.elsewhere.add_spending(other);
            self.ledger.learn_from(other);
        }
    }

    pub fn take_over(&mut self, earlier: &Ledger) {
        // A clock that was once far ahead must not put off the next day until then.
        if self.ledger.day == 0 || earlier.day <= self.ledger.day + 1 {
            self.turn_to(earlier.day);
        }
        self.ledger.add_spending(earlier);
        self.ledger.learn_from(earlier);
        for spending in [&mut self.ledger.today, &mut self.ledger.today_for_others] {
            spending.lost_usd += std::mem::take(&mut spending.under_way_usd);
        }
    }

    pub fn charge(&mut self, charge: &Spending, for_others: bool) {
        self.since_start.add(charge);
        self.ledger.today.add(charge);
        if for_others {
            self.ledger.today_for_others.add(charge);
        }
    }

    /// Its own ledger, with calls under way in it: they are billed even if this lender never sees them end.
    pub fn ledger_with<'a>(&self, holds: impl Iterator<Item = &'a Hold>) -> Ledger {
        let mut ledger = self.ledger.clone();
        for hold in holds {
            ledger.today.add(&hold.spending);
            if hold.for_others {
                ledger.today_for_others.add(&hold.spending);
            }
        }
        ledger
    }

    pub fn spending<'a>(&self, span: Span, holds: impl Iterator<Item = &'a Hold>) -> Spending {
        let (own, elsewhere) = match span {
            Span::SinceStart => (&self.since_start, None),
            Span::Today => (&self.ledger.today, Some(&self.elsewhere.today)),
            Span::TodayForOthers => {
                (&self.ledger.today_for_others, Some(&self.elsewhere.today_for_others))
            }
        };
        let holds = holds.filter(|hold| hold.for_others || span != Span::TodayForOthers);
        let mut sum = own.clone();
        for part in holds.map(|hold| &hold.spending).chain(elsewhere) {
            sum.add(part);
        }
        sum
    }

    /// Turns an endpoint's unpriced calls into dollars, once its price is known.
    pub fn price_the_unpriced(&mut self, pricing: &Pricing) {
        for span in [Span::SinceStart, Span::Today, Span::TodayForOthers] {
            let all = self.spending(span, std::iter::empty());
            let mut correction = Spending::default();
            for tokens in [Tokens::Counted, Tokens::Unknown] {
                let key = pricing.unpriced_key(tokens);
                if let Some(&load) = all.unpriced.get(&key).filter(|load| load.calls > 0.0)
                    && let Some(usd) = pricing.usd(load)
                {
                    correction.unpriced.insert(key, load.negated());
                    match tokens {
                        Tokens::Counted => correction.reckoned_usd = usd,
                        Tokens::Unknown => correction.lost_usd = usd,
                    }
                }
            }
            match span {
                Span::SinceStart => self.since_start.add(&correction),
                Span::Today => self.ledger.today.add(&correction),
                Span::TodayForOthers => self.ledger.today_for_others.add(&correction),
            }
        }
    }
}

impl Shortfall {
    /// None if a call fits. One that is known to be free always does.
    pub(super) fn of(
        (span, cap): (Span, Cap),
        spending: Spending,
        pricing: &Pricing,
        worst: Load,
    ) -> Option<Self> {
        let most_usd = pricing.usd(worst);
        if most_usd == Some(0.0) {
            return None;
        }
        let room_usd = pricing.room_usd(worst);
        let left_usd = cap.usd - spending.counted_usd();
        if left_usd <= ROUNDING_USD || room_usd > left_usd + ROUNDING_USD {
            Some(Self { span, cap, spending, needs_usd: Some(room_usd) })
        } else if most_usd.is_none() && spending.unpriced_calls() >= cap.unpriced_calls {
            Some(Self { span, cap, spending, needs_usd: None })
        } else {
            None
        }
    }
}
