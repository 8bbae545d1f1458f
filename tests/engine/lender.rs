//! What a lender does about refusals, thinking and failures.

use serde_json::{Value, json};
use unscripted_endpoint::lender::*;
use unscripted_endpoint::{FailureKind, OPENROUTER_URL, Tariff};

use crate::desk::*;

fn working(policy: Policy, url: &str) -> Desk {
    let mut desk = Desk::new(policy, endpoint(url, &["m"]), Tariff::PerCall(0.001), 1.0);
    desk.ask(1);
    desk.bill(0.001);
    desk.answers.clear();
    desk
}

/// Plays one question against a server that refuses some requests. Gives the one that it took.
fn negotiate(desk: &mut Desk, refusal: impl Fn(&Value) -> Option<(u16, Value)>) -> Value {
    desk.ask(1);
    loop {
        let body = desk.open[0].body.clone();
        match refusal(&body) {
            Some((status, error)) => desk.answer(status, &error),
            None => {
                desk.bill(0.001);
                return body;
            }
        }
    }
}

fn fields(body: &Value) -> Vec<&str> {
    let always = ["messages", "model", "stream"];
    body.as_object().unwrap().keys().map(String::as_str).filter(|it| !always.contains(it)).collect()
}

#[test]
fn only_the_refused_field_is_given_up_however_the_server_names_it() {
    type Wording = fn(&str) -> (u16, Value);
    let wordings: [Wording; 7] = [
        |field| {
            (
                400,
                json!({ "error": { "message": "Unsupported with reasoning models.", "param": field } }),
            )
        },
        |field| (400, error(&format!("Reasoning models do not take '{field}'."))),
        |field| (400, json!([error(&format!("Unknown name \"{field}\": Cannot find field."))])),
        |field| (400, json!({ "object": "error", "message": format!("{field} is not allowed") })),
        |field| {
            (
                422,
                json!({ "detail": [{ "loc": ["body", field], "msg": "Extra inputs", "input": "max_tokens" }] }),
            )
        },
        |field| {
            (
                422,
                json!({ "message": { "detail": [{ "loc": ["body", field, "x"], "msg": "No" }] } }),
            )
        },
        |field| {
            let raw = json!({ "error": { "message": "No.", "param": field } }).to_string();
            (
                400,
                json!({ "error": { "message": "Provider returned error", "metadata": { "raw": raw } } }),
            )
        },
    ];
    let all =
        ["temperature", "max_tokens", "stream_options", "response_format", "reasoning_effort"];
    for (wording, field) in wordings.iter().flat_map(|wording| all.map(|field| (wording, field))) {
        let mut desk = Desk::tab(HOSTED, Tariff::PerCall(0.001), 1.0);
        let taken = negotiate(&mut desk, |body| body.get(field).map(|_| wording(field)));
        let kept = all.iter().filter_map(|&each| match each {
            _ if each != field => Some(each),
            "max_tokens" => Some("max_completion_tokens"),
            _ => None,
        });
        assert_eq!(fields(&taken), kept.collect::<Vec<_>>(), "{}", wording(field).1);
        assert_eq!((desk.learnt.len(), desk.today().calls, desk.failures.len()), (1, 1, 0));
        desk.ask(1);
        assert_eq!(desk.open[0].body, taken);
    }
}

#[test]
fn a_low_effort_is_tried_before_none_is_named_and_a_minimal_one_where_it_is_offered() {
    for (words, effort) in [
        ("`reasoning_effort` must be one of `low`, `medium`, or `high`", "low"),
        ("'reasoning_effort' does not support 'none'. Supported: 'minimal', 'low'.", "minimal"),
    ] {
        let refusal =
            |body: &Value| (body["reasoning_effort"] == "none").then(|| (400, error(words)));
        assert_eq!(
            negotiate(&mut working(Policy::Tab, HOSTED), refusal)["reasoning_effort"],
            effort
        );
    }
}

#[test]
fn what_is_given_up_on_a_guess_is_not_stored_and_is_tried_again_later() {
    for (status, words) in [
        (400, "Bad request"),
        (500, "Failed to parse grammar"),
        (400, "Grammar compilation failed"),
    ] {
        let mut desk = working(Policy::Tab, HOSTED);
        let has_schema = |body: &Value| body["response_format"]["type"] == "json_schema";
        let taken = negotiate(&mut desk, |body| has_schema(body).then(|| (status, error(words))));
        assert_eq!((fields(&taken).len(), &taken["reasoning_effort"]), (5, &json!("none")));
        assert_eq!(negotiate(&mut desk, |_| None), taken);
        desk.wait(601.0);
        assert!(has_schema(&negotiate(&mut desk, |_| None)) && desk.learnt.is_empty());
    }
}

#[test]
fn a_rate_limit_that_comes_as_a_refusal_of_the_schema_is_waited_out() {
    let mut desk = working(Policy::Tab, OPENROUTER_URL);
    desk.ask(2);
    desk.answer(400, &error("Grammar compilation rate limit exceeded"));
    desk.bill(0.001);
    assert_eq!(
        (desk.lender.state(), desk.failures[0].cause),
        (State::Resting, FailureKind::RateLimited)
    );
    desk.ask(1);
    desk.wait(2.0);
    assert_eq!(desk.open[0].body["response_format"]["type"], "json_schema");
}

#[test]
fn an_address_works_with_or_without_its_v1() {
    for (typed, served) in [
        ("https://example.test/chat/completions", "https://example.test/chat/completions"),
        ("https://example.test/api", "https://example.test/api/v1/chat/completions"),
        ("https://example.test/api/v1", "https://example.test/api/chat/completions"),
    ] {
        let mut desk = Desk::tab(typed, Tariff::Unknown, 1.0);
        desk.ask(2);
        desk.answer(404, &json!({ "detail": "Not Found" }));
        assert_eq!(desk.open[0].url, served);
        desk.bill(0.001);
        assert_eq!(desk.open[0].url, served);
    }
}

#[test]
fn a_reply_spent_on_thinking_gets_more_room_and_less_effort_and_each_try_is_counted() {
    let choice = json!({ "message": { "reasoning_content": "Hm" }, "finish_reason": "length" });
    let thought = json!({ "choices": [choice], "usage": { "cost": 0.002 } });
    let mut desk = working(Policy::Tab, HOSTED);
    let taken =
        negotiate(&mut desk, |body| (body["max_tokens"] == 480).then(|| (200, thought.clone())));
    assert_eq!((&taken["max_tokens"], &taken["reasoning_effort"]), (&json!(1280), &json!("low")));
    near(desk.answers[0].1.spending.named_usd, 0.003);

    desk.ask(9);
    for _ in 0..20 {
        while !desk.open.is_empty() {
            desk.answer(200, &thought);
        }
        desk.wait(5.0);
        desk.ask(1);
    }
    assert!(
        matches!(desk.lender.state(), State::Stopped(Stop::Hopeless(it)) if it.cause == FailureKind::Reasoning)
    );
}

#[test]
fn one_refused_prompt_does_not_stop_a_server_that_has_answered() {
    let mut desk = working(Policy::Tab, HOSTED);
    for refusals in 1..=3 {
        assert_eq!(desk.lender.state(), State::Lending, "before refusal {refusals}");
        desk.ask(1);
        while !desk.open.is_empty() {
            desk.answer(400, &error("No."));
        }
        desk.wait(10.0);
    }
    assert!(matches!(desk.lender.state(), State::Stopped(_)));
}

#[test]
fn calls_that_fail_together_are_one_failure_and_those_under_way_may_finish() {
    let mut desk = working(Policy::Tab, HOSTED);
    desk.ask(8);
    for _ in 0..7 {
        desk.answer(503, &error("Busy"));
    }
    assert!(desk.failures.len() == 1 && desk.lender.offer().is_some());
    desk.bill(0.001);
    assert!(desk.lender.offer().is_none());
    desk.wait(2.0);
    assert_eq!(desk.lender.state(), State::Lending);
}

#[test]
fn a_rest_is_as_long_as_the_header_or_the_body_asks() {
    let in_body = json!([{ "error": { "details": [{}, { "retryDelay": "29.5s" }] } }]);
    for (header, body) in [(Some("30".to_owned()), error("Later")), (None, in_body)] {
        let mut desk = working(Policy::Tab, HOSTED);
        desk.ask(1);
        let head = Report::Head { status: 429, content_type: String::new(), retry_after: header };
        desk.report(desk.open[0].id, [head, Report::Bytes(body.to_string().into()), Report::End]);
        desk.wait(29.0);
        assert_eq!(desk.lender.state(), State::Resting);
        desk.wait(1.0);
        assert_eq!(desk.lender.state(), State::Lending);
    }
}

#[test]
fn on_a_bad_key_the_tab_stops_the_relay_rests_and_the_probe_ends() {
    for (policy, calls_later, declined) in
        [(Policy::Tab, 0, 0), (Policy::Relay, 1, 0), (Policy::Probe, 0, 1)]
    {
        let mut desk = working(policy, HOSTED);
        desk.ask(1);
        desk.answer(400, &json!([error("API key not valid.")]));
        desk.ask(1);
        desk.wait(599.0);
        assert!(desk.open.is_empty() && desk.lender.offer().is_none());
        desk.wait(2.0);
        assert_eq!((desk.open.len(), desk.declined.len()), (calls_later, declined), "{policy:?}");
    }
}

#[test]
fn silence_ends_a_call_and_bytes_put_that_off() {
    let mut desk = working(Policy::Tab, HOSTED);
    desk.ask(1);
    desk.wait(25.0);
    desk.report(desk.open[0].id, [Report::Bytes(vec![])]);
    desk.wait(25.0);
    assert!(desk.answers.is_empty());
    desk.wait(7.0);
    assert!(desk.open.is_empty() && desk.failures[0].cause == FailureKind::Timeout);
    assert!(desk.answers[0].1.outcome.may_be_billed());
}

#[test]
fn a_tab_limits_what_a_host_can_ask_of_it() {
    let mut desk = working(Policy::Tab, HOSTED);
    let huge = desk.ask_with(70_000, false);
    desk.ask(16 + 32 + 1);
    assert_eq!(desk.declined, [(huge, Declined::TooLarge), (desk.asked, Declined::Busy)]);
    while !desk.open.is_empty() {
        desk.bill(0.001);
        desk.ask(1);
    }
    assert_eq!((desk.today().calls, desk.lender.state()), (60, State::Throttled));
    desk.wait(60.0);
    assert_eq!(desk.open.len(), 16);
}
