//! `endpoint`, by the paths that it had in the core.

use std::error::Error;
use std::fmt::Debug;

use serde::Serialize;
use serde_json::Value;
use unscripted_core::endpoint::{
    Budget, Catalogue, Cause, Dialect, Endpoint, Failure, Hold, Listed, OPENROUTER_URL, Outcome,
    Price, ReplyReader, Request, SetupError, Usage,
};
use unscripted_core::protocol::{Capacity, Prompt};

use super::{Auto, Serde};

implement!(Request, ReplyReader: Sized);
implement!(Budget: Clone + Debug);
implement!(Hold: Copy + Debug);
implement!(Endpoint, Catalogue, Listed, Failure, Outcome: Clone + Debug + PartialEq);
implement!(Price, Usage: Copy + Debug + PartialEq);
implement!(Dialect: Copy + Debug + Eq + Serde);
implement!(Cause, SetupError: Copy + Eq + Serialize + Error);
implement!(Catalogue, Dialect, Usage: Default);
implement!(Failure: Error + From<Cause>);
implement!(Outcome: From<Cause>);

typed! {
    OPENROUTER_URL => &str;
    Endpoint::new => fn(&str, &str, &[&str]) -> Result<Endpoint, SetupError>;
    Endpoint::server => fn(&str, &str) -> Result<Endpoint, SetupError>;
    Endpoint::embedded => fn(&str) -> Endpoint;
    [Endpoint::is_embedded, Endpoint::is_openrouter] => [fn(&Endpoint) -> bool; 2];
    Endpoint::is_local => fn(&Endpoint) -> bool;
    Endpoint::models => fn(&Endpoint) -> &[String];
    Endpoint::dialect => fn(&Endpoint) -> Dialect;
    Endpoint::speaking => fn(Endpoint, Dialect) -> Endpoint;
    Endpoint::giving_way => fn(&Endpoint, &Outcome) -> Option<Endpoint>;
    Endpoint::slow => fn(Endpoint, bool) -> Endpoint;
    Endpoint::url => fn(&Endpoint) -> &str;
    Endpoint::capacity => fn(&Endpoint) -> Capacity;
    Endpoint::silence_s => fn(&Endpoint) -> u32;
    Endpoint::get => fn(&Endpoint, &str) -> Request;
    Endpoint::read => fn(&Endpoint, u16, &str) -> Result<Value, Failure>;
    Endpoint::request => fn(&Endpoint, &Prompt) -> Request;
    Endpoint::reader => fn(&Endpoint, u16, &str) -> ReplyReader;
    ReplyReader::feed => fn(&mut ReplyReader, &[u8]) -> bool;
    ReplyReader::has_begun => fn(&ReplyReader) -> bool;
    ReplyReader::finish => fn(ReplyReader) -> Outcome;
    Dialect::has_schema => fn(Dialect) -> bool;
    Cause::needs_the_player => fn(Cause) -> bool;
    Failure::rest_s => fn(&Failure, u32, f64) -> f64;

    Budget::new => fn(f64, f64) -> Budget;
    Budget::priced => fn(Budget, Option<Price>) -> Budget;
    Budget::after => fn(Budget, &Budget) -> Budget;
    Budget::knows_prices => fn(&Budget) -> bool;
    Budget::counted_usd => fn(&Budget) -> f64;
    Budget::estimate_usd => fn(&Budget, usize) -> f64;
    Budget::hold => fn(&mut Budget, usize) -> Option<Hold>;
    Budget::count => fn(&mut Budget, f64);
    Budget::settle => fn(&mut Budget, Hold, &Outcome) -> f64;
    Hold::usd => fn(Hold) -> f64;

    Catalogue::read => fn(&Value) -> Catalogue;
    Catalogue::models => fn(&Catalogue) -> &[Listed];
    Catalogue::find => for<'a> fn(&'a Catalogue, &str) -> Option<&'a Listed>;
    Catalogue::defaults => fn(&Catalogue) -> Vec<&'static str>;
    Catalogue::price => fn(&Catalogue, &[String]) -> Option<Price>;
    Price::usd_per_hour => fn(Price) -> f64;
}

fields!(Request { url: String, headers: Vec<(&'static str, String)>, body: String });
fields!(Outcome { text: Result<String, Failure>, usage: Usage, model: Option<String> });
fields!(Usage { input_tokens: Option<u64>, output_tokens: Option<u64>, cost_usd: Option<f64> });
fields!(Failure { cause: Cause, detail: String, retry_after_s: Option<u32> });
fields!(Listed { id: String, price: Option<Price>, must_reason: bool, retires: Option<String> });

#[test]
fn variants_keep_their_names() {
    named!(SetupError: BadUrl SecretInUrl NoKey BadKey NoModel BadModels);
    named!(Cause: Unreachable Timeout BadKey NoCredit DailyLimit NoModel NoProvider TooLong);
    named!(Cause: BadRequest Moderated Forbidden RateLimited Reserved Overloaded ServerError);
    named!(Cause: BrokenOff Empty Reasoning NotAModel);
}
