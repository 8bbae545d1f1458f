//! Character cards, which chat programs share, read as one of a world's characters.
//!
//! The formats are those of the Character Card V1 and V2 specifications by malfoyslastname, and of V3
//! by kwaroran.

mod macros;

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use serde::Serialize;
use serde_json::Value;
use unscripted_core::numbers::NAME_CHARS;
use unscripted_core::spelling::is_fit_name;

use macros::resolve;

/// The largest file that is read.
pub const BYTES: usize = 20 << 20;
/// These leave room in a prompt for a world's lore and a night. Other scripts take more bytes to a
/// letter, as they take more tokens.
const ABOUT_BYTES: usize = 2400;
const VOICE_BYTES: usize = 400;
/// No more of one field is looked at.
const FIELD_BYTES: usize = 200_000;
const NAMELESS: &str = "Nameless";
/// What a card may have that a character has no place for.
const UNUSED: [&str; 9] = [
    "scenario",
    "first_mes",
    "alternate_greetings",
    "group_only_greetings",
    "system_prompt",
    "post_history_instructions",
    "character_book",
    "creator_notes",
    "assets",
];

/// What a card gives a character.
#[derive(Debug, Serialize)]
#[allow(missing_docs)]
pub struct Card {
    /// Of the specification.
    pub version: u8,
    pub name: String,
    pub about: String,
    pub voice: String,
    /// The card's own name, if that is not fit for a character.
    pub renamed_from: Option<String>,
    /// The card's fields that say something and are not used.
    pub left_out: Vec<&'static str>,
    /// The character's fields that were too long, each with the number of letters cut from its end.
    pub shortened: Vec<(&'static str, usize)>,
}

/// Why a file that may be a card gives no character.
#[derive(Debug, PartialEq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum CardError {
    #[error("this file is larger than {} MiB, which is more than a card or a world may be", BYTES >> 20)]
    TooLarge,
    #[error(
        "this picture holds no character card; many sites strip it out, so use the original PNG, or JSON"
    )]
    OnlyAPicture,
    #[error("this is a ZIP archive; if it is a CHARX card, unpack it and use its card.json")]
    Archive,
    #[error("this card is damaged or cut off; export it again")]
    Damaged,
}

impl Card {
    /// None for a file that does not look like a card or a picture at all.
    pub fn read(bytes: &[u8]) -> Option<Result<Self, CardError>> {
        let json = match bytes {
            [0x89, b'P', b'N', b'G', ..] if bytes.len() > BYTES => Err(CardError::TooLarge),
            [0x89, b'P', b'N', b'G', ..] => embedded(bytes),
            [0xff, 0xd8, 0xff, ..]
            | [b'R', b'I', b'F', b'F', ..]
            | [b'G', b'I', b'F', b'8', ..] => Err(CardError::OnlyAPicture),
            [b'P', b'K', 3, 4, ..] => Err(CardError::Archive),
            _ => return Self::from_json(bytes),
        };
        Some(json.and_then(|json| Self::from_json(&json).unwrap_or(Err(CardError::Damaged))))
    }

    fn from_json(bytes: &[u8]) -> Option<Result<Self, CardError>> {
        let text = encoding_rs::UTF_8.decode(bytes).0;
        // A saved world is JSON too, and in it these words could only stand with their quotes escaped.
        let has_a_mark = ["\"chara_card_v", "\"first_mes\""].iter().any(|it| text.contains(it));
        if !text.trim_start().starts_with('{') || !has_a_mark {
            return None;
        }
        Some(match serde_json::from_str(&text) {
            _ if bytes.len() > BYTES => Err(CardError::TooLarge),
            Ok(card) => Self::of(&card),
            Err(_) => Err(CardError::Damaged),
        })
    }

    fn of(card: &Value) -> Result<Self, CardError> {
        let (version, data) = match card["spec"].as_str() {
            Some("chara_card_v2") => (2, &card["data"]),
            Some(_) => (3, &card["data"]),
            None => (1, card),
        };
        let written = |field: &str| data[field].as_str().unwrap_or_default().trim();
        data["name"].as_str().ok_or(CardError::Damaged)?;
        let given =
            Some(written("nickname")).filter(|it| !it.is_empty()).unwrap_or(written("name"));
        let name = fit_name(given);
        let text = |field| {
            let whole = written(field);
            resolve(&whole[..whole.floor_char_boundary(FIELD_BYTES)], &name)
        };

        let mut about = tidy(&text("description"));
        let personality = tidy(&text("personality"));
        if !personality.is_empty() {
            let stop = if personality.ends_with(char::is_alphanumeric) { "." } else { "" };
            about = tidy(&format!("{about} Personality: {personality}{stop}"));
        }
        let mut voice = samples(&text("mes_example"), [&name, written("name")]);
        let mut left_out: Vec<_> =
            UNUSED.into_iter().filter(|it| says_something(&data[it])).collect();
        if voice.is_empty() && !written("mes_example").is_empty() {
            left_out.push("mes_example");
        }
        let cuts = [
            ("about", shorten(&mut about, ABOUT_BYTES)),
            ("voice", shorten(&mut voice, VOICE_BYTES)),
        ];
        Ok(Self {
            version,
            renamed_from: (name != given).then(|| given.chars().take(200).collect()),
            shortened: cuts.into_iter().filter(|&(_, cut)| cut > 0).collect(),
            name,
            about,
            voice,
            left_out,
        })
    }

    /// The end of "This file is …".
    pub fn described(&self) -> String {
        let Self { version, name, .. } = self;
        format!(
            "a character card (V{version}) of {name}, and no world; drop it on the workshop to add {name} to one"
        )
    }
}

/// The JSON in a PNG's text. The picture itself is never unpacked.
fn embedded(bytes: &[u8]) -> Result<Vec<u8>, CardError> {
    let mut reader = png::Decoder::new(bytes).read_info().map_err(|_| CardError::Damaged)?;
    reader.finish().map_err(|_| CardError::Damaged)?;
    let texts = &reader.info().uncompressed_latin1_text;
    let named = |keyword: &str| texts.iter().find(|it| it.keyword.eq_ignore_ascii_case(keyword));
    let card = named("ccv3").or(named("chara")).ok_or(CardError::OnlyAPicture)?;
    let unpadded = card.text.trim().trim_end_matches('=');
    BASE64_STANDARD_NO_PAD.decode(unpadded).map_err(|_| CardError::Damaged)
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn says_something(value: &Value) -> bool {
    match value {
        Value::String(text) => !text.trim().is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        _ => false,
    }
}

/// As much of the beginning of a card's name as is fit: cards are often called "Odile | The Keeper".
fn fit_name(given: &str) -> String {
    let given = tidy(given.trim_start_matches(|it: char| !it.is_alphabetic()));
    let ends = given.char_indices().map(|(at, _)| at).chain([given.len()]).take(NAME_CHARS + 1);
    let beginnings: Vec<_> = ends.map(|end| given.split_at(end)).collect();
    let fit = beginnings.iter().rev().filter(|(name, _)| is_fit_name(name));
    let whole_words = fit.clone().find(|(_, rest)| !rest.starts_with(char::is_alphanumeric));
    // Some scripts have no spaces to cut at.
    let all_that_fits = || fit.clone().find(|(name, _)| name.chars().count() == NAME_CHARS);
    let name = whole_words.or_else(all_that_fits).map_or(NAMELESS, |(name, _)| name);
    name.trim_end_matches([' ', '-']).into()
}

/// The character's own lines in an example of talk, as a way of speaking.
fn samples(example: &str, names: [&str; 2]) -> String {
    let lines = example.lines().filter_map(|line| line.split_once(':'));
    let own = lines.filter(|(who, _)| names.contains(&who.trim()));
    // Between stars is what is done, and not said.
    let spoken =
        own.map(|(_, line)| tidy(&line.split('*').step_by(2).collect::<Vec<_>>().join(" ")));
    let quoted: Vec<_> = spoken
        .map(|line| line.replace(['"', '“', '”'], ""))
        .filter(|line| !line.is_empty())
        .map(|line| format!("\"{line}\""))
        .collect();
    if quoted.is_empty() { String::new() } else { format!("As in: {}", quoted.join(" ")) }
}

/// Cuts at the end of a sentence if one is near. Gives how many letters went.
fn shorten(text: &mut String, bytes: usize) -> usize {
    if text.len() <= bytes {
        return 0;
    }
    let room = &text[..text.floor_char_boundary(bytes)];
    let sentences = room.trim_end_matches(|it| !".!?。\"".contains(it));
    let kept = if sentences.len() > bytes / 2 { sentences.len() } else { room.len() };
    text.split_off(kept).chars().count()
}
