//! Names as people use them, in a line with no addressee and in a reply.

use serde_json::json;
use unscripted_core::hooks::PlainRules;
use unscripted_core::trace::Entry;
use unscripted_core::{Definition, Settings, Voice, read_reply};

use crate::scene::*;
use crate::spells::world_of;

const CAST: [&str; 13] = [
    "Mira Holt",
    "Captain Brandt",
    "Zoë",
    "D'Arcy",
    "Оксана",
    "さくら",
    "リン",
    "민수",
    "Will",
    "Tom",
    "Young Tom",
    "Nell",
    "Dr. Varga",
];

/// All stand so near that no word is lost.
fn yard() -> String {
    let cast = CAST.map(|name| format!("{{ name = \"{name}\", about = \"Plain.\" }}"));
    let map = ".......\n".repeat(7);
    let places = "[{ name = \"the yard\", at = [3, 3] }]";
    format!(
        "title = \"Names\"\nmap = '''\n{map}'''\nplaces = {places}\ncharacters = [{}]",
        cast.join(", ")
    )
}

fn reached(scene: &mut Scene, line: &str) -> Vec<String> {
    scene.run(5);
    scene.trace.clear();
    scene.say(line, None, Voice::Normal);
    let pressed = scene.trace.iter().filter(|it| matches!(it.entry, Entry::Perceived { .. }));
    pressed.map(|it| scene.host.world().person(it.who).unwrap().name().into()).collect()
}

#[test]
fn a_line_reaches_the_one_whom_it_calls_and_only_them() {
    let village = Scene::of(&yard(), Box::new(PlainRules), Settings::new(1));
    for mut scene in [village, world_of(&yard(), "fire")] {
        for (line, called) in [
            ("Mira, a word.", "Mira Holt"),
            ("Good morning, Captain!", "Captain Brandt"),
            ("zoe, is the bread ready?", "Zoë"),
            ("Sing for us, D’Arcy.", "D'Arcy"),
            ("Оксано, налий мені пива.", "Оксана"),
            ("さくらさん、こんにちは。", "さくら"),
            ("リン、釣れた？", "リン"),
            ("민수야, 뭐 해?", "민수"),
            ("Will, come here.", "Will"),
            ("Young Tom, come here.", "Young Tom"),
            ("Tom, where is Young Tom?", "Tom"),
            ("Nell, have you seen Mira?", "Nell"),
            ("Dr. Varga, a word.", "Dr. Varga"),
            ("Doctor Varga, a word.", "Dr. Varga"),
            ("Where is Dr. Varga, Nell?", "Nell"),
        ] {
            assert_eq!(reached(&mut scene, line), [called], "{line}");
        }
    }
}

#[test]
fn a_line_that_only_sounds_like_a_name_is_overheard() {
    let mut scene = Scene::of(&yard(), Box::new(PlainRules), Settings::new(1));
    for line in [
        "I will go.",
        "Will it rain?",
        "リンゴが食べたい。",
        "It is a miracle, and tomorrow the knell tolls.",
        "When I was young I sailed.",
        "I saw Mira talking with Nell.",
    ] {
        assert_eq!(reached(&mut scene, line), [""; 0], "{line}");
    }
}

#[test]
fn the_same_holds_for_a_replys_listener_and_target() {
    let definition = Definition::parse(&yard()).unwrap();
    for (written, meant) in [
        ("Mira", "Mira Holt"),
        ("the Captain", "Captain Brandt"),
        ("Zoe", "Zoë"),
        ("D’Arcy", "D'Arcy"),
        ("Оксано", "Оксана"),
        ("さくらさん", "さくら"),
        ("민수야", "민수"),
        ("young Tom", "Young Tom"),
        ("dr varga", "Dr. Varga"),
        ("Doctor Varga", "Dr. Varga"),
        ("リンゴ", "リンゴ"),
    ] {
        let reply = json!({ "action": "follow", "target": written, "to": written }).to_string();
        let decision = read_reply(&reply, &definition, &PlainRules).unwrap();
        assert_eq!([decision.target, decision.to], [meant; 2]);
    }
}
