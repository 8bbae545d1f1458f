//! Lending the player's model to the host: its calls, and what to do when they fail.

use std::collections::BTreeMap;

use unscripted_core::Unusable;
use unscripted_core::endpoint::{Cause, Endpoint, Failure, Outcome};
use unscripted_core::protocol::{Capacity, ClientMessage, DecisionId, Minds, Prompt};
use web_sys::AbortController;

use super::call::call;
use super::meter::{Meter, dollars};
use super::purse::{Limit, Purse, Stake};
use super::server;
use crate::app::{App, after};
use crate::dom::{self, element};
use crate::words::name_of;

/// After this many useless replies in a row, paying for more is no use.
const UNUSABLE_LIMIT: u32 = 12;
/// With its quoting, a longer reply could pass a relay's limit on a message. A real one is a tenth.
const REPLY_BYTES: usize = 15 << 10;

/// A call under way. Dropping it aborts the request.
pub(super) struct Call {
    controller: AbortController,
    started_s: f64,
    deadline_s: f64,
}

impl Drop for Call {
    fn drop(&mut self) {
        self.controller.abort();
    }
}

#[derive(Default)]
pub(crate) struct Lender {
    pub endpoint: Option<Endpoint>,
    pub(super) purse: Purse,
    pub(super) meter: Meter,
    /// Calls a minute.
    pub ceiling: u32,
    /// What the host was last offered. Nothing beyond it is called for.
    lent: Option<Capacity>,
    pub(super) calls: BTreeMap<DecisionId, Call>,
    others_paid_up: bool,
    failures_in_a_row: u32,
    unusable_in_a_row: u32,
    rest_until_s: Option<f64>,
}

/// What a notice of trouble lets the player do.
#[derive(PartialEq)]
enum Cure {
    Nothing,
    Choose,
    ChooseOrRetry,
    RaiseCap,
}

impl App {
    /// Offers the chosen model afresh, or says that there is none.
    pub fn lend(&mut self) {
        (self.lender.failures_in_a_row, self.lender.unusable_in_a_row) = (0, 0);
        self.lender.others_paid_up = !self.lender.purse.pays_for_others();
        self.offer();
        match (self.friends.minds, &self.lender.endpoint) {
            (Minds::Resting, _) => show_trouble(&t!("trouble-relay-resting"), "", Cure::Nothing),
            (Minds::Spent, _) => show_trouble(&t!("trouble-relay-spent"), "", Cure::Nothing),
            (Minds::Players, None) if self.link.is_shared() => {
                show_trouble(&t!("trouble-none-lent"), "", Cure::Choose)
            }
            (Minds::Players, None) => show_trouble(&t!("trouble-no-mind"), "", Cure::Choose),
            (Minds::Players, Some(mind)) if mind.is_embedded() && !self.setup.tab.is_ready() => {
                show_trouble(&self.setup.tab.in_words(), "", Cure::Choose)
            }
            _ => dom::show("trouble", false),
        }
        dom::show("open-mind", self.friends.minds == Minds::Players);
        self.refresh_meter();
    }

    /// Until a reply names a price, a relay gets one call at a time and cannot abort it, since an
    /// aborted call is billed unseen.
    fn is_blind(&self) -> bool {
        let priced = self.lender.endpoint.as_ref().is_some_and(Endpoint::is_openrouter);
        self.link.is_shared() && priced && !self.lender.purse.knows_prices()
    }

    fn offer(&mut self) {
        let endpoint =
            self.lender.endpoint.as_ref().filter(|_| self.friends.minds == Minds::Players);
        let endpoint = endpoint.filter(|mind| !mind.is_embedded() || self.setup.tab.is_ready());
        let mut mind = endpoint.map(Endpoint::capacity);
        if let Some(mind) = &mut mind {
            (mind.for_others, mind.calls_per_minute) =
                (!self.lender.others_paid_up, self.lender.ceiling);
            mind.at_once = if self.is_blind() { 1 } else { mind.at_once };
        }
        (self.lender.lent, self.lender.rest_until_s) = (mind, None);
        self.send(ClientMessage::Lend { mind });
    }

    /// The host keeps the events of the calls that this abandons, so none is lost.
    pub fn withdraw(&mut self) {
        self.drop_calls();
        self.send(ClientMessage::Lend { mind: None });
    }

    pub fn drop_calls(&mut self) {
        (self.lender.lent, self.lender.rest_until_s) = (None, None);
        self.lender.calls.clear();
        self.refresh_meter();
    }

    /// Ends a rest, and any call that a host has let run over its time.
    pub fn watch_calls(&mut self) {
        let now_s = dom::now_s();
        let running = element("stopped").hidden() && !self.link.is_paused();
        self.lender.meter.keep_time(now_s, running && self.lender.lent.is_some());
        if self.lender.rest_until_s.is_some_and(|until_s| now_s >= until_s) {
            self.offer();
        }
        if self.lender.calls.extract_if(.., |_, call| now_s > call.deadline_s).count() > 0 {
            self.take_failure(&Cause::Timeout.into());
            self.refresh_meter();
        }
    }

    pub fn ask_model(&mut self, id: DecisionId, prompt: &Prompt, for_others: bool) {
        if self.start_call(id, prompt, for_others).is_none() {
            self.send(ClientMessage::Reply { id, text: None });
        }
        self.refresh_meter();
    }

    fn start_call(&mut self, id: DecisionId, prompt: &Prompt, for_others: bool) -> Option<()> {
        let Lender { lent, calls, .. } = &self.lender;
        let within = |lent: &Capacity| {
            calls.len() < lent.at_once as usize && (lent.for_others || !for_others)
        };
        let lent = lent
            .filter(|lent| within(lent) && !calls.contains_key(&id) && !dom::document().hidden())?;
        let (endpoint, controller) = (self.lender.endpoint.clone()?, AbortController::new().ok()?);
        let (request, signal, now_s) =
            (endpoint.request(prompt), controller.signal(), dom::now_s());
        let stake = self.lender.purse.stake(request.body.len(), for_others, now_s);
        let stake = stake.map_err(|limit| self.reach_limit(limit)).ok()?;
        // A second's grace lets the host be the one to call time.
        self.lender.calls.insert(
            id,
            Call {
                controller,
                started_s: now_s,
                deadline_s: now_s + f64::from(lent.timeout_s + 1),
            },
        );
        after(call(endpoint, prompt.clone(), signal.clone()), move |app, (outcome, asked)| {
            if outcome.text.is_ok() && !signal.aborted() {
                app.keep_dialect(&asked);
            }
            app.finish_call(id, stake, outcome, signal.aborted());
        });
        Some(())
    }

    fn reach_limit(&mut self, limit: Limit) {
        match limit {
            Limit::Size => self.toast(&t!("limit-size")),
            // Calls under way may finish. They are counted at their worst, so there may be room then.
            _ if !self.lender.calls.is_empty() => {}
            Limit::Rate(until_s) => {
                self.withdraw();
                self.lender.rest_until_s = Some(until_s);
                show_trouble(&t!("limit-rate"), "", Cure::Nothing);
            }

            Limit::ForOthers => {
                self.lender.others_paid_up = true;
                self.offer();
                crate::log::narrate(&t!("limit-others"));
            }
            Limit::Cap => {
                self.withdraw();
                show_trouble(
                    &t!("limit-cap", usd = dollars(self.lender.purse.cap_usd)),
                    "",
                    Cure::RaiseCap,
                );
            }
        }
    }

    pub fn abandon_call(&mut self, id: DecisionId, timed_out: bool) {
        if !self.is_blind() && self.lender.calls.remove(&id).is_some() && timed_out {
            self.take_failure(&Cause::Timeout.into());
        }
        self.refresh_meter();
    }

    fn finish_call(&mut self, id: DecisionId, stake: Stake, outcome: Outcome, aborted: bool) {
        let was_blind = self.is_blind();
        let usd = self.lender.purse.settle(stake, &outcome);
        if !aborted && let Some(call) = self.lender.calls.remove(&id) {
            match &outcome.text {
                Ok(_) => {
                    self.lender.failures_in_a_row = 0;
                    let (seconds, asked) = (
                        dom::now_s() - call.started_s,
                        self.lender.endpoint.as_ref().map_or("", |mind| &mind.models()[0]),
                    );
                    self.story.journal.note_reply(id, &outcome, asked, seconds, usd);
                    self.lender.meter.time_call(seconds);
                }
                Err(failure) => self.take_failure(failure),
            }
            let text = outcome
                .text
                .ok()
                .filter(|text| serde_json::json!(text).to_string().len() <= REPLY_BYTES);
            self.send(ClientMessage::Reply { id, text });
        }
        if was_blind && !self.is_blind() && self.lender.lent.is_some() {
            self.offer();
        }
        self.refresh_meter();
    }

    fn take_failure(&mut self, failure: &Failure) {
        self.lender.failures_in_a_row += 1;
        let (cause, failures) = (failure.cause, self.lender.failures_in_a_row);
        let Some(endpoint) = self.lender.endpoint.clone() else { return };
        let text = t!(
            if cause.needs_the_player() { "trouble-stopped" } else { "trouble-passing" },
            why = in_words(cause, &endpoint)
        );
        if cause == Cause::Unreachable && !endpoint.is_openrouter() {
            after(server::diagnose(endpoint), |app, cure| {
                if app.lender.failures_in_a_row > 0 {
                    dom::write(&element("trouble-detail"), &cure);
                }
            });
        }
        show_trouble(
            &text,
            &failure.detail,
            if cause.needs_the_player() { Cure::ChooseOrRetry } else { Cure::Choose },
        );
        let rest_s = failure.rest_s(failures, js_sys::Math::random());
        if cause.needs_the_player() {
            self.withdraw();
        } else if rest_s > 0.0 {
            self.withdraw();
            self.lender.rest_until_s = Some(dom::now_s() + rest_s);
        }
    }

    pub fn take_verdict(&mut self, unusable: Option<Unusable>) {
        let Some(why) = unusable else {
            self.lender.unusable_in_a_row = 0;
            // A late verdict must not hide why calls have stopped since.
            return self.lender.lent.iter().for_each(|_| dom::show("trouble", false));
        };
        self.lender.unusable_in_a_row += 1;
        let (why, hopeless) = (
            t!(format!("unusable-{}", name_of(why))),
            self.lender.unusable_in_a_row >= UNUSABLE_LIMIT,
        );
        if hopeless {
            self.withdraw();
        }
        let (key, cure) = if hopeless {
            ("trouble-hopeless", Cure::ChooseOrRetry)
        } else {
            ("trouble-unusable", Cure::Choose)
        };
        show_trouble(&t!(key, why = why, count = UNUSABLE_LIMIT), "", cure);
    }
}

/// What went wrong, and the cure.
pub(super) fn in_words(cause: Cause, endpoint: &Endpoint) -> String {
    match cause {
        Cause::Timeout if endpoint.is_embedded() => t!("failure-too_slow_here"),
        _ => t!(format!("failure-{}", name_of(cause)), server = endpoint.url()),
    }
}

/// The same, with the server's own words.
pub(super) fn in_full(failure: &Failure, endpoint: &Endpoint) -> String {
    let said = (!failure.detail.is_empty()).then(|| t!("trouble-detail", said = &failure.detail));
    format!("{} {}", in_words(failure.cause, endpoint), said.unwrap_or_default())
}

fn show_trouble(text: &str, server_said: &str, cure: Cure) {
    dom::write(&element("trouble-text"), text);
    let detail = if server_said.is_empty() {
        String::new()
    } else {
        t!("trouble-detail", said = server_said)
    };
    dom::write(&element("trouble-detail"), &detail);
    dom::show("retry", cure == Cure::ChooseOrRetry);
    dom::show("change-mind", matches!(cure, Cure::Choose | Cure::ChooseOrRetry));
    dom::show("raise-cap", cure == Cure::RaiseCap);
    dom::show("trouble", true);
}
