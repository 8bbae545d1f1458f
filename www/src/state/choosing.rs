//! What the model's form leads to: a test of the model that it names, or lending that model.

use unscripted_endpoint::Tariff;

use super::State;
use super::model::{
    Fault, Field, Limits, Progress, Rehearsal, Route, Status, Test, TypedLimits, embedded,
};

/// For how many an agreement to pay is remembered.
const RELAYS_LIMIT: usize = 32;

/// Why the form is being checked.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Joining,
    /// In its own panel, during play.
    Changing,
    Test,
}

impl State {
    /// Also gives up any check of the form that is under way.
    pub fn cancel_test(&mut self) {
        self.setup.turn += 1;
        if let Test::Calling(_) = std::mem::take(&mut self.setup.test) {
            self.lending.cancel_test();
            self.setup.test_status = Status::Blank;
        }
    }

    /// What was found of one model says nothing of another.
    pub fn forget_results(&mut self) {
        self.cancel_test();
        self.setup.search = Status::Blank;
        for occasion in [Occasion::Joining, Occasion::Changing, Occasion::Test] {
            self.complain(occasion, String::new());
        }
    }

    /// Says what is wrong beside the button that was pressed.
    fn complain(&mut self, occasion: Occasion, text: String) {
        match occasion {
            Occasion::Joining => self.notices.joining.error = text,
            Occasion::Changing => self.setup.error = text,
            Occasion::Test if text.is_empty() => self.setup.test_status = Status::Blank,
            Occasion::Test => self.setup.test_status = Status::Error(text),
        }
    }

    /// Goes on from a check of the form with the servers that it names. Gives the field at fault.
    pub fn finish_check(
        &mut self,
        occasion: Occasion,
        checked: Result<(), Fault>,
        soon: &str,
    ) -> Result<(), Field> {
        self.complain(occasion, String::new());
        let finished = if occasion == Occasion::Test {
            self.setup.test = Test::Idle;
            checked.and_then(|()| self.start_test())
        } else {
            checked.and_then(|()| self.lend_named_model(occasion, soon))
        };
        finished.map_err(|Fault { field, text }| {
            // It is said once.
            if self.setup.server.status.text() == text {
                self.setup.server.status = Status::Blank;
            }
            // Every field but this one is in the model's own panel.
            let is_in_panel = occasion == Occasion::Joining && field != Field::Agree;
            self.complain(if is_in_panel { Occasion::Changing } else { occasion }, text);
            field
        })
    }

    /// Whether Play must begin by signing in.
    pub fn must_sign_in(&self) -> bool {
        let lacks_key =
            self.setup.route == Route::OpenRouter && self.setup.openrouter.key.is_empty();
        lacks_key && self.screen.is_trusted
    }

    /// Whether the player will pay for others too, on the relay that is chosen.
    pub fn agrees_to_pay(&self) -> bool {
        self.settings.pays_on.contains(&self.whither.relay().url.clone().unwrap_or_default())
    }

    pub fn set_agrees_to_pay(&mut self, agrees: bool) {
        let relay = self.whither.relay().url.clone().unwrap_or_default();
        let relays = &mut self.settings.pays_on;
        relays.retain(|other| *other != relay);
        relays.extend(agrees.then_some(relay));
        relays.drain(..relays.len().saturating_sub(RELAYS_LIMIT));
        self.store_settings();
        self.forget_results();
    }

    /// It asks for everything again, whatever the server refused before.
    fn start_test(&mut self) -> Result<(), Fault> {
        let (endpoint, tariff) = self.setup.named_model()?;
        let limits = self.setup.named_limits(&self.settings, self.whither.is_shared())?;
        if endpoint.is_embedded() && *self.setup.tab.progress() != Progress::Ready {
            return Err(Fault::new(Field::Test, t!("test-not-ready")));
        }
        let rehearsal = Rehearsal::new(self.game, self.definition.clone())
            .ok_or_else(|| Fault::new(Field::Test, t!("test-nobody")))?;
        self.lending.start_test(endpoint, tariff, limits, &rehearsal);
        self.setup.test = Test::Calling(Box::new(rehearsal));
        self.setup.test_status = Status::Note(t!("test-thinking"));
        Ok(())
    }

    /// `soon` is the date by which a model's retirement is worth a warning.
    fn lend_named_model(&mut self, occasion: Occasion, soon: &str) -> Result<(), Fault> {
        let (endpoint, tariff) = self.setup.named_model()?;
        let limits = self.setup.named_limits(&self.settings, self.whither.is_shared())?;
        // Before joining, the panel only settles the choice. Play checks it again.
        let is_lent = occasion == Occasion::Joining || self.has_joined();
        if is_lent && self.whither.is_shared() && !self.agrees_to_pay() {
            return Err(Fault::new(Field::Agree, t!("setup-must-agree")));
        }
        limits.store(&mut self.settings);
        self.setup.remember(&endpoint, &mut self.settings);
        let key = self.setup.key_to_keep();
        let is_wanted = key.is_some();
        let is_kept = self.settings_store.store_key(&mut self.settings, endpoint.url(), key);
        if !is_lent {
            return Ok(());
        }
        if is_wanted && !is_kept {
            self.narrate(t!("log-not-remembered"));
        }
        // Someone who joins at once has had no time to read it in the form.
        let retirements = self.setup.openrouter.retirements(soon);
        if self.setup.route == Route::OpenRouter && !retirements.is_empty() {
            self.narrate(retirements);
        }
        let stored = self.settings.dialects.get(&endpoint.name()).copied();
        let dialect = stored.unwrap_or(endpoint.dialect());
        self.lending.choose(endpoint.speaking(dialect), tariff, limits);
        Ok(())
    }

    /// A key that is no longer to be remembered is forgotten at once.
    pub fn set_remembers_key(&mut self, remembers: bool) {
        self.setup.remembers_key = remembers;
        if let Some(url) = self.setup.url().filter(|_| !remembers) {
            self.settings_store.store_key(&mut self.settings, &url, None);
        }
    }

    /// Takes up limits that another tab has stored, since the day's spending is shared too.
    pub fn follow_stored_limits(&mut self) {
        if self.settings_store.follow_limits(&mut self.settings) {
            let limits = Limits::stored(&self.settings);
            self.setup.limits = TypedLimits::of(limits);
            self.lending.set_limits(limits);
        }
    }

    /// The tab has room for one model, so one that is loaded takes the place of any that is in use.
    pub fn replace_tab_model(&mut self, name: &str) {
        if self.lending.endpoint().is_some_and(|endpoint| endpoint.is_embedded()) {
            self.lending.choose(embedded(name), Tariff::FREE, self.lending.limits());
        }
    }
}
