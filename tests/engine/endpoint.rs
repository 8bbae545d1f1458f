//! Requests, streams and failures, against the documented contract.

use serde_json::{Value, json};
use unscripted_core::endpoint::*;

use crate::scene::*;

const KEY: &str = "sk-or-v1-abc123";

fn openrouter() -> Endpoint {
    Endpoint::new(OPENROUTER_URL, KEY, &Catalogue::default().defaults()).unwrap()
}

fn request(endpoint: &Endpoint) -> (Request, Value) {
    let request = endpoint.request(&Scene::new("@1").question("Ann").prompt);
    let body = serde_json::from_str(&request.body).unwrap();
    (request, body)
}

fn read(status: u16, content_type: &str, body: &str, piece: usize) -> Outcome {
    let mut reader = openrouter().reader(status, content_type);
    body.as_bytes().chunks(piece).take_while(|bytes| reader.feed(bytes)).for_each(drop);
    reader.finish()
}

fn stream(chunks: &[Value]) -> String {
    chunks.iter().map(|chunk| format!("data: {chunk}\n\n")).collect()
}

fn delta(text: &str, finish: Option<&str>) -> Value {
    json!({ "model": "b/fallback", "choices": [{ "delta": { "content": text }, "finish_reason": finish }] })
}

#[test]
fn openrouter_is_asked_for_a_streamed_strict_decision_with_a_fallback() {
    let (request, body) = request(&openrouter());
    assert_eq!(request.url, "https://openrouter.ai/api/v1/chat/completions");
    assert!(request.headers.contains(&("Authorization", format!("Bearer {KEY}"))));
    assert_eq!(
        body["models"],
        json!(["google/gemini-2.5-flash-lite", "mistralai/mistral-small-3.2-24b-instruct"])
    );
    assert_eq!(
        [&body["temperature"], &body["max_tokens"], &body["stream"]],
        [&json!(0.9), &json!(480), &json!(true)]
    );
    assert_eq!(body["response_format"]["json_schema"]["strict"], true);
    lacks(&format!("{} {:?}", request.body, openrouter()), KEY);
    lacks(&request.body, "maxLength");
}

#[test]
fn another_server_gets_standard_fields_and_headers_only() {
    let (request, body) =
        request(&Endpoint::new("http://localhost:11434", "", &["llama"]).unwrap());
    assert_eq!(request.headers, [("Content-Type", "application/json".to_owned())]);
    assert_eq!(
        (&body["model"], &body["stream_options"]["include_usage"]),
        (&json!("llama"), &json!(true))
    );
    assert!(body["models"].is_null() && body["provider"].is_null());
}

#[test]
fn keys_and_addresses_work_as_people_paste_them() {
    for key in [
        " sk-or-v1-abc123\n",
        "\"sk-or-v1-abc123\"",
        "Bearer sk-or-v1-abc123",
        "“sk-or-v1-abc123”\u{200b}",
    ] {
        assert_eq!(
            Endpoint::new("https://OpenRouter.ai", key, &Catalogue::default().defaults()),
            Ok(openrouter()),
            "{key}"
        );
    }
    for tail in ["", "/", "/v1", "/v1/", "/v1/chat/completions", "/chat/completions/", "/v1/models"]
    {
        let endpoint =
            Endpoint::new(&format!(" http://localhost:1234{tail} "), "", &["m"]).unwrap();
        assert_eq!(endpoint.url(), "http://localhost:1234/v1");
    }
}

#[test]
fn what_cannot_work_is_named() {
    for (url, key, models, why) in [
        ("ftp://example.test", "", &["m"][..], SetupError::BadUrl),
        ("https://me:secret@example.test", "", &["m"], SetupError::SecretInUrl),
        ("https://example.test/v1?key=secret", "", &["m"], SetupError::SecretInUrl),
        (OPENROUTER_URL, "", &["m"], SetupError::NoKey),
        (OPENROUTER_URL, "sk-é\r\nX: y", &["m"], SetupError::BadKey),
        (OPENROUTER_URL, KEY, &["a/b:batch"], SetupError::BatchModel),
        (OPENROUTER_URL, KEY, &[" "], SetupError::NoModel),
        (OPENROUTER_URL, KEY, &["a", "b", "c", "d"], SetupError::BadModels),
    ] {
        assert_eq!(Endpoint::new(url, key, models), Err(why));
    }
}

#[test]
fn a_stream_reads_the_same_however_it_is_split() {
    let usage = json!({ "choices": [], "usage": { "prompt_tokens": 90, "completion_tokens": 10, "cost": 0.000013 } });
    let chunks = stream(&[
        delta("", None),
        delta("{\"say\":\"井", None),
        delta("戸\"}", Some("stop")),
        usage,
    ]);
    let body = format!(": OPENROUTER PROCESSING\n\n{chunks}data: [DONE]\n\n");
    for (body, piece) in [(&body, 1), (&body, 7), (&body, 9999), (&body.replace('\n', "\r\n"), 1)] {
        let outcome = read(200, "text/event-stream; charset=utf-8", body, piece);
        assert_eq!(
            (outcome.text.unwrap().as_str(), outcome.model.unwrap().as_str()),
            ("{\"say\":\"井戸\"}", "b/fallback")
        );
        assert_eq!(
            (outcome.usage.input_tokens, outcome.usage.cost_usd),
            (Some(90), Some(0.000013))
        );
    }
}

#[test]
fn the_upstream_cost_counts_only_with_a_providers_own_key() {
    let cost = |usage: Value| {
        let body = json!({ "choices": [{ "message": { "content": "{}" } }], "usage": usage });
        read(200, "application/json", &format!("\n\n{body}"), 5).usage.cost_usd
    };
    let upstream = json!({ "upstream_inference_cost": 0.5 });
    assert_eq!(cost(json!({ "cost": 0.5, "is_byok": false, "cost_details": upstream })), Some(0.5));
    assert_eq!(
        cost(json!({ "cost": 0.25, "is_byok": true, "cost_details": upstream })),
        Some(0.75)
    );
    assert_eq!(cost(json!({ "cost": null })), None);
}

#[test]
fn failures_inside_a_good_status_are_named() {
    let error = json!({ "error": { "code": "server_error", "message": "Provider disconnected" } });
    let reasoning =
        json!({ "choices": [{ "delta": { "reasoning": "Hm" }, "finish_reason": "length" }] });
    for (content_type, body, cause) in [
        ("text/event-stream", stream(&[delta("{\"say\"", None), error]), Cause::ServerError),
        ("text/event-stream", stream(&[delta("{\"say\"", None)]), Cause::BrokenOff),
        ("text/event-stream", stream(&[delta("", Some("stop"))]), Cause::Empty),
        ("text/event-stream", stream(&[delta("", Some("content_filter"))]), Cause::Moderated),
        ("text/event-stream", stream(&[reasoning]), Cause::Reasoning),
        ("text/event-stream", ": padding\n".repeat(200_000), Cause::NotAModel),
        (
            "application/json",
            json!({ "choices": [{ "error": { "code": 429 } }] }).to_string(),
            Cause::RateLimited,
        ),
        ("application/json", "\n \n".into(), Cause::Empty),
        ("application/json", r#"{"choices":[{"mess"#.into(), Cause::BrokenOff),
        ("text/html", "<html>Welcome</html>".into(), Cause::NotAModel),
    ] {
        assert_eq!(read(200, content_type, &body, 4096).text.unwrap_err().cause, cause);
    }
}

#[test]
fn error_statuses_are_named_and_say_whether_to_call_again() {
    let limited = |source: &str| json!({ "metadata": { "limit_source": source } });
    for (status, error, cause, stop) in [
        (400, json!({ "message": "x/y is not a valid model ID" }), Cause::NoModel, true),
        (400, json!("'response_format.type' must be 'json_schema'"), Cause::BadRequest, true),
        (401, json!({ "message": "User not found." }), Cause::BadKey, true),
        (402, json!({}), Cause::NoCredit, true),
        (402, limited("openrouter_in_flight_budget"), Cause::Reserved, false),
        (403, json!({ "metadata": { "reasons": ["violence"] } }), Cause::Moderated, false),
        (403, json!({}), Cause::Forbidden, true),
        (404, json!({}), Cause::NoModel, true),
        (408, json!({}), Cause::Timeout, false),
        (429, json!({}), Cause::RateLimited, false),
        (429, json!({ "code": "insufficient_quota" }), Cause::NoCredit, true),
        (429, limited("openrouter_free_tier_daily"), Cause::DailyLimit, true),
        (
            400,
            json!({ "message": "This endpoint's maximum context length is 1024 tokens." }),
            Cause::TooLong,
            true,
        ),
        (
            400,
            json!({ "message": "Provider returned error", "metadata": { "raw": "Against our content policy" } }),
            Cause::Moderated,
            false,
        ),
        (
            404,
            json!({ "message": "No endpoints found matching your data policy" }),
            Cause::NoProvider,
            true,
        ),
        (500, json!({}), Cause::ServerError, false),
        (502, json!({}), Cause::ServerError, false),
        (503, json!({}), Cause::Overloaded, false),
        (529, json!({}), Cause::Overloaded, false),
        (504, json!({}), Cause::Timeout, false),
        (524, json!({}), Cause::Timeout, false),
    ] {
        let failure = read(status, "application/json", &json!({ "error": error }).to_string(), 9)
            .text
            .unwrap_err();
        assert_eq!(
            (failure.cause, failure.cause.needs_the_player()),
            (cause, stop),
            "{status} {error}"
        );
    }
}

#[test]
fn a_failure_keeps_the_wait_but_neither_the_key_nor_the_user() {
    let error = json!({ "message": format!("Slow down,\n{KEY}"), "metadata": { "retry_after_seconds": 7 } });
    let body = json!({ "error": error, "user_id": "user_42" }).to_string();
    let failure = read(429, "application/json", &body, 99).text.unwrap_err();
    assert_eq!((failure.detail.as_str(), failure.retry_after_s), ("Slow down, [key]", Some(7)));
}

#[test]
fn a_budget_counts_calls_under_way_at_their_worst_and_ended_ones_at_their_price() {
    let usage = json!({ "prompt_tokens": 900, "completion_tokens": 100, "cost": 0.001 });
    let priced =
        read(200, "application/json", &json!({ "choices": [], "usage": usage }).to_string(), 64);
    let (mut budget, near) = (Budget::new(0.02, 0.002), |a: f64, b: f64| (a - b).abs() < 1e-12);
    for (outcome, counted) in
        [(Cause::BadKey.into(), 0.0), (Cause::Timeout.into(), 0.002), (priced, 0.003)]
    {
        let hold = budget.hold(4000).unwrap();
        budget.settle(hold, &outcome);
        assert!(near(budget.counted_usd(), counted));
    }
    assert!(near(budget.estimate_usd(4000), 0.00784));
    assert_eq!(std::iter::from_fn(|| budget.hold(4000)).count(), 2);
}

#[test]
fn an_address_without_a_scheme_is_plain_http_only_at_home() {
    for (typed, url) in [
        ("LocalHost:11434", "http://localhost:11434/v1"),
        ("192.168.1.5:1234/v1", "http://192.168.1.5:1234/v1"),
        ("api.groq.com", "https://api.groq.com/openai/v1"),
        ("https://api.groq.com/openai/chat/completions", "https://api.groq.com/openai/v1"),
        (
            "generativelanguage.googleapis.com/v1beta/openai/v1",
            "https://generativelanguage.googleapis.com/v1beta/openai",
        ),
        ("https://api.deepseek.com/beta", "https://api.deepseek.com/beta"),
        ("api.example.test/openai/v1", "https://api.example.test/openai/v1"),
    ] {
        assert_eq!(Endpoint::server(typed, "").unwrap().url(), url);
    }
}

/// What is asked for after each refusal in the same words, until there is nothing left to give up.
fn retreat(endpoint: Endpoint, status: u16, message: &str) -> Vec<String> {
    let refusal = read(status, "application/json", &json!({ "error": message }).to_string(), 99);
    let steps =
        std::iter::successors(endpoint.giving_way(&refusal), |last| last.giving_way(&refusal));
    let asked = |body: Value| {
        let effort = body["reasoning"]["effort"].as_str().or(body["reasoning_effort"].as_str());
        format!(
            "{} {}",
            body["response_format"]["type"].as_str().unwrap_or("text"),
            effort.unwrap_or("unset")
        )
    };
    steps.map(|endpoint| asked(request(&endpoint).1)).collect()
}

#[test]
fn a_refusal_gives_up_only_what_it_names() {
    let home = || Endpoint::new("localhost:1234", "", &["m"]).unwrap();
    assert_eq!(
        retreat(home(), 400, "response_format is not supported"),
        ["json_object none", "text none"]
    );
    assert_eq!(retreat(home(), 500, "Failed to parse grammar"), ["json_object none", "text none"]);
    assert_eq!(
        retreat(home(), 400, "m does not support thinking"),
        ["json_schema low", "json_schema unset"]
    );
    assert_eq!(
        retreat(openrouter(), 400, "Reasoning is mandatory"),
        ["json_schema minimal", "json_schema low", "json_schema unset"]
    );
    assert_eq!(retreat(home(), 422, "Extra inputs").last().unwrap(), "text unset");
    for (status, message) in [(400, "context length exceeded"), (402, "No credit"), (500, "Oops")] {
        assert_eq!(retreat(home(), status, message), [""; 0]);
    }
}

fn catalogue() -> Catalogue {
    let priced = |id: &str, prompt: &str, completion: &str| json!({ "id": id, "pricing": { "prompt": prompt, "completion": completion } });
    Catalogue::read(&json!({ "data": [
        priced("openai/gpt-6-luna", "0.0000001", "0.0000005"),
        priced("mistralai/mistral-small-2603", "0.0000002", "0.0000004"),
        priced("openrouter/auto", "-1", "-1"),
        { "id": "google/gemini-2.5-flash-lite", "reasoning": { "mandatory": true } },
        { "id": "a/painter", "architecture": { "output_modalities": ["image"] } },
        priced("openai/gpt-6-luna:batch", "0.00000005", "0.00000025"),
        { "id": 7 },
    ] }))
}

#[test]
fn defaults_pass_over_a_model_that_is_retired_or_must_reason() {
    assert_eq!(catalogue().defaults(), ["mistralai/mistral-small-2603", "openai/gpt-6-luna"]);
    assert_eq!(catalogue().models().len(), 4);
    assert_eq!(catalogue().find("openrouter/auto").unwrap().price, None);
    let per_hour =
        catalogue().find("openai/gpt-6-luna:nitro").unwrap().price.unwrap().usd_per_hour();
    assert!((per_hour - 0.092).abs() < 1e-9);
}

#[test]
fn a_reply_without_a_cost_is_counted_at_the_dearest_list_price() {
    let models: Vec<String> = catalogue().defaults().into_iter().map(String::from).collect();
    let mut budget = Budget::new(1.0, 0.5).priced(catalogue().price(&models));
    let hold = budget.hold(5000).unwrap();
    assert!((hold.usd() - 0.00124).abs() < 1e-12);
    let body =
        json!({ "choices": [], "usage": { "prompt_tokens": 1000, "completion_tokens": 100 } });
    budget.settle(hold, &read(200, "application/json", &body.to_string(), 64));
    assert!((budget.counted_usd() - 0.00025).abs() < 1e-12);
}

#[test]
fn rests_grow_with_jitter_and_are_no_shorter_than_the_server_asks() {
    let mut limited = Failure::from(Cause::RateLimited);
    assert_eq!(
        [(1, 0.0), (1, 1.0), (4, 1.0), (99, 1.0)].map(|(n, chance)| limited.rest_s(n, chance)),
        [1.0, 2.0, 16.0, 60.0]
    );
    limited.retry_after_s = Some(30);
    assert_eq!(
        (limited.rest_s(1, 0.5), Failure::from(Cause::BrokenOff).rest_s(1, 0.5)),
        (30.0, 0.0)
    );
}

#[test]
fn a_server_error_is_free_only_if_the_model_had_not_begun() {
    for (written, counted) in [("", 0.0), ("{", 0.5)] {
        let (mut budget, body) = (Budget::new(1.0, 0.5), stream(&[delta(written, Some("error"))]));
        let hold = budget.hold(10).unwrap();
        assert_eq!(budget.settle(hold, &read(200, "text/event-stream", &body, 99)), counted);
    }
}

#[test]
fn an_error_is_named_and_quoted_in_any_envelope() {
    for (status, body, cause, words) in [
        (
            400,
            r#"[{"error":{"code":400,"message":"API key not valid."}}]"#,
            Cause::BadKey,
            "API key not valid.",
        ),
        (
            400,
            r#"{"type":"error","error":{"message":"Your credit balance is too low."}}"#,
            Cause::NoCredit,
            "Your credit balance is too low.",
        ),
        (
            400,
            r#"{"object":"error","message":"Invalid model: m"}"#,
            Cause::NoModel,
            "Invalid model: m",
        ),
        (401, r#"{"detail":"Unauthorized"}"#, Cause::BadKey, "Unauthorized"),
        (
            422,
            r#"{"detail":[{"loc":["body","x"],"msg":"Not allowed","input":"a secret"}]}"#,
            Cause::BadRequest,
            "body.x: Not allowed",
        ),
        (
            422,
            "Failed to deserialize the body",
            Cause::BadRequest,
            "Failed to deserialize the body",
        ),
        (
            429,
            r#"[{"error":{"message":"Check your plan and billing."}}]"#,
            Cause::RateLimited,
            "Check your plan and billing.",
        ),
        (
            400,
            r#"{"error":{"message":"Sorry","code":"json_validate_failed"}}"#,
            Cause::BrokenOff,
            "Sorry",
        ),
        (
            400,
            r#"{"message":"max_tokens must be at least 1"}"#,
            Cause::TooLong,
            "max_tokens must be at least 1",
        ),
        (
            413,
            r#"{"error":{"message":"Too large","code":"rate_limit_exceeded"}}"#,
            Cause::TooLong,
            "Too large",
        ),
        (404, "404 page not found", Cause::NotAModel, "404 page not found"),
        (502, "<html>Bad gateway</html>", Cause::ServerError, ""),
    ] {
        let of_call = read(status, "application/json", body, 5).text.unwrap_err();
        assert_eq!((of_call.cause, of_call.detail.as_str()), (cause, words));
        assert_eq!(openrouter().read(status, body), Err(of_call));
    }
}

#[test]
fn a_decision_is_found_in_typed_parts_or_at_the_end_of_finished_thinking() {
    let decision = r#"{"say":"Hi","opinion_changes":[{"change":1}]}"#;
    let thinking = json!({ "type": "thinking", "thinking": [{ "type": "text", "text": "{}" }] });
    let drafted = format!("Perhaps {decision} but no");
    for (written, finish, expected) in [
        (
            json!({ "content": [thinking, { "type": "text", "text": decision }] }),
            "stop",
            Ok(decision),
        ),
        (json!({ "content": "", "reasoning_content": decision }), "stop", Ok(decision)),
        (
            json!({ "reasoning": format!("Not {{}}. So:\n```json\n{decision}\n```") }),
            "stop",
            Ok(decision),
        ),
        (json!({ "reasoning": format!("For example: {decision}") }), "stop", Err(Cause::Reasoning)),
        (json!({ "reasoning": drafted }), "stop", Err(Cause::Reasoning)),
        (json!({ "reasoning": decision }), "length", Err(Cause::Reasoning)),
        (json!({ "reasoning": "Hm", "content": "{\"say" }), "length", Err(Cause::Reasoning)),
        (json!({ "content": "<think>Hm, and" }), "length", Err(Cause::Reasoning)),
        (json!({ "content": "{\"say" }), "length", Ok("{\"say")),
    ] {
        let chunk = json!({ "choices": [{ "delta": written, "finish_reason": finish }] });
        let text = read(200, "text/event-stream", &stream(&[chunk]), 7).text;
        assert_eq!(text.as_deref().map_err(|failure| failure.cause), expected, "{written}");
    }
}

#[test]
fn thinking_is_turned_off_in_each_makers_way() {
    for (url, field, value) in [
        (OPENROUTER_URL, "reasoning", json!({ "effort": "none" })),
        ("api.deepseek.com", "thinking", json!({ "type": "disabled" })),
        ("api.anthropic.com", "thinking", json!({ "type": "disabled" })),
        ("api.openai.com", "reasoning_effort", json!("none")),
    ] {
        let (_, body) = request(&Endpoint::new(url, KEY, &["m"]).unwrap());
        let ways = ["reasoning", "thinking", "reasoning_effort"].map(|way| &body[way]);
        assert_eq!((&body[field], ways.iter().filter(|way| !way.is_null()).count()), (&value, 1));
    }
}

#[test]
fn a_hosted_server_gets_one_schema_and_a_home_server_the_narrow_ones() {
    let mut scene = Scene::new("@1..........2");
    let prompts = ["Ann", "Bob"].map(|who| scene.question(who).prompt);
    let schemas = |url: &str, slow: bool| {
        let endpoint = Endpoint::new(url, KEY, &["m"]).unwrap().slow(slow);
        prompts.each_ref().map(|prompt| {
            let body: Value = serde_json::from_str(&endpoint.request(prompt).body).unwrap();
            body["response_format"].to_string()
        })
    };
    for [first, second] in [schemas(OPENROUTER_URL, false), schemas("api.openai.com", true)] {
        assert_eq!(first, second);
        has(&first, r#""follow","go""#);
        lacks(&first, "maxLength");
    }
    let [first, second] = schemas("localhost:11434", true);
    assert_ne!(first, second);
    has(&first, "maxLength");
}

#[test]
fn a_list_suggests_a_small_model_and_knows_a_name_in_its_usual_forms() {
    let ids = ["gpt-4o", "whisper-1", "models/gemini-pro", "gpt-5-mini", "llama3.2:latest"];
    let list = Catalogue::read(&json!({ "data": ids.map(|id| json!({ "id": id })) }));
    assert_eq!(list.smallest().unwrap().id, "gpt-5-mini");
    assert_eq!(
        list.lacks(&["gemini-pro", "llama3.2", "whisper-1"].map(String::from)),
        Some("whisper-1")
    );
}
