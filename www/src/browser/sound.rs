//! Playing sounds, which `sound.js` makes.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::state::sounds::Sound;

#[wasm_bindgen(raw_module = "../sound.js")]
extern "C" {
    fn speak(line: &str, pitch: f32, rate: f32, volume: f32, urgent: bool);
    #[wasm_bindgen(js_name = sound)]
    fn make_noise(kind: &str, volume: f32);
    fn hush();
}

pub fn play(sound: Sound) {
    match sound {
        Sound::Noise { kind, volume } => make_noise(&kind, volume),
        Sound::Speech { words, timbre, volume, is_for_me } => {
            speak(&words, timbre.pitch, timbre.rate, volume, is_for_me);
        }
        Sound::Hush => hush(),
    }
}
