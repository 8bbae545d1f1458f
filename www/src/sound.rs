//! Who sounds how, and how loud. `sound.js` makes the sounds.

use unscripted_core::look::{Beard, Hair, Outfit};
use unscripted_core::numbers::SIGHT;
use unscripted_core::protocol::{Acquaintance, Event, Pose};
use unscripted_core::{Distance, Tile, Voice};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Figure;
use crate::app::App;
use crate::dom::{self, document, element};

/// About a tile of a walk.
const STEP_TICKS: u32 = 3;
const STEPS_CARRY: Distance = Distance::tiles(6);
/// What is left of a sound at the edge of its range, or from out of sight.
const FAINT: f32 = 0.25;

#[wasm_bindgen(raw_module = "../sound.js")]
extern "C" {
    fn speak(line: &str, pitch: f32, rate: f32, volume: f32, urgent: bool);
    fn sound(kind: &str, volume: f32);
    fn hush();
}

/// Pitch and rate. They come from name and look alone, so they last from visit to visit.
fn voice_of(speaker: &Acquaintance) -> (f32, f32) {
    let mixed = speaker
        .name
        .bytes()
        .fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    let look = speaker.look;
    let lowest = match look.hair {
        _ if look.beard != Beard::None => 0.5,
        Hair::Braid | Hair::Bun | Hair::Long => 1.1,
        _ if look.outfit == Outfit::Dress => 1.1,
        _ => 0.75,
    };
    (lowest + (mixed % 11) as f32 * 0.035, 0.92 + (mixed % 7) as f32 * 0.04)
}

impl App {
    pub fn wire_sound(&self) {
        self.show_mute();
        dom::when("mute-sound", "click", Self::toggle_mute);
    }

    pub fn toggle_mute(&mut self) {
        self.settings.muted = !self.settings.muted;
        self.settings.store();
        self.show_mute();
        hush();
    }

    fn show_mute(&self) {
        dom::set(&element("mute-sound"), "aria-pressed", &self.settings.muted.to_string());
    }

    /// None while the page is to be silent.
    fn loudness(&self, at: Option<Tile>, range: Distance) -> Option<f32> {
        let me = self
            .scene
            .figure(self.scene.me)
            .filter(|_| !self.settings.muted && !document().hidden())?;
        let share = at.map_or(1.0, |at| me.tile.distance(at).as_tiles() / range.as_tiles());
        Some(1.0 - share.min(1.0) * (1.0 - FAINT))
    }

    pub fn sound_event(&self, event: &Event) {
        let range = event.voice.map_or(SIGHT, Voice::range);
        let Some(loudness) = self.loudness(event.at, range) else { return };
        let Some(voice) = event.voice else { return sound(&event.kind, loudness) };
        let Some(words) = event.words.as_ref().filter(|_| event.actor != self.scene.me) else {
            return;
        };
        let (pitch, rate) =
            event.actor.and_then(|id| self.cast.get(&id)).map_or((1.0, 1.0), voice_of);
        let effort = match voice {
            Voice::Whisper => 0.35,
            Voice::Normal => 0.75,
            Voice::Shout => 1.0,
        };
        speak(words, pitch, rate, effort * loudness, event.target == self.scene.me);
    }

    /// Only the nearest walker's, or a crowd would be a drum roll.
    pub fn sound_steps(&self) {
        let Some(me) = self.scene.figure(self.scene.me) else { return };
        let walks = |figure: &&Figure| {
            figure.in_sight && matches!(figure.pose, Pose::Walking | Pose::Running)
        };
        let walkers = self.scene.figures.iter().filter(walks).map(|figure| figure.tile);
        if self.scene.tick.is_multiple_of(STEP_TICKS)
            && let Some(nearest) = walkers.min_by_key(|tile| tile.distance(me.tile))
            && nearest.distance(me.tile) <= STEPS_CARRY
            && let Some(loudness) = self.loudness(Some(nearest), STEPS_CARRY)
        {
            sound("step", loudness);
        }
    }
}
