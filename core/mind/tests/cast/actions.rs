//! Declaring actions, and the intents and lines that a reply makes.

use serde_json::{Value, json};
use unscripted_mind::*;

use crate::stage::{Stage, game};

#[test]
fn a_players_line_is_answered_at_once_with_an_intent_and_a_line() {
    let mut stage = Stage::new(game());
    stage.tom_says("An ale, please.");
    let call = stage.call();
    assert!(call.system.contains("pour (drink: ale | cider; price: a whole number from 1 to 9): "));
    assert!(call.system.ends_with("You are Bess, innkeeper. You are brisk."));
    assert!(call.user.contains("You are at the bar.") && call.user.contains("- Tom: wet\n"));
    assert!(call.user.contains("Just now:\n- Tom said to you: \"An ale, please.\""));
    assert!(stage.cast.is_thinking("Bess").unwrap());

    stage.reply("Sure!\n```json\n{thought: 'Custom.', action: 'Pouring', args: {drink: 'The Ale', price: '3'}, to: 'tom', say: '*nods* Here.'}```");
    assert_eq!(
        stage.told(),
        ["intent Bess pour {\"drink\":\"ale\",\"price\":3}", "said Bess>Tom Here."]
    );
    assert!(!stage.cast.is_thinking("Bess").unwrap());
    let why = stage.cast.why(1).unwrap();
    assert_eq!(
        (why.thought.as_str(), &why.perceived[..]),
        ("Custom.", &["Tom said to you: \"An ale, please.\"".to_owned()][..])
    );
    assert_eq!(
        stage.cast.dossier("Bess").unwrap().recent[1],
        "08:00 You chose pour (drink: \"ale\"; price: 3)."
    );
}

#[test]
fn an_argument_is_of_its_kind_or_there_is_no_intent() {
    let choice = |written: Value| (Arg::one_of(["room 1", "iron key", "Nothing"]), written);
    let cases = [
        (choice(json!("Iron_Key")), json!("iron key")),
        (choice(json!("nothing")), json!("Nothing")),
        (choice(json!("room 12")), Value::Null),
        (choice(json!("none")), Value::Null),
        ((Arg::one_of(["A+", "B"]), json!("A-")), Value::Null),
        ((Arg::one_of(["A+", "B"]), json!("a+")), json!("A+")),
        ((Arg::one_of(["5", "10"]), json!(-5)), Value::Null),
        ((Arg::Between(1, 9), json!(9.0)), json!(9)),
        ((Arg::Between(1, 9), json!(10)), Value::Null),
        ((Arg::Between(1, 9), json!(2.5)), Value::Null),
        ((Arg::Integer, json!("−4")), json!(-4)),
        ((Arg::Integer, json!(1e12)), Value::Null),
        ((Arg::Number, json!("2.5")), json!(2.5)),
        ((Arg::Number, json!("a few")), Value::Null),
        ((Arg::Boolean, json!("No")), json!(false)),
        ((Arg::Boolean, json!(1)), Value::Null),
        ((Arg::Text, json!(" a\nword ")), json!("a word")),
        ((Arg::Text, json!("")), Value::Null),
        ((Arg::Person, json!("TOM")), json!("Tom")),
        ((Arg::Person, json!("Bess")), Value::Null),
        ((Arg::Person, Value::Null), Value::Null),
    ];
    for ((arg, written), read) in cases {
        let mut stage =
            Stage::new(Game::new("").action("use", Action::new("use it").arg("it", arg)));
        stage.tom_says("Go on.");
        stage.reply(&json!({ "action": "use", "args": { "it": written } }).to_string());
        let told = stage.told();
        if read.is_null() {
            assert!(
                told.len() == 1
                    && told[0]
                        .starts_with("Refused Bess was told: You could not use: its `it` must be"),
                "{written}: {told:?}"
            );
            stage.wait(8);
            assert!(stage.call().user.contains("Just now:\n- You could not use"));
        } else {
            assert_eq!(told, [format!("intent Bess use {}", json!({ "it": read }))]);
        }
    }
}

#[test]
fn only_what_is_possible_now_is_offered_or_taken() {
    let sell = Action::new("sell a ware").arg("ware", Arg::Choice).arg("to", Arg::Person);
    let mut stage = Stage::new(game().action("sell", sell).action("sing", Action::new("sing")));
    stage.situation.actions = Some(vec!["sell".into(), "pour".into()]);
    stage.situation.options.insert("ware".into(), vec!["rope".into()]);
    stage.tom_says("Sing!");
    let call = stage.call();
    assert_eq!(call.schema["action"]["enum"], json!(["none", "pour", "sell"]));
    assert_eq!(call.schema["args"]["properties"]["ware"]["enum"], json!(["none", "rope"]));
    assert!(call.user.contains("these are possible now: pour, sell (ware: rope)."));
    stage.reply(r#"{"action": "sing"}"#);
    assert_eq!(stage.told(), ["Refused Bess was told: You could not sing just then."]);

    // The line's listener is not taken for the argument of the same name.
    stage.tom_says("Rope?");
    stage.reply(r#"{"action": "sell", "args": {"ware": "rope"}, "to": "Tom"}"#);
    assert!(stage.told()[0].contains("its `to` must be Tom"));

    stage.situation.options.clear();
    stage.tom_says("More rope?");
    assert_eq!(stage.call().schema["action"]["enum"], json!(["none", "pour"]));
}

#[test]
fn two_actions_can_have_different_options_under_one_name() {
    let with_an_item = || Action::new("do it").arg("item", Arg::Choice);
    let mut stage =
        Stage::new(Game::new("").action("take", with_an_item()).action("drop", with_an_item()));
    stage.situation.options.insert("item".into(), vec!["rope".into()]);
    stage.situation.options.insert("drop.item".into(), vec!["key".into()]);
    stage.tom_says("Go on.");
    assert!(stage.call().user.contains("drop (item: key), take (item: rope)."));
    stage.reply(r#"{"action": "drop", "args": {"item": "rope"}}"#);
    assert!(stage.told()[0].ends_with("its `item` must be key."));
    stage.situation.options.insert("eat.item".into(), vec![]);
    let refusal = stage.cast.ask("Bess", stage.situation.clone()).unwrap_err();
    assert_eq!(refusal.field, "situation.options.eat.item");
}

#[test]
fn a_character_is_told_only_of_its_own_actions() {
    let mut stage = Stage::new(game());
    let mut corin = Character::new("Corin", "sailor", "You are loud.");
    corin.actions = Some(vec![]);
    stage.cast.add(corin).unwrap();
    stage.cast.hear(&["Corin"], &Line::new("Tom", "Pour me one.")).unwrap();
    let call = stage.call();
    assert!(
        !call.system.contains("pour")
            && !call.system.contains("args:")
            && !call.system.contains("day:")
    );
    stage.reply(r#"{"action": "pour", "args": {"drink": "ale", "price": 2}}"#);
    assert!(stage.told()[0].starts_with("Refused"));
}

#[test]
fn words_come_as_they_are_written_and_a_broken_reply_makes_no_intent() {
    let mut stage = Stage::new(game());
    stage.tom_says("An ale?");
    stage.write(r#"{"thought":"","action":"pour","args":{"drink":"ale","price":2},"to":"Tom","voice":"normal","say":"Here you a"#);
    assert_eq!(stage.told(), ["speaking Bess>Tom Here you"]);
    stage.write("re, my ");
    stage.break_off();
    let mut told = stage.told();
    told.retain(|event| !event.starts_with("Call"));
    assert_eq!(told, ["speaking Bess>Tom Here you are, my", "said Bess>Tom Here you are, my…"]);
}

#[test]
fn a_digit_is_no_slip_in_an_actions_name() {
    let mut stage = Stage::new(Game::new("").action("open_gate", Action::new("open it")));
    stage.tom_says("Open up.");
    stage.reply(r#"{"action": "open_gate2"}"#);
    assert_eq!(stage.told(), ["Refused Bess was told: There is no action \"open_gate2\"."]);
}

#[test]
fn a_wrong_declaration_names_its_field() {
    let with =
        |name: &str, arg: &str, kind: Arg| game().action(name, Action::new("do it").arg(arg, kind));
    let cases = [
        (with("open door", "it", Arg::Text), "actions.open door"),
        (with("none", "it", Arg::Text), "actions.none"),
        (with("Pour", "it", Arg::Text), "actions.pour"),
        (with("sell", "say", Arg::Text), "actions.sell.args.say"),
        (with("sell", "price", Arg::Text), "actions.pour.args.price"),
        (with("sell", "it", Arg::Between(2, 1)), "actions.sell.args.it"),
        (with("sell", "it", Arg::OneOf(vec![])), "actions.sell.args.it"),
        (with("sell", "it", Arg::one_of(["a", " b"])), "actions.sell.args.it[1]"),
        (with("sell", "it", Arg::Place), "actions.sell.args.it"),
        (Game::new("x".repeat(4001)), "world"),
    ];
    for (game, field) in cases {
        assert_eq!(Cast::new(game).err().unwrap().field, field);
    }
}
