//! Odd replies, and what each must be read as.

use std::sync::LazyLock;

use proptest::prelude::*;
use serde_json::{Value, json};
use unscripted_core::hooks::PlainRules;
use unscripted_core::{Definition, Unusable, read_reply};
use unscripted_quarthaven::Magic;

use crate::law::seeded;
use crate::scene::{OAKHOLLOW, QUARTHAVEN, Scene};

static VILLAGE: LazyLock<Definition> = LazyLock::new(|| Definition::parse(OAKHOLLOW).unwrap());

static ISLE: LazyLock<Definition> = LazyLock::new(|| Definition::parse(QUARTHAVEN).unwrap());

fn read(reply: &str) -> Result<Value, Unusable> {
    read_reply(reply, &VILLAGE, &PlainRules).map(|decision| json!(decision))
}

#[track_caller]
fn check(reply: &str, expected: Value) {
    let read = read(reply).unwrap_or_else(|why| panic!("{why}: {reply}"));
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&read[field], value, "`{field}` of {reply}");
    }
}

#[test]
fn every_collected_case() {
    let cases = include_str!("replies.jsonl")
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    for case in cases {
        let reply = case["reply"].as_str().unwrap();
        let read = match case["game"].as_str() {
            Some("oakhollow") => read(reply),
            _ => read_reply(reply, &ISLE, &Magic::default()).map(|decision| json!(decision)),
        };
        assert_eq!(read.is_err(), case["expect"].is_null(), "{}", case["name"]);
        for (field, expected) in case["expect"].as_object().into_iter().flatten() {
            let found = &read.as_ref().unwrap()[field];
            let key_word = found
                .as_str()
                .and_then(|name| name.strip_prefix("the "))
                .filter(|_| field == "target");
            assert_eq!(key_word.map_or(found.clone(), Value::from), *expected, "{}", case["name"]);
        }
    }
}

#[test]
fn a_spell_named_as_the_action_or_with_continue_or_stay_is_cast() {
    for (reply, action, spell) in [
        (json!({ "action": "Ward" }), "cast", json!("ward")),
        (json!({ "action": "cast_ward" }), "cast", json!("ward")),
        (json!({ "action": "stay", "spell": "GUST" }), "cast", json!("gust")),
        (json!({ "spell": "mending" }), "cast", json!("mend")),
        (json!({ "action": "flee", "spell": "bolt" }), "flee", json!("bolt")),
        (json!({ "action": "stay", "spell": "none" }), "stay", json!(null)),
        (json!({ "action": "continue", "spell": "meteor" }), "continue", json!("meteor")),
    ] {
        let read = json!(read_reply(&reply.to_string(), &ISLE, &Magic::default()).unwrap());
        assert_eq!((&read["action"], &read["spell"]), (&json!(action), &spell), "{reply}");
    }
}

#[test]
fn other_wrappers() {
    let plain = r#"{"action":"follow","target":"Marta","say":"Lead on."}"#;
    let draft = r#"{"action":"attack","target":"Wat"}"#;
    for reply in [
        format!("```\n{plain}\n```"),
        format!("~~~JSON\r\n{plain}\r\n~~~"),
        format!("```json\n{plain}"),
        format!("\u{feff}{plain}<|im_end|>"),
        format!("<answer>{plain}</answer>"),
        format!("I'd say {{maybe}}, so here's my choice: {plain}"),
        format!("{{}} {plain}"),
        format!(r#"{{"decision": {plain}}}"#),
        format!(r#"{{"result": [{{"Wat": {plain}}}]}}"#),
        format!(r#"{{"name": "decide", "arguments": {}}}"#, json!(plain)),
        json!(plain).to_string(),
        format!("<THINKING>{draft}</THINKING>{plain}"),
        format!("[THINK]{draft}[/THINK]{plain}"),
        format!("<think>{{\"action\": \"att</think>{plain}"),
        format!("<|channel|>analysis<|message|>{draft}<|channel|>final<|message|>{plain}"),
        format!("{plain}\n{{\"action\": \"sle"),
    ] {
        check(&reply, json!({ "action": "follow", "target": "Marta", "say": "Lead on." }));
    }
}

#[test]
fn other_quoting() {
    for (reply, say) in [
        ("{“action”: “stay”, “say”: “Good day.”}", "Good day."),
        ("{'action': 'stay', 'say': 'It's Wat's turn.', 'to': None}", "It's Wat's turn."),
        (
            r#"{"action": "stay", "say": "He said "never", and left."}"#,
            r#"He said "never", and left."#,
        ),
        ("{action: stay, say: `Good day.`}", "Good day."),
        ("{\"action\": \"stay\"\n\"say\": \"No comma.\"}", "No comma."),
        ("{\"action\": \"stay\", // best\n\"say\": \"A\ttab.\" /* so */}", "A tab."),
        (r#"{"action": "stay", "say": "It\'s so."}"#, "It's so."),
        (r#"{"action": "stay", "say": "\"Quoted whole.\""}"#, "Quoted whole."),
        (r#"{"action": "stay", "say": "Mind the </think> tag."}"#, "Mind the </think> tag."),
    ] {
        check(reply, json!({ "action": "stay", "say": say }));
    }
}

#[test]
fn other_spellings() {
    for (written, action) in [
        ("WALK_AWAY", "walk_away"),
        ("walkAway", "walk_away"),
        ("go-home", "go_home"),
        (" Flee. ", "flee"),
        ("following", "follow"),
        ("go to", "go"),
        ("attakc", "attack"),
        ("attach", "continue"),
        ("do not attack", "continue"),
    ] {
        check(&json!({ "action": written }).to_string(), json!({ "action": action }));
    }
    for (written, target) in [
        ("WELL", "the well"),
        ("the old well", "the well"),
        ("the_inn", "the tavern"),
        ("Osric’s house", "Osric's house"),
        ("Godric the smith", "Godric"),
        ("the smith", "Godric"),
        ("Godirc", "Godric"),
        ("None", ""),
    ] {
        check(
            &json!({ "action": "go", "target": written }).to_string(),
            json!({ "target": target }),
        );
    }
    check(
        r#"{"Action":"follow Marta","VOICE":"Whispering"}"#,
        json!({ "action": "follow", "target": "Marta", "voice": "whisper" }),
    );
    check(
        r#"{"opinionChanges":[{"name":"wat","change":"+4"}]}"#,
        json!({ "opinion_changes": { "Wat": 4 } }),
    );
}

#[test]
fn steps_and_changes_of_opinion_as_texts_are_the_same_as_objects() {
    let objects = json!({
        "day": [
            { "at": "18:00", "place": "well", "doing": "waiting, with bread", "meet": "Wat" },
            { "at": "dusk", "place": "bed" },
            { "at": "9:00", "place": "none" },
        ],
        "opinion_changes": [{ "name": "Wat", "change": 5 }, { "name": "Marta", "change": -15 }],
    });
    let expected = read(&objects.to_string()).unwrap();
    assert_eq!(expected["day"].as_array().unwrap().len(), 3);
    let day =
        ["18:00 | the well | waiting, with bread | Wat", "dusk|bed||", "9:00 | none", "later"];
    for changes in
        [["Wat +5", "Marta -20"], ["Wat: 5", "Marta (−15)"], ["Wat | + 5", "marta, -15."]]
    {
        let texts = json!({ "day": day, "opinion_changes": changes });
        assert_eq!(read(&texts.to_string()).unwrap(), expected);
    }
}

#[test]
fn a_wrong_type_costs_only_its_field() {
    let whole = json!({
        "thought": "Hm.", "action": "follow", "target": "Marta", "say": "Yes.", "to": "Wat",
        "voice": "shout", "doing": "humming", "opinion_changes": { "Wat": 2 },
    });
    for field in whole.as_object().unwrap().keys() {
        for wrong in [json!(7), json!(true), json!(null), json!([[1]]), json!({ "x": {} })] {
            let (mut reply, mut rest) = (whole.clone(), whole.clone());
            reply[field] = wrong;
            rest.as_object_mut().unwrap().remove(field);
            check(&reply.to_string(), rest);
        }
    }
}

#[test]
fn directions_are_cut_but_emphasis_is_kept() {
    for (written, say) in [
        ("(sighs) Very well.", "Very well."),
        ("Very well. *walks off*", "Very well."),
        ("I *never* took it.", "I never took it."),
        ("Two sacks (not three) are left.", "Two sacks (not three) are left."),
        ("*Sighs* Very well.", "Very well."),
        ("**sighs** Very well.", "Very well."),
        ("*A long pause* Very well.", "Very well."),
        ("Well, *Marta nods* come in.", "Well, come in."),
        ("Well, (quietly) come in.", "Well, come in."),
        ("Come in (laughs) and sit.", "Come in and sit."),
        ("Bueno, *suspira* pasa.", "Bueno, pasa."),
        ("Ну, *зітхає* заходь.", "Ну, заходь."),
        ("Go now. (turns away", "Go now."),
        ("Well, *you* tell me.", "Well, you tell me."),
        ("*Stop!* Put it down.", "Stop! Put it down."),
        ("*Godric.* It was him.", "Godric. It was him."),
        ("**Get out.** Now.", "Get out. Now."),
        ("*I did not take them.*", "I did not take them."),
        ("*Never again", "Never again"),
        ("He *laughs* at us.", "He laughs at us."),
        ("*Twelve* sacks are gone.", "Twelve sacks are gone."),
        ("Three * four is twelve.", "Three * four is twelve."),
        ("*does not look up* What?", "What?"),
        ("Fine *sighs* take it.", "Fine take it."),
        ("Yes, *coins* are what I want.", "Yes, coins are what I want."),
        ("Only *thieves and liars* come here.", "Only thieves and liars come here."),
        ("Who took it? *The miller.*", "Who took it? The miller."),
        ("*Wipes the counter.* Yes?", "Yes?"),
        ("*私*じゃない。", "私じゃない。"),
        ("Sorry :( I cannot.", "Sorry :( I cannot."),
        ("Well, (as you know) he left.", "Well, (as you know) he left."),
        ("*nods*", ""),
        ("...", ""),
    ] {
        check(&json!({ "say": written }).to_string(), json!({ "say": say }));
    }
}

#[test]
fn thinking_and_tokens_in_any_marking_are_never_spoken() {
    for written in [
        "<think>Hide the sacks.</think>I slept.",
        "<THOUGHT kind=\"private\">Hide the sacks.</THOUGHT> I slept.",
        "<inner_monologue>Hide the sacks.</inner_monologue> I slept.",
        "<seed:think>Hide the sacks.</seed:think>I slept.",
        "[THINK]Hide the sacks.[/THINK] I slept.",
        "[reasoning] Hide the sacks. [/reasoning] I slept.",
        "◁think▷Hide the sacks.◁/think▷I slept.",
        "<|START_THINKING|>Hide the sacks.<|END_THINKING|><|START_RESPONSE|>I slept.<|END_RESPONSE|>",
        "<|channel>thought\nHide the sacks.<channel|>I slept.",
        "<|channel|>analysis<|message|>Hide the sacks.<|end|><|start|>assistant<|channel|>final<|message|>I slept.",
        "Hide the sacks.<|end|><|start|>assistant<|channel|>final<|message|>I slept.",
        "hide the sacks </think> I slept.",
        "I slept. <think>Hide the sacks, and",
        "I slept.</s>",
        "I slept.<｜end▁of▁sentence｜>",
        "I slept.<end_of_turn>\n<start_of_turn>user\nDid you?",
        "<|im_start|>assistant\nI slept.<|im_end|>",
        "I slept. [INST] Did you? [/INST]",
        "[thinking] I slept.",
        "<inner voice>Hide the sacks.</inner voice>I slept.",
        "<think>Hide <draft>the</draft> sacks.</think>I slept.",
        "Thought: Hide the sacks. Say: I slept.",
    ] {
        check(&json!({ "say": written }).to_string(), json!({ "say": "I slept." }));
    }
    check(
        &json!({ "doing": "<think>Hide the sacks.</think> sweeping" }).to_string(),
        json!({ "doing": "sweeping" }),
    );
}

#[test]
fn labels_and_other_peoples_lines_are_never_spoken() {
    for (written, say) in [
        ("**Marta:** Who took them?", "Who took them?"),
        ("Marta (whispering): \"Who took them?\"", "Who took them?"),
        ("Marta：誰が盗んだ？\nGodric：俺だ。", "誰が盗んだ？"),
        ("Who took them? Godric: I did.", "Who took them?"),
        ("Marta: Who took them?\nPip: I did.", "Who took them?"),
        ("Who took them?\nNarrator: Godric goes pale.", "Who took them?"),
        ("Marta says: Who took them?", "Who took them?"),
        ("Who took them?\nStranger: I did.", "Who took them?"),
        ("Hear me. Godric: he took them.", "Hear me. Godric: he took them."),
        ("Marta: Prices!\nAle: two coins.", "Prices! Ale: two coins."),
        ("Listen: it was late.", "Listen: it was late."),
        ("I told Godric: stay away.", "I told Godric: stay away."),
        ("Godric said: not tonight.", "Godric said: not tonight."),
        ("Come at 10:30.", "Come at 10:30."),
    ] {
        check(&json!({ "say": written }).to_string(), json!({ "say": say }));
    }
}

#[test]
fn in_a_world_only_the_asked_characters_own_turn_is_spoken() {
    for (written, say) in [
        ("Pip: Who took them?\nAnn: Not I.\nBob: I did.", "Not I."),
        ("Bob: I took them, and I am sorry.", ""),
    ] {
        let mut scene = Scene::new("@12");
        scene.decide("Ann", json!({ "say": written }));
        scene.run(100);
        assert_eq!(scene.lines("Ann").concat(), say);
    }
}

#[test]
fn a_draft_or_an_example_is_never_the_decision() {
    let meant = r#"{"action":"follow","target":"Marta"}"#;
    let draft = r#"{"action":"attack","target":"Wat"}"#;
    for reply in [
        format!("I could answer {draft} but that is rash. {meant}"),
        format!("Draft:\n```json\n{draft}\n```\nFinal answer:\n```json\n{meant}\n```"),
        format!("{draft}\nWait, he is my friend.\n{meant}"),
        format!("For example: {draft}\n\n{meant}"),
        format!("{meant}\nAlternatively, I might choose {draft}"),
        format!(r#"{{"action": "<action>", "target": "<name>"}} {meant}"#),
        format!(r#"{{"action": "go|attack|follow"}} {meant}"#),
        format!(r#"{{"draft": {draft}, "final": {meant}}}"#),
        format!(r#"{{"thought": "Hm.", "rejected": {draft}, "final_decision": {meant}}}"#),
        format!("{meant}\nIf he draws a knife I would instead do {draft}"),
        format!("{meant}\nUser: I punch you.\nAnswer: {draft}"),
        format!("{draft}\nCorrection:\n{meant}"),
        format!("{draft}\nOn second thought, that is rash.\n{meant}"),
        format!("{meant}\nNo other action is needed."),
        format!("She might say: {meant} This keeps her in character."),
        format!(r#"{{"selected_option": {meant}}}"#),
        format!("<|channel|>commentary to=functions.decision<|message|>{meant}"),
        format!("<scratchpad>{draft}</scratchpad>{meant}"),
        format!("```thinking\n{draft}\n```\n{meant}"),
        format!("Marta's friend might respond:\n{meant}"),
        format!("Here it is, in JSON format: {meant}\nThis shows my loyalty."),
    ] {
        check(&reply, json!({ "action": "follow", "target": "Marta" }));
    }
    for reply in [
        format!("I could answer {draft} and yet the"),
        format!("Draft: {draft}\n\nThat is too violent."),
        format!("<think>Plan <draft>x</draft> then {draft} is one way"),
        format!("Maybe {draft}\n{{\"action\": \"fol"),
        format!("He is rude. {draft} He is also my friend. {meant}"),
    ] {
        assert!(read(&reply).is_err(), "{reply}");
    }
}

#[test]
fn an_unusable_reply_names_its_cause() {
    for (reply, why) in [
        ("", Unusable::Blank),
        ("I follow Marta.", Unusable::NoObject),
        ("{}", Unusable::NoFields),
        (r#"{"error": "overloaded"}"#, Unusable::NoFields),
        (r#"{"opinion_changes": [{"name": "Wat", "change": 3}], "act"#, Unusable::CutOff),
        (r#"<think>{"action": "flee"}</think>"#, Unusable::OnlyThinking),
        (r#"{"action": : "flee"}"#, Unusable::Malformed),
        (&"x".repeat(40_000), Unusable::TooLong),
    ] {
        assert_eq!(read(reply), Err(why), "{reply}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_shared_sort_gives_what_the_standard_one_does(mut items: Vec<(u8, u8)>) {
        let mut expected = items.clone();
        expected.sort_by_key(|it| it.0 / 16);
        unscripted_endpoint::order::sort_by_key(&mut items, |it| it.0 / 16);
        prop_assert_eq!(items, expected);
    }

    #[test]
    fn a_reply_cut_anywhere_is_never_a_decision(say in "[a-z {}'\",:]{0,30}", cut in any::<prop::sample::Index>()) {
        let reply = json!({ "action": "attack", "say": say, "opinion_changes": [{ "name": "Wat", "change": 1 }] });
        let reply = reply.to_string();
        prop_assert!(read(&reply[..cut.index(reply.len())]).is_err());
    }

    #[test]
    fn any_text_gives_a_bounded_decision_or_a_cause(text in r#"(\{|\}|\[|\]|"|'|:|,|say|action|<think>|é|\\|\PC){0,60}"#) {
        if let Ok(decision) = read_reply(&format!("{{say:{text}"), &VILLAGE, &PlainRules) {
            prop_assert!(decision.say.chars().count() <= 400 && !decision.say.contains('\n'));
        }
    }
}
