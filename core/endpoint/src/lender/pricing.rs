//! What a call can cost before it is made, and what it counts as afterwards.

use super::ledger::{Ledger, Load, Rate, Spending};
use crate::{Endpoint, Outcome, Tariff};

/// How many times dearer than a token read a token written is taken to be, at most.
const OUTPUT_WEIGHT: f64 = 8.0;
/// When a server names a cost but no tokens, the request is taken to have had this few.
const MOST_BYTES_PER_TOKEN: f64 = 6.0;

/// Whether the server said how many tokens a call used.
#[derive(Clone, Copy)]
pub(super) enum Tokens {
    Counted,
    /// The call is taken to have used the most that it could.
    Unknown,
}

/// All that is known of one endpoint's price.
pub(super) struct Pricing {
    name: String,
    tariff: Tariff,
    /// The dearest that any of its models has shown.
    seen: Rate,
    has_replied: bool,
    /// Each model that could answer has named a cost above zero.
    all_seen: bool,
    /// It is a router, whose next model may be any.
    varies: bool,
    /// It is OpenRouter, which bills the calls itself, so even a cost of zero is believed.
    knows_costs: bool,
}

fn rate_key(endpoint: &Endpoint, model: &str) -> String {
    format!("{} {model}", endpoint.url())
}

/// The largest that a request can turn out to be: no token is less than a byte.
pub(super) fn worst_load(endpoint: &Endpoint, request_bytes: usize) -> Load {
    let written = endpoint.dialect().output_tokens().into();
    Load { calls: 1.0, read: request_bytes as f64, written }
}

/// Notes what a reply shows of its model's price.
pub(super) fn learn(ledger: &mut Ledger, endpoint: &Endpoint, worst: Load, outcome: &Outcome) {
    let cost_usd = outcome.usage.cost_usd.unwrap_or(0.0);
    let fewest_tokens = worst.read / MOST_BYTES_PER_TOKEN;
    let tokens = outcome.usage.tokens().map_or(fewest_tokens, |(read, written)| read + written);
    let seen = Rate {
        day: ledger.day,
        names_cost: outcome.usage.cost_usd.is_some(),
        dearest_call_usd: cost_usd,
        token_usd: cost_usd / tokens,
    };
    // A reply names its model without a routing suffix, and may add a date.
    let answered = outcome.model.as_deref().unwrap_or_default();
    let stem = |model: &str| model.split(':').next().unwrap_or_default().to_owned();
    let models = endpoint.asked_models();
    let fitting = models.iter().filter(|model| answered.starts_with(&stem(model)));
    let model = fitting.max_by_key(|model| (*model == answered, stem(model).len()));
    ledger.learn(&rate_key(endpoint, model.unwrap_or(&models[0])), seen);
}

impl Pricing {
    pub fn of(endpoint: &Endpoint, tariff: Tariff, ledger: &Ledger) -> Self {
        let models = endpoint.asked_models();
        let rate_of = |model: &String| ledger.rates.get(&rate_key(endpoint, model)).copied();
        let rates: Vec<Rate> = models.iter().filter_map(rate_of).collect();
        let charging = rates.iter().filter(|rate| rate.dearest_call_usd > 0.0);
        let is_router = |model: &String| model.starts_with("openrouter/") || model.contains('@');
        Self {
            name: endpoint.name(),
            tariff,
            seen: rates.iter().copied().fold(Rate::default(), Rate::max),
            has_replied: !rates.is_empty() || endpoint.is_embedded(),
            all_seen: charging.count() == models.len(),
            varies: endpoint.is_openrouter() && models.iter().any(is_router),
            knows_costs: endpoint.is_openrouter(),
        }
    }

    /// The key under which a ledger stores this endpoint's unpriced calls.
    pub fn unpriced_key(&self, tokens: Tokens) -> String {
        match tokens {
            Tokens::Counted => format!("{} counted", self.name),
            Tokens::Unknown => format!("{} lost", self.name),
        }
    }

    /// What some calls cost, by the tariff or the rates seen, whichever is more. None if neither says.
    pub fn usd(&self, load: Load) -> Option<f64> {
        let by_tokens = self.seen.token_usd * (load.read + OUTPUT_WEIGHT * load.written);
        let seen = by_tokens.max(self.seen.dearest_call_usd * load.calls);
        match self.tariff.usd(load.calls, load.read, load.written) {
            Some(said) => Some(said.max(seen)),
            None => self.all_seen.then_some(seen),
        }
    }

    /// The room that a call needs under a cap: its most by the tariff, or the dearest call seen.
    pub fn room_usd(&self, worst: Load) -> f64 {
        let said = self.tariff.usd(worst.calls, worst.read, worst.written);
        said.unwrap_or(0.0).max(self.seen.dearest_call_usd)
    }

    /// Whether a call can be given up half way, and still be counted at no less than it cost.
    pub fn is_bounded(&self) -> bool {
        match self.tariff {
            Tariff::Unknown => self.all_seen,
            // A gateway on this computer looks like a home server until it names a cost.
            Tariff::PerCall(_) => self.has_replied,
            Tariff::PerToken(_) => true,
        }
    }

    /// Whether calls may overlap. A server that has named only a cost of zero may yet name another.
    pub fn is_known(&self) -> bool {
        let may_yet_charge = self.seen.names_cost && self.seen.dearest_call_usd == 0.0;
        let is_listed = matches!(self.tariff, Tariff::PerToken(_));
        self.has_replied && self.is_bounded() && !self.varies && (is_listed || !may_yet_charge)
    }

    /// Whether the server has shown that it names no costs, and nobody has given its price.
    pub fn is_unpriced(&self) -> bool {
        self.tariff == Tariff::Unknown && self.has_replied && !self.seen.names_cost
    }

    /// What a call counts as while it is under way.
    pub fn hold(&self, worst: Load) -> Spending {
        let mut hold = Spending { calls: 1, ..Spending::default() };
        match self.usd(worst) {
            Some(usd) => hold.under_way_usd = usd,
            None => {
                hold.unpriced.insert(self.unpriced_key(Tokens::Unknown), worst);
            }
        }
        hold
    }

    /// What it counts as once it has ended.
    pub fn charge(&self, worst: Load, outcome: &Outcome) -> Spending {
        let mut charge = Spending::default();
        if !outcome.may_be_billed() {
            return charge;
        }
        let used = outcome.usage.tokens().map(|(read, written)| Load { calls: 1.0, read, written });
        charge.calls = 1;
        charge.tokens = used.map_or(0, |load| (load.read + load.written) as u64);
        let load = used.unwrap_or(worst);
        let is_exact = used.is_some() || matches!(self.tariff, Tariff::PerCall(_));
        // A gateway names a cost of zero for a model whose price it does not know.
        let is_believed =
            |&usd: &f64| usd > 0.0 || self.knows_costs || self.tariff == Tariff::Unknown;
        let tokens = if used.is_some() { Tokens::Counted } else { Tokens::Unknown };
        match (outcome.usage.cost_usd.filter(is_believed), self.reckon(load, tokens)) {
            (Some(usd), _) => charge.named_usd = usd,
            (None, Some(usd)) if is_exact => charge.reckoned_usd = usd,
            (None, Some(usd)) => charge.lost_usd = usd,
            (None, None) => {
                charge.unpriced.insert(self.unpriced_key(tokens), load);
            }
        }
        charge
    }

    /// A call's cost when its reply names none. Counted tokens at a known price are exact, so the
    /// dearest call seen does not raise the result.
    fn reckon(&self, load: Load, tokens: Tokens) -> Option<f64> {
        match (self.tariff, tokens) {
            (Tariff::PerToken(price), Tokens::Counted) => Some(price.usd(load.read, load.written)),
            _ => self.usd(load),
        }
    }
}
