//! `probe play` in a world that has things.

use serde_json::{Value, json};

use crate::double::Asked;
use crate::terminal::check;

const MARKET: &str = r#"
title = "The Market"
map = '''
.#####......
.#___#......
.#___#......
.##+##......
............
............
............
'''
places = [{ name = "the store", at = [3, 1] }, { name = "the stall", at = [7, 5] }]
newcomers = { arrive = "stall", carry = { coins = 9 } }
characters = [{ name = "Marta", about = "x", start = "stall", home = "stall" }]
things = [
  { name = "a coin", plural = "coins", look = "coins" },
  { name = "a loaf", plural = "loaves", look = "bread", food = true, with = "Marta", count = 3 },
  { name = "a mug of ale", drink = true, at = [8, 5], owner = "Marta" },
  { name = "the store door", look = "door", key = "the iron key", at = [3, 3] },
  { name = "the iron key", look = "key", with = "Marta" },
  { name = "the brass key", look = "key", at = [9, 6], hidden = true },
  { name = "the chest", holds = true, key = "the brass key", at = [9, 4] },
  { name = "the letter", text = "Meet me at dusk.", frail = true, in = "the chest" },
  { name = "the ledger", about = "Much corrected.", at = [2, 1] },
]
"#;

fn trades(asked: &Asked) -> Value {
    let news = &asked.just_now;
    let to_robin = |action, thing| json!({ "action": action, "thing": thing, "target": "Robin" });
    match asked.has_an_offer() {
        true if news.contains("search you") => json!({ "action": "refuse" }),
        true => json!({ "action": "accept" }),
        _ if news.contains("took a mug") => json!({ "say": "Thief!", "to": "Robin" }),
        _ if news.contains("Fetch it") => {
            json!({ "action": "take", "thing": "the ledger", "target": "the store" })
        }
        _ if news.contains("Hand it over") => to_robin("give", "the ledger"),
        _ if news.contains("Sell me") => to_robin("give", "a loaf for 3 coins"),
        _ => json!({ "action": "continue" }),
    }
}

#[tokio::test]
async fn a_player_buys_steals_bribes_and_has_a_thing_fetched() {
    for pace in ["--pace human", "--pace lively"] {
        let turns: &[(&str, &[&str])] = &[
            ("give coins to Marta", &["How many? You have 9 coins."]),
            ("give 20 coins to Marta", &["You cannot: you do not have that many."]),
            (
                "give 2 coins to Marta for a loaf",
                &["You offer Marta 2 coins for a loaf.", "Marta accepts 2 coins from you"],
            ),
            ("steal ale", &["You take a mug of ale (Marta's).", "Marta says to you: \"Thief!\""]),
            ("bribe Marta with a coin for your silence", &["Marta accepts a coin", "silence"]),
            ("search Marta", &["You ask to search Marta.", "Marta refuses you."]),
            ("ask Marta Sell me another.", &["Marta offers you a loaf for 3 coins."]),
            ("accept", &["You accept a loaf from Marta, in return for 3 coins."]),
            ("refuse", &["No such offer"]),
            ("eat bread", &["You eat a loaf."]),
            ("satchel", &["3 coins", "a loaf", "a mug of ale"]),
            ("tell Marta Fetch it.", &[]),
            ("wait 15", &[]),
            ("go store", &["It is locked."]),
            ("shout to Marta: Hand it over.", &[]),
            ("wait 5", &[]),
            ("look at the ledger", &["in your satchel. Much corrected."]),
        ];
        let played = check(MARKET, pace, trades, turns).await;
        assert!(!played.text.contains(" key"), "{}", played.text);
        let results = played.results();
        assert!(results["untraced_acts"] == 0 && results["untraced_deeds"] == 0, "{results:#}");
    }
}

#[tokio::test]
async fn a_player_searches_unlocks_reads_hides_and_forces() {
    let turns: &[(&str, &[&str])] = &[
        ("take key", &["You see nothing like \"key\"."]),
        ("search chest", &["It is locked."]),
        ("search", &["You search the stall", "You find the brass key."]),
        ("pick up the key", &["You take the brass key."]),
        ("use key on chest", &["You unlock the chest."]),
        ("search the chest", &["You find the letter."]),
        ("take letter from chest", &["You take the letter from the chest."]),
        ("read letter", &["It reads: \"Meet me at dusk.\""]),
        ("put 4 coins in the chest", &["You put 4 coins in the chest."]),
        ("look chest", &["unlocked, holding 4 coins"]),
        ("take a coin", &["You take a coin from the chest."]),
        ("lock chest", &["You lock the chest."]),
        ("hold letter", &["You hold up the letter."]),
        ("pocket the letter", &["You put the letter out of sight."]),
        ("show Marta the letter", &["You show Marta the letter."]),
        ("hide letter", &["You hide the letter"]),
        ("destroy chest", &["You cannot: it is too sturdy to destroy."]),
        ("destroy letter", &["You destroy the letter."]),
        ("drink ale", &["You drink a mug of ale (Marta's)."]),
        ("go to the store", &["It is locked.", "the store door: beside you, locked"]),
        ("knock on door", &["You knock on the store door."]),
        ("unlock door", &["You cannot: you have no key that fits."]),
        ("force door", &["You begin to force the store door.", "You break the lock"]),
        ("go store", &["You are in the store.", "the ledger: beside you"]),
    ];
    check(MARKET, "", trades, turns).await;
}
