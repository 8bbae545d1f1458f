//! What a program does around a host: calling a model, reading its reply, and following the trace.

use released_rules::Magic;
use serde_json::{Value, json};
use unscripted_core::endpoint::{Budget, Cause, Endpoint};
use unscripted_core::hooks::PlainRules;
use unscripted_core::protocol::{ClientMessage, Join};
use unscripted_core::trace::{Act, Entry};
use unscripted_core::{Action, Definition, Host, Save, Settings, Unusable, Voice, read_reply};

use super::scene::*;

fn village() -> Scene {
    let mut scene = Scene::empty(&toml_for(&field("@.1")), Box::new(PlainRules), Settings::new(1));
    scene.join(PIP, "Pip");
    scene.lend(PIP);
    scene
}

#[test]
fn a_prompt_becomes_a_request_and_its_stream_a_priced_reply() {
    let prompt = village().question("Ann").prompt;
    let endpoint = Endpoint::new("https://models.example/v1", "not-a-key", &["small"]).unwrap();
    let request = endpoint.request(&prompt);
    assert_eq!(request.url, "https://models.example/v1/chat/completions");
    assert!(request.headers.iter().any(|(_, value)| value == "Bearer not-a-key"));
    let body: Value = serde_json::from_str(&request.body).unwrap();
    assert_eq!(body["model"], "small");
    has(body["messages"][1]["content"].as_str().unwrap(), &prompt.user);

    let mut budget = Budget::new(1.0, 0.75);
    let hold = budget.hold(request.body.len()).unwrap();
    assert!(budget.hold(request.body.len()).is_none());
    let chunk = json!({
        "choices": [{ "delta": { "content": "Hello." }, "finish_reason": "stop" }],
        "usage": { "prompt_tokens": 900, "completion_tokens": 2, "cost": 0.25 },
    });
    let mut reader = endpoint.reader(200, "text/event-stream");
    reader.feed(format!("data: {chunk}\n\ndata: [DONE]\n\n").as_bytes());
    let outcome = reader.finish();
    assert_eq!(outcome.text.as_deref(), Ok("Hello."));
    assert_eq!(budget.settle(hold, &outcome), 0.25);
    assert_eq!(endpoint.read(401, "{}").unwrap_err().cause, Cause::BadKey);
}

#[test]
fn a_reply_is_read_with_a_games_own_words() {
    let definition = Definition::parse(QUARTHAVEN).unwrap();
    let read = |text: &str| read_reply(text, &definition, &Magic::default());
    let reply = json!({
        "thought": "Now.", "action": "cast", "spell": "bolt", "target": "brann", "say": "Duck!",
        "to": "Lio", "voice": "shout", "doing": "aiming", "remember": "I struck first.",
        "opinion_changes": [{ "name": "Brann", "change": -5 }],
    });
    let decision = read(&format!("```json\n{reply}\n```")).unwrap();
    assert_eq!(decision.action, Action::Game("cast".into()));
    assert_eq!(decision.fields["spell"], "bolt");
    assert_eq!([decision.thought, decision.target, decision.say], ["Now.", "Brann", "Duck!"]);
    assert_eq!([decision.to, decision.doing], ["Lio", "aiming"]);
    assert_eq!(decision.remember, "I struck first.");
    assert_eq!(decision.voice, Voice::Shout);
    assert_eq!(decision.opinion_changes["Brann"], -5);
    assert_eq!(read(" "), Err(Unusable::Blank));
}

#[test]
fn the_trace_leads_from_a_deed_to_a_question_a_decision_and_an_act() {
    let mut scene = village();
    scene.say("Good day.", Some("Ann"), Voice::Normal);
    let asked = scene.decide("Ann", json!({ "say": "And to you." }));
    scene.run(100);
    let entries = || scene.trace.iter().map(|record| &record.entry);
    let greeting = entries().find_map(|entry| match entry {
        Entry::Deed { id, kind, .. } if kind == "speech" => Some(*id),
        _ => None,
    });
    let greeting = greeting.unwrap();
    assert!(entries().any(|entry| matches!(entry,
        Entry::Perceived { deed, text, .. } if *deed == greeting && text.contains("Good day."))));
    assert!(entries().any(|entry| matches!(entry,
        Entry::Asked { id, deeds, .. } if *id == asked.id && deeds.contains(&greeting))));
    assert!(entries().any(|entry| matches!(entry,
        Entry::Decided { id, decision, .. } if *id == asked.id && decision.say == "And to you.")));
    assert!(entries().any(|entry| matches!(entry,
        Entry::Act { cause, act: Act::Line(_), .. } if cause.decision() == Some(asked.id))));
}

#[test]
fn a_games_own_state_is_saved_and_its_bolt_lands_after_loading() {
    let rules = || Box::new(Magic::default());
    let mut scene = Scene::empty(&toml_for(&field("@.....1")), rules(), Settings::new(1));
    let mut join = Join::new("Pip");
    join.token = Some("old".into());
    join.traits.insert("element".into(), "water".into());
    scene.send(PIP, ClientMessage::Join(join.clone()));
    let pip = scene.id("Pip");
    scene.send(PIP, ClientMessage::Strike { who: scene.id("Ann") });
    scene.run_until(20, |scene| scene.view(PIP).game["bolts"] != json!([]));

    let mut save = Save::read(scene.host.save("mine", &json!({ "score": 3 })).as_bytes()).unwrap();
    assert_eq!(save.game(), "mine");
    assert_eq!(save.take_notes(), json!({ "score": 3 }));
    let mut scene = Scene::around(Host::load(save, "mine", rules(), Settings::new(2)).unwrap());
    scene.host.hand_over("old", "new");
    join.token = Some("new".into());
    scene.send(PIP, ClientMessage::Join(join));
    assert_eq!(scene.host.person_at(PIP), Some(pip));
    scene.run(10);
    assert_eq!(scene.person("Ann").health(), 88);
}
