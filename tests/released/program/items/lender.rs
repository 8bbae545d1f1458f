//! What `unscripted-endpoint` added to the core's `endpoint`, as it was first released.

use std::fmt::Debug;
use std::hash::Hash;

use serde_json::Value;
use unscripted_endpoint::lender::{
    Answer, AttemptId, Billing, Cap, Declined, Ledger, Policy, Report, Shortfall, Span, Spending,
    State, Step, Stop,
};
use unscripted_endpoint::{
    Capacity, Catalogue, Dialect, Endpoint, Failure, FailureKind, Maker, Outcome, Price, Prompt,
    Request, Tariff,
};

use super::{Auto, Serde};

type Lender = unscripted_endpoint::Lender<u32>;

implement!(Lender, Step<u32>: Sized);
implement!(Answer, Report: Clone + Debug);
implement!(Shortfall, State, Stop: Clone + Debug + PartialEq);
implement!(Ledger, Spending: Clone + Debug + PartialEq + Serde);
implement!(Billing, Declined, FailureKind, Maker, Policy, Span: Copy + Debug + Eq);
implement!(Cap, Tariff: Copy + Debug + PartialEq);
implement!(AttemptId: Copy + Debug + Ord + Hash);

typed! {
    Lender::new => fn(Policy, u64) -> Lender;
    Lender::set_caps => fn(&mut Lender, &[(Span, Cap)]);
    Lender::lend => fn(&mut Lender, Endpoint, Tariff);
    [Lender::resume, Lender::withdraw, Lender::abandon_all] => [fn(&mut Lender); 3];
    Lender::set_time => fn(&mut Lender, f64, u32);
    Lender::share_with => fn(&mut Lender, &[Ledger]);
    Lender::take_over => fn(&mut Lender, &Ledger);
    Lender::ask => fn(&mut Lender, u32, Prompt, bool);
    Lender::abandon => fn(&mut Lender, u32, bool);
    Lender::report => fn(&mut Lender, AttemptId, Report);
    Lender::poll => fn(&mut Lender) -> Option<Step<u32>>;
    |lender: &Lender| lender.writing().next() => fn(&Lender) -> Option<(u32, &str)>;
    Lender::state => fn(&Lender) -> State;
    Lender::offer => fn(&Lender) -> Option<Capacity>;
    [Lender::pays_for_others, Lender::is_calling] => [fn(&Lender) -> bool; 2];
    Lender::endpoint => fn(&Lender) -> Option<&Endpoint>;
    Lender::billing => fn(&Lender) -> Billing;
    Lender::spending => fn(&Lender, Span) -> Spending;
    Lender::ledger => fn(&Lender) -> Ledger;
    Ledger::day => fn(&Ledger) -> u32;
    Ledger::is_possible => fn(&Ledger) -> bool;
    [Spending::spent_usd, Spending::held_usd, Spending::counted_usd] => [fn(&Spending) -> f64; 3];
    Spending::unpriced_calls => fn(&Spending) -> u32;
    Cap::usd => fn(f64) -> Cap;
    Prompt::new => fn(String, String, Value) -> Prompt;
    Price::per_million => fn(f64, f64) -> Option<Price>;
    Tariff::of => fn(&Endpoint, &Catalogue, Option<Tariff>) -> Tariff;
    Endpoint::name => fn(&Endpoint) -> String;
    Endpoint::maker => fn(&Endpoint) -> Option<Maker>;
    Endpoint::at_other_address => fn(&Endpoint) -> Option<Endpoint>;
    Maker::ALL => &[Maker];
    Maker::url => fn(Maker) -> &'static str;

    [Tariff::FREE, Tariff::Unknown, Tariff::PerCall(0.0)] => [Tariff; 3];
    Tariff::PerToken => fn(Price) -> Tariff;
    [Policy::Tab, Policy::Game, Policy::Relay, Policy::Probe, Policy::Test] => [Policy; 5];
    [Span::SinceStart, Span::Today, Span::TodayForOthers] => [Span; 3];
    [Billing::Unknown, Billing::Free, Billing::Priced] => [Billing; 3];
    [Declined::TooLarge, Declined::Busy, Declined::ForOthers, Declined::NotLending] => [Declined; 4];
    [State::Idle, State::Lending, State::Resting, State::Throttled] => [State; 4];
    State::Stopped => fn(Stop) -> State;
    State::Capped => fn(Shortfall) -> State;
    [Stop::Hopeless, Stop::PriceUnseen] => [fn(Failure) -> Stop; 2];
    Stop::KeptFailing => fn(u32, Failure) -> Stop;
    [Report::Bytes(vec![]), Report::End, Report::NotSent] => [Report; 3];
    Step::Send => fn(AttemptId, Request) -> Step<u32>;
    Step::Abort => fn(AttemptId) -> Step<u32>;
    Step::Answer => fn(u32, Answer) -> Step<u32>;
    Step::Decline => fn(u32, Declined) -> Step<u32>;
    Step::Failed => fn(Failure) -> Step<u32>;
    Step::Learnt => fn(Dialect) -> Step<u32>;
}

variant!(Report::Head { status: u16, content_type: String, retry_after: Option<String> });
fields!(Answer { outcome: Outcome, spending: Spending, seconds: f64, first_token_s: Option<f64> });
fields!(Spending { calls: u32, tokens: u64, named_usd: f64, reckoned_usd: f64 });
fields!(Spending { lost_usd: f64, under_way_usd: f64 });
fields!(Cap { usd: f64, unpriced_calls: u32 });
fields!(Shortfall { span: Span, cap: Cap, spending: Spending, needs_usd: Option<f64> });
