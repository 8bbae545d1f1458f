//! Lending the player's model to the host: passing questions to the lender, and answers back.

use unscripted_core::Unusable;
use unscripted_core::numbers::CALLS_PER_MINUTE;
use unscripted_core::protocol::{Capacity, ClientMessage, DecisionId, Minds, Prompt};
use unscripted_endpoint::lender::{Answer, Declined, Policy, Span, Step};
use unscripted_endpoint::{Endpoint, Tariff};
use web_sys::StorageEvent;

use super::desk::{Desk, Purpose};
use super::ledgers;
use super::limits::Limits;
use super::meter::Meter;
use super::trouble::Notice;
use crate::app::App;
use crate::dom::{self, element};

/// After this many useless replies in a row, paying for more is no use.
pub(super) const UNUSABLE_LIMIT: u32 = 12;
/// With its quoting, a longer reply could pass a relay's limit on a message. A real one is a tenth.
const REPLY_BYTES: usize = 15 << 10;
/// How often the lenders are told the time, for their rests and deadlines.
const CLOCK_S: f64 = 0.25;

pub(crate) struct Lending {
    pub(super) play: Desk,
    pub(super) trial: Desk,
    pub(super) limits: Limits,
    pub(super) meter: Meter,
    pub(super) notice: Notice,
    /// What the host was last offered. Nothing is called for without it.
    offered: Option<Capacity>,
    /// The latest useless replies in a row: how many, and what was wrong with the last.
    pub(super) unusable: Option<(u32, Unusable)>,
    /// The browser would not store the day's spending.
    pub(super) is_unstored: bool,
    /// A host has welcomed the player, and said whose models it wants.
    has_host: bool,
    has_told_of_others: bool,
    clock_s: f64,
}

impl Lending {
    pub fn new() -> Self {
        Self {
            play: Desk::new(Policy::Tab),
            trial: Desk::new(Policy::Trial),
            limits: Limits::default(),
            meter: Meter::default(),
            notice: Notice::default(),
            offered: None,
            unusable: None,
            is_unstored: false,
            has_host: false,
            has_told_of_others: false,
            clock_s: 0.0,
        }
    }

    pub(super) fn endpoint(&self) -> Option<&Endpoint> {
        self.play.lender.endpoint()
    }

    /// Calls a minute.
    pub fn ceiling(&self) -> u32 {
        self.endpoint().map_or(CALLS_PER_MINUTE, |_| self.limits.ceiling)
    }

    pub(super) fn has_given_up(&self) -> bool {
        self.unusable.is_some_and(|(count, _)| count >= UNUSABLE_LIMIT)
    }
}

impl App {
    pub(super) fn open_lending(&mut self) {
        self.share_ledgers();
        dom::on(&dom::window(), "storage", |app, event: &StorageEvent| {
            if event.key().is_none_or(|name| ledgers::is_item(&name)) {
                app.share_ledgers();
            }
        });
    }

    pub(super) fn choose_mind(&mut self, endpoint: Endpoint, tariff: Tariff, limits: Limits) {
        self.lending.limits = limits;
        self.lending.unusable = None;
        self.lending.has_told_of_others = false;
        self.with_lender(Purpose::Play, |lender| {
            lender.set_caps(&limits.caps());
            lender.lend(endpoint, tariff);
        });
        self.share_ledgers();
    }

    /// Another tab has changed them.
    pub fn apply_stored_limits(&mut self) {
        let limits = Limits::stored(&self.settings);
        limits.show();
        self.lending.limits = limits;
        self.with_lender(Purpose::Play, |lender| lender.set_caps(&limits.caps()));
    }

    pub fn choose_no_mind(&mut self) {
        self.with_lender(Purpose::Play, |lender| lender.withdraw());
    }

    /// Only the player does this, so that no relay can undo a stop.
    pub(super) fn try_again(&mut self) {
        self.lending.unusable = None;
        self.clear_notice();
        self.with_lender(Purpose::Play, |lender| lender.resume());
    }

    /// Tells a host what is lent, whatever it was told before.
    pub fn lend(&mut self) {
        self.lending.has_host = true;
        self.lending.offered = self.offer();
        self.send(ClientMessage::Lend { mind: self.lending.offered });
        dom::show("open-mind", self.friends.minds == Minds::Players);
        self.follow_lender();
    }

    fn offer(&self) -> Option<Capacity> {
        let is_loading = self.lending.endpoint()?.is_embedded() && !self.setup.tab.is_ready();
        let is_wanted = self.lending.has_host && self.friends.minds == Minds::Players;
        if is_loading || !is_wanted || self.lending.has_given_up() {
            return None;
        }
        let mut offer = self.lending.play.lender.offer()?;
        offer.calls_per_minute = self.lending.limits.ceiling;
        Some(offer)
    }

    /// Keeps the host, the notice and the meter in step with the lender.
    pub(super) fn follow_lender(&mut self) {
        let offer = self.offer();
        if offer != self.lending.offered {
            self.lending.offered = offer;
            self.send(ClientMessage::Lend { mind: offer });
            // The host keeps the events of the questions that it then abandons, so none is lost.
            if offer.is_none() {
                self.drop_calls();
            }
        }
        if self.lending.has_host {
            self.refresh_notice();
            self.refresh_meter();
        }
    }

    /// For when nobody is there to take the answers.
    pub fn drop_calls(&mut self) {
        self.with_lender(Purpose::Play, |lender| lender.abandon_all());
    }

    pub fn watch_calls(&mut self) {
        let now_s = dom::now_s();
        if now_s < self.lending.clock_s + CLOCK_S {
            return;
        }
        self.lending.clock_s = now_s;
        let running = element("stopped").hidden() && !self.link.is_paused();
        self.lending.meter.keep_time(now_s, running && self.lending.offered.is_some());
        self.with_lender(Purpose::Play, |_| ());
        if self.lending.trial.lender.is_calling() {
            self.with_lender(Purpose::Trial, |_| ());
        }
    }

    pub fn ask_model(&mut self, id: DecisionId, prompt: Prompt, for_others: bool) {
        if self.lending.offered.is_none() || dom::document().hidden() {
            self.send(ClientMessage::Reply { id, text: None });
        } else {
            self.with_lender(Purpose::Play, |lender| lender.ask(id, prompt, for_others));
        }
    }

    pub fn abandon_call(&mut self, id: DecisionId, timed_out: bool) {
        self.with_lender(Purpose::Play, |lender| lender.abandon(id, timed_out));
    }

    pub(super) fn take_step_of_play(&mut self, step: Step<DecisionId>) {
        match step {
            Step::Answer(id, answer) => self.pass_on(id, answer),
            Step::Decline(id, why) => {
                self.send(ClientMessage::Reply { id, text: None });
                self.tell_of_decline(why);
            }
            Step::Failed(failure) => {
                self.tell_of_failure(&failure);
                // Withdrawn before it hears of the failure, the host spends none of the question's tries.
                self.follow_lender();
            }
            Step::Learnt(dialect) => {
                if let Some(endpoint) = self.lending.endpoint() {
                    self.settings.keep_dialect(endpoint.name(), dialect);
                }
            }
            _ => {}
        }
    }

    fn pass_on(&mut self, id: DecisionId, answer: Answer) {
        if answer.outcome.text.is_ok() {
            let asked = self.lending.endpoint().map_or("", |mind| &mind.models()[0]);
            self.story.journal.note_reply(id, &answer, asked);
            self.lending.meter.time_call(answer.seconds);
        }
        let mut text = answer.outcome.text.ok();
        if text.take_if(|text| serde_json::json!(text).to_string().len() > REPLY_BYTES).is_some() {
            self.take_verdict(Some(Unusable::TooLong));
        }
        self.send(ClientMessage::Reply { id, text });
    }

    fn tell_of_decline(&mut self, why: Declined) {
        // While calls for others are under way, it may be only their holds that leave no room.
        let is_spent = self.lending.play.lender.spending(Span::TodayForOthers).under_way_usd == 0.0;
        match why {
            Declined::TooLarge => self.toast(&t!("limit-size")),
            Declined::ForOthers if is_spent && !self.lending.has_told_of_others => {
                self.lending.has_told_of_others = true;
                crate::log::narrate(&t!("limit-others"));
            }
            _ => {}
        }
    }

    pub fn take_verdict(&mut self, unusable: Option<Unusable>) {
        // A late verdict must not undo a stop.
        if self.lending.has_given_up() {
            return;
        }
        let so_far = self.lending.unusable.map_or(0, |(count, _)| count);
        self.lending.unusable = unusable.map(|why| (so_far + 1, why));
        match unusable {
            Some(why) => self.tell_of_unusable(why),
            None => self.clear_notice(),
        }
        self.follow_lender();
    }
}
