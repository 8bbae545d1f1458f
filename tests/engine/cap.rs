//! The cap, against a stand-in that keeps its own bill.

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::{Value, json};
use unscripted_endpoint::lender::*;
use unscripted_endpoint::{OPENROUTER_URL, Price, Tariff};

use crate::desk::*;
use crate::law::seeded;

const MODELS: [&str; 2] = ["a/first", "b/fallback"];

/// What a reply says of its bill.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Says {
    CostAndTokens,
    Cost,
    Tokens,
    Nothing,
}

#[derive(Clone, Debug)]
struct Server {
    /// For each model: dollars for a million tokens read, and how many times that for those written.
    prices: Vec<(f64, f64)>,
    says: Says,
    is_listed: bool,
    /// Its first so many calls cost nothing, and say so.
    free_calls: u32,
}

/// What the server does with a request.
#[derive(Clone, Copy, Debug)]
enum Fate {
    Answers,
    Thinks,
    Refuses(u16, &'static str),
    DropsBeforeHead,
    BreaksOff,
}

#[derive(Clone, Debug)]
enum Move {
    Ask { bytes: usize, count: u32 },
    Respond { which: usize, fate: Fate },
    Abandon { back: u32 },
    Wait { seconds: f64 },
    Reload,
    RaiseCap,
}

/// One request as the server sees it. It is billed in full from the moment that it arrives,
/// unless it is then refused.
#[derive(Clone, Copy)]
struct Job {
    model: usize,
    read: u64,
    written: u64,
    usd: f64,
}

struct Run {
    server: Server,
    desk: Desk,
    /// From before each reload.
    ledgers: Vec<Ledger>,
    cap_usd: f64,
    /// For the sizes of requests and replies, and which model answers.
    luck: Vec<u8>,
    jobs: BTreeMap<AttemptId, Job>,
    requests: usize,
    billed_calls: u32,
    bill_usd: f64,
    dearest_usd: f64,
}

impl Server {
    fn desk(&self, cap_usd: f64) -> Desk {
        let dearest =
            |price: fn(&(f64, f64)) -> f64| self.prices.iter().map(price).fold(0.0, f64::max);
        let listed = Price::per_million(dearest(|it| it.0), dearest(|it| it.0 * it.1)).unwrap();
        let tariff = if self.is_listed { Tariff::PerToken(listed) } else { Tariff::Unknown };
        let url = if self.prices.len() > 1 { OPENROUTER_URL } else { HOSTED };
        Desk::new(Policy::Relay, endpoint(url, &MODELS[..self.prices.len()]), tariff, cap_usd)
    }

    fn can_be_priced(&self) -> bool {
        self.is_listed || matches!(self.says, Says::CostAndTokens | Says::Cost)
    }

    fn usage(&self, job: Job) -> Value {
        match self.says {
            Says::CostAndTokens => {
                json!({ "prompt_tokens": job.read, "completion_tokens": job.written, "cost": job.usd })
            }
            Says::Cost => json!({ "cost": job.usd }),
            Says::Tokens => json!({ "prompt_tokens": job.read, "completion_tokens": job.written }),
            Says::Nothing => Value::Null,
        }
    }
}

impl Run {
    fn new(server: Server, cap_usd: f64, luck: Vec<u8>) -> Self {
        Self {
            desk: server.desk(cap_usd),
            server,
            ledgers: vec![],
            cap_usd,
            luck,
            jobs: BTreeMap::new(),
            requests: 0,
            billed_calls: 0,
            bill_usd: 0.0,
            dearest_usd: 0.0,
        }
    }

    /// Bills each new request, and checks that it had the right to start.
    fn take_requests(&mut self) {
        for sent in self
            .desk
            .open
            .iter()
            .filter(|sent| !self.jobs.contains_key(&sent.id))
            .collect::<Vec<_>>()
        {
            if self.server.can_be_priced() {
                assert!(self.bill_usd < self.cap_usd, "a call started at ${}", self.bill_usd);
            }
            self.requests += 1;
            let luck = u64::from(self.luck[self.requests % self.luck.len()]);
            let model = luck as usize % self.server.prices.len();
            let read = sent.bytes as u64 / (1 + luck % 5);
            let written = sent.body["max_tokens"].as_u64().unwrap() * (luck + 1) / 256;
            let (input, times) = self.server.prices[model];
            let is_free = self.billed_calls < self.server.free_calls && self.server.can_be_priced();
            let usd =
                if is_free { 0.0 } else { input * (read as f64 + times * written as f64) / 1e6 };
            self.jobs.insert(sent.id, Job { model, read, written, usd });
            self.billed_calls += 1;
            self.bill_usd += usd;
            self.dearest_usd = self.dearest_usd.max(usd);
        }
    }

    fn respond(&mut self, id: AttemptId, fate: Fate) {
        let job = self.jobs[&id];
        let mut whole = reply(MODELS[job.model], self.server.usage(job));
        match fate {
            Fate::Answers => self.desk.answer_at(id, 200, &whole),
            Fate::Thinks => {
                whole["choices"] =
                    json!([{ "message": { "reasoning": "Hm" }, "finish_reason": "length" }]);
                self.desk.answer_at(id, 200, &whole);
            }
            Fate::Refuses(status, words) => {
                self.billed_calls -= 1;
                self.bill_usd -= job.usd;
                self.desk.answer_at(id, status, &error(words));
            }
            Fate::DropsBeforeHead => self.desk.report(id, [Report::End]),
            Fate::BreaksOff => {
                let content_type = "text/event-stream".into();
                let so_far = json!({ "prompt_tokens": 1, "completion_tokens": 1 });
                let chunk =
                    json!({ "choices": [{ "delta": { "content": "{" } }], "usage": so_far });
                let head = Report::Head { status: 200, content_type, retry_after: None };
                let bytes = Report::Bytes(format!("data: {chunk}\n\n").into());
                self.desk.report(id, [head, bytes, Report::End]);
            }
        }
    }

    fn make(&mut self, next: &Move) {
        match *next {
            Move::Ask { bytes, count } => {
                for _ in 0..count {
                    self.desk.ask_with(bytes, false);
                }
            }
            Move::Respond { which, fate } if !self.desk.open.is_empty() => {
                self.respond(self.desk.open[which % self.desk.open.len()].id, fate)
            }
            Move::Abandon { back } => self.desk.abandon(self.desk.asked.saturating_sub(back)),
            Move::Wait { seconds } if self.desk.now_s + seconds < RELAY_REST_S => {
                self.desk.wait(seconds)
            }
            // Before a price is known, a reload is the player's leave for one more unknown call.
            Move::Reload if self.desk.lender.billing() == Billing::Priced => {
                self.ledgers.push(self.desk.stored());
                self.jobs.clear();
                self.desk = self.server.desk(self.cap_usd);
                self.desk.lender.share_with(&self.ledgers);
            }
            Move::RaiseCap => {
                self.cap_usd *= 1.2;
                self.desk.lender.set_caps(&[(Span::Today, Cap::usd(self.cap_usd))]);
                self.desk.poll();
            }
            _ => {}
        }
        self.take_requests();
    }

    fn check(&self) {
        let (today, bill_usd) = (self.desk.today(), self.bill_usd - 1e-9);
        if self.server.is_listed {
            assert!(bill_usd <= self.cap_usd, "${bill_usd} passes a cap with a known price");
        } else if self.server.can_be_priced() {
            assert!(bill_usd <= self.cap_usd + self.dearest_usd, "${bill_usd} passes by two calls");
        } else {
            assert!(self.billed_calls <= Cap::usd(self.cap_usd).unpriced_calls);
            assert_eq!(today.counted_usd(), 0.0);
        }
        assert_eq!(today.calls, self.billed_calls);
        if today.unpriced_calls() == 0 {
            assert!(today.counted_usd() >= bill_usd, "the meter is short: {today:?}");
        }
        if !self.server.is_listed && self.desk.lender.billing() == Billing::Unknown {
            assert!(self.desk.open.len() <= 1);
        }
    }
}

/// The end of that rest is likewise the operator's leave for one more.
const RELAY_REST_S: f64 = 600.0;

fn servers() -> impl Strategy<Value = Server> {
    let says =
        prop::sample::select(&[Says::CostAndTokens, Says::Cost, Says::Tokens, Says::Nothing]);
    let price = ((-2.0..1.5_f64).prop_map(|power| 10_f64.powf(power)), 1.0..=8.0);
    (prop::collection::vec(price, 1..=2), says, any::<bool>(), prop::sample::select(&[0, 0, 1, 3]))
        .prop_map(|(prices, says, is_listed, free_calls)| Server {
            prices,
            says,
            is_listed,
            free_calls,
        })
}

fn moves() -> impl Strategy<Value = Move> {
    let fate = prop_oneof![
        24 => Just(Fate::Answers),
        2 => Just(Fate::Thinks),
        1 => Just(Fate::Refuses(429, "Slow down")),
        1 => Just(Fate::Refuses(500, "Oops")),
        2 => Just(Fate::Refuses(400, "Unsupported value: temperature")),
        1 => Just(Fate::DropsBeforeHead),
        1 => Just(Fate::BreaksOff),
    ];
    prop_oneof![
        8 => (500..20_000_usize, 1..20_u32).prop_map(|(bytes, count)| Move::Ask { bytes, count }),
        30 => (0..16_usize, fate).prop_map(|(which, fate)| Move::Respond { which, fate }),
        5 => (0..20_u32).prop_map(|back| Move::Abandon { back }),
        4 => (0.1..15.0).prop_map(|seconds| Move::Wait { seconds }),
        1 => Just(Move::Reload),
        1 => Just(Move::RaiseCap),
    ]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn nothing_starts_at_the_cap_and_one_call_at_most_passes_it(
        server in servers(),
        cap_usd in 0.001..0.3,
        luck in prop::collection::vec(any::<u8>(), 1..40),
        moves in prop::collection::vec(moves(), 20..200),
    ) {
        let mut run = Run::new(server, cap_usd, luck);
        for next in &moves {
            run.make(next);
            run.check();
        }
    }
}

/// So the property above is not kept by never calling.
#[test]
fn a_cap_is_used_up_to_its_last_call_with_calls_overlapping() {
    for says in [Says::CostAndTokens, Says::Cost] {
        let server = Server { prices: vec![(0.1, 4.0)], says, is_listed: false, free_calls: 0 };
        let mut run = Run::new(server, 0.05, vec![3, 78, 128]);
        let mut most_at_once = 0;
        run.make(&Move::Ask { bytes: 5000, count: 1000 });
        while !run.desk.open.is_empty() {
            most_at_once = most_at_once.max(run.desk.open.len());
            run.make(&Move::Respond { which: 0, fate: Fate::Answers });
        }
        assert_eq!(most_at_once, 16);
        assert!((0.05 - run.dearest_usd..=0.05).contains(&run.bill_usd), "{}", run.bill_usd);
        near(run.desk.today().spent_usd(), run.bill_usd);
    }
}

#[test]
fn until_a_price_is_known_one_call_goes_and_is_left_to_finish() {
    for (url, tariff) in [(HOSTED, Tariff::Unknown), (HOME, Tariff::FREE)] {
        let mut desk = Desk::tab(url, tariff, 0.05);
        desk.ask(16);
        desk.abandon(1);
        assert_eq!((desk.open.len(), desk.lender.offer().unwrap().at_once), (1, 1));
        desk.bill(0.02);
        desk.bill(0.02);
        assert!(desk.open.is_empty() && desk.lender.offer().is_none());
        let State::Capped(shortfall) = desk.lender.state() else { panic!() };
        assert_eq!((shortfall.spending.spent_usd(), shortfall.needs_usd), (0.04, Some(0.02)));
        assert_eq!(desk.answers.len(), 1);
    }
}

#[test]
fn a_cost_of_zero_is_no_price_but_a_free_server_is_not_held_back() {
    let mut gateway = Desk::tab(HOME, Tariff::FREE, 0.05);
    gateway.ask(16);
    gateway.bill(0.0);
    assert_eq!(gateway.open.len(), 1);

    let mut home = Desk::tab(HOME, Tariff::FREE, 0.0);
    home.ask(17);
    home.answer(200, &reply("m", json!({ "prompt_tokens": 900, "completion_tokens": 100 })));
    assert_eq!((home.open.len(), home.lender.billing()), (16, Billing::Free));
}

#[test]
fn tokens_with_no_price_are_capped_as_calls_and_become_dollars_once_it_is_given() {
    let mut desk = Desk::tab(HOSTED, Tariff::Unknown, 0.01);
    desk.ask(5);
    while !desk.open.is_empty() {
        desk.answer(200, &reply("m", json!({ "prompt_tokens": 900, "completion_tokens": 100 })));
    }
    let State::Capped(Shortfall { spending, needs_usd: None, .. }) = desk.lender.state() else {
        panic!()
    };
    assert_eq!(
        (spending.unpriced_calls(), spending.tokens, spending.counted_usd()),
        (2, 2000, 0.0)
    );

    let price = Tariff::PerToken(Price::per_million(1.0, 4.0).unwrap());
    let mut reloaded = Desk::tab(HOSTED, price, 0.01);
    reloaded.lender.share_with(&[desk.stored()]);
    reloaded.lender.share_with(&[desk.stored()]);
    assert_eq!(reloaded.today().unpriced_calls(), 0);
    near(reloaded.today().spent_usd(), 0.0026);
}

#[test]
fn a_rate_belongs_to_its_model_and_outlasts_a_change_of_cap_or_mind() {
    let both = || endpoint(OPENROUTER_URL, &MODELS);
    let mut desk = Desk::new(Policy::Tab, both(), Tariff::Unknown, 1.0);
    desk.ask(3);
    desk.answer(200, &reply(MODELS[1], json!({ "cost": 0.0001 })));
    assert_eq!(desk.open.len(), 1);
    desk.answer(200, &reply(MODELS[0], json!({ "cost": 0.3 })));
    desk.answer(200, &reply(MODELS[1], json!({ "cost": 0.0001 })));

    desk.lender.lend(endpoint(HOSTED, &["other"]), Tariff::Unknown);
    assert_eq!(desk.lender.billing(), Billing::Unknown);
    desk.lender.lend(both(), Tariff::Unknown);
    desk.lender.set_caps(&[(Span::Today, Cap::usd(0.5))]);
    desk.ask(1);
    assert!(matches!(desk.lender.state(), State::Capped(it) if it.needs_usd == Some(0.3)));
}

#[test]
fn a_call_that_is_lost_counts_unless_it_never_left() {
    let mut desk = Desk::tab(HOSTED, Tariff::PerCall(0.01), 1.0);
    desk.ask(2);
    desk.report(desk.open[0].id, [Report::NotSent]);
    assert_eq!(desk.today().spent_usd(), 0.0);
    desk.lose();
    assert_eq!((desk.today().calls, desk.today().counted_usd()), (1, 0.01));

    let mut blind = Desk::tab(HOSTED, Tariff::Unknown, 1.0);
    blind.ask(2);
    blind.lose();
    blind.wait(3600.0);
    assert!(blind.open.is_empty());
    assert!(matches!(blind.lender.state(), State::Stopped(Stop::PriceUnseen(_))));
    blind.lender.resume();
    blind.poll();
    blind.bill(0.01);
    assert!(blind.today().spent_usd() == 0.01 && blind.today().held_usd() >= 0.01);

    let mut gateway = Desk::tab(HOSTED, Tariff::PerCall(0.01), 1.0);
    gateway.ask(2);
    gateway.bill(0.0);
    gateway.answer(502, &Value::Null);
    assert_eq!(gateway.today().counted_usd(), 0.02);
}

#[test]
fn a_daily_cap_counts_other_ledgers_and_their_calls_under_way_until_midnight() {
    let mut first = Desk::tab(HOSTED, Tariff::PerCall(0.02), 0.05);
    first.ask(2);
    first.bill(0.02);
    let mut second = Desk::tab(HOSTED, Tariff::PerCall(0.02), 0.05);
    second.lender.share_with(&[first.stored()]);
    second.ask(1);
    assert!(second.open.is_empty() && second.today().calls == 2);
    second.day -= 1;
    second.wait(1.0);
    assert!(second.open.is_empty());
    second.day += 2;
    second.wait(1.0);
    assert_eq!((second.open.len(), second.today().calls), (1, 1));
}

#[test]
fn others_get_only_what_is_set_aside_for_them() {
    let mut desk = Desk::tab(HOSTED, Tariff::PerCall(0.02), 1.0);
    desk.lender.set_caps(&[(Span::Today, Cap::usd(1.0)), (Span::TodayForOthers, Cap::usd(0.03))]);
    desk.ask_with(100, true);
    desk.bill(0.02);
    let refused = desk.ask_with(100, true);
    desk.ask(1);
    assert_eq!((desk.open.len(), &desk.declined[..]), (1, &[(refused, Declined::ForOthers)][..]));
    assert!(!desk.lender.offer().unwrap().for_others);
}

#[test]
fn openrouter_is_told_the_highest_price_that_the_cap_reckons_with() {
    let price = Tariff::PerToken(Price::per_million(0.1, 0.4).unwrap());
    let mut desk = Desk::tab(OPENROUTER_URL, price, 1.0);
    desk.ask(1);
    assert_eq!(
        desk.open[0].body["provider"]["max_price"],
        json!({ "prompt": 0.1, "completion": 0.4 })
    );
}
