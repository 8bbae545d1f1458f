//! Who sounds how, and how loud.

use unscripted_core::look::{Beard, Hair, Outfit, Shape};
use unscripted_core::numbers::SIGHT;
use unscripted_core::protocol::{Acquaintance, Event};
use unscripted_core::{Distance, PersonId, Tile, Voice};

use super::cast::Cast;
use super::scene::Scene;
use super::things::names::Known;

/// About a tile of a walk.
const STEP_TICKS: u32 = 3;
const STEPS_CARRY: Distance = Distance::tiles(6);
/// What is left of a sound at the edge of its range, or from out of sight.
const FAINT: f32 = 0.25;

pub enum Sound {
    Noise {
        kind: String,
        volume: f32,
    },
    Speech {
        words: String,
        timbre: Timbre,
        volume: f32,
        is_for_me: bool,
    },
    /// Cut off whoever is speaking.
    Hush,
}

pub struct Timbre {
    pub pitch: f32,
    pub rate: f32,
}

impl Timbre {
    const PLAIN: Self = Self { pitch: 1.0, rate: 1.0 };

    /// It comes from name and look alone, so it lasts from visit to visit.
    fn of(speaker: &Acquaintance) -> Self {
        let mix = |sum: u32, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
        let mixed = speaker.name.bytes().fold(0, mix);
        let look = speaker.look;
        let lowest = match look.hair {
            _ if look.beard != Beard::None => 0.5,
            Hair::Braid | Hair::Bun | Hair::Long => 1.1,
            _ if look.outfit == Outfit::Dress => 1.1,
            _ => 0.75,
        };
        Self { pitch: lowest + (mixed % 11) as f32 * 0.035, rate: 0.92 + (mixed % 7) as f32 * 0.04 }
    }
}

fn loudness(me: Tile, at: Option<Tile>, range: Distance) -> f32 {
    let share = at.map_or(1.0, |at| me.distance(at).as_tiles() / range.as_tiles());
    1.0 - share.min(1.0) * (1.0 - FAINT)
}

/// Whatever is done with coins, they chink.
fn noise_of(event: &Event, known: &Known) -> String {
    let mut lots = event.particulars.iter().flat_map(|it| it.things.iter().chain(&it.paid));
    let moves = matches!(event.kind.as_str(), "take" | "put" | "give" | "trade");
    let is_coins = |name| known.called(name).is_some_and(|kind| kind.look == Shape::Coins);
    match moves {
        true if lots.any(|lot| is_coins(&lot.name)) => "coins".into(),
        true => "rustle".into(),
        false => event.kind.clone(),
    }
}

/// The player's own lines are not read back to them. Whoever watches a replay is no player.
pub fn of_event(
    event: &Event,
    scene: &Scene,
    player: Option<PersonId>,
    cast: &Cast,
    known: &Known,
) -> Option<Sound> {
    let me = scene.my_figure()?;
    let loudness = loudness(me.tile, event.at, event.voice.map_or(SIGHT, Voice::range));
    let effort = match event.voice {
        None => return Some(Sound::Noise { kind: noise_of(event, known), volume: loudness }),
        Some(Voice::Whisper) => 0.35,
        Some(Voice::Normal) => 0.75,
        Some(Voice::Shout) => 1.0,
    };
    Some(Sound::Speech {
        words: event.words.clone().filter(|_| player.is_none() || event.actor != player)?,
        timbre: event.actor.and_then(|who| cast.get(who)).map_or(Timbre::PLAIN, Timbre::of),
        volume: effort * loudness,
        is_for_me: player.is_none() || event.target == player,
    })
}

/// Only the nearest walker's, or a crowd would be a drum roll.
pub fn of_steps(scene: &Scene) -> Option<Sound> {
    let me = scene.my_figure()?.tile;
    let walkers = scene.figures.iter().filter(|figure| figure.in_sight && figure.is_moving());
    let nearest = walkers.map(|figure| figure.tile).min_by_key(|tile| tile.distance(me))?;
    let is_heard = scene.tick.is_multiple_of(STEP_TICKS) && nearest.distance(me) <= STEPS_CARRY;
    let volume = loudness(me, Some(nearest), STEPS_CARRY);
    is_heard.then(|| Sound::Noise { kind: "step".into(), volume })
}
