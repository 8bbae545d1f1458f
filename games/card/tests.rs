//! Character cards, as people own them.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use unscripted_games::Game;
use unscripted_games::card::{BYTES, Card, CardError};

const V2: &[u8] = include_bytes!("../../tests/cases/odile-v2.json");
const V3: &[u8] = include_bytes!("../../tests/cases/odile-v3.json");
const PNG: &[u8] = include_bytes!("../../tests/cases/odile-v2.png");

fn read(bytes: &[u8]) -> Card {
    Card::read(bytes).unwrap().unwrap()
}

fn with(data: Value) -> Card {
    read(json!({ "spec": "chara_card_v3", "data": data }).to_string().as_bytes())
}

/// With its texts after the pixels, where most programs put them.
fn picture(texts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = vec![];
    let mut writer = png::Encoder::new(&mut bytes, 1, 1).write_header().unwrap();
    writer.write_image_data(&[0]).unwrap();
    for (keyword, json) in texts {
        let text = png::text_metadata::TEXtChunk::new(*keyword, BASE64_STANDARD.encode(json));
        writer.write_text_chunk(&text).unwrap();
    }
    writer.finish().unwrap();
    bytes
}

#[test]
fn every_form_of_a_card_gives_the_same_character() {
    let flat = serde_json::from_slice::<Value>(V2).unwrap()["data"].to_string();
    let notepad: Vec<u8> =
        format!("\u{feff}{flat}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let both = picture(&[("chara", V2), ("ccv3", V3)]);
    for (bytes, version) in
        [(V2, 2), (V3, 3), (PNG, 2), (&both, 3), (flat.as_bytes(), 1), (&notepad, 1)]
    {
        let expected = json!({
            "version": version,
            "name": "Odile",
            "about": "Odile keeps the lighthouse, and distrusts the newcomer. Personality: dry.",
            "voice": "As in: \"Always.\"",
            "renamed_from": null,
            "left_out": ["scenario", "first_mes"],
            "shortened": [],
        });
        assert_eq!(json!(read(bytes)), expected);
    }
}

#[test]
fn every_mark_is_filled_in() {
    let description = "<BOT> and {{Char}} greet <user>{{// a note}}. {{random:{{char}}\\, yes,no}} {{pick::a,b}} \
                       {{roll:d6}} {{reverse:on}} {{time}} 1 < 2 > 0";
    let card =
        with(json!({ "name": "Odile Marsh", "nickname": "Odi", "description": description }));
    assert_eq!(card.about, "Odi and Odi greet the newcomer. Odi, yes a 1 no 1 < 2 > 0");
}

#[test]
fn what_is_too_long_or_unfit_is_reported_and_the_character_can_be_played() {
    for (given, name, sentence) in [
        ("🌊 Odile | The Lighthouse Keeper", "Odile", "She keeps the light. "),
        ("Lady Odile of the Northern Lighthouse", "Lady Odile of the", "灯台を守っている。"),
        ("{{char}}", "char", "Вона пильнує маяк. "),
        ("You", "Nameless", "x"),
    ] {
        let example = "{{char}}: *sighs* Shut it.\n".repeat(500);
        let card = with(
            json!({ "name": given, "description": sentence.repeat(5000), "mes_example": example }),
        );
        assert_eq!((card.name.as_str(), card.renamed_from.as_deref()), (name, Some(given)));
        assert_eq!(
            card.shortened.iter().map(|(field, _)| *field).collect::<Vec<_>>(),
            ["about", "voice"]
        );
        assert!(card.about.ends_with(sentence.trim()) && !card.voice.contains("sighs"));
        let Card { name, about, voice, .. } = card;
        let toml = format!(
            "{}\n[[characters]]\nname = {}\nabout = {}\nvoice = {}",
            include_str!("../ferry/game.toml"),
            json!(name),
            json!(about),
            json!(voice)
        );
        assert_eq!(Game::own(toml.as_bytes()).err(), None);
    }
}

#[test]
fn a_file_that_gives_no_character_says_why() {
    let huge = [PNG, &vec![0; BYTES]].concat();
    for (bytes, fault) in [
        (&picture(&[])[..], CardError::OnlyAPicture),
        (b"\xff\xd8\xff\xe0 a JPEG", CardError::OnlyAPicture),
        (b"PK\x03\x04", CardError::Archive),
        (&PNG[..PNG.len() / 2], CardError::Damaged),
        (&V2[..V2.len() / 2], CardError::Damaged),
        (&picture(&[("chara", b"no JSON")]), CardError::Damaged),
        (br#"{ "spec": "chara_card_v2", "data": 7 }"#, CardError::Damaged),
        (&huge, CardError::TooLarge),
    ] {
        assert_eq!(Card::read(bytes).unwrap().err(), Some(fault));
    }
    let save = include_bytes!("../../tests/engine/saves/1-oakhollow.json");
    assert!(Card::read(save).is_none() && Card::read(b"title = \"first_mes\"").is_none());
}
