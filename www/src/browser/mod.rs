//! What the page uses of the browser besides its document: the network, storage and sound.

pub mod address;
pub mod calls;
pub mod fetch;
mod local_network;
pub mod replays;
pub mod shelf;
pub mod socket;
pub mod sound;
mod storage;
pub mod tab_model;
pub mod unreachable;

use std::rc::Rc;

use js_sys::Date;

use crate::dom::{self, document, window};
use crate::state::Surroundings;
use crate::state::screen::Screen;

const DAY_MS: f64 = 24.0 * 60.0 * 60.0 * 1000.0;
const RETIREMENT_NOTICE_DAYS: f64 = 30.0;
const SECRET_BYTES: usize = 16;

pub fn surroundings(game: &str) -> Surroundings {
    let mut screen = Screen::default();
    screen.is_hidden = document().hidden();
    screen.is_touched = media_says("(pointer: coarse)");
    screen.is_in_english = crate::words::language() == "en";
    screen.wants_calm = wants_calm();
    screen.is_trusted = window().is_secure_context();
    Surroundings {
        address: address::read(game),
        screen,
        storage: Rc::new(storage::LocalStorage),
        secret,
        random: js_sys::Math::random,
        bundled_title: page_data("title").unwrap_or_default(),
        now_s: dom::now_s(),
        today: today(),
        date: date(),
    }
}

pub fn wants_calm() -> bool {
    media_says("(prefers-reduced-motion: reduce)")
}

fn media_says(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// A `data-` attribute of the page's body, which the site's build or the loader has set.
fn page_data(name: &str) -> Option<String> {
    document().body()?.get_attribute(&format!("data-{name}"))
}

/// 128 random bits.
pub fn secret() -> String {
    let mut bytes = [0; SECRET_BYTES];
    let drawn =
        window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    drawn.expect("every browser with WebGL 2 has getRandomValues");
    bytes.map(|byte| format!("{byte:02x}")).concat()
}

/// It changes at the player's own midnight.
pub fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / DAY_MS) as u32
}

/// The ISO date by which a model's retirement is worth a warning.
pub fn soon() -> String {
    Date::new(&(Date::now() + RETIREMENT_NOTICE_DAYS * DAY_MS).into()).to_iso_string().into()
}

/// As YYYYMMDD.
fn date() -> u32 {
    let now = Date::new_0();
    now.get_full_year() * 10_000 + (now.get_month() + 1) * 100 + now.get_date()
}
