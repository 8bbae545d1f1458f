//! Lending the player's model to the host: its calls, their cost, and what to do when they fail.

use std::collections::BTreeMap;

use unscripted_core::Unusable;
use unscripted_core::endpoint::{Cause, Endpoint, Failure, Outcome};
use unscripted_core::protocol::{ClientMessage, DecisionId, Prompt};
use web_sys::AbortController;

use crate::app::{App, with_app};
use crate::call::call;
use crate::dom::{self, element};
use crate::words::name_of;

const FIRST_REST_S: f64 = 2.0;
const LONGEST_REST_S: f64 = 60.0;
/// After this many useless replies in a row, paying for more is no use.
const UNUSABLE_LIMIT: u32 = 12;

/// A call under way. Dropping it aborts the request.
struct Call(AbortController);

impl Drop for Call {
    fn drop(&mut self) {
        self.0.abort();
    }
}

#[derive(Default)]
pub(crate) struct Lender {
    pub endpoint: Option<Endpoint>,
    calls: BTreeMap<DecisionId, Call>,
    made: u32,
    /// None until a reply names a price.
    spent_usd: Option<f64>,
    failures_in_a_row: u32,
    unusable_in_a_row: u32,
    rest_until_s: Option<f64>,
}

impl App {
    /// Offers the chosen model afresh, or says that there is none.
    pub fn lend(&mut self) {
        (self.lender.failures_in_a_row, self.lender.unusable_in_a_row) = (0, 0);
        self.offer();
        match self.lender.endpoint {
            Some(_) => dom::show("trouble", false),
            None => self.show_trouble(&t!("trouble-no-mind"), "", false),
        }
        self.refresh_meter();
    }

    fn offer(&mut self) {
        self.lender.rest_until_s = None;
        self.send(ClientMessage::Lend {
            mind: self.lender.endpoint.as_ref().map(Endpoint::capacity),
        });
    }

    /// The host keeps the events of the calls that this abandons, so none is lost.
    pub fn withdraw(&mut self) {
        self.lender.rest_until_s = None;
        self.send(ClientMessage::Lend { mind: None });
    }

    pub fn end_rest_when_due(&mut self) {
        if self.lender.rest_until_s.is_some_and(|until| dom::now_s() >= until) {
            self.offer();
        }
    }

    pub fn ask_model(&mut self, id: DecisionId, prompt: &Prompt) {
        let (Some(endpoint), Ok(controller)) =
            (self.lender.endpoint.clone(), AbortController::new())
        else {
            return self.send(ClientMessage::Reply { id, text: None });
        };
        let (request, signal) = (endpoint.request(prompt), controller.signal());
        self.lender.calls.insert(id, Call(controller));
        self.lender.made += 1;
        self.refresh_meter();
        wasm_bindgen_futures::spawn_local(async move {
            let outcome = call(&endpoint, request, &signal).await;
            with_app(move |app| app.finish_call(id, outcome));
        });
    }

    pub fn abandon_call(&mut self, id: DecisionId, timed_out: bool) {
        if self.lender.calls.remove(&id).is_some() && timed_out {
            self.take_failure(&Cause::Timeout.into());
        }
        self.refresh_meter();
    }

    fn finish_call(&mut self, id: DecisionId, outcome: Outcome) {
        if let Some(usd) = outcome.usage.cost_usd {
            *self.lender.spent_usd.get_or_insert(0.0) += usd;
        }
        if self.lender.calls.remove(&id).is_some() {
            match &outcome.text {
                Ok(_) => self.lender.failures_in_a_row = 0,
                Err(failure) => self.take_failure(failure),
            }
            self.send(ClientMessage::Reply { id, text: outcome.text.ok() });
        }
        self.refresh_meter();
    }

    fn take_failure(&mut self, failure: &Failure) {
        self.lender.failures_in_a_row += 1;
        let (cause, failures) = (failure.cause, self.lender.failures_in_a_row);
        let server = self.lender.endpoint.as_ref().map_or("", Endpoint::url);
        let text = t!(format!("failure-{}", name_of(cause)), server = server);
        self.show_trouble(&text, &failure.detail, cause.needs_the_player());
        if cause.needs_the_player() {
            self.withdraw();
        } else if failures > 1 || cause == Cause::RateLimited {
            self.withdraw();
            let backoff = (FIRST_REST_S * 2_f64.powf(f64::from(failures - 1))).min(LONGEST_REST_S);
            let jittered = backoff * (0.5 + js_sys::Math::random() / 2.0);
            let rest = failure.retry_after_s.map_or(jittered, |asked| jittered.max(asked.into()));
            self.lender.rest_until_s = Some(dom::now_s() + rest);
        }
    }

    pub fn take_verdict(&mut self, unusable: Option<Unusable>) {
        let Some(why) = unusable else {
            self.lender.unusable_in_a_row = 0;
            return dom::show("trouble", false);
        };
        self.lender.unusable_in_a_row += 1;
        let (why, hopeless) = (
            t!(format!("unusable-{}", name_of(why))),
            self.lender.unusable_in_a_row >= UNUSABLE_LIMIT,
        );
        if hopeless {
            self.withdraw();
        }
        let key = if hopeless { "trouble-hopeless" } else { "trouble-unusable" };
        self.show_trouble(&t!(key, why = why, count = UNUSABLE_LIMIT), "", hopeless);
    }

    fn show_trouble(&self, text: &str, server_said: &str, waits_for_player: bool) {
        dom::write(&element("trouble-text"), text);
        let detail = if server_said.is_empty() {
            String::new()
        } else {
            t!("trouble-detail", said = server_said)
        };
        dom::write(&element("trouble-detail"), &detail);
        dom::show("retry", waits_for_player);
        dom::show("trouble", true);
    }

    fn refresh_meter(&self) {
        let Lender { made, spent_usd, calls, endpoint, .. } = &self.lender;
        let text = match spent_usd {
            Some(usd) => t!("meter", calls = *made, usd = format!("{usd:.4}")),
            None if endpoint.is_none() => t!("meter-no-mind"),
            None => t!("meter-unpriced", calls = *made),
        };
        dom::write(&element("meter"), &text);
        dom::mark(&element("open-mind"), "thinking", !calls.is_empty());
    }
}
