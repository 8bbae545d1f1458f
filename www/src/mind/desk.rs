//! A lender with its requests under way. Play has one and "Test this mind" another, under one cap.

use std::collections::BTreeMap;

use unscripted_core::protocol::DecisionId;
use unscripted_endpoint::Lender;
use unscripted_endpoint::lender::{AttemptId, Ledger, Policy, Step};

use super::call::{self, Transfer};
use super::ledgers;
use crate::app::{App, with_app};
use crate::dom;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Play,
    Trial,
}

pub(super) struct Desk {
    pub lender: Lender<DecisionId>,
    transfers: BTreeMap<AttemptId, Transfer>,
    /// Where its ledger is stored.
    item: String,
}

impl Desk {
    pub fn new(policy: Policy) -> Self {
        let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
        let mut lender = Lender::new(policy, seed);
        lender.set_time(dom::now_s(), ledgers::today());
        Self { lender, transfers: BTreeMap::new(), item: ledgers::new_item() }
    }

    fn store_ledger(&self) -> bool {
        ledgers::store(&self.item, &self.lender.ledger())
    }

    /// A price that it learns from the others can change its own ledger too.
    fn share_with(&mut self, others: &[Ledger]) {
        let before = self.lender.ledger();
        self.lender.set_time(dom::now_s(), ledgers::today());
        self.lender.share_with(others);
        if self.lender.ledger() != before {
            self.store_ledger();
        }
    }
}

impl App {
    fn desk(&mut self, purpose: Purpose) -> &mut Desk {
        match purpose {
            Purpose::Play => &mut self.lending.play,
            Purpose::Trial => &mut self.lending.trial,
        }
    }

    /// Gives a lender an input, and carries out what it then wants done.
    pub(super) fn with_lender(
        &mut self,
        purpose: Purpose,
        input: impl FnOnce(&mut Lender<DecisionId>),
    ) {
        let lender = &mut self.desk(purpose).lender;
        lender.set_time(dom::now_s(), ledgers::today());
        input(lender);
        self.carry_out_steps(purpose);
    }

    fn carry_out_steps(&mut self, purpose: Purpose) {
        while let Some(step) = self.desk(purpose).lender.poll() {
            match step {
                Step::Send(id, request) => {
                    self.keep_ledger(purpose);
                    let desk = self.desk(purpose);
                    let embedded = desk.lender.endpoint().is_some_and(|mind| mind.is_embedded());
                    let report = move |report| {
                        with_app(move |app| app.with_lender(purpose, |it| it.report(id, report)))
                    };
                    desk.transfers.insert(id, call::start(request, embedded, report));
                }
                Step::Abort(id) => {
                    self.desk(purpose).transfers.remove(&id);
                    self.keep_ledger(purpose);
                }
                step if purpose == Purpose::Play => self.take_step_of_play(step),
                step => self.take_step_of_trial(step),
            }
        }
        self.follow_lender();
    }

    fn keep_ledger(&mut self, purpose: Purpose) {
        self.lending.is_unstored = !self.desk(purpose).store_ledger();
        self.share_ledgers();
    }

    /// Shows each lender what the other, and every other tab and visit, has spent.
    pub(super) fn share_ledgers(&mut self) {
        let (play, trial) = (&mut self.lending.play, &mut self.lending.trial);
        let mut stored = ledgers::stored();
        stored.retain(|(item, _)| ![&play.item, &trial.item].contains(&item));
        let others = || stored.iter().map(|(_, ledger)| ledger.clone());
        play.share_with(&others().chain([trial.lender.ledger()]).collect::<Vec<_>>());
        trial.share_with(&others().chain([play.lender.ledger()]).collect::<Vec<_>>());
        // Their prices have been taken over, and their spending no longer counts.
        for (item, _) in stored.iter().filter(|(_, ledger)| ledger.day() < ledgers::today()) {
            ledgers::remove(item);
        }
    }
}
