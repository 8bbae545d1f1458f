//! When a request ends: settling its price, and then asking differently, or answering.

use super::attempt::{Attempt, Ending};
use super::pricing::{self, Pricing};
use super::{Answer, AttemptId, Lender, Step};
use crate::complaint::Field;
use crate::{Dialect, Endpoint, Failure, FailureKind, Outcome};

/// More than it takes to give way on every field.
const ATTEMPTS_LIMIT: u32 = 24;
/// How long something that was left out on a guess stays out.
const GUESS_S: f64 = 600.0;

impl<Id: Copy + PartialEq> Lender<Id> {
    pub(super) fn end(&mut self, id: AttemptId, ending: Ending) {
        let Some(mut attempt) = self.attempts.remove(&id) else { return };
        self.steps.push_back(Step::Abort(id));
        let outcome = attempt.outcome(ending);
        let price_unseen = self.settle(&mut attempt, &outcome);
        if ending == Ending::Dropped {
            return;
        }
        let asked = attempt.endpoint.dialect();
        match &outcome.text {
            Ok(_) => {
                self.health.succeed();
                self.adopt(asked, &attempt);
            }
            Err(failure) => {
                let maker = attempt.endpoint.maker();
                let plainer = match (failure.cause, failure.field) {
                    // The schema has been taken before, so this is no true refusal of it.
                    (FailureKind::BadRequest, Some(Field::Format)) if self.health.has_answered => {
                        asked.doubting(Field::Format, maker)
                    }
                    _ => asked.after(failure, maker),
                };
                let may_retry = !price_unseen && attempt.question.attempts < ATTEMPTS_LIMIT;
                match plainer.filter(|_| may_retry) {
                    Some(plainer) => return self.retry(attempt, plainer, failure.cause),
                    None => self.fail(failure, attempt.round, price_unseen),
                }
            }
        }
        if attempt.is_wanted {
            let started_s = attempt.question.started_s.unwrap_or(attempt.sent_s);
            let answer = Answer {
                outcome,
                spending: attempt.question.spending,
                seconds: self.now_s - started_s,
                first_token_s: attempt.first_token_s.map(|at_s| at_s - started_s),
            };
            self.steps.push_back(Step::Answer(attempt.question.id, answer));
        }
    }

    /// Gives whether the attempt was lost at a price that is still to be learnt.
    fn settle(&mut self, attempt: &mut Attempt<Id>, outcome: &Outcome) -> bool {
        let usage = outcome.usage;
        let shows_price =
            outcome.text.is_ok() || usage.tokens().is_some() || usage.cost_usd.is_some();
        if shows_price && outcome.may_be_billed() {
            pricing::learn(&mut self.purse.ledger, &attempt.endpoint, attempt.worst, outcome);
        }
        let pricing = Pricing::of(&attempt.endpoint, self.tariff, &self.purse.ledger);
        let charge = pricing.charge(attempt.worst, outcome);
        self.purse.charge(&charge, attempt.question.for_others);
        self.purse.price_the_unpriced(&pricing);
        attempt.question.spending.add(&charge);
        charge.unpriced_calls() > 0 && !shows_price && !pricing.is_unpriced()
    }

    fn retry(&mut self, mut attempt: Attempt<Id>, plainer: Dialect, cause: FailureKind) {
        // A reply spent on thinking is billed, and the host may give up before the retry is answered.
        // So later questions get the new dialect now.
        if cause == FailureKind::Reasoning {
            self.adopt(plainer, &attempt);
        }
        if attempt.is_wanted {
            attempt.question.dialect = Some(plainer);
            self.waiting.push_front(attempt.question);
        }
    }

    /// Asks later questions in a dialect that an attempt has shown to be better.
    fn adopt(&mut self, dialect: Dialect, attempt: &Attempt<Id>) {
        // An answer to a first attempt shows nothing new, and its dialect may have been replaced since.
        if attempt.question.dialect.is_none() && dialect == attempt.endpoint.dialect() {
            return;
        }
        let Some(lent) = self.endpoint.take() else { return };
        let sure = dialect.without_guess();
        if sure != lent.dialect().without_guess() {
            self.steps.push_back(Step::Learnt(sure));
        }
        self.ask_from_now_on(lent.speaking(dialect));
    }

    pub(super) fn ask_from_now_on(&mut self, endpoint: Endpoint) {
        let has_guess = endpoint.dialect() != endpoint.dialect().without_guess();
        self.guess_ends_s = has_guess.then_some(self.now_s + GUESS_S);
        self.endpoint = Some(endpoint);
    }

    fn fail(&mut self, failure: &Failure, round: u32, price_unseen: bool) {
        let is_news = round == self.health.round || price_unseen;
        if is_news {
            self.health.fail(failure, price_unseen, self.now_s);
            self.steps.push_back(Step::Failed(failure.clone()));
        } else {
            self.health.heed(failure, self.now_s);
        }
    }
}
