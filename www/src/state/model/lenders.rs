//! The tab's two lenders, which share one cap with each other and with every other tab. Each stores
//! a ledger of its own and reads all the rest, so that none writes over another's.

use std::rc::Rc;

use unscripted_core::protocol::DecisionId;
use unscripted_endpoint::Lender;
use unscripted_endpoint::lender::{Ledger, Policy};

use crate::state::storage::Storage;

const ITEM_PREFIX: &str = "unscripted.spent ";

pub fn is_ledger_item(name: &str) -> bool {
    name.starts_with(ITEM_PREFIX)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    Play,
    /// "Test this mind".
    Test,
}

struct Account {
    lender: Lender<DecisionId>,
    /// Where its ledger is stored.
    item: String,
}

pub struct Lenders {
    play: Account,
    test: Account,
    storage: Rc<dyn Storage>,
    pub now_s: f64,
    pub today: u32,
    /// The browser would not store the day's spending.
    pub is_unstored: bool,
}

impl Lenders {
    pub fn new(storage: Rc<dyn Storage>, secret: fn() -> String, seed: u64) -> Self {
        let account = |policy| Account {
            lender: Lender::new(policy, seed),
            item: format!("{ITEM_PREFIX}{}", secret()),
        };
        Self {
            play: account(Policy::Tab),
            test: account(Policy::Test),
            storage,
            now_s: 0.0,
            today: 0,
            is_unstored: false,
        }
    }

    fn account(&self, purpose: Purpose) -> &Account {
        match purpose {
            Purpose::Play => &self.play,
            Purpose::Test => &self.test,
        }
    }

    pub fn get(&self, purpose: Purpose) -> &Lender<DecisionId> {
        &self.account(purpose).lender
    }

    pub fn get_mut(&mut self, purpose: Purpose) -> &mut Lender<DecisionId> {
        match purpose {
            Purpose::Play => &mut self.play.lender,
            Purpose::Test => &mut self.test.lender,
        }
    }

    /// The same, once it has been told the time.
    pub fn wake(&mut self, purpose: Purpose) -> &mut Lender<DecisionId> {
        let Self { now_s, today, .. } = *self;
        let lender = self.get_mut(purpose);
        lender.set_time(now_s, today);
        lender
    }

    /// Gives whether the browser kept it.
    fn store_ledger(&self, purpose: Purpose) -> bool {
        let Account { lender, item } = self.account(purpose);
        let json = serde_json::to_string(&lender.ledger()).expect("a ledger has only string keys");
        self.storage.set(item, &json)
    }

    /// A lender's spending has changed.
    pub fn keep_ledger(&mut self, purpose: Purpose) {
        self.is_unstored = !self.store_ledger(purpose);
        self.share_ledgers();
    }

    /// Shows each lender what the other, and every other tab and visit, has spent.
    pub fn share_ledgers(&mut self) {
        let stored = self.stored_by_others();
        for (purpose, other) in [(Purpose::Play, Purpose::Test), (Purpose::Test, Purpose::Play)] {
            let mut others: Vec<Ledger> = stored.iter().map(|(_, ledger)| ledger.clone()).collect();
            others.push(self.get(other).ledger());
            let before = self.get(purpose).ledger();
            self.wake(purpose).share_with(&others);
            // A price that it learns from the others can change its own ledger too.
            if self.get(purpose).ledger() != before {
                self.store_ledger(purpose);
            }
        }
        // Their prices have been taken over, and their spending no longer counts.
        for (item, _) in stored.iter().filter(|(_, ledger)| ledger.day() < self.today) {
            self.storage.remove(item);
        }
    }

    /// Each with its item's name.
    fn stored_by_others(&self) -> Vec<(String, Ledger)> {
        let is_of_other = |item: &String| {
            is_ledger_item(item) && *item != self.play.item && *item != self.test.item
        };
        let read = |item: String| {
            let ledger = serde_json::from_str(&self.storage.get(&item)?).ok()?;
            Some((item, ledger))
        };
        self.storage.items().into_iter().filter(is_of_other).filter_map(read).collect()
    }
}
